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
        self.window().open =
            Some(OpenGame { from_file: open.from_file, ..OpenGame::from_file(&self.files[name]) });
        self.used_file(name);
        true
    }

    /// Checks that the question about saving is there if a file that was opened lacks the person's
    /// changes, and only if it could. Then answers it.
    fn answer(&mut self) -> Answer {
        let open = self.window().open.clone().filter(|open| open.from_file);
        if !self.window().driver.shows("Save the changes?") {
            assert!(!open.is_some_and(|open| open.is_edited()), "no question");
            return Answer::NotAsked;
        }
        assert!(open.is_some_and(|open| open.touched), "a needless question");
        let before = self.window().open.clone();
        self.read_library(before.as_ref());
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

    /// The window looks at the game's own file.
    pub(super) fn notice_file(&mut self) {
        if self.window().open.clone().is_some_and(|open| self.has_lost_its_file(&open)) {
            self.window().open.as_mut().unwrap().from_file = false;
        }
    }

    /// The window has been asked for the `next` game. Says whether the person went through with it.
    pub(super) fn leave_for(&mut self, next: impl FnOnce(&Self) -> Option<OpenGame>) -> bool {
        self.notice_file();
        let answer = self.answer();
        if answer == Answer::Cancelled {
            return false;
        }
        let (next, place) = (next(self), self.window().place.clone());
        self.left = std::mem::replace(&mut self.window().open, next).map(|open| match answer {
            Answer::Discarded => {
                let saved = OpenGame::from_file(open.file.as_ref().unwrap());
                Left { open: saved, place, discarded: Some(open.game), was_only_copy: false }
            }
            _ => Left { was_only_copy: self.is_only_copy(&open), open, place, discarded: None },
        });
        true
    }

    pub(super) fn replace(&mut self, action: Action, moves: &[&str]) {
        self.window().driver.act(action);
        self.leave_for(|_| Some(OpenGame::untitled(moves)));
    }

    pub(super) fn open(&mut self, name: &'static str) {
        let (path, before) = (self.path(name), self.window().open.clone());
        self.window().driver.act(Action::OpenPath(path));
        if !self.files.contains_key(name) {
            return self.window().driver.click("Close");
        }
        if self.leave_for(|world| Some(OpenGame::from_file(&world.files[name]))) {
            self.used_file(name);
            // Opening a file again is asking for what it holds now.
            if let Some(left) =
                self.left.as_mut().filter(|left| left.open.file_name() == Some(name))
            {
                left.was_only_copy &= left.open.is_edited();
                left.open.from_file |=
                    before.is_some_and(|before| before.from_file && !before.touched);
            }
        }
    }
}
