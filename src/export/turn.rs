//! A turn of a game against someone far away, for a player who has only a phone.

use std::collections::{HashMap, VecDeque};
use std::path::Path;

use super::markup::{escape, list, paragraph};
use super::player::choose::{self, Chooser, Extras, Then};
use super::player::{Cover, StepId};
use super::view::View;
use super::watch::Watch;
use crate::record::{NodeId, PlayerNames, Record, SaveError};
use crate::rules::{Outcome, Side, State};
use crate::scene::{DiagramStyle, Handheld, Poster, Scene, SeedStyle};
use crate::text::{Language, Message, Who, msg};

/// In pixels. A chat would shrink a wider one.
pub(crate) const CHAT_WIDTH: u32 = 1080;
/// Once a page has this many moves, a turn that goes on is sent as far as it has come.
const MOST_STEPS: usize = 200;
/// Of a long last turn, the page shows only the end.
const MOST_SHOWN: usize = 8;
/// And the picture tells still less.
const MOST_TOLD: usize = 3;

/// The game as the other player is to find it.
pub(crate) struct Turn<'a, G: Handheld> {
    record: &'a Record<G>,
    tip: NodeId,
    reader: Side,
    names: PlayerNames,
    prefix: String,
    style: DiagramStyle,
}

impl<'a, G: Handheld> Turn<'a, G> {
    /// `None` unless the game is against someone far away.
    pub(crate) fn of(record: &'a Record<G>, language: Language, seeds: SeedStyle) -> Option<Self> {
        let far = record.far_game()?;
        let (reader, prefix) = (!far.here, far.reply_prefix());
        let view = View { language, flipped: G::is_flipped_for(reader), tilted: false, seeds };
        let (tip, names) = (record.far_tip(), record.player_names(Some(reader)));
        let stopped = record.ending(tip).is_some();
        let style = DiagramStyle { stopped, ..view.on_a_phone(record) };
        Some(Self { record, tip, reader, names, prefix, style })
    }

    pub(crate) fn write_picture(&self, path: &Path, watch: &Watch<'_>) -> Result<(), SaveError> {
        let png = self.picture().to_png(CHAT_WIDTH);
        watch.write(path, Some(png.map_err(|cause| SaveError::new(path, cause))?))
    }

    pub(crate) fn write_page(&self, path: &Path, watch: &Watch<'_>) -> Result<(), SaveError> {
        watch.write(path, Some(self.page()))
    }

    pub(crate) fn picture(&self) -> Scene {
        self.poster().around(&self.diagram(), self.record.game().close_up(&self.style))
    }

    pub(super) fn poster(&self) -> Poster {
        let (record, language) = (self.record, self.style.language);
        let summary = |node| G::summary(&record.events(node));
        let last_turn: Vec<_> = self.last_turn(MOST_TOLD).into_iter().flat_map(summary).collect();
        let mut news = vec![
            self.say(&last_turn),
            self.say(&self.notices()),
            list(&record.game().standing(record.position(self.tip)), language),
        ];
        news.retain(|news| !news.is_empty());
        Poster {
            heading: self.heading().in_language(language),
            score: Vec::new(),
            subheading: list(&self.facts(), language),
            news,
            request: (self.is_readers_turn())
                .then(|| G::how_to_answer(&record.state(self.tip).moves()).in_language(language)),
        }
    }

