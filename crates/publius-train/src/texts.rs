//! The texts of a corpus, and who wrote them.

pub struct Text {
    /// Equal names in one corpus mean one subject or assignment.
    pub name: String,
    pub content: String,
}

/// The fields are indices into the texts of a population.
#[derive(Default)]
pub struct Author {
    pub known: Vec<usize>,
    /// Texts that differ from `known` in subject or period, if the corpus has any.
    pub questioned: Vec<usize>,
}
