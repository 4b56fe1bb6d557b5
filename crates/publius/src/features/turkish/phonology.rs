//! Turkish vowel harmony and consonant alternations.

pub(super) fn is_vowel(letter: char) -> bool {
    matches!(letter, 'a' | 'e' | 'ı' | 'i' | 'o' | 'ö' | 'u' | 'ü')
}

pub(super) fn is_voiceless(letter: char) -> bool {
    matches!(letter, 'ç' | 'f' | 'h' | 'k' | 'p' | 's' | 'ş' | 't')
}

pub(super) fn strip_circumflex(letter: char) -> char {
    match letter {
        'â' => 'a',
        'î' => 'i',
        'û' => 'u',
        _ => letter,
    }
}

/// Returns the voiceless consonant that alternates with `letter`.
pub(super) fn devoice(letter: char) -> Option<char> {
    match letter {
        'b' => Some('p'),
        'c' => Some('ç'),
        'd' => Some('t'),
        'g' | 'ğ' => Some('k'),
        _ => None,
    }
}

/// The features of the last vowel, which the next suffix vowel must match.
#[derive(Clone, Copy, Default)]
pub(super) struct Harmony {
    is_front: bool,
    is_rounded: bool,
}

impl Harmony {
    pub(super) fn from_root(root: &str, takes_front_vowels: bool) -> Self {
        let regular = root.chars().fold(Self::default(), Self::advance);
        Self { is_front: regular.is_front || takes_front_vowels, ..regular }
    }

    pub(super) fn advance(self, letter: char) -> Self {
        if !is_vowel(letter) {
            return self;
        }
        Self {
            is_front: matches!(letter, 'e' | 'i' | 'ö' | 'ü'),
            is_rounded: matches!(letter, 'o' | 'ö' | 'u' | 'ü'),
        }
    }

    pub(super) fn low_vowel(self) -> char {
        if self.is_front { 'e' } else { 'a' }
    }

    pub(super) fn high_vowel(self) -> char {
        [['ı', 'u'], ['i', 'ü']][usize::from(self.is_front)][usize::from(self.is_rounded)]
    }
}
