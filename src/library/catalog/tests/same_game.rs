use super::*;
use crate::far::tests::{invite, join, paste, turn};
use crate::library::notes::LibraryNotes;
use crate::record::{GameId, with_record};

/// Anu resigns to Ravi, with some keys changed. `null` takes a key out.
fn record(changes: Value) -> AnyRecord {
    let mut file = json!({
        "format": "pasu", "version": 1, "game": "pallankuli", "date": "2026-02-01",
        "players": { "south": "Anu", "north": "Ravi" },
        "moves": ["S7", "N4", "S1", "N3"], "ending": "south-resigned",
    });
    let keys = file.as_object_mut().unwrap();
    keys.extend(changes.as_object().unwrap().clone());
    keys.retain(|_, value| !value.is_null());
    AnyRecord::from_json(&file.to_string()).unwrap()
}

fn with_id(id: GameId, record: AnyRecord) -> AnyRecord {
    LibraryNotes::new(id).put_on(record)
}

fn started(record: AnyRecord) -> AnyRecord {
    with_id(GameId::random(), record)
}

fn arrived(record: AnyRecord) -> AnyRecord {
    notes_on_arrival(&record, []).put_on(record)
}

fn shelf(records: impl IntoIterator<Item = AnyRecord>) -> Shelf {
    let mut shelf = Shelf::default();
    records.into_iter().for_each(|record| shelf.put(record));
    shelf
}

/// The number of files of each game, and Anu's results. The files' order must not matter.
fn counts(records: &[AnyRecord]) -> (Vec<usize>, u32) {
    let count = |shelf: Shelf| {
        let catalog = shelf.catalog();
        let mut versions: Vec<_> = catalog.games().map(|game| game.files().count()).collect();
        versions.sort();
        let results = catalog.results(&Participant::person("Anu"));
        (versions, results.map_or(0, |it| it.in_game(GameKind::Pallankuli, None).games()))
    };
    let forwards = count(shelf(records.iter().cloned()));
    assert_eq!(forwards, count(shelf(records.iter().rev().cloned())));
    forwards
}

fn has_all(kept: &AnyRecord, new: &AnyRecord) -> bool {
    has_all_of(&shelf([kept.clone()]).0, new, |_| Some(kept.clone()))
}

/// Copies with nothing new in them.
fn lesser_copies() -> [Value; 8] {
    [
        json!({}),
        json!({ "players": { "south": " ANU", "north": "ravi" } }),
        json!({ "date": "1 February 2026" }),
        json!({ "date": "01/02/2026" }),
        json!({ "date": "2026.02.??" }),
        json!({ "date": null }),
        json!({ "ending": null }),
        json!({ "ending": null, "moves": ["S7", "N4"] }),
    ]
}

fn fuller_copies() -> [Value; 5] {
    [
        json!({ "comments": { "2": "Bold." } }),
        json!({ "marks": { "2": "?" } }),
        json!({ "title": "Final" }),
        json!({ "tags": { "Site": "Village hall" } }),
        json!({ "variations": [{ "after": 0, "moves": ["S1"] }] }),
    ]
}

#[test]
fn a_copy_is_a_version_of_its_game_whether_or_not_either_has_an_id() {
    for changes in lesser_copies().into_iter().chain(fuller_copies()) {
        let (game, copy, id) = (record(json!({})), record(changes.clone()), GameId::random());
        for pair in [
            [game.clone(), copy.clone()],
            [started(game.clone()), copy.clone()],
            [started(game.clone()), arrived(copy.clone())],
            [arrived(game.clone()), arrived(copy.clone())],
            [with_id(id, game), with_id(id, copy)],
        ] {
            assert_eq!(counts(&pair), (vec![2], 1), "{changes}");
        }
    }
    let all: Vec<_> = lesser_copies().into_iter().chain(fuller_copies()).map(record).collect();
    assert_eq!(counts(&all), (vec![all.len()], 1));
}

