//! The steps that open and close windows.

use super::*;

impl World {
    pub(super) fn quit(&mut self) {
        let before = self.window().open.clone();
        self.window().driver.act(Action::Quit);
        if self.leave_for(|_| None) {
            assert!(self.window().driver.app().quitting);
            self.window().driver.app_mut().close();
            self.window().driver.app_mut().session = None;
            self.read_library(before.as_ref());
            self.windows.pop();
        }
    }

    pub(super) fn start_window(&mut self) {
        let driver = Driver::start_in(self.folder.clone());
        self.windows.push(Window { driver, open: None, place: None });
    }

    /// In the end, every game in the library is listed and can be had back.
    pub(super) fn resume_everything(&mut self) {
        self.windows.clear();
        self.start_window();
        let catalog = self.window().driver.app().librarian.catalog().clone();
        let listed: BTreeSet<_> = catalog.files().map(|entry| &entry.path).collect();
        assert!(listed.iter().copied().eq(self.library.keys()));
        for path in listed {
            self.resume(path);
            self.read_library(None);
            self.check();
            self.window().driver.app_mut().session = None;
            (self.window().open, self.window().place) = (None, None);
        }
    }
}
