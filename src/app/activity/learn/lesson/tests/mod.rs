mod strategy;

use super::script::{LessonStep, Taught, conclusion};
use crate::app::facts::Playable;
use crate::coach::Idea;
use crate::engine::deviyan::den::{Den, leopards_hold};
use crate::engine::deviyan::terrain::room;
use crate::play::{Basic, Topic};
use crate::rules::deviyan::{self, COWS, LEOPARDS};
use crate::rules::{Deviyan, Game, GameKind, Outcome, Pallankuli, Side, State, with_game};
use crate::text::Language;

const DEVIYAN: Topic = Topic::Basics(GameKind::Deviyan);

fn steps(topic: Topic) -> Vec<LessonStep<Deviyan>> {
    Deviyan::first_game().steps(topic)
}

fn play<G: Taught>(step: &LessonStep<G>, mv: G::Move) -> (State<G>, Vec<G::Event>) {
    let mut state = step.start.clone();
    let events = state.play_for_events(mv).unwrap();
    (state, events)
}

fn other_moves<G: Taught>(step: &LessonStep<G>) -> impl Iterator<Item = G::Move> {
    step.start.moves().into_iter().filter(|mv| !step.answers.contains(mv))
}

fn check_moves_and_words<G: Taught>(topic: Topic, game: G) {
    let mut messages = vec![conclusion(topic, &game)];
    for step in game.steps(topic) {
        messages.extend([step.title(), step.text()]);
        messages.extend(
            step.task().into_iter().flat_map(|task| [task, step.result(), step.correction()]),
        );
        for answer in &step.answers {
            let (mut state, _) = play(&step, *answer);
            step.reply.into_iter().for_each(|reply| state.play(reply).unwrap());
        }
    }
    for (message, language) in
        messages.iter().flat_map(|message| Language::ALL.map(|language| (message, language)))
    {
        let text = message.in_language(language);
        assert!(!text.starts_with("lesson-") && !text.contains('{'), "{text} in {game:?}");
    }
}

#[test]
fn every_step_has_legal_moves_and_all_its_words() {
    for topic in GameKind::ALL.into_iter().flat_map(Topic::course) {
        with_game!(topic.game(), G => check_moves_and_words(topic, G::first_game()));
    }
}

#[test]
fn the_pallankuli_lesson_teaches_every_idea_of_any_house_rules() {
    let topic = Topic::Basics(GameKind::Pallankuli);
    for game in
        Pallankuli::presets().into_iter().map(|preset| preset.game).chain(Pallankuli::assorted(30))
    {
        let ideas = Basic::ALL.into_iter().filter(|idea| idea.is_part_of(&game));
        assert_eq!(game.steps(topic).len(), 1 + ideas.count(), "{game:?}");
        check_moves_and_words(topic, game);
    }
}

#[test]
fn the_last_step_of_the_cows_is_the_last_under_the_rules_that_new_game_offers() {
    let limit = steps(DEVIYAN).pop().unwrap();
    assert_eq!(Deviyan::BRISK.steps_left(limit.start.position()), Some(1));
}

#[test]
fn each_deviyan_step_shows_its_idea() {
    use deviyan::Event::{Jump, Place, Step as Walk};
    let steps = steps(DEVIYAN);
    let ideas: Vec<_> = steps.iter().map(|step| step.name.as_str()).collect();
    assert_eq!(ideas, ["board", "place", "step", "jump", "protect", "herd", "enclose", "limit"]);
    for (step, answer) in
        steps.iter().flat_map(|step| step.answers.iter().map(move |answer| (step, *answer)))
    {
        let (after, events) = play(step, answer);
        let shows_it = match (step.name.as_str(), events[0]) {
            ("place", Place { side: LEOPARDS, .. }) | ("step", Walk { side: LEOPARDS, .. }) => true,
            ("jump", Jump { .. }) => after.position().cows_taken() == 1,
            ("protect", Place { side: COWS, .. }) => {
                step.start.position().can_jump() && !after.position().can_jump()
            }
            ("herd", Walk { side: COWS, .. }) => {
                room(after.position()).len() < room(step.start.position()).len()
                    && !after.position().can_jump()
            }
            ("limit", _) => {
                after.game().steps_left(step.start.position()) == Some(1)
                    && after.outcome() == Some(Outcome::Win(COWS))
            }
            ("enclose", _) => after.outcome() == Some(Outcome::Win(COWS)),
            _ => false,
        };
        assert!(shows_it, "{}", step.name);
        assert!(!leopards_hold(after.game(), after.position()), "{} is lost", step.name);
    }
}

/// Whether a side can force a win, or the leopards a den of the tables, within so many plies.
fn prevails(side: Side, position: &deviyan::Position, plies: u8) -> bool {
    let game = Deviyan::first_game();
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
    let game = Deviyan::first_game();
    let [door, den, hold, shut, crowd] = &steps(Topic::Idea(Idea::Dens))[..] else {
        panic!("five steps")
    };
    let after = |step, mv| *play(step, mv).0.position();
    assert_eq!(door.answers[0].to(), deviyan::Triangle::North.door());
    assert!(!after(door, door.answers[0]).can_jump());

    assert_eq!(Den::held(&game, den.start.position()), None);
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
    for step in steps(DEVIYAN).iter().filter(|step| step.riddle) {
        for mv in other_moves(step) {
            assert_eq!(
                play(step, mv).0.play(step.refutation.unwrap()),
                Ok(()),
                "{mv} in {}",
                step.name
            );
        }
    }
}
