//! Editing a Pallankuli position. Seeds come from the reserves and go back to them, so that the
//! total stays right.

use egui::Ui;

use super::{Editable, number_field, side_field, stacked};
use crate::app::i18n::{say, tr};
use crate::rules::pallankuli::{Hole, Setup};
use crate::rules::{BySide, Game, Pallankuli, Side};
use crate::text::{Message, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tool {
    Add,
    AddFive,
    Take,
    Empty,
    Blind,
}

impl Editable for Pallankuli {
    type Tool = Tool;

    fn tools() -> Vec<(Tool, Message)> {
        vec![
            (Tool::Add, msg!("editor-add-seed")),
            (Tool::AddFive, msg!("editor-add-five")),
            (Tool::Take, msg!("editor-take-seed")),
            (Tool::Empty, msg!("editor-empty")),
            (Tool::Blind, msg!("editor-blind")),
        ]
    }

    fn use_tool(&self, setup: &mut Setup, tool: Tool, hole: Hole, reverse: bool) {
        let before = setup.holes[hole.index()];
        let added = |seeds| Some(before.unwrap_or(0).saturating_add(seeds).min(self.total_seeds()));
        let after = match if reverse { Tool::Take } else { tool } {
            Tool::Add => added(1),
            Tool::AddFive => added(5),
            Tool::Take => before.map(|seeds| seeds.saturating_sub(1)),
            Tool::Empty => Some(0),
            Tool::Blind if self.is_kasi(hole) => before,
            Tool::Blind => before.xor(Some(0)),
        };
        setup.holes[hole.index()] = after;
        // Blind holes are the last of their row, on either side of a Kasi.
        for other in
            Hole::row(hole.owner()).filter(|other| !self.is_kasi(hole) && !self.is_kasi(*other))
        {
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
        (setup.holes, setup.claims) = ([Some(0); Hole::COUNT], BySide::default());
        setup.reserves = BySide([self.seeds_in_a_row(); 2]);
        balance(self, setup, setup.mover);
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
        // Claims that are left from other rules must be there to untick.
        if self.kasi || setup.claims != BySide::default() {
            for owner in Side::BOTH {
                let name = tr!("editor-claims", hole = Hole::middle(owner));
                stacked(ui, name.clone(), |ui| claim_boxes(ui, &name, &mut setup.claims[owner]));
            }
        }
    }
}

fn claim_boxes(ui: &mut Ui, name: &str, claims: &mut BySide<bool>) {
    ui.horizontal_wrapped(|ui| {
        for side in Side::BOTH {
            let title = say(&Pallankuli::KIND.side_title(side));
            ui.checkbox(&mut claims[side], &title).accessible_name(format!("{name} {title}"));
        }
    });
}

/// Leaves a seed in each Kasi, and makes the reserves hold every seed that is off the board,
/// changing `first`'s before the other.
fn balance(game: &Pallankuli, setup: &mut Setup, first: Side) {
    for kasi in Hole::all().filter(|hole| game.is_kasi(*hole)) {
        setup.holes[kasi.index()] = setup.holes[kasi.index()].max(Some(1));
    }
    let spare = setup
        .holes
        .iter()
        .flatten()
        .fold(game.total_seeds(), |left, seeds| left.saturating_sub(*seeds));
    setup.reserves[!first] = setup.reserves[!first].min(spare);
    setup.reserves[first] = spare - setup.reserves[!first];
}
