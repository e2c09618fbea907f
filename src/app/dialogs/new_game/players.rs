//! Who plays a new game: the opponent, the level, the sides and the names.

use egui::{Align, Layout, Ui, vec2};

use super::LONGEST_NAME;
use crate::app::dialogs::far::{FarFields, reader_language};
use crate::app::dialogs::pictures::{self, PlayerIcon};
use crate::app::faces;
use crate::app::i18n::{say, tr};
use crate::app::profile::settings::GameChoices;
use crate::app::theme::{control, space};
use crate::app::titles::level_title;
use crate::app::widgets::{self, Card, PictureChoice};
use crate::engine::Level;
use crate::library::{Catalog, Participant};
use crate::play::{Seat, Seats};
use crate::rules::{BySide, GameKind, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opponent {
    Computer,
    Friend,
    /// Someone whose moves come by message.
    Far,
    /// The computer plays itself.
    Nobody,
}

impl Opponent {
    const ALL: [Self; 4] = [Self::Computer, Self::Friend, Self::Far, Self::Nobody];

    fn of(seats: Seats) -> Self {
        match seats.duel() {
            Some(_) => Self::Computer,
            None if seats.far_side().is_some() => Self::Far,
            None if seats.has_person() => Self::Friend,
            None => Self::Nobody,
        }
    }

    fn title(self) -> String {
        match self {
            Self::Computer => tr!("opponent-computer"),
            Self::Friend => tr!("opponent-friend"),
            Self::Far => tr!("opponent-far"),
            Self::Nobody => tr!("opponent-nobody"),
        }
    }

    fn figures(self) -> [PlayerIcon; 2] {
        match self {
            Self::Computer => [PlayerIcon::Person, PlayerIcon::Computer],
            Self::Friend => [PlayerIcon::Person; 2],
            Self::Far => [PlayerIcon::Person, PlayerIcon::Letter],
            Self::Nobody => [PlayerIcon::Computer; 2],
        }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    kind: GameKind,
    chosen: &mut GameChoices,
    far: &mut FarFields,
    catalog: &Catalog,
) {
    let suggested = catalog.suggested_level(kind, chosen.own_name());
    let GameChoices { seats, names, .. } = chosen;
    let mut opponent = Opponent::of(*seats);
    PictureChoice::new(Opponent::ALL.len(), 30.0).set(
        ui,
        &mut opponent,
        Opponent::ALL.map(|opponent| (opponent, opponent.title())),
        |ui, rect, opponent| pictures::players(ui, rect, opponent.figures()),
    );
    let side_title = |side| say(&kind.side_title(side));
    let (mut person, mut level) =
        seats.duel().unwrap_or((seats.far_side().map_or(Side::First, |far| !far), suggested));
    match opponent {
        Opponent::Computer => {
            let advice = if level == suggested {
                tr!("level-is-suggested")
            } else {
                tr!("level-suggested", level = level_title(suggested))
            };
            choose_level(ui, tr!("level"), &mut level);
            widgets::note(ui, advice);
            choose_own_side(ui, kind, &mut person, names, |ui, own| {
                offer_names(ui, own, "", catalog)
            });
            *seats = Seats::against(level, person);
        }
        Opponent::Friend => {
            *seats = Seats::default();
            for side in Side::BOTH {
                subheading(ui, side_title(side));
                ui.horizontal(|ui| {
                    let (_, token) = ui.allocate_space(egui::Vec2::splat(control::HEIGHT));
                    pictures::side(ui, token, kind, side);
                    ui.add(name_field(&mut names[side]).hint_text(tr!("name")))
                        .accessible_name(side_title(side));
                });
                let other = names[!side].clone();
                offer_names(ui, &mut names[side], &other, catalog);
            }
        }
        Opponent::Far => {
            choose_own_side(ui, kind, &mut person, names, |_, _| {});
            two_fields(
                ui,
                |ui| {
                    subheading(ui, tr!("far-language"));
                    reader_language(ui, &mut far.language);
                },
                |ui| {
                    subheading(ui, tr!("their-name"));
                    ui.add(name_field(&mut names[!person]).hint_text(tr!("name")))
                        .accessible_name(tr!("their-name"));
                },
            );
            ui.checkbox(&mut far.hints, tr!("far-hints-wish"));
            widgets::note(ui, tr!("far-how"));
            *seats = Seats::from_fn(|side| if side == person { Seat::Person } else { Seat::Far });
        }
        Opponent::Nobody => {
            for side in Side::BOTH {
                let mut level = seats[side].level().unwrap_or(level);
                choose_level(ui, side_title(side), &mut level);
                seats[side] = Seat::Computer(level);
            }
        }
    }
}

fn subheading(ui: &mut Ui, text: String) {
    ui.add_space((widgets::roominess(ui) - 1.0).max(0.0) * space::LARGE);
    ui.label(text);
    ui.add_space(-space::TINY);
}

fn choose_level(ui: &mut Ui, whose: String, level: &mut Level) {
    let described = |level: Level| {
        tr!("character-and-strength", name = level.character().title(), strength = level.title())
    };
    subheading(ui, tr!("rule-and-value", rule = whose, value = described(*level)));
    let card = |level: Level| Card {
        value: level,
        title: level.number().to_string(),
        name: Some(format!("{} {}", level.number(), described(level))),
    };
    let choice = PictureChoice::new(Level::all().count(), 34.0);
    choice.set(ui, level, Level::all().map(card), |ui, rect, level| {
        faces::paint(ui.painter(), rect, *level)
    });
}

/// The one person's side and name. The names change sides with them. `below` goes under the name.
fn choose_own_side(
    ui: &mut Ui,
    kind: GameKind,
    person: &mut Side,
    names: &mut BySide<String>,
    below: impl FnOnce(&mut Ui, &mut String),
) {
    let before = *person;
    two_fields(
        ui,
        |ui| {
            subheading(ui, tr!("you-play"));
            PictureChoice::new(Side::BOTH.len(), 24.0).set(
                ui,
                person,
                Side::BOTH.map(|side| (side, say(&kind.side_title(side)))),
                |ui, rect, side| pictures::side(ui, rect, kind, *side),
            );
        },
        |ui| {
            subheading(ui, tr!("your-name"));
            ui.add(name_field(&mut names[before]).hint_text(tr!("name")))
                .accessible_name(tr!("your-name"));
            below(ui, &mut names[before]);
        },
    );
    if *person != before {
        names.0.reverse();
    }
}

/// A row with a choice, and then a name.
fn two_fields(ui: &mut Ui, choice: impl FnOnce(&mut Ui), name: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        let width = 0.58 * ui.available_width();
        ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_min_width(width);
            choice(ui);
        });
        ui.vertical(name);
    });
}

fn name_field(name: &mut String) -> egui::TextEdit<'_> {
    widgets::text_field(name).char_limit(LONGEST_NAME)
}

/// Buttons for the latest players whose names go on from what has been typed. `other` is taken.
pub(crate) fn offer_names(ui: &mut Ui, name: &mut String, other: &str, catalog: &Catalog) {
    const MOST: usize = 5;
    let taken = [name.as_str(), other].map(Participant::person);
    // Once a whole name is there, the others are offered again.
    let is_whole = catalog.people().contains(&taken[0]);
    let fits =
        |person: &&Participant| !taken.contains(person) && (is_whole || person.starts_with(name));
    let known = catalog.people().iter().filter(fits).filter_map(Participant::name);
    let offered: Vec<_> =
        known.filter(|known| known.chars().count() <= LONGEST_NAME).take(MOST).collect();
    if !offered.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = control::COMPACT_HEIGHT;
            ui.spacing_mut().button_padding = control::COMPACT_PADDING;
            for known in offered {
                if ui.button(egui::RichText::new(known).small()).clicked() {
                    known.clone_into(name);
                }
            }
        });
    }
}
