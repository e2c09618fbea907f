//! Random days in the life of a user, checked after every step against what they should find.
//!
//! `PASU_SEEDS=200 cargo test --lib model` tries more of them.

mod expected;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use egui::Event;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use self::expected::{File, Game, OpenGame};
use super::driver::{Driver, game_file};
use crate::app::action::{Action, Origin, Output};
use crate::app::profile::settings::Settings;
use crate::app::profile::{Folders, Profile};
use crate::play::{Command, Mode};
use crate::record::{AnyRecord, Record};
use crate::rules::Pallankuli;

const SEEDS: u64 = 6;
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
    Recover,
    Quit,
    Kill,
    StartWindow,
    RewriteOnDisk,
    RemoveOnDisk,
    ChangeSetting,
}

/// The steps, and how often each is taken.
const WEIGHTS: [(Step, u8); 17] = {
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
        (New, 2),
        (PasteGame, 1),
        (Recover, 2),
        (Quit, 3),
        (Kill, 2),
        (StartWindow, 2),
        (RewriteOnDisk, 2),
        (RemoveOnDisk, 1),
        (ChangeSetting, 2),
    ]
};

/// What came of the question about saving.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    NotAsked,
    Saved,
    Discarded,
    Cancelled,
}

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
    /// The games of windows that have closed.
    left: Vec<OpenGame>,
    switches: [bool; SWITCHES.len()],
    /// The latest first.
    recent: Vec<&'static str>,
}

#[test]
fn nothing_is_lost_unasked_and_nothing_discarded_comes_back() {
    let seeds = std::env::var("PASU_SEEDS").map_or(SEEDS, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let mut world = World::new(seed);
        for _ in 0..STEPS {
            let step = WEIGHTS.choose_weighted(&mut world.rng, |(_, weight)| *weight).unwrap().0;
            // The test's output is shown only if it fails.
            println!("seed {seed}: {step:?}");
            world.take(step);
            world.check();
        }
        world.recover_everything();
    }
}

impl World {
    fn new(seed: u64) -> Self {
        Self {
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            folder: Rc::new(TempDir::new().unwrap()),
            files: BTreeMap::new(),
            windows: Vec::new(),
            left: Vec::new(),
            switches: Default::default(),
            recent: Vec::new(),
        }
    }

    fn take(&mut self, step: Step) {
        if self.windows.is_empty() {
            self.start_window();
        }
        if self.rng.random_ratio(1, 4) {
            self.windows.reverse();
        }
        let name = *FILES.choose(&mut self.rng).unwrap();
        match step {
            Step::Move | Step::PasteMove | Step::Undo | Step::Comment | Step::Delete => {
                self.edit(step)
            }
            Step::Save | Step::SaveAs if self.window().open.is_none() => {}
            Step::Save => drop(self.save(|driver| driver.act(Action::Write(Output::GAME)))),
            Step::SaveAs => drop(self.save_to(name, |driver| driver.act(Action::SaveAs))),
            Step::Open => self.open(name),
            Step::New => {
                let record = Record::new(Pallankuli::default());
                self.replace(Action::start(record, Mode::Play, Origin::Fresh), &[]);
            }
            Step::PasteGame => {
                self.replace(Action::Paste(game_file("pallankuli", "", &["S2"])), &["S2"])
            }
            Step::Recover => drop(self.recover()),
            Step::Quit => self.quit(),
            Step::Kill => self.end_window(),
            Step::StartWindow if self.windows.len() < 2 => self.start_window(),
            Step::StartWindow => {}
            Step::RewriteOnDisk => {
                let moves = [*["S1", "S3", "S5"].choose(&mut self.rng).unwrap()];
                fs::write(self.path(name), game_file("pallankuli", "", &moves)).unwrap();
                self.written(name, Game::of_moves(&moves));
            }
            Step::RemoveOnDisk => {
                if self.files.remove(name).is_some() {
                    fs::remove_file(self.path(name)).unwrap();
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
    }

    fn check(&self) {
        for Window { driver, open } in &self.windows {
            assert!(!driver.app().is_modal(), "{:#?}", driver.texts());
            assert_eq!(Game::in_window(driver).as_ref(), open.as_ref().map(|open| &open.game));
            if open.as_ref().is_some_and(OpenGame::is_edited) {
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

    /// Whether a game's file no longer holds what the window last saw there.
    fn has_lost_its_file(&self, open: &OpenGame) -> bool {
        open.file
            .as_ref()
            .is_some_and(|file| self.files.get(file.name).is_none_or(|now| now.bytes != file.bytes))
    }

    fn written(&mut self, name: &'static str, game: Game) {
        self.files.insert(name, File { name, game, bytes: fs::read(self.path(name)).unwrap() });
    }

    /// The window in use now has this file open.
    fn uses_file(&mut self, name: &'static str) {
        self.window().open = Some(OpenGame::from_file(&self.files[name]));
        self.recent.retain(|other| *other != name);
        self.recent.insert(0, name);
    }

    fn edit(&mut self, step: Step) {
        let Some(Window { driver, open: Some(open) }) = self.windows.last_mut() else { return };
        let game = &mut open.game;
        let mv = game.legal_moves().choose(&mut self.rng).unwrap().clone();
        let in_study = |driver: &mut Driver, command| {
            for command in [Command::SetMode(Mode::Study), command, Command::SetMode(Mode::Play)] {
                driver.app_mut().apply(command.into());
            }
        };
        driver.app_mut().apply(Action::Continue);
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
        driver.settle();
    }

    /// Presses Save, and picks a file if the game has none. Says whether the game was saved.
    fn save(&mut self, press: impl FnOnce(&mut Driver)) -> bool {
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

    fn save_to(&mut self, name: &'static str, press: impl FnOnce(&mut Driver)) -> bool {
        let path = self.path(name);
        self.window().driver.choosing(&path, press);
        self.finish_saving(name)
    }

    fn finish_saving(&mut self, name: &'static str) -> bool {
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
    fn answer(&mut self, must: impl Fn(&Self, &OpenGame) -> bool) -> Answer {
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

    fn is_only_copy(&self, open: &OpenGame) -> bool {
        open.is_edited() || self.has_lost_its_file(open)
    }

    fn replace(&mut self, action: Action, moves: &[&str]) {
        self.window().driver.act(action);
        if self.answer(Self::is_only_copy) != Answer::Cancelled {
            self.window().open = Some(OpenGame::untitled(moves));
        }
    }

    fn open(&mut self, name: &'static str) {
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

    fn quit(&mut self) {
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
    fn end_window(&mut self) {
        self.left.extend(self.windows.pop().unwrap().open);
    }

    fn start_window(&mut self) {
        self.windows.push(Window { driver: Driver::start_in(self.folder.clone()), open: None });
        if self.window().driver.app().session.is_some() {
            self.takes_up_a_left_game();
        } else {
            // Each other window may be holding one, to offer it.
            assert!(self.left.len() < self.windows.len(), "not restored: {:#?}", self.left);
        }
    }

    /// The window in use must now show one of the games that were left.
    fn takes_up_a_left_game(&mut self) {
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
    fn recover(&mut self) -> bool {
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
    fn recover_everything(&mut self) {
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
