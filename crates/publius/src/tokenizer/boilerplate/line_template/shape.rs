//! Reduces the start or the end of a line to a sequence of symbols, which lines with one template have in common.

use std::ops::Range;

use crate::tokenizer::{char_class::CharClass, is_in_list, lines::Line, to_lower_case};

/// A template has a digit within this many bytes of the line's edge, and ends within `MAX_TEMPLATE_BYTES`.
const MAX_DIGIT_DISTANCE: usize = 40;
const MAX_TEMPLATE_BYTES: usize = 120;
const MAX_WORDS_PER_LABEL: usize = 3;
const MAX_WORD_BYTES: usize = 40;
const DELIMITERS: &str = ":：>|<[]()（）【】-–—·•";
/// Months in English, French, German, Spanish, Turkish and Russian, and the words that follow a clock time.
const CALENDAR_WORDS: &str = "am pm utc gmt january february march april may june july august september october \
    november december jan feb mar apr jun jul aug sep sept oct nov dec janvier février mars avril mai juin juillet \
    août septembre octobre novembre décembre januar februar märz juni juli oktober dezember enero febrero marzo \
    abril mayo junio julio agosto septiembre octubre noviembre diciembre ocak şubat mart nisan mayıs haziran temmuz \
    ağustos eylül ekim kasım aralık января февраля марта апреля мая июня июля августа сентября октября ноября декабря";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edge {
    Start,
    End,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbol<'a> {
    Number,
    CalendarWord,
    /// A few words before a number, a delimiter or the other edge of the line: a name, `at`, `Sent`.
    Label,
    /// The first word of running text, which ends a shape.
    Word(&'a str),
    Punctuation(char),
    /// The other edge of the line.
    LineBoundary,
}

use Symbol::*;

impl Symbol<'_> {
    pub(super) fn is_delimiter(self) -> bool {
        matches!(self, Punctuation(character) if DELIMITERS.contains(character)) || self == LineBoundary
    }
}

/// Symbols with their byte ranges in the text, ordered from the edge inwards.
pub(super) type Shape<'a> = Vec<(Symbol<'a>, Range<usize>)>;

/// Returns the offset in `line.text`, and the text, of at most `length` bytes at `edge`.
fn slice_edge<'a>(line: &Line<'a>, edge: Edge, length: usize) -> (usize, &'a str) {
    let text = line.text;
    match edge {
        Edge::Start => (0, &text[..text.floor_char_boundary(length)]),
        Edge::End => {
            let offset = text.ceil_char_boundary(text.len().saturating_sub(length));
            (offset, &text[offset..])
        }
    }
}

/// A fast test that is false for most lines of prose.
pub(super) fn can_have_template(line: &Line, edge: Edge) -> bool {
    let (_, text) = slice_edge(line, edge, MAX_DIGIT_DISTANCE);
    text.contains(|character| CharClass::from_char(character) == CharClass::Digit)
        || (edge == Edge::Start && text.starts_with('<'))
}

pub(super) fn compute_shape<'a>(line: &Line<'a>, edge: Edge) -> Shape<'a> {
    let (offset, text) = slice_edge(line, edge, MAX_TEMPLATE_BYTES);
    let mut lexemes = split_lexemes(text, line.start + offset);
    if edge == Edge::End {
        lexemes.reverse();
    }
    if text.len() == line.text.len()
        && let Some((_, range)) = lexemes.last()
    {
        lexemes.push((LineBoundary, range.clone()));
    }
    let mut shape = Shape::new();
    let mut rest = &lexemes[..];
    while let [(symbol, range), ..] = rest {
        let is_short_word =
            |(symbol, _): &&(Symbol, _)| matches!(symbol, Word(word) if word.len() <= MAX_WORD_BYTES);
        let word_count = rest.iter().take_while(is_short_word).count();
        let is_label = (1..=MAX_WORDS_PER_LABEL).contains(&word_count)
            && rest
                .get(word_count)
                .is_some_and(|(next, _)| matches!(next, Number | CalendarWord) || next.is_delimiter());
        if is_label {
            let last = &rest[word_count - 1].1;
            shape.push((Label, range.start.min(last.start)..range.end.max(last.end)));
        } else {
            shape.push((*symbol, range.clone()));
            if matches!(symbol, Word(_)) {
                break;
            }
        }
        rest = &rest[word_count.max(1)..];
    }
    shape
}

/// Splits `text`, which starts at `base_offset`, into numbers, words and punctuation.
fn split_lexemes(text: &str, base_offset: usize) -> Shape<'_> {
    use CharClass::{Combining, DependentSign, Digit, Invisible, Letter, Prefix, Space, Unspaced};
    let mut lexemes = Shape::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let measure_run = |is_member: &dyn Fn(CharClass) -> bool| {
            rest.find(|character| !is_member(CharClass::from_char(character))).unwrap_or(rest.len())
        };
        let follows_number = lexemes
            .last()
            .is_some_and(|(symbol, range)| *symbol == Number && range.end == base_offset + start);
        let (symbol, length) = match CharClass::from_char(first) {
            Space | Invisible => (None, first.len_utf8()),
            Digit => (Some(Number), measure_run(&|class| class == Digit)),
            Letter | Unspaced | Prefix => {
                // `user42` is one word, but `4h15` is two numbers.
                let length = measure_run(&|class| {
                    matches!(class, Letter | Unspaced | Prefix | Combining | DependentSign | Invisible)
                        || (class == Digit && !follows_number)
                });
                (Some(Word(&rest[..length])), length)
            }
            _ => (Some(Punctuation(first)), first.len_utf8()),
        };
        lexemes.extend(symbol.map(|symbol| (symbol, base_offset + start..base_offset + start + length)));
        start += length;
    }
    // "May" and "am" are calendar words only beside a number.
    for index in 0..lexemes.len() {
        let is_beside_number = [index.wrapping_sub(1), index + 1]
            .iter()
            .any(|&neighbor| matches!(lexemes.get(neighbor), Some((Number, _))));
        if is_beside_number
            && matches!(lexemes[index].0, Word(word) if is_in_list(&to_lower_case(word, None), CALENDAR_WORDS))
        {
            lexemes[index].0 = CalendarWord;
        }
    }
    lexemes
}
