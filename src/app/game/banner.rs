//! The end of a round or a game, or a game that is decided. Its title and buttons take the place of
//! the controls and its sentences go to the sidebar, so that the board stays still.

use egui::{
    Align, Button, FontId, Id, Key, Label, Layout, Rect, RichText, Sides, Ui, UiBuilder, vec2,
};

use super::ending::{Banner, GameEnd, Mood, running_score};
use super::presenter::{Presenter, Remark};
use super::words::told;
use super::{Playable, coach, decided, flowers, players};
use crate::app::action::{Action, ActivityKind, BoardCommand, Cx, DialogKind, FarAction};
use crate::app::faces;
use crate::app::facts::RoundSummary;
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, bold, control, margin, regular, space, text_size};
use crate::app::titles::level_title;
use crate::app::widgets::{self, Icon, IconButton};
use crate::engine::Level;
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
            Self::Decided(offer) => decided::offer_title(table, *offer),
            Self::Ending(end) => players::outcome_text(table, end.outcome),
            Self::Caution => coach::caution(table),
        }
    }

    /// What there is to read about it, for the sidebar.
    pub(super) fn show_text<G: Playable>(
        &self,
        ui: &mut Ui,
        table: &Table<G>,
        presenter: &Presenter<G>,
        cx: &mut Cx<'_>,
    ) {
        // Outside the card, since it is no part of the result.
        let is_plain = |it: &&Remark| matches!((it, self), (Remark::Refusal(_), Self::Ending(_)));
        if let Some(remark) = presenter.remark.as_ref().filter(|it| !is_plain(it)) {
            let (text, colour) = remark.shown(Palette::of(ui.ctx()));
            ui.label(RichText::new(text).size(text_size::NOTE).color(colour));
        }
        let note = regular(text_size::NOTE);
        widgets::card(ui).stroke((1.0, Palette::of(ui.ctx()).accent)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            match self {
                Self::Round(summary) => {
                    let details: Vec<_> =
                        summary.details.iter().map(|it| told(table, it)).collect();
                    paragraph(ui, &details, note);
                    for side in presenter.sides() {
                        ui.vertical(|ui| show_refill(ui, table, summary, side));
                    }
                }
                Self::Decided(offer) => {
                    paragraph(ui, &decided::reasons(table, *offer), note);
                    paragraph(ui, decided::way_back(*offer).as_slice(), bold(text_size::NOTE));
                }
                Self::Caution => coach::show_caution(ui, table),
                Self::Ending(end) => {
                    paragraph(ui, &GameEnd::result(table, table.cursor()), bold(text_size::NOTE));
                    paragraph(ui, &GameEnd::details(table), note.clone());
                    if table.has_computer_resigned() && ui.button(tr!("decided-finish")).clicked() {
                        cx.act(Command::PlayOn);
                    }
                    paragraph(ui, &end.encouragement(table, cx), note);
                    if let Some(level) = end.other_level(table, cx) {
                        offer_level(ui, level, cx);
                    }
                }
            }
        });
    }

    /// The first is the default.
    fn buttons<G: Playable>(&self, table: &Table<G>) -> Vec<(String, Action)> {
        let undo = (tr!("undo"), Command::Undo.into());
        let mut buttons = match self {
            Self::Round(_) => vec![(tr!("next-round"), Command::NextRound.into()), undo],
            Self::Decided(offer) => decided::offer_buttons(*offer),
            Self::Caution => {
                vec![
                    (tr!("coach-take-back"), undo.1),
                    (tr!("coach-keep"), Command::KeepMove.into()),
                ]
            }
            Self::Ending(_) if table.record().far().is_some_and(|far| far.has_news()) => {
                vec![(tr!("far-copy"), FarAction::CopyMessage.into()), undo]
            }
            Self::Ending(_) => vec![
                (tr!("play-again"), Action::PlayAgain(None)),
                (tr!("recap-start"), Action::Begin(ActivityKind::Recap)),
                (tr!("share"), Action::Show(DialogKind::Share)),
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
            Self::Decided(_) => Command::PlayOn.into(),
            Self::Ending(_) => Action::Board(BoardCommand::CloseBanner),
            Self::Caution => Command::KeepMove.into(),
        }
    }

    /// With the computer's face and the running score, at the end of a game.
    fn show_title<G: Playable>(&self, ui: &mut Ui, table: &Table<G>, cx: &Cx<'_>) {
        let is_ending = matches!(self, Self::Ending(_));
        if let Some((_, level)) = table.seats().duel().filter(|_| is_ending) {
            faces::show(ui, level, control::HEIGHT);
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(space::PANEL, 0.0);
            let size =
                if matches!(self, Self::Caution) { text_size::BODY } else { text_size::HEADLINE };
            ui.label(RichText::new(self.title(table)).font(bold(size)));
            if is_ending && let Some(score) = running_score(table, cx) {
                let score = RichText::new(score).font(bold(text_size::BODY));
                // It goes to the next line whole.
                ui.add(Label::new(score.color(Palette::of(ui.ctx()).accent)).extend());
            }
        });
    }

    fn show_buttons(&self, ui: &mut Ui, buttons: Vec<(String, Action)>, cx: &mut Cx<'_>) {
        for (index, (text, action)) in buttons.into_iter().enumerate() {
            let is_pressed = match (index, self) {
                // At the end of a game the arrow keys must stay free for the list of moves.
                (0, Self::Ending(_)) => widgets::primary_button(ui, text).clicked(),
                (0, _) => widgets::onward_button(ui, text),
                // The last card needs the room for its other buttons.
                (_, Self::Ending(_)) if action == Command::Undo.into() => {
                    ui.add(IconButton::new(Icon::Undo, text)).clicked()
                }
                _ => ui.button(text).clicked(),
            };
            if is_pressed {
                cx.act(action);
                cx.act(Action::ShieldClick);
            }
        }
    }
}

fn offer_level(ui: &mut Ui, level: Level, cx: &mut Cx<'_>) {
    ui.horizontal(|ui| {
        faces::show(ui, level, control::HEIGHT);
        let button = Button::new(tr!("play-character", rival = level.character())).wrap();
        let response = ui.add(button).on_hover_text(level_title(level));
        cx.on_click(&response, Action::PlayAgain(Some(level)));
    });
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

    if banner.is_festive() {
        ui.add_space(space::MEDIUM);
    }
    let frame = widgets::card(ui).stroke((2.0, palette.accent));
    let card = frame.inner_margin(margin(space::PANEL, space::SMALL)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        if banner.is_festive() {
            ui.add_space(flowers::GARLAND_HEIGHT - space::MEDIUM);
        }
        let cross = IconButton::new(Icon::Close, tr!("dismiss")).quiet();
        let row = Sides::new().shrink_left().wrap();
        let (_, cross) = row.show(ui, |ui| banner.show_title(ui, table, cx), |ui| ui.add(cross));
        if cross.clicked() || is_escaped(ui) {
            cx.act(banner.close());
            cx.act(Action::ShieldClick);
        }
        let buttons = banner.buttons(table);
        ui.spacing_mut().item_spacing.x = space::MEDIUM;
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
