//! Catching the second half of a double click, whose first half has put a game or another button
//! under the pointer.

use std::time::Duration;

use egui::{Align2, Area, Context, Id, Order, Pos2, Sense, Vec2};

/// In seconds: a slow double click, and still too soon for a move that is meant.
const LIFETIME: f64 = 0.7;
/// A hand that clicks twice moves no more than this.
const SIZE: Vec2 = Vec2::splat(12.0);

#[derive(Default)]
pub(crate) struct ClickShield {
    /// Where it is, and until when.
    raised: Option<(Pos2, f64)>,
}

impl ClickShield {
    /// Covers the place of this frame's click, if there was one.
    pub(super) fn raise(&mut self, ctx: &Context) {
        self.raised = ctx.input(|input| {
            let place = input.pointer.interact_pos().filter(|_| input.pointer.any_click());
            place.map(|place| (place, input.time + LIFETIME))
        });
    }

    pub(crate) fn show(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        self.raised.take_if(|(_, until)| *until <= now);
        let Some((place, until)) = self.raised else { return };
        let area = Area::new(Id::unique("click shield")).order(Order::Foreground);
        let area = area.pivot(Align2::CENTER_CENTER).fixed_pos(place).default_size(SIZE);
        area.sense(Sense::CLICK).show(ctx, |ui| ui.allocate_space(SIZE));
        ctx.request_repaint_after(Duration::from_secs_f64(until - now));
    }
}
