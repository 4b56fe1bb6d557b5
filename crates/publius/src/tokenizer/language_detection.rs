//! Detects a text's language from its script, then from its stop words and distinctive letters.

use std::borrow::Cow;
use std::sync::{LazyLock, atomic::Ordering::Relaxed};

use hashbrown::HashMap;

use super::{
    Language, Script, TokenId, Vocabulary, language::parse_coded_list, normalize_token, to_lower_case,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LanguageDetection {
    /// The most probable language, or `None` if too few words match any.
    pub language: Option<Language>,
    /// Whether there is enough evidence to act on.
    pub is_confident: bool,
    /// The script of most of the words.
    pub script: Option<Script>,
}

/// A long text is sampled as this many evenly spaced windows of `WINDOW_LENGTH` tokens.
const WINDOW_COUNT: usize = 16;
const WINDOW_LENGTH: usize = 32;
const MIN_CONFIDENT_WORD_COUNT: u32 = 15;
/// Caps each word's count, so that a repeated name or refrain cannot dominate.
const MAX_COUNT_PER_WORD: u32 = 4;

/// Longer stop words are rare, and only some lists have many.
const MAX_STOP_WORD_LENGTH: usize = 5;

/// A form's flags are one bit per matching language, these three bits, and its script's index plus one.
const IS_STOP_WORD: u64 = 1 << 55;
const IS_KANA: u64 = 1 << 56;
const IS_COMPUTED: u64 = 1 << 57;
const SCRIPT_SHIFT: u32 = 58;
const LANGUAGE_BIT_COUNT: usize = 55;
const LANGUAGE_MASK: u64 = (1 << LANGUAGE_BIT_COUNT) - 1;

/// Each language's distinctive letters. A word matches the languages that have all of its distinctive letters.
const ALPHABETS: &str = "af:êëïô ar:ة az:əçğıöşü be:ўыэёі bg:ъщ ca:àçèéíïòóúü· cs:áčďéěíňóřšťúůýž da:æøåé \
    de:äöüß eo:ĉĝĥĵŝŭ es:áéíñóúü et:äöõüšž fa:پچژگ fi:äö fr:àâçèéêëîïôùû ga:áéíóú hr:čćđšž hu:áéíóöőúüű \
    is:áðéíóúýþæö it:àèéìòù lt:ąčęėįšųūž lv:āčēģīķļņšūž mk:ѓќѕјљњџ nl:ëé no:æøåé pl:ąćęłńóśźż pt:áàâãçéêíóôõú \
    ro:ăâîşţ ru:ыэёъщ sk:áäčďéíĺľňóôŕšťúýž sl:čšž sq:çë sr:ђћјљњџ sv:åäöé tr:çğıöşüâî uk:іїєґщ \
    ur:ٹڈڑںےہھپچژگ vi:ăâđêôơưàáãèéìíòóõùúýạảấầậắếềểệịọỏốồổộớờởợụủứừửữự";

#[derive(Default)]
struct LanguageProfiles {
    /// Each language, its script, and the weight of one hit, which decreases with the length of its word list.
    languages: Vec<(Language, Script, f32)>,
    by_word: HashMap<Cow<'static, str>, u64>,
    by_letter: HashMap<char, u64>,
}

static PROFILES: LazyLock<LanguageProfiles> = LazyLock::new(|| {
    let mut profiles =
        LanguageProfiles { by_word: HashMap::with_capacity(7_000), ..LanguageProfiles::default() };
    for (language, words) in Language::iter_stop_word_lists().chain(Language::iter_pronoun_lists()) {
        let short_words: Vec<&str> =
            words.split(' ').filter(|word| word.chars().count() <= MAX_STOP_WORD_LENGTH).collect();
        let Some(bit) = profiles.get_or_insert_bit(language, words, short_words.len()) else { continue };
        for word in short_words {
            *profiles.by_word.entry(normalize_token(word)).or_default() |= bit;
        }
    }
    for (language, letters) in ALPHABETS.split(' ').map(parse_coded_list) {
        let Some(bit) = profiles.get_or_insert_bit(language, letters, 300) else { continue };
        for letter in letters.chars() {
            *profiles.by_letter.entry(letter).or_default() |= bit;
        }
    }
    profiles
});

impl LanguageProfiles {
    /// Returns the flag bit of `language`, or `None` if its script alone identifies it.
    fn get_or_insert_bit(&mut self, language: Language, sample: &str, list_length: usize) -> Option<u64> {
        let index = self.languages.iter().position(|(existing, ..)| *existing == language).or_else(|| {
            let script = Script::from_char(sample.chars().next_back()?);
            Script::ALL[script as usize].1.is_none().then(|| {
                self.languages.push((language, script, (20_000.0 / list_length as f32).ln()));
                self.languages.len() - 1
            })
        });
        index.map(|index| 1 << index)
    }

    fn get_language_flags(&self, word: &str) -> u64 {
        let find_word = |word: &str| self.by_word.get(word).copied();
        let letters = word.chars().filter(|letter| !letter.is_ascii());
        let by_letters = letters
            .filter_map(|letter| self.by_letter.get(&letter).copied())
            .reduce(|left, right| left & right);
        // Elided l', d' and qu' are listed without the apostrophe.
        let by_list = find_word(word).or_else(|| find_word(word.split_once('\'')?.0));
        by_list.map(|languages| languages | IS_STOP_WORD).or(by_letters).unwrap_or(0)
    }
}

fn get_form_flags(id: TokenId, vocabulary: &Vocabulary) -> u64 {
    let slot = &vocabulary.language_flags[id as usize];
    if slot.load(Relaxed) == 0 {
        slot.store(compute_form_flags(vocabulary.form(id)), Relaxed);
    }
    slot.load(Relaxed)
}

fn compute_form_flags(form: &str) -> u64 {
    let Some(first) = form.chars().next().filter(|first| first.is_alphabetic()) else { return IS_COMPUTED };
    let kana = if matches!(first, 'ぁ'..='ヿ') { IS_KANA } else { 0 };
    IS_COMPUTED
        | kana
        | PROFILES.get_language_flags(&to_lower_case(form, None))
        | (Script::from_char(first) as u64 + 1) << SCRIPT_SHIFT
}

struct TokenSample {
    script_counts: [u32; Script::ALL.len()],
    kana_count: u32,
    /// The flags and capped count of each distinct word that matches a language.
    informative_words: HashMap<TokenId, (u64, u32)>,
}

impl TokenSample {
    fn new(ids: &[TokenId], vocabulary: &Vocabulary) -> Self {
        let mut sample =
            Self { script_counts: [0; _], kana_count: 0, informative_words: HashMap::with_capacity(200) };
        for window in ids.chunks(ids.len().div_ceil(WINDOW_COUNT).max(WINDOW_LENGTH)) {
            for &id in &window[window.len().saturating_sub(WINDOW_LENGTH)..] {
                let flags = get_form_flags(id, vocabulary);
                let Some(script) = (flags >> SCRIPT_SHIFT).checked_sub(1) else { continue };
                sample.script_counts[script as usize] += 1;
                sample.kana_count += u32::from(flags & IS_KANA != 0);
                if flags & LANGUAGE_MASK != 0 {
                    let (_, count) = sample.informative_words.entry(id).or_insert((flags, 0));
                    *count = MAX_COUNT_PER_WORD.min(*count + 1);
                }
            }
        }
        sample
    }

    /// Counts the matching words per language, over the words that match a language in `mask`.
    fn count_hits(&self, mask: u64) -> [u32; LANGUAGE_BIT_COUNT] {
        let mut hits = [0; _];
        for &(flags, count) in self.informative_words.values().filter(|(flags, _)| flags & mask != 0) {
            let mut languages = flags & LANGUAGE_MASK;
            while languages != 0 {
                hits[languages.trailing_zeros() as usize] += count;
                languages &= languages - 1;
            }
        }
        hits
    }

    /// Returns the top-scoring language of `script`, and whether its margin over every other is decisive.
    fn find_best_language(&self, script: Script, word_count: u32) -> Option<(Language, bool)> {
        let hits = self.count_hits(LANGUAGE_MASK);
        let iter_candidates =
            || PROFILES.languages.iter().enumerate().filter(|(_, language)| language.1 == script);
        let scores = iter_candidates()
            .map(|(index, &(language, _, weight))| (hits[index] as f32 * weight, index, language));
        let (_, best, language) = scores.max_by(|left, right| left.0.total_cmp(&right.0))?;
        // Related languages share most stop words, so each pair is compared only on the words that differ.
        let shared_hits = self.count_hits(1 << best);
        let is_ahead_of =
            |other: usize| hits[best] - shared_hits[other] >= 2 * (hits[other] - shared_hits[other]) + 3;
        let is_ahead = iter_candidates().all(|(other, _)| other == best || is_ahead_of(other));
        // Letters alone would classify Kyrgyz as Russian.
        let own_stop_word_mask = IS_STOP_WORD | 1 << best;
        let stop_word_count = self
            .informative_words
            .values()
            .filter(|(flags, _)| flags & own_stop_word_mask == own_stop_word_mask)
            .count();
        (hits[best] * 25 >= word_count)
            .then_some((language, is_ahead && stop_word_count >= 4 && hits[best] * 8 >= word_count))
    }
}

/// Detects the language of `ids` from a sample of bounded size.
pub fn detect_language(ids: &[TokenId], vocabulary: &Vocabulary) -> LanguageDetection {
    let sample = TokenSample::new(ids, vocabulary);
    let total_word_count: u32 = sample.script_counts.iter().sum();
    let most_frequent =
        Script::ALL.iter().zip(sample.script_counts).max_by_key(|&(_, word_count)| word_count);
    let Some((&(script, script_language), word_count)) = most_frequent.filter(|_| total_word_count > 0)
    else {
        return LanguageDetection { language: None, is_confident: false, script: None };
    };
    let guess = match script_language {
        Some(_) if script == Script::Han && sample.kana_count * 20 > word_count => {
            Some((Language::from_static_code("ja"), true))
        }
        // A Japanese title or list may have no kana.
        Some(code) => Some((Language::from_static_code(code), script != Script::Han || word_count >= 40)),
        None => sample.find_best_language(script, word_count),
    };
    let has_enough_words = word_count >= MIN_CONFIDENT_WORD_COUNT && word_count * 3 >= total_word_count * 2;
    let is_confident = has_enough_words && guess.is_some_and(|(_, is_clear)| is_clear);
    LanguageDetection { language: guess.map(|(language, _)| language), is_confident, script: Some(script) }
}
