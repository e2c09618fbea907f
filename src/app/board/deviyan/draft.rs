//! A move as the player puts it together, by clicks or by dragging.

use crate::app::board::touch::Gesture;
use crate::app::board::{BoardAction, rehearse};
use crate::rules::deviyan::{Event, Move, Point, Points, Position};
use crate::rules::{Deviyan, Game, IllegalMove};
use crate::scene::deviyan::{Flight, Layout, PieceArrangement, Stand};
use crate::scene::{Layer, SpotMark, Xy};

type Reaction = Option<BoardAction<Deviyan>>;

pub(super) struct MoveDraft {
    game: Deviyan,
    position: Position,
    /// The legal moves, each as far as its first landing. Whole chains can number millions.
    openings: Vec<Move>,
    /// The selected piece's point, then each landing of an unfinished chain.
    path: Vec<Point>,
    /// That chain so far, and where it can land next.
    chain: Option<(Move, Points)>,
    /// What those landings report.
    legs: Vec<Event>,
    carried: Option<Stand>,
    /// The move handed over on this frame, and the moment of it that the player has seen.
    offered: Option<(Move, (usize, f32))>,
}

impl MoveDraft {
    pub(super) fn new(game: Deviyan, position: Position) -> Self {
        let openings = Deviyan { chains: false, ..game }.moves(&position);
        Self {
            game,
            position,
            openings,
            path: Vec::new(),
            chain: None,
            legs: Vec::new(),
            carried: None,
            offered: None,
        }
    }

