//! Setting a paragraph's moves and comments in rows.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, FontId, Galley, Pos2, Rangef, Rect, TextFormat, Ui, Vec2, pos2, vec2};

use crate::app::facts::Playable;
use crate::app::facts::round_summary;
use crate::app::game::study::badge::{self, badge};
use crate::app::game::words;
use crate::app::i18n::{say, sentence, tr};
use crate::app::theme::{Palette, bold, control, regular, space, text_size};
use crate::play::{Opening, Outline, Paragraph};
use crate::record::{NodeId, Record};
use crate::rules::Side;

pub(super) const ROW: f32 = control::TEXT_ROW;
/// For each level of variation.
pub(super) const INDENT: f32 = control::ICON;
/// Variations are indented no further than this share of the width.
const MOST_INDENT: f32 = 0.4;
/// The comment field shows the rest of a longer one.
const LONGEST_COMMENT: usize = 4096;

/// A paragraph, set. All places are from its top left corner.
pub(super) struct Flow {
    pub(super) first: NodeId,
    pub(super) opening: Opening,
    /// How many levels it is indented by.
    pub(super) levels: usize,
    pub(super) pieces: Vec<Piece>,
    /// Where the next piece would go.
    next: Pos2,
    margins: Rangef,
}

/// A move, or some words after it.
pub(super) struct Piece {
    pub(super) node: NodeId,
    pub(super) rect: Rect,
    pub(super) content: Content,
}

pub(super) enum Content {
    Move(Vec<Sign>),
    Comment(Arc<Galley>),
    /// How a round or the game ended.
    Result(Arc<Galley>),
}

/// A part of how a move is written.
pub(super) enum Sign {
    Number(Arc<Galley>),
    Token(Side),
    Name(Arc<Galley>),
    /// The seeds that the move brought its player, or gave to the other.
    Seeds(Arc<Galley>, Color32),
    /// A review's verdict, on a move that has no mark.
    Verdict(&'static str, Color32),
    /// The position has drawings.
    Pen,
}

impl Sign {
    pub(super) fn width(&self) -> f32 {
        match self {
            Self::Number(text) => text.size().x + space::TINY,
            Self::Name(text) => text.size().x,
            Self::Seeds(text, _) => text.size().x + space::SMALL,
            Self::Token(_) => control::ICON + space::TINY,
            Self::Verdict(..) => badge::DIAMETER + space::TINY,
            Self::Pen => control::SMALL_ICON + space::TINY,
        }
    }
}

fn levels(paragraph: &Paragraph, width: f32) -> usize {
    paragraph.nesting.min((width * MOST_INDENT / INDENT) as usize)
}

/// Near enough to place the scroll bar's handle.
pub(super) fn guess_height(outline: &Outline, paragraph: &Paragraph, width: f32) -> f32 {
    const MOVE: f32 = 56.0;
    const LETTER: f32 = 7.0;
    let letters = paragraph.comment_bytes.min(LONGEST_COMMENT);
    let length = outline.nodes(paragraph).len() as f32 * MOVE + letters as f32 * LETTER;
    (length / width.max(MOVE)).ceil() * ROW + space::TINY
}

impl Flow {
    pub(super) fn new<G: Playable>(
        ui: &Ui,
        record: &Record<G>,
        outline: &Outline,
        paragraph: &Paragraph,
        width: f32,
    ) -> Self {
        let (nodes, levels) = (outline.nodes(paragraph), levels(paragraph, width));
        let left = levels as f32 * INDENT;
        let mut flow = Self {
            first: nodes[0],
            opening: paragraph.opening,
            levels,
            pieces: Vec::new(),
            next: pos2(left, 0.0),
            margins: Rangef::new(left, width),
        };
        for &node in nodes {
            flow.add_move(node, signs(ui, record, node, paragraph));
            if paragraph.opening == Opening::FoldedVariation {
                break;
            }
            if Some(&node) == nodes.last()
                && let Some(result) = result_text(record, node)
            {
                flow.add_words(ui, node, result, text_size::SMALL, Content::Result);
            }
            let comment = record.comment(node).trim();
            if !comment.is_empty() {
                flow.add_words(ui, node, shortened(comment), text_size::NOTE, Content::Comment);
            }
        }
        flow
    }

    pub(super) fn height(&self) -> f32 {
        self.next.y + ROW + space::TINY
    }

    /// From the top of a move to the bottom of the words after it.
    pub(super) fn span_of(&self, node: NodeId) -> Rangef {
        let own = self.pieces.iter().filter(|piece| piece.node == node);
        own.map(|piece| piece.rect).reduce(Rect::union).unwrap_or(Rect::ZERO).y_range()
    }

