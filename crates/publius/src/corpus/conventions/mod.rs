//! Detects typographic and orthographic conventions in which texts differ, and folds them away.
//!
//! A convention belongs to a keyboard, an edition or a period. Where the known texts differ in one, every text is
//! folded. Where only a questioned text differs, it is scored by a model fitted on folded copies, so other questioned
//! texts are unaffected.

mod common_units;
mod detector;
mod folding;
mod indicators;
mod token_map;
mod variants;

pub(crate) use detector::{ConventionDetector, Deviation};
pub(crate) use folding::fold_word;
pub(crate) use indicators::is_damaged_token;
pub(crate) use token_map::TokenMap;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) struct Conventions: u8 {
        const CAPITALS = 1;
        const ACCENTS = 1 << 1;
        /// u against v, i against j, and long s transcribed as f.
        const LETTER_FORMS = 1 << 2;
        /// Old against modern spelling.
        const SPELLING = 1 << 3;
        const PUNCTUATION = 1 << 4;
        /// Simplified against traditional characters, old against modern kana, or any other convention that removes a
        /// common letter or word. It has no folding.
        const SCRIPT_VARIANT = 1 << 5;
        /// Illegible or garbled letters. They have no folding.
        const DAMAGE = 1 << 6;
        /// Never detected: with `ACCENTS`, folds ae, oe and ue, which replace umlauts in some languages.
        const UMLAUT_DIGRAPHS = 1 << 7;
    }
}

impl Conventions {
    pub const UNFOLDABLE: Self = Self::SCRIPT_VARIANT.union(Self::DAMAGE);

    /// The foldings that even out these differences. An editor who respells also recapitalizes and repunctuates.
    pub fn to_foldings(self, language: Option<crate::tokenizer::Language>) -> Self {
        let mut foldings = self - Self::UNFOLDABLE;
        if self.contains(Self::SPELLING) {
            foldings |= Self::CAPITALS | Self::ACCENTS | Self::LETTER_FORMS | Self::PUNCTUATION;
        }
        let has_digraphs =
            language.is_some_and(|language| ["de", "da", "no", "nb", "nn", "sv"].contains(&language.code()));
        foldings.set(Self::UMLAUT_DIGRAPHS, has_digraphs && foldings.contains(Self::ACCENTS));
        foldings
    }

    /// The foldings that change tokens. Punctuation is instead ignored by the model.
    pub fn to_token_foldings(self) -> Self {
        self - Self::PUNCTUATION
    }
}
