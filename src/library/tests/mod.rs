mod exchange;
mod failures;
mod keeping;
mod texts;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::{TempDir, tempdir};

use super::index::WORTH_CACHING;
use super::migrate::{bring_home, move_in};
use super::waiting::Trail;
use super::*;
use crate::engine::{Level, Limits};
use crate::record::tests::game;
use crate::record::{AnyRecord, GameId};
use crate::rules::{GameKind, Pallankuli, Side};
use crate::store::{Folders, disk};

/// Four games, titled a to d from the earliest to the latest: the title and the other keys.
pub(super) fn four_games(mut add: impl FnMut(&str, &str)) {
    add(
        "a",
        r#""date": "2025-12-30", "players": { "south": "Anu", "north": "Ravi" }, "moves": ["S1", "N2"], "ending": "south-resigned", "comments": { "1": "A Bold start" }"#,
    );
    add(
        "b",
        r#""date": "2026-01-05", "players": { "south": "ravi ", "north": "ANU" }, "rules": { "rounds": 3 }, "moves": ["S1", "N3", "S2"], "ending": "north-resigned""#,
    );
    add(
        "c",
        r#""date": "2026-02-01", "players": { "south": "Meena", "north": "Anu" }, "moves": ["S4"], "variations": [{ "after": 0, "moves": ["S1", "N2"] }]"#,
    );
    add(
        "d",
        r#""date": "2026-03-01", "players": { "south": "Anu", "north": "Meena" }, "rules": { "seeds": 5 }, "moves": [], "ending": "draw-agreed""#,
    );
}

pub(super) fn titled(title: &str, keys: &str) -> String {
    format!(
        r#"{{ "format": "pasu", "version": 1, "game": "pallankuli", "title": "{title}", {keys} }}"#
    )
}

struct Home {
    root: TempDir,
    folders: Folders,
}

/// A game on a table, kept as a window would keep it but on one thread.
struct Sat {
    snapshot: Snapshot,
    trail: Trail,
}

impl Sat {
    fn new(record: AnyRecord) -> Self {
        let notes = LibraryNotes::new(GameId::random());
        Self::of(Snapshot { sitting: Sitting::new(), record, notes, place: None, opened: None })
    }

    fn resume(game: KeptGame) -> Self {
        let notes = game.notes.clone().unwrap_or_else(|| notes_on_arrival(&game.record, []));
        let (place, opened) = (game.place().map(Path::to_owned), Some(game.clone()));
        Self::of(Snapshot { sitting: Sitting::new(), record: game.record, notes, place, opened })
    }

    fn of(snapshot: Snapshot) -> Self {
        Self { trail: Trail::of(&snapshot), snapshot }
    }

    fn path(&self) -> &Path {
        self.snapshot.place.as_ref().unwrap()
    }

    /// Says whether the game had to go into a new file.
    fn hear(&mut self, arrivals: Vec<Arrival>) -> bool {
        let own = arrivals.into_iter().rfind(|arrival| arrival.sitting == self.snapshot.sitting);
        own.is_some_and(|Arrival { place, reason, .. }| {
            self.snapshot.place = Some(place);
            reason.is_some()
        })
    }
}

impl Home {
    fn new() -> Self {
        let root = tempdir().unwrap();
        let folders = Folders::within(root.path());
        fs::create_dir(folders.library()).unwrap();
        Self { root, folders }
    }

    fn folder(&self) -> PathBuf {
        Folder::of_user(&self.folders).unwrap().path().to_owned()
    }

    fn library(&self) -> Library {
        let mut library = Library::new(Folder::of_user(&self.folders).unwrap());
        library.locate().ok();
        library
    }

    fn with_games() -> Self {
        let home = Self::new();
        four_games(|title, keys| _ = home.add(title, keys));
        home
    }

    fn add(&self, title: &str, keys: &str) -> PathBuf {
        let path = self.folder().join(format!("{title}.pasu"));
        fs::write(&path, titled(title, keys)).unwrap();
        set_age(&path, 3600);
        path
    }

    fn index(&self) -> Index {
        Index::new(&self.folder(), Some(self.folders.library_index()))
    }

    fn catalog(&self) -> Catalog {
        Library::list(&self.folders).unwrap()
    }

    fn run(&self, batch: Batch) -> (usize, usize, usize) {
        let report = batch.run(&self.folders, &Limits::default(), |_, _| true).unwrap();
        (report.done, report.known, report.failed.len())
    }

