//! The end of a round or a game, or a den that is held. Its title and buttons take the place of the
//! controls and its sentences go to the sidebar, so that the board stays still.

use egui::{Align, FontId, Id, Key, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::ending::{Banner, GameEnd, Mood};
use super::presenter::{Presenter, Remark};
use super::words::told;
use super::{Playable, den, flowers, players};
use crate::app::action::{Action, BoardCommand, Cx, DialogKind, FarAction};
use crate::app::facts::RoundSummary;
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, bold, margin, space, text_size};
use crate::app::widgets;
use crate::play::{Command, Table};
use crate::rules::Side;

const WIDEST: f32 = 680.0;

impl Banner {
    fn is_festive(&self) -> bool {
        matches!(self, Self::Ending(GameEnd { mood: Mood::Triumph, .. }))
    }

    fn title<G: Playable>(&self, table: &Table<G>) -> String {
        match self {
            Self::Round(summary) => say(&table.player_names().name(&summary.title)),
            Self::Den(_) => tr!("den-held"),
            Self::Ending(end) => players::outcome_text(table, end.outcome),
        }
    }

    /// What there is to read about it, for the sidebar.
    pub(super) fn show_text<G: Playable>(
        &self,
        ui: &mut Ui,
        table: &Table<G>,
        sides: [Side; 2],
        cx: &Cx<'_>,
    ) {
        let note = FontId::proportional(text_size::NOTE);
        widgets::card(ui).stroke((1.0, Palette::of(ui.ctx()).accent)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            match self {
                Self::Round(summary) => {
                    let details: Vec<_> =
                        summary.details.iter().map(|it| told(table, it)).collect();
                    paragraph(ui, &details, note);
                    for side in sides {
                        ui.vertical(|ui| show_refill(ui, table, summary, side));
                    }
                }
                Self::Den(offer) => paragraph(ui, &den::offer_lines(table, *offer), note),
                Self::Ending(end) => {
                    paragraph(ui, &GameEnd::result(table, table.cursor()), bold(text_size::NOTE));
                    paragraph(ui, &GameEnd::details(table), note.clone());
                    paragraph(ui, &end.encouragement(table, cx), note);
                }
            }
        });
    }

    /// The first is the default.
    fn buttons<G: Playable>(&self, table: &Table<G>) -> Vec<(String, Action)> {
        let undo = (tr!("undo"), Command::Undo.into());
        let mut buttons = match self {
            Self::Round(_) => vec![(tr!("next-round"), Command::NextRound.into()), undo],
            Self::Den(offer) => den::offer_buttons(table, *offer),
            Self::Ending(_) if table.record().far().is_some_and(|far| far.has_news()) => {
                vec![(tr!("far-copy"), FarAction::CopyMessage.into()), undo]
            }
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
            let is_pressed = match (index, self) {
                // At the end of a game the arrow keys must stay free for the list of moves.
                (0, Self::Ending(_)) => widgets::primary_button(ui, text).clicked(),
                (0, _) => widgets::onward_button(ui, text),
                _ => ui.button(text).clicked(),
            };
            if is_pressed {
                cx.act(action);
            }
        }
    }
}

fn paragraph(ui: &mut Ui, sentences: &[String], font: FontId) {
    if !sentences.is_empty() {
        ui.label(RichText::new(sentences.join(" ")).font(font));
    }
}

/// What a player held, and where those seeds now lie.
fn show_refill<G: Playable>(ui: &mut Ui, table: &Table<G>, summary: &RoundSummary, side: Side) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let name = players::name_or_side(table, side);
    let heading = tr!("refill-heading", name = name, seeds = summary.seeds[side]);
    ui.add(Label::new(RichText::new(heading).font(bold(text_size::NOTE))).truncate());
    let sentences: Vec<_> = summary.refills[side].iter().map(say).collect();
    ui.label(RichText::new(sentences.join(" ")).size(text_size::NOTE));
}

/// Shows a banner's title and buttons at the foot of `area`, over whatever is there.
pub(super) fn show<G: Playable>(
    ui: &mut Ui,
    area: Rect,
    banner: &Banner,
    table: &Table<G>,
    presenter: &Presenter<G>,
    cx: &mut Cx<'_>,
) {
    let (palette, height_id) = (Palette::of(ui.ctx()), Id::unique("banner's height"));
    let given: f32 = ui.data(|data| data.get_temp(height_id)).unwrap_or_default();
    let width = (area.width() - 2.0 * space::PANEL).min(WIDEST);
    let corner = area.center_bottom() - vec2(width / 2.0, given);
    let place = Rect::from_min_size(corner, vec2(width, area.height()));
    let builder = UiBuilder::new().id_salt("banner").max_rect(place);
    let ui = &mut ui.new_child(builder.layout(Layout::top_down(Align::Min)));
    ui.spacing_mut().item_spacing.y = space::SMALL;

    // Outside the card, since it is no part of the result.
    let remark = presenter.remark.as_ref();
    let is_plain = |it: &&Remark| matches!((it, banner), (Remark::Refusal(_), Banner::Ending(_)));
    if let Some((text, colour)) = remark.filter(|it| !is_plain(it)).map(|it| it.shown(palette)) {
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(text).color(colour).background_color(palette.background))
        });
    }
    if banner.is_festive() {
        ui.add_space(space::MEDIUM);
    }
    let frame = widgets::card(ui).stroke((2.0, palette.accent));
    let card = frame.inner_margin(margin(space::WIDE, space::SMALL)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        if banner.is_festive() {
            ui.add_space(flowers::GARLAND_HEIGHT - space::MEDIUM);
        }
        let title = RichText::new(banner.title(table)).font(bold(text_size::HEADLINE));
        if widgets::title_row(ui, title, tr!("dismiss")) || is_escaped(ui) {
            cx.act(banner.close());
        }
        let buttons = banner.buttons(table);
        widgets::button_row(ui, |ui| banner.show_buttons(ui, buttons, cx));
    });
    if banner.is_festive() {
        flowers::garland(ui.painter(), card.response.rect.shrink2(vec2(space::PANEL, 0.0)));
    }

    let needed = (ui.min_rect().height() + space::MEDIUM).ceil();
    if (needed - given).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(height_id, needed));
        ui.ctx().request_discard("the banner has a new height");
        ui.ctx().request_repaint();
    }
}

/// Whether Escape was pressed, with no dialog or menu that it was meant for.
fn is_escaped(ui: &Ui) -> bool {
    ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
        && !ui.ctx().any_popup_open()
        && ui.input(|input| input.key_pressed(Key::Escape))
}
