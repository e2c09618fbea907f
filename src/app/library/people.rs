//! People: everyone who has played, and one person's results.

use egui::{Align2, Frame, Label, Margin, Panel, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::{career, scoreboard};
use crate::app::action::{Cx, LibraryAction};
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, bold, control, is_cramped, radius, regular, space, text_size};
use crate::app::titles::{level_title, participant_title};
use crate::app::widgets::{self, Icon, IconButton, paint_line};
use crate::library::{Participant, Query, Results, Tally};
use crate::rules::{GameKind, Side};

const ROW_HEIGHT: f32 = 38.0;
/// With this much width, the graph goes beside the tallies.
const ROOM_FOR_COLUMNS: f32 = 900.0;

#[derive(Default)]
pub(super) struct People {
    /// `None` is whoever played last.
    chosen: Option<Participant>,
    /// `None` is the game that they have played most.
    kind: Option<GameKind>,
}

impl People {
    pub(super) fn at(person: Participant) -> Self {
        Self { chosen: Some(person), kind: None }
    }

    /// `is_free` says whether the library is free for more work.
    pub(super) fn show(&mut self, ui: &mut Ui, is_free: bool, cx: &mut Cx<'_>) {
        let people = cx.catalog.people();
        let chosen = people.iter().find(|person| Some(*person) == self.chosen.as_ref());
        let Some(person) = chosen.or(people.first()) else {
            widgets::card(ui).show(ui, |ui| {
                ui.set_min_size(ui.available_size());
                widgets::empty_state(ui, tr!("people-empty"), tr!("people-empty-note"));
            });
            return;
        };
        let (panel, size, gap) = if is_cramped(ui.ctx()) {
            let gap = Margin { bottom: space::PANEL as i8, ..Margin::ZERO };
            (Panel::top("people above"), 3.0 * ROW_HEIGHT, gap)
        } else {
            let gap = Margin { right: space::PANEL as i8, ..Margin::ZERO };
            (Panel::left("people"), (ui.available_width() * 0.22).clamp(180.0, 320.0).round(), gap)
        };
        let panel = panel.resizable(false).show_separator_line(false).exact_size(size);
        panel.frame(Frame::new().inner_margin(gap)).show(ui, |ui| {
            widgets::card(ui).inner_margin(space::SMALL).show(ui, |ui| self.list(ui, person, cx));
        });
        widgets::card(ui).inner_margin(space::SMALL).show(ui, |ui| {
            let area = ScrollArea::vertical().id_salt("person").auto_shrink(false);
            area.content_margin(space::PANEL).show(ui, |ui| {
                self.person(ui, person, is_free, cx);
                widgets::scroll_with_keyboard(ui);
            });
        });
    }

    fn list(&mut self, ui: &mut Ui, shown: &Participant, cx: &Cx<'_>) {
        let (palette, people) = (Palette::of(ui.ctx()), cx.catalog.people());
        ui.spacing_mut().item_spacing.y = 0.0;
        let area =
            ScrollArea::vertical().id_salt("people").min_scrolled_height(0.0).auto_shrink(false);
        area.show_rows(ui, ROW_HEIGHT, people.len(), |ui, rows| {
            for index in rows {
                let (person, name) = (&people[index], participant_title(&people[index]));
                let rect =
                    ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)).1.shrink(space::TINY);
                if widgets::pressable(ui, rect, ui.scope_id().with(index), &name).clicked() {
                    *self = Self::at(person.clone());
                    ui.ctx().request_repaint();
                }
                let mut font = regular(text_size::BODY);
                if person == shown {
                    ui.painter().rect_filled(
                        rect.shrink(space::HAIR),
                        radius::CONTROL,
                        palette.selected,
                    );
                    font = bold(text_size::BODY);
                }
                let text = rect.shrink2(vec2(space::PANEL, 0.0));
                paint_line(ui, text, Align2::LEFT_CENTER, &name, font, palette.text);
            }
        });
    }

    fn person(&mut self, ui: &mut Ui, person: &Participant, is_free: bool, cx: &mut Cx<'_>) {
        let no_results = Results::default();
        let results = cx.catalog.results(person).unwrap_or(&no_results);
        let played = |kind: &GameKind| results.in_game(*kind, None).games();
        let most_played = GameKind::ALL.into_iter().rev().max_by_key(played);
        let Some(kind) = self.kind.or(most_played) else { return };

        let name = Label::new(RichText::new(participant_title(person)).heading()).truncate();
        let sides = egui::Sides::new().shrink_left().height(control::HEIGHT);
        let rename = IconButton::new(Icon::Pen, tr!("people-rename")).quiet();
        let show_name = |ui: &mut Ui| {
            ui.scope(|ui| {
                ui.set_max_width((ui.available_width() - control::HEIGHT - space::LARGE).max(0.0));
                ui.add(name);
            });
            if ui.add_enabled(is_free, rename).clicked() {
                cx.act(LibraryAction::AskToRenamePerson(person.clone()));
            }
        };
        let show_games = |ui: &mut Ui| {
            for other in GameKind::ALL.into_iter().rev() {
                if widgets::choice(ui, other == kind, say(&other.title())).clicked() {
                    self.kind = Some(other);
                    ui.ctx().request_repaint();
                }
            }
        };
        if is_cramped(ui.ctx()) {
            ui.horizontal(show_name);
            widgets::button_row(ui, show_games);
        } else {
            sides.show(ui, show_name, show_games);
        }
        totals(ui, results.in_game(kind, None));

        let over_time = |ui: &mut Ui, cx: &mut Cx<'_>| {
            section(ui, tr!("people-over-time"));
            career::show(ui, person, kind, is_free, cx);
        };
        if ui.available_width() >= ROOM_FOR_COLUMNS {
            let area = ui.available_rect_before_wrap();
            let (left, right) = area.split_left_right_at_fraction(0.45);
            let right = right.with_min_x(right.left() + space::WIDE);
            ui.scope_builder(UiBuilder::new().max_rect(left), |ui| {
                tallies(ui, person, results, kind, cx)
            });
            let bottom = ui.cursor().top();
            ui.scope_builder(UiBuilder::new().max_rect(right), |ui| over_time(ui, cx));
            ui.add_space((bottom - ui.cursor().top()).max(0.0));
        } else {
            tallies(ui, person, results, kind, cx);
            over_time(ui, cx);
        }
        ui.add_space(space::LARGE);
        ui.label(tr!("level-suggested", level = level_title(results.suggested_level(kind))));
        widgets::note(ui, tr!("people-note"));
    }
}

