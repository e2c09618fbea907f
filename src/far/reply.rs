//! What comes back from a player who has only a phone: a line such as `Pasu KMT7 14. N4`, or less.

use super::{Era, FarId, FarState, Letter, Receipt, Tag};
use crate::error::{ErrorKind, Fault};
use crate::formats::{Pasted, leading_moves};
use crate::record::Record;
use crate::rules::{Game, GameKind, Side};
use crate::text::{Explain, msg};

/// The word before a game's tag, in a reply and at the head of a message.
pub(super) const LEAD: &str = "Pasu";
/// Follows the tag in the heading of a message, where a reply has its number.
pub(super) const HEADING_SIGN: char = '·';
/// No turn takes more characters to write.
const LONGEST: usize = 600;

/// Moves of the player far away, in words of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    address: Option<Address>,
    words: String,
}

/// The position that a reply answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Address {
    tag: Tag,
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
    fn outdates(&self, address: Address, said: &[M]) -> bool {
        let earlier = Era { number: self.era.number.wrapping_sub(1), ..self.era };
        let is_second_try = address.era == earlier.letter()
            && address.number == self.era.kept + 1
            && !self.taken_back.is_empty()
            && !self.taken_back.starts_with(said);
        address.era != self.era.letter() && !is_second_try
    }
}

/// Each tag that follows the lead word, with the text after it.
fn tags(text: &str) -> impl Iterator<Item = (Tag, &str)> {
    text.match_indices(['P', 'p']).filter_map(|(at, _)| {
        let (lead, rest) = text[at..].split_at_checked(LEAD.len())?;
        let (tag, rest) = skip_signs(rest).split_at_checked(4)?;
        Some((Tag::parse(tag).filter(|_| lead.eq_ignore_ascii_case(LEAD))?, rest))
    })
}

fn skip_signs(text: &str) -> &str {
    text.trim_start_matches(|c: char| !c.is_alphanumeric() && c != HEADING_SIGN)
}

pub(super) fn has_heading(text: &str) -> bool {
    tags(text).any(|(_, rest)| skip_signs(rest).starts_with(HEADING_SIGN))
}

impl Reply {
    /// The latest reply in a text to name its game.
    pub(crate) fn find(text: &str) -> Option<Self> {
        let replies = tags(text).filter_map(|(tag, rest)| {
            let rest = skip_signs(rest);
            let (number, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
            let (era, words) = match rest.as_bytes() {
                [era, b'.' | b':' | b' ', ..] if era.is_ascii_alphabetic() => {
                    (char::from(era.to_ascii_lowercase()), &rest[1..])
                }
                _ => ('a', rest),
            };
            let address = Address { tag, number: number.parse().ok().filter(|n| *n > 0)?, era };
            Some(Self { address: Some(address), words: words.chars().take(LONGEST).collect() })
        });
        replies.max_by_key(|reply| reply.address.map(|address| (address.era, address.number)))
    }

    pub(crate) fn may_be_for(&self, id: FarId) -> bool {
        self.address.is_none_or(|address| address.tag == id.tag())
    }
}

impl<G: Game> Record<G> {
    /// That of a reply to the game as it stands.
    fn next_address(&self) -> Option<Address> {
        let far = self.far()?;
        let number = far.moves.len() + far.unsent.len() + 1;
        Some(Address { tag: far.id.tag(), number, era: far.era.letter() })
    }

    /// How the other player's reply starts. Their moves follow, each after a space.
    pub(crate) fn reply_prefix(&self) -> Option<String> {
        let Address { tag, number, era } = self.next_address()?;
        let era = Some(era).filter(|era| *era != 'a').map(String::from);
        Some(format!("{LEAD} {tag} {number}{}.", era.unwrap_or_default()))
    }

    /// Plays a text that names no game, if it can be the other player's next moves. Gives it as a reply
    /// that names this one.
    pub(crate) fn try_bare_reply(&mut self, text: &str) -> Option<Reply> {
        let mut reply = self.bare_reply(text)?;
        reply.address = reply.address.or(self.next_address());
        matches!(self.receive_reply(&reply), Ok(Receipt::News(_))).then_some(reply)
    }

