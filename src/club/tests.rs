//! The use cases on a real database, with a clock that moves only when it is told to.

use std::path::Path;
use std::time::Duration;

use super::*;
use crate::game::tests::{BLACK, ONLOOKER, PLACE, WHITE, challenge, player, timed};
use crate::game::{Abort, Challenge, ChannelId, Game, Outcome, Seat, Tally, Terms, UserId};
use crate::rules::Color;

pub async fn open(folder: &Path) -> Club {
    Club::open(Store::open(&folder.join("games.redb")).unwrap(), Engines::new(None)).await.unwrap()
}

pub fn asker(user: UserId) -> Asker {
    Asker { player: player(user), place: PLACE, parent: None, server_locale: "en-US".to_owned() }
}

pub async fn start(club: &Club, terms: Terms, moves: &str) {
    let challenge = Challenge { terms, color: Some(Color::White), made: club.clock.now().moment, ..challenge(None) };
    club.challenge(challenge.clone()).await.unwrap();
    let (_, claim) = club.claim_challenge(&asker(BLACK), challenge.id).await.unwrap();
    let scene = club.accept(&asker(BLACK), &claim, PLACE.channel).await.unwrap();
    club.mark_shown(&scene.game, None).await.unwrap();
    for (text, user) in moves.split_whitespace().zip([WHITE, BLACK].into_iter().cycle()) {
        club.mark_shown(&play(club, user, text).await.unwrap().game, None).await.unwrap();
    }
}

pub async fn play(club: &Club, user: UserId, coordinates: &str) -> Result<Scene, Error> {
    let revision = club.scene(&asker(user), Which::Here).await?.game.revision();
    club.act(&asker(user), Which::Here, Act::PickedMove { revision, coordinates: coordinates.to_owned() }).await
}

pub async fn game(club: &Club) -> Game {
    club.scene(&asker(WHITE), Which::Here).await.unwrap().game
}

pub fn rated(terms: Terms) -> Terms {
    Terms { is_rated: true, ..terms }
}

#[tokio::test]
async fn a_flag_falls_unprompted_and_rates_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    start(&club, rated(timed("1+0")), "e2e4 e7e5").await;
    club.clock.advance(Duration::from_secs(60));
    let [Happening::Board(scene)] = &club.next_happenings().await[..] else { panic!("no board") };
    assert_eq!(scene.game.outcome(), Some(Outcome::Flagged { side: Color::White, opponent_can_mate: true }));
    let ranking = club.leaderboard(PLACE.server, 0).await.unwrap().items;
    assert_eq!(Vec::from_iter(ranking.iter().map(|standing| standing.user)), [BLACK, WHITE]);
}

#[tokio::test]
async fn a_move_and_its_flag_have_exactly_one_winner() {
    for (milliseconds, is_in_time) in [(59_999, true), (60_000, false)] {
        let folder = tempfile::tempdir().unwrap();
        let club = open(folder.path()).await;
        start(&club, timed("1+0"), "e2e4 e7e5").await;
        club.clock.advance(Duration::from_millis(milliseconds));
        let (moved, met) = tokio::join!(play(&club, WHITE, "g1f3"), club.meet_deadlines());
        assert_eq!((moved.is_ok(), met.unwrap().is_empty()), (is_in_time, is_in_time));
        assert_eq!(game(&club).await.is_ongoing(), is_in_time);
    }
}

#[tokio::test]
async fn a_late_move_is_refused_before_the_timer_gets_there() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    start(&club, timed("1+0"), "e2e4 e7e5").await;
    club.clock.advance(Duration::from_secs(60));
    assert!(matches!(play(&club, WHITE, "g1f3").await, Err(Error::Refused(Refusal::TimeUp))));
    assert!(matches!(club.act(&asker(BLACK), Which::Here, Act::Resign).await, Err(Error::Refused(Refusal::TimeUp))));
}

#[tokio::test]
async fn after_a_crash_clocks_go_on_from_the_last_heartbeat() {
    let (folder, crashed) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let club = open(folder.path()).await;
    start(&club, timed("1+0"), "e2e4 e7e5").await;
    club.clock.advance(Duration::from_secs(40));
    club.meet_deadlines().await.unwrap();
    club.clock.advance(Duration::from_secs(2));
    std::fs::copy(folder.path().join("games.redb"), crashed.path().join("games.redb")).unwrap();

    let club = open(crashed.path()).await;
    assert_eq!(game(&club).await.time_left(Color::White, club.clock.now()), Some(Duration::from_secs(20)));
    club.clock.advance(Duration::from_secs(20));
    assert!(matches!(club.next_happenings().await[..], [Happening::Board(_)]));
}

