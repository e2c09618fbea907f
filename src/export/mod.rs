//! Pictures of a position, games as a web page or as text, a puzzle or a turn to play on a phone,
//! and a worksheet to print.

mod collection;
mod markup;
mod parcel;
mod picture;
mod player;
mod puzzle;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod view;
mod watch;
mod worksheet;

use std::path::Path;

pub(crate) use collection::MOST_GAMES_OF_A_PAGE;
pub(crate) use parcel::{Contents, Form, Listed, Parcel, Preview};
pub(crate) use turn::{CHAT_WIDTH, Turn};
pub(crate) use view::View;
pub(crate) use watch::Watch;

use crate::coach::Coach;
use crate::coach::puzzles::Worksheet;
use crate::error::{ErrorKind, Fault};
use crate::formats::{games_to_text, has_extension};
use crate::record::limits::{MOST_BYTES, too_many_bytes};
use crate::record::{AnyRecord, NodeId, Record, SaveError, with_record};
use crate::scene::{Depict, Handheld, Scene};
use crate::text::{Language, Message, msg};

/// In pixels: sharp on a phone, and 200 to the inch across a page.
const PNG_WIDTH: u32 = 1600;
const PAGE: &[&str] = &["html", "htm"];
const TEXT: &[&str] = &["txt"];

/// Exports the position at `node` as a `.png` or `.svg`, or the whole game as `.html` or `.txt`.
pub(crate) fn write<G: Handheld + Coach>(
    record: &Record<G>,
    node: NodeId,
    path: &Path,
    view: View,
    watch: &Watch<'_>,
) -> Result<(), SaveError> {
    if has_extension(path, PAGE) {
        watch.write(path, web_page(record, node, view, watch))
    } else if has_extension(path, TEXT) {
        watch.write(path, Some(record.to_text()))
    } else {
        let picture = picture::of_position(record, node, view);
        write_picture(&picture, path, msg!("export-unknown-kind"), watch)
    }
}

/// Whether a file of that name can hold several games.
pub(crate) fn holds_games(path: &Path) -> bool {
    has_extension(path, PAGE) || has_extension(path, TEXT)
}

/// Refuses more games than a file of that name holds, so that none need be read first.
pub(crate) fn check_count(count: usize, path: &Path) -> Result<(), SaveError> {
    if has_extension(path, PAGE) && count > MOST_GAMES_OF_A_PAGE {
        let cause = msg!("export-too-many", most = MOST_GAMES_OF_A_PAGE, count = count);
        return Err(SaveError::new(path, Fault::new(ErrorKind::TooLarge, cause)));
    }
    Ok(())
}

/// Exports several games as one `.html` page, or else as one text.
pub(crate) fn write_games(
    games: &[AnyRecord],
    path: &Path,
    view: View,
    watch: &Watch<'_>,
) -> Result<(), SaveError> {
    if has_extension(path, PAGE) {
        let page_of = |game: &AnyRecord, watch: &Watch<'_>| with_record!(game, record => web_page(record, record.root(), view, watch));
        return watch.write(path, collection::page(games, page_of, view.language, watch));
    }
    let text = games_to_text(games);
    if text.len() > MOST_BYTES {
        return Err(SaveError::new(path, too_many_bytes()));
    }
    watch.write(path, Some(text))
}

/// Exports an empty board to print and play on, as a `.png` or `.svg`.
pub(crate) fn write_board<G: Depict>(
    game: &G,
    path: &Path,
    watch: &Watch<'_>,
) -> Result<(), SaveError> {
    write_picture(&game.printable(), path, msg!("export-unknown-picture"), watch)
}

/// Exports a worksheet as a page for a browser to print. The engine may take a second or so over each
/// position that has no answer yet.
pub(crate) fn write_worksheet(
    worksheet: &Worksheet,
    path: &Path,
    language: Language,
    watch: &Watch<'_>,
) -> Result<(), SaveError> {
    watch.write(path, worksheet::page(worksheet, language, watch))
}

/// For a puzzle, the engine judges every move that can be tried. `None` if it is stopped.
fn web_page<G: Handheld + Coach>(
    record: &Record<G>,
    node: NodeId,
    view: View,
    watch: &Watch<'_>,
) -> Option<String> {
    match record.info().puzzle {
        Some(_) => puzzle::page(record, view, watch),
        None => player::browse::page(record, node, view, watch),
    }
}

fn write_picture(
    scene: &Scene,
    path: &Path,
    wrong_name: Message,
    watch: &Watch<'_>,
) -> Result<(), SaveError> {
    let bytes = if has_extension(path, &["svg"]) {
        Ok(scene.to_svg().into_bytes())
    } else if has_extension(path, &["png"]) {
        scene.to_png(PNG_WIDTH)
    } else {
        Err(Fault::new(ErrorKind::Unsupported, wrong_name))
    };
    watch.write(path, Some(bytes.map_err(|cause| SaveError::new(path, cause))?))
}
