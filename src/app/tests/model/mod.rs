//! Random days in the life of a user, checked after every step against what they should find.
//!
//! `PASU_SEEDS=200 cargo test --lib model` tries more of them.

mod expected;
mod library;
mod saving;

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::{AtomicI32, Ordering};

use egui::Event;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use self::expected::{File, Game, OpenGame};
use super::driver::{Driver, game_file};
use crate::app::action::{Action, Origin, Request};
use crate::app::profile::Profile;
use crate::app::profile::settings::Settings;
use crate::formats::has_extension;
use crate::play::{Command, Mode};
use crate::record::Record;
use crate::record::tests::seeds;
use crate::rules::Pallankuli;
use crate::store::disk::DiskStep;
use crate::store::disk::meddling::Meddler;
use crate::store::{Folders, Stamp};

const STEPS: usize = 60;
const FILES: [&str; 2] = ["one.pasu", "two.pasu"];
const SWITCHES: [fn(&mut Settings) -> &mut bool; 2] =
    [|settings| &mut settings.muted, |settings| &mut settings.board.counts];

#[derive(Clone, Copy, Debug)]
enum Step {
    Move,
    PasteMove,
    Undo,
    Comment,
    Delete,
    Save,
    SaveAs,
    Open,
    New,
    PasteGame,
    Resume,
    ComeBack,
    DeleteKept,
    LoseKept,
    Quit,
    Crash,
    StartWindow,
    RewriteOnDisk,
    RemoveOnDisk,
    ChangeSetting,
}

/// The steps, and how often each is taken.
const WEIGHTS: [(Step, u8); 20] = {
    use Step::*;
    [
        (Move, 6),
        (PasteMove, 1),
        (Undo, 2),
        (Comment, 2),
        (Delete, 2),
        (Save, 2),
        (SaveAs, 3),
        (Open, 4),
        (New, 1),
        (PasteGame, 1),
        (Resume, 4),
        (ComeBack, 1),
        (DeleteKept, 1),
        (LoseKept, 1),
        (Quit, 4),
        (Crash, 2),
        (StartWindow, 2),
        (RewriteOnDisk, 2),
        (RemoveOnDisk, 2),
        (ChangeSetting, 2),
    ]
};

struct Window {
    driver: Driver,
    open: Option<OpenGame>,
}

struct World {
    rng: Xoshiro256PlusPlus,
    folder: Rc<TempDir>,
    files: BTreeMap<&'static str, File>,
    /// The one in use is the last.
    windows: Vec<Window>,
    /// All that the files have ever held.
    history: Vec<File>,
    library: BTreeMap<PathBuf, Game>,
    switches: [bool; SWITCHES.len()],
    /// The latest first.
    recent: Vec<&'static str>,
}

