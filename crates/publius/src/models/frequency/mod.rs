//! The methods that compare relative frequencies, by the distances in [`measure`]: Savoy's four, and stylo's.
//!
//! Each is a nearest-neighbour classifier. The references are one profile per author, or one vector per text.
//! Hold-out subtracts counts from the references and the z-score statistics; the feature selection is not redone.

mod measure;
mod moments;
mod table;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashMap;
use measure::{Comparator, Measure};
use moments::{Moments, StandardScaler};
pub(crate) use table::FrequencyTable;

use super::pairwise::build_distance_matrix;
use super::{
    AuthorScores, ExplainRequest, Explainer, FeatureAttribution, FitContext, HoldoutScorer, PairwiseMetric,
    ScoreRequest, Scorer, Scratch, group_by_held_out,
};
use crate::corpus::Corpus;
use crate::features::{FeatureCounts, FeatureSet};
use crate::numeric::{divide_or_zero, mean};
use crate::settings::limits::MAX_TABLE_CELLS;
use crate::settings::{Comparison, ModelSettings};
use crate::tokenizer::{TokenId, Vocabulary};
use crate::{Error, Progress};

/// Computing pairwise distances holds this many vectors per sample.
const VECTORS_PER_PAIRWISE_SAMPLE: usize = 5;
/// A token's contribution is the change in its feature's when the count falls by this much. It is less than 1, so
/// that no frequency becomes 0.
const OCCURRENCE_STEP: f64 = 0.99;

pub(crate) struct FrequencyModel {
    corpus: Arc<Corpus>,
    measure: Measure,
    features: FeatureSet,
    /// The number of leading `features` in use.
    feature_count: usize,
    segment_counts: Vec<FeatureCounts>,
    moments: Moments,
    /// From `moments`, with no segment held out.
    scaler: StandardScaler,
    references: Vec<Reference>,
    reference_by_segment: Vec<usize>,
}

struct Reference {
    author: usize,
    counts: DenseCounts,
    encoded: Vec<f64>,
}

/// A reference's author and its encoded vector.
type EncodedReference<'a> = (usize, Cow<'a, [f64]>);

/// The sum of some segments' counts.
#[derive(Clone)]
struct DenseCounts {
    values: Vec<f64>,
    unit_count: f64,
    segment_count: f64,
}

impl DenseCounts {
    fn from_segments<'a>(
        feature_count: usize,
        segments: impl IntoIterator<Item = &'a FeatureCounts>,
    ) -> Self {
        let mut total = Self { values: vec![0.0; feature_count], unit_count: 0.0, segment_count: 0.0 };
        segments.into_iter().for_each(|counts| total.add_segment(counts, 1.0));
        total
    }

    /// Adds `counts` if `sign` is 1, and subtracts them if it is −1.
    fn add_segment(&mut self, counts: &FeatureCounts, sign: f64) {
        let feature_count = self.values.len();
        for (feature, count) in counts.iter().take_while(|entry| entry.0 < feature_count) {
            self.values[feature] += sign * count;
        }
        self.unit_count += sign * f64::from(counts.unit_count);
        self.segment_count += sign;
    }

    fn iter_frequencies(&self) -> impl Iterator<Item = f64> {
        self.values.iter().map(|&count| divide_or_zero(count, self.unit_count))
    }
}

fn check_table_size(row_count: usize, feature_count: usize) -> Result<(), Error> {
    if row_count as u64 * feature_count as u64 > MAX_TABLE_CELLS as u64 {
        return Err(Error::TooManyCells { rows: row_count, features: feature_count, limit: MAX_TABLE_CELLS });
    }
    Ok(())
}

impl FrequencyModel {
    /// `settings.method` must be a frequency distance.
    pub fn fit(
        FitContext { settings, corpus, vocabulary, lexicons, progress }: FitContext,
    ) -> Result<Self, Error> {
        let (features, segment_counts) =
            FeatureSet::select(settings, corpus, vocabulary, lexicons, progress)?;
        Self::from_counts(settings, corpus.clone(), features, segment_counts)
    }

