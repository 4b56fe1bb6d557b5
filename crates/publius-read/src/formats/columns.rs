//! Finds the columns of texts and labels from a table's header or from JSON keys.

use crate::{context::ColumnOptions, diagnostics::ReadErrorKind, format::Format, path};

// In each list the earlier headings take precedence. They are in the form of `normalize_heading`.
const TEXT_HEADINGS: &str = "text texts fulltext content contents body message tweet metin texte texto testo \
    tekst inhalt текст tweettext tweetfulltext messagetext selftext сообщение nachricht mensaje 正文 文本 内容 本文 본문";
const FILE_HEADINGS: &str = "path filepath file filename dosya";
const AUTHOR_HEADINGS: &str = "author authors authorname writer yazar auteur autor autore verfasser автор 作者 著者 저자 sender \
    sendername speaker username screenname authorusername userscreenname userusername user handle from authorid \
    userid label";
const TITLE_HEADINGS: &str = "title başlik titre titel título titolo заголовок 标题 subject docid id";

/// The index of each recognised column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Columns {
    pub text: Option<usize>,
    pub file: Option<usize>,
    pub author: Option<usize>,
    pub title: Option<usize>,
    pub work: Option<usize>,
    pub role: Option<usize>,
    pub width: usize,
}

impl Columns {
    /// None unless `header` has each column in `options`, and either texts or both files and authors.
    pub fn from_header(header: &[impl AsRef<str>], options: &ColumnOptions) -> Option<Columns> {
        let find_named = |name: &String| find_named_column(header, name);
        let named_text = options.text.as_ref().map_or(Some(None), |name| find_named(name).map(Some))?;
        let named_author = options.author.as_ref().map_or(Some(None), |name| find_named(name).map(Some))?;
        let keys: Vec<String> = header.iter().map(|cell| normalize_heading(cell.as_ref())).collect();
        let is_free = |index: usize| ![named_text, named_author].contains(&Some(index));
        let find_column = |headings: &str| {
            headings.split(' ').find_map(|heading| {
                (0..keys.len()).find(|&key_index| keys[key_index] == heading && is_free(key_index))
            })
        };
        let columns = Columns {
            text: named_text.or_else(|| find_column(TEXT_HEADINGS)),
            file: find_column(FILE_HEADINGS),
            author: named_author.or_else(|| find_column(AUTHOR_HEADINGS)),
            title: find_column(TITLE_HEADINGS),
            work: find_column("work eser"),
            role: find_column("role"),
            width: header.len(),
        };
        (columns.text.is_some() || columns.file.and(columns.author).is_some()).then_some(columns)
    }

    /// JGAAP's table has no header: each row is an author, a path and a title.
    pub fn from_jgaap_row(row: &[&str]) -> Option<Columns> {
        let is_path = |cell: &str| {
            cell.len() < 1000
                && !matches!(Format::from_path(cell.trim()), Format::Unknown | Format::Unsupported(_))
        };
        let is_jgaap = row.len() <= 3 && !is_path(row.first()?) && is_path(row.get(1)?);
        is_jgaap.then_some(Columns { author: Some(0), file: Some(1), width: 3, ..Columns::default() })
    }

    pub fn count_recognized(&self) -> usize {
        [self.text, self.file, self.author, self.title, self.work, self.role].iter().flatten().count()
    }

    /// Whether `row` repeats the header, as it does in concatenated tables.
    pub fn is_repeated_header(&self, row: &[impl AsRef<str>], options: &ColumnOptions) -> bool {
        row.iter().all(|cell| cell.as_ref().len() < MAX_HEADING_LENGTH)
            && Columns::from_header(row, options).is_some_and(|other| {
                other.count_recognized() == self.count_recognized() && other.text == self.text
            })
    }

    /// The headings from which the user could choose the authors' column; empty if there is one already.
    pub fn list_author_choices(&self, header: &[impl AsRef<str>]) -> Vec<String> {
        let is_choice = |index: usize| self.author.is_none() && self.text != Some(index);
        list_headings(header.iter().enumerate().filter(|(index, _)| is_choice(*index)).map(|(_, cell)| cell))
    }
}

/// The error for a `header` that [`Columns::from_header`] rejects.
pub(super) fn create_header_error(header: &[impl AsRef<str>], options: &ColumnOptions) -> ReadErrorKind {
    let columns = list_headings(header.iter());
    let mut named = [&options.text, &options.author].into_iter().flatten();
    match named.find(|name| find_named_column(header, name).is_none()) {
        Some(column) => ReadErrorKind::MissingColumn { column: column.clone(), columns },
        None => ReadErrorKind::NoTextColumn { columns },
    }
}

const MAX_HEADING_LENGTH: usize = 60;

fn list_headings(cells: impl Iterator<Item = impl AsRef<str>>) -> Vec<String> {
    const MAX_LISTED: usize = 100;
    let truncate = |cell: &str| cell.chars().take(MAX_HEADING_LENGTH).collect::<String>();
    cells.filter_map(|cell| path::normalize_label(&truncate(cell.as_ref()))).take(MAX_LISTED).collect()
}

fn find_named_column(header: &[impl AsRef<str>], name: &str) -> Option<usize> {
    let fold = |name: &str| path::normalize_label(&name.to_lowercase());
    let expected = fold(name);
    header.iter().map(AsRef::as_ref).position(|cell| cell.len() < 1000 && fold(cell) == expected)
}

/// The letters of `cell` in lower case. Turkish `ı` becomes `i`, so that METİN and BAŞLIK match.
pub(super) fn normalize_heading(cell: &str) -> String {
    let letters = cell.chars().take(40).flat_map(char::to_lowercase).filter(|letter| letter.is_alphabetic());
    letters.map(|letter| if letter == 'ı' { 'i' } else { letter }).collect()
}
