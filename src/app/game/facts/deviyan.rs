//! What the window says about Deviyan Keliya.

use super::{Playable, Preset};
use crate::engine::deviyan::den::Den;
use crate::rules::deviyan::{LEOPARDS, Phase, Point, Position};
use crate::rules::{Deviyan, Side};
use crate::text::{Message, msg};

impl Playable for Deviyan {
    const OWN_NAME: &'static str = "දිවියන් කෙළිය";
    const PICTURE: &'static str = "d6,f5/b5,c4,c5,d3,d4,e3,e4,e8,f3,g7,h4 11 L 0";

    fn first_game() -> Self {
        Self::BRISK
    }

    fn presets() -> Vec<Preset<Self>> {
        let standard = Self::default();
        vec![
            Preset { name: "brisk", game: Self::BRISK },
            Preset { name: "deviyan", game: standard },
            Preset { name: "long-hunt", game: Self { kills: 12, patience: None, ..standard } },
            Preset { name: "fierce", game: Self { chains: true, must_capture: true, ..standard } },
        ]
    }

    fn tally(&self, position: &Position, side: Side) -> (u32, Message) {
        if side == LEOPARDS {
            (position.cows_taken().into(), msg!("tally-taken", kills = self.kills))
        } else if let Some(steps) = self.countdown(position) {
            (steps, msg!("steps-left", steps = steps))
        } else {
            (position.cows_in_hand().into(), msg!("tally-in-hand"))
        }
    }

    fn situation(&self, position: &Position) -> Vec<Message> {
        match position.phase() {
            _ if self.judge(position).is_some() => Vec::new(),
            _ if Den::held(self, position).is_some() => vec![msg!("den-held")],
            Phase::PlacingLeopards => vec![msg!("phase-placing-leopards")],
            Phase::PlacingCows => vec![msg!("phase-placing-cows")],
            Phase::Moving => vec![msg!("phase-moving")],
        }
    }

    fn explain_den(&self, position: &Position) -> Option<Message> {
        let triangle = Den::held(self, position)?.triangle.name();
        Some(match self.patience {
            Some(_) => msg!("den-why", triangle = triangle),
            None => msg!("den-why-unlimited", triangle = triangle),
        })
    }

    fn first_spot(_: Side) -> Option<Point> {
        Point::named("e5")
    }

    fn prompt(position: &Position) -> Message {
        match (position.mover == LEOPARDS, position.must_place()) {
            (true, true) => msg!("prompt-place-leopard"),
            (true, false) => msg!("prompt-move-leopard"),
            (false, true) => msg!("prompt-place-cow"),
            (false, false) => msg!("prompt-move-cow"),
        }
    }
}
