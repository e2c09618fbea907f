//! Controls with which the reader moves by tapping. Every move that can be tried is worked out
//! beforehand, and the page only follows the links between them.

use serde::Serialize;
use serde_json::json;

use super::{Controls, Cover, PagePlayer, StepId};
use crate::export::markup::escape;
use crate::record::{PlayerNames, Spot};
use crate::rules::State;
use crate::scene::{DiagramStyle, Handheld, Ring, Tap};
use crate::text::{Message, msg};

/// Such a page is sent at every turn.
const MOST_STILLS: usize = 700;
/// Only chains of jumps through a set-up herd come to more, but those can be millions.
const MOST_CHOICES: usize = 150;

/// What follows a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::export) enum Then {
    /// The reader chooses, by tapping a free point if `placing`. `prompt` is the number of a text,
    /// and so is the first part of each hint. The second is the spots that it points to.
    Ask {
        choices: Vec<StepId>,
        prompt: usize,
        placing: bool,
        hints: Vec<(usize, Vec<usize>)>,
    },
    /// A move that is not the reader's to choose.
    Go(StepId),
    /// The reader's moves so far are to be sent.
    Send,
    /// The reader goes back to the last choice.
    Retry,
    Solved,
    /// Nothing is asked of the reader.
    Rest,
}

/// How a step is reached, and where it leads.
#[derive(Serialize)]
struct Link {
    #[serde(rename = "move")]
    notation: String,
    /// Places in [`Chooser::spots`].
    taps: Vec<usize>,
    /// What is said of the move once it has been seen, as the number of a text.
    remark: usize,
    then: Then,
}

/// What only one kind of page has.
pub(in crate::export) struct Extras<'a> {
    /// The first of the moves that the reader can watch: the last turn, or a solution.
    pub(in crate::export) film: StepId,
    /// Markup, above and below the buttons.
    pub(in crate::export) above: String,
    pub(in crate::export) below: String,
    /// What a line to send begins with.
    pub(in crate::export) prefix: &'a str,
}

pub(in crate::export) struct Chooser<G> {
    player: PagePlayer<G>,
    spots: Vec<(Spot, Ring)>,
    /// One for each of the player's steps.
    links: Vec<Link>,
}

/// The moves to offer: all of them, or of too many those with the fewest taps.
pub(in crate::export) fn moves<G: Handheld>(state: &State<G>) -> Vec<G::Move> {
    let mut moves = state.moves();
    if moves.len() > MOST_CHOICES {
        moves.sort_by_cached_key(|mv| G::taps(*mv).len());
        moves.truncate(MOST_CHOICES);
    }
    moves
}

impl<G: Handheld> Chooser<G> {
    pub(in crate::export) fn new(game: G, style: DiagramStyle, names: PlayerNames) -> Self {
        let spots = game.spots(&style);
        Self { player: PagePlayer::new(game, style, names, MOST_STILLS), spots, links: Vec::new() }
    }

    /// Adds a position that no move leads to.
    pub(in crate::export) fn position(&mut self, position: &G::Position) -> StepId {
        self.add(position, &[], None)
    }

    /// Plays a move, which must be legal, and adds it.
    pub(in crate::export) fn play(&mut self, state: &mut State<G>, mv: G::Move) -> StepId {
        let before = *state.position();
        let events = state.play_for_events(mv).unwrap_or_default();
        let step = self.add(state.position(), &events, Some(mv));
        self.player.film(step, &before, &events, usize::MAX);
        step
    }

    /// Plays and adds moves that follow the step `last` by themselves. Returns the last step.
    pub(in crate::export) fn play_on(
        &mut self,
        mut last: StepId,
        state: &mut State<G>,
        moves: &[G::Move],
    ) -> StepId {
        for mv in moves {
            let step = self.play(state, *mv);
            self.link(last, Then::Go(step));
            last = step;
        }
        last
    }

    /// A choice among steps, which are for moves in `state`. The hints are given one at a time.
    pub(in crate::export) fn question(
        &mut self,
        state: &State<G>,
        choices: Vec<StepId>,
        hints: Vec<(Message, Vec<Spot>)>,
    ) -> Then {
        let tap = G::first_tap(&state.moves());
        let prompt = self.text(tap.prompt());
        let hints = hints.into_iter().map(|(words, spots)| (self.text(words), self.places(spots)));
        Then::Ask { choices, prompt, placing: tap == Tap::FreePoint, hints: hints.collect() }
    }

