mod exchange;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::{TempDir, tempdir};

use super::index::WORTH_CACHING;
use super::*;
use crate::engine::{Level, Limits};
use crate::record::tests::game;
use crate::record::{AnyRecord, Record};
use crate::rules::{GameKind, Pallankuli, Side};
use crate::store::Folders;

struct Home {
    root: TempDir,
    folders: Folders,
    library: Folder,
}

impl Home {
    fn new() -> Self {
        let root = tempdir().unwrap();
        let folders = Folders::within(root.path());
        let library = Folder::of_user(&folders).0;
        library.create().unwrap();
        Self { root, folders, library }
    }

    /// Four games, titled a to d from the earliest to the latest.
    fn with_games() -> Self {
        let home = Self::new();
        home.add("a", r#""date": "2025-12-30", "players": { "south": "Anu", "north": "Ravi" }, "moves": ["S1", "N2"], "ending": "south-resigned", "comments": { "1": "A Bold start" }"#);
        home.add("b", r#""date": "2026-01-05", "players": { "south": "ravi ", "north": "ANU" }, "rules": { "rounds": 3 }, "moves": ["S1", "N3", "S2"], "ending": "north-resigned""#);
        home.add("c", r#""date": "2026-02-01", "players": { "south": "Meena", "north": "Anu" }, "moves": ["S4"], "variations": [{ "after": 0, "moves": ["S1", "N2"] }]"#);
        home.add("d", r#""date": "2026-03-01", "players": { "south": "Anu", "north": "Meena" }, "rules": { "seeds": 5 }, "moves": [], "ending": "draw-agreed""#);
        home
    }

    fn add(&self, title: &str, keys: &str) -> PathBuf {
        let text = format!(
            r#"{{ "format": "pasu", "version": 1, "game": "pallankuli", "title": "{title}", {keys} }}"#
        );
        let path = self.library.path().join(format!("{title}.pasu"));
        fs::write(&path, text).unwrap();
        set_age(&path, 3600);
        path
    }

    fn index(&self) -> Index {
        Index::new(self.library.path(), Some(self.library.index_file()))
    }

    fn catalog(&self) -> Catalog {
        let mut index = self.index();
        index.scan(|_, _, _| true);
        index.store();
        index.catalog()
    }

    fn run(&self, batch: Batch) -> (usize, usize, usize) {
        let report = batch.run(&self.library, &Limits::default(), |_, _| true);
        (report.done, report.known, report.failed.len())
    }

    fn keep(&self, moves: &str) -> KeptGame {
        KeptGame::create(&self.library, played(moves), LibraryNotes::new(GameId::random())).unwrap()
    }

    /// Says whether the game had to go into a new file.
    fn write(&self, kept: &mut KeptGame, moves: &str) -> bool {
        kept.write(&self.library, played(moves), kept.notes().clone()).unwrap().is_some()
    }

    fn main_lines(&self) -> Vec<String> {
        let mut lines: Vec<_> =
            self.catalog().files().map(|entry| entry.summary.moves.clone()).collect();
        lines.sort();
        lines
    }
}

fn set_age(path: &Path, seconds: u64) {
    folder::set_modified(path, Some(SystemTime::now() - Duration::from_secs(seconds)));
}

fn played(moves: &str) -> AnyRecord {
    game::<Pallankuli>(moves).into()
}

fn tally(won: u32, drawn: u32, lost: u32) -> Tally {
    Tally { won, drawn, lost }
}

#[test]
fn a_damaged_file_is_listed_as_damaged_and_harms_no_other() {
    let home = Home::with_games();
    let broken = home.add("broken", r#""moves": ["S1", "N1"]"#);
    fs::write(home.library.path().join("notes.json"), "{}").unwrap();
    let catalog = home.catalog();
    let [damaged] = catalog.damaged() else { panic!("{:?}", catalog.damaged()) };
    assert!(damaged.path == broken && damaged.cause.to_string().contains("N1 is empty"));
    assert_eq!(catalog.games().len(), 4);
}

#[test]
fn the_index_spares_reading_and_may_be_stale_damaged_or_deleted() {
    let home = Home::new();
    let paths: Vec<_> =
        (0..WORTH_CACHING).map(|n| home.add(&n.to_string(), r#""moves": ["S1"]"#)).collect();
    let listed = |catalog: Catalog| catalog.games().cloned().collect::<Vec<_>>();
    let scan = || {
        let (mut index, mut read) = (home.index(), 0);
        index.scan(|_, _, total| {
            read = total;
            true
        });
        (read, listed(index.catalog()))
    };
    let first = listed(home.catalog());
    assert_eq!(scan(), (0, first));

    fs::remove_file(&paths[0]).unwrap();
    set_age(&home.add("1", r#""moves": ["S2"]"#), 60);
    let (read, now) = scan();
    assert_eq!((read, now.len(), now[0].summary.moves.as_str()), (1, paths.len() - 1, "S2"));

    let cache = home.library.index_file();
    assert!(!cache.starts_with(home.library.path()));
    let mut bytes = fs::read(&cache).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&cache, bytes).unwrap();
    assert_eq!(scan(), (now.len(), now.clone()));
    fs::remove_file(&cache).unwrap();
    assert_eq!(scan(), (now.len(), now));
}

#[test]
fn two_windows_that_change_one_game_both_keep_their_moves() {
    let home = Home::new();
    let mut first = home.keep("S1");
    let mut second = KeptGame::open(first.path()).unwrap();
    assert!(!home.write(&mut first, "S1 N2"));
    assert!(home.write(&mut second, "S1 N3"));
    assert!(!home.write(&mut second, "S1 N3 S2"));
    assert_eq!(home.main_lines(), ["S1 N2", "S1 N3 S2"]);
    assert_eq!(home.catalog().games().len(), 1);
}

#[test]
fn a_game_keeps_its_id_when_its_file_is_moved_or_lost() {
    let home = Home::new();
    let mut kept = home.keep("S1");
    let (id, moved) = (kept.notes().id, home.library.path().join("club/final.pasu"));
    folder::move_file(kept.path(), &moved).unwrap();
    assert!(!home.write(&mut kept, "S1 N2"));
    assert_eq!((kept.path(), home.main_lines()), (&*moved, vec!["S1 N2".to_owned()]));

    fs::write(&moved, "{ half a file").unwrap();
    assert!(home.write(&mut kept, "S1 N2 S3"));
    assert_eq!(fs::read_to_string(&moved).unwrap(), "{ half a file");
    assert_eq!(KeptGame::open(kept.path()).unwrap().notes().id, id);
}

#[test]
fn a_name_cannot_lead_a_file_out_of_the_folder() {
    let home = Home::new();
    let name = format!("../../a:b\\u001b\\\\{}", "அ".repeat(500));
    let path = home.add("x", &format!(r#""players": {{ "south": "{name}" }}, "moves": []"#));
    let notes = LibraryNotes::new(GameId::random());
    let kept = KeptGame::create(&home.library, AnyRecord::open(&path).unwrap(), notes).unwrap();
    assert_eq!(kept.path().parent(), Some(home.library.path()));
    assert!(!kept.path().file_name().unwrap().to_str().unwrap().contains([':', '\\', '\u{1b}']));
}

#[test]
fn a_file_that_uses_the_key_for_something_else_keeps_it() {
    let home = Home::new();
    let path = home.add("a", r#""library": "Jaffna Public Library", "moves": []"#);
    let mut kept = KeptGame::open(&path).unwrap();
    let mut record: Record<Pallankuli> = kept.record().of().unwrap().clone();
    record.play("S1".parse().unwrap()).unwrap();
    kept.write(&home.library, record.into(), kept.notes().clone()).unwrap();
    assert!(fs::read_to_string(path).unwrap().contains(r#""library": "Jaffna Public Library""#));
    assert_eq!(home.main_lines(), ["S1"]);
}

#[test]
fn an_export_imports_whole_and_only_once() {
    let (from, to) = (Home::with_games(), Home::new());
    let (games, target) = (
        from.catalog().games().map(|entry| entry.path.clone()).collect(),
        from.root.path().join("out"),
    );
    assert_eq!(from.run(Batch::Export { games, target: target.clone() }), (4, 0, 0));
    fs::write(target.join("broken.pasu"), "{").unwrap();
    assert_eq!(to.run(Batch::Import(target.clone())), (4, 0, 1));
    assert_eq!(to.run(Batch::Import(target.clone())), (0, 4, 1));
    assert_eq!(to.run(Batch::Import(target.join("missing"))), (0, 0, 1));
    let records = |home: &Home| {
        let games = Query::default().run(&home.catalog(), Sorting::default());
        games.iter().map(|entry| AnyRecord::open(&entry.path).unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(records(&to), records(&from));
}

#[test]
fn a_game_is_imported_again_only_if_it_has_something_that_the_library_lacks() {
    let (club, home) = (Home::new(), Home::new());
    home.add("mine", r#""moves": ["S1", "N2"], "comments": { "1": "Bold. Too bold?" }"#);
    let import = || home.run(Batch::Import(club.library.path().to_owned()));
    club.add("mine", r#""moves": ["S1", "N2"], "comments": { "1": "Bold." }"#);
    assert_eq!(import(), (0, 1, 0));
    club.add("mine", r#""moves": ["S1", "N2"], "marks": { "2": "?" }"#);
    assert_eq!([import(), import()], [(1, 0, 0), (0, 1, 0)]);
}

#[test]
fn moving_the_library_replaces_nothing_in_the_new_folder() {
    let (old, new) = (Home::with_games(), Home::new());
    new.add("a", r#""moves": ["S7"]"#);
    assert_eq!(new.run(Batch::MoveFrom(old.library.clone())), (4, 0, 0));
    assert_eq!((old.catalog().games().len(), new.catalog().games().len()), (0, 5));
}

#[cfg(unix)]
#[test]
fn moving_the_library_to_itself_by_another_path_removes_no_game() {
    let home = Home::with_games();
    let alias = home.root.path().join("alias");
    std::os::unix::fs::symlink(home.library.path(), &alias).unwrap();
    assert_eq!(home.run(Batch::MoveFrom(Folder::at(&alias, &home.folders))), (0, 4, 0));
    assert_eq!(home.catalog().games().len(), 4);
}

/// That is how a share looks when it is mounted twice.
#[test]
fn a_file_whose_twin_is_in_the_new_folder_is_not_removed() {
    let (old, new) = (Home::with_games(), Home::with_games());
    assert_eq!(new.run(Batch::MoveFrom(old.library.clone())), (0, 4, 0));
    assert_eq!((old.catalog().games().len(), new.catalog().games().len()), (4, 4));
}

#[test]
fn a_folder_of_other_things_is_not_taken_over() {
    let home = Home::with_games();
    let meant = |path: &Path| Folder::meant_by(path, &home.folders).path().to_owned();
    assert_eq!(meant(home.library.path()), home.library.path());
    assert_eq!(meant(home.root.path()), home.root.path().join("Pasu"));
}

#[test]
fn a_review_in_bulk_gives_each_player_an_accuracy_and_keeps_the_id() {
    let home = Home::new();
    let kept = home.keep("S4 N2");
    assert_eq!(home.run(Batch::Review(vec![kept.path().to_owned()])), (1, 0, 0));
    let catalog = home.catalog();
    let entry = catalog.games().next().unwrap();
    assert!(entry.summary.accuracy[Side::First].is_some_and(|percent| percent < 100));
    assert_eq!(entry.notes(), Some(kept.notes()));
}

#[test]
fn the_releases_autosave_and_results_move_in_once_however_often_it_is_cut_off() {
    let home = Home::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/version-1-profile");
    let names = ["progress.json", "autosave/autosave-1/game.json"];
    fs::create_dir_all(home.folders.autosaves().join("autosave-1")).unwrap();
    for _ in 0..2 {
        for name in names {
            fs::copy(samples.join(name), home.root.path().join(name)).unwrap();
            folder::set_modified(&home.root.path().join(name), Some(SystemTime::UNIX_EPOCH));
        }
        assert_eq!(move_in(&home.folders, &home.library, |_| "Anu".to_owned()), []);
        let catalog = home.catalog();
        assert_eq!(Vec::from_iter(catalog.games().map(|entry| entry.summary.length)), [30]);
        let results = catalog.results(&Participant::person("Anu")).unwrap();
        assert_eq!(
            results.against(GameKind::Pallankuli, &Participant::Computer(Level::WEAKEST)),
            tally(2, 1, 3)
        );
    }
    let progress = fs::read_to_string(home.folders.progress()).unwrap();
    assert!(progress.contains("drill_streak") && !progress.contains("won"));
    assert!(!home.root.path().join(names[1]).exists());
    assert!(
        home.library
            .path()
            .read_dir()
            .unwrap()
            .all(|file| AnyRecord::open(&file.unwrap().path()).is_ok())
    );
}

#[test]
fn an_autosave_stays_while_its_window_runs_or_the_library_cannot_take_it() {
    let home = Home::new();
    let slot = home.folders.autosaves().join("autosave-1");
    fs::create_dir_all(&slot).unwrap();
    let game = game::<Pallankuli>("S1").to_json();
    let autosave =
        format!(r#"{{ "cursor": 1, "session": "from another version", "game": {game} }}"#);
    fs::write(slot.join("game.json"), autosave).unwrap();
    let troubles = |library: &Folder| move_in(&home.folders, library, |_| String::new()).len();

    let lock = File::create(slot.join("lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!((troubles(&home.library), home.main_lines().len()), (0, 0));
    lock.unlock().unwrap();
    assert_eq!(troubles(&Folder::at(&slot.join("lock/not a folder"), &home.folders)), 1);
    assert_eq!((troubles(&home.library), home.main_lines()), (0, vec!["S1".to_owned()]));

    fs::write(slot.join("game.json"), "{\"cursor\"").unwrap();
    assert!(troubles(&home.library) == 1 && slot.join("game.json.damaged-1").exists());
}

#[test]
fn the_sample_library_is_read_whole() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/version-1-library");
    let mut index = Index::new(&samples, None);
    index.scan(|_, _, _| true);
    let catalog = index.catalog();
    let notes = catalog.games().next().unwrap().notes().unwrap();
    assert_eq!((notes.id.to_string().as_str(), notes.study), ("9f3c2a71d04b58e6", true));
    assert_eq!(
        notes.file.as_ref().map(|file| (file.saved, file.tie)),
        Some((false, Tie::Original))
    );
    let results = catalog.results(&Participant::person("Anu")).unwrap();
    assert_eq!(results.in_game(GameKind::Pallankuli, None), tally(2, 1, 4));
}
