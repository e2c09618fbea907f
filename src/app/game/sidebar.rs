//! The sidebar: the players, where the game stands, and its moves.

use egui::{Align, Button, Frame, Margin, Panel, RichText, ScrollArea, Ui};

use super::cards::CardSize;
use super::moves::MoveList;
use super::presenter::Presenter;
use super::words::place_text;
use super::{Playable, cards, coach, rounds, study};
use crate::app::action::{Action, BoardCommand, Cx};
use crate::app::i18n::tr;
use crate::app::theme::{Palette, control, is_cramped, regular, space, text_size};
use crate::app::widgets::{self, Icon, IconButton};
use crate::play::{Command, Direction, Mode, Table};

/// With less height than this, a list of moves or a far game's card leaves room only for small cards.
const ROOM_FOR_ALL: f32 = 620.0;
/// With less than this there is no room for large cards at all.
const ROOM_FOR_CARDS: f32 = 440.0;
/// What is under the cards scrolls, sooner than have less height than this.
const LEAST_ROOM: f32 = 150.0;
const LEAST_STUDY_ROOM: f32 = 270.0;
/// Two rows of moves.
const LEAST_LIST: f32 = 64.0;

/// In Study the text takes what the board, which the window's height limits, has no use for.
pub(super) fn width(window: f32, mode: Mode) -> f32 {
    const NARROWEST: f32 = 252.0;
    const NARROWEST_STUDY_BOARD: f32 = 532.0;
    let (wanted, widest) = match mode {
        Mode::Study => ((window * 0.38).min(window - NARROWEST_STUDY_BOARD), 760.0),
        Mode::Play => (window * 0.22, 320.0),
        Mode::Puzzle => (window * 0.26, 360.0),
    };
    wanted.clamp(NARROWEST.min((window * 0.43).max(206.0)), widest).round()
}

#[derive(Default)]
pub(super) struct Sidebar {
    moves: MoveList,
    far: super::far::FarCard,
}

impl Sidebar {
    pub(super) fn show<G: Playable>(
        &mut self,
        ui: &mut Ui,
        table: &Table<G>,
        presenter: &Presenter<G>,
        cx: &mut Cx<'_>,
    ) {
        let (has_moves, banner) = (presenter.shows_notation(table, cx), presenter.banner(table));
        let has_far_card = table.is_far() && table.mode() == Mode::Play;
        let needed = if has_moves || has_far_card { ROOM_FOR_ALL } else { ROOM_FOR_CARDS };
        let is_roomy = ui.available_height() >= needed && !is_cramped(ui.ctx());
        let is_full = table.mode() == Mode::Play && banner.is_none() && is_roomy;
        let size = if is_full { CardSize::Full } else { CardSize::Brief };
        cards::show(ui, table, presenter, size, cx);

        let least = if table.mode() == Mode::Study { LEAST_STUDY_ROOM } else { LEAST_ROOM };
        widgets::at_least(ui, least, |ui| {
            let plain =
                Frame::new().inner_margin(Margin { top: space::MEDIUM as i8, ..Margin::ZERO });
            let panel = Panel::bottom("below moves").resizable(false).show_separator_line(false);
            panel.frame(plain).show(ui, |ui| {
                way_back(ui, table, cx);
                if table.mode() != Mode::Study {
                    if banner.is_none() {
                        coach::remark(ui, table, cx);
                    }
                    ui.horizontal_wrapped(|ui| {
                        coach::switch(ui, table, cx);
                        moves_fold(ui, has_moves, cx);
                    });
                }
                below_moves(ui, table, has_moves, cx);
            });

            let room = ui.available_height();
            let list = if has_moves && room > 4.0 * LEAST_LIST { LEAST_LIST } else { 0.0 };
            let can_reconsider = table.allows(&Command::Reconsider);
            if banner.is_some() || has_far_card || can_reconsider {
                let area = ScrollArea::vertical().id_salt("news").max_height(room - list);
                area.min_scrolled_height(0.0).show(ui, |ui| {
                    if has_far_card {
                        self.far.show(ui, table, cx);
                    }
                    if let Some(banner) = &banner {
                        banner.show_text(ui, table, presenter, cx);
                    }
                    if can_reconsider && ui.button(tr!("decided-reconsider")).clicked() {
                        cx.act(Command::Reconsider);
                    }
                });
            }

            if !has_moves {
                rounds::show(ui, table, presenter.shown(table), presenter.sides());
            } else if ui.available_height() > control::TEXT_ROW + 2.0 * space::SMALL {
                let under_way = presenter.shown(table) != table.cursor();
                let frame = widgets::card(ui).inner_margin(space::SMALL);
                frame.show(ui, |ui| self.moves.show(ui, table, under_way, cx));
            }
        });
    }
}

/// The button that opens and closes the list of moves.
fn moves_fold(ui: &mut Ui, is_open: bool, cx: &mut Cx<'_>) {
    let (icon, name) = match is_open {
        true => (Icon::Unfolded, tr!("moves-hide")),
        false => (Icon::More, tr!("moves-show")),
    };
    if ui.add(IconButton::new(icon, name).named(true).quiet()).clicked() {
        cx.configure(|settings| settings.shows_notation = !is_open);
        cx.act(Action::Board(BoardCommand::ShowNotation(!is_open)));
    }
}

/// Says so while the moves that are followed are not the game's, and leads back to those.
fn way_back<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    if !table.allows(&Command::ToMainLine) {
        return;
    }
    let palette = Palette::of(ui.ctx());
    let frame = widgets::card(ui).fill(palette.selected).stroke((1.0, palette.accent));
    frame.inner_margin(space::MEDIUM).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = space::TINY;
        ui.label(RichText::new(tr!("moves-aside")).size(text_size::NOTE));
        cx.on_click(&ui.add(Button::new(tr!("moves-to-game")).wrap()), Command::ToMainLine);
    });
}

fn below_moves<G: Playable>(ui: &mut Ui, table: &Table<G>, has_moves: bool, cx: &mut Cx<'_>) {
    const COMMENT_HEIGHT: f32 = 110.0;
    navigation(ui, table, cx);
    let comment = table.record().comment(table.cursor());
    if table.mode() == Mode::Study {
        study::notes(ui, table, cx);
    } else if !has_moves && !comment.is_empty() {
        let area = ScrollArea::vertical().id_salt("comment").max_height(COMMENT_HEIGHT);
        area.min_scrolled_height(COMMENT_HEIGHT).show(ui, |ui| ui.label(comment));
    }
}

fn navigation<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    let autoplay = if table.is_autoplaying() {
        (Icon::Pause, tr!("autoplay-stop"))
    } else {
        (Icon::Play, tr!("autoplay"))
    };
    let buttons = [
        (Icon::First, tr!("first-move"), Command::Skip(Direction::Back)),
        (Icon::Previous, tr!("previous-move"), Command::Step(Direction::Back)),
        (autoplay.0, autoplay.1, Command::ToggleAutoplay),
        (Icon::Next, tr!("next-move"), Command::Step(Direction::Forward)),
        (Icon::Last, tr!("last-move"), Command::Skip(Direction::Forward)),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = space::SMALL;
        for (icon, name, command) in buttons {
            let button =
                ui.add_enabled(table.allows(&command), IconButton::new(icon, name).quiet());
            cx.on_click(&button, command);
        }
        let (rect, font) = (ui.available_rect_before_wrap(), regular(text_size::SMALL));
        let colour = ui.visuals().weak_text_color();
        widgets::fitted_text(ui, rect, &place_text(table), font, colour, Align::Max);
    });
}
