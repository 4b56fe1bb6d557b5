//! Infers which unlabelled texts belong to one work, such as the chapters of a novel, from the names that they share.
//! Testing one of them against the others would measure the names, not the author.
//!
//! A name is a term that one author uses prominently and the others hardly at all. It needs no capital letter. A term
//! is a word or, in a script without spaces, two consecutive characters.

use disjoint::DisjointSet;
use hashbrown::{HashMap, HashSet};

use super::KnownText;
use super::text_form::TextForm;
use crate::collections::SparseCounter;
use crate::numeric::find_equal_range;
use crate::sorting::sort_by;
use crate::tokenizer::{Language, Script, TokenId, Vocabulary, is_in_list, to_lower_case};
use crate::word_prior::WordPrior;

/// The tokens sampled from the start of each text.
const MAX_SAMPLE_TOKENS: usize = 6_000;
/// A term is prominent in a text from this fraction of its tokens, and this count. A name is so in two texts.
const MIN_PROMINENT_FRACTION: f64 = 0.002;
const MIN_PROMINENT_COUNT: u32 = 3;
/// In short samples one occurrence is prominent, and a name is in this many of them.
const MIN_SHORT_SAMPLE_COUNT: u32 = 4;
/// The fraction of a name's occurrences, in any case, that are its author's: with a capital letter, and without one.
const MIN_CAPITALIZED_EXCLUSIVE_FRACTION: f64 = 0.8;
const MIN_UNCASED_EXCLUSIVE_FRACTION: f64 = 0.97;
/// A name without a capital must also be missed: at its author's rate, the others would have used it this often.
const MIN_UNCASED_EXPECTED_COUNT: f64 = 25.0;
/// The others also use a name at no more than this fraction of its author's rate.
const MAX_RATE_RATIO: f64 = 0.05;
/// Up to this many articles on one subject are held out together anyway, as that costs their author little text.
const MAX_JOINED_ARTICLE_COUNT: usize = 30;
/// Two texts are one work if the names in both make up this many of every million tokens of each.
const MIN_SHARED_RATE: u32 = 4_500;
/// A lower rate attaches a text to a work that already has this many.
const MIN_ATTACHING_RATE: u32 = 1_000;
const MIN_ATTACHING_WORK_SIZE: usize = 4;
/// A name without a capital counts for at most this much, so that one favourite word never joins two texts.
const MAX_UNCASED_RATE: u32 = 3_000;
/// A text is compared with this many of the preceding texts that have a name, which keeps the work linear.
const MAX_COMPARED_TEXTS: usize = 24;

/// Numbers terms: a word by its token id, and a pair of characters from `vocabulary.len()` upwards.
struct TermCounter<'a> {
    vocabulary: &'a Vocabulary,
    pair_ids: HashMap<(TokenId, TokenId), u32>,
    counter: SparseCounter,
}

impl TermCounter<'_> {
    /// Calls `visit(term, count, sample length)` for each term in the sample of `text`.
    #[inline(never)]
    fn count_terms(&mut self, text: &KnownText, visit: &mut dyn FnMut(u32, u32, usize)) {
        let tokens = &text.document.tokens[..text.document.tokens.len().min(MAX_SAMPLE_TOKENS)];
        let first_pair_id = self.vocabulary.len();
        if text.document.detection.script.is_some_and(Script::is_unspaced) {
            self.counter.reserve_keys(first_pair_id + self.pair_ids.len() + tokens.len());
            // Hiragana is used for function words and inflections, not names.
            let is_name_part = |token| {
                self.vocabulary.is_word(token)
                    && !self.vocabulary.form(token).starts_with(|letter| matches!(letter, 'ぁ'..='ゟ'))
            };
            for &[first, second] in
                tokens.array_windows().filter(|pair| pair.iter().copied().all(is_name_part))
            {
                let next_id = (first_pair_id + self.pair_ids.len()) as u32;
                self.counter.add(*self.pair_ids.entry((first, second)).or_insert(next_id), 1);
            }
        } else {
            self.counter.reserve_keys(first_pair_id);
            self.counter.increment_all(tokens);
        }
        self.counter.drain(|term, count| visit(term, count, tokens.len()));
    }
}

