//! Why a move is the one to play, in words.

use crate::engine::deviyan::den::Den;
use crate::engine::deviyan::doors::{self, CROWDED};
use crate::engine::deviyan::terrain::{Threats, exposed, flood, room, spread};
use crate::engine::{Candidate, Value};
use crate::rules::deviyan::{COWS, Deviyan, HuntEnd, Move, Point, Points, Position};
use crate::text::{Message, msg};

/// The cows in hand from which on it is time for the leopards to think of a den.
const DEN_SEASON: u8 = 8;

/// A clause about the first of `ranked`: "saves the cow on e4".
pub(super) fn reason(game: &Deviyan, before: &Position, ranked: &[Candidate<Move>]) -> Message {
    let Some((best, Ok(after))) = ranked.first().map(|best| (best, game.try_play(before, best.mv)))
    else {
        return msg!("deviyan-hint-best");
    };
    let loses = |candidate: &Candidate<Move>| matches!(candidate.value, Value::LossIn(_));
    match best.value {
        Value::HoldsDen(_) => {
            let triangle = doors::nearest(&end_of_line(game, before, &best.line)).name();
            match Den::held(game, before) {
                Some(_) => msg!("deviyan-hint-holds-den", triangle = triangle),
                None => msg!("deviyan-hint-reaches-den", triangle = triangle),
            }
        }
        Value::FacesDen(_) => msg!("deviyan-hint-faces-den"),
        Value::WinIn(moves) if before.mover == COWS => {
            msg!("deviyan-hint-encloses", moves = moves)
        }
        Value::WinIn(1) if game.judge(&after) == Some(HuntEnd::CowsTaken) => {
            msg!("deviyan-hint-last-cow")
        }
        Value::WinIn(moves) => msg!("deviyan-hint-wins", moves = moves),
        _ if ranked.len() == 1 => msg!("deviyan-hint-only-move"),
        Value::LossIn(_) => msg!("deviyan-hint-holds-out"),
        _ if before.mover == COWS => cows_reason(game, before, &after, best.mv),
        _ if !best.mv.is_jump() && ranked[1..].iter().all(loses) => {
            msg!("deviyan-hint-only-escape")
        }
        _ => leopards_reason(game, before, &after),
    }
}

/// A clause on what a move does, seen with no search.
pub(super) fn purpose(game: &Deviyan, before: &Position, after: &Position, mv: Move) -> Message {
    if before.mover == COWS {
        cows_reason(game, before, after, mv)
    } else {
        leopards_reason(game, before, after)
    }
}

/// Where a line of play ends.
pub(super) fn end_of_line(game: &Deviyan, start: &Position, line: &[Move]) -> Position {
    line.iter().fold(*start, |position, &mv| game.try_play(&position, mv).unwrap_or(position))
}

/// What a cow's move does about the den that the leopards are nearest to, if anything.
fn door_reason(game: &Deviyan, before: &Position, after: &Position) -> Option<Message> {
    let triangle = doors::at_stake(game, before)?;
    let cows_inside = |position: &Position| (triangle.inside() & position.cows).len();
    if cows_inside(after) >= CROWDED {
        Some(msg!("deviyan-hint-crowds", triangle = triangle.name()))
    } else if !doors::is_open(game, after, triangle) {
        let door = triangle.door_name();
        Some(if after.cows.contains(triangle.door()) {
            msg!("deviyan-hint-shuts", door = door)
        } else {
            msg!("deviyan-hint-bars", door = door)
        })
    } else {
        let fills = cows_inside(after) > cows_inside(before);
        fills.then(|| msg!("deviyan-hint-fills", triangle = triangle.name()))
    }
}

fn cows_reason(game: &Deviyan, before: &Position, after: &Position, mv: Move) -> Message {
    let (threatened, still) = (Threats::in_position(before).cows, Threats::in_position(after).cows);
    let at_risk =
        |position: &Position| exposed(flood(position.leopards, position.cows), position.cows);
    let covered = at_risk(before) & !at_risk(after) & after.cows;
    let (room_before, room_after) = (room(before).len(), room(after).len());
    if let Some(point) = first(still & !threatened) {
        msg!("deviyan-hint-offers", point = point)
    } else if let Some(point) = first(threatened & !still) {
        msg!("deviyan-hint-saves", point = point)
    } else if let Some(reason) = door_reason(game, before, after) {
        reason
    } else if room_after + u8::from(mv.from().is_none()) < room_before {
        msg!("deviyan-hint-narrows", points = room_after)
    } else if let Some(point) = first(covered) {
        msg!("deviyan-hint-covers", point = point)
    } else if spread(after.leopards).contains(mv.to()) {
        msg!("deviyan-hint-blocks", point = mv.to())
    } else if mv.from().is_none() {
        msg!("deviyan-hint-builds")
    } else {
        msg!("deviyan-hint-regroups")
    }
}

fn leopards_reason(game: &Deviyan, before: &Position, after: &Position) -> Message {
    let taken = before.cows & !after.cows;
    let threatened = Threats::in_position(after).cows;
    let fresh = threatened & !Threats::in_position(before).cows;
    if taken.len() > 1 {
        msg!("deviyan-hint-takes-many", cows = taken.len())
    } else if let Some(point) = first(taken) {
        msg!("deviyan-hint-takes", point = point)
    } else if threatened.len() > 1 && !fresh.is_empty() {
        msg!("deviyan-hint-forks", cows = threatened.len())
    } else if let Some(point) = first(fresh) {
        msg!("deviyan-hint-threatens", point = point)
    } else if before.must_place() {
        msg!("deviyan-hint-lair")
    } else if let Some(triangle) = doors::at_stake(game, after)
        && before.in_hand <= DEN_SEASON
        && doors::steps_into(after, triangle) < doors::steps_into(before, triangle)
    {
        msg!("deviyan-hint-makes-for", door = triangle.door_name())
    } else {
        msg!("deviyan-hint-keeps-room", points = room(after).len())
    }
}

fn first(points: Points) -> Option<Point> {
    points.into_iter().next()
}
