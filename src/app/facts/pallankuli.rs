//! What the window says about Pallankuli.

use super::round_end::{self, span};
use super::{HoleKind, Playable, Preset, RoundSummary, Standing, round_summary};
use crate::app::board::SeedCounts;
use crate::record::{NodeId, Record};
use crate::rules::pallankuli::{Event, Hole, Position, Takings};
use crate::rules::{Game, Pallankuli, Side};
use crate::scene::DiagramStyle;
use crate::scene::pallankuli::Layout;
use crate::text::{Message, msg};

impl Playable for Pallankuli {
    const OWN_NAME: &'static str = "பல்லாங்குழி";
    const PICTURE: &'static str = "11,0,9,0,2,10,1/3,0,11,2,12,0,11 7-5 S S";
    const SLOW_MOVES: bool = true;
    const SIDES_HAVE_ROWS: bool = true;

    fn first_game() -> Self {
        Self { rounds: Some(3), ..Self::default() }
    }

    fn presets() -> Vec<Preset<Self>> {
        vec![
            Preset { name: "pallankuli", game: Self::CLASSIC },
            Preset { name: "tamil-nadu", game: Self::TAMIL_NADU },
            Preset { name: "five-seeds", game: Self::FIVE_SEEDS },
            Preset { name: "kasi", game: Self::KASI },
            Preset { name: "small-kasi", game: Self::SMALL_KASI },
            Preset { name: "olinda", game: Self::OLINDA },
        ]
    }

    fn standing(
        &self,
        position: &Position,
        counts: &SeedCounts,
        side: Side,
        flipped: bool,
    ) -> Standing {
        let SeedCounts { reserves, arrangement } = counts;
        let assured =
            |side| (position.assured(side) - position.reserve(side)).saturating_add(reserves[side]);
        let (held, goal) = (assured(side), self.seeds_in_a_row() + 1);
        let is_last = self.rounds.is_some_and(|rounds| position.round() >= rounds.into());
        let outlook = if arrangement.mover.is_none() {
            // The round is over, and its seeds are being counted out again.
            None
        } else if held >= goal {
            Some(if is_last { msg!("standing-game-won") } else { msg!("standing-round-won") })
        } else if assured(!side) >= goal {
            (!is_last).then(|| msg!("standing-fills", holes = held / self.seeds))
        } else {
            Some(msg!("standing-to-win", seeds = goal - held))
        };
        let kind = |hole| match arrangement.seeds(hole) {
            _ if self.is_kasi(hole) => HoleKind::Kasi,
            Some(_) => HoleKind::Open,
            None => HoleKind::Blind,
        };
        let mut row: Vec<_> = Hole::row(side).map(kind).collect();
        if Layout::new(self, &DiagramStyle { flipped, ..Default::default() }).onward(side) < 0.0 {
            row.reverse();
        }
        let blind = match span(Hole::row(side).filter(|hole| kind(*hole) == HoleKind::Blind)) {
            Some((holes, count)) => msg!("blind-holes", holes = holes, count = count),
            None => msg!("blind-holes-none"),
        };
        let is_claimed = |hole: &Hole| arrangement.claimants(*hole).any(|by| by == side);
        let claim = |hole: Hole| msg!("sowed-claim", side = Self::KIND.who(side), hole = hole);
        Standing {
            score: Some(msg!("card-reserve", seeds = reserves[side])),
            holdings: vec![blind],
            progress: Some(f32::from(held.min(goal)) / f32::from(goal)),
            outlook,
            row: if row.iter().all(|kind| *kind == HoleKind::Open) { Vec::new() } else { row },
            claims: Hole::all().filter(is_claimed).map(claim).collect(),
        }
    }

    fn stage(&self, position: &Position) -> Message {
        let round = position.round();
        match self.rounds {
            Some(rounds @ 2..) => msg!("round-of", round = round, rounds = rounds),
            _ => msg!("round", round = round),
        }
    }

    fn stage_in_full(&self, position: &Position) -> Message {
        let opener = Self::KIND.who(position.opener());
        msg!("round-opened", round = self.stage(position), opener = opener)
    }

    fn consolation(record: &Record<Self>, line: &[NodeId], loser: Side) -> Option<Message> {
        let side = Self::KIND.who(loser);
        let mut rounds = line.iter().filter_map(|node| round_summary(record, *node));
        if let Some(won) = rounds.find(|round| round.seeds.leader() == Some(loser)) {
            let seeds = won.seeds[loser];
            return Some(msg!("comfort-round", side = side, round = won.round, seeds = seeds));
        }
        let own = line.iter().filter(|node| record.mover_into(**node) == Some(loser));
        let gains = own.map(|node| (Self::gain(&record.events(*node), loser), *node));
        let (seeds, node) =
            gains.filter(|(seeds, _)| *seeds > 1).max_by_key(|(seeds, _)| *seeds)?;
        Some(msg!("comfort-haul", side = side, seeds = seeds, number = record.move_number(node)))
    }

    fn first_spot(mover: Side) -> Option<Hole> {
        Hole::new(mover, 4)
    }

    fn prompt(&self, _: &Position) -> Message {
        msg!("prompt-sow")
    }

    fn gain(events: &[Event], side: Side) -> u8 {
        Takings::of(events).seeds(side)
    }

    fn round_summary(
        &self,
        before: &Position,
        events: &[Event],
        after: &Position,
    ) -> Option<RoundSummary> {
        round_end::summary(self, before, events, after)
    }
}
