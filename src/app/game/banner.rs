//! The card that rises under the board when a round, a game or a puzzle ends.

use egui::{Align, Align2, Area, Id, Layout, Rect, RichText, Sides, Ui, vec2};

use super::facts::{RoundSummary, round_summary};
use super::presenter::{Presenter, Remark};
use super::{Playable, level_title, players};
use crate::app::action::{Action, Cx, DialogKind};
use crate::app::dialogs::{next_puzzle, take_first_focus};
use crate::app::i18n::{say, sentence, tr};
use crate::app::theme::{Palette, bold};
use crate::app::widgets::{self, Icon, IconButton};
use crate::play::{Command, Mode, Table};
use crate::record::NodeId;
use crate::rules::Outcome;

pub(super) enum Banner {
    Round(RoundSummary),
    Ending(Outcome),
    Solved,
}

impl Banner {
    pub(super) fn ending<G: Playable>(table: &Table<G>, node: NodeId) -> Option<Self> {
        table.record().outcome(node).filter(|_| table.mode() == Mode::Play).map(Self::Ending)
    }

    /// The summary of the round that the move into `node` ended, if it ended one.
    pub(super) fn round<G: Playable>(table: &Table<G>, node: NodeId) -> Option<Self> {
        round_summary(table.record(), node).filter(|_| table.mode() == Mode::Play).map(Self::Round)
    }

    fn words<G: Playable>(&self, table: &Table<G>, cx: &Cx<'_>) -> (String, Vec<String>) {
        match self {
            Self::Round(summary) => {
                (say(&summary.title), summary.details.iter().map(say).collect())
            }
            Self::Ending(outcome) => {
                let (record, node) = (table.record(), table.cursor());
                let last_round = round_summary(record, node);
                let mut lines: Vec<_> =
                    last_round.iter().flat_map(|round| round.details.iter().map(say)).collect();
                lines.extend(record.ending_reason(node).map(|reason| sentence(&reason)));
                let next = cx.progress.suggested_level(G::KIND);
                if table
                    .seats()
                    .duel()
                    .is_some_and(|(person, level)| *outcome == Outcome::Win(person) && next > level)
                {
                    lines.push(tr!("level-suggested", level = level_title(next)));
                }
                (players::outcome_text(table, *outcome), lines)
            }
            Self::Solved => {
                let reason = table.record().ending_reason(table.cursor());
                (tr!("puzzle-solved"), reason.iter().map(sentence).collect())
            }
        }
    }

    /// The first is the default. One with no action only closes the banner.
    fn buttons<G: Playable>(
        &self,
        table: &Table<G>,
        puzzle: Option<&str>,
    ) -> Vec<(String, Choice)> {
        let undo = (tr!("undo"), Choice::Act(Command::Undo.into()));
        let mut buttons = match self {
            Self::Round(_) => vec![(tr!("next-round"), Choice::Close), undo],
            Self::Ending(_) => vec![
                (tr!("play-again"), Choice::Act(Action::Show(DialogKind::PlayAgain))),
                (tr!("review-start"), Choice::Act(Command::StartReview.into())),
                undo,
            ],
            Self::Solved => {
                let next = puzzle.map(|_| (tr!("next-puzzle"), Choice::NextPuzzle));
                next.into_iter()
                    .chain([(tr!("mode-study"), Choice::Act(Command::SetMode(Mode::Study).into()))])
                    .collect()
            }
        };
        buttons.retain(
            |(_, choice)| !matches!(choice, Choice::Act(Action::Game(command)) if !table.allows(command)),
        );
        buttons
    }
}

enum Choice {
    Close,
    Act(Action),
    NextPuzzle,
}

/// Shows the presenter's banner at the bottom of `area`, and says whether there was one.
pub(super) fn show<G: Playable>(
    ui: &Ui,
    area: Rect,
    table: &Table<G>,
    presenter: &mut Presenter<G>,
    puzzle: Option<&str>,
    cx: &mut Cx<'_>,
) -> bool {
    let Some(banner) = presenter.banner.as_ref().filter(|_| !presenter.is_animating()) else {
        return false;
    };
    let (palette, (title, mut lines)) = (Palette::of(ui.ctx()), banner.words(table, cx));
    lines.extend(match (&presenter.remark, banner) {
        (Some(Remark::News(text)), _) | (Some(Remark::Refusal(text)), Banner::Round(_)) => {
            Some(text.clone())
        }
        _ => None,
    });
    let frame = widgets::card(ui)
        .stroke((2.0, palette.accent))
        .inner_margin(egui::Margin::symmetric(16, 10));
    let mut chosen = None;
    let place = Area::new(Id::unique("banner"))
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(area.center_bottom() - vec2(0.0, 10.0));
    place.show(ui.ctx(), |ui| {
        frame.shadow(ui.visuals().popup_shadow).show(ui, |ui| {
            ui.set_width((area.width() - 60.0).min(560.0));
            ui.spacing_mut().item_spacing.y = 3.0;
            let close = IconButton::new(Icon::Close, tr!("dismiss")).quiet();
            let heading = |ui: &mut Ui| ui.label(RichText::new(title).font(bold(19.0)));
            if Sides::new().shrink_left().wrap().show(ui, heading, |ui| ui.add(close)).1.clicked() {
                chosen = Some(Choice::Close);
            }
            if !lines.is_empty() {
                ui.label(lines.join(" "));
            }
            ui.add_space(3.0);
            let row = vec2(ui.available_width(), ui.spacing().interact_size.y);
            ui.allocate_ui_with_layout(
                row,
                Layout::right_to_left(Align::Min).with_main_wrap(true),
                |ui| {
                    for (index, (text, choice)) in
                        banner.buttons(table, puzzle).into_iter().enumerate()
                    {
                        let response = if index == 0 {
                            widgets::primary_button(ui, text)
                        } else {
                            ui.button(text)
                        };
                        // At the end of a game the arrow keys must stay free for the history.
                        if index == 0 && !matches!(banner, Banner::Ending(_)) {
                            take_first_focus(ui, &response);
                        }
                        if response.clicked() {
                            chosen = Some(choice);
                        }
                    }
                },
            );
        });
    });
    match chosen {
        Some(Choice::Close) => {
            presenter.banner = None;
            ui.ctx().request_repaint();
        }
        Some(Choice::Act(action)) => cx.act(action),
        Some(Choice::NextPuzzle) => {
            cx.act(next_puzzle(G::KIND, puzzle.unwrap_or_default(), cx.progress))
        }
        None => {}
    }
    true
}