    /// The text as a reply to this game, if it is a move or a few and no more.
    pub(crate) fn bare_reply(&self, text: &str) -> Option<Reply> {
        let (far, row) = (self.far()?, self.far_row());
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let first = lines.next()?;
        // A mail may go on to quote the message that it answers.
        let quotes = |line: &str| line.starts_with('>') || line.ends_with(':');
        if lines.all(quotes) {
            let said = first.rsplit_once(": ").map_or(first, |(_, said)| said);
            let (moves, rest) = leading_moves(said, G::KIND, row);
            if !moves.is_empty() && !rest.contains(char::is_alphanumeric) {
                return Some(Reply { address: None, words: said.to_owned() });
            }
        }
        // The words of a message name moves too, but only its code is to be trusted.
        Letter::find(text).ok().filter(Vec::is_empty)?;
        let Ok(Pasted::Text(transcript)) = Pasted::read(text) else { return None };
        let moves = transcript.bare_moves().filter(|_| transcript.kind == G::KIND)?;
        let address =
            |before| Address { tag: far.id.tag(), number: before + 1, era: far.era.letter() };
        let address = transcript.moves_before.singly.map(address);
        (address.is_some() || moves.len() == 1).then(|| Reply { address, words: moves.join(" ") })
    }

    /// The letter that a bare number stands after, in a game whose moves have one.
    fn far_row(&self) -> Option<char> {
        let row = if self.far_side()? == Side::First { 'S' } else { 'N' };
        (G::KIND == GameKind::Pallankuli).then_some(row)
    }

    /// Takes in a reply, which shows that the turn before it has reached the other player.
    ///
    /// # Errors
    /// If it does not answer the position, or its moves are not theirs to make. Nothing changes then.
    pub(crate) fn receive_reply(&mut self, reply: &Reply) -> Result<Receipt, Fault> {
        let refusal = |reason| Fault::new(ErrorKind::IllegalMove, reason);
        let (far, here) = self.far_and_here().ok_or_else(|| refusal(msg!("far-other-game")))?;
        let (said, _) = leading_moves(&reply.words, G::KIND, self.far_row());
        let illegal = |mv: &dyn ToString, cause| {
            refusal(msg!("far-reply-illegal", text = mv.to_string(), cause = cause))
        };
        let parse =
            |mv: &String| mv.parse::<G::Move>().map_err(|error| illegal(mv, error.explain()));
        let (said, line) =
            (said.iter().map(parse).collect::<Result<Vec<_>, _>>()?, far.all_moves());
        let (tip, name) = (self.far_tip(), self.far_name(!here));
        let is_their_turn =
            self.outcome(tip).is_none() && self.game.mover(self.position(tip)) != here;
        let before = match reply.address {
            _ if far.fork.is_some() => return Err(refusal(msg!("far-refused-fork"))),
            _ if said.is_empty() => return Err(refusal(msg!("far-reply-empty"))),
            Some(address) if far.outdates(address, &said) => return Ok(Receipt::Old),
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
            let movers = self.movers(&line).unwrap_or_default();
            return Ok(match movers.get(before) {
                Some(side) if *side == here => Receipt::Own,
                _ if said.len() == since.len() => Receipt::Duplicate,
                _ => Receipt::Old,
            });
        };
        if self.outcome(tip).is_some() {
            return Err(refusal(msg!("far-refused-over")));
        }
        let mut state = self.state(tip);
        for mv in new {
            if state.outcome().is_none() && state.mover() == here {
                return Err(refusal(msg!(
                    "far-reply-out-of-turn",
                    name = name,
                    text = mv.to_string()
                )));
            }
            state.play(*mv).map_err(|error| illegal(mv, error.explain()))?;
        }
        self.send();
        let before = self.clone();
        self.change_far(|far| {
            far.moves.extend_from_slice(new);
            far.mine.offer = None;
        });
        Ok(Receipt::News(self.news_since(&before)))
    }
}
