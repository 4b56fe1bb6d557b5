//! What the names of files and directories suggest.

use crate::path::{self, is_one_of};
use std::collections::HashSet;

/// A function from each of `paths` to the author in its file name.
///
/// `shopping_list.txt` looks like stylo's `austen_emma.txt`, so a lower-case prefix counts only in a corpus's
/// directory (`is_corpus`), or where it recurs.
pub(crate) fn create_author_inference(
    paths: &[&str],
    is_corpus: bool,
) -> impl Fn(&str) -> Option<String> + use<> {
    let authors: Vec<String> = paths.iter().filter_map(|path| infer_file_author(path)).collect();
    let has_repeats = authors.iter().collect::<HashSet<_>>().len() < authors.len();
    let is_convention =
        (is_corpus || has_repeats) && authors.len() >= 2 && authors.len() * 3 >= paths.len() * 2;
    move |path| {
        infer_file_author(path)
            .filter(|author| is_convention || path.contains("_-_") || !author.starts_with(char::is_lowercase))
    }
}

/// The author in `Author_-_Title.txt` or in stylo's `Author_Title.txt`.
fn infer_file_author(path: &str) -> Option<String> {
    const COMMON_PREFIXES: &str = "a the my new no nr chapter chap ch part page letter text doc document file sample scan \
                          draft copy untitled unknown disputed questioned anon anonymous blog cover essay email mail note notes \
                          report final old test exam meeting post article paper story poem book novel \
                          chat diary transcript output export img image screenshot thesis version";
    let (author, _) = split_author_and_title(path)?;
    let is_name = author.chars().any(char::is_alphabetic) && !is_one_of(author, COMMON_PREFIXES);
    path::normalize_label(author).filter(|_| is_name)
}

fn split_author_and_title(path: &str) -> Option<(&str, &str)> {
    let stem = path::get_stem(path);
    stem.split_once("_-_").or_else(|| stem.split_once('_'))
}

/// Whether these files in one directory are several authors' `Austen_Emma.txt`, and not one author's
/// `Emma_1815.txt`. Where the directory is more likely an author's, it takes more to say so.
pub(super) fn has_author_prefixes(files: &[&str], is_inside: bool) -> bool {
    let named: Vec<String> = files.iter().filter_map(|file| infer_file_author(file)).collect();
    let distinct = named.iter().collect::<HashSet<_>>().len();
    if distinct < 2 || named.len() * 3 < files.len() * 2 {
        return false;
    }
    let has_repeats = distinct < named.len();
    let titles = || files.iter().filter_map(|file| split_author_and_title(file)).map(|(_, title)| title);
    // “Pride_and_Prejudice” is a title alone.
    let has_titles = titles()
        .all(|title| !["and_", "of_", "in_", "to_"].iter().any(|word| title.starts_with(word)))
        && titles().any(|title| title.chars().any(char::is_alphabetic));
    files.iter().all(|file| file.contains("_-_"))
        || if is_inside { has_repeats && has_titles } else { has_repeats || has_titles }
}

/// Whether no author or work would have this directory's name.
pub(super) fn is_root_name(directory: &str) -> bool {
    let mut words = directory.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| is_one_of(word, "corpus corpora texts authors candidates data dataset files documents"))
}

/// Whether a directory's name says what kind of texts it holds, and so is not their author's.
pub(super) fn is_collection_name(directory: &str) -> bool {
    const WORDS: &str = "novels plays poems poetry essays letters papers books stories articles speeches drama fiction \
                         prose samples works collection unlabelled unlabeled unknown anonymous txt xml tei folder";
    directory.split(|letter: char| !letter.is_alphabetic()).any(|word| is_one_of(word, WORDS))
}

/// Whether the file has the name under which stylo saves a frequency table.
pub(super) fn is_stylo_table(path: &str) -> bool {
    path::get_stem(path).eq_ignore_ascii_case("table_with_frequencies")
}

/// Whether the file describes a corpus, or is stylo's output.
pub(crate) fn is_corpus_metadata(path: &str) -> bool {
    let stem = path::get_stem(path);
    ["SOURCE", "SOURCES", "COPYING", "CITATION", "CHANGELOG"].contains(&stem)
        || is_one_of(
            stem,
            "readme license licence stylo_config classify_config table_with_frequencies wordlist",
        )
}

pub(crate) fn infer_directory_author(directory: &str) -> Option<String> {
    path::normalize_label(directory).filter(|_| !is_root_name(directory))
}
