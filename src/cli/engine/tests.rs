//! The engine's four commands, from their arguments to their output.

use clap::Parser;

use crate::cli::Cli;

const FINISHED: &str = "0,0,0,0,0,0,0/0,0,0,0,0,0,0 80-4 S S";

/// `Err` holds the complaint, whether about usage or about input.
fn run_with(words: &str, more: &[&str]) -> Result<String, String> {
    let arguments = ["pasu-cli"].into_iter().chain(words.split(' ')).chain(more.iter().copied());
    let cli = Cli::try_parse_from(arguments).map_err(|error| error.to_string())?;
    let mut out = Vec::new();
    cli.command.run(&mut out).map_err(|failure| failure.to_string())?;
    Ok(String::from_utf8(out).unwrap())
}

fn run(words: &str) -> String {
    run_with(words, &[]).unwrap()
}

/// The first three words of each line.
fn values(analysis: &str) -> Vec<String> {
    analysis.lines().map(|line| line.split(' ').take(3).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn best_plays_at_level_six_unless_told_otherwise() {
    assert_eq!(run("best pallankuli"), "S1\n");
    assert_eq!(run("best pallankuli s3 --ms 60000"), "N7\n");
}

#[test]
fn best_gives_a_legal_move_that_a_seed_repeats() {
    for game in ["pallankuli S1", "deviyan e5"] {
        let command = format!("best {game} --level 2 --seed 7");
        let mv = run(&command);
        assert_eq!(run(&command), mv);
        assert!(run(&format!("moves {game}")).contains(&mv));
        assert!(run(&format!("moves {game}")).contains(&run(&format!("best {game} --ms 0"))));
    }
}

#[test]
fn bad_questions_are_refused_with_the_cause() {
    let refusal = |words, more| run_with(words, more).unwrap_err();
    assert!(refusal("best pallankuli --from", &[FINISHED]).contains("the game is over"));
    assert!(refusal("match pallankuli 1 2 --from", &[FINISHED]).contains("the game is over"));
    assert!(refusal("analyze pallankuli N1", &[]).contains("other row"));
    assert!(refusal("best pallankuli --level 7", &[]).contains("from 1 to 6"));
    assert!(refusal("match deviyan one 2", &[]).contains("from 1 to 6"));
    assert!(refusal("match deviyan 1 2 --games 0", &[]).contains("--games"));
    assert!(refusal("review no-such-game.pasu", &[]).contains("no-such-game.pasu"));
}

#[test]
fn analyze_lists_exact_values_best_first() {
    let expected = ["S1 45", "S3 42", "S5 40", "S6 40", "S7 36", "S2 35", "S4 32"]
        .map(|line| format!("{line} exact"));
    assert_eq!(values(&run("analyze pallankuli")), expected);
    assert_eq!(run_with("analyze pallankuli --from", &[FINISHED]).unwrap(), "");
}

#[test]
fn analyze_owns_up_to_estimates() {
    for (command, moves) in [("pallankuli --rule cow=none", 7), ("deviyan", 49)] {
        let values = values(&run(&format!("analyze {command} --ms 20")));
        assert_eq!(values.len(), moves);
        assert!(values.iter().all(|line| line.ends_with(" estimate")), "{values:?}");
    }
}

#[test]
fn analyze_counts_the_moves_to_a_win() {
    let analysis = run_with("analyze deviyan --ms 50 --from", &["c5,e5/e6 16 L 0"]).unwrap();
    assert_eq!(values(&analysis)[0], "e5xe7 W1 exact");
}

#[test]
fn a_match_is_of_one_round_and_repeats_with_its_seed() {
    let report = run("match pallankuli 4 1 --games 10 --seed 3");
    assert_eq!(run("match pallankuli 4 1 --games 10 --seed 3"), report);
    assert!(
        report.contains("rounds=1") && report.contains("95% CI") && report.contains("as north"),
        "{report}"
    );
}

#[test]
fn a_game_past_the_cap_is_unfinished() {
    for game in ["pallankuli --rule rounds=unlimited", "deviyan"] {
        let report = run(&format!("match {game} 1 1 --games 2 --max-moves 9"));
        assert!(
            report.contains("after 9 moves") && report.contains("0 lost, 2 unfinished\n"),
            "{report}"
        );
    }
}

fn review(game: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.pasu");
    run_with(&format!("play {game} --out"), &[path.to_str().unwrap()]).unwrap();
    run_with("review", &[path.to_str().unwrap()]).unwrap()
}

#[test]
fn a_review_gives_losses_turning_points_and_a_summary() {
    let report = review("pallankuli S3 N7");
    assert!(report.contains("N7 was best\n"), "{report}");
    assert!(
        report.contains("Turning points\n  Move 1, South: S3 cost 3 seeds; S1 was best\n\n"),
        "{report}"
    );
    assert!(report.contains("South: moves 1, best 0, slips 0, mistakes 1, blunders 0"), "{report}");
    assert!(report.contains("North: moves 1, best 1,"), "{report}");
}

#[test]
fn a_review_takes_either_game_and_one_with_no_moves() {
    assert!(review("deviyan e5 a3").contains("Cows: moves 1,"));
    assert!(review("pallankuli").contains("Turning points: none"));
}

fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn analyze_as_json_has_every_move_with_its_value() {
    let moves = json(&run("analyze pallankuli --json"));
    assert_eq!(moves.as_array().unwrap().len(), 7);
    assert_eq!((&moves[0]["move"], &moves[0]["value"]), (&"S1".into(), &45.into()));
    assert_eq!((&moves[0]["exact"], &moves[0]["line"][0]), (&true.into(), &"S1".into()));
    assert_eq!(run_with("analyze pallankuli --json --from", &[FINISHED]).unwrap(), "[]\n");

    let den = "h5,i5/c3,c4,c5,c6,c7,d3,d4,d5,d6,d7,e3,e4,e5,e6,e7,f3,f4,f5,f6,f7,g3,g4,g6,g7 0 C 0";
    let best = &json(&run_with("analyze deviyan --json --from", &[den]).unwrap())[0];
    assert_eq!((&best["value"], &best["forced"]), (&"L200".into(), &"leopards".into()));
    assert_eq!((&best["den"], &best["chance"]), (&true.into(), &0.into()));
}

#[test]
fn a_match_saves_each_game_over_no_other_and_a_saved_game_is_reviewed_as_json() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("games");
    let contest =
        || run_with("match pallankuli 1 6 --games 2 --seed 1 --out", &[games.to_str().unwrap()]);
    assert!(contest().unwrap().contains("Moves in a game: median "));
    assert!(contest().unwrap().ends_with("game-004.pasu\n"));
    assert_eq!(std::fs::read_dir(&games).unwrap().count(), 4);

    let second = games.join("game-002.pasu");
    let shown = json(&run_with("show --json", &[second.to_str().unwrap()]).unwrap());
    let review = json(&run_with("review --json", &[second.to_str().unwrap()]).unwrap());
    let played =
        review["moves"].as_array().unwrap().iter().map(|row| row["played"]["move"].clone());
    assert_eq!(played.collect::<serde_json::Value>(), shown["moves"]);
    assert_eq!(review["summary"]["south"]["moves"], review["summary"]["south"]["best"]);

    let refusal = run_with("match pallankuli 1 1 --out", &[second.to_str().unwrap()]).unwrap_err();
    assert!(refusal.contains("cannot make the folder"));
}
