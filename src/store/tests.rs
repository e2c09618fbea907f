use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tempfile::tempdir;

use super::disk::meddling::Meddler;
use super::disk::{self, DiskStep};
use super::{Mirror, StoredPath, json_file};
use crate::text::Message;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    volume: u8,
    recent: Vec<StoredPath>,
}

fn load(path: &Path) -> (Settings, Option<Message>) {
    let mut file = Mirror::<Settings>::load(path.to_owned());
    (file.value().clone(), file.poll())
}

fn save(path: &Path, settings: &Settings) {
    json_file::update(path, Settings::default(), |stored| stored.clone_from(settings)).unwrap();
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
    assert_eq!(load(&dir.join("settings.json")), (settings, None));
}

#[test]
fn changes_that_windows_make_at_the_same_moment_all_count() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("settings.json");
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut file = Mirror::<Settings>::load(path.clone());
                (0..3).for_each(|_| file.update(|settings| settings.volume += 1));
                file.flush(Duration::MAX);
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
    let mut file = Mirror::<Settings>::load(path.clone());
    file.update(|settings| settings.volume = 4);
    file.flush(Duration::MAX);
    assert!(file.poll().is_some());

    fs::remove_file(&dir).unwrap();
    save(&path, &Settings::default());
    file.update(|settings| settings.volume += 1);
    file.flush(Duration::MAX);
    assert_eq!(load(&path).0.volume, 5);
}

#[test]
fn a_file_that_cannot_be_read_for_a_moment_is_not_replaced_by_defaults() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("settings.json");
    let recent = vec![StoredPath("game.pasu".into())];
    save(&path, &Settings { volume: 3, recent: recent.clone() });
    let meddler = Meddler::failing(&path, DiskStep::Read, ErrorKind::TimedOut);
    let mut file = Mirror::<Settings>::load(path.clone());
    file.update(|settings| settings.volume = 4);
    file.flush(Duration::MAX);
    drop(meddler);
    file.flush(Duration::MAX);
    assert_eq!(load(&path).0, Settings { volume: 4, recent });
}

#[test]
fn nothing_is_written_without_the_lock() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("settings.json");
    let _held = disk::lock(folder.path()).unwrap();
    let refusal = json_file::update(&path, Settings::default(), |settings| settings.volume = 1);
    assert!(refusal.unwrap_err().to_string().contains("another Pasu window") && !path.exists());
}

#[test]
fn a_file_that_icloud_has_put_away_is_listed_and_not_taken_for_gone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.pasu");
    fs::write(folder.path().join(".game.pasu.icloud"), "").unwrap();
    assert_eq!(disk::list(folder.path()), Ok(vec![path.clone()]));
    assert!(disk::is_there(&path).is_err());
    assert_eq!(disk::is_there(&folder.path().join("other.pasu")), Ok(false));
}

#[test]
fn a_stamp_is_the_fnv_1a_that_earlier_releases_stored() {
    assert_eq!(super::Stamp::of(b"a"), super::Stamp(0xaf63_dc4c_8601_ec8c));
}
