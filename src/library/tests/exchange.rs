//! Two players, and a folder that a sync program does its worst with.

use super::*;
use crate::far::folder::{Delivery, DeliveryProblem, Exchange, Mailbox, Mailboxes, letter_in};
use crate::far::{FarId, FarStatus, Proposal};
use crate::record::Record;

struct Player {
    home: Home,
    game: Sat,
    record: Record<Pallankuli>,
    exchange: Exchange,
    file: PathBuf,
}

/// South has played a turn and North has joined.
fn pair() -> (Player, Player, TempDir) {
    let (folder, mut record) = (tempdir().unwrap(), Record::new(Pallankuli::default()));
    record.begin_far(Side::First, false);
    let mut south = Player::new(record, folder.path());
    south.play_turn();
    let invitation = letter_in(&south.file).unwrap().unwrap();
    let accepted = invitation.accept(false).unwrap().of().unwrap().clone();
    (south, Player::new(accepted, folder.path()), folder)
}

impl Player {
    fn new(record: Record<Pallankuli>, folder: &Path) -> Self {
        let (home, any) = (Home::new(), AnyRecord::from(record.clone()));
        let mailbox = Mailbox::new(
            !record.far_side().unwrap(),
            folder.join(format!("{}.pasu", GameId::random())),
        );
        let (file, mailboxes) =
            (mailbox.file().unwrap().to_owned(), Mailboxes::of_user(&home.folders));
        mailboxes.begin(record.far().unwrap().id, mailbox).unwrap();
        Self { game: Sat::new(any), home, record, exchange: Exchange::new(mailboxes), file }
    }

    fn id(&self) -> FarId {
        self.record.far().unwrap().id
    }

    /// Keeps the game, and makes a pass.
    fn pass(&mut self) -> Option<Delivery> {
        self.home.write(&mut self.game, self.record.clone().into());
        let mut index = self.home.index();
        index.scan(|_, _, _| true).unwrap();
        let (deliveries, trouble) = self.exchange.pass(&index.listing().far_files());
        assert_eq!(trouble, None);
        index.listing().into_catalog_with(deliveries).delivery(self.id()).cloned()
    }

    /// Takes in whatever has come, as a window would. Says whether that was news.
    fn read(&mut self) -> bool {
        let Some(Delivery { theirs: Some(letter), unread, .. }) = self.pass() else { return false };
        self.record.receive(&letter).unwrap();
        self.pass();
        unread.is_some()
    }

    fn play_move(&mut self) {
        self.record.play_far(self.record.state(self.record.far_tip()).moves()[0]).unwrap();
    }

    fn play_turn(&mut self) -> Delivery {
        while self.record.far_game().unwrap().obstacle().is_none() {
            self.play_move();
        }
        self.record.send();
        self.pass().unwrap()
    }

    fn moves(&self) -> String {
        self.record.moves_text(self.record.far_tip())
    }
}

#[test]
fn a_half_written_file_is_no_news_until_all_of_its_code_is_there() {
    let (mut south, mut north, _folder) = pair();
    north.play_turn();
    let (whole, before) = (fs::read(&north.file).unwrap(), south.record.clone());
    for length in 0..whole.trim_ascii_end().len() {
        fs::write(&north.file, &whole[..length]).unwrap();
        let delivery = south.pass().unwrap();
        assert_eq!((delivery.theirs, delivery.problem), (None, None), "{length} bytes");
    }
    assert_eq!(south.record, before);
    fs::write(&north.file, whole).unwrap();
    assert!(south.read());
    assert_eq!(south.moves(), north.moves());
}

#[test]
fn a_turn_is_found_in_a_conflict_copy_and_an_old_one_there_does_no_harm() {
    let (mut south, mut north, _folder) = pair();
    let stem = north.file.file_stem().unwrap().to_str().unwrap().to_owned();
    for suffix in [
        " (Anu's conflicted copy 2026-01-31)",
        ".sync-conflict-20260131-101500-ABCDEFG",
        "-LAPTOP-7Q2K",
        " 2",
        " (1)",
    ] {
        north.read();
        let old = fs::read(&north.file).unwrap();
        north.play_turn();
        fs::rename(&north.file, north.file.with_file_name(format!("{stem}{suffix}.pasu"))).unwrap();
        fs::write(&north.file, old).unwrap();
        assert!(south.read(), "{suffix}");
        assert!(!south.read(), "{suffix}");
        assert_eq!(south.moves(), north.moves());
        south.play_turn();
    }
}

#[test]
fn a_file_that_vanishes_takes_no_move_with_it_and_its_writer_puts_it_back() {
    let (mut south, mut north, _folder) = pair();
    north.play_turn();
    fs::remove_file(&north.file).unwrap();
    assert!(!south.read());
    north.pass();
    assert!(south.read());
    fs::remove_file(&north.file).unwrap();
    assert!(!south.read());
    assert_eq!(south.moves(), north.moves());
}

