//! Two players' games that have come apart, and the choice of one to go on with.

use crate::app::action::{Action, Origin};
use crate::app::dialogs::line_choice::{LineCard, LineChoice};
use crate::app::dialogs::rules_title;
use crate::app::i18n::tr;
use crate::far::{FarGame, ForkCause, Proposal};
use crate::play::{FarCommand, Mode};
use crate::record::{AnyRecord, Record, with_record};
use crate::rules::Game;
use crate::text::excerpt;

pub(crate) fn fork_text<G: Game>(far: FarGame<'_, G>, cause: ForkCause) -> String {
    let name = far.their_name();
    match cause {
        ForkCause::Rules => tr!("far-fork-rules", name = name),
        ForkCause::Move(number) => tr!("far-fork-move", name = name, number = number),
        ForkCause::EarlierMoves => tr!("far-fork-earlier", name = name),
        ForkCause::WrongSide(_) => {
            let moves: Vec<_> = far.moves_to_confirm().iter().map(ToString::to_string).collect();
            tr!("far-confirm", name = name, moves = excerpt(&moves.join(", ")))
        }
        ForkCause::Unagreed(Proposal::Draw) => tr!("far-fork-draw", name = name),
        ForkCause::Unagreed(Proposal::TakeBack(_)) => tr!("far-fork-take-back", name = name),
    }
}

pub(crate) fn fork_choice(record: AnyRecord) -> Option<LineChoice> {
    with_record!(record, record => choice_in(record))
}

fn choice_in<G: Game>(mut record: Record<G>) -> Option<LineChoice> {
    record.go_to(record.far_tip());
    let far = record.far_game()?;
    let (cause, there) = (far.state.fork.as_ref()?.cause, !far.here);
    let line = |record: AnyRecord, whose: String, button, action| {
        let rules =
            with_record!(&record, record => rules_title(record.game(), record.rules_name()));
        let about = if cause == ForkCause::Rules { format!("{whose} · {rules}") } else { whose };
        LineCard { record, viewer: Some(!there), about, button, action }
    };
    let theirs = far.their_game().map(|game| {
        let (button, action) = if far.their_line().is_some() {
            (tr!("far-fork-take"), FarCommand::Settle(there).into())
        } else {
            (tr!("far-fork-open"), Action::start(game.clone(), Mode::Study, Origin::Unsaved))
        };
        line(game, tr!("far-fork-theirs", name = far.their_name()), button, action)
    });
    let mine = line(
        record.clone().into(),
        tr!("far-fork-mine"),
        tr!("far-fork-keep"),
        FarCommand::Settle(!there).into(),
    );
    let question = format!("{} {}", fork_text(far, cause), tr!("far-fork-advice"));
    Some(LineChoice::new(tr!("far-forked"), question, [mine].into_iter().chain(theirs).collect()))
}
