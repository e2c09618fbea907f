//! Texts with several games, or with hardly one.

use serde_json::json;

use super::*;
use crate::export::{Contents, Form, Parcel, View, Watch};
use crate::formats::Address;
use crate::library::import::MOST_SPLIT;

fn write_evening(folder: &Path, count: usize, more: &str) -> PathBuf {
    let game = |round| {
        format!("[Game \"pallankuli\"]\n[Round \"{round}\"]\n\n1. S{} *\n\n", 1 + round % 7)
    };
    let path = folder.join("evening.txt");
    fs::write(&path, String::from_iter((1..=count).map(game)) + more).unwrap();
    set_age(&path, 3600);
    path
}

#[test]
fn each_game_of_a_text_is_listed_in_order_from_the_file_or_the_cache() {
    let home = Home::new();
    write_evening(&home.folder(), WORTH_CACHING, "");
    let listed = || Query::default().run(&home.catalog(), Sorting::default());
    let first = listed();
    assert!(first.iter().map(|game| game.number).eq((1..=WORTH_CACHING).map(Some)));
    home.index().scan(|_, _, _| panic!("it was read again")).unwrap();
    assert_eq!(listed(), first);

    write_evening(&home.folder(), WORTH_CACHING, "[Game \"pallankuli\"]\n\n1. S1 2. N1 *");
    for catalog in [home.catalog(), home.catalog()] {
        let [bad] = catalog.damaged() else { panic!("{catalog:?}") };
        assert!(bad.cause.to_string().starts_with("game 33: "));
        assert_eq!(catalog.games().len(), WORTH_CACHING);
    }
}

#[test]
fn a_game_of_a_text_can_be_copied_out_and_is_never_rewritten() {
    let (home, other) = (Home::new(), Home::new());
    let path = write_evening(&home.folder(), 3, "");
    let before = fs::read(&path).unwrap();
    let games = vec![Address { path: path.clone(), number: Some(2) }];
    assert_eq!(home.run(Batch::Export { games, target: other.folder() }), (1, 0, 0));
    assert_eq!(other.main_lines(), ["S3"]);
    assert_eq!(home.run(Batch::Import(other.folder())), (0, 1, 0));

    assert!(home.library().rename(&path, "Final").is_err());
    assert_eq!(home.run(Batch::Review(vec![path.clone(); 3])), (0, 0, 1));
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn each_game_of_a_text_is_imported_and_one_that_is_bad_or_cut_short_is_named() {
    let (club, home) = (Home::new(), Home::new());
    let games = ["1. S1 2. N2 *", "1. S1 2. N1 *", "1. S4"];
    let text = games.map(|moves| format!("[Game \"Pallankuli\"]\n\n{moves}\n\n")).concat();
    fs::write(club.folder().join("evening.txt"), text).unwrap();
    let import = Batch::Import(club.folder());
    let report = import.run(&home.folders, &Limits::default(), |_, _| true).unwrap();
    assert_eq!((report.done, report.failed.len(), report.doubtful.len()), (2, 1, 1));
    assert_eq!(home.main_lines(), ["S1 N2", "S4"]);
}

#[test]
fn a_collection_is_imported_as_one_file_and_only_once() {
    for (count, files) in [(3, 3), (MOST_SPLIT + 1, 1)] {
        let home = Home::new();
        let import = Batch::Import(write_evening(home.root.path(), count, ""));
        assert_eq!([home.run(import.clone()), home.run(import)], [(count, 0, 0), (0, count, 0)]);
        assert_eq!(
            (home.catalog().games().len(), home.folder().read_dir().unwrap().count()),
            (count, files)
        );
    }
}

#[test]
fn a_note_that_is_only_one_move_is_no_game() {
    let (club, home) = (Home::new(), Home::new());
    fs::write(club.folder().join("seat.txt"), "S1\n").unwrap();
    fs::write(club.folder().join("paper.txt"), "A4").unwrap();
    assert!(club.catalog().is_empty());
    assert_eq!(home.run(Batch::Import(club.folder())), (0, 0, 0));
}

fn share_as_text(home: &Home) -> PathBuf {
    let listed = home.catalog().games().map(|game| game.to_share()).collect();
    let parcel =
        Parcel { contents: Contents::Files(listed), form: Form::Text, view: View::default() };
    let text = home.root.path().join("evening.txt");
    parcel.write(&text, &Watch::default()).unwrap();
    text
}

#[test]
fn games_that_look_alike_are_still_as_many_after_going_as_one_text() {
    let (home, friend) = (Home::new(), Home::new());
    let moves = ["S1", "N6", "S3", "N4", "S4", "N6", "S7", "N1", "S3", "N6", "S4", "N5"];
    // Against a person and the computer: a game, a replay of it, and one that was left early.
    let games = ["Ravi", "Pasu level 1"].map(|north| [(north, 12), (north, 12), (north, 10)]);
    for (id, (north, length)) in games.concat().into_iter().enumerate() {
        let (id, is_over) = (format!("{id:016x}"), length == moves.len());
        let counted = json!({ "id": id, "side": "first", "level": 1, "result": "won" });
        let mut game = json!({
            "format": "pasu", "version": 1, "game": "pallankuli", "date": "2026-01-05",
            "players": { "south": "Anu", "north": north }, "moves": moves[..length],
            "comments": { "1": "[%green S4]" },
            "library": { "id": id, "counted": (is_over && north != "Ravi").then_some(counted) },
        });
        if is_over {
            game["ending"] = "north-resigned".into();
        }
        fs::write(home.folder().join(format!("{id}.pasu")), game.to_string()).unwrap();
    }
    let text = share_as_text(&home);
    assert_eq!(friend.run(Batch::Import(text.clone())), (6, 0, 0));
    for home in [&home, &friend] {
        assert_eq!(home.catalog().games().len(), 6);
        assert_eq!(home.run(Batch::Import(text.clone())), (0, 6, 0));
        fs::copy(&text, home.folder().join("evening.txt")).unwrap();
        assert_eq!(home.catalog().games().len(), 6);
    }
}

#[test]
fn a_game_from_elsewhere_that_was_played_on_and_shared_is_known_after_a_rename() {
    let home = Home::new();
    let game = home.add("a", r#""players": { "south": "Anu" }, "moves": ["S1", "N2"], "library": { "id": "74f0dbc3000added", "fingerprints": ["0d90fda4000added"] }"#);
    let text = share_as_text(&home);
    let (person, name) = (Participant::person("Anu"), "Anuradha".to_owned());
    home.run(Batch::RenamePerson { games: vec![game], person, name });
    assert_eq!(home.run(Batch::Import(text)), (0, 1, 0));
}

#[test]
fn a_game_that_came_with_its_id_in_a_tag_is_known_without_the_tag_after_a_rename() {
    let home = Home::new();
    let import = |name: &str, tag: &str| {
        let path = home.root.path().join(name);
        let tags = "[Game \"pallankuli\"]\n[South \"Anu\"]\n[Date \"2026-01-05\"]";
        fs::write(&path, format!("{tags}\n{tag}\n1. S1 2. N2 *\n")).unwrap();
        home.run(Batch::Import(path))
    };
    assert_eq!(import("list.txt", "[PasuId \"74f0dbc312345678\"]\n"), (1, 0, 0));
    let games = home.catalog().games().map(|game| game.path.clone()).collect();
    let (person, name) = (Participant::person("Anu"), "Anuradha".to_owned());
    assert_eq!(home.run(Batch::RenamePerson { games, person, name }), (1, 0, 0));
    assert_eq!(import("one.txt", ""), (0, 1, 0));
}
