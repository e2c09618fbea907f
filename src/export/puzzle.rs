//! A puzzle as a page to solve. Each move is judged as the window would judge it.

use super::View;
use super::markup::{escape, solution};
use super::page::heading;
use super::playable::{self, Cover, PlayablePage, StepId, Then};
use crate::coach::puzzles::{Ruling, Task};
use crate::coach::{Coach, puzzles};
use crate::engine::Limits;
use crate::record::{NodeId, Record};
use crate::scene::Handheld;
use crate::text::{Language, msg};

/// The positions in which the solver chooses. Each needs a search for every move, so once there are
/// this many, the rest of a solution plays itself.
const MOST_QUESTIONS: usize = 12;
/// A whole game can be made a puzzle.
const LONGEST_SOLUTION: usize = 40;

pub(super) fn page<G: Handheld + Coach>(record: &Record<G>, view: View) -> String {
    let (language, style) = (view.language, playable::style(record, view));
    let (game, task) = (*record.game(), puzzles::task(record));
    let position = task.start.position();
    let answer = &task.answer[..task.answer.len().min(LONGEST_SOLUTION)];

    let mut playable = PlayablePage::new(game, style.clone(), record.player_names(None));
    let [start, film] = [(); 2].map(|()| playable.position(position));
    playable.play_on(film, &mut task.start.clone(), answer);
    let mut setter = Setter {
        task: &task,
        tries: record.clone(),
        playable,
        language,
        questions_left: MOST_QUESTIONS,
    };
    setter.follow(start, record.root(), answer);

    let mut above =
        format!(r#"<p id="goal">{}</p>"#, escape(&G::brief(&task).in_language(language)));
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
    let cover = Cover { title, facts, scene, start, above, below, prefix: "" };
    setter.playable.into_page(cover, position, film)
}

struct Setter<'a, G: Coach> {
    task: &'a Task<G>,
    /// The puzzle, with every move that has been tried.
    tries: Record<G>,
    playable: PlayablePage<G>,
    language: Language,
    questions_left: usize,
}

impl<G: Handheld + Coach> Setter<'_, G> {
    /// Adds what follows `step`, which leads to `node`, where the solution goes on with `line`.
    fn follow(&mut self, step: StepId, node: NodeId, line: &[G::Move]) {
        let Some((&next, rest)) = line.split_first() else {
            return self.playable.link(step, Then::Solved);
        };
        let state = self.tries.state(node);
        if state.mover() != self.task.solver() || self.questions_left == 0 {
            let (reply, node) = self.play(node, next);
            self.playable.link(step, Then::Go(reply));
            return self.follow(reply, node, rest);
        }
        self.questions_left -= 1;
        let mut moves = playable::moves(&state);
        moves.extend(Some(next).filter(|next| !moves.contains(next)));
        let tried: Vec<_> = moves.iter().map(|mv| self.play(node, *mv)).collect();
        let question = self.playable.question(&state, tried.iter().map(|one| one.0).collect());
        self.playable.link(step, question);
        // The solution itself has the first call on the questions that are left.
        let (right, others): (Vec<_>, _) = moves.iter().zip(tried).partition(|one| *one.0 == next);
        for (_, (step, node)) in right {
            if !rest.is_empty() {
                self.playable.remark(step, msg!("puzzle-right").in_language(self.language));
            }
            self.follow(step, node, rest);
        }
        for (_, (step, node)) in others {
            self.judge(step, node, next);
        }
    }

    fn judge(&mut self, step: StepId, tried: NodeId, answer: G::Move) {
        let mut remarks = vec![msg!("puzzle-wrong").in_language(self.language)];
        let mut last = step;
        match puzzles::judge(self.task, &self.tries, tried, answer, &Limits::default()) {
            Some(Ruling::Right { mut sequel }) => {
                sequel.truncate(LONGEST_SOLUTION);
                self.playable.remark(step, msg!("puzzle-also-right").in_language(self.language));
                return self.follow(step, tried, &sequel);
            }
            Some(Ruling::Wrong { refutation, why }) => {
                last = self.playable.play_on(step, &mut self.tries.state(tried), &refutation);
                remarks.push(why.as_sentence(self.language));
                let shown = self.tries.line_from(tried).take(refutation.len() + 1);
                remarks.extend(shown.map(|node| self.tries.comment(node).to_owned()));
            }
            None => {}
        }
        remarks.retain(|remark| !remark.is_empty());
        self.playable.remark(last, remarks.join(" "));
        self.playable.link(last, Then::Retry);
    }

    fn play(&mut self, node: NodeId, mv: G::Move) -> (StepId, NodeId) {
        let step = self.playable.play(&mut self.tries.state(node), mv);
        self.tries.go_to(node);
        (step, self.tries.play(mv).unwrap_or(node))
    }
}
