//! What needs the clock moved, or the disk cut off.

use std::time::Duration;

use super::*;
use crate::club::tests::{MESSAGE, asker, next_owed, open, show};
use crate::club::{Act, News, Sent, Which};
use crate::engine::Engines;
use crate::model::events::tests::plan;
use crate::model::events::{Bulletin, Finish, Format, TournamentOwed};
use crate::model::play::{Abort, GameOwed, Outcome};
use crate::model::tests::PLACE;
use crate::model::time::{Date, When};
use crate::model::{ChannelId, Cleanup, MessageId, Owed, Place};
use crate::rules::Color;
use crate::runtime::time;
use crate::store::disk::Disk;

const ID: TournamentId = TournamentId(1);
const MINUTE: Duration = Duration::from_secs(60);

async fn enter(club: &Club, plan: Plan, players: u64) {
    show(club, club.create_tournament(&asker(UserId(1)), plan).await.unwrap()).await;
    for user in 1..=players {
        club.order(&asker(UserId(user)), None, TournamentOrder::Join).await.unwrap();
    }
}

async fn begin(club: &Club, format: Format, players: u64) {
    enter(club, plan(format, "5+0"), players).await;
    club.order(&asker(UserId(1)), None, TournamentOrder::Start).await.unwrap();
}

async fn look(club: &Club) -> Tournament {
    club.tournament(&asker(UserId(1)), None).await.unwrap().tournament
}

/// Answers as a Discord that takes everything would.
fn taken(notice: &Notice) -> Sent {
    match &notice.news {
        News::Tournament(TournamentOwed::Table { number, .. }, _) => Sent::Thread(ChannelId(100 + u64::from(*number))),
        _ => Sent::Message(Some(MessageId(notice.ticket.nonce()))),
    }
}

/// Lets time pass a minute at a time, and returns all that was sent.
async fn pass(club: &Club, minutes: u32, answer: impl Fn(&Notice) -> Sent) -> Vec<News> {
    let mut sent = Vec::new();
    for minute in 0..=minutes {
        club.clock.advance(MINUTE * minute.min(1));
        for _ in 0..2 {
            club.meet_deadlines().await.unwrap();
            club.open_due_rounds().await;
            while let Some(notice) = next_owed(club).await {
                let answer = answer(&notice);
                club.settle(notice.ticket, answer).await;
                sent.push(notice.news);
            }
        }
    }
    sent
}

/// Has both players show up to every game that has a thread.
async fn show_up(club: &Club) {
    for channel in look(club).await.pairings().filter_map(|pairing| pairing.thread.channel()) {
        for user in 1..=4 {
            club.note_arrival(Place { channel, ..PLACE }, UserId(user)).await.unwrap();
        }
    }
}

fn decisions(tournament: &Tournament) -> Vec<Option<Decision>> {
    tournament.pairings().map(|pairing| pairing.decision).collect()
}

#[tokio::test]
async fn with_nobody_there_it_starts_on_time_runs_to_its_end_and_archives_its_threads() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    let starts = club.clock.now().date + 120 * MINUTE;
    enter(&club, Plan { starts: Some(starts), rated: Some(true), ..plan(Format::RoundRobin, "5+0") }, 4).await;
    club.meet_calendar(Date(starts.0 - 1)).await.unwrap();
    assert_eq!(look(&club).await.alarm(), Some(When::Calendar(starts)));
    club.meet_calendar(starts).await.unwrap();

    pass(&club, 2, taken).await;
    assert_eq!(decisions(&look(&club).await), [None; 2]);
    let sent = pass(&club, 12, taken).await;
    let tournament = look(&club).await;
    // All are withdrawn after two rounds, so the last has no threads.
    assert_eq!((decisions(&tournament), tournament.has_placings()), (vec![Some(Decision::Missed); 6], false));
    assert_eq!((tournament.finish(), tournament.alarm()), (Some(Finish::Played), None));
    assert_eq!(sent.iter().filter(|news| matches!(news, News::Cleanup(Cleanup::Archiving))).count(), 2);
    assert_eq!(club.leaderboard(PLACE.server, Default::default(), 0).await.unwrap().items, []);
}

