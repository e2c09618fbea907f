//! The steps that open and close windows, and take up the games that they left.

use super::*;

impl World {
    pub(super) fn quit(&mut self) {
        self.window().driver.act(Action::Quit);
        match self.answer(|_, open| open.file.is_some() && open.is_edited()) {
            Answer::Cancelled => return,
            Answer::Discarded => {
                let name = self.window().open.as_ref().and_then(OpenGame::file_name);
                self.window().open =
                    name.and_then(|name| self.files.get(name)).map(OpenGame::from_file);
            }
            Answer::NotAsked | Answer::Saved => {}
        }
        assert!(self.window().driver.app().quitting);
        self.window().driver.app_mut().close();
        self.end_window();
    }

    /// The window is gone, with no chance to tidy up.
    pub(super) fn end_window(&mut self) {
        self.left.extend(self.windows.pop().unwrap().open);
    }

    pub(super) fn start_window(&mut self) {
        self.windows.push(Window { driver: Driver::start_in(self.folder.clone()), open: None });
        if self.window().driver.app().session.is_some() {
            self.takes_up_a_left_game();
        } else {
            // Each other window may be holding one, to offer it.
            assert!(self.left.len() < self.windows.len(), "not restored: {:#?}", self.left);
        }
    }

    /// The window in use must now show one of the games that were left.
    pub(super) fn takes_up_a_left_game(&mut self) {
        let driver = &self.windows.last().unwrap().driver;
        let (game, session) =
            (Game::in_window(driver).unwrap(), driver.app().session.as_ref().unwrap());
        let is_it = |left: &OpenGame| {
            left.game == game
                && left.file_name().map(|name| self.path(name)) == session.document.path
                && (left.touched || !session.is_edited())
                && (!self.is_only_copy(left) || session.is_modified())
                && (left.file.is_none()
                    || self.has_lost_its_file(left) == session.file_news().is_some())
        };
        let index = self.left.iter().position(is_it);
        let index = index.unwrap_or_else(|| panic!("{game:#?} is none of {:#?}", self.left));
        self.window().open = Some(self.left.remove(index));
    }

    /// Says whether a game was on offer.
    pub(super) fn recover(&mut self) -> bool {
        let driver = &mut self.window().driver;
        driver.act(Action::Home);
        let is_offered = driver.shows("Recover a game");
        if is_offered {
            driver.click("Recover a game");
            if self.answer(Self::is_only_copy) != Answer::Cancelled {
                self.takes_up_a_left_game();
            }
        }
        is_offered
    }

    /// In the end, every game that was left with unsaved work can be had back.
    pub(super) fn recover_everything(&mut self) {
        while !self.windows.is_empty() {
            self.end_window();
        }
        self.start_window();
        while self.recover() {
            self.check();
        }
        assert!(!self.left.iter().any(OpenGame::is_edited), "lost: {:#?}", self.left);
    }
}
