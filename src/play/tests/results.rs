//! Whole games against the computer, with no window, and which of them count.

use super::*;

fn one_round() -> Table<Pallankuli> {
    let game = Pallankuli::default().with_rule("rounds", "1").unwrap();
    seated(Record::new(game), DUEL, Mode::Play)
}

fn play_any_move<G: Coach>(table: &mut Table<G>) {
    let mv = table.record().state(table.cursor()).moves()[0];
    play(table, &mv.to_string());
}

/// Plays the game to its end, and returns the results that were counted.
fn finish<G: Coach>(table: &mut Table<G>) -> Vec<GameResult> {
    settle(table);
    while table.outcome().is_none() {
        play_any_move(table);
        while table.is_computers_turn() || table.is_between_rounds() {
            table.apply(Command::NextRound);
            run_until(table, |table| !table.is_due());
        }
    }
    let counted = |happening| match happening {
        Happening::Counted(result) => Some(result),
        _ => None,
    };
    table.take_happenings().into_iter().filter_map(counted).collect()
}

fn reseat(table: &mut Table<Pallankuli>, level: Level) {
    let mut info = table.record().info().clone();
    info.set_seat(Side::Second, Seat::Computer(level), "");
    table.apply(Command::SetInfo(info));
}

#[test]
fn a_whole_game_against_the_computer_is_played_and_counted_once() {
    fn check<G: Coach>(game: G) {
        let mut table = seated(Record::new(game), DUEL, Mode::Play);
        let results = finish(&mut table);
        let outcome = table.outcome().unwrap();
        let expected =
            GameResult { kind: G::KIND, level: Level::WEAKEST, person: Side::First, outcome };
        assert_eq!(results, [expected]);
        assert_eq!(table.cursor(), table.record().last());

        table.apply(Command::Undo);
        assert_eq!(finish(&mut table), []);
    }
    check(Pallankuli::default().with_rule("rounds", "2").unwrap());
    check(Deviyan::default());
}

#[test]
fn a_game_whose_level_was_changed_after_it_began_does_not_count() {
    let second = Level::new(2).unwrap();
    let mut table = one_round();
    play(&mut table, "S1");
    settle(&mut table);
    reseat(&mut table, second);
    assert_eq!(finish(&mut table), []);

    let mut table = one_round();
    reseat(&mut table, second);
    assert_eq!(finish(&mut table)[0].level, second);
}

#[test]
fn a_move_made_for_the_computer_in_study_stops_only_its_own_line_from_counting() {
    for (leaves_the_line, results) in [(false, 0), (true, 1)] {
        let mut table = one_round();
        table.apply(Command::SetMode(Mode::Study));
        play(&mut table, "S1 N2");
        table.apply(Command::SetMode(Mode::Play));
        if leaves_the_line {
            table.apply(Command::Skip(Direction::Back));
            play(&mut table, "S4");
        }
        assert_eq!(finish(&mut table).len(), results);
    }
}

#[test]
fn a_game_from_a_set_up_position_does_not_count() {
    let game = Pallankuli::default().with_rule("rounds", "1").unwrap();
    let record = Record::from_start(game, "0,0,0,0,0,0,1/0,0,0,0,0,0,0 61-22 S S").unwrap();
    assert_eq!(finish(&mut seated(record, DUEL, Mode::Play)), []);
}
