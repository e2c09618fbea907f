//! A window in a folder of its own, and the means to work it.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, Role, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use super::canvas::Canvas;
use crate::app::action::{Action, Output};
use crate::app::board::Speed;
use crate::app::profile::Profile;
use crate::app::profile::settings::Settings;
use crate::app::shell::clipboard::Clip;
use crate::app::shell::files::Choosing;
use crate::app::shell::waiting::Quitting;
use crate::app::{App, Host};
use crate::export::{Contents, Form, Parcel, View};
use crate::record::{AnyRecord, with_record};
use crate::rules::deviyan::Point;
use crate::store::Folders;
use crate::text::Language;

pub(crate) struct Driver {
    pub(in crate::app) harness: Harness<'static, Option<App>>,
    pub(super) canvas: Canvas,
    folder: Rc<TempDir>,
    /// What the system's file dialog will answer. With nothing, the system has no such dialog.
    next_file: Rc<RefCell<Option<PathBuf>>>,
    /// What the window last put on the clipboard.
    pub(crate) clipboard: String,
    pub(crate) copied_picture: Option<egui::ColorImage>,
}

/// The moves of a game from the test vectors.
pub(crate) fn vector_game(name: &str) -> Vec<&'static str> {
    let rows = include_str!("../../../tests/vectors/games.tsv")
        .lines()
        .map(|row| row.split('\t').collect::<Vec<_>>());
    rows.into_iter().find(|row| row[1] == name).unwrap()[4].split(' ').collect()
}

