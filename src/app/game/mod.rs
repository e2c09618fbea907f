//! The screen on which a game is played and studied.

mod banner;
mod cards;
mod coach;
mod controls;
mod decided;
mod ending;
mod far;
mod flowers;
mod moves;
mod pens;
mod players;
mod presenter;
mod puzzle;
mod rounds;
mod sidebar;
mod study;
mod words;

use egui::{CentralPanel, Context, Frame, Panel, Ui, UiBuilder, vec2};

pub(super) use far::{reported_title, status_title as far_status_title};
pub(super) use study::badge;

use self::presenter::Presenter;
use super::action::{BoardCommand, Cx};
use super::board::Speed;
use super::facts::Playable;
use super::theme::{Palette, is_cramped, space};
use super::widgets;
use crate::job::Waker;
use crate::play::{Audience, Command, Mode, Table};
use crate::record::{AnyRecord, NodeId, PlayerNames, Record, with_record};
use crate::rules::{GameKind, Side};
use crate::session::OnTable;

/// The height through which Study scrolls in a cramped window.
const CRAMPED_STUDY: f32 = 450.0;

/// The game on the table, whichever game it is.
pub(crate) trait Screen: OnTable {
    /// Lets the game go on, and the picture catch up with it. While the player is `away`, no move
    /// is made by itself.
    fn tick(&mut self, ctx: &Context, cx: &mut Cx<'_>, away: bool);
    /// `puzzle` is its name, if it is a puzzle from the list.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, puzzle: Option<&str>);
    fn allows(&self, command: &Command) -> bool;
    fn apply_to_board(&mut self, command: BoardCommand);
    /// Says something under the board, until the next thing happens.
    fn tell(&mut self, news: String);
    /// The same, for bad news.
    fn warn(&mut self, warning: String);

    fn kind(&self) -> GameKind;
    /// Whether the game has ended in the position shown.
    fn is_over(&self) -> bool;
    /// Whether the board is turned round.
    fn is_flipped(&self) -> bool;
    /// The person at the keyboard: the computer's opponent, or else whoever is to move.
    fn person_to_act(&self) -> Side;
    fn player_names(&self) -> PlayerNames;
}

pub(super) fn screen(record: AnyRecord, mode: Mode, waker: &Waker) -> Box<dyn Screen> {
    with_record!(record, record => Box::new(GameScreen::new(record, mode, waker)))
}

struct GameScreen<G: Playable> {
    table: Table<G>,
    presenter: Presenter<G>,
    sidebar: sidebar::Sidebar,
    study_tab: study::Tab,
    /// The setting that the table last took up. Try Again turns the analysis off without changing it.
    live_analysis: Option<bool>,
}

impl<G: Playable> GameScreen<G> {
    fn new(record: Record<G>, mode: Mode, waker: &Waker) -> Self {
        let table = Table::new(record, mode, waker.clone());
        Self {
            presenter: Presenter::new(&table),
            table,
            sidebar: Default::default(),
            study_tab: Default::default(),
            live_analysis: None,
        }
    }

    /// In a cramped window, what is under the board runs on under the sidebar.
    fn lay_out(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, puzzle: Option<&str>) {
        let (is_cramped, foot) = (is_cramped(ui.ctx()), controls::height(self.table.mode()));
        let previewed = self.presenter.previewed.clone();
        if !is_cramped {
            self.show_sidebar(ui, cx, puzzle);
        }
        if puzzle.is_none() {
            puzzle::answer_strip(ui, &self.table, cx);
        }
        self.show_study(ui, cx);
        if self.presenter.previewed != previewed {
            // The sidebar has yet to tell of that position.
            ui.ctx().request_repaint();
        }
        let backdrop = Frame::new().fill(Palette::of(ui.ctx()).background);
        CentralPanel::no_frame().frame(backdrop).show(ui, |ui| {
            let area = ui.max_rect();
            let (mut board, controls) = area.split_top_bottom_at_y(area.bottom() - foot);
            if is_cramped {
                let ui = &mut ui.new_child(UiBuilder::new().max_rect(board));
                self.show_sidebar(ui, cx, puzzle);
                board = ui.available_rect_before_wrap();
            }
            let (table, presenter) = (&self.table, &mut self.presenter);
            let banner = presenter.banner(table);
            presenter.show_board(ui, board.shrink2(vec2(space::PANEL, space::MEDIUM)), table, cx);
            presenter.show_shower(ui, area, cx.now);
            match &banner {
                Some(banner) => banner::show(ui, area, banner, table, cx),
                None => controls::show(ui, controls, table, presenter, cx),
            }
        });
    }

