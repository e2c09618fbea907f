//! The window.

mod action;
mod activity;
mod board;
mod dialogs;
mod faces;
mod facts;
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
mod titles;
mod widgets;

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Context, Ui, ViewportCommand};

pub use shell::launch::run;
#[cfg(feature = "lab")]
pub(crate) use shell::{benchmark, library_benchmark};

use self::action::{Action, BoardCommand, Cx, Request, shortcuts};
use self::activity::ActivityPage;
use self::dialogs::{Dialogs, MessageBox};
use self::game::Screen;
use self::i18n::{say, tr};
use self::library::LibraryPage;
use self::profile::Profile;
use self::profile::settings::GameChoices;
use self::shell::announcer::Announcer;
use self::shell::click_shield::ClickShield;
use self::shell::clipboard::Clipboard;
use self::shell::exports::Export;
use self::shell::files::{Choosing, NativeDialog};
use self::shell::home;
use self::shell::menu::Menus;
use self::shell::waiting::Quitting;
use self::shell::window::Window;
use self::sound::Speaker;
use crate::job::{Job, Waker};
use crate::library::Librarian;
use crate::play::OwnMistakes;
use crate::session::{Attention, OpenGame, Session};
use crate::text::{Language, msg};

/// How long the program's last moments wait for each thing that is still being written.
const LAST_WAIT: Duration = Duration::from_secs(2);

/// What the window needs from the world outside. Tests bring their own.
struct Host {
    profile: Profile,
    system_language: Language,
    native_dialog: NativeDialog,
    clipboard: Clipboard,
    /// Opens a page, and says whether it could.
    browser: fn(&Path) -> bool,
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
    native_dialog: NativeDialog,
    clipboard: Clipboard,
    browser: fn(&Path) -> bool,
    /// Reports the page if it does not open.
    browsing: Option<Job<PathBuf>>,
    session: Session<dyn Screen>,
    library_page: LibraryPage,
    mistakes: OwnMistakes,
    page: Page,
    dialogs: Dialogs,
    click_shield: ClickShield,
    choosing: Option<Choosing>,
    /// The file that was last chosen to share something in. The next is offered its folder.
    last_export: Option<PathBuf>,
    exports: Vec<Export>,
    announcer: Announcer,
    window: Window,
    quitting: Quitting,
}

impl App {
    fn new(ctx: &Context, host: Host) -> Self {
        let Host { profile, system_language, native_dialog, clipboard, browser, speaker } = host;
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
            session: Session::new(librarian, game::screen, waker.clone()),
            waker,
            profile,
            system_language,
            speaker,
            native_dialog,
            clipboard,
            browser,
            browsing: None,
            library_page: LibraryPage::default(),
            mistakes: OwnMistakes::default(),
            page: Page::Home,
            dialogs: Dialogs::default(),
            click_shield: ClickShield::default(),
            choosing: None,
            last_export: None,
            exports: Vec::new(),
            announcer: Announcer::default(),
            window: Window::default(),
            quitting: Quitting::No,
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
        self.hear_other_threads();
        self.tick_and_draw(ui, &mut actions);
        // A move belongs to the position that was drawn, so it goes before any key that leaves it.
        actions.extend(shortcuts.into_iter().chain(post));
        for action in actions {
            self.apply(action);
            self.ctx.request_repaint();
        }
        self.click_shield.show(&self.ctx);
        self.announcer.show(ui);
        self.store_changes();
    }

    fn hear_other_threads(&mut self) {
        let dialogs = self.dialogs.len();
        self.poll_chooser();
        self.poll_exports();
        self.session.poll(self.attention());
        self.hear_session();
        if self.mistakes.poll().is_err() {
            self.dialogs.open(MessageBox::notice(tr!("library-refused"), &msg!("job-died")));
        }
        self.follow_quitting(dialogs);
    }

    fn attention(&self) -> Attention {
        match self.page {
            _ if self.is_modal() => Attention::Dialog,
            Page::Game if self.ctx.text_edit_focused() => Attention::Field,
            Page::Game => Attention::Game,
            Page::Home | Page::Library | Page::Activity(_) => Attention::OtherPage,
        }
    }

    fn follow_settings(&mut self) {
        i18n::set_language(self.profile.settings.language.unwrap_or(self.system_language));
        self.window.follow(&self.ctx, &mut self.profile.settings);
    }

