//! A page on which the reader moves by tapping. Every move that can be tried is worked out here, and
//! the page only follows the links between them.

mod plain;

use serde::Serialize;
use serde_json::json;

use super::View;
use super::markup::escape;
use super::page::Page;
use super::pictures::Pictures;
use crate::record::{PlayerNames, Record, Spot};
use crate::rules::State;
use crate::scene::{DiagramStyle, Handheld, Ring, Scene, Tap};
use crate::text::{Language, Message, msg};

/// About half a minute of sowing.
const MOST_STILLS_OF_A_MOVE: usize = 120;
/// This keeps a page small. The moves that are added after it is reached show only their results.
const MOST_STILLS: usize = 700;
/// Only chains of jumps through a set-up herd come to more, but those can be millions.
const MOST_CHOICES: usize = 150;

/// A step's place in [`PlayablePage::steps`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct StepId(usize);

/// What follows a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Then {
    /// The reader chooses, by tapping a free point if `placing`. `prompt` is the number of a text.
    Ask {
        choices: Vec<StepId>,
        prompt: usize,
        placing: bool,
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

/// A move, or the position that a page starts from. Its texts are numbers in [`Pictures`].
#[derive(Serialize)]
struct Step {
    /// The move's notation.
    #[serde(rename = "move")]
    notation: String,
    /// Places in [`PlayablePage::spots`].
    taps: Vec<usize>,
    /// Each has a caption before its picture.
    stills: Vec<String>,
    /// What the move did and how the game stands, and then its picture.
    result: String,
    /// What is said of the move, once it has been seen.
    remark: usize,
    then: Then,
    #[serde(skip)]
    summary: usize,
}

/// The words and the picture that a page shows before its script has run, or if that never does.
pub(super) struct Cover<'a> {
    pub(super) title: &'a str,
    pub(super) facts: &'a [String],
    pub(super) scene: Scene,
    /// The step that the scene shows, where the reader takes over.
    pub(super) start: StepId,
    /// Markup, above and below the buttons.
    pub(super) above: String,
    pub(super) below: String,
    /// What a line to send begins with.
    pub(super) prefix: &'a str,
}

/// The steps of a page, as they are added.
pub(super) struct PlayablePage<G> {
    game: G,
    style: DiagramStyle,
    names: PlayerNames,
    spots: Vec<(Spot, Ring)>,
    steps: Vec<Step>,
    pictures: Pictures,
    stills_left: usize,
}

/// How a board is drawn for a phone, where a tilted one would be too small to tap.
pub(super) fn style<G: Handheld>(record: &Record<G>, view: View) -> DiagramStyle {
    DiagramStyle { tilted: false, large_print: true, ..super::style(record, view) }
}

/// The moves to offer: all of them, or of too many those with the fewest taps.
pub(super) fn moves<G: Handheld>(state: &State<G>) -> Vec<G::Move> {
    let mut moves = state.moves();
    if moves.len() > MOST_CHOICES {
        moves.sort_by_cached_key(|mv| G::taps(*mv).len());
        moves.truncate(MOST_CHOICES);
    }
    moves
}

/// Whole sentences as one paragraph.
pub(super) fn paragraph(sentences: &[Message], names: &PlayerNames, language: Language) -> String {
    let sentences = sentences.iter().map(|sentence| names.name(sentence).as_sentence(language));
    Vec::from_iter(sentences).join(" ")
}

/// Facts as one line.
pub(super) fn list(facts: &[Message], language: Language) -> String {
    // A line breaks only between them.
    let facts = facts.iter().map(|fact| fact.in_language(language).replace(' ', "\u{a0}"));
    Vec::from_iter(facts).join("\u{a0}· ")
}

impl<G: Handheld> PlayablePage<G> {
    pub(super) fn new(game: G, style: DiagramStyle, names: PlayerNames) -> Self {
        let (spots, pictures) = (game.spots(&style), Pictures::default());
        Self { game, style, names, spots, steps: Vec::new(), pictures, stills_left: MOST_STILLS }
    }

    /// Adds a position that no move leads to.
    pub(super) fn position(&mut self, position: &G::Position) -> StepId {
        self.add(position, &[])
    }

