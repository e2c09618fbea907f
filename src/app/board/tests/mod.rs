//! The boards on their own, in a window that plays whatever they ask for.

mod deviyan;
mod pallankuli;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Ui, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use super::*;
use crate::app::theme::install_fonts;
use crate::rules::State;

struct BoardHost<G: HasBoard> {
    state: State<G>,
    view: G::View,
    options: BoardOptions<'static, G>,
    /// Each move played, reason given and spot picked.
    log: Vec<String>,
    sounds: Vec<Sound>,
    /// A text field above the board.
    note: Option<String>,
    has_dialog: bool,
    is_paused: bool,
}

impl<G: HasBoard> BoardHost<G> {
    fn ui(&mut self, ui: &mut Ui) {
        if let Some(note) = &mut self.note {
            ui.text_edit_singleline(note).accessible_name("Note");
        }
        if !self.is_paused {
            self.view.run(ui.ctx(), self.options.look.speed.rate());
        }
        let response = self.view.show(ui, &self.options);
        if self.has_dialog {
            egui::Modal::new(egui::Id::unique("dialog"))
                .show(ui.ctx(), |ui| ui.label("A question"));
        }
        self.sounds.extend(response.sounds);
        match response.action {
            Some(BoardAction::Play(mv)) => self.play(mv),
            Some(BoardAction::Draw(drawing)) => self.log.push(drawing.to_string()),
            Some(BoardAction::Refused(reason)) => self.log.push(reason.to_string()),
            Some(BoardAction::Pick { spot, secondary }) => {
                self.log.push(format!("pick {spot} {secondary}"))
            }
            None => {}
        }
    }

    fn play(&mut self, mv: G::Move) {
        let before = *self.state.position();
        let events = self.state.play_for_events(mv).unwrap();
        self.view.animate(before, events, *self.state.position());
        self.log.push(mv.to_string());
    }
}

struct Board<G: HasBoard>(Harness<'static, BoardHost<G>>);

impl<G: HasBoard> Board<G> {
    /// At instant speed, in the smallest space that a board is given.
    fn new(game: G, position: &str) -> Self {
        let position = game.parse_position(position).unwrap();
        let window = BoardHost {
            state: State::from_position(game, position),
            view: G::View::new(game, position),
            options: BoardOptions::new(Look { speed: Speed::Instant, ..Look::default() }),
            log: Vec::new(),
            sounds: Vec::new(),
            note: None,
            has_dialog: false,
            is_paused: false,
        };
        let builder = Harness::builder()
            .with_size(vec2(500.0, 330.0))
            .with_step_dt(0.05)
            .with_max_steps(2000);
        Self(
            builder
                .with_context_setup(install_fonts)
                .build_ui_state(|ui, window| window.ui(ui), window),
        )
    }

    fn window(&mut self) -> &mut BoardHost<G> {
        self.0.state_mut()
    }

    fn spot(&self, name: &str) -> Node<'_> {
        let start = format!("{name}, ");
        self.0.get_by(move |node| node.label().is_some_and(|label| label.starts_with(&start)))
    }

    fn label(&self, name: &str) -> String {
        self.spot(name).accesskit_node().label().unwrap()
    }

    fn remarks(&self, name: &str) -> String {
        self.spot(name).accesskit_node().description().unwrap_or_default().to_string()
    }

    fn caption(&self) -> String {
        self.0.state().view.caption().map(|caption| caption.to_string()).unwrap_or_default()
    }

    fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.window().log)
    }

    /// Clicks each of a list of spots, and waits for the board to come to rest.
    fn click(&mut self, names: &str) {
        for name in names.split(' ') {
            self.spot(name).click();
            self.settle();
        }
    }

    fn press(&mut self, keys: &[Key]) {
        for key in keys {
            self.0.key_press(*key);
            self.settle();
        }
    }

    fn focus(&mut self, name: &str) {
        self.spot(name).focus();
        self.settle();
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let path = [from + vec2(0.0, 8.0), to].map(Event::PointerMoved);
        for event in [Event::PointerMoved(from), button(from, true)].into_iter().chain(path) {
            self.0.event(event);
        }
        self.0.event(button(to, false));
        self.settle();
    }

    fn centre(&self, name: &str) -> Pos2 {
        self.spot(name).rect().center()
    }

    fn settle(&mut self) {
        self.0.step();
        self.0.run();
    }

    /// Every piece of text that the last frame painted.
    fn lettering(&self) -> Vec<&str> {
        let shapes = self.0.output().shapes.iter().map(|clipped| &clipped.shape);
        shapes
            .filter_map(|shape| {
                if let egui::Shape::Text(text) = shape { Some(text.galley.text()) } else { None }
            })
            .collect()
    }
}

#[test]
fn a_board_survives_any_size_and_asks_for_no_frames_at_rest() {
    fn check<G: HasBoard>(position: &str, hovered: &str) {
        let mut board = Board::new(G::default(), position);
        board.window().options.preview = true;
        for size in [vec2(1.0, 1.0), vec2(3000.0, 20.0), vec2(900.0, 600.0)] {
            board.0.set_size(size);
            board.settle();
        }
        board.spot(hovered).hover();
        board.settle();
        assert_eq!(board.0.run(), 1);
    }
    check::<crate::rules::Pallankuli>(pallankuli::START, "S1");
    check::<crate::rules::Deviyan>(deviyan::START, "e5");
}
