//! Setting up a game.

use std::collections::BTreeMap;

use egui::Ui;

use super::{Dialog, WIDE, cancel_button, default_button, house_rules};
use crate::app::action::{Action, Cx, Origin};
use crate::app::game::{Playable, level_title};
use crate::app::i18n::{say, tr};
use crate::app::profile::settings::{GameChoices, Settings};
use crate::app::theme::{control, space};
use crate::app::widgets::{self, choices, field};
use crate::engine::Level;
use crate::library::{Catalog, Participant};
use crate::play::{Mode, Seat, Seats};
use crate::record::{AnyRecord, Edit, Info, Record, with_record};
use crate::rules::{BySide, GameKind, Side, with_game};

/// Longer names would not fit anywhere.
pub(super) const LONGEST_NAME: usize = 60;

pub(crate) struct NewGame {
    kind: GameKind,
    choices: BTreeMap<GameKind, GameChoices>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opponent {
    Computer,
    Friend,
    /// The computer plays itself.
    Nobody,
}

impl NewGame {
    pub(crate) fn new(kind: GameKind, settings: &Settings, catalog: &Catalog) -> Self {
        let mut choices = settings.new_game.clone();
        for kind in GameKind::ALL {
            let chosen = choices.entry(kind).or_insert_with(|| GameChoices {
                seats: Seats::against(catalog.suggested_level(kind, ""), Side::First),
                ..GameChoices::default()
            });
            chosen.rules = with_game!(kind, G => stored_rules(&usual_game::<G>(settings)));
        }
        Self { kind, choices }
    }

    /// With the players and the rules of a game that has been played.
    pub(crate) fn like(record: &AnyRecord, settings: &Settings, catalog: &Catalog) -> Self {
        let (info, rules) =
            with_record!(record, record => (record.info(), stored_rules(record.game())));
        let seats = info.seats;
        let names = BySide::from_fn(|side| {
            if seats[side] == Seat::Person { widgets::clipped(info.player(side)) } else { "" }
                .to_owned()
        });
        let mut dialog = Self::new(record.kind(), settings, catalog);
        dialog.choices.insert(record.kind(), GameChoices { seats, names, rules });
        dialog
    }
}

impl Dialog for NewGame {
    fn title(&self) -> String {
        tr!("new-game")
    }

