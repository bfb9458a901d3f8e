//! The club on a disk that fails, around a move that ends a rated game.

use std::ops::Range;
use std::time::Duration;

use super::tests::{game, play, rated, start};
use super::*;
use crate::model::tests::{BLACK, PLACE, WHITE, timed};
use crate::rules::Color;
use crate::runtime::time;
use crate::store::disk::{Disk, Records, records};

const FOR_GOOD: usize = usize::MAX;

async fn open(disk: &Disk) -> Club {
    Club::open(disk.store(), Engines::new(None)).await.unwrap()
}

async fn pass(span: Duration) {
    tokio::time::pause();
    tokio::time::advance(span).await;
    tokio::time::resume();
}

async fn mate(club: &Club) -> Result<Vec<Notice>, Error> {
    play(club, BLACK, "d8h4").await
}

/// A database one move before mate, and what that move does to it when nothing fails.
struct BeforeMate {
    disk: Disk,
    old: Records,
    new: Records,
    steps: usize,
}

impl BeforeMate {
    async fn new() -> BeforeMate {
        let disk = Disk::default();
        let club = open(&disk).await;
        start(&club, rated(timed("1+0")), "f2f3 e7e5 g2g4").await;
        let old = records(club.store.whole()).await;
        let before = BeforeMate { disk: disk.after_power_cut(|| true), old, new: Records::new(), steps: 0 };

        let (disk, club) = before.failing(0..0).await;
        mate(&club).await.unwrap();
        assert_eq!(club.leaderboard(PLACE.server, Default::default(), 0).await.unwrap().items.len(), 2);
        BeforeMate { steps: disk.steps(), new: records(club.store.whole()).await, ..before }
    }

    /// Opens a club on a copy of the disk, which fails at these steps.
    async fn failing(&self, steps: Range<usize>) -> (Disk, Club) {
        let disk = self.disk.after_power_cut(|| true);
        let club = open(&disk).await;
        disk.fail(steps);
        (disk, club)
    }

    /// Fails on a mix. New records hold the date, so of those it is only asked that they differ from the old.
    async fn has_move(&self, store: &Store) -> bool {
        let found = records(store).await;
        let changes = |records: &Records| {
            Vec::from_iter(records.iter().map(|(key, value)| (key.clone(), self.old.get(key) == Some(value))))
        };
        assert!(found == self.old || changes(&found) == changes(&self.new), "neither the old state nor the new");
        found != self.old
    }
}

#[tokio::test]
async fn a_power_cut_at_any_step_leaves_the_old_state_or_the_new() {
    let (before, mut random) = (BeforeMate::new().await, fastrand::Rng::with_seed(7));
    let mut answers = Vec::new();
    for step in 0..=before.steps {
        let (disk, club) = before.failing(step..FOR_GOOD).await;
        let was_saved = match mate(&club).await {
            Ok(_) => Some(true),
            Err(Error::Fault(StoreError::Unconfirmed)) => None,
            Err(_) => Some(false),
        };
        for percent in [0, 30, 60, 90, 100] {
            let has_move = before.has_move(&disk.after_power_cut(|| random.u8(..100) < percent).store()).await;
            assert!(was_saved.is_none_or(|told| told == has_move), "step {step}, {percent}% kept: {was_saved:?}");
        }
        answers.push(was_saved);
    }
    answers.dedup();
    assert_eq!(answers, [Some(false), None, Some(true)]);
}

#[tokio::test]
async fn whichever_write_or_sync_fails_the_answer_is_true_and_play_goes_on() {
    let before = BeforeMate::new().await;
    let mut answers = Vec::new();
    for step in 0..before.steps {
        let (disk, club) = before.failing(step..step + 1).await;
        let was_saved = mate(&club).await.is_ok();
        assert_eq!(before.has_move(club.store.whole()).await, was_saved, "step {step}");
        assert_eq!(before.has_move(&disk.after_power_cut(|| false).store()).await, was_saved, "step {step}");
        assert_eq!(mate(&club).await.is_ok(), !was_saved, "step {step}");
        assert!(before.has_move(&disk.after_power_cut(|| false).store()).await, "step {step}");
        answers.push(was_saved);
    }
    answers.dedup();
    assert_eq!(answers, [false, true]);
}

