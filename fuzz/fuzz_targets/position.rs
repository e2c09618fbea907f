//! Any text is refused with a reason, or is a position whose moves can all be played and written down.
#![no_main]

use pasu::rules::{Deviyan, Game, Pallankuli, State};

fn check<G: Game>(rules: &[(&str, &str)], text: &str) {
    let game =
        rules.iter().fold(G::default(), |game, (key, value)| game.with_rule(key, value).unwrap());
    let start = match game.parse_position(text) {
        Ok(position) => State::from_position(game, position),
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(start.moves().is_empty(), start.outcome().is_some());
    // Chains can make thousands of moves.
    for mv in start.moves().into_iter().take(8) {
        let mut state = start.clone();
        state.play(mv).unwrap();
        let written = state.position().to_string();
        assert_eq!(game.parse_position(&written).unwrap().to_string(), written);
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Pallankuli>(&[], text);
    check::<Pallankuli>(&[("cow", "none"), ("capture", "both"), ("round-end", "row-empty")], text);
    check::<Deviyan>(&[], text);
    check::<Deviyan>(&[("kills", "24"), ("patience", "unlimited"), ("chains", "yes")], text);
});
