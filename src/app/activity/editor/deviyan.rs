//! Editing a Deviyan Keliya position.

use egui::Ui;

use super::{Editable, number_field, side_field};
use crate::app::i18n::tr;
use crate::rules::deviyan::{COWS, HERD, LEOPARDS, Point, Setup};
use crate::rules::{Deviyan, Game, Side};
use crate::text::{Message, msg};

/// The steps that can be set when the cows have no limit.
const MOST_STEPS: u16 = 999;

impl Editable for Deviyan {
    /// Whose piece a click puts down.
    type Tool = Option<Side>;

    fn tools() -> Vec<(Option<Side>, Message)> {
        vec![
            (Some(LEOPARDS), msg!("editor-leopard")),
            (Some(COWS), msg!("editor-cow")),
            (None, msg!("editor-remove")),
        ]
    }

    fn use_tool(&self, setup: &mut Setup, tool: Option<Side>, point: Point, reverse: bool) {
        let Setup { cows, in_hand, .. } = *setup;
        for (side, pieces) in [(LEOPARDS, &mut setup.leopards), (COWS, &mut setup.cows)] {
            let puts = tool == Some(side) && !reverse && !pieces.contains(point);
            *pieces = if puts { pieces.with(point) } else { pieces.without(point) };
        }
        // While cows are being placed they come from the hand and go back to it.
        if in_hand > 0 {
            setup.in_hand = in_hand.saturating_add(cows.len()).saturating_sub(setup.cows.len());
        }
    }

    fn clear(&self, setup: &mut Setup) {
        *setup = Setup::from(&self.start());
    }

    fn fields(&self, ui: &mut Ui, setup: &mut Setup) {
        side_field(ui, tr!("status-to-move"), Self::KIND, &mut setup.mover);
        number_field(ui, tr!("editor-in-hand"), &mut setup.in_hand, HERD);
        number_field(
            ui,
            tr!("editor-steps"),
            &mut setup.steps,
            self.patience.unwrap_or(MOST_STEPS).into(),
        );
    }
}
