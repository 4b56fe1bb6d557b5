//! Records a text's divisions while the text is being built.

use crate::limits::Limit;
use crate::types::{Division, DivisionKind};

const MAX_TITLE_CHARACTERS: usize = 80;

#[derive(Debug, Default)]
pub(super) struct Outline {
    /// In the order of their starts. Offsets are in bytes until [`Outline::into_divisions`].
    divisions: Vec<Division>,
    /// The index of each open division, outermost first, and its level if the next such division closes it.
    open_divisions: Vec<(usize, Option<u8>)>,
}

impl Outline {
    pub fn len(&self) -> usize {
        self.divisions.len()
    }

    pub fn truncate(&mut self, division_count: usize) {
        self.divisions.truncate(division_count);
        while self.open_divisions.pop_if(|(index, _)| *index >= division_count).is_some() {}
    }

    /// Returns the new division's index.
    pub fn open(
        &mut self,
        kind: DivisionKind,
        number: Option<&str>,
        level: Option<u8>,
        offset: usize,
    ) -> usize {
        while let Some(&(index, open_level)) = self.open_divisions.last()
            && level.is_some()
            && open_level >= level
        {
            self.close(index, offset);
        }
        let index = self.divisions.len();
        // One division past the limit is enough for the caller to refuse the text.
        if Limit::DivisionCount.check(index as u64).is_ok() {
            let number = number.and_then(normalize_title);
            self.divisions.push(Division { kind, number, title: None, start: offset, end: usize::MAX });
            self.open_divisions.push((index, level));
        }
        index
    }

    /// Also closes the divisions inside division `index`.
    pub fn close(&mut self, index: usize, offset: usize) {
        while let Some((closed, _)) = self.open_divisions.pop_if(|(open, _)| *open >= index) {
            self.divisions[closed].end = offset;
        }
    }

    /// A division keeps its first title.
    pub fn set_title(&mut self, index: usize, title: &str) {
        if let Some(division) = self.divisions.get_mut(index).filter(|division| division.title.is_none()) {
            division.title = normalize_title(title);
        }
    }

    /// Returns the divisions that hold text, with UTF-16 offsets into `text`.
    pub fn into_divisions(self, text: &str) -> Vec<Division> {
        let mut divisions = self.divisions;
        // A truncated list must stay past the limit.
        let is_within_limit = Limit::DivisionCount.check(divisions.len() as u64).is_ok();
        divisions.retain_mut(|division| {
            division.end = text.floor_char_boundary(division.end);
            let start = text.floor_char_boundary(division.start).min(division.end);
            division.start = division.end - text[start..division.end].trim_ascii_start().len();
            let is_unnamed_speech = division.kind == DivisionKind::Speaker && division.title.is_none();
            !is_within_limit || (division.start < division.end && !is_unnamed_speech)
        });
        let mut offsets: Vec<&mut usize> =
            divisions.iter_mut().flat_map(|division| [&mut division.start, &mut division.end]).collect();
        offsets.sort_unstable();
        let (mut byte_offset, mut utf16_offset) = (0, 0);
        for offset in offsets {
            utf16_offset += text[byte_offset..*offset].encode_utf16().count();
            byte_offset = std::mem::replace(offset, utf16_offset);
        }
        divisions
    }
}

/// The start of `title`, on one line.
fn normalize_title(title: &str) -> Option<String> {
    crate::path::normalize_label(
        &title.trim_ascii_start().chars().take(MAX_TITLE_CHARACTERS).collect::<String>(),
    )
}