/// Joins in `works` the texts without a work label that share names. Returns the groups that were so joined.
pub(super) fn join_inferred_works(
    texts: &[KnownText],
    language: Option<Language>,
    vocabulary: &Vocabulary,
    works: &mut DisjointSet,
) -> Vec<Vec<usize>> {
    let describe_texts = |indices: &mut dyn Iterator<Item = usize>| {
        TextForm::new(&indices.map(|text| &*texts[text].document).collect::<Vec<_>>(), vocabulary)
    };
    let get_range = |author: usize| find_equal_range(texts, author, |text| text.author);
    let author_count = texts.last().map_or(0, |text| text.author + 1);
    let forms: Vec<TextForm> =
        (0..author_count).map(|author| describe_texts(&mut get_range(author))).collect();
    let mentions = collect_mentions(texts, &forms, language, vocabulary);
    let mut sample_sizes = vec![0.0; author_count];
    for text in texts.iter().filter(|text| !text.is_redundant) {
        sample_sizes[text.author] += text.document.tokens.len().min(MAX_SAMPLE_TOKENS) as f64;
    }
    let total_size: f64 = sample_sizes.iter().sum();
    let mut shared_rates = HashMap::<(usize, usize), u32>::new();
    for mentions in mentions.chunk_by(|a, b| (a.author, a.term) == (b.author, b.term)) {
        let term = mentions[0].term;
        let is_capitalized =
            (term as usize) < vocabulary.len() && vocabulary.form(term).starts_with(char::is_uppercase);
        let (min_share, max_rate) = if is_capitalized {
            (MIN_CAPITALIZED_EXCLUSIVE_FRACTION, u32::MAX)
        } else {
            (MIN_UNCASED_EXCLUSIVE_FRACTION, MAX_UNCASED_RATE)
        };
        let count = f64::from(mentions.iter().map(|mention| mention.count).sum::<u32>());
        let own_size = sample_sizes[mentions[0].author];
        // At the author's rate, the others would have used it this often.
        let expected_count = count * (total_size - own_size) / own_size;
        let corpus_count = f64::from(mentions[0].corpus_count);
        let is_exclusive = count >= min_share * corpus_count
            && (total_size == own_size || corpus_count - count <= MAX_RATE_RATIO * expected_count);
        if is_exclusive && (is_capitalized || expected_count >= MIN_UNCASED_EXPECTED_COUNT) {
            for (index, mention) in mentions.iter().enumerate() {
                for earlier in &mentions[index.saturating_sub(MAX_COMPARED_TEXTS)..index] {
                    *shared_rates.entry((earlier.text, mention.text)).or_default() +=
                        mention.rate.min(earlier.rate).min(max_rate);
                }
            }
        }
    }
    let mut inferred = DisjointSet::with_len(texts.len());
    shared_rates.retain(|&(first, second), _| {
        texts[first].label.work.is_none() && texts[second].label.work.is_none()
    });
    for (&(first, second), _) in shared_rates.iter().filter(|(_, rate)| **rate >= MIN_SHARED_RATE) {
        inferred.join(first, second);
    }
    attach_outlying_texts(&shared_rates, &mut inferred);
    for (author, form) in forms.iter().enumerate() {
        if let Some(min_fraction) = form.get_min_named_fraction() {
            let samples: Vec<usize> =
                get_range(author).filter(|&text| texts[text].label.work.is_none()).collect();
            attach_nameless_samples(&samples, min_fraction, &mut inferred);
        }
    }
    let mut groups = inferred.sets();
    groups.retain(|group| {
        group.len() <= MAX_JOINED_ARTICLE_COUNT || !describe_texts(&mut group.iter().copied()).is_articles()
    });
    groups.retain(|group| group.iter().filter(|&&text| works.join(group[0], text)).count() > 0);
    groups
}

/// Joins each of one author's `samples` that is in no large work to the largest, if those hold `min_fraction` of them.
fn attach_nameless_samples(samples: &[usize], min_fraction: f64, works: &mut DisjointSet) {
    let mut sizes = HashMap::<usize, usize>::new();
    samples.iter().for_each(|&text| *sizes.entry(works.root_of(text)).or_default() += 1);
    let (named, nameless): (Vec<usize>, Vec<usize>) =
        samples.iter().partition(|&&text| sizes[&works.root_of(text)] >= MIN_ATTACHING_WORK_SIZE);
    if let Some(&largest) = named.iter().max_by_key(|&&text| sizes[&works.root_of(text)])
        && named.len() as f64 >= min_fraction * samples.len() as f64
    {
        nameless.into_iter().for_each(|text| _ = works.join(largest, text));
    }
}

