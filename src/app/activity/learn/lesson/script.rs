//! A lesson as data: `assets/lessons/NAME.json` lists its steps, and `learn.ftl` has their words.

use std::error::Error;

use serde::Deserialize;

use crate::app::game::Playable;
use crate::play::Course;
use crate::rules::pallankuli::Hole;
use crate::rules::{Deviyan, GameKind, Pallankuli, deviyan};
use crate::text::{Message, msg};

/// A game that has a lesson.
pub(crate) trait Taught: Playable {
    /// What a player clicks to make a move, in order.
    fn spots(mv: Self::Move) -> Vec<Self::Spot>;
}

impl Taught for Pallankuli {
    fn spots(hole: Hole) -> Vec<Hole> {
        vec![hole]
    }
}

impl Taught for Deviyan {
    fn spots(mv: deviyan::Move) -> Vec<deviyan::Point> {
        mv.path().to_vec()
    }
}

/// One idea, under the standard rules.
pub(super) struct LessonStep<G: Taught> {
    course: Course,
    /// Its messages are `lesson-NAME-IDEA` and others that start so.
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

/// A lesson's name, and the text of its file.
fn source(course: Course) -> (&'static str, &'static str) {
    macro_rules! lesson {
        ($name:literal) => {
            ($name, include_str!(concat!("../../../../../assets/lessons/", $name, ".json")))
        };
    }
    match course {
        Course::Basics(GameKind::Pallankuli) => lesson!("pallankuli"),
        Course::Basics(GameKind::Deviyan) => lesson!("deviyan"),
        Course::Dens => lesson!("dens"),
    }
}

/// What is said after the last step.
pub(super) fn conclusion(course: Course) -> Message {
    let (name, _) = source(course);
    Message::new(format!("lesson-{name}-end"))
}

/// `G` is the course's game.
pub(super) fn steps<G: Taught>(course: Course) -> Vec<LessonStep<G>> {
    let (_, text) = source(course);
    let read = || {
        let written = serde_json::from_str::<Vec<Written>>(text)?;
        written.into_iter().map(|step| LessonStep::read(course, step)).collect()
    };
    let steps: Result<_, Box<dyn Error>> = read();
    steps.expect("a test reads each lesson")
}

impl<G: Taught> LessonStep<G> {
    fn read(course: Course, written: Written) -> Result<Self, Box<dyn Error>> {
        Ok(Self {
            course,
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
        let (name, _) = source(self.course);
        Message::new(format!("lesson-{name}-{}{suffix}", self.idea))
    }
}
