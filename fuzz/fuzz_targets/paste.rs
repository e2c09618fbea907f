//! Any text is refused with a reason, or pastes to a game that can be saved and reopened, and
//! whose moves paste back. `AnyRecord::paste` runs the same code as the window's Paste.
#![no_main]

use pasu::record::{AnyRecord, Record};
use pasu::rules::{Deviyan, Game, Pallankuli};

/// A game under way, with its cursor before its last move, so that a paste can mean several things.
fn on_the_table<G: Game>(mut record: Record<G>, moves: &str) -> AnyRecord {
    let nodes = moves.split(' ').map(|mv| record.play(mv.parse().unwrap()).unwrap());
    let last = nodes.last().unwrap();
    record.go_to(record.parent(last).unwrap());
    record.into()
}

fn check_moves(pasted: &AnyRecord) {
    fn moves<G: Game>(any: &AnyRecord) -> Option<String> {
        let record = any.of::<G>()?;
        (record.move_number(record.cursor()) > 0).then(|| record.moves_text(record.cursor()))
    }
    let moves = |any: &AnyRecord| moves::<Pallankuli>(any).or_else(|| moves::<Deviyan>(any));
    if let Some(text) = moves(pasted) {
        assert_eq!(moves(&AnyRecord::paste(&text, pasted).unwrap()), Some(text));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let set_up = Record::from_start(Deviyan::default(), "c5,e5/d4,e6,f6 21 L 0").unwrap();
    let tables = [
        on_the_table(Record::new(Pallankuli::default()), "S7 N4 S1"),
        on_the_table(Record::new(Deviyan::default()), "e5 c3"),
        on_the_table(set_up, "e5xe7 a3"),
    ];
    for current in tables {
        match AnyRecord::paste(text, &current) {
            Ok(pasted) => {
                pasu_fuzz::check_round_trip(&pasted);
                check_moves(&pasted);
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});