#[test]
fn nothing_is_lost_or_overwritten_unasked() {
    for seed in 0..seeds(8) {
        let mut world = World::new(seed);
        for _ in 0..STEPS {
            let step = WEIGHTS.choose_weighted(&mut world.rng, |(_, weight)| *weight).unwrap().0;
            // The test's output is shown only if it fails.
            println!("seed {seed}: {step:?}");
            world.take(step);
            world.check();
        }
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let mut world = Self {
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            folder: Rc::new(TempDir::new().unwrap()),
            files: BTreeMap::new(),
            windows: Vec::new(),
            library: BTreeMap::new(),
            history: Vec::new(),
            switches: Default::default(),
            recent: Vec::new(),
        };
        FILES.into_iter().for_each(|name| world.rewrite(name));
        world
    }

    fn take(&mut self, step: Step) {
        if self.windows.is_empty() {
            self.start_window();
        }
        if self.rng.random_ratio(1, 4) {
            self.windows.reverse();
        }
        let name = *FILES.choose(&mut self.rng).unwrap();
        if self.window().open.is_none() {
            self.open(name);
            self.read_library(None);
        }
        if self.rng.random_ratio(1, 3) {
            self.come_back();
        }
        let before = self.window().open.clone().map(|open| open.game);
        // What happens to the file in use matters most.
        let in_use = self.window().open.as_ref().and_then(OpenGame::file_name).unwrap_or(name);
        match step {
            Step::Move | Step::PasteMove | Step::Undo | Step::Comment | Step::Delete => {
                self.edit(step)
            }
            Step::Save | Step::SaveAs if self.window().open.is_none() => {}
            Step::Save => drop(self.save(|driver| driver.act(Request::Save(None)))),
            Step::SaveAs => drop(self.save_to(name, |driver| driver.act(Request::SaveAs))),
            Step::Open => self.open(name),
            Step::New => {
                let record = Record::new(Pallankuli::default());
                self.replace(Action::start(record, Mode::Play, Origin::Fresh), &[]);
            }
            Step::PasteGame => {
                self.replace(Action::Paste(game_file("pallankuli", "", &["S2"])), &["S2"])
            }
            Step::Resume => self.resume_any(),
            Step::ComeBack => self.come_back(),
            Step::DeleteKept => self.delete_any(),
            // Something else removes a file of the library.
            Step::LoseKept => self
                .library
                .pop_first()
                .into_iter()
                .for_each(|(path, _)| fs::remove_file(path).unwrap()),
            Step::Quit => self.quit(),
            Step::Crash => self.crash(),
            Step::StartWindow if self.windows.len() < 2 => self.start_window(),
            Step::StartWindow => {}
            Step::RewriteOnDisk => self.rewrite(in_use),
            Step::RemoveOnDisk => {
                if self.files.remove(in_use).is_some() {
                    fs::remove_file(self.path(in_use)).unwrap();
                }
            }
            Step::ChangeSetting => {
                let (index, mut value) = (self.rng.random_range(..SWITCHES.len()), false);
                self.window().driver.configure(|settings| {
                    value = !*SWITCHES[index](settings);
                    *SWITCHES[index](settings) = value;
                });
                self.switches[index] = value;
            }
        }
        if !self.windows.is_empty() {
            self.read_library(before.as_ref());
        }
    }

    fn check(&self) {
        for Window { driver, open, .. } in &self.windows {
            assert!(!driver.app().is_modal(), "{:#?}", driver.texts());
            assert_eq!(Game::in_window(driver).as_ref(), open.as_ref().map(|open| &open.game));
            if open.as_ref().is_some_and(OpenGame::is_ahead_of_file) {
                assert!(driver.title().starts_with('•'));
            }
        }
        for name in FILES {
            let expected = self.files.get(name).map(|file| &file.bytes);
            assert_eq!(fs::read(self.path(name)).ok().as_ref(), expected, "{name}");
        }
        let mut settings = Profile::load(Folders::within(&self.path("profile"))).settings;
        assert_eq!(SWITCHES.map(|switch| *switch(&mut settings)), self.switches);
        let recent = settings.recent.into_iter().map(|path| path.0);
        assert!(recent.eq(self.recent.iter().map(|name| self.path(name))));
    }

    fn window(&mut self) -> &mut Window {
        self.windows.last_mut().unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn start_window(&mut self) {
        self.windows.push(Window { driver: Driver::start_in(self.folder.clone()), open: None });
    }

    /// Something else puts a game in a file.
    fn rewrite(&mut self, name: &'static str) {
        let moves = [*["S1", "S3", "S5"].choose(&mut self.rng).unwrap()];
        fs::write(self.path(name), game_file("pallankuli", "", &moves)).unwrap();
        self.written(name, Game::of_moves(&moves));
    }

    fn written(&mut self, name: &'static str, game: Game) {
        self.files.insert(name, File { name, game, bytes: fs::read(self.path(name)).unwrap() });
        self.history.push(self.files[name].clone());
    }

    fn used_file(&mut self, name: &'static str) {
        self.recent.retain(|other| *other != name);
        self.recent.insert(0, name);
    }

    fn edit(&mut self, step: Step) {
        let Some(Window { driver, open: Some(open), .. }) = self.windows.last_mut() else { return };
        let before = open.game.clone();
        let game = &mut open.game;
        let mv = game.legal_moves().choose(&mut self.rng).unwrap().clone();
        let in_study = |driver: &mut Driver, command| {
            for command in [Command::SetMode(Mode::Study), command, Command::SetMode(Mode::Play)] {
                driver.app_mut().apply(command.into());
            }
        };
        match step {
            Step::Undo => {
                driver.act(Command::Undo);
                game.shown.pop();
                return;
            }
            Step::Comment => {
                let text = format!("note {}", self.rng.random::<u16>());
                in_study(driver, Command::Comment(text.clone()));
                game.comments.insert(game.shown.clone(), text);
            }
            Step::Delete => {
                in_study(driver, Command::DeleteFromHere);
                game.delete_from_here();
            }
            Step::PasteMove if !game.shown.is_empty() => {
                driver.send(Event::Paste(format!("{}. {mv}", game.shown.len() + 1)));
                game.play(&mv);
            }
            _ => {
                driver.app_mut().apply(Command::play(&mv).into());
                game.play(&mv);
            }
        }
        open.touched = true;
        let game = open.game.clone();
        self.read_library(Some(&before));
        assert!(game.comments == before.comments || self.library_has(&game));
    }
}
