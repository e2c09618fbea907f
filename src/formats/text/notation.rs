//! Recognising moves, positions, endings and figures. Each function may leave the scanner anywhere
//! when it fails, so it is called through [`Scanner::attempt`].

use super::scan::{Scanner, is_in_words, plain};
use super::token::{Deed, Dots, Number, TokenKind, WrittenStep};
use crate::record::{Ending, Mark};
use crate::rules::deviyan::Point;
use crate::rules::{GameKind, Outcome, Side};

/// No row of a position has more cells.
const MOST_CELLS: usize = 32;

pub(super) fn step(deed: Deed, game: Option<GameKind>) -> TokenKind {
    TokenKind::Step(WrittenStep { deed, game, by: None })
}

pub(super) fn any_move(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    GameKind::ALL.into_iter().find_map(|game| {
        Some(step(Deed::Move(scanner.attempt(|scanner| move_of(game, scanner))?), Some(game)))
    })
}

pub(super) fn move_of(game: GameKind, scanner: &mut Scanner<'_>) -> Option<String> {
    match game {
        GameKind::Pallankuli => sowing(scanner),
        GameKind::Deviyan => path(scanner),
    }
}

/// `S1` or `s 1`, which may run straight on into the next move.
fn sowing(scanner: &mut Scanner<'_>) -> Option<String> {
    let hole = |scanner: &mut Scanner<'_>| {
        let side = scanner.take_if(|c| matches!(c, 's' | 'n'))?.to_ascii_uppercase();
        scanner.take(' ');
        Some([side, scanner.take_if(|c| matches!(c, '1'..='7'))?])
    };
    let name = hole(scanner)?;
    (scanner.is_at_boundary() || hole(&mut { *scanner }).is_some()).then(|| String::from_iter(name))
}

fn point(scanner: &mut Scanner<'_>) -> Option<[char; 2]> {
    let column = scanner.take_if(|c| matches!(c, 'a'..='i'))?;
    Some([column, scanner.take_if(|c| matches!(c, '1'..='9'))?])
}

/// `e5`, `e5-e6` or `e5 x e7`. For `e5e6` and `e5 to e7` the board says which sign is meant.
fn path(scanner: &mut Scanner<'_>) -> Option<String> {
    let leg = |scanner: &mut Scanner<'_>| {
        let spaces = scanner.skip_spaces();
        let sign = scanner.take_if(|c| matches!(c, '-' | 'x'));
        let is_arrow = sign == Some('-') && scanner.take('>').is_some();
        if sign.is_some() && spaces.is_empty() {
            // Mail may break a row at the sign.
            scanner.skip_spaces_and_breaks();
        } else if sign.is_none() && !spaces.is_empty() {
            scanner.take_word("to")?;
        }
        scanner.skip_spaces();
        Some((sign.filter(|_| !is_arrow), point(scanner)?))
    };
    let mut from = point(scanner)?;
    let mut mv = String::from_iter(from);
    while let Some((sign, to)) = scanner.attempt(leg) {
        let named = |name| Point::named(&String::from_iter(name));
        let is_jump =
            || named(from).zip(named(to)).is_some_and(|(a, b)| a.jumped_point(b).is_some());
        mv.push(sign.unwrap_or_else(|| if is_jump() { 'x' } else { '-' }));
        mv.extend(to);
        from = to;
    }
    scanner.is_at_boundary().then_some(mv)
}

/// Whatever has the shape of a position, so that the rules can say what is wrong with it.
pub(super) fn position(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    let of_holes = |scanner: &mut Scanner<'_>| {
        // A date or a fraction has fewer.
        board(scanner, seeds).filter(|board| board.matches(',').count() >= 6)
    };
    let (game, mut text) = match scanner.attempt(of_holes) {
        Some(board) => (GameKind::Pallankuli, board),
        None => (GameKind::Deviyan, board(scanner, piece)?),
    };
    let field = |scanner: &mut Scanner<'_>| {
        scanner.take_while(|c| matches!(c, ' ' | '\n' | ',' | ';'));
        let field: String = scanner.take_while(is_in_words).chars().map(plain).collect();
        (!field.is_empty()).then_some(field)
    };
    for index in 0..3 {
        let Some(next) = scanner.attempt(field) else { break };
        text.extend([" ", &next]);
        if index == 0 && game == GameKind::Pallankuli && separator(scanner, '-').is_some() {
            text.push('-');
            text.extend(scanner.attempt(field));
        }
    }
    Some(TokenKind::Position(game, text))
}

fn board(scanner: &mut Scanner<'_>, cell: fn(&mut Scanner<'_>) -> Option<()>) -> Option<String> {
    let start = *scanner;
    let row = |scanner: &mut Scanner<'_>| {
        cell(scanner)?;
        let further =
            |scanner: &mut Scanner<'_>| separator(scanner, ',').and_then(|()| cell(scanner));
        (1..MOST_CELLS).find(|_| scanner.attempt(further).is_none())
    };
    row(scanner)?;
    separator(scanner, '/')?;
    row(scanner)?;
    Some(scanner.since(start).chars().map(plain).filter(|c| !c.is_whitespace()).collect())
}

fn seeds(scanner: &mut Scanner<'_>) -> Option<()> {
    if scanner.take('x').is_none() {
        scanner.take_number()?;
        // The claims on a Kasi.
        scanner.take_while(|c| matches!(c, 's' | 'n'));
    }
    Some(())
}

fn piece(scanner: &mut Scanner<'_>) -> Option<()> {
    scanner.take('-').map(drop).or_else(|| point(scanner).map(drop))
}

