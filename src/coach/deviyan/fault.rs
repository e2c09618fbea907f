//! What one line of play does worse than another, in the game's own terms.

use super::hint::end_of_line;
use crate::coach::Idea;
use crate::engine::deviyan::den::{Den, leopards_hold};
use crate::engine::deviyan::doors;
use crate::engine::deviyan::terrain::{flood, room};
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Move, Point, Points, Position, Triangle};
use crate::rules::{Game, Outcome, Rules, Side};
use crate::text::{Message, msg};

/// The points of room that make a difference worth naming.
const MUCH_ROOM: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Misstep {
    LosesGame,
    AllowsTrap,
    MissesWin {
        side: Side,
        moves: u16,
    },
    AllowsDen(Triangle),
    MissesDen(Triangle),
    LeavesDen(Triangle),
    /// `is_there` if the cow stands on the point straight after the move.
    LosesCow {
        point: Point,
        is_there: bool,
    },
    MissesCow {
        point: Point,
        at_once: bool,
    },
    LeavesDoorOpen {
        triangle: Triangle,
        in_hand: u8,
    },
    LeavesTriangleOpen(Triangle),
    EntersTooSoon {
        triangle: Triangle,
        in_hand: u8,
    },
    LetsDoorShut(Triangle),
    Parts,
    GivesRoom {
        wide: u8,
        narrow: u8,
    },
    LosesRoom(u8),
}

/// Two lines from one position.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub(super) game: &'a Deviyan,
    pub(super) position: &'a Position,
    pub(super) played: &'a [Move],
    pub(super) better: &'a [Move],
}

impl<'a> Lines<'a> {
    pub(super) fn cut(self, plies: usize) -> Self {
        let cut = |line: &'a [Move]| &line[..plies.min(line.len())];
        Self { played: cut(self.played), better: cut(self.better), ..self }
    }

    /// Where the played line ends, and the better.
    pub(super) fn ends(self) -> [Position; 2] {
        [self.played, self.better].map(|line| end_of_line(self.game, self.position, line))
    }

    /// The game or a den, won in one line and not in the other.
    pub(super) fn decisive_fault(self) -> Option<Misstep> {
        let (mover, [played, better]) = (self.position.mover, self.ends());
        let wins = |side, end| self.game.outcome(end) == Some(Outcome::Win(side));
        let holds = |end| self.game.outcome(end).is_none() && leopards_hold(self.game, end);
        if mover == COWS && holds(&played) && !holds(&better) {
            Some(Misstep::AllowsDen(doors::nearest(&played)))
        } else if wins(mover, &better) && !wins(mover, &played) {
            Some(Misstep::MissesWin { side: mover, moves: self.better.len().div_ceil(2) as u16 })
        } else if wins(!mover, &played) && !wins(!mover, &better) {
            Some(Misstep::losing(mover))
        } else {
            let loses_den = mover == LEOPARDS && holds(&better) && !holds(&played);
            loses_den.then(|| self.den_lost(doors::nearest(&better)))
        }
    }

    pub(super) fn den_lost(self, triangle: Triangle) -> Misstep {
        match Den::held(self.game, self.position) {
            Some(_) => Misstep::LeavesDen(triangle),
            None => Misstep::MissesDen(triangle),
        }
    }

    /// A cow that is taken in one line and not in the other.
    pub(super) fn fault_in_cows(self) -> Option<Misstep> {
        let [played, better] = self.ends();
        if self.position.mover == COWS {
            let point = victim(self.played, self.better).filter(|_| played.taken > better.taken)?;
            Some(Misstep::LosesCow { point, is_there: self.cut(1).ends()[0].cows.contains(point) })
        } else {
            let point = victim(self.better, self.played).filter(|_| better.taken > played.taken)?;
            Some(Misstep::MissesCow {
                point,
                at_once: victims(&self.better[..1]).any(|it| it == point),
            })
        }
    }