    pub(super) fn page(&self) -> String {
        let (record, language) = (self.record, self.style.language);
        let mut chooser = Chooser::new(*record.game(), self.style.clone(), self.names.clone());
        let last_turn = self.last_turn(MOST_SHOWN);
        let before = last_turn.first().and_then(|node| record.parent(*node)).unwrap_or(self.tip);
        let moves: Vec<_> = last_turn.iter().filter_map(|node| record.move_into(*node)).collect();
        let film = chooser.position(record.position(before));
        let start = chooser.play_on(film, &mut record.state(before), &moves);
        if self.is_readers_turn() {
            self.add_choices(&mut chooser, start);
        }
        let notices = self.say(&self.notices());
        let cover = Cover {
            title: &self.heading().in_language(language),
            facts: &Vec::from_iter(self.facts().iter().map(|fact| fact.in_language(language))),
            scene: self.diagram(),
            position: record.position(self.tip),
            step: start,
        };
        let above = format!(r#"<blockquote id="notices">{}</blockquote>"#, escape(&notices));
        chooser.into_page(cover, Extras { film, above, below: String::new(), prefix: &self.prefix })
    }

    /// Adds the reader's moves, the nearest first, for as long as the turn stays theirs.
    fn add_choices(&self, chooser: &mut Chooser<G>, start: StepId) {
        // A few last seeds can be sown in thousands of orders, but pass through few positions.
        let mut questions = HashMap::new();
        let mut waiting = VecDeque::from([(start, self.record.state(self.tip))]);
        let mut steps = 0;
        while let Some((step, state)) = waiting.pop_front() {
            if steps >= MOST_STEPS && !questions.contains_key(state.position()) {
                chooser.remark(step, &self.say(&[msg!("turn-goes-on")]));
                continue;
            }
            let question = questions.entry(*state.position()).or_insert_with(|| {
                let mut add = |mv| {
                    let mut next = state.clone();
                    let choice = chooser.play(&mut next, mv);
                    chooser.link(choice, Then::Send);
                    if let Some(result) = self.result(&next) {
                        chooser.remark(choice, &self.say(&result));
                    } else if next.mover() == self.reader {
                        chooser.remark(choice, &self.say(&[msg!("turn-again")]));
                        waiting.push_back((choice, next));
                    }
                    choice
                };
                let choices: Vec<_> = choose::moves(&state).into_iter().map(&mut add).collect();
                steps += choices.len();
                chooser.question(&state, choices, Vec::new())
            });
            chooser.link(step, question.clone());
        }
    }

    fn say(&self, sentences: &[Message]) -> String {
        paragraph(sentences, &self.names, self.style.language)
    }

    /// Who has won on the board, and why.
    fn result(&self, state: &State<G>) -> Option<[Message; 2]> {
        Some([self.verdict(state.outcome()?), state.game().ending(state.position())?])
    }

    fn verdict(&self, outcome: Outcome) -> Message {
        match outcome {
            Outcome::Win(side) => msg!("far-says-won", name = self.record.far_name(side)),
            Outcome::Draw => msg!("far-says-drawn"),
        }
    }

    fn mover(&self) -> Side {
        self.record.game().mover(self.record.position(self.tip))
    }

    fn is_readers_turn(&self) -> bool {
        self.record.outcome(self.tip).is_none() && self.mover() == self.reader
    }

    fn heading(&self) -> Message {
        let name = self.record.far_name(self.mover());
        match self.record.outcome(self.tip) {
            Some(outcome) => self.verdict(outcome),
            None if !self.is_readers_turn() => msg!("far-says-turn", name = name),
            None => match name {
                Who::Person(name) => msg!("turn-yours", name = name),
                _ => msg!("turn-yours-unnamed"),
            },
        }
    }

    fn facts(&self) -> Vec<Message> {
        let number = self.record.move_number(self.tip) + 1;
        let round = G::round(self.record.position(self.tip)).filter(|round| *round > 1);
        let mut facts = vec![G::KIND.title()];
        facts.extend(round.map(|round| msg!("page-round", round = round)));
        facts.extend(self.is_readers_turn().then(|| msg!("turn-move", number = number)));
        facts.push(msg!("turn-you-play", side = G::KIND.side_title(self.reader)));
        facts
    }

    /// What there is to tell besides moves.
    fn notices(&self) -> Vec<Message> {
        let record = self.record;
        let invitation = (self.tip == record.root())
            .then(|| msg!("far-says-invites", name = record.far_name(!self.reader)));
        let reason = record.game().ending(record.position(self.tip));
        invitation
            .into_iter()
            .chain(record.far_game().into_iter().flat_map(|far| far.notices()))
            .chain(reason)
            .collect()
    }

    /// The nodes after the `most` last moves of the last turn, in order.
    fn last_turn(&self, most: usize) -> Vec<NodeId> {
        let (record, start) = (self.record, self.record.turn_start(self.tip));
        let nodes = record.ancestry(self.tip).take_while(|node| *node != start);
        let mut nodes: Vec<_> =
            nodes.filter(|node| record.move_into(*node).is_some()).take(most).collect();
        nodes.reverse();
        nodes
    }

    pub(super) fn diagram(&self) -> Scene {
        let (game, position) = (self.record.game(), self.record.position(self.tip));
        let last = self.last_turn(1).pop().map(|node| self.record.events(node));
        let last = last.unwrap_or_default();
        let mut scene = game.diagram(position, &last, &self.style);
        if self.is_readers_turn() {
            game.name_spots(&mut scene.layer, position, &last, &self.style);
        }
        scene
    }
}
