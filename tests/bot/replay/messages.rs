//! **Replay**, in a message's Apps menu.

use sachmat::playground::Message;

use super::{AFTER_F3, BEFORE_MATE, MATE};
use crate::stage::{FOOLS_MATE, Stage, Table, assert_refused};

impl Table {
    pub(super) async fn replay_message(&self, message: &Message) -> Message {
        self.discord.message_command(&self.white, message, "Replay").await.unwrap().messages.remove(0)
    }
}

#[tokio::test]
async fn whatever_chess_a_message_holds_is_opened_in_private() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (discord, bob) = (&stage.discord, &table.black);
    for (text, shown) in [
        ("1. f3 e5 2. g4 Qh4#".to_owned(), MATE),
        (format!("{} look at this: 1. f3 e5 2. g4 Qh4#", table.white.mention()), MATE),
        (
            "I blundered on move 2 with g4:\n```pgn\n[White \"Bob\"]\n\n1. f3 e5 2. g4\n```\nWhy?".to_owned(),
            BEFORE_MATE,
        ),
        (format!("What would you play here? `{AFTER_F3}` I have no idea"), AFTER_F3),
        (format!("<https://lichess.org/analysis/{}>", AFTER_F3.replace(' ', "_")), AFTER_F3),
        ("https://lichess.org/analysis/pgn/f3_e5_g4".to_owned(), BEFORE_MATE),
        ("See you on Monday at 5".to_owned(), "can't find any chess"),
        ("https://example.com/game/1".to_owned(), "PGN"),
    ] {
        assert_refused(&table.replay_message(&discord.say(bob, &table.channel, &text)).await, shown);
    }
    for (name, shown) in [("Game.PGN", MATE), ("message.txt", MATE), ("cat.png", "can't find any chess")] {
        let message = discord.say_with_file(bob, &table.channel, "", discord.upload(name, FOOLS_MATE));
        assert_refused(&table.replay_message(&message).await, shown);
    }
}

#[tokio::test]
async fn the_bots_own_messages_open_their_game() {
    let stage = Stage::new().await;
    let table = stage.game("f3 e5 g4").await;
    let result = table.play("Qh4#").await.unwrap();
    assert_refused(&table.replay_message(&result).await, MATE);
    let puzzle = table.ask(&table.white, "puzzle", []).await;
    let fen = puzzle.text().split('`').find(|code| code.matches('/').count() == 7).unwrap().to_owned();
    assert_refused(&table.replay_message(&puzzle).await, &fen);

    let presented = table.click_through(&table.white, &table.attach(FOOLS_MATE).await, "Present").await;
    let own = table.replay_message(&table.click(&table.white, &presented, "Next").await).await;
    assert!(own.text().contains(AFTER_F3) && !own.text().contains("g4"), "{}", own.text());
}
