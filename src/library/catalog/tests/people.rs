use super::*;
use crate::library::notes::LibraryNotes;

/// One game for each name, titled by its place among them.
fn players(names: &[&str]) -> Catalog {
    let mut shelf = Shelf::default();
    for (number, name) in names.iter().enumerate() {
        let keys = format!(r#""players": {{ "south": {} }}, "moves": ["S1"]"#, json!(name));
        shelf.add(&number.to_string(), &keys);
    }
    shelf.catalog()
}

fn found(catalog: &Catalog, words: &str) -> String {
    titles(catalog, &Query { words: words.into(), ..Query::default() }, Sorting::default())
}

#[test]
fn names_that_look_alike_are_one_person_and_find_each_other() {
    for pair in [
        ["Zoé", "ZOE\u{301}"],
        ["கோபி", "க\u{BC7}\u{BBE}பி"],
        ["කෝසල", "ක\u{DD9}\u{DCF}\u{DCA}සල"],
        ["D'Silva", "d’silva"],
        ["D´Silva", "D`Silva"],
        ["ஸ்ரீதர்", "ஶ்ரீதர்"],
        ["க\u{BCC}ரி", "க\u{BC6}ளரி"],
        ["\u{B94}வை", "\u{B92}ளவை"],
        ["\u{D86}ශා", "\u{D85}\u{DCF}ශා"],
        ["ක\u{DDD}කිලා", "ක\u{DDA}\u{DCF}කිලා"],
        ["ප්\u{200D}රියා", "ප්රියා"],
        ["Anne-Marie  Roy", "\u{200E}Anne\u{2011}Marie\u{A0}Roy "],
        ["Ｒａｖｉ", "ravi"],
        ["Strauß", "STRAUSS"],
    ] {
        let catalog = players(&pair);
        assert_eq!(catalog.people().len(), 1, "{pair:?}");
        assert_eq!(pair.map(|name| found(&catalog, name)), ["10"; 2], "{pair:?}");
    }
    assert_eq!(Participant::person("A. R. Kumar"), Participant::person("a.r.kumar"));
}

#[test]
fn a_search_overlooks_latin_accents_but_no_vowel_sign() {
    let catalog = players(&["Hélène", "Helene", "கோபி", "கேபி", "කුමාර", "කමර", "Søren"]);
    assert_eq!(catalog.people().len(), 7);
    for (words, expected) in
        [("helene", "10"), ("HÉLÈNE", "10"), ("கே", "3"), ("கப", ""), ("කමර", "5"), ("soren", "6")]
    {
        assert_eq!(found(&catalog, words), expected, "{words}");
    }
    assert!(Participant::person("Hélène").starts_with("hel"));
    assert!(!Participant::person("கோபி").starts_with("கே"));
}

#[test]
fn a_question_mark_is_nobody() {
    let catalog = players(&["?", " ?? ", "\u{200B}"]);
    assert_eq!(catalog.people(), []);
    assert!(catalog.games().all(|game| game.summary.players[Side::First] == Participant::Unknown));
}

#[test]
fn renaming_moves_all_of_a_persons_results_and_nobody_elses() {
    let counted = json!({ "id": "0000000000000001", "side": "first", "level": 1, "result": "won" });
    let files = [
        json!({ "players": { "south": "Anu", "north": "Ravi" }, "ending": "north-resigned" }),
        json!({ "players": { "north": "Ravi" }, "ending": "north-resigned" }),
        json!({ "players": { "north": "Pasu level 1" }, "library": { "id": "0000000000000001", "counted": counted } }),
        json!({ "library": { "id": "0000000000000002", "earlier": { "1": { "lost": 3 } } } }),
    ];
    let mut shelf = Shelf::default();
    for mut file in files {
        let rest = json!({ "format": "pasu", "version": 1, "game": "pallankuli", "moves": [] });
        file.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
        let mut record = AnyRecord::from_json(&file.to_string()).unwrap();
        let notes = LibraryNotes::take(&mut record.clone());
        rename_person(&mut record, &Participant::You, "ANU").unwrap();
        assert_eq!(LibraryNotes::take(&mut record.clone()), notes);
        shelf.put(record);
    }
    let catalog = shelf.catalog();
    let results = catalog.results(&Participant::person("Anu")).unwrap();
    assert_eq!(results.in_game(GameKind::Pallankuli, None), tally(2, 0, 3));
    assert_eq!(catalog.people().len(), 2);
}
