//! What the window says about Deviyan Keliya.

use super::{Playable, Preset};
use crate::rules::deviyan::{LEOPARDS, Phase, Point, Position};
use crate::rules::{Deviyan, Side};
use crate::text::{Message, msg};

impl Playable for Deviyan {
    const OWN_NAME: &'static str = "දිවියන් කෙළිය";
    const PICTURE: &'static str = "d6,f5/b5,c4,c5,d3,d4,e3,e4,e8,f3,g7,h4 11 L 0";
    const PRESETS: &'static [Preset] = &[
        Preset { name: "deviyan", rules: &[] },
        Preset { name: "long-hunt", rules: &[("kills", "12"), ("patience", "unlimited")] },
        Preset { name: "fierce", rules: &[("chains", "yes"), ("must-capture", "yes")] },
    ];

    fn tally(&self, position: &Position, side: Side) -> (u8, Message) {
        if side == LEOPARDS {
            (position.cows_taken(), msg!("tally-taken", kills = self.kills))
        } else {
            (position.cows_in_hand(), msg!("tally-in-hand"))
        }
    }

    fn situation(&self, position: &Position) -> Vec<Message> {
        match position.phase() {
            _ if self.judge(position).is_some() => Vec::new(),
            Phase::PlacingLeopards => vec![msg!("phase-placing-leopards")],
            Phase::PlacingCows => vec![msg!("phase-placing-cows")],
            Phase::Moving => vec![match self.steps_left(position) {
                Some(steps) => msg!("phase-moving-steps", steps = steps),
                None => msg!("phase-moving"),
            }],
        }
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
