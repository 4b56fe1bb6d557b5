//! Decides which notices accompany a result. Their messages are in `diagnostics`.

use std::sync::Arc;

use super::arrangement::list_arrangement_notices;
use super::question::ComparableQuestion;
use super::{TaskContext, source_notices};
use crate::Error;
use crate::cache::Inputs;
use crate::calibration::CalibratedModel;
use crate::corpus::{Corpus, DomainShift, find_main_language};
use crate::diagnostics::{Notice, NoticeKind};
use crate::input::Role;
use crate::report::TextResult;
use crate::settings::Method;
use crate::sorting::sort_by;
use crate::store::{StoredText, TextStore};
use crate::tokenizer::{Language, Script, find_author_mention};

/// An author with fewer words gets the notice `little-text`.
const MIN_AUTHOR_WORDS: usize = 1_000;
/// Labbé's own conditions: a length in tokens, and a ratio to the longest text.
const LABBE_MIN_TOKENS: usize = 5_000;
const LABBE_MAX_LENGTH_RATIO: usize = 8;
/// The number of leading candidates whose names are searched for in a questioned text.
const SEARCHED_CANDIDATE_COUNT: usize = 3;

pub(super) fn list_titles(store: &TextStore, ids: &[String]) -> Vec<String> {
    ids.iter().filter_map(|id| store.get(id)).map(|text| text.label.title.clone()).collect()
}

/// One notice for all of `texts`, if there are any. `create_kind` receives their titles.
pub(super) fn create_notice<'a>(
    texts: impl Iterator<Item = &'a StoredText>,
    create_kind: impl FnOnce(Vec<String>) -> NoticeKind,
) -> Option<Notice> {
    let (ids, titles): (Vec<String>, Vec<String>) =
        texts.map(|text| (text.label.id.clone(), text.label.title.clone())).unzip();
    (!ids.is_empty()).then(|| Notice::new(&create_kind(titles), ids))
}

pub(super) fn create_empty_notice(store: &TextStore) -> Option<Notice> {
    let empty = store.iter().filter(|text| text.document().word_count == 0);
    create_notice(empty, |titles| NoticeKind::Empty { titles })
}

/// The notice for those of `texts` that are not in `main`.
pub(super) fn create_language_notice<'a>(
    texts: impl Iterator<Item = &'a StoredText>,
    main: Language,
) -> Option<Notice> {
    let foreign = texts.filter(|text| {
        let detection = text.document().detection;
        detection.is_confident && detection.language.is_some_and(|language| language != main)
    });
    create_notice(foreign, |titles| NoticeKind::OtherLanguage { titles, language: main.name() })
}

/// The notices that need no fitted model.
pub(super) fn list_text_notices(inputs: &Inputs) -> Vec<Notice> {
    let mut notices = Vec::from_iter(create_empty_notice(&inputs.store));
    let unlabelled =
        inputs.store.iter().filter(|text| text.label.role == Role::Known && text.label.author.is_none());
    notices.extend(create_notice(unlabelled, |titles| match inputs.settings.arrangement.group_by.clone() {
        Some(column) => NoticeKind::NoGroup { titles, column },
        None => NoticeKind::NoAuthor { titles },
    }));
    notices.extend(list_arrangement_notices(inputs));
    if inputs.store.has_frequencies() {
        let method = inputs.settings.model.method.name();
        notices.push(Notice::new(&NoticeKind::FrequencyTable { method }, Vec::new()));
        return notices;
    }

    let mut known: Vec<&StoredText> =
        inputs.iter_active_texts().filter(|text| text.label.role == Role::Known).collect();
    if let Some(main) = find_main_language(known.iter().map(|text| &**text.document())) {
        notices.extend(create_language_notice(inputs.iter_active_texts(), main));
    }
    notices.extend(source_notices::create_line_template_notice(inputs));
    let signed =
        known.iter().copied().filter(|text| text.get_author_mention(&inputs.store.vocabulary).is_some());
    let lines = signed
        .clone()
        .filter_map(|text| text.get_author_mention(&inputs.store.vocabulary).cloned())
        .collect();
    notices.extend(create_notice(signed, |titles| NoticeKind::AuthorNamed { titles, lines }));

    sort_by(&mut known, |a, b| a.label.author.cmp(&b.label.author));
    for texts in known.chunk_by(|a, b| a.label.author == b.label.author) {
        let words: usize = texts.iter().map(|text| text.document().word_count).sum();
        if words < MIN_AUTHOR_WORDS {
            let author = texts[0].label.author.clone().unwrap_or_default();
            let is_unspaced = texts[0].document().detection.script.is_some_and(Script::is_unspaced);
            notices.extend(create_notice(texts.iter().copied(), |_| match is_unspaced {
                true => NoticeKind::LittleUnspacedText { author, characters: words },
                false => NoticeKind::LittleText { author, words },
            }));
        }
    }
    notices
}

