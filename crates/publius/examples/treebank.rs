//! Scores Turkish roots and nouns against a treebank.
//!
//!     cargo run --release -p publius --example treebank -- build/lexicons/tr.txt FILE.conllu [--misses]
//!
//! A word is a token as written, with a letter in it. Where the treebank splits one, its first part gives the
//! lemma and the part of speech. Nouns are `NOUN` and `PROPN`.

use std::{env, error::Error, fs};

use publius::{
    features::{Analyzer, Lexicons, UnitOptions},
    settings::Reduction,
    tokenizer::{Language, TokenizerOptions, Vocabulary, to_lower_case, tokenize},
};

struct Word<'a> {
    surface_form: &'a str,
    lemma: &'a str,
    is_noun: bool,
}

fn parse_words(conllu: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut rows =
        conllu.lines().map(|line| line.split('\t').collect::<Vec<_>>()).filter(|row| row.len() == 10);
    while let Some(row) = rows.next() {
        let range =
            row[0].split_once('-').and_then(|(from, to)| Some((from.parse().ok()?, to.parse().ok()?)));
        let parts: Vec<_> =
            rows.by_ref().take(range.map_or(0, |(from, to): (usize, usize)| to - from + 1)).collect();
        let first = parts.first().unwrap_or(&row);
        if row[1].contains(char::is_alphabetic) {
            words.push(Word {
                surface_form: row[1],
                lemma: first[2],
                is_noun: matches!(first[3], "NOUN" | "PROPN"),
            });
        }
    }
    words
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [lexicon, treebank, flags @ ..] = &arguments[..] else {
        return Err("Usage: treebank LEXICON FILE.conllu [--misses]".into());
    };
    let mut lexicons = Lexicons::default();
    lexicons.load("tr", &fs::read_to_string(lexicon)?)?;
    let language = Language::from_code("tr");
    let create_analyzer = |reduction| {
        let options = UnitOptions {
            reduction,
            language,
            keep_case: false,
            keep_punctuation: false,
            expand_contractions: false,
        };
        Analyzer::new(options, &lexicons)
    };
    let (stems, nouns) = (create_analyzer(Reduction::Stems)?, create_analyzer(Reduction::Nouns)?);
    let mut vocabulary = Vocabulary::default();
    let mut list_units = |analyzer: &Analyzer, surface_form: &str| {
        let mut units = Vec::new();
        for id in tokenize(surface_form, &TokenizerOptions::default(), &mut vocabulary).ids {
            analyzer.for_each_unit(vocabulary.form(id), vocabulary.is_word(id), &mut |unit| {
                units.push(unit.to_owned())
            });
        }
        units
    };

    let conllu = fs::read_to_string(treebank)?;
    let words = parse_words(&conllu);
    let [
        mut lemma_hit_count,
        mut root_count,
        mut gold_noun_count,
        mut predicted_noun_count,
        mut true_positive_count,
    ] = [0.0; 5];
    for word in &words {
        let predicted_roots = list_units(&stems, word.surface_form);
        let is_noun = !list_units(&nouns, word.surface_form).is_empty();
        let has_lemma = predicted_roots.contains(&to_lower_case(word.lemma, language));
        if !has_lemma && flags.iter().any(|flag| flag == "--misses") {
            println!("{}\t{}\t{}", word.surface_form, word.lemma, predicted_roots.join(" "));
        }
        lemma_hit_count += f64::from(has_lemma);
        root_count += predicted_roots.len() as f64;
        gold_noun_count += f64::from(word.is_noun);
        predicted_noun_count += f64::from(is_noun);
        true_positive_count += f64::from(is_noun && word.is_noun);
    }
    let word_count = words.len() as f64;
    println!("words: {word_count}");
    println!("lemma among the roots: {:.1}%", 100.0 * lemma_hit_count / word_count);
    println!("roots a word: {:.2}", root_count / word_count);
    let (precision, recall, f1) = (
        true_positive_count / predicted_noun_count,
        true_positive_count / gold_noun_count,
        2.0 * true_positive_count / (predicted_noun_count + gold_noun_count),
    );
    println!("nouns: precision {precision:.3}, recall {recall:.3}, F1 {f1:.3}");
    Ok(())
}
