//! A player's first evening, in each language that the bot offers.

use sachmat::playground::Message;

use crate::stage::{Stage, Table, assert_says};

/// None of them is a word in another of our languages.
const ENGLISH: [&str; 9] = ["the", "you", "your", "and", "with", "move", "game", "White", "Round"];

#[tokio::test]
async fn a_game_an_illegal_move_a_puzzle_and_a_tournament_have_no_english_in_another_language() {
    let stage = Stage::new().await;
    let help = stage.discord.commands(None).into_iter().find(|command| command.name == "help").unwrap();
    assert!(!help.description_localizations.is_empty());
    for locale in help.description_localizations.keys() {
        let [white, black] =
            ["Ann", "Bob"].map(|name| stage.discord.user(&format!("{name}-{locale}")).speaking(locale));
        let table = Table { white, black, ..stage.table(&locale.to_lowercase()) };
        let (ann, bob) = (&table.white, &table.black);
        table.start([]).await;
        assert!(table.type_move(ann, "f1c4").await.is_ephemeral());
        table.play("f3 e5 g4 d8h4").await;
        table.ask(ann, "puzzle", []).await;

        let plan = [("name", "Cup".into()), ("format", "Swiss".into()), ("time", "10+5".into())];
        let card = table.ask(ann, "tournament create", plan).await;
        for (user, button) in [(ann, 0), (bob, 0), (ann, 2)] {
            stage.discord.click(user, &card, card.buttons()[button]).await.unwrap();
        }
        let thread = stage.discord.wait_until(|| stage.discord.threads(&table.channel).pop()).await.unwrap();
        let board = stage.discord.wait_for(&thread, |message| !message.files.is_empty()).await.unwrap();
        table.ask(ann, "tournament standings", []).await;

        let seen = stage.discord.messages_for(ann, &table.channel).into_iter().chain([board]);
        let whole = |message: Message| format!("{} {}", message.text(), message.buttons().join(" "));
        for text in seen.map(whole).chain([thread.name]) {
            assert!(
                !text.split(|sign: char| !sign.is_alphabetic()).any(|word| ENGLISH.contains(&word)),
                "{locale}: {text}"
            );
        }
    }
}

#[tokio::test]
async fn an_opening_reached_by_transposition_has_its_family_translated_on_the_board_and_not_in_pgn() {
    let stage = Stage::new().await;
    let [white, black] = ["Ann", "Bob"].map(|name| stage.discord.user(name).speaking("de"));
    let table = Table { white, black, ..stage.table("general") };
    table.start([]).await;
    assert_says(&table.play("d4 e6 e4 d5 Nc3").await.unwrap(), "Französische Verteidigung: Paulsen Variation");
    assert!(table.pgn().await.contains("[ECO \"C10\"]\n[Opening \"French Defense: Paulsen Variation\"]"));
}
