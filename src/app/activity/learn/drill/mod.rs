//! An eye for seeds: a position is shown briefly, the player judges it, and the sowing shows the
//! answer.

mod question;
#[cfg(test)]
mod tests;

use std::time::Duration;

use egui::Ui;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use self::question::{Ask, DrillQuestion};
use super::panel::{Callout, NextButton, prose};
use super::practice_board::PracticeBoard;
use crate::app::action::{Achievement, Action, Cx};
use crate::app::activity::Activity;
use crate::app::board::{BoardAction, BoardOptions, Input, Look};
use crate::app::i18n::{say, tr};
use crate::app::sound::Sound;
use crate::app::theme::space;
use crate::app::widgets;
use crate::record::{AnyRecord, Record, RulesName};
use crate::rules::pallankuli::{Hole, NORTH, SOUTH};
use crate::rules::{Pallankuli, State};

/// Seconds in which a choice is taken for the second half of a double press of Next.
const TOO_SOON: f64 = 0.3;

pub(crate) struct Drill {
    game: Pallankuli,
    rules_name: Option<RulesName>,
    rng: Xoshiro256PlusPlus,
    streak: u32,
    untimed: bool,
    /// `None` before the start.
    turn: Option<(DrillQuestion, DrillPhase)>,
    board: PracticeBoard<Pallankuli>,
    next: NextButton,
}

#[derive(Clone, Copy, PartialEq)]
enum DrillPhase {
    /// The seeds have been in view since then, on egui's clock.
    Looking {
        since: f64,
    },
    Covered,
    Sowing {
        guess: Hole,
    },
    Judged {
        guess: Hole,
    },
}

impl Drill {
    pub(crate) fn new(game: Pallankuli, rules_name: Option<RulesName>, seed: u64) -> Self {
        let (rng, board) =
            (Xoshiro256PlusPlus::seed_from_u64(seed), PracticeBoard::new(State::new(game)));
        Self {
            game,
            rules_name,
            rng,
            streak: 0,
            untimed: false,
            turn: None,
            board,
            next: NextButton::default(),
        }
    }

    fn is_between_questions(&self) -> bool {
        matches!(self.turn, None | Some((_, DrillPhase::Judged { .. })))
    }

    fn ask(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let question = DrillQuestion::new(self.game, self.streak, &mut self.rng);
        let row = |side| {
            let seeds =
                Hole::row(side).map(|hole| question.position.seeds(hole).unwrap_or(0).to_string());
            seeds.collect::<Vec<_>>().join(", ")
        };
        cx.act(Action::Announce(say(&question.text(&self.game))));
        cx.act(Action::Announce(tr!("drill-rows", south = row(SOUTH), north = row(NORTH))));
        self.board = PracticeBoard::new(State::from_position(self.game, question.position));
        let sown = if let Ask::End { sown } = question.ask { Some(sown) } else { None };
        if let Some(hole) = sown.or(Hole::row(SOUTH).next()) {
            self.board.invite(ui, hole);
        }
        self.turn = Some((question, DrillPhase::Looking { since: ui.input(|input| input.time) }));
    }

    /// The share of the time to look that is left, while it runs.
    fn time_left(&self, ui: &Ui) -> Option<f64> {
        let Some((question, DrillPhase::Looking { since })) = &self.turn else { return None };
        (!self.untimed).then(|| 1.0 - (ui.input(|input| input.time) - since) / question.seconds())
    }

