//! Reads the corpora that `corpora.tsv` lists. Each is a directory with `known/AUTHOR/*.txt`, optionally with
//! `questioned/` and `truth.csv`, or a directory of those.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::statistics::TextStatistics;
use crate::texts::{Author, Text};

/// Only the middle of a longer text is used.
const MAX_TEXT_BYTES: usize = 200_000;

/// Authors of one circle: one genre, language and source.
pub struct Population {
    pub corpus: String,
    /// Populations of one genre may share authors, and are never each other's distant rivals.
    pub genre: String,
    /// Its share of the training episodes, up to a common factor. 0 for validation.
    pub weight: f64,
    /// Whether `known` texts of one author are too alike to stand for questioned ones.
    pub needs_split: bool,
    pub authors: Vec<Author>,
    pub texts: Vec<Text>,
    pub statistics: TextStatistics,
}

/// An author's known and questioned files.
type AuthorFiles = [Vec<PathBuf>; 2];

fn list_directory(directory: &Path) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(directory).with_context(|| format!("can't list {}", directory.display()))?;
    let mut paths: Vec<PathBuf> = listing.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.sort();
    Ok(paths)
}

fn get_file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn read_text(path: &Path) -> Result<Text> {
    let content = fs::read_to_string(path).with_context(|| format!("can't read {}", path.display()))?;
    let start = content.floor_char_boundary(content.len().saturating_sub(MAX_TEXT_BYTES) / 2);
    let content = content[start..content.floor_char_boundary(start + MAX_TEXT_BYTES)].to_owned();
    Ok(Text { name: get_file_name(path), content })
}

fn list_authors(directory: &Path) -> Result<Vec<AuthorFiles>> {
    let mut authors = BTreeMap::<String, AuthorFiles>::new();
    for author in list_directory(&directory.join("known"))? {
        authors.entry(get_file_name(&author)).or_default()[0] = list_directory(&author)?;
    }
    let truth = directory.join("truth.csv");
    if truth.exists() {
        for row in csv::Reader::from_path(truth)?.deserialize() {
            let row: BTreeMap<String, String> = row?;
            let (file, author) = row
                .get("file")
                .zip(row.get("author"))
                .context("truth.csv needs the columns file and author")?;
            let path = directory.join("questioned").join(get_file_name(Path::new(file)));
            authors.entry(author.clone()).or_default()[1].push(path);
        }
    }
    Ok(authors.into_values().collect())
}

impl Population {
    pub fn new(corpus: &str, genre: &str, weight: f64, authors: Vec<Author>, texts: Vec<Text>) -> Population {
        let statistics = TextStatistics::new(&authors, &texts);
        Population {
            corpus: corpus.into(),
            genre: genre.into(),
            weight,
            needs_split: false,
            authors,
            texts,
            statistics,
        }
    }

    fn read(corpus: &str, genre: &str, weight: f64, files: &[AuthorFiles]) -> Result<Population> {
        let (mut authors, mut texts) = (Vec::new(), Vec::new());
        for [known, questioned] in files {
            let (start, middle) = (texts.len(), texts.len() + known.len());
            for path in known.iter().chain(questioned) {
                texts.push(read_text(path)?);
            }
            authors.push(Author {
                known: (start..middle).collect(),
                questioned: (middle..texts.len()).collect(),
            });
        }
        Ok(Population::new(corpus, genre, weight, authors, texts))
    }
}

/// One population for each problem of the corpus. Its last authors, `validation_share` of them, form another.
fn read_corpus(
    root: &Path,
    (name, genre, weight, validation_share): &(String, String, f64, f64),
) -> Result<Vec<Population>> {
    let directory = root.join(name);
    let mut problems = [vec![directory.clone()], list_directory(&directory)?].concat();
    problems.retain(|path| path.join("known").is_dir());
    ensure!(!problems.is_empty(), "{} holds no directory named known", directory.display());
    let mut populations = Vec::new();
    for problem in &problems {
        let files = list_authors(problem)?;
        let (training, validation) =
            files.split_at(files.len() - (files.len() as f64 * validation_share).round() as usize);
        for (files, weight) in [(training, weight / problems.len() as f64), (validation, 0.0)] {
            if !files.is_empty() {
                populations.push(Population {
                    needs_split: problems.len() > 1,
                    ..Population::read(name, genre, weight, files)?
                });
            }
        }
    }
    Ok(populations)
}

/// `root` holds one directory for each corpus.
pub fn read_populations(root: &Path) -> Result<Vec<Population>> {
    let mut table =
        csv::ReaderBuilder::new().delimiter(b'\t').from_reader(include_str!("../corpora.tsv").as_bytes());
    let rows: Vec<(String, String, f64, f64)> = table.deserialize().collect::<Result<_, _>>()?;
    let corpora: Vec<Vec<Population>> =
        rows.par_iter().map(|row| read_corpus(root, row)).collect::<Result<_>>()?;
    Ok(corpora.into_iter().flatten().collect())
}
