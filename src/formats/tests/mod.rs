mod bookmarks;
mod format;
mod forms;
mod games;
mod messy;
mod paste;
mod pgn;
mod rules_names;
mod saving;
mod seats;
mod transcript;

use crate::record::tests::*;
use crate::record::{AnyRecord, Edit, Ending, Mark, NodeId, Record};
use crate::rules::{Game, Pallankuli};

fn open_pallankuli(text: &str) -> Record<Pallankuli> {
    open_as(text)
}
