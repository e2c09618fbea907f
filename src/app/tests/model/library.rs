//! What the library must hold, and the steps that work on it.

use super::*;

impl World {
    /// Compares the library's folder with what it held before. The window in use may have written
    /// only the game that it has or the one that it has just left, and over nobody else's work.
    pub(super) fn read_library(&mut self, before: Option<&OpenGame>) {
        let window = self.windows.last_mut().unwrap();
        window.driver.settle();
        let keeper =
            window.driver.app().session.as_ref().and_then(|session| session.keeper.as_ref());
        window.place = keeper.and_then(Keeper::flush);
        let (place, open, left) = (window.place.clone(), window.open.clone(), self.left.take());

        let files = self.path("profile/library").read_dir().into_iter().flatten();
        let paths: Vec<_> =
            files.map(|file| file.unwrap().path()).filter(|path| path.is_file()).collect();
        for path in &paths {
            let (bytes, old) = (fs::read(path).unwrap(), self.library.get(path));
            if old.is_some_and(|old| old.bytes == bytes) {
                continue;
            }
            let writer = if Some(path) == place.as_ref() {
                open.clone()
            } else {
                left.as_ref().map(|left| left.open.clone())
            };
            let open = writer.unwrap_or_else(|| panic!("nobody should have written {path:?}"));
            assert_eq!(Game::in_file(path), open.game);
            let was_seen = |old: &Kept| {
                before
                    .into_iter()
                    .chain([&open])
                    .any(|seen| seen.game.comments == old.open.game.comments)
            };
            assert!(old.is_none_or(was_seen), "overwritten: {old:#?}");
            self.library.insert(path.clone(), Kept { open, bytes });
        }

        let discarded = left.as_ref().and_then(|left| left.discarded.as_ref());
        for (path, kept) in self.library.extract_if(.., |path, _| !paths.contains(path)) {
            assert!(
                discarded.is_some_and(|game| game.comments == kept.open.game.comments),
                "lost: {kept:#?}"
            );
            self.deleted.push(path);
        }
        if let Some(left) = left {
            self.check_left(&left);
        }
    }

    fn check_left(&self, Left { open, place, discarded, was_only_copy }: &Left) {
        let holds = |kept: &Kept, game: &Game| kept.open.game.comments == game.comments;
        let there = place.as_ref().and_then(|place| self.library.get(place));
        if let Some(discarded) = discarded {
            // Another window that has the same game may have made it its own.
            let is_back = |kept: &Kept| {
                holds(kept, discarded) && kept.open.from_file && kept.open.is_edited()
            };
            assert!(
                self.windows.len() > 1 || !there.is_some_and(is_back),
                "not discarded: {there:#?}"
            );
        } else if *was_only_copy || place.is_some() {
            // What another window has since done to it, having seen it, stands.
            let is_superseded =
                there.is_some() || place.as_ref().is_some_and(|place| self.deleted.contains(place));
            assert!(
                is_superseded || self.library.values().any(|kept| holds(kept, &open.game)),
                "lost: {open:#?}"
            );
        }
    }

    /// The library must have the game in the window, which has just been changed.
    pub(super) fn check_kept(&mut self) {
        let Window { open, place, .. } = self.windows.last().unwrap();
        assert_eq!(self.library[place.as_ref().unwrap()].open.game, open.as_ref().unwrap().game);
    }

    /// The person returns to the window, which takes up what another has done to its game.
    pub(super) fn come_back(&mut self) {
        let revision =
            |window: &Window| Some(window.driver.app().session.as_ref()?.screen.revision());
        let (before, seen) = (revision(self.window()), self.window().open.clone());
        self.window().driver.send(Event::WindowFocused(true));
        let kept = self.window().place.clone().and_then(|place| self.library.get(&place));
        let newer = kept.map(|kept| kept.open.clone());
        if revision(self.window()) != before {
            self.window().open = Some(newer.unwrap());
        } else if let Some(newer) = newer {
            assert_eq!(newer.game.comments, seen.as_ref().unwrap().game.comments);
        }
        self.notice_file();
        self.read_library(seen.as_ref());
    }

    fn any_kept(&mut self) -> Option<PathBuf> {
        // Their names are random, so they go by what they hold.
        let mut kept: Vec<_> = self.library.iter().collect();
        kept.sort_by_cached_key(|(_, kept)| format!("{:?}", kept.open));
        kept.choose(&mut self.rng).map(|(path, _)| (*path).clone())
    }

    pub(super) fn resume_any(&mut self) {
        if let Some(path) = self.any_kept() {
            self.resume(&path);
        }
    }

    /// The game must come back as it was left: its moves, its place, its file and whether that has it.
    pub(super) fn resume(&mut self, path: &Path) {
        if self.window().place.as_deref() == Some(path) {
            return self.come_back();
        }
        let open = self.library[path].open.clone();
        self.window().driver.act(LibraryAction::Open(path.to_owned(), None));
        if self.leave_for(|_| Some(open.clone())) {
            self.notice_file();
            let session = self.windows.last().unwrap().driver.app().session.as_ref().unwrap();
            assert_eq!(open.file_name().map(|name| self.path(name)), session.document.path);
            assert!(open.touched || !session.is_edited());
            assert!(open.file.is_none() || !self.is_only_copy(&open) || session.is_modified());
        }
    }

    pub(super) fn delete_any(&mut self) {
        let Some(path) = self.any_kept() else { return };
        self.come_back();
        self.window().driver.act(LibraryAction::Delete(path.clone(), String::new()));
        let before = self.window().open.clone();
        if self.window().place.as_ref() == Some(&path) {
            self.window().open = None;
        }
        if self.rng.random() {
            self.window().driver.act(LibraryAction::Undelete);
        } else {
            self.library.remove(&path);
            self.deleted.push(path);
        }
        self.read_library(before.as_ref());
    }

    /// Something else removes the file of the game in the window.
    pub(super) fn lose_kept(&mut self) {
        if let Some(place) = self.window().place.clone()
            && self.library.remove(&place).is_some()
        {
            fs::remove_file(place).unwrap();
        }
    }
}
