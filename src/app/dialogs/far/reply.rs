//! A move that names no game, and the games that it could be the reply in.

use crate::app::dialogs::line_choice::{LineCard, LineChoice};
use crate::app::i18n::{say, tr};
use crate::record::{AnyRecord, Record, with_record};
use crate::rules::Game;
use crate::session::Request;

/// `None` if the text can be played in none of the games.
pub(crate) fn reply_choice(
    text: &str,
    games: impl Iterator<Item = AnyRecord>,
) -> Option<LineChoice> {
    let lines: Vec<_> =
        games.filter_map(|game| with_record!(game, record => line(record, text))).collect();
    (!lines.is_empty()).then(|| LineChoice::new(tr!("paste-title"), tr!("far-which-game"), lines))
}

fn line<G: Game>(mut record: Record<G>, text: &str) -> Option<LineCard> {
    let (reply, there) = (record.try_bare_reply(text)?, record.far_side()?);
    Some(LineCard {
        viewer: Some(!there),
        about: format!("{} · {}", say(&record.far_name(there).title()), say(&G::KIND.title())),
        button: tr!("far-play-here"),
        action: Request::Deliver(reply.into()).into(),
        record: record.into(),
    })
}