    fn add_move(&mut self, node: NodeId, signs: Vec<Sign>) {
        let width = signs.iter().map(Sign::width).sum::<f32>() + 2.0 * space::SMALL;
        self.make_room(width);
        let rect = Rect::from_min_size(self.next, vec2(width, ROW));
        self.next.x += width + space::HAIR;
        self.pieces.push(Piece { node, rect, content: Content::Move(signs) });
    }

    fn add_words(
        &mut self,
        ui: &Ui,
        node: NodeId,
        words: String,
        size: f32,
        content: fn(Arc<Galley>) -> Content,
    ) {
        let font = regular(size);
        // egui would break a first word that is too long for the rest of its row.
        let first_word = words.split_whitespace().next().unwrap_or_default().to_owned();
        self.make_room(word(ui, first_word, font.clone()).size().x + 3.0 * space::SMALL);

        let mut job = LayoutJob::default();
        job.append(&words, self.next.x - self.margins.min, format(font));
        job.wrap.max_width = self.margins.span() - 2.0 * space::SMALL;
        let galley = ui.painter().layout_job(job);
        let corner = pos2(self.margins.min + space::SMALL, self.next.y);
        let end = galley.rows.last().map_or(Vec2::ZERO, |row| row.rect().right_top().to_vec2());
        self.next = corner + end + vec2(space::SMALL, 0.0);
        let rect = Rect::from_min_size(corner, galley.size());
        self.pieces.push(Piece { node, rect, content: content(galley) });
    }

    /// Goes to the next row if something this wide has no room on this one.
    fn make_room(&mut self, width: f32) {
        if self.next.x + width > self.margins.max && self.next.x > self.margins.min {
            self.next = pos2(self.margins.min, self.next.y + ROW);
        }
    }
}

fn signs<G: Playable>(
    ui: &Ui,
    record: &Record<G>,
    node: NodeId,
    paragraph: &Paragraph,
) -> Vec<Sign> {
    let mover = record.mover_into(node);
    let number = mover.map(|_| format!("{}.", record.move_number(node)));
    let number = number.map(|number| word(ui, number, regular(text_size::SMALL)));
    // Where a move's name does not say whose it is, one side's token tells the two apart.
    let token = mover.filter(|mover| !G::SIDES_HAVE_ROWS && *mover == Side::First);
    let mut name = words::step_text(record, node);
    if paragraph.opening == Opening::FoldedVariation {
        name.push_str(" …");
    }
    let font = if paragraph.nesting == 0 { bold } else { regular };
    let verdict = record.verdict(node).filter(|_| record.mark(node).is_none());
    let palette = Palette::of(ui.ctx());
    let verdict = verdict.and_then(|verdict| badge(verdict.severity, palette));
    let [won, given] = mover.map_or([0; 2], |mover| {
        let events = record.events(node);
        [mover, !mover].map(|side| G::gain(&events, side))
    });
    let seeds = |text, colour| Sign::Seeds(word(ui, text, regular(text_size::SMALL)), colour);
    let signs = [
        number.map(Sign::Number),
        token.map(Sign::Token),
        Some(Sign::Name(word(ui, name, font(text_size::BODY)))),
        verdict.map(|(sign, colour)| Sign::Verdict(sign, colour)),
        (won > 0).then(|| seeds(format!("+{won}"), palette.good)),
        (given > 0).then(|| seeds(tr!("moves-gave", seeds = given), palette.warning)),
        (!record.drawings(node).is_empty()).then_some(Sign::Pen),
    ];
    signs.into_iter().flatten().collect()
}

fn result_text<G: Playable>(record: &Record<G>, node: NodeId) -> Option<String> {
    let player_names = record.names_on_screen();
    let round = round_summary(record, node).map(|summary| summary.title);
    match round {
        Some(title) => Some(say(&player_names.name(&title))),
        None => record.ending_reason(node).map(|reason| sentence(&player_names.name(&reason))),
    }
}

fn shortened(comment: &str) -> String {
    let (shown, rest) = comment.split_at(comment.floor_char_boundary(LONGEST_COMMENT));
    let shown = shown.replace(|c: char| c.is_control() && c != '\n', " ");
    if rest.is_empty() { shown } else { shown + "…" }
}

fn word(ui: &Ui, text: String, font: FontId) -> Arc<Galley> {
    ui.painter().layout_job(LayoutJob::single_section(text, format(font)))
}

/// The colour is left to the painter, so that a move's layout is the same wherever the cursor is.
fn format(font: FontId) -> TextFormat {
    TextFormat { line_height: Some(ROW), ..TextFormat::simple(font, Color32::PLACEHOLDER) }
}
