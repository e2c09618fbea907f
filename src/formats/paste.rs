//! What a paste means, given the game on the table.

use std::sync::Arc;

use super::games::Pasted;
use super::text::{Misplay, Transcript};
use crate::error::Fault;
use crate::record::{AnyRecord, Info, NodeId, PasteError, Record};
use crate::rules::{Game, with_game};
use crate::text::{Explain, Message, msg};

/// Moves that get this far from some position may well have been meant for it, and have a slip in
/// them. Any list can get through one move by chance.
const NEAR_MISS: usize = 2;

/// What the game on the table is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PasteFor {
    Play,
    Study,
    /// Its answer is hidden, so nothing is added to it.
    Puzzle,
    /// It was handed to [`AnyRecord::paste`], for which a list from the start is always a new game.
    Program,
}

#[derive(Debug)]
pub(crate) enum Paste {
    /// A move like any other, which has yet to be checked.
    Move(String),
    Sure(Meaning),
    /// The person is to see why there is doubt, and to choose. The likeliest meaning is first.
    Unsure(Message, Vec<Meaning>),
}

#[derive(Debug)]
pub(crate) struct Meaning {
    /// The game as it would then be.
    pub(crate) result: AnyRecord,
    pub(crate) effect: Effect,
}

#[derive(Debug)]
pub(crate) enum Effect {
    /// The result takes the place of the game on the table.
    Open,
    /// The text is added to the game on the table at `from`. That keeps `after` moves before the
    /// first new one.
    Add { from: NodeId, transcript: Arc<Transcript>, after: usize, is_variation: bool },
}

impl AnyRecord {
    /// Reads pasted text: a whole game file, a game as text, a list of moves, a position, or a
    /// position and then moves.
    ///
    /// The text may be of either game. If it is of `current`'s game it takes `current`'s house
    /// rules, unless its tags name the game or the rules. A list of moves is tried from `current`'s
    /// start and then from its cursor, or the other way round if it is a lone move or is numbered as
    /// the next; and last from the usual start. Moves that follow on from the cursor are added to a
    /// copy of `current`, as are moves that are numbered from earlier in it; anything else is a new
    /// game. A later release may understand text that this
    /// one refuses.
    ///
    /// ```
    /// use pasu::record::{AnyRecord, Record};
    /// use pasu::rules::{Deviyan, Pallankuli};
    ///
    /// let current = AnyRecord::from(Record::new(Pallankuli::default()));
    /// let pasted = AnyRecord::paste("1. E5, d4  2. c5, f6  3. e5×c3", &current)?;
    /// let game = pasted.of::<Deviyan>().unwrap();
    /// assert_eq!(game.position(game.cursor()).cows_taken(), 1);
    /// # Ok::<(), pasu::record::PasteError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is none of those things, or breaks the rules.
    pub fn paste(text: &str, current: &Self) -> Result<Self, PasteError> {
        let table = Some((current, PasteFor::Program));
        match Paste::of(text, table).map_err(PasteError)? {
            Paste::Sure(meaning) => Ok(meaning.result),
            Paste::Unsure(_, mut meanings) => Ok(meanings.swap_remove(0).result),
            Paste::Move(_) => unreachable!("a program's lone move is played here"),
        }
    }
}

impl Paste {
    pub(crate) fn of(text: &str, table: Option<(&AnyRecord, PasteFor)>) -> Result<Self, Fault> {
        let transcript = match Pasted::read(text)? {
            Pasted::File(record) => return Ok(Self::Sure(open(record))),
            Pasted::Text(transcript) => Arc::new(transcript),
        };
        with_game!(transcript.kind, G => {
            match table.and_then(|(record, purpose)| Some((record.of::<G>()?, purpose))) {
                Some((record, purpose)) => Reader { transcript, record, purpose }.read(),
                None => Ok(Self::Sure(open(transcript.to_whole_game(G::default())?))),
            }
        })
    }

