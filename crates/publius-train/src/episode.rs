//! Samples one case with known answers from a population.

use fastrand::Rng;
use publius::input::{Label, Role};

use crate::artefacts::Artefact;
use crate::corpus::Population;
use crate::random::Draw;
use crate::scenario::{Labels, Scenario};

/// A text with a shared subject is the best of this many.
const TOPIC_DRAW_COUNT: usize = 150;
/// An atypical text is the least typical of this many.
const ATYPICAL_DRAW_COUNT: usize = 8;
/// The share of the questioned texts that come from the circle of the distant candidates.
const DISTANT_QUESTION_SHARE: f64 = 0.2;

pub struct Question {
    pub text: String,
    /// `None` for an outsider.
    pub author: Option<String>,
    /// The log odds, as sampled, of one candidate of the text's circle against an outsider of that circle.
    pub log_prior_odds: f64,
}

pub struct Episode {
    /// Known and background texts.
    pub texts: Vec<(Label, String)>,
    pub questions: Vec<Question>,
    /// The candidates who are the only author of their circle, in a case with several authors.
    pub isolated: Vec<String>,
}

/// An author whose texts are part of the case. Texts are indices into the population.
struct Member {
    author: usize,
    known: Vec<usize>,
    unseen: Vec<usize>,
}

/// The part of a case that comes from one population.
struct Circle<'a> {
    population: &'a Population,
    name: &'static str,
    uses_split: bool,
    candidates: Vec<Member>,
    background: Vec<Member>,
    outsiders: Vec<usize>,
}

impl<'a> Circle<'a> {
    /// `counts` are the numbers of candidates and background authors, and `text_count` is for each candidate.
    fn sample(
        population: &'a Population,
        name: &'static str,
        counts: [usize; 2],
        text_count: usize,
        scenario: &Scenario,
        rng: &mut Rng,
    ) -> Self {
        let authors = &population.authors;
        let has_split =
            authors.iter().filter(|author| !author.questioned.is_empty()).count() * 2 > authors.len();
        let uses_split = population.needs_split || has_split && rng.bool();
        let mut outsiders: Vec<usize> = (0..authors.len()).collect();
        if scenario.is_narrow {
            let size = (2 * (counts[0] + counts[1]) + 3).max(authors.len() / 8);
            outsiders = population.statistics.neighbors[rng.usize(..authors.len())]
                .iter()
                .copied()
                .take(size)
                .collect();
        }
        rng.shuffle(&mut outsiders);
        let mut circle = Circle {
            population,
            name,
            uses_split,
            candidates: Vec::new(),
            background: Vec::new(),
            outsiders,
        };
        // Authors who can supply every text come first.
        let count_available = |&author: &usize| match uses_split {
            true if authors[author].questioned.is_empty() => 0,
            true => authors[author].known.len(),
            false => authors[author].known.len().saturating_sub(1),
        };
        let mut eligible: Vec<usize> =
            circle.outsiders.iter().copied().filter(|author| count_available(author) > 0).collect();
        eligible.sort_by_key(|author| count_available(author) < text_count.min(8));
        eligible.truncate(counts[0].min(circle.outsiders.len() * 7 / 8));
        for author in eligible {
            let count = if scenario.is_uneven || scenario.is_lopsided {
                rng.usize(1..=text_count)
            } else {
                text_count
            };
            let member = circle.remove_outsider(author, count.min(count_available(&author)), rng);
            circle.candidates.push(member);
        }
        let mut eligible = circle.outsiders.clone();
        eligible.retain(|&author| !authors[author].known.is_empty());
        for &author in eligible.iter().take(counts[1].min(circle.outsiders.len() * 2 / 3)) {
            let member = circle.remove_outsider(author, scenario.other_text_count, rng);
            circle.background.push(member);
        }
        circle.scramble_labels(scenario, rng);
        if let Some(candidate) = circle.candidates.first_mut().filter(|member| member.unseen.len() > 1)
            && scenario.background_holds_candidate
            && !circle.background.is_empty()
        {
            let known = candidate.unseen.split_off(
                candidate.unseen.len() - scenario.other_text_count.min(candidate.unseen.len() / 2),
            );
            circle.background.push(Member { author: candidate.author, known, unseen: Vec::new() });
        }
        circle
    }

    fn remove_outsider(&mut self, author: usize, text_count: usize, rng: &mut Rng) -> Member {
        self.outsiders.retain(|&other| other != author);
        let texts = &self.population.authors[author];
        let mut known = texts.known.clone();
        rng.shuffle(&mut known);
        let unseen = known.split_off(text_count.min(known.len()));
        Member { author, known, unseen: if self.uses_split { texts.questioned.clone() } else { unseen } }
    }

