//! A lesson as data: `assets/lessons/GAME.json` lists its steps, and `learn.ftl` has their words.

use std::error::Error;

use serde::Deserialize;

use crate::app::game::Playable;
use crate::rules::pallankuli::Hole;
use crate::rules::{Deviyan, Pallankuli, deviyan};
use crate::text::{Message, msg};

/// A game that has a lesson.
pub(crate) trait Taught: Playable {
    const LESSON: &'static str;

    /// What a player clicks to make a move, in order.
    fn spots(mv: Self::Move) -> Vec<Self::Spot>;
}

impl Taught for Pallankuli {
    const LESSON: &'static str = include_str!("../../../../../assets/lessons/pallankuli.json");

    fn spots(hole: Hole) -> Vec<Hole> {
        vec![hole]
    }
}

impl Taught for Deviyan {
    const LESSON: &'static str = include_str!("../../../../../assets/lessons/deviyan.json");

    fn spots(mv: deviyan::Move) -> Vec<deviyan::Point> {
        mv.path().to_vec()
    }
}

/// One idea, under the standard rules.
pub(super) struct LessonStep<G: Taught> {
    /// Its messages are `lesson-GAME-IDEA` and others that start so.
    pub(super) idea: String,
    pub(super) position: G::Position,
    /// The moves that show the idea; the first is marked. With none, the step is only to be read.
    pub(super) answers: Vec<G::Move>,
    /// Whether the player has one try before the answer is marked.
    pub(super) riddle: bool,
    /// What the other side plays after an answer.
    pub(super) reply: Option<G::Move>,
    /// What it plays after any other move, if it can.
    pub(super) refutation: Option<G::Move>,
}

/// A step as its file has it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    idea: String,
    position: String,
    answers: Vec<String>,
    riddle: bool,
    reply: Option<String>,
    refutation: Option<String>,
}

pub(super) fn steps<G: Taught>() -> Vec<LessonStep<G>> {
    let read = || {
        serde_json::from_str::<Vec<Written>>(G::LESSON)?.into_iter().map(LessonStep::read).collect()
    };
    let steps: Result<_, Box<dyn Error>> = read();
    steps.expect("a test reads each lesson")
}

impl<G: Taught> LessonStep<G> {
    fn read(written: Written) -> Result<Self, Box<dyn Error>> {
        Ok(Self {
            idea: written.idea,
            position: G::default().parse_position(&written.position)?,
            answers: written.answers.iter().map(|mv| mv.parse()).collect::<Result<_, _>>()?,
            riddle: written.riddle,
            reply: written.reply.map(|mv| mv.parse()).transpose()?,
            refutation: written.refutation.map(|mv| mv.parse()).transpose()?,
        })
    }

    pub(super) fn title(&self) -> Message {
        self.message("")
    }

    pub(super) fn text(&self) -> Message {
        self.message("-text")
    }

    pub(super) fn task(&self) -> Option<Message> {
        self.answers.first().map(|_| self.message("-task"))
    }

    /// What came of an answer.
    pub(super) fn result(&self) -> Message {
        self.message("-done")
    }

    /// Why any other move is taken back.
    pub(super) fn correction(&self) -> Message {
        if self.riddle { self.message("-miss") } else { msg!("lesson-miss") }
    }

    fn message(&self, suffix: &str) -> Message {
        Message::new(format!("lesson-{}-{}{suffix}", G::KIND, self.idea))
    }
}
