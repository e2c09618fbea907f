//! Default Deviyan Keliya the obvious way: sets of points as bits, lists of neighbours, and a list
//! of moves that are then made one by one.

use std::hint::black_box;

use pasu::rules::deviyan::Point;

const LINES: &str = "\
    c3 d3 e3 f3 g3|c4 d4 e4 f4 g4|a5 b5 c5 d5 e5 f5 g5 h5 i5|c6 d6 e6 f6 g6|c7 d7 e7 f7 g7|\
    c3 c4 c5 c6 c7|d3 d4 d5 d6 d7|e1 e2 e3 e4 e5 e6 e7 e8 e9|f3 f4 f5 f6 f7|g3 g4 g5 g6 g7|\
    c3 d4 e5 f6 g7|c7 d6 e5 f4 g3|\
    a3 b4 c5 d6 e7 f8 g9|c9 d8 e7 f6 g5 h4 i3|c1 d2 e3 f4 g5 h6 i7|a7 b6 c5 d4 e3 f2 g1|\
    d8 e8 f8|c9 e9 g9|d2 e2 f2|c1 e1 g1|b4 b5 b6|a3 a5 a7|h4 h5 h6|i3 i5 i7";

#[derive(Clone, Copy)]
pub struct Position {
    leopards: u64,
    cows: u64,
    in_hand: u8,
    taken: u8,
    steps: u16,
    cows_move: bool,
}

#[derive(Clone, Copy)]
pub enum Move {
    Place(u8),
    Step(u8, u8),
    Jump(u8, u8, u8),
}

/// For each point, its neighbours and the point beyond each along the same line.
pub struct Board(Vec<Vec<(u8, Option<u8>)>>);

fn point(name: &str) -> Option<u8> {
    Point::all().zip(0..).find_map(|(point, index)| (point.to_string() == name).then_some(index))
}

impl Board {
    pub fn new() -> Self {
        let mut links = vec![Vec::new(); 49];
        for line in LINES.split('|') {
            let mut points: Vec<_> = line.split(' ').filter_map(point).collect();
            for _ in 0..2 {
                for at in 0..points.len() - 1 {
                    links[usize::from(points[at])]
                        .push((points[at + 1], points.get(at + 2).copied()));
                }
                points.reverse();
            }
        }
        Self(links)
    }

    pub fn parse(text: &str) -> Position {
        let fields: Vec<_> = text.split(['/', ' ']).collect();
        let set = |names: &str| {
            names.split(',').filter_map(point).fold(0_u64, |set, point| set | 1 << point)
        };
        let (cows, in_hand) = (set(fields[1]), fields[2].parse().expect("cows in hand"));
        let (taken, steps) =
            (24 - in_hand - cows.count_ones() as u8, fields[4].parse().expect("steps"));
        Position {
            leopards: set(fields[0]),
            cows,
            in_hand,
            taken,
            steps,
            cows_move: fields[3] == "C",
        }
    }

    /// `moves` is a stack that all the plies share.
    pub fn perft(&self, position: &Position, depth: u32, moves: &mut Vec<Move>) -> u64 {
        let (first, mut count) = (moves.len(), 0);
        self.list_moves(position, moves);
        for index in first..moves.len() {
            let next = position.after(moves[index]);
            if depth == 1 {
                black_box(&next);
                count += 1;
            } else {
                count += self.perft(&next, depth - 1, moves);
            }
        }
        moves.truncate(first);
        count
    }

    fn list_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        let Position { leopards, cows, cows_move, .. } = *position;
        let is_free = |point: &u8| (leopards | cows) >> point & 1 == 0;
        if position.taken >= 8 || cows_move && position.steps >= 200 {
            return;
        }
        if if cows_move { position.in_hand > 0 } else { leopards.count_ones() < 2 } {
            return moves.extend((0..49).filter(is_free).map(Move::Place));
        }
        let mut pieces = if cows_move { cows } else { leopards };
        while pieces != 0 {
            let from = pieces.trailing_zeros() as u8;
            pieces &= pieces - 1;
            for &(next, beyond) in &self.0[usize::from(from)] {
                if is_free(&next) {
                    moves.push(Move::Step(from, next));
                } else if !cows_move && cows >> next & 1 != 0 {
                    moves.extend(beyond.filter(is_free).map(|to| Move::Jump(from, next, to)));
                }
            }
        }
    }
}

impl Position {
    fn after(mut self, mv: Move) -> Self {
        let own = if self.cows_move { &mut self.cows } else { &mut self.leopards };
        match mv {
            Move::Place(at) => {
                *own |= 1 << at;
                self.in_hand -= u8::from(self.cows_move);
            }
            Move::Step(from, to) => {
                *own ^= 1 << from | 1 << to;
                self.steps += u16::from(self.cows_move);
            }
            Move::Jump(from, over, to) => {
                *own ^= 1 << from | 1 << to;
                self.cows ^= 1 << over;
                (self.taken, self.steps) = (self.taken + 1, 0);
            }
        }
        Self { cows_move: !self.cows_move, ..self }
    }
}
