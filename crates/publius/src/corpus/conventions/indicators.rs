//! Rates of letters and punctuation that one convention has and another lacks.

use super::Conventions;

/// What is counted in each token.
#[derive(Clone, Copy)]
enum Count {
    Tokens,
    Letters,
    LowerCase,
    UpperCase,
    Accented,
    /// Letters that a partly accented convention lacks: polytonic Greek, Russian ё, Romanian ș and ț.
    OptionalAccents,
    MedialS,
    MedialV,
    LetterJ,
    PreReformCyrillic,
    Punctuation,
    Commas,
    /// The commas and full stops of Chinese, Japanese, Arabic and Indic scripts, for which Latin ones are often typed.
    NativeCommas,
    NativeFullStops,
    SimplifiedHan,
    TraditionalHanOrOldKana,
    Damaged,
}

const COUNT_KINDS: usize = Count::Damaged as usize + 1;
/// Frequent characters that differ between simplified and traditional Chinese.
const SIMPLIFIED_HAN: &str = "这们说个为对时么还过发样经现见无长开";
const TRADITIONAL_HAN_AND_OLD_KANA: &str = "這們說來國會對麼發樣經與從體ゐゑ";

/// Two texts differ in `convention` where one lacks `numerator`, as a share of `denominator`, and the other has it.
struct Indicator {
    convention: Conventions,
    numerator: Count,
    denominator: Count,
    thresholds: AbsenceThresholds,
}

pub(super) struct AbsenceThresholds {
    pub min_rate: f32,
    pub min_expected: f32,
    pub max_rate_ratio: f32,
}

impl AbsenceThresholds {
    /// Whether the reference has a unit at `min_rate` or more, and the sample has it at under `max_rate_ratio` of that
    /// rate although, at that rate, it would have `min_expected`. Each argument is a count and its total.
    fn is_lacking(&self, (count, total): (f32, f32), (reference_count, reference_total): (f32, f32)) -> bool {
        let rate = (reference_count / reference_total.max(1.0)).min(MAX_REFERENCE_RATE);
        rate >= self.min_rate
            && reference_count.min(rate * total) >= self.min_expected
            && count <= self.max_rate_ratio * rate * total
    }

    /// Whether either sample lacks the unit that the other has.
    pub fn separates(&self, first: (f32, f32), second: (f32, f32)) -> bool {
        self.is_lacking(first, second) || self.is_lacking(second, first)
    }
}

const MAX_RATE_RATIO: f32 = 0.06;
/// A higher rate counts as this, so that many headings in capitals don't make an ordinary text seem to lack capitals.
const MAX_REFERENCE_RATE: f32 = 0.15;

const INDICATORS: [Indicator; 15] = {
    use Count::*;
    const fn define(
        convention: Conventions,
        numerator: Count,
        denominator: Count,
        min_rate: f32,
        min_expected: f32,
    ) -> Indicator {
        Indicator {
            convention,
            numerator,
            denominator,
            thresholds: AbsenceThresholds { min_rate, min_expected, max_rate_ratio: MAX_RATE_RATIO },
        }
    }
    [
        define(Conventions::CAPITALS, LowerCase, Letters, 0.15, 8.0),
        define(Conventions::CAPITALS, UpperCase, Letters, 0.005, 8.0),
        define(Conventions::ACCENTS, Accented, Letters, 0.008, 8.0),
        define(Conventions::ACCENTS, OptionalAccents, Letters, 0.004, 10.0),
        define(Conventions::LETTER_FORMS, MedialS, Letters, 0.01, 10.0),
        define(Conventions::LETTER_FORMS, MedialV, Letters, 0.004, 14.0),
        define(Conventions::LETTER_FORMS, LetterJ, Letters, 0.003, 40.0),
        define(Conventions::SPELLING, PreReformCyrillic, Letters, 0.01, 8.0),
        define(Conventions::PUNCTUATION, Punctuation, Tokens, 0.03, 8.0),
        define(Conventions::PUNCTUATION, Commas, Tokens, 0.03, 30.0),
        define(Conventions::PUNCTUATION, NativeCommas, Tokens, 0.02, 10.0),
        define(Conventions::PUNCTUATION, NativeFullStops, Tokens, 0.01, 8.0),
        define(Conventions::SCRIPT_VARIANT, SimplifiedHan, Letters, 0.01, 8.0),
        define(Conventions::SCRIPT_VARIANT, TraditionalHanOrOldKana, Letters, 0.01, 8.0),
        define(Conventions::DAMAGE, Damaged, Tokens, 0.01, 3.0),
    ]
};

