//! A game as a file or as text.

mod address;
mod decode;
mod disk;
mod games;
mod json;
mod paste;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use address::{Address, GameReader};
pub(crate) use decode::decode_text;
pub(crate) use disk::{
    GAME_EXTENSIONS, has_extension, is_pasu, is_plain_json, open_games, read_game_file,
};
pub(crate) use games::{Games, Pasted, read_games};
pub(crate) use paste::{Effect, Meaning, Paste, PasteFor};
pub(crate) use text::{Transcript, games_to_text, leading_moves, pasted_position};
