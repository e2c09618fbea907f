//! The window.

mod action;
mod activity;
mod board;
mod dialogs;
mod game;
mod help;
mod i18n;
mod platform;
mod profile;
mod shell;
mod sound;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::time::Duration;

use egui::{Context, Ui, ViewportCommand};

#[cfg(feature = "lab")]
pub(crate) use shell::benchmark;
pub use shell::launch::run;

use self::action::{Action, Cx, shortcuts};
use self::activity::ActivityPage;
use self::dialogs::{Dialogs, MessageBox};
use self::i18n::tr;
use self::profile::Profile;
use self::shell::announcer::Announcer;
use self::shell::files::{Files, NativeDialog};
use self::shell::home;
use self::shell::menu::Menus;
use self::shell::session::{Session, SessionState};
use self::shell::window::Window;
use self::sound::Speaker;
use crate::play::Waker;
use crate::store::{AbandonedGame, Autosave};
use crate::text::{Language, Message};

/// What the window needs from the world outside. Tests bring their own.
struct Host {
    profile: Profile,
    system_language: Language,
    native_dialog: NativeDialog,
    /// `None` is silent whatever the settings say.
    speaker: Option<Speaker>,
}

/// What fills the window.
enum Page {
    Home,
    Game,
    Activity(ActivityPage),
}

struct App {
    ctx: Context,
    waker: Waker,
    profile: Profile,
    system_language: Language,
    speaker: Option<Speaker>,
    autosave: Autosave,
    abandoned: Option<AbandonedGame<SessionState>>,
    session: Option<Session>,
    page: Page,
    dialogs: Dialogs,
    files: Files,
    announcer: Announcer,
    window: Window,
    quitting: bool,
}

impl App {
    fn new(ctx: &Context, host: Host) -> Self {
        let Host { profile, system_language, native_dialog, speaker } = host;
        theme::install_fonts(ctx);
        ctx.options_mut(|options| {
            options.fallback_theme = egui::Theme::Light;
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
        });
        let repaint = ctx.clone();
        let waker = Waker::new(move || repaint.request_repaint());
        let (autosave, restored, trouble) = Autosave::start(&profile.folders.autosave());
        let mut app = Self {
            ctx: ctx.clone(),
            session: restored.map(|(record, state)| Session::restore(record, state, &waker)),
            waker,
            profile,
            system_language,
            speaker,
            autosave,
            abandoned: None,
            page: Page::Home,
            dialogs: Dialogs::default(),
            files: Files::new(native_dialog),
            announcer: Announcer::default(),
            window: Window::default(),
            quitting: false,
        };
        app.follow_settings();
        app.find_abandoned_game();
        app.report(trouble);
        app
    }

    /// One frame.
    fn show(&mut self, ui: &mut Ui) {
        self.follow_settings();
        let (shortcuts, mut actions) = (self.input(), Vec::new());
        self.refuse_huge_text();
        self.look_at_file_on_return();
        self.tick_and_draw(ui, &mut actions);
        // A move belongs to the position that was drawn, so it goes before any key that leaves it.
        actions.extend(shortcuts);
        for action in actions {
            self.apply(action);
            self.ctx.request_repaint();
        }
        self.poll_files();
        self.announcer.show(ui);
        self.store_changes();
    }

    fn follow_settings(&mut self) {
        i18n::set_language(self.profile.settings.language.unwrap_or(self.system_language));
        self.window.follow(&self.ctx, &mut self.profile.settings);
    }

    /// The actions that come from outside any view: keys and dropped files.
    fn input(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        if !self.is_modal() {
            let mode =
                self.session.as_ref().map(|session| session.screen.mode()).unwrap_or_default();
            actions = shortcuts::take(&self.ctx, &self.profile.settings, mode, |action| {
                self.allows(action)
            });
            let dropped = self
                .ctx
                .input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
            actions.extend(dropped.map(Action::OpenPath));
        }
        actions
    }

    /// Runs before each frame, and also while the window is hidden and has no frames.
    fn answer_close_request(&mut self) {
        let is_closing = self.ctx.input(|input| input.viewport().close_requested());
        if is_closing && !self.quitting && self.asks_before_quitting() {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            platform::come_forward(&self.ctx);
            self.apply(Action::Quit);
        }
    }

    /// Laying text out takes some 250 bytes of memory to a character, so a flood must not reach a
    /// field at all.
    fn refuse_huge_text(&mut self) {
        if widgets::drop_huge_text(&self.ctx) && self.ctx.text_edit_focused() {
            self.dialogs.open(MessageBox::new(tr!("paste-failed"), tr!("paste-too-long")));
        }
    }

    /// While the player was in another window, anything may have happened to the game's file.
    fn look_at_file_on_return(&mut self) {
        if self.ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.with_session(Session::look_at_file);
        }
    }

    fn tick_and_draw(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let now = Duration::from_secs_f64(ui.input(|input| input.time));
        let mut cx = Cx {
            settings: &self.profile.settings,
            progress: self.profile.progress(),
            worksheet: self.profile.worksheet(),
            now,
            actions,
        };
        let is_modal = self.is_modal();
        if let (Page::Game, Some(session)) = (&self.page, &mut self.session) {
            session.screen.tick(&self.ctx, &mut cx, is_modal);
        }
        let mode = self.game().map(|session| session.screen.mode());
        Menus { cx: &mut cx, allows: &|action| self.allows(action), mode }.show(ui);
        match (&mut self.page, &mut self.session) {
            (Page::Activity(page), _) => page.show(ui, &mut cx),
            (Page::Game, Some(session)) => {
                session.screen.show(ui, &mut cx, session.puzzle.as_deref())
            }
            (_, session) => home::show(ui, &mut cx, session.as_ref(), self.abandoned.is_some()),
        }
        self.files.show(ui.ctx(), &mut cx);
        self.dialogs.show(ui.ctx(), &mut cx);
    }

    /// Stores what has changed, and says so if that fails.
    fn store_changes(&mut self) {
        self.profile.store_changes();
        if let Some(session) = &mut self.session {
            session.autosave_if_changed(&self.autosave);
        }
        let title = self.session.as_ref().map_or_else(|| "Pasu".to_owned(), Session::title);
        self.window.set_title(&self.ctx, title);

        let trouble = self.profile.take_trouble();
        self.report(trouble);
        if let Some(trouble) = self.autosave.take_error() {
            self.dialogs.open(MessageBox::notice(tr!("autosave-trouble"), &trouble));
        }
    }

    fn find_abandoned_game(&mut self) {
        if self.abandoned.is_none() {
            self.abandoned =
                AbandonedGame::find(&self.profile.folders.autosave(), SessionState::is_only_copy);
        }
    }

    fn report(&mut self, trouble: Option<Message>) {
        if let Some(trouble) = trouble {
            self.dialogs.open(MessageBox::notice(tr!("own-file-trouble"), &trouble));
            self.ctx.request_repaint();
        }
    }

    /// The game, if it is on the screen.
    fn game(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| matches!(self.page, Page::Game))
    }

    fn is_modal(&self) -> bool {
        self.dialogs.is_open() || self.files.is_choosing()
    }

    /// Runs on every way out that the system tells of.
    fn close(&mut self) {
        self.finish_exports();
        self.store_changes();
        self.profile.close();
        self.autosave.flush();
    }
}