#[tokio::test]
async fn refused_threads_are_tried_again_one_at_a_time_and_then_end_it() {
    for recovers in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let club = open(folder.path()).await;
        begin(&club, Format::Swiss, 6).await;
        let refused = |notice: &Notice| {
            if matches!(notice.news, News::Tournament(TournamentOwed::Table { .. }, _)) {
                Sent::Forbidden
            } else {
                taken(notice)
            }
        };
        let sent = pass(&club, 5, refused).await;
        assert_eq!(
            sent.iter().filter(|news| matches!(news, News::Tournament(TournamentOwed::Table { .. }, _))).count(),
            1 + 5
        );
        if recovers {
            pass(&club, 1, taken).await;
            assert_eq!(club.count_ongoing().await.unwrap(), 3);
        } else {
            let sent = pass(&club, 5, refused).await;
            assert!(sent.iter().any(
                |news| matches!(news, News::Tournament(TournamentOwed::Bulletin { bulletin: Bulletin::Round(0), message: Some(_), .. }, scene) if !scene.tournament.is_open())
            ));
            let tournament = look(&club).await;
            assert_eq!(
                (tournament.finish(), tournament.rounds.len(), club.count_owed()),
                (Some(Finish::NoThreads), 0, 0)
            );
        }
    }
}

#[tokio::test]
async fn a_game_whose_board_cannot_be_shown_holds_up_no_round_and_is_nobodys_forfeit() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    begin(&club, Format::Knockout, 2).await;
    let muted = |notice: &Notice| if notice.news.board().is_some() { Sent::Forbidden } else { taken(notice) };
    let warned = pass(&club, 9, muted).await;
    assert!(warned.iter().any(|news| matches!(news, News::Tournament(TournamentOwed::Bulletin { bulletin: Bulletin::Round(0), .. }, scene) if scene.is_muted)));
    assert_eq!(warned.iter().filter_map(News::board).count(), 1 + 9, "it is tried each minute");
    assert_eq!(decisions(&look(&club).await), [None]);
    pass(&club, 2, muted).await;
    assert_eq!(decisions(&look(&club).await), [Some(Decision::Unplayed)]);
    let game = club.scene(&asker(UserId(1)), Which::Game(GameId(1))).await.unwrap().game;
    assert_eq!(game.play.outcome(), Some(Outcome::Aborted(Abort::Unshown)));
}

#[tokio::test]
async fn a_player_who_is_forgotten_while_their_thread_is_owed_forfeits_and_gets_none() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    begin(&club, Format::RoundRobin, 4).await;
    club.open_due_round(PLACE.server, ID).await.unwrap();
    club.forget(UserId(1)).await.unwrap();
    pass(&club, 0, taken).await;
    let tournament = look(&club).await;
    assert_eq!(decisions(&tournament), [Some(Decision::Forfeited(Color::White)), None]);
    assert_eq!((club.count_ongoing().await.unwrap(), tournament.people().min()), (1, Some(UserId(2))));
}

#[tokio::test]
async fn a_message_that_was_refused_or_deleted_is_posted_again() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    begin(&club, Format::Swiss, 4).await;
    let refused = |notice: &Notice| match notice.news {
        News::Tournament(TournamentOwed::Bulletin { bulletin: Bulletin::Round(_), .. }, _) => Sent::Forbidden,
        News::Tournament(TournamentOwed::Bulletin { bulletin: Bulletin::Card, message: Some(MESSAGE), .. }, _) => {
            Sent::Refused
        }
        _ => taken(notice),
    };
    pass(&club, 0, refused).await;
    let tournament = look(&club).await;
    assert!(tournament.rounds[0].message.is_none() && tournament.card.is_some_and(|card| card != MESSAGE));
    let sent = pass(&club, 3, taken).await;
    assert_eq!(
        sent.iter()
            .filter(|news| matches!(
                news,
                News::Tournament(TournamentOwed::Bulletin { bulletin: Bulletin::Round(0), message: None, .. }, _)
            ))
            .count(),
        1
    );
}

