//! Random days of two windows on disks that fail, go away, stall and crash. No move that was
//! reported kept may be lost, and no game doubled.
//!
//! `PASU_SEEDS=10000 cargo test --lib failures` tries more of them.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::record::tests::seeds;
use crate::record::{Edit, Record};
use crate::store::disk::DiskStep;
use crate::store::disk::meddling::Meddler;

const DEEDS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
    New,
    Play,
    /// Writes the game as it is, as after a failure or on coming back to the window.
    KeepAgain,
    TakeIn,
    Resume,
    Save,
    Import,
    Move,
    Delete,
    Restore,
    Crash,
    Unplug,
}

const WEIGHTS: [(Deed, u8); 12] = {
    use Deed::*;
    [
        (New, 2),
        (Play, 12),
        (KeepAgain, 2),
        (TakeIn, 3),
        (Resume, 5),
        (Save, 2),
        (Import, 2),
        (Move, 1),
        (Delete, 1),
        (Restore, 1),
        (Crash, 2),
        (Unplug, 2),
    ]
};

struct Window {
    library: Library,
    table: Option<Sat>,
}

/// What the disk is to do, and what must hold in the end.
struct Fate {
    rng: Xoshiro256PlusPlus,
    failures_in_1000: u32,
    /// The windows that are at work. Each but the last has stalled in a step of the disk.
    working: Vec<(usize, Deed)>,
    /// For each window that is to crash, how many more steps it gets.
    steps_left: [Option<u32>; 2],
    /// Each move has a number of its own as its comment.
    moves: u32,
    story: Vec<String>,
    kept: Vec<(GameId, Vec<String>)>,
    /// One window may rightly go on with such a game while another brings it back.
    taken_out: HashSet<GameId>,
    /// Every folder that the library has been in.
    places: Vec<PathBuf>,
    unplugged: Option<PathBuf>,
}

struct World {
    home: Home,
    windows: [Mutex<Window>; 2],
    fate: Mutex<Fate>,
}

fn comments(record: &AnyRecord) -> Vec<String> {
    let record = record.of::<Pallankuli>().unwrap();
    record.main_line().skip(1).map(|node| record.comment(node).to_owned()).collect()
}

fn games_in(folder: &Path) -> Vec<(GameId, Vec<String>)> {
    let read = |(path, _): (PathBuf, _)| KeptGame::read(&path).unwrap();
    files::game_files(folder)
        .map(read)
        .map(|game| (game.id().unwrap(), comments(&game.record)))
        .collect()
}

#[test]
fn no_kept_move_is_lost_and_no_game_is_doubled() {
    let (mut kept, mut faults) = (0, Vec::new());
    let seeds = seeds(100);
    for seed in 0..seeds {
        let world = Arc::new(World::new(seed));
        let meddled = world.clone();
        let meddler = Meddler::new(world.home.root.path(), move |step, _| meddled.meddle(step));
        for _ in 0..DEEDS {
            let window = world.fate().rng.random_range(0..2);
            world.act(window, &[]);
        }
        drop(meddler);
        if let Err(fault) = world.check() {
            println!("seed {seed}: {fault}, after {:?}", world.fate().story);
            faults.push(seed);
        }
        kept += world.fate().kept.len();
    }
    assert!(faults.is_empty(), "these seeds failed: {faults:?}");
    assert!(kept as u64 > 5 * seeds, "so few moves were kept that this shows little");
}

impl World {
    fn new(seed: u64) -> Self {
        let (home, mut rng) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let drive = home.root.path().join("drive 0");
        home.move_to(&drive);
        fs::create_dir(home.root.path().join("saved")).unwrap();
        let fate = Fate {
            failures_in_1000: *[0, 5, 20, 60].choose(&mut rng).unwrap(),
            rng,
            working: Vec::new(),
            steps_left: [None; 2],
            moves: 0,
            story: Vec::new(),
            kept: Vec::new(),
            taken_out: HashSet::new(),
            places: vec![drive],
            unplugged: None,
        };
        let window = |_| Mutex::new(Window { library: home.library(), table: None });
        Self { windows: [0, 1].map(window), home, fate: Mutex::new(fate) }
    }

