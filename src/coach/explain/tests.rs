//! Each explanation is replayed by the public rules, under random house rules, and each of its
//! sentences is checked against what they report.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value;

use super::{Explanation, Narrator, Story};
use crate::coach::puzzles::events;
use crate::rules::deviyan::{self, COWS, Deviyan, Point};
use crate::rules::pallankuli::{Event, Hole, Pallankuli};
use crate::rules::tests::{any_game, config};
use crate::rules::{BySide, Game, Side, State};
use crate::text::Message;

/// A message's key and arguments.
struct Claim(Value);

impl Claim {
    fn of(message: &Message) -> Self {
        assert!(message.can_be_worded(), "{message:?}");
        Self(message.to_json())
    }

    fn key(&self) -> &str {
        self.0["say"].as_str().unwrap()
    }

    fn number(&self, name: &str) -> u8 {
        self.0[name].as_u64().unwrap() as u8
    }

    fn list<T: std::str::FromStr<Err: std::fmt::Debug>>(&self, name: &str) -> Vec<T> {
        self.0[name].as_str().unwrap().split(", ").map(|it| it.parse().unwrap()).collect()
    }

    fn hole(&self) -> Hole {
        self.list("hole")[0]
    }

    fn point(&self, name: &str) -> Point {
        Point::named(self.0[name].as_str().unwrap()).unwrap()
    }

    fn side(&self, name: &str) -> Side {
        if self.0[name]["say"] == "side-south" { Side::First } else { Side::Second }
    }
}

fn after<G: Game>(state: &State<G>, line: &[G::Move]) -> State<G> {
    let mut state = state.clone();
    line.iter().for_each(|mv| state.play(*mv).unwrap());
    state
}

/// What a move reports before the next round is dealt.
fn sown(state: &State<Pallankuli>, hole: Hole) -> Vec<Event> {
    events(state, hole).into_iter().take_while(|it| !matches!(it, Event::Deal { .. })).collect()
}

/// Both scores after a line, and whether it ends the round.
fn scores(state: &State<Pallankuli>, line: &[Hole]) -> (BySide<u8>, bool) {
    let (last, earlier) = line.split_last().unwrap();
    for event in sown(&after(state, earlier), *last) {
        if let Event::RoundEnd { reserves, .. } = event {
            return (reserves, true);
        }
    }
    let end = *after(state, line).position();
    let claimed = |side| end.kasis.0.iter().map(|kasi| kasi.payout()[side]).sum::<u8>();
    (BySide::from_fn(|side| end.reserve(side) + claimed(side)), false)
}

/// The first mover's lead under best play, by trying every way to go on from `line`.
fn plain_lead(state: &State<Pallankuli>, line: &[Hole], length: usize) -> i16 {
    let (side, (score, is_over)) = (state.mover(), scores(state, line));
    if is_over || line.len() == length {
        return i16::from(score[side]) - i16::from(score[!side]);
    }
    let now = after(state, line);
    let leads =
        now.moves().into_iter().map(|mv| plain_lead(state, &[line, &[mv]].concat(), length));
    if now.mover() == side { leads.max() } else { leads.min() }.unwrap()
}

fn check_sowings(state: &State<Pallankuli>, story: &Story<Hole>) {
    for (index, (hole, sentences)) in story.moves.iter().zip(&story.sentences).enumerate() {
        let before = after(state, &story.moves[..index]);
        let (reported, left) = (sown(&before, *hole), *after(&before, &[*hole]).position());
        let mut told = BySide([0; 2]);
        for claim in sentences.iter().map(Claim::of) {
            let is_true = match claim.key() {
                "story-sows" | "story-sows-idly" => {
                    (claim.hole(), claim.side("side")) == (*hole, before.mover())
                }
                "story-cows" => {
                    let (to, seeds) = (claim.side("side"), state.game().cow_size);
                    told[to] += claim.number("seeds");
                    reported.contains(&Event::Cow { hole: claim.hole(), to, seeds })
                        && claim.number("cows") * seeds == claim.number("seeds")
                }
                "sowing-capture" => {
                    let (by, seeds) = (claim.side("side"), claim.number("seeds"));
                    told[by] += seeds;
                    reported.contains(&Event::Capture { hole: claim.hole(), seeds, by })
                }
                "sowing-claim" => {
                    let (hole, by) = (claim.hole(), claim.side("side"));
                    reported.contains(&Event::Claim { hole, by, is_new: true })
                }
                "sowing-pass" => reported.contains(&Event::Pass { side: claim.side("side") }),
                "story-share" => {
                    told[claim.side("side")] += claim.number("seeds");
                    reported.iter().any(|event| matches!(event, Event::RoundEnd { .. }))
                }
                "story-leaves-calf" => left.seeds(claim.hole()) == Some(state.game().cow_size - 1),
                "story-leaves-heap" => left.seeds(claim.hole()) == Some(claim.number("seeds")),
                other => panic!("{other} is not checked"),
            };
            assert!(is_true, "{}", claim.0);
        }
        let (score, is_over) = scores(&before, &[*hole]);
        for side in Side::BOTH {
            let reserve = if is_over { score[side] } else { left.reserve(side) };
            assert_eq!(before.position().reserve(side) + told[side], reserve, "every seed is told");
        }
    }
    let (upshot, (score, _)) =
        (Claim::of(story.upshot.as_ref().unwrap()), scores(state, &story.moves));
    assert_eq!(score[upshot.side("side")], upshot.number("seeds"));
    assert_eq!(score[upshot.side("other")], upshot.number("others"));
}