/// A sign with any spaces round it. The scanner stays put if it is not there.
fn separator(scanner: &mut Scanner<'_>, sign: char) -> Option<()> {
    scanner.attempt(|scanner| {
        scanner.skip_spaces_and_breaks();
        scanner.take(sign)?;
        scanner.skip_spaces_and_breaks();
        Some(())
    })
}

pub(super) fn side(scanner: &mut Scanner<'_>) -> Option<(GameKind, Side)> {
    let mut sides = GameKind::ALL.into_iter().flat_map(|game| Side::BOTH.map(|side| (game, side)));
    sides.find(|(game, side)| scanner.take_word(game.side_name(*side)).is_some())
}

/// `south-resigned`, `the cows have resigned`, `resigns`, `draw agreed` or `north-won`.
pub(super) fn ending(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    let joint = |scanner: &mut Scanner<'_>| {
        scanner.take_while(|c| c == ' ' || c == '_');
        separator(scanner, '-');
    };
    if scanner.take_word("draw").is_some() {
        joint(scanner);
        return scanner.take_word("agreed").map(|()| step(Deed::End(Ending::DrawAgreed), None));
    }
    let (game, side) = side(scanner).unzip();
    if let Some(side) = side {
        // Without its hyphen it is only talk about the game.
        if scanner.take_word("-won").is_some() {
            return Some(step(Deed::End(Ending::Awarded(side)), game));
        }
        joint(scanner);
        scanner.take_any_word(&["has", "have"]);
        scanner.skip_spaces();
    }
    scanner.take_any_word(&["resigned", "resigns", "resign"])?;
    Some(step(side.map_or(Deed::Resignation, |side| Deed::End(Ending::Resigned(side))), game))
}

/// `1-0`, `0-1` or `1/2-1/2`.
pub(super) fn result(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    let results = [
        ("1", "0", Outcome::Win(Side::First)),
        ("0", "1", Outcome::Win(Side::Second)),
        ("1/2", "1/2", Outcome::Draw),
        ("½", "½", Outcome::Draw),
    ];
    results.into_iter().find_map(|(first, second, outcome)| {
        scanner.attempt(|scanner| {
            scanner.take_word(first)?;
            separator(scanner, '-')?;
            scanner.take_word(second).map(|()| TokenKind::Result(Some(outcome)))
        })
    })
}

/// `10:15 am` or `31/01/26` is a stamp; `28-56` and `0.5` are just figures.
pub(super) fn figures(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    scanner.take_number()?;
    let sign = scanner.peek().filter(|c| matches!(c, ':' | '/' | '.' | '-'))?;
    let more = |scanner: &mut Scanner<'_>| scanner.take(sign).and_then(|_| scanner.take_number());
    let parts = 1 + std::iter::from_fn(|| scanner.attempt(more)).count();
    let half_of_day = scanner.attempt(|scanner| {
        scanner.skip_spaces();
        scanner.take_any_word(&["am", "pm", "a.m", "p.m"])
    });
    match parts {
        1 => None,
        2 if sign != ':' && half_of_day.is_none() => Some(TokenKind::Punctuation),
        _ => Some(TokenKind::Stamp),
    }
}

pub(super) fn number(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    let value = scanner.take_number()?;
    let stop = scanner.attempt(|scanner| {
        let stop = scanner.take_while(|c| matches!(c, '.' | ' '));
        stop.contains(|c| plain(c) == '.').then_some(stop)
    });
    let dots = match stop {
        Some(stop) if stop.matches(|c| plain(c) == '.').count() > 1 || stop.contains('…') => {
            Dots::Ellipsis
        }
        Some(_) => Dots::One,
        None => scanner.take(')').map_or(Dots::None, |_| Dots::One),
    };
    Some(TokenKind::Number(Number { value, dots }))
}

/// `$1` to `$6`, as chess programs write the marks. Their other glyphs have no place in a game.
pub(super) fn glyph(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    use Mark::*;
    scanner.take('$')?;
    let index = scanner.take_number()?.wrapping_sub(1);
    let marks = [Good, Mistake, Brilliant, Blunder, Interesting, Dubious];
    Some(marks.get(index).map_or(TokenKind::Punctuation, |mark| TokenKind::Mark(*mark)))
}

/// `+/-` or `=/+`, with which chess says who stands better. Signs with no stroke need no reader.
pub(super) fn assessment(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    let is_sign = |c| matches!(c, '+' | '-' | '=' | '∞' | '~');
    scanner.take_if(is_sign)?;
    scanner.take('/')?;
    scanner.take_if(is_sign).map(|_| TokenKind::Punctuation)
}

/// `+7`, the seeds that a move took.
pub(super) fn gain(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    scanner.take('+')?;
    scanner.attempt(figures).map(drop).or_else(|| scanner.take_number().map(drop))?;
    Some(TokenKind::Punctuation)
}

pub(super) fn round(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    scanner.take_word("round")?;
    scanner.skip_spaces();
    scanner.take_number().map(|_| TokenKind::Round)
}

/// `Variation 2, after move 7 of the main line`, or `… of variation 1`.
pub(super) fn branch(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    let number_after = |scanner: &mut Scanner<'_>, words| {
        scanner.take_word(words)?;
        scanner.skip_spaces();
        scanner.take_number()
    };
    number_after(scanner, "variation")?;
    let after = number_after(scanner, ", after move")?;
    let from = match scanner.take_word(" of the main line") {
        Some(()) => 0,
        None => number_after(scanner, " of variation")?,
    };
    Some(TokenKind::Branch { from, after })
}