fn tallies(ui: &mut Ui, person: &Participant, results: &Results, kind: GameKind, cx: &mut Cx<'_>) {
    let query = Query { player: Some(person.clone()), kind: Some(kind), ..Query::default() };
    let opponents = results.opponents(kind);
    if !opponents.is_empty() {
        section(ui, tr!("people-head-to-head"));
    }
    let columns = (ui.available_width() / scoreboard::LEAST.x).max(1.0) as usize;
    for row in opponents.chunks(columns) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), scoreboard::LEAST.y));
        for (rect, &opponent) in widgets::columns(rect, columns).zip(row) {
            if scoreboard::show(ui, rect, [person, opponent], results.against(kind, opponent)) {
                let opponent = Some(opponent.clone());
                cx.act(LibraryAction::search(Query { opponent, ..query.clone() }));
            }
        }
    }
    let sides = Side::BOTH.map(|side| (side, results.in_game(kind, Some(side))));
    let sides: Vec<_> = sides.into_iter().filter(|(_, tally)| tally.games() > 0).collect();
    if !sides.is_empty() {
        section(ui, tr!("people-by-side"));
    }
    for (side, tally) in sides {
        if side_row(ui, &say(&kind.side_title(side)), tally) {
            cx.act(LibraryAction::search(Query { side: Some(side), ..query.clone() }));
        }
    }
}

fn section(ui: &mut Ui, title: String) {
    ui.add_space(space::LARGE);
    widgets::strong(ui, title);
}

/// The large numbers, whose colours are also the key to every bar below.
fn totals(ui: &mut Ui, tally: Tally) {
    const HEIGHT: f32 = 68.0;
    let palette = Palette::of(ui.ctx());
    let tiles = [
        (tally.games(), tr!("people-played"), palette.text),
        (tally.won, tr!("results-won"), palette.good),
        (tally.drawn, tr!("results-drawn"), palette.weak),
        (tally.lost, tr!("results-lost"), palette.bad),
    ];
    let rows = if is_cramped(ui.ctx()) { 2 } else { 1 };
    let step = HEIGHT + space::LARGE;
    let size = vec2(ui.available_width(), rows as f32 * step - space::LARGE);
    let (area, response) = ui.allocate_exact_size(size, egui::Sense::hover());
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Label, true, widgets::tally_text(tally))
    });
    let (first, across) = (area.with_max_y(area.top() + HEIGHT), tiles.len() / rows);
    let row = |index| widgets::columns(first.translate(vec2(0.0, index as f32 * step)), across);
    for (rect, (number, title, colour)) in (0..rows).flat_map(row).zip(tiles) {
        ui.painter().rect(
            rect,
            radius::CARD,
            palette.panel,
            (1.0, palette.line),
            egui::StrokeKind::Inside,
        );
        let inside = rect.shrink(space::SMALL);
        paint_line(
            ui,
            inside,
            Align2::CENTER_TOP,
            &number.to_string(),
            bold(text_size::LOGO),
            colour,
        );
        paint_line(
            ui,
            inside,
            Align2::CENTER_BOTTOM,
            &title,
            regular(text_size::SMALL),
            palette.weak,
        );
    }
}

/// Says whether it was pressed.
fn side_row(ui: &mut Ui, title: &str, tally: Tally) -> bool {
    let share_of_words = if is_cramped(ui.ctx()) { 0.45 } else { 0.25 };
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), control::COMPACT_HEIGHT));
    let text = format!("{title}: {}", widgets::tally_text(tally));
    let response = widgets::pressable(ui, rect.expand(space::TINY), id, &text);
    let (words, bar) = rect.shrink(space::TINY).split_left_right_at_fraction(share_of_words);
    let (font, colour) = (regular(text_size::BODY), Palette::of(ui.ctx()).text);
    paint_line(ui, words, Align2::LEFT_CENTER, title, font, colour);
    widgets::paint_tally(ui, bar, tally);
    response.on_hover_text(text).clicked()
}
