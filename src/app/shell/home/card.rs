//! A game on the start screen: its board on a cloth, its name, and the ways into it.

use egui::{
    Align, Color32, CornerRadius, Layout, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2,
};

use super::within;
use crate::app::action::{Action, Cx, DialogKind};
use crate::app::board::{Look, paint_position};
use crate::app::facts::Playable;
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, bold, control, radius, regular, space, text_size};
use crate::app::widgets;
use crate::rules::GameKind;
use crate::text::Message;

const TITLE_HEIGHT: f32 = 34.0;
/// The blurb is left out before it makes the picture lower than this.
const LOW_PICTURE: f32 = 170.0;

pub(super) fn show<G: Playable>(ui: &mut Ui, rect: Rect, cx: &mut Cx<'_>) {
    let (kind, palette) = (G::KIND, Palette::of(ui.ctx()));
    let whole = ui.interact(rect, ui.scope_id().with(kind), Sense::click());
    whole.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, tr!("play-game", game = kind.title()))
    });
    ui.painter().rect_filled(rect, radius::DIALOG, palette.panel);

    let inside = rect.shrink2(vec2(space::WIDE, space::PANEL));
    let titles = [tr!("mode-play"), tr!("course")];
    let (above, button_rows) =
        inside.split_top_bottom_at_y(inside.bottom() - buttons_height(ui, &titles, inside.width()));
    let blurb_height = if inside.width() > 560.0 { 30.0 } else { 50.0 };
    let has_blurb = above.height() - TITLE_HEIGHT - blurb_height >= LOW_PICTURE;
    let (above, blurb) = above.split_top_bottom_at_y(
        above.bottom() - if has_blurb { blurb_height } else { space::SMALL },
    );
    let title = above.with_min_y(above.bottom() - TITLE_HEIGHT);

    picture::<G>(ui, rect.with_max_y(title.top() - space::MEDIUM), cx.look());
    within(ui, title, Layout::left_to_right(Align::Center), name::<G>);
    if has_blurb {
        let words = say(&Message::new(format!("blurb-{kind}")));
        let (place, font) =
            (blurb.with_max_y(blurb.bottom() - space::LARGE), regular(text_size::BODY));
        widgets::fitted_text(ui, place, &words, font, palette.weak, Align::Min);
    }
    within(ui, button_rows, Layout::top_down(Align::Min), |ui| {
        ui.horizontal_wrapped(|ui| buttons(ui, kind, titles, cx));
    });

    let edge = if whole.hovered() { (2.0, palette.accent) } else { (1.0, palette.outline) };
    ui.painter().rect_stroke(rect, radius::DIALOG, edge, egui::StrokeKind::Inside);
    widgets::focus_ring(ui, &whole);
    let whole = whole.on_hover_cursor(egui::CursorIcon::PointingHand);
    cx.on_click(&whole, Action::Show(DialogKind::NewGame(Some(kind))));
}

fn picture<G: Playable>(ui: &Ui, rect: Rect, look: Look) {
    /// Between the dots on the cloth, which are those that a kolam is drawn round.
    const DOTS: f32 = 22.0;
    let cloths = Palette::of(ui.ctx()).cloths;
    let corners = CornerRadius { sw: 0, se: 0, ..CornerRadius::same(radius::DIALOG) };
    ui.painter().rect_filled(rect, corners, cloths[G::KIND as usize % cloths.len()]);
    let reach = ((rect.size() / 2.0 - vec2(space::LARGE, space::LARGE)) / DOTS).floor();
    for column in -reach.x as i16..=reach.x as i16 {
        for row in (-reach.y as i16..=reach.y as i16).filter(|row| (row + column) % 2 == 0) {
            let at = rect.center() + vec2(column.into(), row.into()) * DOTS;
            ui.painter().circle_filled(at, 1.6, Color32::from_white_alpha(36));
        }
    }
    let game = G::default();
    let position = game.parse_position(G::PICTURE).unwrap_or(game.start());
    let board = rect.shrink(0.04 * rect.size().min_elem());
    paint_position(ui, board, &game, &position, Look { tilted: true, counts: false, ..look });
}

/// In the window's language, and in the game's own.
fn name<G: Playable>(ui: &mut Ui) {
    let title = say(&G::KIND.title());
    ui.heading(&title);
    if title != G::OWN_NAME {
        ui.add(egui::Label::new(RichText::new(G::OWN_NAME).weak()).truncate());
    }
}

fn buttons(ui: &mut Ui, kind: GameKind, [play, learn]: [String; 2], cx: &mut Cx<'_>) {
    cx.on_click(&widgets::primary_button(ui, play), Action::Show(DialogKind::NewGame(Some(kind))));
    cx.on_click(&ui.button(learn), Action::Show(DialogKind::Learn(Some(kind))));
}

/// One row, or two if the titles are too long for one.
fn buttons_height(ui: &Ui, titles: &[String], room: f32) -> f32 {
    let width = |title: &String| {
        let text = widgets::text_width(ui, title, bold(text_size::BODY));
        (text + 2.0 * ui.spacing().button_padding.x).max(control::PRIMARY.x)
            + ui.spacing().item_spacing.x
    };
    if titles.iter().map(width).sum::<f32>() > room { 70.0 } else { 34.0 }
}
