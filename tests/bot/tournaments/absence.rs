//! Who scores when somebody does not come, leaves or is removed.

use std::time::Duration;

use super::{Hall, play_out, results};
use crate::stage::{Stage, assert_refused, assert_says};

const FIRST_MOVE: Duration = Duration::from_secs(24 * 60 * 60 + 3);

#[tokio::test]
async fn where_nobody_comes_nobody_scores_and_nobody_wins() {
    let stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Swiss", "1d", 2, []).await;
    hall.press("Ann", "Start").await;
    let game = hall.games(1..=1).await.remove(0);
    stage.advance(FIRST_MOVE).await;
    assert_eq!([game.count("wins"), game.count("has forfeited"), game.count("neither scores")], [0, 0, 1]);
    hall.lobby.wait_for_text("**Friday Blitz** · It is over. No game was played, so there is no winner").await;
    assert_eq!(hall.lobby.count("🥇"), 0);
    assert_eq!(results(&hall.export("nobody").await.0, "Ann"), "-");
}

#[tokio::test]
async fn the_button_or_any_act_in_the_thread_earns_the_forfeit_point_even_across_a_kill() {
    let mut stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Swiss", "1d", 7, []).await;
    hall.press("Hal", "Join").await;
    hall.press("Ann", "Start").await;
    let games = hall.games(1..=4).await;
    let boards = Vec::from_iter(games.iter().map(|it| it.discord.messages(&it.channel).remove(0)));
    assert_refused(&games[0].click(&games[0].black, &boards[0], "I'm here").await, "you are here");
    assert_refused(&games[3].click(&games[0].black, &boards[3], "I'm here").await, "play");
    games[3].click(&games[3].white, &boards[3], "I'm here").await;
    stage.crash_and_restart().await;
    games[1].click(&games[1].black, &boards[1], "Move").await;
    stage.discord.say(&games[2].black, &games[2].channel, "Anybody there?");
    stage.advance(FIRST_MOVE).await;
    assert_eq!(Vec::from_iter(games.iter().map(|it| it.count("Black wins by forfeit"))), [1, 1, 1, 0]);
    assert_eq!(games[3].count("has not shown up. **"), 1);
    assert_eq!(games[3].count("White wins by forfeit"), 1);
}

#[tokio::test]
async fn whoever_is_left_alone_at_the_board_must_still_come_for_the_point() {
    let stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Swiss", "1d", 4, []).await;
    hall.press("Ann", "Start").await;
    let games = hall.games(1..=2).await;
    games[1].ask(&games[1].white, "resign", []).await;
    let board = games[0].ask(&games[0].white, "resign", []).await;
    assert!(board.pings_only(&games[0].black) && games[0].count("Black wins") == 0, "{board:?}");
    assert_refused(&games[0].type_move(&games[0].white, "e4").await, "given this game up");
    assert_refused(&games[0].click(&games[0].white, &board, "I'm here").await, "given this game up");
    games[0].click(&games[0].black, &board, "I'm here").await;
    stage.advance(FIRST_MOVE).await;
    assert_eq!([games[0].count("Black wins by forfeit"), games[1].count("neither scores")], [1, 1]);
}

#[tokio::test]
async fn a_final_that_nobody_comes_to_has_no_champion() {
    let stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Knockout", "1d", 3, []).await;
    hall.press("Ann", "Start").await;
    play_out(&hall.games(1..=1).await[0]).await;
    hall.order("next", []).await;
    hall.games(2..=2).await;
    stage.advance(FIRST_MOVE).await;
    let podium = hall.lobby.wait_for_text("Final standings").await;
    assert_says(&podium, "**Ann** · played no game");
    assert_says(&podium, "The final was not played");
    assert!(!podium.content.contains('🥇') && !podium.content.contains(&hall.lobby.white.mention()), "{podium:?}");
}

