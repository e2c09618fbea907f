//! What has come of work on many games.

use std::path::{Path, PathBuf};

use super::files::game_paths;
use super::folder::Obstacle;
use crate::text::{Explain, Message};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BatchReport {
    pub(crate) done: usize,
    /// The games that were there already.
    pub(crate) known: usize,
    pub(crate) failed: Vec<(PathBuf, Message)>,
    /// Files that were done, but that a person should look at.
    pub(crate) doubtful: Vec<(PathBuf, Message)>,
}

pub(super) enum Fate {
    Done,
    Known,
    Skipped,
    Doubtful(Message),
}

impl BatchReport {
    pub(super) fn note(&mut self, path: &Path, fate: Result<Fate, Obstacle>) {
        match fate {
            Ok(Fate::Done) => self.done += 1,
            Ok(Fate::Doubtful(warning)) => {
                self.done += 1;
                self.doubtful.push((path.to_owned(), warning));
            }
            Ok(Fate::Known) => self.known += 1,
            Ok(Fate::Skipped) => {}
            Err(obstacle) => self.failed.push((path.to_owned(), obstacle.explain())),
        }
    }

    /// The files in and below a folder that may be games. What cannot be looked at is noted.
    pub(super) fn files_in(&mut self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for found in game_paths(folder) {
            match found {
                Ok(path) => paths.push(path),
                Err((path, fault)) => self.note(&path, Err(fault.into())),
            }
        }
        paths.sort();
        paths
    }

    /// Works on one item after another, for as long as `go_on` says.
    pub(super) fn of_each<T>(
        mut self,
        items: &[T],
        file: fn(&T) -> &Path,
        mut go_on: impl FnMut(usize, usize) -> bool,
        mut work: impl FnMut(&T) -> Result<Fate, Obstacle>,
    ) -> Self {
        for (_, item) in items.iter().enumerate().take_while(|(done, _)| go_on(*done, items.len()))
        {
            self.note(file(item), work(item));
        }
        self
    }
}
