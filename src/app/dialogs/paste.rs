//! A paste that could mean more than one thing, and what each would do.

use egui::{Label, Sense, Ui, Vec2, vec2};

use super::{Dialog, WIDE, cancel_button};
use crate::app::action::{Action, Cx};
use crate::app::board::paint_move;
use crate::app::i18n::{sentence, tr};
use crate::app::theme::space;
use crate::app::widgets;
use crate::play::{Effect, Meaning};
use crate::record::{AnyRecord, Record, with_record};
use crate::rules::Game;
use crate::text::Message;

const PICTURE: Vec2 = vec2(210.0, 116.0);
/// Of a longer line, only the end is shown.
const MOST_MOVES_SHOWN: usize = 10;

pub(crate) struct PasteChoice {
    doubt: Message,
    choices: Vec<(Action, Meaning)>,
    announced: bool,
}

impl PasteChoice {
    pub(crate) fn new(doubt: Message, choices: Vec<(Action, Meaning)>) -> Self {
        Self { doubt, choices, announced: false }
    }
}

impl Dialog for PasteChoice {
    fn title(&self) -> String {
        tr!("paste-title")
    }

    fn width(&self) -> f32 {
        WIDE
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let doubt = sentence(&self.doubt);
        ui.label(&doubt);
        if !std::mem::replace(&mut self.announced, true) {
            cx.act(Action::Announce(format!("{} {doubt}", self.title())));
        }
        for (action, meaning) in &self.choices {
            ui.add_space(space::SMALL);
            if choice(ui, meaning, cx) {
                cx.act(action.clone());
                ui.close();
            }
        }
    }

    /// Enter changes nothing, as no meaning is safe to take for granted.
    fn buttons(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        let cancel = cancel_button(ui);
        widgets::take_first_focus(ui, &cancel);
    }
}

fn choice(ui: &mut Ui, meaning: &Meaning, cx: &Cx<'_>) -> bool {
    let (what, button) = match meaning.effect {
        Effect::Open => (tr!("paste-open-text"), tr!("paste-open")),
        Effect::Add { after, is_variation: false, .. } => {
            (tr!("paste-go-on-text", number = after + 1), tr!("paste-go-on"))
        }
        Effect::Add { after, .. } => {
            (tr!("paste-variation-text", number = after + 1), tr!("paste-variation"))
        }
    };
    line_card(ui, &meaning.result, &what, &button, cx)
}

/// A record's position, the moves that lead there, and a button. Says whether that was pressed.
pub(super) fn line_card(
    ui: &mut Ui,
    record: &AnyRecord,
    what: &str,
    button: &str,
    cx: &Cx<'_>,
) -> bool {
    let card = widgets::card(ui).show(ui, |ui| {
    ui.set_width(ui.available_width());
    let row = ui.horizontal_top(|ui| {
        let (picture, _) = ui.allocate_exact_size(PICTURE, Sense::hover());
        let moves = with_record!(record, record => {
            let end = record.cursor();
            paint_move(ui, picture, record.game(), record.position(end), &record.events(end), cx.look());
            last_moves(record)
        });
        ui.add_space(space::MEDIUM);
        let words = ui.vertical(|ui| {
            ui.add(Label::new(what).wrap());
            widgets::note(ui, moves);
            ui.add_space(space::SMALL);
            ui.button(button).clicked()
        });
        words.inner
    });
    row.inner
    });
    card.inner
}

fn last_moves<G: Game>(record: &Record<G>) -> String {
    let mut steps = record.ancestry(record.cursor()).filter_map(|node| record.step_text(node));
    let unbroken = |step: String| step.replace(' ', "\u{A0}");
    let mut shown: Vec<_> = steps.by_ref().take(MOST_MOVES_SHOWN).map(unbroken).collect();
    shown.extend(steps.next().map(|_| "…".to_owned()));
    shown.reverse();
    shown.join("  ")
}
