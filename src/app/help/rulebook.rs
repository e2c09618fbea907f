//! The rules of each game in words and pictures, as its house rules make them.

use crate::app::game::Playable;
use crate::engine::Coach;
use crate::rules::deviyan::{COWS, LEOPARDS};
use crate::rules::pallankuli::{CowGoesTo, Hole, SOUTH, Setup};
use crate::rules::{BySide, Deviyan, Game, Pallankuli};
use crate::text::{Message, msg};

pub(super) trait Rulebook: Playable {
    /// As a share of its width.
    const DIAGRAM_HEIGHT: f32;

    fn sections(&self) -> Vec<Section<Self>>;
}

pub(super) struct Section<G: Game> {
    pub(super) title: Message,
    pub(super) text: Vec<Message>,
    pub(super) figure: Option<Figure<G>>,
}

pub(super) enum Figure<G: Game> {
    Still(G::Position),
    /// Shown before and after.
    Move(G::Position, G::Move),
}

fn section<G: Game>(
    title: Message,
    text: impl IntoIterator<Item = Message>,
    figure: Option<Figure<G>>,
) -> Section<G> {
    Section { title, text: text.into_iter().collect(), figure }
}

/// The message `help-TOPIC-VALUE`, for the value that the house rule `key` has in this game.
fn by_rule<G: Game>(game: &G, topic: &str, key: &str) -> Message {
    let value = G::HOUSE_RULES.iter().find(|rule| rule.key == key).map(|rule| rule.get(game));
    Message::new(format!("help-{topic}-{}", value.unwrap_or_default()))
}

impl Rulebook for Pallankuli {
    const DIAGRAM_HEIGHT: f32 = 0.67;

    fn sections(&self) -> Vec<Section<Self>> {
        let seeds = self.seeds;
        let sowing = sowing_from(self, [2, 1, 2, 0, 5, 1, 0, 1, 0, 2, 0, 0, 2, 0], 5);
        let capture = sowing_from(self, [1, 2, 1, 0, 0, 5, 2, 2, 3, 9, 0, 3, 1, 2], 2);
        let cow = sowing_from(self, [1, 2, 5, 0, 1, 3, 1, 3, 0, 0, 5, 1, 2, 1], 3);
        let mut sections = vec![
            section(
                msg!("help-board"),
                [msg!("help-board-text", seeds = seeds)],
                Some(Figure::Still(self.start())),
            ),
            section(
                msg!("help-sowing"),
                [by_rule(self, "sowing", "direction"), msg!("help-relay")],
                sowing,
            ),
            section(msg!("help-capture"), [by_rule(self, "capture", "capture")], capture),
            section(
                msg!("help-cow"),
                [by_rule(self, "cow", "cow")],
                cow.filter(|_| self.cow != CowGoesTo::Nobody),
            ),
            section(
                msg!("help-round"),
                [by_rule(self, "round", "round-end"), msg!("help-repetition")],
                None,
            ),
        ];
        let house = [
            (self.cow_size != 4).then(|| msg!("help-cow-size", seeds = self.cow_size)),
            self.keeps_leftover.then(|| msg!("help-leftover")),
            self.kasi.then(|| msg!("help-kasi")),
        ];
        sections[0].text.extend(house.into_iter().flatten());
        let mut winning = Vec::new();
        if self.rounds != Some(1) {
            // North can fill four holes, and has two seeds for a fifth.
            let second_round = self.round_start(10 * seeds - 2, !SOUTH, 2);
            let text = msg!("help-blind-text", seeds = seeds);
            sections.push(section(msg!("help-blind"), [text], Some(Figure::Still(second_round))));
            winning.push(msg!("help-winning-fill", seeds = seeds));
        }
        winning.extend(self.rounds.map(|rounds| msg!("help-winning-rounds", rounds = rounds)));
        sections.push(section(msg!("help-winning"), winning, None));
        sections
    }
}

/// South's move from the hole `number`, with the seeds that are not in `holes` shared between the
/// reserves.
fn sowing_from(
    game: &Pallankuli,
    holes: [u8; Hole::COUNT],
    number: u8,
) -> Option<Figure<Pallankuli>> {
    let mut holes = holes.map(|seeds| seeds + u8::from(seeds == game.cow_size));
    for kasi in Hole::all().filter(|hole| game.is_kasi(*hole)) {
        holes[kasi.index()] = 1;
    }
    let spare = game.total_seeds() - holes.iter().sum::<u8>();
    let reserves = BySide([spare / 2, spare.div_ceil(2)]);
    let position = Setup {
        holes: holes.map(Some),
        claims: BySide::default(),
        reserves,
        mover: SOUTH,
        opener: SOUTH,
    }
    .validate(game)
    .ok()?;
    Some(Figure::Move(position, Hole::new(SOUTH, number)?))
}

impl Rulebook for Deviyan {
    const DIAGRAM_HEIGHT: f32 = 0.76;

    fn sections(&self) -> Vec<Section<Self>> {
        let still = |position| self.parse_position(position).ok().map(Figure::Still);
        let played = |position, mv: &str| {
            Some(Figure::Move(self.parse_position(position).ok()?, mv.parse().ok()?))
        };
        let jump =
            played("c3,e5/d3,e6,f7,g3 20 L 0", if self.chains { "e5xe7xg7" } else { "e5xe7" });
        let enclosed =
            still("c9,e9/c5,c6,c7,d4,d5,d6,d7,d8,e5,e6,e7,e8,f4,f5,f6,f7,g5,g6,g7,g9 0 L 13");
        let leopards = [
            msg!("help-leopards"),
            by_rule(self, "must-capture", "must-capture"),
            by_rule(self, "chains", "chains"),
        ];
        let patience = match self.patience {
            Some(steps) => by_rule(self, "patience", "count-from").with("steps", steps),
            None => msg!("help-patience-unlimited"),
        };
        let winning = [
            msg!("help-winning-cows"),
            msg!("help-winning-leopards", kills = self.kills),
            patience,
        ];
        let mut sections = vec![
            section(msg!("help-board"), [msg!("help-pieces")], Some(Figure::Still(self.start()))),
            section(Self::KIND.side_title(LEOPARDS), leopards, jump),
            section(Self::KIND.side_title(COWS), [msg!("help-cows")], None),
            section(msg!("help-winning"), winning, enclosed),
        ];
        // Some house rules leave the leopards no dens.
        let den = self.parse_position(
            "e8,f8/c5,c6,c7,d4,d5,d6,d7,e4,e5,e6,e7,e9,f4,f5,f6,f7,g5,g6,g7,g9 0 L 3",
        );
        if let Some(den) = den.ok().filter(|den| self.den_holder(den).is_some()) {
            sections.push(section(
                msg!("learn-dens"),
                [msg!("help-dens-text")],
                Some(Figure::Still(den)),
            ));
        }
        sections
    }
}
