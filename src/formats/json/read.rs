//! Reading a file's heading: which game it holds, under which rules, played by whom.

use std::collections::{BTreeMap, HashMap};

use super::bookmark::WrittenBookmark;
use super::far::WrittenFar;
use super::value::{Json, Object, whole_number};
use super::{FORMAT, VERSION, lines};
use crate::error::{ErrorKind, Fault};
use crate::formats::decode;
use crate::formats::text::is_other_tag;
use crate::record::unknown::{UnknownKeys, quoted};
use crate::record::{AnyRecord, Goal, Info, OpenError, Puzzle, Record, Seat};
use crate::rules::{BySide, Game, GameKind, Side, with_game};
use crate::text::{Message, excerpt, msg, plain_sign};

impl AnyRecord {
    /// Reads a game file's text, of any size.
    pub(crate) fn from_json(text: &str) -> Result<Self, OpenError> {
        let mended;
        let file = match Json::of_file(text) {
            Ok(file) => file,
            Err(_) => {
                mended = decode::mend(text);
                Json::of_file(&mended).map_err(|error| {
                    Fault::malformed(syntax_fault(&mended, &error)).caused_by(error)
                })?
            }
        };
        if !file.is_object() {
            return Err(not_pasu().into());
        }
        let mut file = file.object()?;
        check_format(&mut file)?;
        let name = file.require("game")?;
        let kind = name.text()?.parse::<GameKind>().map_err(|error| name.locate(error))?;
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
        let detail = detail.split(" at line ").next().unwrap_or_default();
        msg!("file-not-json", near = excerpt(near), detail = detail)
    };
    msg!("at-line", line = error.line(), cause = cause)
}

fn not_pasu() -> Fault {
    Fault::malformed(msg!("file-not-pasu"))
}

fn check_format(file: &mut Object<'_>) -> Result<(), Fault> {
    let format = file.take("format")?.ok_or_else(not_pasu)?;
    if !format.as_written().trim().eq_ignore_ascii_case(FORMAT) {
        return Err(format.malformed(msg!("file-other-format", found = format.excerpt())));
    }
    let version = file.require("version")?;
    let found = version.excerpt();
    match version.number() {
        Ok(VERSION) => Ok(()),
        Ok(VERSION..) => {
            let newer = msg!("file-newer", version = found, known = VERSION);
            Err(Fault::new(ErrorKind::Unsupported, newer))
        }
        _ => Err(version.malformed(msg!("file-no-such-version", version = found, known = VERSION))),
    }
}

fn read<G: Game>(mut file: Object<'_>) -> Result<AnyRecord, OpenError> {
    let game = file.take("rules")?.map_or_else(|| Ok(G::default()), house_rules)?;
    let record = match file.take("start")? {
        Some(start) if !start.text()?.trim().is_empty() => {
            let position: String = start.text()?.chars().map(plain_sign).collect();
            Record::from_start(game, &position).map_err(|error| start.locate(error))?
        }
        _ => Record::new(game),
    };
    let mut unknown = UnknownKeys::default();
    let record = record.with_info(info(G::KIND, &mut file, &mut unknown)?);
    // The result is written for people. The moves decide it.
    file.take("result")?;
    let (mut record, refusal) = lines::replay(record, &mut file, &mut unknown)?;
    let read_far = |written: WrittenFar<G::Move>| written.read(&record);
    if let Some((far, here)) = file.take_later_renamed("far", read_far) {
        record.set_far(far, here);
    }
    record.go_to(if record.info().puzzle.is_some() { record.root() } else { record.last() });
    if let Some(written) = file.take_later("resume", Some::<WrittenBookmark>) {
        record.set_bookmark(written.read(&record));
    }
    unknown.top = file.into_unknown();
    record.change_unknown_keys(|keys| *keys = unknown);
    match refusal {
        Some(refusal) => Err(OpenError::with_partial(refusal, record.into())),
        None => Ok(record.into()),
    }
}

fn house_rules<G: Game>(rules: Json<'_>) -> Result<G, Fault> {
    let mut given = HashMap::new();
    rules.object()?.into_entries().try_fold(G::default(), |game, (key, value)| {
        let key = key.trim().replace(['_', ' '], "-");
        let word = match value.text()?.trim().to_lowercase().as_str() {
            "true" => "yes".to_owned(),
            "false" => "no".to_owned(),
            word => whole_number(word).map_or_else(|| word.to_owned(), |number| number.to_string()),
        };
        let game = game.with_rule(&key, &word).map_err(|error| value.locate(error))?;
        if *given.entry(key.to_lowercase()).or_insert_with(|| word.clone()) != word {
            return Err(value.malformed(msg!("file-key-twice", key = key)));
        }
        Ok(game)
    })
}

fn info(kind: GameKind, file: &mut Object<'_>, unknown: &mut UnknownKeys) -> Result<Info, Fault> {
    let title = file.take_text("title")?.unwrap_or_default();
    let mut info = Info { title, date: file.take_text("date")?, ..Info::default() };
    if let Some(players) = file.take("players")? {
        let mut players = players.object()?;
        for side in Side::BOTH {
            info.set_player(side, players.take_text(kind.side_name(side))?.unwrap_or_default());
        }
        unknown.players = players.into_unknown();
    }
    let both_sides = |seats: HashMap<String, Seat>| {
        let [first, second] = Side::BOTH.map(|side| seats.get(kind.side_name(side)).copied());
        Some(BySide([first?, second?])).filter(|both| seats.len() == 2 && both.far_side().is_none())
    };
    info.seats = file.take_later("seats", both_sides).unwrap_or(info.seats);
    info.rules_name = file.take_later_renamed("ruleset", Some);
    let if_tags = |tags: BTreeMap<String, String>| {
        let are_tags = tags.iter().all(|(name, value)| is_other_tag(name, value));
        (are_tags && !tags.is_empty()).then_some(tags)
    };
    info.tags = file.take_later_renamed("tags", if_tags).unwrap_or_default();
    if let Some(value) = file.take("puzzle")? {
        info.puzzle = puzzle(value, unknown)?;
    }
    Ok(info)
}

fn puzzle(value: Json<'_>, unknown: &mut UnknownKeys) -> Result<Option<Puzzle>, Fault> {
    if value.is_object() {
        let mut puzzle = value.object()?;
        let grade = puzzle.take("grade")?.map_or(Ok(0), Json::number)?;
        unknown.puzzle = puzzle.into_unknown();
        // Any other value is someone else's use of the key, and is kept as it is.
        let field_of = |goal: Goal| (quoted("goal"), quoted(goal.name()));
        let goal = Goal::ALL.into_iter().find(|&goal| unknown.puzzle.contains(&field_of(goal)));
        unknown.puzzle.retain(|field| Some(field) != goal.map(field_of).as_ref());
        return Ok(Some(Puzzle { grade, goal }));
    }
    match value.text()?.trim().to_lowercase().as_str() {
        "true" | "yes" => Ok(Some(Puzzle::default())),
        "false" | "no" => Ok(None),
        _ => Err(value.malformed(msg!("file-not-puzzle", found = value.excerpt()))),
    }
}