#[test]
fn a_turn_made_while_the_folder_is_away_is_written_when_it_is_back_even_after_a_restart() {
    let (mut south, mut north, folder) = pair();
    let away = north.home.root.path().join("away");
    fs::rename(folder.path(), &away).unwrap();
    assert!(matches!(north.play_turn().problem, Some(DeliveryProblem::Unwritten(_))));
    assert!(!folder.path().exists());
    fs::rename(&away, folder.path()).unwrap();
    north.exchange = Exchange::new(Mailboxes::of_user(&north.home.folders));
    assert_eq!(north.pass().unwrap().problem, None);
    assert!(south.read());
}

#[test]
fn two_who_write_at_once_both_are_heard() {
    let (mut south, mut north, _folder) = pair();
    south.record.propose(Proposal::TakeBack(0));
    south.record.send();
    south.pass();
    north.play_turn();
    assert!(south.read() && north.read());
    assert_eq!(north.record.far_status(), Some(FarStatus::ToAnswer(Proposal::TakeBack(0))));
    assert_eq!(south.moves(), north.moves());
}

#[test]
fn two_who_resign_at_once_agree_on_the_result_and_then_leave_the_folder_alone() {
    let (mut south, mut north, _folder) = pair();
    for player in [&mut south, &mut north] {
        player.record.resign_far();
        player.record.send();
        player.pass();
    }
    for _ in 0..2 {
        south.read();
        north.read();
    }
    let outcome = |player: &Player| player.record.outcome(player.record.far_tip()).unwrap();
    assert_eq!(outcome(&south), outcome(&north));
    fs::remove_file(&south.file).unwrap();
    assert_eq!((south.pass(), north.pass()), (None, None));
    assert!(!south.file.exists());
}

#[test]
fn a_file_is_written_only_when_there_is_more_to_say_and_never_with_a_move_that_can_be_undone() {
    let (mut south, mut north, _folder) = pair();
    north.read();
    set_age(&north.file, 3600);
    let written = files::modified(&north.file);
    north.pass();
    north.play_move();
    north.pass();
    assert_eq!(files::modified(&north.file), written);
    south.read();
    assert_eq!(south.record.far_status(), Some(FarStatus::Waiting));
}

#[test]
fn an_older_copy_of_the_game_in_the_library_does_not_unsay_a_turn() {
    let (mut south, mut north, _folder) = pair();
    north.pass();
    let old = fs::read(north.game.path()).unwrap();
    north.play_turn();
    fs::write(north.home.folder().join("conflicted copy.pasu"), old).unwrap();
    north.pass();
    assert!(south.read());
    assert_eq!(south.moves(), north.moves());
}

#[test]
fn another_game_in_the_folder_is_not_taken_for_this_one() {
    let (mut south, _north, folder) = pair();
    let (_, mut stranger, _elsewhere) = pair();
    stranger.play_turn();
    fs::copy(&stranger.file, folder.path().join("other.pasu")).unwrap();
    assert_eq!(south.pass().unwrap().theirs, None);
}

#[test]
fn the_sample_list_of_shared_games_is_read_whole() {
    let home = Home::new();
    let sample = include_str!("../../../tests/samples/version-1-shared-folders.json");
    fs::write(home.folders.shared_folders(), sample).unwrap();
    let list = Mailboxes::of_user(&home.folders).read().unwrap();
    let read: Vec<_> =
        list.values().map(|mailbox| (mailbox.side, mailbox.file().is_some())).collect();
    assert_eq!(read, [(Side::First, true), (Side::Second, false)]);
}

/// A link stands in for a Mac's disk, which answers to a name that it lists in another form.
#[cfg(unix)]
#[test]
fn a_turn_that_is_listed_under_another_name_is_not_written_again() {
    let (_south, mut north, folder) = pair();
    north.play_turn();
    let listed = folder.path().join(".as listed");
    fs::rename(&north.file, &listed).unwrap();
    std::os::unix::fs::symlink(&listed, &north.file).unwrap();
    set_age(&listed, 3600);
    let written = files::modified(&listed);
    north.pass();
    assert_eq!(files::modified(&listed), written);
}

#[test]
fn a_turn_that_cannot_be_read_is_reported_until_it_can() {
    use crate::store::disk::meddling::Meddler;

    let (mut south, mut north, folder) = pair();
    north.play_turn();
    for unreadable in [&north.file, folder.path()] {
        let _failing = Meddler::failing(
            unreadable,
            disk::DiskStep::Read,
            std::io::ErrorKind::PermissionDenied,
        );
        let Some(DeliveryProblem::Unreadable(cause)) = south.pass().unwrap().problem else {
            panic!()
        };
        assert!(cause.to_string().contains("this computer does not allow it"));
    }
    assert!(south.read());
}
