//! The saved study: a zip of texts, with `publius.json` for the settings and the exact names.

use crate::diagnostics::{Error, ReadErrorKind};
use crate::layout;
use crate::manifest::{MANIFEST_NAME, Manifest, ManifestEntry};
use crate::path::{self, NameAllocator};
use crate::types::{Role, TextLabel};
use serde_json::value::RawValue;
use std::collections::HashMap;
use std::io::{Cursor, Write};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

/// Writes a study, text by text. The same study always gives the same bytes.
pub struct StudyWriter {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    texts: Vec<ManifestEntry>,
    /// The path of each directory, by its parent's path and the name that it stands for.
    directories: HashMap<(String, String), String>,
    paths: NameAllocator,
}

impl Default for StudyWriter {
    fn default() -> Self {
        let zip = ZipWriter::new(Cursor::default());
        StudyWriter { zip, texts: Vec::new(), directories: HashMap::new(), paths: NameAllocator::default() }
    }
}

impl StudyWriter {
    /// A label with an empty id gets the file's path as its id.
    pub fn add_text(&mut self, role: Role, mut label: TextLabel, utf8: &[u8]) -> Result<(), Error> {
        let (top, parent_names) = match (role, label.author.as_ref()) {
            (Role::Questioned, _) => ("questioned", [label.work.as_ref(), None]),
            (Role::Known, author) => ("known", [author, author.and(label.work.as_ref())]),
            (Role::Background, author) => ("background", [author, author.and(label.work.as_ref())]),
        };
        let mut directory = top.to_owned();
        for name in parent_names.into_iter().flatten() {
            let allocate_path = |(parent, name): &(String, String)| {
                self.paths.allocate_name(&format!("{parent}/{}", sanitize_file_name(name)), path::fold_path)
            };
            directory =
                self.directories.entry((directory, name.clone())).or_insert_with_key(allocate_path).clone();
        }
        let requested = format!("{directory}/{}", sanitize_file_name(&label.title));
        let file = self.paths.allocate_name(&requested, |stem| path::fold_path(stem) + ".txt") + ".txt";
        if label.id.is_empty() {
            label.id.clone_from(&file);
        }
        self.write_entry(&file, utf8)?;
        let crc32 = label.divisions.is_some().then(|| crc32fast::hash(utf8));
        self.texts.push(ManifestEntry { file, label, crc32 });
        Ok(())
    }

    /// `settings` and `explore` are JSON.
    pub fn finish(
        mut self,
        settings: Option<String>,
        xml_skip: Option<Vec<String>>,
        explore: Option<String>,
    ) -> Result<Vec<u8>, Error> {
        let parse_json = |json: Option<String>| {
            json.map(RawValue::from_string).transpose().map_err(|_| create_write_error(MANIFEST_NAME))
        };
        let (settings, explore, texts) =
            (parse_json(settings)?, parse_json(explore)?, std::mem::take(&mut self.texts));
        let manifest =
            Manifest { format: Manifest::choose_format(&texts), settings, xml_skip, explore, texts };
        self.write_entry(
            MANIFEST_NAME,
            &serde_json::to_vec_pretty(&manifest).map_err(|_| create_write_error(MANIFEST_NAME))?,
        )?;
        Ok(self.zip.finish().map_err(|_| create_write_error(MANIFEST_NAME))?.into_inner())
    }

    fn write_entry(&mut self, file: &str, bytes: &[u8]) -> Result<(), Error> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(2));
        self.zip.start_file(file, options).map_err(|_| create_write_error(file))?;
        self.zip.write_all(bytes).map_err(|_| create_write_error(file))
    }
}

fn create_write_error(file: &str) -> Error {
    ReadErrorKind::Damaged.into_error(file)
}

/// As much of a name as Windows, macOS and Linux all allow in a file's name.
fn sanitize_file_name(name: &str) -> String {
    const MAX_LENGTH: usize = 60;
    let sanitize_letter =
        |letter: char| if letter.is_control() || r#"/\:*?"<>|"#.contains(letter) { '_' } else { letter };
    let name: String = name.chars().take(MAX_LENGTH).map(sanitize_letter).collect();
    let name = name.trim_matches([' ', '.']);
    let base =
        name.split('.').next().unwrap_or_default().trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_ignored = path::is_system_file(name) || layout::is_corpus_metadata(name);
    if name.is_empty() || path::is_one_of(base, "CON PRN AUX NUL COM LPT") || is_ignored {
        return format!("_{name}_");
    }
    name.to_owned()
}
