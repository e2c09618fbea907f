use rand::rngs::StdRng;

use super::*;
use crate::rules::pallankuli::Takings;
use crate::rules::{Rules, all_rules};

impl Pallankuli {
    /// So many games, each with every house rule drawn at random.
    pub(crate) fn assorted(games: u64) -> impl Iterator<Item = Self> {
        (0..games).map(|seed| {
            let mut rng = StdRng::seed_from_u64(seed);
            Self::HOUSE_RULES.iter().fold(Self::default(), |game, rule| {
                let numbers = rule.numbers.clone().into_iter().flatten().take(10);
                let words = rule.words.iter().map(ToString::to_string);
                let values: Vec<_> =
                    words.chain(numbers.map(|number| number.to_string())).collect();
                game.with_rule(rule.key, values.choose(&mut rng).unwrap()).unwrap()
            })
        })
    }
}

/// Checks by the positions before and after what the lesson says of an example.
fn check(game: Pallankuli, idea: Basic) {
    let example = idea.example(&game).unwrap_or_else(|| panic!("no {idea:?} in {game:?}"));
    let (before, after, takings) =
        (example.start.position(), example.end, Takings::of(&example.events));
    let holding = |seeds| {
        Hole::row(NORTH).filter(|hole| !game.is_kasi(*hole) && after.seeds(*hole) == seeds).count()
    };
    let holds = match idea {
        Basic::Sow | Basic::Relay | Basic::Kasi => after.reserves == before.reserves,
        Basic::Capture | Basic::Choose | Basic::Onward | Basic::Run => {
            after.reserve(SOUTH) > before.reserve(SOUTH) + 1 && takings.cows == BySide([0, 0])
        }
        Basic::Cow if game.cow == CowGoesTo::Sower => takings.cows == BySide([2, 0]),
        Basic::Cow => takings.cows == BySide([1, 1]),
        Basic::Claim => Hole::all().filter(|hole| after.claims(*hole)[SOUTH]).count() == 1,
        Basic::Pass => game.mover(&after) == SOUTH && after.round() == 1,
        Basic::RowEmpty => example.round_end().unwrap().0 == RoundEnd::RowEmpty(NORTH),
        Basic::Payout => {
            after.seeds(Hole::middle(SOUTH)) == Some(1)
                && after.seeds(Hole::middle(NORTH)) <= Some(2)
        }
        Basic::Refill => {
            let kept = if game.keeps_leftover { SHORT_ROW.1 } else { 0 };
            holding(Some(game.seeds)) == usize::from(SHORT_ROW.0)
                && holding(Some(SHORT_ROW.1)) == usize::from(kept == 0)
                && holding(None) > 0
                && after.reserve(NORTH) == kept
        }
        Basic::Blind => {
            let [from, to] = ["N5", "S1"].map(|hole| Event::Drop { hole: hole.parse().unwrap() });
            holding(None) == 2 && example.events.windows(2).any(|drops| drops == [from, to])
        }
    };
    assert!(holds && example.hole.owner() == SOUTH, "{idea:?} in {game:?}: {example:?}");
}

fn check_all(game: Pallankuli) {
    Basic::ALL.into_iter().filter(|idea| idea.is_part_of(&game)).for_each(|idea| check(game, idea));
}

#[test]
fn every_idea_has_an_example_under_any_house_rules() {
    Pallankuli::assorted(100).for_each(check_all);
}

#[test]
#[ignore = "tries thousands of sets of rules"]
fn every_idea_has_an_example_under_all_house_rules() {
    all_rules::<Pallankuli>().into_iter().filter(|game| !game.anticlockwise).for_each(check_all);
}

#[test]
fn a_board_that_cannot_be_emptied_is_refilled_after_a_repetition() {
    let game =
        Pallankuli { capture: Capture::Beyond, cow: CowGoesTo::Nobody, ..Pallankuli::default() };
    check(game, Basic::Refill);
    assert_eq!(Basic::Refill.example(&game).unwrap().round_end().unwrap().0, RoundEnd::Repetition);
}

#[test]
fn an_idea_that_the_rules_lack_has_no_example() {
    for idea in [Basic::Cow, Basic::Claim, Basic::Onward, Basic::Pass] {
        assert_eq!(idea.example(&Pallankuli::OLINDA), None);
    }
}
