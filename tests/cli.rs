//! `pasu-cli` as other programs see it, and saving under a real kill.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{env, fs, io, thread};

use pasu::record::{AnyRecord, Edit, Record};
use pasu::rules::Pallankuli;
use serde_json::{Value, json};
use tempfile::tempdir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pasu-cli");
const SAMPLE: &str = "tests/samples/version-1-pallankuli.pasu";

/// Runs a command line, in which `|` separates the arguments that have spaces in them.
fn run(line: &str) -> Output {
    let mut parts = line.split('|');
    let words = parts.next().unwrap_or_default().split_whitespace();
    Command::new(PROGRAM).args(words.chain(parts)).output().unwrap()
}

fn answer(line: &str) -> String {
    let output = run(line);
    assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn moves_play_and_perft_answer_in_the_notation() {
    assert_eq!(answer("moves pallanguzhi"), "S1\nS2\nS3\nS4\nS5\nS6\nS7\n");
    assert_eq!(answer("moves DIVIYAN --from|-/- 24 L 0").lines().count(), 49);
    assert_eq!(answer("moves deviyan --from|c5,e5/- 0 C 0"), "");
    assert_eq!(answer("play pallankuli| s1 "), "0,7,7,7,7,7,7/0,7,7,7,7,7,0 7-0 N S\nongoing\n");
    assert_eq!(
        answer("play deviyan --rule kills=12 --rule chains=yes E5XE7XG7 --from|c5,e5/e6,f7 12 L 0"),
        "c5,g7/- 12 C 0\nleopards\n"
    );
    assert_eq!(
        (answer("perft deviyan 0"), answer("perft deviyan 3")),
        ("1\n".into(), "110544\n".into())
    );
}

#[test]
fn list_finds_games_by_player_and_position_and_names_a_damaged_file() {
    let folder = tempdir().unwrap();
    for (name, players, moves) in
        [("a", ["Anu", "Ravi\u{1b}"], ["S1", "N2"]), ("b", ["Meena", "anu"], ["S4", "N2"])]
    {
        let players = json!({ "south": players[0], "north": players[1] });
        let game = json!({ "format": "pasu", "version": 1, "game": "pallankuli", "date": "2026-01-31", "players": players, "moves": moves });
        fs::write(folder.path().join(format!("{name}.pasu")), game.to_string()).unwrap();
    }
    let list = |options: &str| format!("list|{}{options}", folder.path().display());
    assert_eq!(answer(&list("|--player|ANU")).lines().count(), 2);
    assert_eq!(answer(&list("|--player|An")), "");
    let after_s1 = "|--position|0,7,7,7,7,7,7/0,7,7,7,7,7,0 7-0 N S";
    let path = folder.path().join("a.pasu");
    assert_eq!(
        answer(&list(after_s1)),
        format!("2026-01-31\tpallankuli\tAnu\tRavi \tongoing\t{}\n", path.display())
    );
    let found: Value = serde_json::from_str(&answer(&list(&format!("{after_s1}|--json")))).unwrap();
    let fields = ["path", "game", "players", "result"].map(|key| &found[0][key]);
    assert_eq!(
        json!(fields),
        json!([path, "pallankuli", { "south": "Anu", "north": "Ravi\u{1b}" }, "ongoing"])
    );

    fs::write(folder.path().join("torn.pasu"), "{").unwrap();
    let output = run(&list(""));
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stderr).contains("torn.pasu")
    );
    assert_eq!(output.stdout.lines().count(), 2);
    for bad in [list("/missing"), list("|--position|1,2")] {
        assert_eq!(run(&bad).status.code(), Some(1), "{bad}");
    }
}

#[test]
fn list_gives_a_line_for_each_game_of_a_text() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("evening.txt");
    let games = ["1. S7", "1. S1 2. N1", "1. S4", "1. S7"];
    fs::write(&path, games.map(|moves| format!("[Game \"pallankuli\"]\n\n{moves} *\n\n")).concat())
        .unwrap();
    for place in [folder.path(), &path] {
        let output = run(&format!("list|{}", place.display()));
        let listed = String::from_utf8(output.stdout).unwrap();
        assert_eq!(
            Vec::from_iter(listed.lines().flat_map(|line| line.split('\t').nth(6))),
            ["1", "3"]
        );
        assert!(String::from_utf8_lossy(&output.stderr).contains("evening.txt: game 2: line 7"));
    }
}

