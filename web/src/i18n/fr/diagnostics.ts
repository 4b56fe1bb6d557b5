import { formatPlural } from "../format.ts";
import { createDescriber, type DiagnosticTemplates } from "../templates.ts";
import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const templates: DiagnosticTemplates = {
  quote,
  moreItems: (count) => formatPlural(count, { one: "# autre", other: "# autres" }),
  terms: {
    "units/stems": "radicaux",
    "units/lemmas": "lemmes",
    "units/nouns": "noms",
    "split/act": "actes",
    "split/scene": "scènes",
    "split/chapter": "chapitres",
    "split/speaker": "locuteurs",
    "limit/text-bytes": "octets de texte",
    "limit/text-count": "nombre de textes",
    "limit/author-count": "nombre d’auteurs",
    "limit/division-count": "chapitres, scènes et répliques dans un texte",
    "limit/xml-depth": "niveaux de XML",
    "type/choice": "l’une des valeurs",
    "type/string": "une chaîne",
    "type/number": "un nombre, comme 5 ou 0.2",
    "type/integer": "un nombre entier, comme 5",
    "type/integer-or-all": "un nombre ou all",
    "type/boolean": "true ou false",
    "type/strings": "une liste de noms",
    "type/word-list": "une liste de mots, ou function-words, stop-words ou pronouns",
    "type/pairs": "des paires, comme u=v",
    "name/The word list": "Liste de mots",
    "name/The table of replacements": "Tableau des remplacements",
  },
  messages: {
    "bad-setting/not-an-object": "Les réglages ne peuvent pas valoir {value}. Utilisez un objet.",
    "bad-setting/unknown-key": "Il n’y a pas de réglage « {setting} ». Les réglages sont : {values}.",
    "bad-setting/wrong-type": "Le réglage {setting} ne peut pas valoir {value}. Utilisez {type} ({values}).",
    "bad-setting/not-positive-integer":
      "Le réglage {setting} ne peut pas valoir {value}. Utilisez un nombre entier, à partir de 1.",
    "bad-setting/out-of-range":
      "Le réglage {setting} ne peut pas valoir {value}. Utilisez un nombre de 0 à {maximum}.",
    "bad-setting/invalid-prior":
      "Le réglage {setting} ne peut pas valoir {value}. Utilisez un nombre au moins égal à 0 et inférieur à 1.",
    "bad-setting/invalid-units":
      "Le réglage {setting} ne peut pas valoir « {value} ». Utilisez words, lemmas, stems, nouns, chars:N ou words:N, avec N de 1 à {maximum}.",
    "bad-setting/invalid-language":
      "Le réglage {setting} ne peut pas valoir « {value} ». Utilisez auto ou un code ISO 639-1 à deux lettres, comme en ou tr.",
    "bad-setting/invalid-feature-count":
      "Le réglage {setting} ne peut pas valoir « {value} ». Utilisez un nombre ou all.",
    "bad-setting/unknown-word-list":
      "Le réglage {setting} ne peut pas valoir « {value} ». Utilisez function-words, stop-words, pronouns ou une liste de mots.",
    "bad-setting/empty-word-list": "Le réglage {setting} ne peut pas être vide. Utilisez au moins un mot.",
    "bad-setting/empty-replacement":
      "Le réglage {setting} ne peut pas contenir une paire sans rien à remplacer. Mettez une lettre ou un mot dans chaque paire.",
    "bad-setting/conflicting-settings":
      "Le réglage {setting} ne peut pas accompagner {other}. Utilisez l’un des deux.",
    "bad-setting/inapplicable-setting":
      "La méthode {method} n’a pas de réglage {setting}. Retirez ce réglage, ou choisissez une autre méthode, comme {alternative}.",
    "bad-setting/missing-setting":
      "Le réglage {setting} ne peut pas être donné sans {other}. Donnez les deux, ou aucun.",
    "bad-setting/invalid-filter":
      "Le réglage {setting} ne peut pas valoir « {value} ». Utilisez COLONNE=VALEUR ou COLONNE!=VALEUR, comme genre=comédie.",
    "bad-setting/unknown-column":
      "Le réglage {setting} désigne la colonne « {column} », où aucun texte n’a de valeur. Ajoutez un tableau de métadonnées, ou utilisez l’une de celles-ci : {columns}.",
    "bad-setting/unknown-value":
      "Le réglage {setting} désigne « {value} », qu’aucun texte n’a dans la colonne « {column} ». Utilisez l’une de ces valeurs : {values}.",
    "bad-setting/not-frequency-distance":
      "La méthode {method} a besoin de candidats et ne peut donc pas explorer un corpus. Choisissez une distance entre fréquences, comme {alternative}.",
    "bad-setting/invalid-consensus":
      "Le réglage {setting} ne peut pas valoir « {value} ». Utilisez DÉBUT:FIN:PAS pour au moins trois nombres de traits, comme 100:1000:100.",
    "bad-setting/invalid-consensus-strength":
      "Le réglage {setting} ne peut pas valoir {value}. Utilisez un nombre de 0,5 à 1.",
    "malformed/invalid-role": "Le texte « {name} » doit avoir l’un de ces rôles : {values}.",
    "malformed/invalid-label": "Le texte « {name} » doit avoir une chaîne comme {field}.",
    "malformed/invalid-text": "Le texte « {name} » doit avoir une chaîne ou un Uint8Array comme text.",
    "malformed/invalid-divisions": "Le texte « {name} » doit avoir une liste comme divisions, ou rien.",
    "malformed/invalid-metadata":
      "Le texte « {name} » doit avoir un objet de chaînes ou de nombres comme metadata, ou rien.",
    "malformed/invalid-file":
      "Le fichier « {name} » doit avoir une chaîne comme name, et un Uint8Array ou un Blob comme bytes.",
    "malformed/invalid-text-list": "{role} doit être une liste d’objets, chacun avec un text.",
    "malformed/rolling-text-count": "rolling prend un seul texte en question, et non {count}.",
    "malformed/segment-text-count": "segment examine un seul texte, et {count} ont été donnés. Donnez-en un.",
    "malformed/malformed-label": "Le texte n’a pas pu être interprété : {cause}.",
    "malformed/malformed-options": "Les réglages n’ont pas pu être interprétés : {cause}.",
    "malformed/invalid-utf8": "Le texte « {title} » n’est pas en UTF-8. Passez d’abord ses octets à read.",
    "malformed/unknown-lexicon": "Il n’y a pas de lexique nommé « {lexicon} ». Utilisez « en » ou « tr ».",
    "malformed/malformed-lexicon":
      "Le lexique n’a pas pu être interprété. Utilisez le fichier {lexicon}.txt tel qu’il a été produit.",
    "malformed/malformed-frequencies":
      "La ligne {line} des fréquences de « {title} » n’est pas un mot, une tabulation et un pourcentage. Corrigez-la, ou relisez le tableau.",
    "malformed/file": "« {name} » est inutilisable.",
    "missing-asset/download":
      "Publius n’a pas pu charger {address} ({cause}). Vérifiez la connexion, les en-têtes CORS du serveur et connect-src dans la politique de sécurité du contenu de la page.",
    "missing-asset/installation":
      "Publius n’a pas pu charger {address}. L’installation est incomplète ; installez ou compilez de nouveau Publius.",
    "missing-asset/offline-file":
      "Publius n’a pas pu charger {address}. Cette copie du fichier est incomplète ; téléchargez-la de nouveau.",
    "worker-blocked":
      "Publius n’a pas pu démarrer son worker. La politique de sécurité du contenu de la page doit autoriser blob: et l’adresse de Publius dans worker-src, et cette adresse doit être joignable et envoyer des en-têtes CORS.",
    "wasm-blocked":
      "Publius n’a pas pu démarrer WebAssembly. Il lui faut un navigateur sorti après mars 2025, et 'wasm-unsafe-eval' dans le script-src de la politique de sécurité du contenu de la page. ({cause})",
    "worker-died":
      "L’analyse s’est interrompue. Vos textes sont intacts. Réessayez, avec moins de textes si la mémoire manque.",
    fault:
      "Publius a échoué ({cause}). Vos textes sont intacts. S’ils sont très volumineux, essayez avec moins ; sinon, merci de le signaler.",
    "fault/out-of-memory":
      "L’analyse demande plus que les 4 Go de mémoire que permet WebAssembly. Vos textes sont intacts. Choisissez moins de traits ou des suites plus courtes comme unité comptée, ou utilisez moins de textes, ou des textes plus courts.",
    closed: "L’étude est fermée. Créez-en une nouvelle.",
    cancelled: "L’analyse a été annulée.",
    "cancelled/cancelled": "L’analyse a été annulée.",
    "no-known-texts/no-known-texts":
      "Il n’y a aucun texte de référence pourvu d’un auteur. Ajoutez au moins un texte de chaque candidat.",
    "no-questioned-texts/no-questioned-texts":
      "Il n’y a aucun texte en question qui contienne des mots. Ajoutez le texte dont vous cherchez l’auteur.",
    "nothing-to-test/nothing-to-test":
      "Aucun auteur n’a deux œuvres distinctes : aucun texte ne peut donc être masqué et testé. Ajoutez des textes de référence.",
    "nothing-to-test/only-inferred-works":
      "Aucun auteur n’a deux œuvres distinctes : aucun texte ne peut donc être masqué et testé. Des textes comme {titles} ont des noms en commun, comme les chapitres d’un livre. Ajoutez d’autres œuvres, ou étiquetez chaque texte comme une œuvre s’ils sont distincts.",
    "unknown-author/unknown-author":
      "Aucun texte de référence n’est de « {author} ». Les auteurs sont : {authors}.",
    "unknown-text/unknown-text":
      "L’étude n’a pas de texte « {id} » qui convienne ici. Utilisez un id de son rapport.",
    "no-features/no-features":
      "Aucun des traits choisis ne figure dans les textes de référence. Changez la liste de mots, l’unité comptée ou l’élagage.",
    "no-features/too-few-consensus-features":
      "Les textes n’ont que {count} {count:trait|traits}, trop peu pour trois arbres du consensus. Choisissez de plus petits nombres de traits.",
    "no-impostors/no-impostors":
      "La méthode des imposteurs a besoin de textes de quelqu’un d’autre que « {author} ». Ajoutez des textes témoins ou un autre candidat, ou choisissez une autre méthode, comme celle qui est recommandée.",
    "too-few-texts/too-few-texts":
      "Il n’y a que {count} {count:texte qui contienne|textes qui contiennent} des mots, et il en faut au moins {minimum}. Ajoutez des textes, ou découpez-les en échantillons.",
    "too-few-texts/no-other-texts":
      "La sélection doit contenir au moins un texte et en laisser au moins un autre. Faites une autre sélection.",
    "no-variance/no-variance":
      "Les textes sont identiques pour tous les traits comptés : il n’y a rien à comparer. Ajoutez des textes qui diffèrent, ou comptez d’autres traits.",
    "unknown-group/unknown-group":
      "Aucun texte n’est dans le groupe « {group} ». Les groupes sont : {groups}.",
    "unknown-group/no-groups":
      "Aucun texte n’est dans le groupe « {group} », car aucun n’a d’auteur ni de groupe. Donnez des auteurs aux textes, ou regroupez-les selon une colonne de leurs métadonnées.",
    "unknown-group/nothing-to-contrast":
      "Il n’y a pas d’autre texte à opposer à « {group} ». Choisissez deux groupes différents, ou ajoutez des textes.",
    "too-short/group-too-short":
      "{titles} : moins qu’une tranche de {slice} mots, ce qui laisse un groupe sans tranche. Choisissez une tranche plus courte.",
    "too-short/too-few-units-to-segment":
      "Les réglages ne laissent que {count} {count:unité|unités} de « {title} », trop peu pour tester un changement de main. Comptez les mots, ou écartez-en moins.",
    "too-short/too-short-to-segment":
      "« {title} » compte {words} {words:mot|mots}, et un changement de main ne se teste qu’à partir de {minimum}. Utilisez un texte plus long.",
    "needs-running-text/needs-running-text":
      "Il faut pour cela les mots dans leur ordre, qu’un tableau de fréquences n’a pas. Donnez les textes eux-mêmes.",
    "needs-running-text/method-needs-running-text":
      "La méthode {method} demande plus que ne contient un tableau de fréquences. Choisissez une méthode qui compare des fréquences, comme le Delta cosinus, ou donnez les textes eux-mêmes.",
    "needs-running-text/setting-needs-running-text":
      "Le réglage {setting} demande un texte suivi, qu’un tableau de fréquences n’a pas. Retirez ce réglage, ou donnez les textes eux-mêmes.",
    "not-one-table/text-beside-table":
      "« {title} » est un texte suivi, et ne peut être comparé à un tableau de fréquences dont les mots ont été comptés selon d’autres règles. Comptez-le dans le même tableau, ou retirez le tableau.",
    "not-one-table/different-features":
      "« {title} » et « {other} » viennent de tableaux de fréquences aux mots différents. Comptez-les dans un seul tableau.",
    "unavailable/units-unavailable":
      "Le comptage des {units} n’est pas disponible en {language}. Comptez plutôt les mots.",
    "unavailable/only-stems-available":
      "Le comptage des {units} n’est pas disponible en {language}. Comptez plutôt les radicaux ou les mots.",
    "unavailable/units-need-language":
      "Le comptage des {units} n’est pas disponible pour des textes dont la langue n’a pas été reconnue. Comptez les mots, ou indiquez la langue.",
    "unavailable/word-list-unavailable":
      "La liste « {list} » n’est pas disponible en {language}. Donnez votre propre liste de mots.",
    "unavailable/word-list-needs-language":
      "La liste « {list} » n’est pas disponible pour des textes dont la langue n’a pas été reconnue. Donnez votre propre liste de mots, ou indiquez la langue.",
    "needs-lexicon/needs-lexicon": "Le lexique « {lexicon} » est nécessaire. Chargez-le et réessayez.",
    "too-large/too-many-texts":
      "Avec « {title} », l’étude dépasse la limite de {limit} textes. Utilisez moins de textes, ou des textes plus courts.",
    "too-large/too-many-bytes":
      "Avec « {title} », l’étude dépasse la limite de {limit} Mo de texte. Utilisez moins de textes, ou des textes plus courts.",
    "too-large/too-many-authors":
      "Une étude de {count} auteurs dépasse la limite de {limit}. Gardez moins de candidats.",
    "too-large/too-many-features":
      "Le nombre de traits dépasse la limite de {limit}. Choisissez un nombre de traits, ou augmentez l’élagage.",
    "too-large/too-many-cells":
      "Un tableau de {rows} lignes sur {features} traits dépasse la limite de {limit} cases. Choisissez moins de traits.",
    "too-large/too-many-windows":
      "Un pas de {step} {step:mot|mots} dépasse la limite de {limit} fenêtres. Prenez un pas plus long.",
    "too-large/passage-too-long":
      "Le passage dépasse la limite de {limit} mots. Choisissez une phrase ou deux.",
    "too-large/too-many-distances":
      "Le tableau des distances dépasse la limite de {limit} textes. Gardez moins d’auteurs ou de textes.",
    "too-large/too-many-parts":
      "Les échantillons et les parties dépassent la limite de {limit} textes. Choisissez des échantillons ou des parties plus grands, ou moins d’échantillons.",
    "too-large/too-many-explored-texts":
      "Un corpus de {count} textes dépasse la limite de {limit} pour un arbre ou une projection. Gardez moins de textes, ou prenez des échantillons plus longs.",
    "too-large/too-many-distance-terms":
      "Comparer {texts} textes sur {features} traits dépasse la limite de {limit} milliards de termes. Choisissez moins de traits ou de textes.",
    "too-large/too-many-trees":
      "Un consensus de {count} arbres dépasse la limite de {limit} pour un corpus de cette taille. Prenez un pas plus long.",
    "too-large/too-many-axes": "Le nombre d’axes dépasse la limite de {limit}. Choisissez moins d’axes.",
    "too-large/too-many-slices":
      "Une tranche de {slice} {slice:mot|mots} dépasse la limite de {limit} tranches. Choisissez une tranche plus longue.",
    "too-large/text-bytes":
      "Avec « {name} », les données dépassent une limite ({limit} : {maximum}). Utilisez moins de textes, ou des textes plus courts.",
    "too-large/text-count":
      "Avec « {name} », les données dépassent une limite ({limit} : {maximum}). Donnez-en moins, ou réunissez les textes courts d’un auteur en de plus longs.",
    "too-large/author-count":
      "Avec « {name} », les données dépassent une limite ({limit} : {maximum}). Ne gardez que les candidats plausibles.",
    "too-large/division-count":
      "Avec « {name} », les données dépassent une limite ({limit} : {maximum}). Scindez le fichier.",
    "too-large/xml-depth":
      "Avec « {name} », les données dépassent une limite ({limit} : {maximum}). Simplifiez le balisage.",
    "newer-format":
      "« {name} » est une étude au format {format}, issue d’un Publius plus récent. Mettez Publius à jour pour l’ouvrir.",
    "numerical-failure/numerical-failure":
      "Une étape de calcul ({operation}) a échoué sur ces textes : il n’y a pas de résultat. Essayez une autre méthode, comme le Delta, et merci de le signaler.",
    "empty/empty":
      "{titles} : aucun mot n’a été trouvé, d’où une mise à l’écart. Ajoutez le texte, ou retirez-le.",
    "no-author/no-author": "{titles} : aucun auteur n’est indiqué, d’où une mise à l’écart. Indiquez-en un.",
    "no-author/no-group":
      "{titles} : la colonne « {column} » n’a pas de valeur, donc pas de groupe. Donnez-en une dans les métadonnées.",
    "other-language/other-language":
      "{titles} : pas en {language}, à la différence de la plupart des textes de référence. Le style ne se compare qu’au sein d’une même langue : utilisez des textes dans une seule.",
    "author-named/author-named":
      "{titles} : le nom de l’auteur figure dans un titre ou une signature. Cela peut trahir la réponse. Supprimez cette ligne.",
    "author-named/candidate-named":
      "« {title} » porte le nom de « {author} » dans un titre ou une signature. Cela peut trahir la réponse. Supprimez cette ligne.",
    "little-text/little-text":
      "« {author} » n’a que {words} {words:mot|mots}. Ajoutez des écrits de cet auteur, quelques milliers de mots si possible.",
    "little-text/little-unspaced-text":
      "« {author} » n’a que {characters} {characters:caractère|caractères}. Ajoutez des écrits de cet auteur, plusieurs milliers de caractères si possible.",
    "convention-mismatch/line-template":
      "{titles} : un motif tel qu’un horodatage, un numéro de ligne ou un titre courant revient, et a été écarté. Pour le compter, réglez boilerplate sur keep.",
    "copies/copies":
      "{titles} sont des copies ou presque. Ils comptent pour un seul texte ; vous pouvez retirer les copies.",
    "copies/copies-across-authors":
      "{titles} sont des copies ou presque. Ils ont des auteurs différents : vérifiez qui les a écrits, et retirez les autres.",
    "copies/explored-copies":
      "{titles} sont des copies ou presque. Ils sont donc voisins, quel qu’en soit l’auteur. Retirez les copies.",
    "inferred-work/inferred-work":
      "{titles}, de « {author} », ont en commun des noms que les autres n’emploient guère, comme les chapitres d’un livre ; ils sont donc masqués ensemble dans chaque test. S’il s’agit d’œuvres distinctes, étiquetez chacune comme une œuvre.",
    "no-mixture/no-mixture":
      "Les textes de référence sont trop peu nombreux pour le mélange de Savoy : aucun soutien n’est donné. Il faut deux auteurs, et trois textes dont les auteurs en ont chacun un autre.",
    "labbe-length/labbe-length":
      "{titles} : longueur inférieure à ce que conseille Labbé ({minimum} occurrences, et un huitième du texte le plus long). Vérifiez le résultat par une autre méthode.",
    "only-work/only-work":
      "{titles} : l’auteur n’a pas d’autre œuvre ; une fois celle-ci masquée, la bonne réponse n’est plus parmi les candidats. Ajoutez une autre œuvre.",
    "repeats-known/repeats-known":
      "« {title} » reprend le texte de référence {titles} : le résultat montre une copie, non un style. Retirez la copie de référence pour le tester.",
    "shared-passage/shared-passages-removed":
      "« {title} » a {words} mots en commun avec {titles}. Ils ont été écartés, car une citation ou une formule ne montre le style de personne.",
    "shared-passage/shared-passages-kept":
      "« {title} » a {words} mots en commun avec {titles}. Cela a été compté, et peut passer pour le style d’un auteur : réglez « Passages communs » sur « Ignorer », ou supprimez-le.",
    "shared-passage/recurring-passages-removed":
      "{titles} : {count} {count:passage figure|passages figurent} dans plus d’un texte de référence. Une citation ou une formule ne montrant le style de personne, chacun a été écarté, ou compté une fois lorsque son propre auteur le réemploie.",
    "shared-passage/recurring-passages-kept":
      "{titles} : {count} {count:passage figure|passages figurent} dans plus d’un texte de référence. Cela a été compté, et peut passer pour le style d’un auteur : réglez « Passages communs » sur « Ignorer », ou supprimez-le.",
    "convention-mismatch/capitals-folded":
      "{titles} : il y a un écart avec les autres textes dans l’emploi des majuscules. Tous ont été comparés en minuscules.",
    "convention-mismatch/capitals-kept":
      "{titles} : il y a un écart avec les autres textes dans l’emploi des majuscules. Cela peut passer pour le style d’un auteur : réglez « Différences entre éditions » sur « Neutraliser », ou ignorez les majuscules.",
    "convention-mismatch/accents-folded":
      "{titles} : il y a un écart avec les autres textes dans l’emploi des accents. Tous ont été comparés sans accents.",
    "convention-mismatch/accents-kept":
      "{titles} : il y a un écart avec les autres textes dans l’emploi des accents. Cela peut passer pour le style d’un auteur : réglez « Différences entre éditions » sur « Neutraliser », ou utilisez une seule édition.",
    "convention-mismatch/letter-forms-folded":
      "{titles} : il y a un écart avec les autres textes pour u et v, i et j, ou le s long lu comme f. Tous ont été comparés en tenant chacune de ces paires pour une seule lettre.",
    "convention-mismatch/letter-forms-kept":
      "{titles} : il y a un écart avec les autres textes pour u et v, i et j, ou le s long lu comme f. Cela peut passer pour le style d’un auteur : réglez « Différences entre éditions » sur « Neutraliser », ou utilisez une seule édition.",
    "convention-mismatch/spelling-folded":
      "{titles} : il y a un écart avec les autres textes dans l’orthographe, comme entre une édition ancienne et une moderne. Tous ont été comparés dans une orthographe simplifiée, sans majuscules, accents ni ponctuation.",
    "convention-mismatch/spelling-kept":
      "{titles} : il y a un écart avec les autres textes dans l’orthographe, comme entre une édition ancienne et une moderne. Cela peut passer pour le style d’un auteur : réglez « Différences entre éditions » sur « Neutraliser », ou utilisez une seule édition.",
    "convention-mismatch/punctuation-folded":
      "{titles} : il y a un écart avec les autres textes dans la quantité ou le type de ponctuation. Tous ont été comparés sans elle.",
    "convention-mismatch/punctuation-kept":
      "{titles} : il y a un écart avec les autres textes dans la quantité ou le type de ponctuation. Cela peut passer pour le style d’un auteur : réglez « Différences entre éditions » sur « Neutraliser », ou ignorez la ponctuation.",
    "convention-mismatch/script-variant":
      "{titles} : il y a un écart avec les autres textes dans l’écriture ou l’orthographe, comme lorsqu’une lettre ou un mot fréquent manque, ou que les caractères sont simplifiés. Cela ne peut pas être neutralisé ; la certitude est donc abaissée. Convertissez tous les textes dans une même forme.",
    "convention-mismatch/damaged-text":
      "{titles} : il y a un écart avec les autres textes par les dégâts dus à la transcription, à la reconnaissance de texte ou à un mauvais encodage. Cela ne peut pas être neutralisé ; la certitude est donc abaissée. Corrigez les textes abîmés, ou trouvez des copies plus propres.",
    "mixed-authorship/mixed-authorship":
      "Des parties de « {title} » désignent des auteurs différents : {authors}. Suivez-le fenêtre par fenêtre avant de vous fier à un verdict unique.",
    "not-comparable/language-mismatch":
      "« {title} » n’est pas dans la langue des textes de « {author} ». Donnez à chaque candidat des textes dans sa langue. En l’état, le style ne peut ni désigner ni disculper personne.",
    "not-comparable/vocabulary-mismatch":
      "« {title} » ne contient presque aucun des mots courants des textes de référence. Vérifiez sa langue, et qu’il a été bien lu. En l’état, le style ne peut ni désigner ni disculper personne.",
    "not-comparable/genre-mismatch":
      "« {title} » est un autre type d’écrit que les textes de référence. Ajoutez des textes de référence de son genre et de son époque. En l’état, le style ne peut ni désigner ni disculper personne.",
    "distant-rivals/distant-rivals":
      "Les autres auteurs écrivent trop différemment de « {author} » pour servir d’épreuve : n’importe qui du même genre et de la même époque les devancerait aussi, ce qui ne prouve donc rien. Ajoutez des textes de tels écrivains, comme candidats ou comme témoins.",
    "stale-divisions/stale-divisions":
      "Les divisions de « {title} » ne correspondent pas à son texte, et ont été ignorées. Après avoir modifié un texte, donnez-le sans ses divisions, ou relisez son fichier.",
    "no-sections/no-sections":
      "Aucun chapitre ni aucune scène n’a été trouvé dans « {title} » ; il est donc découpé en fenêtres égales. Mettez chaque titre sur sa propre ligne.",
    "no-parts/no-parts":
      "{titles} : le découpage en {split} n’a rien trouvé, et rien n’est donc découpé. Les locuteurs demandent du TEI ; les autres parties, du TEI ou chaque titre sur sa propre ligne.",
    "short-sample/shorter-than-sample":
      "{titles} : moins qu’un échantillon de {words} mots, et rien n’est donc découpé. Pour des longueurs égales, choisissez de plus petits échantillons.",
    "frequency-table/frequency-table":
      "Un tableau de fréquences n’a pas de texte suivi ; il est donc comparé par {method}. Les longueurs sont estimées d’après ses nombres, et rien n’est vérifié quant aux citations, aux éditions ou au genre. Pour ces vérifications, donnez les textes.",
    "cluster-confound/column-confound":
      "La colonne « {column} » explique le mieux les groupes ; ils ne montrent donc peut-être pas les auteurs. Comparez des textes semblables sur ce point.",
    "cluster-confound/length-confound":
      "La longueur des textes explique le mieux les groupes ; ils ne montrent donc peut-être pas les auteurs. Découpez les textes en échantillons de même taille.",
    "cluster-confound/quotation-mark-confound":
      "Le type de guillemets explique le mieux les groupes ; ils montrent donc peut-être des éditions et non des auteurs. Ignorez la ponctuation, ou utilisez une seule édition.",
    "cluster-confound/typography-confound":
      "L’emploi des majuscules ou de la ponctuation explique le mieux les groupes ; ils montrent donc peut-être des éditions et non des auteurs. Ignorez les deux, ou utilisez une seule édition.",
    "cluster-confound/spelling-confound":
      "L’orthographe explique le mieux les groupes ; ils montrent donc peut-être des éditions ou des époques et non des auteurs. Neutralisez les différences entre éditions, remplacez les graphies, ou utilisez une seule édition.",
    "cluster-confound/damage-confound":
      "Les dégâts dus à la transcription, à la reconnaissance de texte ou à un mauvais encodage expliquent le mieux les groupes ; ils ne montrent donc peut-être pas les auteurs. Trouvez des copies plus propres.",
    "few-features/consensus-truncated":
      "Les textes n’ont que {count} traits ; le consensus porte donc sur ses {trees} premiers arbres.",
    "shorter-than-slice/shorter-than-slice":
      "{titles} : moins qu’une tranche de {slice} mots, d’où une mise à l’écart. Choisissez une tranche plus courte pour l’éviter.",
    "unreadable/file": "« {name} » a été écarté.",
    unreadable:
      "« {name} » énumère des fichiers qui n’ont pas été fournis avec lui : {files}. Donnez le dossier ou le zip qui contient à la fois le tableau et ses fichiers.",
    "partly-read/undeclared-entities":
      "« {name} » a été lu sans {entities}, qu’il ne définit pas lui-même. Déclarez le texte de chaque entité dans le fichier.",
    "partly-read/unresolved-spans":
      "« {name} » contient un <delSpan> sans fin ({targets}) ; les mots supprimés ont donc été comptés. Ajoutez un <anchor> portant cet id.",
    "partly-read/embedded-part": "« {name} » a été lu sans sa partie « {part} ».",
    "partly-read/stale-divisions":
      "« {name} » a été modifié après l’enregistrement de l’étude ; ses chapitres et ses scènes enregistrés ont donc été abandonnés. Pour les rétablir, ajoutez de nouveau le fichier d’origine.",
    "partly-read/message": "« {name} » a été lu sans son message {number}.",
    "partly-read/blank-pages":
      "« {name} » n’a pas de texte sur {blankPageCount} de ses {pageCount} pages. Si elles sont numérisées, appliquez-lui une reconnaissance de texte (OCR).",
    "partly-read/duplicate-entries":
      "« {name} » contient plusieurs fichiers sous un même nom, et seul le dernier a été lu. Donnez à chacun son propre nom.",
    "partly-read/sheets":
      "« {name} » a été lu sans les feuilles qui n’ont pas de colonne intitulée « text » : {sheets}.",
    "partly-read/included-files":
      "« {name} » a été lu sans les fichiers qu’il inclut : {files}. Donnez aussi ces fichiers.",
    "encoding-guessed":
      "« {name} » n’est pas de l’UTF-8 valide, et a été lu en {encoding}. Vérifiez cette ligne : {lines}. Si elle est illisible, indiquez le bon encodage.",
    "several-authors":
      "« {name} » nomme plusieurs auteurs : {authors}. Donnez-lui-en un, ou placez-le dans le dossier d’un auteur.",
    "several-studies": "« {name} » est une seconde étude. Ses textes ont été ajoutés, mais pas ses réglages.",
    "garbled-text":
      "« {name} » a été enregistré après avoir été ouvert dans le mauvais encodage ; certaines lettres sont donc altérées : {lines}. Utilisez une copie antérieure, ou réparez-le.",
    "inferred-author":
      "Des auteurs ont été tirés de noms de fichiers ou de dossiers : {authors}. Si l’un est faux, réétiquetez ses textes, ou placez-les dans known/AUTEUR/.",
    "no-author-column":
      "« {name} » n’a pas de colonne ni de clé intitulée « author ». Si l’une de celles-ci contient les auteurs, désignez-la comme colonne des auteurs : {columns}.",
    "stray-files":
      "Écarté, comme étranger au corpus : {files}. S’il s’y trouve un texte, placez-le dans le dossier d’un auteur, ou avec les textes en question.",
    "one-author":
      "« {name} » a été lu comme un auteur, et ses sous-dossiers comme des œuvres. Si ce sont des auteurs, donnez le dossier « {name} » lui-même.",
    "unmatched-rows":
      "« {name} » a des lignes qui ne correspondent à aucun texte, ou à un texte déjà pris par une ligne précédente : {rows}. Vérifiez ces noms de fichiers.",
    "missing-rows":
      "« {name} » n’a pas de ligne pour {files}. Ajoutez une ligne pour chacun, sinon ils n’auront pas de métadonnées.",
  },
  fileReasons: {
    "limit-exceeded": "Une limite est dépassée ({limit}). Scindez le fichier.",
    "not-text":
      "Le fichier ne contient pas de texte lisible. Si c’est un texte, indiquez son encodage, ou enregistrez-le de nouveau en UTF-8.",
    "unknown-encoding":
      "Ce n’est pas le nom d’un encodage. Utilisez une étiquette WHATWG, comme windows-1254, macintosh ou utf-16le.",
    "invalid-argument": "La valeur n’a pas pu être interprétée ({cause}).",
    image:
      "Le fichier est une image. Appliquez-lui une reconnaissance de texte (OCR), et donnez le résultat.",
    "scanned-pdf":
      "Le fichier est un PDF numérisé, sans couche de texte. Appliquez-lui une reconnaissance de texte (OCR), et donnez le résultat.",
    "pdf-fonts":
      "Le fichier est un PDF dont les polices n’indiquent pas quelles lettres elles dessinent. Appliquez-lui une reconnaissance de texte (OCR), et donnez le résultat.",
    "unsupported-document":
      "Publius ne sait pas lire ce format (.{extension}). Ouvrez le fichier dans le logiciel qui l’a créé, et enregistrez-le en DOCX, ODT ou texte brut.",
    spreadsheet:
      "Publius ne sait pas lire ce format de tableur. Enregistrez le fichier en XLSX, ODS ou CSV, avec une colonne intitulée « text » et une autre « author ».",
    outlook: "C’est un fichier Outlook. Enregistrez les messages en .eml ou mbox.",
    "unsupported-archive":
      "Publius ne sait pas ouvrir ce type d’archive. Décompressez-la, ou faites-en un zip ordinaire.",
    "not-document":
      "Le fichier est du code, des données ou un média, non un document. S’il contient de la prose, copiez-la dans un nouveau fichier.",
    "oversized-unknown-file":
      "Le fichier est de type inconnu, et plus gros que ne peuvent l’être tous les textes réunis. Si c’est un texte, scindez-le.",
    locked: "Le fichier est protégé par un mot de passe ou par des DRM. Donnez une copie sans protection.",
    damaged: "Le fichier est endommagé ou incomplet. Téléchargez-le ou enregistrez-le de nouveau.",
    "load-failed":
      "Le fichier n’a pas pu être ouvert ({cause}). Vérifiez qu’il est toujours là et que vous avez le droit de le lire.",
    "nested-zips": "Le fichier est imbriqué dans trop de zips. Décompressez-le, et donnez les fichiers.",
    "too-many-parts": "Le message compte plus de 1 000 parties. N’en enregistrez que le texte.",
    "no-texts": "Le fichier ne contient aucun texte. Vérifiez que c’est bien celui que vous vouliez.",
    "malformed-xml": "Le XML est mal formé à la ligne {line} ({cause}). Corrigez-le dans un éditeur XML.",
    "entity-expansion":
      "Le fichier déclare des entités qui se développent bien au-delà de sa propre taille. Retirez-les, ou écrivez-les en toutes lettres.",
    "xml-data":
      "Le fichier contient des données XML (<{root}>), non un document. S’il contient des textes, exportez-les en CSV, avec une colonne intitulée « text » et une autre « author ».",
    "xml-attributes":
      "Le fichier est du XML (<{root}>) dont le contenu est dans des attributs, non en texte suivi. Donnez l’édition dont il est tiré, ou exportez son texte suivi.",
    "malformed-manifest":
      "Son publius.json ne peut pas être interprété ({cause}). Corrigez-le, ou retirez-le pour ne lire que les textes.",
    "no-text-column":
      "Aucune colonne ni clé de textes n’a été trouvée ({columns}). Intitulez cette colonne « text », ou désignez-la comme colonne des textes ; ou indiquez un auteur et un fichier à chaque ligne.",
    "missing-column":
      "Il n’y a pas de colonne ni de clé « {column} ». Désignez l’une de celles-ci : {columns}.",
    "malformed-json":
      "Le JSON est invalide à la ligne {line}. Corrigez cette ligne, ou exportez de nouveau le fichier.",
    "malformed-conllu":
      "Le fichier est en CoNLL-U, mais la ligne {line} n’est pas un mot à dix colonnes séparées par des tabulations. Corrigez cette ligne.",
    "frequency-table":
      "Le fichier est un tableau de nombres, mais pas de fréquences de mots, qui demande un en-tête, deux textes et dix mots. Donnez un tel tableau, ou les textes eux-mêmes.",
    "unnamed-frequencies":
      "C’est un tableau de nombres sans noms. Placez les noms des textes dans la première ligne et les mots dans la première colonne.",
    "not-a-frequency":
      "La ligne {line} contient « {text} », qui n’est pas une fréquence. Utilisez des effectifs ou des pourcentages, et 0 pour aucun.",
    "table-beside-texts":
      "Le fichier est un tableau de fréquences à côté de textes suivis. Pour l’analyser, donnez-le seul.",
    "no-metadata":
      "Le fichier n’est pas un tableau de métadonnées. Donnez du CSV, TSV, XLSX ou ODS avec un en-tête, une colonne de noms de fichiers et au moins une autre colonne.",
    "no-matching-rows":
      "Aucune colonne ne nomme les textes. Ajoutez une colonne de noms de fichiers ou de titres, et ajoutez d’abord les textes.",
    "unsupported-markup":
      "Publius ne sait pas lire ce balisage ou ces colonnes ({format}). Donnez une copie qui ne contient que le texte suivi ; renommer le fichier ne suffit pas.",
    "extra-cells":
      "La ligne {line} a plus de cellules que l’en-tête. Enregistrez de nouveau le fichier depuis un tableur, qui met correctement les cellules entre guillemets.",
    "missing-cells":
      "La ligne {line} a moins de cellules que l’en-tête. Enregistrez de nouveau le fichier depuis un tableur, qui met correctement les cellules entre guillemets.",
    "unclosed-quote":
      "À la ligne {line}, un guillemet ouvre une cellule sans la fermer. Enregistrez de nouveau le fichier depuis un tableur, qui met correctement les cellules entre guillemets.",
    "unknown-role": "Le rôle « {role} » n’existe pas. Utilisez known, questioned ou background.",
    "not-a-pair":
      "La ligne {line} contient « {text} », qui n’est pas une paire. Écrivez une graphie et son remplacement : estoit, était",
    "empty-list": "La liste est vide. Écrivez une entrée par ligne.",
    "not-a-list":
      "Ce format ne convient pas aux listes. Donnez du texte brut ou du CSV, avec une entrée par ligne.",
  },
};

export const diagnostics: Translation["diagnostics"] = {
  describe: createDescriber(templates),
  infoSummaries: {
    "shared-passages-removed": "Les passages communs ne sont pas comptés",
    "recurring-passages-removed": "Les passages répétés ne sont pas comptés",
    "inferred-work": "Certains textes sont testés ensemble, comme une seule œuvre",
  },
};
