//! Distinguishes copies of a text from texts that only share passages, and finds those passages.
//!
//! A copy counts once. A shared passage, such as a quotation or a footer, is evidence of no author.

use std::ops::Range;

use disjoint::DisjointSet;

use super::passage_index::{PassageIndex, PassageMatch};
use super::{Document, KnownText};
use crate::sorting::{argsort_by, sort_by};
use crate::tokenizer::{TokenId, Vocabulary};
use crate::{Error, Progress};

/// A text with fewer words outside the passages that it shares with one other is wholly a copy of it.
const MIN_OWN_WORDS: usize = 3;
/// A near-copy shares this fraction of its words with a longer text, and more than a footer could hold: either
/// `MIN_COPY_WORDS`, or `MIN_SOURCE_FRACTION` of the longer text. Where several texts share that much with the same
/// one, as mails with one disclaimer do, it takes `MIN_RECURRING_COPY_WORDS`.
const MIN_COPY_FRACTION: f64 = 0.5;
const MIN_COPY_WORDS: usize = 300;
const MIN_SOURCE_FRACTION: f64 = 0.9;
const MIN_RECURRING_COPY_WORDS: usize = 1_000;
/// A near-copy is redundant where a longer text by its author holds this fraction of it.
const MIN_REDUNDANT_FRACTION: f64 = 0.7;
/// A known text keeps its shared passages if they are under this fraction of it, which saves a copy of each long novel.
const NEGLIGIBLE_FRACTION: f64 = 0.002;
/// A passage within this many tokens of either end of a text may be a letterhead or a footer.
const EDGE_TOKENS: usize = 5;
/// A questioned text is wholly a copy if known texts hold this fraction of it.
const MIN_WHOLE_COPY_FRACTION: f64 = 0.95;

/// What a questioned text shares with the known texts.
#[derive(Default)]
pub(crate) struct Overlap {
    /// Token ranges, sorted and disjoint.
    pub passages: Vec<Range<usize>>,
    /// Indices of the known texts that hold them.
    pub sources: Vec<usize>,
    pub is_whole_copy: bool,
    /// The matches that stand in only one known text, and so are no footer or formula.
    pub excerpts: Vec<PassageMatch>,
}

pub(crate) struct SharedPassages {
    index: PassageIndex,
    /// For each known text, the token ranges that recur in others, sorted and disjoint.
    pub ranges: Vec<Vec<Range<usize>>>,
}

