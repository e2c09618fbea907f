//! Any text is refused with a reason, or pastes to a game that can be saved and reopened, and
//! whose moves paste back.
#![no_main]

use pasu::record::{AnyRecord, Record};
use pasu::rules::{Deviyan, Game, Pallankuli};

fn after<G: Game>(mv: &str) -> AnyRecord {
    let mut record = Record::new(G::default());
    record.play(mv.parse().unwrap()).unwrap();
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
    for current in [after::<Pallankuli>("S7"), after::<Deviyan>("e5")] {
        match AnyRecord::paste(text, &current) {
            Ok(pasted) => {
                pasu_fuzz::check_round_trip(&pasted);
                check_moves(&pasted);
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});
