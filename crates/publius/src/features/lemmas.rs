//! English lemmas: WordNet's words and irregular forms, and each common word's most frequent part of speech.
//!
//! An entry is `classes,default_tag,base`, without trailing empty fields. `classes` are those in which the word is
//! itself a lemma: `n`oun, `v`erb, `a`djective, adve`r`b. `default_tag` is its most frequent tag: `n` a singular
//! noun, `o` another uninflected word, and `N`, `V` or `A` an inflected noun, verb or adjective. `base` is the
//! lemma of an irregular form.

use super::lexicon::Lexicon;

/// `(class, suffix, replacement)`. The first rule that produces a lemma in the lexicon applies.
const INFLECTION_RULES: [(char, &str, &str); 20] = [
    ('n', "ies", "y"),
    ('n', "sses", "ss"),
    ('n', "s", ""),
    ('n', "es", ""),
    ('n', "men", "man"),
    ('v', "ies", "y"),
    ('v', "s", ""),
    ('v', "es", ""),
    ('v', "ied", "y"),
    ('v', "ed", "e"),
    ('v', "ed", ""),
    ('v', "ing", "e"),
    ('v', "ing", ""),
    ('v', "'d", "e"),
    ('v', "'d", ""),
    ('v', "eth", "e"),
    ('a', "er", "e"),
    ('a', "er", ""),
    ('a', "est", "e"),
    ('a', "est", ""),
];

/// WordNet covers only the open classes.
const CLOSED_CLASS_LEMMAS: [(&str, &str); 9] = [
    ("an", "a"),
    ("me", "i"),
    ("us", "we"),
    ("him", "he"),
    ("them", "they"),
    ("thee", "thou"),
    ("hath", "have"),
    ("doth", "do"),
    ("others", "other"),
];

/// Calls `emit` with the lemma of a word in lower case, and then with a possessive `'s`.
pub(super) fn for_each_lemma(word: &str, lexicon: &Lexicon, nouns_only: bool, emit: &mut dyn FnMut(&str)) {
    let possessor = word.strip_suffix("'s");
    let (lemma, is_noun) = lemmatize(possessor.unwrap_or(word), lexicon);
    if is_noun || !nouns_only {
        emit(&lemma);
    }
    if possessor.is_some() && !nouns_only {
        emit("'s");
    }
}

fn get_fields<'a>(word: &str, lexicon: &'a Lexicon) -> [&'a str; 3] {
    let mut fields = lexicon.get_entry(word).unwrap_or("").split(',');
    [(); 3].map(|()| fields.next().unwrap_or(""))
}

/// Returns the lemma for the most frequent tag of `word`, and whether that tag is a noun.
fn lemmatize(word: &str, lexicon: &Lexicon) -> (String, bool) {
    if let Some((_, lemma)) = CLOSED_CLASS_LEMMAS.iter().find(|(form, _)| *form == word) {
        return ((*lemma).to_owned(), false);
    }
    let [classes, default_tag, base] = get_fields(word, lexicon);
    if !base.is_empty() {
        return (base.to_owned(), default_tag == "N");
    }
    let inflected_classes = match default_tag {
        "N" => "n",
        "V" if classes.contains('v') && !word.ends_with("ing") => "",
        "V" => "v",
        "A" => "a",
        "" if classes.is_empty() => "nva",
        _ => "",
    };
    let apply_rule = |&(class, suffix, replacement): &(char, &str, &str)| {
        let stem = word.strip_suffix(suffix).filter(|_| inflected_classes.contains(class))?;
        let is_lemma = |lemma: &str| lemma.len() > 1 && get_fields(lemma, lexicon)[0].contains(class);
        let lemma = format!("{stem}{replacement}");
        // "Singing" is not from "singe"; "hoping" is from "hope", since "hop" would double its p.
        let is_stem_preferred = replacement == "e" && !ends_in_short_syllable(stem) && is_lemma(stem);
        (!is_stem_preferred && is_lemma(&lemma)).then_some((lemma, class == 'n'))
    };
    let is_noun = matches!(default_tag, "n" | "N") || (default_tag.is_empty() && classes.contains('n'));
    INFLECTION_RULES.iter().find_map(apply_rule).unwrap_or_else(|| (word.to_owned(), is_noun))
}

/// Whether `stem` ends in a single vowel and a single consonant, or in `th`, as in "breathing".
fn ends_in_short_syllable(stem: &str) -> bool {
    let mut vowels = stem.bytes().rev().map(|letter| b"aeiou".contains(&letter));
    let pattern = [(); 3].map(|()| vowels.next().unwrap_or(false));
    pattern == [false, true, false] || stem.ends_with("th")
}
