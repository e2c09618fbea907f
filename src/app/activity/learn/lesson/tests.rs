use super::script::{LessonStep, Taught, steps};
use crate::rules::deviyan::{self, COWS, LEOPARDS};
use crate::rules::pallankuli::{Event, Hole, NORTH, SOUTH};
use crate::rules::{Deviyan, Outcome, Pallankuli, State};

fn play<G: Taught>(step: &LessonStep<G>, mv: G::Move) -> (State<G>, Vec<G::Event>) {
    let (mut state, mut events) = (State::from_position(G::default(), step.position), Vec::new());
    state.play_observed(mv, |event| events.push(event)).unwrap();
    (state, events)
}

fn other_moves<G: Taught>(step: &LessonStep<G>) -> impl Iterator<Item = G::Move> {
    G::default().moves(&step.position).into_iter().filter(|mv| !step.answers.contains(mv))
}

fn check_moves_and_words<G: Taught>() {
    for step in steps::<G>() {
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
    check_moves_and_words::<Pallankuli>();
    check_moves_and_words::<Deviyan>();
}

/// Everything but the plain drops and the halt.
fn highlights(events: &[Event]) -> String {
    let highlight = |event: &Event| match *event {
        Event::Lift { hole, .. } => Some(format!("lift {hole}")),
        Event::Cow { hole, to } if to == hole.owner() => Some(format!("cow {hole}")),
        Event::Capture { hole, seeds, by: SOUTH } => Some(format!("take {seeds} {hole}")),
        Event::Pass { side: NORTH } => Some("pass".to_owned()),
        Event::Deal { hole, seeds: 0 } => Some(format!("blind {hole}")),
        _ => None,
    };
    events.iter().filter_map(highlight).collect::<Vec<_>>().join(", ")
}

#[test]
fn each_pallankuli_step_shows_its_idea_and_no_other() {
    let steps = steps::<Pallankuli>();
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
    let steps = steps::<Deviyan>();
    let ideas: Vec<_> = steps.iter().map(|step| step.idea.as_str()).collect();
    assert_eq!(ideas, ["board", "place", "step", "jump", "protect", "herd", "enclose"]);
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
            ("herd", Walk { side: COWS, to, .. }) => {
                to.to_string() == "e7" && !after.position().can_jump()
            }
            ("enclose", _) => after.outcome() == Some(Outcome::Win(COWS)),
            _ => false,
        };
        assert!(shows_it, "{}", step.idea);
    }
}

#[test]
fn every_wrong_answer_to_a_deviyan_riddle_is_refuted() {
    for step in steps::<Deviyan>().iter().filter(|step| step.riddle) {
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
