//! The kinds of case that users bring, and how often training draws each.

use fastrand::Rng;

use crate::random::Draw;

/// What the candidates' labels have to do with who wrote their texts.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Labels {
    #[default]
    True,
    /// One author's texts are divided among all the candidates.
    OneAuthor,
    /// The candidates' texts are shuffled among them.
    Shuffled,
}

/// The parameters of one episode. A share is the probability for each questioned text.
#[derive(Clone, Default)]
pub struct Scenario {
    /// Candidates from the episode's own population. This and the other counts are cut to what it can supply.
    pub candidate_count: usize,
    pub background_count: usize,
    /// Candidates and background authors from another genre.
    pub distant_candidate_count: usize,
    pub distant_background_count: usize,
    /// Known texts for each candidate, and for each other author.
    pub text_count: usize,
    pub other_text_count: usize,
    /// The greatest length of a known text, in characters.
    pub known_length: usize,
    /// Each candidate has a random part of `text_count`; if lopsided, of `known_length` too.
    pub is_uneven: bool,
    pub is_lopsided: bool,
    /// Each known text is cut into this many unlabelled files, if more than 1.
    pub chapter_count: usize,
    pub labels: Labels,
    pub is_background_unlabelled: bool,
    pub background_holds_candidate: bool,
    /// All authors are among those nearest in style to one of them.
    pub is_narrow: bool,
    pub has_artefact: bool,
    /// Every text is in lower case without punctuation, as in some editions of the classics.
    pub is_unpunctuated: bool,
    pub question_count: usize,
    /// In characters.
    pub question_lengths: Vec<usize>,
    pub outsider_share: f64,
    /// Outsiders who are near a candidate in style; who are background authors; who write in another genre.
    pub close_outsider_share: f64,
    pub background_outsider_share: f64,
    pub foreign_outsider_share: f64,
    /// Texts chosen for sharing a subject with a candidate who did not write them.
    pub shared_topic_share: f64,
    /// Candidates' texts chosen for being unlike their author's others, as after a change of genre.
    pub atypical_share: f64,
}

impl Scenario {
    pub fn sample_for_training(rng: &mut Rng) -> Scenario {
        let is_large = rng.draw_chance(0.02);
        let mut scenario = Scenario {
            candidate_count: match is_large {
                true => rng.draw_item(&[3, 10, 20, 30, 30, 40, 50, 100, 250]),
                false => rng.draw_item(&[1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 5, 5, 5, 10, 10, 16]),
            },
            text_count: if is_large {
                rng.draw_item(&[3, 8, 20, 50])
            } else {
                rng.draw_item(&[1, 1, 2, 2, 3, 3, 5, 5, 8, 8, 15, 40])
            },
            other_text_count: rng.draw_item(&[1, 2, 3, 3, 6]),
            known_length: rng
                .draw_item(&[2_000, 4_000, 8_000, 12_000, 20_000, 30_000, 30_000, 30_000, 100_000]),
            is_uneven: rng.draw_chance(0.35),
            is_lopsided: rng.draw_chance(0.15),
            chapter_count: if rng.draw_chance(0.08) { rng.usize(2..10) } else { 1 },
            labels: rng
                .draw_item(&[&[Labels::True; 58][..], &[Labels::OneAuthor, Labels::Shuffled]].concat()),
            is_background_unlabelled: rng.draw_chance(0.25),
            background_holds_candidate: rng.draw_chance(0.08),
            is_narrow: rng.draw_chance(0.2),
            has_artefact: rng.draw_chance(0.13),
            is_unpunctuated: rng.draw_chance(0.05),
            question_count: if is_large { 120 } else { 36 },
            background_outsider_share: 0.08,
            foreign_outsider_share: 0.04,
            shared_topic_share: if rng.draw_chance(0.25) { 0.5 } else { 0.0 },
            ..Scenario::default()
        };
        if rng.draw_chance(0.04) {
            scenario.known_length = rng.draw_log_uniform(40.0, 1_500.0) as usize;
        }
        let has_background = rng.draw_chance(if scenario.candidate_count == 1 { 0.3 } else { 0.1 });
        scenario.background_count = if has_background { rng.draw_item(&[1, 3, 7, 12, 20, 20]) } else { 0 };
        match rng.usize(..100) {
            0..15 => scenario.distant_background_count = rng.draw_item(&[1, 2, 5, 5, 10]),
            15..30 => scenario.distant_candidate_count = rng.draw_item(&[1, 2, 3, 5, 5]),
            _ => {}
        }
        scenario.outsider_share = if scenario.candidate_count == 1 { 0.5 } else { 0.3 };
        // Users gather rivals where the authors are hard to tell apart.
        scenario.close_outsider_share = if scenario.candidate_count > 1 { 0.45 } else { 0.3 };
        // Background texts are what lets a ratio clear a candidate, so those cases need the most atypical texts.
        scenario.atypical_share = if has_background { 0.25 } else { 0.0 };
        // Each length needs its own trials, so an episode has only two.
        let draw_length = |rng: &mut Rng| match rng.usize(..25) {
            0 => rng.draw_log_uniform(15.0, 250.0),
            index if index < 5 || is_large && index < 12 => rng.draw_log_uniform(12_000.0, 150_000.0),
            _ => rng.draw_log_uniform(230.0, 14_000.0),
        };
        scenario.question_lengths = vec![draw_length(rng) as usize, draw_length(rng) as usize];
        scenario.known_length = if is_large { 100_000 } else { scenario.known_length };
        scenario
    }

    /// The characters that all known texts may have together, which bounds the episode's cost.
    pub fn get_length_budget(&self) -> usize {
        self.question_count * 22_000
    }
}
