import { formatDate } from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, quote } from "./phrases.ts";

const EXAMPLES: Record<string, { name: string; introduction: string }> = {
  federalist: {
    name: "Federalist Yazılar",
    introduction:
      "Hamilton, Madison ve Jay 1787–88’de “Publius” adıyla 85 deneme yayımladı. Bunlardan on ikisini sonradan hem Hamilton hem Madison sahiplendi. Burada bu denemeler ile ikisinin de katkıda bulunduğu 18–20 numaralı denemeler inceleniyor.",
  },
  sotu: {
    name: "Birliğin Durumu konuşmaları",
    introduction:
      "Sekiz konuşma ayrılmış olup geri kalanlarla karşılaştırılıyor. 1849 tarihli olan, Zachary Taylor’ın tek konuşmasıdır; dolayısıyla yazarı adaylar arasında değildir.",
  },
};

export const studies: Translation["studies"] = {
  defaultName: "Çalışmam",
  siteCorpusName: "Bu sitenin derlemi",
  copyName: (name) => `${name} (kopya)`,
  exampleName: (example) => EXAMPLES[example]?.name ?? example,
  exampleIntroduction: (example) => EXAMPLES[example]?.introduction,
  tagline: "Her adayın yazılarını ve yazarı tartışmalı bir metni verin.",
  privacy: "Metinleriniz bu tarayıcıda kalır.",
  tryExample: "Örnekler:",
  list: "Çalışmalar",
  open: "Aç",
  save: "Kaydet",
  embed: "Siteye göm",
  forget: "Her şeyi unut",
  manual: "Kılavuz (İngilizce)",
  startOwn: "Kendi çalışmanızı başlatın",
  current: (name) => `Açık çalışma: ${quote(name)}.`,
  backTo: (name) => `${quote(name)} çalışmasına dön`,
  opening: "Çalışma açılıyor…",
  listHeading: "Çalışmalarınız",
  listStored: "Yalnızca bu tarayıcıda saklanırlar. “Kaydet”, dosya olarak kalıcı bir kopya oluşturur.",
  listUnstored: "Bu sayfadan ayrılana kadar kalırlar. “Kaydet”, dosya olarak kalıcı bir kopya oluşturur.",
  listEmpty: "Bir çalışma, içine metin eklediğiniz anda burada görünür.",
  summary: (textCount, openedAt) => `${countTexts(textCount)}, son açılış: ${formatDate(openedAt)}`,
  create: "Yeni çalışma",
  openSiteCorpus: "Bu sitenin derlemini aç",
  rename: "Yeniden adlandır",
  nameLabel: (name) => `${quote(name)} çalışmasının adı`,
  copy: "Kopyala",
  delete: "Sil",
  deleteWarning: "Metinleri ve ayarları silinecek. Bu işlem geri alınamaz.",
  confirmDelete: "Evet, sil",
  keep: "Kalsın",
  forgetQuestion: "Her şey unutulsun mu?",
  forgetWarning: "Bütün çalışmalar bu tarayıcının tüm sekmelerinden silinecek. Bu işlem geri alınamaz.",
  confirmForget: "Hepsini sil",
  saveFirst: "Önce bu çalışmayı kaydet",
  storageError: {
    full: "Bu tarayıcının depolama alanı dolu; son değişiklikleriniz sayfadan ayrıldığınızda kaybolacak.",
    refused: "Bu tarayıcı çalışmanızı saklamayı reddediyor; sayfadan ayrıldığınızda kaybolacak.",
    blocked:
      "Başka bir sekmede Publius’un eski bir sürümü açık. O sekmeyi kapatın; çalışmanız burada açılacak.",
  },
  saveAsFile: "Çalışmayı dosya olarak kaydet",
};