#[test]
fn only_a_copy_with_something_new_is_worth_importing() {
    let kept = started(record(json!({})));
    for changes in lesser_copies() {
        assert!(has_all(&kept, &record(changes.clone())), "{changes}");
    }
    for changes in fuller_copies() {
        assert!(!has_all(&kept, &record(changes.clone())), "{changes}");
    }
    assert!(!has_all(&record(json!({ "date": null })), &record(json!({}))));
    assert!(!has_all(&record(json!({ "ending": null })), &record(json!({}))));
}

#[test]
fn games_that_were_started_separately_count_however_alike() {
    let games = [(); 3].map(|()| started(record(json!({}))));
    assert_eq!(counts(&games), (vec![1, 1, 1], 3));
    assert!(!has_all(&games[0], &games[1]) && !has_all(&record(json!({})), &games[1]));
    let with_a_copy = [&games[..], &[record(json!({}))]].concat();
    assert_eq!(counts(&with_a_copy), (vec![1, 1, 2], 3));
}

#[test]
fn games_without_ids_are_two_if_anything_that_they_say_disagrees() {
    let game = record(json!({ "title": "Harvest cup", "tags": { "Round": "1" } }));
    for changes in [
        json!({ "date": "2026-02-02" }),
        json!({ "title": "Friendly" }),
        json!({ "tags": { "Round": "2" } }),
        json!({ "players": { "south": "Ravi", "north": "Anu" } }),
        json!({ "ending": "north-resigned" }),
        json!({ "moves": ["S7", "N4"] }),
        json!({ "rules": { "rounds": 3 } }),
    ] {
        let other = record(changes.clone());
        assert!(!has_all(&game, &other), "{changes}");
        assert_eq!(counts(&[game.clone(), other]), (vec![1, 1], 2), "{changes}");
    }
}

#[test]
fn a_vague_copy_does_not_make_two_games_one() {
    let [first, second] = ["2026-02-01", "2026-02-02"].map(|day| record(json!({ "date": day })));
    assert_eq!(counts(&[first, second, record(json!({ "date": null }))]), (vec![1, 2], 2));

    let opening = record(json!({ "ending": null, "moves": ["S7"] }));
    let games = [opening, record(json!({})), record(json!({ "moves": ["S7", "N4"] }))];
    assert_eq!(counts(&games), (vec![1, 2], 2));
}

#[test]
fn a_few_moves_without_a_date_are_not_taken_for_an_earlier_save() {
    let opening = record(json!({ "date": null, "ending": null, "moves": ["S7", "N4"] }));
    assert_eq!(counts(&[opening.clone(), record(json!({ "date": null }))]), (vec![1, 1], 1));
    assert_eq!(counts(&[opening.clone(), opening]), (vec![2], 0));
}

#[test]
fn a_game_that_forks_has_one_result_and_its_fullest_version_stands_for_it() {
    let id = GameId::random();
    let versions = [
        json!({ "moves": ["S1"], "ending": "north-resigned" }),
        json!({ "comments": { "1": "Wise" } }),
        json!({}),
        json!({ "moves": ["S2"], "ending": null, "comments": { "1": "Hasty" } }),
    ];
    let catalog = shelf(versions.map(|changes| with_id(id, record(changes)))).catalog();
    let hasty = Query { words: "hasty".into(), ..Query::default() };
    let [game] = &hasty.run(&catalog, Sorting::default())[..] else { panic!("{catalog:?}") };
    assert_eq!((game.versions().count(), game.summary.first_comment.as_deref()), (4, Some("Wise")));
    let results = catalog.results(&Participant::person("Anu")).unwrap();
    assert_eq!(results.in_game(GameKind::Pallankuli, None), tally(0, 0, 1));
}

