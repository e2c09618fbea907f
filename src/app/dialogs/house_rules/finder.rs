//! Find my family's rules: a question at a time, each answered by picking a moving picture.

use egui::{Label, RichText, Sense, Sides, Ui, vec2};

use super::chosen::ChosenRules;
use super::examples::{ORDER, example};
use super::keep::NameField;
use super::paint_rules;
use super::questions::{Answer, Interview, RuleQuestion};
use super::words::preset_title;
use super::{RulesDialog, reel_button};
use crate::app::action::{Action, Cx};
use crate::app::board::{Look, Reel};
use crate::app::dialogs::{Dialog, GALLERY, two_columns};
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, bold, radius, space, text_size};
use crate::app::widgets::{self, PictureChoice};
use crate::rules::wording::rule_and_value;

const PICTURE_HEIGHT: f32 = 236.0;
/// A question of two lines, and answers of three.
const WORDS_HEIGHT: f32 = 130.0;

pub(super) struct Finder {
    /// As they were, for their length.
    before: ChosenRules,
    interview: Interview,
    /// The answer that Back took away.
    earlier: Option<Answer>,
    reel: Reel,
    /// Whether the page has yet to be announced.
    is_new: bool,
    field: NameField,
    is_entered: bool,
    chosen: Option<ChosenRules>,
}

impl Finder {
    pub(super) fn new(before: ChosenRules, look: Look) -> Self {
        let interview = Interview::default();
        let reel = reel(&interview, look);
        let field = NameField::default();
        Self {
            before,
            interview,
            earlier: None,
            reel,
            is_new: true,
            field,
            is_entered: false,
            chosen: None,
        }
    }

    fn turn_page(&mut self, earlier: Option<Answer>, ui: &Ui, cx: &Cx<'_>) {
        (self.reel, self.earlier, self.is_new) = (reel(&self.interview, cx.look()), earlier, true);
        ui.ctx().request_repaint();
    }

    fn announce(&mut self, text: &str, cx: &mut Cx<'_>) {
        if std::mem::take(&mut self.is_new) {
            cx.act(Action::Announce(text.to_owned()));
        }
    }

    fn ask(&mut self, ui: &mut Ui, question: &RuleQuestion, cx: &mut Cx<'_>) {
        let text = say(&question.text());
        if self.is_new {
            // So that Tab starts from the first answer, and a held Enter gives no second one.
            ui.memory_mut(|memory| memory.focused().inspect(|id| memory.surrender_focus(*id)));
        }
        self.announce(&text, cx);
        let heading = Label::new(RichText::new(text).font(bold(text_size::SUBHEADING))).wrap();
        let sides =
            Sides::new().shrink_left().wrap().height(2.0 * text_size::HEADING + space::LARGE);
        sides.show(ui, |ui| ui.add(heading), |ui| reel_button(ui, &mut self.reel));

        let look = Look { counts: matches!(question.rule, "seeds" | "cow-size"), ..cx.look() };
        self.reel.run(ui, look);
        let (answers, others) = question.pictured_and_others();
        let cards = answers.iter().map(|answer| say(&question.answer_text(answer))).enumerate();
        let board = Reel::height(ui.available_width() / answers.len() as f32);
        let height = PICTURE_HEIGHT.min(board / widgets::roominess(ui));
        let pressed = PictureChoice::new(answers.len(), height).show(
            ui,
            cards,
            |index| self.earlier == Some(answers[*index]),
            |ui, rect, index| self.reel.paint(ui, rect, *index, look),
        );
        let mut pressed = pressed.map(|index| answers[index]);
        if !others.is_empty() {
            ui.horizontal_wrapped(|ui| {
                ui.label(tr!("finder-another-number"));
                for &other in others {
                    let text = say(&question.answer_text(other));
                    if widgets::choice(ui, self.earlier == Some(other), text).clicked() {
                        pressed = Some(other);
                    }
                }
            });
        }
        // The second half of a double click would fall on the next question.
        let is_double =
            ui.input(|input| input.pointer.button_double_clicked(egui::PointerButton::Primary));
        if let Some(answer) = pressed.filter(|_| !is_double) {
            self.interview.answer(Some(answer));
            self.turn_page(None, ui, cx);
        }
    }

