//! Why one move is worse than another, shown by playing both out. Every sentence is a fact of those
//! two lines.

mod foresight;
#[cfg(test)]
mod tests;

pub(super) use foresight::foresee;

use super::Idea;
use crate::engine::{Candidate, Engine};
use crate::rules::{Side, State};
use crate::text::{Message, msg};

/// A move and the reply to it.
pub(super) const SHORTEST_LINE: usize = 2;
/// What takes longer than this to show is hard to see.
pub(super) const LONGEST_LINE: usize = 4;

/// What each game knows of the things that a person can see coming.
pub(crate) trait Narrator: Engine {
    /// A hole or a point.
    type Place: Copy + std::fmt::Debug + Send + Into<crate::record::Spot>;

    /// The least difference that is worth a word, between the counts of two lines of that length.
    fn plain_gain(length: usize) -> i16;

    /// The moves and where they lead. There are none once a round is over.
    fn successors(&self, position: &Self::Position) -> Vec<(Self::Move, Self::Position)>;

    /// How far ahead a side is in what anyone can count.
    fn count(&self, position: &Self::Position, side: Side) -> i16;

    /// How good a position looks at first sight.
    fn promise(&self, position: &Self::Position, side: Side) -> i16 {
        self.count(position, side)
    }

    /// Whether the game's past could end a line sooner than [`Narrator::successors`] knows.
    fn may_repeat(_: &State<Self>) -> bool {
        false
    }

    /// Whether the engine finds enough against `played` for a coach to speak of it.
    fn is_plainly_worse(
        &self,
        position: &Self::Position,
        best: &Candidate<Self::Move>,
        played: &Candidate<Self::Move>,
    ) -> bool;

    /// Whether a beginner could play the moves of a short line through in their head.
    fn is_easy_to_follow(_: &State<Self>, _line: &[Self::Move]) -> bool {
        true
    }

    /// Sentences on each move of a line.
    fn narrate(state: &State<Self>, line: &[Self::Move]) -> Vec<Vec<Message>>;

    /// What the first of two lines does worse, if anything can be named.
    fn contrast(
        state: &State<Self>,
        played: &[Self::Move],
        better: &[Self::Move],
    ) -> Option<Contrast<Self>>;
}

/// The difference between two lines.
#[derive(Clone, Debug)]
pub(crate) struct Contrast<G: Narrator> {
    /// A clause that does not give the better move away: "S5 lets North capture 11 seeds in S6".
    pub(crate) headline: Message,
    pub(crate) idea: Idea,
    /// Where it happens.
    pub(crate) place: Option<G::Place>,
    /// How things stand after the worse line, and after the better.
    pub(crate) upshots: [Message; 2],
}

/// A line of play, in words.
#[derive(Clone, Debug)]
pub(crate) struct Story<M> {
    /// There is at least one.
    pub(crate) moves: Vec<M>,
    /// For each move.
    pub(crate) sentences: Vec<Vec<Message>>,
    pub(crate) upshot: Option<Message>,
}

impl<M: Copy> Story<M> {
    pub(super) fn of<G: Narrator<Move = M>>(state: &State<G>, line: &[M]) -> Self {
        Self { moves: line.to_vec(), sentences: G::narrate(state, line), upshot: None }
    }

    pub(crate) fn first_move(&self) -> M {
        self.moves[0]
    }