#[test]
fn list_gives_each_game_once_under_its_own_date() {
    let folder = tempdir().unwrap();
    for (name, south, date) in [
        ("a", "Zoé", "28 January 2020"),
        ("a (conflicted copy)", "ZOE\u{301}", "20200128"),
        ("b", "Zoé", "03/04/2020"),
        ("c", "?", "2019.??.??"),
    ] {
        let game = json!({ "format": "pasu", "version": 1, "game": "pallankuli", "date": date, "players": { "south": south }, "moves": ["S1"] });
        fs::write(folder.path().join(format!("{name}.pasu")), game.to_string()).unwrap();
    }
    let list = |options: &str| format!("list|{}{options}", folder.path().display());
    let output = run(&list(""));
    let listed = String::from_utf8(output.stdout).unwrap();
    let dates: Vec<_> = listed.lines().filter_map(|line| line.split('\t').next()).collect();
    assert_eq!(dates, ["03/04/2020", "2020-01-28", "2019"]);
    assert!(!listed.contains('?'));
    assert!(String::from_utf8_lossy(&output.stderr).contains("2020-03-04 or 2020-04-03"));

    let found: Value = serde_json::from_str(&answer(&list("|--player|zoé|--json"))).unwrap();
    assert!(found[0]["date_problem"].is_string() && found[1]["date_problem"].is_null());
    let facts =
        |game: &Value| json!([game["played"], game["other_versions"].as_array().unwrap().len()]);
    let found: Vec<_> = found.as_array().unwrap().iter().map(facts).collect();
    assert_eq!(found, [json!([null, 0]), json!(["2020-01-28", 1])]);
}

#[test]
fn a_list_says_which_games_had_coachs_help() {
    let folder = tempdir().unwrap();
    for (date, tags) in [("2020", json!({})), ("2021", json!({ "Coached": "yes" }))] {
        let game = json!({ "format": "pasu", "version": 1, "game": "pallankuli", "date": date, "tags": tags, "moves": ["S1"] });
        fs::write(folder.path().join(format!("{date}.pasu")), game.to_string()).unwrap();
    }
    let listed = answer(&format!("list|{}|--json", folder.path().display()));
    let games: Value = serde_json::from_str(&listed).unwrap();
    assert_eq!([&games[0]["coached"], &games[1]["coached"]], [true, false]);
}

#[test]
fn a_played_game_is_saved_and_shown() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("ஆட்டம் 1.pasu");
    let played = answer(&format!("play pallankuli S1 n2 --rule seeds=5 --out|{}", path.display()));
    let shown: Value =
        serde_json::from_str(&answer(&format!("show --json|{}", path.display()))).unwrap();
    assert_eq!((&shown["game"], &shown["moves"]), (&json!("pallankuli"), &json!(["S1", "N2"])));
    assert_eq!(format!("{}\n{}\n", shown["position"], shown["result"]).replace('"', ""), played);
}

#[test]
fn show_prints_all_of_a_game_for_a_person() {
    let shown = answer(&format!("show {SAMPLE}"));
    let parts =
        ["மீனா", "Round 1", "5. S4?", "      lines.", "Variation 3, after move 5 of variation 2"];
    for part in parts.into_iter().chain(["North won: South has given up"]) {
        assert!(shown.contains(part), "{part} is not in {shown}");
    }
}

#[test]
fn the_exported_text_and_what_show_prints_are_both_read_as_the_game() {
    let folder = tempdir().unwrap();
    let (text, listing) = (folder.path().join("game.txt"), folder.path().join("listing.txt"));
    for sample in [SAMPLE, "tests/samples/version-1-deviyan.pasu", "assets/samples/deviyan.pasu"] {
        answer(&format!("export {sample}|{}", text.display()));
        assert_eq!(AnyRecord::open(&text), AnyRecord::open(sample.as_ref()));
        let shown = answer(&format!("show {sample}"));
        fs::write(&listing, &shown).unwrap();
        assert_eq!(answer(&format!("show|{}", listing.display())), shown);
    }
}

