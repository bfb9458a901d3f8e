//! The use cases on a real database, with a clock that moves only when it is told to.

use std::path::Path;
use std::time::Duration;

use futures_util::FutureExt;
use tempfile::TempDir;

use super::*;
use crate::model::people::Tally;
use crate::model::play::{Abort, Game, GameOwed, GameRefusal, Outcome, Seat, Terms};
use crate::model::study::Sketch;
use crate::model::tests::{BLACK, ONLOOKER, PLACE, WHITE, player, timed};
use crate::model::{ChallengeId, ChannelId, Cleanup, MessageId, Refusal, UserId};
use crate::rules::{Color, Position};
use crate::runtime::time;

pub const CHALLENGE: ChallengeId = ChallengeId(7);
pub const MESSAGE: MessageId = MessageId(70);

pub async fn open(folder: &Path) -> Club {
    Club::open(Store::open(&folder.join("games.redb")).unwrap(), Engines::new(None)).await.unwrap()
}

/// Opens a club on a new database, which lasts as long as the folder.
pub async fn fresh() -> (TempDir, Club) {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    (folder, club)
}

pub fn asker(user: UserId) -> Asker {
    Asker {
        request: crate::model::RequestId(1),
        is_in_announcements: false,
        player: player(user),
        is_moderator: false,
        roles: Vec::new(),
        place: PLACE,
        reach: crate::model::Reach::Full,
        is_in_thread: false,
        parent: None,
        thread_parent: Ok(PLACE.channel),
        server_locale: "en-US".to_owned(),
        pressed: None,
    }
}

/// Strikes these off as sent.
pub async fn show(club: &Club, notices: Vec<Notice>) -> Vec<News> {
    let mut shown = Vec::new();
    for Notice { news, ticket } in notices {
        club.settle(ticket, Sent::Message(Some(MESSAGE))).await;
        shown.push(news);
    }
    shown
}

/// Returns the next thing that waits for the outbox's sender.
pub async fn next_owed(club: &Club) -> Option<Notice> {
    loop {
        if let Some(notice) = club.take_owed(club.next_owed().now_or_never()?).await {
            return Some(notice);
        }
    }
}

/// Meets the deadlines that have come, and sends all that is owed.
pub async fn unprompted(club: &Club) -> Vec<News> {
    club.meet_deadlines().await.unwrap();
    let mut sent = Vec::new();
    while let Some(notice) = next_owed(club).await {
        sent.extend(show(club, vec![notice]).await);
    }
    sent
}

/// White challenges anyone.
pub async fn invite(club: &Club, terms: Terms) {
    let (color, time, rated) = (Some(Color::White), terms.time, Some(terms.is_rated));
    let proposal = Proposal { color, time, rated, start: Some(terms.start), ..Proposal::default() };
    show(club, club.challenge(&asker(WHITE), CHALLENGE, proposal).await.unwrap()).await;
}

pub async fn start(club: &Club, terms: Terms, moves: &str) {
    invite(club, terms).await;
    show(club, club.accept(&asker(BLACK), CHALLENGE).await.unwrap()).await;
    for (text, user) in moves.split_whitespace().zip([WHITE, BLACK].into_iter().cycle()) {
        show(club, play(club, user, text).await.unwrap()).await;
    }
}

pub async fn play(club: &Club, user: UserId, coordinates: &str) -> Result<Vec<Notice>, Error> {
    let revision = club.scene(&asker(user), Which::Here).await?.game.revision;
    club.act(&asker(user), Which::Here, Act::PickedMove { revision, coordinates: coordinates.to_owned() }).await
}

pub async fn game(club: &Club) -> Game {
    club.scene(&asker(WHITE), Which::Here).await.unwrap().game
}

pub fn rated(terms: Terms) -> Terms {
    Terms { is_rated: true, ..terms }
}

pub(super) fn copy_as_after_a_crash(from: &Path, to: &Path) {
    for name in ["games.redb", "games.redb.journal"] {
        std::fs::copy(from.join(name), to.join(name)).unwrap();
    }
}

#[tokio::test]
async fn a_flag_falls_unprompted_and_rates_the_game() {
    let (_folder, club) = fresh().await;
    start(&club, rated(timed("1+0")), "e2e4 e7e5").await;
    club.clock.advance(Duration::from_secs(60));
    let [News::Game(GameOwed::Board { .. }, scene)] = &unprompted(&club).await[..] else { panic!("no board") };
    assert_eq!(scene.game.play.outcome(), Some(Outcome::Flagged { side: Color::White, opponent_can_win: true }));
    let ranking = club.leaderboard(PLACE.server, Default::default(), 0).await.unwrap().items;
    assert_eq!(Vec::from_iter(ranking.into_iter().map(|row| row.person.unwrap().0)), [BLACK, WHITE]);
}