    /// Plays a move, which must be legal, and adds it.
    pub(super) fn play(&mut self, state: &mut State<G>, mv: G::Move) -> StepId {
        let (before, mut events) = (*state.position(), Vec::new());
        state.play_observed(mv, |event| events.push(event)).ok();
        let most = self.stills_left.min(MOST_STILLS_OF_A_MOVE);
        let stills = self.game.stills(&before, &events, &self.style, most);
        self.stills_left -= stills.len();
        let id = self.add(state.position(), &events);
        let step = &mut self.steps[id.0];
        step.notation = mv.to_string();
        let place = |tap| self.spots.iter().position(|(spot, _)| *spot == tap);
        step.taps = G::taps(mv).into_iter().filter_map(place).collect();
        for still in stills {
            let caption = paragraph(still.caption.as_slice(), &self.names, self.style.language);
            let caption = self.pictures.text(caption);
            step.stills.push(self.pictures.pack(&[caption], &still.layer));
        }
        id
    }

    /// Plays and adds moves that follow the step `last` by themselves. Returns the last step.
    pub(super) fn play_on(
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

    /// A choice among steps, which are for moves in `state`.
    pub(super) fn question(&mut self, state: &State<G>, choices: Vec<StepId>) -> Then {
        let tap = G::first_tap(&state.moves());
        let prompt = self.pictures.text(tap.prompt().in_language(self.style.language));
        Then::Ask { choices, prompt, placing: tap == Tap::FreePoint }
    }

    pub(super) fn link(&mut self, step: StepId, then: Then) {
        self.steps[step.0].then = then;
    }

    pub(super) fn remark(&mut self, step: StepId, remark: String) {
        self.steps[step.0].remark = self.pictures.text(remark);
    }

    fn add(&mut self, position: &G::Position, events: &[G::Event]) -> StepId {
        let language = self.style.language;
        let summary = self.pictures.text(paragraph(&G::summary(events), &self.names, language));
        let standing = self.pictures.text(list(&self.game.standing(position), language));
        let layer = self.game.layer(position, events, &self.style);
        self.steps.push(Step {
            notation: String::new(),
            taps: Vec::new(),
            stills: Vec::new(),
            result: self.pictures.pack(&[summary, standing], &layer),
            remark: self.pictures.text(String::new()),
            then: Then::Rest,
            summary,
        });
        StepId(self.steps.len() - 1)
    }

    /// `film` starts the moves that the reader can watch: the last turn, or a solution.
    pub(super) fn into_page(
        self,
        cover: Cover<'_>,
        position: &G::Position,
        film: StepId,
    ) -> String {
        let language = self.style.language;
        let word = |message: Message| message.in_language(language);
        let say = |message: Message| escape(&word(message));
        let close_up = self.game.close_up(&self.style);
        let main = format!(
            include_str!("playable.html"),
            board = cover.scene.board_svg(close_up),
            aspect = close_up.reach.x / close_up.reach.y,
            standing = escape(&list(&self.game.standing(position), language)),
            caption = escape(self.pictures.read(self.steps[cover.start.0].summary)),
            above = cover.above,
            below = cover.below,
            plain = self.plain_choices(cover.start, cover.prefix),
            send = say(msg!("play-send")),
            copy = say(msg!("play-copy")),
            pause = say(msg!("pause-game")),
            skip = say(msg!("play-skip")),
            stop = say(msg!("play-stop")),
            retry = say(msg!("play-retry")),
            back = say(msg!("play-back")),
            watch = say(msg!("play-watch")),
            restart = say(msg!("puzzle-restart")),
        );
        let spots = self.spots.iter().map(|(spot, Ring { centre, radii })| {
            (spot.to_string(), centre.x as i32, centre.y as i32, radii.x as i32)
        });
        let data = json!({
            "steps": self.steps,
            "start": cover.start,
            "film": film,
            "prefix": cover.prefix,
            "spots": Vec::from_iter(spots),
            "words": {
                "where": word(msg!("tap-target")),
                "further": word(msg!("tap-further")),
                "copied": word(msg!("play-copied")),
                "uncopied": word(msg!("play-not-copied")),
                "solved": word(msg!("puzzle-solved")),
            },
        });
        let (style, script) = (include_str!("playable.css"), include_str!("playable.js"));
        let Cover { title, facts, .. } = cover;
        Page { language, title, facts, main, style, script, data, pictures: self.pictures }
            .into_html()
    }
}