    /// Fits another frequency method, or at most as many features as at first, without counting again.
    pub fn refit(self, settings: &ModelSettings) -> Result<Self, Error> {
        Self::from_counts(settings, self.corpus, self.features, self.segment_counts)
    }

    /// Returns the features' names, and for each sample their frequencies in percent.
    pub fn compute_percentages(
        &self,
        samples: &[&[TokenId]],
        scratch: &mut Scratch,
    ) -> Result<(Vec<String>, Vec<Vec<f64>>), Error> {
        check_table_size(samples.len(), self.feature_count)?;
        let rows = (samples.iter()).map(|tokens| {
            self.count_features(tokens, scratch)
                .iter_frequencies()
                .map(|frequency| 100.0 * frequency)
                .collect()
        });
        Ok((self.features.names.clone(), rows.collect()))
    }

    pub(super) fn count_used_features(&self) -> usize {
        self.feature_count
    }

    /// Calls `visit(author, distance, each feature's term)` for each reference that is not held out, in author order.
    pub(super) fn visit_terms(
        &self,
        request: &ScoreRequest,
        scratch: &mut Scratch,
        visit: &mut dyn FnMut(usize, f64, &[f64]),
    ) {
        let (counts, scaler) =
            (self.count_request(request, scratch), self.fit_scaler_without(request.held_out));
        let sample = self.measure.encode_sample(&counts.values, counts.unit_count);
        let mut comparator = Comparator::new(self.measure, &sample, &scaler);
        for (author, reference) in self.encode_references_without(request.held_out) {
            let terms = comparator.compute_terms(&reference);
            visit(author, terms.iter().sum(), &terms);
        }
    }

    fn from_counts(
        settings: &ModelSettings,
        corpus: Arc<Corpus>,
        features: FeatureSet,
        segment_counts: Vec<FeatureCounts>,
    ) -> Result<Self, Error> {
        let measure = Measure::from_method(settings.method).expect("settings.method is a frequency method");
        let feature_count = features.names.len().min(FeatureSet::get_max_count(&settings.selection));
        let text_segments =
            corpus.texts.iter().filter(|text| !text.is_redundant).map(|text| text.segments.clone());
        let reference_segments: Vec<Range<usize>> = match settings.comparison {
            Comparison::Profile => {
                (0..corpus.authors).map(|author| corpus.get_author_segments(author)).collect()
            }
            Comparison::NearestText => text_segments.clone().collect(),
        };
        check_table_size(reference_segments.len(), feature_count)?;
        let mut moments = Moments::new(feature_count);
        for segments in text_segments {
            moments.add_text(
                DenseCounts::from_segments(feature_count, &segment_counts[segments]).iter_frequencies(),
                1.0,
            );
        }
        let (mut references, mut reference_by_segment) = (Vec::new(), Vec::new());
        for segments in reference_segments {
            reference_by_segment.resize(segments.end, references.len());
            let author = corpus.segments[segments.start].author;
            let counts = DenseCounts::from_segments(feature_count, &segment_counts[segments]);
            references.push(Reference {
                author,
                encoded: measure.encode_reference(&counts.values, counts.unit_count),
                counts,
            });
        }
        let scaler = moments.to_scaler().impute_missing_scales();
        Ok(Self {
            corpus,
            measure,
            features,
            feature_count,
            segment_counts,
            moments,
            scaler,
            references,
            reference_by_segment,
        })
    }

    fn count_features(&self, tokens: &[TokenId], scratch: &mut Scratch) -> DenseCounts {
        DenseCounts::from_segments(self.feature_count, [&self.features.count(tokens, &mut scratch.ngrams)])
    }

    fn count_request(&self, request: &ScoreRequest, scratch: &mut Scratch) -> DenseCounts {
        match request.source_segments {
            [] => self.count_features(request.tokens, scratch),
            segments => DenseCounts::from_segments(
                self.feature_count,
                segments.iter().map(|&segment| &self.segment_counts[segment]),
            ),
        }
    }

