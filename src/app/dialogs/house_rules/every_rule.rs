//! The house rules one by one: a list of them, and pictures of the values of one.

use std::ops::RangeInclusive;

use egui::{Align, Align2, DragValue, Layout, Role, Sense, Sides, Ui, Vec2, WidgetInfo, vec2};

use super::chosen::{ChosenRules, LENGTH, UNLIMITED};
use super::examples::example;
use super::paint_rules;
use super::words::{rule_title, value_title};
use super::{RulesDialog, reel_button};
use crate::app::action::Cx;
use crate::app::board::{Look, Reel};
use crate::app::dialogs::{Dialog, GALLERY, cancel_button, default_button};
use crate::app::i18n::tr;
use crate::app::theme::{Palette, bold, control, radius, regular, space, text_size};
use crate::app::widgets::{self, Icon, PictureChoice};
use crate::rules::{GameKind, Rules, with_game};

const LIST_WIDTH: f32 = 280.0;
/// Up to this many numbers each get a button.
const MOST_BUTTONS: usize = 10;

/// A house rule, whichever game it is of.
struct Rule {
    key: &'static str,
    words: &'static [&'static str],
    numbers: Option<RangeInclusive<u16>>,
}

pub(super) struct EveryRule {
    before: ChosenRules,
    rules: ChosenRules,
    list: Vec<Rule>,
    /// The place in the list of the rule that is shown.
    shown: usize,
    /// `None` when it has to be made anew.
    reel: Option<Reel>,
    applied: bool,
}

impl EveryRule {
    pub(super) fn new(rules: ChosenRules) -> Self {
        let mut list: Vec<_> = with_game!(rules.kind(), G => {
            let rules = G::HOUSE_RULES.iter();
            rules.map(|rule| Rule { key: rule.key, words: rule.words, numbers: rule.numbers.clone() }).collect()
        });
        list.sort_by_key(|rule| rule.key == LENGTH);
        Self { before: rules.clone(), rules, list, shown: 0, reel: None, applied: false }
    }

    fn show_list(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = space::TINY;
        let palette = Palette::of(ui.ctx());
        let height = 39.0 * widgets::roominess(ui).clamp(1.0, 1.2);
        for (place, Rule { key, .. }) in self.list.iter().enumerate() {
            let (title, value) = (rule_title(key), value_title(key, self.rules.get(key)));
            let (id, row) = ui.allocate_space(vec2(ui.available_width(), height));
            let name = tr!("rule-and-value", rule = &title, value = &value);
            let response = widgets::pressable(ui, row, id, &name);
            response.widget_info(|| {
                WidgetInfo::selected(Role::RadioButton, true, place == self.shown, &name)
            });
            if place == self.shown {
                ui.painter().rect_filled(row, radius::CONTROL, palette.selected);
            }
            let arrow = Align2::RIGHT_CENTER
                .align_size_within_rect(Vec2::splat(control::SMALL_ICON), row.shrink(space::TINY));
            Icon::Next.paint(ui.painter(), arrow, palette.weak);
            let inside = row.shrink2(vec2(space::LARGE, space::TINY));
            let (upper, lower) = inside.split_top_bottom_at_fraction(0.5);
            widgets::paint_line(
                ui,
                upper,
                Align2::LEFT_CENTER,
                &title,
                bold(text_size::NOTE),
                palette.text,
            );
            let font = regular(text_size::SMALL);
            widgets::paint_line(ui, lower, Align2::LEFT_CENTER, &value, font, palette.weak);
            if response.clicked() {
                (self.shown, self.reel) = (place, None);
            }
        }
    }

    fn show_rule(&mut self, ui: &mut Ui, look: Look) {
        let Rule { key, words, ref numbers } = self.list[self.shown];
        let mut value = self.rules.get(key).to_owned();
        let pictured = if numbers.is_some() { vec![value.as_str()] } else { words.to_vec() };
        let pictured: Vec<_> =
            pictured.into_iter().map(|value| self.rules.with(key, value)).collect();
        let has_films = self.rules.kind() == GameKind::Pallankuli && key != LENGTH;
        let films = pictured.iter().filter(|_| has_films).filter_map(|rules| example(key, rules));
        let reel = self.reel.get_or_insert_with(|| Reel::new(films, look));
        Sides::new().shrink_left().show(
            ui,
            |ui| widgets::strong(ui, rule_title(key)),
            |ui| has_films.then(|| reel_button(ui, reel)),
        );
        let look = Look { counts: numbers.is_some(), ..look };
        if has_films {
            reel.run(ui, look);
        }
        let paint = |ui: &Ui, rect, index: &usize| {
            if has_films {
                reel.paint(ui, rect, *index, look)
            } else {
                paint_rules(ui, rect, &pictured[*index], look)
            }
        };
        if let Some(range) = numbers.clone() {
            let usual = with_game!(self.rules.kind(), G => ChosenRules::new(&G::default(), None));
            choose_number(ui, key, &mut value, range, usual.get(key));
            if key != LENGTH {
                let height = if has_films { 230.0 } else { 90.0 } * widgets::roominess(ui);
                let (rect, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
                let picture = rect.shrink(space::SMALL);
                widgets::paint_card(ui, &response, false, picture, || paint(ui, picture, &0));
            }
        } else {
            let (columns, height) = match words.len() {
                _ if !has_films => (1, 52.0),
                2 => (2, 150.0),
                3 | 4 => (2, 128.0),
                _ => (3, 112.0),
            };
            let cards = words.iter().map(|word| value_title(key, word)).enumerate();
            let pressed = PictureChoice::new(columns, height).show(
                ui,
                cards,
                |index| words[*index] == value,
                paint,
            );
            value = pressed.map_or(value, |index| words[index].to_owned());
        }
        if value != self.rules.get(key) {
            self.rules = self.rules.with(key, &value);
            self.reel.take_if(|_| numbers.is_some());
        }
    }
}

fn choose_number(
    ui: &mut Ui,
    key: &str,
    value: &mut String,
    range: RangeInclusive<u16>,
    usual: &str,
) {
    if range.len() <= MOST_BUTTONS {
        return widgets::choices(
            ui,
            value,
            range.map(|number| (number.to_string(), number.to_string())),
        );
    }
    ui.horizontal(|ui| {
        let mut unlimited = value == UNLIMITED;
        let mut number = value.parse().or(usual.parse()).unwrap_or(*range.start());
        ui.add_enabled(!unlimited, DragValue::new(&mut number).range(range))
            .accessible_name(rule_title(key));
        ui.checkbox(&mut unlimited, value_title(key, UNLIMITED));
        *value = if unlimited { UNLIMITED.to_owned() } else { number.to_string() };
    });
}

impl Dialog for EveryRule {
    fn title(&self) -> String {
        tr!("house-rules")
    }

    fn width(&self) -> f32 {
        GALLERY
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.horizontal_top(|ui| {
            let down = Layout::top_down(Align::Min);
            ui.allocate_ui_with_layout(vec2(LIST_WIDTH, 0.0), down, |ui| self.show_list(ui));
            ui.add_space(space::SMALL);
            ui.vertical(|ui| self.show_rule(ui, cx.look()));
        });
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        self.applied |= default_button(ui, tr!("apply"));
        cancel_button(ui);
    }
}

impl RulesDialog for EveryRule {
    /// Rules that were changed and changed back have their name again.
    fn into_chosen(self: Box<Self>) -> Option<ChosenRules> {
        let name = self.before.name().filter(|_| self.before.plays_like(&self.rules)).cloned();
        self.applied.then(|| self.rules.named(name))
    }
}
