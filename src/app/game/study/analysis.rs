//! Live analysis: the value of each move, and the play that the engine expects after it.

use egui::{Align, Color32, Pos2, RichText, ScrollArea, Ui, vec2};

use super::engine_line::{self, Reach};
use crate::app::action::Cx;
use crate::app::facts::Playable;
use crate::app::game::players;
use crate::app::i18n::tr;
use crate::app::theme::{bold, control, regular, space, text_size};
use crate::app::widgets;
use crate::engine::{Candidate, Effort, Value};
use crate::play::{Command, Table};
use crate::record::NodeId;
use crate::rules::{Outcome, Side};

/// More of a line than this is rarely worth reading.
const LINE_LENGTH: usize = 16;
const MOVE_WIDTH: f32 = 28.0;
const VALUE_WIDTH: f32 = 190.0;

pub(super) fn tools<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    let mut is_on = table.is_analysing();
    if ui.checkbox(&mut is_on, tr!("analysis-live")).changed() {
        cx.configure(|settings| settings.live_analysis = is_on);
        cx.act(Command::ToggleAnalysis);
    }
}

/// Returns the part of a line that is pointed at.
pub(super) fn show<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    cx: &mut Cx<'_>,
) -> Option<Vec<G::Move>> {
    let pointer_is_live = has_pointer_moved(ui, table.cursor());
    if let Some(outcome) = table.outcome() {
        widgets::strong(ui, players::outcome_text(table, outcome));
        return None;
    }
    let Some(analysis) = table.analysis() else {
        if !table.is_analysing() {
            widgets::note(ui, tr!("analysis-off"));
        }
        return None;
    };
    let Some(answer) = analysis.answer() else {
        let note =
            if analysis.has_failed() { tr!("analysis-failed") } else { tr!("analysis-running") };
        widgets::note(ui, note);
        return None;
    };
    let best = answer.best();
    let (step, reason) = (best.mv.to_string(), answer.reason.clone());
    let is_unsettled = analysis.is_thinking() && answer.longer_effort().is_some();
    let mut headline = if is_unsettled {
        tr!("analysis-so-far", step = step)
    } else {
        tr!("analysis-best", step = step, reason = reason)
    };
    if !answer.complete {
        headline = format!("{headline} {}", tr!("analysis-shortlist", moves = answer.ranked.len()));
    }
    if !answer.book_moves.is_empty() {
        headline = format!("{headline} {}", tr!("analysis-book"));
    }
    let offer = if is_unsettled {
        (answer.effort >= Effort::USUAL).then(|| (tr!("analysis-stop"), Command::StopThinking))
    } else {
        analysis.can_think_longer().then(|| (tr!("analysis-longer"), Command::ThinkLonger))
    };
    super::remark(ui, RichText::new(headline), offer, cx);
    let (mover, row_height) = (table.mover_at(table.cursor()), control::TEXT_ROW - space::TINY);
    ui.spacing_mut().item_spacing.y = 0.0;
    let area =
        ScrollArea::vertical().id_salt("analysis").auto_shrink(false).min_scrolled_height(0.0);
    let has_den = table.den_holder(table.cursor()).is_some();
    let mut pointed = None;
    area.show_rows(ui, row_height, answer.ranked.len(), |ui, rows| {
        let candidates = &answer.ranked[rows];
        let name_width = |candidate: &Candidate<G::Move>| {
            let name = candidate.mv.to_string();
            ui.painter().layout_no_wrap(name, bold(text_size::NOTE), Color32::PLACEHOLDER).size().x
        };
        let names = candidates.iter().map(name_width).fold(MOVE_WIDTH, f32::max) + space::WIDE;
        for candidate in candidates {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), row_height));
            let (head, rest) = row.split_left_right_at_x(row.left() + names);
            let (value, tail) = rest.split_left_right_at_x(rest.left() + VALUE_WIDTH);
            let later = candidate.line.iter().skip(1).take(LINE_LENGTH);
            let mut line: Vec<_> = [&candidate.mv].into_iter().chain(later).copied().collect();
            let reach = match engine_line::show(ui, [head, tail], &line, cx) {
                Some(Reach::Keyboard(moves)) => moves,
                Some(Reach::Pointer(moves)) if pointer_is_live => moves,
                _ => 0,
            };
            if reach > 0 {
                line.truncate(reach);
                pointed = Some(line);
            }
            let mut text = value_text(candidate, mover, has_den);
            if answer.book_moves.contains(&candidate.mv) {
                text = tr!("value-book", value = text);
            }
            let font = regular(text_size::NOTE);
            widgets::fitted_text(ui, value, &text, font, ui.visuals().text_color(), Align::Min);
        }
    });
    pointed
}

