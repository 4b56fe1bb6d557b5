//! Writing systems, by Unicode block.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
    Armenian,
    Hebrew,
    Arabic,
    Devanagari,
    Bengali,
    Gurmukhi,
    Gujarati,
    Oriya,
    Tamil,
    Telugu,
    Kannada,
    Malayalam,
    Sinhala,
    Thai,
    Lao,
    Tibetan,
    Myanmar,
    Georgian,
    Ethiopic,
    Khmer,
    Hangul,
    /// Chinese characters and kana.
    Han,
    Other,
}

use Script::*;

impl Script {
    /// Each script in discriminant order, with its language if one is dominant.
    pub(super) const ALL: [(Script, Option<&str>); 26] = [
        (Latin, None),
        (Greek, Some("el")),
        (Cyrillic, None),
        (Armenian, Some("hy")),
        (Hebrew, Some("he")),
        (Arabic, None),
        (Devanagari, None),
        (Bengali, Some("bn")),
        (Gurmukhi, Some("pa")),
        (Gujarati, Some("gu")),
        (Oriya, Some("or")),
        (Tamil, Some("ta")),
        (Telugu, Some("te")),
        (Kannada, Some("kn")),
        (Malayalam, Some("ml")),
        (Sinhala, Some("si")),
        (Thai, Some("th")),
        (Lao, Some("lo")),
        (Tibetan, Some("bo")),
        (Myanmar, Some("my")),
        (Georgian, Some("ka")),
        (Ethiopic, Some("am")),
        (Khmer, Some("km")),
        (Hangul, Some("ko")),
        (Han, Some("zh")),
        (Other, None),
    ];

    pub(crate) fn from_char(character: char) -> Script {
        match u32::from(character) {
            0..=0x36f | 0x1e00..=0x1eff => Latin,
            0x370..=0x3ff | 0x1f00..=0x1fff => Greek,
            0x400..=0x52f => Cyrillic,
            0x530..=0x58f => Armenian,
            0x590..=0x5ff => Hebrew,
            0x600..=0x6ff | 0x750..=0x77f => Arabic,
            // Nine consecutive blocks of 128 code points.
            code @ 0x900..=0xd7f => Self::ALL[Devanagari as usize + (code as usize - 0x900) / 0x80].0,
            0xd80..=0xdff => Sinhala,
            0xe00..=0xe7f => Thai,
            0xe80..=0xeff => Lao,
            0xf00..=0xfff => Tibetan,
            0x1000..=0x109f => Myanmar,
            0x10a0..=0x10ff | 0x1c90..=0x1cbf => Georgian,
            0x1200..=0x139f => Ethiopic,
            0x1780..=0x17ff => Khmer,
            0x1100..=0x11ff | 0x3130..=0x318f | 0xac00..=0xd7ff => Hangul,
            0x3005..=0x312f | 0x31f0..=0x9fff | 0xf900..=0xfaff | 0xff66..=0xff9f | 0x20000..=0x3ffff => Han,
            _ => Other,
        }
    }

    pub(super) fn is_indic(self) -> bool {
        (Devanagari as u8..=Sinhala as u8).contains(&(self as u8))
    }

    /// Whether a word can contain an apostrophe. In other scripts, a mark between two letters ends the word.
    pub(super) fn has_inner_apostrophes(self) -> bool {
        matches!(self, Latin | Cyrillic | Armenian | Hebrew | Other)
    }

    /// Whether the script is written without word separators.
    pub fn is_unspaced(self) -> bool {
        matches!(self, Han | Thai | Lao | Khmer | Myanmar)
    }
}