#[tokio::test]
async fn a_power_cut_during_recovery_loses_nothing() {
    let (before, mut random) = (BeforeMate::new().await, fastrand::Rng::with_seed(7));
    for step in 1.. {
        let (disk, club) = before.failing(0..FOR_GOOD).await;
        mate(&club).await.unwrap_err();
        // The next write begins by opening the database again.
        disk.fail(step..FOR_GOOD);
        club.store.write(|_| Ok(())).await.ok();
        assert!(!before.has_move(&disk.after_power_cut(|| random.bool()).store()).await, "step {step}");
        if disk.steps() <= step {
            return assert!(step > 1);
        }
    }
}

#[tokio::test]
async fn on_a_full_disk_games_can_be_seen_and_clocks_wait_for_room() {
    let disk = Disk::default();
    let club = open(&disk).await;
    start(&club, timed("60+0"), "e2e4 e7e5").await;
    let time_left = async || game(&club).await.time_left(Color::White, club.clock.now());
    let before = time_left().await;

    disk.fail(0..FOR_GOOD);
    for _ in 0..2 {
        assert!(matches!(play(&club, WHITE, "g1f3").await, Err(Error::Fault(StoreError::Storage(_)))));
        club.clock.run_until(time::now() + Duration::from_secs(600));
        pass(Duration::from_secs(1)).await;
        assert_eq!(time_left().await, before);
    }

    disk.fail(0..0);
    play(&club, WHITE, "g1f3").await.unwrap();
}

#[tokio::test]
async fn a_full_disk_is_tried_again_with_nobody_asking() {
    let disk = Disk::default();
    let club = open(&disk).await;
    start(&club, timed("60+0"), "e2e4 e7e5").await;
    club.clock.alarm().await;
    disk.fail(0..FOR_GOOD);
    play(&club, WHITE, "g1f3").await.unwrap_err();

    // Or the hold would run out while the disk is still full.
    disk.fail(0..FOR_GOOD);
    let tried = async {
        tokio::task::yield_now().await;
        pass(Duration::from_secs(4)).await;
        while disk.steps() == 0 {
            tokio::task::yield_now().await;
        }
    };
    tokio::select! {
        never = club.keep_time() => match never {},
        tried = time::timeout(Duration::from_secs(60), tried) => tried.unwrap(),
    }
}

#[tokio::test]
async fn an_upload_that_fails_stops_no_clock() {
    let disk = Disk::default();
    let club = open(&disk).await;
    start(&club, timed("60+0"), "e2e4 e7e5").await;
    club.clock.run_until(time::now() + Duration::from_secs(600));
    disk.fail(0..1);
    let sheets = crate::notation::pgn::read(b"1. e4 *").unwrap();
    club.keep_upload(&super::tests::asker(WHITE), crate::model::UploadId(1), sheets).await.unwrap_err();
    let stood_at = club.clock.now().moment;
    pass(Duration::from_secs(1)).await;
    assert!(club.clock.now().moment > stood_at);
}

#[tokio::test]
async fn the_clock_is_saved_every_few_seconds_only_while_a_live_game_goes_on() {
    for (time, is_saved) in [("3d", false), ("60+0", true)] {
        let disk = Disk::default();
        let club = open(&disk).await;
        start(&club, timed(time), "e2e4 e7e5").await;
        club.clock.alarm().await;
        club.meet_deadlines().await.unwrap();
        club.clock.advance(Duration::from_secs(60));
        let rings = futures_util::FutureExt::now_or_never(club.clock.alarm()).is_some();
        assert_eq!((rings, club.clock.needs().is_live), (is_saved, is_saved), "{time}");
    }
}