    /// For the leopards: going into a triangle that the cows still have time to crowd.
    pub(super) fn early_entry(self) -> Option<Misstep> {
        let entered = |line: &[Move]| {
            let (from, to) = (line[0].from()?, line[0].to());
            let is_entered = |inside: Points| inside.contains(to) && !inside.contains(from);
            Triangle::ALL.into_iter().find(|triangle| is_entered(triangle.inside()))
        };
        let (triangle, in_hand) = (entered(self.played)?, self.position.in_hand);
        let is_early = self.position.mover == LEOPARDS && in_hand >= doors::CROWDED;
        (is_early && entered(self.better).is_none())
            .then_some(Misstep::EntersTooSoon { triangle, in_hand })
    }

    /// A difference in where the leopards can go.
    pub(super) fn fault_in_ground(self) -> Option<Misstep> {
        let [played, better] = self.ends();
        // The line that suits the leopards, and the one that suits the cows.
        let (free, tight) =
            if self.position.mover == COWS { (played, better) } else { (better, played) };
        let at_stake = doors::at_stake(self.game, &free);
        let triangle = at_stake.filter(|it| !doors::is_open(self.game, &tight, *it));
        let (wide, narrow) = (room(&free).len(), room(&tight).len());
        let is_roomier = wide >= narrow + MUCH_ROOM;
        match (self.position.mover, triangle) {
            (COWS, Some(triangle)) => {
                Some(self.open_door(triangle).unwrap_or(Misstep::LeavesTriangleOpen(triangle)))
            }
            (COWS, None) => is_roomier.then_some(Misstep::GivesRoom { wide, narrow }),
            (LEOPARDS, _) if are_together(&free) && !are_together(&tight) => Some(Misstep::Parts),
            (LEOPARDS, Some(triangle)) => Some(Misstep::LetsDoorShut(triangle)),
            (LEOPARDS, None) => is_roomier.then_some(Misstep::LosesRoom(narrow)),
        }
    }

    /// `None` if the move played shuts the door, or a leopard has reached it already.
    pub(super) fn open_door(self, triangle: Triangle) -> Option<Misstep> {
        let [after, _] = self.cut(1).ends();
        let is_reached = !(triangle.inside().with(triangle.door()) & after.leopards).is_empty();
        (!is_reached && doors::is_open(self.game, &after, triangle))
            .then_some(Misstep::LeavesDoorOpen { triangle, in_hand: after.in_hand })
    }
}

impl Misstep {
    pub(super) fn losing(side: Side) -> Self {
        if side == COWS { Self::LosesGame } else { Self::AllowsTrap }
    }

    /// Lacks `played`, and does not name the better move.
    pub(super) fn headline(self) -> Message {
        self.worded(|name| Message::new(format!("fault-{name}")))
    }

    /// Lacks `played` and `best`. Game files store it.
    pub(super) fn verdict(self) -> Message {
        self.worded(|name| Message::new(format!("deviyan-loss-{name}")))
    }

    fn worded(self, named: impl Fn(&str) -> Message) -> Message {
        match self {
            Self::LosesGame => named("game"),
            Self::AllowsTrap => named("enclosed"),
            Self::MissesWin { moves, .. } => named("missed-win").with("moves", moves),
            Self::AllowsDen(triangle) => named("allows-den").with("triangle", triangle.name()),
            Self::MissesDen(triangle) => named("missed-den").with("triangle", triangle.name()),
            Self::LeavesDen(triangle) => named("leaves-den").with("triangle", triangle.name()),
            Self::LosesCow { point, is_there: true } => named("cow").with("point", point),
            Self::LosesCow { .. } => named("cow-soon"),
            Self::MissesCow { point, at_once: true } => named("missed-cow").with("point", point),
            Self::MissesCow { .. } => named("missed-cow-soon"),
            Self::LeavesDoorOpen { triangle, in_hand } => {
                named("door-open").with("door", triangle.door_name()).with("cows", in_hand)
            }
            Self::LeavesTriangleOpen(triangle) => {
                named("triangle-open").with("triangle", triangle.name())
            }
            Self::EntersTooSoon { triangle, in_hand } => {
                named("too-soon").with("triangle", triangle.name()).with("cows", in_hand)
            }
            Self::LetsDoorShut(triangle) => named("door-shut").with("door", triangle.door_name()),
            Self::Parts => named("parted"),
            Self::GivesRoom { wide, narrow } => {
                named("room").with("points", wide).with("fewer", narrow)
            }
            Self::LosesRoom(narrow) => named("cramped").with("points", narrow),
        }
    }

