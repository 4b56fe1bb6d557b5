//! One text of a study: its label, its source and its tokens.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::corpus::Document;
use crate::input::{Division, Label};
use crate::offsets::{Utf16Offsets, collapse_whitespace, create_excerpt};
use crate::report::LeftOut;
use crate::tokenizer::{
    Boilerplate, TokenizerOptions, Tokens, Vocabulary, decode_source, find_author_mention,
    tokenize_with_progress,
};
use crate::{Error, Progress};

const PREVIEW_CHARS: usize = 160;

#[derive(Clone)]
enum Source {
    Plain(Arc<String>),
    /// Its difference from the text's tokens.
    Delta(Arc<Vec<u8>>),
}

/// What a list of all the texts shows of each source.
#[derive(Clone)]
pub(crate) struct Outline {
    /// The start of the first range that is counted.
    pub preview: String,
    pub left_out: Vec<LeftOut>,
    /// The first instance of a template that its lines carry.
    pub line_template: Option<String>,
}

impl Outline {
    fn new(source: &str, excluded: &[(Boilerplate, Range<usize>)]) -> Outline {
        let mut start = 0;
        for (_, range) in excluded {
            if range.start >= start && source[start..range.start].trim().is_empty() {
                start = range.end;
            }
        }
        let end =
            excluded.iter().map(|(_, range)| range.start).find(|&next| next > start).unwrap_or(source.len());
        let prefix: String = source[start..end].trim().chars().take(4 * PREVIEW_CHARS).collect();
        let mut offsets = Utf16Offsets::new(source);
        let left_out = excluded.iter().map(|(kind, range)| LeftOut {
            kind: *kind,
            start: offsets.convert(range.start),
            end: offsets.convert(range.end),
        });
        let template = excluded.iter().find(|(kind, _)| *kind == Boilerplate::LineTemplate);
        Outline {
            preview: collapse_whitespace(&prefix).chars().take(PREVIEW_CHARS).collect(),
            left_out: left_out.collect(),
            line_template: template.map(|(_, range)| create_excerpt(source[range.clone()].trim())),
        }
    }
}

/// Each `vocabulary` parameter is that of the store.
#[derive(Clone)]
pub(crate) struct StoredText {
    pub label: Label,
    pub divisions: Vec<Division>,
    pub is_sample: bool,
    /// The length of the source.
    pub byte_count: usize,
    /// It is plain until the text is tokenized.
    source: Source,
    /// `None` until [`super::TextStore::tokenize_texts`] runs.
    pub(super) document: Option<Arc<Document>>,
    outline: OnceLock<Outline>,
    author_mention: OnceLock<Option<String>>,
    /// The number of the batch in which it was lent for tokenizing.
    pub(super) lease: Option<u32>,
    /// For a text as it was given, the ids of those derived from it. `None` until [`super::TextStore::derive_texts`] runs.
    pub(super) derived_ids: Option<Vec<String>>,
}

impl StoredText {
    pub fn new(label: Label, source: String, document: Option<Arc<Document>>) -> Self {
        StoredText {
            label,
            divisions: Vec::new(),
            is_sample: false,
            byte_count: source.len(),
            source: Source::Plain(Arc::new(source)),
            document,
            outline: OnceLock::new(),
            author_mention: OnceLock::new(),
            lease: None,
            derived_ids: None,
        }
    }

    pub fn document(&self) -> &Arc<Document> {
        self.document.as_ref().expect("every query starts with tokenize_texts")
    }

    /// A long text is decoded at each call.
    pub fn read_source(&self, vocabulary: &Vocabulary) -> Cow<'_, str> {
        match &self.source {
            Source::Plain(source) => source.as_str().into(),
            Source::Delta(delta) => {
                decode_source(delta, &self.document().tokens, self.byte_count, vocabulary).into()
            }
        }
    }

    /// The source of a text that has no tokens.
    pub(super) fn get_plain_source(&self) -> &Arc<String> {
        let Source::Plain(source) = &self.source else { unreachable!("only a tokenized text has a delta") };
        source
    }

    pub fn get_outline(&self, vocabulary: &Vocabulary) -> &Outline {
        self.outline
            .get_or_init(|| Outline::new(&self.read_source(vocabulary), &self.document().excluded_ranges))
    }

    /// The heading or signature that holds the name of the text's own author.
    pub fn get_author_mention(&self, vocabulary: &Vocabulary) -> Option<&String> {
        let find = || {
            let author = self.label.get_column("author").filter(|_| self.label.kind.is_none())?;
            find_author_mention(&self.read_source(vocabulary), author).map(str::to_owned)
        };
        self.author_mention.get_or_init(find).as_ref()
    }

    pub(super) fn set_label(&mut self, label: Label) {
        (self.label, self.author_mention) = (label, OnceLock::new());
    }

    pub(super) fn tokenize(
        &mut self,
        options: &TokenizerOptions,
        vocabulary: &mut Vocabulary,
        progress: &Progress,
    ) -> Result<(), Error> {
        let tokens = tokenize_with_progress(self.get_plain_source(), options, vocabulary, progress)?;
        self.set_tokens(tokens, vocabulary);
        Ok(())
    }

    /// Frees the source if `tokens` have its delta.
    pub(super) fn set_tokens(&mut self, mut tokens: Tokens, vocabulary: &Vocabulary) {
        let delta = tokens.source_delta.take();
        self.document = Some(Arc::new(Document::from_tokens(self.get_plain_source(), tokens, vocabulary)));
        if let Some(delta) = delta {
            // Most queries need these of every text, and would otherwise decode them all.
            self.get_outline(vocabulary);
            self.get_author_mention(vocabulary);
            self.source = Source::Delta(Arc::new(delta));
        }
    }

    pub(super) fn clear_tokens(&mut self, vocabulary: &Vocabulary) {
        if let Cow::Owned(source) = self.read_source(vocabulary) {
            self.source = Source::Plain(Arc::new(source));
        }
        (self.document, self.outline, self.lease) = (None, OnceLock::new(), None);
    }
}
