//! Small moving pictures, which replay what the rules reported just as the board does.

use egui::{Id, Rect, Ui};

use super::{PallankuliView, advice};
use crate::app::board::miniature::Viewport;
use crate::app::board::replay::Replay;
use crate::app::board::{BoardOptions, BoardView, Look};
use crate::rules::Pallankuli;
use crate::rules::pallankuli::{Event, Position};
use crate::scene::pallankuli::{Layout, SeedArrangement};
use crate::scene::{Area, DiagramStyle, Layer};

/// After this many a reel comes to rest, so that a window left open draws nothing.
const SHOWINGS: u8 = 3;
/// In seconds, on the first picture and on the last.
const LEAD_IN: f32 = 0.7;
const HOLD: f32 = 1.6;

/// On a smaller board, the path of a sowing is drawn as thick as it would be at this scale.
const PATH_SCALE: f32 = 0.8;

/// What a film shows.
pub(crate) struct Footage {
    pub(crate) game: Pallankuli,
    pub(crate) position: Position,
    /// What happened from there before the film begins.
    pub(crate) unseen: Vec<Event>,
    pub(crate) events: Vec<Event>,
}

/// One move on a whole small board, which can be played again and again.
struct Film {
    events: Vec<Event>,
    start: SeedArrangement,
    end: SeedArrangement,
    view: PallankuliView,
}

impl Film {
    fn new(Footage { game, position, unseen, events }: Footage) -> Self {
        let after = |mut arrangement: SeedArrangement, events: &[Event]| {
            for event in events {
                arrangement.apply(*event);
            }
            arrangement
        };
        let start = after(SeedArrangement::at(&game, &position), &unseen);
        let (end, view) = (after(start, &events), PallankuliView::new(game, position));
        let mut film = Self { events, start, end, view };
        film.rest();
        film
    }

    fn rewind(&mut self) {
        self.view.replay = Replay::start(self.start, self.events.clone(), self.end);
    }

    /// One sowing can be told by a still of its path. Anything else shows how it came out.
    fn is_one_sowing(&self) -> bool {
        let goes_further = |event: &Event| {
            matches!(event, Event::Pass { .. } | Event::RoundEnd { .. } | Event::Deal { .. })
        };
        !self.events.iter().any(goes_further)
    }

    fn rest(&mut self) {
        let still = if self.is_one_sowing() { self.start } else { self.end };
        self.view.replay = Replay::at_rest(still, &[]);
    }

    fn paint(&self, ui: &Ui, rect: Rect, look: Look, is_resting: bool) {
        let (view, options) = (&self.view, BoardOptions::<Pallankuli>::new(look));
        let style = DiagramStyle { large_print: true, ..options.style() };
        let layout = Layout::new(&view.game, &style);
        let area = Area { centre: Layout::SIZE * 0.5, reach: Layout::SIZE * 0.5 };
        let viewport = Viewport::new(ui, rect, Layout::SIZE, area);
        viewport.paint_still(Id::unique(layout), || (layout.board(), Layer::default()));
        let mut layer = view.layer(layout, &options);
        if is_resting && self.is_one_sowing() {
            let boldness = (PATH_SCALE / viewport.scale()).clamp(1.0, 3.0);
            advice::preview(&mut layer, layout, &self.events, boldness);
        }
        if look.counts {
            layout.draw_counts(&mut layer, view.replay.arrangement(), &view.motion(look));
        }
        viewport.paint(&layer);
    }
}

/// Films that start together, to be compared.
pub(crate) struct Reel {
    films: Vec<Film>,
    showings_left: u8,
    /// Seconds for which the first or the last picture has been held.
    lead_in: f32,
    hold: f32,
}

impl Reel {
    /// It runs at once, unless the player has asked for less motion or for none.
    pub(crate) fn new(footage: impl IntoIterator<Item = Footage>, look: Look) -> Self {
        let films = footage.into_iter().map(Film::new).collect();
        let mut reel = Self { films, showings_left: 0, lead_in: 0.0, hold: 0.0 };
        if !look.reduced_motion && look.speed.rate().is_some() {
            reel.toggle();
        }
        reel
    }

    /// The height of a film that is so wide.
    pub(crate) fn height(width: f32) -> f32 {
        width * Layout::SIZE.y / Layout::SIZE.x
    }

    pub(crate) fn is_running(&self) -> bool {
        self.showings_left > 0
    }

    pub(crate) fn toggle(&mut self) {
        self.show_again(if self.is_running() { 0 } else { SHOWINGS });
    }

    fn show_again(&mut self, showings: u8) {
        (self.showings_left, self.lead_in, self.hold) = (showings, 0.0, 0.0);
        self.films.iter_mut().for_each(if showings == 0 { Film::rest } else { Film::rewind });
    }

    /// Moves on by one frame's time. It is there to be studied, so it is never fast.
    pub(crate) fn run(&mut self, ui: &Ui, look: Look) {
        if !self.is_running() || ui.ctx().current_pass_index() > 0 {
            return;
        }
        ui.ctx().request_repaint();
        let seconds = ui.input(|input| input.stable_dt).min(0.25);
        if self.lead_in < LEAD_IN {
            self.lead_in += seconds;
        } else if self.films.iter().any(|film| film.view.is_animating()) {
            let rate = look.speed.rate().map_or(1.0, |rate| rate.min(1.0));
            self.films.iter_mut().for_each(|film| film.view.replay.advance(rate * seconds));
        } else if self.hold < HOLD {
            self.hold += seconds;
        } else {
            self.show_again(self.showings_left - 1);
        }
    }

    pub(crate) fn paint(&self, ui: &Ui, rect: Rect, film: usize, look: Look) {
        if let Some(film) = self.films.get(film) {
            film.paint(ui, rect, look, !self.is_running());
        }
    }
}
