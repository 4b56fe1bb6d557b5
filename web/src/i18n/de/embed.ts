import { formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";

export const embed: Translation["embed"] = {
  heading: "Diese Studie einbetten",
  introduction:
    "Besucher Ihrer Website fügen einen Text ein und sehen, welchem Ihrer Autoren er ähnelt. Ihre Texte verlassen den Browser nie.",
  corpusHeading: "1. Legen Sie das Korpus neben Ihre Seite",
  corpusNote:
    "Jeder Besucher der Seite kann es herunterladen. Es enthält das hier Aufgeführte und sonst nichts: jeden Text ohne die in seiner Vorschau durchgestrichenen Teile, unter diesen Bezeichnungen.",
  textCount: (count) =>
    formatPlural(count, { one: "# Text wird veröffentlicht", other: "# Texte werden veröffentlicht" }),
  columns: {
    title: "Titel",
    author: "Autor",
    work: "Werk",
    role: "Verwendet als",
  },
  settingCount: (count) =>
    formatPlural(count, {
      one: "# Einstellung wird veröffentlicht",
      other: "# Einstellungen werden veröffentlicht",
    }),
  withheld: (count) =>
    formatPlural(count, {
      one: "# weiterer Text bleibt privat: Er ist fraglich, oder sein Autor ist zurückgestellt oder noch nicht benannt.",
      other:
        "# weitere Texte bleiben privat: Sie sind fraglich, oder ihre Autoren sind zurückgestellt oder noch nicht benannt.",
    }),
  includeSamples: "Die fraglichen Dateien als Beispiele für Besucher beilegen",
  download: "corpus.zip herunterladen",
  linesHeading: "2. Fügen Sie der Seite zwei Zeilen hinzu",
  address: "Die Adresse, unter der Sie Publius bereitstellen",
  addressWarning: {
    invalid: "Das ist keine Webadresse. Geben Sie sie vollständig an, beginnend mit https://.",
    local:
      "Nur Ihr eigener Rechner oder Ihr Netzwerk erreicht diese Adresse. Kopieren Sie Publius auf einen öffentlichen Server und geben Sie die dortige Adresse an.",
    placeholder: "Diese Adresse ist nur ein Beispiel. Geben Sie die an, unter der Sie Publius bereitstellen.",
    notDirectory:
      "Geben Sie die Adresse des Ordners an, der publius.js enthält, ohne Dateinamen, ? oder # dahinter.",
    insecure: "Eine Seite unter einer https://-Adresse kann Publius nicht von einer http://-Adresse laden.",
  },
  lines: "Die zwei Zeilen",
  cors: "Liegt Publius oder das Korpus auf einer anderen Website als Ihre Seite, muss jene das mit dem CORS-Header Access-Control-Allow-Origin erlauben, wie GitHub Pages es tut.",
  fallback: "Dieses Werkzeug benötigt JavaScript und konnte nicht geladen werden.",
  frameHeading: "Falls Ihr System Skripte entfernt",
  frameNote: "Legen Sie corpus.zip stattdessen in den Ordner von Publius und verwenden Sie diesen Frame.",
  frame: "Der Frame",
  frameTitle: "Wer hat das geschrieben?",
};
