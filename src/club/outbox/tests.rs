use std::time::Duration;

use super::{News, Notice, Sent};
use crate::club::tests::{CHALLENGE, asker, fresh, game, invite, next_owed, open, play, show, start, unprompted};
use crate::club::{Asker, Club, Error, Opponent, StartNews, Which};
use crate::model::play::{GameOwed, OfferKind, StartOwed, StartRefusal, Terms};
use crate::model::tests::{BLACK, ONLOOKER, PLACE, WHITE, timed};
use crate::model::time::{VoteTime, When};
use crate::model::{ChannelId, GameId, Owed, Place, Refusal};
use crate::rules::{Color, Variant};

const THREAD: Place = Place { channel: ChannelId(21), ..PLACE };

/// A challenge in a busy channel has been accepted, and nothing has been done about its thread.
async fn awaiting_thread(folder: &std::path::Path) -> Club {
    let club = open(folder).await;
    start(&club, Terms::default(), "").await;
    invite(&club, timed("1+0")).await;
    club.accept(&asker(BLACK), CHALLENGE).await.unwrap();
    club
}

async fn open_thread(club: &Club, sent: Sent) -> Vec<Notice> {
    let Some(Notice { news: News::Start(StartNews::Thread(_)), ticket }) = next_owed(club).await else {
        panic!("no thread is owed")
    };
    club.settle(ticket, sent).await
}

#[tokio::test]
async fn a_game_starts_once_its_thread_is_there_even_in_a_later_run() {
    let folder = tempfile::tempdir().unwrap();
    let club = awaiting_thread(folder.path()).await;
    assert!(matches!(
        club.accept(&asker(ONLOOKER), CHALLENGE).await,
        Err(Error::Refused(Refusal::Start(StartRefusal::ChallengeGone)))
    ));
    club.close().await;

    let club = open(folder.path()).await;
    let shown = show(&club, open_thread(&club, Sent::Thread(THREAD.channel)).await).await;
    let [News::Start(StartNews::ChallengeAccepted { .. }), News::Game(GameOwed::Board { .. }, scene)] = &shown[..]
    else {
        panic!("{shown:?}")
    };
    assert_eq!(
        (scene.game.id, scene.game.place, scene.game.presentation.parent),
        (GameId(2), THREAD, Some(PLACE.channel))
    );
    assert!(unprompted(&club).await.is_empty());
}

#[tokio::test]
async fn no_thread_is_opened_after_a_long_time_down() {
    let folder = tempfile::tempdir().unwrap();
    let club = awaiting_thread(folder.path()).await;
    let Notice { ticket, .. } = next_owed(&club).await.unwrap();
    let mut entry = ticket.entry.clone();
    let Owed::Start(StartOwed::Thread { asked, .. }) = &mut entry.owed else { panic!("no thread is owed") };
    asked.0 -= 3600;
    club.commit(move |commit| commit.rewrite_outbox_entry(&entry)).await.unwrap();
    drop(ticket);
    club.close().await;

    let club = open(folder.path()).await;
    let sent = unprompted(&club).await;
    assert!(matches!(sent[..], [News::Start(StartNews::NoThread(_))]), "{sent:?}");
}

#[tokio::test]
async fn a_thread_that_is_refused_leaves_its_challenge_open() {
    let folder = tempfile::tempdir().unwrap();
    let club = awaiting_thread(folder.path()).await;
    let said = show(&club, open_thread(&club, Sent::Refused).await).await;
    assert!(matches!(said[..], [News::Start(StartNews::NoThread(_))]), "{said:?}");
    club.accept(&asker(ONLOOKER), CHALLENGE).await.unwrap();
}

#[tokio::test]
async fn no_game_starts_for_someone_who_was_forgotten_while_its_thread_was_made() {
    let folder = tempfile::tempdir().unwrap();
    let club = awaiting_thread(folder.path()).await;
    let Notice { ticket, .. } = next_owed(&club).await.unwrap();
    club.forget(BLACK).await.unwrap();
    assert!(club.settle(ticket, Sent::Thread(THREAD.channel)).await.is_empty());
    assert!(club.scene(&Asker { place: THREAD, ..asker(WHITE) }, Which::Here).await.is_err());
}

#[tokio::test]
async fn a_forgotten_persons_challenge_to_a_vote_game_does_not_come_back_when_its_thread_is_refused() {
    let (_folder, club) = fresh().await;
    start(&club, Terms::default(), "").await;
    let organiser = asker(ONLOOKER);
    let asked =
        club.start_vote_game(&organiser, CHALLENGE, Opponent::Person(BLACK), None, VoteTime(60), Variant::Standard);
    show(&club, asked.await.unwrap()).await;
    let thread = club.accept(&asker(BLACK), CHALLENGE).await.unwrap().remove(0);
    club.forget(ONLOOKER).await.unwrap();
    club.settle(thread.ticket, Sent::Refused).await;
    assert_eq!(club.store.read(|reader| reader.challenges(PLACE.server)).await.unwrap(), []);
}

