//! The steps that save a game, or leave it for another.

use super::*;

impl World {
    /// Presses Save, and picks a file if the game has none. Says whether the game was saved.
    pub(super) fn save(&mut self, press: impl FnOnce(&mut Driver)) -> bool {
        match self.window().open.as_ref().unwrap().file_name() {
            Some(name) => {
                press(&mut self.window().driver);
                self.finish_saving(name)
            }
            None => {
                let name = *FILES.choose(&mut self.rng).unwrap();
                self.save_to(name, press)
            }
        }
    }

    pub(super) fn save_to(&mut self, name: &'static str, press: impl FnOnce(&mut Driver)) -> bool {
        let path = self.path(name);
        self.window().driver.choosing(&path, press);
        self.finish_saving(name)
    }

    pub(super) fn finish_saving(&mut self, name: &'static str) -> bool {
        let open = self.window().open.clone().unwrap();
        let overwrites_anothers = open.file_name() == Some(name)
            && self.files.contains_key(name)
            && self.has_lost_its_file(&open);
        assert_eq!(self.window().driver.shows("The file has changed"), overwrites_anothers);
        if overwrites_anothers {
            let replaces = self.rng.random();
            self.window().driver.click(if replaces { "Replace" } else { "Cancel" });
            if !replaces {
                return false;
            }
        }
        let saved = AnyRecord::open(&self.path(name)).unwrap();
        assert_eq!(Game::of_record(saved.of().unwrap()).comments, open.game.comments);
        self.written(name, open.game);
        self.uses_file(name);
        true
    }

    /// Checks that the question about saving is there if it `must` be, and only if there could be
    /// something to lose. Then answers it.
    pub(super) fn answer(&mut self, must: impl Fn(&Self, &OpenGame) -> bool) -> Answer {
        let open = self.window().open.clone();
        if !self.window().driver.shows("Save your game?") {
            assert!(!open.is_some_and(|open| must(self, &open)), "no question");
            return Answer::NotAsked;
        }
        assert!(
            open.is_some_and(|open| open.touched || self.has_lost_its_file(&open)),
            "a needless question"
        );
        match *[Answer::Saved, Answer::Discarded, Answer::Cancelled].choose(&mut self.rng).unwrap()
        {
            Answer::Saved if self.save(|driver| driver.click("Save")) => Answer::Saved,
            Answer::Saved => Answer::Cancelled,
            answer => {
                self.window().driver.click(if answer == Answer::Discarded {
                    "Don’t save"
                } else {
                    "Cancel"
                });
                answer
            }
        }
    }

    pub(super) fn is_only_copy(&self, open: &OpenGame) -> bool {
        open.is_edited() || self.has_lost_its_file(open)
    }

    pub(super) fn replace(&mut self, action: Action, moves: &[&str]) {
        self.window().driver.act(action);
        if self.answer(Self::is_only_copy) != Answer::Cancelled {
            self.window().open = Some(OpenGame::untitled(moves));
        }
    }

    pub(super) fn open(&mut self, name: &'static str) {
        let path = self.path(name);
        self.window().driver.act(Action::OpenPath(path));
        if !self.files.contains_key(name) {
            return self.window().driver.click("Close");
        }
        let must_ask = |world: &Self, open: &OpenGame| {
            if open.file_name() == Some(name) { open.is_edited() } else { world.is_only_copy(open) }
        };
        if self.answer(must_ask) != Answer::Cancelled {
            self.uses_file(name);
        }
    }
}
