//! Choices shown as cards, each with a picture and a name.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Align, Color32, CursorIcon, FontId, Galley, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::{Icon, focus_ring, longest_word};
use crate::app::theme::{Palette, bold, radius, regular, space, text_size};

/// From this width a card has room for a margin beside its title, and for larger type.
const WIDE_CARD: f32 = 130.0;

/// A grid of cards, which fills the width that it is given.
pub(crate) struct PictureChoice {
    columns: usize,
    /// In the smallest window.
    picture_height: f32,
}

pub(crate) struct Card<T> {
    pub(crate) value: T,
    pub(crate) title: String,
    /// What a screen reader and its tooltip call it, if not its title.
    pub(crate) name: Option<String>,
}

impl<T> From<(T, String)> for Card<T> {
    fn from((value, title): (T, String)) -> Self {
        Self { value, title, name: None }
    }
}

impl PictureChoice {
    pub(crate) fn new(columns: usize, picture_height: f32) -> Self {
        Self { columns: columns.max(1), picture_height }
    }

    /// Sets `value` to that of the card that is pressed.
    pub(crate) fn set<T: PartialEq>(
        self,
        ui: &mut Ui,
        value: &mut T,
        cards: impl IntoIterator<Item = impl Into<Card<T>>>,
        paint: impl FnMut(&Ui, Rect, &T),
    ) {
        if let Some(pressed) = self.show(ui, cards, |card| card == value, paint) {
            *value = pressed;
        }
    }

    /// Returns the value of the card that is pressed.
    pub(crate) fn show<T>(
        self,
        ui: &mut Ui,
        cards: impl IntoIterator<Item = impl Into<Card<T>>>,
        is_chosen: impl Fn(&T) -> bool,
        mut paint: impl FnMut(&Ui, Rect, &T),
    ) -> Option<T> {
        let mut cards: Vec<Card<T>> = cards.into_iter().map(Into::into).collect();
        let Grid { widths, size } = Grid::fit(ui, &cards, self.columns);
        let picture_height = (self.picture_height * roominess(ui)).round();
        let set_title = |ui: &Ui, card: &Card<T>, font: FontId, width: f32| {
            let margin = if width < WIDE_CARD { 0.0 } else { 2.0 * space::MEDIUM };
            let line = (width - margin).max(least_width(ui, &card.title, size).min(width));
            title(ui, &card.title, font, line - 2.0 * space::SMALL)
        };
        let mut pressed = None;
        for (first, row) in (0..).step_by(widths.len()).zip(cards.chunks(widths.len())) {
            // Measured in bold, so that choosing a card moves nothing.
            let heights = row
                .iter()
                .zip(&widths)
                .map(|(card, width)| set_title(ui, card, bold(size), *width).size().y);
            let height =
                picture_height + heights.fold(0.0, f32::max) + 2.0 * space::SMALL + space::TINY;
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = space::MEDIUM;
                for ((index, card), &width) in (first..).zip(row).zip(&widths) {
                    let (rect, response) =
                        ui.allocate_exact_size(vec2(width, height), Sense::click());
                    let (chosen, name) =
                        (is_chosen(&card.value), card.name.as_ref().unwrap_or(&card.title));
                    response.widget_info(|| {
                        WidgetInfo::selected(Role::RadioButton, true, chosen, name)
                    });
                    let picture = vec2(width - 2.0 * space::SMALL, picture_height);
                    let picture =
                        Rect::from_min_size(rect.min + Vec2::splat(space::SMALL), picture);
                    paint_card(ui, &response, chosen, picture, || paint(ui, picture, &card.value));
                    let font = if chosen { bold(size) } else { regular(size) };
                    let text = set_title(ui, card, font, width);
                    let top = (picture.bottom() + rect.bottom() - text.size().y) / 2.0;
                    ui.painter().galley(
                        [rect.center().x, top].into(),
                        text,
                        Palette::of(ui.ctx()).text,
                    );
                    if chosen {
                        paint_tick(ui, rect, Palette::of(ui.ctx()).accent);
                    }
                    if let Some(name) = &card.name {
                        response.clone().on_hover_text(name);
                    }
                    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                        pressed = Some(index);
                    }
                }
            });
        }
        pressed.map(|index| cards.swap_remove(index).value)
    }
}