#[tokio::test]
async fn a_removed_finalist_moves_nobody_up_the_podium() {
    let stage = Stage::new().await;
    let hall = Hall::new(&stage, "Knockout", 4, []).await;
    hall.press("Ann", "Start").await;
    for table in hall.games(1..=2).await {
        play_out(&table).await;
    }
    hall.order("remove", [("player", (&hall.lobby.black).into())]).await;
    hall.order("next", []).await;
    let podium = hall.lobby.wait_for_text("Congratulations").await;
    assert_eq!(["🥇", "🥈", "🥉", "**Bob** · removed"].map(|it| podium.content.matches(it).count()), [1, 0, 2, 1]);
}

#[tokio::test]
async fn leaving_a_league_asks_first_and_coming_back_promises_only_what_is_left() {
    let stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Round robin", "3d", 4, []).await;
    let bob = &hall.lobby.black;
    hall.press("Ann", "Start").await;
    let own = Vec::from_iter(hall.games(1..=6).await.into_iter().filter(|it| [&it.white, &it.black].contains(&bob)));
    for table in &own {
        table.ask(if table.white == *bob { &table.black } else { &table.white }, "fen", []).await;
    }
    let question = hall.press("Bob", "Leave").await;
    stage.idle().await;
    assert_eq!(own.iter().map(|it| it.count("wins by forfeit")).sum::<usize>(), 0);
    assert_refused(&question, "3 games");
    assert!(!hall.lobby.click(bob, &question, "Yes, leave").await.text().contains("come back"));
    own[2].wait_for_text("wins by forfeit").await;
    hall.lobby.wait_for_edit(&hall.card, |card| card.text().contains("withdrawn")).await;
    assert_refused(&hall.press("Bob", "Join").await, "no further round");
}

#[tokio::test]
async fn an_unbarred_player_joins_their_league_again_and_plays_on() {
    let stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Round robin", "3d", 4, []).await;
    hall.press("Ann", "Start").await;
    let games = hall.games(1..=6).await;
    let (moderator, bob) = (stage.discord.user("Max").moderator(), &hall.lobby.black);
    for act in ["mod bar", "mod unbar"] {
        hall.lobby.ask(&moderator, act, [("player", bob.into())]).await;
    }
    hall.lobby.wait_for_edit(&hall.card, |card| card.text().contains("removed")).await;
    assert_says(&hall.press("Bob", "Join").await, "You are back");
    games.iter().find(|it| it.white == *bob).unwrap().play("e4 e5").await;
}

async fn leave(hall: &Hall, name: &str) {
    let question = hall.press(name, "Leave").await;
    hall.lobby.click(&hall.discord.user(name), &question, "Yes, leave").await;
}

#[tokio::test]
async fn walkovers_alone_win_nothing() {
    for (format, best) in [("Round robin", "🥇"), ("Knockout", "🥈")] {
        let stage = Stage::new().await;
        let hall = Hall::new(&stage, format, 3, []).await;
        hall.press("Ann", "Start").await;
        play_out(&hall.games(1..=1).await[0]).await;
        leave(&hall, "Bob").await;
        leave(&hall, "Cyd").await;
        hall.order("next", []).await;
        let podium = hall.lobby.wait_for_text("Final standings").await;
        assert!(!podium.content.contains(&hall.lobby.white.mention()), "{podium:?}");
        assert_says(&podium, &format!("{best} {}", hall.lobby.black.mention()));
        assert!(!results(&hall.export("walkovers").await.0, "Ann").contains('+'));
    }
}

#[tokio::test]
async fn a_forgotten_players_point_goes_only_to_somebody_who_comes_to_some_game() {
    let mut stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Swiss", "1d", 4, [("rounds", 2.into())]).await;
    hall.press("Ann", "Start").await;
    let games = hall.games(1..=2).await;
    for table in &games {
        let question = hall.lobby.ask(&table.white, "forget-me", []).await;
        hall.lobby.click(&table.white, &question, "Yes, forget me").await;
    }
    stage.restore_from_backup().await;
    stage.advance(Duration::from_secs(61)).await;
    let last = hall.games(3..=3).await.remove(0);
    last.play("e4").await;
    stage.advance(FIRST_MOVE).await;
    let report = hall.export("forgotten").await.0;
    assert_eq!([&last.white, &last.black].map(|it| results(&report, &it.name)), ["++", "--"]);
    assert_eq!(games.iter().map(|it| it.count("wins by forfeit")).sum::<usize>(), 1, "only the last game says so");
}

