//! Simulated accidents of a text's source. They change the raw text, so the real tokenizer and preprocessing see them.

use fastrand::Rng;

use crate::random::Draw;

const MARKS: [&str; 10] = [",", ";", ":", ".", "!", "?", " —", " -", "…", ""];

pub enum Artefact {
    /// One of `phrases` follows a word at `rate`. Each `#` becomes a number.
    Insertion {
        phrases: Vec<String>,
        rate: f64,
    },
    /// The same after the end of a sentence, on a new line or not.
    Template {
        phrase: String,
        rate: f64,
    },
    Frame {
        header: String,
        footer: String,
    },
    /// Each occurrence of a string is replaced at `rate`.
    Replacement {
        pairs: Vec<(String, String)>,
        rate: f64,
    },
    /// Random letters are misread.
    Noise {
        letters: Vec<char>,
        rate: f64,
    },
    /// One word in `period` is always spelled with `ending`.
    Respelling {
        ending: char,
        period: u64,
        seed: u64,
    },
    UpperCase,
    LowerCase {
        keeps_punctuation: bool,
    },
}

fn draw_phrase(words: &[&str], length: usize, rng: &mut Rng) -> String {
    let start = rng.usize(..words.len());
    words[start..words.len().min(start + length)].join(" ")
}

fn invent_name(letters: &[char], rng: &mut Rng) -> String {
    let rest: String = (0..rng.usize(3..9)).map(|_| rng.draw_item(letters)).collect();
    rng.draw_item(letters).to_uppercase().chain(rest.chars()).collect()
}

impl Artefact {
    /// The artefact takes its words and letters from `donor`. `None` if that has no letter.
    pub fn sample(donor: &str, rng: &mut Rng) -> Option<Artefact> {
        let words: Vec<&str> =
            donor.split_whitespace().map(|word| &word[..word.floor_char_boundary(24)]).collect();
        let letters: Vec<char> =
            donor.chars().filter(|c| c.is_alphabetic() && !c.is_uppercase()).take(5_000).collect();
        letters.first()?;
        let kind = rng.usize(..17);
        Some(match kind {
            0..3 => Artefact::Insertion {
                phrases: (0..rng.usize(1..6)).map(|_| invent_name(&letters, rng)).collect(),
                rate: rng.draw_log_uniform(0.008, 0.05),
            },
            3 | 4 => Artefact::Insertion {
                phrases: (0..rng.draw_item(&[1, 3, 10, 40]))
                    .map(|_| draw_phrase(&words, rng.usize(1..9), rng))
                    .collect(),
                rate: rng.draw_log_uniform(0.004, 0.03),
            },
            5 | 6 => {
                let parts: Vec<String> = (0..rng.usize(1..7))
                    .map(|_| match rng.usize(..3) {
                        0 => draw_phrase(&words, 1, rng),
                        1 => rng.draw_item(&["#", "#:#", "[#]", "(#)", "#."]).to_owned(),
                        _ => rng.draw_item(&["|", ">", "-", "*", ":", "/", "§"]).to_owned(),
                    })
                    .collect();
                let phrase = format!("{}{} ", rng.draw_item(&["\n", " "]), parts.join(" "));
                Artefact::Template { phrase, rate: rng.draw_item(&[0.15, 0.4, 1.0]) }
            }
            7 => {
                let [header, footer] = [12, 50].map(|length| draw_phrase(&words, rng.usize(2..length), rng));
                Artefact::Frame { header, footer }
            }
            8..13 => {
                let draw_pair = |rng: &mut Rng| match kind {
                    8..11 => {
                        let [from, to, other] = [(); 3].map(|()| rng.draw_item(&letters));
                        let endings = [("", ""), (" ", " "), ("", "\u{301}")];
                        let (context, ending) = rng.draw_item(&endings);
                        let to = if rng.bool() { to.to_string() } else { format!("{from}{other}") };
                        (format!("{from}{context}"), format!("{to}{ending}"))
                    }
                    _ => (
                        rng.draw_item(&[",", ",", ";", ".", "\"", "'", "!", ":"]).to_owned(),
                        rng.draw_item(&MARKS).to_owned(),
                    ),
                };
                Artefact::Replacement {
                    pairs: (0..rng.usize(1..4)).map(|_| draw_pair(rng)).collect(),
                    rate: rng.draw_item(&[0.2, 0.5, 1.0, 1.0]),
                }
            }
            13 => Artefact::Noise {
                letters: (0..rng.usize(1..12)).map(|_| rng.draw_item(&letters)).collect(),
                rate: rng.draw_log_uniform(0.004, 0.04),
            },
            14 => Artefact::Respelling {
                ending: rng.draw_item(&letters),
                period: rng.u64(5..40),
                seed: rng.u64(..),
            },
            15 => Artefact::UpperCase,
            _ => Artefact::LowerCase { keeps_punctuation: rng.bool() },
        })
    }

    pub fn apply(&self, text: &str, rng: &mut Rng) -> String {
        let fill_numbers = |phrase: &str, rng: &mut Rng| {
            replace_randomly(phrase, "#", 1.0, rng, |rng| rng.u8(1..60).to_string())
        };
        match self {
            Self::Insertion { phrases, rate } => replace_randomly(text, " ", *rate, rng, |rng| {
                format!(" {} ", phrases[rng.usize(..phrases.len())])
            }),
            Self::Template { phrase, rate } => {
                replace_randomly(text, ". ", *rate, rng, |rng| format!(".{}", fill_numbers(phrase, rng)))
            }
            Self::Frame { header, footer } => format!("{header}\n\n{text}\n\n{footer}"),
            Self::Replacement { pairs, rate } => pairs.iter().fold(text.to_owned(), |text, (from, to)| {
                replace_randomly(&text, from, *rate, rng, |_| to.clone())
            }),
            Self::Noise { letters, rate } => text
                .chars()
                .map(|c| if c.is_alphabetic() && rng.draw_chance(*rate) { rng.draw_item(letters) } else { c })
                .collect(),
            Self::Respelling { ending, period, seed } => {
                let respell = |word: &str| {
                    let hash =
                        word.bytes().fold(*seed, |hash, byte| Rng::with_seed(hash ^ u64::from(byte)).u64(..));
                    let is_respelled = hash.is_multiple_of(*period) && word.ends_with(char::is_alphabetic);
                    if is_respelled { format!("{word}{ending}") } else { word.to_owned() }
                };
                text.split(' ').map(respell).collect::<Vec<_>>().join(" ")
            }
            Self::UpperCase => text.to_uppercase(),
            Self::LowerCase { keeps_punctuation } => text
                .to_lowercase()
                .replace(|c: char| !keeps_punctuation && !c.is_alphanumeric() && !c.is_whitespace(), " "),
        }
    }
}

fn replace_randomly(
    text: &str,
    pattern: &str,
    rate: f64,
    rng: &mut Rng,
    create_replacement: impl Fn(&mut Rng) -> String,
) -> String {
    let mut parts = text.split(pattern);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match rng.draw_chance(rate) {
            true => result += &create_replacement(rng),
            false => result += pattern,
        }
        result += part;
    }
    result
}
