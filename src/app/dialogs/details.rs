//! The players and the particulars of the game on the table.

use egui::{ComboBox, Context, Ui};

use super::house_rules::{ChosenRules, KeepRules};
use super::new_game::LONGEST_NAME;
use super::puzzle_fields::PuzzleFields;
use super::{Dialog, WIDE, cancel_button, default_button, describe_rules};
use crate::app::action::Cx;
use crate::app::i18n::{self, say, tr};
use crate::app::theme::{control, is_cramped};
use crate::app::titles::seat_title;
use crate::app::widgets::{self, field, text_field};

use crate::play::{Command, Mode, Seat};
use crate::record::{AnyRecord, GameDate, Info, with_record};
use crate::rules::{GameKind, Side, with_game};
use crate::text::excerpt;

pub(super) const LONGEST_TITLE: usize = 200;
/// Of the tags that came with a game's text, those that are shown.
const MOST_TAGS: usize = 12;

pub(crate) struct Details {
    kind: GameKind,
    before: Info,
    info: Info,
    rules: ChosenRules,
    /// There while it is open.
    keep: Option<KeepRules>,
    puzzle: Option<PuzzleFields>,
}

impl Details {
    /// A puzzle that is being solved keeps its answer hidden.
    pub(crate) fn of(record: &AnyRecord, mode: Mode) -> Self {
        let (info, rules) =
            with_record!(record, record => (record.info().clone(), ChosenRules::of(record)));
        let puzzle = with_record!(record, record => PuzzleFields::of(record));
        let puzzle = (mode != Mode::Puzzle).then_some(puzzle);
        Self { kind: record.kind(), before: info.clone(), info, rules, keep: None, puzzle }
    }

    /// Rules that came with someone else's game can be kept from here.
    fn show_rules(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        ui.add_space(control::PADDING.y);
        let rules = &self.rules;
        ui.label(rules.title().unwrap_or_else(|| tr!("rules-own")));
        let lines = with_game!(self.kind, G => describe_rules(&rules.game::<G>()));
        widgets::note(ui, if lines.is_empty() { tr!("rules-default") } else { lines.join(" · ") });
        if rules.is_worth_keeping(cx.settings) && ui.button(tr!("rules-keep")).clicked() {
            self.keep = Some(KeepRules::new(rules.clone(), cx.settings));
        }
    }

    fn player(&mut self, ui: &mut Ui, side: Side) {
        let (current, is_cramped) = (self.info.seats[side], is_cramped(ui.ctx()));
        if self.info.seats.far_side().is_some() {
            edit(ui, &mut self.info.players[side], LONGEST_NAME, tr!("name"));
            return;
        }
        ui.horizontal(|ui| {
            let (_, token) = ui.allocate_space(egui::Vec2::splat(control::HEIGHT));
            super::pictures::side(ui, token, self.kind, side);
            ComboBox::from_id_salt(side).width(230.0).selected_text(seat_title(current)).show_ui(
                ui,
                |ui| {
                    for seat in Seat::all() {
                        if ui.selectable_label(seat == current, seat_title(seat)).clicked()
                            && seat != current
                        {
                            self.info.set_seat(side, seat, "");
                        }
                    }
                },
            );
            if current == Seat::Person && !is_cramped {
                edit(ui, &mut self.info.players[side], LONGEST_NAME, tr!("name"));
            }
        });
        if current == Seat::Person && is_cramped {
            edit(ui, &mut self.info.players[side], LONGEST_NAME, tr!("name"));
        }
    }
}

/// A field for text from a file, which stays whole unless it is changed here. Says whether it was.
fn edit(ui: &mut Ui, text: &mut String, longest: usize, hint: String) -> bool {
    let mut shown = widgets::clipped(text).to_owned();
    let changed = ui.add(text_field(&mut shown).char_limit(longest).hint_text(hint)).changed();
    if changed {
        *text = shown;
    }
    changed
}

impl Dialog for Details {
    fn title(&self) -> String {
        tr!("details")
    }

    fn width(&self) -> f32 {
        WIDE
    }

    fn show_inner(&mut self, ctx: &Context, cx: &mut Cx<'_>) -> bool {
        let is_open = self.keep.is_some();
        self.keep.take_if(|keep| !super::show(keep, ctx, cx));
        is_open
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        for side in Side::BOTH {
            field(ui, say(&self.kind.side_title(side)), |ui| self.player(ui, side));
        }
        field(ui, tr!("details-title"), |ui| {
            edit(ui, &mut self.info.title, LONGEST_TITLE, String::new());
        });
        field(ui, tr!("details-date"), |ui| {
            let mut date = self.info.date.clone().unwrap_or_default();
            if edit(ui, &mut date, LONGEST_NAME, String::new()) {
                self.info.date = Some(date).filter(|date| !date.is_empty());
            }
            match self.info.date.as_deref().and_then(GameDate::read) {
                Some(GameDate::Unclear { doubt, .. }) => {
                    ui.colored_label(ui.visuals().warn_fg_color, say(&doubt.explain()));
                }
                Some(known) => {
                    drop(widgets::note(ui, tr!("date-read-as", date = i18n::date(&known))))
                }
                None => drop(widgets::note(ui, tr!("date-example"))),
            }
        });
        for (name, value) in self.info.tags.iter().take(MOST_TAGS) {
            widgets::note(ui, excerpt(&format!("{name}: {value}")));
        }
        if let Some(fields) = &mut self.puzzle {
            fields.show(ui, &mut self.info.puzzle);
        }
        field(ui, tr!("rules"), |ui| self.show_rules(ui, cx));
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if default_button(ui, tr!("apply")) {
            if self.info.puzzle.is_some()
                && self.puzzle.as_ref().is_some_and(PuzzleFields::changes_answer)
            {
                cx.act(Command::SetMode(Mode::Study));
                cx.act(Command::MakeMainLine);
            }
            if self.info != self.before {
                cx.act(Command::SetInfo(self.info.clone()));
            }
        }
        cancel_button(ui);
    }
}
