//! The rules of each game in words and pictures, as its house rules make them.

use crate::app::facts::Playable;
use crate::app::i18n::with_rules;
use crate::engine::Valuer;
use crate::play::Basic;
use crate::rules::deviyan::{COWS, LEOPARDS};
use crate::rules::wording::explain_rule;
use crate::rules::{Deviyan, Game, Pallankuli};
use crate::scene::deviyan::words::ways_to_win;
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

impl Rulebook for Pallankuli {
    const DIAGRAM_HEIGHT: f32 = 0.67;

    fn sections(&self) -> Vec<Section<Self>> {
        let say = |message| with_rules(message, self);
        let figure = |idea: Basic| {
            let example = idea.example(self)?;
            Some(Figure::Move(*example.start.position(), example.hole))
        };
        let start = Some(Figure::Still(self.start()));
        let sowing = [explain_rule(self, "direction"), msg!("help-relay")];
        let capture =
            figure(Basic::Onward).or_else(|| figure(Basic::Run)).or_else(|| figure(Basic::Capture));
        let mut sections = vec![
            section(msg!("help-board"), [say(msg!("help-board-text"))], start),
            section(msg!("help-sowing"), sowing, figure(Basic::Sow)),
            section(msg!("help-capture"), [explain_rule(self, "capture")], capture),
            section(msg!("help-cow"), [explain_rule(self, "cow")], figure(Basic::Cow)),
        ];
        if self.kasi {
            let kasi = [msg!("help-kasi-text"), msg!("help-kasi-claim")];
            sections.push(section(msg!("help-kasi"), kasi, figure(Basic::Claim)));
        }
        // Each lap leaves a seed in a Kasi, so with them no position comes up twice.
        let ending = if self.kasi { msg!("help-kasi-payout") } else { msg!("help-repetition") };
        let round = [explain_rule(self, "round-end"), ending];
        sections.push(section(msg!("help-round"), round, None));
        let mut winning = Vec::new();
        if let Some(refill) = Basic::Refill.example(self) {
            let has_cows = Basic::Cow.is_part_of(self);
            let leftover_cow = has_cows && !self.keeps_leftover && self.cow_size < self.seeds;
            let text = [
                Some(say(msg!("help-refill"))),
                Some(explain_rule(self, "leftover")),
                leftover_cow.then(|| say(msg!("help-leftover-cow"))),
                Some(msg!("help-blind-text")),
            ];
            let figure = Some(Figure::Still(refill.end));
            sections.push(section(msg!("help-blind"), text.into_iter().flatten(), figure));
            winning.push(msg!("help-winning-fill", seeds = self.seeds));
        }
        winning.extend(self.rounds.map(|rounds| msg!("help-winning-rounds", rounds = rounds)));
        winning.extend(self.kasi.then(|| msg!("help-winning-kasi")));
        sections.push(section(msg!("help-winning"), winning, None));
        sections
    }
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
            explain_rule(self, "must-capture"),
            explain_rule(self, "chains"),
        ];
        let mut winning = ways_to_win(self);
        winning.extend(self.patience.is_none().then(|| msg!("help-patience-unlimited")));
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
                msg!("lesson-dens"),
                [msg!("help-dens-text")],
                Some(Figure::Still(den)),
            ));
        }
        sections
    }
}
