import { formatInteger } from "../format.ts";
import { createDescriber, type DiagnosticTemplates } from "../templates.ts";
import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const templates: DiagnosticTemplates = {
  quote,
  moreItems: (count) => `${formatInteger(count)} weitere`,
  terms: {
    "units/stems": "Stämme",
    "units/lemmas": "Lemmata",
    "units/nouns": "Substantive",
    "split/act": "Akte",
    "split/scene": "Szenen",
    "split/chapter": "Kapitel",
    "split/speaker": "Sprecher",
    "limit/text-bytes": "Textmenge in Bytes",
    "limit/text-count": "Zahl der Texte",
    "limit/author-count": "Zahl der Autoren",
    "limit/division-count": "Kapitel, Szenen und Reden in einem Text",
    "limit/xml-depth": "XML-Ebenen",
    "type/choice": "einen der Werte",
    "type/string": "eine Zeichenkette",
    "type/number": "eine Zahl wie 5 oder 0.2",
    "type/integer": "eine ganze Zahl wie 5",
    "type/integer-or-all": "eine Zahl oder all",
    "type/boolean": "true oder false",
    "type/strings": "eine Liste von Namen",
    "type/word-list": "eine Wortliste oder function-words, stop-words oder pronouns",
    "type/pairs": "Paare wie u=v",
    "name/The word list": "Wortliste",
    "name/The table of replacements": "Tabelle der Ersetzungen",
  },
  messages: {
    "bad-setting/not-an-object": "Die Einstellungen dürfen nicht {value} sein. Verwenden Sie ein Objekt.",
    "bad-setting/unknown-key": "Es gibt keine Einstellung „{setting}“. Die Einstellungen sind: {values}.",
    "bad-setting/wrong-type":
      "Die Einstellung {setting} darf nicht {value} sein. Verwenden Sie {type} ({values}).",
    "bad-setting/not-positive-integer":
      "Die Einstellung {setting} darf nicht {value} sein. Verwenden Sie eine ganze Zahl ab 1.",
    "bad-setting/out-of-range":
      "Die Einstellung {setting} darf nicht {value} sein. Verwenden Sie eine Zahl von 0 bis {maximum}.",
    "bad-setting/invalid-prior":
      "Die Einstellung {setting} darf nicht {value} sein. Verwenden Sie eine Zahl ab 0 und unter 1.",
    "bad-setting/invalid-units":
      "Die Einstellung {setting} darf nicht „{value}“ sein. Verwenden Sie words, lemmas, stems, nouns, chars:N oder words:N, mit N von 1 bis {maximum}.",
    "bad-setting/invalid-language":
      "Die Einstellung {setting} darf nicht „{value}“ sein. Verwenden Sie auto oder einen zweibuchstabigen Code nach ISO 639-1, etwa en oder tr.",
    "bad-setting/invalid-feature-count":
      "Die Einstellung {setting} darf nicht „{value}“ sein. Verwenden Sie eine Zahl oder all.",
    "bad-setting/unknown-word-list":
      "Die Einstellung {setting} darf nicht „{value}“ sein. Verwenden Sie function-words, stop-words, pronouns oder eine Wortliste.",
    "bad-setting/empty-word-list":
      "Die Einstellung {setting} darf nicht leer sein. Verwenden Sie mindestens ein Wort.",
    "bad-setting/empty-replacement":
      "Die Einstellung {setting} darf kein Paar enthalten, in dem nichts zu ersetzen ist. Verwenden Sie in jedem Paar einen Buchstaben oder ein Wort.",
    "bad-setting/conflicting-settings":
      "Die Einstellung {setting} darf nicht neben {other} stehen. Verwenden Sie eine von beiden.",
    "bad-setting/inapplicable-setting":
      "Die Methode {method} hat keine Einstellung {setting}. Lassen Sie die Einstellung weg oder wählen Sie eine andere Methode, etwa {alternative}.",
    "bad-setting/missing-setting":
      "Die Einstellung {setting} darf nicht ohne {other} stehen. Geben Sie beide an oder keine.",
    "bad-setting/invalid-filter":
      "Die Einstellung {setting} darf nicht „{value}“ sein. Verwenden Sie SPALTE=WERT oder SPALTE!=WERT, etwa Gattung=Komödie.",
    "bad-setting/unknown-column":
      "Die Einstellung {setting} nennt die Spalte „{column}“, in der kein Text einen Wert hat. Fügen Sie eine Metadatentabelle hinzu oder verwenden Sie eine von diesen: {columns}.",
    "bad-setting/unknown-value":
      "Die Einstellung {setting} nennt „{value}“, was kein Text in der Spalte „{column}“ hat. Verwenden Sie einen dieser Werte: {values}.",
    "bad-setting/not-frequency-distance":
      "Die Methode {method} braucht Kandidaten und kann daher kein Korpus erkunden. Wählen Sie eine Distanz zwischen Häufigkeiten, etwa {alternative}.",
    "bad-setting/invalid-consensus":
      "Die Einstellung {setting} darf nicht „{value}“ sein. Verwenden Sie VON:BIS:SCHRITT für mindestens drei Merkmalszahlen, etwa 100:1000:100.",
    "bad-setting/invalid-consensus-strength":
      "Die Einstellung {setting} darf nicht {value} sein. Verwenden Sie eine Zahl von 0,5 bis 1.",
    "malformed/invalid-role": "Der Text „{name}“ braucht eine dieser Rollen: {values}.",
    "malformed/invalid-label": "Der Text „{name}“ braucht als {field} eine Zeichenkette.",
    "malformed/invalid-text": "Der Text „{name}“ braucht als text eine Zeichenkette oder ein Uint8Array.",
    "malformed/invalid-divisions": "Der Text „{name}“ braucht als divisions eine Liste oder gar nichts.",
    "malformed/invalid-metadata":
      "Der Text „{name}“ braucht als metadata ein Objekt aus Zeichenketten oder Zahlen oder gar nichts.",
    "malformed/invalid-file":
      "Die Datei „{name}“ braucht als name eine Zeichenkette und als bytes ein Uint8Array oder einen Blob.",
    "malformed/invalid-text-list": "{role} muss eine Liste von Objekten sein, jedes mit einem text.",
    "malformed/rolling-text-count": "rolling nimmt einen fraglichen Text, nicht {count}.",
    "malformed/segment-text-count":
      "segment untersucht einen Text, angegeben wurden {count}. Geben Sie einen an.",
    "malformed/malformed-label": "Der Text war nicht zu verstehen: {cause}.",
    "malformed/malformed-options": "Die Einstellungen waren nicht zu verstehen: {cause}.",
    "malformed/invalid-utf8":
      "Der Text „{title}“ ist nicht in UTF-8. Übergeben Sie seine Bytes zuerst an read.",
    "malformed/unknown-lexicon": "Es gibt kein Lexikon namens „{lexicon}“. Verwenden Sie „en“ oder „tr“.",
    "malformed/malformed-lexicon":
      "Das Lexikon war nicht zu verstehen. Verwenden Sie die Datei {lexicon}.txt, wie sie erzeugt wurde.",
    "malformed/malformed-frequencies":
      "Zeile {line} der Häufigkeiten von „{title}“ besteht nicht aus Wort, Tabulator und Prozentwert. Korrigieren Sie die Zeile oder lesen Sie die Tabelle erneut ein.",
    "malformed/file": "„{name}“ ist nicht verwendbar.",
    "missing-asset/download":
      "Publius konnte {address} nicht laden ({cause}). Prüfen Sie die Verbindung, die CORS-Header des Servers und connect-src in der Content Security Policy der Seite.",
    "missing-asset/installation":
      "Publius konnte {address} nicht laden. Die Installation ist unvollständig; installieren oder bauen Sie Publius erneut.",
    "missing-asset/offline-file":
      "Publius konnte {address} nicht laden. Diese Kopie der Datei ist unvollständig; laden Sie sie erneut herunter.",
    "worker-blocked":
      "Publius konnte seinen Worker nicht starten. Die Content Security Policy der Seite muss blob: und die Adresse von Publius in worker-src erlauben, und diese Adresse muss erreichbar sein und CORS-Header senden.",
    "wasm-blocked":
      "Publius konnte WebAssembly nicht starten. Es braucht einen nach März 2025 erschienenen Browser und 'wasm-unsafe-eval' in script-src der Content Security Policy der Seite. ({cause})",
    "worker-died":
      "Die Analyse wurde unterbrochen. Ihre Texte sind unversehrt. Versuchen Sie es erneut, bei knappem Speicher mit weniger Texten.",
    fault:
      "In Publius ist ein Fehler aufgetreten ({cause}). Ihre Texte sind unversehrt. Sind sie sehr groß, versuchen Sie es mit weniger; andernfalls melden Sie dies bitte.",
    "fault/out-of-memory":
      "Die Analyse braucht mehr als die 4 GB Speicher, die WebAssembly erlaubt. Ihre Texte sind unversehrt. Wählen Sie weniger Merkmale oder kürzere Folgen als Zähleinheit. Oder verwenden Sie weniger oder kürzere Texte.",
    closed: "Die Studie ist geschlossen. Legen Sie eine neue an.",
    cancelled: "Die Analyse wurde abgebrochen.",
    "cancelled/cancelled": "Die Analyse wurde abgebrochen.",
    "no-known-texts/no-known-texts":
      "Es gibt keine gesicherten Texte mit Autor. Fügen Sie mindestens einen Text von jedem Kandidaten hinzu.",
    "no-questioned-texts/no-questioned-texts":
      "Es gibt keinen fraglichen Text, der Wörter enthält. Fügen Sie den Text hinzu, dessen Autor Sie suchen.",
    "nothing-to-test/nothing-to-test":
      "Kein Autor hat zwei getrennte Werke; daher lässt sich kein Text verdecken und testen. Fügen Sie weitere gesicherte Texte hinzu.",
    "nothing-to-test/only-inferred-works":
      "Kein Autor hat zwei getrennte Werke; daher lässt sich kein Text verdecken und testen. Texte wie {titles} haben Namen gemeinsam wie die Kapitel eines Buches. Fügen Sie andere Werke hinzu oder kennzeichnen Sie jeden Text als Werk, wenn sie getrennt sind.",
    "unknown-author/unknown-author":
      "Kein gesicherter Text stammt von „{author}“. Die Autoren sind: {authors}.",
    "unknown-text/unknown-text":
      "Die Studie hat keinen Text „{id}“, der hierher passt. Verwenden Sie eine id aus ihrem Bericht.",
    "no-features/no-features":
      "Keines der gewählten Merkmale kommt in den gesicherten Texten vor. Ändern Sie die Wortliste, die Zähleinheit oder das Culling.",
    "no-features/too-few-consensus-features":
      "Die Texte haben nur {count} {count:Merkmal|Merkmale}, zu wenige für drei Bäume des Konsenses. Wählen Sie kleinere Merkmalszahlen.",
    "no-impostors/no-impostors":
      "Die Impostor-Methode braucht Texte von jemand anderem als „{author}“. Fügen Sie Hintergrundtexte oder einen weiteren Kandidaten hinzu oder wählen Sie eine andere Methode, etwa die empfohlene.",
    "too-few-texts/too-few-texts":
      "Nur {count} {count:Text enthält|Texte enthalten} Wörter; nötig sind mindestens {minimum}. Fügen Sie Texte hinzu oder teilen Sie sie in Stichproben.",
    "too-few-texts/no-other-texts":
      "Die Auswahl muss mindestens einen Text enthalten und mindestens einen übrig lassen. Treffen Sie eine andere Auswahl.",
    "no-variance/no-variance":
      "Die Texte gleichen sich in jedem gezählten Merkmal; es gibt also nichts zu vergleichen. Fügen Sie abweichende Texte hinzu oder zählen Sie andere Merkmale.",
    "unknown-group/unknown-group": "Kein Text ist in der Gruppe „{group}“. Die Gruppen sind: {groups}.",
    "unknown-group/no-groups":
      "Kein Text ist in der Gruppe „{group}“, da keiner einen Autor oder eine Gruppe hat. Geben Sie den Texten Autoren oder gruppieren Sie sie nach einer Spalte ihrer Metadaten.",
    "unknown-group/nothing-to-contrast":
      "Es gibt keinen anderen Text, der sich „{group}“ gegenüberstellen ließe. Wählen Sie zwei verschiedene Gruppen oder fügen Sie Texte hinzu.",
    "too-short/group-too-short":
      "{titles}: kürzer als ein Segment von {slice} Wörtern, sodass eine Gruppe ohne Segmente bleibt. Wählen Sie kürzere Segmente.",
    "too-short/too-few-units-to-segment":
      "Die Einstellungen lassen von „{title}“ nur {count} {count:Einheit|Einheiten} übrig, zu wenige, um einen Wechsel der Hand zu prüfen. Zählen Sie Wörter oder lassen Sie weniger aus.",
    "too-short/too-short-to-segment":
      "„{title}“ hat {words} {words:Wort|Wörter}; ein Wechsel der Hand lässt sich erst ab {minimum} prüfen. Verwenden Sie einen längeren Text.",
    "needs-running-text/needs-running-text":
      "Dazu braucht es die Wörter in ihrer Reihenfolge, die eine Häufigkeitstabelle nicht enthält. Geben Sie die Texte selbst an.",
    "needs-running-text/method-needs-running-text":
      "Die Methode {method} braucht mehr, als eine Häufigkeitstabelle enthält. Wählen Sie eine Methode, die Häufigkeiten vergleicht, etwa Kosinus-Delta, oder geben Sie die Texte selbst an.",
    "needs-running-text/setting-needs-running-text":
      "Die Einstellung {setting} braucht Fließtext, den eine Häufigkeitstabelle nicht enthält. Lassen Sie die Einstellung weg oder geben Sie die Texte selbst an.",
    "not-one-table/text-beside-table":
      "„{title}“ ist Fließtext und lässt sich nicht mit einer Häufigkeitstabelle vergleichen, deren Wörter nach anderen Regeln gezählt wurden. Zählen Sie ihn in dieselbe Tabelle aus oder entfernen Sie die Tabelle.",
    "not-one-table/different-features":
      "„{title}“ und „{other}“ stammen aus Häufigkeitstabellen mit verschiedenen Wörtern. Zählen Sie sie in eine einzige Tabelle aus.",
    "unavailable/units-unavailable":
      "Für {language} lassen sich keine {units} zählen. Zählen Sie stattdessen Wörter.",
    "unavailable/only-stems-available":
      "Für {language} lassen sich keine {units} zählen. Zählen Sie stattdessen Stämme oder Wörter.",
    "unavailable/units-need-language":
      "In Texten, deren Sprache nicht erkannt wurde, lassen sich keine {units} zählen. Zählen Sie Wörter oder stellen Sie die Sprache ein.",
    "unavailable/word-list-unavailable":
      "Die Liste „{list}“ gibt es nicht für {language}. Geben Sie eine eigene Wortliste an.",
    "unavailable/word-list-needs-language":
      "Die Liste „{list}“ gibt es nicht für Texte, deren Sprache nicht erkannt wurde. Geben Sie eine eigene Wortliste an oder stellen Sie die Sprache ein.",
    "needs-lexicon/needs-lexicon":
      "Das Lexikon „{lexicon}“ wird benötigt. Laden Sie es und versuchen Sie es erneut.",
    "too-large/too-many-texts":
      "Mit „{title}“ überschreitet die Studie die Grenze von {limit} Texten. Verwenden Sie weniger oder kürzere Texte.",
    "too-large/too-many-bytes":
      "Mit „{title}“ überschreitet die Studie die Grenze von {limit} MB Text. Verwenden Sie weniger oder kürzere Texte.",
    "too-large/too-many-authors":
      "Eine Studie mit {count} Autoren überschreitet die Grenze von {limit}. Behalten Sie weniger Kandidaten.",
    "too-large/too-many-features":
      "Die Zahl der Merkmale überschreitet die Grenze von {limit}. Wählen Sie eine Merkmalszahl oder erhöhen Sie das Culling.",
    "too-large/too-many-cells":
      "Eine Tabelle mit {rows} Zeilen und {features} Merkmalen überschreitet die Grenze von {limit} Zellen. Wählen Sie weniger Merkmale.",
    "too-large/too-many-windows":
      "Ein Schritt von {step} {step:Wort|Wörtern} überschreitet die Grenze von {limit} Fenstern. Wählen Sie einen längeren Schritt.",
    "too-large/passage-too-long":
      "Die Passage überschreitet die Grenze von {limit} Wörtern. Wählen Sie ein oder zwei Sätze.",
    "too-large/too-many-distances":
      "Die Distanztabelle überschreitet die Grenze von {limit} Texten. Behalten Sie weniger Autoren oder Texte.",
    "too-large/too-many-parts":
      "Die Stichproben und Teile überschreiten die Grenze von {limit} Texten. Wählen Sie größere Stichproben oder Teile oder weniger Stichproben.",
    "too-large/too-many-explored-texts":
      "Ein Korpus mit {count} Texten überschreitet die Grenze von {limit} für einen Baum oder eine Projektion. Behalten Sie weniger Texte oder nehmen Sie längere Stichproben.",
    "too-large/too-many-distance-terms":
      "Der Vergleich von {texts} Texten anhand von {features} Merkmalen überschreitet die Grenze von {limit} Milliarden Termen. Wählen Sie weniger Merkmale oder Texte.",
    "too-large/too-many-trees":
      "Ein Konsens aus {count} Bäumen überschreitet die Grenze von {limit} für ein Korpus dieser Größe. Wählen Sie einen längeren Schritt.",
    "too-large/too-many-axes":
      "Die Zahl der Achsen überschreitet die Grenze von {limit}. Wählen Sie weniger Achsen.",
    "too-large/too-many-slices":
      "Segmente von {slice} {slice:Wort|Wörtern} überschreiten die Grenze von {limit} Segmenten. Wählen Sie längere Segmente.",
    "too-large/text-bytes":
      "Mit „{name}“ überschreitet die Eingabe eine Grenze ({limit}: {maximum}). Verwenden Sie weniger oder kürzere Texte.",
    "too-large/text-count":
      "Mit „{name}“ überschreitet die Eingabe eine Grenze ({limit}: {maximum}). Geben Sie weniger an oder fügen Sie die kurzen Texte eines Autors zu längeren zusammen.",
    "too-large/author-count":
      "Mit „{name}“ überschreitet die Eingabe eine Grenze ({limit}: {maximum}). Behalten Sie nur die plausiblen Kandidaten.",
    "too-large/division-count":
      "Mit „{name}“ überschreitet die Eingabe eine Grenze ({limit}: {maximum}). Teilen Sie die Datei auf.",
    "too-large/xml-depth":
      "Mit „{name}“ überschreitet die Eingabe eine Grenze ({limit}: {maximum}). Vereinfachen Sie die Auszeichnung.",
    "newer-format":
      "„{name}“ ist eine Studie im Format {format} aus einem neueren Publius. Aktualisieren Sie Publius, um sie zu öffnen.",
    "numerical-failure/numerical-failure":
      "Ein Rechenschritt ({operation}) ist an diesen Texten gescheitert; es gibt daher kein Ergebnis. Versuchen Sie eine andere Methode, etwa Delta, und melden Sie dies bitte.",
    "empty/empty":
      "{titles}: Es wurden keine Wörter gefunden; daher ausgelassen. Ergänzen Sie den Text oder entfernen Sie ihn.",
    "no-author/no-author": "{titles}: Es ist kein Autor angegeben; daher ausgelassen. Geben Sie einen an.",
    "no-author/no-group":
      "{titles}: Die Spalte „{column}“ hat keinen Wert; daher in keiner Gruppe. Tragen Sie in den Metadaten einen ein.",
    "other-language/other-language":
      "{titles}: nicht auf {language}, anders als die meisten gesicherten Texte. Stil lässt sich nur innerhalb einer Sprache vergleichen: Verwenden Sie Texte in einer einzigen.",
    "author-named/author-named":
      "{titles}: Der Name des Autors steht in einer Überschrift oder Signatur. Das kann die Antwort verraten. Löschen Sie diese Zeile.",
    "author-named/candidate-named":
      "„{title}“ enthält den Namen „{author}“ in einer Überschrift oder Signatur. Das kann die Antwort verraten. Löschen Sie diese Zeile.",
    "little-text/little-text":
      "Von „{author}“ gibt es nur {words} {words:Wort|Wörter}. Fügen Sie mehr von diesem Autor hinzu, möglichst einige tausend Wörter.",
    "little-text/little-unspaced-text":
      "Von „{author}“ gibt es nur {characters} Zeichen. Fügen Sie mehr von diesem Autor hinzu, möglichst mehrere tausend Zeichen.",
    "convention-mismatch/line-template":
      "{titles}: Ein Muster wie ein Zeitstempel, eine Zeilennummer oder ein Kolumnentitel kehrt wieder und wurde ausgelassen. Um es mitzuzählen, stellen Sie boilerplate auf keep.",
    "copies/copies":
      "{titles} sind ganz oder nahezu identisch. Sie zählen als ein Text; Sie können die Kopien entfernen.",
    "copies/copies-across-authors":
      "{titles} sind ganz oder nahezu identisch. Sie haben verschiedene Autoren: Prüfen Sie, wer sie geschrieben hat, und entfernen Sie die übrigen.",
    "copies/explored-copies":
      "{titles} sind ganz oder nahezu identisch. Sie liegen daher beieinander, gleich wer sie geschrieben hat. Entfernen Sie die Kopien.",
    "inferred-work/inferred-work":
      "{titles} von „{author}“ haben Namen gemeinsam, die andere kaum verwenden, wie die Kapitel eines Buches; sie werden daher in jedem Test gemeinsam verdeckt. Sind es getrennte Werke, kennzeichnen Sie jedes als Werk.",
    "no-mixture/no-mixture":
      "Für Savoys Mischverteilung gibt es zu wenige gesicherte Texte; daher werden keine Stützungen angegeben. Nötig sind zwei Autoren und drei Texte, deren Autoren jeweils einen weiteren haben.",
    "labbe-length/labbe-length":
      "{titles}: kürzer, als Labbé empfiehlt ({minimum} Token und ein Achtel des längsten Textes). Prüfen Sie das Ergebnis mit einer anderen Methode.",
    "only-work/only-work":
      "{titles}: Der Autor hat kein weiteres Werk; wird dieses verdeckt, fehlt die richtige Antwort unter den Kandidaten. Fügen Sie ein weiteres Werk hinzu.",
    "repeats-known/repeats-known":
      "„{title}“ wiederholt den gesicherten Text {titles}; das Ergebnis zeigt daher Abschrift, nicht Stil. Entfernen Sie die gesicherte Kopie, um ihn zu prüfen.",
    "shared-passage/shared-passages-removed":
      "„{title}“ hat {words} Wörter mit {titles} gemeinsam. Sie wurden ausgelassen, da ein Zitat oder eine Formel niemandes Stil zeigt.",
    "shared-passage/shared-passages-kept":
      "„{title}“ hat {words} Wörter mit {titles} gemeinsam. Das wurde mitgezählt und kann als Stil eines Autors erscheinen: Stellen Sie „Gemeinsame Passagen“ auf „Ignorieren“, oder löschen Sie es.",
    "shared-passage/recurring-passages-removed":
      "{titles}: {count} {count:Passage steht|Passagen stehen} in mehr als einem gesicherten Text. Da ein Zitat oder eine Formel niemandes Stil zeigt, wurde jede ausgelassen oder einmal gezählt, wo ihr eigener Autor sie wiederverwendet.",
    "shared-passage/recurring-passages-kept":
      "{titles}: {count} {count:Passage steht|Passagen stehen} in mehr als einem gesicherten Text. Das wurde mitgezählt und kann als Stil eines Autors erscheinen: Stellen Sie „Gemeinsame Passagen“ auf „Ignorieren“, oder löschen Sie es.",
    "convention-mismatch/capitals-folded":
      "{titles}: anders als die übrigen Texte im Gebrauch der Großbuchstaben. Alle wurden in Kleinschreibung verglichen.",
    "convention-mismatch/capitals-kept":
      "{titles}: anders als die übrigen Texte im Gebrauch der Großbuchstaben. Das kann als Stil eines Autors erscheinen: Stellen Sie „Unterschiede zwischen Ausgaben“ auf „Ausgleichen“, oder ignorieren Sie Großbuchstaben.",
    "convention-mismatch/accents-folded":
      "{titles}: anders als die übrigen Texte im Gebrauch der Akzente. Alle wurden ohne Akzente verglichen.",
    "convention-mismatch/accents-kept":
      "{titles}: anders als die übrigen Texte im Gebrauch der Akzente. Das kann als Stil eines Autors erscheinen: Stellen Sie „Unterschiede zwischen Ausgaben“ auf „Ausgleichen“, oder verwenden Sie eine einzige Ausgabe.",
    "convention-mismatch/letter-forms-folded":
      "{titles}: anders als die übrigen Texte bei u und v, i und j oder als f gelesenem langem s. Alle wurden so verglichen, dass jedes dieser Paare als ein Buchstabe gilt.",
    "convention-mismatch/letter-forms-kept":
      "{titles}: anders als die übrigen Texte bei u und v, i und j oder als f gelesenem langem s. Das kann als Stil eines Autors erscheinen: Stellen Sie „Unterschiede zwischen Ausgaben“ auf „Ausgleichen“, oder verwenden Sie eine einzige Ausgabe.",
    "convention-mismatch/spelling-folded":
      "{titles}: anders als die übrigen Texte in der Schreibung, wie eine alte Ausgabe neben einer modernen. Alle wurden in vereinfachter Schreibung verglichen, ohne Großbuchstaben, Akzente und Satzzeichen.",
    "convention-mismatch/spelling-kept":
      "{titles}: anders als die übrigen Texte in der Schreibung, wie eine alte Ausgabe neben einer modernen. Das kann als Stil eines Autors erscheinen: Stellen Sie „Unterschiede zwischen Ausgaben“ auf „Ausgleichen“, oder verwenden Sie eine einzige Ausgabe.",
    "convention-mismatch/punctuation-folded":
      "{titles}: anders als die übrigen Texte in der Menge oder Art der Satzzeichen. Alle wurden ohne sie verglichen.",
    "convention-mismatch/punctuation-kept":
      "{titles}: anders als die übrigen Texte in der Menge oder Art der Satzzeichen. Das kann als Stil eines Autors erscheinen: Stellen Sie „Unterschiede zwischen Ausgaben“ auf „Ausgleichen“, oder ignorieren Sie Satzzeichen.",
    "convention-mismatch/script-variant":
      "{titles}: anders als die übrigen Texte in Schrift oder Schreibweise, etwa weil ein häufiger Buchstabe oder ein häufiges Wort fehlt oder Kurzzeichen verwendet werden. Das lässt sich nicht ausgleichen; die Gewissheit ist daher herabgesetzt. Bringen Sie alle Texte in dieselbe Form.",
    "convention-mismatch/damaged-text":
      "{titles}: anders als die übrigen Texte durch Schäden aus Abschrift, Texterkennung oder falscher Kodierung. Das lässt sich nicht ausgleichen; die Gewissheit ist daher herabgesetzt. Korrigieren Sie die beschädigten Texte oder suchen Sie sauberere Fassungen.",
    "mixed-authorship/mixed-authorship":
      "Teile von „{title}“ weisen auf verschiedene Autoren: {authors}. Verfolgen Sie den Text Fenster für Fenster, bevor Sie einem einzigen Urteil trauen.",
    "not-comparable/language-mismatch":
      "„{title}“ ist nicht in der Sprache der Texte von „{author}“. Geben Sie jedem Kandidaten Texte in dieser Sprache. So kann der Stil niemanden belasten oder entlasten.",
    "not-comparable/vocabulary-mismatch":
      "„{title}“ enthält kaum eines der häufigen Wörter der gesicherten Texte. Prüfen Sie die Sprache und ob der Text richtig gelesen wurde. So kann der Stil niemanden belasten oder entlasten.",
    "not-comparable/genre-mismatch":
      "„{title}“ ist eine andere Art von Text als die gesicherten Texte. Fügen Sie gesicherte Texte derselben Gattung und Zeit hinzu. So kann der Stil niemanden belasten oder entlasten.",
    "distant-rivals/distant-rivals":
      "Die anderen Autoren schreiben zu verschieden von „{author}“, um ein Prüfstein zu sein: Jeder aus derselben Gattung und Zeit würde sie ebenfalls schlagen, das besagt also nichts. Fügen Sie Texte solcher Autoren hinzu, als Kandidaten oder als Hintergrund.",
    "stale-divisions/stale-divisions":
      "Die Gliederung von „{title}“ passt nicht zum Text und wurde ignoriert. Geben Sie einen bearbeiteten Text ohne Gliederung an oder lesen Sie seine Datei erneut ein.",
    "no-sections/no-sections":
      "In „{title}“ wurden keine Kapitel oder Szenen gefunden; der Text wird daher in gleiche Fenster geteilt. Setzen Sie jede Überschrift in eine eigene Zeile.",
    "no-parts/no-parts":
      "{titles}: Es wurden keine {split} gefunden; daher ungeteilt. Sprecher erfordern TEI; andere Teile erfordern TEI oder jede Überschrift in einer eigenen Zeile.",
    "short-sample/shorter-than-sample":
      "{titles}: kürzer als eine Stichprobe von {words} Wörtern; daher ungeteilt. Wählen Sie für gleiche Längen kleinere Stichproben.",
    "frequency-table/frequency-table":
      "Eine Häufigkeitstabelle hat keinen Fließtext und wird daher mit {method} verglichen. Die Längen werden aus ihren Zahlen geschätzt, und nichts wird auf Zitate, Ausgaben oder Gattung geprüft. Geben Sie für diese Prüfungen die Texte an.",
    "cluster-confound/column-confound":
      "Die Spalte „{column}“ erklärt die Cluster am besten; sie zeigen daher vielleicht nicht die Autorschaft. Vergleichen Sie Texte, die darin übereinstimmen.",
    "cluster-confound/length-confound":
      "Die Länge der Texte erklärt die Cluster am besten; sie zeigen daher vielleicht nicht die Autorschaft. Teilen Sie die Texte in gleich große Stichproben.",
    "cluster-confound/quotation-mark-confound":
      "Die Art der Anführungszeichen erklärt die Cluster am besten; sie zeigen daher vielleicht Ausgaben statt Autorschaft. Ignorieren Sie Satzzeichen oder verwenden Sie eine einzige Ausgabe.",
    "cluster-confound/typography-confound":
      "Der Gebrauch von Großbuchstaben oder Satzzeichen erklärt die Cluster am besten; sie zeigen daher vielleicht Ausgaben statt Autorschaft. Ignorieren Sie beides oder verwenden Sie eine einzige Ausgabe.",
    "cluster-confound/spelling-confound":
      "Die Schreibung erklärt die Cluster am besten; sie zeigen daher vielleicht Ausgaben oder Epochen statt Autorschaft. Lassen Sie Unterschiede zwischen Ausgaben ausgleichen, ersetzen Sie die Schreibweisen oder verwenden Sie eine einzige Ausgabe.",
    "cluster-confound/damage-confound":
      "Schäden aus Abschrift, Texterkennung oder falscher Kodierung erklären die Cluster am besten; sie zeigen daher vielleicht nicht die Autorschaft. Suchen Sie sauberere Fassungen.",
    "few-features/consensus-truncated":
      "Die Texte haben nur {count} Merkmale; der Konsens umfasst daher nur die ersten {trees} Bäume.",
    "shorter-than-slice/shorter-than-slice":
      "{titles}: kürzer als ein Segment von {slice} Wörtern; daher ausgelassen. Wählen Sie kürzere Segmente, um das zu vermeiden.",
    "unreadable/file": "„{name}“ wurde ausgelassen.",
    unreadable:
      "„{name}“ führt Dateien auf, die nicht mitgegeben wurden: {files}. Geben Sie den Ordner oder das ZIP-Archiv an, das die Tabelle samt ihren Dateien enthält.",
    "partly-read/undeclared-entities":
      "„{name}“ wurde ohne {entities} gelesen, was die Datei nicht selbst ausschreibt. Deklarieren Sie den Text jeder Entität in der Datei.",
    "partly-read/unresolved-spans":
      "„{name}“ enthält ein <delSpan> ohne Ende ({targets}); die getilgten Wörter wurden daher mitgezählt. Fügen Sie einen <anchor> mit dieser id hinzu.",
    "partly-read/embedded-part": "„{name}“ wurde ohne den Teil „{part}“ gelesen.",
    "partly-read/stale-divisions":
      "„{name}“ wurde nach dem Speichern der Studie bearbeitet; die gespeicherten Kapitel und Szenen wurden daher verworfen. Fügen Sie die Originaldatei erneut hinzu, um sie wiederherzustellen.",
    "partly-read/message": "„{name}“ wurde ohne Nachricht {number} gelesen.",
    "partly-read/blank-pages":
      "„{name}“ hat auf {blankPageCount} von {pageCount} Seiten keinen Text. Sind es Scans, führen Sie eine Texterkennung (OCR) durch.",
    "partly-read/duplicate-entries":
      "„{name}“ enthält mehrere Dateien unter einem Namen; nur die letzte wurde gelesen. Geben Sie jeder einen eigenen Namen.",
    "partly-read/sheets": "„{name}“ wurde ohne die Blätter gelesen, die keine Spalte „text“ haben: {sheets}.",
    "partly-read/included-files":
      "„{name}“ wurde ohne die eingebundenen Dateien gelesen: {files}. Geben Sie auch diese Dateien an.",
    "encoding-guessed":
      "„{name}“ ist kein gültiges UTF-8 und wurde als {encoding} gelesen. Prüfen Sie diese Zeile: {lines}. Ist sie verstümmelt, geben Sie die richtige Kodierung an.",
    "several-authors":
      "„{name}“ nennt mehrere Autoren: {authors}. Geben Sie einen an oder legen Sie die Datei in den Ordner eines Autors.",
    "several-studies":
      "„{name}“ ist eine zweite Studie. Ihre Texte wurden hinzugefügt, ihre Einstellungen nicht.",
    "garbled-text":
      "„{name}“ wurde gespeichert, nachdem die Datei in der falschen Kodierung geöffnet war; einige Buchstaben sind daher verstümmelt: {lines}. Verwenden Sie eine frühere Kopie oder reparieren Sie die Datei.",
    "inferred-author":
      "Autoren wurden den Namen von Dateien oder Ordnern entnommen: {authors}. Ist einer falsch, ordnen Sie seine Texte neu zu oder legen Sie sie unter known/AUTOR/ ab.",
    "no-author-column":
      "„{name}“ hat keine Spalte und keinen Schlüssel „author“. Stehen die Autoren in einer von diesen, geben Sie sie als Spalte der Autoren an: {columns}.",
    "stray-files":
      "Ausgelassen, da nicht Teil des Korpus: {files}. Legen Sie Texte darunter in den Ordner eines Autors oder zu den fraglichen Texten.",
    "one-author":
      "„{name}“ wurde als ein Autor gelesen und die Ordner darin als Werke. Sind das Autoren, geben Sie den Ordner „{name}“ selbst an.",
    "unmatched-rows":
      "„{name}“ hat Zeilen, die zu keinem Text passen oder zu einem Text, den schon eine frühere Zeile nennt: {rows}. Prüfen Sie diese Dateinamen.",
    "missing-rows":
      "„{name}“ hat keine Zeile für {files}. Fügen Sie je eine Zeile hinzu, sonst fehlen die Metadaten.",
  },
  fileReasons: {
    "limit-exceeded": "Eine Grenze wird überschritten ({limit}). Teilen Sie die Datei auf.",
    "not-text":
      "Die Datei enthält keinen lesbaren Text. Ist es ein Text, geben Sie seine Kodierung an oder speichern Sie ihn als UTF-8.",
    "unknown-encoding":
      "Das ist nicht der Name einer Kodierung. Verwenden Sie eine WHATWG-Bezeichnung wie windows-1254, macintosh oder utf-16le.",
    "invalid-argument": "Die Angabe war nicht zu verstehen ({cause}).",
    image: "Die Datei ist ein Bild. Führen Sie eine Texterkennung (OCR) durch und geben Sie das Ergebnis an.",
    "scanned-pdf":
      "Die Datei ist ein gescanntes PDF ohne Textebene. Führen Sie eine Texterkennung (OCR) durch und geben Sie das Ergebnis an.",
    "pdf-fonts":
      "Die Datei ist ein PDF, dessen Schriften nicht angeben, welche Buchstaben sie zeichnen. Führen Sie eine Texterkennung (OCR) durch und geben Sie das Ergebnis an.",
    "unsupported-document":
      "Publius kann das Format (.{extension}) nicht lesen. Öffnen Sie die Datei in dem Programm, das sie erzeugt hat, und speichern Sie sie als DOCX, ODT oder reinen Text.",
    spreadsheet:
      "Publius kann dieses Tabellenformat nicht lesen. Speichern Sie die Datei als XLSX, ODS oder CSV, mit einer Spalte „text“ und einer Spalte „author“.",
    outlook: "Das ist eine Outlook-Datei. Speichern Sie die Nachrichten als .eml oder mbox.",
    "unsupported-archive":
      "Publius kann diese Art von Archiv nicht öffnen. Entpacken Sie es oder packen Sie es als gewöhnliches ZIP-Archiv.",
    "not-document":
      "Die Datei enthält Programmcode, Daten oder Medien, kein Dokument. Enthält sie Prosa, kopieren Sie diese in eine neue Datei.",
    "oversized-unknown-file":
      "Die Datei ist von unbekannter Art und größer, als alle Texte zusammen sein dürfen. Ist es ein Text, teilen Sie ihn auf.",
    locked: "Die Datei ist durch ein Passwort oder DRM gesperrt. Geben Sie eine Kopie ohne Sperre an.",
    damaged: "Die Datei ist beschädigt oder unvollständig. Laden oder speichern Sie sie erneut.",
    "load-failed":
      "Die Datei ließ sich nicht öffnen ({cause}). Prüfen Sie, ob sie noch vorhanden ist und Sie sie lesen dürfen.",
    "nested-zips":
      "Die Datei steckt in zu vielen ZIP-Archiven. Entpacken Sie sie und geben Sie die Dateien an.",
    "too-many-parts": "Die Nachricht hat mehr als 1.000 Teile. Speichern Sie nur ihren Text.",
    "no-texts": "Die Datei enthält keine Texte. Prüfen Sie, ob es die gemeinte Datei ist.",
    "malformed-xml":
      "Das XML ist in Zeile {line} nicht wohlgeformt ({cause}). Korrigieren Sie es in einem XML-Editor.",
    "entity-expansion":
      "Die Datei deklariert Entitäten, die weit über ihre eigene Größe hinauswachsen. Entfernen Sie sie oder schreiben Sie sie aus.",
    "xml-data":
      "Die Datei enthält XML-Daten (<{root}>), kein Dokument. Enthält sie Texte, exportieren Sie diese als CSV, mit einer Spalte „text“ und einer Spalte „author“.",
    "xml-attributes":
      "Die Datei ist XML (<{root}>) mit dem Inhalt in Attributen statt als Fließtext. Geben Sie die Ausgabe an, aus der sie erzeugt wurde, oder exportieren Sie den Fließtext.",
    "malformed-manifest":
      "Die enthaltene publius.json ist nicht zu verstehen ({cause}). Korrigieren Sie sie oder entfernen Sie sie, um nur die Texte zu lesen.",
    "no-text-column":
      "Es wurde keine Spalte und kein Schlüssel mit Texten gefunden ({columns}). Überschreiben Sie diese Spalte mit „text“ oder geben Sie sie als Spalte der Texte an; oder nennen Sie in jeder Zeile einen Autor und eine Datei.",
    "missing-column":
      "Es gibt keine Spalte und keinen Schlüssel „{column}“. Geben Sie eine von diesen an: {columns}.",
    "malformed-json":
      "Das JSON ist in Zeile {line} ungültig. Korrigieren Sie die Zeile oder exportieren Sie die Datei erneut.",
    "malformed-conllu":
      "Die Datei ist CoNLL-U, aber Zeile {line} ist kein Token mit zehn tabulatorgetrennten Spalten. Korrigieren Sie die Zeile.",
    "frequency-table":
      "Die Datei ist eine Zahlentabelle, aber keine mit Worthäufigkeiten; diese braucht eine Kopfzeile, zwei Texte und zehn Wörter. Geben Sie eine solche Tabelle oder die Texte selbst an.",
    "unnamed-frequencies":
      "Dies ist eine Zahlentabelle ohne Namen. Setzen Sie die Namen der Texte in die erste Zeile und die Wörter in die erste Spalte.",
    "not-a-frequency":
      "In Zeile {line} steht „{text}“, was keine Häufigkeit ist. Verwenden Sie Anzahlen oder Prozentwerte und 0 für kein Vorkommen.",
    "table-beside-texts":
      "Die Datei ist eine Häufigkeitstabelle neben Fließtexten. Geben Sie sie allein an, um sie zu analysieren.",
    "no-metadata":
      "Die Datei ist keine Metadatentabelle. Geben Sie CSV, TSV, XLSX oder ODS mit einer Kopfzeile, einer Spalte mit Dateinamen und mindestens einer weiteren Spalte an.",
    "no-matching-rows":
      "Keine Spalte nennt die Texte. Ergänzen Sie eine Spalte mit Dateinamen oder Titeln und fügen Sie zuerst die Texte hinzu.",
    "unsupported-markup":
      "Publius kann diese Auszeichnung oder diese Spalten nicht lesen ({format}). Geben Sie eine Kopie an, die nur den Fließtext enthält; Umbenennen genügt nicht.",
    "extra-cells":
      "Zeile {line} hat mehr Zellen als die Kopfzeile. Speichern Sie die Datei erneut aus einer Tabellenkalkulation, die ihre Zellen korrekt in Anführungszeichen setzt.",
    "missing-cells":
      "Zeile {line} hat weniger Zellen als die Kopfzeile. Speichern Sie die Datei erneut aus einer Tabellenkalkulation, die ihre Zellen korrekt in Anführungszeichen setzt.",
    "unclosed-quote":
      "In Zeile {line} öffnet ein Anführungszeichen eine Zelle, ohne sie zu schließen. Speichern Sie die Datei erneut aus einer Tabellenkalkulation, die ihre Zellen korrekt in Anführungszeichen setzt.",
    "unknown-role": "Die Rolle „{role}“ gibt es nicht. Verwenden Sie known, questioned oder background.",
    "not-a-pair":
      "In Zeile {line} steht „{text}“, was kein Paar ist. Schreiben Sie eine Schreibweise und ihren Ersatz: seyn, sein",
    "empty-list": "Die Liste hat keine Einträge. Schreiben Sie einen in jede Zeile.",
    "not-a-list":
      "Das Format eignet sich nicht für Listen. Geben Sie reinen Text oder CSV mit einem Eintrag je Zeile an.",
  },
};

export const diagnostics: Translation["diagnostics"] = {
  describe: createDescriber(templates),
  infoSummaries: {
    "shared-passages-removed": "Gemeinsame Passagen werden nicht gezählt",
    "recurring-passages-removed": "Wiederholte Passagen werden nicht gezählt",
    "inferred-work": "Einige Texte werden gemeinsam als ein Werk getestet",
  },
};
