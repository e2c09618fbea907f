//! The wins of two players against each other, each number under its player's name.

use egui::{Align2, Rect, StrokeKind, Ui, Vec2, vec2};

use crate::app::faces;
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, bold, radius, regular, space, text_size};
use crate::app::titles::participant_title;
use crate::app::widgets::{self, paint_line};
use crate::library::{Participant, Tally};

pub(super) const LEAST: Vec2 = vec2(250.0, 62.0);
const SCORE_SIZE: f32 = 26.0;

/// `tally` is the first player's. Says whether it was pressed.
pub(super) fn show(ui: &Ui, rect: Rect, players: [&Participant; 2], tally: Tally) -> bool {
    let (palette, Tally { won, drawn, lost }) = (Palette::of(ui.ctx()), tally);
    let [name, other] = players.map(participant_title);
    let score = tr!("people-score-against", name = name, won = won, other = other, lost = lost);
    let text = match drawn {
        0 => score,
        _ => tr!("people-score-with-draws", score = score, drawn = drawn),
    };
    let response = widgets::pressable(ui, rect, ui.scope_id().with(players[1]), &text);
    ui.painter().rect_stroke(rect, radius::CONTROL, (1.0, palette.line), StrokeKind::Inside);

    let inside = rect.shrink2(vec2(space::LARGE, space::SMALL));
    let halves: [Rect; 2] = inside.split_left_right_at_fraction(0.5).into();
    for ((mut half, player), wins) in halves.into_iter().zip(players).zip([won, lost]) {
        let mut name = participant_title(player);
        if let Participant::Computer(level) = *player {
            let (rest, face) = half.split_left_right_at_x(half.right() - 0.8 * half.height());
            faces::paint(ui.painter(), face, level);
            (half, name) = (rest, say(&level.character().title()));
        }
        let is_ahead = wins > won.min(lost);
        let font = if is_ahead { bold } else { regular };
        let colour = if is_ahead { palette.accent } else { palette.text };
        paint_line(ui, half, Align2::CENTER_TOP, &name, font(text_size::BODY), palette.text);
        let number = font(SCORE_SIZE);
        paint_line(ui, half, Align2::CENTER_BOTTOM, &wins.to_string(), number, colour);
    }
    let between = match drawn {
        0 => "–".to_owned(),
        _ => tr!("rule-and-value", rule = tr!("results-drawn"), value = drawn),
    };
    let (lower, small) = (inside.with_min_y(inside.top() + space::WIDE), text_size::SMALL);
    paint_line(ui, lower, Align2::CENTER_CENTER, &between, regular(small), palette.weak);
    response.on_hover_text(text).clicked()
}
