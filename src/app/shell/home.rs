//! The start screen: pick a game from its picture, or go on with one that is under way.

use egui::{
    Align, CentralPanel, FontId, Frame, Layout, Rect, RichText, Role, Sense, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use super::session::Session;
use crate::app::action::{Action, ActivityKind, Cx, DialogKind, LibraryAction};
use crate::app::board::paint_position;
use crate::app::dialogs::language_choices;
use crate::app::game::Playable;
use crate::app::i18n::{language, say, tr};
use crate::app::library::games_in_progress;
use crate::app::theme::{Palette, bold, control, margin, radius, space, text_size};
use crate::app::widgets::{self, Icon, IconButton};
use crate::library::Entry;
use crate::play::Course;
use crate::rules::{GameKind, with_game};
use crate::text::Message;

/// The screen fills a window up to this size, and two thirds of a much larger one.
const FULL_SIZE: egui::Vec2 = vec2(1240.0, 820.0);

pub(crate) fn show(ui: &mut Ui, cx: &mut Cx<'_>, session: Option<&Session>) {
    let frame = Frame::new()
        .fill(Palette::of(ui.ctx()).background)
        .inner_margin(margin(space::WIDE, space::WIDE));
    CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        let room = ui.max_rect();
        let area = Rect::from_center_size(
            room.center(),
            room.size().min(FULL_SIZE.max(room.size() * 0.66)),
        );
        let under_way: Vec<_> = cx
            .catalog
            .games()
            .map(|entry| &**entry)
            .filter(|entry| entry.is_in_progress())
            .collect();
        let (top, rest) = area.split_top_bottom_at_y(area.top() + 76.0);
        let (mut cards, bottom) = rest.split_top_bottom_at_y(rest.bottom() - 44.0);
        within(ui, top, Layout::right_to_left(Align::Center), |ui| {
            let studied = cx.catalog.games().next().filter(|latest| latest.was_left_in_study());
            heading(ui, cx, session, studied.map(|entry| &**entry).or(under_way.first().copied()))
        });
        if !under_way.is_empty() {
            let height = (area.height() * 0.19).clamp(104.0, 160.0).round();
            games_in_progress(ui, cards.with_min_y(cards.bottom() - height), &under_way, cx);
            cards.max.y -= height + space::MEDIUM;
        }
        for (kind, rect) in
            GameKind::ALL.into_iter().zip(widgets::columns(cards, GameKind::ALL.len()))
        {
            with_game!(kind, G => card::<G>(ui, rect, cx));
        }
        within(ui, bottom, Layout::left_to_right(Align::Max), |ui| footer(ui, cx));
    });
}

fn within(ui: &mut Ui, rect: Rect, layout: Layout, contents: impl FnOnce(&mut Ui)) {
    ui.scope_builder(UiBuilder::new().max_rect(rect).layout(layout), contents);
}