    /// Every sentence, in order.
    pub(crate) fn in_full(&self) -> impl Iterator<Item = &Message> {
        self.sentences.iter().flatten().chain(&self.upshot)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Explanation<G: Narrator> {
    /// See [`Contrast`].
    pub(crate) headline: Message,
    pub(crate) idea: Option<Idea>,
    pub(crate) place: Option<G::Place>,
    pub(crate) played: Story<G::Move>,
    pub(crate) better: Story<G::Move>,
    /// By how much the better line ends ahead, in the game's count.
    pub(super) gain: i16,
}

impl<G: Narrator> Explanation<G> {
    /// By the shortest lines that show `better` to be so. `None` if that is hard to see.
    pub(crate) fn seen(state: &State<G>, played: G::Move, better: G::Move) -> Option<Self> {
        let compare = |length| {
            let line = |mv| foresee(state.game(), state.position(), mv, length);
            let (played, better) = (line(played)?, line(better)?);
            Some((better.count - played.count, played.line, better.line))
        };
        // A gain that is gone a move or two later would be a false reason.
        if G::may_repeat(state) || compare(LONGEST_LINE)?.0 <= 0 {
            return None;
        }
        let plain = |length| compare(length).filter(|(gain, ..)| *gain >= G::plain_gain(length));
        let (gain, played, better) = (SHORTEST_LINE..=LONGEST_LINE).find_map(plain)?;
        Some(Self { gain, ..Self::of_lines(state, &played, &better)? })
    }

    pub(super) fn of_lines(
        state: &State<G>,
        played: &[G::Move],
        better: &[G::Move],
    ) -> Option<Self> {
        let Contrast { headline, idea, place, upshots } = G::contrast(state, played, better)?;
        let [after_played, after_better] = upshots.map(Some);
        let played = Story { upshot: after_played, ..Story::of(state, played) };
        let better = Story { upshot: after_better, ..Story::of(state, better) };
        Some(Self { headline, idea: Some(idea), place, played, better, gain: 0 })
    }

    /// Two lines whose difference only the engine knows.
    pub(super) fn unnamed(state: &State<G>, played: &[G::Move], better: &[G::Move]) -> Self {
        let (played, better) = (Story::of(state, played), Story::of(state, better));
        let headline = msg!("fault-unnamed", played = played.first_move().to_string());
        Self { headline, idea: None, place: None, played, better, gain: 0 }
    }

    /// How many of the two lines a beginner could follow.
    pub(crate) fn easy_lines(&self, state: &State<G>) -> usize {
        let stories = [&self.played, &self.better].into_iter();
        stories.filter(|story| G::is_easy_to_follow(state, &story.moves)).count()
    }

    /// The moves in the longer line.
    pub(super) fn length(&self) -> usize {
        self.played.moves.len().max(self.better.moves.len())
    }
}

/// Whether any move can be seen to do better than `played`. It needs no engine.
pub(super) fn looks_wrong<G: Narrator>(state: &State<G>, played: G::Move) -> bool {
    let (game, position) = (state.game(), state.position());
    let gain = || {
        let own = foresee(game, position, played, LONGEST_LINE)?.count;
        Some(foresight::best_count(game, position, LONGEST_LINE)? - own)
    };
    gain().is_some_and(|gain| gain > 0)
}

/// Whether a line of the engine's spares the mover a loss that anyone can see the other side could
/// inflict, such as a cow that the leopards leave for later.
pub(super) fn flatters<G: Narrator>(state: &State<G>, line: &[G::Move]) -> bool {
    let (game, position) = (state.game(), state.position());
    let mut end = state.clone();
    let is_legal = line.iter().all(|mv| end.play(*mv).is_ok());
    let [before, after] = [position, end.position()].map(|it| game.count(it, state.mover()));
    let foreseen = foresee(game, position, line[0], LONGEST_LINE);
    is_legal && foreseen.is_some_and(|it| it.count < before.min(after))
}

/// What is wrong with the move that looks best at first sight, if it is not the first of `ranked`
/// and that can be seen.
pub(super) fn warning<G: Narrator>(
    state: &State<G>,
    ranked: &[Candidate<G::Move>],
) -> Option<Message> {
    let (game, position) = (state.game(), state.position());
    let (best, others) = ranked.split_first()?;
    let successors = game.successors(position);
    let at_once = |candidate: &&Candidate<_>| {
        let next = successors.iter().find(|(mv, _)| *mv == candidate.mv);
        next.map(|(_, next)| game.count(next, state.mover()))
    };
    let tempting = others.iter().rev().max_by_key(at_once)?;
    let is_worse = game.is_plainly_worse(position, best, tempting);
    Some(is_worse.then(|| Explanation::seen(state, tempting.mv, best.mv))??.headline)
}