    fn fate(&self) -> MutexGuard<'_, Fate> {
        self.fate.lock().unwrap()
    }

    fn meddle(&self, step: DiskStep) -> io::Result<()> {
        let mut fate = self.fate();
        let Some(&(window, deed)) = fate.working.last() else { return Ok(()) };
        let is_dead = fate.steps_left[window] == Some(0);
        fate.steps_left[window] = fate.steps_left[window].map(|left| left.saturating_sub(1));
        // The window that has the lock is stalled, and will be for longer than this one waits.
        if is_dead || step == DiskStep::Wait {
            return Err(ErrorKind::Other.into());
        }
        let rate = fate.failures_in_1000;
        if fate.rng.random_ratio(rate, 1000) {
            use ErrorKind::*;
            let kinds = [StorageFull, TimedOut, PermissionDenied, CrossesDevices];
            return Err((*kinds.choose(&mut fate.rng).unwrap()).into());
        }
        if fate.working.len() == 1 && fate.rng.random_ratio(1, 60) {
            drop(fate);
            // An import asks what the library has once, at its start.
            let is_importing = deed == Deed::Import;
            self.act(
                1 - window,
                if is_importing {
                    &[Deed::Unplug, Deed::Save, Deed::Import]
                } else {
                    &[Deed::Unplug]
                },
            );
        }
        Ok(())
    }

    fn act(&self, index: usize, barred: &[Deed]) {
        let mut window = self.windows[index].lock().unwrap();
        let deed = {
            let mut fate = self.fate();
            let weight =
                |(deed, weight): &(Deed, u8)| if barred.contains(deed) { 0 } else { *weight };
            let deed = WEIGHTS.choose_weighted(&mut fate.rng, weight).unwrap().0;
            fate.working.push((index, deed));
            let told = format!("{:?} after #{}", fate.working, fate.moves);
            fate.story.push(told);
            deed
        };
        self.carry_out(deed, index, &mut window);
        let mut fate = self.fate();
        fate.working.pop();
        if fate.steps_left[index].take_if(|left| *left == 0).is_some() {
            let working = std::mem::take(&mut fate.working);
            drop(fate);
            *window = Window { library: self.home.library(), table: None };
            self.fate().working = working;
        }
    }

    fn pick(&self, mut games: Vec<Arc<Entry>>) -> Option<Arc<Entry>> {
        // Their names are random, so they go by what they hold.
        games.sort_by_key(|entry| {
            (entry.summary.first_comment.clone(), entry.summary.moves.clone())
        });
        games.choose(&mut self.fate().rng).cloned()
    }

    fn carry_out(&self, deed: Deed, index: usize, window: &mut Window) -> Option<()> {
        let (folders, root) = (&self.home.folders, self.home.root.path());
        let run = |batch: Batch| batch.run(folders, &Limits::default(), |_, _| true).ok();
        let listed = |library: &mut Library| {
            library.take_in_waiting();
            library.index.scan(|_, _, _| true).ok();
            self.pick(library.listing().games)
        };
        match deed {
            Deed::New => window.table = None,
            Deed::Play => {
                let sat = window
                    .table
                    .get_or_insert_with(|| Sat::new(Record::new(Pallankuli::default()).into()));
                let mut record = sat.snapshot.record.of::<Pallankuli>()?.clone();
                let mut fate = self.fate();
                let node = record
                    .play(*record.state(record.cursor()).moves().choose(&mut fate.rng)?)
                    .ok()?;
                fate.moves += 1;
                record.apply(Edit::Comment(node, format!("#{}.", fate.moves))).ok()?;
                sat.snapshot.record = record.into();
                drop(fate);
                self.keep(window)?;
            }
            Deed::KeepAgain => self.keep(window)?,
            Deed::TakeIn => {
                let arrivals = window.library.take_in_waiting();
                // A window takes up a move that another could not finish.
                if window.library.obstacle == Some(Obstacle::Moving) {
                    self.finish_move();
                }
                window.table.as_mut()?.hear(arrivals);
            }
            Deed::Resume => {
                let entry = listed(&mut window.library)?;
                window.table = Some(Sat::resume(window.library.open(&entry.path).ok()?));
            }
            Deed::Save => {
                self.keep(window)?;
                let Snapshot { record, notes, .. } = &window.table.as_ref()?.snapshot;
                let path = root.join(format!("saved/{}.pasu", comments(record)[0]));
                notes.put_on(record.clone()).of::<Pallankuli>()?.save(&path).ok()?;
            }
            Deed::Import => drop(run(Batch::Import(root.join("saved")))),
            Deed::Move => {
                let drive = root.join(format!("drive {}", self.fate().places.len()));
                self.fate().places.push(drive.clone());
                // Its games would stay on the drive, where the person knows them to be.
                if self.fate().unplugged.is_none() && window.library.move_to(&drive).is_ok() {
                    self.finish_move();
                }
            }
            Deed::Delete => {
                let entry = listed(&mut window.library)?;
                self.fate().taken_out.insert(entry.notes()?.id);
                window.library.delete(&entry.path).ok()?;
            }
            Deed::Restore => {
                window.library.bin.scan(|_, _, _| true).ok()?;
                let entry = self.pick(window.library.bin.listing().games)?;
                window.library.restore(&entry.path).ok()?;
            }
            Deed::Crash => {
                let mut fate = self.fate();
                fate.steps_left[index] = Some(fate.rng.random_range(0..40));
            }
            Deed::Unplug => {
                let working = std::mem::take(&mut self.fate().working);
                self.plug_or_unplug();
                self.fate().working = working;
            }
        }
        Some(())
    }

    fn keep(&self, window: &mut Window) -> Option<()> {
        let sat = window.table.as_mut()?;
        sat.trail.write(&sat.snapshot, &self.home.folders.waiting()).ok()?;
        self.fate().kept.push((sat.snapshot.notes.id, comments(&sat.snapshot.record)));
        // The indexer may be busy.
        if self.fate().rng.random_ratio(3, 4) {
            sat.hear(window.library.take_in_waiting());
        }
        Some(())
    }

    /// A person who is told that files were left behind tries again.
    fn finish_move(&self) {
        let report = Batch::Move.run(&self.home.folders, &Limits::default(), |_, _| true);
        if report.is_ok_and(|report| report.failed.is_empty()) {
            Folder::end_move(&self.home.folders).ok();
        }
    }

    fn plug_or_unplug(&self) {
        let (drive, aside) = (self.home.folder(), self.home.root.path().join("unplugged"));
        let mut fate = self.fate();
        if let Some(drive) = fate.unplugged.take() {
            assert!(!drive.exists() || fs::remove_dir(&drive).is_ok(), "written under the mount");
            fs::rename(aside, drive).unwrap();
        } else {
            fs::rename(&drive, aside).unwrap();
            if fate.rng.random() {
                fs::create_dir(&drive).unwrap();
            }
            fate.unplugged = Some(drive);
        }
    }

    /// Both windows crash, the disks come right, and a new window starts.
    fn check(&self) -> Result<(), String> {
        if self.fate().unplugged.is_some() {
            self.plug_or_unplug();
        }
        self.finish_move();
        let mut library = self.home.library();
        library.take_in_waiting();
        assert_eq!((&library.obstacle, library.waiting.len()), (&None, 0));

        let (games, deleted) =
            (games_in(&self.home.folder()), games_in(&self.home.folders.deleted()));
        let fate = self.fate();
        let has = |game: &(GameId, Vec<String>), part: &(GameId, Vec<String>)| {
            game.0 == part.0 && game.1.starts_with(&part.1)
        };
        let is_lost = |kept: &&_| !games.iter().chain(&deleted).any(|game| has(game, kept));
        let is_doubled = |game: &&(GameId, _)| {
            !fate.taken_out.contains(&game.0)
                && games.iter().filter(|other| has(other, game)).count() > 1
        };
        let ids: HashSet<_> = games.iter().map(|(id, _)| id).collect();
        if let Some(lost) = fate.kept.iter().find(is_lost) {
            Err(format!("lost {lost:?}"))
        } else if let Some(doubled) = games.iter().find(is_doubled) {
            Err(format!("doubled {doubled:?} in {games:?}"))
        } else if self.home.catalog().games().len() != ids.len() {
            Err("a game is listed twice".to_owned())
        } else {
            Ok(())
        }
    }
}
