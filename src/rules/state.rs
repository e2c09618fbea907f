//! A game in progress.

use super::{Game, IllegalMove, Outcome, Side};

/// A position, its rules, and as much of its past as the rules need to judge repetition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State<G: Game> {
    game: G,
    position: G::Position,
    /// The positions since the last move that cannot be undone, oldest first.
    earlier: Vec<G::Position>,
}

impl<G: Game> State<G> {
    /// A game at its usual start.
    pub fn new(game: G) -> Self {
        Self::from_position(game, game.start())
    }

    /// A game that starts at `position`.
    pub fn from_position(game: G, position: G::Position) -> Self {
        Self { game, position, earlier: Vec::new() }
    }

    /// A game at `position`, whose past is `earlier`, the latest first.
    pub(crate) fn with_past(
        game: G,
        position: G::Position,
        earlier: impl Iterator<Item = G::Position>,
    ) -> Self {
        let mut earlier: Vec<_> =
            earlier.take_while(|earlier| G::can_recur(earlier, &position)).collect();
        earlier.reverse();
        Self { game, position, earlier }
    }

    /// The rules in force.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The current position.
    pub fn position(&self) -> &G::Position {
        &self.position
    }

    /// The side to move.
    pub fn mover(&self) -> Side {
        self.game.mover(&self.position)
    }

    /// The legal moves.
    pub fn moves(&self) -> Vec<G::Move> {
        self.game.moves(&self.position)
    }

    /// How the game came out, if it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome(&self.position)
    }

    /// The earlier positions that could still come up again, oldest first.
    pub(crate) fn earlier(&self) -> &[G::Position] {
        &self.earlier
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play(&mut self, mv: G::Move) -> Result<(), IllegalMove> {
        self.play_observed(mv, |_| {})
    }

    /// Plays a move, and gives each thing that happened.
    pub(crate) fn play_for_events(&mut self, mv: G::Move) -> Result<Vec<G::Event>, IllegalMove> {
        let mut events = Vec::new();
        self.play_observed(mv, |event| events.push(event))?;
        Ok(events)
    }

    /// Plays a move and reports each thing that happens.
    pub(crate) fn play_observed(
        &mut self,
        mv: G::Move,
        observer: impl FnMut(G::Event),
    ) -> Result<(), IllegalMove> {
        let past = self.earlier.iter().chain([&self.position]);
        let repeats = |next: &G::Position| past.filter(|position| *position == next).count();
        let next = self.game.play_observed(&self.position, mv, repeats, observer)?;
        if G::can_recur(&self.position, &next) {
            self.earlier.push(self.position);
        } else {
            self.earlier.clear();
        }
        self.position = next;
        Ok(())
    }
}
