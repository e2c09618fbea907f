//! For each house rule of Pallankuli, a move that shows it. Only the start is set here: what then
//! happens is up to the rules.

use super::chosen::ChosenRules;
use crate::app::board::Footage;
use crate::rules::pallankuli::{Capture, Event};
use crate::rules::{Game, Pallankuli, Rules};

/// An example follows its own rule and those before it here. Later ones would only distract.
pub(super) const ORDER: [&str; 8] =
    ["direction", "seeds", "capture", "cow", "cow-size", "round-end", "leftover", "kasi"];

struct Script {
    holes: String,
    /// Played for as long as the round lasts.
    moves: &'static [&'static str],
    /// If set, the round ends with so many seeds for South, and only the refill is shown.
    refill: Option<u8>,
}

impl Script {
    fn sowing(holes: impl Into<String>, moves: &'static [&'static str]) -> Self {
        Self { holes: holes.into(), moves, refill: None }
    }

    fn refill(seeds: u8) -> Self {
        Self { refill: Some(seeds), ..Self::sowing("1,0,0,0,0,0,0/0,0,0,0,0,0,0", &["S1"]) }
    }

    fn of(rule: &str, game: &Pallankuli) -> Option<Self> {
        Some(match rule {
            "direction" => Self::sowing("2,3,0,0,5,1,2/1,2,1,0,0,3,2", &["S5"]),
            "seeds" => Self::refill(game.seeds_in_a_row()),
            "capture" if game.capture == Capture::Run => {
                Self::sowing("1,1,0,5,0,3,1/2,0,0,3,2,0,0", &["S1"])
            }
            "capture" => Self::sowing("1,1,0,5,1,0,0/0,0,0,3,2,0,0", &["S1"]),
            "cow" => Self::sowing("0,2,2,0,0,0,2/3,1,0,0,0,0,0", &["S7"]),
            "cow-size" => {
                let holes = format!("0,0,2,{},1,0,0/0,0,0,1,1,0,0", game.cow_size - 1);
                Self::sowing(holes, &["S3"])
            }
            "round-end" => Self::sowing("2,0,0,0,0,0,2/0,0,0,0,0,0,0", &["S1", "S7"]),
            "leftover" => Self::refill(4 * game.seeds + 2),
            "kasi" => Self::sowing("1,0,0,7,0,0,2/2,0,1,7,2,0,0", &["S1"]),
            _ => return None,
        })
    }
}

/// `None` for a rule that no single move can show.
pub(super) fn example(rule: &str, rules: &ChosenRules) -> Option<Footage> {
    let shown = &ORDER[..=ORDER.iter().position(|key| *key == rule)?];
    let follow = |game: Pallankuli, key: &&str| game.with_rule(key, rules.get(key)).ok();
    let mut game = shown.iter().try_fold(Pallankuli::CLASSIC, follow)?;
    let script = Script::of(rule, &game)?;
    game.empty_row_ends_round |= script.refill.is_some();

    let on_board: u8 = script.holes.split([',', '/']).flat_map(str::parse::<u8>).sum();
    let spare = game.total_seeds() - on_board;
    let south = script.refill.map_or(spare / 2, |seeds| seeds - on_board);
    let text = format!("{} {south}-{} S S", script.holes, spare - south);
    let position = game.parse_position(&text).ok()?;

    let (mut events, mut now) = (Vec::new(), position);
    for hole in script.moves {
        if now.round() == position.round() {
            let (hole, unrepeated) = (hole.parse().ok()?, |_: &_| 0);
            now = game.play_observed(&now, hole, unrepeated, |event| events.push(event)).ok()?;
        }
    }
    let is_deal = |event: &Event| matches!(event, Event::Deal { .. });
    let deals = events.split_off(events.iter().position(is_deal).unwrap_or(events.len()));
    let (unseen, events) =
        if script.refill.is_some() { (events, deals) } else { (Vec::new(), events) };
    Some(Footage { game, position, unseen, events })
}
