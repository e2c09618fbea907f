//! Writing a review into the game, for people to read.

use crate::record::{Edit, EditError, Mark, NodeId, Record};
use crate::rules::Game;
use crate::text::Language;

/// Writes the verdict on each of these moves that gave something away into the game, as a mark,
/// a comment and the better line. What a person has written stays, and nothing is written
/// twice. Returns the edit that takes it all out again.
///
/// # Errors
/// If no file could hold the result. Nothing changes then.
pub(crate) fn write_review<G: Game>(
    record: &mut Record<G>,
    nodes: &[NodeId],
    language: Language,
) -> Result<Edit, EditError> {
    let (mut written, mut undo) = (record.clone(), Vec::new());
    for &node in nodes {
        let Some((before, verdict)) = record.parent(node).zip(record.verdict(node)) else {
            continue;
        };
        let Some(mark) = Mark::for_fault(verdict.severity) else { continue };
        undo.push(written.apply(Edit::Mark(node, record.mark(node).or(Some(mark))))?);
        let (comment, reason) = (record.comment(node), verdict.reason().as_sentence(language));
        if !comment.contains(&reason) {
            let gap = if comment.is_empty() { "" } else { "\n" };
            undo.push(written.apply(Edit::Comment(node, format!("{comment}{gap}{reason}")))?);
        }
        // A search does not see a repetition end the round, so its line may run on past one.
        let mut state = record.state(before);
        let legal = verdict.better.iter().take_while(|mv| state.play(**mv).is_ok()).count();
        undo.push(written.add_line(before, &verdict.better[..legal])?.1);
    }
    *record = written;
    Ok(Edit::All(undo.into_iter().rev().collect()))
}