#[tokio::test]
async fn a_challenge_expires_and_a_correspondence_player_is_reminded() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    start(&club, timed("1d"), "e2e4 e7e5").await;
    club.challenge(Challenge { made: club.clock.now().moment, ..challenge(None) }).await.unwrap();
    club.clock.advance(Duration::from_secs(2 * 3600));
    assert!(matches!(club.next_happenings().await[..], [Happening::ChallengeExpired(_)]));
    assert!(club.claim_challenge(&asker(BLACK), challenge(None).id).await.is_err());
    club.clock.advance(Duration::from_secs(16 * 3600));
    assert!(matches!(club.next_happenings().await[..], [Happening::Reminder(_)]));
    assert!(club.meet_deadlines().await.unwrap().is_empty());
}

#[tokio::test]
async fn forgetting_resigns_erases_and_leaves_games_anonymous() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    start(&club, rated(Terms::default()), "f2f3 e7e5 g2g4 d8h4").await;
    start(&club, rated(Terms::default()), "e2e4 e7e5").await;
    club.change_preferences(PLACE.server, WHITE, |old| crate::game::Preferences { pings: false, ..old }).await.unwrap();
    club.forget(WHITE).await.unwrap();

    assert_eq!(game(&club).await.seats[Color::White], Seat::Forgotten);
    assert!(club.preferences(PLACE.server, WHITE).await.unwrap().pings);
    assert!(club.games(&asker(WHITE), 0).await.unwrap().items.is_empty());
    let (gone, kept) =
        (club.profile(&asker(BLACK), WHITE).await.unwrap(), club.profile(&asker(ONLOOKER), BLACK).await.unwrap());
    assert_eq!((gone.standing, gone.record, gone.head_to_head), (None, Tally::default(), Tally::default()));
    assert_eq!((kept.rank, kept.record.wins), (Some(1), 2));
    assert_eq!(club.leaderboard(PLACE.server, 0).await.unwrap().items.len(), 1);
}

#[tokio::test]
async fn only_a_deleted_channels_game_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    start(&club, rated(timed("1+0")), "e2e4 e7e5").await;
    club.close_games(PLACE.server, Some(ChannelId(999))).await.unwrap();
    assert!(game(&club).await.is_ongoing());
    club.close_games(PLACE.server, Some(PLACE.channel)).await.unwrap();
    assert_eq!(game(&club).await.outcome(), Some(Outcome::Aborted(Abort::PlaceGone)));
    club.clock.advance(Duration::from_secs(99));
    assert!(club.meet_deadlines().await.unwrap().is_empty());
    assert!(club.leaderboard(PLACE.server, 0).await.unwrap().items.is_empty());
}

#[tokio::test]
async fn nobody_loses_on_time_to_a_move_that_was_never_shown() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    start(&club, timed("1+0"), "e2e4 e7e5").await;
    play(&club, WHITE, "g1f3").await.unwrap();
    club.clock.advance(Duration::from_secs(90));
    assert!(club.meet_deadlines().await.unwrap().is_empty());
    club.clock.advance(Duration::from_secs(30));
    let [late] = &club.unshown(club.clock.now().moment).await.unwrap()[..] else { panic!("no board") };
    assert_eq!(late.game.time_left(Color::Black, late.now), Some(Duration::from_secs(60)));
}

#[tokio::test]
async fn live_games_are_told_once_that_their_clocks_run_again() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    start(&club, timed("60+0"), "e2e4 e7e5").await;
    club.last_seen.lock().unwrap().date.0 -= 600;
    assert!(club.meet_deadlines().await.unwrap().is_empty());
    club.clock.run_until(tokio::time::Instant::now() + Duration::from_secs(600));
    assert!(matches!(club.meet_deadlines().await.unwrap()[..], [Happening::Resumed(_)]));
    assert!(club.meet_deadlines().await.unwrap().is_empty());
}

#[tokio::test]
async fn a_moderator_cannot_abort_a_rated_game_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    start(&club, rated(Terms::default()), "f2f3 e7e5 g2g4").await;
    let abort = async |user| club.act(&asker(user), Which::Here, Act::Abort { as_moderator: true }).await.is_ok();
    assert_eq!([abort(WHITE).await, abort(ONLOOKER).await], [false, true]);
}
