//! What comes back from a player who has only a phone: a line such as `Pasu KMT7 14. N4`, or less.

use super::heading::{LEAD, ShortId, short_ids, skip_signs};
use super::packed::movers;
use super::{FarGame, Letter, Receipt};
use crate::error::{ErrorKind, Fault};
use crate::formats::{Pasted, leading_moves};
use crate::record::FarId;
use crate::record::far::{Era, FarState, spaced};
use crate::rules::{Game, GameKind, Side};
use crate::text::{Explain, msg};

/// No turn takes more characters to write.
const LONGEST: usize = 600;
/// In bytes. A text is tried as a reply to each game that awaits one, so a book is not tried at all.
const LONGEST_MAIL: usize = 1 << 20;

/// Moves of the player far away, in words of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    address: Option<ReplyAddress>,
    words: String,
}

/// The position that a reply answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ReplyAddress {
    short_id: ShortId,
    /// Of its first move.
    number: usize,
    era: char,
}

impl Era {
    /// `a` until the first take-back, then `b`, and so on.
    fn letter(self) -> char {
        char::from(b'a' + (self.number % 26) as u8)
    }
}

impl<M: Copy + PartialEq> FarState<M> {
    /// Whether a take-back has outdated a reply. The page from which a turn was taken back still
    /// serves for playing another.
    fn outdates(&self, address: ReplyAddress, said: &[M]) -> bool {
        let earlier = Era { number: self.era.number.wrapping_sub(1), ..self.era };
        let is_second_try = address.era == earlier.letter()
            && address.number == self.era.kept + 1
            && !self.taken_back.is_empty()
            && !self.taken_back.starts_with(said);
        address.era != self.era.letter() && !is_second_try
    }
}

impl Reply {
    /// The latest reply in a text to name its game.
    pub(crate) fn find(text: &str) -> Option<Self> {
        let replies = short_ids(text).filter_map(|(short_id, rest)| {
            let rest = skip_signs(rest);
            let (number, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
            let (era, words) = match rest.as_bytes() {
                [era, b'.' | b':' | b' ', ..] if era.is_ascii_alphabetic() => {
                    (char::from(era.to_ascii_lowercase()), &rest[1..])
                }
                _ => ('a', rest),
            };
            let address =
                ReplyAddress { short_id, number: number.parse().ok().filter(|n| *n > 0)?, era };
            Some(Self { address: Some(address), words: words.chars().take(LONGEST).collect() })
        });
        replies.max_by_key(|reply| reply.address.map(|address| (address.era, address.number)))
    }

    pub(crate) fn may_be_for(&self, id: FarId) -> bool {
        self.address.is_none_or(|address| address.short_id == ShortId::of(id))
    }
}

/// What a reply says.
pub(super) enum Heard<M> {
    /// Nothing that the game does not have.
    Before(Receipt),
    New(Vec<M>),
}

impl<G: Game> FarGame<'_, G> {
    /// That of a reply to the game as it stands.
    fn next_address(self) -> ReplyAddress {
        let number = self.state.moves.len() + self.state.unsent.len() + 1;
        ReplyAddress { short_id: ShortId::of(self.state.id), number, era: self.state.era.letter() }
    }

    /// How the other player's reply starts. Their moves follow, each after a space.
    pub(crate) fn reply_prefix(self) -> String {
        let ReplyAddress { short_id, number, era } = self.next_address();
        let era = Some(era).filter(|era| *era != 'a').map(String::from);
        format!("{LEAD} {short_id} {number}{}.", era.unwrap_or_default())
    }

    /// The reply, made to name this game if it names none.
    pub(super) fn addressed(self, reply: Reply) -> Reply {
        Reply { address: reply.address.or(Some(self.next_address())), ..reply }
    }

