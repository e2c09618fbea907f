//! A choice between lines of play, each shown with its position and its last moves.

use egui::{Label, Sense, Ui, Vec2, vec2};

use super::{Dialog, WIDE, cancel_button};
use crate::app::action::{Action, Cx};
use crate::app::board::paint_cursor;
use crate::app::theme::space;
use crate::app::widgets;
use crate::record::{AnyRecord, Record, with_record};
use crate::rules::{Game, Side};

const PICTURE: Vec2 = vec2(210.0, 116.0);
/// Of a longer line, only the end is shown.
const MOST_MOVES_SHOWN: usize = 10;

pub(crate) struct LineChoice {
    title: String,
    question: String,
    lines: Vec<LineCard>,
    announced: bool,
}

pub(super) struct LineCard {
    /// With its cursor at the end of the line.
    pub(super) record: AnyRecord,
    /// The side from which its board is seen, if that matters.
    pub(super) viewer: Option<Side>,
    pub(super) about: String,
    pub(super) button: String,
    pub(super) action: Action,
}

impl LineChoice {
    pub(super) fn new(title: String, question: String, lines: Vec<LineCard>) -> Self {
        Self { title, question, lines, announced: false }
    }
}

impl Dialog for LineChoice {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn width(&self) -> f32 {
        WIDE
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.add(Label::new(&self.question).wrap());
        if !std::mem::replace(&mut self.announced, true) {
            cx.act(Action::Announce(format!("{} {}", self.title, self.question)));
        }
        for line in &self.lines {
            ui.add_space(space::SMALL);
            widgets::card(ui).show(ui, |ui| {
                ui.set_width(ui.available_width());
                if ui.horizontal_top(|ui| line.show(ui, cx)).inner {
                    cx.act(line.action.clone());
                    ui.close();
                }
            });
        }
    }

    /// Enter changes nothing, as no line is safe to take for granted.
    fn buttons(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        let cancel = cancel_button(ui);
        widgets::take_first_focus(ui, &cancel);
    }
}

impl LineCard {
    /// Says whether it was chosen.
    fn show(&self, ui: &mut Ui, cx: &Cx<'_>) -> bool {
        let (picture, _) = ui.allocate_exact_size(PICTURE, Sense::hover());
        let moves = with_record!(&self.record, record => {
            paint_cursor(ui, picture, record, self.viewer, cx.look());
            last_moves(record)
        });
        ui.add_space(space::MEDIUM);
        let words = ui.vertical(|ui| {
            ui.add(Label::new(&self.about).wrap());
            widgets::note(ui, moves);
            ui.add_space(space::SMALL);
            ui.button(&self.button).clicked()
        });
        words.inner
    }
}

fn last_moves<G: Game>(record: &Record<G>) -> String {
    let mut steps = record.ancestry(record.cursor()).filter_map(|node| record.step_text(node));
    let unbroken = |step: String| step.replace(' ', "\u{A0}");
    let mut shown: Vec<_> = steps.by_ref().take(MOST_MOVES_SHOWN).map(unbroken).collect();
    shown.extend(steps.next().map(|_| "…".to_owned()));
    shown.reverse();
    shown.join("  ")
}
