//! A tokenized text, and the content order that makes results independent of ids and load order.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::num::Wrapping;
use std::ops::Range;

use crate::numeric::mix_hash;
use crate::sorting::sort_by;
use crate::tokenizer::{
    self, Boilerplate, FrequencyColumn, LanguageDetection, TokenId, TokenizerOptions, Tokens, Vocabulary,
};
use crate::{Error, Progress};

const MAX_NUMERAL_SCAN_CHARS: usize = 6_000;

#[derive(Clone)]
pub(crate) struct Document {
    pub tokens: Vec<TokenId>,
    pub word_count: usize,
    /// Byte ranges of the source that give no tokens.
    pub excluded_ranges: Vec<(Boilerplate, Range<usize>)>,
    pub detection: LanguageDetection,
    /// Whether the start of the source has a numeral. The tokens can't tell, as stylo's rules drop digits.
    pub has_numeral: bool,
    /// A case-insensitive hash of the tokens, the removed ones included.
    pub fingerprint: u64,
    /// The source's token ranges that `tokens` lacks, sorted and disjoint.
    pub removed_ranges: Vec<Range<usize>>,
    /// The source's words that `word_count` lacks.
    pub removed_word_count: usize,
}

impl Document {
    pub fn new(
        source: &str,
        options: &TokenizerOptions,
        vocabulary: &mut Vocabulary,
        progress: &Progress,
    ) -> Result<Document, Error> {
        let tokens = tokenizer::tokenize_with_progress(source, options, vocabulary, progress)?;
        Ok(Document::from_tokens(source, tokens, vocabulary))
    }

    pub fn from_tokens(source: &str, tokens: Tokens, vocabulary: &Vocabulary) -> Document {
        Document {
            detection: tokenizer::detect_language(&tokens.ids, vocabulary),
            has_numeral: source.chars().take(MAX_NUMERAL_SCAN_CHARS).any(char::is_numeric),
            fingerprint: compute_fingerprint(&tokens.ids, vocabulary),
            tokens: tokens.ids,
            word_count: tokens.word_count,
            excluded_ranges: tokens.excluded_ranges,
            removed_ranges: Vec::new(),
            removed_word_count: 0,
        }
    }

    /// A document of one placeholder token. Its language is that of a sample of the column's words.
    pub fn from_column(column: FrequencyColumn, vocabulary: &mut Vocabulary) -> Document {
        const SAMPLE_LENGTH: f64 = 1_000.0;
        let mut sample = String::new();
        for (name, count) in column.iter_counts() {
            for _ in 0..((SAMPLE_LENGTH * count / column.length as f64) as usize) {
                sample.extend([name, " "]);
            }
        }
        let rules = vocabulary.rules();
        let options = TokenizerOptions { keep_boilerplate: true, rules, ..TokenizerOptions::default() };
        let document = Document::new(&sample, &options, vocabulary, &Progress::default());
        let document = document.expect("a Progress without a listener never cancels");
        let (word_count, fingerprint) = (column.length, column.content_hash);
        Document { tokens: vec![vocabulary.intern_column(column)], word_count, fingerprint, ..document }
    }

    /// A copy with each token replaced by its entry in `token_map`, unless that leaves no word.
    pub fn map_tokens(&self, token_map: &[TokenId], vocabulary: &Vocabulary) -> Document {
        let mut mapped = self.clone();
        mapped.tokens.iter_mut().for_each(|token| *token = token_map[*token as usize]);
        mapped.fingerprint = compute_fingerprint(&mapped.tokens, vocabulary);
        Some(mapped.recount_words(vocabulary))
            .filter(|mapped| mapped.word_count > 0)
            .unwrap_or_else(|| self.clone())
    }

    /// A copy without the tokens in `ranges`, which are sorted and disjoint. Nothing was removed from `self`.
    pub fn remove_ranges(&self, ranges: &[Range<usize>], vocabulary: &Vocabulary) -> Document {
        let removed_word_count: usize =
            ranges.iter().map(|range| vocabulary.count_words(&self.tokens[range.clone()])).sum();
        let mut reduced = Document {
            tokens: Vec::new(),
            word_count: self.word_count - removed_word_count,
            excluded_ranges: self.excluded_ranges.clone(),
            removed_ranges: ranges.to_vec(),
            removed_word_count: self.removed_word_count + removed_word_count,
            ..*self
        };
        reduced.tokens = reduced.select_retained(&self.tokens);
        reduced
    }

