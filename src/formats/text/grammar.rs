//! From tokens to lines of play.
//!
//! ```text
//! game      = { tag } [ position ] line { branch line } [ position ] [ result ]
//! line      = { note } { [ round ] [ number { note } ] step { note | variation } }
//! step      = move | ending
//! note      = mark | comment | drawing
//! variation = open line close
//! ```
//!
//! Variations can nest a million deep, so the parser keeps a stack of its own.

use super::codes;
use super::escape::unescape;
use super::heading::Heading;
use super::tag::TagKey;
use super::token::{Comment, Dots, Number, Row, Token, TokenKind, WrittenStep};
use crate::error::Fault;
use crate::record::Mark;
use crate::record::limits::{MOST_MOVES, too_many_moves};
use crate::rules::{GameKind, Outcome};
use crate::text::{excerpt, msg};

/// All that a text says of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Parsed {
    pub(super) heading: Heading,
    /// The game of the first position or move.
    pub(super) game: Option<GameKind>,
    pub(super) start: Option<(String, Row)>,
    /// The main line first.
    pub(super) lines: Vec<Line>,
    /// A position after the moves, which they must lead to.
    pub(super) end: Option<(String, Row)>,
    pub(super) result: Option<Outcome>,
}

impl Parsed {
    /// Turns each comment as it was written into its words and drawings. Pasu writes its drawings
    /// outside the comments, so in a text of its own form a code is only more words.
    pub(super) fn read_comments(&mut self, game: GameKind, is_closed: bool) {
        let is_numbered = |entry: &NotedStep| entry.number.is_some() || !entry.step.is_move();
        let mut entries = self.lines.iter().flat_map(|line| &line.entries);
        let is_own = is_closed && self.heading.is_as_pasu_writes(game) && entries.all(is_numbered);
        for Line { opening, entries, .. } in &mut self.lines {
            for notes in entries.iter_mut().map(|entry| &mut entry.notes).chain([opening]) {
                for (note, row) in std::mem::take(notes) {
                    let Note::Words(place, written) = note else {
                        notes.push((note, row));
                        continue;
                    };
                    let (words, drawings) = match is_own {
                        true => (unescape(&written), Vec::new()),
                        false => codes::in_comment(&written, game),
                    };
                    notes.extend(drawings.into_iter().map(|it| (Note::Drawing(it), row)));
                    notes.extend((!words.is_empty()).then_some((Note::Words(place, words), row)));
                }
            }
        }
    }
}

/// The main line or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) entries: Vec<NotedStep>,
    /// The lines that branch from it, in the order in which they are written.
    pub(super) branches: Vec<Branch>,
    /// The notes before its first move.
    pub(super) opening: Notes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Branch {
    /// Its index in the list of lines.
    pub(super) line: usize,
    /// The index of the entry that it takes the place of.
    pub(super) fork: usize,
    /// Whether `fork` is still just the entry that it was written after, for its number to correct.
    pub(super) is_bracketed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct NotedStep {
    pub(super) step: WrittenStep,
    pub(super) number: Option<Number>,
    pub(super) opens_round: bool,
    pub(super) notes: Notes,
    pub(super) row: Row,
}

/// In the order in which they are written.
pub(super) type Notes = Vec<(Note, Row)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Note {
    Mark(Mark),
    Words(Place, String),
    Drawing(String),
}

/// Where words stand, by the move that they are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Before,
    On,
    AfterVariations,
}

/// A token that waits for a later one.
struct Pending<'a, T>(T, &'a str, Row);

