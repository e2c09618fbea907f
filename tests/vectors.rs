//! The rules against expected values from independent reference programs.

use pasu::rules::{Deviyan, Game, GameKind, Outcome, Pallankuli, State};

/// Deeper rows take too long unoptimised; the perft benchmark checks them.
const MOST_LEAVES: u64 = 50_000_000;

fn rows<const COLUMNS: usize>(
    table: &'static str,
) -> impl Iterator<Item = [&'static str; COLUMNS]> {
    table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>().try_into().expect(row))
}

fn play<G: Game>(rules: &str, start: &str, moves: &str) -> (String, &'static str) {
    let rules = rules.split(' ').filter_map(|rule| rule.split_once('='));
    let game = rules.fold(G::default(), |game, (key, value)| game.with_rule(key, value).unwrap());
    let mut state = State::from_position(game, game.parse_position(start).unwrap());
    for mv in moves.split(' ').map(|mv| mv.parse().unwrap()) {
        assert!(state.moves().contains(&mv), "{mv} is not listed in {}", state.position());
        state.play(mv).unwrap();
    }
    let result = match state.outcome() {
        None => "ongoing",
        Some(Outcome::Draw) => "draw",
        Some(Outcome::Win(side)) => G::KIND.side_name(side),
    };
    (state.position().to_string(), result)
}

fn perft<G: Game>(position: &str, depth: &str) -> u64 {
    let game = G::default();
    game.perft(&game.parse_position(position).unwrap(), depth.parse().unwrap())
}

#[test]
fn single_pallankuli_moves_reach_the_expected_positions() {
    for [shows, before, mv, after] in rows(include_str!("vectors/pallankuli-moves.tsv")) {
        assert_eq!(play::<Pallankuli>("-", before, mv).0, after, "{shows}: {mv} from {before}");
    }
}

#[test]
fn whole_games_reach_the_expected_endings() {
    let tables = [include_str!("vectors/games.tsv"), include_str!("vectors/family-games.tsv")];
    for [game, shows, rules, start, moves, end, result] in tables.into_iter().flat_map(rows) {
        let reached = match game.parse().unwrap() {
            GameKind::Pallankuli => play::<Pallankuli>(rules, start, moves),
            _ => play::<Deviyan>(rules, start, moves),
        };
        assert_eq!(reached, (end.to_owned(), result), "{shows}");
    }
}

#[test]
fn perft_counts_match() {
    for [game, position, depth, count] in rows(include_str!("vectors/perft.tsv")) {
        let count: u64 = count.parse().unwrap();
        if count <= MOST_LEAVES {
            let counted = match game.parse().unwrap() {
                GameKind::Pallankuli => perft::<Pallankuli>(position, depth),
                _ => perft::<Deviyan>(position, depth),
            };
            assert_eq!(counted, count, "{position} to depth {depth}");
        }
    }
}
