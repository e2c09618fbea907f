//! The sidebar: the players, where the game stands, and its history.

use egui::{Align, Frame, Layout, Margin, Panel, RichText, ScrollArea, Ui};

use super::history::History;
use super::presenter::Presenter;
use super::words::place_text;
use super::{Playable, players, study};
use crate::app::action::Cx;
use crate::app::theme::space;

use crate::app::i18n::{say, tr};
use crate::app::widgets::{self, Icon, IconButton};
use crate::play::{Command, Direction, Mode, Table};
use crate::record::NodeId;
use crate::rules::Side;

/// As many as fit on a line. The history has them all.
const EARLIER_ROUNDS: usize = 4;

/// In Study the text takes what the board, which the window's height limits, has no use for.
pub(super) fn width(window: f32, mode: Mode) -> f32 {
    const NARROWEST: f32 = 252.0;
    const NARROWEST_STUDY_BOARD: f32 = 532.0;
    let (wanted, widest) = match mode {
        Mode::Study => ((window * 0.38).min(window - NARROWEST_STUDY_BOARD), 760.0),
        Mode::Play | Mode::Puzzle => (window * 0.26, 360.0),
    };
    wanted.clamp(NARROWEST, widest).round()
}

#[derive(Default)]
pub(super) struct Sidebar {
    history: History,
    tree: study::MoveTree,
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
        heading(ui, table, presenter);
        if table.mode() == Mode::Play {
            self.far.show(ui, table, cx);
        }
        if table.allows(&Command::Reconsider) && ui.button(tr!("den-reconsider")).clicked() {
            cx.act(Command::Reconsider);
        }

        let plain = Frame::new().inner_margin(Margin { top: space::MEDIUM as i8, ..Margin::ZERO });
        let panel = Panel::bottom("below history").resizable(false).show_separator_line(false);
        panel.frame(plain).show(ui, |ui| below_history(ui, table, cx));

        let under_way = presenter.shown(table) != table.cursor();
        widgets::card(ui).inner_margin(space::SMALL).show(ui, |ui| match table.mode() {
            Mode::Study => self.tree.show(ui, table, under_way, cx),
            Mode::Play | Mode::Puzzle => self.history.show(ui, table, under_way, cx),
        });
    }
}

/// The title, the players, and where the game stands.
fn heading<G: Playable>(ui: &mut Ui, table: &Table<G>, presenter: &Presenter<G>) {
    let (record, shown) = (table.record(), presenter.shown(table));
    if !record.info().title.is_empty() {
        let title = RichText::new(widgets::clipped(&record.info().title)).weak();
        ui.add(egui::Label::new(title).truncate());
    }
    let mut facts: Vec<_> = record
        .game()
        .situation(record.position(shown))
        .iter()
        .map(|fact| say(&table.cast().name(fact)))
        .collect();
    if table.mode() == Mode::Study {
        players::in_brief(ui, table, shown);
        // Its history has the earlier rounds in their places.
        facts = vec![facts.join(" · ")];
    } else {
        // As on the board, where the far row is at the top.
        let top =
            if G::SIDES_HAVE_ROWS && !presenter.is_flipped() { Side::Second } else { Side::First };
        for side in [top, !top] {
            players::card(ui, table, shown, side);
        }
        facts.extend(earlier_rounds(table, shown));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = space::HAIR;
        for fact in facts {
            widgets::note(ui, fact);
        }
    });
}

fn below_history<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    const COMMENT_HEIGHT: f32 = 110.0;
    navigation(ui, table, cx);
    let comment = table.record().comment(table.cursor());
    if table.mode() == Mode::Study {
        study::notes(ui, table, cx);
    } else if !comment.is_empty() {
        let area = ScrollArea::vertical().id_salt("comment").max_height(COMMENT_HEIGHT);
        area.min_scrolled_height(COMMENT_HEIGHT).show(ui, |ui| ui.label(comment));
    }
}

fn earlier_rounds<G: Playable>(table: &Table<G>, shown: NodeId) -> Option<String> {
    let starts = table.line().round_starts();
    let moves = table.record().move_number(shown);
    let ended = &starts[..starts.partition_point(|start| *start <= moves)];
    let latest = &ended[ended.len().saturating_sub(EARLIER_ROUNDS)..];
    let scores: Vec<_> =
        latest.iter().filter_map(|start| super::history::round_score(table, *start)).collect();
    let cut = if ended.len() > EARLIER_ROUNDS + 1 { "… " } else { "" };
    (!scores.is_empty())
        .then(|| tr!("earlier-rounds", scores = format!("{cut}{}", scores.join(", "))))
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
            if ui.add_enabled(table.allows(&command), IconButton::new(icon, name).quiet()).clicked()
            {
                cx.act(command);
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(egui::Label::new(RichText::new(place_text(table)).small().weak()).truncate());
        });
    });
}
