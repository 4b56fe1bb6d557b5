//! Languages, their stop words and their letter case.

use std::sync::LazyLock;

use super::pronouns::PRONOUNS;

/// A language, by its ISO 639-1 code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Language(&'static str);

/// Every code, with the English name of each detectable language.
const LANGUAGE_CODES: &str = "aa ab ae af:Afrikaans ak am:Amharic an ar:Arabic as av ay az:Azerbaijani ba be:Belarusian \
    bg:Bulgarian bi bm bn:Bengali bo:Tibetan br bs ca:Catalan ce ch co cr cs:Czech cu cv cy da:Danish de:German dv \
    dz ee el:Greek en:English eo:Esperanto es:Spanish et:Estonian eu:Basque fa:Persian ff fi:Finnish fj fo \
    fr:French fy ga:Irish gd gl gn gu:Gujarati gv ha he:Hebrew hi:Hindi ho hr:Croatian ht hu:Hungarian hy:Armenian \
    hz ia id:Indonesian ie ig ii ik io is:Icelandic it:Italian iu ja:Japanese jv ka:Georgian kg ki kj kk kl km:Khmer \
    kn:Kannada ko:Korean kr ks ku kv kw ky la:Latin lb lg li ln lo:Lao lt:Lithuanian lu lv:Latvian mg mh mi mk:Macedonian \
    ml:Malayalam mn mr:Marathi ms mt my:Burmese na nb nd ne ng nl:Dutch nn no:Norwegian nr nv ny oc oj om or:Odia \
    os pa:Punjabi pi pl:Polish ps pt:Portuguese qu rm rn ro:Romanian ru:Russian rw sa sc sd se sg si:Sinhala \
    sk:Slovak sl:Slovene sm sn so sq:Albanian sr:Serbian ss st su sv:Swedish sw:Swahili ta:Tamil te:Telugu tg th:Thai ti tk \
    tl:Tagalog tn to tr:Turkish ts tt tw ty ug uk:Ukrainian ur:Urdu uz ve vi:Vietnamese vo wa wo xh yi yo za \
    zh:Chinese zu";

/// One line per language: its code, then its words. Decoded from the front coding that `build.rs` writes.
static STOP_WORDS: LazyLock<String> = LazyLock::new(|| {
    let (mut decoded, mut word) = (String::new(), String::new());
    for line in include_str!(concat!(env!("OUT_DIR"), "/stop-words.txt")).lines() {
        decoded += &line[..2];
        for segment in line[2..].split_inclusive(|character| character <= '\t') {
            let (suffix, prefix_length) = segment.split_at(segment.len() - 1);
            word += suffix;
            decoded.extend([" ", &word]);
            word.truncate(word.chars().take(prefix_length.as_bytes()[0].into()).map(char::len_utf8).sum());
        }
        decoded.push('\n');
    }
    decoded
});

fn find_entry(code: &str) -> Option<&'static str> {
    LANGUAGE_CODES.split(' ').find(|item| item[..2].eq_ignore_ascii_case(code))
}

/// Splits `line` into a two-letter code and the list after the one-byte separator.
pub(super) fn parse_coded_list(line: &'static str) -> (Language, &'static str) {
    (Language(&line[..2]), &line[3..])
}

impl Language {
    pub fn from_code(code: &str) -> Option<Language> {
        find_entry(code).map(|item| Language(&item[..2]))
    }

    pub(super) const fn from_static_code(code: &'static str) -> Language {
        Language(code)
    }

    pub fn code(&self) -> &'static str {
        self.0
    }

    /// The English name, or the code.
    pub fn name(&self) -> &'static str {
        find_entry(self.0).and_then(|item| item.get(3..)).unwrap_or(self.0)
    }

    pub(crate) fn has_dotless_i(&self) -> bool {
        matches!(self.0, "tr" | "az")
    }

    /// Iterates over the languages that have stop words. The words are space-separated and not normalized.
    pub(crate) fn iter_stop_word_lists() -> impl Iterator<Item = (Language, &'static str)> {
        STOP_WORDS.lines().map(parse_coded_list)
    }

    /// Like [`Self::iter_stop_word_lists`], for pronouns.
    pub(crate) fn iter_pronoun_lists() -> impl Iterator<Item = (Language, &'static str)> {
        PRONOUNS.into_iter().map(parse_coded_list)
    }
}

/// Converts to lower case, with Turkish `İ`/`i` and `I`/`ı`, and with Greek's final sigma only at a word's end.
pub fn to_lower_case(form: &str, language: Option<Language>) -> String {
    let has_dotless_i = language.is_some_and(|language| language.has_dotless_i());
    if form.is_ascii() && !has_dotless_i {
        return form.to_ascii_lowercase();
    }
    let mapped = form.chars().map(|letter| match letter {
        'İ' => 'i',
        'I' if has_dotless_i => 'ı',
        // `str::to_lowercase` chooses the medial or final form only for an upper-case sigma.
        'σ' | 'ς' => 'Σ',
        _ => letter,
    });
    mapped.collect::<String>().to_lowercase()
}
