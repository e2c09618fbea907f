//! A worksheet: a page for a browser to print, in black on white, with the answers on a last sheet.

use super::markup::{escape, rules, solution, term_of};
use super::watch::Watch;
use crate::coach::puzzles::{self, Task, Worksheet};
use crate::coach::{self, Coach};
use crate::engine::{Effort, Limits};
use crate::record::{Goal, Record, with_record};
use crate::rules::wording::changed_rules;
use crate::scene::Depict;
use crate::text::{Language, Message, msg, printable};

/// Where many moves are as good as the answer, a teacher needs only the first few.
const MOST_EQUALS: usize = 6;

pub(super) fn page(worksheet: &Worksheet, language: Language, watch: &Watch<'_>) -> Option<String> {
    let say = |message: Message| escape(&message.in_language(language));
    let (mut questions, mut answers) = (String::new(), String::new());
    // Each set of rules is given once, with the numbers of the exercises that are played by it.
    let mut rulebooks: Vec<(String, Vec<String>)> = Vec::new();
    for (exercise, number) in worksheet.exercises.iter().zip(1..) {
        watch.reach(number - 1, worksheet.exercises.len())?;
        let (question, answer) =
            with_record!(&exercise.0, record => set(record, language, &watch.limits));
        questions += &format!(r#"<section><b class="number">{number}</b>{question}</section>"#);
        answers += &format!(r#"<section><b class="number">{number}</b>{answer}</section>"#);
        let rules = with_record!(&exercise.0, record => rules(record.game(), language));
        match rulebooks.iter_mut().find(|(known, _)| *known == rules) {
            Some((_, numbers)) => numbers.push(number.to_string()),
            None => rulebooks.push((rules, vec![number.to_string()])),
        }
    }
    let rulebooks = rulebooks.iter().map(|(rules, numbers)| {
        let title = say(msg!("worksheet-rules", numbers = numbers.join(", ")));
        format!("<section><h2>{title}</h2>{rules}</section>")
    });
    let title = printable(&worksheet.title);
    let title = title.trim();
    Some(format!(
        concat!(include_str!("head.html"), include_str!("worksheet.html")),
        language = language.code(),
        style = include_str!("worksheet.css"),
        title = if title.is_empty() { say(msg!("worksheet")) } else { escape(title) },
        print = say(msg!("worksheet-print")),
        name = say(msg!("worksheet-name")),
        date = say(msg!("worksheet-date")),
        questions = questions,
        rules = String::from_iter(rulebooks),
        answers_title = say(msg!("worksheet-answers")),
        answers = answers,
    ))
}

/// The markup of an exercise, and of its answer.
fn set<G: Depict + Coach>(
    record: &Record<G>,
    language: Language,
    limits: &Limits,
) -> (String, String) {
    let mut task = puzzles::task(record);
    let remarks =
        if task.goal == Goal::Best { consult_engine(&mut task, limits) } else { Vec::new() };
    let paragraph = |text: &str| format!("<p>{}</p>", escape(text));

    let rules = changed_rules(record.game());
    let rules = Vec::from_iter(rules.iter().map(|rule| rule.as_sentence(language)));
    let question = format!(
        r#"{}{}<small>{} {} {}</small><div class="blank">{}</div>"#,
        paragraph(&G::brief(&task).in_language(language)),
        record.game().in_ink(task.start.position(), language).to_svg(),
        escape(record.comment(record.root())),
        term_of(task.goal, language),
        escape(&rules.join(" ")),
        escape(&msg!("author-answer-field").in_language(language)),
    );
    let mut answer = solution(record, &task, language);
    for remark in remarks.iter().map(|remark| remark.as_sentence(language)) {
        // The solution may have given the same reason.
        if !answer.contains(&escape(&remark)) {
            answer += &paragraph(&remark);
        }
    }
    (question, answer)
}

/// Gives a task with no answer the engine's move. Returns why that is best, and what is as good.
fn consult_engine<G: Coach>(task: &mut Task<G>, limits: &Limits) -> Vec<Message> {
    let state = task.start.clone();
    let Some(answer) = coach::answer(&state, Effort::USUAL, limits) else {
        return Vec::new();
    };
    let best = answer.best();
    if task.answer.is_empty() {
        *task = Task::new(state.clone(), Some(Goal::Best), vec![best.mv]);
    }
    let mut remarks = Vec::new();
    if task.answer[0] == best.mv {
        remarks.push(msg!("explain-move", reason = answer.reason.clone()));
    }
    let equals = answer
        .ranked
        .iter()
        .filter(|other| other.mv != task.answer[0] && puzzles::is_as_good(&state, best, other));
    let equals: Vec<_> = equals.take(MOST_EQUALS).map(|other| other.mv.to_string()).collect();
    if !equals.is_empty() {
        remarks.push(msg!("worksheet-as-good", moves = equals.join(", ")));
    }
    remarks
}
