//! A solution in words.

use super::task::Task;
use crate::coach::Coach;
use crate::rules::Side;
use crate::text::{Language, Message};

/// A whole game can be made a puzzle, and nobody reads that much.
const MOST_EXPLAINED: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExplainedMove<M> {
    pub(crate) mv: M,
    pub(crate) mover: Side,
    /// Some are clauses, with no capital and no full stop.
    sentences: Vec<Message>,
}

impl<M> ExplainedMove<M> {
    pub(crate) fn in_language(&self, language: Language) -> String {
        let sentences = self.sentences.iter().map(|sentence| sentence.as_sentence(language));
        sentences.collect::<Vec<_>>().join(" ")
    }
}

/// What each move of `line`, a solution of the task, does.
pub(crate) fn explain<G: Coach>(task: &Task<G>, line: &[G::Move]) -> Vec<ExplainedMove<G::Move>> {
    let mut state = task.start.clone();
    let explain = |(index, &mv): (usize, &G::Move)| {
        let (mover, sentences) = (state.mover(), G::explain(task, &state, &line[index..]));
        state.play(mv).ok().map(|()| ExplainedMove { mv, mover, sentences })
    };
    line.iter().enumerate().take(MOST_EXPLAINED).map_while(explain).collect()
}
