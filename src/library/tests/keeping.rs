//! One game's way into the library, whatever has become of its file there.

use std::io::ErrorKind;

use super::*;
use crate::store::disk::DiskStep;
use crate::store::disk::meddling::Meddler;

#[test]
fn two_windows_that_change_one_game_both_keep_their_moves() {
    let home = Home::new();
    let mut first = home.keep("S1");
    let mut second = home.open(first.path());
    assert!(!home.write(&mut first, played("S1 N2")));
    assert!(home.write(&mut second, played("S1 N3")));
    assert!(!home.write(&mut second, played("S1 N3 S2")));
    assert_eq!(home.main_lines(), ["S1 N2", "S1 N3 S2"]);
    assert_eq!(home.catalog().games().len(), 1);
}

#[test]
fn a_game_keeps_its_id_when_its_file_is_moved_or_lost() {
    let home = Home::new();
    let mut kept = home.keep("S1");
    let moved = home.folder().join("club/final.pasu");
    files::move_file(kept.path(), &moved).unwrap();
    assert!(!home.write(&mut kept, played("S1 N2")));
    assert_eq!((kept.path(), home.main_lines()), (&*moved, vec!["S1 N2".to_owned()]));

    fs::write(&moved, "{ half a file").unwrap();
    assert!(home.write(&mut kept, played("S1 N2 S3")));
    assert_eq!(fs::read_to_string(&moved).unwrap(), "{ half a file");
    assert_eq!(home.open(kept.path()).snapshot.notes.id, kept.snapshot.notes.id);
}

#[test]
fn a_file_that_cannot_be_read_now_is_neither_doubled_nor_dropped_from_the_list() {
    for is_in_icloud in [false, true] {
        let home = Home::new();
        let mut kept = home.keep("S1");
        let path = kept.path().to_owned();
        let mut library = home.library();
        library.index.scan(|_, _, _| true).unwrap();
        let placeholder =
            path.with_file_name(format!(".{}.icloud", path.file_name().unwrap().display()));
        let unreadable =
            (!is_in_icloud).then(|| Meddler::failing(&path, DiskStep::Read, ErrorKind::TimedOut));
        if is_in_icloud {
            fs::rename(&path, &placeholder).unwrap();
        }
        library.index.scan(|_, _, _| true).unwrap();
        assert_eq!(library.listing().games.len(), 1);
        assert!(!home.write(&mut kept, played("S1 N2")));

        drop(unreadable);
        fs::rename(&placeholder, &path).ok();
        library.take_in_waiting();
        assert_eq!(
            (home.main_lines(), home.folder().read_dir().unwrap().count()),
            (vec!["S1 N2".to_owned()], 1)
        );
        assert!(fs::read_to_string(path).unwrap().contains("N2"));
    }
}

#[test]
fn a_library_whose_marker_icloud_has_put_away_still_takes_games() {
    let (home, cloud) = (Home::new(), tempfile::tempdir().unwrap());
    home.move_to(cloud.path());
    fs::rename(cloud.path().join(".pasu-library"), cloud.path().join("..pasu-library.icloud"))
        .unwrap();
    assert!(home.keep("S1").path().starts_with(cloud.path()));
    assert_eq!(home.main_lines(), ["S1"]);
}

#[test]
fn what_a_person_typed_is_never_replaced() {
    let json = r#"{ "format": "pasu", "version": 1, "game": "pallankuli", "moves": ["S1"] }"#;
    for typed in [format!("// From Amma\n{json}"), "Dear Ravi, here it is.\n\n1. S1 *\n".to_owned()]
    {
        let home = Home::new();
        let path = home.folder().join("typed.pasu");
        fs::write(&path, &typed).unwrap();
        assert!(home.library().rename(&path, "Final").is_err());
        let mut kept = home.open(&path);
        assert!(home.write(&mut kept, played("S1 N2")));
        assert!(!home.write(&mut kept, played("S1 N2 S3")));
        assert_eq!(
            (fs::read_to_string(&path).unwrap(), home.main_lines()),
            (typed, vec!["S1".into(), "S1 N2 S3".into()])
        );
    }
}

#[test]
fn a_game_waits_while_another_window_has_the_lock() {
    let home = Home::new();
    let mut kept = home.keep("S1");
    let _held = disk::lock(&home.folders.cache()).unwrap();
    home.write(&mut kept, played("S1 N2"));
    assert!(!fs::read_to_string(kept.path()).unwrap().contains("N2"));
    assert_eq!(home.main_lines(), ["S1", "S1 N2"]);
}

#[test]
fn a_chosen_folder_is_away_when_it_is_missing_or_bare_but_not_when_its_games_were_deleted() {
    let (home, drive) = (Home::new(), Home::new());
    let choice = serde_json::json!({ "folder": drive.folder() });
    fs::write(home.folders.library_choice(), choice.to_string()).unwrap();
    let is_away = || matches!(Library::list(&home.folders), Err(Obstacle::Away(_)));
    assert!(!is_away());
    let game = drive.add("a", r#""moves": ["S1"]"#);
    assert!(!is_away());
    let text = fs::read(&game).unwrap();
    fs::remove_file(&game).unwrap();
    assert!(is_away());
    fs::write(&game, text).unwrap();
    home.library().delete(&game).unwrap();
    assert!(!is_away());
    fs::remove_dir_all(drive.folder()).unwrap();
    assert!(is_away());
}

#[test]
fn a_name_cannot_lead_a_file_out_of_the_folder() {
    let home = Home::new();
    let name = format!("../../a:b\\u001b\\\\{}", "அ".repeat(500));
    let path = home.add("x", &format!(r#""players": {{ "south": "{name}" }}, "moves": []"#));
    let record = AnyRecord::open(&path).unwrap();
    let mut kept = Sat::new(record.clone());
    home.write(&mut kept, record);
    assert_eq!(kept.path().parent(), Some(&*home.folder()));
    assert!(!kept.path().file_name().unwrap().to_str().unwrap().contains([':', '\\', '\u{1b}']));
}

#[test]
fn a_file_that_uses_the_key_for_something_else_keeps_it() {
    let home = Home::new();
    let path = home.add("a", r#""library": "Jaffna Public Library", "moves": []"#);
    let mut kept = home.open(&path);
    let mut record = kept.snapshot.record.of::<Pallankuli>().unwrap().clone();
    record.play("S1".parse().unwrap()).unwrap();
    home.write(&mut kept, record.into());
    assert!(fs::read_to_string(path).unwrap().contains(r#""library": "Jaffna Public Library""#));
    assert_eq!(home.main_lines(), ["S1"]);
}

#[test]
fn a_damaged_choice_of_folder_is_an_error_until_another_is_made() {
    let (home, drive) = (Home::new(), Home::with_games());
    fs::write(home.folders.library_choice(), "{ \"folder\": ").unwrap();
    assert!(Library::list(&home.folders).is_err() && Library::list(&home.folders).is_err());
    Library::new(Folder::usual(&home.folders)).move_to(&drive.folder()).unwrap();
    Folder::end_move(&home.folders).unwrap();
    assert_eq!(home.catalog().games().len(), 4);
}
