//! Setting up a game. Every choice has a good default, so Start is all that has to be pressed.

mod players;

use std::collections::BTreeMap;

use egui::{Context, Ui};

use super::far::FarFields;
use super::house_rules::{ChosenRules, RulesPicker};
use super::{Dialog, GALLERY, cancel_button, default_button, heading, pictures, two_columns};
pub(super) use players::offer_names;

use crate::app::action::{Action, Cx, Origin};
use crate::app::facts::Playable;
use crate::app::i18n::{say, tr};
use crate::app::profile::settings::{GameChoices, Settings};
use crate::app::widgets::PictureChoice;
use crate::library::Catalog;
use crate::play::{Mode, Seats};
use crate::record::{Edit, Info, Record};
use crate::rules::{BySide, GameKind, Side, with_game};

/// Longer names would not fit anywhere.
pub(super) const LONGEST_NAME: usize = 60;

pub(crate) struct NewGame {
    kind: GameKind,
    choices: BTreeMap<GameKind, GameChoices>,
    /// For each kind of game.
    pickers: [RulesPicker; GameKind::ALL.len()],
    far: FarFields,
}

impl NewGame {
    pub(crate) fn new(kind: GameKind, settings: &Settings, catalog: &Catalog) -> Self {
        let mut choices = settings.new_game.clone();
        for kind in GameKind::ALL {
            choices.entry(kind).or_insert_with(|| GameChoices {
                seats: Seats::against(catalog.suggested_level(kind, ""), Side::First),
                ..GameChoices::default()
            });
        }
        let pickers =
            GameKind::ALL.map(|kind| RulesPicker::new(ChosenRules::usual(kind, settings)));
        Self { kind, choices, pickers, far: FarFields::new() }
    }

    fn picker(&mut self) -> &mut RulesPicker {
        &mut self.pickers[self.kind as usize]
    }
}

impl Dialog for NewGame {
    fn title(&self) -> String {
        tr!("new-game")
    }

    fn width(&self) -> f32 {
        GALLERY
    }

    fn show_inner(&mut self, ctx: &Context, cx: &mut Cx<'_>) -> bool {
        self.picker().show_inner(ctx, cx)
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        two_columns(ui, |left, right| {
            heading(left, Some(1), tr!("game"));
            PictureChoice::new(GameKind::ALL.len(), 36.0).set(
                left,
                &mut self.kind,
                GameKind::ALL.map(|kind| (kind, say(&kind.title()))),
                |ui, rect, kind| pictures::game(ui, rect, *kind, cx.look()),
            );
            heading(left, Some(2), tr!("opponent"));
            players::show(
                left,
                self.kind,
                self.choices.entry(self.kind).or_default(),
                &mut self.far,
                cx.catalog,
            );

            // The rules come last, as their cards and their note can grow past a small window.
            let has_length = self.picker().has_length();
            if has_length {
                heading(right, Some(3), tr!("length"));
                self.picker().show_length(right);
            }
            heading(right, Some(3 + u8::from(has_length)), tr!("rules"));
            self.picker().show_rules(right, cx);
        });
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if default_button(ui, tr!("start")) {
            let mut chosen = self.choices.remove(&self.kind).unwrap_or_default();
            let rules = self.picker().rules().clone();
            (chosen.rules, chosen.rules_name) = (rules.values().clone(), rules.name().cloned());
            let start = with_game!(self.kind, G => start::<G>(&chosen, &rules, &self.far));
            cx.configure(|settings| {
                settings.new_game.insert(self.kind, chosen);
            });
            cx.act(start);
        }
        cancel_button(ui);
    }
}

fn start<G: Playable>(chosen: &GameChoices, rules: &ChosenRules, far: &FarFields) -> Action {
    let mut record = seat_players(rules.new_record::<G>(), chosen.seats, &chosen.names);
    if let Some(side) = chosen.seats.far_side() {
        far.apply(&mut record, !side);
    }
    Action::start(record, Mode::Play, Origin::Fresh)
}

/// Gives a new game its players and today's date.
pub(crate) fn seat_players<G: Playable>(
    mut record: Record<G>,
    seats: Seats,
    names: &BySide<String>,
) -> Record<G> {
    let today = chrono::Local::now().date_naive();
    let mut info = Info { date: Some(today.to_string()), ..record.info().clone() };
    for side in Side::BOTH {
        info.set_seat(side, seats[side], &names[side]);
    }
    // Names this short are far inside a file's limits.
    record.apply(Edit::Info(info)).ok();
    record
}