    fn fit_scaler_without(&self, held_out: &[usize]) -> StandardScaler {
        let mut moments = self.moments.clone();
        let get_text = |&segment: &usize| self.corpus.segments[segment].text;
        for removed in held_out.chunk_by(|a, b| get_text(a) == get_text(b)) {
            let text_segments = self.corpus.texts[get_text(&removed[0])].segments.clone();
            let mut counts =
                DenseCounts::from_segments(self.feature_count, &self.segment_counts[text_segments]);
            moments.add_text(counts.iter_frequencies(), -1.0);
            removed.iter().for_each(|&segment| counts.add_segment(&self.segment_counts[segment], -1.0));
            if counts.segment_count > 0.0 {
                moments.add_text(counts.iter_frequencies(), 1.0);
            }
        }
        moments.to_scaler().impute_missing_scales()
    }

    /// Omits each reference whose segments are all in `held_out`.
    fn encode_references_without(&self, held_out: &[usize]) -> Vec<EncodedReference<'_>> {
        let mut reduced_counts = HashMap::<usize, DenseCounts>::new();
        for &segment in held_out {
            let index = self.reference_by_segment[segment];
            let counts = reduced_counts.entry(index).or_insert_with(|| self.references[index].counts.clone());
            counts.add_segment(&self.segment_counts[segment], -1.0);
        }
        (self.references.iter().enumerate())
            .filter_map(|(index, reference)| match reduced_counts.get(&index) {
                None => Some((reference.author, Cow::from(&reference.encoded))),
                Some(counts) => (counts.segment_count > 0.0).then(|| {
                    (
                        reference.author,
                        self.measure.encode_reference(&counts.values, counts.unit_count).into(),
                    )
                }),
            })
            .collect()
    }

    fn score_counts(
        &self,
        counts: &DenseCounts,
        scaler: &StandardScaler,
        references: &[EncodedReference],
    ) -> AuthorScores {
        let sample = self.measure.encode_sample(&counts.values, counts.unit_count);
        let mut comparator = Comparator::new(self.measure, &sample, scaler);
        let mut distances = vec![f64::INFINITY; self.corpus.authors];
        for (author, reference) in references {
            distances[*author] = distances[*author].min(comparator.compute_distance(reference));
        }
        AuthorScores::from_distances(distances)
    }
}

impl Scorer for FrequencyModel {
    fn extend_vocabulary(&mut self, vocabulary: &Vocabulary) {
        self.features.extend_vocabulary(vocabulary);
    }

    fn score(&self, tokens: &[TokenId], scratch: &mut Scratch) -> AuthorScores {
        self.score_counts(
            &self.count_features(tokens, scratch),
            &self.scaler,
            &self.encode_references_without(&[]),
        )
    }
}

impl HoldoutScorer for FrequencyModel {
    fn score_batch(
        &self,
        requests: &[ScoreRequest],
        scratch: &mut Scratch,
    ) -> Result<Vec<AuthorScores>, Error> {
        let mut results = Vec::with_capacity(requests.len());
        for run in group_by_held_out(requests) {
            let held_out = run[0].held_out;
            let (scaler, references) =
                (self.fit_scaler_without(held_out), self.encode_references_without(held_out));
            for request in run {
                results.push(self.score_counts(&self.count_request(request, scratch), &scaler, &references));
            }
        }
        Ok(results)
    }
}