#[test]
fn export_draws_the_position_after_the_chosen_move() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("diagram.svg");
    let diagram = |options| {
        assert_eq!(answer(&format!("export {SAMPLE} {options}|{}", path.display())), "");
        fs::read_to_string(&path).unwrap()
    };
    let different = ["--move 0", "--move 1", "--move 12", "--empty"].map(diagram);
    assert!(different.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(diagram("").contains("மீனா"));
}

#[test]
fn a_puzzles_picture_shows_its_start_unless_a_move_is_asked_for() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("puzzle.svg");
    let diagram = |options| {
        answer(&format!("export assets/puzzles/deviyan/01.pasu {options}|{}", path.display()));
        fs::read_to_string(&path).unwrap()
    };
    assert!(diagram("") == diagram("--move 0") && diagram("") != diagram("--move 3"));
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    let cases = [
        ("play pallankuli S1 N1", 1, "move 2, “N1”: N1 is empty"),
        ("moves deviyan --from nonsense", 1, "not a Deviyan Keliya position"),
        ("moves deviyan --rule seeds=5", 1, "no house rule “seeds”"),
        ("play pallankuli --out missing/game.pasu", 1, "cannot save missing/game.pasu"),
        ("show missing.pasu", 1, "cannot open missing.pasu"),
        ("show Cargo.toml", 1, "not a Pasu game file"),
        (
            &format!("export {SAMPLE} missing/a.svg --move 13"),
            1,
            "no move 13: the game has 12 moves",
        ),
        (&format!("export {SAMPLE} missing/a.pdf"), 1, "must end in .png, .svg, .html or .txt"),
        ("", 2, "Usage"),
        ("moves chess", 2, "pallankuli, deviyan"),
        ("moves deviyan --rule chains", 2, "KEY=VALUE"),
        ("perft deviyan 100000", 2, "DEPTH"),
    ];
    for (line, status, cause) in cases {
        let output = run(line);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{line}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{line}: {output:?}");
    }
}

