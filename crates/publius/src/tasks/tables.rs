//! Tables of words, frequencies and distances.

use std::sync::Arc;

use hashbrown::HashMap;

use super::TaskContext;
use crate::Error;
use crate::calibration::CalibratedModel;
use crate::corpus::Document;
use crate::input::Role;
use crate::models::{FittedModel, FrequencyModel, UnigramModel};
use crate::report::{CommonWords, NumberTable, WordCount, WordTable, WordTableRow};
use crate::settings::limits::{MAX_DISTANCE_TABLE_TEXTS, MAX_PASSAGE_WORDS};
use crate::settings::{Method, ModelSettings};
use crate::sorting::sort_by;
use crate::store::StoredText;
use crate::tokenizer::TokenId;

pub(super) fn list_tokens(documents: &[Arc<Document>]) -> Vec<&[TokenId]> {
    documents.iter().map(|document| &document.tokens[..]).collect()
}

/// Distinct names of the form `Author_Title`, from which stylo takes a text's author.
fn create_stylo_names(texts: &[&StoredText]) -> Vec<String> {
    let mut counts = HashMap::<String, usize>::new();
    let create_name = |text: &&StoredText| {
        let label = &text.label;
        let role = if label.role == Role::Questioned { "Questioned" } else { "Background" };
        let prefix = format!("{}_", label.author.as_deref().unwrap_or(role).replace(['_', ' '], "-"));
        let name = if label.title.starts_with(&prefix) { label.title.clone() } else { prefix + &label.title };
        let count = counts.entry(name.clone()).or_default();
        *count += 1;
        if *count == 1 { name } else { format!("{name}_{count}") }
    };
    texts.iter().map(create_name).collect()
}

fn as_unigram(model: &CalibratedModel) -> &UnigramModel {
    let FittedModel::Unigram(unigram) = &model.validator.model else {
        unreachable!("the model was fitted for Method::Unigram")
    };
    unigram
}

pub(crate) fn list_common_words(context: &mut TaskContext, count: usize) -> Result<Vec<CommonWords>, Error> {
    let model = context.get_model_for_method(Method::Unigram, None)?;
    let mut rows: Vec<CommonWords> =
        (model.corpus().candidates.iter().zip(as_unigram(&model).list_top_words(count)))
            .map(|(author, words)| {
                let words = words
                    .into_iter()
                    .map(|(word, count)| WordCount { word: word.to_owned(), count: count as usize });
                CommonWords { author: author.clone(), words: words.collect() }
            })
            .collect();
    sort_by(&mut rows, |a, b| a.author.cmp(&b.author));
    Ok(rows)
}

pub(crate) fn build_word_table(context: &mut TaskContext, passage: &Document) -> Result<WordTable, Error> {
    if passage.word_count > MAX_PASSAGE_WORDS {
        return Err(Error::PassageTooLong { limit: MAX_PASSAGE_WORDS });
    }
    let model = context.get_model_for_method(Method::Unigram, None)?;
    let (unigram, mut words, mut features) = (as_unigram(&model), Vec::new(), Vec::new());
    unigram.features.scan(&passage.tokens, |feature, _, get_name| {
        words.push(get_name());
        features.push(feature);
    });
    let mut rows = Vec::new();
    for (index, (author, unknown)) in
        model.corpus().candidates.iter().zip(unigram.get_oov_probabilities()).enumerate()
    {
        let probabilities: Vec<f64> =
            features.iter().map(|&word| unigram.get_word_probability(word, index)).collect();
        let log_probability = probabilities.iter().map(|&p| if p > 0.0 { p } else { unknown }.log10()).sum();
        rows.push(WordTableRow { author: author.clone(), probabilities, unknown, log_probability });
    }
    sort_by(&mut rows, |a, b| {
        b.log_probability.total_cmp(&a.log_probability).then_with(|| a.author.cmp(&b.author))
    });
    Ok(WordTable { words, rows })
}

pub(crate) fn build_frequency_table(context: &mut TaskContext) -> Result<NumberTable, Error> {
    let inputs = context.inputs;
    let selected = &inputs.settings.model;
    let settings = if matches!(selected.method, Method::Unigram | Method::Impostors) {
        ModelSettings { method: Method::Delta, ..selected.clone() }
    } else {
        selected.for_method(Method::Delta)
    };
    let texts: Vec<&StoredText> = inputs.iter_active_texts().collect();
    let corpus = context.get_corpus(&settings, None)?;
    let documents = context.preprocess_texts(&corpus, &texts);
    let model = FrequencyModel::fit(inputs.create_fit_context(&corpus.adapt_settings(&settings), &corpus))?;
    let (rows, by_text) = model.compute_percentages(&list_tokens(&documents), context.scoring.scratch)?;
    let values = (0..rows.len()).map(|feature| by_text.iter().map(|row| row[feature]).collect()).collect();
    Ok(NumberTable { rows, columns: create_stylo_names(&texts), values })
}

pub(crate) fn build_distance_table(context: &mut TaskContext) -> Result<NumberTable, Error> {
    let inputs = context.inputs;
    let texts: Vec<&StoredText> = inputs.iter_active_texts().collect();
    if texts.len() > MAX_DISTANCE_TABLE_TEXTS {
        return Err(Error::TooManyDistances { limit: MAX_DISTANCE_TABLE_TEXTS });
    }
    let (model, names) = (context.get_model()?, create_stylo_names(&texts));
    let documents = context.preprocess_texts(model.corpus(), &texts);
    let values = model.scorer().compute_pairwise_distances(
        &list_tokens(&documents),
        &inputs.progress,
        context.scoring.scratch,
    )?;
    Ok(NumberTable { rows: names.clone(), columns: names, values })
}
