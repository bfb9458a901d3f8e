//! Team matches, and the options that do not go together.

use sachmat::playground::Argument;

use super::{Hall, draw, lose, play_out};
use crate::stage::{Stage, assert_refused, assert_says};

#[tokio::test]
async fn a_team_match_has_one_score_card_and_a_reserve_takes_a_leavers_board() {
    let mut stage = Stage::new().await;
    let hall = Hall::new(&stage, "Team match", 0, [("teams", "Reds, *Blues*".into()), ("rounds", 2.into())]).await;
    assert_eq!(hall.card.buttons(), ["Reds", "*Blues*", "Leave", "Start"]);
    for name in ["Ann", "Bob", "Cyd", "Eve"] {
        assert_refused(&hall.press(name, "Reds").await, "You play for **Reds**");
    }
    assert_refused(&hall.press("Ann", "Reds").await, "already");
    assert_refused(&hall.press("Ann", "Start").await, "Each team needs");
    hall.press("Bob", "*Blues*").await;
    hall.press("Dan", "*Blues*").await;
    hall.press("Ann", "Start").await;
    let first = hall.games(1..=2).await;
    assert_eq!([&first[0].white.name, &first[1].white.name, &first[1].black.name], ["Ann", "Dan", "Cyd"]);
    assert!(hall.lobby.wait_for_text("In reserve for this round").await.pings_only(&stage.discord.user("Eve")));

    play_out(&first[0]).await;
    hall.lobby.click(&first[1].black, &hall.press("Cyd", "Leave").await, "Yes, leave").await;
    first[1].wait_for_text("A reserve takes this board").await;
    let replaced = hall.games(3..=3).await.remove(0);
    assert_eq!([&replaced.white.name, &replaced.black.name], ["Dan", "Eve"]);
    stage.wait_for_outbox().await;
    stage.restore_from_backup().await;
    draw(&replaced).await;
    hall.lobby.wait_for_edit(&hall.card, |card| card.text().contains("**Reds**  1½ – ½")).await;

    let second = hall.games(4..=5).await;
    assert_eq!([&second[0].white.name, &second[1].white.name], ["Bob", "Eve"]);
    play_out(&second[0]).await;
    lose(&second[1], &second[1].white).await;
    let result = hall.lobby.wait_for_text("goes to **Reds**").await;
    assert_says(&result, "2½ – 1½");
    assert_says(&result, "`2.` ⚪ **Eve** 0–1 **Dan** ⚫");
    assert_eq!(result.pings, ["Ann", "Eve"].map(|name| stage.discord.user(name).id).into());
    assert!(hall.export("team-match").await.0.contains("\n013 Reds "));
}

#[tokio::test]
async fn options_that_do_not_go_together_are_refused_and_a_position_starts_every_game() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let gambit = || ("position", Argument::from("1. e4 e5 2. f4"));
    let cases = [
        ("Team match", "5+3", vec![], "needs **teams**"),
        ("Team match", "5+3", vec![("teams", "Reds".into())], "two different names"),
        ("Swiss", "5+3", vec![("teams", "Reds, Blues".into())], "Only the format **Team match**"),
        ("Round robin", "5+3", vec![("rounds", 3.into())], "how often each pair meets"),
        ("Knockout", "5+3", vec![("rounds", 2.into())], "as many rounds as it needs"),
        ("Swiss", "3d", vec![("round-days", 7.into())], "at one sitting"),
        ("Swiss", "5+3", vec![gambit(), ("rated", true.into())], "can't be rated"),
        ("Swiss", "5+3", vec![("position", "7k/5Q2/6K1/8/8/8/8/8 b".into())], "stalemate"),
        ("Swiss", "4d", vec![("on", "Lichess".into())], "no such clock"),
    ];
    for (format, time, more, reason) in cases {
        let plan = [("name", "x".into()), ("format", format.into()), ("time", time.into())].into_iter().chain(more);
        let answer = stage.discord.slash(&table.white, &table.channel, "tournament create", plan).await.unwrap();
        assert_refused(answer.message(), reason);
    }

    table.ask(&stage.discord.user("Mod").admin(), "server-settings", [("rated", true.into())]).await;
    let hall = Hall::new(&stage, "Knockout", 2, [gambit()]).await;
    assert!(hall.card.files.len() == 1 && hall.card.text().contains("Casual"), "{:?}", hall.card);
    assert_says(&hall.card, "Opening: **King's Gambit**");
    hall.press("Ann", "Start").await;
    let game = hall.games(1..=1).await.remove(0);
    assert!(game.fen().await.starts_with("rnbqkbnr/pppp1ppp/8/4p3/4PP2/8/PPPP2PP/RNBQKBNR b"));
    game.play("exf4 Nf3").await;
}
