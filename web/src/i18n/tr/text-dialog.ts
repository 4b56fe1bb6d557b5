import type { Boilerplate } from "../../protocol/types.ts";
import { formatConjunction, formatInteger } from "../format.ts";
import type { Translation } from "../translations.ts";

const EXCLUDED_KINDS: Record<Boilerplate, string> = {
  gutenberg: "Gutenberg Projesi başlığı ile lisansı",
  "mail-headers": "e-posta başlıkları",
  "quoted-reply": "alıntılanan yanıtlar",
  signature: "imzalar",
  "line-template": "zaman damgaları ile satır numaraları",
};

export const textDialog: Translation["textDialog"] = {
  title: "Başlık",
  work: "Ait olduğu eser",
  encoding: "Dosyanın kodlaması",
  encodingNeedsFile: "Başka bir kodlama seçmek için dosyayı bu çalışmaya yeniden ekleyin.",
  boilerplateCounted: "E-posta başlıkları, alıntılanan yanıtlar, imzalar ve lisanslar sayılıyor.",
  ignoreBoilerplate: "Dışarıda bırak",
  excluded: (kinds) =>
    `Üstü çizili olanlar sayılmıyor: ${formatConjunction(kinds.map((kind) => EXCLUDED_KINDS[kind]))}.`,
  countBoilerplate: "Bunları her metinde say",
  bodyLabel: "Metin",
  firstPage: "İlk",
  previousPage: "Önceki",
  nextPage: "Sonraki",
  lastPage: "Son",
  pagePosition: (number, count) => `Sayfa ${formatInteger(number)}/${formatInteger(count)}`,
  startEditing: "Metni düzenle",
  stopEditing: "Düzenlemeyi bitir",
  remove: "Bu metni kaldır",
};
