use super::{Moment, Oversight, Subject, Success, moments, pupils};
use crate::coach::explain::flatters;
use crate::coach::review::JudgedMove;
use crate::coach::{Coach, Idea};
use crate::engine::{Engine, Level, Limits};
use crate::record::{Edit, Record, Seat};
use crate::rules::{Deviyan, Game, Pallankuli, Side, State};

fn state<G: Game>(game: G, position: &str) -> State<G> {
    State::from_position(game, game.parse_position(position).unwrap())
}

fn found<G: Coach>(start: State<G>, moves: &[G::Move], sides: &[Side]) -> Vec<Moment<G>> {
    let limits = Limits::default();
    moments(&JudgedMove::all(start, moves, sides, &limits, || {}), sides, &limits)
}

#[test]
fn a_beginners_game_gives_each_player_three_mistakes_a_round_at_most_and_one_good_move() {
    let start = State::new(Pallankuli::default().with_rule("rounds", "3").unwrap());
    let (mut now, mut moves) = (start.clone(), Vec::new());
    while let Some(mv) = Pallankuli::choose(&now, Level::WEAKEST, 7, &Limits::default()) {
        now.play(mv).unwrap();
        moves.push(mv);
    }
    let all = found(start, &moves, &Side::BOTH);
    let (mistakes, good): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.oversight().is_some());
    assert!(mistakes.len() >= 4 && mistakes.is_sorted_by_key(|moment| moment.number));
    assert_eq!(Vec::from_iter(good.iter().map(|it| it.before.mover())), Side::BOTH);
    for moment in &mistakes {
        let place = |it: &Moment<Pallankuli>| (it.before.mover(), it.before.position().round());
        assert!(mistakes.iter().filter(|other| place(other) == place(moment)).count() <= 3);
        let why = &moment.oversight().unwrap().explanation;
        assert_eq!(why.played.first_move(), moves[moment.number - 1]);
        let best = Pallankuli::analyze(&moment.before, &Limits::default())[0].mv;
        assert_eq!(why.better.first_move(), best, "Hint and the coach give one answer");
    }
    for moment in good {
        let Subject::WellDone(story) = &moment.subject else { unreachable!() };
        assert_eq!(story.moves, [moves[moment.number - 1]]);
        assert!(story.upshot.as_ref().unwrap().to_string().starts_with("Another move was worse"));
    }
}

#[test]
fn a_cow_put_beside_a_leopard_is_explained_and_other_tries_are_judged() {
    let before = state(Deviyan::default(), "c3,e5/g7 23 C 0");
    let [played, as_bad] = ["e6", "f5"].map(|mv| mv.parse().unwrap());
    let oversight = Oversight::seen(&before, played, &Limits::default()).unwrap();
    let why = &oversight.explanation;
    assert_eq!(why.headline.to_string(), "e6 puts a cow where she can be jumped");
    assert_eq!(why.idea, Some(Idea::SafePoints));
    let told: Vec<_> = why.played.in_full().map(ToString::to_string).collect();
    let danger = "A leopard is beside the cow on e6, and e7 behind her is free.";
    assert_eq!(told[..3], ["A cow goes to e6.", danger, "A leopard jumps the cow on e6."]);

    let success = |mv| oversight.retry(&before, mv).success;
    assert_eq!([played, as_bad].map(success), [Success::None; 2]);
    assert_eq!(success(why.better.first_move()), Success::AsGoodAsAny);
    assert_eq!(
        oversight.retry(&before, as_bad).remark.to_string(),
        "f5 puts a cow where she can be jumped"
    );
    assert!(Oversight::seen(&before, why.better.first_move(), &Limits::default()).is_none());
}

#[test]
fn only_a_person_at_this_screen_is_taught_if_there_is_one() {
    let mut record = Record::new(Pallankuli::default());
    assert_eq!(pupils(&record), Side::BOTH);
    let mut info = record.info().clone();
    info.set_seat(Side::First, Seat::Computer(Level::WEAKEST), "");
    record.apply(Edit::Info(info)).unwrap();
    assert_eq!(pupils(&record), [Side::Second]);
}

#[test]
fn a_line_in_which_the_leopards_pass_over_a_cow_is_not_shown_as_safe() {
    let before = state(Deviyan::default(), "c3,e5/g7 23 C 0");
    let line = |moves: [&str; 2]| moves.map(|mv| mv.parse().unwrap());
    assert!(flatters(&before, &line(["e6", "c3-c4"])));
    assert!(!flatters(&before, &line(["e6", "e5xe7"])));
}

#[test]
fn no_try_that_is_plainly_better_than_the_mistake_gets_a_cross() {
    let (before, limits) = (State::new(Pallankuli::default()), Limits::default());
    let oversight = Oversight::seen(&before, "S4".parse().unwrap(), &limits).unwrap();
    let success = |mv: &str| oversight.retry(&before, mv.parse().unwrap()).success;
    assert_eq!(["S3", "S5", "S6", "S7"].map(success), [Success::Partial; 4]);
}
