//! The sidebar: the players, where the game stands, and its history.

use egui::{Align, Frame, Layout, Margin, Panel, RichText, ScrollArea, Ui};

use super::history::History;
use super::presenter::Presenter;
use super::words::place_text;
use super::{Playable, players, study};
use crate::app::action::{Action, Cx, DialogKind};
use crate::app::theme::space;

use crate::app::i18n::{say, tr};
use crate::app::widgets::{self, Icon, IconButton};
use crate::play::{Command, Direction, Mode, Table};
use crate::puzzles::puzzles;
use crate::record::NodeId;
use crate::rules::Side;

/// As many as fit on a line. The history has them all.
const EARLIER_ROUNDS: usize = 4;

pub(super) fn show<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    presenter: &Presenter<G>,
    history: &mut History,
    cx: &mut Cx<'_>,
) {
    let (record, shown) = (table.record(), presenter.shown(table));
    if !record.info().title.is_empty() {
        ui.add(
            egui::Label::new(RichText::new(widgets::clipped(&record.info().title)).weak())
                .truncate(),
        );
    }
    // As on the board, where the far row is at the top.
    let top =
        if G::SIDES_HAVE_ROWS && !presenter.is_flipped() { Side::Second } else { Side::First };
    for side in [top, !top] {
        players::card(ui, table, shown, side);
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = space::HAIR;
        for fact in record.game().situation(record.position(shown)) {
            widgets::note(ui, say(&fact));
        }
        if let Some(scores) = earlier_rounds(table, shown) {
            widgets::note(ui, scores);
        }
    });

    if table.allows(&Command::Reconsider) && ui.button(tr!("den-reconsider")).clicked() {
        cx.act(Command::Reconsider);
    }

    let plain = Frame::new().inner_margin(Margin { top: space::MEDIUM as i8, ..Margin::ZERO });
    let panel = Panel::bottom("below history").resizable(false).show_separator_line(false);
    panel.frame(plain).show(ui, |ui| below_history(ui, table, cx));

    let under_way = shown != table.cursor();
    let card = widgets::card(ui).inner_margin(space::SMALL);
    card.show(ui, |ui| history.show(ui, table, under_way, cx));
}

fn below_history<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    const COMMENT_HEIGHT: f32 = 110.0;
    if table.mode() != Mode::Puzzle {
        navigation(ui, table, cx);
    }
    let comment = table.record().comment(table.cursor());
    if table.mode() == Mode::Study {
        study::notes(ui, table, cx);
    } else if !comment.is_empty() {
        let area = ScrollArea::vertical().id_salt("comment").max_height(COMMENT_HEIGHT);
        area.min_scrolled_height(COMMENT_HEIGHT).show(ui, |ui| ui.label(comment));
    }
}

/// Which of the bundled puzzles this is, and the ways to another.
pub(super) fn puzzle_heading<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    name: &str,
    cx: &mut Cx<'_>,
) {
    let Some(index) = puzzles(G::KIND).iter().position(|puzzle| puzzle.name == name) else {
        return;
    };
    let grade = table.record().info().puzzle.unwrap_or_default().grade;
    let title = format!(
        "{} · {}",
        tr!("puzzle-number", number = index + 1),
        tr!("puzzle-grade", grade = grade)
    );
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(IconButton::new(Icon::Next, tr!("next-puzzle"))).clicked() {
                cx.act(Action::NextPuzzle);
            }
            let list = egui::Button::new(title).truncate().min_size(ui.available_size());
            if ui.add(list).on_hover_text(tr!("puzzles")).clicked() {
                cx.act(Action::Show(DialogKind::Puzzles(Some(G::KIND))));
            }
        });
    });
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
