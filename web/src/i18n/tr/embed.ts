import { formatInteger } from "../format.ts";
import type { Translation } from "../translations.ts";

export const embed: Translation["embed"] = {
  heading: "Bu çalışmayı siteye göm",
  introduction:
    "Sitenizin ziyaretçileri bir metin yapıştırır ve yazarlarınızdan hangisine benzediğini görür. Metinleri tarayıcılarından hiç çıkmaz.",
  corpusHeading: "1. Derlemi sayfanızın yanına koyun",
  corpusNote:
    "Sayfayı ziyaret eden herkes onu indirebilir. Yalnızca burada listelenenleri içerir: önizlemede üstü çizili kısımlar olmadan, bu etiketlerle her metin.",
  textCount: (count) => `${formatInteger(count)} metin yayımlanıyor`,
  columns: {
    title: "Başlık",
    author: "Yazar",
    work: "Eser",
    role: "Kullanım",
  },
  settingCount: (count) => `${formatInteger(count)} ayar yayımlanıyor`,
  withheld: (count) =>
    `Diğer ${formatInteger(count)} metin gizli kalıyor: ya inceleniyor, ya da yazarı kenara ayrılmış veya henüz belirtilmemiş.`,
  includeSamples: "İncelenen dosyaları, ziyaretçilerin deneyebileceği örnekler olarak ekle",
  download: "corpus.zip dosyasını indir",
  linesHeading: "2. Sayfaya iki satır ekleyin",
  address: "Publius’u barındırdığınız adres",
  addressWarning: {
    invalid: "Bu bir web adresi değil. https:// ile başlayarak tamamını yazın.",
    local:
      "Bu adrese yalnızca kendi bilgisayarınız ya da ağınız erişebilir. Publius’u herkese açık bir sunucuya kopyalayıp oradaki adresini verin.",
    placeholder: "Bu adres yalnızca bir örnek. Publius’u barındırdığınız adresi verin.",
    notDirectory:
      "publius.js dosyasını içeren klasörün adresini, sonunda dosya adı, ? ya da # olmadan verin.",
    insecure: "https:// adresindeki bir sayfa Publius’u http:// adresinden yükleyemez.",
  },
  lines: "İki satır",
  cors: "Publius ya da derlem sayfanızdan farklı bir sitedeyse o site, GitHub Pages’in yaptığı gibi, Access-Control-Allow-Origin CORS başlığıyla buna izin vermelidir.",
  fallback: "Bu araç JavaScript gerektiriyor ve yüklenemedi.",
  frameHeading: "Sisteminiz betikleri siliyorsa",
  frameNote: "corpus.zip dosyasını Publius’un klasörüne koyun ve bu çerçeveyi kullanın.",
  frame: "Çerçeve",
  frameTitle: "Bunu kim yazdı?",
};
