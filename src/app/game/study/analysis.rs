//! Live analysis: the value of each move, and the play that the engine expects after it.

use egui::{Label, RichText, ScrollArea, Ui, vec2};

use crate::app::action::Cx;
use crate::app::game::{Playable, players};
use crate::app::i18n::tr;
use crate::app::theme::{bold, space, text_size};
use crate::app::widgets;
use crate::engine::{Candidate, Outlook, Value};
use crate::play::{Command, Table};
use crate::rules::{Outcome, Side};

/// More of a line than this is rarely worth reading.
const LINE_LENGTH: usize = 16;

pub(super) fn tools<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    if ui.checkbox(&mut table.is_analysing(), tr!("analysis-live")).changed() {
        cx.act(Command::ToggleAnalysis);
    }
}

pub(super) fn show<G: Playable>(ui: &mut Ui, table: &Table<G>) {
    if let Some(outcome) = table.outcome() {
        widgets::strong(ui, players::outcome_text(table, outcome));
        return;
    }
    let Some(analysis) = table.analysis() else {
        widgets::note(ui, tr!("analysis-off"));
        return;
    };
    let (Some(best), Some(reason)) = (analysis.ranked.first(), &analysis.reason) else {
        let note =
            if analysis.has_failed() { tr!("analysis-failed") } else { tr!("analysis-running") };
        widgets::note(ui, note);
        return;
    };
    let mut headline = tr!("analysis-best", step = best.mv.to_string(), reason = reason.clone());
    if !analysis.complete {
        headline =
            format!("{headline} {}", tr!("analysis-shortlist", moves = analysis.ranked.len()));
    }
    ui.add(Label::new(RichText::new(headline).size(text_size::NOTE)).wrap());
    let (mover, row_height) = (table.mover_at(table.cursor()), 20.0);
    ui.spacing_mut().item_spacing.y = space::HAIR;
    ui.spacing_mut().interact_size.y = row_height;
    let area =
        ScrollArea::vertical().id_salt("analysis").auto_shrink(false).min_scrolled_height(0.0);
    area.show_rows(ui, row_height, analysis.ranked.len(), |ui, rows| {
        for candidate in &analysis.ranked[rows] {
            let line: Vec<_> =
                candidate.line.iter().skip(1).take(LINE_LENGTH).map(ToString::to_string).collect();
            ui.horizontal(|ui| {
                cell(ui, 52.0, RichText::new(candidate.mv.to_string()).font(bold(text_size::NOTE)));
                cell(ui, 190.0, RichText::new(value_text(candidate, mover)).size(text_size::NOTE));
                ui.add(
                    Label::new(RichText::new(line.join("  ")).size(text_size::NOTE).weak())
                        .truncate(),
                );
            });
        }
    });
}

fn cell(ui: &mut Ui, width: f32, text: RichText) {
    ui.allocate_ui_with_layout(vec2(width, ui.available_height()), *ui.layout(), |ui| {
        ui.set_min_width(width);
        ui.add(Label::new(text).extend());
    });
}

fn value_text<M>(candidate: &Candidate<M>, mover: Side) -> String {
    let value = match (candidate.outlook, candidate.value) {
        (Some(Outlook::Chance(chance)), _) => {
            return tr!("value-chance", percent = chance.percent());
        }
        (Some(Outlook::HoldsDen), _) => return tr!("value-holds-den"),
        (Some(Outlook::FacesDen), _) => return tr!("value-faces-den"),
        (None, Value::WinIn(moves)) => return tr!("value-win", moves = moves),
        (None, Value::LossIn(moves)) => return tr!("value-loss", moves = moves),
        (None, Value::Seeds(seeds)) => tr!("value-seeds", seeds = seeds),
        (None, value @ Value::Score(_)) => value.to_string(),
    };
    match candidate.forced {
        Some(Outcome::Win(side)) if side == mover => tr!("value-forced-win", value = value),
        Some(Outcome::Win(_)) => tr!("value-forced-loss", value = value),
        _ if candidate.exact => tr!("value-exact", value = value),
        _ => tr!("value-estimate", value = value),
    }
}
