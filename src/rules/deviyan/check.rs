//! Playing a move that someone proposes, or saying why not.

use super::{COWS, Deviyan, Jump, LEOPARDS, Move, Point, Position};
use crate::rules::IllegalMove;
use crate::text::{Message, msg};

impl Deviyan {
    pub(crate) fn try_play(&self, position: &Position, mv: Move) -> Result<Position, IllegalMove> {
        if self.judge(position).is_some() {
            return Err(IllegalMove::game_over());
        }
        let Some(from) = mv.from() else {
            return place(position, mv.to()).map_err(IllegalMove::new);
        };
        self.check_lift(position, from)?;
        if mv.is_jump() { self.jump(position, mv) } else { self.step(position, from, mv.to()) }
            .map_err(IllegalMove::new)
    }

    /// Whether the mover may pick up the piece on `from`.
    pub(crate) fn check_lift(&self, position: &Position, from: Point) -> Result<(), IllegalMove> {
        Err(IllegalMove::new(match (position.mover, position.piece_at(from)) {
            (LEOPARDS, Some(COWS)) => msg!("illegal-leopards-turn"),
            (COWS, Some(LEOPARDS)) => msg!("illegal-cows-turn"),
            (LEOPARDS, _) if position.must_place() => msg!("illegal-leopard-in-hand"),
            (COWS, _) if position.must_place() => msg!("illegal-cows-in-hand"),
            (_, None) => msg!("illegal-no-piece", point = from),
            (_, Some(_)) => return Ok(()),
        }))
    }

    fn step(&self, position: &Position, from: Point, to: Point) -> Result<Position, Message> {
        check_free(position, to)?;
        if !from.neighbours().contains(to) {
            return Err(match from.jumped_point(to).filter(|over| position.cows.contains(*over)) {
                Some(_) if position.mover == LEOPARDS => {
                    msg!("illegal-jump-as-step", from = from, to = to)
                }
                _ => msg!("illegal-not-neighbours", from = from, to = to),
            });
        }
        if position.mover == LEOPARDS && self.must_capture && position.can_jump() {
            return Err(msg!("illegal-must-capture"));
        }
        Ok(position.after_step(from, to))
    }

    fn jump(&self, position: &Position, mv: Move) -> Result<Position, Message> {
        if position.mover == COWS {
            return Err(msg!("illegal-cow-jump"));
        }
        if mv.path().len() > 2 && !self.chains {
            return Err(msg!("illegal-chain"));
        }
        mv.legs().try_fold(*position, |position, (from, to)| {
            let over = from
                .jumped_point(to)
                .ok_or_else(|| msg!("illegal-not-in-line", from = from, to = to))?;
            if !position.cows.contains(over) {
                return Err(msg!("illegal-no-cow", point = over));
            }
            check_free(&position, to)?;
            Ok(self.after_jump(&position, from, Jump { over, to }))
        })
    }
}

fn place(position: &Position, at: Point) -> Result<Position, Message> {
    match position.mover {
        _ if position.must_place() => {
            check_free(position, at).map(|()| position.after_placement(at))
        }
        LEOPARDS => Err(msg!("illegal-leopards-placed")),
        COWS => Err(msg!("illegal-cows-placed")),
    }
}

fn check_free(position: &Position, point: Point) -> Result<(), Message> {
    if position.free().contains(point) {
        Ok(())
    } else {
        Err(msg!("illegal-point-taken", point = point))
    }
}
