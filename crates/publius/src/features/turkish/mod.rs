//! Turkish roots: every root in the lexicon from which the suffix rules generate the word.
//!
//! An entry lists a root's space-separated tags. A tag is a part of speech (`n` noun, `p` proper noun, `j`
//! adjective or adverb, `r` pronoun, `g` function word, `v` verb) and flags for its alternations before a vowel:
//! `s` voices its last consonant (kitabı), `d` drops its last vowel (ağzı), `t` doubles its last consonant
//! (hakkı). `f` takes front vowels against harmony (saati), and `c` is a compound that ends in a possessive.

mod phonology;
mod suffixes;

use phonology::{Harmony, is_vowel};
use suffixes::{State, Word};

use super::lexicon::Lexicon;

const MAX_WORD_LENGTH: usize = 60;

/// `(stem, root, state)` for the stems that no rule generates.
const IRREGULAR_STEMS: [(&str, &str, State); 17] = [
    ("bana", "ben", State::Predicate),
    ("sana", "sen", State::Predicate),
    ("benim", "ben", State::Genitive),
    ("bizim", "biz", State::Genitive),
    ("bun", "bu", State::Demonstrative),
    ("şun", "şu", State::Demonstrative),
    ("on", "o", State::Demonstrative),
    ("ney", "ne", State::Buffered),
    ("suy", "su", State::Buffered),
    ("di", "de", State::Raised),
    ("yi", "ye", State::Raised),
    ("den", "de", State::Verb),
    ("yen", "ye", State::Verb),
    ("idi", "i", State::Past),
    ("ise", "i", State::Past),
    ("imiş", "i", State::Tensed),
    ("iken", "i", State::End),
];

/// The stem alternations that a root undergoes before a vowel.
#[derive(Clone, Copy, Default, PartialEq)]
struct Alternation {
    is_voiced: bool,
    has_vowel_loss: bool,
    is_geminated: bool,
}

struct Analysis {
    root: String,
    kind: char,
    /// Whether the word has no suffix.
    is_uninflected: bool,
}

/// Calls `emit` once with each possible root of a word in lower case. An unknown word is its own root, and,
/// as most are names, a noun.
pub(super) fn for_each_root(word: &str, lexicon: &Lexicon, nouns_only: bool, emit: &mut dyn FnMut(&str)) {
    // An apostrophe separates a name or a number from its suffixes. A title may end in a possessive: Ödülü'nü.
    let (head, suffixes) = word.rsplit_once('\'').unwrap_or((word, ""));
    let letters: Vec<char> = head.chars().map(phonology::strip_circumflex).collect();
    let is_possessive_title = suffixes.starts_with('n')
        && head.ends_with(['ı', 'i', 'u', 'ü'])
        && lexicon.get_entry(head).is_none();
    let is_analyzable = (suffixes.is_empty() || is_possessive_title) && letters.len() <= MAX_WORD_LENGTH;
    let analyses = if is_analyzable { analyze_word(&letters, lexicon) } else { Vec::new() };
    if analyses.is_empty() && (!nouns_only || head.starts_with(char::is_alphabetic)) {
        emit(&String::from_iter(letters));
    }
    // "Ben" is also a mole, and "mi" a note.
    let is_function_word =
        analyses.iter().any(|analysis| analysis.is_uninflected && matches!(analysis.kind, 'g' | 'r'));
    let is_selected =
        |analysis: &&Analysis| !nouns_only || (matches!(analysis.kind, 'n' | 'p') && !is_function_word);
    let mut roots: Vec<&str> = Vec::new();
    for analysis in analyses.iter().filter(is_selected) {
        if !roots.contains(&analysis.root.as_str()) {
            roots.push(&analysis.root);
            emit(&analysis.root);
        }
    }
}

/// The lexicon lists derived words as roots, so derivation, and names with suffixes but no apostrophe, are
/// tried only on a word that has no inflectional analysis.
fn analyze_word(letters: &[char], lexicon: &Lexicon) -> Vec<Analysis> {
    let inflected = find_analyses(Word { letters, allows_derivation: false }, lexicon);
    if inflected.is_empty() {
        find_analyses(Word { letters, allows_derivation: true }, lexicon)
    } else {
        inflected
    }
}

