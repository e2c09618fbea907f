//! How much a game file may hold.

use crate::error::{ErrorKind, Fault};
use crate::text::msg;

pub(crate) const MOST_BYTES: usize = 32 << 20;
/// Variations included.
pub(crate) const MOST_MOVES: usize = 1_000_000;
const MOST_COMMENT_BYTES: usize = 64 << 10;

pub(crate) fn too_many_bytes() -> Fault {
    Fault::new(ErrorKind::TooLarge, msg!("limit-bytes", mebibytes = MOST_BYTES >> 20))
}

pub(crate) fn too_many_moves() -> Fault {
    Fault::new(ErrorKind::TooLarge, msg!("limit-moves"))
}

pub(super) fn check_comment(comment: &str) -> Result<(), Fault> {
    if comment.len() > MOST_COMMENT_BYTES {
        return Err(Fault::new(
            ErrorKind::TooLarge,
            msg!("limit-comment", kibibytes = MOST_COMMENT_BYTES >> 10),
        ));
    }
    Ok(())
}
