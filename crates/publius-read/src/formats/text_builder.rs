//! Builds plain text, and its divisions, from the text nodes of a markup format.

use super::outline::Outline;
use crate::document::Document;
use crate::types::DivisionKind;

/// The white space between two text nodes. Of several requests, the greatest is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    #[default]
    None,
    Space,
    Line,
    Paragraph,
}

/// How the next text node attaches to the text before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Attachment {
    /// After the pending separator.
    #[default]
    Separated,
    /// Directly, whatever separator is pending.
    Joined,
    /// Directly, unless the node starts with a space.
    AfterDropCap,
    /// Its leading letters end a word that has illegible letters, and are discarded.
    InDamagedWord,
    /// After the pending separator, which follows such a word.
    AfterDamagedWord,
    /// Like `InDamagedWord`, across a line break.
    InDividedDamagedWord,
    /// After a lacuna of unknown extent, which is inside a word if letters touch it on both sides.
    AfterLacuna,
}

/// Signs that mark a word as continued on the next line, and have no other meaning at a line's end.
const CONTINUATION_SIGNS: [char; 4] = ['\u{ad}', '¬', '⸗', '='];

#[derive(Debug, Default)]
pub(super) struct TextBuilder {
    text: String,
    separator: Separator,
    attachment: Attachment,
    outline: Outline,
    /// Prefixes each line with `> `, like a quotation in a mail.
    pub is_quoting: bool,
}

/// A state that [`TextBuilder::roll_back`] restores.
#[derive(Clone, Copy, Debug)]
pub(super) struct Checkpoint {
    text_length: usize,
    division_count: usize,
    separator: Separator,
    attachment: Attachment,
}

impl TextBuilder {
    /// Collapses white space at the ends of each line. Line ends are kept, as the tokenizer needs them to
    /// classify a hyphen.
    pub fn push_text(&mut self, text: &str) {
        // A space after a drop cap makes it a word of its own. A line end there is only the markup's layout.
        if self.attachment == Attachment::AfterDropCap
            && text.starts_with(' ')
            && !text.trim_start_matches(' ').starts_with(['\n', '\r'])
        {
            (self.attachment, self.separator) = (Attachment::Separated, Separator::Space);
        }
        for (index, line) in text.split(['\n', '\r']).enumerate() {
            if index > 0 {
                self.push_separator(Separator::Line);
            }
            self.push_line(line);
        }
    }

    fn push_line(&mut self, line: &str) {
        let line = self.discard_damaged_letters(line);
        if line.trim_ascii_start().len() < line.len() {
            self.push_separator(Separator::Space);
        }
        let content = line.trim_ascii();
        if content.is_empty() {
            return;
        }
        let separator = match std::mem::take(&mut self.attachment) {
            Attachment::Joined | Attachment::AfterDropCap => Separator::None,
            Attachment::AfterLacuna => self.separator.max(Separator::Space),
            _ => self.separator,
        };
        if !self.text.is_empty() {
            self.text.push_str(["", " ", "\n", "\n\n"][separator as usize]);
        }
        if self.is_quoting && (self.text.is_empty() || self.text.ends_with('\n')) {
            self.text.push_str("> ");
        }
        self.text.push_str(content);
        let has_trailing_space = line.trim_ascii_end().len() < line.len();
        self.separator = if has_trailing_space { Separator::Space } else { Separator::None };
    }