    fn advance(&mut self, ui: &Ui, guess: Option<Hole>, cx: &mut Cx<'_>) {
        let time_left = self.time_left(ui);
        let Some((question, phase)) = &mut self.turn else { return };
        match (*phase, guess, time_left) {
            (DrillPhase::Looking { since }, Some(_), _)
                if ui.input(|input| input.time) - since < TOO_SOON => {}
            (DrillPhase::Looking { .. } | DrillPhase::Covered, Some(guess), _) => {
                *phase = DrillPhase::Sowing { guess };
                self.board.play(question.proof(guess), cx);
            }
            (_, _, Some(left)) if left > 0.0 => ui.ctx().request_repaint(),
            (_, _, Some(_)) => {
                *phase = DrillPhase::Covered;
                cx.act(Action::Sound(Sound::Place));
                cx.act(Action::Announce(tr!("drill-covered")));
            }
            (DrillPhase::Sowing { guess }, ..) if self.board.has_rested(ui, Duration::ZERO, cx) => {
                *phase = DrillPhase::Judged { guess };
                self.streak = if question.answers.contains(&guess) { self.streak + 1 } else { 0 };
                if self.streak > 0 {
                    cx.act(Action::Sound(Sound::Round));
                    cx.act(Action::Achieve(Achievement::DrillStreak(self.streak)));
                }
                cx.act(Action::Announce(verdict(question, guess)));
                cx.act(Action::Announce(tr!("drill-streak", streak = self.streak)));
            }
            _ => {}
        }
    }
}

fn verdict(question: &DrillQuestion, guess: Hole) -> String {
    let right = question.answers.contains(&guess);
    let mark = if right { tr!("drill-right") } else { tr!("drill-wrong", hole = guess) };
    tr!("board-sentences", first = mark, second = question.solution())
}

impl Activity for Drill {
    fn title(&self) -> String {
        tr!("drill")
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.heading(tr!("drill-streak", streak = self.streak));
        widgets::note(ui, tr!("drill-best", streak = cx.progress.drill_streak));
        ui.add_space(space::MEDIUM);
        match &self.turn {
            None => prose(ui, tr!("drill-text")),
            Some((question, DrillPhase::Judged { guess })) => {
                prose(ui, say(&question.text(&self.game)));
                let callout =
                    if question.answers.contains(guess) { Callout::Right } else { Callout::Wrong };
                callout.show(ui, verdict(question, *guess));
            }
            Some((question, DrillPhase::Sowing { .. })) => {
                prose(ui, say(&question.text(&self.game)))
            }
            Some((question, DrillPhase::Looking { .. } | DrillPhase::Covered)) => {
                Callout::Task.show(ui, say(&question.text(&self.game)));
                widgets::note(ui, tr!("drill-choose"));
            }
        }
        if let Some(left) = self.time_left(ui) {
            ui.add(widgets::progress_bar(ui, left as f32)).accessible_name(tr!("drill-time"));
        }
        if self.is_between_questions() {
            ui.add_space(space::SMALL);
            ui.checkbox(&mut self.untimed, tr!("drill-untimed"));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let text = if self.turn.is_some() { tr!("lesson-next") } else { tr!("start") };
        if self.next.show(ui, text, self.is_between_questions(), false) {
            self.ask(ui, cx);
        }
    }

    fn board(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (input, marked) = match &self.turn {
            Some((question, DrillPhase::Looking { .. } | DrillPhase::Covered)) => {
                match question.ask {
                    Ask::End { sown } => (Input::Spots, vec![sown]),
                    Ask::Most { .. } => (Input::Moves, Vec::new()),
                }
            }
            Some((question, DrillPhase::Judged { .. })) => (Input::None, question.answers.clone()),
            Some((_, DrillPhase::Sowing { .. })) | None => (Input::None, Vec::new()),
        };
        let options = BoardOptions {
            input,
            highlight: &marked,
            covered: matches!(self.turn, Some((_, DrillPhase::Covered))),
            ..BoardOptions::new(Look { counts: false, ..cx.look() })
        };
        let guess = match self.board.show(ui, options, cx) {
            Some(BoardAction::Play(hole) | BoardAction::Pick { spot: hole, .. }) => Some(hole),
            Some(BoardAction::Refused(_) | BoardAction::Draw(_)) | None => None,
        };
        self.advance(ui, guess, cx);
    }

    fn rules(&self) -> AnyRecord {
        Record::new(self.game).with_rules_name(self.rules_name.clone()).into()
    }
}
