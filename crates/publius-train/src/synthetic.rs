//! A small seeded population, for the feature checksums and the tests.

use fastrand::Rng;

use crate::corpus::Population;
use crate::texts::{Author, Text};

const AUTHOR_COUNT: usize = 12;
const TEXTS_PER_AUTHOR: usize = 5;
const WORDS_PER_TEXT: usize = 320;
const WORDS: &str = "the of and to a in that it is was for with as but not be by which this from have they on at upon \
    while though very shall never always people house letter country reason morning question government rather \
    between nothing against England London certainly perhaps because another within thought";

/// Each author draws the same words and marks, at rates of their own.
pub fn create_population() -> Population {
    let (words, mut rng): (Vec<&str>, _) = (WORDS.split_whitespace().collect(), Rng::with_seed(1));
    let (mut authors, mut texts) = (Vec::new(), Vec::new());
    for _ in 0..AUTHOR_COUNT {
        let urn: Vec<&str> = (words.iter().enumerate())
            .flat_map(|(rank, &word)| vec![word; rng.usize(1..=120 / (rank + 3))])
            .collect();
        let mark_period = rng.usize(20..50);
        authors.push(Author {
            known: (texts.len()..texts.len() + TEXTS_PER_AUTHOR).collect(),
            questioned: Vec::new(),
        });
        for index in 0..TEXTS_PER_AUTHOR {
            let draw_word = |_| {
                [
                    urn[rng.usize(..urn.len())],
                    [", ", ", ", ". ", "; "].get(rng.usize(..mark_period)).unwrap_or(&" "),
                ]
                .concat()
            };
            texts.push(Text {
                name: index.to_string(),
                content: (0..WORDS_PER_TEXT).map(draw_word).collect(),
            });
        }
    }
    Population::new("synthetic", "synthetic", 1.0, authors, texts)
}
