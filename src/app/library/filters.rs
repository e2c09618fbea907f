//! The controls that narrow the list of games.

use std::collections::BTreeSet;

use egui::{ComboBox, RichText, Ui};

use super::words;
use crate::app::action::{Cx, LibraryAction};
use crate::app::i18n::{say, tr};
use crate::app::theme::{bold, is_cramped, space, text_size};
use crate::app::titles::participant_title;
use crate::app::widgets::{self, Icon, IconButton};
use crate::engine::Level;
use crate::library::{Catalog, Participant, PlayerResult, Query, ResultFilter};
use crate::rules::{GameKind, Side};

const LONGEST_SEARCH: usize = 200;

/// `has_table` says whether there is a position to search for.
pub(super) fn show(ui: &mut Ui, query: &mut Query, has_table: bool, cx: &mut Cx<'_>) {
    let sides = egui::Sides::new().shrink_left().height(ui.spacing().interact_size.y);
    let mut words = query.words.clone();
    let mut search = |ui: &mut Ui| {
        let field = widgets::text_field(&mut words).char_limit(LONGEST_SEARCH);
        let field = ui.add(field.hint_text(tr!("library-search-hint")));
        widgets::take_first_focus(ui, &field.accessible_name(tr!("library-search")));
    };
    let mut is_cleared = false;
    let buttons = |ui: &mut Ui| {
        let clear = IconButton::new(Icon::Close, tr!("library-clear"));
        is_cleared = ui.add_enabled(*query != Query::default(), clear).clicked();
        ui.add_enabled_ui(has_table || query.position.is_some(), |ui| position(ui, query, cx));
    };
    if is_cramped(ui.ctx()) {
        search(ui);
        widgets::button_row(ui, buttons);
    } else {
        sides.show(ui, search, buttons);
    }
    query.words = words;
    if is_cleared {
        *query = Query::default();
    }
    ui.horizontal_wrapped(|ui| lists(ui, query, cx.catalog));
}

fn position(ui: &mut Ui, query: &mut Query, cx: &mut Cx<'_>) {
    let button = widgets::choice(ui, query.position.is_some(), tr!("library-position"));
    if button.on_hover_text(tr!("library-position-note")).clicked()
        && query.position.take().is_none()
    {
        cx.act(LibraryAction::FindPosition);
    }
}

fn lists(ui: &mut Ui, query: &mut Query, catalog: &Catalog) {
    let across = if is_cramped(ui.ctx()) { 2.0 } else { 5.0 };
    let room = ui.available_width() - (across - 1.0) * space::LARGE;
    ui.spacing_mut().combo_width = (room / across).floor();
    let players = || {
        let mut players = catalog.people().to_vec();
        players.sort();
        players.into_iter().chain(Level::all().map(Participant::Computer)).collect()
    };
    let (player, side) = (query.player.clone(), query.side.zip(query.kind));
    list(ui, tr!("library-player"), &mut query.player, players, |shown| match side {
        Some((side, kind)) if Some(shown) == player.as_ref() => {
            format!("{} ({})", participant_title(shown), say(&kind.side_title(side)))
        }
        _ => participant_title(shown),
    });
    list(ui, tr!("opponent"), &mut query.opponent, players, participant_title);

    let before = query.kind;
    list(ui, tr!("game"), &mut query.kind, || GameKind::ALL.to_vec(), |kind| say(&kind.title()));
    if query.kind != before || query.player != player {
        query.side = None;
    }
    if query.kind != before {
        query.rules = None;
        query.result.take_if(|result| matches!(result, ResultFilter::WonBy(..)));
    }
    let kind = query.kind;
    let rules_in_use = || {
        let games = catalog.games().map(|entry| (entry.summary.kind, &entry.summary.rules));
        let in_use: BTreeSet<_> =
            games.filter(|(its, _)| kind.is_none_or(|kind| kind == *its)).collect();
        in_use.into_iter().map(|(kind, rules)| (kind, rules.clone())).collect()
    };
    list(ui, tr!("rules"), &mut query.rules, rules_in_use, |(its, rules)| match kind {
        Some(_) => words::rules(*its, rules),
        None => format!("{}: {}", say(&its.title()), words::rules(*its, rules)),
    });

    let has_player = query.player.is_some();
    query.result.take_if(|result| !has_player && result.needs_player());
    let results = || {
        let own =
            [PlayerResult::Won, PlayerResult::Lost, PlayerResult::Drawn].map(ResultFilter::Scored);
        let kinds = GameKind::ALL.into_iter().filter(|its| kind.is_none_or(|kind| kind == *its));
        let sides = kinds.flat_map(|kind| Side::BOTH.map(|side| ResultFilter::WonBy(kind, side)));
        let all =
            [ResultFilter::InProgress, ResultFilter::Finished].into_iter().chain(own).chain(sides);
        all.filter(|result| has_player || !result.needs_player()).collect()
    };
    list(ui, tr!("library-result"), &mut query.result, results, result_title);
}

fn result_title(result: &ResultFilter) -> String {
    match result {
        ResultFilter::InProgress => tr!("library-in-progress"),
        ResultFilter::Finished => tr!("library-finished"),
        ResultFilter::Scored(PlayerResult::Won) => tr!("results-won"),
        ResultFilter::Scored(PlayerResult::Drawn) => tr!("results-drawn"),
        ResultFilter::Scored(PlayerResult::Lost) => tr!("results-lost"),
        ResultFilter::WonBy(kind, side) => tr!("library-won", name = kind.side_title(*side)),
    }
}

/// A list that shows its own name until something is chosen. `options` runs only while it is open.
fn list<T: PartialEq>(
    ui: &mut Ui,
    name: String,
    value: &mut Option<T>,
    options: impl FnOnce() -> Vec<T>,
    title: impl Fn(&T) -> String,
) {
    let shown = match value {
        Some(value) => RichText::new(title(value)).font(bold(text_size::BODY)),
        None => RichText::new(&name).weak(),
    };
    let size = egui::vec2(ui.spacing().combo_width, ui.spacing().interact_size.y);
    ui.allocate_ui(size, |ui| {
        let list =
            ComboBox::from_id_salt(&name).selected_text(shown).truncate().show_ui(ui, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                ui.selectable_value(value, None, tr!("library-any"));
                for option in options() {
                    let text = title(&option);
                    ui.selectable_value(value, Some(option), text);
                }
            });
        list.response.accessible_name(name);
    });
}
