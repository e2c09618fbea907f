mod people;
mod same_game;

use std::time::Duration;

use serde_json::{Value, json};

use super::*;
use crate::library::tests::{four_games, tally, titled};
use crate::library::{PlayerResult, Tally};
use crate::record::AnyRecord;
use crate::record::tests::game;
use crate::rules::{Deviyan, Game, Pallankuli};
use crate::store::FileState;

/// Games as their files would hold them, each changed later than the one before.
#[derive(Default)]
struct Shelf(Vec<Arc<Entry>>);

impl Shelf {
    fn with_games() -> Self {
        let mut shelf = Self::default();
        four_games(|title, keys| shelf.add(title, keys));
        shelf
    }

    fn add(&mut self, title: &str, keys: &str) {
        self.put(AnyRecord::from_json(&titled(title, keys)).unwrap());
    }

    fn put(&mut self, record: AnyRecord) {
        let number = self.0.len() as u64;
        let state = FileState { size: 0, modified: Duration::from_secs(number) };
        self.0.push(
            Entry::new(format!("{number}.pasu").into(), state, GameSummary::of(record)).into(),
        );
    }

    fn catalog(&self) -> Catalog {
        Catalog::new(self.0.clone(), Vec::new(), FolderTurns::default())
    }
}

fn position_after(moves: &str) -> <Pallankuli as Game>::Position {
    let record = game::<Pallankuli>(moves);
    *record.position(record.cursor())
}

fn titles(catalog: &Catalog, query: &Query, sorting: Sorting) -> String {
    query.run(catalog, sorting).iter().map(|entry| entry.summary.title.as_str()).collect()
}

#[test]
fn each_part_of_a_query_narrows_the_list() {
    let (catalog, all) = (Shelf::with_games().catalog(), Query::default);
    let (anu, kind) = (|| Some(Participant::person("anu")), GameKind::Pallankuli);
    let five_seeds = ChangedRules::of(&Pallankuli::default().with_rule("seeds", "5").unwrap());
    for (query, expected) in [
        (all(), "dcba"),
        (Query { words: "bold RAVI".into(), ..all() }, "a"),
        (Query { words: "2026-01".into(), ..all() }, "b"),
        (Query { kind: Some(GameKind::Deviyan), ..all() }, ""),
        (Query { rules: Some((kind, five_seeds)), ..all() }, "d"),
        (Query { player: anu(), opponent: Some(Participant::person("Ravi")), ..all() }, "ba"),
        (Query { player: anu(), side: Some(Side::Second), ..all() }, "cb"),
        (
            Query {
                player: anu(),
                result: Some(ResultFilter::Scored(PlayerResult::Lost)),
                ..all()
            },
            "ba",
        ),
        (Query { result: Some(ResultFilter::WonBy(kind, Side::First)), ..all() }, "b"),
        (Query { result: Some(ResultFilter::InProgress), ..all() }, "c"),
        (
            Query {
                position: Some(PositionImages::of::<Pallankuli>(&position_after("S1 N2"))),
                ..all()
            },
            "ca",
        ),
    ] {
        assert_eq!(titles(&catalog, &query, Sorting::default()), expected, "{query:?}");
    }
}

#[test]
fn each_column_sorts_and_ties_go_by_date() {
    let catalog = Shelf::with_games().catalog();
    for (column, reversed, expected) in [
        (Column::Date, true, "abcd"),
        (Column::Players, false, "dacb"),
        (Column::Game, false, "cabd"),
        (Column::Length, true, "bacd"),
        (Column::Result, false, "cbda"),
    ] {
        assert_eq!(titles(&catalog, &Query::default(), Sorting { column, reversed }), expected);
    }
}

#[test]
fn moves_are_tallied_for_the_mover_over_main_lines_under_like_rules() {
    let catalog = Shelf::with_games().catalog();
    let from = |moves| {
        let found = moves_from(&catalog, &Pallankuli::default(), &position_after(moves));
        found.into_iter().map(|row| (row.mv, row.games, row.tally)).collect::<Vec<_>>()
    };
    assert_eq!(from(""), [("S1".into(), 2, tally(1, 0, 1)), ("S4".into(), 1, tally(0, 0, 0))]);
    assert_eq!(from("S1"), [("N2".into(), 1, tally(1, 0, 0)), ("N3".into(), 1, tally(0, 0, 1))]);
}

#[test]
fn a_person_has_results_by_side_and_opponent_however_the_name_is_typed() {
    let (catalog, kind) = (Shelf::with_games().catalog(), GameKind::Pallankuli);
    let anu = catalog.results(&Participant::person("Anu")).unwrap();
    assert_eq!(catalog.people().len(), 3);
    assert_eq!(anu.in_game(kind, None), tally(0, 1, 2));
    assert_eq!(anu.in_game(kind, Some(Side::First)), tally(0, 1, 1));
    assert_eq!(anu.against(kind, &Participant::person("Ravi")), tally(0, 0, 2));
    assert_eq!(anu.in_game(GameKind::Deviyan, None), Tally::default());
}