    /// The text as a reply to this game, if it is a move or a few and no more.
    pub(crate) fn bare_reply(self, text: &str) -> Option<Reply> {
        if text.len() > LONGEST_MAIL {
            return None;
        }
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let first = lines.next()?;
        // A mail may go on to quote the message that it answers.
        let quotes = |line: &str| line.starts_with('>') || line.ends_with(':');
        if lines.all(quotes) {
            let said = first.rsplit_once(": ").map_or(first, |(_, said)| said);
            let (moves, rest) = leading_moves(said, G::KIND, self.their_row());
            if !moves.is_empty() && !rest.contains(char::is_alphanumeric) {
                return Some(Reply { address: None, words: said.to_owned() });
            }
        }
        // The words of a message name moves too, but only its code is to be trusted.
        Letter::find(text).ok().filter(Vec::is_empty)?;
        let Ok(Pasted::Text(transcript)) = Pasted::read(text) else { return None };
        let moves = transcript.bare_moves().filter(|_| transcript.kind == G::KIND)?;
        let address = |before| ReplyAddress { number: before + 1, ..self.next_address() };
        let address = transcript.moves_before.singly.map(address);
        (address.is_some() || moves.len() == 1).then(|| Reply { address, words: moves.join(" ") })
    }

    /// The letter that a bare number stands after, in a game whose moves have one.
    fn their_row(self) -> Option<char> {
        let row = if self.here == Side::Second { 'S' } else { 'N' };
        (G::KIND == GameKind::Pallankuli).then_some(row)
    }

    /// What a reply adds to the game, or why it cannot be used.
    pub(super) fn hear(self, reply: &Reply) -> Result<Heard<G::Move>, Fault> {
        let refusal = |reason| Fault::new(ErrorKind::IllegalMove, reason);
        let (said, _) = leading_moves(&reply.words, G::KIND, self.their_row());
        let illegal = |mv: &dyn ToString, cause| {
            refusal(msg!("far-reply-illegal", text = mv.to_string(), cause = cause))
        };
        let parse =
            |mv: &String| mv.parse::<G::Move>().map_err(|error| illegal(mv, error.explain()));
        let (said, line) =
            (said.iter().map(parse).collect::<Result<Vec<_>, _>>()?, self.state.all_moves());
        let is_their_turn = self.mover() == Some(!self.here);
        let before = match reply.address {
            _ if self.state.fork.is_some() => return Err(refusal(self.fork_refusal())),
            _ if said.is_empty() => return Err(refusal(msg!("far-reply-empty"))),
            Some(address) if self.state.outdates(address, &said) => {
                return Ok(Heard::Before(Receipt::Old));
            }
            Some(address) => address.number - 1,
            None if !is_their_turn && line.ends_with(&said) => line.len() - said.len(),
            None => line.len(),
        };
        let early = || refusal(msg!("far-reply-early", number = before + 1, next = line.len() + 1));
        let since = line.get(before..).ok_or_else(early)?;
        if let Some(index) = since.iter().zip(&said).position(|(played, said)| played != said) {
            let (number, played) = (before + index + 1, since[index].to_string());
            return Err(refusal(msg!("far-reply-differs", number = number, played = played)));
        }
        let Some(new) = said.get(since.len()..).filter(|new| !new.is_empty()) else {
            let movers = movers(self.record, &line).unwrap_or_default();
            return Ok(Heard::Before(match movers.get(before) {
                Some(side) if *side == self.here => Receipt::Own,
                _ if said.len() == since.len() => Receipt::Duplicate,
                _ => Receipt::Old,
            }));
        };
        if self.mover().is_none() {
            return Err(refusal(msg!("far-refused-over")));
        }
        let mut state = self.record.state(self.tip);
        for (index, mv) in new.iter().enumerate() {
            if state.outcome().is_none() && state.mover() == self.here {
                let (name, text) = (self.their_name(), mv.to_string());
                return Err(refusal(match spaced::text(&new[..index]).as_str() {
                    "" => msg!("far-reply-your-turn", name = name, text = text),
                    turn => msg!("far-reply-too-long", text = text, turn = turn),
                }));
            }
            state.play(*mv).map_err(|error| illegal(mv, error.explain()))?;
        }
        Ok(Heard::New(new.to_vec()))
    }
}
