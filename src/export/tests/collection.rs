//! Several games in one file, and exports that take long.

use std::sync::Mutex;

use super::*;
use crate::engine::{Limits, Stop};

/// A game of each kind, and a puzzle.
fn lesson() -> Vec<AnyRecord> {
    let mut first = game::<Pallankuli>("S7 N4 S1");
    first.apply(Edit::Info(Info { title: hostile(), ..Info::default() })).unwrap();
    let puzzle = bundled(GameKind::Pallankuli)[0].record.clone();
    vec![first.into(), game::<Deviyan>("e5 d4").into(), puzzle]
}

fn page_of_all(games: &[AnyRecord]) -> String {
    let folder = tempdir().unwrap();
    let path = folder.path().join("all.html");
    write_games(games, &path, View::default(), &Watch::default()).unwrap();
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_page_of_games_holds_the_very_page_of_each_and_what_they_share_only_once() {
    let games = lesson();
    let all = page_of_all(&games);
    let stored = data(&all);
    for (index, game) in games.iter().enumerate() {
        let numbers: Vec<usize> = serde_json::from_value(stored["pages"][index].clone()).unwrap();
        let fragments = numbers.iter().map(|it| stored["fragments"][it].as_str().unwrap());
        let alone = with_record!(game, record => page(record, record.root(), View::default()));
        assert!(String::from_iter(fragments) == alone);
    }
    assert!(!all.contains("<img") && all.matches("</script>").count() == 2);
    assert!(page_of_all(&[&games[..], &games[..]].concat()).len() < all.len() * 11 / 10);
}

#[test]
fn a_long_export_tells_its_progress_and_once_stopped_leaves_the_old_file() {
    let folder = tempdir().unwrap();
    let (path, games) = (folder.path().join("old.html"), lesson());
    let exercises = vec![Exercise(games[2].clone()); 3];
    let sheet = Worksheet { title: String::new(), exercises };
    let puzzle = games[2].of::<Pallankuli>().unwrap();
    type Export<'a> = &'a dyn Fn(&Watch<'_>) -> Result<(), SaveError>;
    let exports: [Export<'_>; 3] = [
        &|watch| write(puzzle, puzzle.root(), &path, View::default(), watch),
        &|watch| write_games(&games, &path, View::default(), watch),
        &|watch| write_worksheet(&sheet, &path, Language::English, watch),
    ];
    for export in exports {
        fs::write(&path, "old").unwrap();
        let (stop, heard) = (Stop::default(), Mutex::new(Vec::new()));
        let hear = |share| {
            heard.lock().unwrap().push(share);
            if share > 0.3 {
                stop.raise();
            }
        };
        assert!(
            export(&Watch { limits: Limits::default().until(stop.clone()), hear: &hear }).is_err()
        );
        let heard = heard.into_inner().unwrap();
        assert!(heard.contains(&0.0) && heard.iter().all(|share| *share <= 1.0), "{heard:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_contents_lead_to_each_game_and_back_and_a_double_tap_is_one_tap() {
    /// Waits for the game's frame, and then evaluates something in it.
    fn inside(phone: &mut Phone, expression: &str) -> Value {
        phone.evaluate(&format!(
            "new Promise((done) => {{
                const frame = document.querySelector('iframe');
                const look = () => frame.contentDocument.querySelector('#board')
                    && frame.contentDocument.readyState === 'complete'
                    ? done(((page) => {expression})(frame.contentDocument)) : requestAnimationFrame(look);
                look();
            }})"
        ))
    }
    let (mut phone, all) = (Phone::start(), page_of_all(&lesson()));
    phone.preview(&all);
    check_layout(&mut phone);
    let entries = phone.texts("summary");
    phone.press(&entries[1]);
    assert_eq!(phone.text("details p"), "1. e5 2. d4");

    phone.open(&all);
    phone.double_tap(&entries[1]);
    assert_eq!(phone.text("#place"), "2 / 3");
    let count = "page.querySelector('#count').innerText";
    assert_eq!(inside(&mut phone, count), "The start");
    phone.evaluate("tick()");
    let next = inside(&mut phone, "page.querySelector('#next').getBoundingClientRect().toJSON()");
    let [x, y] = ["left", "bottom"].map(|side| next[side].as_f64().unwrap());
    let y = y + phone.boxes("iframe")[0][1];
    assert!(y <= SCREEN[1]);
    phone.touch([x + 20.0, y - 20.0]);
    assert_eq!(inside(&mut phone, count), "Move 1 of 2 · e5");

    phone.press("Next game");
    assert_eq!(inside(&mut phone, "page.querySelector('#hint').hidden"), false);
    phone.double_tap("All games");
    assert_eq!(phone.texts("summary"), entries);
    phone.evaluate("new Promise((done) => { addEventListener('hashchange', () => location.hash === '#3' && done()); history.back(); })");
    assert_eq!(phone.text("#place"), "3 / 3");
}
