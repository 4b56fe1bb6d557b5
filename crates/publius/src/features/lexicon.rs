//! Word lists with parts of speech, as `scripts/lexicons.ts` writes them.
//!
//! A lexicon is the line `publius-lexicon NAME`, then lines of `word<TAB>entry`. Loading only indexes the
//! words; an entry is parsed on lookup.

use std::{hash::BuildHasher, sync::Arc};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::stems::{self, Stemmer};
use crate::Error;

const LEXICON_NAMES: [&str; 2] = ["en", "tr"];

/// The lexicons loaded so far.
#[derive(Default)]
pub struct Lexicons {
    loaded: [Option<Arc<Lexicon>>; LEXICON_NAMES.len()],
    stemmer: Option<Stemmer>,
}

impl Lexicons {
    /// `name` is `en` or `tr`.
    pub fn load(&mut self, name: &str, text: &str) -> Result<(), Error> {
        let index = LEXICON_NAMES.iter().position(|&known_name| known_name == name);
        let index = index.ok_or_else(|| Error::UnknownLexicon { lexicon: name.to_owned() })?;
        let entries =
            text.strip_prefix(&format!("publius-lexicon {name}\n")).filter(|rest| rest.ends_with('\n'));
        let entries = entries.ok_or_else(|| Error::MalformedLexicon { lexicon: name.to_owned() })?;
        self.loaded[index] = Some(Arc::new(Lexicon::new(entries)));
        Ok(())
    }

    /// Supplies the stemmer for a build without the `stemmers` feature.
    pub fn load_stemmer(&mut self, stemmer: Stemmer) {
        self.stemmer = Some(stemmer);
    }

    pub(super) fn get_stemmer(&self) -> Result<Stemmer, Error> {
        self.stemmer
            .clone()
            .or_else(stems::get_built_in_stemmer)
            .ok_or(Error::NeedsLexicon { lexicon: "stems" })
    }

    pub(super) fn get_lexicon(&self, name: &'static str) -> Result<Arc<Lexicon>, Error> {
        let loaded = LEXICON_NAMES.iter().zip(&self.loaded).find(|(known_name, _)| **known_name == name);
        loaded.and_then(|(_, lexicon)| lexicon.clone()).ok_or(Error::NeedsLexicon { lexicon: name })
    }
}

pub(super) struct Lexicon {
    lines: String,
    /// The offset of each line, keyed by its word.
    line_offsets: HashTable<usize>,
    hasher: RandomState,
}

impl Lexicon {
    fn new(lines: &str) -> Self {
        let hasher = RandomState::default();
        let iter_line_ends = || memchr::memchr_iter(b'\n', lines.as_bytes());
        let hash_line = |&start: &usize| {
            let line = &lines.as_bytes()[start..];
            let length = line.iter().position(|byte| matches!(byte, b'\t' | b'\n'));
            hasher.hash_one(&line[..length.unwrap_or(0)])
        };
        let mut line_offsets = HashTable::with_capacity(iter_line_ends().count());
        let mut start = 0;
        for end in iter_line_ends() {
            line_offsets.insert_unique(hash_line(&start), start, hash_line);
            start = end + 1;
        }
        Self { lines: lines.to_owned(), line_offsets, hasher }
    }

    pub(super) fn get_entry(&self, word: &str) -> Option<&str> {
        let strip_word = |start: usize| self.lines[start..].strip_prefix(word)?.strip_prefix('\t');
        let start = self
            .line_offsets
            .find(self.hasher.hash_one(word.as_bytes()), |&start| strip_word(start).is_some())?;
        strip_word(*start)?.lines().next()
    }
}
