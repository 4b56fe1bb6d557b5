//! Turkish morphotactics as a finite-state automaton, and the allomorphs of each suffix.
//!
//! In a suffix, `A` is a or e and `I` is ı, i, u or ü, by harmony. `D` and `C` are t and ç after a voiceless
//! consonant, else d and c. `K` is ğ before a vowel, else k. `Y`, `S` and `N` are y, s and n after a vowel, and
//! `H` is `I` after a consonant; elsewhere these four are empty. A leading symbol restricts the previous letter:
//! `<` to a vowel or l, `>` to any other, `~` to a vowel, l or r, `^` to a high vowel or a consonant.

use State::*;

use super::phonology::{Harmony, is_voiceless, is_vowel};

/// The morphemes matched so far, which determine the permitted suffixes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Noun,
    Plural,
    /// Accepts a case suffix.
    Declinable,
    /// After a third person's possessive or `ki`, where a case begins with n.
    Possessed,
    Genitive,
    Locative,
    /// Bun-, şun- and on-.
    Demonstrative,
    /// Suy- and ney-.
    Buffered,
    /// Accepts the copula.
    Predicate,
    VerbRoot,
    Verb,
    /// A verb after its voice and negation suffixes.
    Polar,
    /// A verb without its last vowel, before -Iyor.
    Narrowed,
    /// Di- and yi-, before y.
    Raised,
    /// After a tense that takes the personal endings of the copula.
    Tensed,
    /// After -DI or -sA, which take the short personal endings.
    Past,
    /// After a personal ending.
    Personal,
    End,
}

/// Space-separated suffixes and their target state. An empty string is an epsilon transition.
type Transitions = &'static [(&'static str, State)];

impl State {
    fn get_inflections(self) -> Transitions {
        match self {
            Noun => &[("lAr", Plural), ("", Plural)],
            Plural => &[("Hm Hn HmIz HnIz", Declinable), ("SI", Possessed), ("", Declinable)],
            Declinable => &[
                ("YI", End),
                ("YA DAn YlA CA", Predicate),
                ("DA", Locative),
                ("NIn", Genitive),
                ("", Predicate),
            ],
            Possessed => &[
                ("nI", End),
                ("nA ndAn YlA ncA", Predicate),
                ("ndA", Locative),
                ("nIn", Genitive),
                ("", Predicate),
            ],
            Genitive => &[("lA", Predicate), ("", Locative)],
            Locative => &[("ki", Possessed), ("kiler", Declinable), ("", Predicate)],
            Demonstrative => &[
                ("I", End),
                ("A dAn cA sIz", Predicate),
                ("dA", Locative),
                ("In", Genitive),
                ("lAr", Plural),
            ],
            Buffered => &[("I", Possessed), ("Im In ImIz InIz", Declinable)],
            Predicate => &[
                ("YIm sIn YIz sInIz", Personal),
                ("YDI YsA", Past),
                ("YmIş", Tensed),
                ("Yken DIr DIrlAr", End),
                ("", End),
            ],
            VerbRoot => &[("Ar", Tensed), ("", Verb)],
            Verb => &[
                ("<Hn >Il DIr ~t YAbil YIver YAgel YAdur", Verb),
                ("mA YAmA", Polar),
                ("mIyor YAmIyor mAz YAmAz Hr", Tensed),
                ("mAm mAyIz YAmAm YAmAyIz mAksIzIn mAdAn YAmAdAn", End),
                ("", Polar),
            ],
            Polar => &[
                ("^Hyor mIş YAcAK mAlI mAktA", Tensed),
                ("DI sA", Past),
                ("YAbil", Verb),
                ("YAn DIK YAcAK mIş mA YIş YAsI", Noun),
                ("mAK", Declinable),
                ("YAydI", Past),
                (
                    "YIp YArAk YIncA YIncAyA YAlI DIkçA YA YAyIm YAlIm YAsIn YAsInIz sIn sInlAr YIn YInIz sAnA sAnIzA",
                    End,
                ),
                ("", End),
            ],
            Narrowed => &[("Iyor", Tensed)],
            Raised => &[
                ("yeceK", Tensed),
                ("yen yeceK", Noun),
                ("yebil yiver", Verb),
                ("yeme", Polar),
                ("yor yemez yemiyor", Tensed),
                ("ye yerek yip yince yelim yeyim yemem yin", End),
            ],
            Tensed => &[("lAr", Predicate), ("CAsInA", End), ("", Predicate)],
            Past => &[("m n k nIz lAr", Personal), ("YDI YsA", Past), ("", End)],
            Personal => &[("DIr", End), ("YDI YsA", End), ("", End)],
            End => &[],
        }
    }

