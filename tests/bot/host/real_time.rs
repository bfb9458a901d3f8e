//! Smoke tests of `sachmat run` itself, on its own threads and the system's clock. The soak and the long migration are
//! two more.

use sachmat::playground::{Disconnect, Route};

use crate::stage::{Stage, assert_refused, assert_says};
use crate::trouble::outbox::backup::{Backup, Time};

#[tokio::test]
async fn two_friends_play_to_mate() {
    let mut stage = Stage::on_real_time().await;
    stage.start().await;
    let table = stage.table("general");
    assert!(table.start([]).await.pings_only(&table.white));

    let board = table.play("e4 d5 exd5 Nf6 Bb5+").await.unwrap();
    assert!(board.pings_only(&table.black));
    for text in ["**Ann** played **Bb5+**", "Black is in check", "**Ann** ♟\u{fe0e} +1", "1. e4 d5 2. exd5 Nf6 3. Bb5+"]
    {
        assert_says(&board, text);
    }
    assert_eq!(board.files[0].dimensions(), Some((720, 720)));
    let alt = board.files[0].alt.clone().unwrap();
    assert!(alt.contains("Black's side") && alt.contains("bishops c1, b5") && alt.contains("e8 is in check"), "{alt}");

    let last = table
        .play("Nbd7 Qe2 a6 Nc3 h6 Ne4 h5 Nd6+ cxd6 Qf3 Ng4 a3 a5 a4 b6 Qxf7+ Kxf7 f3 e6 Kf1 Qh4 b3 Qf2#")
        .await
        .unwrap();
    assert_says(&last, "0–1 · Black wins by checkmate");
    assert!(last.pings_only(&table.white));
    assert!(table.pgn().await.ends_with("0-1\n"));
    assert_refused(&table.type_move(&table.white, "h3").await, "This game is over");
}

#[tokio::test]
async fn a_flag_falls_by_itself() {
    let mut stage = Stage::on_real_time().await;
    let (table, mut backup) = (stage.table("general"), Backup::default());
    backup.game(&table, Time::MillisecondsLeft(100));
    backup.start(&mut stage).await;
    table.wait_for_text("Black wins on time").await;
}

#[tokio::test]
async fn shards_that_discord_rejects_end_the_process_with_the_cause() {
    for (code, cause) in [(4010, "does not accept the bot's shards"), (4011, "wants more shards")] {
        let mut stage = Stage::on_real_time().await;
        // This is the hardest case: there is no log to learn it from, and no second thread should serenity's spin.
        stage.env = vec![("RUST_LOG", "off".to_owned()), ("TOKIO_WORKER_THREADS", "1".to_owned())];
        stage.start().await;
        stage.discord.disconnect(Disconnect::Close(code));
        assert!(!stage.exit().await.success());
        assert!(stage.log().contains(cause), "{}", stage.log());
        assert_eq!(stage.discord.count(Route::Identify), 1);
    }
}
