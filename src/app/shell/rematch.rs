//! Play again.

use crate::app::App;
use crate::app::action::{Action, BoardCommand, Origin};
use crate::app::facts::Playable;
use crate::app::i18n::tr;
use crate::engine::Level;
use crate::play::{Mode, Seats, rivalry};
use crate::record::{AnyRecord, with_record};
use crate::rules::with_game;

impl App {
    pub(super) fn play_again(&mut self, level: Option<Level>) {
        let Some(game) = self.session.game() else { return };
        let (kind, was_flipped) = (game.screen.kind(), game.screen.is_flipped());
        let (seats, next) = with_record!(game.screen.record(), record => {
            (record.info().seats, AnyRecord::from(rivalry::rematch(&record, level)))
        });
        if let Some(level) = level
            && let Some(chosen) = self.profile.settings.new_game.get_mut(&kind)
            && let Some((person, _)) = chosen.seats.duel()
        {
            chosen.seats = Seats::against(level, person);
        }
        let starts_now = !self.session.asks_before_leaving();
        self.apply(Action::start(next, Mode::Play, Origin::Fresh));
        if starts_now {
            self.tell(tr!("sides-changed"));
            // Two people keep their places, and it is the board that turns.
            let has_rows = with_game!(kind, G => G::SIDES_HAVE_ROWS);
            if seats == Seats::default() && has_rows && !was_flipped {
                self.apply(Action::Board(BoardCommand::Flip));
            }
        }
    }
}
