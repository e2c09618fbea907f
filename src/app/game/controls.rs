//! Under the board: a line or two on what is going on, and the buttons that play needs.

use std::time::Duration;

use egui::{Align, Color32, Layout, Rect, Ui, UiBuilder, vec2};

use super::presenter::Presenter;
use super::words::{hint_text, told};
use super::{Playable, decided, far, pens, players};
use crate::app::action::{Action, BoardCommand, Cx, DialogKind};
use crate::app::i18n::tr;
use crate::app::theme::{Palette, bold, regular, space, text_size};
use crate::app::widgets::{self, Icon, IconButton, fitted_text};
use crate::play::{Command, Direction, Mode, Table};

/// In a narrower row the buttons leave no room for words, which join the line above.
const ROOM_FOR_STATUS: f32 = 440.0;
/// In a narrower one only Hint and Undo are named.
const ROOM_FOR_ALL_NAMES: f32 = 760.0;

/// Fixed, so that the board never jumps. Study needs the room more than it needs a prompt.
pub(super) fn height(mode: Mode) -> f32 {
    if mode == Mode::Study { 46.0 } else { 88.0 }
}

pub(super) fn show<G: Playable>(
    ui: &mut Ui,
    rect: Rect,
    table: &Table<G>,
    presenter: &Presenter<G>,
    cx: &mut Cx<'_>,
) {
    let rect = rect.shrink2(vec2(12.0, 0.0)).with_max_y(rect.bottom() - 8.0);
    let (above, row) = rect.split_top_bottom_at_y(rect.bottom() - 36.0);
    let builder = |rect, layout| UiBuilder::new().max_rect(rect).layout(layout);
    let plain = (String::new(), ui.visuals().text_color());
    let (mut caption, colour) = caption(ui, table, presenter).unwrap_or(plain);

    let studying = table.mode() == Mode::Study;
    let mut status = if studying { String::new() } else { status(ui, table, presenter) };
    if rect.width() < ROOM_FOR_STATUS && !studying {
        caption = format!("{caption} {}", std::mem::take(&mut status)).trim().to_owned();
    }
    ui.scope_builder(builder(row, Layout::right_to_left(Align::Center)), |ui| {
        buttons(ui, table, presenter, cx);
        if studying {
            pens::show(ui, table, presenter, cx);
        }
        sowing_buttons(ui, table, presenter, cx);

        let left = ui.available_rect_before_wrap().expand2(vec2(0.0, 3.0));
        let (text, font, colour) = match studying {
            true => (&caption, regular(text_size::NOTE), colour),
            false => (&status, bold(text_size::BODY), ui.visuals().text_color()),
        };
        fitted_text(ui, left, text, font, colour, Align::Min);
    });
    if !studying {
        let layout = Layout::right_to_left(Align::Center);
        let rest = ui.scope_builder(builder(above, layout), |ui| {
            offer(ui, table, presenter, cx);
            ui.available_rect_before_wrap()
        });
        fitted_text(ui, rest.inner, &caption, regular(text_size::PROSE), colour, Align::Center);
    }
}

/// Offers to spare the player clicks that decide nothing.
fn offer<G: Playable>(ui: &mut Ui, table: &Table<G>, presenter: &Presenter<G>, cx: &mut Cx<'_>) {
    if table.allows(&Command::FinishRound) {
        let button = widgets::primary_button(ui, tr!("finish-round"));
        cx.on_click(&button.on_hover_text(tr!("finish-round-note")), Command::FinishRound);
    } else if table.is_forced() && !table.is_finishing() && !presenter.is_animating() {
        cx.configure(|settings| {
            ui.checkbox(&mut settings.plays_forced_moves, tr!("setting-forced-moves"))
                .on_hover_text(tr!("forced-note"));
        });
    }
}

/// What has just happened.
fn caption<G: Playable>(
    ui: &Ui,
    table: &Table<G>,
    presenter: &Presenter<G>,
) -> Option<(String, Color32)> {
    let palette = Palette::of(ui.ctx());
    let shown = if !presenter.previewed.is_empty() {
        let moves: Vec<_> = presenter.previewed.iter().map(ToString::to_string).collect();
        (tr!("line-preview", moves = moves.join(" ")), palette.accent)
    } else if let Some(remark) = &presenter.remark {
        remark.shown(palette)
    } else if presenter.pen_in_hand(table).is_some() {
        (tr!("draw-hint"), palette.text)
    } else if presenter.correction(table).is_some() {
        (tr!("review-correction"), palette.text)
    } else if let Some(hint) = hint_text(table) {
        (hint, palette.text)
    } else if table.is_finishing() {
        (tr!("finishing-round"), palette.weak)
    } else if presenter.is_animating() {
        (presenter.caption(table)?, palette.text)
    } else if table.is_seeking_hint() {
        (tr!("hint-seeking"), palette.weak)
    } else if let Some(reason) = table.record().ending_reason(table.cursor()) {
        (told(table, &reason), palette.text)
    } else if table.allows(&Command::FinishRound) {
        let told = presenter.caption(table).into_iter().chain([tr!("finish-round-why")]);
        (Vec::from_iter(told).join(" "), palette.text)
    } else if let Some(den) = decided::den_caption(table) {
        (den, palette.text)
    } else {
        (presenter.caption(table)?, palette.text)
    };
    Some(shown)
}

