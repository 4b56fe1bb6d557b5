import { formatInteger } from "../format.ts";
import { createDescriber, type DiagnosticTemplates } from "../templates.ts";
import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const templates: DiagnosticTemplates = {
  quote,
  moreItems: (count) => `${formatInteger(count)} más`,
  terms: {
    "units/stems": "raíces",
    "units/lemmas": "lemas",
    "units/nouns": "sustantivos",
    "split/act": "actos",
    "split/scene": "escenas",
    "split/chapter": "capítulos",
    "split/speaker": "hablantes",
    "limit/text-bytes": "bytes de texto",
    "limit/text-count": "número de textos",
    "limit/author-count": "número de autores",
    "limit/division-count": "capítulos, escenas y parlamentos en un texto",
    "limit/xml-depth": "niveles de XML",
    "type/choice": "uno de los valores",
    "type/string": "una cadena",
    "type/number": "un número, como 5 o 0.2",
    "type/integer": "un número entero, como 5",
    "type/integer-or-all": "un número o all",
    "type/boolean": "true o false",
    "type/strings": "una lista de nombres",
    "type/word-list": "una lista de palabras, o function-words, stop-words o pronouns",
    "type/pairs": "pares, como u=v",
    "name/The word list": "Lista de palabras",
    "name/The table of replacements": "Tabla de sustituciones",
  },
  messages: {
    "bad-setting/not-an-object": "Los ajustes no pueden ser {value}. Use un objeto.",
    "bad-setting/unknown-key": "No existe el ajuste «{setting}». Los ajustes son: {values}.",
    "bad-setting/wrong-type": "El ajuste {setting} no puede ser {value}. Use {type} ({values}).",
    "bad-setting/not-positive-integer":
      "El ajuste {setting} no puede ser {value}. Use un número entero, de 1 en adelante.",
    "bad-setting/out-of-range":
      "El ajuste {setting} no puede ser {value}. Use un número entre 0 y {maximum}.",
    "bad-setting/invalid-prior":
      "El ajuste {setting} no puede ser {value}. Use un número no menor que 0 y menor que 1.",
    "bad-setting/invalid-units":
      "El ajuste {setting} no puede ser «{value}». Use words, lemmas, stems, nouns, chars:N o words:N, con N de 1 a {maximum}.",
    "bad-setting/invalid-language":
      "El ajuste {setting} no puede ser «{value}». Use auto o un código ISO 639-1 de dos letras, como en o tr.",
    "bad-setting/invalid-feature-count": "El ajuste {setting} no puede ser «{value}». Use un número o all.",
    "bad-setting/unknown-word-list":
      "El ajuste {setting} no puede ser «{value}». Use function-words, stop-words, pronouns o una lista de palabras.",
    "bad-setting/empty-word-list": "El ajuste {setting} no puede estar vacío. Use al menos una palabra.",
    "bad-setting/empty-replacement":
      "El ajuste {setting} no puede tener un par sin nada que sustituir. Use una letra o una palabra en cada par.",
    "bad-setting/conflicting-settings":
      "El ajuste {setting} no puede darse junto con {other}. Use uno de los dos.",
    "bad-setting/inapplicable-setting":
      "El método {method} no tiene el ajuste {setting}. Omítalo o elija otro método, como {alternative}.",
    "bad-setting/missing-setting": "El ajuste {setting} no puede darse sin {other}. Indique ambos o ninguno.",
    "bad-setting/invalid-filter":
      "El ajuste {setting} no puede ser «{value}». Use COLUMNA=VALOR o COLUMNA!=VALOR, como género=comedia.",
    "bad-setting/unknown-column":
      "El ajuste {setting} nombra la columna «{column}», en la que ningún texto tiene valor. Añada una tabla de metadatos o use una de estas: {columns}.",
    "bad-setting/unknown-value":
      "El ajuste {setting} nombra «{value}», que ningún texto tiene en la columna «{column}». Use uno de estos: {values}.",
    "bad-setting/not-frequency-distance":
      "El método {method} necesita candidatos, así que no puede explorar un corpus. Elija una distancia entre frecuencias, como {alternative}.",
    "bad-setting/invalid-consensus":
      "El ajuste {setting} no puede ser «{value}». Use DESDE:HASTA:PASO para al menos tres números de rasgos, como 100:1000:100.",
    "bad-setting/invalid-consensus-strength":
      "El ajuste {setting} no puede ser {value}. Use un número entre 0,5 y 1.",
    "malformed/invalid-role": "El texto «{name}» necesita una de estas funciones: {values}.",
    "malformed/invalid-label": "El texto «{name}» necesita una cadena como {field}.",
    "malformed/invalid-text": "El texto «{name}» necesita una cadena o un Uint8Array como text.",
    "malformed/invalid-divisions": "El texto «{name}» necesita una lista como divisions, o nada.",
    "malformed/invalid-metadata":
      "El texto «{name}» necesita un objeto de cadenas o números como metadata, o nada.",
    "malformed/invalid-file":
      "El archivo «{name}» necesita una cadena como name y un Uint8Array o un Blob como bytes.",
    "malformed/invalid-text-list": "{role} debe ser una lista de objetos, cada uno con un text.",
    "malformed/rolling-text-count": "rolling recibe un texto dubitado, no {count}.",
    "malformed/segment-text-count": "segment examina un texto, y se dieron {count}. Aporte uno.",
    "malformed/malformed-label": "No se pudo interpretar el texto: {cause}.",
    "malformed/malformed-options": "No se pudieron interpretar los ajustes: {cause}.",
    "malformed/invalid-utf8": "El texto «{title}» no está en UTF-8. Pase antes sus bytes por read.",
    "malformed/unknown-lexicon": "No hay ningún léxico llamado «{lexicon}». Use «en» o «tr».",
    "malformed/malformed-lexicon":
      "No se pudo interpretar el léxico. Use el archivo {lexicon}.txt tal como se generó.",
    "malformed/malformed-frequencies":
      "La línea {line} de las frecuencias de «{title}» no es una palabra, un tabulador y un porcentaje. Corríjala o vuelva a leer la tabla.",
    "malformed/file": "No se puede usar «{name}».",
    "missing-asset/download":
      "Publius no pudo cargar {address} ({cause}). Compruebe la conexión, las cabeceras CORS del servidor y connect-src en la política de seguridad de contenido de la página.",
    "missing-asset/installation":
      "Publius no pudo cargar {address}. La instalación está incompleta; vuelva a instalar o compilar Publius.",
    "missing-asset/offline-file":
      "Publius no pudo cargar {address}. Esta copia del archivo está incompleta; vuelva a descargarla.",
    "worker-blocked":
      "Publius no pudo iniciar su worker. La política de seguridad de contenido de la página debe permitir blob: y la dirección de Publius en worker-src, y esa dirección debe ser accesible y enviar cabeceras CORS.",
    "wasm-blocked":
      "Publius no pudo iniciar WebAssembly. Necesita un navegador posterior a marzo de 2025 y 'wasm-unsafe-eval' en el script-src de la política de seguridad de contenido de la página. ({cause})",
    "worker-died":
      "El análisis se detuvo. Sus textos están intactos. Inténtelo de nuevo, con menos textos si falta memoria.",
    fault:
      "Publius falló ({cause}). Sus textos están intactos. Si son muy grandes, pruebe con menos; si no, le rogamos que lo notifique.",
    "fault/out-of-memory":
      "El análisis necesita más de los 4 GB de memoria que permite WebAssembly. Sus textos están intactos. Elija menos rasgos o secuencias más cortas como unidad de recuento, o use menos textos o textos más cortos.",
    closed: "El estudio está cerrado. Cree uno nuevo.",
    cancelled: "Se canceló el análisis.",
    "cancelled/cancelled": "Se canceló el análisis.",
    "no-known-texts/no-known-texts":
      "No hay textos indubitados con autor. Añada al menos un texto de cada candidato.",
    "no-questioned-texts/no-questioned-texts":
      "No hay ningún texto dubitado con palabras. Añada el texto cuyo autor busca.",
    "nothing-to-test/nothing-to-test":
      "Ningún autor tiene dos obras distintas, así que no se puede ocultar y probar ningún texto. Añada más textos indubitados.",
    "nothing-to-test/only-inferred-works":
      "Ningún autor tiene dos obras distintas, así que no se puede ocultar y probar ningún texto. Textos como {titles} comparten nombres, igual que los capítulos de un libro. Añada otras obras o, si son distintas, etiquete cada texto como obra.",
    "unknown-author/unknown-author": "Ningún texto indubitado es de «{author}». Los autores son: {authors}.",
    "unknown-text/unknown-text":
      "El estudio no tiene ningún texto «{id}» que sirva aquí. Use un id de su informe.",
    "no-features/no-features":
      "Ninguno de los rasgos elegidos aparece en los textos indubitados. Cambie la lista de palabras, la unidad de recuento o la criba.",
    "no-features/too-few-consensus-features":
      "Los textos solo tienen {count} {count:rasgo|rasgos}, muy pocos para tres árboles del consenso. Elija números de rasgos menores.",
    "no-impostors/no-impostors":
      "El método de los impostores necesita textos de alguien distinto de «{author}». Añada textos de contraste u otro candidato, o elija otro método, como el recomendado.",
    "too-few-texts/too-few-texts":
      "Solo {count} {count:texto tiene|textos tienen} palabras, y esto necesita al menos {minimum}. Añada textos o divídalos en muestras.",
    "too-few-texts/no-other-texts":
      "La selección debe contener al menos un texto y dejar fuera al menos otro. Haga otra selección.",
    "no-variance/no-variance":
      "Los textos son idénticos en todos los rasgos contados, así que no hay nada que comparar. Añada textos que difieran o cuente otros rasgos.",
    "unknown-group/unknown-group": "Ningún texto está en el grupo «{group}». Los grupos son: {groups}.",
    "unknown-group/no-groups":
      "Ningún texto está en el grupo «{group}», pues ninguno tiene autor ni grupo. Asigne autores a los textos o agrúpelos por una columna de sus metadatos.",
    "unknown-group/nothing-to-contrast":
      "No hay otro texto que oponer a «{group}». Elija dos grupos distintos o añada textos.",
    "too-short/group-too-short":
      "{titles}: no se llega a un segmento de {slice} palabras, lo que deja un grupo sin segmentos. Elija un segmento más corto.",
    "too-short/too-few-units-to-segment":
      "Los ajustes solo dejan {count} {count:unidad|unidades} de «{title}», muy pocas para comprobar un cambio de mano. Cuente palabras o excluya menos.",
    "too-short/too-short-to-segment":
      "«{title}» tiene {words} {words:palabra|palabras}, y un cambio de mano solo se puede comprobar a partir de {minimum}. Use un texto más largo.",
    "needs-running-text/needs-running-text":
      "Esto necesita las palabras en su orden, que una tabla de frecuencias no tiene. Aporte los propios textos.",
    "needs-running-text/method-needs-running-text":
      "El método {method} necesita más de lo que contiene una tabla de frecuencias. Elija un método que compare frecuencias, como la Delta del coseno, o aporte los propios textos.",
    "needs-running-text/setting-needs-running-text":
      "El ajuste {setting} necesita texto corrido, que una tabla de frecuencias no tiene. Omita el ajuste o aporte los propios textos.",
    "not-one-table/text-beside-table":
      "«{title}» es texto corrido y no se puede comparar con una tabla de frecuencias cuyas palabras se contaron con otras reglas. Cuéntelo en la misma tabla o quite la tabla.",
    "not-one-table/different-features":
      "«{title}» y «{other}» proceden de tablas de frecuencias con palabras distintas. Cuéntelos en una sola tabla.",
    "unavailable/units-unavailable":
      "No se pueden contar {units} en {language}. Cuente palabras en su lugar.",
    "unavailable/only-stems-available":
      "No se pueden contar {units} en {language}. Cuente raíces o palabras en su lugar.",
    "unavailable/units-need-language":
      "No se pueden contar {units} en textos cuyo idioma no se reconoció. Cuente palabras o indique el idioma.",
    "unavailable/word-list-unavailable":
      "La lista «{list}» no está disponible en {language}. Aporte su propia lista de palabras.",
    "unavailable/word-list-needs-language":
      "La lista «{list}» no está disponible para textos cuyo idioma no se reconoció. Aporte su propia lista de palabras o indique el idioma.",
    "needs-lexicon/needs-lexicon": "Hace falta el léxico «{lexicon}». Cárguelo e inténtelo de nuevo.",
    "too-large/too-many-texts":
      "Con «{title}», el estudio supera el límite de {limit} textos. Use menos textos o textos más cortos.",
    "too-large/too-many-bytes":
      "Con «{title}», el estudio supera el límite de {limit} MB de texto. Use menos textos o textos más cortos.",
    "too-large/too-many-authors":
      "Un estudio de {count} autores supera el límite de {limit}. Conserve menos candidatos.",
    "too-large/too-many-features":
      "El número de rasgos supera el límite de {limit}. Elija un número de rasgos o aumente la criba.",
    "too-large/too-many-cells":
      "Una tabla de {rows} filas por {features} rasgos supera el límite de {limit} celdas. Elija menos rasgos.",
    "too-large/too-many-windows":
      "Un paso de {step} {step:palabra|palabras} supera el límite de {limit} ventanas. Elija un paso más largo.",
    "too-large/passage-too-long":
      "El pasaje supera el límite de {limit} palabras. Elija una o dos oraciones.",
    "too-large/too-many-distances":
      "La tabla de distancias supera el límite de {limit} textos. Conserve menos autores o textos.",
    "too-large/too-many-parts":
      "Las muestras y partes superan el límite de {limit} textos. Elija muestras o partes mayores, o menos muestras.",
    "too-large/too-many-explored-texts":
      "Un corpus de {count} textos supera el límite de {limit} para un árbol o una proyección. Conserve menos textos o tome muestras más largas.",
    "too-large/too-many-distance-terms":
      "Comparar {texts} textos con {features} rasgos supera el límite de {limit} mil millones de términos. Elija menos rasgos o textos.",
    "too-large/too-many-trees":
      "Un consenso de {count} árboles supera el límite de {limit} para un corpus de este tamaño. Elija un paso más largo.",
    "too-large/too-many-axes": "El número de ejes supera el límite de {limit}. Elija menos ejes.",
    "too-large/too-many-slices":
      "Un segmento de {slice} {slice:palabra|palabras} supera el límite de {limit} segmentos. Elija un segmento más largo.",
    "too-large/text-bytes":
      "Con «{name}», la entrada supera un límite ({limit}: {maximum}). Use menos textos o textos más cortos.",
    "too-large/text-count":
      "Con «{name}», la entrada supera un límite ({limit}: {maximum}). Aporte menos, o una los textos cortos de un autor en otros más largos.",
    "too-large/author-count":
      "Con «{name}», la entrada supera un límite ({limit}: {maximum}). Conserve solo los candidatos verosímiles.",
    "too-large/division-count":
      "Con «{name}», la entrada supera un límite ({limit}: {maximum}). Divida el archivo.",
    "too-large/xml-depth":
      "Con «{name}», la entrada supera un límite ({limit}: {maximum}). Simplifique el marcado.",
    "newer-format":
      "«{name}» es un estudio en formato {format}, de un Publius más reciente. Actualice Publius para abrirlo.",
    "numerical-failure/numerical-failure":
      "Un paso numérico ({operation}) falló con estos textos, así que no hay resultado. Pruebe otro método, como Delta, y le rogamos que lo notifique.",
    "empty/empty": "{titles}: no se encontraron palabras, así que se excluye. Añada su texto o quítelo.",
    "no-author/no-author": "{titles}: no se indica autor, así que se excluye. Asígnele uno.",
    "no-author/no-group":
      "{titles}: la columna «{column}» no tiene valor, así que no hay grupo. Asígnele uno en los metadatos.",
    "other-language/other-language":
      "{titles}: el idioma no es el {language}, a diferencia de la mayoría de los textos indubitados. El estilo solo se puede comparar dentro de un idioma: use textos en uno solo.",
    "author-named/author-named":
      "{titles}: el nombre del autor figura en un encabezado o una firma. Eso puede delatar la respuesta. Borre esa línea.",
    "author-named/candidate-named":
      "«{title}» contiene el nombre de «{author}» en un encabezado o una firma. Eso puede delatar la respuesta. Borre esa línea.",
    "little-text/little-text":
      "«{author}» solo tiene {words} {words:palabra|palabras}. Añada más escritos de este autor, unos miles de palabras si puede.",
    "little-text/little-unspaced-text":
      "«{author}» solo tiene {characters} {characters:carácter|caracteres}. Añada más escritos de este autor, varios miles de caracteres si puede.",
    "convention-mismatch/line-template":
      "{titles}: se repite una plantilla, como una marca de tiempo, un número de línea o un titulillo, y se excluyó. Para contarla, ponga boilerplate en keep.",
    "copies/copies":
      "{titles} son copias o casi copias. Cuentan como un solo texto; puede quitar las copias.",
    "copies/copies-across-authors":
      "{titles} son copias o casi copias. Tienen autores distintos: compruebe quién los escribió y quite los demás.",
    "copies/explored-copies":
      "{titles} son copias o casi copias. Por eso quedan juntos, los escribiera quien los escribiera. Quite las copias.",
    "inferred-work/inferred-work":
      "{titles}, de «{author}», comparten nombres que otros apenas usan, como los capítulos de un libro, así que se ocultan juntos en todas las pruebas. Si son obras distintas, etiquete cada una como obra.",
    "no-mixture/no-mixture":
      "Hay muy pocos textos indubitados para la mezcla de Savoy, así que no se dan apoyos. Hacen falta dos autores y tres textos cuyos autores tengan cada uno otro más.",
    "labbe-length/labbe-length":
      "{titles}: longitud inferior a la que aconseja Labbé ({minimum} unidades y un octavo del texto más largo). Compruebe el resultado con otro método.",
    "only-work/only-work":
      "{titles}: el autor no tiene otra obra, así que al ocultar esta la respuesta correcta no está entre los candidatos. Añada otra obra.",
    "repeats-known/repeats-known":
      "«{title}» repite el texto indubitado {titles}, así que el resultado muestra una copia, no un estilo. Quite la copia indubitada para examinarlo.",
    "shared-passage/shared-passages-removed":
      "«{title}» comparte {words} palabras con {titles}. Se excluyeron, pues una cita o una fórmula no muestra el estilo de nadie.",
    "shared-passage/shared-passages-kept":
      "«{title}» comparte {words} palabras con {titles}. Eso se contó y puede pasar por el estilo de un autor: ponga «Pasajes compartidos» en «Ignorar», o bórrelo.",
    "shared-passage/recurring-passages-removed":
      "{titles}: {count} {count:pasaje aparece|pasajes aparecen} en más de un texto indubitado. Como una cita o una fórmula no muestra el estilo de nadie, cada uno se excluyó, o se contó una vez cuando su propio autor lo reutiliza.",
    "shared-passage/recurring-passages-kept":
      "{titles}: {count} {count:pasaje aparece|pasajes aparecen} en más de un texto indubitado. Eso se contó y puede pasar por el estilo de un autor: ponga «Pasajes compartidos» en «Ignorar», o bórrelo.",
    "convention-mismatch/capitals-folded":
      "{titles}: hay diferencias con los demás textos en el uso de las mayúsculas. Todos se compararon en minúsculas.",
    "convention-mismatch/capitals-kept":
      "{titles}: hay diferencias con los demás textos en el uso de las mayúsculas. Eso puede pasar por el estilo de un autor: ponga «Diferencias entre ediciones» en «Igualar», o ignore las mayúsculas.",
    "convention-mismatch/accents-folded":
      "{titles}: hay diferencias con los demás textos en el uso de los acentos. Todos se compararon sin acentos.",
    "convention-mismatch/accents-kept":
      "{titles}: hay diferencias con los demás textos en el uso de los acentos. Eso puede pasar por el estilo de un autor: ponga «Diferencias entre ediciones» en «Igualar», o use una sola edición.",
    "convention-mismatch/letter-forms-folded":
      "{titles}: hay diferencias con los demás textos en u y v, i y j, o la s larga leída como f. Todos se compararon tomando cada uno de esos pares como una sola letra.",
    "convention-mismatch/letter-forms-kept":
      "{titles}: hay diferencias con los demás textos en u y v, i y j, o la s larga leída como f. Eso puede pasar por el estilo de un autor: ponga «Diferencias entre ediciones» en «Igualar», o use una sola edición.",
    "convention-mismatch/spelling-folded":
      "{titles}: hay diferencias con los demás textos en la ortografía, como entre una edición antigua y una moderna. Todos se compararon con una ortografía simplificada, sin mayúsculas, acentos ni puntuación.",
    "convention-mismatch/spelling-kept":
      "{titles}: hay diferencias con los demás textos en la ortografía, como entre una edición antigua y una moderna. Eso puede pasar por el estilo de un autor: ponga «Diferencias entre ediciones» en «Igualar», o use una sola edición.",
    "convention-mismatch/punctuation-folded":
      "{titles}: hay diferencias con los demás textos en la cantidad o el tipo de puntuación. Todos se compararon sin ella.",
    "convention-mismatch/punctuation-kept":
      "{titles}: hay diferencias con los demás textos en la cantidad o el tipo de puntuación. Eso puede pasar por el estilo de un autor: ponga «Diferencias entre ediciones» en «Igualar», o ignore la puntuación.",
    "convention-mismatch/script-variant":
      "{titles}: hay diferencias con los demás textos en la escritura o la ortografía, como cuando falta una letra o una palabra frecuente, o los caracteres son simplificados. Eso no se puede igualar, así que se rebaja la certeza. Convierta todos los textos a una misma forma.",
    "convention-mismatch/damaged-text":
      "{titles}: hay diferencias con los demás textos en los daños de transcripción, reconocimiento de texto o codificación errónea. Eso no se puede igualar, así que se rebaja la certeza. Corrija los textos dañados o busque copias más limpias.",
    "mixed-authorship/mixed-authorship":
      "Distintas partes de «{title}» apuntan a distintos autores: {authors}. Recórralo ventana a ventana antes de fiarse de un único dictamen.",
    "not-comparable/language-mismatch":
      "«{title}» no está en el idioma de los textos de «{author}». Aporte para cada candidato textos en su idioma. Tal como está, el estilo no puede señalar ni descartar a nadie.",
    "not-comparable/vocabulary-mismatch":
      "«{title}» apenas tiene palabras comunes de los textos indubitados. Compruebe su idioma y que se leyó bien. Tal como está, el estilo no puede señalar ni descartar a nadie.",
    "not-comparable/genre-mismatch":
      "«{title}» es otro tipo de escrito que los textos indubitados. Añada textos indubitados de su género y época. Tal como está, el estilo no puede señalar ni descartar a nadie.",
    "distant-rivals/distant-rivals":
      "Los demás autores escriben de forma demasiado distinta de «{author}» para servir de prueba: cualquiera del mismo género y época también los superaría, así que eso no cuenta. Añada textos de tales escritores, como candidatos o como contraste.",
    "stale-divisions/stale-divisions":
      "Las divisiones de «{title}» no encajan con su texto y se ignoraron. Tras editar un texto, apórtelo sin sus divisiones o vuelva a leer su archivo.",
    "no-sections/no-sections":
      "No se encontraron capítulos ni escenas en «{title}», así que se divide en ventanas iguales. Ponga cada encabezado en su propia línea.",
    "no-parts/no-parts":
      "{titles}: no se encontraron {split}, así que no se divide. Los hablantes requieren TEI; las demás partes, TEI o cada encabezado en su propia línea.",
    "short-sample/shorter-than-sample":
      "{titles}: no se llega a una muestra de {words} palabras, así que no se divide. Para longitudes iguales, elija muestras más pequeñas.",
    "frequency-table/frequency-table":
      "Una tabla de frecuencias no tiene texto corrido, así que se compara con {method}. Las longitudes se estiman a partir de sus cifras, y no se comprueban citas, ediciones ni género. Para esas comprobaciones, aporte los textos.",
    "cluster-confound/column-confound":
      "La columna «{column}» es lo que mejor explica los grupos, así que quizá no muestren la autoría. Compare textos que coincidan en ella.",
    "cluster-confound/length-confound":
      "La longitud de los textos es lo que mejor explica los grupos, así que quizá no muestren la autoría. Divida los textos en muestras de igual tamaño.",
    "cluster-confound/quotation-mark-confound":
      "El tipo de comillas es lo que mejor explica los grupos, así que quizá muestren ediciones y no la autoría. Ignore la puntuación o use una sola edición.",
    "cluster-confound/typography-confound":
      "El uso de mayúsculas o de puntuación es lo que mejor explica los grupos, así que quizá muestren ediciones y no la autoría. Ignore ambas o use una sola edición.",
    "cluster-confound/spelling-confound":
      "La ortografía es lo que mejor explica los grupos, así que quizá muestren ediciones o épocas y no la autoría. Iguale las diferencias entre ediciones, sustituya las grafías o use una sola edición.",
    "cluster-confound/damage-confound":
      "Los daños de transcripción, reconocimiento de texto o codificación errónea son lo que mejor explica los grupos, así que quizá no muestren la autoría. Busque copias más limpias.",
    "few-features/consensus-truncated":
      "Los textos solo tienen {count} rasgos, así que el consenso es de sus {trees} primeros árboles.",
    "shorter-than-slice/shorter-than-slice":
      "{titles}: no se llega a un segmento de {slice} palabras, así que se excluye. Elija un segmento más corto para incluirlo.",
    "unreadable/file": "Se excluyó «{name}».",
    unreadable:
      "«{name}» enumera archivos que no se aportaron con ella: {files}. Aporte la carpeta o el zip que contiene la tabla y sus archivos.",
    "partly-read/undeclared-entities":
      "«{name}» se leyó sin {entities}, que el archivo no define. Declare en él el texto de cada entidad.",
    "partly-read/unresolved-spans":
      "«{name}» tiene un <delSpan> sin final ({targets}), así que se contaron las palabras suprimidas. Añada un <anchor> con ese id.",
    "partly-read/embedded-part": "«{name}» se leyó sin su parte «{part}».",
    "partly-read/stale-divisions":
      "«{name}» se editó después de guardar el estudio, así que se descartaron sus capítulos y escenas guardados. Para recuperarlos, vuelva a añadir el archivo original.",
    "partly-read/message": "«{name}» se leyó sin su mensaje {number}.",
    "partly-read/blank-pages":
      "«{name}» no tiene texto en {blankPageCount} de sus {pageCount} páginas. Si están escaneadas, aplíquele reconocimiento de texto (OCR).",
    "partly-read/duplicate-entries":
      "«{name}» contiene varios archivos con un mismo nombre, y solo se leyó el último. Dé a cada uno un nombre propio.",
    "partly-read/sheets":
      "«{name}» se leyó sin las hojas que no tienen una columna titulada «text»: {sheets}.",
    "partly-read/included-files":
      "«{name}» se leyó sin los archivos que incluye: {files}. Aporte también esos archivos.",
    "encoding-guessed":
      "«{name}» no es UTF-8 válido y se leyó como {encoding}. Compruebe esta línea: {lines}. Si sale ilegible, indique la codificación correcta.",
    "several-authors":
      "«{name}» nombra a varios autores: {authors}. Asígnele uno o póngalo en la carpeta de un autor.",
    "several-studies": "«{name}» es un segundo estudio. Se añadieron sus textos, pero no sus ajustes.",
    "garbled-text":
      "«{name}» se guardó tras abrirse con una codificación errónea, así que algunas letras salen ilegibles: {lines}. Use una copia anterior o repárelo.",
    "inferred-author":
      "Los autores se tomaron de nombres de archivos o carpetas: {authors}. Si alguno es erróneo, reetiquete sus textos o póngalos en known/AUTOR/.",
    "no-author-column":
      "«{name}» no tiene ninguna columna o clave titulada «author». Si una de estas contiene los autores, indíquela como columna de autores: {columns}.",
    "stray-files":
      "Se excluye, por no formar parte del corpus: {files}. Si hay algún texto entre ellos, póngalo en la carpeta de un autor o con los textos dubitados.",
    "one-author":
      "«{name}» se leyó como un autor, y sus subcarpetas, como obras. Si estas son autores, aporte la propia carpeta «{name}».",
    "unmatched-rows":
      "«{name}» tiene filas que no corresponden a ningún texto, o a un texto que ya figura en una fila anterior: {rows}. Compruebe esos nombres de archivo.",
    "missing-rows":
      "«{name}» no tiene fila para {files}. Añada una fila para cada uno, o quedarán sin metadatos.",
  },
  fileReasons: {
    "limit-exceeded": "Se supera un límite ({limit}). Divida el archivo.",
    "not-text":
      "El archivo no contiene texto legible. Si es un texto, indique su codificación o vuelva a guardarlo como UTF-8.",
    "unknown-encoding":
      "No es el nombre de una codificación. Use una etiqueta WHATWG, como windows-1254, macintosh o utf-16le.",
    "invalid-argument": "No se pudo interpretar ({cause}).",
    image: "El archivo es una imagen. Aplíquele reconocimiento de texto (OCR) y aporte el resultado.",
    "scanned-pdf":
      "El archivo es un PDF escaneado, sin capa de texto. Aplíquele reconocimiento de texto (OCR) y aporte el resultado.",
    "pdf-fonts":
      "El archivo es un PDF cuyas fuentes no indican qué letras dibujan. Aplíquele reconocimiento de texto (OCR) y aporte el resultado.",
    "unsupported-document":
      "Publius no puede leer el formato (.{extension}). Abra el archivo en el programa que lo creó y guárdelo como DOCX, ODT o texto plano.",
    spreadsheet:
      "Publius no puede leer este formato de hoja de cálculo. Guárdela como XLSX, ODS o CSV, con una columna titulada «text» y otra «author».",
    outlook: "Es un archivo de Outlook. Guarde los mensajes como .eml o mbox.",
    "unsupported-archive":
      "Publius no puede abrir este tipo de archivo comprimido. Descomprímalo o comprímalo como un zip normal.",
    "not-document":
      "El archivo es código, datos o contenido multimedia, no un documento. Si contiene prosa, cópiela en un archivo nuevo.",
    "oversized-unknown-file":
      "El archivo es de tipo desconocido y mayor de lo permitido para todos los textos juntos. Si es un texto, divídalo.",
    locked: "El archivo está protegido por contraseña o DRM. Aporte una copia sin protección.",
    damaged: "El archivo está dañado o incompleto. Vuelva a descargarlo o guardarlo.",
    "load-failed":
      "No se pudo abrir el archivo ({cause}). Compruebe que sigue ahí y que tiene permiso para leerlo.",
    "nested-zips": "El archivo está dentro de demasiados zips. Descomprímalo y aporte los archivos.",
    "too-many-parts": "El mensaje tiene más de 1000 partes. Guarde solo su texto.",
    "no-texts": "El archivo no contiene textos. Compruebe que es el que quería.",
    "malformed-xml":
      "El XML no está bien formado en la línea {line} ({cause}). Corríjalo en un editor de XML.",
    "entity-expansion":
      "El archivo declara entidades que se expanden mucho más allá de su propio tamaño. Quítelas o escríbalas completas.",
    "xml-data":
      "El archivo son datos XML (<{root}>), no un documento. Si contiene textos, expórtelos como CSV, con una columna titulada «text» y otra «author».",
    "xml-attributes":
      "El archivo es XML (<{root}>) con su contenido en atributos, no como texto corrido. Aporte la edición de la que procede o exporte su texto corrido.",
    "malformed-manifest":
      "Su publius.json no se puede interpretar ({cause}). Corríjalo, o quítelo para leer solo los textos.",
    "no-text-column":
      "No se encontró ninguna columna o clave de textos ({columns}). Titule esa columna «text» o indíquela como columna de textos; o ponga un autor y un archivo en cada fila.",
    "missing-column": "No hay ninguna columna o clave «{column}». Indique una de estas: {columns}.",
    "malformed-json":
      "El JSON no es válido en la línea {line}. Corrija esa línea o vuelva a exportar el archivo.",
    "malformed-conllu":
      "El archivo es CoNLL-U, pero la línea {line} no es una unidad con diez columnas separadas por tabuladores. Corrija esa línea.",
    "frequency-table":
      "El archivo es una tabla de números, pero no de frecuencias de palabras, que necesita un encabezado, dos textos y diez palabras. Aporte una tabla así o los propios textos.",
    "unnamed-frequencies":
      "Es una tabla de números sin nombres. Ponga los nombres de los textos en la primera fila y las palabras en la primera columna.",
    "not-a-frequency":
      "En la línea {line} figura «{text}», que no es una frecuencia. Use recuentos o porcentajes, y 0 para ninguno.",
    "table-beside-texts":
      "El archivo es una tabla de frecuencias junto a textos corridos. Para analizarla, apórtela sola.",
    "no-metadata":
      "El archivo no es una tabla de metadatos. Aporte CSV, TSV, XLSX u ODS con un encabezado, una columna de nombres de archivo y al menos otra columna.",
    "no-matching-rows":
      "Ninguna columna nombra los textos. Añada una columna de nombres de archivo o títulos, y añada antes los textos.",
    "unsupported-markup":
      "Publius no puede leer este marcado o estas columnas ({format}). Aporte una copia que solo contenga el texto corrido; no basta con cambiar el nombre del archivo.",
    "extra-cells":
      "La línea {line} tiene más celdas que el encabezado. Vuelva a guardar el archivo desde una hoja de cálculo, que entrecomilla bien las celdas.",
    "missing-cells":
      "La línea {line} tiene menos celdas que el encabezado. Vuelva a guardar el archivo desde una hoja de cálculo, que entrecomilla bien las celdas.",
    "unclosed-quote":
      "En la línea {line}, unas comillas abren una celda y no la cierran. Vuelva a guardar el archivo desde una hoja de cálculo, que entrecomilla bien las celdas.",
    "unknown-role": "No existe la función «{role}». Use known, questioned o background.",
    "not-a-pair":
      "En la línea {line} figura «{text}», que no es un par. Escriba una grafía y su sustituta: dixo, dijo",
    "empty-list": "La lista no tiene entradas. Escriba una en cada línea.",
    "not-a-list": "El formato no sirve para listas. Aporte texto plano o CSV, con una entrada en cada línea.",
  },
};

export const diagnostics: Translation["diagnostics"] = {
  describe: createDescriber(templates),
  infoSummaries: {
    "shared-passages-removed": "Los pasajes compartidos no se cuentan",
    "recurring-passages-removed": "Los pasajes repetidos no se cuentan",
    "inferred-work": "Algunos textos se prueban juntos, como una sola obra",
  },
};
