//! A game as a file or as text.

mod decode;
mod disk;
mod json;
mod text;

pub(crate) use decode::decode_text;
pub(crate) use disk::{Stamp, check_not_a_stream, holds_text};
pub(crate) use text::{Misplay, Pasted, Transcript, leading_moves, pasted_position};
