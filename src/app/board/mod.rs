//! The boards as widgets. A view replays what the rules report and asks them about every click; it
//! knows no rule itself.

mod backdrop;
mod deviyan;
mod miniature;
mod options;
mod paint;
mod pallankuli;
mod replay;
mod sketch;
mod sprites;
#[cfg(test)]
mod tests;
mod touch;

use std::fmt::{Debug, Display};
use std::hash::Hash;

use egui::{Context, Id, Painter, Rect, Ui};

pub(crate) use miniature::{paint_holes, paint_miniature};
pub(crate) use options::{BoardOptions, Input, Look, Speed};
pub(crate) use paint::paint_art;
pub(crate) use pallankuli::{Footage, Reel, SeedCounts};
pub(crate) use touch::key_pressed;

pub(crate) use crate::scene::SeedStyle;

use super::i18n::{language, tr};
use super::sound::Sound;
use crate::engine::{Candidate, Value};
use crate::record::{Drawing, Pen, Record, Spot};
use crate::rules::{IllegalMove, Side};
use crate::scene::{Depict, Handheld, Tone};
use crate::text::{Explain, Message, msg};

/// A game that can be played in the window.
pub(crate) trait HasBoard: Depict {
    type View: BoardView<Self>;
    /// A hole or a point.
    type Spot: Copy + Eq + Hash + Debug + Display + Into<Spot>;
    /// A board that need not be possible.
    type Setup;
    /// What a player can count on the board at one moment, which may be in the middle of a move.
    type Counts;

    /// For a screen reader, in sentences: who played what, and what came of it.
    fn describe(before: &Self::Position, mv: Self::Move, events: &[Self::Event]) -> Vec<Message>;

    /// A small emblem of a side.
    fn paint_token(painter: &Painter, rect: Rect, side: Side);
}

pub(crate) trait BoardView<G: HasBoard> {
    fn new(game: G, position: G::Position) -> Self;

    /// Shows a position at once, dropping any animation and selection. `last` is what the move into
    /// it reported, if anything; it sets the marks and the caption.
    fn jump_to(&mut self, position: G::Position, last: &[G::Event]);

    /// Shows a board that is being edited, until the next [`BoardView::jump_to`].
    fn show_setup(&mut self, setup: &G::Setup);

    /// Replays a move that has already been made, in place of any replay that is running.
    fn animate(&mut self, before: G::Position, events: Vec<G::Event>, after: G::Position);

    fn is_animating(&self) -> bool;

    /// Lets a replay go on by one frame's time, at a [`Speed::rate`]. It comes before anything in
    /// the frame that tells of the board.
    fn run(&mut self, ctx: &Context, rate: Option<f32>);

    fn counts(&self, look: Look) -> G::Counts;

    /// Whether the player has made part of a move, such as the first jumps of a chain.
    fn is_mid_move(&self) -> bool {
        false
    }

    fn skip(&mut self);

    /// While paused: on by one seed or event.
    fn step(&mut self);

    /// What is happening now; at rest, what the last move did.
    fn caption(&self) -> Option<Message>;

    /// Fills the space that is left in `ui`.
    fn show(&mut self, ui: &mut Ui, options: &BoardOptions<'_, G>) -> BoardResponse<G>;
}

pub(crate) struct BoardResponse<G: HasBoard> {
    pub(crate) action: Option<BoardAction<G>>,
    pub(crate) sounds: Vec<Sound>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BoardAction<G: HasBoard> {
    Play(G::Move),
    Draw(Drawing),
    /// The reason, as a clause.
    Refused(Message),
    /// Under [`Input::Spots`]. `secondary` is the other mouse button, or Shift.
    Pick {
        spot: G::Spot,
        secondary: bool,
    },
}

impl<G: HasBoard> From<IllegalMove> for BoardAction<G> {
    fn from(refusal: IllegalMove) -> Self {
        Self::Refused(refusal.explain())
    }
}

/// A still picture of a position, as large as fits in `rect`.
pub(crate) fn paint_position<G: HasBoard>(
    ui: &Ui,
    rect: Rect,
    game: &G,
    position: &G::Position,
    look: Look,
) {
    paint_still(ui, rect, game, position, &[], &BoardOptions::new(look));
}

/// The same for the move at a record's cursor, as the player of `viewer` sees the board.
pub(crate) fn paint_cursor<G: HasBoard + Handheld>(
    ui: &Ui,
    rect: Rect,
    record: &Record<G>,
    viewer: Option<Side>,
    look: Look,
) {
    let flipped = viewer.is_some_and(G::is_flipped_for);
    let (node, options) = (record.cursor(), BoardOptions { flipped, ..BoardOptions::new(look) });
    paint_still(ui, rect, record.game(), record.position(node), &record.events(node), &options);
}

pub(crate) fn paint_still<G: HasBoard>(
    ui: &Ui,
    rect: Rect,
    game: &G,
    position: &G::Position,
    last: &[G::Event],
    options: &BoardOptions<'_, G>,
) {
    if ui.is_rect_visible(rect) {
        let seen = (options.look, options.flipped, language());
        let id = Id::unique((game.house_rules(), position, last.len(), seen));
        backdrop::paint_backdrop(ui.painter(), rect, id, || {
            let scene = game.diagram(position, last, &options.style());
            (scene.size, vec![scene.board, scene.layer])
        });
    }
}

pub(crate) fn pen_colour(pen: Pen) -> egui::Color32 {
    paint::tint(crate::scene::ink(pen))
}

/// Gives the keyboard focus to a hole or a point of the board that is shown in `ui`.
pub(crate) fn focus_spot<G: HasBoard>(ui: &Ui, spot: G::Spot) {
    let id = touch::board_id(ui).with(spot);
    ui.memory_mut(|memory| {
        memory.request_focus(id);
        // An arrow key that led here must not move the focus on again.
        memory.move_focus(egui::FocusDirection::None);
    });
    ui.ctx().request_repaint();
}

/// What a move would report if it were played.
fn rehearse<G: HasBoard>(
    game: &G,
    position: &G::Position,
    mv: G::Move,
) -> Result<Vec<G::Event>, IllegalMove> {
    let mut events = Vec::new();
    game.play_observed(position, mv, |_: &G::Position| 0, |event| events.push(event))?;
    Ok(events)
}

/// The text and tone of a candidate's badge. The best stand out.
fn value_badge<Move>(candidate: &Candidate<Move>, ranked: &[Candidate<Move>]) -> (String, Tone) {
    let text = |candidate: &Candidate<Move>| match candidate.value {
        Value::Score { chance, .. } => chance.to_string(),
        Value::HoldsDen(_) | Value::FacesDen(_) => tr!("board-den"),
        value => value.to_string(),
    };
    let tone = match candidate.value {
        Value::FacesDen(_) => Tone::Danger,
        _ if ranked.first().map(text) == Some(text(candidate)) => Tone::Good,
        _ => Tone::Advice,
    };
    (text(candidate), tone)
}

fn joined(sentences: Vec<Message>) -> Option<Message> {
    sentences
        .into_iter()
        .reduce(|first, second| msg!("board-sentences", first = first, second = second))
}
