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
