//! The screen on which a game is played and studied.

mod banner;
mod controls;
mod facts;
mod history;
mod players;
mod presenter;
mod sidebar;
mod study;

use egui::{CentralPanel, Frame, Panel, Ui};

pub(super) use facts::Playable;
pub(super) use players::{level_title, seat_title};

use self::presenter::Presenter;
use super::action::{BoardCommand, Cx};
use super::theme::Palette;
use super::widgets;
use crate::play::{Command, Mode, Table, Waker};
use crate::record::{AnyRecord, NodeId, Record, with_record};
use crate::rules::{GameKind, Side};

/// The game on the table, whichever game it is.
pub(super) trait Screen {
    /// `puzzle` names the bundled puzzle that this is. While `held`, no move is made by itself.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, puzzle: Option<&str>, held: bool);
    fn allows(&self, command: &Command) -> bool;
    fn apply(&mut self, command: Command);
    fn apply_to_board(&mut self, command: BoardCommand);
    /// Says something under the board, until the next thing happens.
    fn tell(&mut self, news: String);

    fn kind(&self) -> GameKind;
    fn mode(&self) -> Mode;
    /// A copy, which is cheap.
    fn record(&self) -> AnyRecord;
    fn revision(&self) -> u64;
    fn cursor(&self) -> NodeId;
    fn is_over(&self) -> bool;
    /// The person at the keyboard: the computer's opponent, or else whoever is to move.
    fn person_to_act(&self) -> Side;
}

pub(super) fn screen(record: AnyRecord, mode: Mode, waker: &Waker) -> Box<dyn Screen> {
    with_record!(record, record => Box::new(GameScreen::new(record, mode, waker)))
}

struct GameScreen<G: Playable> {
    table: Table<G>,
    presenter: Presenter<G>,
    history: history::History,
    study_tab: study::Tab,
}

impl<G: Playable> GameScreen<G> {
    fn new(record: Record<G>, mode: Mode, waker: &Waker) -> Self {
        let table = Table::new(record, mode, waker.clone());
        Self {
            presenter: Presenter::new(&table),
            table,
            history: Default::default(),
            study_tab: Default::default(),
        }
    }
}

impl<G: Playable> Screen for GameScreen<G> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, puzzle: Option<&str>, held: bool) {
        self.presenter.update(ui.ctx(), &mut self.table, cx, held);
        let (table, presenter) = (&self.table, &mut self.presenter);

        let width = (ui.available_width() * 0.26).clamp(252.0, 360.0).round();
        Panel::right("sidebar").resizable(false).exact_size(width).frame(widgets::panel(ui)).show(
            ui,
            |ui| {
                if let Some(name) = puzzle {
                    sidebar::puzzle_heading(ui, table, name, cx);
                }
                sidebar::show(ui, table, presenter, &mut self.history, cx);
            },
        );
        if table.mode() == Mode::Study {
            let height = (ui.available_height() * 0.27).clamp(164.0, 250.0).round();
            Panel::bottom("study")
                .resizable(false)
                .exact_size(height)
                .frame(widgets::panel(ui))
                .show(ui, |ui| {
                    study::show(ui, table, &mut self.study_tab, cx);
                });
        }
        let backdrop = Frame::new().fill(Palette::of(ui.ctx()).background);
        let played = CentralPanel::no_frame().frame(backdrop).show(ui, |ui| {
            let area = ui.max_rect();
            let (board, controls) =
                area.split_top_bottom_at_y(area.bottom() - controls::height(table.mode()));
            let played = presenter.show_board(ui, board.shrink2(egui::vec2(10.0, 6.0)), table, cx);
            if !banner::show(ui, area, table, presenter, puzzle, cx) {
                controls::show(ui, controls, table, presenter, cx);
            }
            played
        });
        if let Some(mv) = played.inner {
            self.table.play(mv);
            ui.ctx().request_repaint();
        }
    }

    fn allows(&self, command: &Command) -> bool {
        self.table.allows(command)
    }

    fn apply(&mut self, command: Command) {
        if matches!(command, Command::StartReview | Command::GoToMistake(_)) {
            self.study_tab = study::Tab::Review;
        }
        if command == Command::Undo && self.presenter.cancel_move(&self.table) {
            return;
        }
        self.presenter.prepare_for(&command);
        self.table.apply(command);
    }

    fn apply_to_board(&mut self, command: BoardCommand) {
        self.presenter.apply(command);
    }

    fn tell(&mut self, news: String) {
        self.presenter.tell(news);
    }

    fn kind(&self) -> GameKind {
        G::KIND
    }

    fn mode(&self) -> Mode {
        self.table.mode()
    }

    fn record(&self) -> AnyRecord {
        self.table.record().clone().into()
    }

    fn revision(&self) -> u64 {
        self.table.record().revision()
    }

    fn cursor(&self) -> NodeId {
        self.table.cursor()
    }

    fn is_over(&self) -> bool {
        self.table.outcome().is_some()
    }

    fn person_to_act(&self) -> Side {
        self.table.seats().duel().map_or(self.table.mover_at(self.cursor()), |(person, _)| person)
    }
}