    pub(in crate::export) fn link(&mut self, step: StepId, then: Then) {
        self.links[step.0].then = then;
    }

    pub(in crate::export) fn remark(&mut self, step: StepId, remark: &str) {
        self.links[step.0].remark = self.player.pictures.text(remark);
    }

    fn text(&mut self, message: Message) -> usize {
        let words = self.player.word(message);
        self.player.pictures.text(&words)
    }

    fn places(&self, spots: Vec<Spot>) -> Vec<usize> {
        let place = |wanted| self.spots.iter().position(|(spot, _)| *spot == wanted);
        spots.into_iter().filter_map(place).collect()
    }

    fn add(&mut self, position: &G::Position, events: &[G::Event], mv: Option<G::Move>) -> StepId {
        self.links.push(Link {
            notation: mv.map(|mv| mv.to_string()).unwrap_or_default(),
            taps: self.places(mv.map(G::taps).unwrap_or_default()),
            remark: self.player.pictures.text(""),
            then: Then::Rest,
        });
        let picture = self.player.game.layer(position, events, &self.player.style);
        self.player.add(position, events, &picture)
    }

    /// The reader takes over at the cover's step.
    pub(in crate::export) fn into_page(self, cover: Cover<'_, G>, extras: Extras<'_>) -> String {
        let player = &self.player;
        let markup = format!(
            include_str!("choose.html"),
            above = extras.above,
            below = extras.below,
            rules = player.rules(),
            credit = player.say(msg!("page-credit")),
            plain = self.plain_choices(cover.step, extras.prefix),
            send = player.say(msg!("play-send")),
            copy = player.say(msg!("play-copy")),
            pause = player.say(msg!("pause-game")),
            skip = player.say(msg!("play-skip")),
            stop = player.say(msg!("play-stop")),
            retry = player.say(msg!("play-retry")),
            hint = player.say(msg!("hint")),
            back = player.say(msg!("play-back")),
            watch = player.say(msg!("play-watch")),
            restart = player.say(msg!("puzzle-restart")),
        );
        let spots = self.spots.iter().map(|(spot, Ring { centre, radii })| {
            (spot.to_string(), centre.x as i32, centre.y as i32, radii.x as i32)
        });
        let data = json!({
            "links": self.links,
            "start": cover.step,
            "film": extras.film,
            "prefix": extras.prefix,
            "spots": Vec::from_iter(spots),
            "words": {
                "where": player.word(msg!("tap-target")),
                "further": player.word(msg!("tap-further")),
                "copied": player.word(msg!("play-copied")),
                "uncopied": player.word(msg!("play-not-copied")),
                "solved": player.word(msg!("puzzle-solved")),
            },
        });
        let (style, script) = (include_str!("choose.css"), include_str!("choose.js"));
        self.player.into_page(cover, Controls { markup, style, script, data })
    }

    /// Each move that follows `start`, folded over what it does, as markup that needs no script.
    /// With a `prefix`, its line to send is there too.
    fn plain_choices(&self, start: StepId, prefix: &str) -> String {
        let Then::Ask { choices, .. } = &self.links[start.0].then else { return String::new() };
        let player = &self.player;
        let mut markup = format!("<p>{}</p>", player.say(msg!("play-plain")));
        for choice in choices {
            let notation = &self.links[choice.0].notation;
            let mut texts = Vec::new();
            for StepId(step) in self.sequence(*choice) {
                let said = [player.steps[step].summary, self.links[step].remark];
                texts.extend(said.map(|text| escape(player.pictures.read(text))));
                let is_solved = self.links[step].then == Then::Solved;
                texts.extend(is_solved.then(|| player.say(msg!("puzzle-solved"))));
            }
            texts.retain(|text| !text.is_empty());
            markup += &format!("<details name=\"move\"><summary>{notation}</summary>");
            markup += &format!("<p>{}</p>", texts.join(" "));
            if !prefix.is_empty() {
                markup += &format!("<p>{}</p>", player.say(msg!("play-send")));
                markup += &format!("<code>{} {notation}</code>", escape(prefix));
            }
            markup += "</details>";
        }
        markup
    }

    /// A step, and those that follow it by themselves.
    fn sequence(&self, first: StepId) -> impl Iterator<Item = StepId> {
        std::iter::successors(Some(first), |step| match self.links[step.0].then {
            Then::Go(next) => Some(next),
            _ => None,
        })
    }
}
