//! Paths and names.

use std::collections::HashMap;

/// The path with `/` between its parts, and without empty parts, `.` or `..`.
pub(crate) fn normalize_path(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    // Directories this deep label nothing, and work on a path grows with the square of its depth.
    const MAX_DEPTH: usize = 32;
    if parts.len() > MAX_DEPTH {
        parts.drain(MAX_DEPTH - 1..parts.len() - 1);
    }
    parts.join("/")
}

/// The path's directory, with its last `/`, and the file's name.
pub(crate) fn split_directory(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// The file's name without its extension. “No. 62” and “1787.10.27” have none.
pub(crate) fn get_stem(path: &str) -> &str {
    let name = split_directory(path).1;
    let is_extension = |end: &str| {
        end.len() <= 8
            && end.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && end.bytes().any(|byte| byte.is_ascii_alphabetic())
    };
    name.rsplit_once('.')
        .filter(|(stem, end)| !stem.is_empty() && is_extension(end))
        .map_or(name, |parts| parts.0)
}

/// In lower case; empty if there is none.
pub(crate) fn get_extension(path: &str) -> String {
    split_directory(path).1.get(get_stem(path).len() + 1..).unwrap_or_default().to_ascii_lowercase()
}

/// Whether `path` is hidden, or is metadata, a lock or a backup written by a system or an editor.
pub(crate) fn is_system_file(path: &str) -> bool {
    path.split('/').any(|part| {
        (part.starts_with('.') && !part.starts_with(".."))
            || part.starts_with("~$")
            || part.ends_with('~')
            || part.ends_with(".lock")
            || (part.starts_with('#') && part.ends_with('#'))
            || is_one_of(part, "__MACOSX Thumbs.db desktop.ini Icon\r")
    })
}

/// Whether the space-separated list has this word, in either letter case.
pub(crate) fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// `name` in NFC with its white space collapsed. None if it is blank.
pub(crate) fn normalize_label(name: &str) -> Option<String> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    (!name.is_empty()).then(|| to_nfc(&name))
}

/// A key that is equal for paths that differ only in letter case or Unicode normalization.
pub(crate) fn fold_path(path: &str) -> String {
    to_nfc(&path.to_lowercase())
}

#[cfg(not(all(target_arch = "wasm32", feature = "js")))]
fn to_nfc(name: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(name).collect()
}

/// Uses the JavaScript host's tables, which saves 60 kB gzipped in each module.
#[cfg(all(target_arch = "wasm32", feature = "js"))]
fn to_nfc(name: &str) -> String {
    // The host reorders a run of combining marks in quadratic time. No real name is this long.
    const MAX_NORMALIZED_BYTES: usize = 4096;
    if name.is_ascii() || name.len() > MAX_NORMALIZED_BYTES {
        return name.to_owned();
    }
    js_sys::JsString::from(name).normalize("NFC").into()
}

/// Allocates unique names by appending a number to a name that is in use.
#[derive(Debug, Default)]
pub(crate) struct NameAllocator {
    suffix_counters: HashMap<String, usize>,
}

impl NameAllocator {
    /// Two names are the same if `key` makes them so.
    pub fn allocate_name(&mut self, requested: &str, key: fn(&str) -> String) -> String {
        let mut name = requested.to_owned();
        while self.suffix_counters.contains_key(&key(&name)) {
            let count = self.suffix_counters.entry(key(requested)).or_default();
            *count += 1;
            name = format!("{requested} ({count})");
        }
        self.suffix_counters.insert(key(&name), 1);
        name
    }
}

/// Whether `path` is a message in Apple Mail's store, or in a Maildir, whose file names start with a Unix time.
pub(crate) fn is_in_mail_store(path: &str) -> bool {
    let name = split_directory(path).1;
    let has_maildir_name = name.bytes().take_while(u8::is_ascii_digit).count() >= 9;
    let is_in_maildir = || path.rsplit('/').nth(1).is_some_and(|parent| is_one_of(parent, "cur new tmp"));
    name.ends_with(".emlx") || (has_maildir_name && is_in_maildir())
}