#[tokio::test]
async fn a_move_and_its_flag_have_exactly_one_winner() {
    for (milliseconds, is_in_time) in [(59_999, true), (60_000, false)] {
        let (_folder, club) = fresh().await;
        start(&club, timed("1+0"), "e2e4 e7e5").await;
        club.clock.advance(Duration::from_millis(milliseconds));
        let (moved, met) = tokio::join!(play(&club, WHITE, "g1f3"), unprompted(&club));
        assert_eq!((moved.is_ok(), met.is_empty()), (is_in_time, is_in_time));
        assert_eq!(game(&club).await.play.is_ongoing(), is_in_time);
    }
}

#[tokio::test]
async fn a_late_move_is_refused_before_the_timer_gets_there() {
    let (_folder, club) = fresh().await;
    start(&club, timed("1+0"), "e2e4 e7e5").await;
    club.clock.advance(Duration::from_secs(60));
    assert!(matches!(play(&club, WHITE, "g1f3").await, Err(Error::Refused(Refusal::Game(GameRefusal::TimeUp)))));
    assert!(matches!(
        club.act(&asker(BLACK), Which::Here, Act::Resign).await,
        Err(Error::Refused(Refusal::Game(GameRefusal::TimeUp)))
    ));
}

#[tokio::test]
async fn after_a_crash_clocks_go_on_from_the_last_heartbeat() {
    let (folder, crashed) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let club = open(folder.path()).await;
    start(&club, timed("1+0"), "e2e4 e7e5").await;
    club.clock.advance(Duration::from_secs(40));
    club.meet_deadlines().await.unwrap();
    club.clock.advance(Duration::from_secs(2));
    copy_as_after_a_crash(folder.path(), crashed.path());

    let club = open(crashed.path()).await;
    assert_eq!(game(&club).await.time_left(Color::White, club.clock.now()), Some(Duration::from_secs(20)));
    club.clock.advance(Duration::from_secs(20));
    assert!(matches!(unprompted(&club).await[..], [News::Game(GameOwed::Board { .. }, _)]));
}

#[tokio::test]
async fn a_challenge_expires_and_a_correspondence_player_is_reminded() {
    let (_folder, club) = fresh().await;
    start(&club, timed("1d"), "e2e4 e7e5").await;
    invite(&club, Terms::default()).await;
    club.clock.advance(Duration::from_secs(2 * 3600));
    assert!(matches!(unprompted(&club).await[..], [News::Start(StartNews::ChallengeExpired { .. })]));
    assert!(club.accept(&asker(BLACK), CHALLENGE).await.is_err());
    club.clock.advance(Duration::from_secs(16 * 3600));
    assert!(matches!(unprompted(&club).await[..], [News::Game(GameOwed::Reminder { .. }, _)]));
    assert!(unprompted(&club).await.is_empty());
}

#[tokio::test]
async fn forgetting_resigns_erases_and_leaves_games_anonymous() {
    let (_folder, club) = fresh().await;
    start(&club, rated(Terms::default()), "f2f3 e7e5 g2g4 d8h4").await;
    start(&club, rated(Terms::default()), "e2e4 e7e5").await;
    club.change_preferences(PLACE.server, WHITE, |old| crate::model::people::Preferences { pings: false, ..old })
        .await
        .unwrap();
    club.forget(WHITE).await.unwrap();
    let [News::Game(GameOwed::Board { .. }, last)] = &unprompted(&club).await[..] else { panic!("no board") };
    assert_eq!((&last.game.seats[Color::White], last.game.play.is_ongoing()), (&Seat::Forgotten, false));

    assert_eq!(game(&club).await.seats[Color::White], Seat::Forgotten);
    assert!(club.preferences(PLACE.server, WHITE).await.unwrap().pings);
    assert!(club.games(&asker(WHITE), Listing::Of(WHITE), 0).await.unwrap().items.is_empty());
    let (gone, kept) =
        (club.profile(&asker(BLACK), WHITE).await.unwrap(), club.profile(&asker(ONLOOKER), BLACK).await.unwrap());
    assert_eq!((gone.standing, gone.record, gone.head_to_head), (None, Tally::default(), Tally::default()));
    assert_eq!((kept.standing.map(|it| it.games), kept.record.wins), (Some(2), 2));
    assert_eq!(club.leaderboard(PLACE.server, Default::default(), 0).await.unwrap().items.len(), 1);
}

#[tokio::test]
async fn only_a_deleted_channels_game_is_closed() {
    let (_folder, club) = fresh().await;
    start(&club, rated(timed("1+0")), "e2e4 e7e5").await;
    club.close_games(PLACE.server, Some(ChannelId(999))).await.unwrap();
    assert!(game(&club).await.play.is_ongoing());
    club.close_games(PLACE.server, Some(PLACE.channel)).await.unwrap();
    assert_eq!(game(&club).await.play.outcome(), Some(Outcome::Aborted(Abort::PlaceGone)));
    club.clock.advance(Duration::from_secs(99));
    assert!(unprompted(&club).await.is_empty());
    assert!(club.leaderboard(PLACE.server, Default::default(), 0).await.unwrap().items.is_empty());
}

