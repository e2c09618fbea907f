//! The dialogs of a game against someone far away.

mod fields;
mod fork;
mod invitation;

pub(crate) use fields::{FarFields, reader_language};
pub(crate) use fork::{ForkChoice, fork_text};
pub(crate) use invitation::Invitation;
