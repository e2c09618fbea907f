//! The picture and the page of a turn.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::*;
use crate::far::Reply;
use crate::rules::Game;

/// A game in which Kavi has played here, and Amma is far away on the side `reader`.
fn far_game<G: Game>(mut record: Record<G>, reader: Side) -> Record<G> {
    let players = BySide::from_fn(|side| if side == reader { "Amma" } else { "Kavi" }.to_owned());
    record.apply(Edit::Info(Info { players, ..Info::default() })).unwrap();
    record.begin_far(!reader, false);
    record
}

fn play<G: Game>(record: &mut Record<G>, mv: &str) {
    record.play_far(mv.parse().unwrap()).unwrap();
    record.send();
}

fn receive<G: Game>(record: &mut Record<G>, line: &str) {
    record.receive_reply(&Reply::find(line).expect(line)).unwrap();
}

fn turn<G: Handheld>(record: &Record<G>, language: Language) -> Turn<'_, G> {
    Turn::of(record, language, SeedStyle::default()).unwrap()
}

fn opened() -> Record<Pallankuli> {
    let mut record = far_game(Record::new(Pallankuli::default()), Side::Second);
    play(&mut record, "S1");
    record
}

/// The board at the game's tip, as the reader is to see it.
fn layer<G: Handheld>(record: &Record<G>) -> String {
    let flipped = G::is_flipped_for(record.far_side().unwrap());
    let style = View { flipped, ..View::default() }.on_a_phone(record);
    let tip = record.far_tip();
    record.game().layer(record.position(tip), &record.events(tip), &style).svg_parts().concat()
}

fn copy(phone: &mut Phone) -> String {
    phone.press("Copy");
    assert!(phone.text("#prompt").starts_with("Copied."));
    phone.clipboard()
}

#[test]
fn the_picture_tells_the_last_move_whose_turn_it_is_and_how_to_answer() {
    let mut record = opened();
    let poster = turn(&record, Language::English).poster();
    assert_eq!(poster.heading, "Your turn, Amma");
    assert_eq!(poster.subheading.replace('\u{a0}', " "), "Pallankuli · Move 2 · Your side: North");
    assert!(poster.news[0].contains("sowed S1"), "{:?}", poster.news);
    let holes =
        Vec::from_iter(record.state(record.far_tip()).moves().iter().map(|it| it.to_string()));
    assert!(poster.request.unwrap().ends_with(&format!("sow:\n{}", holes.join(", "))));
    assert_eq!(
        turn(&record, Language::English).diagram().layer.svg_parts().concat(),
        layer(&record)
    );
    assert_eq!(turn(&record, Language::Tamil).poster().heading, "Amma, இது உங்கள் முறை");

    record.resign_far();
    let poster = turn(&record, Language::English).poster();
    assert_eq!((poster.heading.as_str(), poster.request), ("Amma won.", None));
    assert_eq!(poster.news[1], "Kavi gave up.");
}

