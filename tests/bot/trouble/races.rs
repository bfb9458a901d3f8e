//! Two acts that exclude each other, sent together and in either order, in many channels at once.

use futures_util::future::join_all;
use sachmat::playground::Pending;

use crate::stage::{Stage, Table};

const CHANNELS: usize = 6;

/// Plays to one move before mate, then sends the two acts that `prepare` gives. Exactly one must be carried out: the
/// PGN then has the matching one of `endings`.
async fn race<Act: Fn(usize) -> Pending>(endings: [&str; 2], prepare: impl AsyncFn(Table) -> Act) {
    let stage = Stage::new().await;
    let run = async |number: usize| {
        let [white, black] = ["Ann", "Bob"].map(|name| stage.discord.user(&format!("{name} {number}")));
        let table = Table { white, black, ..stage.table(&number.to_string()) };
        table.start([("rated", true.into())]).await;
        table.play("f3 e5 g4").await;
        let act = prepare(table.clone()).await;

        let order = [number % 2, 1 - number % 2];
        let replies = join_all(order.map(|which| act(which).into_future())).await;
        let winners = order.into_iter().zip(replies).filter(|(_, reply)| !reply.as_ref().unwrap().is_ephemeral());
        let [(winner, _)] = Vec::from_iter(winners)[..] else { panic!("not exactly one winner") };
        let pgn = table.pgn().await;
        assert!(pgn.trim_end().ends_with(endings[winner]), "act {winner} won, but the game is {pgn}");
    };
    join_all((0..CHANNELS).map(run)).await;
}

fn black_moves(table: &Table, text: &str) -> Pending {
    table.send(&table.black, "move", [("move", text.into())])
}

#[tokio::test]
async fn a_move_against_a_move() {
    let endings = ["g4 Qh4# 0-1", "g4 a6 *"];
    race(endings, async |table| move |which: usize| black_moves(&table, ["Qh4", "a6"][which])).await;
}

#[tokio::test]
async fn a_move_against_a_resignation() {
    race(["g4 Qh4# 0-1", "g4 1-0"], async |table| {
        move |which| if which == 0 { black_moves(&table, "Qh4") } else { table.send(&table.black, "resign", []) }
    })
    .await;
}

#[tokio::test]
async fn a_resignation_against_a_resignation() {
    race(["g4 0-1", "g4 1-0"], async |table| {
        move |which: usize| table.send([&table.white, &table.black][which], "resign", [])
    })
    .await;
}

#[tokio::test]
async fn a_move_against_accepting_a_draw() {
    race(["g4 a6 *", "g4 1/2-1/2"], async |table| {
        let offer = table.ask(&table.white, "draw", []).await;
        move |which| {
            if which == 0 { black_moves(&table, "a6") } else { table.discord.click(&table.black, &offer, "Accept") }
        }
    })
    .await;
}

#[tokio::test]
async fn both_players_pressing_offer_draw_agree_to_nothing() {
    let stage = Stage::new().await;
    let run = async |number: usize| {
        let table = Table { black: stage.discord.user(&format!("Bob {number}")), ..stage.table(&number.to_string()) };
        table.start([]).await;
        let board = table.play("e4 e5").await.unwrap();
        let presses = [&table.white, &table.black].map(|user| stage.discord.click(user, &board, "Offer draw"));
        let replies = join_all(presses.map(IntoFuture::into_future)).await;
        let pgn = table.pgn().await;
        assert!(pgn.trim_end().ends_with("e5 *"), "{pgn}");
        assert_eq!(replies.into_iter().filter(|reply| reply.as_ref().unwrap().is_ephemeral()).count(), 1);
    };
    join_all((0..CHANNELS).map(run)).await;
}

#[tokio::test]
async fn everyone_who_asks_for_the_computer_in_a_free_channel_gets_a_game() {
    let stage = Stage::new().await;
    let run = async |number: usize| {
        let table = stage.table(&number.to_string());
        let users = ["Ann", "Bob", "Eve"].map(|name| stage.discord.user(name));
        let asked = users.each_ref().map(|user| table.send(user, "computer", [("color", "White".into())]));
        for reply in join_all(asked.map(IntoFuture::into_future)).await {
            let reply = reply.unwrap();
            assert!(!reply.is_ephemeral() || reply.text().contains("The game is in <#"), "{}", reply.text());
        }
        let mut players = Vec::new();
        for channel in [vec![table.channel.clone()], stage.discord.threads(&table.channel)].concat() {
            players.extend(Table { channel, ..table.clone() }.wait_for_text("White to move").await.pings);
        }
        assert!(players.len() == users.len() && users.iter().all(|user| players.contains(&user.id)), "{players:?}");
    };
    join_all((0..CHANNELS).map(run)).await;
}
