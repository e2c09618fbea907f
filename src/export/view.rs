//! A position of a game, as the person who exports it sees the board.

use crate::record::{NodeId, Record};
use crate::rules::Game;
use crate::scene::{Depict, DiagramStyle, Layer, Scene, SeedStyle};
use crate::text::Language;

/// How the person who exports a board sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct View {
    pub(crate) language: Language,
    pub(crate) flipped: bool,
    pub(crate) tilted: bool,
    pub(crate) seeds: SeedStyle,
}

impl View {
    pub(super) fn style<G: Game>(self, record: &Record<G>) -> DiagramStyle {
        let Self { language, flipped, tilted, seeds } = self;
        let names = record.info().players.clone();
        // The rule against counting binds the players, not someone who studies their game.
        let counts = true;
        DiagramStyle { names, language, flipped, tilted, seeds, counts, ..DiagramStyle::default() }
    }

    /// On a phone a tilted board would be too small to read or to tap.
    pub(super) fn on_a_phone<G: Game>(self, record: &Record<G>) -> DiagramStyle {
        DiagramStyle { tilted: false, large_print: true, ..self.style(record) }
    }
}

/// An ending changes nothing on the board, so it keeps the marks and drawings of the last move.
pub(super) fn layer<G: Depict>(record: &Record<G>, node: NodeId, style: &DiagramStyle) -> Layer {
    let last_move = record.ending(node).and(record.parent(node));
    let drawings = [last_move.map_or(&[][..], |last| record.drawings(last)), record.drawings(node)];
    let style = DiagramStyle { stopped: last_move.is_some(), ..style.clone() };
    let events = record.events(last_move.unwrap_or(node));
    record.game().drawn_on(record.position(node), &events, &drawings.concat(), &style)
}

pub(super) fn diagram<G: Depict>(record: &Record<G>, node: NodeId, style: &DiagramStyle) -> Scene {
    let mut scene = record.game().diagram(record.position(node), &[], style);
    scene.layer = layer(record, node, style);
    scene
}
