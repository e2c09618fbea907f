//! Solving the den tables, and folding them into the decision diagram that the engine reads.

mod pairs;
mod solver;

use std::collections::HashMap;

use crate::engine::deviyan::den::region::RegionKind;
use crate::engine::deviyan::den::{Case, HELD, LAST_PLACEMENTS, Quota};
use crate::rules::Side;
use pairs::Places;
use solver::{AfterCapture, DenTable};

const NOT_HELD: u16 = HELD - 1;

/// The bytes of `src/engine/deviyan/den/tables.bin`.
pub fn solve_dens() -> Vec<u8> {
    let mut diagram = Diagram::new();
    for outline in RegionKind::ALL {
        for must_capture in [false, true] {
            diagram.add_tables(outline, must_capture);
        }
    }
    diagram.words.into_iter().flat_map(u16::to_le_bytes).collect()
}

/// A decision diagram in which no two nodes are alike.
struct Diagram {
    words: Vec<u16>,
    nodes: HashMap<[u16; 3], u16>,
}

impl Diagram {
    fn new() -> Self {
        let mut diagram = Self { words: vec![NOT_HELD; Case::COUNT], nodes: HashMap::new() };
        for answer in [NOT_HELD, HELD] {
            diagram.node([answer; 3]);
        }
        diagram
    }

    fn add_tables(&mut self, outline: RegionKind, must_capture: bool) {
        let region = &outline.regions()[0];
        let solve = |capture| DenTable::new(region, must_capture, capture);
        let last_cow = solve(AfterCapture::Wins);
        for quota in Quota::ALL {
            let table = match quota {
                Quota::Nil => &solve(AfterCapture::Barred),
                Quota::One => &last_cow,
                Quota::Two => &solve(AfterCapture::LeadsTo(&last_cow)),
                Quota::Many => &solve(AfterCapture::Endless),
            };
            for in_hand in 0..=LAST_PLACEMENTS {
                for mover in Side::BOTH {
                    let holds = |leopards, cows| table.holds(in_hand, mover, leopards, cows);
                    let case = Case { outline, must_capture, quota, in_hand, mover };
                    self.words[case.index()] =
                        self.fold((1 << region.points.len()) - 1, 0, 0, &holds);
                }
            }
        }
    }

    /// The node that asks about the `open` places, when the pieces on the others are as given.
    fn fold(
        &mut self,
        open: Places,
        leopards: Places,
        cows: Places,
        holds: &impl Fn(Places, Places) -> bool,
    ) -> u16 {
        if open == 0 || leopards.count_ones() > 2 {
            return if holds(leopards, cows) { HELD } else { NOT_HELD };
        }
        let place = 1 << open.trailing_zeros();
        let branches = [(leopards, cows), (leopards, cows | place), (leopards | place, cows)];
        let next = branches.map(|(leopards, cows)| self.fold(open & !place, leopards, cows, holds));
        self.node(next)
    }

    fn node(&mut self, next: [u16; 3]) -> u16 {
        let fresh = self.nodes.len();
        *self.nodes.entry(next).or_insert_with(|| {
            self.words.extend(next);
            fresh.try_into().expect("the nodes can be numbered in 16 bits")
        })
    }
}
