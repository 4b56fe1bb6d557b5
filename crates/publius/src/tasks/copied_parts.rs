//! Finds the part of a questioned text that repeats another candidate's known text.
//!
//! That part is left out of the counts. Where it is about half of the text, a verdict on the rest is none on the whole.

use std::ops::Range;

use super::mixed_authorship::MixedAuthorship;
use super::question::ComparableText;
use crate::corpus::{Corpus, KnownText};
use crate::sorting::sort_by;

/// A copied part has this fraction of the text's tokens, and more tokens than a letterhead or a footer.
const MIN_COPIED_FRACTION: f64 = 0.4;
const MIN_COPIED_TOKENS: usize = 300;
/// Fewer tokens between two excerpts, or between one and an end of the text, are the copyist's changes.
const MAX_GAP_TOKENS: usize = 60;

/// `author` is the first candidate for the tokens that `file` retains. The boundaries index all of its tokens.
pub(super) fn find_copied_part(
    file: &ComparableText,
    author: &str,
    corpus: &Corpus,
) -> Option<MixedAuthorship> {
    // A text that is known under two authors is neither's.
    let get_author = |source: usize| {
        let KnownText { author, work, .. } = corpus.texts[source];
        corpus
            .candidates
            .get(author)
            .filter(|_| corpus.works[work].iter().all(|&text| corpus.texts[text].author == author))
    };
    let mut excerpts: Vec<(&String, Range<usize>)> = (file.overlap.excerpts.iter())
        .filter_map(|found| Some((get_author(found.source)?, found.range.clone())))
        .filter(|(name, _)| *name != author)
        .collect();
    sort_by(&mut excerpts, |a, b| (a.0, a.1.start).cmp(&(b.0, b.1.start)));
    let count_tokens =
        |excerpts: &&[(&String, Range<usize>)]| excerpts.iter().map(|(_, range)| range.len()).sum::<usize>();
    let excerpts = excerpts.chunk_by(|a, b| a.0 == b.0).max_by_key(count_tokens)?;
    let (removed, retained_count) = (&file.document.removed_ranges, file.document.tokens.len());
    let token_count = retained_count + removed.iter().map(Range::len).sum::<usize>();
    let min_count = MIN_COPIED_TOKENS.max((MIN_COPIED_FRACTION * token_count as f64) as usize);
    if removed.is_empty() || count_tokens(&excerpts) < min_count {
        return None;
    }
    let mut boundaries = Vec::new();
    for run in excerpts.chunk_by(|a, b| b.1.start < a.1.end + MAX_GAP_TOKENS) {
        boundaries.extend([run[0].1.start, run[run.len() - 1].1.end]);
    }
    let mut authors = vec![author.to_owned(), excerpts[0].0.clone()];
    if boundaries[0] < MAX_GAP_TOKENS {
        authors.reverse();
    }
    boundaries.retain(|&index| index >= MAX_GAP_TOKENS && index + MAX_GAP_TOKENS <= token_count);
    Some(MixedAuthorship { authors, boundaries })
}
