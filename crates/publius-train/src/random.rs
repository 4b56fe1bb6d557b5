//! Seeded draws that the samplers share.

use fastrand::Rng;

pub trait Draw {
    fn draw_chance(&mut self, probability: f64) -> bool;
    /// `options` must not be empty.
    fn draw_item<T: Copy>(&mut self, options: &[T]) -> T;
    /// A value whose logarithm is uniform.
    fn draw_log_uniform(&mut self, minimum: f64, maximum: f64) -> f64;
    /// A passage of about `char_count` characters, trimmed to word boundaries.
    fn draw_passage<'a>(&mut self, text: &'a str, char_count: usize) -> &'a str;
}

impl Draw for Rng {
    fn draw_chance(&mut self, probability: f64) -> bool {
        self.f64() < probability
    }

    fn draw_item<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.usize(..options.len())]
    }

    fn draw_log_uniform(&mut self, minimum: f64, maximum: f64) -> f64 {
        minimum * (maximum / minimum).powf(self.f64())
    }

    fn draw_passage<'a>(&mut self, text: &'a str, char_count: usize) -> &'a str {
        let prefix = &text[..text.floor_char_boundary(2_000)];
        let byte_count = char_count * prefix.len() / prefix.chars().count().max(1);
        if text.len() <= byte_count {
            return text;
        }
        let start = text.floor_char_boundary(self.usize(..text.len() - byte_count));
        let passage = &text[start..text.floor_char_boundary(start + byte_count)];
        match passage.find(' ').zip(passage.rfind(' ')) {
            Some((first, last)) if first < 30 && last + 30 > passage.len() && first < last => {
                &passage[first + 1..last]
            }
            _ => passage,
        }
    }
}
