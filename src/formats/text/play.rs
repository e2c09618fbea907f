//! Playing what a text says through the rules.

use std::collections::HashMap;

use super::grammar::{Line, Note, NotedStep, Notes, Place};
use super::tag::TagKey;
use super::token::{Deed, Mover};
use super::{Close, Transcript};
use crate::error::Fault;
use crate::record::{Drawing, Ending, Loader, NodeId, Placement, Record};
use crate::rules::{Game, Outcome, Side};
use crate::text::{Message, excerpt, msg};

/// Why a text's moves cannot be played from some position.
pub(crate) struct Misplay<G: Game> {
    pub(crate) fault: Fault,
    /// How many steps of the main line could be.
    pub(crate) played: usize,
    /// The game as far as it got.
    pub(in crate::formats) partial: Option<Box<Record<G>>>,
}

impl<G: Game> From<Fault> for Misplay<G> {
    fn from(fault: Fault) -> Self {
        Self { fault, played: 0, partial: None }
    }
}

impl<G: Game> From<Misplay<G>> for Fault {
    fn from(misplay: Misplay<G>) -> Self {
        misplay.fault
    }
}

impl<G: Game> Misplay<G> {
    /// Of several attempts that failed, the first of those that got furthest.
    pub(crate) fn furthest(misplays: impl IntoIterator<Item = Self>) -> Fault {
        let further = |best: Self, next: Self| if next.played > best.played { next } else { best };
        let furthest = misplays.into_iter().reduce(further);
        furthest.map_or_else(|| Fault::malformed(msg!("paste-empty")), |misplay| misplay.fault)
    }
}

impl Transcript {
    /// The text as a game of its own, with the cursor where a file would have it. `rules` and
    /// `start` are for a text that does not give its own.
    pub(crate) fn to_game<G: Game>(
        &self,
        rules: G,
        start: Option<&str>,
    ) -> Result<Record<G>, Misplay<G>> {
        let heading = &self.parsed.heading;
        let game = heading.rules()?.unwrap_or(rules);
        let written = self.parsed.start.as_ref().map(|(start, row)| (start.as_str(), *row));
        let record = match (heading.get(TagKey::Start).or(written), start) {
            (Some((start, row)), _) => {
                Record::from_start(game, start).map_err(|error| row.locate(error))?
            }
            (None, Some(start)) => Record::from_start(game, start).map_err(Fault::from)?,
            (None, None) => Record::new(game),
        };
        let mut record = self.play(record.with_info(heading.info()?))?;
        if record.info().puzzle.is_some() {
            record.go_to(record.root());
        }
        Ok(record)
    }

    /// The same, but moves that are numbered from the middle of a game need a position to start at.
    pub(crate) fn to_whole_game<G: Game>(&self, rules: G) -> Result<Record<G>, Misplay<G>> {
        let has_start =
            self.parsed.start.is_some() || self.parsed.heading.get(TagKey::Start).is_some();
        match self.moves_before.late_start().filter(|_| !has_start) {
            Some(number) => {
                Err(Fault::malformed(msg!("transcript-late-start", number = number)).into())
            }
            None => self.to_game(rules, None),
        }
    }

    /// A copy of `record` with the text's lines and notes added after `from`, and the cursor at the
    /// end of them.
    pub(crate) fn add_to<G: Game>(
        &self,
        record: &Record<G>,
        from: NodeId,
    ) -> Result<Record<G>, Misplay<G>> {
        let mut record = record.clone();
        record.go_to(from);
        self.play(record)
    }

    fn play<G: Game>(&self, record: Record<G>) -> Result<Record<G>, Misplay<G>> {
        let depth = record.depth(record.cursor());
        let declared = self.parsed.heading.ending(G::KIND);
        let mut player = LinePlayer {
            end: record.cursor(),
            loader: Loader::new(record),
            speakers: HashMap::new(),
            result: self.parsed.result.or(declared.clone().ok().flatten().map(Ending::outcome)),
        };
        let played = player.play_lines(&self.parsed.lines);
        player.loader.check_size()?;
        let mut record = player.loader.finish();
        record.go_to(player.end);
        let is_cut_short = self.close == Close::Missing && record.outcome(player.end).is_none();
        let checked = match (played, &self.close) {
            // Half a move is refused for being cut, and not for what it looks like.
            (_, Close::Cut(cut)) => Err(cut.clone()),
            (played, _) => played.and_then(|()| self.check_end(&record)),
        };
        match checked.and_then(|()| self.add_result(&mut record, declared)) {
            Ok(()) => {
                record.seems_cut_short = is_cut_short;
                Ok(record)
            }
            Err(fault) => {
                let played = record.depth(record.cursor()) - depth;
                Err(Misplay { fault, played, partial: Some(Box::new(record)) })
            }
        }
    }

    fn check_end<G: Game>(&self, record: &Record<G>) -> Result<(), Fault> {
        let Some((given, row)) = &self.parsed.end else { return Ok(()) };
        let reached = record.position(record.cursor()).to_string();
        let read = record.game().parse_position(given).map(|position| position.to_string());
        if given.eq_ignore_ascii_case(&reached) || read.as_ref() == Ok(&reached) {
            return Ok(());
        }
        Err(row.malformed(msg!("transcript-other-position", position = reached)))
    }

