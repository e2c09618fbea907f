//! Edits and their inverses.

use super::*;
use crate::record::Info;
use crate::rules::{Deviyan, Side};

#[test]
fn any_edits_can_be_undone_and_redone() {
    for seed in 0..20 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut record = random_tree(Pallankuli::default(), seed);
        let (mut undo, mut redo) = (Vec::new(), Vec::new());
        for _ in 0..15 {
            let before = record.clone();
            undo.extend(record.apply(random_edit(&record, rng)).map(|inverse| (inverse, before)));
        }
        while let Some((inverse, before)) = undo.pop() {
            let after = record.clone();
            redo.push((record.apply(inverse).unwrap(), after));
            assert_eq!((&record, record.size()), (&before, before.size()));
        }
        while let Some((edit, after)) = redo.pop() {
            record.apply(edit).unwrap();
            assert_eq!(record, after);
        }
    }
}

#[test]
fn inverses_applied_in_any_order_between_moves_leave_a_sound_tree() {
    for seed in 0..40 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut record = pallankuli("S1");
        let mut inverses: Vec<Edit> = Vec::new();
        for _ in 0..120 {
            match (rng.random_range(0..4), inverses.choose(rng).cloned()) {
                (0, _) => grow(&mut record, rng),
                (1 | 2, Some(inverse)) => inverses.extend(record.apply(inverse)),
                _ => inverses.extend(record.apply(random_edit(&record, rng))),
            }
            assert!(record.nodes().any(|node| node == record.cursor()));
            assert!(record.nodes().all(|node| record.contains(node)));
        }
        let reopened = reopen(&record);
        assert_eq!((&reopened, reopened.size()), (&record, record.size()));
    }
}

#[test]
fn deleting_the_line_under_the_cursor_moves_it_to_the_parent() {
    let mut record = pallankuli("S1");
    let (parent, child) = (record.cursor(), play(&mut record, "N2"));
    let grandchild = play(&mut record, "S1");
    record.apply(Edit::Delete(child)).unwrap();
    record.go_to(grandchild);
    assert_eq!(record.cursor(), parent);
    assert_eq!(
        record.apply(Edit::Mark(grandchild, None)).unwrap_err().to_string(),
        "that move has been deleted"
    );
}

#[test]
fn undoing_a_deletion_merges_it_with_the_same_moves_played_since() {
    let mut record = game::<Deviyan>("e5");
    let first = record.cursor();
    record.apply(Edit::Comment(first, "The centre.".into())).unwrap();
    play(&mut record, "d4 c5");
    let mut expected = record.clone();
    expected.go_to(first);
    play(&mut expected, "f6");

    let undo = record.apply(Edit::Delete(first)).unwrap();
    play(&mut record, "e5 f6");
    let redo = record.apply(undo).unwrap();
    assert_eq!(record, expected);
    record.apply(redo).unwrap();
    assert_eq!(record, game("e5 f6"));
}

#[test]
fn making_a_main_line_promotes_every_branch_on_the_way() {
    let mut record = game::<Deviyan>("e5 d4");
    record.go_to(record.root());
    let fork = play(&mut record, "c5");
    play(&mut record, "d4");
    record.go_to(fork);
    let deep = play(&mut record, "f6");
    record.apply(Edit::MakeMainLine(deep)).unwrap();
    assert_eq!(record.last(), deep);
}

#[test]
fn the_start_can_be_neither_deleted_nor_marked() {
    let mut record = pallankuli("S1");
    let mut refuse = |edit| record.apply(edit).unwrap_err().to_string();
    assert_eq!(refuse(Edit::Delete(NodeId::ROOT)), "the starting position cannot be deleted");
    assert_eq!(
        refuse(Edit::Mark(NodeId::ROOT, Some(Mark::Good))),
        "only a move can be marked; choose one in the list first"
    );
}

#[test]
fn an_edit_that_changes_nothing_keeps_the_revision() {
    let mut record = pallankuli("S1");
    let (node, revision) = (record.cursor(), record.revision());
    let same =
        [Edit::Comment(node, String::new()), Edit::MakeMainLine(node), Edit::Info(Info::default())];
    for edit in same {
        record.apply(edit).unwrap();
    }
    assert_eq!(record.revision(), revision);

    let mut info = Info::default();
    info.set_player(Side::First, "Meena");
    assert_eq!(record.apply(Edit::Info(info)), Ok(Edit::Info(Info::default())));
    assert_ne!(record.revision(), revision);
}
