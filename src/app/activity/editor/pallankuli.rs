//! Editing a Pallankuli position. Seeds come from the reserves and go back to them, so that the
//! total stays right.

use egui::Ui;

use super::{Editable, number_field, side_field};
use crate::app::i18n::tr;
use crate::rules::pallankuli::{Hole, Setup};
use crate::rules::{BySide, Game, Pallankuli, Side};
use crate::text::{Message, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tool {
    Add,
    Take,
    Empty,
    Blind,
}

impl Editable for Pallankuli {
    type Tool = Tool;

    fn tools() -> Vec<(Tool, Message)> {
        vec![
            (Tool::Add, msg!("editor-add-seed")),
            (Tool::Take, msg!("editor-take-seed")),
            (Tool::Empty, msg!("editor-empty")),
            (Tool::Blind, msg!("editor-blind")),
        ]
    }

    fn use_tool(&self, setup: &mut Setup, tool: Tool, hole: Hole, reverse: bool) {
        let before = setup.holes[hole.index()];
        let after = match if reverse { Tool::Take } else { tool } {
            Tool::Add => Some(before.unwrap_or(0).saturating_add(1).min(self.total_seeds())),
            Tool::Take => before.map(|seeds| seeds.saturating_sub(1)),
            Tool::Empty => Some(0),
            Tool::Blind => before.xor(Some(0)),
        };
        setup.holes[hole.index()] = after;
        // Blind holes are the last of their row.
        for other in Hole::row(hole.owner()) {
            let seeds = &mut setup.holes[other.index()];
            match after {
                None if other > hole => *seeds = None,
                Some(_) if other < hole => *seeds = seeds.or(Some(0)),
                _ => {}
            }
        }
        balance(self, setup, hole.owner());
    }

    fn clear(&self, setup: &mut Setup) {
        setup.holes = [Some(0); Hole::COUNT];
        setup.reserves = BySide([self.total_seeds() / 2; 2]);
    }

    fn fields(&self, ui: &mut Ui, setup: &mut Setup) {
        side_field(ui, tr!("status-to-move"), Self::KIND, &mut setup.mover);
        side_field(ui, tr!("editor-opener"), Self::KIND, &mut setup.opener);
        for side in Side::BOTH {
            let name = tr!("editor-reserve", side = Self::KIND.side_title(side));
            if number_field(ui, name, &mut setup.reserves[side], self.total_seeds()) {
                balance(self, setup, !side);
            }
        }
    }
}

/// Makes the reserves hold every seed that is off the board, changing `first`'s before the other.
fn balance(game: &Pallankuli, setup: &mut Setup, first: Side) {
    let spare = setup
        .holes
        .iter()
        .flatten()
        .fold(game.total_seeds(), |left, seeds| left.saturating_sub(*seeds));
    setup.reserves[!first] = setup.reserves[!first].min(spare);
    setup.reserves[first] = spare - setup.reserves[!first];
}
