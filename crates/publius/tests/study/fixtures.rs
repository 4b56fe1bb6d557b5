//! Synthetic authors, each with its own word distribution.

use publius::input::Label;

pub type Texts = Vec<(Label, String)>;

pub const NAMES: [&str; 3] = ["Ada", "Basil", "Cora"];

const ENGLISH: &str = "the of and to a in that it is was for with as but not by on at this which from or have they \
    you we all so if when there would been were upon while very then than into some could must our their these only \
    house river letter morning garden window road winter friend table money horse village question answer evening \
    walked spoke waited found thought carried opened heard wrote stood quiet small bright early distant careful \
    harbour orchard lantern meadow parcel kettle ladder ribbon thunder pebble candle bridge market journey shadow";
const TURKISH: &str = "bir ve bu da de için ile çok ama gibi daha ne o her en kadar sonra değil çünkü biz şey ki \
    sabah akşam bahçe pencere mektup ırmak köprü çarşı yolculuk gölge geldi gördü yazdı bekledi düşündü küçük güzel";

/// SplitMix64.
pub struct Rng(pub u64);

impl Rng {
    /// Uniform in [0, 1).
    pub fn next_f64(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed >> 11) as f64 / (1u64 << 53) as f64
    }
}

fn generate_text(vocabulary: &str, author: usize, seed: usize, word_count: usize) -> String {
    let (mut author_rng, mut rng) = (Rng(author as u64), Rng((1000 * (author + 1) + seed) as u64));
    let (mut total, mut thresholds) = (0.0, Vec::new());
    for (rank, word) in vocabulary.split(' ').enumerate() {
        total += (3.0 * author_rng.next_f64()).exp() / (rank as f64 + 8.0);
        thresholds.push((total, word));
    }
    let comma_threshold = 0.1 + 0.15 * author_rng.next_f64();
    let generate_word = |_| {
        let target = rng.next_f64() * total;
        let word = thresholds[thresholds.partition_point(|&(threshold, _)| threshold < target)].1;
        let separator = rng.next_f64();
        [
            word,
            if separator < 0.08 {
                ". "
            } else if separator < comma_threshold {
                ", "
            } else {
                " "
            },
        ]
        .concat()
    };
    (0..word_count).map(generate_word).collect()
}

pub fn generate_english(author: usize, seed: usize, word_count: usize) -> String {
    generate_text(ENGLISH, author, seed, word_count)
}

pub fn generate_turkish(author: usize, seed: usize, word_count: usize) -> String {
    generate_text(TURKISH, author, seed, word_count)
}

/// Known texts with the ids `Ada/0`, `Ada/1` and so on.
pub fn create_known_texts(author_count: usize, texts_per_author: usize, word_count: usize) -> Texts {
    let create_text = |author: usize, seed: usize| {
        (Label::known(NAMES[author], &seed.to_string()), generate_english(author, seed, word_count))
    };
    (0..author_count)
        .flat_map(|author| (0..texts_per_author).map(move |seed| create_text(author, seed)))
        .collect()
}

/// Three authors of three texts, and Basil's `letter`.
pub fn create_default_corpus() -> Texts {
    add_text(create_known_texts(3, 3, 200), Label::questioned("letter"), generate_english(1, 99, 200))
}

pub fn add_text(mut texts: Texts, label: Label, text: impl Into<String>) -> Texts {
    texts.push((label, text.into()));
    texts
}

/// Known texts as `(author, text)`, and a questioned `letter`.
pub fn create_corpus(known: &[(&str, &str)], letter: &str) -> Texts {
    let known = known
        .iter()
        .enumerate()
        .map(|(index, (author, text))| (Label::known(author, &index.to_string()), text.to_string()));
    add_text(known.collect(), Label::questioned("letter"), letter)
}
