//! The public API of release 0.1.0, as a program written against it sees it.
//!
//! It names every public item with its type and its traits. Add to it with each release; if a
//! change needs a line of it altered, that change breaks somebody's program.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::ops::Not;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use pasu::engine::{Candidate, Engine, Level, Limits, Stop, Value};
use pasu::record::{
    AnyRecord, Edit, EditError, Ending, Info, Mark, NodeId, OpenError, PasteError, Puzzle, Record,
    Reversal, SaveError, Step,
};
use pasu::rules::deviyan::{self, COWS, LEOPARDS, Move, Point};
use pasu::rules::pallankuli::{self, Hole, NORTH, SOUTH};
use pasu::rules::{
    Deviyan, Game, GameKind, IllegalMove, Outcome, Pallankuli, ParseMoveError, PositionError,
    RuleError, Side, State, UnknownGame,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What every public type has, the traits that the compiler derives unasked among them.
trait Usual: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Usual for T {}

/// Compiles only if each type has those traits, and the usual ones.
macro_rules! have {
    ($($kind:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn has<T: Usual + $($bounds)+>() {}
            $(has::<$kind>();)+
        };
    };
}

have!(IllegalMove, ParseMoveError, PositionError, RuleError, UnknownGame => Error + Eq);
have!(EditError, OpenError, PasteError, SaveError => Error + Eq);
have!(EditError => From<IllegalMove>);
have!(Pallankuli, Deviyan => Engine + Copy + Default + Eq + Hash);
have!(Pallankuli, pallankuli::Pallankuli => Game<Position = pallankuli::Position, Move = Hole>);
have!(Deviyan, deviyan::Deviyan => Game<Position = deviyan::Position, Move = Move>);
have!(pallankuli::Position, deviyan::Position, Mark => Copy + Display + Eq + Hash);
have!(Hole, Move => Copy + Display + Eq + Hash + FromStr<Err = ParseMoveError>);
have!(Hole, Point => Copy + Display + Hash + Ord);
have!(Side, Outcome, NodeId, Ending, Step<Hole>, Step<Move> => Copy + Eq + Hash);
have!(Side => Not<Output = Side>);
have!(GameKind, Level => Copy + Hash + Ord + Serialize + DeserializeOwned);
have!(GameKind => Display + FromStr<Err = UnknownGame>);
have!(State<Pallankuli>, State<Deviyan>, Record<Pallankuli>, Record<Deviyan> => Eq);
have!(AnyRecord => Eq + From<Record<Pallankuli>> + From<Record<Deviyan>>);
have!(Edit, Reversal, Candidate<Hole>, Candidate<Move> => Eq);
have!(Info => Default + Eq);
have!(Puzzle => Copy + Default + Eq);
have!(Value => Copy + Display + Eq);
have!(Limits, Stop => Default);

type Checked = Result<(), Box<dyn Error>>;

/// What generic code may count on.
fn promises_of_a_game<G: Game>() {
    fn game<T: Copy + Debug + Default + Eq + Send + Sync + 'static>() {}
    fn notation<T: Copy + Debug + Display + Eq + Hash + Send + Sync + 'static>() {}
    fn parsed<T: FromStr<Err = ParseMoveError>>() {}
    fn shared<T: Clone + Debug + Eq + Send + Sync>() {}
    game::<G>();
    notation::<G::Position>();
    notation::<G::Move>();
    parsed::<G::Move>();
    shared::<State<G>>();
    shared::<Record<G>>();
}

fn rules<G: Game>(kind: GameKind, (key, value): (&'static str, &str)) -> Checked {
    promises_of_a_game::<G>();
    assert_eq!(G::KIND, kind);
    let game: Result<G, RuleError> = G::default().with_rule(key, value);
    let game = game?;
    assert_eq!(game.house_rules(), [(key, value.to_owned())]);
    let start: G::Position = game.start();
    assert_eq!(game.parse_position(&start.to_string()), Ok::<_, PositionError>(start));
    assert_eq!((game.mover(&start), game.outcome(&start)), (Side::First, None::<Outcome>));
    let moves: Vec<G::Move> = game.moves(&start);
    assert_eq!(game.perft(&start, 1_u32), moves.len() as u64);

    let mut state = State::new(game);
    assert_eq!(state, State::from_position(game, start));
    assert_eq!((state.game(), state.position()), (&game, &start));
    assert_eq!(state.moves(), moves);
    assert_eq!(state.play(moves[0]), Ok::<(), IllegalMove>(()));
    assert_eq!((state.mover(), state.outcome()), (Side::Second, None));
    Ok(())
}

#[test]
fn the_rules_of_either_game() -> Checked {
    rules::<Pallankuli>(GameKind::Pallankuli, ("rounds", "1"))?;
    rules::<Deviyan>(GameKind::Deviyan, ("chains", "yes"))?;
    let name: &'static str = "deviyan".parse::<GameKind>()?.side_name(COWS);
    assert_eq!(name, "cows");
    assert_eq!([[SOUTH, NORTH], [LEOPARDS, COWS]], [Side::BOTH; 2]);
    // These enums are exhaustive, so a new variant would break a `match`.
    let points = |outcome| match outcome {
        Outcome::Win(Side::First) => 2,
        Outcome::Draw => 1,
        Outcome::Win(Side::Second) => 0,
    };
    assert_eq!(points(Outcome::Win(!Side::Second)), 2);
    Ok(())
}

fn last<T>(all: impl DoubleEndedIterator<Item = T> + Clone + Send + Sync + 'static) -> Option<T> {
    all.clone().next_back()
}

#[test]
fn holes_points_and_positions() -> Checked {
    let hole = Hole::new(NORTH, 7_u8).ok_or("no hole")?;
    assert_eq!((hole.owner(), hole.number(), last(Hole::all())), (NORTH, 7_u8, Some(hole)));
    let start = Pallankuli::default().start();
    assert_eq!((start.seeds(hole), start.reserve(SOUTH)), (Some(6_u8), 0_u8));
    assert_eq!((start.opener(), start.round()), (SOUTH, 1_u32));

    let point = last(Point::all()).ok_or("no point")?;
    let (column, row): (u8, u8) = (point.column(), point.row());
    assert_eq!(Point::at(column, row), Some(point));
    let jump: Move = "e5xe7".parse()?;
    let path: &[Point] = jump.path();
    assert_eq!((path.len(), jump.is_jump()), (2, true));
    let position = Deviyan::default().parse_position("c5,e5/e6 20 L 0")?;
    assert_eq!(position.piece_at(path[0]), Some(LEOPARDS));
    assert_eq!((position.cows_in_hand(), position.cows_taken()), (20_u8, 3_u8));
    assert_eq!(position.steps(), 0_u32);
    Ok(())
}

fn record<G: Game>(path: &Path) -> Checked {
    let game = G::default();
    let moves = game.moves(&game.start());
    let mut record = Record::new(game);
    let set_up: Result<_, PositionError> = Record::from_start(game, &game.start().to_string());
    assert_eq!((&set_up?, record.game()), (&record, &game));

    let root: NodeId = record.root();
    let main: Result<NodeId, EditError> = record.play(moves[0]);
    let main = main?;
    record.go_to(root);
    let side = record.play(moves[1])?;
    let end: Result<NodeId, EditError> = record.end(Ending::Resigned(Side::Second));
    let end = end?;
    assert_eq!((record.cursor(), record.parent(end)), (end, Some(side)));
    assert_eq!(record.outcome(end), Some(Outcome::Win(Side::First)));
    assert_eq!(record.children(root).collect::<Vec<NodeId>>(), [main, side]);
    assert_eq!(record.main_line().collect::<Vec<NodeId>>(), [root, main]);
    assert_eq!(record.state(main).position(), record.position(main));
    assert_eq!(record.move_number(main), 1_usize);
    let played = |step| match step {
        Step::Move(mv) => Some(mv),
        Step::End(_) => None,
    };
    assert_eq!(record.step(main).and_then(played), Some(moves[0]));
    assert_ne!(record.step(end), Some(Step::End(Ending::DrawAgreed)));

    let mut info = Info::default();
    let mut puzzle = Puzzle::default();
    puzzle.grade = 2_u8;
    (info.title, info.date, info.puzzle) =
        (String::from("A"), Some(String::from("B")), Some(puzzle));
    info.set_player(Side::First, "Mala");
    info.set_player(Side::Second, String::from("Nimal"));
    record.apply(Edit::Info(info))?;
    record.apply(Edit::Comment(main, String::from("Why?")))?;
    record.apply(Edit::Mark(main, Some(Mark::Mistake)))?;
    record.apply(Edit::MakeMainLine(side))?;
    let undo: Result<Edit, EditError> = record.apply(Edit::Delete(main));
    assert!(!record.contains(main));
    let Edit::Reverse(reversal) = undo? else { return Err("not a reversal".into()) };
    record.apply(Edit::Reverse(reversal))?;
    assert_eq!((record.comment(main), record.mark(main)), ("Why?", Some(Mark::Mistake)));
    assert_eq!(record.info().player(Side::First), "Mala");
    assert_eq!(format!("{}{}", Mark::Good, Mark::Blunder), "!??");

    let saved: Result<(), SaveError> = record.save(path);
    saved?;
    let opened: Result<AnyRecord, OpenError> = AnyRecord::open(path);
    let opened = opened?;
    assert_eq!((opened.kind(), opened.of::<G>()), (G::KIND, Some(&record)));
    assert!(matches!(opened, AnyRecord::Pallankuli(_) | AnyRecord::Deviyan(_)));
    let (json, text): (String, String) = (record.to_json(), record.moves_text(main));
    assert_eq!(AnyRecord::from_bytes(json.as_bytes()), Ok(AnyRecord::from(record)));
    assert_eq!(AnyRecord::from_bytes(b"").map_err(OpenError::into_partial), Err(None));
    let pasted: Result<AnyRecord, PasteError> = AnyRecord::paste(&text, &opened);
    assert_eq!(pasted?.kind(), G::KIND);
    Ok(())
}

#[test]
fn a_record_of_either_game() -> Checked {
    let folder = tempfile::tempdir()?;
    record::<Pallankuli>(&folder.path().join("one.pasu"))?;
    record::<Deviyan>(&folder.path().join("other.pasu"))
}

fn engine<G: Engine>(game: G) {
    let (state, stop) = (State::new(game), Stop::default());
    stop.raise();
    let limits = Limits::default().within(Duration::from_secs(1)).until(stop);
    let limits = limits.on_threads(NonZeroUsize::MIN);
    let chosen: Option<G::Move> = G::choose(&state, Level::WEAKEST, 1_u64, &limits);
    assert!(chosen.is_some_and(|mv| state.moves().contains(&mv)));

    let ranked: Vec<Candidate<G::Move>> = G::analyze(&state, &limits);
    let Candidate { mv, value, exact, forced, line, .. } = ranked[0].clone();
    let _: (bool, Option<Outcome>, Vec<G::Move>) = (exact, forced, line);
    assert!(state.moves().contains(&mv));
    assert_eq!(matches!(value, Value::Seeds(_)), G::KIND == GameKind::Pallankuli);
}

#[test]
fn the_engine_of_either_game() {
    engine(Pallankuli::default());
    engine(Deviyan::default());
    let levels: Vec<u8> = Level::all().rev().map(Level::number).collect();
    assert_eq!((levels, Level::new(6)), (vec![6, 5, 4, 3, 2, 1], Some(Level::STRONGEST)));
    let values =
        [Value::Seeds(45_u8), Value::Score(0_i32), Value::WinIn(5_u16), Value::LossIn(3_u16)];
    assert_eq!(values.map(|value| value.to_string()), ["45", "0", "W5", "L3"]);
}