    fn move_to(&self, folder: &Path) -> (usize, usize, usize) {
        self.library().move_to(folder).unwrap();
        let moved = self.run(Batch::Move);
        Folder::end_move(&self.folders).unwrap();
        moved
    }

    fn keep(&self, moves: &str) -> Sat {
        let mut sat = Sat::new(played(moves));
        self.write(&mut sat, played(moves));
        sat
    }

    fn open(&self, path: &Path) -> Sat {
        Sat::resume(self.library().open(path).unwrap())
    }

    /// Says whether the game had to go into a new file.
    fn write(&self, sat: &mut Sat, record: AnyRecord) -> bool {
        sat.snapshot.record = record;
        sat.trail.write(&sat.snapshot, &self.folders.waiting()).unwrap();
        sat.hear(self.library().take_in_waiting())
    }

    fn main_lines(&self) -> Vec<String> {
        let mut lines: Vec<_> =
            self.catalog().files().map(|entry| entry.summary.moves.clone()).collect();
        lines.sort();
        lines
    }
}

fn set_age(path: &Path, seconds: u64) {
    disk::set_modified(path, disk::since_1970(SystemTime::now()) - Duration::from_secs(seconds));
}

fn played(moves: &str) -> AnyRecord {
    game::<Pallankuli>(moves).into()
}

pub(super) fn tally(won: u32, drawn: u32, lost: u32) -> Tally {
    Tally { won, drawn, lost }
}

