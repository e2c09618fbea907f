//! The games in one file, which may be a text with many.

use std::path::Path;
use std::sync::Arc;

use super::catalog::{Damaged, Entry, GameSummary};
use crate::formats::Games;
use crate::job::in_parallel;
use crate::store::FileState;
use crate::text::Explain;

/// Each game of a file, in order, as it is listed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FileGames(pub(crate) Vec<Result<Arc<Entry>, Damaged>>);

impl FileGames {
    /// It is empty if the file is something other than a game, unless `must_be_game`.
    pub(crate) fn of(path: &Path, state: FileState, games: &Games, must_be_game: bool) -> Self {
        if games.is_one_bare_move() && !must_be_game {
            return Self::default();
        }
        let listed = in_parallel(&Vec::from_iter(1..=games.len()), |&place| {
            let (path, number) = (path.to_owned(), (games.len() > 1).then_some(place));
            match games.numbered(place) {
                Ok(game) => {
                    Some(Ok(Entry::new(path, state, GameSummary::of(game)).numbered(number).into()))
                }
                Err(error) if error.is_no_game() && !must_be_game => None,
                Err(error) => {
                    Some(Err(Damaged { path, number, cause: error.explain(), may_pass: false }))
                }
            }
        });
        Self(listed.into_iter().flatten().collect())
    }
}
