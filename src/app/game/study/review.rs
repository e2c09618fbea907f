//! The review of a game: its progress, the verdict on the move shown, and how each player did.

use egui::{Align, Grid, Label, Layout, RichText, TextStyle, Ui, vec2};

use super::graph;
use crate::app::action::Cx;
use crate::app::facts::Playable;
use crate::app::game::players;
use crate::app::game::words::all_told;
use crate::app::i18n::{language, tr};
use crate::app::theme::{Palette, bold, control, regular, text_size};
use crate::app::widgets::{self, Icon, IconButton};
use crate::coach::review::{Review, Summary};
use crate::play::{Command, Direction, Table};
use crate::record::Severity;
use crate::rules::Side;

const VERDICT_HEIGHT: f32 = 33.0;

/// From the right.
pub(super) fn tools<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    let Some(review) = table.review() else { return };
    if let Some((done, total)) = table.review_progress() {
        cx.on_click(&ui.button(tr!("cancel")), Command::CancelReview);
        let bar = widgets::progress_bar(ui, done as f32 / total as f32);
        let name = tr!("review-progress", done = done, total = total);
        ui.add(bar.desired_width(ui.available_width().min(200.0))).accessible_name(name);
        return;
    }
    let buttons = [
        (Icon::Next, tr!("next-mistake"), Command::GoToMistake(Direction::Forward)),
        (Icon::Previous, tr!("previous-mistake"), Command::GoToMistake(Direction::Back)),
    ];
    let width = ui.available_width();
    let roomy = width > 3.0 * control::NAMED_BUTTON;
    for (icon, name, command) in buttons {
        let button =
            ui.add_enabled(table.allows(&command), IconButton::new(icon, name).named(roomy));
        cx.on_click(&button, command);
    }
    let write = Command::WriteReview(language());
    let button = IconButton::new(Icon::Comment, tr!("review-write"));
    if table.allows(&write) && ui.add(button.named(width > 2.0 * control::NAMED_BUTTON)).clicked() {
        cx.act(write);
    }
    let covers_line = review.is_complete()
        && table.line().nodes().iter().rfind(|node| table.record().move_into(**node).is_some())
            == review.nodes().last();
    let again = IconButton::new(Icon::Redo, tr!("review-again"));
    if !covers_line && ui.add_enabled(table.allows(&Command::StartReview), again).clicked() {
        cx.act(Command::StartReview);
    }
    let is_flawless = review.is_complete() && review.mistakes().is_empty();
    // With no verdict to show, the line under the graph says that the review stopped.
    let stopped = stopped_text(table, review).filter(|_| table.verdict().is_some());
    if let Some(note) = stopped.or(is_flawless.then(|| tr!("no-mistakes"))) {
        ui.add(Label::new(RichText::new(note).small().weak()).truncate());
    }
}

/// How far a review got, if it ended before the last move.
fn stopped_text<G: Playable>(table: &Table<G>, review: &Review) -> Option<String> {
    let (done, total) = (review.judged().len(), review.nodes().len());
    (table.review_progress().is_none() && !review.is_complete())
        .then(|| tr!("review-stopped", done = done, total = total))
}

pub(super) fn show<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    let Some(review) = table.review() else {
        widgets::note(ui, tr!("review-note"));
        let start = |ui: &mut Ui| widgets::primary_button(ui, tr!("review-start"));
        let button = ui.add_enabled_ui(table.allows(&Command::StartReview), start).inner;
        cx.on_click(&button, Command::StartReview);
        return;
    };
    if review.is_outdated && table.review_progress().is_none() {
        let offer = (tr!("review-redo"), Command::StartReview);
        super::remark(ui, RichText::new(tr!("review-outdated")).weak(), Some(offer), cx);
    }
    graph::show(ui, table, review, ui.available_height() - VERDICT_HEIGHT, cx);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let verdict = table.verdict();
        if verdict.is_some_and(|verdict| verdict.severity > Severity::None) {
            mistake_buttons(ui, table, cx);
        }
        let palette = Palette::of(ui.ctx());
        let is_at_end = table.record().children(table.cursor()).next().is_none();
        let concludes = !review.conclusion.is_empty()
            && verdict.is_none_or(|verdict| is_at_end && verdict.severity == Severity::None);
        let (text, colour) = match verdict {
            _ if concludes => (all_told(table, &review.conclusion), palette.text),
            Some(_) => (all_told(table, &table.reasons()), palette.text),
            None => {
                (stopped_text(table, review).unwrap_or_else(|| tr!("review-click")), palette.weak)
            }
        };
        let rect = ui.available_rect_before_wrap().expand2(vec2(0.0, 4.0));
        widgets::fitted_text(ui, rect, &text, regular(text_size::NOTE), colour, Align::Min);
    });
}

/// From the right.
fn mistake_buttons<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    let roomy = ui.available_width() > 760.0;
    let button = ui.add(IconButton::new(Icon::Retry, tr!("try-again")).named(roomy));
    cx.on_click(&button, Command::TryAgain);
    let better = IconButton::new(Icon::Hint, tr!("review-better")).named(roomy);
    if table.examined_mistake().is_none() && ui.add(better).clicked() {
        cx.act(Command::Step(Direction::Back));
    }
}

pub(super) fn summary<G: Playable>(ui: &mut Ui, table: &Table<G>, review: &Review) {
    let headings = [
        tr!("summary-accuracy"),
        tr!("summary-best"),
        tr!("summary-slips"),
        tr!("summary-mistakes"),
        tr!("summary-blunders"),
    ];
    // A column with a long word in its heading takes room from the others.
    let even = ui.available_width() / 6.0 - 10.0;
    let font = TextStyle::Small.resolve(ui.style());
    let words = headings.iter().map(|heading| widgets::longest_word(ui, heading, &font));
    let widest = words.fold(even, f32::max);
    let grid = Grid::new("summary").min_col_width(2.0 * even - widest).max_col_width(widest);
    grid.min_row_height(24.0).show(ui, |ui| {
        ui.label("");
        for heading in headings {
            ui.label(RichText::new(heading).small().weak());
        }
        ui.end_row();
        for side in Side::BOTH {
            let Summary { moves, good_moves, slips, mistakes, blunders } = review.summaries[side];
            ui.add(
                Label::new(
                    RichText::new(players::name_or_side(table, side)).font(bold(text_size::NOTE)),
                )
                .truncate(),
            );
            let accuracy = review.accuracy[side];
            ui.label(accuracy.map_or("–".into(), |percent| tr!("percent", number = percent)));
            ui.label(format!("{good_moves} / {moves}"));
            for count in [slips, mistakes, blunders] {
                ui.label(count.to_string());
            }
            ui.end_row();
        }
    });
}
