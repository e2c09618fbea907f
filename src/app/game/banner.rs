//! The card that rises under the board when a round or a game ends, or a den is held.

use egui::{Align2, Area, Id, Rect, RichText, Ui, vec2};

use super::facts::round_summary;
use super::presenter::{Banner, Presenter, Remark};
use super::{Playable, den, level_title, players};
use crate::app::action::{Action, BoardCommand, Cx, DialogKind};

use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, bold, margin, space, text_size};
use crate::app::widgets;
use crate::play::{Command, Table};

use crate::rules::Outcome;

impl Banner {
    fn words<G: Playable>(&self, table: &Table<G>, cx: &Cx<'_>) -> (String, Vec<String>) {
        let told = |message: &_| super::words::told(table, message);
        match self {
            Self::Round(summary) => (
                say(&table.cast().name(&summary.title)),
                summary.details.iter().map(told).collect(),
            ),
            Self::Den(offer) => (tr!("den-held"), den::offer_lines(table, *offer)),
            Self::Ending(outcome) => {
                let (record, node) = (table.record(), table.cursor());
                let last_round = round_summary(record, node);
                let mut lines: Vec<_> =
                    last_round.iter().flat_map(|round| round.details.iter().map(told)).collect();
                lines.extend(record.ending_reason(node).map(|reason| told(&reason)));
                lines.extend(den::explanation(table));
                let name =
                    table.seats().duel().map_or("", |(person, _)| record.info().player(person));
                let next = cx.catalog.suggested_level(G::KIND, name);
                let beat_lower_level =
                    |(person, level)| *outcome == Outcome::Win(person) && level < next;
                if table.seats().duel().is_some_and(beat_lower_level) {
                    lines.push(tr!("level-suggested", level = level_title(next)));
                }
                (players::outcome_text(table, *outcome), lines)
            }
        }
    }

    /// The first is the default.
    fn buttons<G: Playable>(&self, table: &Table<G>) -> Vec<(String, Action)> {
        let undo = (tr!("undo"), Command::Undo.into());
        let mut buttons = match self {
            Self::Round(_) => vec![(tr!("next-round"), Command::NextRound.into()), undo],
            Self::Den(offer) => den::offer_buttons(table, *offer),
            Self::Ending(_) => vec![
                (tr!("play-again"), Action::Show(DialogKind::PlayAgain)),
                (tr!("review-start"), Command::StartReview.into()),
                undo,
            ],
        };
        buttons.retain(|(_, action)| match action {
            Action::Game(command) => table.allows(command),
            _ => true,
        });
        buttons
    }

    fn close(&self) -> Action {
        match self {
            Self::Round(_) => Command::NextRound.into(),
            Self::Den(_) => Command::PlayOn.into(),
            Self::Ending(_) => Action::Board(BoardCommand::CloseBanner),
        }
    }

    fn show_buttons(&self, ui: &mut Ui, buttons: Vec<(String, Action)>, cx: &mut Cx<'_>) {
        for (index, (text, action)) in buttons.into_iter().enumerate() {
            let is_default = index == 0;
            let response =
                if is_default { widgets::primary_button(ui, text) } else { ui.button(text) };
            // At the end of a game the arrow keys must stay free for the history.
            if is_default && !matches!(self, Self::Ending(_)) {
                widgets::take_first_focus(ui, &response);
            }
            if response.clicked() {
                cx.act(action);
            }
        }
    }
}

fn id() -> Id {
    Id::unique("banner")
}

/// Where the banner begins, if there is one. The board keeps above that.
pub(super) fn top<G: Playable>(ui: &Ui, table: &Table<G>, presenter: &Presenter<G>) -> Option<f32> {
    presenter.banner(table)?;
    ui.memory(|memory| memory.area_rect(id())).map(|rect| rect.top())
}

/// Shows the presenter's banner at the bottom of `area`, and says whether there was one.
pub(super) fn show<G: Playable>(
    ui: &Ui,
    area: Rect,
    table: &Table<G>,
    presenter: &Presenter<G>,
    cx: &mut Cx<'_>,
) -> bool {
    let Some(banner) = &presenter.banner(table) else {
        return false;
    };
    let palette = Palette::of(ui.ctx());
    let (title, lines) = banner.words(table, cx);
    let remark = match (&presenter.remark, banner) {
        (Some(Remark::News(text) | Remark::Warning(text)), _)
        | (Some(Remark::Refusal(text)), Banner::Round(_) | Banner::Den(_)) => Some(text.clone()),
        _ => None,
    };
    let frame = widgets::card(ui)
        .stroke((2.0, palette.accent))
        .inner_margin(margin(space::WIDE, space::PANEL));

    let place = Area::new(id())
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(area.center_bottom() - vec2(0.0, 10.0));
    place.show(ui.ctx(), |ui| {
        frame.shadow(ui.visuals().popup_shadow).show(ui, |ui| {
            ui.set_width((area.width() - 60.0).min(560.0));
            ui.spacing_mut().item_spacing.y = space::SMALL;
            if widgets::title_row(
                ui,
                RichText::new(title).font(bold(text_size::HEADLINE)),
                tr!("dismiss"),
            ) {
                cx.act(banner.close());
            }
            if !lines.is_empty() {
                ui.label(lines.join(" "));
            }
            if let Some(remark) = remark {
                widgets::note(ui, remark);
            }
            ui.add_space(space::SMALL);
            let buttons = banner.buttons(table);
            widgets::button_row(ui, |ui| banner.show_buttons(ui, buttons, cx));
        });
    });
    true
}
