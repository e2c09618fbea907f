//! The player that every page with a board has. A page is one file that needs no network, and it
//! holds pictures, not rules: every move on it is played here, and its script only shows them.
//!
//! Under the board go one of two sets of controls: to `browse` a game, or to `choose` moves.

pub(super) mod browse;
pub(super) mod choose;
mod pictures;

use serde::Serialize;
use serde_json::{Value, json};

use super::markup::{escape, list, paragraph, rules, script_data};
use crate::record::PlayerNames;
use crate::scene::{DiagramStyle, Handheld, Layer, Scene};
use crate::text::{Message, msg, printable};
pub(super) use pictures::Interner;
use pictures::Pictures;

/// What any page for a phone has, with a board or without.
pub(super) const PAGE_STYLE: &str = include_str!("page.css");
pub(super) const PAGE_SCRIPT: &str = include_str!("page.js");

/// About half a minute of sowing.
const MOST_STILLS_OF_A_MOVE: usize = 120;

/// A step's place in [`PagePlayer::steps`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct StepId(usize);

/// A move, or a position that no move leads to.
#[derive(Serialize)]
struct PageStep {
    /// Each has a caption before its picture.
    stills: Vec<String>,
    /// What the move did and how the game stands, and then its picture.
    result: String,
    /// What the move did, as the number of a text.
    #[serde(skip)]
    summary: usize,
}

/// The words and the picture that a page shows before its script has run, or if that never does.
pub(super) struct Cover<'a, G: Handheld> {
    pub(super) title: &'a str,
    /// Under the title.
    pub(super) facts: &'a [String],
    pub(super) scene: Scene,
    /// What the scene shows.
    pub(super) position: &'a G::Position,
    pub(super) step: StepId,
}

struct Controls {
    markup: String,
    style: &'static str,
    script: &'static str,
    /// For the script.
    data: Value,
}

/// The steps of a page, as they are added.
struct PagePlayer<G> {
    game: G,
    style: DiagramStyle,
    names: PlayerNames,
    steps: Vec<PageStep>,
    pictures: Pictures,
    /// This keeps a page small. The moves that are added once none is left show only their results.
    stills_left: usize,
}

impl<G: Handheld> PagePlayer<G> {
    fn new(game: G, style: DiagramStyle, names: PlayerNames, most_stills: usize) -> Self {
        let (steps, pictures) = Default::default();
        Self { game, style, names, steps, pictures, stills_left: most_stills }
    }

    /// Adds what is to be seen of `position`, after a move that reported `events`.
    fn add(&mut self, position: &G::Position, events: &[G::Event], picture: &Layer) -> StepId {
        let language = self.style.language;
        let summary = self.pictures.text(&paragraph(&G::summary(events), &self.names, language));
        let standing = self.pictures.text(&list(&self.game.standing(position), language));
        let result = self.pictures.pack(&[summary, standing], picture);
        self.steps.push(PageStep { stills: Vec::new(), result, summary });
        StepId(self.steps.len() - 1)
    }

    /// Gives a step the moments of its move, up to `most` of them.
    fn film(&mut self, step: StepId, before: &G::Position, events: &[G::Event], most: usize) {
        let most = most.min(self.stills_left).min(MOST_STILLS_OF_A_MOVE);
        for still in self.game.stills(before, events, &self.style, most) {
            let caption = paragraph(still.caption.as_slice(), &self.names, self.style.language);
            let caption = self.pictures.text(&caption);
            self.steps[step.0].stills.push(self.pictures.pack(&[caption], &still.layer));
            self.stills_left -= 1;
        }
    }

    fn word(&self, message: Message) -> String {
        self.names.name(&message).in_language(self.style.language)
    }

    /// The same, as markup.
    fn say(&self, message: Message) -> String {
        escape(&self.word(message))
    }

    /// The rules, folded away, as markup.
    fn rules(&self) -> String {
        let title = self.say(msg!("page-how-to-play"));
        let rules = rules(&self.game, self.style.language);
        format!(r#"<details id="rules"><summary>{title}</summary>{rules}</details>"#)
    }

    fn into_page(self, cover: Cover<'_, G>, controls: Controls) -> String {
        let (language, close_up) = (self.style.language, self.game.close_up(&self.style));
        let facts = cover.facts.iter().map(|fact| format!("<li>{}</li>", escape(fact)));
        let caption = escape(self.pictures.read(self.steps[cover.step.0].summary));
        let pictures = self.pictures.into_json();
        let data = json!({ "data": controls.data, "steps": self.steps, "pictures": pictures });
        format!(
            concat!(include_str!("../head.html"), include_str!("player.html")),
            language = language.code(),
            style = [PAGE_STYLE, include_str!("player.css"), controls.style].concat(),
            script = [PAGE_SCRIPT, include_str!("player.js"), controls.script].concat(),
            data = script_data(&data),
            title = escape(&printable(cover.title)),
            facts = facts.collect::<String>(),
            board = cover.scene.board_svg(close_up),
            aspect = close_up.reach.x / close_up.reach.y,
            standing = escape(&list(&self.game.standing(cover.position), language)),
            caption = caption,
            controls = controls.markup,
        )
    }
}
