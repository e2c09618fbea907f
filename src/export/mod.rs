//! Pictures of a position, a game as a web page or as text, a puzzle or a turn to play on a phone,
//! and a worksheet to print.

mod markup;
mod player;
mod puzzle;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod view;
mod worksheet;

use std::path::Path;

pub(crate) use turn::Turn;
pub(crate) use view::View;

use crate::coach::Coach;
use crate::coach::puzzles::Worksheet;
use crate::error::{ErrorKind, Fault};
use crate::formats::games_to_text;
use crate::record::limits::{MOST_BYTES, too_many_bytes};
use crate::record::{AnyRecord, NodeId, Record, SaveError};
use crate::scene::{Depict, Handheld, Scene};
use crate::store::write_atomically;
use crate::text::{Language, Message, msg};

/// In pixels: sharp on a phone, and 200 to the inch across a page.
const PNG_WIDTH: u32 = 1600;

/// Exports the position at `node` as a `.png` or `.svg`, or the whole game as `.html` or `.txt`.
pub(crate) fn write<G: Handheld + Coach>(
    record: &Record<G>,
    node: NodeId,
    path: &Path,
    view: View,
) -> Result<(), SaveError> {
    match extension(path).as_str() {
        "html" | "htm" => write_atomically(path, web_page(record, node, view).as_bytes()),
        "txt" => write_atomically(path, record.to_text().as_bytes()),
        _ => write_picture(&view::picture(record, node, view), path, msg!("export-unknown-kind")),
    }
}

/// Exports several games as one text.
pub(crate) fn write_games(games: &[AnyRecord], path: &Path) -> Result<(), SaveError> {
    let text = games_to_text(games);
    if text.len() > MOST_BYTES {
        return Err(SaveError::new(path, too_many_bytes()));
    }
    write_atomically(path, text.as_bytes())
}

pub(crate) fn is_text(path: &Path) -> bool {
    extension(path) == "txt"
}

/// Exports an empty board to print and play on, as a `.png` or `.svg`.
pub(crate) fn write_board<G: Depict>(game: &G, path: &Path) -> Result<(), SaveError> {
    write_picture(&game.printable(), path, msg!("export-unknown-picture"))
}

/// Exports a worksheet as a page for a browser to print. The engine may take a second or so over each
/// position that has no answer yet.
pub(crate) fn write_worksheet(
    worksheet: &Worksheet,
    path: &Path,
    language: Language,
) -> Result<(), SaveError> {
    write_atomically(path, worksheet::page(worksheet, language).as_bytes())
}

/// For a puzzle, the engine judges every move that can be tried.
fn web_page<G: Handheld + Coach>(record: &Record<G>, node: NodeId, view: View) -> String {
    match record.info().puzzle {
        Some(_) => puzzle::page(record, view),
        None => player::browse::page(record, node, view),
    }
}

fn write_picture(scene: &Scene, path: &Path, wrong_name: Message) -> Result<(), SaveError> {
    let bytes = match extension(path).as_str() {
        "svg" => Ok(scene.to_svg().into_bytes()),
        "png" => scene.to_png(PNG_WIDTH),
        _ => Err(Fault::new(ErrorKind::Unsupported, wrong_name)),
    };
    write_atomically(path, &bytes.map_err(|cause| SaveError::new(path, cause))?)
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