/// The notices on the known texts as a whole, after those of [`list_text_notices`].
pub(super) fn list_corpus_notices(
    context: &mut TaskContext,
    model: &CalibratedModel,
) -> Result<Vec<Notice>, Error> {
    let (inputs, corpus) = (context.inputs, model.corpus());
    let mut notices = list_text_notices(inputs);
    let mut on_groups = Vec::new();
    let groups = corpus
        .duplicates
        .iter()
        .map(|group| (group, true))
        .chain(corpus.inferred_works.iter().map(|group| (group, false)));
    for (group, is_duplicate) in groups {
        let ids = corpus.list_sorted_ids(group.iter().copied());
        let titles = list_titles(&inputs.store, &ids);
        let has_one_author =
            group.iter().all(|&text| corpus.texts[text].author == corpus.texts[group[0]].author);
        let kind = match (is_duplicate, has_one_author) {
            (true, true) => NoticeKind::Copies { titles },
            (true, false) => NoticeKind::CopiesAcrossAuthors { titles },
            (false, _) => {
                let label = &corpus.texts[group[0]].label;
                NoticeKind::InferredWork {
                    author: label.author.clone().unwrap_or_else(|| label.title.clone()),
                    titles,
                }
            }
        };
        on_groups.push(Notice::new(&kind, ids));
    }
    sort_by(&mut on_groups, |a, b| (&a.code, &a.ids).cmp(&(&b.code, &b.ids)));
    notices.append(&mut on_groups);
    // Quoting passages tokenizes their texts again, so it is not repeated after an edit to a questioned text.
    let cached = &mut context.results.source_notices;
    cached.take_if(|(described, _)| !Arc::ptr_eq(described, &model.validator.corpus));
    let (_, on_sources) = cached.get_or_insert_with(|| {
        let mut notices = source_notices::list_corpus_convention_notices(
            inputs,
            corpus,
            context.models.conventions(),
            &inputs.settings.model,
        );
        notices.extend(source_notices::create_recurring_passage_notice(inputs, corpus));
        (Arc::clone(&model.validator.corpus), notices)
    });
    notices.extend_from_slice(on_sources);
    if model.get_mixture(&mut context.scoring)?.is_none() {
        notices.push(Notice::new(&NoticeKind::NoMixture, Vec::new()));
    }
    if model.settings.method == Method::Labbe {
        let get_length = |text: &StoredText| text.document().tokens.len().max(text.document().word_count);
        let max_length = inputs.iter_active_texts().map(get_length).max().unwrap_or(0);
        let min_length = LABBE_MIN_TOKENS.max(max_length / LABBE_MAX_LENGTH_RATIO);
        let short = inputs.iter_active_texts().filter(|text| get_length(text) < min_length);
        notices.extend(create_notice(short, |titles| NoticeKind::LabbeLength {
            titles,
            minimum: LABBE_MIN_TOKENS,
        }));
    }
    Ok(notices)
}

/// One notice for each first candidate who has only distant rivals in some of `results`.
pub(super) fn list_distant_rival_notices(results: &[TextResult]) -> Vec<Notice> {
    let mut isolated: Vec<&TextResult> =
        results.iter().filter(|result| result.distant_rivals.is_some()).collect();
    sort_by(&mut isolated, |a, b| a.ranking[0].author.cmp(&b.ranking[0].author));
    (isolated.chunk_by(|a, b| a.ranking[0].author == b.ranking[0].author))
        .map(|results| {
            let kind = NoticeKind::DistantRivals { author: results[0].ranking[0].author.clone() };
            Notice::new(&kind, results.iter().map(|result| result.id.clone()).collect())
        })
        .collect()
}

pub(super) fn create_only_work_notice(store: &TextStore, ids: Vec<String>) -> Option<Notice> {
    create_notice(ids.iter().filter_map(|id| store.get(id)), |titles| NoticeKind::OnlyWork { titles })
}

pub(super) fn list_question_notices(
    context: &TaskContext,
    corpus: &Corpus,
    question: &ComparableQuestion,
    result: &TextResult,
) -> Vec<Notice> {
    let mut notices = list_comparison_notices(context, corpus, question, (&result.id, &result.title));
    for text in question.files.iter().map(|file| file.text).filter(|text| text.label.kind.is_none()) {
        let (label, source) = (&text.label, context.inputs.store.read_source(text));
        let mention = result.ranking.iter().take(SEARCHED_CANDIDATE_COUNT).find_map(|candidate| {
            let lines = vec![find_author_mention(&source, &candidate.author)?.to_owned()];
            Some(NoticeKind::CandidateNamed {
                title: label.title.clone(),
                author: candidate.author.clone(),
                lines,
            })
        });
        notices.extend(mention.map(|kind| Notice::new(&kind, vec![label.id.clone()])));
    }
    if let Some(authors) = &result.mixed {
        let kind = NoticeKind::MixedAuthorship { title: result.title.clone(), authors: authors.clone() };
        notices.push(Notice::new(&kind, vec![result.id.clone()]));
    }
    notices
}

/// The notices on how a question, with this id and title, can be compared with the known texts.
pub(super) fn list_comparison_notices(
    context: &TaskContext,
    corpus: &Corpus,
    question: &ComparableQuestion,
    (id, title): (&str, &str),
) -> Vec<Notice> {
    let (inputs, mut notices) = (context.inputs, Vec::new());
    for file in &question.files {
        notices.extend(source_notices::create_overlap_notice(inputs, corpus, file));
        notices.extend(source_notices::list_text_convention_notices(
            inputs,
            context.models.conventions(),
            file.text,
        ));
    }
    if let Some(shift) = question.detect_domain_shift(corpus, context.scoring.vocabulary) {
        let title = title.to_owned();
        let kind = match shift {
            DomainShift::Language { candidate } => {
                NoticeKind::LanguageMismatch { title, author: corpus.candidates[candidate].clone() }
            }
            DomainShift::Vocabulary => NoticeKind::VocabularyMismatch { title },
            DomainShift::Genre => NoticeKind::GenreMismatch { title },
        };
        notices.push(Notice::new(&kind, vec![id.to_owned()]));
    }
    notices
}