    fn recount_words(self, vocabulary: &Vocabulary) -> Document {
        let word_count = vocabulary.count_words(&self.tokens);
        Document {
            word_count,
            removed_word_count: self.removed_word_count + self.word_count - word_count,
            ..self
        }
    }

    /// Of `items`, which has one for each of the source's tokens, those that belong to `tokens`.
    pub fn select_retained<T: Clone>(&self, items: &[T]) -> Vec<T> {
        let (mut retained, mut start) = (Vec::with_capacity(items.len()), 0);
        for removed in self.removed_ranges.iter().chain([&(items.len()..items.len())]) {
            retained.extend_from_slice(&items[start..removed.start]);
            start = removed.end;
        }
        retained
    }

    /// The ranges of `tokens` that are contiguous in the source. None is empty.
    pub fn list_contiguous_ranges(&self) -> Vec<Range<usize>> {
        let (mut boundaries, mut removed_count) = (vec![0], 0);
        for removed in &self.removed_ranges {
            boundaries.push(removed.start - removed_count);
            removed_count += removed.len();
        }
        boundaries.push(self.tokens.len());
        boundaries.array_windows().map(|&[start, end]| start..end).filter(|range| !range.is_empty()).collect()
    }

    /// A total order by content. Of texts that differ only in case, the one that first has lower case comes first.
    pub fn compare(&self, other: &Document, vocabulary: &Vocabulary) -> Ordering {
        self.fingerprint.cmp(&other.fingerprint).then_with(|| {
            let difference = self.tokens.iter().zip(&other.tokens).find(|(a, b)| a != b);
            difference.map_or(Ordering::Equal, |(&a, &b)| vocabulary.form(b).cmp(vocabulary.form(a)))
        })
    }
}

/// A polynomial in the tokens' hashes, evaluated in pairs to halve the chain of multiplications.
#[inline(never)]
fn compute_fingerprint(tokens: &[TokenId], vocabulary: &Vocabulary) -> u64 {
    const BASE: Wrapping<u64> = Wrapping(0x0000_0100_0000_01b3);
    let ((pairs, remainder), mut sum) = (tokens.as_chunks::<2>(), Wrapping(0));
    let get_hash = |token: TokenId| Wrapping(u64::from(vocabulary.hash(token)));
    for &[first, second] in pairs {
        sum = sum * (BASE * BASE) + (get_hash(first) * BASE + get_hash(second));
    }
    mix_hash(remainder.iter().fold(sum, |sum, &token| sum * BASE + get_hash(token)).0, tokens.len() as u64)
}

/// The tokens of a work's files in content order, without exact copies.
pub(crate) fn concatenate_tokens<'a>(
    documents: &[&'a Document],
    vocabulary: &Vocabulary,
) -> Cow<'a, [TokenId]> {
    let mut documents = documents.to_vec();
    sort_by(&mut documents, |a, b| a.compare(b, vocabulary));
    documents.dedup_by_key(|document| document.fingerprint);
    match documents[..] {
        [only] => Cow::Borrowed(&only.tokens),
        _ => documents.iter().flat_map(|document| &document.tokens).copied().collect(),
    }
}

/// The number of tokens, discounted for repetition and for runs of punctuation, so that pasting a line ten times
/// adds no certainty.
pub(crate) fn compute_effective_length(tokens: &[TokenId], vocabulary: &Vocabulary) -> usize {
    const SHINGLE_LENGTH: usize = 6;
    const SAMPLE_LENGTH: usize = 1_500;
    if let Some(length) = vocabulary.get_column_length(tokens) {
        return length;
    }
    let prefix = &tokens[..tokens.len().min(SAMPLE_LENGTH)];
    // A bit set of 2¹⁷ shingle hashes, in which collisions are negligible.
    let (mut seen, mut shingle, mut distinct_count) = ([0u64; 1 << 11], 0u64, 0);
    for &token in prefix {
        shingle = (shingle << 64usize.div_ceil(SHINGLE_LENGTH)).wrapping_add(vocabulary.hash(token).into());
        let bit = mix_hash(0, shingle) >> 47;
        distinct_count += usize::from(seen[bit as usize / 64] >> (bit % 64) & 1 == 0);
        seen[bit as usize / 64] |= 1 << (bit % 64);
    }
    let distinct_share = distinct_count as f64 / prefix.len().max(1) as f64;
    ((tokens.len() as f64 * distinct_share) as usize)
        .min(2 * vocabulary.count_words(prefix) * tokens.len().div_ceil(SAMPLE_LENGTH))
}
