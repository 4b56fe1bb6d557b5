//! Assigns author indices and orders the texts by content, so that no name, id or load order affects a result.

use std::sync::Arc;

use hashbrown::HashMap;

use super::{Document, KnownText};
use crate::input::{Label, Role};
use crate::sorting::sort_by;
use crate::tokenizer::Vocabulary;

/// Background texts are pooled into at most this many authors.
const MAX_BACKGROUND_AUTHORS: usize = 60;

/// Returns the candidates' names by author index, and the texts sorted by author index and then by content.
/// Each background author, work or unlabelled text is one background author.
pub(crate) fn index_authors(
    mut inputs: Vec<(Label, Arc<Document>)>,
    vocabulary: &Vocabulary,
) -> (Vec<String>, Vec<KnownText>) {
    sort_by(&mut inputs, |(_, a), (_, b)| a.compare(b, vocabulary));
    // An author ranks by its first text in content order; only authors who share that text rank by name.
    let mut first_texts = HashMap::new();
    let mut ranked = Vec::with_capacity(inputs.len());
    for (label, document) in inputs {
        let is_background = label.role != Role::Known;
        let first = *first_texts.entry((is_background, label.author.clone())).or_insert(document.fingerprint);
        ranked.push(((is_background, first), label, document));
    }
    sort_by(&mut ranked, |(a, x, _), (b, y, _)| (a, &x.author).cmp(&(b, &y.author)));
    let (mut candidates, mut background_authors) = (Vec::<String>::new(), HashMap::new());
    let mut texts = Vec::with_capacity(ranked.len());
    for (_, label, document) in ranked {
        let author = if label.role == Role::Known {
            if candidates.last() != label.author.as_ref() {
                candidates.extend(label.author.clone());
            }
            candidates.len() - 1
        } else {
            let key = label.author.clone().or(label.work.clone()).ok_or(document.fingerprint);
            let next = background_authors.len();
            candidates.len() + *background_authors.entry(key).or_insert(next) % MAX_BACKGROUND_AUTHORS
        };
        texts.push(KnownText { label, document, author, is_redundant: false, segments: 0..0, work: 0 });
    }
    sort_by(&mut texts, |a, b| a.author.cmp(&b.author));
    (candidates, texts)
}
