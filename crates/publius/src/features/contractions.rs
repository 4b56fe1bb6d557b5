//! Splits forms that contain several words: English contractions and Romance elision.

use crate::tokenizer::{Language, is_in_list, to_lower_case};

const FRENCH_ELIDED: &str = "c ç d j l m n s t qu jusqu lorsqu puisqu quoiqu";
const CATALAN_ELIDED: &str = "d l m n s t";
/// After these, `'s` is a verb and not the possessive.
const IS_CONTRACTION_SUBJECTS: &str = "he she it that there here what who where when why how";
const ENGLISH_CLITICS: [(&str, &str); 6] =
    [("n't", "not"), ("'re", "are"), ("'ve", "have"), ("'ll", "will"), ("'m", "am"), ("'d", "would")];

/// Calls `emit` with each word of `form`. Elided words are always split off; English is expanded if `expand`.
pub(super) fn split_contractions(
    form: &str,
    language: Option<Language>,
    expand: bool,
    emit: &mut dyn FnMut(&str),
) {
    match language.map_or("", |language| language.code()) {
        // The stylo rules write a contraction's apostrophe as `^`.
        "en" if expand && form.contains('^') => expand_english(&form.replace('^', "'"), emit),
        "en" if expand => expand_english(form, emit),
        "fr" => split_elided(form, |head| is_in_list(&to_lower_case(head, None), FRENCH_ELIDED), emit),
        "ca" => split_elided(form, |head| is_in_list(&to_lower_case(head, None), CATALAN_ELIDED), emit),
        // Italian elides freely: dell'anno, quest'uomo, senz'altro.
        "it" => split_elided(form, |head| head != "O", emit),
        _ => emit(form),
    }
}

fn split_elided(mut form: &str, is_elided: impl Fn(&str) -> bool, emit: &mut dyn FnMut(&str)) {
    let is_host_word = |rest: &str| !rest.is_empty() && rest != "s";
    while let Some((head, rest)) =
        form.split_once('\'').filter(|(head, rest)| is_elided(head) && is_host_word(rest))
    {
        emit(&form[..=head.len()]);
        form = rest;
    }
    emit(form);
}

/// Expands `'s` to *is* and `'d` to *would*, their more frequent meanings.
fn expand_english(form: &str, emit: &mut dyn FnMut(&str)) {
    if !form.contains('\'') && !form.eq_ignore_ascii_case("cannot") {
        return emit(form);
    }
    let lowercase = form.to_ascii_lowercase();
    let mut head = lowercase.as_str();
    let mut expansions = Vec::new();
    while let Some((rest, word)) = strip_last_clitic(head) {
        head = rest;
        expansions.push(word);
    }
    let full_head = match (head, expansions.last()) {
        ("ca", Some(&"not")) => "can",
        ("wo", Some(&"not")) => "will",
        ("sha", Some(&"not")) => "shall",
        _ => head,
    };
    let is_uppercase = !form.contains(char::is_lowercase);
    let copy_case = |word: &str| if is_uppercase { word.to_ascii_uppercase() } else { word.to_owned() };
    if full_head == head {
        emit(&form[..head.len()]);
    } else {
        emit(&(form[..1].to_owned() + &copy_case(&full_head[1..])));
    }
    expansions.iter().rev().for_each(|word| emit(&copy_case(word)));
}

/// Returns `form` without its last clitic, and the expansion of that clitic.
fn strip_last_clitic(form: &str) -> Option<(&str, &'static str)> {
    match form {
        "cannot" => return Some(("can", "not")),
        "let's" => return Some(("let", "us")),
        // It may be am, is, are, has or have.
        "ain't" => return None,
        _ => {}
    }
    if let Some(head) = form.strip_suffix("'s") {
        return is_in_list(head, IS_CONTRACTION_SUBJECTS).then_some((head, "is"));
    }
    let (head, word) =
        ENGLISH_CLITICS.iter().find_map(|&(clitic, word)| Some((form.strip_suffix(clitic)?, word)))?;
    // In older verse, lov'd is loved.
    let is_valid = match word {
        "would" => is_in_list(head, IS_CONTRACTION_SUBJECTS) || is_in_list(head, "i you we they"),
        "am" => head == "i",
        _ => !head.is_empty(),
    };
    is_valid.then_some((head, word))
}

/// Returns the unit for `word` when it is elided, or `None` if the language `code` does not elide it.
pub(super) fn get_elided_form(word: &str, code: &str) -> Option<String> {
    let elided = match code {
        "fr" => FRENCH_ELIDED,
        "ca" => CATALAN_ELIDED,
        "it" => "c l un all dall dell nell sull coll agl dagl degl negl sugl",
        _ => return None,
    };
    is_in_list(word, elided).then(|| format!("{word}'"))
}
