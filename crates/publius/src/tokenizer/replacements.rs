//! Applies the `replacements` setting, a user's table for normalizing old spelling.

use std::ops::Range;

use hashbrown::HashMap;

use super::{
    TokenId, TokenRules, TokenizerOptions, Vocabulary, find_token_spans, normalize_token, to_lower_case,
};

/// A compiled replacement table, with its result memoized per form.
pub(super) struct Replacer {
    table: Vec<(String, String)>,
    letter_rules: HashMap<char, String>,
    /// Keyed by first token, and sorted longest first.
    phrase_rules: HashMap<TokenId, Vec<PhraseRule>>,
    form_cache: Vec<Option<ReplacedForm>>,
}

struct PhraseRule {
    from: Vec<TokenId>,
    to: Vec<String>,
}

/// A form after the letter rules: `id` is `None` if they deleted it, and `key` is its lower-case id.
#[derive(Clone, Copy)]
struct ReplacedForm {
    id: Option<TokenId>,
    key: TokenId,
}

/// Returns the ids after replacement, and keeps `spans` parallel to them. A replacement copies the case of the
/// text that it replaces, and is not matched again.
pub(super) fn apply_replacements(
    table: &[(String, String)],
    ids: &[TokenId],
    spans: Option<&mut Vec<Range<usize>>>,
    vocabulary: &mut Vocabulary,
) -> Vec<TokenId> {
    let cached = vocabulary.replacer.take().filter(|cached| cached.table == table);
    let mut replacer = cached.unwrap_or_else(|| Replacer::new(table, vocabulary));
    let forms: Vec<ReplacedForm> = ids.iter().map(|&id| replacer.replace_form(id, vocabulary)).collect();
    let (mut replaced, mut new_spans) = (Vec::with_capacity(ids.len()), Vec::new());
    let mut index = 0;
    while index < ids.len() {
        let phrase = replacer.match_phrase(&forms[index..]);
        let length = phrase.map_or(1, |phrase| phrase.from.len());
        if let Some(phrase) = phrase {
            let mut case_template: String =
                ids[index..index + length].iter().map(|&id| vocabulary.form(id)).collect();
            for word in &phrase.to {
                replaced.push(vocabulary.intern(&copy_case(&case_template, word)));
                if !is_all_uppercase(&case_template) && word.starts_with(char::is_alphabetic) {
                    case_template.clear();
                }
            }
        } else {
            replaced.extend(forms[index].id);
        }
        if let Some(spans) = &spans {
            new_spans.resize(replaced.len(), spans[index].start..spans[index + length - 1].end);
        }
        index += length;
    }
    if let Some(spans) = spans {
        *spans = new_spans;
    }
    vocabulary.replacer = Some(replacer);
    replaced
}

impl Replacer {
    fn new(table: &[(String, String)], vocabulary: &mut Vocabulary) -> Self {
        let mut replacer = Self {
            table: table.to_vec(),
            letter_rules: HashMap::new(),
            phrase_rules: HashMap::new(),
            form_cache: Vec::new(),
        };
        let mut phrases = Vec::new();
        for (from, to) in table {
            let (from, to) = (split_forms(from, vocabulary.rules()), split_forms(to, vocabulary.rules()));
            let joined = from.concat();
            match joined.chars().next() {
                Some(letter) if letter.is_alphabetic() && letter.len_utf8() == joined.len() => {
                    replacer.letter_rules.insert(letter, to.concat());
                }
                Some(_) => phrases.push((from, to)),
                None => {}
            }
        }
        for (from, to) in phrases {
            let from: Vec<TokenId> = from
                .iter()
                .map(|form| replacer.replace_form(vocabulary.intern(form), vocabulary).key)
                .collect();
            let to = to
                .iter()
                .map(|form| replacer.replace_letters(form))
                .filter(|form| !form.is_empty())
                .collect();
            let rules = replacer.phrase_rules.entry(from[0]).or_default();
            rules.insert(rules.partition_point(|rule| rule.from.len() > from.len()), PhraseRule { from, to });
        }
        replacer
    }

    fn replace_letters(&self, form: &str) -> String {
        let mut replaced = String::with_capacity(form.len());
        for letter in form.chars() {
            let lowercase = letter.to_lowercase().next().unwrap_or(letter);
            match (self.letter_rules.get(&letter), self.letter_rules.get(&lowercase)) {
                (Some(to), _) => replaced.push_str(to),
                (None, Some(to)) if is_all_uppercase(form) => replaced.push_str(&to.to_uppercase()),
                (None, Some(to)) => replaced.push_str(&copy_case("A", to)),
                (None, None) => replaced.push(letter),
            }
        }
        replaced
    }

    fn replace_form(&mut self, id: TokenId, vocabulary: &mut Vocabulary) -> ReplacedForm {
        if let Some(&Some(cached)) = self.form_cache.get(id as usize) {
            return cached;
        }
        let form = self.replace_letters(vocabulary.form(id));
        let replaced = ReplacedForm {
            id: (!normalize_token(&form).is_empty()).then(|| vocabulary.intern(&form)),
            key: vocabulary.intern(&to_lower_case(&form, None)),
        };
        self.form_cache.resize(vocabulary.len(), None);
        self.form_cache[id as usize] = Some(replaced);
        replaced
    }

    fn match_phrase(&self, forms: &[ReplacedForm]) -> Option<&PhraseRule> {
        let take_keys = |length: usize| forms.iter().take(length).map(|form| &form.key);
        self.phrase_rules
            .get(&forms[0].key)?
            .iter()
            .find(|phrase| take_keys(phrase.from.len()).eq(&phrase.from))
    }
}

fn split_forms(text: &str, rules: TokenRules) -> Vec<String> {
    let options = TokenizerOptions { keep_boilerplate: true, rules, ..TokenizerOptions::default() };
    find_token_spans(text, &options)
        .into_iter()
        .map(|span| rules.normalize_token(&text[span]).into_owned())
        .collect()
}

fn is_all_uppercase(word: &str) -> bool {
    word.chars().filter(|letter| letter.is_uppercase()).count() > 1 && !word.contains(char::is_lowercase)
}

fn copy_case(case_template: &str, word: &str) -> String {
    let is_capitalized =
        case_template.chars().find(|letter| letter.is_alphabetic()).is_some_and(char::is_uppercase);
    let mut letters = word.chars();
    match letters.next() {
        _ if is_all_uppercase(case_template) => word.to_uppercase(),
        Some(first) if is_capitalized => first.to_uppercase().chain(letters).collect(),
        _ => word.to_owned(),
    }
}
