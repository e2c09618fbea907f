//! A puzzle as a page to solve. Each move is judged as the window would judge it.

use super::markup::{escape, heading, solution, term_of};
use super::player::choose::{self, Chooser, Extras, Then};
use super::player::{Cover, StepId};
use super::view::View;
use crate::coach::puzzles::{Ruling, Task};
use crate::coach::{Coach, puzzles};
use crate::engine::Limits;
use crate::record::{NodeId, Record, Spot};
use crate::rules::State;
use crate::scene::Handheld;
use crate::text::{Language, Message, msg};

/// The positions in which the solver chooses. Each needs a search for every move, so once there are
/// this many, the rest of a solution plays itself.
const MOST_QUESTIONS: usize = 12;
/// A whole game can be made a puzzle.
const LONGEST_SOLUTION: usize = 40;

pub(super) fn page<G: Handheld + Coach>(record: &Record<G>, view: View) -> String {
    let (language, style) = (view.language, view.on_a_phone(record));
    let (game, task) = (*record.game(), puzzles::task(record));
    let position = task.start.position();
    let answer = &task.answer[..task.answer.len().min(LONGEST_SOLUTION)];

    let mut chooser = Chooser::new(game, style.clone(), record.player_names(None));
    let [start, film] = [(); 2].map(|()| chooser.position(position));
    chooser.play_on(film, &mut task.start.clone(), answer);
    let mut setter = Setter {
        task: &task,
        tries: record.clone(),
        chooser,
        language,
        questions_left: MOST_QUESTIONS,
    };
    setter.follow(start, record.root(), answer);

    let mut above =
        format!(r#"<p id="goal">{}</p>"#, escape(&G::brief(&task).in_language(language)));
    above += &format!(r#"<p id="term">{}</p>"#, term_of(task.goal, language));
    if !record.comment(record.root()).is_empty() {
        let comment = escape(record.comment(record.root()));
        above += &format!(r#"<blockquote dir="auto">{comment}</blockquote>"#);
    }
    let below = format!(
        r#"<details id="solution"><summary>{}</summary>{}</details>"#,
        escape(&msg!("puzzle-show-solution").in_language(language)),
        solution(record, &task, language),
    );
    let (title, facts) = &heading(record, language);
    // The author's drawings are left out, as they could give the answer away.
    let mut scene = game.diagram(position, &[], &style);
    game.name_spots(&mut scene.layer, position, &[], &style);
    let cover = Cover { title, facts, scene, position, step: start };
    setter.chooser.into_page(cover, Extras { film, above, below, prefix: "" })
}

struct Setter<'a, G: Coach> {
    task: &'a Task<G>,
    /// The puzzle, with every move that has been tried.
    tries: Record<G>,
    chooser: Chooser<G>,
    language: Language,
    questions_left: usize,
}

impl<G: Handheld + Coach> Setter<'_, G> {
    /// Adds what follows `step`, which leads to `node`, where the solution goes on with `line`.
    fn follow(&mut self, step: StepId, node: NodeId, line: &[G::Move]) {
        let Some((&next, rest)) = line.split_first() else {
            return self.chooser.link(step, Then::Solved);
        };
        let state = self.tries.state(node);
        if state.mover() != self.task.solver() || self.questions_left == 0 {
            let (reply, node) = self.play(node, next);
            self.chooser.link(step, Then::Go(reply));
            return self.follow(reply, node, rest);
        }
        self.questions_left -= 1;
        let mut moves = choose::moves(&state);
        moves.extend(Some(next).filter(|next| !moves.contains(next)));
        let tried: Vec<_> = moves.iter().map(|mv| self.play(node, *mv)).collect();
        let choices = tried.iter().map(|one| one.0).collect();
        let question = self.chooser.question(&state, choices, self.hints(&state, next));
        self.chooser.link(step, question);
        // The solution itself has the first call on the questions that are left.
        let (right, others): (Vec<_>, _) = moves.iter().zip(tried).partition(|one| *one.0 == next);
        for (_, (step, node)) in right {
            if !rest.is_empty() {
                self.chooser.remark(step, &msg!("puzzle-right").in_language(self.language));
            }
            self.follow(step, node, rest);
        }
        for (_, (step, node)) in others {
            self.judge(step, node, next);
        }
    }

    /// As in the window: the kind of move, where to look, and then the move.
    fn hints(&self, state: &State<G>, mv: G::Move) -> Vec<(Message, Vec<Spot>)> {
        let (pointer, places) = G::pointer(state, mv);
        vec![
            (G::idea(self.task.goal, state, mv), Vec::new()),
            (pointer, places.into_iter().map(Into::into).collect()),
            (msg!("hint-plain", step = mv.to_string()), G::taps(mv)),
        ]
    }

    fn judge(&mut self, step: StepId, tried: NodeId, answer: G::Move) {
        let mut remarks = vec![msg!("puzzle-wrong").in_language(self.language)];
        let mut last = step;
        match puzzles::judge(self.task, &self.tries, tried, answer, &Limits::default()) {
            Some(Ruling::Right { mut sequel }) => {
                sequel.truncate(LONGEST_SOLUTION);
                self.chooser.remark(step, &msg!("puzzle-also-right").in_language(self.language));
                return self.follow(step, tried, &sequel);
            }
            Some(Ruling::Wrong { refutation, why }) => {
                last = self.chooser.play_on(step, &mut self.tries.state(tried), &refutation);
                remarks.push(why.as_sentence(self.language));
                let shown = self.tries.line_from(tried).take(refutation.len() + 1);
                remarks.extend(shown.map(|node| self.tries.comment(node).to_owned()));
            }
            None => {}
        }
        remarks.retain(|remark| !remark.is_empty());
        self.chooser.remark(last, &remarks.join(" "));
        self.chooser.link(last, Then::Retry);
    }

    fn play(&mut self, node: NodeId, mv: G::Move) -> (StepId, NodeId) {
        let step = self.chooser.play(&mut self.tries.state(node), mv);
        self.tries.go_to(node);
        (step, self.tries.play(mv).unwrap_or(node))
    }
}