    fn get_derivations(self) -> Transitions {
        match self {
            Noun => &[
                ("lI sIz lIK CI CIK sAl HncI HmsI", Noun),
                ("lA lAş lAn", Verb),
                ("lIyor", Tensed),
                ("ki kü", Locative),
            ],
            Verb => &[("Hş Ir Ar", Verb), ("YIcI mAz Hr mAK", Noun)],
            _ => &[],
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub letters: &'a [char],
    /// Whether derivational suffixes may match.
    pub allows_derivation: bool,
}

impl Word<'_> {
    /// Whether a suffix sequence from `state` matches all the letters from `offset`, the end of a root.
    pub(super) fn matches_suffixes(self, offset: usize, state: State, harmony: Harmony) -> bool {
        let mut visited_states = [0; super::MAX_WORD_LENGTH + 1];
        self.search_suffixes(offset, state, harmony, &mut visited_states)
    }

    /// `visited_states` has a bit for each state already tried at each offset, which keeps the time linear.
    fn search_suffixes(
        self,
        offset: usize,
        state: State,
        harmony: Harmony,
        visited_states: &mut [u32],
    ) -> bool {
        if offset == self.letters.len() {
            return !matches!(state, Demonstrative | Buffered | Narrowed | Raised);
        }
        if visited_states[offset] & (1 << state as u32) != 0 {
            return false;
        }
        visited_states[offset] |= 1 << state as u32;
        let derivations = if self.allows_derivation { state.get_derivations() } else { &[] };
        state.get_inflections().iter().chain(derivations).any(|&(suffixes, next)| {
            suffixes.split([' ']).any(|suffix| {
                self.match_suffix(suffix, offset, harmony).is_some_and(|(offset, harmony)| {
                    self.search_suffixes(offset, next, harmony, visited_states)
                })
            })
        })
    }

    /// Returns the offset and the harmony after `suffix`, if it matches at `offset`.
    fn match_suffix(self, suffix: &str, mut offset: usize, mut harmony: Harmony) -> Option<(usize, Harmony)> {
        for symbol in suffix.chars() {
            let previous = self.letters[offset - 1];
            let is_after_vowel = is_vowel(previous);
            let letter = match symbol {
                '<' if is_after_vowel || previous == 'l' => continue,
                '>' if !is_after_vowel && previous != 'l' => continue,
                '~' if is_after_vowel || matches!(previous, 'l' | 'r') => continue,
                '^' if !matches!(previous, 'a' | 'e') => continue,
                'Y' | 'S' | 'N' if !is_after_vowel => continue,
                'Y' | 'S' | 'N' => symbol.to_ascii_lowercase(),
                'H' if is_after_vowel => continue,
                'I' | 'H' => harmony.high_vowel(),
                'A' => harmony.low_vowel(),
                'D' if is_voiceless(previous) => 't',
                'C' if is_voiceless(previous) => 'ç',
                'D' | 'C' => symbol.to_ascii_lowercase(),
                'K' if self.letters.get(offset + 1).is_some_and(|&next| is_vowel(next)) => 'ğ',
                'K' => 'k',
                _ => symbol,
            };
            if self.letters.get(offset) != Some(&letter) {
                return None;
            }
            harmony = harmony.advance(letter);
            offset += 1;
        }
        Some((offset, harmony))
    }
}