    fn scramble_labels(&mut self, scenario: &Scenario, rng: &mut Rng) {
        let Some(first) = self.candidates.first() else { return };
        let (mut known, unseen): (Vec<usize>, Vec<usize>) = match scenario.labels {
            Labels::True => return,
            Labels::OneAuthor => {
                let (spare, unseen) = first.unseen.split_at(first.unseen.len() * 2 / 3);
                ([&first.known, spare].concat(), unseen.to_vec())
            }
            Labels::Shuffled => (
                self.candidates.iter().flat_map(|member| member.known.clone()).collect(),
                self.candidates.iter().flat_map(|member| member.unseen.clone()).collect(),
            ),
        };
        rng.shuffle(&mut known);
        self.candidates.truncate(known.len());
        let count = self.candidates.len();
        for (index, member) in self.candidates.iter_mut().enumerate() {
            member.known =
                known.iter().copied().skip(index).step_by(count).take(scenario.text_count).collect();
            member.unseen = unseen.clone();
        }
    }

    fn get_candidate_name(&self, index: usize) -> String {
        format!("{} {index}", self.name)
    }

    fn draw_text(&self, author: usize, rng: &mut Rng) -> usize {
        let author = &self.population.authors[author];
        let uses_questioned = author.known.is_empty() || self.uses_split && !author.questioned.is_empty();
        rng.draw_item(if uses_questioned { &author.questioned } else { &author.known })
    }

    fn draw_candidate_text(&self, candidate: usize, scenario: &Scenario, rng: &mut Rng) -> usize {
        let (texts, typicality) =
            (&self.candidates[candidate].unseen, &self.population.statistics.typicality);
        // Without atypical texts nothing more is drawn, so the probe and the benchmarks keep their cases.
        let is_atypical = scenario.atypical_share > 0.0 && rng.draw_chance(scenario.atypical_share);
        let count = if is_atypical { ATYPICAL_DRAW_COUNT } else { 1 };
        let drawn = (0..count).map(|_| rng.draw_item(texts));
        drawn.min_by(|&a, &b| typicality[a].total_cmp(&typicality[b])).unwrap_or(texts[0])
    }

    fn draw_outsider_text(&self, scenario: &Scenario, rng: &mut Rng) -> usize {
        let member = rng.choice(&self.background).filter(|member| !member.unseen.is_empty());
        if let Some(member) = member.filter(|_| rng.draw_chance(scenario.background_outsider_share)) {
            return rng.draw_item(&member.unseen);
        }
        let mut authors = self.outsiders.clone();
        if rng.draw_chance(scenario.close_outsider_share) {
            let neighbors = &self.population.statistics.neighbors
                [self.candidates[rng.usize(..self.candidates.len())].author];
            let count = (neighbors.len() / 12).max(3);
            authors = neighbors
                .iter()
                .copied()
                .filter(|author| self.outsiders.contains(author))
                .take(count)
                .collect();
        }
        self.draw_text(rng.draw_item(&authors), rng)
    }

    fn sample_question(&self, scenario: &Scenario, rng: &mut Rng) -> Question {
        let author = (!rng.draw_chance(scenario.outsider_share)).then(|| rng.usize(..self.candidates.len()));
        let (decoy, shares_topic) =
            (rng.usize(..self.candidates.len()), rng.draw_chance(scenario.shared_topic_share));
        let (texts, subject) = (&self.population.texts, rng.draw_item(&self.candidates[decoy].known));
        let text = match author {
            _ if shares_topic && author != Some(decoy) => {
                let draw_text = |_| match author {
                    Some(author) => rng.draw_item(&self.candidates[author].unseen),
                    None => self.draw_text(rng.draw_item(&self.outsiders), rng),
                };
                let compare = |text: usize| {
                    self.population.statistics.compare_topics(text, subject)
                        + 0.1 * f32::from(texts[text].name == texts[subject].name)
                };
                let scored = (0..TOPIC_DRAW_COUNT).map(draw_text).map(|text| (compare(text), text));
                scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(subject, |(_, text)| text)
            }
            Some(author) => self.draw_candidate_text(author, scenario, rng),
            None => self.draw_outsider_text(scenario, rng),
        };
        let length = rng.draw_item(&scenario.question_lengths);
        Question {
            text: rng.draw_passage(&texts[text].content, length).to_owned(),
            author: author.map(|author| self.get_candidate_name(author)),
            log_prior_odds: ((1.0 / scenario.outsider_share - 1.0) / self.candidates.len() as f64).ln(),
        }
    }