/// Joins each text that is still alone to the large work with which it shares most, such as a chapter in which the main
/// characters are only mentioned.
fn attach_outlying_texts(shared_rates: &HashMap<(usize, usize), u32>, works: &mut DisjointSet) {
    let mut sizes = vec![0; works.len()];
    (0..works.len()).for_each(|text| sizes[works.root_of(text)] += 1);
    let mut best_links = vec![(0, 0); works.len()];
    for (&(first, second), &rate) in shared_rates {
        for (text, other) in [(first, second), (second, first)] {
            if sizes[works.root_of(text)] == 1 && sizes[works.root_of(other)] >= MIN_ATTACHING_WORK_SIZE {
                best_links[text] = best_links[text].max((rate, other));
            }
        }
    }
    for (text, (_, other)) in
        best_links.into_iter().enumerate().filter(|(_, (rate, _))| *rate >= MIN_ATTACHING_RATE)
    {
        works.join(text, other);
    }
}

/// Each use of a term that is prominent in two texts by one author, sorted by author and term.
fn collect_mentions(
    texts: &[KnownText],
    forms: &[TextForm],
    language: Option<Language>,
    vocabulary: &Vocabulary,
) -> Vec<Mention> {
    let mut counter = TermCounter { vocabulary, pair_ids: HashMap::new(), counter: SparseCounter::default() };
    let (mut totals, mut prominent) = (Vec::<u32>::new(), HashMap::<(usize, u32), (u32, u32)>::new());
    for text in texts.iter().filter(|text| !text.is_redundant) {
        let min_count = if forms[text.author].is_short_samples() { 1 } else { MIN_PROMINENT_COUNT };
        counter.count_terms(text, &mut |term, count, length| {
            if term as usize >= totals.len() {
                totals.resize(term as usize + 1, 0);
            }
            totals[term as usize] += count;
            if count >= min_count && f64::from(count) >= MIN_PROMINENT_FRACTION * length as f64 {
                let (text_count, occurrences) = prominent.entry((text.author, term)).or_default();
                (*text_count, *occurrences) = (*text_count + 1, *occurrences + count);
            }
        });
    }
    // Most terms are dismissed here, as under a quarter of their occurrences are prominent ones in one author.
    prominent.retain(|&(author, term), &mut (text_count, occurrences)| {
        let min_text_count = if forms[author].is_short_samples() { MIN_SHORT_SAMPLE_COUNT } else { 2 };
        text_count >= min_text_count
            && 4 * occurrences >= totals[term as usize]
            && may_be_name(term, language, vocabulary)
    });
    let mut totals_by_hash = HashMap::<u32, u32>::new();
    totals_by_hash.extend(
        prominent
            .keys()
            .filter(|key| (key.1 as usize) < vocabulary.len())
            .map(|key| (vocabulary.hash(key.1), 0)),
    );
    for (token, &count) in (0..vocabulary.len() as TokenId).zip(&totals).filter(|(_, count)| **count > 0) {
        totals_by_hash.get_mut(&vocabulary.hash(token)).into_iter().for_each(|total| *total += count);
    }
    let get_total = |term: u32| {
        if (term as usize) < vocabulary.len() {
            totals_by_hash[&vocabulary.hash(term)]
        } else {
            totals[term as usize]
        }
    };

    let authors: HashSet<usize> = prominent.keys().map(|&(author, _)| author).collect();
    let mut mentions = Vec::new();
    for (index, text) in
        texts.iter().enumerate().filter(|(_, text)| !text.is_redundant && authors.contains(&text.author))
    {
        counter.count_terms(text, &mut |term, count, length| {
            if prominent.contains_key(&(text.author, term)) {
                let rate = (1e6 * f64::from(count) / length as f64) as u32;
                mentions.push(Mention {
                    author: text.author,
                    term,
                    text: index,
                    count,
                    rate,
                    corpus_count: get_total(term),
                });
            }
        });
    }
    sort_by(&mut mentions, |a, b| (a.author, a.term).cmp(&(b.author, b.term)));
    mentions
}

/// A possible name in one text.
struct Mention {
    author: usize,
    term: u32,
    text: usize,
    count: u32,
    /// The term's occurrences in every author's samples, in any case.
    corpus_count: u32,
    /// Per million tokens.
    rate: u32,
}

/// False for punctuation, numbers, stop words, very short words, and common words such as "Mrs" and "Congress".
#[inline(never)]
fn may_be_name(term: u32, language: Option<Language>, vocabulary: &Vocabulary) -> bool {
    if term as usize >= vocabulary.len() {
        return true;
    }
    let word = to_lower_case(vocabulary.form(term), language);
    let is_stop_word = Language::iter_stop_word_lists()
        .any(|(listed, words)| Some(listed) == language && is_in_list(&word, words));
    let is_common =
        language.is_some_and(|language| WordPrior::get_stored().contains(language, term, vocabulary));
    word.chars().take_while(|letter| letter.is_alphabetic()).count() >= 3 && !is_common && !is_stop_word
}
