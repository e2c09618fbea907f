//! The sidebar while a puzzle is being solved: the goal, the hints, the word on each try, and at
//! last the solution.

use egui::{Align, Button, Color32, Frame, Label, Layout, Panel, RichText, ScrollArea, Ui};

use crate::app::action::{Action, Cx, DialogKind};
use crate::app::facts::Playable;
use crate::app::game::cards::{self, CardSize};
use crate::app::game::presenter::Presenter;
use crate::app::game::words;
use crate::app::i18n::{language, say, sentence, tr};
use crate::app::theme::{Palette, bold, control, margin, space, text_size};
use crate::app::widgets::{self, Icon, IconButton};
use crate::coach::puzzles::{Bundled, Mistake};
use crate::play::{Attempt, Command, ExplainedSolution, Feedback, Mode, Table};

/// `name` is that of a puzzle from the list, which has a next one.
pub(crate) fn sidebar<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    attempt: &Attempt<G>,
    presenter: &Presenter<G>,
    name: Option<&str>,
    cx: &mut Cx<'_>,
) {
    let solution = attempt.solution().filter(|_| !presenter.is_showing_last_move());
    heading(ui, table, name, cx);
    cards::show(ui, table, presenter, CardSize::Brief, cx);
    let footer = Panel::bottom("puzzle buttons").resizable(false).show_separator_line(false);
    footer.frame(Frame::new().inner_margin(margin(space::TINY, space::SMALL))).show(ui, |ui| {
        ui.with_layout(Layout::top_down_justified(Align::Center), |ui| match solution {
            Some(_) => ways_on(ui, name.is_some(), cx),
            None => help_buttons(ui, table, attempt, cx),
        });
    });
    let area = ScrollArea::vertical().id_salt(("puzzle", solution.is_some())).auto_shrink(false);
    // The latest hint or verdict is at the bottom.
    area.stick_to_bottom(solution.is_none()).content_margin(space::TINY).show(ui, |ui| {
        goal(ui, table, attempt, presenter);
        match solution {
            Some(solution) => {
                show_solution(ui, table, attempt, solution, cx);
                if name.is_some_and(Mistake::is_named) {
                    lesson_of_mistake(ui, table);
                }
            }
            None => advice(ui, attempt, presenter),
        }
    });
}

/// Which puzzle this is, and the ways to another.
fn heading<G: Playable>(ui: &mut Ui, table: &Table<G>, name: Option<&str>, cx: &mut Cx<'_>) {
    let listed = name.and_then(|name| Bundled::named(G::KIND, name));
    if let Some(name) = name {
        let (title, list) = match listed {
            Some(puzzle) => {
                let number = tr!("puzzle-number", number = puzzle.number);
                let grade = tr!("puzzle-grade", grade = puzzle.grade);
                (format!("{number} · {grade}"), DialogKind::Puzzles(puzzle.theme.idea()))
            }
            None if Mistake::is_named(name) => (tr!("mistakes"), DialogKind::OwnMistakes(G::KIND)),
            None => (tr!("puzzles"), DialogKind::Learn(Some(G::KIND))),
        };
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let button = ui.add(IconButton::new(Icon::Next, tr!("next-puzzle")));
                cx.on_click(&button, Action::NextPuzzle);
                let button = Button::new(title).truncate().min_size(ui.available_size());
                cx.on_click(&ui.add(button).on_hover_text(tr!("puzzles")), Action::Show(list));
            });
        });
    }
    let title = &table.record().info().title;
    if let Some(puzzle) = listed {
        widgets::note(ui, say(&puzzle.theme.title()));
    } else if name.is_some_and(Mistake::is_named)
        && let Some((played, _)) = Mistake::played(table.document())
    {
        widgets::note(ui, tr!("mistakes-played", step = played.to_string()));
    } else if !title.is_empty() {
        ui.add(Label::new(RichText::new(widgets::clipped(title)).weak()).truncate());
    }
}

fn goal<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    attempt: &Attempt<G>,
    presenter: &Presenter<G>,
) {
    let record = table.record();
    widgets::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(say(&G::brief(&attempt.task))).font(bold(text_size::PROSE)));
        if attempt.task.moves > 1
            && let Some(headway) =
                G::headway(&attempt.task, &record.moves_to(presenter.shown(table)))
        {
            widgets::note(ui, say(&headway));
        }
        if !record.comment(record.root()).is_empty() {
            ui.label(record.comment(record.root()));
        }
    });
}