fn find_analyses(word: Word, lexicon: &Lexicon) -> Vec<Analysis> {
    let mut analyses = Vec::new();
    let mut stem = String::new();
    for (index, &letter) in word.letters.iter().enumerate() {
        stem.push(letter);
        let offset = index + 1;
        let rest = &word.letters[offset..];
        let is_before_vowel = rest.first().is_some_and(|&next| is_vowel(next));
        let mut add_analysis = |root: &str, kind| {
            analyses.push(Analysis { root: root.to_owned(), kind, is_uninflected: rest.is_empty() })
        };
        let mut try_root = |root: &str, alternation: Alternation, required_state: Option<State>| {
            for tag in lexicon.get_entry(root).into_iter().flat_map(|entry| entry.split(' ')) {
                let mut flags = tag.chars();
                let kind = flags.next().unwrap_or(' ');
                let has_flag = |flag| flags.as_str().contains(flag);
                let required_alternation = Alternation {
                    is_voiced: has_flag('s'),
                    has_vowel_loss: has_flag('d'),
                    is_geminated: has_flag('t'),
                };
                let states: &[State] = match (kind, &required_state) {
                    ('v', Some(state)) => std::slice::from_ref(state),
                    (_, Some(_)) => continue,
                    // A verb drops its vowel only in the passive and the like: çevrildi, but çevirir.
                    ('v', _)
                        if required_alternation.has_vowel_loss && alternation == Alternation::default() =>
                    {
                        &[State::VerbRoot]
                    }
                    _ if is_before_vowel && alternation != required_alternation => continue,
                    ('v', _) => &[State::VerbRoot],
                    ('g', _) => &[State::Predicate],
                    ('r', _) if is_vowel(letter) && offset > 2 => &[State::Noun, State::Possessed],
                    ('r', _) if is_vowel(letter) && root != "ne" => &[State::Predicate],
                    ('p', _) if !word.allows_derivation => &[State::End],
                    _ if offset == 1 => &[State::End],
                    _ if has_flag('c') => &[State::Possessed],
                    _ => &[State::Noun],
                };
                let harmony = Harmony::from_root(root, has_flag('f'));
                let harmony =
                    if required_state.is_some() { Harmony::from_root(&stem, false) } else { harmony };
                if states.iter().any(|&state| word.matches_suffixes(offset, state, harmony)) {
                    add_analysis(root, kind);
                }
            }
        };
        try_root(&stem, Alternation::default(), None);
        if is_before_vowel {
            for_each_alternated_root(&word.letters[..offset], &mut |root, alternation| {
                try_root(root, alternation, None)
            });
        }
        // Başla + yor is başlıyor.
        if is_before_vowel && rest[1..].starts_with(&['y', 'o', 'r']) && !is_vowel(letter) {
            for vowel in ['a', 'e'] {
                try_root(&format!("{stem}{vowel}"), Alternation::default(), Some(State::Narrowed));
            }
        }
        // A compound's plural goes before its possessive: işadamı, işadamları.
        if matches!(rest, ['l', 'a', 'r', 'ı', ..] | ['l', 'e', 'r', 'i', ..]) {
            let vowel = Harmony::from_root(&stem, false).high_vowel();
            let root = if is_vowel(letter) { format!("{stem}s{vowel}") } else { format!("{stem}{vowel}") };
            let is_compound = lexicon.get_entry(&root).is_some_and(|entry| entry.contains('c'));
            if is_compound
                && word.matches_suffixes(offset + 4, State::Possessed, Harmony::default().advance(rest[3]))
            {
                add_analysis(&root, 'n');
            }
        }
        for &(_, root, state) in IRREGULAR_STEMS.iter().filter(|(irregular, ..)| *irregular == stem) {
            if word.matches_suffixes(offset, state, Harmony::from_root(&stem, false)) {
                add_analysis(root, if root == "su" { 'n' } else { 'r' });
            }
        }
    }
    analyses
}

/// Calls `visit` with each root that can alternate to `stem` before a vowel.
fn for_each_alternated_root(stem: &[char], visit: &mut dyn FnMut(&str, Alternation)) {
    let [ref prefix @ .., penultimate, last] = *stem else { return };
    if is_vowel(last) {
        return;
    }
    for (last_letter, is_voiced) in [(Some(last), false), (phonology::devoice(last), true)] {
        let Some(last_letter) = last_letter else { continue };
        let mut visit_ending = |ending: &[char], has_vowel_loss, is_geminated| {
            visit(
                &String::from_iter(prefix.iter().chain(ending)),
                Alternation { is_voiced, has_vowel_loss, is_geminated },
            );
        };
        if is_voiced {
            visit_ending(&[penultimate, last_letter], false, false);
        }
        if penultimate == last {
            visit_ending(&[last_letter], false, true);
        } else if !is_vowel(penultimate) {
            for vowel in ['ı', 'i', 'u', 'ü'] {
                visit_ending(&[penultimate, vowel, last_letter], true, false);
            }
        }
    }
}
