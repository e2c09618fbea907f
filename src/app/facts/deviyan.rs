//! What the window says about Deviyan Keliya.

use super::{Playable, Preset, Standing};
use crate::engine::deviyan::den::Den;
use crate::engine::deviyan::terrain::room;
use crate::record::{NodeId, Record};
use crate::rules::deviyan::{LEOPARDS, Phase, Point, Position};
use crate::rules::{Deviyan, Game, Side};
use crate::scene::deviyan::PieceArrangement;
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
            let progress = Some(f32::from(taken) / f32::from(self.kills));
            return Standing { holdings, progress, outlook, ..Standing::default() };
        }
        let mut holdings = vec![msg!("card-in-hand", cows = counts.waiting[side])];
        holdings.extend(counts.countdown.map(|steps| msg!("standing-steps", steps = steps)));
        // The cows have no bar: leopards with little room may be safe in it for good.
        let outlook = match position.phase() {
            Phase::PlacingLeopards => msg!("standing-to-enclose"),
            _ => msg!("standing-room", points = room(position).len()),
        };
        Standing { holdings, outlook: Some(outlook), ..Standing::default() }
    }

    fn stage(&self, position: &Position) -> Message {
        match position.phase() {
            _ if self.outcome(position).is_some() => msg!("game-over"),
            Phase::PlacingLeopards => msg!("phase-placing-leopards"),
            Phase::PlacingCows => msg!("phase-placing-cows"),
            Phase::Moving => msg!("phase-moving"),
        }
    }

    fn consolation(record: &Record<Self>, line: &[NodeId], loser: Side) -> Option<Message> {
        let (side, end) = (Self::KIND.who(loser), *line.first()?);
        let (cows, moves) = (record.position(end).cows_taken(), record.move_number(end) / 2);
        if loser == LEOPARDS && cows > 0 {
            return Some(msg!("comfort-cows", side = side, cows = cows));
        }
        (moves >= 10).then(|| msg!("comfort-moves", side = side, moves = moves))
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

    fn prompt(&self, position: &Position) -> Message {
        match (position.mover == LEOPARDS, position.must_place()) {
            (true, true) => msg!("prompt-place-leopard"),
            (true, false) if self.must_capture && position.can_jump() => msg!("prompt-must-jump"),
            (true, false) => msg!("prompt-move-leopard"),
            (false, true) => msg!("prompt-place-cow"),
            (false, false) => msg!("prompt-move-cow"),
        }
    }
}