    fn conclude(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let rules = self.interview.rules();
        let verdict = match rules.preset() {
            Some(preset) => tr!("finder-preset", preset = preset_title(preset)),
            None => tr!("finder-own"),
        };
        self.announce(&verdict, cx);
        two_columns(ui, |left, right| {
            left.add(Label::new(RichText::new(verdict).font(bold(text_size::SUBHEADING))).wrap());
            let width = left.available_width();
            let (rect, response) =
                left.allocate_exact_size(vec2(width, width / 3.0), Sense::hover());
            let picture = rect.shrink(space::SMALL);
            widgets::paint_card(left, &response, false, picture, || {
                paint_rules(left, picture, &rules, cx.look())
            });
            // For any other rules it would only repeat a part of the list.
            if rules.preset().is_some() {
                widgets::note(left, rules.note());
            }
            left.add_space(space::MEDIUM);
            widgets::strong(left, tr!("rules-name"));
            let response;
            (response, self.is_entered) = self.field.show(left, &rules, cx);
            widgets::take_first_focus(left, &response);
            widgets::note(left, tr!("rules-name-note"));
            widgets::card(right).show(right, |ui| self.list(ui, &rules));
        });
    }

    fn list(&self, ui: &mut Ui, rules: &ChosenRules) {
        ui.set_width(ui.available_width());
        ui.spacing_mut().interact_size.y = 0.0;
        for rule in ORDER.into_iter().filter(|rule| rules.has_use_for(rule)) {
            let line = say(&rule_and_value(rule, rules.get(rule)));
            if self.interview.is_guess(rule) {
                ui.add(Label::new(RichText::new(tr!("finder-guess", rule = line)).weak()).wrap());
            } else {
                ui.add(Label::new(line).wrap());
            }
        }
    }
}

/// A film for each answer to the next question, under the rules found so far.
fn reel(interview: &Interview, look: Look) -> Reel {
    let rules = interview.rules();
    let films = interview.question().into_iter().flat_map(|(_, question)| {
        let (rule, (answers, _), rules) = (question.rule, question.pictured_and_others(), &rules);
        answers.iter().filter_map(move |answer| example(rule, &rules.with(rule, answer[0])))
    });
    Reel::new(films, look)
}

impl Dialog for Finder {
    fn title(&self) -> String {
        tr!("finder")
    }

    fn width(&self) -> f32 {
        GALLERY
    }

    /// A bar with a part for each rule.
    fn header(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        let asked = self.interview.question().map(|(_, question)| question.rule);
        let reached = ORDER.iter().position(|rule| Some(*rule) == asked).unwrap_or(ORDER.len());
        let (bar, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), space::MEDIUM), Sense::hover());
        let palette = Palette::of(ui.ctx());
        for (index, part) in widgets::columns(bar.shrink2(vec2(8.0, 0.0)), ORDER.len()).enumerate()
        {
            let colour = if index <= reached { palette.accent } else { palette.line };
            ui.painter().rect_filled(part.expand2(vec2(6.0, 0.0)), radius::SMALL, colour);
        }
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        // The buttons stay where they are from one question to the next.
        ui.set_min_height(PICTURE_HEIGHT * widgets::roominess(ui) + WORDS_HEIGHT);
        match self.interview.question() {
            Some((_, question)) => self.ask(ui, question, cx),
            None => self.conclude(ui, cx),
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if self.interview.question().is_some() {
            if ui.button(tr!("finder-not-sure")).clicked() {
                self.interview.answer(None);
                self.turn_page(None, ui, cx);
            }
        } else {
            let rules = self.interview.rules();
            let text = match self.field.name() {
                None => tr!("finder-use"),
                Some(_) if self.field.would_replace(&rules, cx.settings) => tr!("rules-replace"),
                Some(_) => tr!("finder-keep-and-use"),
            };
            if widgets::primary_button(ui, text).clicked() || self.is_entered {
                self.before.adopt(&self.field.keep(&rules, cx));
                self.chosen = Some(self.before.clone());
                ui.close();
            }
        }
        if ui
            .add_enabled(self.interview.has_begun(), egui::Button::new(tr!("finder-back")))
            .clicked()
        {
            let earlier = self.interview.back();
            self.turn_page(earlier, ui, cx);
        }
    }
}

impl RulesDialog for Finder {
    fn into_chosen(self: Box<Self>) -> Option<ChosenRules> {
        self.chosen
    }
}