/// Whether a token shows a gap, a misread letter, or UTF-8 that was decoded as a legacy encoding.
pub(crate) fn is_damaged_token(form: &str) -> bool {
    if form.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return false;
    }
    let letters: Vec<char> = form.chars().collect();
    let is_gap = form.contains(['\u{fffd}', '▪', '◊']);
    let has_digit_for_letter = (letters.array_windows()).any(|&[before, digit, after]| {
        before.is_lowercase() && matches!(digit, '0' | '1') && after.is_lowercase()
    });
    let has_lead_byte = letters
        .array_windows()
        .any(|&[before, lead]| before.is_lowercase() && matches!(lead, 'Ã' | 'Â' | 'Ä' | 'Å'));
    is_gap || has_digit_for_letter || has_lead_byte || matches!(form, "Ã" | "Ð" | "Ñ" | "Î" | "Ø" | "Ù")
}

#[derive(Clone, Copy, Default)]
pub(super) struct IndicatorCounts([u32; COUNT_KINDS]);

impl IndicatorCounts {
    pub fn from_token(form: &str, is_word: bool) -> Self {
        let mut counts = [0; COUNT_KINDS];
        let mut add = |count: Count, condition: bool| counts[count as usize] += u32::from(condition);
        add(Count::Tokens, true);
        add(Count::Punctuation, !is_word);
        add(Count::Commas, matches!(form, "," | "،" | "、"));
        add(Count::NativeCommas, matches!(form, "،" | "、"));
        add(Count::NativeFullStops, matches!(form, "。" | "۔" | "।"));
        add(Count::Damaged, is_damaged_token(form));
        for (offset, letter) in form.char_indices().filter(|(_, letter)| is_word && letter.is_alphabetic()) {
            let is_last = offset + letter.len_utf8() == form.len();
            add(Count::Letters, true);
            add(Count::LowerCase, letter.is_lowercase());
            add(Count::UpperCase, letter.is_uppercase());
            let lower = letter.to_lowercase().next().unwrap_or(letter);
            add(Count::MedialS, lower == 's' && !is_last && (offset > 0 || letter == 's'));
            add(Count::MedialV, lower == 'v' && offset > 0);
            add(Count::LetterJ, lower == 'j');
            if !letter.is_ascii() {
                let is_polytonic = matches!(lower, '\u{1f00}'..='\u{1fff}');
                let is_latin = matches!(lower, 'à'..='\u{24f}' | '\u{1e00}'..='\u{1eff}');
                add(Count::Accented, is_latin || is_polytonic || matches!(lower, 'ά'..='ί' | 'ό'..='ώ'));
                add(Count::OptionalAccents, is_polytonic || matches!(lower, 'ё' | 'ș' | 'ț'));
                add(Count::PreReformCyrillic, lower == 'ѣ' || (lower == 'ъ' && is_last));
                add(Count::SimplifiedHan, SIMPLIFIED_HAN.contains(letter));
                add(Count::TraditionalHanOrOldKana, TRADITIONAL_HAN_AND_OLD_KANA.contains(letter));
            }
        }
        IndicatorCounts(counts)
    }

    pub fn add_scaled(&mut self, other: &IndicatorCounts, factor: u32) {
        for index in 0..COUNT_KINDS {
            self.0[index] += factor * other.0[index];
        }
    }

    pub fn get_token_count(&self) -> u32 {
        self.0[Count::Tokens as usize]
    }

    /// The conventions in which two samples differ.
    pub fn compare(&self, other: &IndicatorCounts) -> Conventions {
        let mut differences = Conventions::empty();
        for indicator in &INDICATORS {
            let get_counts = |sample: &IndicatorCounts| {
                (
                    sample.0[indicator.numerator as usize] as f32,
                    sample.0[indicator.denominator as usize] as f32,
                )
            };
            if indicator.thresholds.separates(get_counts(self), get_counts(other)) {
                differences |= indicator.convention;
            }
        }
        differences
    }
}