    /// The actions that come from outside any view: keys and dropped files.
    fn input(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        if !self.is_modal() {
            let mode = self.session.game().map(|game| game.screen.mode()).unwrap_or_default();
            actions = shortcuts::take(&self.ctx, &self.profile.settings, mode, |action| {
                self.allows(action)
            });
            let dropped = self
                .ctx
                .input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
            actions.extend(dropped.map(|path| Request::Open(path).into()));
        }
        actions
    }

    /// Runs before each frame, and also while the window is hidden and has no frames.
    fn answer_close_request(&mut self) {
        let is_closing = self.ctx.input(|input| input.viewport().close_requested());
        if is_closing && self.quitting != Quitting::Now && self.asks_before_quitting() {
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
            self.session.request(Request::LookAgain);
        }
    }

    /// Lets the game go on while the window is minimised or covered, and so has no frames.
    fn go_on_unseen(&mut self, now: Duration) {
        let mut actions = Vec::new();
        self.tick(now, &mut actions);
        actions.push(Action::Board(BoardCommand::SkipAnimation));
        actions.into_iter().for_each(|action| self.apply(action));
        self.store_changes();
    }

    fn tick(&mut self, now: Duration, actions: &mut Vec<Action>) {
        let (is_modal, catalog) = (self.is_modal(), self.session.librarian().catalog().clone());
        if let (Page::Game, Some(game)) = (&self.page, self.session.game_mut()) {
            let mut cx = Cx::new(&self.profile, &self.mistakes, &catalog, now, actions);
            game.screen.tick(&self.ctx, &mut cx, is_modal);
        }
    }

    fn tick_and_draw(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let now = Duration::from_secs_f64(ui.input(|input| input.time));
        self.tick(now, actions);
        let (wait, catalog) = (self.wait(), self.session.librarian().catalog().clone());
        let mut cx = Cx::new(&self.profile, &self.mistakes, &catalog, now, actions);
        let (mode, session) = (self.game().map(|game| game.screen.mode()), &self.session);
        Menus { cx: &mut cx, allows: &|action| self.allows(action), mode, session }.show(ui);
        match (&mut self.page, self.session.game_mut()) {
            (Page::Activity(page), _) => page.show(ui, &mut cx),
            (Page::Game, Some(game)) => game.screen.show(ui, &mut cx, game.puzzle.as_deref()),
            (Page::Library, _) => self.library_page.show(ui, &self.session, &mut cx),
            (_, game) => home::show(ui, &mut cx, game.as_deref()),
        }
        if let Some(choosing) = &mut self.choosing {
            choosing.show(ui.ctx(), &mut cx);
        }
        match wait {
            Some(wait) if !wait.show(ui, self.session.librarian(), &mut cx) => {
                self.quitting = Quitting::No
            }
            Some(_) => {}
            None => self.dialogs.show(ui.ctx(), &mut cx),
        }
    }

    fn store_changes(&mut self) {
        if let Some(trouble) = self.profile.store_changes() {
            self.dialogs.open(MessageBox::notice(tr!("own-file-trouble"), &trouble));
            self.ctx.request_repaint();
        }
        self.session.keep_changes();
        if let Some(time) = self.session.librarian().slow_in() {
            self.ctx.request_repaint_after(time);
        }
        let title = self.session.title().map_or_else(|| "Pasu".to_owned(), |title| say(&title));
        self.window.set_title(&self.ctx, title);
    }

    /// The game, if it is on the screen.
    fn game(&self) -> Option<&OpenGame<dyn Screen>> {
        self.session.game().filter(|_| matches!(self.page, Page::Game))
    }

    fn is_modal(&self) -> bool {
        self.dialogs.is_open() || self.choosing.is_some() || self.wait().is_some()
    }

    /// Waits until the library has the game on the table, and the catalog has the library.
    #[cfg(any(test, feature = "lab"))]
    fn wait_for_library(&mut self) {
        self.profile.flush(Duration::MAX);
        loop {
            self.session.wait_for_library();
            self.hear_other_threads();
            if self.session.waited().is_none() && (self.is_modal() || !self.session.is_checking()) {
                return;
            }
        }
    }

    /// Runs on every way out that the system tells of, when there is no window left to keep alive.
    fn close(&mut self) {
        self.session.close(LAST_WAIT);
        self.profile.close(LAST_WAIT);
    }
}