    /// Ends a game that stops early as its `Result` tag says, which nothing else may contradict.
    fn add_result<G: Game>(
        &self,
        record: &mut Record<G>,
        declared: Result<Option<Ending>, Fault>,
    ) -> Result<(), Fault> {
        let Some((text, row)) = self.parsed.heading.get(TagKey::Result) else { return Ok(()) };
        let reached = record.outcome(record.cursor());
        // A game that is over needs no tag, so its tag may be anything, such as the score.
        let declared = if reached.is_some() { declared.unwrap_or(None) } else { declared? };
        let Some(ending) = declared else { return Ok(()) };
        match reached.or(self.parsed.result).filter(|other| *other != ending.outcome()) {
            Some(other) => {
                let other = outcome_in_words::<G>(other);
                Err(row.malformed(msg!(
                    "transcript-other-result",
                    text = excerpt(text),
                    other = other
                )))
            }
            None if reached.is_some() => Ok(()),
            None => record.end(ending).map(drop).map_err(|error| row.locate(error)),
        }
    }
}

fn outcome_in_words<G: Game>(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Win(side) => msg!("transcript-win-for", side = G::KIND.side_title(side)),
        Outcome::Draw => msg!("transcript-a-draw"),
    }
}

struct LinePlayer<G: Game> {
    loader: Loader<G>,
    /// As far as the main line has got.
    end: NodeId,
    /// The side of each sender in a chat.
    speakers: HashMap<String, Side>,
    result: Option<Outcome>,
}

impl<G: Game> LinePlayer<G> {
    fn play_lines(&mut self, lines: &[Line]) -> Result<(), Fault> {
        self.annotate(&lines[0].opening)?;
        // Depth first and latest branch first, so that reaching a line only ever means going back.
        let mut pending = vec![(0, self.loader.record().move_number(self.end))];
        while let Some((index, moves_before)) = pending.pop() {
            if index > 0 {
                self.loader.rewind(moves_before);
            }
            for entry in &lines[index].entries {
                let node = self.step(entry).map_err(|fault| entry.row.locate(fault))?;
                if index == 0 {
                    self.end = node;
                }
                self.annotate(&entry.notes)?;
            }
            let mut branches: Vec<_> = lines[index].branches.iter().rev().collect();
            branches.sort_by_key(|branch| branch.fork);
            pending.extend(branches.iter().map(|branch| (branch.line, moves_before + branch.fork)));
        }
        Ok(())
    }

    fn step(&mut self, entry: &NotedStep) -> Result<NodeId, Fault> {
        let record = self.loader.record();
        let to_move = record.game().mover(record.position(record.cursor()));
        let named = match &entry.step.by {
            Some(Mover::Side(side)) => Some(*side),
            // One person may tell both sides' moves, by numbering them.
            Some(Mover::Speaker(_)) if entry.number.is_some() => None,
            Some(Mover::Speaker(name)) => self.speakers.get(name).copied(),
            None => None,
        };
        match &entry.step.deed {
            Deed::Move(mv) if named.is_some_and(|side| side != to_move) => {
                let cause = match &entry.step.by {
                    Some(Mover::Speaker(name)) => {
                        msg!("transcript-one-sender", name = excerpt(name))
                    }
                    _ => msg!("transcript-out-of-turn"),
                };
                let side = G::KIND.side_title(to_move);
                Err(Fault::malformed(cause.with("text", excerpt(mv)).with("side", side)))
            }
            Deed::Move(mv) => {
                if let Some(Mover::Speaker(name)) = &entry.step.by {
                    self.speakers.entry(name.clone()).or_insert(to_move);
                }
                self.loader.play(mv)
            }
            Deed::Resignation => {
                let loser =
                    Side::BOTH.into_iter().find(|side| self.result == Some(Outcome::Win(!*side)));
                self.loader.end(Ending::Resigned(named.or(loser).unwrap_or(to_move)))
            }
            Deed::End(ending) => self.loader.end(*ending),
        }
    }

    /// Adds to the notes that the position has already.
    fn annotate(&mut self, notes: &Notes) -> Result<(), Fault> {
        let Some((_, last_row)) = notes.last() else { return Ok(()) };
        let node = self.loader.record().cursor();
        let mut words = Vec::new();
        for (note, row) in notes {
            match note {
                Note::Mark(_) if self.loader.record().move_into(node).is_none() => {}
                Note::Mark(mark) => self.loader.set_mark(node, *mark),
                Note::Drawing(text) => {
                    let drawing = Drawing::parse(G::KIND, text);
                    let drawing = drawing.ok_or_else(|| row.not_understood(text))?;
                    self.loader.add_drawings(node, &[drawing]);
                }
                Note::Words(place, text) => words.push((*place, text.as_str())),
            }
        }
        self.add_words(node, &words).map_err(|fault| last_row.locate(fault))
    }

    fn add_words(&mut self, node: NodeId, words: &[(Place, &str)]) -> Result<(), Fault> {
        let added = Vec::from_iter(words.iter().map(|(_, text)| *text)).join("\n\n");
        let comment = match self.loader.record().comment(node) {
            earlier if earlier.contains(&added) => return Ok(()),
            "" => {
                let at = |place| words.iter().filter(move |it| it.0 == place).map(|it| it.1);
                let placement = Placement::of(at(Place::Before), at(Place::AfterVariations));
                self.loader.set_placement(node, placement);
                added
            }
            earlier if added.contains(earlier) => added,
            earlier => format!("{earlier}\n\n{added}"),
        };
        self.loader.set_comment(node, &comment)
    }
}
