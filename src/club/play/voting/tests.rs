use std::time::Duration;

use super::*;
use crate::club::News;
use crate::club::tests::{CHALLENGE, asker, copy_as_after_a_crash, fresh, game, open, show, unprompted};
use crate::model::play::GameOwed;
use crate::model::tests::{BLACK, ONLOOKER, WHITE};

/// The channel has White against `BLACK`.
async fn start(club: &Club) {
    let (opponent, color) = (Opponent::Person(BLACK), Some(Color::White));
    show(
        club,
        club.start_vote_game(&asker(BLACK), CHALLENGE, opponent, color, VoteTime(60), Default::default())
            .await
            .unwrap(),
    )
    .await;
}

async fn vote(club: &Club, user: UserId, text: &str) -> Result<Choice, Error> {
    let typed = Vote::Typed(text.to_owned(), Dialect::default());
    club.vote(&asker(user), Which::Here, typed).await.map(|(_, choice)| choice)
}

#[tokio::test]
async fn a_vote_that_races_the_deadline_is_counted_or_refused_and_never_carried_over() {
    for (milliseconds, is_in_time) in [(59_999, true), (60_000, false)] {
        let (_folder, club) = fresh().await;
        start(&club).await;
        vote(&club, WHITE, "e4").await.unwrap();
        club.clock.advance(Duration::from_millis(milliseconds));
        let (late, mut news) = tokio::join!(vote(&club, ONLOOKER, "e4"), unprompted(&club));
        assert_eq!(late.is_ok(), is_in_time, "{late:?}");
        club.clock.advance(Duration::from_millis(1));
        news.extend(unprompted(&club).await);
        let voters = news.iter().filter_map(|news| {
            if let News::Game(GameOwed::VoteResult { ballot, .. }, _) = news { Some(ballot.voters()) } else { None }
        });
        assert_eq!(Vec::from_iter(voters), [1 + u32::from(is_in_time)]);
        let game = game(&club).await;
        assert_eq!((game.play.history.ply_count(), game.voting.as_ref().unwrap().ballot.voters()), (1, 0));
        assert_eq!(club.own_vote(&asker(WHITE), Poll::Game(game.id)).await.unwrap(), None);
    }
}

#[tokio::test]
async fn downtime_is_not_charged_to_a_vote() {
    let (folder, crashed) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let club = open(folder.path()).await;
    start(&club).await;
    vote(&club, WHITE, "d4").await.unwrap();
    club.clock.advance(Duration::from_secs(45));
    // Each commit stores the clock.
    vote(&club, ONLOOKER, "c4").await.unwrap();
    club.clock.advance(Duration::from_secs(3600));
    copy_as_after_a_crash(folder.path(), crashed.path());

    let club = open(crashed.path()).await;
    for (seconds, plies) in [(14, 0), (1, 1)] {
        club.clock.advance(Duration::from_secs(seconds));
        unprompted(&club).await;
        assert_eq!(game(&club).await.play.history.ply_count(), plies);
    }
}