#[tokio::test]
async fn two_forfeits_in_a_league_are_told_and_end_the_players_third_game() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    enter(&club, plan(Format::RoundRobin, "3d"), 4).await;
    club.order(&asker(UserId(1)), None, TournamentOrder::Start).await.unwrap();
    pass(&club, 1, taken).await;
    assert_eq!(club.count_ongoing().await.unwrap(), 6);
    show_up(&club).await;
    for pairing in look(&club).await.pairings().filter(|it| it.color_of(0).is_some()).take(2) {
        let place = Place { channel: pairing.thread.channel().unwrap(), ..PLACE };
        club.act(&Asker { place, ..asker(UserId(1)) }, Which::Here, Act::Resign).await.unwrap();
    }
    assert_eq!(club.count_ongoing().await.unwrap(), 3);
    let sent = pass(&club, 0, taken).await;
    assert_eq!(
        sent.iter()
            .filter(|news| matches!(
                news,
                News::Tournament(TournamentOwed::Bulletin { bulletin: Bulletin::Withdrawal(0), .. }, _)
            ))
            .count(),
        1
    );
}

#[tokio::test]
async fn a_flag_falls_while_a_round_is_being_paired() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    begin(&club, Format::Knockout, 2).await;
    pass(&club, 0, taken).await;
    let second = Some(TournamentId(2));
    show(&club, club.create_tournament(&asker(UserId(1)), plan(Format::Swiss, "5+0")).await.unwrap()).await;
    for (user, order) in [(3, TournamentOrder::Join), (4, TournamentOrder::Join), (1, TournamentOrder::Start)] {
        club.order(&asker(UserId(user)), second, order).await.unwrap();
    }
    let pairing = club.due_rounds.turn.lock().await;
    club.clock.advance(4 * MINUTE);
    time::timeout(MINUTE / 6, club.meet_deadlines()).await.expect("the timer waits").unwrap();
    assert_eq!(club.count_ongoing().await.unwrap(), 0);
    assert_ne!(club.until_next_deadline().await.unwrap(), Some(Duration::ZERO), "the timer spins");
    drop(pairing);
    club.open_due_rounds().await;
    assert_eq!(club.tournament(&asker(UserId(1)), second).await.unwrap().tournament.rounds.len(), 1);
}

async fn on_disk(disk: &Disk) -> Club {
    Club::open(disk.store(), Engines::new(None)).await.unwrap()
}

/// Cuts the power at each step of `act`. Returns the different states that `describe` then finds, in order.
async fn after_power_cuts<T: PartialEq>(
    disk: &Disk,
    act: impl AsyncFn(&Club) -> bool,
    describe: impl AsyncFn(&Club) -> T,
) -> Vec<T> {
    let (mut states, mut random) = (Vec::new(), fastrand::Rng::with_seed(7));
    for step in 0..200 {
        let disk = disk.after_power_cut(|| true);
        let club = on_disk(&disk).await;
        disk.fail(step..usize::MAX);
        let is_done = act(&club).await;
        states.push(describe(&on_disk(&disk.after_power_cut(|| random.bool())).await).await);
        if is_done {
            break;
        }
    }
    states.dedup();
    states
}

#[tokio::test]
async fn a_power_cut_at_any_step_opens_or_closes_a_round_whole_or_not_at_all() {
    let disk = Disk::default();
    let club = on_disk(&disk).await;
    begin(&club, Format::Knockout, 2).await;
    // The state is the number of rounds, whether one is due, whether all is over, and the new threads and messages
    // owed.
    let describe = async |club: &Club| {
        let (tournament, owed) =
            (look(club).await, club.store.read(|reader| reader.outbox_in(PLACE.server)).await.unwrap());
        let is_new = |owed: &Owed| {
            matches!(
                owed,
                Owed::Tournament(TournamentOwed::Table { .. })
                    | Owed::Game(GameOwed::Board { .. })
                    | Owed::Tournament(TournamentOwed::Bulletin { message: None, .. })
            )
        };
        let news = owed.iter().filter(|entry| is_new(&entry.owed)).count();
        (tournament.rounds.len(), tournament.is_round_due(club.clock.now()), tournament.finish().is_some(), news)
    };
    let opening = async |club: &Club| club.open_due_round(PLACE.server, ID).await.is_ok();
    assert_eq!(after_power_cuts(&disk, opening, describe).await, [(0, true, false, 0), (1, false, false, 2)]);

    pass(&club, 0, taken).await;
    show_up(&club).await;
    let loser = Asker { place: Place { channel: ChannelId(101), ..PLACE }, ..asker(UserId(2)) };
    let closing = async |club: &Club| club.act(&loser, Which::Here, Act::Resign).await.is_ok();
    assert_eq!(after_power_cuts(&disk, closing, describe).await, [(1, false, false, 0), (1, false, true, 2)]);
}