    fn among(mut meanings: Vec<Meaning>, doubt: Option<Message>) -> Self {
        match doubt {
            Some(doubt) => Self::Unsure(doubt, meanings),
            None if meanings.len() == 1 => Self::Sure(meanings.remove(0)),
            None => Self::Unsure(msg!("paste-doubt-several"), meanings),
        }
    }
}

fn open(record: impl Into<AnyRecord>) -> Meaning {
    Meaning { result: record.into(), effect: Effect::Open }
}

/// A text of the same game as the one on the table.
struct Reader<'a, G: Game> {
    transcript: Arc<Transcript>,
    record: &'a Record<G>,
    purpose: PasteFor,
}

impl<G: Game> Reader<'_, G> {
    fn read(&self) -> Result<Paste, Fault> {
        let Self { transcript, record, purpose } = self;
        let (rules, cursor) = (*record.game(), record.cursor());
        if !transcript.is_bare() {
            return Ok(Paste::among(self.as_game(transcript.to_whole_game(rules)?), None));
        }
        let (before, played) = (transcript.moves_before, record.move_number(cursor));
        let lone_move =
            transcript.lone_move().filter(|_| before.is_unknown() || before.singly == Some(played));
        if let Some(mv) = lone_move.filter(|_| *purpose != PasteFor::Program) {
            return Ok(Paste::Move(mv.to_owned()));
        }
        let is_alone = before.is_unknown() && transcript.length() == 1 && played > 0;
        if *purpose == PasteFor::Program
            && is_alone
            && let Ok(onward) = self.add(cursor)
        {
            return Ok(Paste::Sure(onward));
        }
        if *purpose == PasteFor::Puzzle {
            let game = transcript.to_whole_game(rules).or_else(|usual| {
                let from_puzzle =
                    record.start().map(|start| transcript.to_game(rules, Some(start)));
                from_puzzle.and_then(Result::ok).ok_or(usual)
            });
            return Ok(Paste::Sure(open(game?)));
        }
        match before.late_start() {
            Some(number) => self.by_number(number),
            None => self.by_trial(None),
        }
    }

    /// Moves that are numbered from the middle of a game.
    fn by_number(&self, number: usize) -> Result<Paste, Fault> {
        let (record, before) = (self.record, self.transcript.moves_before);
        let cursor = record.cursor();
        let played = record.move_number(cursor);
        if before.singly == Some(played) {
            return Ok(Paste::Sure(self.add(cursor)?));
        }
        let on_line = record.ancestry(cursor).chain(record.line_from(cursor));
        let numbered = on_line
            .filter(|node| record.ending(*node).is_none())
            .find(|node| before.singly == Some(record.move_number(*node)));
        let places: Vec<_> =
            before.may_be(played).then_some(cursor).into_iter().chain(numbered).collect();
        if places.is_empty() {
            return self.by_trial(Some(msg!(
                "paste-doubt-numbers",
                number = number,
                next = played + 1
            )));
        }
        let (meanings, misplays) =
            sorted(places.into_iter().map(|place| self.add(place).map(|one| vec![one])));
        match meanings.as_slice() {
            [] => Err(Misplay::furthest(misplays)),
            [only] if self.purpose == PasteFor::Play && only.is_variation() => {
                Ok(Paste::Unsure(msg!("paste-doubt-differs"), meanings))
            }
            _ => Ok(Paste::among(meanings, None)),
        }
    }

    /// Moves that may be a game from its start, or may go on from the cursor.
    fn by_trial(&self, doubt: Option<Message>) -> Result<Paste, Fault> {
        let Self { transcript, record, .. } = self;
        let (rules, cursor) = (*record.game(), record.cursor());
        let own_start = transcript.to_game(rules, record.start());
        let is_familiar = own_start.as_ref().is_ok_and(|game| self.starts_alike(game));
        let usual_start =
            record.start().map(|_| transcript.to_whole_game(rules).map(|game| vec![open(game)]));
        let starts = [own_start.map(|game| self.as_game(game))].into_iter().chain(usual_start);
        let (mut meanings, misplays) = sorted(starts);

        let is_from_one = transcript.moves_before.singly == Some(0);
        if cursor == record.root() || (is_from_one && !meanings.is_empty()) {
            return match meanings.is_empty() {
                true => Err(Misplay::furthest(misplays)),
                false => Ok(Paste::among(meanings, doubt)),
            };
        }
        match self.add(cursor) {
            Err(onward) if meanings.is_empty() => {
                Err(Misplay::furthest(misplays.into_iter().chain([onward])))
            }
            Err(onward) if onward.played >= NEAR_MISS && !is_familiar => {
                let slip = msg!("paste-doubt-slip-onward", cause = onward.fault.explain());
                Ok(Paste::Unsure(doubt.unwrap_or(slip), meanings))
            }
            Err(_) => Ok(Paste::among(meanings, doubt)),
            Ok(onward) => {
                let nearly = |misplay: &Misplay<G>| is_from_one || misplay.played >= NEAR_MISS;
                let is_slip = meanings.is_empty() && misplays.iter().any(nearly);
                let slip = is_slip.then(|| {
                    msg!("paste-doubt-slip", cause = Misplay::furthest(misplays).explain())
                });
                meanings.push(onward);
                Ok(Paste::among(meanings, doubt.or(slip)))
            }
        }
    }

    /// What is to be done with `game`, which is the text played from its start.
    fn as_game(&self, game: Record<G>) -> Vec<Meaning> {
        let record = self.record;
        let may_join = matches!(self.purpose, PasteFor::Play | PasteFor::Study)
            && game.info().puzzle.is_none();
        if !may_join || game.setting() != record.setting() || self.transcript.length() == 0 {
            return vec![open(game)];
        }
        let Ok(addition) = self.add(record.root()) else { return vec![open(game)] };
        let (is_bare, is_studying) = (self.transcript.is_bare(), self.purpose == PasteFor::Study);
        let (may_add, may_open) = if !self.starts_alike(&game) {
            let is_first_move_due = is_bare && record.cursor() == record.root();
            let fits = is_first_move_due && !addition.is_variation();
            (fits || (is_first_move_due && is_studying), !fits)
        } else if is_bare || [record.info(), &Info::default()].contains(&game.info()) {
            (true, !is_studying && addition.is_variation())
        } else {
            // Its heading says that it is another game.
            (is_studying, true)
        };
        [may_open.then(|| open(game)), may_add.then_some(addition)].into_iter().flatten().collect()
    }

    /// Whether the first move of `game` has been played in the one on the table.
    fn starts_alike(&self, game: &Record<G>) -> bool {
        let first = game.children(game.root()).next().and_then(|node| game.step(node));
        self.record.children(self.record.root()).any(|node| self.record.step(node) == first)
    }

    fn add(&self, from: NodeId) -> Result<Meaning, Misplay<G>> {
        let result = self.transcript.add_to(self.record, from)?;
        let last_kept = result
            .ancestry(result.cursor())
            .find(|node| self.record.contains(*node))
            .unwrap_or(from);
        let effect = Effect::Add {
            from,
            transcript: self.transcript.clone(),
            after: self.record.move_number(last_kept),
            is_variation: last_kept != result.cursor()
                && self.record.children(last_kept).next().is_some(),
        };
        Ok(Meaning { result: result.into(), effect })
    }
}

impl Meaning {
    fn is_variation(&self) -> bool {
        matches!(self.effect, Effect::Add { is_variation: true, .. })
    }
}

type Reading<G> = Result<Vec<Meaning>, Misplay<G>>;

fn sorted<G: Game>(attempts: impl Iterator<Item = Reading<G>>) -> (Vec<Meaning>, Vec<Misplay<G>>) {
    let (mut meanings, mut misplays) = (Vec::new(), Vec::new());
    for attempt in attempts {
        match attempt {
            Ok(found) => meanings.extend(found),
            Err(misplay) => misplays.push(misplay),
        }
    }
    (meanings, misplays)
}
