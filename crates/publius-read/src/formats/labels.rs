//! Compares the free-form names that markup gives its parts: classes, styles and region types.

/// The letters of `name`, in lower case, so that `TOC 1`, `toc-2` and `Toc_3` are all `toc`.
pub(super) fn normalize_name(name: &str) -> String {
    name.chars().filter(|character| character.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

/// Whether `name` is a word of the space-separated `list`.
pub(super) fn is_listed(name: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|listed| listed == name.as_bytes())
}

/// Whether `text` is only a page or line number, such as `12`, `[Pg xii]`, `{34v}` or `- 5 -`.
pub(super) fn is_number_label(text: &str) -> bool {
    const MAX_BYTES: usize = 32;
    const PREFIXES: &str =
        "p pp pg page pag pág pagina página s seite side sida sayfa str f fol l line v с стр";
    let is_number = |word: &str| {
        word.starts_with(char::is_numeric)
            && word.chars().filter(|character| character.is_alphabetic()).count() < 2
            || word.chars().all(|character| "ivxlc".contains(character))
    };
    if text.len() > MAX_BYTES {
        return false;
    }
    let text = text.to_lowercase();
    let words = || text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    words().any(is_number) && words().all(|word| is_number(word) || is_listed(word, PREFIXES))
}

/// Whether `name` says only that the author is unknown. “Anonymus Valesianus” is a particular writer.
pub(super) fn is_anonymous(name: &str) -> bool {
    const UNKNOWN: &str = "anonymous anon anonym anonyme anonymer anonymus anonymi anonimo anónimo anônimo anònim anonim \
        anonimi anoniem anonimni anonimowy anonymní anonyymi anonīms anonimas unknown unattributed unidentified \
        unsigned uncertain incertus ignotus ignoto sconosciuto inconnu inconnue unbekannt unbekannter ungenannt \
        desconocido desconhecido desconegut onbekend okänd ukjent ukendt tuntematon nieznany neznámý neznámy neznan \
        neznani nepoznat nepoznati névtelen ismeretlen necunoscut bilinmiyor bilinmeyen meçhul nn sn na none \
        аноним анонимный анонімний анонім неизвестен неизвестный неизвестно невідомий непознат непознати \
        ανώνυμος ανώνυμο άγνωστος ἀνώνυμος אנונימי אלמוני مجهول ناشناس गुमनाम अज्ञात \
        佚名 无名氏 無名氏 匿名 不詳 不详 作者不詳 作者不详 作者未詳 미상 작자미상 익명";
    const AUTHOR: &str = "author writer auteur autor autore auctor verfasser författare forfatter szerző yazar yazarı \
        avtor автор аутор συγγραφέας מחבר مؤلف 작자";
    // Removing the dots makes `N.N.` one word, and the combining dot is what lower-casing leaves of `İ`.
    let name = name.to_lowercase().replace(". ", ".").replace(['.', '/', '\u{307}'], "");
    let is_separator =
        |character: char| character.is_whitespace() || "[](){}<>,;:?*-–—“”\"".contains(character);
    let is_placeholder = |word: &str| word.is_empty() || is_listed(word, UNKNOWN) || is_listed(word, AUTHOR);
    name.split(is_separator).all(is_placeholder)
}

/// Whether Word or a citation manager generates the result of the DOCX or RTF field with this `instruction`.
pub(super) fn is_generated_field(instruction: &str) -> bool {
    let mut words = instruction.split_ascii_whitespace();
    match words.next().unwrap_or_default().to_ascii_uppercase().as_str() {
        "ADDIN" => words.take(2).any(|word| is_listed(word, "ZOTERO_BIBL EN.REFLIST CSL_BIBLIOGRAPHY")),
        name => is_listed(name, "TOC TOA INDEX BIBLIOGRAPHY PAGE NUMPAGES SECTIONPAGES NOTEREF"),
    }
}
