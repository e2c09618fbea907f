//! The keyboard. One table serves the keys, the menus and the help.

use egui::{Context, Event, Id, Key, KeyboardShortcut, Modifiers, TextEdit};

use crate::app::action::{Action, BoardCommand, Clipping, DialogKind, LibraryAction};
use crate::app::i18n::language;
use crate::app::profile::settings::{Settings, Zoom};
use crate::play::{Command, Direction, Mode};
use crate::session::Request;
use crate::text::{Message, msg};

pub(crate) struct Shortcut {
    pub(crate) keys: KeyboardShortcut,
    pub(crate) action: Action,
    pub(crate) title: Message,
}

/// Where one shortcut is another with more modifiers it comes first, as egui lets a spare Shift
/// pass.
pub(crate) fn all(settings: &Settings, mode: Mode) -> Vec<Shortcut> {
    use Direction::{Back, Forward};
    let (plain, command, alt) = (Modifiers::NONE, Modifiers::COMMAND, Modifiers::ALT);
    let shifted = command | Modifiers::SHIFT;
    let other_mode = if mode == Mode::Study { Mode::Play } else { Mode::Study };
    let table: Vec<(Modifiers, Key, Action, Message)> = vec![
        (command, Key::N, Action::Show(DialogKind::NewGame(None)), msg!("menu-new")),
        (command, Key::O, Action::Open, msg!("menu-open")),
        (command, Key::L, LibraryAction::ShowGames.into(), msg!("my-games")),
        (command, Key::F, LibraryAction::FindPosition.into(), msg!("menu-find-position")),
        (shifted, Key::S, Request::SaveAs.into(), msg!("menu-save-as")),
        (command, Key::S, Request::Save(None).into(), msg!("menu-save")),
        (shifted, Key::Z, Command::Redo.into(), msg!("redo")),
        (command, Key::Y, Command::Redo.into(), msg!("redo")),
        (command, Key::Z, Command::Undo.into(), msg!("undo")),
        (command, Key::C, Action::Copy(Clipping::Game), msg!("menu-copy-game")),
        (command, Key::V, Action::RequestPaste, msg!("menu-paste")),
        (alt, Key::ArrowUp, Command::SwitchVariation(Back).into(), msg!("previous-variation")),
        (alt, Key::ArrowDown, Command::SwitchVariation(Forward).into(), msg!("next-variation")),
        (plain, Key::ArrowLeft, Command::Step(Back).into(), msg!("previous-move")),
        (plain, Key::ArrowUp, Command::Step(Back).into(), msg!("previous-move")),
        (plain, Key::PageUp, Command::Step(Back).into(), msg!("previous-move")),
        (plain, Key::ArrowRight, Command::Step(Forward).into(), msg!("next-move")),
        (plain, Key::ArrowDown, Command::Step(Forward).into(), msg!("next-move")),
        (plain, Key::PageDown, Command::Step(Forward).into(), msg!("next-move")),
        (plain, Key::Home, Command::Skip(Back).into(), msg!("first-move")),
        (plain, Key::End, Command::Skip(Forward).into(), msg!("last-move")),
        (plain, Key::B, Command::ToMainLine.into(), msg!("to-main-line")),
        (Modifiers::SHIFT, Key::V, Command::ToggleAllFolds.into(), msg!("toggle-all-folds")),
        (plain, Key::V, Command::ToggleFold.into(), msg!("toggle-fold")),
        (plain, Key::D, Action::Board(BoardCommand::TogglePen), msg!("draw")),
        (plain, Key::H, Command::Hint.into(), msg!("hint")),
        (plain, Key::M, Command::MoveNow.into(), msg!("move-now")),
        (plain, Key::F, Action::Board(BoardCommand::Flip), msg!("flip")),
        (plain, Key::P, Action::Board(BoardCommand::TogglePause), msg!("pause-sowing")),
        (plain, Key::Period, Action::Board(BoardCommand::StepAnimation), msg!("step-sowing")),
        (plain, Key::A, Command::ToggleAutoplay.into(), msg!("autoplay")),
        (command, Key::E, Command::SetMode(other_mode).into(), msg!("switch-mode")),
        (shifted, Key::R, Command::WriteReview(language()).into(), msg!("review-write")),
        (command, Key::R, Command::StartReview.into(), msg!("review-start")),
        (plain, Key::R, Command::FinishRound.into(), msg!("finish-round")),
        (plain, Key::OpenBracket, Command::GoToMistake(Back).into(), msg!("previous-mistake")),
        (plain, Key::CloseBracket, Command::GoToMistake(Forward).into(), msg!("next-mistake")),
        (command, Key::Plus, Action::Zoom(settings.zoom.larger()), msg!("menu-zoom-in")),
        (command, Key::Equals, Action::Zoom(settings.zoom.larger()), msg!("menu-zoom-in")),
        (command, Key::Minus, Action::Zoom(settings.zoom.smaller()), msg!("menu-zoom-out")),
        (command, Key::Num0, Action::Zoom(Zoom::default()), msg!("menu-zoom-reset")),
        (plain, Key::F1, Action::Show(DialogKind::Help), msg!("menu-help")),
        (plain, Key::F11, Action::ToggleFullScreen, msg!("menu-full-screen")),
        (command, Key::Comma, Action::Show(DialogKind::Settings), msg!("settings")),
        (command, Key::Q, Action::Quit, msg!("menu-quit")),
    ];
    let shortcut = |(modifiers, key, action, title)| Shortcut {
        keys: KeyboardShortcut::new(modifiers, key),
        action,
        title,
    };
    table.into_iter().map(shortcut).collect()
}