#[test]
fn the_picture_grows_to_hold_its_words_and_none_reaches_its_edge() {
    let mut record = far_game(Record::new(Deviyan::default()), Side::First);
    let players = BySide(["W".repeat(200), "கோ".repeat(50)]);
    record.apply(Edit::Info(Info { players, ..record.info().clone() })).unwrap();
    for language in Language::ALL {
        let ([width, height], pixels) =
            turn(&record, language).picture().pixels(CHAT_WIDTH).unwrap();
        assert!(width == 1080 && (1300..2000).contains(&height), "{height}");
        let rows: Vec<_> = pixels.chunks(4 * width).collect();
        for row in rows[..100].iter().chain(&rows[height - 100..]) {
            let edges = row.chunks(4).take(30).chain(row.chunks(4).rev().take(30));
            assert!(edges.into_iter().all(|pixel| pixel == &row[..4] && pixel[3] == 255));
        }
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_reader_watches_the_last_turn_tries_a_move_thinks_again_and_copies_a_line() {
    let mut phone = Phone::start();
    let mut record = opened();
    phone.open(&turn(&record, Language::English).page());
    let stills = phone.watch();
    assert!(stills[1].0.ends_with("sows from S1."), "{}", stills[1].0);
    assert!(stills.len() > 10 && stills.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(phone.shows(&layer(&record)));
    check_layout(&mut phone);

    let moves = phone.texts("#choices button");
    assert_eq!(moves.len(), record.state(record.far_tip()).moves().len());
    tap_move(&mut phone, record.game(), true, &moves[0]);
    phone.press("Pause");
    assert_eq!(phone.watch().len(), 1);
    check_layout(&mut phone);
    phone.press("Skip");
    phone.double_tap("Choose again");
    assert!(phone.shows(&layer(&record)) && phone.texts("#line").is_empty());

    tap_move(&mut phone, record.game(), true, &moves[1]);
    phone.watch();
    check_layout(&mut phone);
    let line = copy(&mut phone);
    assert_eq!(line, format!("{} {}", record.far_game().unwrap().reply_prefix(), moves[1]));
    receive(&mut record, &line);
    assert!(phone.shows(&layer(&record)));
}

#[test]
#[ignore = "needs a browser"]
fn the_page_is_played_by_keyboard_and_says_so_if_it_may_not_copy() {
    let mut phone = Phone::start();
    phone.open(&turn(&opened(), Language::English).page());
    phone.watch();
    phone.evaluate("document.execCommand = () => false; delete Navigator.prototype.clipboard");
    phone.key("Tab", 9);
    // To choose, to skip and to copy.
    for _ in 0..3 {
        phone.key("Enter", 13);
    }
    assert!(phone.text("#prompt").starts_with("Press and hold the words"));
    assert!(phone.evaluate("getSelection().toString()").as_str().unwrap().starts_with("Pasu "));
}

#[test]
#[ignore = "needs a browser"]
fn a_chain_of_jumps_can_be_stopped_or_carried_on() {
    let mut phone = Phone::start();
    let game = Deviyan::default().with_rule("chains", "yes").unwrap();
    let start = Record::from_start(game, "c3,g3/c4,d5 22 L 0").unwrap();
    let record = far_game(start, Side::First);
    phone.open(&turn(&record, Language::English).page());
    tap_move(&mut phone, &game, false, "g3");
    tap_move(&mut phone, &game, false, "c3xc5");
    assert_eq!(phone.texts("#choices button"), ["e5"]);
    phone.press("Stop here");
    assert!(copy(&mut phone).ends_with(" 1. c3xc5"));
    phone.press("Choose again");
    tap_move(&mut phone, &game, false, "c3xc5xe5");
    assert_eq!(phone.watch().len(), 2);
    assert!(copy(&mut phone).ends_with(" 1. c3xc5xe5"));
    assert!(phone.text("#standing").contains("Taken:\u{a0}2"));
}

#[test]
fn of_thousands_of_chains_a_page_offers_the_shortest() {
    let game = Deviyan::default().with_rule("chains", "yes").unwrap();
    let game = game.with_rule("kills", "24").unwrap();
    let herd = "b5,c4,c6,d3,d4,d5,d6,d7,e2,e4,e6,e8,f3,f4,f5,f6,f7,g4,g6,h5";
    let start = Record::from_start(game, &format!("a3,e5/{herd} 4 L 0")).unwrap();
    let record = far_game(start, Side::First);
    let moves = record.state(record.root()).moves();
    let page = turn(&record, Language::English).page();
    assert!(moves.len() > 2000 && page.len() < 600_000, "{} in {}", moves.len(), page.len());
    let mut short = moves.iter().filter(|mv| mv.path().len() <= 3);
    assert!(short.all(|mv| page.contains(&format!(r#""move":"{mv}""#))));
}

#[test]
#[ignore = "needs a browser"]
fn a_preview_offers_every_move_with_its_line_and_a_hostile_name_stays_text() {
    let mut phone = Phone::start();
    let mut record = opened();
    let players = BySide([hostile(), hostile()]);
    record.apply(Edit::Info(Info { players, ..record.info().clone() })).unwrap();
    let page = turn(&record, Language::English).page();
    phone.open(&page);
    phone.watch();
    check_layout(&mut phone);

    phone.preview(&page);
    assert!(phone.text("h1").starts_with("Your turn, <img src=x"));
    assert!(phone.shows(&layer(&record)) && phone.text("#caption").contains("sowed S1"));
    let moves = phone.texts("#plain summary");
    assert_eq!(moves.len(), record.state(record.far_tip()).moves().len());
    phone.press(&moves[0]);
    check_layout(&mut phone);
    receive(&mut record, &phone.text("code"));
    assert_eq!(record.move_into(record.far_tip()).unwrap().to_string(), moves[0]);
}

#[test]
#[ignore = "needs a browser"]
fn the_board_and_the_line_to_send_fit_one_screen_in_every_language() {
    fn check<G: Handheld>(phone: &mut Phone, record: &Record<G>) {
        for language in Language::ALL {
            phone.open(&turn(record, language).page());
            phone.watch();
            let first = phone.texts("#choices button").remove(0);
            phone.press(&first);
            phone.watch();
            check_layout(phone);
            assert_eq!(phone.evaluate("document.documentElement.lang"), language.code());
            for [_, top, _, height] in phone.boxes("#board, #copy, #back") {
                assert!(top >= 0.0 && top + height <= SCREEN[1] + 1.0, "{language:?}: {top}");
            }
        }
    }
    let mut phone = Phone::start();
    check(&mut phone, &opened());
    check(&mut phone, &far_game(Record::new(Deviyan::default()), Side::First));
}

/// Plays a whole game at random. `answer` is given each page, and returns the line to send back.
/// Returns the size of each page.
fn play_out<G: Handheld>(
    game: G,
    rng: &mut StdRng,
    mut answer: impl FnMut(&str, &Record<G>, &mut StdRng) -> String,
) -> Vec<usize> {
    let (mut record, mut sizes) = (far_game(Record::new(game), Side::Second), Vec::new());
    while record.outcome(record.far_tip()).is_none() {
        let state = record.state(record.far_tip());
        if state.mover() == Side::First {
            play(&mut record, &state.moves().choose(rng).unwrap().to_string());
        } else {
            let page = turn(&record, Language::English).page();
            sizes.push(page.len());
            let line = answer(&page, &record, rng);
            receive(&mut record, &line);
        }
    }
    sizes
}

#[test]
#[ignore = "needs a browser"]
fn a_whole_game_of_each_kind_is_played_from_a_phone() {
    fn check<G: Handheld>(phone: &mut Phone, game: G) {
        play_out(game, &mut StdRng::seed_from_u64(1), |page, record, rng| {
            phone.open(page);
            phone.watch();
            assert!(phone.shows(&layer(record)));
            while let Some(spot) = phone.texts("#choices button").choose(rng) {
                phone.press(spot);
                phone.watch();
            }
            let (line, mut after) = (copy(phone), record.clone());
            receive(&mut after, &line);
            assert!(phone.shows(&layer(&after)), "{line}");
            line
        });
    }
    let mut phone = Phone::start();
    check(&mut phone, Pallankuli::default().with_rule("rounds", "2").unwrap());
    check(&mut phone, Deviyan::default());
}

#[test]
fn every_page_offers_just_the_legal_moves_to_the_end_of_the_turn_and_stays_small() {
    fn follow<G: Handheld>(page: &str, record: &Record<G>, rng: &mut impl Rng) -> String {
        let page = data(page);
        let step = |id: &Value| &page["data"]["links"][id.as_u64().unwrap() as usize];
        let (mut here, mut state) = (step(&page["data"]["start"]), record.state(record.far_tip()));
        let mut line = record.far_game().unwrap().reply_prefix();
        while let Some(choices) = here["then"]["ask"]["choices"].as_array() {
            let offered = choices.iter().map(|id| step(id)["move"].as_str().unwrap());
            assert!(offered.eq(state.moves().iter().map(|mv| mv.to_string())));
            assert_eq!(Some(state.mover()), record.far_side());
            here = step(choices.choose(rng).unwrap());
            let mv = here["move"].as_str().unwrap();
            state.play(mv.parse().unwrap()).unwrap();
            line.extend([" ", mv]);
        }
        let remark = &page["pictures"]["texts"][here["remark"].as_u64().unwrap() as usize];
        let goes_on = state.outcome().is_none() && Some(state.mover()) == record.far_side();
        assert_eq!(here["then"], "send");
        assert_eq!(remark.as_str().unwrap().starts_with("Send this first"), goes_on);
        line
    }
    let rng = &mut StdRng::seed_from_u64(2);
    let short = Pallankuli::default().with_rule("rounds", "2").unwrap();
    for mut sizes in [
        play_out(short, rng, follow),
        play_out(short.with_rule("cow", "none").unwrap(), rng, follow),
        play_out(Deviyan::default().with_rule("chains", "yes").unwrap(), rng, follow),
    ] {
        sizes.sort_unstable();
        let (median, largest) = (sizes[sizes.len() / 2], sizes[sizes.len() - 1]);
        println!("{} pages: median {median} bytes, largest {largest}", sizes.len());
        assert!(largest < 400_000, "{largest}");
    }
}
