//! The legal moves, within bounds.
//!
//! Under the `chains` rule a leopard among well-spaced cows can have a million moves, too many to
//! list at a node. The search then sees only the first few hundred that start with each jump, which
//! include long ones.

use crate::rules::deviyan::{Deviyan, LEOPARDS, Move, Position};

/// The most chains that are followed from one first jump.
const MOST_CHAINS: u32 = 256;

/// Visits the legal moves, and says whether none was left out.
#[inline]
pub(crate) fn for_each_move(
    game: &Deviyan,
    position: &Position,
    mut visit: impl FnMut(Move, Position),
) -> bool {
    let mut complete = true;
    let chains = game.chains && position.mover == LEOPARDS;
    Deviyan { chains: false, ..*game }.for_each_move(position, |mv, next| {
        visit(mv, next);
        if chains && mv.is_jump() {
            complete &= follow(game, mv, &next, &mut { MOST_CHAINS }, &mut visit);
        }
    });
    complete
}

/// Visits the leopards' jumps.
#[inline]
pub(super) fn for_each_jump(
    game: &Deviyan,
    position: &Position,
    visit: &mut impl FnMut(Move, Position),
) {
    Deviyan { chains: false, ..*game }.for_each_jump(position, &mut |mv, next| {
        visit(mv, next);
        if game.chains {
            follow(game, mv, &next, &mut { MOST_CHAINS }, visit);
        }
    });
}

/// Visits the ways to go on from `so_far`, and says whether the `allowance` was enough for them
/// all.
fn follow(
    game: &Deviyan,
    so_far: Move,
    position: &Position,
    allowance: &mut u32,
    visit: &mut impl FnMut(Move, Position),
) -> bool {
    position.jumps_from(so_far.to()).all(|jump| {
        let Some(mv) = so_far.then_jump(jump.to).filter(|_| *allowance > 0) else { return false };
        *allowance -= 1;
        let next = game.after_jump(position, so_far.to(), jump);
        visit(mv, next);
        follow(game, mv, &next, allowance, visit)
    })
}