#[tokio::test]
async fn what_events_have_overtaken_is_not_sent() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    start(&club, timed("1d"), "e2e4 e7e5").await;
    club.clock.advance(Duration::from_hours(19));
    club.meet_deadlines().await.unwrap();
    club.propose(&asker(BLACK), Which::Here, OfferKind::Draw).await.unwrap();
    play(&club, WHITE, "g1f3").await.unwrap();
    play(&club, BLACK, "b8c6").await.unwrap();
    assert_eq!(club.count_owed(), 4, "a reminder, an offer and two boards");

    let [News::Game(GameOwed::Board { .. }, scene)] = &unprompted(&club).await[..] else { panic!("not one board") };
    assert_eq!(scene.game.play.history.ply_count(), 4);
    club.close().await;
    assert_eq!(open(folder.path()).await.count_owed(), 0);
}

#[tokio::test]
async fn nothing_is_owed_to_a_channel_that_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let club = awaiting_thread(folder.path()).await;
    play(&club, WHITE, "e2e4").await.unwrap();
    club.close_games(PLACE.server, Some(PLACE.channel)).await.unwrap();
    assert!(unprompted(&club).await.is_empty());
}

#[tokio::test]
async fn a_thread_holds_up_no_board_and_is_given_up_when_its_players_would_be_gone() {
    for (seconds, is_kept) in [(300, true), (700, false)] {
        let folder = tempfile::tempdir().unwrap();
        let club = awaiting_thread(folder.path()).await;
        let Notice { ticket, .. } = next_owed(&club).await.unwrap();
        assert_eq!(club.postpone(ticket, Some(Duration::from_secs(seconds))).await, is_kept);
        play(&club, WHITE, "e2e4").await.unwrap();
        let sent = unprompted(&club).await;
        assert!(sent.iter().any(|news| news.board().is_some()));
        assert_eq!(sent.iter().any(|news| matches!(news, News::Start(StartNews::NoThread(_)))), !is_kept);
    }
}

#[tokio::test]
async fn a_turn_begins_when_its_late_board_has_been_taken() {
    let (_folder, club) = fresh().await;
    start(&club, timed("1+0"), "e2e4 e7e5").await;
    play(&club, WHITE, "g1f3").await.unwrap();
    let notice = next_owed(&club).await.unwrap();
    club.clock.advance(Duration::from_secs(40));
    show(&club, vec![notice]).await;
    assert_eq!(game(&club).await.time_left(Color::Black, club.clock.now()), Some(Duration::from_secs(60)));
}

#[tokio::test]
async fn entries_of_different_servers_never_share_a_nonce() {
    let (_folder, club) = fresh().await;
    start(&club, Terms::default(), "").await;
    let mut ticket = play(&club, WHITE, "e2e4").await.unwrap().remove(0).ticket;
    let nonce = ticket.nonce();
    // A migration numbers a board by its game, and those count from 1 everywhere.
    ticket.entry.place = THREAD;
    assert_ne!(ticket.nonce(), nonce);
}

#[tokio::test]
async fn a_turn_begins_when_a_slow_reply_has_been_taken() {
    let (_folder, club) = fresh().await;
    start(&club, timed("0.25"), "e2e4 e7e5").await;
    let reply = play(&club, WHITE, "g1f3").await.unwrap().remove(0);
    club.clock.advance(Duration::from_secs(9));
    club.settle(reply.ticket, Sent::Message(None)).await;
    assert_eq!(game(&club).await.time_left(Color::Black, club.clock.now()), Some(Duration::from_secs(15)));
}

#[tokio::test]
async fn an_unshown_game_with_no_time_left_is_not_looked_at_again_and_again() {
    let (_folder, club) = fresh().await;
    start(&club, timed("1+0"), "e2e4 e7e5").await;
    club.clock.advance(Duration::from_millis(59_995));
    show(&club, play(&club, WHITE, "g1f3").await.unwrap()).await;
    let _unshown = play(&club, BLACK, "b8c6").await.unwrap();
    club.clock.advance(Duration::from_millis(5));
    club.meet_deadlines().await.unwrap();
    let next = club.store.read(|reader| reader.deadlines()?.next().unwrap()).await.unwrap();
    assert!(matches!(next.at, When::Clock(at) if at - club.clock.now().moment > Duration::from_secs(1)));
    play(&club, WHITE, "f1c4").await.unwrap();
}
