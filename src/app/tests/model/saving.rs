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

    fn finish_saving(&mut self, name: &'static str) -> bool {
        let open = self.window().open.clone().unwrap();
        let own = open.file.as_ref().filter(|file| file.name == name);
        let overwrites_anothers =
            own.zip(self.files.get(name)).is_some_and(|(seen, now)| seen.bytes != now.bytes);
        assert_eq!(self.window().driver.shows("The file has changed"), overwrites_anothers);
        if overwrites_anothers {
            let replaces = self.rng.random();
            self.window().driver.click(if replaces { "Replace" } else { "Cancel" });
            if !replaces {
                return false;
            }
        }
        assert_eq!(Game::in_file(&self.path(name)), open.game);
        self.written(name, open.game);
        self.window().open = Some(OpenGame::from_file(&self.files[name]));
        self.used_file(name);
        true
    }

    /// The window has been asked to leave its game. The question about saving must be there if its
    /// file lacks the person's changes, and only if it could. Says whether they went through with it.
    pub(super) fn leave(&mut self) -> bool {
        let open = self.window().open.clone();
        if !self.window().driver.shows("Save the changes?") {
            assert!(!open.is_some_and(|open| open.is_ahead_of_file()), "no question");
            return true;
        }
        assert!(
            open.is_some_and(|open| open.touched && open.file.is_some()),
            "a needless question"
        );
        match *["Save", "Don’t save", "Cancel"].choose(&mut self.rng).unwrap() {
            "Save" => self.save(|driver| driver.click("Save")),
            answer => {
                self.window().driver.click(answer);
                answer != "Cancel"
            }
        }
    }

    pub(super) fn replace(&mut self, action: Action, moves: &[&str]) {
        self.window().driver.act(action);
        if self.leave() {
            self.window().open = Some(OpenGame::untitled(moves));
        }
    }

    pub(super) fn open(&mut self, name: &'static str) {
        let path = self.path(name);
        self.window().driver.act(Request::Open(path));
        if !self.files.contains_key(name) {
            self.window().driver.click("Close");
        } else if self.leave() {
            self.window().open = Some(OpenGame::from_file(&self.files[name]));
            self.used_file(name);
        }
    }

    pub(super) fn quit(&mut self) {
        self.window().driver.act(Action::Quit);
        if self.leave() {
            assert!(self.window().driver.is_closing());
            self.windows.pop().unwrap().driver.app_mut().close();
        }
    }
}
