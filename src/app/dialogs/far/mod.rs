//! The dialogs of a game against someone far away.

mod fields;
mod fork;
mod invitation;
mod reply;

pub(crate) use fields::{FarFields, reader_language};
pub(crate) use fork::{fork_choice, fork_text};
pub(crate) use invitation::Invitation;
pub(crate) use reply::reply_choice;
