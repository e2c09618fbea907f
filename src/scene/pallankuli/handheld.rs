//! Pallankuli on a phone.

use super::{Layout, Motion, SeedArrangement, sowing, words};
use crate::record::Spot;
use crate::rules::pallankuli::{Event, Hole, NORTH, Position, Takings};
use crate::rules::{Game, Pallankuli, Side};
use crate::scene::{Area, DiagramStyle, Handheld, Layer, Ring, Still, Tap, xy};
use crate::text::{Message, msg};

impl Handheld for Pallankuli {
    fn is_flipped_for(side: Side) -> bool {
        side == NORTH
    }

    fn close_up(&self, _: &DiagramStyle) -> Area {
        Area { centre: Layout::SIZE * 0.5, reach: Layout::SIZE * 0.5 }
    }

    fn without_trays(&self, _: &DiagramStyle) -> Area {
        Area { centre: xy(500.0, 332.0), reach: xy(500.0, 206.0) }
    }

    fn score(&self, position: &Position, first: Side, style: &DiagramStyle) -> Vec<Vec<Message>> {
        let [one, other] = [first, !first].map(|side| style.name(Self::KIND, side));
        let (ones, others) = (position.reserve(first), position.reserve(!first));
        if self.outcome(position).is_none() && ones <= others {
            // The game was cut short, and the seeds would belie its result.
            return vec![Self::players(first, style)];
        }
        vec![vec![msg!("picture-seeds", one = one, ones = ones, others = others, other = other)]]
    }

    fn haul(events: &[Event]) -> Option<u8> {
        let ends_round = events.iter().any(|event| matches!(event, Event::RoundEnd { .. }));
        let seeds = Takings::of(events).seeds(sowing::first_hole(events)?.owner());
        (seeds > 0 && !ends_round).then_some(seeds)
    }

    fn standing(&self, _: &Position) -> Vec<Message> {
        Vec::new()
    }

    fn spots(&self, style: &DiagramStyle) -> Vec<(Spot, Ring)> {
        let layout = Layout::new(self, style);
        let mut spots: Vec<_> = Hole::all().map(|hole| (hole.into(), layout.hole(hole))).collect();
        spots.sort_by(|(_, a), (_, b)| a.centre.x.total_cmp(&b.centre.x));
        spots
    }

    fn name_spots(&self, _: &mut Layer, _: &Position, _: &[Event], _: &DiagramStyle) {}

    fn taps(hole: Hole) -> Vec<Spot> {
        vec![hole.into()]
    }

    fn first_tap(_: &[Hole]) -> Tap {
        Tap::Hole
    }

    fn how_to_answer(holes: &[Hole]) -> Message {
        let names: Vec<_> = holes.iter().map(Hole::to_string).collect();
        msg!("answer-hole", holes = names.join(", "))
    }

    fn stills(
        &self,
        before: &Position,
        events: &[Event],
        style: &DiagramStyle,
        most: usize,
    ) -> Vec<Still> {
        let layout = Layout::new(self, style);
        let mut arrangement = SeedArrangement::at(self, before);
        let mut shown = most_telling(events, most).into_iter().peekable();
        let mut stills = Vec::new();
        for (index, event) in events.iter().enumerate() {
            arrangement.apply(*event);
            if shown.next_if_eq(&index).is_none() {
                continue;
            }
            let motion = Motion { hand: sowing::hand(events, index), time: 1.0, flights: &[] };
            let mut layer = Layer::default();
            sowing::mark(&mut layer, layout, events, index);
            layer.end_part();
            layout.draw_arrangement(&mut layer, &arrangement, &motion, style);
            layer.end_part();
            layout.draw_counts(&mut layer, &arrangement, &motion);
            stills.push(Still { layer, caption: words::now(events, index) });
        }
        stills
    }

    fn summary(events: &[Event]) -> Vec<Message> {
        [words::in_short(events), words::after_round(events)].concat()
    }
}

/// The indices of the events to show. A long sowing goes handful by handful and not seed by seed,
/// and a longer one loses its middle.
fn most_telling(events: &[Event], most: usize) -> Vec<usize> {
    let mut indices: Vec<_> = (0..events.len()).collect();
    if indices.len() > most {
        indices.retain(|index| !matches!(events[*index], Event::Drop { .. }));
    }
    let excess = indices.len().saturating_sub(most);
    if excess > 0 {
        indices.drain(most / 2..most / 2 + excess);
    }
    indices
}
