//! The board is its list of lines. Points, neighbours, jumps and symmetries all follow from it.

use super::{Point, Points};

/// The 24 straight lines, each naming its points in order.
const LINE_NAMES: [&str; 24] = [
    // Rows
    "c3 d3 e3 f3 g3",
    "c4 d4 e4 f4 g4",
    "a5 b5 c5 d5 e5 f5 g5 h5 i5",
    "c6 d6 e6 f6 g6",
    "c7 d7 e7 f7 g7",
    // Columns
    "c3 c4 c5 c6 c7",
    "d3 d4 d5 d6 d7",
    "e1 e2 e3 e4 e5 e6 e7 e8 e9",
    "f3 f4 f5 f6 f7",
    "g3 g4 g5 g6 g7",
    // Diagonals
    "c3 d4 e5 f6 g7",
    "c7 d6 e5 f4 g3",
    // The diamond, whose sides run on into the triangles
    "a3 b4 c5 d6 e7 f8 g9",
    "c9 d8 e7 f6 g5 h4 i3",
    "c1 d2 e3 f4 g5 h6 i7",
    "a7 b6 c5 d4 e3 f2 g1",
    // Across the triangles
    "d8 e8 f8",
    "c9 e9 g9",
    "d2 e2 f2",
    "c1 e1 g1",
    "b4 b5 b6",
    "a3 a5 a7",
    "h4 h5 h6",
    "i3 i5 i7",
];

/// Points are named on a square grid this wide.
pub(super) const GRID: u8 = 9;

/// One straight line of the board.
#[derive(Clone, Copy)]
pub(crate) struct BoardLine(&'static str);

pub(crate) const LINES: [BoardLine; LINE_NAMES.len()] = {
    let mut lines = [BoardLine(""); LINE_NAMES.len()];
    let mut index = 0;
    while index < lines.len() {
        lines[index] = BoardLine(LINE_NAMES[index]);
        index += 1;
    }
    lines
};

impl BoardLine {
    pub(crate) fn points(self) -> impl DoubleEndedIterator<Item = Point> {
        (0..self.len()).map(move |place| self.point(place))
    }

    const fn len(self) -> usize {
        (self.0.len() + 1) / 3
    }

    /// The grid cell of the point at `place`, counting up each column in turn.
    const fn cell(self, place: usize) -> u8 {
        let name = self.0.as_bytes();
        (name[3 * place] - b'a') * GRID + (name[3 * place + 1] - b'1')
    }

    const fn point(self, place: usize) -> Point {
        point_in_cell(self.cell(place))
    }
}

/// The grid cells that some line passes through.
const USED_CELLS: u128 = {
    let (mut cells, mut line) = (0, 0);
    while line < LINES.len() {
        let mut place = 0;
        while place < LINES[line].len() {
            cells |= 1 << LINES[line].cell(place);
            place += 1;
        }
        line += 1;
    }
    cells
};

const fn point_in_cell(cell: u8) -> Point {
    Point::from_index((USED_CELLS & ((1 << cell) - 1)).count_ones() as u8)
}

/// A way for a leopard to jump from some point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Jump {
    pub(crate) over: Point,
    pub(crate) to: Point,
}

/// What the lines say about one point.
#[derive(Clone, Copy)]
struct Junction {
    cell: u8,
    neighbours: Points,
    jumps: [Jump; 8],
    jump_count: usize,
}

impl Junction {
    const fn connect(&mut self, neighbour: Point, beyond: Option<Point>) {
        self.neighbours = self.neighbours.with(neighbour);
        if let Some(to) = beyond {
            self.jumps[self.jump_count] = Jump { over: neighbour, to };
            self.jump_count += 1;
        }
    }
}

/// By [`Point::index`]. Padded to a power of two, so that a look-up needs no bounds check.
static JUNCTIONS: [Junction; 64] = {
    let unused = Jump { over: Point::from_index(0), to: Point::from_index(0) };
    let mut junctions =
        [Junction { cell: 0, neighbours: Points::NONE, jumps: [unused; 8], jump_count: 0 }; 64];
    let mut index = 0;
    while index < LINES.len() {
        let (line, mut place) = (LINES[index], 0);
        while place < line.len() {
            let junction = &mut junctions[line.point(place).index()];
            junction.cell = line.cell(place);
            if place >= 1 {
                junction.connect(
                    line.point(place - 1),
                    if place >= 2 { Some(line.point(place - 2)) } else { None },
                );
            }
            if place + 1 < line.len() {
                let beyond =
                    if place + 2 < line.len() { Some(line.point(place + 2)) } else { None };
                junction.connect(line.point(place + 1), beyond);
            }
            place += 1;
        }
        index += 1;
    }
    junctions
};

impl Point {
    /// The point in that column (0 is `a`) and row (0 is `1`) of the 9×9 grid, if the board has one
    /// there.
    pub fn at(column: u8, row: u8) -> Option<Self> {
        let cell = (column < GRID && row < GRID).then(|| column * GRID + row)?;
        ((USED_CELLS >> cell) & 1 != 0).then(|| point_in_cell(cell))
    }

    /// Its column on the grid, from 0 for `a`.
    pub fn column(self) -> u8 {
        self.junction().cell / GRID
    }

    /// Its row on the grid, from 0 for `1`.
    pub fn row(self) -> u8 {
        self.junction().cell % GRID
    }

    #[inline]
    pub(crate) fn neighbours(self) -> Points {
        self.junction().neighbours
    }

    #[inline]
    pub(crate) fn jumps(self) -> &'static [Jump] {
        let junction = self.junction();
        &junction.jumps[..junction.jump_count]
    }

    /// The point that a jump from here to `to` passes over.
    pub(crate) fn jumped_point(self, to: Self) -> Option<Self> {
        self.jumps().iter().find(|jump| jump.to == to).map(|jump| jump.over)
    }

    #[inline]
    fn junction(self) -> &'static Junction {
        &JUNCTIONS[self.index() % JUNCTIONS.len()]
    }
}

/// One of the eight ways to turn or mirror the board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    quarter_turns: u8,
    mirrored: bool,
}

impl Symmetry {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|index| Self { quarter_turns: index % 4, mirrored: index >= 4 })
    }

    pub(super) fn quarter_turns(quarter_turns: u8) -> Self {
        Self { quarter_turns, mirrored: false }
    }

    pub(super) fn inverse(self) -> Self {
        if self.mirrored { self } else { Self::quarter_turns((4 - self.quarter_turns) % 4) }
    }

    pub(crate) fn point(self, point: Point) -> Point {
        let (mut column, mut row) = (point.column(), point.row());
        if self.mirrored {
            column = GRID - 1 - column;
        }
        for _ in 0..self.quarter_turns {
            (column, row) = (GRID - 1 - row, column);
        }
        point_in_cell(column * GRID + row)
    }

    pub(crate) fn points(self, points: Points) -> Points {
        points.into_iter().map(|point| self.point(point)).collect()
    }
}
