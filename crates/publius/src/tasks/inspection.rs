//! Describes each text as it was tokenized.

use super::notices::list_text_notices;
use crate::Error;
use crate::cache::Inputs;
use crate::corpus::find_main_language;
use crate::features::NgramExtractor;
use crate::input::Role;
use crate::report::{InspectedText, Inspection};
use crate::store::StoredText;
use crate::tokenizer::Language;

pub(crate) fn inspect_texts(inputs: &Inputs, include_tokens: bool) -> Result<Inspection, Error> {
    let Inputs { store, settings, lexicons, .. } = inputs;
    if include_tokens {
        store.require_running_text()?;
    }
    let find_language = |role: Option<Role>| {
        let texts = store.iter().filter(|text| role.is_none_or(|role| role == text.label.role));
        find_main_language(texts.map(|text| &**text.document()))
    };
    let language =
        settings.language.or_else(|| find_language(Some(Role::Known))).or_else(|| find_language(None));
    let mut extractor =
        include_tokens.then(|| NgramExtractor::new(&settings.model, language, lexicons)).transpose()?;
    extractor.iter_mut().for_each(|extractor| extractor.extend_vocabulary(&store.vocabulary));
    let inspect_text = |text: &StoredText, extractor: Option<&NgramExtractor>| {
        let (document, outline) = (text.document(), text.get_outline(&store.vocabulary));
        InspectedText {
            id: text.label.id.clone(),
            role: text.label.role,
            author: text.label.author.clone(),
            title: text.label.title.clone(),
            metadata: text.label.metadata.clone(),
            source_id: text.label.source_id.clone(),
            words: document.word_count,
            language: settings
                .language
                .or(document.detection.language)
                .as_ref()
                .map_or("und", Language::code)
                .into(),
            preview: outline.preview.clone(),
            left_out: outline.left_out.clone(),
            tokens: extractor.map(|extractor| extractor.list_names(&document.tokens)),
        }
    };
    Ok(Inspection {
        texts: store.iter().map(|text| inspect_text(text, extractor.as_ref())).collect(),
        replaced: store.iter_replaced().map(|text| inspect_text(text, None)).collect(),
        notices: list_text_notices(inputs),
    })
}
