//! What the library must hold, and the steps that work on it.

use super::*;

impl World {
    /// Compares the library's folder with what it held before. A file may have been replaced only
    /// by the window in use, and only if that had seen it: it held `seen` before the step.
    pub(super) fn read_library(&mut self, seen: Option<&Game>) {
        self.window().driver.settle();
        let files = self.path("profile/library").read_dir().into_iter().flatten();
        let paths =
            files.map(|file| file.unwrap().path()).filter(|path| has_extension(path, &["pasu"]));
        let now: BTreeMap<_, _> = paths.map(|path| (path.clone(), Game::in_file(&path))).collect();
        for (path, old) in std::mem::replace(&mut self.library, now) {
            let new = self.library.get(&path).unwrap_or_else(|| panic!("lost: {old:#?}"));
            let was_seen = seen.is_some_and(|seen| seen.comments == old.comments);
            assert!(new.comments == old.comments || was_seen, "overwritten: {old:#?}");
        }
    }

    /// Whether some file has every move and comment of a game.
    pub(super) fn library_has(&self, game: &Game) -> bool {
        self.library.values().any(|kept| {
            let has = |(moves, comment): (_, &String)| {
                kept.comments.get(moves).is_some_and(|kept| kept.contains(comment))
            };
            game.comments.iter().all(has)
        })
    }

    /// The person returns to the window, which takes up what another has done to its game.
    pub(super) fn come_back(&mut self) {
        let seen = self.window().open.clone().map(|open| open.game);
        self.window().driver.send(Event::WindowFocused(true));
        self.read_library(seen.as_ref());
        self.follow_window();
    }

    /// If the window has taken a game from the library, it must be one that is there.
    fn follow_window(&mut self) {
        let Some(game) = Game::in_window(&self.window().driver) else { return };
        if self.window().open.as_ref().is_none_or(|open| open.game != game) {
            assert!(self.library.values().any(|kept| kept.comments == game.comments), "{game:#?}");
        }
        let own = self.windows.last().unwrap().driver.app().session.game().unwrap().file();
        let file = own.map(|(path, stamp)| {
            let is_it =
                |file: &&File| path.ends_with(file.name) && Some(Stamp::of(&file.bytes)) == stamp;
            self.history.iter().find(is_it).unwrap().clone()
        });
        self.window().open = Some(OpenGame { game, file, touched: true });
    }

    fn any_kept(&mut self) -> Option<PathBuf> {
        // Their names are random, so they go by what they hold.
        let mut kept: Vec<_> = self.library.iter().collect();
        kept.sort_by_cached_key(|(_, game)| format!("{game:?}"));
        kept.choose(&mut self.rng).map(|(path, _)| (*path).clone())
    }

    pub(super) fn resume_any(&mut self) {
        let Some(path) = self.any_kept() else { return };
        let seen = self.window().open.clone().map(|open| open.game);
        self.window().driver.act(Request::OpenKept(path.clone().into(), None));
        let is_asked = self.window().driver.shows("Save the changes?");
        if !is_asked || self.leave() {
            self.read_library(seen.as_ref());
            self.follow_window();
            assert_eq!(
                self.window().open.clone().unwrap().game.comments,
                self.library[&path].comments
            );
        }
    }

    pub(super) fn delete_any(&mut self) {
        let Some(path) = self.any_kept() else { return };
        self.window().driver.act(Request::Delete(vec![path.clone()], String::new()));
        if self.window().driver.app().session.game().is_none() {
            self.window().open = None;
        }
        if self.rng.random() {
            self.window().driver.act(Request::Undelete);
        } else {
            self.library.remove(&path);
        }
    }

    /// The program dies within a few steps of the disk after a move, with its writes cut off.
    pub(super) fn crash(&mut self) {
        let Window { mut driver, open } = self.windows.pop().unwrap();
        let steps_left = AtomicI32::new(self.rng.random_range(0..40));
        let cut_off = Meddler::new(self.folder.path(), move |step, _| {
            // Reading goes on, since the other window's threads use the same folder.
            if steps_left.fetch_sub(1, Ordering::Relaxed) > 0 || step == DiskStep::Read {
                Ok(())
            } else {
                Err(ErrorKind::Other.into())
            }
        });
        let mv = open.and_then(|open| open.game.legal_moves().choose(&mut self.rng).cloned());
        mv.iter().for_each(|mv| driver.app_mut().apply(Command::play(mv).into()));
        driver.app_mut().wait_for_library();
        let is_reported_kept = driver.app().session.librarian().unkept().is_none();
        let game = Game::in_window(&driver)
            .filter(|_| is_reported_kept && driver.app().session.game().unwrap().is_kept());
        drop(driver);
        drop(cut_off);

        let before = self.library.clone();
        self.start_window();
        self.library.clear();
        self.read_library(None);
        // A move only adds to a game.
        assert!(before.values().all(|old| self.library_has(old)));
        assert!(game.is_none_or(|game| self.library_has(&game) || self.has_deleted()));
    }

    fn has_deleted(&mut self) -> bool {
        !self.window().driver.app().session.librarian().deleted().is_empty()
    }
}