impl SharedPassages {
    /// Also sets each text's `is_redundant`, and returns the groups of copies and near-copies.
    pub(super) fn find(
        texts: &mut [KnownText],
        vocabulary: &Vocabulary,
        progress: &Progress,
    ) -> Result<(Self, DisjointSet), Error> {
        let lengths: Vec<usize> = texts.iter().map(|text| text.document.tokens.len()).collect();
        let mut index = PassageIndex::new(&lengths);
        let order = argsort_by(texts.len(), &|a, b| lengths[b].cmp(&lengths[a]));
        // One entry for each pair of a text and a longer one: the text, its matches there, and their word count.
        let mut pairs: Vec<(usize, Vec<PassageMatch>, usize)> = Vec::new();
        let mut copy_counts = vec![0; texts.len()];
        for text in order {
            progress.check_cancelled()?;
            let document = &texts[text].document;
            let mut matches = index.insert(text, document, vocabulary);
            sort_by(&mut matches, |a, b| a.source.cmp(&b.source));
            for matches in matches.chunk_by(|a, b| a.source == b.source) {
                let word_count =
                    count_words_in(&document.tokens, matches.iter().map(|found| &found.range), vocabulary);
                copy_counts[matches[0].source] +=
                    usize::from(word_count as f64 >= MIN_COPY_FRACTION * document.word_count as f64);
                pairs.push((text, matches.to_vec(), word_count));
            }
        }

        let (mut duplicates, mut ranges) =
            (DisjointSet::with_len(texts.len()), vec![Vec::new(); texts.len()]);
        let mut is_copy = Vec::with_capacity(pairs.len());
        for (text, matches, shared_count) in &pairs {
            let source = matches[0].source;
            let (word_count, source_count) =
                (texts[*text].document.word_count, texts[source].document.word_count);
            let share = *shared_count as f64 / word_count as f64;
            let min_words = match copy_counts[source] {
                ..2 => MIN_COPY_WORDS.min((MIN_SOURCE_FRACTION * source_count as f64) as usize),
                _ => MIN_RECURRING_COPY_WORDS,
            };
            let is_near_copy = word_count - shared_count < MIN_OWN_WORDS
                || (share >= MIN_COPY_FRACTION && *shared_count >= min_words);
            if is_near_copy {
                duplicates.join(*text, source);
                texts[*text].is_redundant |=
                    texts[*text].author == texts[source].author && share >= MIN_REDUNDANT_FRACTION;
            }
            is_copy.push(is_near_copy);
        }
        // An exact copy matches only the first text with its tokens, which may be another author's.
        for text in 1..texts.len() {
            let get_key = |text: &KnownText| (text.author, text.document.fingerprint);
            texts[text].is_redundant |= get_key(&texts[text]) == get_key(&texts[text - 1]);
        }
        for ((text, matches, _), is_copy) in pairs.into_iter().zip(is_copy) {
            // One author's partial copy loses what its source already holds. Copies under two authors keep all of it.
            let is_own = texts[text].author == texts[matches[0].source].author;
            if !texts[text].is_redundant && (!is_copy || is_own) {
                for found in matches {
                    // What an author reuses inside a text counts once, in the longest text. It can't then be in both a
                    // held-out text and the training texts. A letterhead or footer never counts.
                    let source_length = texts[found.source].document.tokens.len();
                    let is_inner = found.source_range.start > EDGE_TOKENS
                        && found.source_range.end + EDGE_TOKENS < source_length;
                    if !is_copy && !(is_own && is_inner) {
                        ranges[found.source].push(found.source_range);
                    }
                    ranges[text].push(found.range);
                }
            }
        }
        for (ranges, text) in ranges.iter_mut().zip(texts) {
            let document = &text.document;
            *ranges = merge_ranges(std::mem::take(ranges), &document.tokens, vocabulary);
            let shared_count = count_words_in(&document.tokens, ranges.iter(), vocabulary);
            if shared_count == document.word_count
                || (shared_count as f64) < NEGLIGIBLE_FRACTION * document.word_count as f64
            {
                ranges.clear();
            }
        }
        Ok((SharedPassages { index, ranges }, duplicates))
    }

    pub fn find_overlap(&self, document: &Document, vocabulary: &Vocabulary) -> Overlap {
        let mut excerpts = self.index.find_matches(document, vocabulary);
        let (ranges, mut sources): (Vec<_>, Vec<_>) =
            excerpts.iter().map(|found| (found.range.clone(), found.source)).unzip();
        excerpts.retain(|found| {
            let center = found.source_range.start.midpoint(found.source_range.end);
            self.ranges[found.source].iter().all(|recurring| !recurring.contains(&center))
        });
        sort_by(&mut sources, Ord::cmp);
        sources.dedup();
        let passages = merge_ranges(ranges, &document.tokens, vocabulary);
        let shared_count = count_words_in(&document.tokens, passages.iter(), vocabulary);
        let is_whole_copy = shared_count > 0
            && (document.word_count - shared_count < MIN_OWN_WORDS
                || shared_count as f64 >= MIN_WHOLE_COPY_FRACTION * document.word_count as f64);
        Overlap { passages, sources, is_whole_copy, excerpts }
    }
}

/// `ranges` must be disjoint.
fn count_words_in<'a>(
    tokens: &[TokenId],
    ranges: impl Iterator<Item = &'a Range<usize>>,
    vocabulary: &Vocabulary,
) -> usize {
    ranges.map(|range| vocabulary.count_words(&tokens[range.clone()])).sum()
}

/// Extends each range over the punctuation that follows it, then sorts them and merges those that touch.
fn merge_ranges(
    mut ranges: Vec<Range<usize>>,
    tokens: &[TokenId],
    vocabulary: &Vocabulary,
) -> Vec<Range<usize>> {
    sort_by(&mut ranges, |a, b| a.start.cmp(&b.start));
    let mut merged: Vec<Range<usize>> = Vec::new();
    for mut range in ranges {
        if merged.last().is_some_and(|last| last.end >= range.end) {
            continue;
        }
        range.end += tokens[range.end..].iter().take_while(|&&token| !vocabulary.is_word(token)).count();
        match merged.last_mut() {
            Some(last) if last.end >= range.start => last.end = range.end,
            _ => merged.push(range),
        }
    }
    merged
}
