//! Front-codes the `stop-words` crate's lists, one line per language. Linked unchanged, with a
//! pointer for each word, they would be a large share of the download.
//!
//! Each word ends in a byte from 0 to 9: the length in characters of the prefix that the next word shares and omits.

use std::{env, error::Error, fs, path::Path};

/// NLTK's list where it has one, else that of stopwords-iso.
const LANGUAGES: &str = "af ar be bg ca cs da de el en eo es et eu fa fi fr ga he hi hr hu id it ja ko la lt lv \
                         mr nl no pl pt ro ru sk sl sq sv sw tl tr uk ur vi zh";

fn main() -> Result<(), Box<dyn Error>> {
    let mut encoded = String::new();
    for code in LANGUAGES.split(' ') {
        let source_words = stop_words::lookup(code).ok_or(code)?;
        let max_length = match code {
            // Each of their characters is a token.
            "ja" | "zh" => 1,
            // Their lists are long, and include content words.
            "fa" | "id" | "sl" | "ur" => 5,
            "ko" => 2,
            _ => usize::MAX,
        };
        let mut words: Vec<String> = source_words
            .iter()
            .map(|word| word.trim().to_lowercase())
            .filter(|word| word.starts_with(char::is_alphabetic) && !word.contains([' ', '.']))
            .filter(|word| word.chars().count() <= max_length)
            .collect();
        words.sort();
        words.dedup();
        encoded += code;
        let mut prefix_length = 0;
        for (index, word) in words.iter().enumerate() {
            encoded.extend(word.chars().skip(prefix_length));
            let next = words.get(index + 1).map_or("", String::as_str);
            prefix_length =
                word.chars().zip(next.chars()).take(9).take_while(|(left, right)| left == right).count();
            encoded.push(char::from(prefix_length as u8));
        }
        encoded.push('\n');
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("stop-words.txt"), encoded)?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
