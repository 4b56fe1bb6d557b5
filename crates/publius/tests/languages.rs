use publius::tokenizer::{
    Language, LanguageDetection, Script, TokenizerOptions, Vocabulary, detect_language, to_lower_case,
    tokenize,
};

fn detect_text_language(text: &str) -> LanguageDetection {
    let mut vocabulary = Vocabulary::default();
    detect_language(&tokenize(text, &TokenizerOptions::default(), &mut vocabulary).ids, &vocabulary)
}

#[test]
fn detects_the_language_of_one_sentence() {
    for (code, text) in [
        (
            "en",
            "When we came to the river it was already dark, and none of us knew where the ferry had been left.",
        ),
        (
            "fr",
            "Quand nous sommes arrivés à la rivière, il faisait nuit et je ne savais pas où était le bac qu'ils avaient laissé.",
        ),
        (
            "de",
            "Als wir an den Fluss kamen, war es schon dunkel, und keiner von uns wusste, wo sie die Fähre gelassen hatten.",
        ),
        (
            "es",
            "Cuando llegamos al río ya era de noche, y ninguno de nosotros sabía dónde estaba la barca con sus remos, pero él sí.",
        ),
        (
            "it",
            "Quando siamo arrivati al fiume era già buio, e nessuno di noi sapeva dove fosse la barca che non avevo più visto.",
        ),
        (
            "pl",
            "Kiedy przyszliśmy nad rzekę, było już ciemno i nikt z nas nie wiedział, gdzie się podział prom, który tam był.",
        ),
        (
            "tr",
            "Biz ırmağa vardığımızda hava çok kararmıştı ve bu yüzden hiç kimse salın nerede olduğunu bilmiyordu, ama onu bulmak için daha çok yürüdük.",
        ),
        (
            "la",
            "Cum ad flumen venissemus, iam nox erat, neque quisquam ex nobis sciebat ubi navis esset, quae ab eis relicta est, sed etiam ego ibi mansi.",
        ),
        (
            "ru",
            "Когда мы пришли к реке, было уже темно, и никто из нас не знал, где они оставили паром и что с ним теперь.",
        ),
        (
            "el",
            "Όταν φτάσαμε στο ποτάμι είχε ήδη νυχτώσει και κανείς μας δεν ήξερε πού είχαν αφήσει τη βάρκα.",
        ),
        (
            "fa",
            "وقتی به رودخانه رسیدیم هوا تاریک شده بود و هیچ یک از ما نمی دانست که قایق را در کجا گذاشته اند و این برای ما سخت است.",
        ),
        (
            "fa",
            "وقتي به رودخانه رسيديم هوا تاريك شده بود و هيچ يك از ما نمي دانست كه قايق را در كجا گذاشته اند و اين براي ما سخت است.",
        ),
        (
            "ar",
            "عندما وصلنا إلى النهر كان الظلام قد حل ولم يكن أحد منا يعرف أين ترك القارب الذي كان في هذه المدينة على الضفة بعد ذلك.",
        ),
        ("ja", "川に着いたときにはもう暗くなっていて、誰も舟の場所を知らなかった。"),
        (
            "zh",
            "我们到河边的时候天已经黑了，谁也不知道渡船被留在了什么地方，只好在岸上等到第二天早晨再想办法。",
        ),
    ] {
        let LanguageDetection { language, is_confident, .. } = detect_text_language(text);
        assert_eq!((language, is_confident), (Language::from_code(code), true), "{text}");
    }
}

#[test]
fn five_words_or_gibberish_are_never_confident() {
    assert!(!detect_text_language("It was the other one").is_confident);
    let gibberish = detect_text_language(&"xqz vrrk plomth zzyx grawp ".repeat(50));
    assert_eq!(
        gibberish,
        LanguageDetection { language: None, is_confident: false, script: Some(Script::Latin) }
    );
    assert_eq!(
        detect_text_language("12 + 7 ..."),
        LanguageDetection { language: None, is_confident: false, script: None }
    );
}

#[test]
fn a_foreign_preface_does_not_change_the_detected_language() {
    let preface = "Il faisait nuit et je ne savais pas où était le bac. ".repeat(60);
    let book = "It was already dark, and none of us knew where the ferry had been left. ".repeat(600);
    assert_eq!(detect_text_language(&(preface + &book)).language, Language::from_code("en"));
}

#[test]
fn any_iso_code_can_be_set() {
    let names = ["tr", "EN", "cy", "xx", "eng", "é"]
        .map(|code| Language::from_code(code).map(|language| language.name()));
    assert_eq!(names, [Some("Turkish"), Some("English"), Some("cy"), None, None, None]);
}

#[test]
fn lower_case_follows_the_language() {
    assert_eq!(to_lower_case("IŞIK İLİ", Language::from_code("tr")), "ışık ili");
    assert_eq!(to_lower_case("I İzmir", Language::from_code("en")), "i izmir");
    assert_eq!(to_lower_case("ΣΟΦΟΣ σοφοσ", None), "σοφος σοφος");
}