#[tokio::test]
async fn a_final_in_which_neither_scores_has_no_champion() {
    let stage = Stage::new().await;
    let hall = Hall::new(&stage, "Knockout", 4, []).await;
    hall.press("Ann", "Start").await;
    for table in hall.games(1..=2).await {
        play_out(&table).await;
    }
    hall.order("next", []).await;
    let last = hall.games(3..=3).await.remove(0);
    let here = last
        .click(
            &last.white,
            stage.discord.messages(&last.channel).iter().rfind(|it| !it.files.is_empty()).unwrap(),
            "I'm here",
        )
        .await;
    hall.order("result", [("game", "3".into()), ("score", "0-0".into())]).await;
    let podium = hall.lobby.wait_for_text("Final standings").await;
    assert_eq!(["🥇", "🥈", "Congratulations", "no winner"].map(|it| podium.content.matches(it).count()), [0, 2, 0, 1]);
    assert_says(&here, "make your first move");
}

#[tokio::test]
async fn an_organisers_forfeit_stands_although_its_winner_never_came() {
    let stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Swiss", "1d", 4, [("rounds", 1.into())]).await;
    hall.press("Ann", "Start").await;
    let games = hall.games(1..=2).await;
    let (number, ruled) = (1..).zip(&games).find(|(_, table)| table.white.name != "Ann").unwrap();
    hall.lobby.forget(&ruled.white).await;
    let ruling = [("game", number.to_string().as_str().into()), ("score", "-/+".into())];
    hall.lobby.ask(&hall.lobby.white, "tournament result", ruling).await;
    games[2 - number].play(crate::stage::FOOLS_MATE).await;
    assert_eq!(results(&hall.export("ruled").await.0, &ruled.black.name), "+");
}

#[tokio::test]
async fn a_walkover_is_a_point_only_from_when_its_winner_shows_up_to_a_game() {
    let stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Swiss", "1d", 4, [("rounds", 2.into())]).await;
    hall.press("Ann", "Start").await;
    let games = hall.games(1..=2).await;
    let (left, played) = if games[0].white.name == "Ann" { (&games[1], &games[0]) } else { (&games[0], &games[1]) };
    hall.lobby.forget(&left.white).await;
    play_out(played).await;
    let result = async || results(&hall.export("unclaimed").await.0, &left.black.name);
    assert_eq!(result().await, "-");
    let round = hall.lobby.wait_for_text("walkover").await;
    assert!(!round.text().contains("−/+"), "{}", round.text());
    assert_says(&hall.order("standings", []).await, &format!("**{}** · 0", left.black.name));
}

#[tokio::test]
async fn showing_up_claims_a_walkover_even_if_that_game_comes_to_nothing() {
    let mut stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Round robin", "3d", 3, []).await;
    hall.press("Ann", "Start").await;
    let games = hall.games(1..=3).await;
    let [bob, cyd] = ["Bob", "Cyd"].map(|name| stage.discord.user(name));
    let own = games.iter().find(|it| ![&it.white, &it.black].contains(&&cyd)).unwrap();
    hall.lobby.forget(&cyd).await;
    own.click(&bob, &stage.discord.messages(&own.channel)[0], "I'm here").await;
    stage.restore_from_backup().await;
    own.ask(&stage.discord.user("Max").moderator(), "abort", []).await;
    let report = hall.export("claimed").await.0;
    assert_eq!(["Ann", "Bob"].map(|name| results(&report, name).matches('+').count()), [0, 1]);
}
