//! The start screen: pick a game from its picture, or go on with one that is under way.

mod card;
mod plan;

use egui::{Align, CentralPanel, Frame, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use self::plan::Plan;
use crate::app::action::{Action, Cx, LibraryAction};
use crate::app::board::HasBoard;
use crate::app::dialogs::language_choices;
use crate::app::game::Screen;
use crate::app::i18n::{language, tr};
use crate::app::library::games_in_progress;
use crate::app::theme::{Palette, bold, is_cramped, margin, space, text_size};
use crate::app::widgets::{self, Icon, IconButton};
use crate::library::Entry;
use crate::rules::deviyan::COWS;
use crate::rules::{Deviyan, GameKind, with_game};
use crate::session::OpenGame;
use crate::session::Request;

/// In a lower window the screen scrolls.
const LEAST_HEIGHT: f32 = 440.0;
/// With the games one above another.
const CRAMPED_HEIGHT: f32 = 760.0;
/// In a narrower one, People and Open are left to the menus.
const ROOM_FOR_FOOTER: f32 = 680.0;
const ROOM_FOR_NAME: f32 = 170.0;

pub(crate) fn show(ui: &mut Ui, cx: &mut Cx<'_>, open: Option<&OpenGame<dyn Screen>>) {
    let frame = Frame::new()
        .fill(Palette::of(ui.ctx()).background)
        .inner_margin(margin(space::WIDE, space::PANEL));
    CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        let height = if is_cramped(ui.ctx()) { CRAMPED_HEIGHT } else { LEAST_HEIGHT };
        widgets::at_least(ui, height, |ui| {
            let under_way: Vec<_> = cx
                .catalog
                .games()
                .map(|game| game.last_played())
                .filter(|entry| entry.is_in_progress())
                .collect();
            let plan = Plan::new(ui.max_rect(), GameKind::ALL.len(), !under_way.is_empty());
            within(ui, plan.heading, Layout::right_to_left(Align::Center), |ui| {
                let studied = cx.catalog.games().next().filter(|latest| latest.was_left_in_study());
                heading(ui, cx, open, studied.map(|entry| &**entry).or(under_way.first().copied()))
            });
            if let Some(rect) = plan.under_way {
                games_in_progress(ui, rect, &under_way, cx);
            }
            for (kind, rect) in GameKind::ALL.into_iter().zip(plan.games) {
                with_game!(kind, G => card::show::<G>(ui, rect, cx));
            }
            within(ui, plan.footer, Layout::left_to_right(Align::Max), |ui| footer(ui, cx));
        })
    });
}

fn within(ui: &mut Ui, rect: Rect, layout: Layout, contents: impl FnOnce(&mut Ui)) {
    ui.scope_builder(UiBuilder::new().max_rect(rect).layout(layout), contents);
}

/// Continue leads to the game on the table, or with none to the `latest` that was played or studied.
fn heading(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    open: Option<&OpenGame<dyn Screen>>,
    latest: Option<&Entry>,
) {
    let on_table = open.map(|open| (open.screen.kind(), Action::Continue));
    let kept =
        latest.map(|entry| (entry.summary.kind, Request::OpenKept(entry.address(), None).into()));
    if let Some((kind, action)) = on_table.or(kept) {
        ui.spacing_mut().button_padding = vec2(space::WIDE, space::PANEL);
        let title = if open.is_some_and(|open| open.screen.is_over()) {
            tr!("back-to-game", game = kind.title())
        } else {
            tr!("continue-game", game = kind.title())
        };
        cx.on_click(&widgets::primary_button(ui, title), action);
    }
    let room = ui.available_rect_before_wrap();
    let (emblem, name) = room.split_left_right_at_x(room.left() + room.height());
    Deviyan::paint_token(ui.painter(), emblem, COWS);
    if name.width() < ROOM_FOR_NAME {
        return;
    }
    within(ui, name.with_min_x(name.left() + space::PANEL), Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal(|ui| {
            ui.label(RichText::new("Pasu").font(bold(text_size::LOGO)));
            ui.label(
                RichText::new("பசு")
                    .font(bold(text_size::TAMIL_LOGO))
                    .color(Palette::of(ui.ctx()).accent),
            );
        });
        ui.add(egui::Label::new(RichText::new(tr!("tagline")).weak()).truncate());
    });
}

fn footer(ui: &mut Ui, cx: &mut Cx<'_>) {
    let is_roomy = ui.available_width() >= ROOM_FOR_FOOTER;
    let games = IconButton::new(Icon::Games, tr!("my-games")).named(true);
    if !is_cramped(ui.ctx()) && ui.add(games).clicked() {
        cx.act(LibraryAction::ShowGames);
    }
    if is_roomy && ui.button(tr!("people")).clicked() {
        cx.act(LibraryAction::ShowPeople);
    }
    if is_roomy && ui.button(tr!("menu-open")).clicked() {
        cx.act(Action::Open);
    }
    ui.with_layout(Layout::right_to_left(Align::Max), |ui| {
        ui.spacing_mut().item_spacing.x = space::SMALL;
        for (choice, name) in language_choices().rev() {
            if widgets::choice(ui, choice == Some(language()), name).clicked() {
                cx.configure(|settings| settings.language = choice);
            }
        }
    });
}