/// The name of the keys for an action, which is empty if it has none.
pub(crate) fn keys_for(ctx: &Context, settings: &Settings, mode: Mode, action: &Action) -> String {
    let shortcut = all(settings, mode).into_iter().find(|shortcut| shortcut.action == *action);
    shortcut.map(|shortcut| super::key_names::shortcut(ctx, shortcut.keys)).unwrap_or_default()
}

/// The move shown in the list of moves. With the focus on it, the arrows still go through the game.
pub(crate) fn history_id() -> Id {
    Id::unique("move shown")
}

/// Gives a text field the focus as soon as it is pressed. On a slow machine the first letters come in
/// the same frame as the click, and would otherwise be taken for shortcuts.
fn focus_pressed_field(ctx: &Context) {
    let hovered = ctx.interaction_snapshot(|pointer| pointer.hovered.clone());
    if ctx.input(|input| input.pointer.primary_pressed())
        && let Some(field) = hovered.iter().find(|id| TextEdit::load_state(ctx, **id).is_some())
        && ctx.memory(|memory| !memory.has_focus(*field))
    {
        ctx.memory_mut(|memory| memory.request_focus(*field));
    }
}

/// Takes this frame's shortcuts out of the input. `allows` says which actions apply just now; the
/// keys of the others are left for the screen.
pub(crate) fn take(
    ctx: &Context,
    settings: &Settings,
    mode: Mode,
    allows: impl Fn(&Action) -> bool,
) -> Vec<Action> {
    super::digits::read_by_position(ctx);
    focus_pressed_field(ctx);
    let typing = ctx.text_edit_focused();
    let has_focus = ctx.memory(|memory| memory.focused().is_some_and(|id| id != history_id()));
    // A text field keeps its editing keys, and any other focused widget its arrows.
    let is_free = |keys: KeyboardShortcut| match keys.logical_key {
        Key::Z | Key::Y | Key::C | Key::V => !typing,
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => !has_focus,
        _ => !typing || keys.modifiers.command,
    };
    ctx.input_mut(|input| {
        let clipboard = input.events.iter().filter(|_| !typing).filter_map(|event| match event {
            Event::Copy => Some(Action::Copy(Clipping::Game)),
            Event::Paste(text) => Some(Action::Paste(text.clone())),
            _ => None,
        });
        let mut actions: Vec<_> = clipboard.collect();
        if input.events.iter().any(|event| matches!(event, Event::Key { .. })) {
            let shortcuts = all(settings, mode);
            // Where a key does anything, all its chords go, or Ctrl+Shift+Z with nothing to redo
            // would pass for Ctrl+Z.
            let is_in_use = |key| {
                shortcuts.iter().any(|one| one.keys.logical_key == key && allows(&one.action))
            };
            for Shortcut { keys, action, .. } in &shortcuts {
                let applies = allows(action);
                let must_go = applies || (keys.modifiers.any() && is_in_use(keys.logical_key));
                if is_free(*keys) && must_go {
                    let presses = input.count_and_consume_key(keys.modifiers, keys.logical_key);
                    actions
                        .extend(std::iter::repeat_n(action.clone(), presses).filter(|_| applies));
                }
            }
        }
        actions
    })
}
