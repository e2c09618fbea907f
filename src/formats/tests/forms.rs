//! Games as they come out of chats, mail, forums and spreadsheets.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::*;
use crate::record::with_record;
use crate::rules::Side;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Vector {
    shows: String,
    pub(super) text: String,
    moves: Option<Vec<String>>,
    variation: Option<Vec<String>>,
    #[serde(default)]
    comments: BTreeMap<usize, String>,
    #[serde(default)]
    marks: BTreeMap<usize, String>,
    #[serde(default)]
    players: BTreeMap<String, String>,
    #[serde(alias = "or_refused")]
    refused: Option<String>,
}

pub(super) fn vectors() -> Vec<Vector> {
    serde_json::from_str(include_str!("../../../tests/vectors/pastes.json")).unwrap()
}

fn check<G: Game>(record: &Record<G>, vector: &Vector) {
    let moves_to = |node| {
        let mut moves: Vec<_> =
            record.ancestry(node).filter_map(|node| record.move_into(node)).collect();
        moves.reverse();
        moves.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    let ends = record.nodes().filter(|node| record.children(*node).next().is_none());
    let lines: Vec<_> = vector.moves.iter().chain(&vector.variation).cloned().collect();
    assert_eq!(ends.map(moves_to).collect::<Vec<_>>(), lines, "{}", vector.shows);

    let notes = |note: &dyn Fn(NodeId) -> String| -> BTreeMap<_, _> {
        record.main_line().map(note).enumerate().filter(|(_, note)| !note.is_empty()).collect()
    };
    assert_eq!(notes(&|node| record.comment(node).to_owned()), vector.comments);
    assert_eq!(
        notes(&|node| record.mark(node).iter().map(Mark::to_string).collect()),
        vector.marks
    );
    for side in Side::BOTH {
        let name = vector.players.get(G::KIND.side_name(side)).map_or("", String::as_str);
        assert_eq!(record.info().player(side), name, "{}", vector.shows);
    }
    assert_eq!(record.ending(record.last()), None);
}

#[test]
fn the_vectors_are_read_alike_from_a_paste_and_from_a_file() {
    for vector in vectors() {
        let pasted = AnyRecord::paste(&vector.text, &pallankuli("").into())
            .map_err(|error| error.to_string());
        let opened =
            AnyRecord::from_bytes(vector.text.as_bytes()).map_err(|error| error.to_string());
        assert_eq!(pasted, opened);
        match (pasted, &vector.refused) {
            (Ok(record), _) => with_record!(&record, record => check(record, &vector)),
            (Err(reason), Some(cause)) => {
                assert!(cause.split(", ").all(|part| reason.contains(part)), "{reason}")
            }
            (Err(reason), None) => panic!("{}: {reason}", vector.shows),
        }
    }
}

/// A text, and the game as Pasu writes it, without the `Game` tag and the result.
pub(super) const FORMS: &[(&str, &str)] = &[
    // Talk
    ("Our game went 1. S7 N4 2. S1 N3. Your move!", "1. S7 2. N4 3. S1 4. N3"),
    ("S4 was my mistake last time.\n1. S7 N4", "1. S7 2. N4"),
    ("1. S7 N4\nNow it gets hard :)\n2. S1 N3", "1. S7 2. N4 3. S1 4. N3"),
    ("S7 N4 Your move, it's 5 here", "1. S7 2. N4"),
    ("I played S7, then N4 and S1", "1. S7 2. N4 3. S1"),
    ("1. S7 N4 2.", "1. S7 2. N4"),
    (
        "S7 N4\n\nAmma\n+94 77 123 4567\nhttp://example.org/a1/s7\nSent from my Galaxy S7",
        "1. S7 2. N4",
    ),
    ("1. S7 N4 *\nWould S4 have been better?", "1. S7 2. N4"),
    ("வணக்கம்!\n1. S7 N4\nஉங்கள் முறை", "1. S7 2. N4"),
    ("Hi Thambi, S7 N4 S1. Amma", "1. S7 2. N4 3. S1"),
    // Chats
    ("Amma: 1. S7\nAmma: 2. N4", "1. S7 2. N4"),
    ("Amma: S7\nThambi: hmm, let me think\nThambi: N4 🙂", "1. S7 2. N4"),
    (
        "[31/01/26, 10:15:02] +94 77 123 4567: S7\n[31/01/26, 10:16:40] ~ Thambi: N4! Your turn",
        "1. S7 2. N4!",
    ),
    (
        "Amma, [31.01.2026 10:15]\nS7\n\nThambi, [31.01.2026 10:16]\nwait\n\nThambi, [31.01.2026 10:17]\nN4",
        "1. S7 2. N4",
    ),
    ("<Amma> S7\n<Thambi> N4", "1. S7 2. N4"),
    ("Amma: S7\nThambi: N4\nThambi: I resign", "1. S7 2. N4 north-resigned"),
    ("South: S7\nNorth: N4", "1. S7 2. N4"),
    ("Amma: my move: S7 your turn\nThambi: now N4", "1. S7 2. N4"),
    // Mail and forums
    ("From: Amma\nSubject: Re: e4?\n\n1. e5 c3", "1. e5 2. c3"),
    ("> 1. S7 N4\n\n2. S1", "1. S7 2. N4 3. S1"),
    ("> 1. S7 {a long\n> thought} N4 2.\nS1", "1. S7 {a long thought} 2. N4 3. S1"),
    ("[quote=\"Amma\"][b]1. S7[/b] N4[/quote]", "1. S7 2. N4"),
    ("e5 c3 e7 c7 e5-\ne6", "1. e5 2. c3 3. e7 4. c7 5. e5-e6"),
    // Spreadsheets
    ("Move\tSouth\tNorth\n1\tS7\tN4\n2\tS1\tN3", "1. S7 2. N4 3. S1 4. N3"),
    ("\"No\",\"South\",\"North\"\r\n\"1\",\"S7\",\"N4\"\r\n\"2\",\"S1\",\"\"", "1. S7 2. N4 3. S1"),
    ("1\tAmma\tS7\n2\tThambi\tN4", "1. S7 2. N4"),
    ("| # | South | North |\n|--|--|--|\n| 1 | S7 | N4 |", "1. S7 2. N4"),
    ("1\nS7\nN4\n2\nS1", "1. S7 2. N4 3. S1"),
    // Notation
    ("S7N4S1", "1. S7 2. N4 3. S1"),
    ("e5 d4 c5 f6 e5 to c3", "1. e5 2. d4 3. c5 4. f6 5. e5xc3"),
    ("1. e5 c3 (1... c4) 2. e7", "1. e5 2. c3 (2. c4) 3. e7"),
    ("1. e5 c3 (1. e4) 2. e7", "1. e5 (1. e4) 2. c3 3. e7"),
    ("1. e5 c3 (2. c4) 3. e7", "1. e5 2. c3 (2. c4) 3. e7"),
    (
        "S7 N4 S1 ({Better is} S4 N5) {Slow} N3",
        "1. S7 2. N4 3. S1 ({Better is} 3. S4 4. N5) {Slow} 4. N3",
    ),
    ("1. S7 (S4 is better) N4", "1. S7 {S4 is better} 2. N4"),
    ("1. S7 N4 (North resigned)", "1. S7 2. N4 {North resigned}"),
    ("1. S7 N4 resigns 1-0", "1. S7 2. N4 north-resigned"),
    ("1. S7 N4\nSouth resigns", "1. S7 2. N4 south-resigned"),
    ("1. S7 N4 draw agreed", "1. S7 2. N4 draw-agreed"),
    // Headings
    ("Game: Deviyan Keliya\nCows: Amma\ne5", "[Cows \"Amma\"] 1. e5"),
    ("Seeds: 5\nS1", "[Rules \"seeds=5\"] 1. S1"),
    ("We play capture=beyond\nS1", "[Rules \"capture=beyond\"] 1. S1"),
    ("[White “Amma”] [Site \"Jaffna\"] 1. S1", "[South \"Amma\"] [Site \"Jaffna\"] 1. S1"),
    ("c5,e5/d4,e6,f6 21 L 0\n12. e5xe7", "[Start \"c5,e5/d4,e6,f6 21 L 0\"] 1. e5xe7"),
];

#[test]
fn each_form_gives_its_game() {
    let written = |text: &str| {
        let record = AnyRecord::from_bytes(text.as_bytes()).map_err(|error| error.to_string())?;
        let text = with_record!(&record, record => record.to_text());
        let words: Vec<_> = text.split_whitespace().collect();
        Ok::<_, String>(words[2..words.len() - 1].join(" "))
    };
    let is_wrong = |(text, game): &&(&str, &str)| written(text).as_deref() != Ok(game);
    let wrong: Vec<_> =
        FORMS.iter().filter(is_wrong).map(|(text, _)| (text, written(text))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_might_be_misread_is_refused_with_its_place_and_its_cause() {
    let cases = [
        ("1. S7 N4\nI think S4 was better", "line 2: “I think S4 was better” has words among"),
        ("Amma: S7\nThambi: N3 would be bad", "line 2: “Thambi: N3 would be bad” has words"),
        ("I would never play S7", "“I would never play S7” has words"),
        ("S7 N4\nOr else\nS1 N3", "line 2: it is not clear that the moves at or after “Or else”"),
        ("S7 N4\nBetter: S1", "line 2: it is not clear"),
        ("e7\n\n> e5 c3", "line 3: it is not clear"),
        ("S7 N4 ~S4~", "“S7 N4 ~S4~” has words"),
        ("S7\nN4\nS8", "line 3: move 3, “S8”: “S8” is not a hole"),
        ("S7, N4, Sl", "move 3, “Sl”"),
        ("1. e5\n2. cc\n3. e7", "line 2: move 2, “cc”"),
        ("S7 N4 e5", "move 3, “e5”: “e5” is not a hole"),
        ("Amma: S7\nThambi: 4", "line 2: the number “4” has no move"),
        ("Amma: e5\nThambi: c3\nThambi: c4", "line 3: “c4” is played out of turn"),
        ("Leopards: e5 e7\nCows: c3 c7", "line 1: “e7” is played out of turn"),
        ("1. e5 2. c3 5. e7", "move number 5 comes after number 2"),
        ("1. e5 2. c3 2. c4", "move number 2 comes after number 2"),
        ("1. S7 N4 2. S1 N3\n4. S2", "line 2: move number 4 comes after number 2"),
        ("e4\n1. e5 c3", "line 2: there are two games"),
        ("e5 c3\n7. e7", "line 2: move number 7 comes after number 1"),
        ("Amma: e5\nAmma: sorry, I meant this\nAmma: e4", "line 3: “e4” is played out of turn"),
        ("[Board \"e5/- 24 C 0\"] a3", "“e5/- 24 C 0” may change the game"),
        ("5. S1 6. N2", "the moves start at number 5"),
        ("1. S7 N4\n\n1. S1 N3", "line 3: there are two games"),
        ("S7 N4 1-0 S1 N3", "there are two games"),
        ("[South \"Amma\"] S7 N4 [South \"Appa\"]", "there are two games"),
        ("e5/- 24 C 0\ne4/- 24 C 0", "line 2: there are two positions"),
        ("e5 c3\ne5/c4 23 L 0", "line 2: the moves do not lead to the position"),
        ("1. S7 N4 (7. S4)", "the moves in brackets start at number 7"),
        ("1. S7 N4 (1... S4)", "move 2, “S4”: S4 is in the other row"),
        ("1. S7 N4\n(1... N3", "line 2: the bracket at “(” is never closed"),
        ("1. S7 {cut sho", "the bracket at “{cut sho” is never closed"),
        ("S7 N4) S1", "“)” closes a bracket"),
        ("Rules: Tamil Nadu\nS1", "line 1: “Tamil Nadu” is not a list of house rules"),
        ("[Rules \"sticks=2\"] S1", "Pallankuli has no house rule “sticks”"),
        ("[Game \"chess\"] 1. e4", "“chess” is not a game"),
        ("[Version \"2\"] S1", "the text is of version 2"),
        ("S1 [%mauve S2]", "“mauve S2” is not understood"),
    ];
    let reason =
        |text: &str| AnyRecord::from_bytes(text.as_bytes()).map_err(|error| error.to_string());
    let is_wrong = |(text, cause): &&(&str, &str)| {
        !reason(text).is_err_and(|reason| reason.starts_with(cause))
    };
    let wrong: Vec<_> =
        cases.iter().filter(is_wrong).map(|(text, _)| (text, reason(text))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
