use super::script::{LessonStep, Taught, conclusion, steps};
use crate::engine::deviyan::den::{Den, leopards_hold};
use crate::engine::deviyan::terrain::room;
use crate::play::Course;
use crate::rules::deviyan::{self, COWS, LEOPARDS};
use crate::rules::pallankuli::{Event, Hole, NORTH, SOUTH};
use crate::rules::{Deviyan, Game, GameKind, Outcome, Pallankuli, Side, State, with_game};

const DEVIYAN: Course = Course::Basics(GameKind::Deviyan);

fn play<G: Taught>(step: &LessonStep<G>, mv: G::Move) -> (State<G>, Vec<G::Event>) {
    let (mut state, mut events) = (State::from_position(G::default(), step.position), Vec::new());
    state.play_observed(mv, |event| events.push(event)).unwrap();
    (state, events)
}

fn other_moves<G: Taught>(step: &LessonStep<G>) -> impl Iterator<Item = G::Move> {
    G::default().moves(&step.position).into_iter().filter(|mv| !step.answers.contains(mv))
}

fn check_moves_and_words<G: Taught>(course: Course) {
    assert!(!conclusion(course).to_string().starts_with("lesson-"), "{course:?}");
    for step in steps::<G>(course) {
        let mut messages = vec![step.title(), step.text()];
        messages.extend(
            step.task().into_iter().flat_map(|task| [task, step.result(), step.correction()]),
        );
        for message in messages {
            assert!(!message.to_string().starts_with("lesson-"), "{message} is missing");
        }
        for answer in &step.answers {
            let (mut state, _) = play(&step, *answer);
            step.reply.into_iter().for_each(|reply| state.play(reply).unwrap());
        }
    }
}

#[test]
fn every_step_has_legal_moves_and_all_its_words() {
    for course in Course::all() {
        with_game!(course.game(), G => check_moves_and_words::<G>(course));
    }
}

/// Everything but the plain drops and the halt.
fn highlights(events: &[Event]) -> String {
    let highlight = |event: &Event| match *event {
        Event::Lift { hole, .. } => Some(format!("lift {hole}")),
        Event::Cow { hole, to, .. } if to == hole.owner() => Some(format!("cow {hole}")),
        Event::Capture { hole, seeds, by: SOUTH } => Some(format!("take {seeds} {hole}")),
        Event::Pass { side: NORTH } => Some("pass".to_owned()),
        Event::Deal { hole, seeds: 0 } => Some(format!("blind {hole}")),
        _ => None,
    };
    events.iter().filter_map(highlight).collect::<Vec<_>>().join(", ")
}

#[test]
fn each_pallankuli_step_shows_its_idea_and_no_other() {
    let steps = steps::<Pallankuli>(Course::Basics(GameKind::Pallankuli));
    let shown = |step: &LessonStep<Pallankuli>| {
        format!("{}: {}", step.idea, highlights(&play(step, step.answers[0]).1))
    };
    let expected = [
        "sow: lift S5",
        "relay: lift S1, lift S4",
        "capture: lift S2, take 9 N3",
        "cow: lift S3, cow S6, cow N1",
        "choose: lift S3, take 12 N2",
        "pass: lift S2, take 5 N3, pass",
        "blind: lift S3, cow S4, blind N6, blind N7",
    ];
    assert_eq!(steps[1..].iter().map(shown).collect::<Vec<_>>(), expected);

    let sown = play(&steps[1], steps[1].answers[0]).1;
    assert!(sown.contains(&Event::Drop { hole: Hole::new(NORTH, 1).unwrap() }));
    for riddle in steps.iter().filter(|step| step.riddle) {
        assert!(other_moves(riddle).all(|mv| !highlights(&play(riddle, mv).1).contains("N2")));
    }
}

#[test]
fn each_deviyan_step_shows_its_idea() {
    use deviyan::Event::{Jump, Place, Step as Walk};
    let steps = steps::<Deviyan>(DEVIYAN);
    let ideas: Vec<_> = steps.iter().map(|step| step.idea.as_str()).collect();
    assert_eq!(ideas, ["board", "place", "step", "jump", "protect", "herd", "enclose", "limit"]);
    for (step, answer) in
        steps.iter().flat_map(|step| step.answers.iter().map(move |answer| (step, *answer)))
    {
        let (after, events) = play(step, answer);
        let shows_it = match (step.idea.as_str(), events[0]) {
            ("place", Place { side: LEOPARDS, .. }) | ("step", Walk { side: LEOPARDS, .. }) => true,
            ("jump", Jump { .. }) => after.position().cows_taken() == 1,
            ("protect", Place { side: COWS, .. }) => {
                step.position.can_jump() && !after.position().can_jump()
            }
            ("herd", Walk { side: COWS, .. }) => {
                room(after.position()).len() < room(&step.position).len()
                    && !after.position().can_jump()
            }
            ("limit", _) => {
                after.game().steps_left(&step.position) == Some(1)
                    && after.outcome() == Some(Outcome::Win(COWS))
            }
            ("enclose", _) => after.outcome() == Some(Outcome::Win(COWS)),
            _ => false,
        };
        assert!(shows_it, "{}", step.idea);
        assert!(!leopards_hold(after.game(), after.position()), "{} is lost", step.idea);
    }
}

/// Whether a side can force a win, or the leopards a den of the tables, within so many plies.
fn prevails(side: Side, position: &deviyan::Position, plies: u8) -> bool {
    let game = Deviyan::default();
    if let Some(outcome) = game.outcome(position) {
        return outcome == Outcome::Win(side);
    }
    if leopards_hold(&game, position) {
        return side == LEOPARDS;
    }
    let mut moves = game.moves(position).into_iter();
    let goes_on = |mv| prevails(side, &game.try_play(position, mv).unwrap(), plies - 1);
    plies > 0 && if position.mover == side { moves.any(goes_on) } else { moves.all(goes_on) }
}

#[test]
fn each_step_on_dens_says_only_what_is_proved() {
    let game = Deviyan::default();
    let [door, den, hold, shut, crowd] = &steps::<Deviyan>(Course::Dens)[..] else {
        panic!("five steps")
    };
    let after = |step, mv| *play(step, mv).0.position();
    assert_eq!(door.answers[0].to(), deviyan::Triangle::North.door());
    assert!(!after(door, door.answers[0]).can_jump());

    assert_eq!(Den::held(&game, &den.position), None);
    for answer in &den.answers {
        let closed = game.try_play(&after(den, *answer), den.reply.unwrap()).unwrap();
        assert!(Den::held(&game, &closed).is_some(), "{answer}");
    }
    assert!(Den::held(&game, &after(hold, hold.answers[0])).is_some());

    for riddle in [shut, crowd] {
        assert!(riddle.answers.iter().all(|mv| !leopards_hold(&game, &after(riddle, *mv))));
        for mv in other_moves(riddle) {
            let refuted = game.try_play(&after(riddle, mv), riddle.refutation.unwrap()).unwrap();
            assert!([0, 2, 4, 6].iter().any(|plies| prevails(LEOPARDS, &refuted, *plies)), "{mv}");
        }
    }
    assert!(crowd.answers.iter().all(|mv| prevails(COWS, &after(crowd, *mv), 2)));
}

#[test]
fn every_wrong_answer_to_a_deviyan_riddle_is_refuted() {
    for step in steps::<Deviyan>(DEVIYAN).iter().filter(|step| step.riddle) {
        for mv in other_moves(step) {
            assert_eq!(
                play(step, mv).0.play(step.refutation.unwrap()),
                Ok(()),
                "{mv} in {}",
                step.idea
            );
        }
    }
}
