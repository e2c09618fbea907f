//! Reading a file's heading: which game it holds, under which rules, played by whom.

use std::collections::HashMap;
use std::sync::Arc;

use super::json::{Object, Value, whole_number};
use super::{FORMAT, Foreign, VERSION, decode, lines};
use crate::record::limits::{MOST_BYTES, too_many_bytes};
use crate::record::{AnyRecord, Info, OpenError, Puzzle, Record, Seat};
use crate::rules::{BySide, Game, GameKind, Side, with_game};
use crate::text::{Explain, Message, excerpt, msg};

impl AnyRecord {
    /// Reads a game file, replaying its moves through the rules. The cursor is at the end of the
    /// main line, or at the start of a puzzle.
    ///
    /// ```
    /// use pasu::record::AnyRecord;
    ///
    /// let file = br#"{ "format": "pasu", "version": 1, "game": "pallankuli", "moves": ["S1", "N1"] }"#;
    /// let error = AnyRecord::from_bytes(file).unwrap_err();
    /// assert_eq!(error.to_string(), "line 1: move 2, “N1”: N1 is empty");
    /// assert!(error.into_partial().is_some());
    /// ```
    ///
    /// # Errors
    /// If the bytes are not a sound game file. The error names the line, any move, and the cause.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, OpenError> {
        if bytes.len() > MOST_BYTES {
            return Err(too_many_bytes().into());
        }
        Self::from_json(&decode::decode_text(bytes)?)
    }

    /// Reads a game file's text, of any size.
    pub(crate) fn from_json(text: &str) -> Result<Self, OpenError> {
        let mended;
        let file = match Value::of_file(text) {
            Ok(file) => file,
            Err(_) => {
                mended = decode::mend(text);
                Value::of_file(&mended).map_err(|error| syntax_fault(&mended, &error))?
            }
        };
        if !file.is_object() {
            return Err(msg!("file-not-pasu").into());
        }
        let mut file = file.object()?;
        check_format(&mut file)?;
        let name = file.require("game")?;
        let kind = name.text()?.parse::<GameKind>().map_err(|error| name.fault(error.explain()))?;
        with_game!(kind, G => read::<G>(file))
    }
}

fn syntax_fault(text: &str, error: &serde_json::Error) -> Message {
    if text.trim().is_empty() {
        return msg!("file-empty");
    }
    if !text.trim_start().starts_with('{') {
        return msg!("file-not-pasu");
    }
    let cause = if error.is_eof() {
        msg!("file-cut-short")
    } else {
        // After a line break inside a string, the error is at column 0 of the next line.
        let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
        let near = &line[line.floor_char_boundary(error.column().saturating_sub(20))..];
        let detail = error.to_string();
        msg!(
            "file-not-json",
            near = excerpt(near),
            detail = detail.split(" at line ").next().unwrap_or_default()
        )
    };
    msg!("at-line", line = error.line(), cause = cause)
}

fn check_format(file: &mut Object<'_>) -> Result<(), Message> {
    let format = file.take("format")?.ok_or_else(|| msg!("file-not-pasu"))?;
    if !format.as_written().trim().eq_ignore_ascii_case(FORMAT) {
        return Err(format.fault(msg!("file-other-format", found = format.excerpt())));
    }
    let version = file.require("version")?;
    match version.number() {
        Ok(VERSION) => Ok(()),
        Ok(VERSION..) => Err(msg!("file-newer", version = version.excerpt(), known = VERSION)),
        _ => Err(version.fault(msg!(
            "file-no-such-version",
            version = version.excerpt(),
            known = VERSION
        ))),
    }
}

fn read<G: Game>(mut file: Object<'_>) -> Result<AnyRecord, OpenError> {
    let game = file.take("rules")?.map_or_else(|| Ok(G::default()), house_rules)?;
    let mut record = match file.take("start")? {
        Some(start) if !start.text()?.trim().is_empty() => {
            let position: String = start.text()?.chars().map(decode::plain_sign).collect();
            Record::from_start(game, &position).map_err(|error| start.fault(error.explain()))?
        }
        _ => Record::new(game),
    };
    let mut foreign = Foreign::default();
    record.info = Arc::new(info(G::KIND, &mut file, &mut foreign)?);
    // The result is written for people. The moves decide it.
    file.take("result")?;
    let (mut record, refusal) = lines::replay(record, &mut file, &mut foreign)?;
    let bookmark = file.take_later("resume", Some);
    foreign.top = file.into_foreign();
    foreign.count_bytes();
    record.foreign = Arc::new(foreign);
    record.cursor = if record.info.puzzle.is_some() { record.root() } else { record.last() };
    record.bookmark = bookmark.map(|written| record.read_bookmark(&written));
    match refusal {
        Some(refusal) => Err(OpenError::with_partial(refusal, record.into())),
        None => Ok(record.into()),
    }
}

fn house_rules<G: Game>(rules: Value<'_>) -> Result<G, Message> {
    let mut given = HashMap::new();
    rules.object()?.into_entries().try_fold(G::default(), |game, (key, value)| {
        let key = key.trim().replace(['_', ' '], "-");
        let word = match value.text()?.trim().to_lowercase().as_str() {
            "true" => "yes".to_owned(),
            "false" => "no".to_owned(),
            word => whole_number(word).map_or_else(|| word.to_owned(), |number| number.to_string()),
        };
        let game = game.with_rule(&key, &word).map_err(|error| value.fault(error.explain()))?;
        if *given.entry(key.to_lowercase()).or_insert_with(|| word.clone()) != word {
            return Err(value.fault(msg!("file-key-twice", key = key)));
        }
        Ok(game)
    })
}

fn info(kind: GameKind, file: &mut Object<'_>, foreign: &mut Foreign) -> Result<Info, Message> {
    let title = file.take_text("title")?.unwrap_or_default();
    let mut info = Info { title, date: file.take_text("date")?, ..Info::default() };
    if let Some(players) = file.take("players")? {
        let mut players = players.object()?;
        for side in Side::BOTH {
            info.set_player(side, players.take_text(kind.side_name(side))?.unwrap_or_default());
        }
        foreign.players = players.into_foreign();
    }
    let both_sides = |seats: HashMap<String, Seat>| {
        let [first, second] = Side::BOTH.map(|side| seats.get(kind.side_name(side)).copied());
        (seats.len() == 2).then_some(BySide([first?, second?]))
    };
    info.seats = file.take_later("seats", both_sides).unwrap_or(info.seats);
    if let Some(value) = file.take("puzzle")? {
        info.puzzle = puzzle(value, foreign)?;
    }
    Ok(info)
}

fn puzzle(value: Value<'_>, foreign: &mut Foreign) -> Result<Option<Puzzle>, Message> {
    if value.is_object() {
        let mut puzzle = value.object()?;
        let grade = puzzle.take("grade")?.map_or(Ok(0), Value::number)?;
        foreign.puzzle = puzzle.into_foreign();
        return Ok(Some(Puzzle { grade }));
    }
    match value.text()?.trim().to_lowercase().as_str() {
        "true" | "yes" => Ok(Some(Puzzle::default())),
        "false" | "no" => Ok(None),
        _ => Err(value.fault(msg!("file-not-puzzle", found = value.excerpt()))),
    }
}
