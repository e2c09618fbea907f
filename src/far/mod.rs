//! Turns between two computers, which `docs/reference/far-away.md` describes.
//!
//! Each player has a record of their own. A [`Letter`] carries all that one of them knows, so
//! letters may be lost, doubled or crossed: once each has the other's latest, the two records agree.
//!
//! A [`FarGame`] says where a game stands and what may be done. The record is changed only in `act`,
//! for what the player here does, and in `receive`, for what arrives.

mod act;
mod bits;
mod code;
pub(crate) mod folder;
mod fork;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod fuzz;
mod game;
mod heading;
mod letter;
mod packed;
mod post;
mod receipt;
mod receive;
mod reply;
mod report;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod wording;

pub(crate) use game::{FarGame, FarStatus};
pub(crate) use letter::Letter;
pub(crate) use post::{Incoming, Post};
pub(crate) use receipt::{News, Receipt};
pub(crate) use reply::Reply;
pub(crate) use report::Reported;

pub(crate) use crate::record::FarId;
pub(crate) use crate::record::far::{ForkCause, Proposal};