/// What is to happen next.
fn status<G: Playable>(ui: &Ui, table: &Table<G>, presenter: &Presenter<G>) -> String {
    let position = table.record().position(table.cursor());
    let mover = table.player_names().who(table.mover_at(table.cursor()));
    if presenter.is_animating()
        || table.is_finishing()
        || (table.mode() == Mode::Puzzle && !table.awaits_answer())
    {
        String::new()
    } else if let Some(outcome) = table.outcome() {
        players::outcome_text(table, outcome)
    } else if let Some(prompt) = far::prompt(table) {
        prompt
    } else if table.is_thinking() {
        // A spinner would redraw sixty times a second, and take that time from the search.
        ui.ctx().request_repaint_after(Duration::from_millis(400));
        let dots = (ui.input(|input| input.time) / 0.4) as usize % 4;
        format!("{}{}", tr!("thinking", side = mover), ".".repeat(dots))
    } else if table.is_computers_turn() {
        tr!("computer-waits", side = mover)
    } else if table.moves_for_person() {
        tr!("forced-playing", side = mover)
    } else if table.seats().duel().is_some() || table.is_far() {
        tr!("your-move", prompt = table.record().game().prompt(position))
    } else {
        tr!(
            "their-move",
            player = players::name_or_side(table, table.mover_at(table.cursor())),
            prompt = table.record().game().prompt(position)
        )
    }
}

/// From the right.
fn buttons<G: Playable>(ui: &mut Ui, table: &Table<G>, presenter: &Presenter<G>, cx: &mut Cx<'_>) {
    let playing = table.mode() != Mode::Study;
    let roomy = playing && ui.available_width() > ROOM_FOR_ALL_NAMES;
    let is_narrow = ui.available_width() < ROOM_FOR_STATUS;
    ui.spacing_mut().item_spacing.x = space::SMALL;
    let mut button = |icon, name, named, action: Action| {
        let allowed =
            if let Action::Game(command) = &action { table.allows(command) } else { true };
        let mut response = ui.add_enabled(allowed, IconButton::new(icon, name).named(named));
        if icon == Icon::Hint && table.record().forbids_help() {
            response = response.on_disabled_hover_text(tr!("far-hints-off"));
        }
        cx.on_click(&response, action);
    };
    if !is_narrow {
        button(Icon::Share, tr!("share"), roomy, Action::Show(DialogKind::Share));
    }
    if !playing {
        button(Icon::Flip, tr!("flip"), false, Action::Board(BoardCommand::Flip));
    }
    if table.mode() != Mode::Puzzle {
        if !is_narrow {
            button(Icon::Redo, tr!("redo"), roomy, Command::Redo.into());
        }
        button(Icon::Undo, tr!("undo"), playing, Command::Undo.into());
    } else if table.attempt().is_some_and(|attempt| attempt.solution().is_some()) {
        button(Icon::Next, tr!("next-move"), false, Command::Step(Direction::Forward).into());
        button(Icon::Previous, tr!("previous-move"), false, Command::Step(Direction::Back).into());
    }
    if table.allows(&Command::Pause) {
        button(Icon::Pause, tr!("pause-game"), true, Command::Pause.into());
    } else if is_narrow && presenter.is_animating() {
        // The buttons for the sowing need the room.
    } else if table.is_computers_turn() {
        button(
            Icon::Hurry,
            tr!("move-now"),
            roomy || !table.is_thinking(),
            Command::MoveNow.into(),
        );
    } else if table.mode() == Mode::Play {
        button(Icon::Hint, tr!("hint"), true, Command::Hint.into());
    }
}

/// From the right. They come and go, so they stand last, where they push no other button about.
fn sowing_buttons<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    presenter: &Presenter<G>,
    cx: &mut Cx<'_>,
) {
    if !presenter.is_animating() || !G::SLOW_MOVES || table.allows(&Command::Pause) {
        return;
    }
    let mut button = |icon, name, command| {
        cx.on_click(&ui.add(IconButton::new(icon, name)), Action::Board(command));
    };
    if presenter.is_paused() {
        button(Icon::Play, tr!("resume-sowing"), BoardCommand::TogglePause);
        button(Icon::Next, tr!("step-sowing"), BoardCommand::StepAnimation);
    } else {
        button(Icon::Pause, tr!("pause-sowing"), BoardCommand::TogglePause);
    }
}
