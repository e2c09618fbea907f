//! Choosing house rules, naming them, and putting them into words.

mod chosen;
mod every_rule;
mod examples;
mod finder;
mod keep;
mod picker;
mod questions;
#[cfg(test)]
mod tests;
mod words;

use egui::{Rect, Ui};

pub(crate) use chosen::ChosenRules;
pub(super) use keep::KeepRules;
pub(super) use picker::RulesPicker;
pub(crate) use words::{describe_rules, rules_title, short_rules_title};

use super::{Dialog, WIDE, cancel_button, default_button, pictures};
use crate::app::action::Cx;
use crate::app::board::{Look, Reel};
use crate::app::i18n::tr;
use crate::app::widgets::{Icon, IconButton};
use crate::record::RulesName;
use crate::rules::{Game, GameKind};

/// A dialog that can end in a choice of rules.
trait RulesDialog: Dialog {
    fn into_chosen(self: Box<Self>) -> Option<ChosenRules>;
}

/// The house rules by themselves, for a game that is being set up.
pub(crate) struct HouseRules {
    picker: RulesPicker,
    applied: bool,
}

impl HouseRules {
    pub(crate) fn new<G: Game>(game: &G, name: Option<RulesName>) -> Self {
        Self { picker: RulesPicker::new(ChosenRules::new(game, name)), applied: false }
    }

    /// Shows the dialog, if it is open. Gives the rules as they are applied.
    pub(crate) fn ask(open: &mut Option<Self>, ui: &Ui, cx: &mut Cx<'_>) -> Option<ChosenRules> {
        let closed = open.take_if(|dialog| !super::show(dialog, ui.ctx(), cx))?;
        closed.applied.then(|| closed.picker.rules().clone())
    }
}

impl Dialog for HouseRules {
    fn title(&self) -> String {
        tr!("rules")
    }

    fn width(&self) -> f32 {
        WIDE
    }

    fn show_inner(&mut self, ctx: &egui::Context, cx: &mut Cx<'_>) -> bool {
        self.picker.show_inner(ctx, cx)
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if self.picker.has_length() {
            super::heading(ui, None, tr!("length"));
            self.picker.show_length(ui);
            super::heading(ui, None, tr!("rules"));
        }
        self.picker.show_rules(ui, cx);
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        self.applied |= default_button(ui, tr!("apply"));
        cancel_button(ui);
    }
}

/// Stops the moving pictures, or starts them again.
fn reel_button(ui: &mut Ui, reel: &mut Reel) {
    let button = if reel.is_running() {
        IconButton::new(Icon::Pause, tr!("films-stop"))
    } else {
        IconButton::new(Icon::Play, tr!("films-play"))
    };
    if ui.add(button).clicked() {
        reel.toggle();
    }
}

fn paint_rules(ui: &Ui, rect: Rect, rules: &ChosenRules, look: Look) {
    match rules.kind() {
        GameKind::Pallankuli => pictures::pallankuli_rules(ui, rect, &rules.game(), look),
        GameKind::Deviyan => pictures::deviyan_rules(ui, rect, &rules.game()),
    }
}