#[test]
fn two_wins_suggest_the_next_level_and_a_copy_of_a_game_is_not_another_win() {
    let (mut shelf, mut suggestions) = (Shelf::default(), Vec::new());
    for (title, id, result) in
        [("a", 1, "won"), ("copy", 1, "won"), ("b", 2, "lost"), ("c", 3, "won")]
    {
        let counted =
            format!(r#"{{ "id": "{id:016}", "side": "first", "level": 1, "result": "{result}" }}"#);
        shelf.add(title, &format!(r#""players": {{ "north": "Pasu level 1" }}, "moves": [], "library": {{ "id": "{id:016}", "counted": {counted} }}"#));
        suggestions.push(shelf.catalog().suggested_level(GameKind::Pallankuli, "").number());
    }
    assert_eq!(suggestions, [1, 1, 1, 2]);
    shelf.add("d", r#""players": { "north": "Pasu level 4" }, "moves": [], "library": { "id": "0000000000000004", "counted": { "id": "0000000000000004", "side": "first", "level": 4, "result": "won" } }"#);
    assert_eq!(shelf.catalog().suggested_level(GameKind::Pallankuli, "").number(), 4);
    assert_eq!(shelf.catalog().suggested_level(GameKind::Deviyan, ""), Level::WEAKEST);
    assert_eq!(shelf.catalog().suggested_level(GameKind::Pallankuli, "Anu"), Level::WEAKEST);
}

#[test]
fn a_game_is_listed_and_found_by_its_own_date_and_by_its_files_only_if_it_has_none() {
    let mut shelf = Shelf::default();
    let dates = ["14/01/2026", "03/04/2020", "Jan 27 2020", "2020.??.??", "????.??.??", "Pongal"];
    for (title, date) in ('a'..).zip(dates) {
        shelf.add(&title.to_string(), &format!(r#""date": "{date}", "moves": []"#));
    }
    let catalog = shelf.catalog();
    let games = Query::default().run(&catalog, Sorting::default());
    let listed: Vec<_> = games.iter().map(|game| game.date.to_string()).collect();
    let changed = games[4].last_changed().date().to_string();
    assert_eq!(listed, ["2026-01-14", "03/04/2020", "2020-01-27", "2020", &changed, "Pongal"]);
    for (words, expected) in
        [("2026-01", "a"), ("27 January 2020", "c"), ("27.1.2020 pall", "c"), ("03/04/2020", "b")]
    {
        let query = Query { words: words.into(), ..Query::default() };
        assert_eq!(titles(&catalog, &query, Sorting::default()), expected, "{words}");
    }
}

#[test]
fn turned_and_mirrored_games_of_deviyan_keliya_are_tallied_together() {
    let mut shelf = Shelf::default();
    for moves in ["d4 e3 d2", "f4 g5", "d6 c5", "f6 e7", "f6 e5", "e5 e6"] {
        shelf.put(game::<Deviyan>(moves).into());
    }
    let catalog = shelf.catalog();
    let position = |moves| {
        let record = game::<Deviyan>(moves);
        *record.position(record.cursor())
    };
    let from = |moves| {
        let found = moves_from(&catalog, &Deviyan::default(), &position(moves));
        found.into_iter().map(|row| format!("{} {}", row.mv, row.games)).collect::<Vec<_>>()
    };
    assert_eq!(from(""), ["d4 5", "e5 1"]);
    assert_eq!(from("d4"), ["e3 4", "e5 1"]);
    assert_eq!(from("f4 g5"), ["h4 1"]);
    assert_eq!(from("f6 e7"), ["f8 1"]);
    let images = PositionImages::of::<Deviyan>(&position("d4 c5"));
    let query = Query { position: Some(images), ..Query::default() };
    assert_eq!(query.run(&catalog, Sorting::default()).len(), 4);
}

#[test]
fn a_loss_that_was_taken_back_stays_in_a_persons_career() {
    let (mut shelf, anu) = (Shelf::default(), Participant::person("Anu"));
    let id = r#""id": "0000000000000001""#;
    let notes = format!(
        r#"{{ {id}, "counted": {{ {id}, "side": "first", "level": 1, "result": "lost" }} }}"#
    );
    let players = r#"{ "south": "Anu", "north": "Pasu level 1" }"#;
    shelf.add("undone", &format!(r#""players": {players}, "moves": ["S1"], "library": {notes}"#));
    let career = shelf.catalog().career(&anu, GameKind::Pallankuli, 10);
    let results: Vec<_> = career.iter().map(|game| game.result_of(&anu)).collect();
    assert_eq!(results, [Some(PlayerResult::Lost)]);
}