    pub(super) fn idea(self) -> Idea {
        match self {
            Self::LosesGame | Self::LosesCow { .. } => Idea::SafePoints,
            Self::MissesCow { .. } | Self::MissesWin { side: LEOPARDS, .. } => Idea::Hunt,
            Self::MissesWin { side: COWS, .. } => Idea::Trap,
            Self::GivesRoom { .. } => Idea::Wall,
            Self::AllowsTrap | Self::Parts | Self::LosesRoom(_) => Idea::KeepRoom,
            _ => Idea::Dens,
        }
    }

    pub(super) fn point(self) -> Option<Point> {
        match self {
            Self::LosesCow { point, .. } | Self::MissesCow { point, .. } => Some(point),
            _ => self.triangle().map(Triangle::door),
        }
    }

    fn triangle(self) -> Option<Triangle> {
        match self {
            Self::AllowsDen(triangle)
            | Self::MissesDen(triangle)
            | Self::LeavesDen(triangle)
            | Self::LeavesDoorOpen { triangle, .. }
            | Self::LeavesTriangleOpen(triangle)
            | Self::EntersTooSoon { triangle, .. }
            | Self::LetsDoorShut(triangle) => Some(triangle),
            _ => None,
        }
    }

    /// How things stand at the end of a line from `start`, in the matter of this fault.
    pub(super) fn upshot(self, game: &Deviyan, start: &Position, end: &Position) -> Message {
        if let Some(ending) = game.ending(end) {
            return ending;
        }
        match (self, self.triangle()) {
            (Self::LosesGame | Self::AllowsTrap | Self::MissesWin { .. }, _) => {
                msg!("story-goes-on")
            }
            (Self::LosesCow { .. } | Self::MissesCow { .. }, _) => {
                msg!("story-cows-taken", cows = end.taken - start.taken)
            }
            (Self::Parts, _) if are_together(end) => msg!("story-together"),
            (Self::Parts, _) => msg!("story-apart"),
            (_, Some(_)) if leopards_hold(game, end) => {
                msg!("story-den", triangle = doors::nearest(end).name())
            }
            (Self::AllowsDen(_) | Self::MissesDen(_) | Self::LeavesDen(_), _) => {
                msg!("story-no-den")
            }
            (_, Some(triangle)) if doors::is_open(game, end, triangle) => {
                msg!("story-open", triangle = triangle.name())
            }
            (_, Some(triangle)) => msg!("story-shut", triangle = triangle.name()),
            (_, None) => msg!("story-room", points = room(end).len()),
        }
    }
}

/// Where the cows stood that a line takes.
pub(super) fn victims(line: &[Move]) -> impl Iterator<Item = Point> {
    let jumps = line.iter().filter(|mv| mv.is_jump()).flat_map(|mv| mv.legs());
    jumps.filter_map(|(from, to)| from.jumped_point(to))
}

/// The first of `line`'s that `other` spares, if there is one, or else its first.
fn victim(line: &[Move], other: &[Move]) -> Option<Point> {
    let is_spared = |point: &Point| victims(other).all(|theirs| theirs != *point);
    victims(line).find(is_spared).or_else(|| victims(line).next())
}

/// Whether one leopard can walk to the other.
fn are_together(position: &Position) -> bool {
    let one = position.leopards.into_iter().take(1).collect();
    (position.leopards & !flood(one, position.cows)).is_empty()
}
