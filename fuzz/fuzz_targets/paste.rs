//! Any text is refused with a reason, or pastes to a game that can be saved and reopened.
#![no_main]

use pasu::record::{AnyRecord, Record};
use pasu::rules::{Deviyan, Game, Pallankuli};

fn after<G: Game>(mv: &str) -> AnyRecord {
    let mut record = Record::new(G::default());
    record.play(mv.parse().unwrap()).unwrap();
    record.into()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for current in [after::<Pallankuli>("S7"), after::<Deviyan>("e5")] {
        match AnyRecord::paste(text, &current) {
            Ok(pasted) => pasu_fuzz::check_round_trip(&pasted),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});