    fn width(&self) -> f32 {
        WIDE
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        field(ui, tr!("game"), |ui| {
            choices(ui, &mut self.kind, GameKind::ALL.map(|kind| (kind, say(&kind.title()))))
        });
        let (kind, chosen) = (self.kind, self.choices.entry(self.kind).or_default());
        players(ui, kind, chosen, cx.catalog);
        with_game!(kind, G => {
            let mut game: G = house_rules::stored_game(&chosen.rules);
            house_rules::show(ui, &mut game);
            chosen.rules = stored_rules(&game);
        });
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if default_button(ui, tr!("start")) {
            let chosen = self.choices.remove(&self.kind).unwrap_or_default();
            let start = with_game!(self.kind, G => start::<G>(&chosen));
            cx.configure(|settings| {
                settings.new_game.insert(self.kind, chosen);
            });
            cx.act(start);
            ui.close();
        }
        cancel_button(ui);
    }
}

/// Every rule is stored, even at its default, so that a choice can be told from none.
fn stored_rules<G: Playable>(game: &G) -> BTreeMap<String, String> {
    G::HOUSE_RULES.iter().map(|rule| (rule.key.to_owned(), rule.get(game))).collect()
}

/// The game that New Game would offer now.
pub(crate) fn usual_game<G: Playable>(settings: &Settings) -> G {
    // Pasu 0.1.0 preselected the standard Deviyan Keliya, and stored it as no rules.
    let is_choice =
        |chosen: &&GameChoices| G::KIND != GameKind::Deviyan || !chosen.rules.is_empty();
    let chosen = settings.new_game.get(&G::KIND).filter(is_choice);
    chosen.map_or_else(G::first_game, |chosen| house_rules::stored_game(&chosen.rules))
}

fn start<G: Playable>(chosen: &GameChoices) -> Action {
    let record = Record::new(house_rules::stored_game::<G>(&chosen.rules));
    Action::start(seat_players(record, chosen.seats, &chosen.names), Mode::Play, Origin::Fresh)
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

fn players(ui: &mut Ui, kind: GameKind, chosen: &mut GameChoices, catalog: &Catalog) {
    let suggested = catalog.suggested_level(kind, chosen.own_name());
    let GameChoices { seats, names, .. } = chosen;
    let side_title = |side| say(&kind.side_title(side));
    let before = match seats.duel() {
        Some(_) => Opponent::Computer,
        None if seats.has_person() => Opponent::Friend,
        None => Opponent::Nobody,
    };
    let mut opponent = before;
    field(ui, tr!("opponent"), |ui| {
        let options = [
            (Opponent::Computer, tr!("opponent-computer")),
            (Opponent::Friend, tr!("opponent-friend")),
            (Opponent::Nobody, tr!("opponent-nobody")),
        ];
        choices(ui, &mut opponent, options);
    });
    let (mut person, mut level) = seats.duel().unwrap_or((Side::First, suggested));
    match opponent {
        Opponent::Computer => {
            field(ui, tr!("level"), |ui| {
                choose_level(ui, &mut level);
                widgets::note(ui, tr!("level-suggested", level = level_title(suggested)));
            });
            field(ui, tr!("you-play"), |ui| {
                ui.horizontal(|ui| {
                    for side in Side::BOTH {
                        if widgets::choice(ui, side == person, side_title(side)).clicked()
                            && side != person
                        {
                            person = side;
                            names.0.reverse();
                        }
                    }
                    ui.add(name_field(&mut names[person]).hint_text(tr!("your-name")))
                        .accessible_name(tr!("your-name"));
                });
                offer_names(ui, &mut names[person], "", catalog);
            });
            *seats = Seats::against(level, person);
        }
        Opponent::Friend => {
            *seats = Seats::default();
            for side in Side::BOTH {
                field(ui, side_title(side), |ui| {
                    ui.add(name_field(&mut names[side]).hint_text(tr!("name")))
                        .accessible_name(side_title(side));
                    let other = names[!side].clone();
                    offer_names(ui, &mut names[side], &other, catalog);
                });
            }
        }
        Opponent::Nobody => {
            for side in Side::BOTH {
                let mut level = seats[side].level().unwrap_or(level);
                field(ui, side_title(side), |ui| choose_level(ui, &mut level));
                seats[side] = Seat::Computer(level);
            }
        }
    }
}

fn name_field(name: &mut String) -> egui::TextEdit<'_> {
    widgets::text_field(name).char_limit(LONGEST_NAME)
}

/// Buttons for the latest players whose names go on from what has been typed. `other` is taken.
fn offer_names(ui: &mut Ui, name: &mut String, other: &str, catalog: &Catalog) {
    const MOST: usize = 5;
    let (typed, taken) =
        (name.trim().to_lowercase(), [name.as_str(), other].map(Participant::person));
    // Once a whole name is there, the others are offered again.
    let is_whole = catalog.people().contains(&taken[0]);
    let free = catalog
        .people()
        .iter()
        .filter(|person| !taken.contains(person))
        .filter_map(Participant::name);
    let fits = |known: &&str| {
        known.chars().count() <= LONGEST_NAME
            && (is_whole || known.to_lowercase().starts_with(&typed))
    };
    let offered: Vec<_> = free.filter(fits).take(MOST).collect();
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

fn choose_level(ui: &mut Ui, level: &mut Level) {
    ui.spacing_mut().button_padding.x = space::MEDIUM;
    choices(
        ui,
        level,
        Level::all().map(|level| (level, format!("{} {}", level.number(), say(&level.title())))),
    );
}
