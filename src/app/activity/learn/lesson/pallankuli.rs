//! What the lessons need to know of Pallankuli. The first has a step for each of the rules that the
//! player has chosen.

use super::script::{LessonStep, Taught};
use super::written;
use crate::coach::puzzles::events;
use crate::play::{Basic, Example, SHORT_ROW, Topic};
use crate::rules::pallankuli::{Event, Halt, Hole, NORTH, RoundEnd, SOUTH, Takings};
use crate::rules::{Pallankuli, State};
use crate::text::Arg;

impl Taught for Pallankuli {
    const UNDER_ANY_RULES: bool = true;

    fn steps(&self, topic: Topic) -> Vec<LessonStep<Self>> {
        if let Topic::Idea(_) = topic {
            return written::steps(topic, *self);
        }
        let step = |basic: Basic| {
            let example = basic.example(self)?;
            // These tell what went into the reserve, so their board must not be refilled from it.
            let start = if matches!(basic, Basic::RowEmpty | Basic::Payout) {
                State::from_position(Self { rounds: Some(1), ..*self }, *example.start.position())
            } else {
                example.start.clone()
            };
            Some(LessonStep {
                facts: facts(&example),
                answers: vec![example.hole],
                riddle: basic == Basic::Choose,
                ..LessonStep::new(topic, name(basic), start)
            })
        };
        let board = LessonStep::new(topic, "board", State::new(*self));
        [board].into_iter().chain(Basic::ALL.into_iter().filter_map(step)).collect()
    }

    fn spots(hole: Hole) -> Vec<Hole> {
        vec![hole]
    }

    fn punishment(state: &State<Self>) -> Option<Hole> {
        let takings = |hole: &Hole| Takings::of(&events(state, *hole)).seeds(hole.owner());
        state.moves().into_iter().filter(|hole| takings(hole) > 0).max_by_key(takings)
    }
}

fn name(basic: Basic) -> &'static str {
    match basic {
        Basic::Sow => "sow",
        Basic::Relay => "relay",
        Basic::Capture => "capture",
        Basic::Choose => "choose",
        Basic::Onward => "onward",
        Basic::Run => "run",
        Basic::Cow => "cow",
        Basic::Kasi => "kasi",
        Basic::Claim => "claim",
        Basic::Pass => "pass",
        Basic::RowEmpty => "row-empty",
        Basic::Payout => "payout",
        Basic::Refill => "refill",
        Basic::Blind => "blind",
    }
}

/// What happens in an example, by the names that the English `lessons.ftl` explains.
fn facts(example: &Example) -> Vec<(&'static str, Arg)> {
    let events = &example.events[1..];
    let next = events.iter().find_map(|event| match *event {
        Event::Lift { hole, .. } => Some(hole),
        Event::Halt(Halt::EmptyHole { next } | Halt::Kasi { next }) => Some(next),
        _ => None,
    });
    let mut emptied = events.iter().filter_map(|event| match *event {
        Event::Lift { hole, .. }
        | Event::Cow { hole, .. }
        | Event::Capture { hole, .. }
        | Event::Claim { hole, .. } => Some(hole),
        _ => None,
    });
    let holes = [
        ("hole", Some(example.hole)),
        ("last", example.last_drop()),
        ("next", next),
        ("first", emptied.next()),
        ("second", emptied.next()),
    ];
    let named = holes.into_iter().filter_map(|(name, hole)| Some((name, hole?.to_string().into())));
    let mut facts: Vec<(_, Arg)> = named.collect();
    facts.push(("number", example.hole.number().into()));
    facts.push(("taken", Takings::of(events).seeds(SOUTH).into()));
    for event in events {
        match *event {
            Event::RoundEnd { why, shares, reserves, .. } => {
                let ending = match why {
                    RoundEnd::Repetition => "repetition",
                    RoundEnd::BoardEmpty | RoundEnd::RowEmpty(_) => "other",
                };
                facts.push(("ending", ending.into()));
                facts.push(("rest", shares[SOUTH].into()));
                facts.push(("held", reserves[NORTH].into()));
                facts.push(("filled", SHORT_ROW.0.into()));
                facts.push(("left", SHORT_ROW.1.into()));
            }
            Event::Payout { claims, shares, .. } => {
                facts.push((if claims[NORTH] { "shared" } else { "sole" }, shares[SOUTH].into()));
            }
            _ => {}
        }
    }
    facts
}
