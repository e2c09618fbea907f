//! All that one player has to say, as a value and as a code.

use super::bits::{BitReader, Bits};
use super::packed::PackedLine;
use super::{code, heading};
use crate::error::{ErrorKind, Fault};
use crate::record::HexId;
use crate::record::far::{Era, Proposal, Serial, Stance};
use crate::record::{FarId, Info, Record, RulesName};
use crate::rules::{BySide, Game, GameKind, Side};
use crate::text::{Explain, Message, msg, printable};

const VERSION: usize = 1;
/// A longer name is cut, so that it cannot crowd the game out of a message.
const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Letter {
    pub(crate) id: FarId,
    pub(crate) kind: GameKind,
    pub(crate) sender: Side,
    pub(crate) names: BySide<String>,
    /// The house rules that are not the default: `rounds=3 seeds=5`.
    pub(super) rules: String,
    pub(super) rules_name: String,
    /// Empty for the usual one.
    pub(super) start: String,
    pub(super) stance: Stance,
    /// The serial of the reader's latest letter to have reached the sender.
    pub(super) heard: Serial,
    pub(super) era: Era,
    pub(super) line: PackedLine,
}

pub(super) fn short(name: &str) -> String {
    printable(name).trim().chars().take(LONGEST_NAME).collect()
}

impl Letter {
    /// The letters in a text, such as a mail that quotes others, in their order there.
    ///
    /// # Errors
    /// If the first is damaged, as the others may be in a quotation; or if one
    /// is from a newer Pasu.
    pub(crate) fn find(text: &str) -> Result<Vec<Self>, Fault> {
        let codes = code::find(text);
        if !codes.first().map_or_else(|| !heading::has_heading(text), Option::is_some) {
            return Err(damaged());
        }
        codes.iter().flatten().map(Self::read).collect()
    }

    /// Refuses a text with no letter in it that looks like the end of one.
    pub(crate) fn check_for_remains(text: &str) -> Result<(), Fault> {
        if code::has_groups(text) { Err(damaged()) } else { Ok(()) }
    }

    /// Whether the sender would allow hints and analysis during the game.
    pub(crate) fn offers_hints(&self) -> bool {
        self.stance.hints
    }

    /// A letter that was written in the knowledge of another has the greater.
    pub(crate) fn lateness(&self) -> u64 {
        u64::from(self.serial().0) + u64::from(self.heard.0)
    }

    pub(super) fn serial(&self) -> Serial {
        self.stance.serial
    }

    /// Whether its sender had had that letter.
    pub(crate) fn answers(&self, other: &Self) -> bool {
        self.heard >= other.serial()
    }

    /// The game before its first move.
    pub(super) fn blank_record<G: Game>(&self) -> Result<Record<G>, Fault> {
        let mut rules = self.rules.split_whitespace().filter_map(|rule| rule.split_once('='));
        let game = rules.try_fold(G::default(), |game, (key, value)| game.with_rule(key, value));
        let game = game.map_err(|error| newer(msg!("far-newer-rule", cause = error.explain())))?;
        let record = match self.start.as_str() {
            "" => Record::new(game),
            start => Record::from_start(game, start)?,
        };
        let (players, rules_name) = (self.names.clone(), RulesName::new(&self.rules_name));
        Ok(record.with_info(Info { players, rules_name, ..Info::default() }))
    }

    pub(super) fn code(&self) -> String {
        let mut bits = Bits::default();
        bits.put_number(VERSION);
        bits.put(self.id.0, FarId::BITS);
        bits.put_number(GameKind::ALL.iter().take_while(|kind| **kind != self.kind).count());
        bits.put_flag(self.sender == Side::Second);
        for text in self.names.0.iter().chain([&self.rules, &self.rules_name, &self.start]) {
            bits.put_text(text);
        }
        self.stance.write(&mut bits);
        for number in [self.heard.0 as usize, self.era.number as usize, self.era.kept] {
            bits.put_number(number);
        }
        self.line.write(&mut bits);
        code::write(&bits)
    }

    fn read(bits: &Bits) -> Result<Self, Fault> {
        let mut bits = bits.reader();
        match bits.number() {
            Some(VERSION) => {}
            Some(VERSION..) => return Err(newer(msg!("far-newer"))),
            _ => return Err(damaged()),
        }
        let id = HexId(bits.take(FarId::BITS).ok_or_else(damaged)?);
        let kind = GameKind::ALL.get(bits.number::<usize>().ok_or_else(damaged)?);
        let kind = *kind.ok_or_else(|| newer(msg!("far-newer")))?;
        Self::read_rest(id, kind, &mut bits).ok_or_else(damaged)
    }

    fn read_rest(id: FarId, kind: GameKind, bits: &mut BitReader<'_>) -> Option<Self> {
        Some(Self {
            id,
            kind,
            sender: Side::BOTH[usize::from(bits.flag()?)],
            names: BySide([short(&bits.text()?), short(&bits.text()?)]),
            rules: bits.text()?,
            rules_name: bits.text()?,
            start: bits.text()?,
            stance: Stance::read(bits)?,
            heard: Serial(bits.number()?),
            era: Era { number: bits.number()?, kept: bits.number()? },
            line: PackedLine::read(bits)?,
        })
    }
}

impl Stance {
    fn write(self, bits: &mut Bits) {
        bits.put_number(self.serial.0 as usize);
        bits.put_number(self.declined.0 as usize);
        for flag in [self.hints, self.resigned, self.drawn, self.offer.is_some()] {
            bits.put_flag(flag);
        }
        if let Some((serial, proposal)) = self.offer {
            bits.put_number(serial.0 as usize);
            bits.put_flag(proposal != Proposal::Draw);
            if let Proposal::TakeBack(kept) = proposal {
                bits.put_number(kept);
            }
        }
    }

    fn read(bits: &mut BitReader<'_>) -> Option<Self> {
        let (serial, declined) = (Serial(bits.number()?), Serial(bits.number()?));
        let (hints, resigned, drawn) = (bits.flag()?, bits.flag()?, bits.flag()?);
        let mut offer = None;
        if bits.flag()? {
            let made_at = Serial(bits.number()?);
            let proposal =
                if bits.flag()? { Proposal::TakeBack(bits.number()?) } else { Proposal::Draw };
            offer = Some((made_at, proposal));
        }
        Some(Self { serial, hints, offer, declined, resigned, drawn })
    }
}

fn damaged() -> Fault {
    Fault::malformed(msg!("far-damaged"))
}

fn newer(reason: Message) -> Fault {
    Fault::new(ErrorKind::Unsupported, reason)
}

pub(super) fn moves_missing() -> Fault {
    Fault::malformed(msg!("far-moves-missing"))
}
