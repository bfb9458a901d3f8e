//! Names that would reach beyond their place.

use crate::stage::{Stage, Table};

#[tokio::test]
async fn overrides_and_stacked_accents_reach_no_thread_or_message() {
    let stage = Stage::new().await;
    let stack = "\u{301}\u{308}\u{303}\u{30a}".repeat(5);
    let [white, black] =
        [format!("\u{202e}Zo{stack}e"), "王\u{2067}小明".to_owned()].map(|name| stage.discord.user(&name));
    let table = Table { white, black, ..stage.table("general") };
    let plan =
        [("name", format!("\u{202e}Cup{stack}").into()), ("format", "Round robin".into()), ("time", "10+5".into())];
    let card = table.ask(&table.white, "tournament create", plan).await;
    for (user, label) in [(&table.white, "Join"), (&table.black, "Join"), (&table.white, "Start")] {
        table.click(user, &stage.discord.refresh(&card).unwrap(), label).await;
    }
    stage.wait_for_outbox().await;
    let standings = table.ask(&table.white, "tournament standings", []).await;
    assert_eq!(standings.files.len(), 1);
    let elsewhere = Table { white: table.white.clone(), black: table.black.clone(), ..stage.table("other") };
    let challenge = elsewhere.ask(&table.white, "challenge", [("thread", true.into())]).await;
    elsewhere.click(&table.black, &challenge, "Accept").await;
    stage.wait_for_outbox().await;
    let thread = stage.discord.threads(&elsewhere.channel).remove(0).name;
    assert!(thread.contains("Zo\u{301}\u{308}e") && thread.contains("王小明"), "{thread:?}");
    for text in [thread, standings.text(), card.text()] {
        assert!(!text.contains(['\u{202e}', '\u{2067}', '\u{303}']), "{text:?}");
    }
}

#[tokio::test]
async fn a_letter_that_the_font_lacks_is_not_logged() {
    let stage = Stage::new().await;
    let table = Table { white: stage.discord.user("王小明"), ..stage.table("general") };
    let plan = [("name", "Cup".into()), ("format", "Round robin".into()), ("time", "10+5".into())];
    let card = table.ask(&table.white, "tournament create", plan).await;
    for (user, label) in [(&table.white, "Join"), (&table.black, "Join"), (&table.white, "Start")] {
        table.click(user, &stage.discord.refresh(&card).unwrap(), label).await;
    }
    assert_eq!(table.ask(&table.white, "tournament standings", []).await.files.len(), 1);
    assert!(!stage.log().contains("WARN"), "{}", stage.log());
}
