//! A puzzle as a page to solve. A move is judged as the window would judge it, for as long as a
//! budget of work lasts.

use std::collections::VecDeque;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::markup::{escape, heading, solution, term_of};
use super::player::choose::{self, Chooser, Extras, Then};
use super::player::{Cover, StepId};
use super::view::View;
use super::watch::Watch;
use crate::coach::puzzles::{Ruling, Task};
use crate::coach::{Coach, puzzles};
use crate::job::on_all_cores;
use crate::record::{Goal, NodeId, Record, Spot};
use crate::rules::State;
use crate::scene::Handheld;
use crate::text::{Language, Message, msg};

/// The positions in which the solver chooses. Once there are this many, the rest of a solution plays
/// itself.
const MOST_QUESTIONS: usize = 12;
/// The engine's work on a page, counted in moves that it proves right or wrong: a few seconds at most.
const BUDGET: usize = 100;
/// What it costs to weigh all the moves of a position, where none can be proved.
const COST_OF_WEIGHING: usize = 50;
/// With more moves to find than this, a goal is past proving.
const LONGEST_PROOF: usize = 5;
/// A whole game can be made a puzzle.
const LONGEST_SOLUTION: usize = 40;

pub(super) fn page<G: Handheld + Coach>(
    record: &Record<G>,
    view: View,
    watch: &Watch<'_>,
) -> Option<String> {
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
        unjudged: VecDeque::new(),
    };
    setter.follow(start, record.root(), answer);
    setter.judge_all(watch)?;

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
    Some(setter.chooser.into_page(cover, Extras { film, above, below, prefix: "" }))
}

struct Setter<'a, G: Coach> {
    task: &'a Task<G>,
    /// The puzzle, with every move that has been tried.
    tries: Record<G>,
    chooser: Chooser<G>,
    language: Language,
    questions_left: usize,
    /// The earliest first, and those of the author's solution before any others.
    unjudged: VecDeque<Decision<G::Move>>,
}

struct Decision<M> {
    node: NodeId,
    answer: M,
    /// Every other move.
    tries: Vec<(StepId, NodeId)>,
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
        let (right, others): (Vec<_>, _) = moves.iter().zip(tried).partition(|one| *one.0 == next);
        let tries = others.into_iter().map(|(_, tried)| tried).collect();
        self.unjudged.push_back(Decision { node, answer: next, tries });
        for (_, (step, node)) in right {
            if !rest.is_empty() {
                self.chooser.remark(step, &msg!("puzzle-right").in_language(self.language));
            }
            self.follow(step, node, rest);
        }
    }

    fn judge_all(&mut self, watch: &Watch<'_>) -> Option<()> {
        let is_provable = self.task.goal != Goal::Best && self.task.moves <= LONGEST_PROOF;
        let (mut budget, judged) = (BUDGET, AtomicUsize::new(0));
        while let Some(Decision { node, answer, tries }) = self.unjudged.pop_front() {
            let mut task = self.task.clone();
            if !is_provable {
                // A move as good as the author's then solves the puzzle, with no more to search for.
                (task.goal, task.moves) =
                    (Goal::Best, task.moves_made(&self.tries.moves_to(node)) + 1);
            }
            let has_budget = budget > 0;
            budget =
                budget.saturating_sub(if is_provable { tries.len() } else { COST_OF_WEIGHING });
            // An answer can raise more questions, so this is a guess.
            let waiting: usize = self.unjudged.iter().map(|question| question.tries.len()).sum();
            let total = judged.load(Relaxed) + tries.len() + waiting.min(budget);
            let record = &self.tries;
            let judge = |&(_, tried): &(StepId, NodeId)| {
                watch.reach(judged.fetch_add(1, Relaxed), total)?;
                let judge = || puzzles::judge(&task, record, tried, answer, &watch.limits);
                (has_budget || record.mark(tried).is_some()).then(judge).flatten()
            };
            // Each proof is a search of its own, while one search weighs all the moves.
            let rulings = if is_provable {
                on_all_cores(&tries, judge)
            } else {
                tries.iter().map(judge).collect()
            };
            watch.reach(judged.load(Relaxed), total)?;
            for ((step, tried), ruling) in tries.into_iter().zip(rulings) {
                self.answer(step, tried, ruling);
            }
        }
        Some(())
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

    /// Adds what the page says to a move that is not the author's.
    fn answer(&mut self, step: StepId, tried: NodeId, ruling: Option<Ruling<G::Move>>) {
        let mut remarks = vec![msg!("puzzle-wrong").in_language(self.language)];
        let mut last = step;
        match ruling {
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
            None => remarks = vec![msg!("puzzle-not-judged").in_language(self.language)],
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