/// How much larger pictures can be than in the smallest window. Text does not grow with them, so
/// they gain more than the window does.
pub(crate) fn roominess(ui: &Ui) -> f32 {
    let room = (ui.ctx().content_rect().size() / vec2(800.0, 560.0)).min_elem();
    (1.0 + 1.5 * (room - 1.0)).clamp(0.8, 1.8)
}

/// The surface of a card, with the corners of its picture rounded to match.
pub(crate) fn paint_card(
    ui: &Ui,
    response: &Response,
    chosen: bool,
    picture: Rect,
    paint: impl FnOnce(),
) {
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    let (fill, edge) = if chosen {
        (palette.selected, (2.0, palette.accent))
    } else if response.hovered() && response.sense.senses_click() {
        (palette.hover, (1.0, palette.accent))
    } else {
        (palette.card, (1.0, palette.outline))
    };
    painter.rect_filled(response.rect, radius::MENU, fill);
    if ui.is_rect_visible(picture) {
        paint();
        painter.rect_stroke(picture, radius::SMALL, (3.0, fill), StrokeKind::Outside);
    }
    painter.rect_stroke(response.rect, radius::MENU, edge, StrokeKind::Inside);
    focus_ring(ui, response);
}

/// A tick in the corner of a card.
pub(crate) fn paint_tick(ui: &Ui, card: Rect, colour: Color32) {
    let (centre, ink) = (card.right_top() + vec2(-10.0, 10.0), Palette::of(ui.ctx()).card);
    ui.painter().circle(centre, 7.5, colour, (1.0, ink));
    Icon::Check.paint(ui.painter(), Rect::from_center_size(centre, Vec2::splat(11.0)), ink);
}

/// Columns and a size of type in which no word of a title has to be broken.
struct Grid {
    widths: Vec<f32>,
    size: f32,
}

impl Grid {
    /// The type shrinks first. Then a column with a long word takes room from the others, and
    /// only then are there fewer columns.
    fn fit<T>(ui: &Ui, cards: &[Card<T>], columns: usize) -> Self {
        let room = ui.available_width() - space::MEDIUM * (columns - 1) as f32;
        let needs = |size| {
            let mut needs = vec![0.0_f32; columns];
            for (card, column) in cards.iter().zip((0..columns).cycle()) {
                needs[column] = needs[column].max(least_width(ui, &card.title, size));
            }
            needs
        };
        let even = (room / columns as f32).floor();
        let mut size = if even < WIDE_CARD { text_size::NOTE } else { text_size::BODY };
        let mut needed = needs(size);
        while size > text_size::TINY && needed.iter().any(|need| *need > even) {
            size = size.ceil() - 1.0;
            needed = needs(size);
        }
        if columns > 1 && needed.iter().sum::<f32>() > room {
            return Self::fit(ui, cards, columns - 1);
        }
        let widths = |usual: f32| needed.iter().map(move |need| need.max(usual).min(room));
        let mut usual = even;
        while usual > 0.0 && widths(usual).sum::<f32>() > room {
            usual -= 1.0;
        }
        Self { widths: widths(usual).collect(), size }
    }
}

/// The width of the narrowest card that holds each word of `text`.
fn least_width(ui: &Ui, text: &str, size: f32) -> f32 {
    longest_word(ui, text, &bold(size)) + 2.0 * space::SMALL
}

fn title(ui: &Ui, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.to_owned(), font, Color32::PLACEHOLDER, width);
    job.halign = Align::Center;
    ui.painter().layout_job(job)
}