/// Whether the pointer has moved since the cursor did. One that merely rests where a new line
/// appears must not hide the position just reached.
fn has_pointer_moved(ui: &Ui, cursor: NodeId) -> bool {
    let now: (NodeId, Option<Pos2>) = (cursor, ui.input(|input| input.pointer.hover_pos()));
    ui.data_mut(|data| {
        let at_arrival = data.get_temp_mut_or(ui.scope_id().with("pointer"), now);
        if at_arrival.0 != cursor {
            *at_arrival = now;
        }
        *at_arrival != now
    })
}

/// `has_den` is whether one is held already.
fn value_text<M>(candidate: &Candidate<M>, mover: Side, has_den: bool) -> String {
    let value = match candidate.value {
        Value::Score { chance, .. } => {
            return tr!("value-chance", percent = chance.percent());
        }
        Value::HoldsDen(_) if has_den => return tr!("value-keeps-den"),
        Value::FacesDen(_) if has_den => return tr!("value-den-stands"),
        Value::HoldsDen(_) => return tr!("value-holds-den"),
        Value::FacesDen(_) => return tr!("value-faces-den"),
        Value::WinIn(moves) => return tr!("value-win", moves = moves),
        Value::LossIn(moves) => return tr!("value-loss", moves = moves),
        Value::Seeds(seeds) => tr!("value-seeds", seeds = seeds),
        Value::Lead { lead, seeds } => {
            let other = (i16::from(seeds) - lead).max(0).unsigned_abs();
            let lead = if lead == 0 { "0".to_owned() } else { format!("{lead:+}") };
            tr!("value-lead", lead = lead.replace('-', "−"), seeds = seeds, other = other)
        }
    };
    // The result can be proved before the seeds are.
    let is_rough = candidate.forced.is_some() && !candidate.exact;
    let value = if is_rough { format!("~{value}") } else { value };
    match candidate.forced {
        Some(Outcome::Win(side)) if side == mover => tr!("value-forced-win", value = value),
        Some(Outcome::Win(_)) => tr!("value-forced-loss", value = value),
        Some(Outcome::Draw) => tr!("value-forced-draw", value = value),
        _ if candidate.exact => tr!("value-exact", value = value),
        _ => tr!("value-estimate", value = value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(value: Value, exact: bool, forced: Option<Outcome>) -> String {
        value_text(
            &Candidate { mv: (), value, exact, forced, line: Vec::new() },
            Side::First,
            false,
        )
    }

    #[test]
    fn with_kasis_the_lead_comes_first_and_then_both_reserves() {
        assert_eq!(text(Value::Lead { lead: -14, seeds: 59 }, true, None), "−14 (59 to 73), exact");
    }

    #[test]
    fn an_estimate_is_marked_even_where_the_result_is_proved() {
        let win = Some(Outcome::Win(Side::First));
        assert_eq!(text(Value::Seeds(59), false, win), "~59 seeds, wins the game");
        assert_eq!(text(Value::Seeds(59), true, win), "59 seeds, wins the game");
        assert_eq!(text(Value::Seeds(59), false, None), "59 seeds, estimated");
    }
}
