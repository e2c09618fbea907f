//! Deviyan Keliya on a phone, where the trays give way to the board.

use super::board::REACH;
use super::{Layout, Motion, PieceArrangement, words};
use crate::record::Spot;
use crate::rules::deviyan::{COWS, Event, Move, Point, Position};
use crate::rules::{Deviyan, Side};
use crate::scene::{Area, DiagramStyle, Handheld, Layer, Ring, Still, Tap, Tone, Xy, xy};
use crate::text::{Message, msg};

impl Handheld for Deviyan {
    fn is_flipped_for(_: Side) -> bool {
        false
    }

    fn close_up(&self, style: &DiagramStyle) -> Area {
        let middle = Layout::new(self, style).camera().see(Xy::default());
        // The board's thickness shows below it.
        Area { centre: middle + xy(0.0, 9.0), reach: xy(REACH + 4.0, REACH + 13.0) }
    }

    fn score(&self, position: &Position, first: Side, style: &DiagramStyle) -> Vec<Vec<Message>> {
        let taken = msg!("picture-cows", cows = position.cows_taken(), kills = self.kills);
        vec![Self::players(first, style), vec![taken]]
    }

    fn standing(&self, position: &Position) -> Vec<Message> {
        let pieces = PieceArrangement::at(self, position);
        vec![
            match pieces.countdown {
                Some(steps) => msg!("standing-steps", steps = steps),
                None => msg!("standing-in-hand", cows = pieces.waiting[COWS]),
            },
            msg!("ink-taken", cows = pieces.taken, kills = self.kills),
        ]
    }

    fn spots(&self, style: &DiagramStyle) -> Vec<(Spot, Ring)> {
        let layout = Layout::new(self, style);
        let mut points: Vec<_> = Point::all().collect();
        points.sort_by_key(|point| (point.column(), point.row()));
        points.into_iter().map(|point| (point.into(), layout.point(point))).collect()
    }

    /// Names each free point, each piece that could step, and in gold both ends of the last move.
    fn name_spots(
        &self,
        layer: &mut Layer,
        position: &Position,
        last: &[Event],
        style: &DiagramStyle,
    ) {
        let (layout, pieces) = (Layout::new(self, style), PieceArrangement::at(self, position));
        let stepping = pieces.mover.filter(|side| pieces.waiting[*side] == 0);
        let ends = |event: &Event| match *event {
            Event::Place { at, .. } => [at, at],
            Event::Step { from, to, .. } | Event::Jump { from, to, .. } => [from, to],
        };
        for point in Point::all() {
            let (ring, name) = (layout.point(point), point.to_string());
            let was_played = last.iter().flat_map(ends).any(|end| end == point);
            let tone = |usual| if was_played { Tone::Played } else { usual };
            match pieces.piece_at(point) {
                None => layer.badge(ring.centre, 23.0, tone(Tone::Plain), &name),
                side if was_played || side == stepping => {
                    layer.badge(ring.at(xy(0.0, 0.9)), 20.0, tone(Tone::Good), &name);
                }
                Some(_) => {}
            }
        }
    }

    fn taps(mv: Move) -> Vec<Spot> {
        mv.path().iter().map(|point| (*point).into()).collect()
    }

    fn first_tap(moves: &[Move]) -> Tap {
        if moves.iter().all(|mv| mv.from().is_none()) { Tap::FreePoint } else { Tap::Piece }
    }

    fn how_to_answer(moves: &[Move]) -> Message {
        // A jump would be a hint.
        let example = moves.iter().find(|mv| !mv.is_jump()).or(moves.first());
        let text = example.map(Move::to_string).unwrap_or_default();
        match example.and_then(Move::from) {
            None => msg!("answer-point", example = text),
            Some(_) => msg!("answer-step", example = text),
        }
    }

    fn stills(
        &self,
        before: &Position,
        events: &[Event],
        style: &DiagramStyle,
        most: usize,
    ) -> Vec<Still> {
        let layout = Layout::new(self, style);
        let mut pieces = PieceArrangement::at(self, before);
        // Only a chain of jumps has anything between its start and its end.
        let still = |jumps: usize| {
            let mut layer = Layer::default();
            pieces.apply(events[jumps - 1]);
            layout.mark_move(&mut layer, &events[..jumps]);
            layout.draw_arrangement(&mut layer, &pieces, &Motion::default(), style);
            Still { layer, caption: Some(words::event(events[jumps - 1])) }
        };
        (1..events.len()).take(most).map(still).collect()
    }

    fn summary(events: &[Event]) -> Vec<Message> {
        Vec::from_iter(words::whole_move(events))
    }
}