#[test]
fn the_fork_that_was_played_last_can_be_continued_but_not_an_earlier_save() {
    let id = GameId::random();
    for (moves, expected) in [(json!(["S7", "N3"]), 1), (json!(["S7", "N4"]), 0)] {
        let versions = [json!({}), json!({ "moves": moves, "ending": null })];
        let catalog = shelf(versions.map(|changes| with_id(id, record(changes)))).catalog();
        let query = Query { result: Some(ResultFilter::InProgress), ..Query::default() };
        assert_eq!(query.run(&catalog, Sorting::default()).len(), expected);
    }
}

#[test]
fn a_file_that_was_the_pattern_for_another_game_only_lent_its_id() {
    let (id, other) = (GameId::random(), json!({ "date": "2026-03-01", "moves": ["S1"] }));
    let games = [json!({}), other].map(|changes| with_id(id, record(changes)));
    assert_eq!(counts(&games), (vec![1, 1], 2));
}

#[test]
fn an_imported_game_is_still_known_after_a_player_is_renamed() {
    let original = record(json!({}));
    let mut kept = arrived(original.clone());
    rename_person(&mut kept, &Participant::person("Ravi"), "Ravindran").unwrap();
    assert!(has_all(&kept, &original));
    assert_eq!(counts(&[kept, original]), (vec![2], 1));
}

#[test]
fn a_copy_that_arrives_stays_with_its_game_when_either_is_renamed() {
    let (kept, copy) = (started(record(json!({}))), record(json!({ "title": "With a title" })));
    let copy = notes_on_arrival(&copy, &shelf([kept.clone()]).0).put_on(copy);
    for renamed in 0..2 {
        let mut both = [kept.clone(), copy.clone()];
        rename_person(&mut both[renamed], &Participant::person("Ravi"), "Ravindran").unwrap();
        assert_eq!(counts(&both), (vec![2], 1));
    }
}

#[test]
fn games_at_different_times_of_one_day_are_two() {
    let at = |time: &str| record(json!({ "date": format!("2026-02-01{time}") }));
    assert_eq!(counts(&[at(" 10:00"), at(" 18:00")]), (vec![1, 1], 2));
    assert_eq!(counts(&[at(" 6:00 PM"), at("T18:00:00"), at("")]), (vec![3], 1));
}

#[test]
fn a_game_that_was_given_up_and_then_played_out_is_one() {
    let players = json!({ "south": "Anu", "north": "Pasu level 1" });
    let (id, side, level) = (GameId::random(), Side::First, Level::WEAKEST);
    let counted = Some(crate::library::Counted { id, side, level, result: PlayerResult::Lost });
    let notes = LibraryNotes { counted, ..LibraryNotes::new(id) };
    let played_out = notes.put_on(record(json!({ "players": players })));
    let given_up = record(json!({ "players": players, "moves": ["S7", "N4"] }));
    assert_eq!(counts(&[played_out, given_up]), (vec![2], 1));
}

#[test]
fn a_game_by_message_counts_once_among_both_players_records_and_its_text() {
    let mut mine = invite(Pallankuli::default(), ["Anu", "Ravi"], false);
    let mut theirs = join::<Pallankuli>(&turn(&mut mine, "S1"), false);
    theirs.resign_far();
    paste(&mut mine, &turn(&mut theirs, ""));
    let [mine, theirs] = [mine, theirs].map(AnyRecord::from);
    let text = with_record!(&mine, record => record.to_text());
    let pasted = arrived(AnyRecord::from_bytes(text.as_bytes()).unwrap());
    assert_eq!(counts(&[started(mine.clone())]), (vec![1], 1));
    assert_eq!(counts(&[started(mine), started(theirs), pasted]), (vec![3], 1));
}

#[test]
fn copies_find_their_games_among_many_that_are_alike() {
    let on_day = |day: u32| record(json!({ "date": format!("{}-01-01", 1800 + day) }));
    let days = (0..100).map(|day| started(on_day(day))).chain((0..100).map(on_day));
    assert_eq!(counts(&days.collect::<Vec<_>>()), (vec![2; 100], 100));

    let game = record(json!({}));
    assert_eq!(counts(&vec![game.clone(); 100]), (vec![100], 1));
    let games: Vec<_> = (0..100).map(|_| started(game.clone())).collect();
    assert_eq!(counts(&games), (vec![1; 100], 100));
}