    /// Forgets a move that the window did not take up, and any selection if moves are not wanted.
    pub(super) fn begin_frame(&mut self, wants_moves: bool) {
        if self.offered.take().is_some() || !wants_moves {
            self.clear();
        }
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn arrangement(&self) -> PieceArrangement {
        let mut arrangement = PieceArrangement::at(&self.game, &self.position);
        for leg in &self.legs {
            arrangement.apply(*leg);
        }
        arrangement
    }

    pub(super) fn selected(&self) -> Option<Point> {
        self.path.last().copied()
    }

    pub(super) fn carried(&self) -> Option<Stand> {
        self.carried
    }

    pub(super) fn is_chain(&self) -> bool {
        self.chain.is_some()
    }

    /// The jumps of an unfinished chain.
    pub(super) fn jumps(&self) -> usize {
        self.legs.len()
    }

    /// Where the selected piece can go next.
    pub(super) fn targets(&self) -> Points {
        if let Some((_, landings)) = self.chain {
            return landings;
        }
        let is_selected = |mv: &&Move| mv.from().is_some_and(|from| self.selected() == Some(from));
        self.openings.iter().filter(is_selected).map(Move::to).collect()
    }

    /// Whether a click on a point would begin or continue a legal move.
    pub(super) fn invites(&self, point: Point) -> bool {
        let begins = !self.is_chain() && self.openings.iter().any(|mv| mv.path()[0] == point);
        begins || self.targets().contains(point) || self.selected() == Some(point)
    }

    /// If these events are the move just offered: the event and the moment from which to replay it.
    pub(super) fn already_seen(&self, before: &Position, events: &[Event]) -> Option<(usize, f32)> {
        let (mv, seen) = self.offered.filter(|_| *before == self.position)?;
        (rehearse(&self.game, before, mv).ok()? == events).then_some(seen)
    }

    pub(super) fn respond(&mut self, gesture: Gesture<Point>, layout: Layout) -> Reaction {
        match gesture {
            Gesture::Choose { spot, secondary: false } => return self.choose(spot),
            Gesture::Release { from, to } => return self.release(layout, from, to),
            Gesture::Grab(at) => self.grab(layout, at),
            Gesture::Choose { spot, .. } if self.path.is_empty() => return self.choose(spot),
            Gesture::Miss if self.is_chain() => {}
            Gesture::Choose { .. } | Gesture::Miss | Gesture::Cancel => self.clear(),
        }
        None
    }

    pub(super) fn mark_ground(&self, layer: &mut Layer, layout: Layout) {
        layout.mark_move(layer, &self.legs);
        if let Some(point) = self.selected() {
            layer.mark(layout.footing(point), SpotMark::Selected);
        }
        for point in self.targets() {
            layer.mark(layout.point(point), SpotMark::Target);
        }
    }

    /// Crosses each cow that the selected leopard can take.
    pub(super) fn mark_prey(&self, layer: &mut Layer, layout: Layout) {
        for over in self.targets().into_iter().filter_map(|to| self.selected()?.jumped_point(to)) {
            layer.mark(layout.body(over), SpotMark::Taken);
        }
    }

    fn clear(&mut self) {
        self.path.clear();
        self.chain = None;
        self.legs.clear();
        self.carried = None;
    }

    fn grab(&mut self, layout: Layout, at: Xy) {
        let (arrangement, mover) = (self.arrangement(), self.game.mover(&self.position));
        match layout.pick(&arrangement, at) {
            Some(point) if self.selected() == Some(point) => {
                self.carried = Some(Stand::Point(point))
            }
            Some(point) if !self.is_chain() && self.check_lift(point).is_ok() => {
                (self.path, self.carried) = (vec![point], Some(Stand::Point(point)));
            }
            None if self.openings.iter().any(|mv| mv.from().is_none())
                && layout.is_over_tray(mover, at) =>
            {
                self.carried = Some(arrangement.next_to_place(mover));
            }
            _ => {}
        }
    }

    fn release(&mut self, layout: Layout, from: Xy, to: Xy) -> Reaction {
        let arrangement = self.arrangement();
        let (start, end) = (layout.pick(&arrangement, from), layout.pick(&arrangement, to));
        match (self.carried.take(), layout.pick_ground(to)) {
            // A piece that is put back stays selected, and a chain stops there as with a click.
            (Some(Stand::Point(_)), _) if start == end && !self.is_chain() => None,
            (Some(Stand::Point(_)), Some(point)) => self.move_to(point, true),
            (Some(_), Some(point)) => self.offer(Move::place(point), true),
            (Some(_), None) => None,
            // A slow or unsteady click.
            (None, _) if start == end => self.choose(start?),
            (None, _) => {
                let piece = start.filter(|point| arrangement.piece_at(*point).is_some())?;
                self.check_lift(piece).err().map(Into::into)
            }
        }
    }

    fn choose(&mut self, point: Point) -> Reaction {
        let lift = self.check_lift(point);
        match self.selected() {
            _ if self.is_chain() => return self.move_to(point, false),
            Some(selected) if selected == point => self.clear(),
            _ if lift.is_ok() => self.path = vec![point],
            Some(_) => return self.move_to(point, false),
            None if self.position.piece_at(point).is_some() => return lift.err().map(Into::into),
            None => return self.offer(Move::place(point), false),
        }
        None
    }

    fn move_to(&mut self, to: Point, dragged: bool) -> Reaction {
        let from = self.selected()?;
        // Two points along a line with a piece between is meant as a jump, and is refused as one.
        let leaps =
            from.jumped_point(to).is_some_and(|over| self.position.piece_at(over).is_some());
        let mv = match self.chain {
            Some((chain, _)) if to == from => return self.hand_over(chain, (self.legs.len(), 0.0)),
            Some((chain, _)) => chain.then_jump(to)?,
            None if leaps => Move::jump(from, to),
            None => Move::step(from, to),
        };
        self.offer(mv, dragged)
    }

    /// Plays a move, unless it is refused or is a chain that can go on.
    fn offer(&mut self, mv: Move, dragged: bool) -> Reaction {
        let events = match rehearse(&self.game, &self.position, mv) {
            Ok(events) => events,
            Err(refusal) => return Some(refusal.into()),
        };
        let last = *events.last()?;
        let landings = self.landings_after(mv);
        if !landings.is_empty() {
            (self.path, self.legs) = (mv.path().to_vec(), events);
            self.chain = Some((mv, landings));
            return None;
        }
        self.hand_over(mv, (self.legs.len(), if dragged { Flight::landing(last) } else { 0.0 }))
    }

    /// Where a move can go on to, as a chain.
    fn landings_after(&self, mv: Move) -> Points {
        let is_legal = |longer| self.game.try_play(&self.position, longer).is_ok();
        Point::all().filter(|to| mv.is_jump() && mv.then_jump(*to).is_some_and(is_legal)).collect()
    }

    fn hand_over(&mut self, mv: Move, seen: (usize, f32)) -> Reaction {
        self.offered = Some((mv, seen));
        Some(BoardAction::Play(mv))
    }

    fn check_lift(&self, point: Point) -> Result<(), IllegalMove> {
        if self.openings.is_empty() {
            return Err(IllegalMove::game_over());
        }
        self.game.check_lift(&self.position, point)
    }
}
