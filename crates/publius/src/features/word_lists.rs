//! The built-in word lists.

use super::contractions::get_elided_form;
use crate::{
    Error,
    tokenizer::{
        Language, TokenRules, TokenizerOptions, Vocabulary, normalize_token, to_lower_case, tokenize,
    },
};

/// The English closed-class words that NLTK's list, designed for search, omits.
const EXTRA_ENGLISH_FUNCTION_WORDS: &str = "aboard across along amid amidst among amongst around behind beneath beside besides \
    beyond despite except inside near onto outside per since throughout till toward towards underneath unlike unto \
    upon via within without \
    although though unless whereas whether whilst lest yet either neither \
    cannot could may might must ought shall would hath doth \
    another every many much several less least none enough whose whatever whichever whoever whenever wherever \
    anybody anyone anything everybody everyone everything nobody nothing somebody someone something one \
    also even ever never hence thence whence thus therefore however moreover nevertheless otherwise rather quite \
    hereby herein thereby therein thereof whereby wherein";

/// Returns the list `name` in lower case: `stop-words`, `pronouns`, or their union `function-words`.
pub fn get_built_in_list(name: &str, language: Option<Language>) -> Result<Vec<String>, Error> {
    let code = match language.map_or("", |language| language.code()) {
        "nb" | "nn" => "no",
        code => code,
    };
    let select_list =
        |(list_language, words): (Language, &'static str)| (list_language.code() == code).then_some(words);
    let stop_words = Language::iter_stop_word_lists().find_map(select_list);
    let pronouns = Language::iter_pronoun_lists().find_map(select_list);
    let lists = match name {
        "stop-words" => [stop_words, None, None],
        "pronouns" => [pronouns, None, None],
        "function-words" => [stop_words, pronouns, (code == "en").then_some(EXTRA_ENGLISH_FUNCTION_WORDS)],
        _ => return Err(Error::UnknownWordList { setting: "wordList", value: name.to_owned() }),
    };
    if lists[0].is_none() {
        let list = name.to_owned();
        return Err(match language {
            Some(language) => Error::WordListUnavailable { list, language: language.name() },
            None => Error::WordListNeedsLanguage { list },
        });
    }
    let mut words = Vec::new();
    for word in lists.into_iter().flatten().flat_map(|list| list.split(' ')) {
        let word = to_lower_case(&normalize_token(word), language);
        // NLTK lists l' as l.
        let elided = get_elided_form(&word, code);
        for word in [word].into_iter().chain(elided) {
            if !words.contains(&word) {
                words.push(word);
            }
        }
    }
    Ok(words)
}

/// Tokenizes the whitespace-separated `entries` of a word list, and calls `visit(form, is_word)` for each token.
pub(super) fn for_each_list_token(
    entries: &str,
    rules: TokenRules,
    language: Option<Language>,
    mut visit: impl FnMut(&str, bool),
) {
    let mut vocabulary = Vocabulary::default();
    let options = TokenizerOptions { keep_boilerplate: true, rules, ..TokenizerOptions::default() };
    let has_elision = rules == TokenRules::Standard
        && language.is_some_and(|language| matches!(language.code(), "fr" | "ca" | "it"));
    for entry in entries.split_whitespace() {
        // The apostrophe of an elided word such as `l'` belongs to its unit, and is not a quotation mark.
        if has_elision && entry.starts_with(char::is_alphabetic) && entry.ends_with(['\'', '’']) {
            visit(&normalize_token(entry), true);
            continue;
        }
        for id in tokenize(entry, &options, &mut vocabulary).ids {
            visit(vocabulary.form(id), vocabulary.is_word(id));
        }
    }
}