fn check_sowing_headline(state: &State<Pallankuli>, explanation: &Explanation<Pallankuli>) {
    let claim = Claim::of(&explanation.headline);
    let Explanation { played, better, .. } = explanation;
    let (kind, side, [line, other]) = match claim.key().strip_prefix("fault-gives-") {
        Some(kind) => (kind, !state.mover(), [&played.moves, &better.moves]),
        None => {
            (&claim.key()["fault-misses-".len()..], state.mover(), [&better.moves, &played.moves])
        }
    };
    let prize = match kind {
        "capture" => Event::Capture { hole: claim.hole(), seeds: claim.number("seeds"), by: side },
        "cow" => Event::Cow { hole: claim.hole(), to: side, seeds: state.game().cow_size },
        "claim" => Event::Claim { hole: claim.hole(), by: side, is_new: true },
        _ => {
            let more = scores(state, line).0[side] - scores(state, other).0[side];
            return assert_eq!(claim.number("seeds"), more);
        }
    };
    let has_it = |line: &[Hole]| {
        (0..line.len()).any(|at| sown(&after(state, &line[..at]), line[at]).contains(&prize))
    };
    assert!(has_it(line) && !has_it(other), "{}", claim.0);
    if kind == "cow" {
        let sowings = (0..line.len()).map(|at| sown(&after(state, &line[..at]), line[at]));
        let cows =
            sowings.flatten().filter(|it| matches!(it, Event::Cow { to, .. } if *to == side));
        assert_eq!(usize::from(claim.number("cows")), cows.count());
    }
}

/// The mover's count under best play, with no pruning.
fn plain_count(state: &State<Deviyan>, side: Side, length: usize) -> i16 {
    let moves = if length == 0 { Vec::new() } else { state.moves() };
    let counts = moves.iter().map(|mv| plain_count(&after(state, &[*mv]), side, length - 1));
    let best = if state.mover() == side { counts.max() } else { counts.min() };
    best.unwrap_or_else(|| state.game().count(state.position(), side))
}

fn jumped(state: &State<Deviyan>, line: &[deviyan::Move]) -> Vec<Point> {
    let reported = (0..line.len()).flat_map(|at| events(&after(state, &line[..at]), line[at]));
    let over =
        |event| if let deviyan::Event::Jump { over, .. } = event { Some(over) } else { None };
    reported.filter_map(over).collect()
}

fn check_hunt(state: &State<Deviyan>, story: &Story<deviyan::Move>) {
    for (index, (mv, sentences)) in story.moves.iter().zip(&story.sentences).enumerate() {
        let before = after(state, &story.moves[..index]);
        let [then, now] = [*before.position(), *after(&before, &[*mv]).position()];
        let can_jump = |at: &deviyan::Position, cow| {
            at.leopards.into_iter().flat_map(|from| at.jumps_from(from)).any(|it| it.over == cow)
        };
        for claim in sentences.iter().map(Claim::of) {
            let is_true = match claim.key() {
                "story-cow-goes" => then.mover == COWS && mv.to() == claim.point("point"),
                "story-leopard-goes" => then.mover != COWS && mv.to() == claim.point("point"),
                "story-jumps" => jumped(&before, &[*mv]).contains(&claim.point("point")),
                "story-exposed" => {
                    can_jump(&now, claim.point("point"))
                        && now.piece_at(claim.point("free")).is_none()
                }
                "story-saves" => can_jump(&then, claim.point("point")) && !now.can_jump(),
                "story-threatens" => {
                    let cows = claim.list::<String>("points");
                    cows.iter().all(|cow| can_jump(&now, Point::named(cow).unwrap()))
                }
                other => panic!("{other} is not checked"),
            };
            assert!(is_true, "{}", claim.0);
        }
    }
    let upshot = Claim::of(story.upshot.as_ref().unwrap());
    if upshot.key() == "story-cows-taken" {
        assert_eq!(usize::from(upshot.number("cows")), jumped(state, &story.moves).len());
    }
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn all_that_is_said_of_a_sowing_is_so(game in any_game::<Pallankuli>(50), pick: Index) {
        for (state, played) in game {
            let better = *pick.get(&state.moves());
            let Some(explanation) = Explanation::seen(&state, played, better) else { continue };
            let length = explanation.length();
            let [worse, best] = [&explanation.played, &explanation.better].map(|story| {
                check_sowings(&state, story);
                let lead = plain_lead(&state, &story.moves, story.moves.len());
                assert_eq!(lead, plain_lead(&state, &story.moves[..1], length), "the best replies");
                lead
            });
            assert!(length <= 4 && best >= worse + 4);
            check_sowing_headline(&state, &explanation);
        }
    }

    #[test]
    fn all_that_is_said_of_a_hunt_is_so(game in any_game::<Deviyan>(90), pick: Index) {
        for (state, played) in game.into_iter().rev().take(6) {
            let better = *pick.get(&state.moves());
            let Some(explanation) = Explanation::seen(&state, played, better) else { continue };
            let (side, length) = (state.mover(), explanation.length());
            let [worse, best] = [&explanation.played, &explanation.better].map(|story| {
                check_hunt(&state, story);
                let count = plain_count(&after(&state, &story.moves), side, 0);
                assert_eq!(count, plain_count(&after(&state, &story.moves[..1]), side, length - 1));
                count
            });
            assert!(best > worse);
            let claim = Claim::of(&explanation.headline);
            let line = if side == COWS { &explanation.played } else { &explanation.better };
            if let "fault-cow" | "fault-cow-placed" | "fault-missed-cow" = claim.key() {
                assert!(jumped(&state, &line.moves).contains(&claim.point("point")));
            }
        }
    }
}