    fn show_sidebar(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, puzzle: Option<&str>) {
        let (table, presenter) = (&self.table, &self.presenter);
        let width = sidebar::width(ui.available_width(), table.mode());
        let side = Panel::right("sidebar").resizable(false).exact_size(width);
        let margin = if is_cramped(ui.ctx()) { space::SMALL } else { space::PANEL };
        side.frame(widgets::panel(ui).inner_margin(margin)).show(ui, |ui| {
            widgets::tall_page(ui, |ui| match table.attempt() {
                Some(attempt) => puzzle::sidebar(ui, table, attempt, presenter, puzzle, cx),
                None => self.sidebar.show(ui, table, presenter, cx),
            });
        });
    }

    fn show_study(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (table, presenter) = (&self.table, &mut self.presenter);
        presenter.previewed.clear();
        if table.mode() == Mode::Study {
            let height = ui.available_height();
            let height = (height * 0.27).clamp(164.0, 250.0).min(height * 0.4).round();
            let panel = Panel::bottom("study").resizable(false).exact_size(height);
            panel.frame(widgets::panel(ui)).show(ui, |ui| {
                widgets::at_least(ui, study::least_height(ui.available_width()), |ui| {
                    presenter.previewed = study::show(ui, table, &mut self.study_tab, cx)
                });
            });
        }
        presenter.reviewing = matches!(self.study_tab, study::Tab::Review | study::Tab::Summary);
    }
}

impl<G: Playable> Screen for GameScreen<G> {
    fn tick(&mut self, ctx: &Context, cx: &mut Cx<'_>, away: bool) {
        let wanted = cx.settings.live_analysis;
        if self.live_analysis.replace(wanted) != Some(wanted) {
            self.table.set_analysing(wanted);
        }
        self.table.set_coached(cx.settings.coach.is_on());
        self.table.set_plays_forced_moves(cx.settings.plays_forced_moves);
        self.presenter.present_news(&mut self.table, cx);
        let is_moving = self.presenter.is_animating() && !self.presenter.is_paused();
        let audience = if self.presenter.is_animating() {
            Audience::Following
        } else if away {
            Audience::Away
        } else if cx.settings.board.speed == Speed::Instant {
            Audience::Impatient
        } else {
            Audience::Ready
        };
        if let Some(pause) = self.table.tick(cx.now, audience) {
            ctx.request_repaint_after(pause);
        }
        if self.presenter.present_news(&mut self.table, cx) || is_moving {
            ctx.request_repaint();
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, puzzle: Option<&str>) {
        self.presenter.run(ui, &self.table, cx.settings.board.speed);
        if is_cramped(ui.ctx()) && self.table.mode() == Mode::Study {
            widgets::scrolling_screen(ui, CRAMPED_STUDY, |ui| self.lay_out(ui, cx, puzzle));
        } else {
            self.lay_out(ui, cx, puzzle);
        }
    }

    fn allows(&self, command: &Command) -> bool {
        self.table.allows(command)
    }

    fn apply_to_board(&mut self, command: BoardCommand) {
        self.presenter.apply(command);
    }

    fn tell(&mut self, news: String) {
        self.presenter.tell(news);
    }

    fn warn(&mut self, warning: String) {
        self.presenter.warn(warning);
    }

    fn kind(&self) -> GameKind {
        G::KIND
    }

    fn is_over(&self) -> bool {
        self.table.outcome().is_some()
    }

    fn is_flipped(&self) -> bool {
        self.presenter.is_flipped()
    }

    fn person_to_act(&self) -> Side {
        self.table.reader().unwrap_or(self.table.mover_at(self.cursor()))
    }

    fn player_names(&self) -> PlayerNames {
        self.table.player_names()
    }
}

impl<G: Playable> OnTable for GameScreen<G> {
    fn apply(&mut self, command: Command) {
        if matches!(command, Command::StartReview | Command::GoToMistake(_)) {
            self.study_tab = study::Tab::Review;
        }
        if command == Command::Undo && self.presenter.cancel_move(&self.table) {
            return;
        }
        let mode = self.table.mode();
        self.presenter.prepare_for(&command);
        self.table.apply(command);
        if self.table.mode() != mode {
            self.presenter.recall_ending(&self.table);
        }
    }

    fn mode(&self) -> Mode {
        self.table.mode()
    }

    fn record(&self) -> AnyRecord {
        self.table.document().clone().into()
    }

    fn revision(&self) -> u64 {
        self.table.document().revision()
    }

    fn cursor(&self) -> NodeId {
        self.table.document().cursor()
    }

    fn counts(&self) -> bool {
        self.table.counts()
    }

    fn stop_counting(&mut self) {
        self.table.stop_counting();
    }
}