impl Explainer for FrequencyModel {
    /// A feature's contribution is its term in the distance to the competitor's nearest reference, less its term in the
    /// distance to the author's. With no competitor, the mean term stands in for the former.
    fn explain_score(
        &self,
        request: &ExplainRequest,
        _: &Vocabulary,
        scratch: &mut Scratch,
    ) -> Result<FeatureAttribution, Error> {
        let scaler = self.fit_scaler_without(request.held_out);
        let references = self.encode_references_without(request.held_out);
        let counts = self.count_features(request.tokens, scratch);
        let sample = self.measure.encode_sample(&counts.values, counts.unit_count);
        let find_nearest_reference = |author: usize| {
            let mut comparator = Comparator::new(self.measure, &sample, &scaler);
            let nearest = (references.iter().filter(|reference| reference.0 == author))
                .map(|(_, reference)| (comparator.compute_distance(reference), &**reference))
                .min_by(|a, b| a.0.total_cmp(&b.0));
            nearest.expect("request.author and request.competitor each keep a segment").1
        };
        let author_reference = find_nearest_reference(request.author);
        let competitor_reference = request.competitor.map(find_nearest_reference);
        let compute_contributions = |sample: &[f64]| -> Vec<f64> {
            let mut comparator = Comparator::new(self.measure, sample, &scaler);
            let author_terms = match competitor_reference {
                Some(_) => comparator.compute_terms(author_reference),
                None => comparator.compute_mismatches(author_reference),
            };
            let competitor_terms = match competitor_reference {
                Some(reference) => comparator.compute_terms(reference),
                None => vec![mean(author_terms.iter().copied()); author_terms.len()],
            };
            competitor_terms
                .iter()
                .zip(author_terms)
                .map(|(competitor_term, author_term)| competitor_term - author_term)
                .collect()
        };
        let contributions = compute_contributions(&sample);
        let mut token_contributions = Vec::new();
        if request.include_tokens {
            let reduced_sample: Vec<f64> = (sample.iter().zip(&counts.values))
                .map(|(frequency, count)| frequency * (1.0 - OCCURRENCE_STEP / count.max(1.0)))
                .collect();
            let reduced_contributions = compute_contributions(&reduced_sample);
            token_contributions.resize(request.tokens.len(), 0.0);
            self.features.scan(request.tokens, |feature, range, _| {
                token_contributions[range.start] +=
                    feature.map_or(0.0, |feature| contributions[feature] - reduced_contributions[feature]);
            });
        }
        Ok(FeatureAttribution::new(
            &contributions,
            &|feature| self.features.names[feature].clone(),
            token_contributions,
        ))
    }

    fn find_occurrences(
        &self,
        features: &[String],
        tokens: &[TokenId],
        visit: &mut dyn FnMut(usize, Range<usize>),
    ) {
        self.features.find_occurrences(features, tokens, visit);
    }
}

impl PairwiseMetric for FrequencyModel {
    fn compute_pairwise_distances(
        &self,
        samples: &[&[TokenId]],
        progress: &Progress,
        scratch: &mut Scratch,
    ) -> Result<Vec<Vec<f64>>, Error> {
        check_table_size(VECTORS_PER_PAIRWISE_SAMPLE * samples.len(), self.feature_count)?;
        let counts: Vec<DenseCounts> =
            samples.iter().map(|tokens| self.count_features(tokens, scratch)).collect();
        compute_distance_matrix(self.measure, &counts, progress)
    }
}

/// As in stylo, z-scores are taken over `samples` themselves. `kld` is averaged over both directions.
fn compute_distance_matrix(
    measure: Measure,
    samples: &[DenseCounts],
    progress: &Progress,
) -> Result<Vec<Vec<f64>>, Error> {
    let mut moments = Moments::new(samples.first().map_or(0, |counts| counts.values.len()));
    samples.iter().for_each(|counts| moments.add_text(counts.iter_frequencies(), 1.0));
    let scaler = moments.to_scaler();
    // `bayes` is a cross-entropy, which is not 0 from a text to itself. Less the text's entropy, it is `kld`.
    let measure = if measure == Measure::Bayes { Measure::Kld } else { measure };
    let encoded: Vec<Vec<f64>> =
        samples.iter().map(|counts| measure.encode_sample(&counts.values, counts.unit_count)).collect();
    let references: Vec<Vec<f64>> =
        samples.iter().map(|counts| measure.encode_reference(&counts.values, counts.unit_count)).collect();
    let mut comparators: Vec<_> =
        encoded.iter().map(|sample| Comparator::new(measure, sample, &scaler)).collect();
    build_distance_matrix(samples.len(), progress, |row| {
        let compute_distance = |column: usize| {
            let distance = comparators[row].compute_distance(&references[column]);
            if measure == Measure::Kld {
                mean([distance, comparators[column].compute_distance(&references[row])])
            } else {
                distance
            }
        };
        (0..row).map(compute_distance).collect()
    })
}