#[test]
fn a_round_a_title_or_a_year_may_be_written_another_way() {
    let game = record(json!({ "title": "Harvest cup", "tags": { "Round": "1" } }));
    for changes in [
        json!({ "tags": { "Round": "01" } }),
        json!({ "tags": { "Round": "Round 1" } }),
        json!({ "tags": { "Round": "1st" } }),
        json!({ "tags": { "Round": "-" } }),
        json!({ "title": "Harvest  Cup." }),
        json!({ "date": "01/02/26" }),
    ] {
        assert_eq!(counts(&[game.clone(), record(changes.clone())]), (vec![2], 1), "{changes}");
    }
    for changes in [
        json!({ "tags": { "Round": "10" } }),
        json!({ "tags": { "Round": "1.1" } }),
        json!({ "tags": { "Round": "1b" } }),
        json!({ "date": "01/02/25" }),
    ] {
        assert_eq!(counts(&[game.clone(), record(changes.clone())]), (vec![1, 1], 2), "{changes}");
    }
}

#[test]
fn a_few_undated_moves_are_one_game_with_what_was_played_on_from_them() {
    let bare = |moves: Value| record(json!({ "date": null, "ending": null, "moves": moves }));
    let opening = bare(json!(["S7", "N4"]));
    let played_on = |mv| notes_on_arrival(&opening, []).put_on(bare(json!(["S7", "N4", mv])));
    let [one, other] = ["S1", "S4"].map(played_on);
    assert!(has_all(&one, &opening));
    assert_eq!(counts(&[opening.clone(), one.clone()]).0, [2]);
    assert_eq!(counts(&[opening.clone(), one, other]).0, [1, 2]);

    let players = json!({ "south": "ANU", "north": "ravi" });
    let retyped =
        json!({ "date": null, "ending": null, "moves": ["S7", "N4"], "players": players });
    assert_eq!(counts(&[opening, record(retyped)]).0, [2]);
}

#[test]
fn a_copy_with_an_id_of_its_own_is_known_by_not_having_counted() {
    let duel = |length| {
        let mut game = game::<Pallankuli>("");
        for _ in 0..length {
            game.play(game.state(game.cursor()).moves()[0]).unwrap();
        }
        let moves = Vec::from_iter(main_line_text(&game).split(' ').map(str::to_owned));
        record(json!({ "players": { "south": "Anu", "north": "Pasu level 2" }, "moves": moves }))
    };
    let counted = |length| {
        let id = GameId::random();
        let (side, level, result) = (Side::First, Level::WEAKEST, PlayerResult::Lost);
        let counted = Some(crate::library::Counted { id, side, level, result });
        LibraryNotes { counted, ..LibraryNotes::new(id) }.put_on(duel(length))
    };
    assert_eq!(counts(&[counted(10), started(duel(10))]), (vec![2], 1));
    assert_eq!(counts(&[counted(10), counted(10)]), (vec![1, 1], 2));
    assert_eq!(counts(&[counted(4), started(duel(4))]), (vec![1, 1], 1));
}

#[test]
fn files_that_hold_the_same_are_one_version() {
    let versions = |changes: &[Value]| {
        let catalog = shelf(changes.iter().cloned().map(record)).catalog();
        Vec::from_iter(catalog.games().map(|game| (game.versions().count(), game.files().count())))
    };
    assert_eq!(versions(&[json!({}), json!({})]), [(1, 2)]);
    for fuller in fuller_copies() {
        assert_eq!(versions(&[json!({}), fuller.clone(), fuller, json!({})]), [(2, 4)]);
    }
    assert_eq!(versions(&["1", "2"].map(|at| json!({ "comments": { at: "Bold." } }))), [(2, 2)]);
}