/// A game file with these moves. `more` is further keys, each followed by a comma.
pub(crate) fn game_file(game: &str, more: &str, moves: &[&str]) -> String {
    format!(r#"{{ "format": "pasu", "version": 1, "game": "{game}", {more} "moves": {moves:?} }}"#)
}

impl Driver {
    /// A first start, with moves shown at once.
    pub(crate) fn new() -> Self {
        let mut driver = Self::start_in(Rc::new(TempDir::new().unwrap()));
        driver.configure(|settings| settings.board.speed = Speed::Instant);
        driver
    }

    /// A first start, and then a game file opened.
    pub(crate) fn with_file(text: &str) -> Self {
        let mut driver = Self::new();
        let path = driver.write("opened.pasu", text);
        driver.open(&path);
        driver
    }

    fn start(folder: Rc<TempDir>, size: Vec2) -> Self {
        let next_file = Rc::new(RefCell::new(None));
        let (folders, answers) =
            (Folders::within(&folder.path().join("profile")), next_file.clone());
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            if let Some(app) = app {
                app.answer_close_request();
                // The harness keeps a margin that a real window does not have.
                let window = ui.ctx().viewport_rect();
                let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(window));
                ui.set_clip_rect(window);
                return app.show(&mut ui);
            }
            let answers = answers.clone();
            let host = Host {
                profile: Profile::load(folders.clone()),
                system_language: Language::English,
                native_dialog: Box::new(move |_| {
                    let answer = answers.take();
                    Box::new(|| answer)
                }),
                clipboard: Box::new(|ctx, clip| {
                    match clip {
                        Clip::Text(text) => ctx.copy_text(text),
                        Clip::Picture(picture) => ctx.copy_image(picture),
                    }
                    Ok(())
                }),
                browser: |page| std::fs::write(page.with_extension("opened"), "").is_ok(),
                speaker: None,
            };
            // The fonts arrive with the next frame.
            *app = Some(App::new(ui.ctx(), host));
        };
        let canvas = Canvas::default();
        let harness = Harness::builder()
            .renderer(canvas.clone())
            .with_size(size)
            .with_step_dt(0.1)
            .with_max_steps(30)
            .build_ui_state(frame, None);
        let mut driver = Self {
            harness,
            canvas,
            folder,
            next_file,
            clipboard: String::new(),
            copied_picture: None,
        };
        driver.settle();
        driver
    }

    /// Quits and starts again.
    pub(crate) fn restart(mut self) -> Self {
        self.app_mut().wait_for_library();
        self.app_mut().close();
        let (folder, window) = (self.folder.clone(), self.app().profile.settings.window);
        drop(self);
        Self::start(folder, vec2(window.width.into(), window.height.into()))
    }

    /// Presses the window's close button.
    pub(crate) fn close_window(&mut self) {
        let window = self.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
        window.events.push(egui::ViewportEvent::Close);
        self.settle();
    }

    /// Another window of the same user.
    pub(crate) fn second_window(&self) -> Self {
        Self::start_in(self.folder.clone())
    }

    /// A window of the user whose files are in `folder`.
    pub(crate) fn start_in(folder: Rc<TempDir>) -> Self {
        Self::start(folder, vec2(1100.0, 720.0))
    }

    pub(in crate::app) fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    pub(in crate::app) fn app_mut(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    pub(crate) fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app_mut().profile.settings);
        self.settle();
    }

    /// Does what a view might ask for.
    pub(crate) fn act(&mut self, action: impl Into<Action>) {
        self.app_mut().apply(action.into());
        self.settle();
    }

    /// Gives the window this size in the system's points, whatever the zoom then becomes.
    pub(crate) fn resize(&mut self, size: Vec2) {
        for _ in 0..4 {
            self.harness.set_size(size / self.harness.ctx.zoom_factor());
            self.step();
        }
        self.settle();
    }

    /// One frame, once any disk that the player is waiting for has answered.
    pub(crate) fn step(&mut self) {
        while let Some(app) = self.harness.state_mut()
            && (app.session.waited().is_some()
                || app.choosing.as_ref().is_some_and(Choosing::is_looking))
        {
            app.hear_other_threads();
            std::thread::yield_now();
        }
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            match command {
                egui::OutputCommand::CopyText(text) => self.clipboard.clone_from(text),
                egui::OutputCommand::CopyImage(image) => self.copied_picture = Some(image.clone()),
                _ => {}
            }
        }
    }

    /// Enough frames for an action to be carried out for the library to hear of it, and for what it
    /// opens to be laid out.
    pub(crate) fn settle(&mut self) {
        for _ in 0..2 {
            self.step();
            self.step();
            self.app_mut().wait_for_library();
        }
        self.step();
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(
                start.elapsed() < Duration::from_secs(120),
                "still waiting; the window shows {:#?}",
                self.texts()
            );
            std::thread::sleep(Duration::from_millis(2));
            self.step();
        }
        self.settle();
    }

    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) {
        self.wait_until(|driver| driver.shows(text));
    }

    /// Every name and text in the window, as a screen reader has them.
    pub(crate) fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let seen = nodes.filter(|node| !matches!(node.role(), Role::Status | Role::TextRun));
        seen.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub(crate) fn expect(&self, text: &str) {
        assert!(self.shows(text), "no {text:?} in {:#?}", self.texts());
    }

    /// What the live region last said.
    pub(crate) fn announcement(&self) -> String {
        self.harness.get_by_role(Role::Status).accesskit_node().label().unwrap_or_default()
    }

    /// The topmost control whose name passes the test.
    #[track_caller]
    fn control(&self, name: &str, matches: impl Fn(&str) -> bool) -> Node<'_> {
        let is_it = |node: &Node<'_>| {
            let node = node.accesskit_node();
            egui::accessibility::is_input(node.role())
                && node.label().is_some_and(|label| matches(&label))
        };
        let found = self.harness.root().children_recursive().filter(is_it).last();
        let Some(found) = found else { panic!("no {name:?} in {:#?}", self.texts()) };
        found
    }

    #[track_caller]
    pub(crate) fn click(&mut self, name: &str) {
        self.control(name, |label| label == name).click();
        self.settle();
    }

    /// Leaves so little time that the next click there is a double click.
    pub(crate) fn click_quickly(&mut self, pos: egui::Pos2) {
        self.harness.event(Event::PointerMoved(pos));
        for pressed in [true, false] {
            let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
        }
        self.step();
        self.step();
    }

    /// Clicks something whose name starts so.
    #[track_caller]
    pub(crate) fn click_start(&mut self, name: &str) {
        self.control(name, |label| label.starts_with(name)).click();
        self.settle();
    }

    /// Clicks a menu, then its item or each submenu on the way to one.
    #[track_caller]
    pub(crate) fn menu(&mut self, path: &[&str]) {
        for name in path {
            self.click(name);
        }
    }

    /// Clicks a hole or a point.
    #[track_caller]
    pub(crate) fn click_spot(&mut self, spot: &str) {
        self.control(spot, |label| label.starts_with(&format!("{spot},"))).click();
        self.step();
        self.step();
    }

    /// What a screen reader says of a hole or a point, after its name.
    #[track_caller]
    pub(crate) fn remarks(&self, spot: &str) -> String {
        let control = self.control(spot, |label| label.starts_with(&format!("{spot},")));
        control.accesskit_node().description().unwrap_or_default().to_string()
    }

    /// Plays moves by clicks.
    #[track_caller]
    pub(crate) fn play(&mut self, moves: &[&str]) {
        moves.iter().flat_map(|mv| mv.split(['-', 'x'])).for_each(|spot| self.click_spot(spot));
        self.settle();
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub(crate) fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.step();
        self.step();
    }

    pub(crate) fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.to_owned()));
    }

    #[track_caller]
    pub(crate) fn type_into(&mut self, name: &str, text: &str) {
        self.click(name);
        self.send(Event::Text(text.to_owned()));
    }

    /// The name of what has the keyboard focus.
    pub(crate) fn focus(&self) -> String {
        let focused = self.harness.root().children_recursive().find(Node::is_focused);
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }

    /// Presses Tab until the focus is on something whose name starts so.
    #[track_caller]
    pub(crate) fn tab_to(&mut self, name: &str) {
        for _ in 0..120 {
            if self.focus().starts_with(name) {
                return;
            }
            self.press(Key::Tab);
        }
        panic!("Tab does not reach {name:?} in {:#?}", self.texts());
    }

    /// Walks the focus to a point of the Deviyan Keliya board, and chooses it.
    pub(crate) fn choose_by_arrows(&mut self, name: &str) {
        let target = Point::named(name).unwrap();
        for _ in 0..8 {
            let at = Point::named(&self.focus()[..2]).unwrap();
            match (target.column().cmp(&at.column()), target.row().cmp(&at.row())) {
                (std::cmp::Ordering::Less, _) => self.press(Key::ArrowLeft),
                (std::cmp::Ordering::Greater, _) => self.press(Key::ArrowRight),
                (_, std::cmp::Ordering::Less) => self.press(Key::ArrowDown),
                (_, std::cmp::Ordering::Greater) => self.press(Key::ArrowUp),
                _ => break,
            }
        }
        self.press(Key::Enter);
    }

    /// Starts a game between two people from the start screen. `options` are clicked in New Game.
    pub(crate) fn start_friends(&mut self, game: &str, options: &[&str]) {
        self.click(&format!("Play {game}"));
        self.menu(&[&["A friend"], options, &["Start"]].concat());
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    /// Does something that opens the system's file dialog, and picks `path` there.
    pub(crate) fn choosing(&mut self, path: &Path, open_dialog: impl FnOnce(&mut Self)) {
        self.next_file.replace(Some(path.to_owned()));
        open_dialog(self);
        self.wait_until(|driver| driver.app().choosing.is_none());
    }

    pub(crate) fn open(&mut self, path: &Path) {
        self.choosing(path, |driver| driver.press_with(Modifiers::COMMAND, Key::O));
    }

    pub(crate) fn save_as(&mut self, path: &Path) {
        self.choosing(path, |driver| {
            driver.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::S)
        });
    }

    /// Saves the game from Share, in the form that has this name.
    pub(crate) fn share(&mut self, form: &str, path: &Path) {
        self.choosing(path, |driver| driver.menu(&["Game", "Share…", form, "Save…"]));
        self.wait_until(|driver| driver.app().exports.is_empty());
    }

    /// What Share would ask for, to save the game as it stands.
    pub(in crate::app) fn output(&self, form: Form) -> Output {
        let (contents, view) = (Contents::Game(self.record()), View::default());
        Output::Parcel(Box::new(Parcel { contents, form, view }))
    }

    pub(crate) fn record(&self) -> AnyRecord {
        self.app().session.game().unwrap().screen.record()
    }

    /// Every version of each game in the library, the latest first.
    pub(crate) fn kept(&self) -> Vec<AnyRecord> {
        let games = self.app().session.librarian().catalog().files();
        games.map(|entry| AnyRecord::open(&entry.path).unwrap()).collect()
    }

    /// The position shown, in the notation.
    pub(crate) fn position(&self) -> String {
        with_record!(self.record(), record => record.position(record.cursor()).to_string())
    }

    pub(crate) fn main_line(&self) -> String {
        with_record!(self.record(), record => record.moves_text(record.last()))
    }

    /// The number of moves made to reach the position shown.
    pub(crate) fn move_number(&self) -> usize {
        with_record!(self.record(), record => record.move_number(record.cursor()))
    }

    pub(crate) fn title(&self) -> String {
        self.app().session.title().unwrap().to_string()
    }

    pub(crate) fn is_closing(&self) -> bool {
        self.app().quitting == Quitting::Now
    }
}
