import { formatInteger } from "../format.ts";
import { createDescriber, type DiagnosticTemplates } from "../templates.ts";
import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const templates: DiagnosticTemplates = {
  quote,
  moreItems: (count) => `${formatInteger(count)} tane daha`,
  terms: {
    "units/stems": "kökler",
    "units/lemmas": "sözlük biçimleri",
    "units/nouns": "adlar",
    "split/act": "perde",
    "split/scene": "sahne",
    "split/chapter": "bölüm",
    "split/speaker": "konuşmacı",
    "limit/text-bytes": "bayt olarak metin miktarı",
    "limit/text-count": "metin sayısı",
    "limit/author-count": "yazar sayısı",
    "limit/division-count": "tek metindeki bölüm, sahne ve replik sayısı",
    "limit/xml-depth": "XML düzeyi sayısı",
    "type/choice": "geçerli değerlerden biri",
    "type/string": "bir dizgi",
    "type/number": "5 ya da 0.2 gibi bir sayı",
    "type/integer": "5 gibi bir tam sayı",
    "type/integer-or-all": "bir sayı ya da all",
    "type/boolean": "true ya da false",
    "type/strings": "bir ad listesi",
    "type/word-list": "bir sözcük listesi ya da function-words, stop-words veya pronouns",
    "type/pairs": "u=v gibi çiftler",
    "name/The word list": "Sözcük listesi",
    "name/The table of replacements": "Değiştirme tablosu",
  },
  messages: {
    "bad-setting/not-an-object": "Ayarlar {value} olamaz. Bir nesne kullanın.",
    "bad-setting/unknown-key": "“{setting}” diye bir ayar yok. Ayarlar şunlardır: {values}.",
    "bad-setting/wrong-type": "{setting} ayarı {value} olamaz. Beklenen: {type} ({values}).",
    "bad-setting/not-positive-integer":
      "{setting} ayarı {value} olamaz. 1 ya da daha büyük bir tam sayı kullanın.",
    "bad-setting/out-of-range": "{setting} ayarı {value} olamaz. 0 ile {maximum} arasında bir sayı kullanın.",
    "bad-setting/invalid-prior":
      "{setting} ayarı {value} olamaz. En az 0 olan ve 1’den küçük bir sayı kullanın.",
    "bad-setting/invalid-units":
      "{setting} ayarı “{value}” olamaz. words, lemmas, stems, nouns, chars:N ya da words:N kullanın; N, 1 ile {maximum} arasında olmalı.",
    "bad-setting/invalid-language":
      "{setting} ayarı “{value}” olamaz. auto ya da en veya tr gibi iki harfli bir ISO 639-1 kodu kullanın.",
    "bad-setting/invalid-feature-count": "{setting} ayarı “{value}” olamaz. Bir sayı ya da all kullanın.",
    "bad-setting/unknown-word-list":
      "{setting} ayarı “{value}” olamaz. function-words, stop-words, pronouns ya da bir sözcük listesi kullanın.",
    "bad-setting/empty-word-list": "{setting} ayarı boş olamaz. En az bir sözcük kullanın.",
    "bad-setting/empty-replacement":
      "{setting} ayarında değiştirilecek bir şeyi olmayan çift bulunamaz. Her çiftte bir harf ya da sözcük kullanın.",
    "bad-setting/conflicting-settings":
      "{setting} ayarı {other} ile birlikte verilemez. İkisinden birini kullanın.",
    "bad-setting/inapplicable-setting":
      "{method} yönteminin {setting} ayarı yok. Ayarı çıkarın ya da {alternative} gibi başka bir yöntem seçin.",
    "bad-setting/missing-setting":
      "{setting} ayarı {other} olmadan verilemez. İkisini de verin ya da ikisini de çıkarın.",
    "bad-setting/invalid-filter":
      "{setting} ayarı “{value}” olamaz. tür=komedi gibi SÜTUN=DEĞER ya da SÜTUN!=DEĞER biçimini kullanın.",
    "bad-setting/unknown-column":
      "{setting} ayarı, hiçbir metnin değeri bulunmayan “{column}” sütununu gösteriyor. Bir üstveri tablosu ekleyin ya da şunlardan birini kullanın: {columns}.",
    "bad-setting/unknown-value":
      "{setting} ayarındaki “{value}” değeri hiçbir metnin “{column}” sütununda yok. Şunlardan birini kullanın: {values}.",
    "bad-setting/not-frequency-distance":
      "{method} yöntemi aday gerektirdiğinden derlem keşfinde kullanılamaz. {alternative} gibi sıklıklara dayalı bir uzaklık seçin.",
    "bad-setting/invalid-consensus":
      "{setting} ayarı “{value}” olamaz. En az üç özellik sayısı veren, 100:1000:100 gibi bir BAŞLANGIÇ:BİTİŞ:ADIM kullanın.",
    "bad-setting/invalid-consensus-strength":
      "{setting} ayarı {value} olamaz. 0,5 ile 1 arasında bir sayı kullanın.",
    "malformed/invalid-role": "“{name}” metni şu rollerden birini gerektiriyor: {values}.",
    "malformed/invalid-label": "“{name}” metninin {field} alanı bir dizgi olmalı.",
    "malformed/invalid-text": "“{name}” metninin text alanı bir dizgi ya da Uint8Array olmalı.",
    "malformed/invalid-divisions":
      "“{name}” metninin divisions alanı bir liste olmalı ya da hiç bulunmamalı.",
    "malformed/invalid-metadata":
      "“{name}” metninin metadata alanı dizgi ya da sayılardan oluşan bir nesne olmalı ya da hiç bulunmamalı.",
    "malformed/invalid-file":
      "“{name}” dosyasının name alanı bir dizgi, bytes alanı bir Uint8Array ya da Blob olmalı.",
    "malformed/invalid-text-list":
      "{role}, her birinde text alanı bulunan nesnelerden oluşan bir liste olmalı.",
    "malformed/rolling-text-count": "rolling {count} değil, tek bir incelenen metin alır.",
    "malformed/segment-text-count":
      "segment tek bir metni inceler, oysa {count} metin verildi. Bir tane verin.",
    "malformed/malformed-label": "Metin anlaşılamadı: {cause}.",
    "malformed/malformed-options": "Ayarlar anlaşılamadı: {cause}.",
    "malformed/invalid-utf8": "“{title}” metni UTF-8 değil. Baytlarını önce read işlevinden geçirin.",
    "malformed/unknown-lexicon": "“{lexicon}” adlı bir sözlük yok. “en” ya da “tr” kullanın.",
    "malformed/malformed-lexicon":
      "Sözlük anlaşılamadı. {lexicon}.txt dosyasını üretildiği haliyle kullanın.",
    "malformed/malformed-frequencies":
      "“{title}” sıklıklarının {line}. satırı bir sözcük, bir sekme ve bir yüzdeden oluşmuyor. Satırı düzeltin ya da tabloyu yeniden okutun.",
    "malformed/file": "“{name}” kullanılamıyor.",
    "missing-asset/download":
      "Publius {address} adresini yükleyemedi ({cause}). Bağlantıyı, sunucunun CORS başlıklarını ve sayfanın içerik güvenliği politikasındaki connect-src değerini denetleyin.",
    "missing-asset/installation":
      "Publius {address} adresini yükleyemedi. Kurulum eksik; Publius’u yeniden kurun ya da derleyin.",
    "missing-asset/offline-file":
      "Publius {address} adresini yükleyemedi. Dosyanın bu kopyası eksik; yeniden indirin.",
    "worker-blocked":
      "Publius worker’ını başlatamadı. Sayfanın içerik güvenliği politikası worker-src içinde blob: ile Publius’un adresine izin vermeli; o adres de erişilebilir olmalı ve CORS başlıkları göndermelidir.",
    "wasm-blocked":
      "Publius WebAssembly’yi başlatamadı. Mart 2025’ten sonra çıkmış bir tarayıcı ve sayfanın içerik güvenliği politikasındaki script-src içinde 'wasm-unsafe-eval' gerekiyor. ({cause})",
    "worker-died":
      "Çözümleme durdu. Metinleriniz zarar görmedi. Yeniden deneyin; bellek yetmiyorsa daha az metin kullanın.",
    fault:
      "Publius hata verdi ({cause}). Metinleriniz zarar görmedi. Çok büyüklerse daha azıyla deneyin; değilse lütfen bunu bildirin.",
    "fault/out-of-memory":
      "Çözümleme, WebAssembly’nin izin verdiği 4 GB bellekten fazlasını gerektiriyor. Metinleriniz zarar görmedi. Daha az özellik veya sayılan birim olarak daha kısa diziler seçin ya da daha az veya daha kısa metin kullanın.",
    closed: "Çalışma kapalı. Yeni bir tane oluşturun.",
    cancelled: "Çözümleme iptal edildi.",
    "cancelled/cancelled": "Çözümleme iptal edildi.",
    "no-known-texts/no-known-texts": "Yazarı belirtilmiş metin yok. Her adaydan en az bir metin ekleyin.",
    "no-questioned-texts/no-questioned-texts":
      "Sözcük içeren incelenecek metin yok. Yazarını aradığınız metni ekleyin.",
    "nothing-to-test/nothing-to-test":
      "Hiçbir yazarın iki ayrı eseri olmadığından gizlenip sınanabilecek metin yok. Yazarı bilinen daha çok metin ekleyin.",
    "nothing-to-test/only-inferred-works":
      "Hiçbir yazarın iki ayrı eseri olmadığından gizlenip sınanabilecek metin yok. {titles} gibi metinlerde, bir kitabın bölümlerindeki gibi ortak adlar geçiyor. Başka eserler ekleyin ya da ayrı eserlerse her metni bir eser olarak etiketleyin.",
    "unknown-author/unknown-author":
      "“{author}” adlı yazarın bilinen metni yok. Yazarlar şunlardır: {authors}.",
    "unknown-text/unknown-text":
      "Çalışmada buraya uyan “{id}” diye bir metin yok. Raporundaki bir id değerini kullanın.",
    "no-features/no-features":
      "Seçilen özelliklerin hiçbiri yazarı bilinen metinlerde geçmiyor. Sözcük listesini, sayılan birimi ya da ayıklamayı değiştirin.",
    "no-features/too-few-consensus-features":
      "Metinlerde yalnızca {count} özellik var; bu, uzlaşının üç ağacı için yetersiz. Daha küçük özellik sayıları seçin.",
    "no-impostors/no-impostors":
      "Sahte adaylar yöntemi “{author}” dışında birinin metinlerini gerektirir. Arka plan metinleri veya bir aday daha ekleyin ya da önerilen yöntem gibi başka bir yöntem seçin.",
    "too-few-texts/too-few-texts":
      "Yalnızca {count} metinde sözcük var; bunun için en az {minimum} metin gerekir. Metin ekleyin ya da metinleri örneklemlere bölün.",
    "too-few-texts/no-other-texts":
      "Seçim en az bir metin içermeli ve en az bir metni dışarıda bırakmalı. Başka bir seçim yapın.",
    "no-variance/no-variance":
      "Metinler sayılan her özellikte aynı; karşılaştırılacak bir şey yok. Farklı metinler ekleyin ya da başka özellikler sayın.",
    "unknown-group/unknown-group": "“{group}” grubunda metin yok. Gruplar şunlardır: {groups}.",
    "unknown-group/no-groups":
      "Hiçbir metnin yazarı ya da grubu olmadığından “{group}” grubunda metin yok. Metinlere yazar verin ya da onları bir üstveri sütununa göre gruplayın.",
    "unknown-group/nothing-to-contrast":
      "“{group}” ile karşılaştırılacak başka metin yok. İki farklı grup seçin ya da metin ekleyin.",
    "too-short/group-too-short":
      "{titles}: {slice} sözcüklük bir dilimden kısa; bu yüzden bir grubun hiç dilimi kalmıyor. Daha kısa bir dilim seçin.",
    "too-short/too-few-units-to-segment":
      "Ayarlar “{title}” metninden yalnızca {count} birim bırakıyor; bu, kalem değişimini sınamaya yetmez. Sözcükleri sayın ya da daha azını dışarıda bırakın.",
    "too-short/too-short-to-segment":
      "“{title}” {words} sözcükten oluşuyor; kalem değişimi ancak en az {minimum} sözcükte sınanabilir. Daha uzun bir metin kullanın.",
    "needs-running-text/needs-running-text":
      "Bunun için sözcüklerin sırası gerekir; sıklık tablosunda bu yoktur. Metinlerin kendisini verin.",
    "needs-running-text/method-needs-running-text":
      "{method} yöntemi bir sıklık tablosunun içerdiğinden fazlasını gerektirir. Kosinüs Deltası gibi sıklıkları karşılaştıran bir yöntem seçin ya da metinlerin kendisini verin.",
    "needs-running-text/setting-needs-running-text":
      "{setting} ayarı akan metin gerektirir; sıklık tablosunda bu yoktur. Ayarı çıkarın ya da metinlerin kendisini verin.",
    "not-one-table/text-beside-table":
      "“{title}” akan bir metin; sözcükleri başka kurallarla sayılmış bir sıklık tablosuyla karşılaştırılamaz. Onu da aynı tabloya sayın ya da tabloyu kaldırın.",
    "not-one-table/different-features":
      "“{title}” ile “{other}” farklı sözcükler içeren sıklık tablolarından geliyor. İkisini tek bir tabloda sayın.",
    "unavailable/units-unavailable": "{language} için {units} sayılamıyor. Bunun yerine sözcükleri sayın.",
    "unavailable/only-stems-available":
      "{language} için {units} sayılamıyor. Bunun yerine kökleri ya da sözcükleri sayın.",
    "unavailable/units-need-language":
      "Dili tanınamayan metinlerde {units} sayılamıyor. Sözcükleri sayın ya da dili belirtin.",
    "unavailable/word-list-unavailable":
      "“{list}” listesi {language} için yok. Kendi sözcük listenizi verin.",
    "unavailable/word-list-needs-language":
      "“{list}” listesi dili tanınamayan metinler için yok. Kendi sözcük listenizi verin ya da dili belirtin.",
    "needs-lexicon/needs-lexicon": "“{lexicon}” sözlüğü gerekiyor. Yükleyip yeniden deneyin.",
    "too-large/too-many-texts":
      "“{title}” ile çalışma {limit} metin sınırını aşıyor. Daha az ya da daha kısa metinler kullanın.",
    "too-large/too-many-bytes":
      "“{title}” ile çalışma {limit} MB metin sınırını aşıyor. Daha az ya da daha kısa metinler kullanın.",
    "too-large/too-many-authors":
      "{count} yazarlı bir çalışma {limit} yazar sınırını aşıyor. Daha az aday bırakın.",
    "too-large/too-many-features":
      "Özellik sayısı {limit} sınırını aşıyor. Bir özellik sayısı seçin ya da ayıklamayı artırın.",
    "too-large/too-many-cells":
      "{rows} satır ve {features} özellikten oluşan bir tablo {limit} hücre sınırını aşıyor. Daha az özellik seçin.",
    "too-large/too-many-windows":
      "{step} sözcüklük adım {limit} pencere sınırını aşıyor. Daha uzun bir adım seçin.",
    "too-large/passage-too-long": "Pasaj {limit} sözcük sınırını aşıyor. Bir iki cümle seçin.",
    "too-large/too-many-distances":
      "Uzaklık tablosu {limit} metin sınırını aşıyor. Daha az yazar ya da metin bırakın.",
    "too-large/too-many-parts":
      "Örneklemler ve parçalar {limit} metin sınırını aşıyor. Daha büyük örneklem veya parçalar ya da daha az örneklem seçin.",
    "too-large/too-many-explored-texts":
      "{count} metinlik bir derlem, ağaç ya da izdüşüm için geçerli {limit} sınırını aşıyor. Daha az metin bırakın ya da daha uzun örneklemler alın.",
    "too-large/too-many-distance-terms":
      "{texts} metni {features} özellik üzerinden karşılaştırmak {limit} milyar terim sınırını aşıyor. Daha az özellik ya da metin seçin.",
    "too-large/too-many-trees":
      "{count} ağaçlık bir uzlaşı, bu büyüklükteki bir derlem için geçerli {limit} sınırını aşıyor. Daha uzun bir adım seçin.",
    "too-large/too-many-axes": "Eksen sayısı {limit} sınırını aşıyor. Daha az eksen seçin.",
    "too-large/too-many-slices":
      "{slice} sözcüklük dilim {limit} dilim sınırını aşıyor. Daha uzun bir dilim seçin.",
    "too-large/text-bytes":
      "“{name}” ile girdi bir sınırı aşıyor ({limit}: {maximum}). Daha az ya da daha kısa metinler kullanın.",
    "too-large/text-count":
      "“{name}” ile girdi bir sınırı aşıyor ({limit}: {maximum}). Daha az metin verin ya da bir yazarın kısa metinlerini birleştirin.",
    "too-large/author-count":
      "“{name}” ile girdi bir sınırı aşıyor ({limit}: {maximum}). Yalnızca akla yatkın adayları bırakın.",
    "too-large/division-count": "“{name}” ile girdi bir sınırı aşıyor ({limit}: {maximum}). Dosyayı bölün.",
    "too-large/xml-depth":
      "“{name}” ile girdi bir sınırı aşıyor ({limit}: {maximum}). İşaretlemeyi sadeleştirin.",
    "newer-format":
      "“{name}”, Publius’un daha yeni bir sürümünden gelen, {format} biçiminde bir çalışma. Açmak için Publius’u güncelleyin.",
    "numerical-failure/numerical-failure":
      "Bu metinlerde sayısal bir adım ({operation}) başarısız oldu; sonuç yok. Delta gibi başka bir yöntem deneyin ve lütfen bunu bildirin.",
    "empty/empty": "{titles}: sözcük bulunamadığı için dışarıda bırakıldı. Metnini ekleyin ya da kaldırın.",
    "no-author/no-author": "{titles}: yazar belirtilmediği için dışarıda bırakıldı. Bir yazar belirtin.",
    "no-author/no-group":
      "{titles}: “{column}” sütununda değer olmadığından hiçbir grupta değil. Üstveride bir değer verin.",
    "other-language/other-language":
      "{titles}: yazarı bilinen metinlerin çoğunun aksine {language} değil. Üslup yalnızca aynı dil içinde karşılaştırılabilir: tek bir dildeki metinleri kullanın.",
    "author-named/author-named":
      "{titles}: yazarın adı bir başlıkta ya da imzada geçiyor. Bu, yanıtı ele verebilir. O satırı silin.",
    "author-named/candidate-named":
      "“{title}” metninin bir başlığında ya da imzasında “{author}” adı geçiyor. Bu, yanıtı ele verebilir. O satırı silin.",
    "little-text/little-text":
      "“{author}” için yalnızca {words} sözcük var. Bu yazardan, olabiliyorsa birkaç bin sözcüklük daha fazla metin ekleyin.",
    "little-text/little-unspaced-text":
      "“{author}” için yalnızca {characters} karakter var. Bu yazardan, olabiliyorsa birkaç bin karakterlik daha fazla metin ekleyin.",
    "convention-mismatch/line-template":
      "{titles}: zaman damgası, satır numarası ya da sayfa başlığı gibi bir kalıp yineleniyor ve dışarıda bırakıldı. Sayılması için boilerplate ayarını keep yapın.",
    "copies/copies":
      "{titles} birbirinin kopyası ya da neredeyse kopyası. Tek metin sayılıyorlar; kopyaları kaldırabilirsiniz.",
    "copies/copies-across-authors":
      "{titles} birbirinin kopyası ya da neredeyse kopyası. Yazarları farklı: kimin yazdığını denetleyip diğerlerini kaldırın.",
    "copies/explored-copies":
      "{titles} birbirinin kopyası ya da neredeyse kopyası. Bu yüzden, kim yazmış olursa olsun yan yana dururlar. Kopyaları kaldırın.",
    "inferred-work/inferred-work":
      "“{author}” adlı yazarın {titles} metinlerinde, bir kitabın bölümlerindeki gibi, başkalarının pek kullanmadığı ortak adlar geçiyor; bu yüzden her sınamada birlikte gizleniyorlar. Ayrı eserlerse her birini eser olarak etiketleyin.",
    "no-mixture/no-mixture":
      "Yazarı bilinen metinler Savoy’un karışım modeline yetmediğinden destek verilmiyor. İki yazar ve yazarlarının birer metni daha bulunan üç metin gerekir.",
    "labbe-length/labbe-length":
      "{titles}: Labbé’nin önerdiğinden ({minimum} birim ve en uzun metnin sekizde biri) kısa. Sonucu başka bir yöntemle denetleyin.",
    "only-work/only-work":
      "{titles}: yazarın başka eseri yok; bu gizlendiğinde doğru yanıt adaylar arasında kalmıyor. Bir eser daha ekleyin.",
    "repeats-known/repeats-known":
      "“{title}”, yazarı bilinen {titles} metnini yineliyor; bu yüzden sonuç üslubu değil kopyayı gösterir. Sınamak için bilinen kopyayı kaldırın.",
    "shared-passage/shared-passages-removed":
      "“{title}” ile {titles} arasında {words} sözcük ortak. Alıntı ya da kalıp söz kimsenin üslubunu göstermediği için bunlar dışarıda bırakıldı.",
    "shared-passage/shared-passages-kept":
      "“{title}” ile {titles} arasında {words} sözcük ortak. Bunlar sayıldı ve bir yazarın üslubu sanılabilir: “Ortak pasajlar” ayarını “Yok sayılsın” yapın ya da bunları silin.",
    "shared-passage/recurring-passages-removed":
      "{titles}: {count} pasaj, yazarı bilinen birden çok metinde geçiyor. Alıntı ya da kalıp söz kimsenin üslubunu göstermediği için her biri dışarıda bırakıldı; kendi yazarı yeniden kullanmışsa bir kez sayıldı.",
    "shared-passage/recurring-passages-kept":
      "{titles}: {count} pasaj, yazarı bilinen birden çok metinde geçiyor. Bunlar sayıldı ve bir yazarın üslubu sanılabilir: “Ortak pasajlar” ayarını “Yok sayılsın” yapın ya da bunları silin.",
    "convention-mismatch/capitals-folded":
      "{titles}: diğer metinlerden büyük harf kullanımı bakımından farklı. Hepsi küçük harfle karşılaştırıldı.",
    "convention-mismatch/capitals-kept":
      "{titles}: diğer metinlerden büyük harf kullanımı bakımından farklı. Bu, bir yazarın üslubu sanılabilir: “Baskılar arasındaki farklar” ayarını “Giderilsin” yapın ya da büyük harfleri yok sayın.",
    "convention-mismatch/accents-folded":
      "{titles}: diğer metinlerden aksan kullanımı bakımından farklı. Hepsi aksansız karşılaştırıldı.",
    "convention-mismatch/accents-kept":
      "{titles}: diğer metinlerden aksan kullanımı bakımından farklı. Bu, bir yazarın üslubu sanılabilir: “Baskılar arasındaki farklar” ayarını “Giderilsin” yapın ya da tek bir baskı kullanın.",
    "convention-mismatch/letter-forms-folded":
      "{titles}: diğer metinlerden u ile v, i ile j ya da f okunan uzun s bakımından farklı. Hepsi, bu çiftlerin her biri tek harf sayılarak karşılaştırıldı.",
    "convention-mismatch/letter-forms-kept":
      "{titles}: diğer metinlerden u ile v, i ile j ya da f okunan uzun s bakımından farklı. Bu, bir yazarın üslubu sanılabilir: “Baskılar arasındaki farklar” ayarını “Giderilsin” yapın ya da tek bir baskı kullanın.",
    "convention-mismatch/spelling-folded":
      "{titles}: diğer metinlerden eski bir baskının yenisinden ayrılması gibi, yazım bakımından farklı. Hepsi büyük harf, aksan ve noktalama olmadan, sadeleştirilmiş bir yazımla karşılaştırıldı.",
    "convention-mismatch/spelling-kept":
      "{titles}: diğer metinlerden eski bir baskının yenisinden ayrılması gibi, yazım bakımından farklı. Bu, bir yazarın üslubu sanılabilir: “Baskılar arasındaki farklar” ayarını “Giderilsin” yapın ya da tek bir baskı kullanın.",
    "convention-mismatch/punctuation-folded":
      "{titles}: diğer metinlerden noktalama miktarı ya da türü bakımından farklı. Hepsi noktalamasız karşılaştırıldı.",
    "convention-mismatch/punctuation-kept":
      "{titles}: diğer metinlerden noktalama miktarı ya da türü bakımından farklı. Bu, bir yazarın üslubu sanılabilir: “Baskılar arasındaki farklar” ayarını “Giderilsin” yapın ya da noktalamayı yok sayın.",
    "convention-mismatch/script-variant":
      "{titles}: diğer metinlerden yazı ya da imla bakımından farklı; örneğin sık kullanılan bir harf ya da sözcük eksik veya karakterler sadeleştirilmiş. Bu giderilemediği için kesinlik düşürüldü. Bütün metinleri tek bir biçime çevirin.",
    "convention-mismatch/damaged-text":
      "{titles}: diğer metinlerden aktarım, metin tanıma ya da yanlış kodlamadan doğan bozulmalar bakımından farklı. Bu giderilemediği için kesinlik düşürüldü. Bozuk metinleri düzeltin ya da daha temiz kopyalar bulun.",
    "mixed-authorship/mixed-authorship":
      "“{title}” metninin bölümleri farklı yazarlara işaret ediyor: {authors}. Tek bir karara güvenmeden önce metni pencere pencere izleyin.",
    "not-comparable/language-mismatch":
      "“{title}”, “{author}” adlı yazarın metinleriyle aynı dilde değil. Her aday için bu metnin dilinde metinler verin. Bu haliyle üslup kimseyi ne gösterebilir ne de aklayabilir.",
    "not-comparable/vocabulary-mismatch":
      "“{title}” metninde, yazarı bilinen metinlerin yaygın sözcüklerinden neredeyse hiçbiri yok. Dilini ve doğru okunduğunu denetleyin. Bu haliyle üslup kimseyi ne gösterebilir ne de aklayabilir.",
    "not-comparable/genre-mismatch":
      "“{title}”, yazarı bilinen metinlerden farklı türde bir yazı. Aynı türden ve dönemden, yazarı bilinen metinler ekleyin. Bu haliyle üslup kimseyi ne gösterebilir ne de aklayabilir.",
    "distant-rivals/distant-rivals":
      "Diğer yazarlar “{author}” adlı yazardan bir sınama olamayacak kadar farklı yazıyor: aynı türden ve dönemden herkes onları geçerdi, dolayısıyla bu bir şey ifade etmez. Böyle yazarların metinlerini aday ya da arka plan olarak ekleyin.",
    "stale-divisions/stale-divisions":
      "“{title}” metninin bölümlemesi metne uymadığından yok sayıldı. Bir metni düzenledikten sonra bölümlemesiz verin ya da dosyasını yeniden okutun.",
    "no-sections/no-sections":
      "“{title}” içinde bölüm ya da sahne bulunamadığından metin eşit pencerelere bölündü. Her başlığı ayrı bir satıra koyun.",
    "no-parts/no-parts":
      "{titles}: hiç {split} bulunamadığından bölünmedi. Konuşmacılar için TEI; diğer parçalar için TEI ya da her başlığın ayrı bir satırda olması gerekir.",
    "short-sample/shorter-than-sample":
      "{titles}: {words} sözcüklük bir örneklemden kısa olduğu için bölünmedi. Eşit uzunluklar için daha küçük bir örneklem seçin.",
    "frequency-table/frequency-table":
      "Sıklık tablosunda akan metin olmadığından karşılaştırma {method} ile yapılıyor. Uzunluklar sayılarından kestirilir; alıntı, baskı ya da tür denetimi yapılmaz. Bu denetimler için metinleri verin.",
    "cluster-confound/column-confound":
      "Kümeleri en iyi “{column}” sütunu açıklıyor; bu yüzden kümeler yazarlığı göstermiyor olabilir. Bu bakımdan benzer metinleri karşılaştırın.",
    "cluster-confound/length-confound":
      "Kümeleri en iyi metinlerin uzunluğu açıklıyor; bu yüzden kümeler yazarlığı göstermiyor olabilir. Metinleri eşit büyüklükte örneklemlere bölün.",
    "cluster-confound/quotation-mark-confound":
      "Kümeleri en iyi tırnak işaretlerinin türü açıklıyor; bu yüzden kümeler yazarlığı değil baskıları gösteriyor olabilir. Noktalamayı yok sayın ya da tek bir baskı kullanın.",
    "cluster-confound/typography-confound":
      "Kümeleri en iyi büyük harf ya da noktalama kullanımı açıklıyor; bu yüzden kümeler yazarlığı değil baskıları gösteriyor olabilir. İkisini de yok sayın ya da tek bir baskı kullanın.",
    "cluster-confound/spelling-confound":
      "Kümeleri en iyi yazım açıklıyor; bu yüzden kümeler yazarlığı değil baskıları ya da dönemleri gösteriyor olabilir. Baskılar arasındaki farkları giderin, yazımları değiştirin ya da tek bir baskı kullanın.",
    "cluster-confound/damage-confound":
      "Kümeleri en iyi aktarım, metin tanıma ya da yanlış kodlamadan doğan bozulmalar açıklıyor; bu yüzden kümeler yazarlığı göstermiyor olabilir. Daha temiz kopyalar bulun.",
    "few-features/consensus-truncated":
      "Metinlerde yalnızca {count} özellik olduğundan uzlaşı ilk {trees} ağacı kapsıyor.",
    "shorter-than-slice/shorter-than-slice":
      "{titles}: {slice} sözcüklük bir dilimden kısa olduğu için dışarıda bırakıldı. Dahil etmek için daha kısa bir dilim seçin.",
    "unreadable/file": "“{name}” dışarıda bırakıldı.",
    unreadable:
      "“{name}”, birlikte verilmeyen dosyaları listeliyor: {files}. Hem tabloyu hem dosyalarını içeren klasörü ya da zip’i verin.",
    "partly-read/undeclared-entities":
      "“{name}”, kendisinde tanımlanmayan {entities} olmadan okundu. Her varlığın metnini dosyada tanımlayın.",
    "partly-read/unresolved-spans":
      "“{name}” içinde sonu eksik bir <delSpan> var ({targets}); bu yüzden silinen sözcükler sayıldı. O id ile bir <anchor> ekleyin.",
    "partly-read/embedded-part": "“{name}”, “{part}” parçası olmadan okundu.",
    "partly-read/stale-divisions":
      "“{name}” çalışma kaydedildikten sonra düzenlendiği için kayıtlı bölümleri ve sahneleri atıldı. Geri getirmek için özgün dosyayı yeniden ekleyin.",
    "partly-read/message": "“{name}”, {number}. iletisi olmadan okundu.",
    "partly-read/blank-pages":
      "“{name}” dosyasının {pageCount} sayfasından {blankPageCount} tanesinde metin yok. Bunlar taramaysa metin tanıma (OCR) uygulayın.",
    "partly-read/duplicate-entries":
      "“{name}” içinde aynı adla birkaç dosya var ve yalnızca sonuncusu okundu. Her birine ayrı bir ad verin.",
    "partly-read/sheets":
      "“{name}”, “text” başlıklı sütunu olmayan sayfalar dışarıda bırakılarak okundu: {sheets}.",
    "partly-read/included-files":
      "“{name}”, içerdiği dosyalar olmadan okundu: {files}. O dosyaları da verin.",
    "encoding-guessed":
      "“{name}” geçerli UTF-8 değil ve {encoding} olarak okundu. Şu satırı denetleyin: {lines}. Bozuk görünüyorsa doğru kodlamayı belirtin.",
    "several-authors":
      "“{name}” birden çok yazar adı veriyor: {authors}. Birini belirtin ya da dosyayı bir yazarın klasörüne koyun.",
    "several-studies": "“{name}” ikinci bir çalışma. Metinleri eklendi, ayarları eklenmedi.",
    "garbled-text":
      "“{name}” yanlış kodlamayla açıldıktan sonra kaydedildiği için bazı harfleri bozuk: {lines}. Daha önceki bir kopyayı kullanın ya da dosyayı onarın.",
    "inferred-author":
      "Yazarlar dosya ya da klasör adlarından alındı: {authors}. Yanlış olan varsa metinlerini yeniden etiketleyin ya da known/YAZAR/ klasörüne koyun.",
    "no-author-column":
      "“{name}” içinde “author” başlıklı sütun ya da anahtar yok. Yazarlar şunlardan birindeyse onu yazar sütunu olarak belirtin: {columns}.",
    "stray-files":
      "Derlemin parçası olmadığı için dışarıda bırakıldı: {files}. Aralarında metin varsa bir yazarın klasörüne ya da incelenen metinlerin yanına koyun.",
    "one-author":
      "“{name}” tek bir yazar, içindeki klasörler de eser olarak okundu. Bunlar yazarsa “{name}” klasörünün kendisini verin.",
    "unmatched-rows":
      "“{name}” içinde hiçbir metinle eşleşmeyen ya da önceki bir satırın metniyle eşleşen satırlar var: {rows}. Bu dosya adlarını denetleyin.",
    "missing-rows":
      "“{name}” içinde {files} için satır yok. Her birine bir satır ekleyin; yoksa üstverileri olmaz.",
  },
  fileReasons: {
    "limit-exceeded": "Bir sınır aşılıyor ({limit}). Dosyayı bölün.",
    "not-text":
      "Dosyada okunabilir metin yok. Bir metinse kodlamasını belirtin ya da UTF-8 olarak yeniden kaydedin.",
    "unknown-encoding":
      "Bu bir kodlama adı değil. windows-1254, macintosh ya da utf-16le gibi bir WHATWG etiketi kullanın.",
    "invalid-argument": "Verilen değer anlaşılamadı ({cause}).",
    image: "Dosya bir resim. Metin tanıma (OCR) uygulayıp sonucunu verin.",
    "scanned-pdf":
      "Dosya, metin katmanı olmayan taranmış bir PDF. Metin tanıma (OCR) uygulayıp sonucunu verin.",
    "pdf-fonts":
      "Dosya, yazı tipleri hangi harfleri çizdiğini belirtmeyen bir PDF. Metin tanıma (OCR) uygulayıp sonucunu verin.",
    "unsupported-document":
      "Publius bu biçimi (.{extension}) okuyamıyor. Dosyayı oluşturan programda açıp DOCX, ODT ya da düz metin olarak kaydedin.",
    spreadsheet:
      "Publius bu hesap tablosu biçimini okuyamıyor. Dosyayı “text” ve “author” başlıklı birer sütunla XLSX, ODS ya da CSV olarak kaydedin.",
    outlook: "Bu bir Outlook dosyası. İletileri .eml ya da mbox olarak kaydedin.",
    "unsupported-archive":
      "Publius bu tür arşivleri açamıyor. Arşivi açın ya da sıradan bir zip olarak paketleyin.",
    "not-document":
      "Dosya bir belge değil; program kodu, veri ya da medya. İçinde düzyazı varsa yeni bir dosyaya kopyalayın.",
    "oversized-unknown-file":
      "Dosyanın türü bilinmiyor ve boyutu bütün metinlerin toplamı için izin verilenden büyük. Bir metinse bölün.",
    locked: "Dosya parola ya da DRM ile kilitli. Kilitsiz bir kopyasını verin.",
    damaged: "Dosya bozuk ya da eksik. Yeniden indirin ya da kaydedin.",
    "load-failed":
      "Dosya açılamadı ({cause}). Hâlâ yerinde olduğunu ve okuma izniniz bulunduğunu denetleyin.",
    "nested-zips": "Dosya iç içe çok fazla zip’in içinde. Açıp dosyaları verin.",
    "too-many-parts": "İleti 1.000’den fazla parçadan oluşuyor. Yalnızca metnini kaydedin.",
    "no-texts": "Dosyada metin yok. Doğru dosya olduğunu denetleyin.",
    "malformed-xml":
      "XML, {line}. satırda düzgün biçimli değil ({cause}). Bir XML düzenleyicisinde düzeltin.",
    "entity-expansion":
      "Dosya, açıldığında kendi boyutunu çok aşan varlıklar tanımlıyor. Bunları kaldırın ya da açık yazın.",
    "xml-data":
      "Dosya bir belge değil, XML verisi (<{root}>). Metin içeriyorsa bunları “text” ve “author” başlıklı birer sütunla CSV olarak dışa aktarın.",
    "xml-attributes":
      "Dosya, içeriği akan metin yerine özniteliklerde duran bir XML (<{root}>). Üretildiği baskıyı verin ya da akan metnini dışa aktarın.",
    "malformed-manifest":
      "İçindeki publius.json anlaşılamıyor ({cause}). Düzeltin ya da yalnızca metinleri okumak için kaldırın.",
    "no-text-column":
      "Metin içeren sütun ya da anahtar bulunamadı ({columns}). O sütuna “text” başlığını verin veya onu metin sütunu olarak belirtin; ya da her satırda bir yazar ve bir dosya listeleyin.",
    "missing-column": "“{column}” diye bir sütun ya da anahtar yok. Şunlardan birini belirtin: {columns}.",
    "malformed-json": "JSON, {line}. satırda geçersiz. O satırı düzeltin ya da dosyayı yeniden dışa aktarın.",
    "malformed-conllu":
      "Dosya CoNLL-U biçiminde, ama {line}. satır sekmeyle ayrılmış on sütunlu bir birim değil. O satırı düzeltin.",
    "frequency-table":
      "Dosya bir sayı tablosu, ama bir başlık satırı, iki metin ve on sözcük gerektiren bir sözcük sıklığı tablosu değil. Böyle bir tablo ya da metinlerin kendisini verin.",
    "unnamed-frequencies":
      "Bu, adları olmayan bir sayı tablosu. Metinlerin adlarını ilk satıra, sözcükleri ilk sütuna yazın.",
    "not-a-frequency":
      "{line}. satırdaki “{text}” bir sıklık değil. Sayı ya da yüzde kullanın; hiç yoksa 0 yazın.",
    "table-beside-texts":
      "Dosya, akan metinlerin yanındaki bir sıklık tablosu. Çözümlemek için tek başına verin.",
    "no-metadata":
      "Dosya bir üstveri tablosu değil. Başlık satırı, dosya adları sütunu ve en az bir sütunu daha olan bir CSV, TSV, XLSX ya da ODS verin.",
    "no-matching-rows":
      "Hiçbir sütun metinlerin adını vermiyor. Dosya adlarını ya da başlıkları içeren bir sütun ekleyin ve önce metinleri ekleyin.",
    "unsupported-markup":
      "Publius bu işaretlemeyi ya da sütunları okuyamıyor ({format}). Yalnızca akan metni içeren bir kopya verin; dosyanın adını değiştirmek yetmez.",
    "extra-cells":
      "{line}. satırda başlık satırından fazla hücre var. Dosyayı, hücreleri doğru biçimde tırnak içine alan bir hesap tablosundan yeniden kaydedin.",
    "missing-cells":
      "{line}. satırda başlık satırından az hücre var. Dosyayı, hücreleri doğru biçimde tırnak içine alan bir hesap tablosundan yeniden kaydedin.",
    "unclosed-quote":
      "{line}. satırda bir tırnak işareti bir hücreyi açıyor ama kapatmıyor. Dosyayı, hücreleri doğru biçimde tırnak içine alan bir hesap tablosundan yeniden kaydedin.",
    "unknown-role": "“{role}” diye bir rol yok. known, questioned ya da background kullanın.",
    "not-a-pair": "{line}. satırdaki “{text}” bir çift değil. Bir yazımı ve karşılığını yazın: kitab, kitap",
    "empty-list": "Listede madde yok. Her satıra bir tane yazın.",
    "not-a-list": "Bu biçim listelere uygun değil. Her satırda bir madde olan düz metin ya da CSV verin.",
  },
};

export const diagnostics: Translation["diagnostics"] = {
  describe: createDescriber(templates),
  infoSummaries: {
    "shared-passages-removed": "Ortak pasajlar sayılmıyor",
    "recurring-passages-removed": "Yinelenen pasajlar sayılmıyor",
    "inferred-work": "Bazı metinler tek bir eser olarak birlikte sınanıyor",
  },
};
