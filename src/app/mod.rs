//! The window.

mod action;
mod activity;
mod board;
mod dialogs;
mod game;
mod help;
mod i18n;
mod library;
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

pub use shell::launch::run;
#[cfg(feature = "lab")]
pub(crate) use shell::{benchmark, library_benchmark};

use self::action::{Action, Cx, shortcuts};
use self::activity::ActivityPage;
use self::dialogs::{Dialogs, MessageBox};
use self::i18n::tr;
use self::library::LibraryPage;
use self::profile::Profile;
use self::profile::settings::GameChoices;
use self::shell::announcer::Announcer;
use self::shell::click_shield::ClickShield;
use self::shell::files::{Files, NativeDialog};
use self::shell::home;
use self::shell::menu::Menus;
use self::shell::session::Session;
use self::shell::shared::Following;
use self::shell::window::Window;
use self::sound::Speaker;
use crate::job::Waker;
use crate::play::{Librarian, OwnMistakes};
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
    Library,
    Activity(ActivityPage),
}

struct App {
    ctx: Context,
    waker: Waker,
    profile: Profile,
    system_language: Language,
    speaker: Option<Speaker>,
    session: Option<Session>,
    librarian: Librarian,
    following: Following,
    library_page: LibraryPage,
    mistakes: OwnMistakes,
    page: Page,
    dialogs: Dialogs,
    click_shield: ClickShield,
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
        let choices = profile.settings.new_game.clone();
        let own_name = move |kind| choices.get(&kind).map_or("", GameChoices::own_name).to_owned();
        let librarian = Librarian::start(&profile.folders, &waker, own_name);
        let mut app = Self {
            ctx: ctx.clone(),
            session: None,
            waker,
            profile,
            system_language,
            speaker,
            librarian,
            following: Following::default(),
            library_page: LibraryPage::default(),
            mistakes: OwnMistakes::default(),
            page: Page::Home,
            dialogs: Dialogs::default(),
            click_shield: ClickShield::default(),
            files: Files::new(native_dialog),
            announcer: Announcer::default(),
            window: Window::default(),
            quitting: false,
        };
        app.follow_settings();
        app
    }

    /// One frame.
    fn show(&mut self, ui: &mut Ui) {
        self.follow_settings();
        let post = self.intercept_post();
        let (shortcuts, mut actions) = (self.input(), Vec::new());
        self.refuse_huge_text();
        self.look_again_on_return();
        self.poll_library();
        self.follow_shared_folder();
        if self.mistakes.poll().is_err() {
            self.dialogs.open(MessageBox::notice(
                tr!("library-refused"),
                &crate::text::msg!("analysis-failed"),
            ));
        }
        self.tick_and_draw(ui, &mut actions);
        // A move belongs to the position that was drawn, so it goes before any key that leaves it.
        actions.extend(shortcuts.into_iter().chain(post));
        for action in actions {
            self.apply(action);
            self.ctx.request_repaint();
        }
        self.poll_files();
        self.click_shield.show(&self.ctx);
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

    /// While the player was in another window, anything may have happened to the games' files.
    fn look_again_on_return(&mut self) {
        if self.ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.look_again();
        }
    }

    fn tick_and_draw(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let now = Duration::from_secs_f64(ui.input(|input| input.time));
        let mut cx = Cx {
            settings: &self.profile.settings,
            progress: self.profile.progress(),
            worksheet: self.profile.worksheet(),
            mistakes: &self.mistakes,
            catalog: self.librarian.catalog(),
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
            (Page::Library, session) => {
                self.library_page.show(ui, &self.librarian, session.is_some(), &mut cx)
            }
            (_, session) => home::show(ui, &mut cx, session.as_ref()),
        }
        self.files.show(ui.ctx(), &mut cx);
        self.dialogs.show(ui.ctx(), &mut cx);
    }

    /// Stores what has changed, and says so if that fails.
    fn store_changes(&mut self) {
        self.profile.store_changes();
        if let Some(session) = &mut self.session {
            session.keep_if_changed(&self.librarian);
        }
        let title = self.session.as_ref().map_or_else(|| "Pasu".to_owned(), Session::title);
        self.window.set_title(&self.ctx, title);

        let trouble = self.profile.take_trouble();
        self.report(trouble);
        if let Some(trouble) = self.session.as_mut().and_then(Session::hear_keeper) {
            self.dialogs.open(MessageBox::notice(tr!("library-cannot-keep"), &trouble));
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

    /// Waits until the library has the game on the table, and the catalog has the library.
    #[cfg(any(test, feature = "lab"))]
    fn wait_for_library(&mut self) {
        if let Some(Session { keeper: Some(keeper), .. }) = &self.session {
            keeper.flush();
        }
        self.librarian.catch_up();
    }

    /// Runs on every way out that the system tells of.
    fn close(&mut self) {
        self.finish_exports();
        self.finish_batch();
        self.store_changes();
        self.profile.close();
        self.secure_game();
    }
}
