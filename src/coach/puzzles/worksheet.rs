//! The positions that a teacher has picked to print.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::judge::pose;
use crate::coach::Coach;
use crate::engine::Effort;
use crate::record::{AnyRecord, Record, with_record};

/// A puzzle. One with no moves asks for the best move, which the engine finds when it is printed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exercise(pub(crate) AnyRecord);

impl Exercise {
    /// A puzzle that stands at its start as it is, and otherwise the position at the cursor. `None`
    /// if the game is over there.
    pub(crate) fn at_cursor<G: Coach>(record: &Record<G>) -> Option<Self> {
        let mut posed = pose(record, record.cursor())?;
        if let Some(best) = deep_best(record) {
            posed.play(best).ok()?;
            posed.go_to(posed.root());
        }
        let is_whole = record.info().puzzle.is_some() && record.cursor() == record.root();
        Some(Self(if is_whole { record.clone() } else { posed }.into()))
    }
}

/// The best move at the cursor, if a longer think has named one. Printing would look less deeply.
fn deep_best<G: Coach>(record: &Record<G>) -> Option<G::Move> {
    let remembered = G::memory().recall(&record.state(record.cursor()), Effort::LONG);
    let verdicts = record.children(record.cursor()).filter_map(|child| record.verdict(child));
    let mut deep = verdicts.filter(|verdict| verdict.effort >= Effort::LONG);
    let stored = || deep.find_map(|verdict| verdict.better.first().copied());
    remembered.map(|answer| answer.best().mv).or_else(stored)
}

/// As the text of its game file.
impl Serialize for Exercise {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_record!(&self.0, record => record.to_json()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Exercise {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        AnyRecord::from_bytes(text.as_bytes()).map(Self).map_err(D::Error::custom)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Worksheet {
    pub(crate) title: String,
    /// No two are the same.
    pub(crate) exercises: Vec<Exercise>,
}

/// A change that makes sense whatever another window has done to the worksheet meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WorksheetEdit {
    Title(String),
    Add(Vec<Exercise>),
    Remove(Vec<Exercise>),
    MoveEarlier(Exercise),
}

impl Worksheet {
    pub(crate) fn apply(&mut self, edit: WorksheetEdit) {
        match edit {
            WorksheetEdit::Title(title) => self.title = title,
            WorksheetEdit::Add(exercises) => {
                for exercise in exercises {
                    if !self.exercises.contains(&exercise) {
                        self.exercises.push(exercise);
                    }
                }
            }
            WorksheetEdit::Remove(exercises) => {
                self.exercises.retain(|one| !exercises.contains(one))
            }
            WorksheetEdit::MoveEarlier(exercise) => {
                if let Some(place @ 1..) = self.exercises.iter().position(|one| *one == exercise) {
                    self.exercises.swap(place - 1, place);
                }
            }
        }
    }
}