fn verdict(ui: &mut Ui, text: String, size: f32, colour: Color32) {
    ui.label(RichText::new(text).font(bold(size)).color(colour));
}

fn advice<G: Playable>(ui: &mut Ui, attempt: &Attempt<G>, presenter: &Presenter<G>) {
    let palette = Palette::of(ui.ctx());
    for hint in &attempt.hints {
        ui.horizontal_top(|ui| {
            let (_, rect) = ui.allocate_space(egui::Vec2::splat(control::ICON));
            Icon::Hint.paint(ui.painter(), rect, palette.accent);
            ui.add(Label::new(words::puzzle_hint(hint)).wrap());
        });
    }
    if let Some(feedback) = attempt.feedback.as_ref().filter(|_| attempt.solution().is_none()) {
        let colour =
            if matches!(feedback, Feedback::Wrong { .. }) { palette.bad } else { palette.good };
        let (word, reasons) = words::feedback(feedback);
        verdict(ui, word, text_size::BODY, colour);
        for reason in reasons {
            ui.label(reason);
        }
    } else if attempt.is_judging() && !presenter.is_animating() {
        widgets::note(ui, tr!("puzzle-judging"));
    }
}

fn show_solution<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    attempt: &Attempt<G>,
    solution: &ExplainedSolution<G::Move>,
    cx: &mut Cx<'_>,
) {
    let palette = Palette::of(ui.ctx());
    if !solution.found {
        verdict(ui, tr!("puzzle-solution"), text_size::SUBHEADING, palette.text);
    } else if solution.moves.is_empty() {
        widgets::note(ui, tr!("author-no-answer"));
    } else {
        verdict(ui, tr!("puzzle-solved"), text_size::HEADING, palette.good);
        if attempt.feedback == Some(Feedback::AlsoRight) {
            widgets::note(ui, tr!("puzzle-also-right"));
        } else if attempt.wrong_tries + attempt.hints_taken == 0 {
            widgets::note(ui, tr!("puzzle-first-try"));
        }
    }
    for ((node, step), number) in solution.moves.iter().zip(1..) {
        let title = format!("{number}. {} · {}", step.mv, say(&G::KIND.side_title(step.mover)));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = space::TINY;
            if widgets::choice(ui, *node == table.cursor(), title).clicked() {
                // From the position before it, so that the move is played out.
                cx.act(Command::GoTo(table.record().parent(*node).unwrap_or(*node)));
                cx.act(Command::GoTo(*node));
            }
            ui.label(RichText::new(step.in_language(language())).size(text_size::NOTE));
            let comment = table.record().comment(*node);
            if !comment.is_empty() {
                ui.label(comment);
            }
        });
    }
}

/// What the move in the game cost, and how the better one goes on.
fn lesson_of_mistake<G: Playable>(ui: &mut Ui, table: &Table<G>) {
    let Some((_, verdict)) = Mistake::played(table.document()) else { return };
    ui.label(sentence(&verdict.reason()));
    let line: Vec<_> = verdict.better.iter().map(ToString::to_string).collect();
    widgets::note(ui, tr!("mistakes-best-play", moves = line.join(" ")));
}

fn help_buttons<G: Playable>(ui: &mut Ui, table: &Table<G>, attempt: &Attempt<G>, cx: &mut Cx<'_>) {
    let hint = if attempt.hints.is_empty() { tr!("hint") } else { tr!("puzzle-another-hint") };
    for (title, command) in
        [(hint, Command::Hint), (tr!("puzzle-show-solution"), Command::ShowSolution)]
    {
        cx.on_click(&ui.add_enabled(table.allows(&command), Button::new(title)), command);
    }
}

fn ways_on(ui: &mut Ui, has_next: bool, cx: &mut Cx<'_>) {
    if has_next && widgets::onward_button(ui, tr!("next-puzzle")) {
        cx.act(Action::NextPuzzle);
    }
    cx.on_click(&ui.button(tr!("puzzle-restart")), Command::SetMode(Mode::Puzzle));
}