#[tokio::test]
async fn nobody_loses_on_time_to_a_move_that_was_never_shown() {
    let (_folder, club) = fresh().await;
    start(&club, timed("1+0"), "e2e4 e7e5").await;
    play(&club, WHITE, "g1f3").await.unwrap();
    club.clock.advance(Duration::from_secs(90));
    club.meet_deadlines().await.unwrap();
    club.clock.advance(Duration::from_secs(30));
    let [News::Game(GameOwed::Board { .. }, late)] = &unprompted(&club).await[..] else { panic!("no board") };
    assert_eq!(late.game.time_left(Color::Black, late.now), Some(Duration::from_secs(60)));
}

#[tokio::test]
async fn live_games_are_told_once_that_their_clocks_run_again() {
    let (_folder, club) = fresh().await;
    start(&club, timed("60+0"), "e2e4 e7e5").await;
    let old = game(&club).await;
    let earlier = crate::model::tests::edited(&old, |parts| parts.started.0 -= 600);
    club.commit(move |commit| commit.save(Some(&old), earlier).map(drop)).await.unwrap();
    club.last_seen.lock().date.0 -= 600;
    assert!(unprompted(&club).await.is_empty());
    club.clock.run_until(time::now() + Duration::from_secs(600));
    assert!(matches!(unprompted(&club).await[..], [News::Game(GameOwed::Resumed { .. }, _)]));
    assert!(unprompted(&club).await.is_empty());
}

#[tokio::test]
async fn a_moderator_cannot_abort_a_rated_game_of_their_own() {
    let (_folder, club) = fresh().await;
    start(&club, rated(Terms::default()), "f2f3 e7e5 g2g4").await;
    let abort =
        async |user| club.act(&Asker { is_moderator: true, ..asker(user) }, Which::Here, Act::Abort).await.is_ok();
    assert_eq!([abort(WHITE).await, abort(ONLOOKER).await], [false, true]);
}

#[tokio::test]
async fn anyone_may_abort_a_game_against_the_computer_that_was_left_for_a_week() {
    let (_folder, club) = fresh().await;
    let proposal = Proposal { opponent: Opponent::Computer(crate::engine::Level::EASIEST), ..Proposal::default() };
    club.challenge(&asker(WHITE), CHALLENGE, proposal).await.unwrap();
    let abort = async || club.act(&asker(ONLOOKER), Which::Here, Act::Abort).await;
    club.clock.advance(Duration::from_secs(7 * 86_400 - 1));
    assert!(matches!(abort().await, Err(Error::Refused(Refusal::Game(GameRefusal::Onlooker)))));
    club.clock.advance(Duration::from_secs(1));
    assert!(abort().await.is_ok() && !game(&club).await.play.is_ongoing());
}

#[tokio::test]
async fn only_a_result_between_people_who_have_both_moved_counts_and_only_once() {
    let (_folder, club) = fresh().await;
    let counted = async || {
        let profile = club.profile(&asker(ONLOOKER), BLACK).await.unwrap();
        (profile.record.wins, profile.standing.map_or(0, |standing| standing.games))
    };
    for (moves, wins) in [("e2e4", 0), ("e2e4 e7e5", 1)] {
        start(&club, rated(Terms::default()), moves).await;
        club.act(&asker(WHITE), Which::Here, Act::Resign).await.unwrap();
        assert_eq!(counted().await, (wins, wins));
    }
    club.forget(WHITE).await.unwrap();
    assert_eq!(counted().await, (1, 1));
}

#[tokio::test]
async fn a_question_that_closes_while_its_post_is_on_its_way_loses_its_buttons() {
    let (_folder, club) = fresh().await;
    let sketch = Sketch {
        bottom: Color::White,
        last_move: None,
        blown_up: Vec::new(),
        marks: Default::default(),
        caption: String::new(),
    };
    let question = club.ask(&asker(WHITE), Position::standard(), sketch).await.unwrap().question;
    club.forget(WHITE).await.unwrap();
    club.note_question(&question, MESSAGE).await.unwrap();
    assert!(matches!(unprompted(&club).await[..], [News::Cleanup(Cleanup::Retirement { message: MESSAGE })]));
}

#[tokio::test]
async fn of_two_remarks_the_later_stays_whichever_is_noted_first() {
    let (_folder, club) = fresh().await;
    start(&club, Terms::default(), "").await;
    unprompted(&club).await;
    for message in [82, 81] {
        club.note_remark(&game(&club).await, MessageId(message)).await.unwrap();
    }
    assert!(matches!(unprompted(&club).await[..], [News::Cleanup(Cleanup::Removal { message: MessageId(81) })]));
}