#[test]
fn a_damaged_file_is_listed_as_damaged_and_harms_no_other() {
    let home = Home::with_games();
    let broken = home.add("broken", r#""moves": ["S1", "N1"]"#);
    fs::write(home.folder().join("notes.json"), "{}").unwrap();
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
        index
            .scan(|_, _, total| {
                read = total;
                true
            })
            .unwrap();
        (read, listed(index.listing().into_catalog()))
    };
    let first = listed(home.catalog());
    assert_eq!(scan(), (0, first));

    fs::remove_file(&paths[0]).unwrap();
    set_age(&home.add("1", r#""moves": ["S2"]"#), 60);
    let (read, now) = scan();
    assert_eq!((read, now.len(), now[0].summary.moves.as_str()), (1, paths.len() - 1, "S2"));

    let cache = home.folders.library_index();
    assert!(!cache.starts_with(home.folder()));
    let mut bytes = fs::read(&cache).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&cache, bytes).unwrap();
    assert_eq!(scan(), (now.len(), now.clone()));
    fs::remove_file(&cache).unwrap();
    assert_eq!(scan(), (now.len(), now));
}

#[test]
fn an_export_imports_whole_and_only_once() {
    let (from, to) = (Home::with_games(), Home::new());
    let (games, target) = (
        from.catalog().games().map(|entry| entry.address()).collect(),
        from.root.path().join("out"),
    );
    assert_eq!(from.run(Batch::Export { games, target: target.clone() }), (4, 0, 0));
    fs::write(target.join("broken.pasu"), "{").unwrap();
    assert_eq!(to.run(Batch::Import(target.clone())), (4, 0, 1));
    assert_eq!(to.run(Batch::Import(target.clone())), (0, 4, 1));
    assert!(
        Batch::Import(target.join("missing"))
            .run(&to.folders, &Limits::default(), |_, _| true)
            .is_err()
    );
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
    let import = || home.run(Batch::Import(club.folder()));
    club.add("mine", r#""moves": ["S1", "N2"], "comments": { "1": "Bold." }"#);
    assert_eq!(import(), (0, 1, 0));
    club.add("mine", r#""moves": ["S1", "N2"], "marks": { "2": "?" }"#);
    assert_eq!([import(), import()], [(1, 0, 0), (0, 1, 0)]);
}

#[test]
fn a_text_that_was_shared_before_a_player_was_renamed_is_still_the_same_game() {
    let home = Home::new();
    let game = home.add("a", r#""date": "2026-01-05", "players": { "south": "Anu", "north": "Ravi" }, "moves": ["S1"], "ending": "north-resigned", "library": { "id": "0000000000000001" }"#);
    let text = home.root.path().join("shared.txt");
    fs::write(
        &text,
        r#"[Title "a"] [Date "2026-01-05"] [South "Anu"] [North "Ravi"] 1. S1 north-resigned"#,
    )
    .unwrap();
    let (person, name) = (Participant::person("Ravi"), "Ravi Kumar".to_owned());
    home.run(Batch::RenamePerson { games: vec![game], person, name });
    assert_eq!(home.run(Batch::Import(text.clone())), (0, 1, 0));
    fs::copy(text, home.folder().join("shared.txt")).unwrap();
    assert_eq!(home.catalog().games().len(), 1);
}

#[test]
fn moving_the_library_replaces_nothing_in_the_new_folder() {
    let (home, other) = (Home::with_games(), Home::new());
    other.add("a", r#""moves": ["S7"]"#);
    assert_eq!(home.move_to(&other.folder()), (4, 0, 0));
    assert_eq!(
        (home.folders.library().read_dir().unwrap().count(), home.catalog().games().len()),
        (0, 5)
    );
}

#[cfg(unix)]
#[test]
fn moving_the_library_to_itself_by_another_path_removes_no_game() {
    let home = Home::with_games();
    let alias = home.root.path().join("alias");
    std::os::unix::fs::symlink(home.folder(), &alias).unwrap();
    assert_eq!(home.move_to(&alias), (0, 0, 0));
    assert_eq!(home.catalog().games().len(), 4);
}

/// On Windows and on a Mac the old name still finds the file.
#[test]
fn a_file_whose_capitals_change_is_listed_once_by_its_new_name() {
    let home = Home::new();
    let (old, new) = (home.add("final", r#""moves": []"#), home.folder().join("Final.pasu"));
    let mut index = home.index();
    index.scan(|_, _, _| true).unwrap();
    // Wine skips a rename that changes only capitals.
    let between = home.root.path().join("between");
    fs::rename(&old, &between).and_then(|()| fs::rename(&between, &new)).unwrap();
    assert!(index.notice(&old) && index.notice(&new));
    let listed = index.listing().games.into_iter().map(|game| game.path.clone());
    assert_eq!(Vec::from_iter(listed), [new.as_path()]);
    if old.exists() {
        assert_eq!(Folder::of_user(&home.folders).unwrap().listed_as(&old), Some(new));
    }
}

/// That is how a share looks when it is mounted twice.
#[test]
fn a_file_whose_twin_is_in_the_new_folder_is_not_removed() {
    let (home, other) = (Home::with_games(), Home::with_games());
    assert_eq!(home.move_to(&other.folder()), (0, 4, 0));
    assert_eq!(
        (home.folders.library().read_dir().unwrap().count(), home.catalog().games().len()),
        (4, 4)
    );
}

#[test]
fn a_folder_of_other_things_is_not_taken_over() {
    let (home, other) = (Home::with_games(), Home::new());
    home.move_to(other.root.path());
    assert_eq!(home.folder(), other.root.path().join("Pasu"));
}

#[cfg(unix)]
#[test]
fn texts_and_linked_folders_are_listed_and_imported_and_recycle_bins_are_not() {
    use std::os::unix::fs::symlink;

    let (club, elsewhere, home) = (Home::new(), Home::new(), Home::new());
    elsewhere.add("linked", r#""moves": ["S2"]"#);
    symlink(elsewhere.folder(), club.folder().join("link")).unwrap();
    symlink(club.folder(), elsewhere.folder().join("loop")).unwrap();
    fs::write(club.folder().join("mail.TXT"), "1. S1 2. N2 *").unwrap();
    fs::write(club.folder().join("shopping.txt"), "Rice, and two coconuts").unwrap();
    for bin in ["$RECYCLE.BIN", "$Recycle.Bin", "#recycle", "@Recycle"] {
        fs::create_dir_all(club.folder().join(bin)).unwrap();
        fs::rename(club.add("old", r#""moves": ["S7"]"#), club.folder().join(bin).join("old.pasu"))
            .unwrap();
    }
    assert_eq!(club.catalog().damaged(), []);
    assert_eq!(home.run(Batch::Import(club.folder())), (2, 0, 0));
    club.move_to(&club.root.path().join("moved"));
    for lines in [club.main_lines(), home.main_lines()] {
        assert_eq!(lines, ["S1 N2", "S2"]);
    }
    assert!(elsewhere.folder().join("linked.pasu").exists());
}

#[test]
fn a_review_in_bulk_gives_each_player_an_accuracy_and_keeps_the_id() {
    let home = Home::new();
    let kept = home.keep("S4 N2");
    assert_eq!(home.run(Batch::Review(vec![kept.path().to_owned()])), (1, 0, 0));
    let catalog = home.catalog();
    let entry = catalog.games().next().unwrap();
    assert!(entry.summary.accuracy[Side::First].is_some_and(|percent| percent < 100));
    assert_eq!(entry.notes(), Some(&kept.snapshot.notes));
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
            disk::set_modified(&home.root.path().join(name), Duration::ZERO);
        }
        assert_eq!(move_in(&home.folders, |_| "Anu".to_owned()), []);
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
        home.folder()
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
    let troubles = || move_in(&home.folders, |_| String::new()).len();

    let lock = File::create(slot.join("lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!((troubles(), home.main_lines().len()), (0, 0));
    // Wine unlocks it and yet reports an error.
    lock.unlock().ok();
    let full = disk::meddling::Meddler::failing(
        &home.folder(),
        disk::DiskStep::Change,
        std::io::ErrorKind::StorageFull,
    );
    assert_eq!(troubles(), 1);
    drop(full);
    assert_eq!((troubles(), home.main_lines()), (0, vec!["S1".to_owned()]));

    fs::write(slot.join("game.json"), "{\"cursor\"").unwrap();
    assert!(troubles() == 1 && slot.join("game.json.damaged-1").exists());
}

#[test]
fn the_sample_library_is_read_whole_and_gives_up_its_paths_and_deleted_games() {
    let (home, samples) = (
        Home::new(),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/version-1-library"),
    );
    fs::create_dir(home.folder().join(".deleted")).unwrap();
    for name in ["earlier-results.pasu", "game.pasu", "draft.pasu", ".deleted/deleted.pasu"] {
        fs::copy(samples.join(name), home.folder().join(name)).unwrap();
    }
    for _ in 0..2 {
        let mut library = home.library();
        let notes = |name: &str| library.open(&home.folder().join(name)).unwrap().notes.unwrap();
        let (game, draft) = (notes("game.pasu"), notes("draft.pasu").file.unwrap());
        assert_eq!((game.id.to_string().as_str(), game.study), ("9f3c2a71d04b58e6", true));
        assert_eq!(
            game.file.map(|file| (file.path.0, file.saved)),
            Some(("games/round.pasu".into(), false))
        );
        assert!(draft.path.0.ends_with("lesson.pasu") && !draft.saved);
        assert_eq!(home.main_lines(), ["", "S1 N2", "S4 N1"]);
        let results = home.catalog().results(&Participant::person("Anu")).unwrap().clone();
        assert_eq!(results.in_game(GameKind::Pallankuli, None), tally(2, 1, 4));

        library.index.scan(|_, _, _| true).unwrap();
        bring_home(&mut library).unwrap();
        assert!(
            !fs::read_to_string(home.folder().join("game.pasu")).unwrap().contains("round.pasu")
        );
        assert!(home.folders.deleted().join("deleted.pasu").exists());
    }
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_nowhere_is_named() {
    let (club, home) = (Home::with_games(), Home::new());
    for name in ["stick", ".hidden"] {
        std::os::unix::fs::symlink(club.root.path().join("away"), club.folder().join(name))
            .unwrap();
    }
    let catalog = club.catalog();
    let [link] = catalog.damaged() else { panic!("{catalog:?}") };
    assert!(link.may_pass && link.cause.to_string().contains("a link"));
    assert_eq!(home.run(Batch::Import(club.folder())), (4, 0, 1));
}

#[test]
fn the_sample_of_a_waiting_game_replaces_its_earlier_state_and_keeps_its_own_file() {
    let home = Home::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/version-1-waiting");
    let kept = home.folder().join("game.pasu");
    let own_file = || {
        let file = home.library().open(&kept).unwrap().notes.unwrap().file.unwrap();
        (file.path.0, file.saved)
    };
    fs::copy(samples.join("game.pasu"), &kept).unwrap();
    fs::copy(samples.join("own-files.json"), home.folders.own_files()).unwrap();
    assert_eq!(own_file(), ("games/round.pasu".into(), true));

    fs::create_dir(home.folders.waiting()).unwrap();
    fs::copy(samples.join("waiting.pasu"), home.folders.waiting().join("1.pasu")).unwrap();
    let [arrival] = &home.library().take_in_waiting()[..] else { panic!() };
    assert_eq!((&arrival.place, &arrival.reason), (&kept, &None));
    assert_eq!(home.main_lines(), ["S7 N4 S1"]);
    assert_eq!(own_file(), ("games/round.pasu".into(), false));
}