    /// Appends its known and background texts, each cut to `max_length` characters.
    fn write_texts(
        &self,
        scenario: &Scenario,
        max_length: usize,
        texts: &mut Vec<(Label, String)>,
        rng: &mut Rng,
    ) {
        for (index, member) in self.candidates.iter().chain(&self.background).enumerate() {
            let is_candidate = index < self.candidates.len();
            let length =
                max_length / if scenario.is_lopsided { rng.draw_item(&[1, 1, 3, 10, 30]) } else { 1 };
            for &text in &member.known {
                let passage = rng.draw_passage(&self.population.texts[text].content, length.max(40));
                let count =
                    if is_candidate { scenario.chapter_count.min(passage.len() / 800).max(1) } else { 1 };
                let get_boundary =
                    |chapter: usize| passage.floor_char_boundary(passage.len() * chapter / count);
                for chapter in 0..count {
                    let label = Label {
                        role: if is_candidate { Role::Known } else { Role::Background },
                        author: (is_candidate || !scenario.is_background_unlabelled)
                            .then(|| self.get_candidate_name(index)),
                        ..Label::questioned(&format!("known {}", texts.len()))
                    };
                    texts.push((label, passage[get_boundary(chapter)..get_boundary(chapter + 1)].to_owned()));
                }
            }
        }
    }
}

impl Episode {
    /// `distant` supplies the authors of another genre. `None` if `population` has too few texts.
    pub fn sample(
        population: &Population,
        distant: Option<&Population>,
        scenario: &Scenario,
        rng: &mut Rng,
    ) -> Option<Episode> {
        let near_counts = [scenario.candidate_count, scenario.background_count];
        let mut circles =
            vec![Circle::sample(population, "near", near_counts, scenario.text_count, scenario, rng)];
        circles[0].candidates.first()?;
        let counts = [scenario.distant_candidate_count, scenario.distant_background_count];
        circles.extend(distant.map(|distant| {
            Circle::sample(distant, "distant", counts, scenario.other_text_count, scenario, rng)
        }));

        let members = || circles.iter().flat_map(|circle| circle.candidates.iter().chain(&circle.background));
        let max_length =
            scenario.get_length_budget() / members().map(|member| member.known.len()).sum::<usize>();
        let mut episode = Episode { texts: Vec::new(), questions: Vec::new(), isolated: Vec::new() };
        for circle in &circles {
            circle.write_texts(scenario, max_length.min(scenario.known_length), &mut episode.texts, rng);
            if circle.candidates.len() == 1 && circle.background.is_empty() && members().count() > 1 {
                episode.isolated.push(circle.get_candidate_name(0));
            }
        }
        for _ in 0..scenario.question_count {
            let is_distant = circles.get(1).is_some_and(|circle| {
                !circle.candidates.is_empty() && rng.draw_chance(DISTANT_QUESTION_SHARE)
            });
            let mut question = circles[usize::from(is_distant)].sample_question(scenario, rng);
            if let Some(foreign) = circles.get(1).filter(|circle| circle.candidates.is_empty())
                && question.author.is_none()
                && rng.draw_chance(scenario.foreign_outsider_share)
            {
                let (text, length) = (
                    foreign.draw_text(rng.draw_item(&foreign.outsiders), rng),
                    rng.draw_item(&scenario.question_lengths),
                );
                question.text = rng.draw_passage(&foreign.population.texts[text].content, length).to_owned();
            }
            episode.questions.push(question);
        }
        if scenario.has_artefact {
            episode.add_artefact(population, rng);
        }
        if scenario.is_unpunctuated {
            let texts = episode
                .texts
                .iter_mut()
                .map(|(_, text)| text)
                .chain(episode.questions.iter_mut().map(|question| &mut question.text));
            texts.for_each(|text| *text = Artefact::LowerCase { keeps_punctuation: false }.apply(text, rng));
        }
        Some(episode)
    }

    /// Gives one artefact to some authors and to most questioned texts, whoever wrote them. With no such author, it
    /// stands for a disguise.
    fn add_artefact(&mut self, population: &Population, rng: &mut Rng) {
        let mut authors: Vec<Option<String>> =
            self.texts.iter().map(|(label, _)| label.author.clone()).collect();
        authors.dedup();
        rng.shuffle(&mut authors);
        authors.truncate(rng.draw_item(&[0, 1, 1, 1, 1, authors.len().div_ceil(2), authors.len() - 1]));
        let is_affected = |label: &Label| authors.contains(&label.author);
        let own_text = self.texts.iter().find(|(label, _)| is_affected(label)).filter(|_| rng.bool());
        let donor =
            own_text.map_or(&population.texts[rng.usize(..population.texts.len())].content, |(_, text)| text);
        let Some(artefact) = Artefact::sample(rng.draw_passage(donor, 10_000), rng) else { return };
        for (_, text) in self.texts.iter_mut().filter(|(label, _)| is_affected(label)) {
            *text = artefact.apply(text, rng);
        }
        for question in &mut self.questions {
            if rng.draw_chance(0.85) {
                question.text = artefact.apply(&question.text, rng);
            }
        }
    }
}