/// Continue leads to the game on the table, or with none to the `latest` that was played or studied.
fn heading(ui: &mut Ui, cx: &mut Cx<'_>, session: Option<&Session>, latest: Option<&Entry>) {
    let on_table = session.map(|session| (session.screen.kind(), Action::Continue));
    let kept = latest
        .map(|entry| (entry.summary.kind, LibraryAction::Open(entry.path.clone(), None).into()));
    if let Some((kind, action)) = on_table.or(kept) {
        ui.spacing_mut().button_padding = vec2(space::WIDE, space::PANEL);
        if widgets::primary_button(ui, tr!("continue-game", game = kind.title())).clicked() {
            cx.act(action);
        }
    }
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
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

fn card<G: Playable>(ui: &mut Ui, rect: Rect, cx: &mut Cx<'_>) {
    let (kind, palette) = (G::KIND, Palette::of(ui.ctx()));
    let whole = ui.interact(rect, ui.scope_id().with(kind), Sense::click());
    whole.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, tr!("play-game", game = kind.title()))
    });
    let edge = if whole.hovered() { (2.0, palette.accent) } else { (1.0, palette.outline) };
    ui.painter().rect(rect, radius::DIALOG, palette.panel, edge, egui::StrokeKind::Inside);
    widgets::focus_ring(ui, &whole);
    if whole.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        cx.act(Action::Show(DialogKind::NewGame(Some(kind))));
    }

    let inside = rect.shrink(space::WIDE);
    let titles = [tr!("mode-play"), tr!("learn-to-play"), tr!("puzzles")];
    let buttons_height = buttons_height(ui, &titles, inside.width());
    let text_height = 86.0 + buttons_height;
    let (picture, text) = inside.split_top_bottom_at_y(inside.bottom() - text_height);
    let game = G::default();
    let position = game.parse_position(G::PICTURE).unwrap_or(game.start());
    paint_position(ui, picture, &game, &position, cx.look());
    within(ui, text, Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = space::TINY;
        ui.horizontal(|ui| {
            let title = say(&kind.title());
            ui.heading(&title);
            if title != G::OWN_NAME {
                ui.add(egui::Label::new(RichText::new(G::OWN_NAME).weak()).truncate());
            }
        });
        let blurb =
            ui.available_rect_before_wrap().with_max_y(text.bottom() - buttons_height - 6.0);
        let words = say(&Message::new(format!("blurb-{kind}")));
        widgets::fitted_text(
            ui,
            blurb,
            &words,
            FontId::proportional(text_size::BODY),
            palette.weak,
            Align::Min,
        );
    });
    let buttons = text.with_min_y(text.bottom() - buttons_height);
    within(ui, buttons, Layout::top_down(Align::Min), |ui| {
        ui.horizontal_wrapped(|ui| card_buttons(ui, kind, titles, cx));
    });
}

fn card_buttons(ui: &mut Ui, kind: GameKind, [play, learn, puzzles]: [String; 3], cx: &mut Cx<'_>) {
    if widgets::primary_button(ui, play).clicked() {
        cx.act(Action::Show(DialogKind::NewGame(Some(kind))));
    }
    let learnt = cx.progress.lessons.contains(&Course::Basics(kind));
    let learn = if learnt {
        ui.add(IconButton::new(Icon::Check, learn).named(true))
    } else {
        ui.button(learn)
    };
    if learn.clicked() {
        cx.act(Action::Begin(ActivityKind::Lesson(Course::Basics(kind))));
    }
    if ui.button(puzzles).clicked() {
        cx.act(Action::Show(DialogKind::Puzzles(Some(kind))));
    }
}

/// One row, or two if the titles are too long for one.
fn buttons_height(ui: &Ui, titles: &[String], room: f32) -> f32 {
    /// What a finished lesson's tick adds, less the spacing after the last button.
    const TICK: f32 = 17.0;
    let width = |title: &String| {
        let text = ui.painter().layout_no_wrap(
            title.clone(),
            bold(text_size::BODY),
            egui::Color32::PLACEHOLDER,
        );
        (text.size().x + 2.0 * ui.spacing().button_padding.x).max(control::PRIMARY.x)
            + ui.spacing().item_spacing.x
    };
    if titles.iter().map(width).sum::<f32>() + TICK > room { 70.0 } else { 32.0 }
}

fn footer(ui: &mut Ui, cx: &mut Cx<'_>) {
    if ui.add(IconButton::new(Icon::Games, tr!("my-games")).named(true)).clicked() {
        cx.act(LibraryAction::ShowGames);
    }
    if ui.button(tr!("people")).clicked() {
        cx.act(LibraryAction::ShowPeople);
    }
    if ui.button(tr!("menu-open")).clicked() {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_games_gets_a_card_each_and_fills_the_width() {
        let area = Rect::from_min_size(egui::pos2(10.0, 20.0), vec2(944.0, 400.0));
        for count in 1..=4 {
            let cards: Vec<_> = widgets::columns(area, count).collect();
            assert_eq!((cards.len(), cards[0].union(cards[count - 1])), (count, area));
            assert!(cards.windows(2).all(|pair| pair[0].right() < pair[1].left()));
        }
    }
}
