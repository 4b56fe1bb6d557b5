//! Maps each spelling of a word to one key, for the conventions that are evened out.

use std::sync::LazyLock;

use super::Conventions;
use crate::tokenizer::{remove_accents, to_lower_case};

/// Old spellings, in lower case, with their keys: English, German, then Russian before 1918.
const SPELLING_RULES: &str = "'d>ed 'st>est '> y>i ie>e ei>e ea>e ir>er ck>c oul>ol oud>od shew>show \
    nour>nor vour>vor lour>lor bour>bor mour>mor th>t ѣ>е і>и ѳ>ф ѵ>и";
/// The same at the end of a word of over three letters, of which the first match applies: English, then French.
const SUFFIX_RULES: &str = "selfe>self selves>selfs es>s e> oient>aient oit>ait ois>ais z>s";
/// Whole words that the other rules would miss or confuse, with their keys. Early printers set "my self" as two words.
const WORD_RULES: &str = "doe>do goe>go soe>so noe>no oh>o ile>il than>ten th>te thee>thè onely>onli \
    myself>self thyself>self yourself>self herself>self itself>self yourselves>selfs ourselves>selfs";

type Rules = Vec<(&'static str, &'static str)>;

/// `SPELLING_RULES`, `SUFFIX_RULES` and `WORD_RULES` as `(old, new)` pairs.
static RULES: LazyLock<[Rules; 3]> = LazyLock::new(|| {
    [SPELLING_RULES, SUFFIX_RULES, WORD_RULES]
        .map(|rules| rules.split(' ').filter_map(|rule| rule.split_once('>')).collect())
});

/// Returns the key that `word` shares with its other spellings under `foldings`. It is never empty.
pub(crate) fn fold_word(word: &str, foldings: Conventions) -> String {
    let mut key = word.to_owned();
    if foldings.contains(Conventions::CAPITALS) {
        // Upper case can't tell ı from i, ς from σ or ß from ss, unless the typist knew the language's rules.
        if key.is_ascii() {
            key.make_ascii_lowercase();
        } else {
            key = to_lower_case(&key.replace(['İ', 'ı'], "i"), None).replace('ς', "σ").replace('ß', "ss");
        }
    }
    if foldings.contains(Conventions::ACCENTS) && !key.is_ascii() {
        key = remove_accents(&key).into_owned();
    }
    if foldings.contains(Conventions::UMLAUT_DIGRAPHS) {
        for digraph in ["ae", "oe", "ue", "aa", "Ae", "Oe", "Ue", "Aa"] {
            key = key.replace(digraph, &digraph[..1]);
        }
    }
    if foldings.contains(Conventions::SPELLING) {
        key = fold_spelling(key);
    }
    if foldings.contains(Conventions::LETTER_FORMS) {
        key = fold_letter_forms(&key);
    }
    if foldings.contains(Conventions::SPELLING) {
        let mut letters: Vec<char> = key.chars().collect();
        letters.dedup_by(|a, b| a == b && a.is_alphabetic());
        key = letters.into_iter().collect();
    }
    if key.is_empty() { word.to_owned() } else { key }
}

fn fold_spelling(mut key: String) -> String {
    let [spelling_rules, suffix_rules, word_rules] = &*RULES;
    if let Some((_, replacement)) = word_rules.iter().find(|(word, _)| *word == key) {
        return (*replacement).to_owned();
    }
    // Russian before 1918 ends a word of any length with a hard sign.
    key.truncate(key.trim_end_matches('ъ').len());
    let suffix_rule = suffix_rules.iter().find(|(suffix, _)| key.ends_with(suffix));
    if let Some((suffix, replacement)) = suffix_rule.filter(|_| key.chars().count() > 3) {
        key.replace_range(key.len() - suffix.len().., replacement);
    }
    for (old, new) in spelling_rules {
        // Words are too short to repay the set-up of a substring search.
        if key
            .as_bytes()
            .windows(old.len())
            .any(|window| window[0] == old.as_bytes()[0] && window == old.as_bytes())
        {
            key = key.replace(old, new);
        }
    }
    key
}

/// Long s never ends a word, so a final f is kept, and with it the difference between "if" and "is".
fn fold_letter_forms(word: &str) -> String {
    let fold_letter = |(offset, letter): (usize, char)| match letter {
        'v' => 'u',
        'V' => 'U',
        'j' => 'i',
        'J' => 'I',
        'f' if word[offset + 1..].starts_with(char::is_alphabetic) => 's',
        letter => letter,
    };
    word.char_indices().map(fold_letter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fold(word: &str, conventions: Conventions) -> String {
        fold_word(word, conventions.to_foldings(None))
    }

    #[test]
    fn variants_share_a_key() {
        let cases = [
            (Conventions::CAPITALS, "İÇİN için|KIRMIZI kırmızı|IÇIN için|STRASSE Straße|ΛΟΓΟΣ λογος"),
            (Conventions::ACCENTS, "değil degil|kırmızı kirmizi|été ete|łódź lodz|λόγος λογος|ещё еще"),
            (Conventions::LETTER_FORMS, "vpon upon|haue have|iudge judge|muft must|blefs bless"),
            (
                Conventions::SPELLING,
                "selfe self|hee he|shee she|doe do|beautie beauty|lov'd loved|Herrald herald",
            ),
            (
                Conventions::SPELLING,
                "musick music|honoured honored|than then|beleeve believe|avoit avait|thun tun|хлѣбъ хлеб|онъ он|въ в",
            ),
        ];
        for (conventions, pairs) in cases {
            for (old, new) in pairs.split('|').filter_map(|pair| pair.split_once(' ')) {
                assert_eq!(fold(old, conventions), fold(new, conventions), "{old}, {new}");
            }
        }
    }

    #[test]
    fn frequent_distinct_words_stay_distinct() {
        for (first, second) in
            [("if", "is"), ("thee", "the"), ("ye", "you"), ("hath", "has"), ("'em", "them")]
        {
            assert_ne!(fold(first, Conventions::SPELLING), fold(second, Conventions::SPELLING));
        }
    }
}