    fn discard_damaged_letters<'a>(&mut self, line: &'a str) -> &'a str {
        if self.attachment == Attachment::AfterLacuna && self.is_in_word() && line.starts_with(is_word_letter)
        {
            self.push_illegible_letters();
        }
        match self.attachment {
            Attachment::InDamagedWord => line.trim_start_matches(is_word_letter),
            Attachment::InDividedDamagedWord if !line.trim_ascii().is_empty() => {
                self.attachment = Attachment::InDamagedWord;
                line.trim_ascii_start().trim_start_matches(is_word_letter)
            }
            _ => line,
        }
    }

    fn is_in_word(&self) -> bool {
        (self.separator == Separator::None || self.attachment == Attachment::Joined)
            && self.text.ends_with(is_word_letter)
    }

    pub fn push_separator(&mut self, separator: Separator) {
        self.separator = self.separator.max(separator);
        if self.attachment == Attachment::InDamagedWord && separator != Separator::None {
            self.attachment = Attachment::AfterDamagedWord;
        }
    }

    /// Two consecutive line breaks make a paragraph break.
    pub fn push_line_break(&mut self) {
        self.push_separator(if self.separator >= Separator::Line {
            Separator::Paragraph
        } else {
            Separator::Line
        });
    }

    /// Discards the letters on both sides: the fragments of `ho•se` would be counted as words.
    pub fn push_illegible_letters(&mut self) {
        if self.is_in_word() {
            let stem = self.text.trim_end_matches(is_word_letter);
            let length = stem.trim_ascii_end().len();
            self.separator = match &stem[length..] {
                "\n\n" => Separator::Paragraph,
                "\n" => Separator::Line,
                _ => Separator::Space,
            };
            self.text.truncate(length);
        }
        self.separator = self.separator.max(Separator::Space);
        self.attachment = Attachment::InDamagedWord;
    }

    /// Marks missing text of unknown extent.
    pub fn push_lacuna(&mut self) {
        if self.attachment != Attachment::InDamagedWord {
            self.attachment = Attachment::AfterLacuna;
        }
    }

    /// Appends the next text node with no separator.
    pub fn join_next(&mut self) {
        self.attachment = match self.attachment {
            Attachment::InDamagedWord | Attachment::AfterDamagedWord | Attachment::InDividedDamagedWord => {
                Attachment::InDividedDamagedWord
            }
            _ => Attachment::Joined,
        };
    }

    /// Continues a word that a line break divides, and removes its hyphen.
    pub fn join_divided_word(&mut self) {
        if self.text.ends_with(CONTINUATION_SIGNS) || self.text.ends_with(['-', '‐', '∣', '¦']) {
            self.text.pop();
        }
        self.join_next();
    }

    /// Ends a printed line. A word that ends in one of [`CONTINUATION_SIGNS`] continues on the next.
    pub fn end_printed_line(&mut self) {
        if self.text.strip_suffix(CONTINUATION_SIGNS).is_some_and(|stem| stem.ends_with(char::is_alphabetic))
        {
            self.join_divided_word();
        }
        self.push_separator(Separator::Line);
    }

    /// Marks the last text as a drop cap, which the next text node continues even in another paragraph.
    pub fn end_drop_cap(&mut self) {
        if self.separator != Separator::Space {
            self.attachment = Attachment::AfterDropCap;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn create_checkpoint(&self) -> Checkpoint {
        Checkpoint {
            text_length: self.text.len(),
            division_count: self.outline.len(),
            separator: self.separator,
            attachment: self.attachment,
        }
    }

    pub fn get_text_since(&self, checkpoint: Checkpoint) -> &str {
        // Characters before the checkpoint may have been removed since, such as a hyphen.
        self.text[self.text.floor_char_boundary(checkpoint.text_length)..].trim_ascii_start()
    }

    pub fn roll_back(&mut self, checkpoint: Checkpoint) {
        self.text.truncate(self.text.floor_char_boundary(checkpoint.text_length));
        self.outline.truncate(checkpoint.division_count);
        (self.separator, self.attachment) = (checkpoint.separator, checkpoint.attachment);
    }

    /// Like [`Self::roll_back`], but keeps the white space that follows the removed text.
    pub fn remove_text_since(&mut self, checkpoint: Checkpoint) {
        let separator = self.separator;
        self.roll_back(checkpoint);
        self.push_separator(separator);
    }

    /// Opens a division that lasts until [`Self::close_division`] is called with the returned index.
    pub fn open_division(&mut self, kind: DivisionKind, number: Option<&str>) -> usize {
        self.outline.open(kind, number, None, self.text.len())
    }

    /// Opens a division that lasts until the next one whose level is `level` or less.
    pub fn open_division_at_level(&mut self, level: u8, kind: DivisionKind, number: Option<&str>) -> usize {
        self.outline.open(kind, number, Some(level), self.text.len())
    }

    pub fn close_division(&mut self, index: usize) {
        self.outline.close(index, self.text.len());
    }

    pub fn set_division_title(&mut self, index: usize, title: &str) {
        self.outline.set_title(index, title);
    }

    /// Takes the title of division `index` from the text since `heading_start`.
    pub fn set_division_title_from(&mut self, index: usize, heading_start: Checkpoint) {
        let start = self.text.floor_char_boundary(heading_start.text_length);
        self.outline.set_title(index, &self.text[start..]);
    }

    /// Opens a division at `heading_start`, with the text since then as its title. The heading stays in the text.
    pub fn end_heading(&mut self, level: u8, kind: DivisionKind, heading_start: Checkpoint) {
        if !self.get_text_since(heading_start).is_empty() {
            let index = self.outline.open(kind, None, Some(level), heading_start.text_length);
            self.set_division_title_from(index, heading_start);
        }
    }

    pub fn into_text(self) -> String {
        self.text
    }

    pub fn into_document(self) -> Document<'static> {
        let divisions = self.outline.into_divisions(&self.text);
        Document { text: self.text.into(), divisions, ..Document::default() }
    }
}

/// Whether `character` can be part of a word in a script that separates words with spaces. In Chinese or Thai,
/// a run of letters is a whole clause.
fn is_word_letter(character: char) -> bool {
    match character {
        '\u{300}'..='\u{36f}' => true,
        '\u{e00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{2e80}'..='\u{9fff}' | '\u{f900}'.. => false,
        _ => character.is_alphabetic(),
    }
}
