import { formatInteger, formatPlural, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const evidence: Translation["evidence"] = {
  notComparable: "Este texto no se puede comparar con los indubitados, así que no hay indicios que sopesar.",
  firstAuthorField: "Primer autor",
  secondAuthorField: "Segundo autor",
  passages: {
    heading: "Hacia dónde se inclina el texto",
    introduction:
      "Cuanto más intenso es el color de una oración, más inclina la balanza. Todo texto tiene oraciones que se inclinan a cada lado, y ninguna prueba nada por sí sola.",
    singleCandidateNote: (author) =>
      `Con un solo candidato, las marcas muestran qué oraciones se parecen más a ${isolateBidi(author)} que el resto de este texto, y cuáles menos.`,
    viewerLabel: "El texto dubitado, con los pasajes que inclinan la balanza marcados",
    goToStrongest: "Ir al más fuerte",
    goToStrongestLabel: {
      toward: (author) => `Ir al más fuerte a favor de ${isolateBidi(author)}`,
      away: (author) => `Ir al más fuerte en contra de ${isolateBidi(author)}`,
    },
    none: "ningún pasaje",
  },
  features: {
    heading: "Lo que más pesa",
    instructions: "Entre paréntesis figura el recuento. Elija un rasgo para verlo en los textos indubitados.",
    none: "Ninguna palabra ni signo distingue a estos autores en este texto.",
  },
  concordance: {
    heading: (feature) => `${quote(feature)} en los textos indubitados`,
    unused: "ningún uso",
    uses: (count) => formatPlural(count, { one: "# uso", other: "# usos" }),
    sampledUses: (count, shownCount) =>
      `${formatPlural(count, { one: "# uso", other: "# usos" })}; se muestran ${formatInteger(shownCount)}`,
  },
};
