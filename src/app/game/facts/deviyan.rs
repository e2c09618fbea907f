//! What the window says about Deviyan Keliya.

use super::{Playable, Preset, Standing};
use crate::engine::deviyan::den::Den;
use crate::engine::deviyan::terrain::room;
use crate::record::{NodeId, Record};
use crate::rules::deviyan::{LEOPARDS, Phase, Point, Position};
use crate::rules::{Deviyan, Game, Side};
use crate::scene::deviyan::PieceArrangement;
use crate::text::{Message, msg};

/// With no more room than this, the leopards have been in real danger.
const TIGHT_ROOM: u8 = 12;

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

    fn standing(
        &self,
        position: &Position,
        counts: &PieceArrangement,
        side: Side,
        _: bool,
    ) -> Standing {
        if side == LEOPARDS {
            let taken = counts.taken.min(self.kills);
            let mut holdings = vec![msg!("card-taken", cows = counts.taken, kills = self.kills)];
            holdings.extend(Den::held(self, position).map(|_| msg!("den-held")));
            let outlook =
                (taken < self.kills).then(|| msg!("standing-to-take", cows = self.kills - taken));
            let progress = f32::from(taken) / f32::from(self.kills);
            return Standing { holdings, progress, outlook, ..Standing::default() };
        }
        let mut holdings = vec![msg!("card-in-hand", cows = counts.waiting[side])];
        holdings.extend(counts.countdown.map(|steps| msg!("standing-steps", steps = steps)));
        let (progress, outlook) = if position.phase() == Phase::PlacingLeopards {
            (0.0, msg!("standing-to-enclose"))
        } else {
            let (room, board) = (room(position).len(), Point::all().count() as f32);
            (1.0 - f32::from(room) / board, msg!("standing-room", points = room))
        };
        Standing { holdings, progress, outlook: Some(outlook), ..Standing::default() }
    }

    fn stage(&self, position: &Position) -> Message {
        match position.phase() {
            Phase::PlacingLeopards => msg!("phase-placing-leopards"),
            Phase::PlacingCows => msg!("phase-placing-cows"),
            Phase::Moving => msg!("phase-moving"),
        }
    }

    fn consolation(record: &Record<Self>, line: &[NodeId], loser: Side) -> Option<Message> {
        let (side, end) = (Self::KIND.who(loser), *line.first()?);
        let feat = if loser == LEOPARDS {
            let cows = record.position(end).cows_taken();
            (cows > 0).then(|| msg!("comfort-cows", side = side.clone(), cows = cows))
        } else {
            let positions = line.iter().map(|node| record.position(*node));
            let hunts = positions.filter(|position| position.phase() != Phase::PlacingLeopards);
            let least = hunts.map(|position| room(position).len()).min();
            let tight = least.filter(|points| *points <= TIGHT_ROOM);
            tight.map(|points| msg!("comfort-room", points = points))
        };
        let moves = record.move_number(end) / 2;
        feat.or_else(|| (moves >= 10).then(|| msg!("comfort-moves", side = side, moves = moves)))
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
