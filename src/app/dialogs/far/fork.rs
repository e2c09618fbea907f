//! Two players' games that have come apart, and the choice of one to go on with.

use egui::{Label, Ui};

use crate::app::action::{Action, Cx, Origin};
use crate::app::dialogs::paste::line_card;
use crate::app::dialogs::{Dialog, WIDE, cancel_button, rules_title};
use crate::app::i18n::tr;
use crate::app::theme::space;
use crate::app::widgets;
use crate::play::{FarCommand, Mode};
use crate::record::far::{ForkCause, Proposal};
use crate::record::{AnyRecord, Record, with_record};
use crate::rules::Game;
use crate::text::Who;

pub(crate) struct ForkChoice {
    cause: String,
    lines: Vec<Line>,
}

struct Line {
    record: AnyRecord,
    about: String,
    button: String,
    action: Action,
}

pub(crate) fn fork_text(cause: ForkCause, name: Who) -> String {
    match cause {
        ForkCause::Rules => tr!("far-fork-rules", name = name),
        ForkCause::Move(number) => tr!("far-fork-move", name = name, number = number),
        ForkCause::EarlierMoves => tr!("far-fork-earlier", name = name),
        ForkCause::WrongSide(number) => tr!("far-fork-side", name = name, number = number),
        ForkCause::Unagreed(Proposal::Draw) => tr!("far-fork-draw", name = name),
        ForkCause::Unagreed(Proposal::TakeBack(_)) => tr!("far-fork-take-back", name = name),
    }
}

impl ForkChoice {
    pub(crate) fn of(record: AnyRecord) -> Option<Self> {
        with_record!(record, record => Self::of_game(record))
    }

    fn of_game<G: Game>(mut record: Record<G>) -> Option<Self> {
        record.go_to(record.far_tip());
        let (cause, there) = (record.far()?.fork()?.cause, record.far_side()?);
        let name = record.far_name(there);
        let line = |record: AnyRecord, whose: String, button, action| {
            let rules =
                with_record!(&record, record => rules_title(record.game(), record.rules_name()));
            let about =
                if cause == ForkCause::Rules { format!("{whose} · {rules}") } else { whose };
            Line { record, about, button, action }
        };
        let theirs = record.their_game().map(|game| {
            let (button, action) = if record.can_take_their_line() {
                (tr!("far-fork-take"), FarCommand::Settle(there).into())
            } else {
                (tr!("far-fork-open"), Action::start(game.clone(), Mode::Study, Origin::Unsaved))
            };
            line(game, tr!("far-fork-theirs", name = name.clone()), button, action)
        });
        let mine = line(
            record.into(),
            tr!("far-fork-mine"),
            tr!("far-fork-keep"),
            FarCommand::Settle(!there).into(),
        );
        Some(Self {
            cause: fork_text(cause, name),
            lines: [mine].into_iter().chain(theirs).collect(),
        })
    }
}

impl Dialog for ForkChoice {
    fn title(&self) -> String {
        tr!("far-forked")
    }

    fn width(&self) -> f32 {
        WIDE
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.add(Label::new(format!("{} {}", self.cause, tr!("far-fork-advice"))).wrap());
        for Line { record, about, button, action } in &self.lines {
            ui.add_space(space::SMALL);
            if line_card(ui, record, about, button, cx) {
                cx.act(action.clone());
                ui.close();
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        let cancel = cancel_button(ui);
        widgets::take_first_focus(ui, &cancel);
    }
}
