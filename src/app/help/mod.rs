//! Help: the rules as they apply, what the marks mean, a short history, and the keys.

mod keys;
mod marks;
mod rulebook;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use egui::{Align, Id, Key, Label, Layout, RichText, Sense, Ui, vec2};

use self::rulebook::{Figure, Rulebook};
use super::action::Cx;
use super::board::{BoardOptions, Look, paint_still};
use super::dialogs::{ChosenRules, Dialog, describe_rules};
use super::i18n::{say, sentence, tr};
use super::theme::{Palette, bold, space, text_size};
use super::widgets;

use crate::record::{AnyRecord, Record, with_record};
use crate::rules::{GameKind, State};
use crate::text::Message;

pub(super) struct Help {
    topic: HelpTopic,
    /// A game of each kind, for its house rules.
    games: [AnyRecord; GameKind::ALL.len()],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum HelpTopic {
    Rules(GameKind),
    Marks,
    History,
    Keys,
}

impl Help {
    /// Opens at the rules of `kind`. Each game's house rules are those that `current` gives for it.
    pub(super) fn new(kind: GameKind, current: impl Fn(GameKind) -> AnyRecord) -> Self {
        Self { topic: HelpTopic::Rules(kind), games: GameKind::ALL.map(current) }
    }
}

impl Dialog for Help {
    fn title(&self) -> String {
        tr!("help")
    }

    fn only_tells(&self) -> bool {
        true
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        // A short topic must not shrink the dialog, and move the topics from under the pointer.
        ui.set_min_height(ui.available_height());
        let games = GameKind::ALL.map(|kind| (HelpTopic::Rules(kind), say(&kind.title())));
        let others = [
            (HelpTopic::Marks, tr!("help-marks")),
            (HelpTopic::History, tr!("help-history")),
            (HelpTopic::Keys, tr!("help-keys")),
        ];
        widgets::choices(ui, &mut self.topic, games.into_iter().chain(others));
        match self.topic {
            HelpTopic::Rules(kind) => {
                let record = &self.games[kind as usize];
                with_record!(record, record => rules(ui, record, cx.look()))
            }
            HelpTopic::Marks => marks::show(ui),
            HelpTopic::History => {
                for kind in GameKind::ALL {
                    heading(ui, say(&kind.title()));
                    ui.label(say(&Message::new(format!("help-history-{kind}"))));
                }
            }
            HelpTopic::Keys => keys::show(ui, cx.settings),
        }
        widgets::scroll_with(ui, [Key::ArrowUp, Key::ArrowDown], 60.0);
    }
}

fn heading(ui: &mut Ui, text: String) {
    ui.add_space(space::PANEL);
    ui.label(
        RichText::new(text).font(bold(text_size::SUBHEADING)).color(Palette::of(ui.ctx()).accent),
    );
}

fn rules<G: Rulebook>(ui: &mut Ui, record: &Record<G>, look: Look) {
    let game = record.game();
    if let Some(title) = ChosenRules::of(record).title() {
        widgets::strong(ui, tr!("lesson-rules", rules = title));
    }
    let house_rules = describe_rules(game);
    if !house_rules.is_empty() {
        widgets::note(ui, tr!("help-house-rules", rules = house_rules.join("; ")));
    }
    // The diagrams are small, and teach.
    let look = Look { counts: true, tilted: false, ..look };
    // Finding the examples is too much work for every frame.
    let id = Id::unique((G::KIND, game.house_rules()));
    let sections = ui.data_mut(|data| {
        Arc::clone(data.get_temp_mut_or_insert_with(id, || Arc::new(game.sections())))
    });
    for section in sections.iter() {
        heading(ui, say(&section.title));
        let text = section.text.iter().map(say).collect::<Vec<_>>().join(" ");
        match section.figure {
            Some(Figure::Still(position)) => ui.columns_const(|[words, picture]| {
                words.with_layout(Layout::top_down(Align::Min), |ui| ui.label(text));
                diagram(picture, game, &position, &[], look);
            }),
            Some(Figure::Move(position, mv)) => {
                ui.label(text);
                before_and_after(ui, game, position, mv, look);
            }
            None => drop(ui.label(text)),
        }
    }
}

/// The rules play the move and word it, so the picture follows the house rules.
fn before_and_after<G: Rulebook>(
    ui: &mut Ui,
    game: &G,
    before: G::Position,
    mv: G::Move,
    look: Look,
) {
    let mut state = State::from_position(*game, before);
    let Ok(events) = state.play_for_events(mv) else { return };
    let story: Vec<_> = G::describe(&before, mv, &events).iter().map(sentence).collect();
    let after = tr!("help-after", story = story.join(" "));
    ui.columns_const(|[left, right]| {
        let halves = [
            (left, &before, &[][..], tr!("help-before")),
            (right, state.position(), &events, after),
        ];
        for (ui, position, last, caption) in halves {
            diagram(ui, game, position, last, look);
            ui.vertical_centered(|ui| {
                ui.add(Label::new(RichText::new(caption).size(text_size::NOTE).weak()).wrap())
            });
        }
    });
}

fn diagram<G: Rulebook>(
    ui: &mut Ui,
    game: &G,
    position: &G::Position,
    last: &[G::Event],
    look: Look,
) {
    let width = ui.available_width();
    let (rect, _) = ui.allocate_exact_size(vec2(width, width * G::DIAGRAM_HEIGHT), Sense::hover());
    paint_still(ui, rect, game, position, last, &BoardOptions::new(look));
}
