//! Where the parts of the start screen go in a window of any shape.

use egui::{Rect, vec2};

use crate::app::theme::{control, space};
use crate::app::widgets;

const WIDEST: f32 = 1480.0;
const HEADING: f32 = 66.0;
/// A game's card is at most this share of its width high, and room for its words. More would be
/// bare cloth.
const PICTURE_SHAPE: f32 = 0.68;
const WORDS: f32 = 130.0;

pub(super) struct Plan {
    pub(super) heading: Rect,
    pub(super) games: Vec<Rect>,
    pub(super) under_way: Option<Rect>,
    pub(super) footer: Rect,
}

impl Plan {
    pub(super) fn new(room: Rect, games: usize, has_games_under_way: bool) -> Self {
        let gap = (room.height() * 0.016).clamp(space::MEDIUM, space::WIDE).round();
        let under_way =
            has_games_under_way.then(|| (room.height() * 0.18).clamp(104.0, 150.0).round());
        let others =
            HEADING + control::HEIGHT + 2.0 * gap + under_way.map_or(0.0, |high| high + gap);

        // A window that is higher than it is wide has the games one above another.
        let (across, down) = if room.aspect_ratio() < 0.9 { (1, games) } else { (games, 1) };
        let width = room.width().min(WIDEST);
        let highest = down as f32 * (width / across as f32 * PICTURE_SHAPE + WORDS);
        let cards = (room.height() - others).min(highest).floor();

        let area = Rect::from_center_size(room.center(), vec2(width, others + cards));
        let mut top = area.top().round();
        let mut band = |height: f32| {
            let band = area.with_min_y(top).with_max_y(top + height);
            top += height + gap;
            band
        };
        let heading = band(HEADING);
        let card_height = (cards + gap) / down as f32 - gap;
        let games = (0..down).flat_map(|_| widgets::columns(band(card_height), across)).collect();
        Self { heading, games, under_way: under_way.map(&mut band), footer: band(control::HEIGHT) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_a_window_of_any_shape_the_parts_are_apart_and_fill_most_of_it() {
        for size in
            [vec2(688.0, 440.0), vec2(1568.0, 840.0), vec2(868.0, 1500.0), vec2(1148.0, 1000.0)]
        {
            for (games, under_way) in [(2, false), (2, true), (3, true)] {
                let room = Rect::from_min_size(egui::pos2(16.0, 50.0), size);
                let plan = Plan::new(room, games, under_way);
                assert_eq!(plan.games.len(), games);
                let parts: Vec<_> = [plan.heading, plan.footer]
                    .into_iter()
                    .chain(plan.games)
                    .chain(plan.under_way)
                    .collect();
                for (index, part) in parts.iter().enumerate() {
                    assert!(part.is_positive() && room.expand(1.0).contains_rect(*part), "{size}");
                    assert!(!parts[..index].iter().any(|other| other.intersects(*part)), "{size}");
                }
                assert!(plan.heading.union(plan.footer).area() > 0.6 * room.area(), "{size}");
            }
        }
    }
}
