//! Listing the legal moves.

use super::{COWS, Deviyan, LEOPARDS, Move, Position};

impl Deviyan {
    /// Calls `visit` with each legal move and the position that it leads to. Jumps come first.
    #[inline]
    pub(crate) fn for_each_move(&self, position: &Position, mut visit: impl FnMut(Move, Position)) {
        if position.cows_taken() >= self.kills {
            return;
        }
        let free = position.free();
        if position.must_place() {
            for at in free {
                visit(Move::place(at), position.after_placement(at));
            }
            return;
        }
        let may_step = match position.mover {
            LEOPARDS => !(self.for_each_jump(position, &mut visit) && self.must_capture),
            COWS => self.steps_left(position) != Some(0),
        };
        if may_step {
            for from in position.pieces(position.mover) {
                for to in from.neighbours() & free {
                    visit(Move::step(from, to), position.after_step(from, to));
                }
            }
        }
    }

    /// Visits the leopards' jumps, and says whether there were any.
    #[inline]
    pub(crate) fn for_each_jump(
        &self,
        position: &Position,
        visit: &mut impl FnMut(Move, Position),
    ) -> bool {
        let mut any = false;
        for from in position.leopards {
            for jump in position.jumps_from(from) {
                any = true;
                let (mv, next) = (Move::jump(from, jump.to), self.after_jump(position, from, jump));
                visit(mv, next);
                if self.chains {
                    self.continue_chain(mv, &next, visit);
                }
            }
        }
        any
    }

    fn continue_chain(
        &self,
        so_far: Move,
        position: &Position,
        visit: &mut impl FnMut(Move, Position),
    ) {
        for jump in position.jumps_from(so_far.to()) {
            let Some(mv) = so_far.then_jump(jump.to) else { return };
            let next = self.after_jump(position, so_far.to(), jump);
            visit(mv, next);
            self.continue_chain(mv, &next, visit);
        }
    }
}
