use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use tempfile::tempdir;

use super::{Autosave, SharedFile, StoredPath};
use crate::record::tests::{game, random_tree};
use crate::record::{AnyRecord, Record};
use crate::rules::{Deviyan, Pallankuli};
use crate::text::Message;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    volume: u8,
    recent: Vec<StoredPath>,
}

fn load(path: &Path) -> (Settings, Option<Message>) {
    let mut file = SharedFile::<Settings>::load(path.to_owned());
    (file.value().clone(), file.take_trouble())
}

fn save(path: &Path, settings: &Settings) {
    let mut file = SharedFile::load(path.to_owned());
    file.update(|stored: &mut Settings| stored.clone_from(settings));
    assert_eq!(file.take_trouble(), None);
}

fn pallankuli(moves: &str) -> AnyRecord {
    game::<Pallankuli>(moves).into()
}

/// Starts a window, and returns its autosave and the game that it restored.
fn window(dir: &Path) -> (Autosave, Option<AnyRecord>) {
    let (autosave, restored, _) = Autosave::start::<()>(dir);
    (autosave, restored.map(|(record, ())| record))
}

#[test]
fn settings_start_as_the_default_and_come_back_as_saved() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("new folder").join("settings.json");
    assert_eq!(load(&path), (Settings::default(), None));
    let settings =
        Settings { volume: 3, recent: vec![StoredPath("ஆட்டம்.pasu".into())] };
    save(&path, &settings);
    assert_eq!(load(&path), (settings, None));
}

#[test]
fn each_damaged_file_is_set_aside() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("settings.json");
    for (damage, name) in
        [(&b"{\"volume\": "[..], "settings.json.damaged-1"), (b"\xFF\0", "settings.json.damaged-2")]
    {
        fs::write(&path, damage).unwrap();
        let (settings, notice) = load(&path);
        assert_eq!(settings, Settings::default());
        assert!(notice.unwrap().to_string().contains(name));
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), damage);
        assert_eq!(load(&path), (Settings::default(), None));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn paths_that_are_not_utf8_break_nothing() {
    use std::os::unix::ffi::OsStrExt;

    let folder = tempdir().unwrap();
    let dir = folder.path().join(std::ffi::OsStr::from_bytes(b"caf\xE9"));
    let settings = Settings { volume: 1, recent: vec![StoredPath(dir.clone())] };
    save(&dir.join("settings.json"), &settings);
    assert_eq!(load(&dir.join("settings.json")), (settings.clone(), None));

    window(&dir).0.write(pallankuli("S1"), settings.clone());
    assert_eq!(Autosave::start(&dir).1, Some((pallankuli("S1"), settings)));
}

#[test]
fn the_last_game_comes_back_with_its_cursor_and_session() {
    let folder = tempdir().unwrap();
    let record = random_tree(Deviyan::default(), 3);
    let (autosave, restored) = window(folder.path());
    assert_eq!(restored, None);
    for volume in 0..50 {
        autosave.write(record.clone().into(), Settings { volume, ..Settings::default() });
    }
    drop(autosave);

    let (_autosave, restored, notice) = Autosave::start::<Settings>(folder.path());
    let (restored, session) = restored.unwrap();
    let restored: &Record<Deviyan> = restored.of().unwrap();
    assert_eq!((restored, session.volume, notice), (&record, 49, None));
    assert_ne!(record.cursor(), record.last());
    assert_eq!(restored.moves_text(restored.cursor()), record.moves_text(record.cursor()));
}

#[test]
fn two_windows_keep_their_own_games_and_the_latest_comes_back_first() {
    let folder = tempdir().unwrap();
    let (first, _) = window(folder.path());
    first.write(pallankuli("S1"), ());
    first.flush();
    let older = File::options().write(true).open(folder.path().join("autosave-1/game.json"));
    older.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();

    let (second, restored) = window(folder.path());
    assert_eq!(restored, None);
    second.write(pallankuli("S2"), ());
    drop((first, second));

    let windows = [(); 3].map(|()| window(folder.path()));
    assert_eq!(
        windows.map(|(_, restored)| restored),
        [Some(pallankuli("S2")), Some(pallankuli("S1")), None]
    );
}

#[test]
fn a_damaged_autosave_is_set_aside_and_an_unfinished_one_removed() {
    let folder = tempdir().unwrap();
    window(folder.path()).0.write(pallankuli("S1"), ());
    let slot = folder.path().join("autosave-1");
    fs::write(slot.join("game.json"), "{\"cursor\"").unwrap();
    fs::write(slot.join(".pasu-killed.tmp"), "{").unwrap();

    let (autosave, restored, notice) = Autosave::start::<()>(folder.path());
    assert_eq!(restored, None);
    assert!(notice.unwrap().to_string().contains("set aside as game.json.damaged-1"));
    assert!(!slot.join(".pasu-killed.tmp").exists());
    autosave.write(pallankuli("S2"), ());
    drop(autosave);
    assert_eq!(window(folder.path()).1, Some(pallankuli("S2")));
}

#[test]
fn a_session_that_no_longer_fits_does_not_cost_the_game() {
    let folder = tempdir().unwrap();
    window(folder.path()).0.write(pallankuli("S1"), "from another version");
    assert_eq!(Autosave::start(folder.path()).1, Some((pallankuli("S1"), Settings::default())));
}

#[test]
fn a_failing_autosave_says_so_once_and_catches_up_when_it_can() {
    let folder = tempdir().unwrap();
    let dir = folder.path().join("data");
    fs::write(&dir, "a file where the folder should be").unwrap();
    let (autosave, _) = window(&dir);
    let errors = ["S1", "S2"].map(|moves| {
        autosave.write(pallankuli(moves), ());
        autosave.flush();
        autosave.take_error().is_some()
    });
    assert_eq!(errors, [true, false]);
    assert!(autosave.is_failing());

    fs::remove_file(&dir).unwrap();
    autosave.flush();
    assert!(!autosave.is_failing());
    drop(autosave);
    assert_eq!(window(&dir).1, Some(pallankuli("S2")));
}

#[test]
fn a_session_with_one_unknown_value_keeps_the_others() {
    let folder = tempdir().unwrap();
    let session = serde_json::json!({ "volume": "loud", "recent": [7, "game.pasu"] });
    window(folder.path()).0.write(pallankuli("S1"), session);
    let expected = Settings { volume: 0, recent: vec![StoredPath("game.pasu".into())] };
    assert_eq!(Autosave::start(folder.path()).1, Some((pallankuli("S1"), expected)));
}

#[test]
fn changes_that_windows_make_at_the_same_moment_all_count() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("settings.json");
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut file = SharedFile::<Settings>::load(path.clone());
                (0..3).for_each(|_| file.update(|settings| settings.volume += 1));
            });
        }
    });
    assert_eq!(load(&path).0.volume, 6);
}

#[test]
fn a_change_that_could_not_be_written_is_written_with_the_next() {
    let folder = tempdir().unwrap();
    let (dir, path) = (folder.path().join("data"), folder.path().join("data/settings.json"));
    fs::write(&dir, "a file where the folder should be").unwrap();
    let mut file = SharedFile::<Settings>::load(path.clone());
    file.update(|settings| settings.volume = 4);
    assert!(file.take_trouble().is_some());

    fs::remove_file(&dir).unwrap();
    save(&path, &Settings::default());
    file.update(|settings| settings.volume += 1);
    assert_eq!(load(&path).0.volume, 5);
}