#[derive(Default)]
pub(super) struct Parser<'a> {
    pub(super) parsed: Parsed,
    /// The index of the line being read.
    current: usize,
    /// For each open bracket, the line to go back to.
    open: Vec<Pending<'a, usize>>,
    /// For each line of a listing, the number of the move before its first.
    listed: Vec<usize>,
    number: Option<Pending<'a, Number>>,
    /// How many of the latest notes came before that number.
    notes_before_number: usize,
    gap: Option<Pending<'a, ()>>,
    follows_variation: bool,
    opens_round: bool,
    is_closed: bool,
    steps: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new() -> Self {
        let parsed = Parsed { lines: vec![Line::default()], ..Parsed::default() };
        Self { parsed, listed: vec![0], ..Self::default() }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.steps > 0
    }

    pub(super) fn feed(&mut self, Token { kind, text, row }: Token<'a>) -> Result<(), Fault> {
        let has_begun = self.has_begun();
        match kind {
            TokenKind::Tag(tag) if !has_begun => self.parsed.heading.add(tag, row)?,
            TokenKind::Tag(tag)
                if tag.is_formal || matches!(tag.key, TagKey::Rules | TagKey::Result) =>
            {
                self.gap = Some(Pending((), text, row));
                self.parsed.heading.add(tag, row)?;
            }
            TokenKind::Position(game, position) => self.position(game, position, row)?,
            TokenKind::Number(number) => {
                self.notes_before_number = self.notes().len();
                // Before the game, a number with no move is just a number.
                if let Some(earlier) = self.number.replace(Pending(number, text, row)) {
                    self.refuse_if_begun(&earlier)?;
                }
            }
            TokenKind::Step(step) => self.step(step, row)?,
            TokenKind::Mark(mark) => self.notes().push((Note::Mark(mark), row)),
            TokenKind::Comment(comment) => self.comment(comment, row),
            TokenKind::Open => self.open(text, row),
            TokenKind::Close => self.close(text, row)?,
            TokenKind::Branch { from, after } => self.branch(from, after, text, row)?,
            TokenKind::Round => self.opens_round = true,
            TokenKind::Result(Some(outcome)) if has_begun && self.current == 0 => {
                (self.parsed.result, self.is_closed) = (Some(outcome), true);
            }
            TokenKind::Gap | TokenKind::Result(None) if has_begun => {
                self.gap = Some(Pending((), text, row))
            }
            TokenKind::Gap => self.number = None,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Parsed, Fault> {
        if let Some(Pending(_, text, row)) = self.open.last() {
            return Err(row.malformed(msg!("transcript-unclosed", text = *text)));
        }
        // "5." at the end asks for the next move, but a bare "5" may be one.
        let may_be_move = |Pending(number, ..): &&Pending<'_, Number>| {
            number.dots == Dots::None && number.value < 100
        };
        if let Some(number) = self.number.as_ref().filter(may_be_move) {
            self.refuse_if_begun(number)?;
        }
        Ok(self.parsed)
    }

    fn refuse_if_begun(&self, Pending(_, text, row): &Pending<'_, Number>) -> Result<(), Fault> {
        match self.steps {
            0 => Ok(()),
            _ => Err(row.malformed(msg!("transcript-no-move", text = excerpt(text)))),
        }
    }

    fn line(&mut self) -> &mut Line {
        &mut self.parsed.lines[self.current]
    }

    /// Those of the position that the line has reached.
    fn notes(&mut self) -> &mut Notes {
        let line = self.line();
        line.entries.last_mut().map_or(&mut line.opening, |entry| &mut entry.notes)
    }

    fn position(&mut self, game: GameKind, position: String, row: Row) -> Result<(), Fault> {
        self.parsed.game.get_or_insert(game);
        let place = if self.steps == 0 { &mut self.parsed.start } else { &mut self.parsed.end };
        match place.replace((position.clone(), row)) {
            // A listing of a game with no moves gives its position twice.
            Some((earlier, _)) if earlier != position => {
                Err(row.malformed(msg!("transcript-two-positions")))
            }
            _ => Ok(()),
        }
    }

    fn step(&mut self, step: WrittenStep, row: Row) -> Result<(), Fault> {
        let number = self.number.take().map(|Pending(number, ..)| number);
        if self.is_closed && step.is_move() {
            return Err(row.malformed(msg!("transcript-two-games")));
        }
        if let Some(Pending((), text, row)) =
            self.gap.take().filter(|_| number.is_none() && step.is_move())
        {
            return Err(row.malformed(msg!("transcript-gap", text = excerpt(text))));
        }
        self.steps += 1;
        if self.steps > 2 * MOST_MOVES {
            return Err(too_many_moves());
        }
        self.parsed.game = self.parsed.game.or(step.game);
        let opens_round = std::mem::take(&mut self.opens_round);
        // What is said at the head of a variation, or after a move's number, leads up to the move.
        let is_head = self.current > 0 && self.line().entries.is_empty();
        let earlier = match number {
            _ if is_head => 0,
            Some(number) if number.dots != Dots::None => self.notes_before_number,
            _ => usize::MAX,
        };
        let earlier = earlier.min(self.notes().len());
        let mut notes = self.notes().split_off(earlier);
        for (note, _) in &mut notes {
            if let Note::Words(place, _) = note {
                *place = Place::Before;
            }
        }
        self.follows_variation = false;
        self.line().entries.push(NotedStep { step, number, opens_round, notes, row });
        Ok(())
    }

    fn comment(&mut self, comment: Comment, row: Row) {
        let place = if self.follows_variation { Place::AfterVariations } else { Place::On };
        match comment {
            Comment::Words(words) => self.notes().push((Note::Words(place, words), row)),
            Comment::Drawings(all) => {
                self.notes().extend(all.into_iter().map(|one| (Note::Drawing(one), row)))
            }
        }
    }

    fn open(&mut self, text: &'a str, row: Row) {
        self.open.push(Pending(self.current, text, row));
        // With no move before them to vary, brackets only enclose.
        if let Some(fork) = self.line().entries.len().checked_sub(1) {
            // Words between two variations lead up to the second.
            let is_between =
                |(note, _): &(Note, Row)| matches!(note, Note::Words(Place::AfterVariations, _));
            let between = self.notes().iter().rev().take_while(|note| is_between(note)).count();
            let earlier = self.notes().len() - between;
            let between = self.notes().split_off(earlier);
            self.add_line(self.current, fork, true);
            self.line().opening = between;
        }
    }

    fn close(&mut self, text: &str, row: Row) -> Result<(), Fault> {
        let Some(Pending(outer, ..)) = self.open.pop() else {
            return Err(row.malformed(msg!("transcript-unopened", text = text)));
        };
        let inner = std::mem::replace(&mut self.current, outer);
        if inner != outer && self.parsed.lines[inner].entries.is_empty() {
            let notes = std::mem::take(&mut self.parsed.lines[inner].opening);
            self.line().branches.pop();
            self.notes().extend(notes);
        } else if inner != outer {
            self.follows_variation = true;
        }
        Ok(())
    }

    fn branch(&mut self, from: usize, after: usize, text: &str, row: Row) -> Result<(), Fault> {
        let is_listing = self.open.is_empty() && self.listed.len() == self.parsed.lines.len();
        let fork = self.listed.get(from).and_then(|first| after.checked_sub(*first));
        let fork = fork.filter(|fork| is_listing && *fork < self.parsed.lines[from].entries.len());
        self.add_line(from, fork.ok_or_else(|| row.not_understood(text))?, false);
        self.listed.push(after);
        Ok(())
    }

    fn add_line(&mut self, parent: usize, fork: usize, is_bracketed: bool) {
        self.current = self.parsed.lines.len();
        self.parsed.lines[parent].branches.push(Branch { line: self.current, fork, is_bracketed });
        self.parsed.lines.push(Line::default());
    }
}
