//! The drill's questions: positions from random play, chosen to suit the player's streak.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::app::i18n::with_rules;
use crate::rules::pallankuli::{Event, Halt, Hole, Position, SOUTH};
use crate::rules::{Game, Pallankuli, Rules, State};
use crate::text::{Message, msg};

/// The positions from which each question is chosen.
const SAMPLE: usize = 600;
/// A relay is as hard to follow as so many more seeds.
const RELAY_EFFORT: u32 = 5;
/// Questions stop getting harder at this streak.
const HARDEST: u32 = 30;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct DrillQuestion {
    /// South is to move.
    pub(super) position: Position,
    pub(super) ask: Ask,
    /// Each of these is right.
    pub(super) answers: Vec<Hole>,
    /// The seeds that must be followed to find the answer.
    pub(super) effort: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ask {
    /// Where the last seed falls.
    End { sown: Hole },
    /// Which hole takes `seeds`, as none takes more.
    Most { seeds: u8 },
}

impl DrillQuestion {
    pub(super) fn new(game: Pallankuli, streak: u32, rng: &mut Xoshiro256PlusPlus) -> Self {
        let effort = 3 + 2 * streak.min(HARDEST);
        // Every third question weighs several holes, and so has more to follow.
        let weighs = streak % 3 == 2;
        let mut questions = Vec::new();
        for position in self_play(game, rng) {
            let sowings: Vec<_> =
                position.moves().map(|hole| DrillMove::new(game, &position, hole)).collect();
            if weighs {
                questions.extend(Self::most(position, &sowings));
            } else {
                questions.extend(
                    sowings
                        .iter()
                        .filter(|sowing| sowing.is_plain)
                        .map(|sowing| Self::end(position, sowing)),
                );
            }
        }
        // Of those that suit equally, the earliest in a round are much alike.
        questions.shuffle(rng);
        let wanted = if weighs { effort * 3 / 2 } else { effort };
        questions
            .into_iter()
            .min_by_key(|question| question.effort.abs_diff(wanted))
            .unwrap_or_else(|| {
                let start = game.start();
                Self::end(start, &DrillMove::new(game, &start, game.moves(&start)[0]))
            })
    }

    fn end(position: Position, sowing: &DrillMove) -> Self {
        Self {
            position,
            ask: Ask::End { sown: sowing.first },
            answers: vec![sowing.last],
            effort: sowing.effort,
        }
    }

    /// `None` unless there is a wrong answer.
    fn most(position: Position, sowings: &[DrillMove]) -> Option<Self> {
        let seeds = sowings.iter().map(|sowing| sowing.gain).max()?;
        let answers: Vec<_> =
            sowings.iter().filter(|sowing| sowing.gain == seeds).map(|best| best.first).collect();
        let effort = sowings.iter().map(|sowing| sowing.effort).sum();
        let is_fair = answers.len() < sowings.len() && sowings.iter().all(|sowing| sowing.is_plain);
        is_fair.then_some(Self { position, ask: Ask::Most { seeds }, answers, effort })
    }

    /// For how long the seeds are shown.
    pub(super) fn seconds(&self) -> f64 {
        let base = match self.ask {
            Ask::End { .. } => 5.0,
            Ask::Most { .. } => 9.0,
        };
        base + f64::from(self.effort) / 8.0
    }

    pub(super) fn text(&self, game: &Pallankuli) -> Message {
        match self.ask {
            Ask::End { sown } => msg!("drill-ask-end", hole = sown),
            Ask::Most { .. } => with_rules(msg!("drill-ask-most"), game),
        }
    }

    pub(super) fn solution(&self) -> Message {
        let holes = self.answers.iter().map(Hole::to_string).collect::<Vec<_>>().join(", ");
        match self.ask {
            Ask::End { .. } => msg!("drill-answer-end", hole = holes),
            Ask::Most { seeds } => msg!("drill-answer-most", seeds = seeds, holes = holes),
        }
    }

    /// The move that shows the answer to a player who chose `guess`.
    pub(super) fn proof(&self, guess: Hole) -> Hole {
        match self.ask {
            Ask::End { sown } => sown,
            Ask::Most { .. } if self.answers.contains(&guess) => guess,
            Ask::Most { .. } => self.answers[0],
        }
    }
}

/// Positions with South to move, from first rounds played at random.
fn self_play(game: Pallankuli, rng: &mut Xoshiro256PlusPlus) -> Vec<Position> {
    let (mut state, mut positions) = (State::new(game), Vec::new());
    while positions.len() < SAMPLE {
        let played = state.moves().choose(rng).is_some_and(|hole| state.play(*hole).is_ok());
        if !played || state.outcome().is_some() || state.position().round() > 1 {
            state = State::new(game);
        } else if state.mover() == SOUTH {
            positions.push(*state.position());
        }
    }
    positions
}

/// What one move does.
struct DrillMove {
    first: Hole,
    last: Hole,
    /// South's cows and captures.
    gain: u8,
    effort: u32,
    /// Whether it stops at an empty hole or a Kasi, and the round goes on.
    is_plain: bool,
}

impl DrillMove {
    fn new(game: Pallankuli, position: &Position, first: Hole) -> Self {
        let mut sowing = Self { first, last: first, gain: 0, effort: 0, is_plain: false };
        let observe = |event| match event {
            Event::Lift { .. } if sowing.effort > 0 => sowing.effort += RELAY_EFFORT,
            Event::Drop { hole } => (sowing.last, sowing.effort) = (hole, sowing.effort + 1),
            Event::Cow { to: SOUTH, seeds, .. } => sowing.gain += seeds,
            Event::Capture { seeds, .. } => sowing.gain += seeds,
            Event::Halt(halt) => {
                sowing.is_plain = matches!(halt, Halt::EmptyHole { .. } | Halt::Kasi { .. })
            }
            Event::RoundEnd { .. } => sowing.is_plain = false,
            _ => {}
        };
        // A refused move reports nothing, and so is not plain.
        game.play_observed(position, first, |_: &Position| 0, observe).ok();
        sowing
    }
}
