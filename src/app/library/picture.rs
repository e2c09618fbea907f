//! Pictures of a game of the library.

use egui::{Align, Label, Layout, Rect, RichText, Sense, Ui, vec2};

use super::words;
use crate::app::board::{HasBoard, Look, paint_position};
use crate::app::i18n::{self, say, tr};
use crate::app::theme::{bold, space, text_size};
use crate::app::titles::participant_title;
use crate::app::widgets;
use crate::library::Entry;
use crate::rules::{Game, Outcome, Side, with_game};

pub(super) fn paint_board(ui: &Ui, rect: Rect, entry: &Entry, look: Look) {
    let summary = &entry.summary;
    with_game!(summary.kind, G => {
        let game = summary.rules.game::<G>();
        if let Ok(position) = game.parse_position(&summary.position) {
            paint_position(ui, rect, &game, &position, look);
        }
    });
}

/// The piece of the winner, or of the side to move.
pub(super) fn paint_token(ui: &Ui, rect: Rect, entry: &Entry) {
    let side = match entry.summary.outcome() {
        Some(Outcome::Win(winner)) => winner,
        _ => entry.summary.mover,
    };
    with_game!(entry.summary.kind, G => G::paint_token(ui.painter(), rect, side));
}

/// A large board, and all that is known of the game.
pub(super) fn preview(ui: &mut Ui, entry: &Entry, look: Look) {
    let (summary, width) = (&entry.summary, ui.available_width());
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        let height = width.min(ui.available_height() / 2.0);
        let (board, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        paint_board(ui, board, entry, look);
        ui.add_space(space::MEDIUM);
        ui.add(
            Label::new(RichText::new(words::name(entry)).font(bold(text_size::SUBHEADING)))
                .truncate(),
        );
        ui.label(format!(
            "{} · {}",
            words::result(entry),
            tr!("library-moves", count = summary.length)
        ));
        ui.separator();
        for side in Side::BOTH {
            let accuracy =
                summary.accuracy[side].map(|percent| tr!("library-accuracy-of", percent = percent));
            let player = participant_title(&entry.summary.players[side]);
            let about: Vec<_> =
                [say(&summary.kind.side_title(side))].into_iter().chain(accuracy).collect();
            let sides = egui::Sides::new().shrink_left().truncate().height(text_size::HEADING);
            sides.show(ui, |ui| ui.label(player), |ui| ui.weak(about.join(" · ")));
        }
        ui.separator();
        let rules = words::rules_of(summary);
        widgets::note(
            ui,
            format!("{} · {rules}\n{}", say(&summary.kind.title()), i18n::date(&entry.date)),
        );
        if let Some(doubt) = entry.date.doubt() {
            widgets::note(ui, say(&doubt.explain()));
        }
        if let Some(comment) = &summary.first_comment {
            ui.add(
                Label::new(
                    RichText::new(format!("“{}”", widgets::clipped(comment))).size(text_size::NOTE),
                )
                .truncate(),
            );
        }
    });
}