#[test]
fn help_and_version_answer() {
    assert!(answer("--help").contains("perft"));
    assert_eq!(answer("--version"), format!("pasu-cli {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_closed_pipe_is_not_a_panic() {
    for (args, status) in
        [(["moves", "deviyan"], 0), (["show", SAMPLE], 0), (["show", "missing"], 1)]
    {
        let (_, closed) = io::pipe().unwrap();
        let ended = Command::new(PROGRAM)
            .args(args)
            .stdout(closed.try_clone().unwrap())
            .stderr(closed)
            .status();
        assert_eq!(ended.unwrap().code(), Some(status), "{args:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_save_with_no_room_leaves_the_old_file_whole() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.pasu");
    fs::write(&path, "the old game").unwrap();
    let no_room = r#"trap '' XFSZ; ulimit -f 0; exec "$0" play pallankuli S1 --out "$1""#;
    let output = Command::new("sh").args(["-c", no_room, PROGRAM]).arg(&path).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_to_string(&path).unwrap(), "the old game");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// Two games of different lengths, each long enough to take a while to write.
fn versions() -> [Record<Pallankuli>; 2] {
    [30_000, 60_000].map(|length| {
        let mut record = Record::new(Pallankuli::default());
        record.apply(Edit::Comment(record.root(), "a".repeat(length))).unwrap();
        record
    })
}

#[test]
fn two_hundred_kills_during_saves_each_leave_a_whole_file() {
    const NAME: &str = "two_hundred_kills_during_saves_each_leave_a_whole_file";
    const SAVE_TO: &str = "PASU_TEST_SAVE_TO";
    // This test starts its own program again, to be the process that is killed.
    if let Some(path) = env::var_os(SAVE_TO) {
        let versions = versions();
        eprintln!("saving");
        return versions
            .iter()
            .cycle()
            .take(10_000)
            .for_each(|game| game.save(Path::new(&path)).unwrap());
    }
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.pasu");
    versions()[0].save(&path).unwrap();
    let whole = versions().map(AnyRecord::from);
    for kill in 0..200 {
        let mut saver = Command::new(env::current_exe().unwrap());
        saver.args([NAME, "--exact", "--nocapture"]).env(SAVE_TO, &path);
        let mut saver = saver.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut said = String::new();
        BufReader::new(saver.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
        thread::sleep(Duration::from_micros(kill * 25));
        saver.kill().unwrap();
        assert_eq!((said.trim(), saver.wait().unwrap().success()), ("saving", false));
        assert!(whole.contains(&AnyRecord::open(&path).unwrap()));
    }
}

#[cfg(unix)]
#[test]
fn nothing_in_a_file_or_its_name_can_command_the_terminal() {
    const COMMANDS: [char; 5] = ['\u{1b}', '\u{9b}', '\u{7f}', '\u{202e}', '\u{2067}'];
    let text = format!("a{}31mb", String::from_iter(COMMANDS));
    let folder = tempdir().unwrap();
    let (sound, faulty) = (folder.path().join("sound"), folder.path().join(&text));
    let mut game = json!({
        "format": "pasu", "version": 1, "game": "pallankuli", "moves": ["S1"],
        "title": text, "date": text, "players": { "south": text }, "comments": { "1": text },
    });
    fs::write(&sound, game.to_string()).unwrap();
    game["moves"] = json!([text]);
    fs::write(&faulty, game.to_string()).unwrap();

    let (sound, faulty) = (sound.display(), faulty.display());
    let lines = [
        format!("show|{sound}"),
        format!("show --json|{sound}"),
        format!("show|{faulty}"),
        format!("show|{sound}|{text}"),
        format!("play pallankuli --out|{faulty}/game.pasu"),
        format!("moves pallankuli --rule|{text}=1"),
    ];
    for line in &lines {
        let output = run(line);
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(printed.contains("31mb") && !printed.contains(COMMANDS), "{printed:?}");
    }
    assert_eq!(serde_json::from_str::<Value>(&answer(&lines[1])).unwrap()["title"], text);
}

#[cfg(unix)]
#[test]
fn show_reads_a_pipe() {
    let mut show = Command::new(PROGRAM);
    show.args(["show", "/dev/stdin"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut show = show.spawn().unwrap();
    io::copy(&mut fs::File::open(SAMPLE).unwrap(), &mut show.stdin.take().unwrap()).unwrap();
    let shown = show.wait_with_output().unwrap().stdout;
    assert_eq!(String::from_utf8(shown).unwrap(), answer(&format!("show {SAMPLE}")));
}

#[test]
fn a_text_with_several_games_is_counted_picked_from_and_never_written_over() {
    let folder = tempdir().unwrap();
    let run = |arguments: &str| {
        let mut command = Command::new(PROGRAM);
        let done = command.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
        (done.status.code(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
    };
    let game = |moves| format!("[Game \"pallankuli\"]\n\n{moves}\n");
    let text = [game("1. S7 *"), game("1. N1 *"), game("1. S1")].join("\n");
    fs::write(folder.path().join("all.txt"), &text).unwrap();
    fs::write(folder.path().join("many.txt"), game("1. S7 *").repeat(51)).unwrap();
    for (arguments, status, says) in [
        ("show all.txt", 1, "has 3 games; choose one with --game N"),
        ("show all.txt --game 1", 0, "1. S7"),
        ("review all.txt --game 2", 1, "game 2: line 7"),
        ("show all.txt --game 3", 0, "warning: "),
        ("export all.txt all.txt --game 1", 1, "would replace a file of 3 games"),
        ("export all.txt sound.txt", 1, "1 of the 3 games could not be read"),
        ("export all.txt sound.html", 1, "1 of the 3 games could not be read"),
        ("export all.txt first.html --game 1", 0, ""),
        ("export all.txt all.png", 1, "choose one with --game N"),
        ("export many.txt many.html", 1, "a page holds up to 50 games, and these are 51"),
        ("show sound.txt --game 2", 0, "1. S1"),
    ] {
        let (code, said) = run(arguments);
        assert!(code == Some(status) && said.contains(says), "{arguments}: {said}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("all.txt")).unwrap(), text);
    let page = fs::read_to_string(folder.path().join("sound.html")).unwrap();
    assert!(page.contains("<h1>2 games</h1>"));
}
