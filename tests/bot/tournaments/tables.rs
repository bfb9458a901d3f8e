//! Threads that are used again.

use std::time::Duration;

use sachmat::playground::{Fault, Route};

use super::{Hall, play_out};
use crate::host::formats::TOURNAMENTS;
use crate::stage::{Stage, Table, assert_refused, assert_says};

fn names(hall: &Hall) -> Vec<String> {
    Vec::from_iter(hall.discord.threads(&hall.lobby.channel).into_iter().map(|thread| thread.name))
}

/// Holds a round of four to its end, which leaves two tables archived.
async fn earlier_event(stage: &Stage) -> Vec<Table> {
    let hall = Hall::new(stage, "Swiss", 4, [("rounds", 1.into())]).await;
    hall.press("Ann", "Start").await;
    let games = hall.games(1..=2).await;
    for table in &games {
        play_out(table).await;
    }
    stage
        .discord
        .wait_until(|| games.iter().all(|it| it.discord.is_archived(&it.channel)).then_some(()))
        .await
        .unwrap();
    games
}

#[tokio::test]
async fn rounds_and_later_events_use_the_same_tables_and_show_movers_the_way() {
    let mut stage = Stage::new().await;
    earlier_event(&stage).await;
    stage.restore_from_backup().await;
    let hall = Hall::new(&stage, "Round robin", 4, []).await;
    hall.press("Ann", "Start").await;
    let first = hall.games(3..=4).await;
    play_out(&first[0]).await;
    play_out(&first[1]).await;
    hall.order("next", []).await;
    let second = hall.games(5..=6).await;
    stage.idle().await;
    assert_eq!(names(&hall), ["Table 1", "Table 2"]);
    for (from, to) in first.iter().flat_map(|from| second.iter().map(move |to| (from, to))) {
        let mover = [&from.white, &from.black].into_iter().find(|&it| *it == to.white || *it == to.black).unwrap();
        let way = format!("**{}**, your next game is at <#{}>", mover.name, to.channel.id);
        assert_eq!(from.count(&way), usize::from(from.channel != to.channel));
    }

    let same = second.iter().find(|it| it.channel == first[0].channel).unwrap();
    assert_refused(stage.discord.click_old(&same.white, &same.channel, "resign!:3").await.unwrap().message(), "over");
    assert_says(&same.type_move(&same.white, "c4").await, "1. c4");
}

#[tokio::test]
async fn tables_that_are_locked_deleted_or_in_use_are_passed_over() {
    let mut stage = Stage::new().await;
    let old = earlier_event(&stage).await;
    stage.stop("TERM").await;
    stage.discord.delete_channel(&old[0].channel);
    stage.discord.lock(&old[1].channel);
    stage.start().await;
    let hall = Hall::new(&stage, "Knockout", 2, []).await;
    hall.press("Ann", "Start").await;
    let last = hall.games(5..=5).await.remove(0);
    play_out(&last).await;
    hall.lobby.wait_for_text("🥈").await;

    last.start([]).await;
    let hall = Hall::new(&stage, "Knockout", 2, []).await;
    hall.press("Ann", "Start").await;
    assert_ne!(hall.games(7..=7).await[0].channel, last.channel);
}

#[tokio::test]
async fn in_mid_game_an_archived_table_is_reopened_and_a_locked_one_is_given_up() {
    let mut stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Arena", "3+2", 2, [("rated", true.into())]).await;
    hall.press("Ann", "Start").await;
    let first = hall.games(1..=1).await.remove(0);
    first.play("e4 e5").await;
    stage.discord.archive(&first.channel);
    first.wait_for_text("opened this table again").await;
    first.play("Nf3 Nc6").await;

    stage.discord.lock(&first.channel);
    assert_eq!(hall.lobby.wait_for_text("game 1 is called off").await.pings, [first.white.id, first.black.id].into());
    let second = hall.games(2..=2).await.remove(0);
    assert_eq!(names(&hall), ["Table 1", "Table 2"]);
    assert!(!hall.lobby.ask(&first.white, "profile", []).await.text().contains("1 rated game"));

    second.play("e4 e5").await;
    stage.discord.reopen(&first.channel);
    stage.wait_for_outbox().await;
    stage.stop("TERM").await;
    stage.discord.lock(&second.channel);
    stage.advance(Duration::from_secs(120)).await;
    stage.start().await;
    assert_eq!(hall.games(3..=3).await[0].channel, first.channel);
}

#[tokio::test]
async fn while_discord_rations_threads_a_round_takes_turns_at_the_tables_that_it_has() {
    let stage = Stage::new().await;
    earlier_event(&stage).await;
    stage.discord.fail(Route::CreateThread, 1, Fault::RateLimit(Duration::from_secs(300)));
    let hall = Hall::new(&stage, "Swiss", 6, []).await;
    hall.press("Ann", "Start").await;
    let first = hall.games(3..=4).await;
    play_out(&first[1]).await;
    assert_eq!(hall.games(5..=5).await[0].channel, first[1].channel);
    assert_eq!(names(&hall).len(), 2);
}

/// The fixture has a Swiss in its second round of three, a knockout whose thread is still owed, and a round robin that
/// has yet to start.
#[tokio::test]
async fn tournaments_from_before_there_were_tables_go_on_to_their_end() {
    for mut stage in [TOURNAMENTS.as_database().await, TOURNAMENTS.as_backup().await] {
        let (discord, lobby) = (stage.discord.clone(), stage.table("general"));
        let threads = [1_589_614_373_502_976_012, 1_589_614_373_712_691_200, 1_589_614_374_446_694_400]
            .into_iter()
            .chain([1_589_614_374_761_267_200])
            .map(|id| discord.thread_with_id(&lobby.channel, id));
        let threads = Vec::from_iter(threads);
        stage.advance(Duration::from_secs(3600)).await;
        stage.start().await;
        let hall = Hall { card: lobby.ask(&lobby.white, "profile", []).await, discord: discord.clone(), lobby };
        play_out(&hall.games(5..=5).await[0]).await;
        Table { channel: threads[3].clone(), ..hall.lobby.clone() }.ask(&discord.user("Dan"), "resign", []).await;
        hall.order("next", [("tournament", "1".into())]).await;
        for table in hall.games(6..=7).await {
            play_out(&table).await;
        }
        discord.click_old(&hall.lobby.white, &hall.lobby.channel, "start:3").await.unwrap();
        play_out(&hall.games(8..=8).await[0]).await;
        discord.wait_until(|| threads.iter().all(|it| discord.is_archived(it)).then_some(())).await.unwrap();
        assert_eq!(hall.lobby.count("Congratulations"), 3);
        assert_says(&hall.order("standings", [("tournament", "1".into())]).await, "🥇 **Ann** · 3 (");
        assert!(!stage.log().contains("ERROR") && !stage.log().contains("unreadable"), "{}", stage.log());
    }
}
