//! Playing without typing, in Czech, and with each setting.

use sachmat::playground::Message;

use crate::stage::{Stage, Table, assert_refused, assert_says};

/// Plays a move by buttons alone, each found by the end of its label. Returns the new board.
pub async fn pick(table: &Table, board: &Message, steps: &[&str]) -> Message {
    let user = [&table.white, &table.black].into_iter().find(|user| board.pings.contains(&user.id)).unwrap();
    let mut picker = table.click(user, board, board.buttons()[0]).await;
    for step in steps {
        assert!(picker.is_ephemeral());
        let buttons = picker.buttons();
        let label = buttons
            .iter()
            .find(|label| label.ends_with(step))
            .unwrap_or_else(|| panic!("{step}: {buttons:?}"))
            .to_string();
        picker = table.click(user, &picker, &label).await;
    }
    // The picker is deleted, so that the next board is a new message.
    table.discord.delete_message(&picker);
    table.board_after(&picker).await
}

#[tokio::test]
async fn a_game_is_played_to_mate_in_czech_by_buttons_alone() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let table = Table { white: table.white.speaking("cs"), black: table.black.speaking("cs"), ..table };
    let mut board = table.click_through(&table.black, &table.challenge([]).await, "Accept · Přijmout").await;
    for steps in [["f2", "f3"], ["e7", "e5"], ["g2", "g4"], ["♛ d8", "h4"]] {
        board = pick(&table, &board, &steps).await;
    }
    assert_says(&board, "**Bob** hraje **Dh4#**. Šach mat!");
    assert!(board.files[0].alt.as_ref().unwrap().contains("věže a1, h1"));
    assert!(table.pgn().await.contains("2. g4 Qh4# 0-1"));
}

#[tokio::test]
async fn the_picker_asks_what_a_pawn_becomes_and_belongs_to_one_turn() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let first = table.start([("fen", "7r/k5P1/7p/8/8/8/8/1K6 w - - 0 1".into())]).await;
    let watched = table.click(&stage.discord.user("Eve"), &first, "Move").await;
    assert_eq!(watched.buttons(), ["Flip"]);
    assert_says(&pick(&table, &first, &["♙ g7", "Take on h8", "Knight"]).await, "played **gxh8=N**");
    table.play("h5").await;
    let stale = stage.discord.click_old(&table.white, &table.channel, "square:1.0:b1:0").await.unwrap();
    assert_refused(stale.message(), "has moved on");
}

#[tokio::test]
async fn private_replies_follow_the_player_and_public_ones_the_server() {
    let stage = Stage::new().await;
    let mut table = stage.table("general");
    table.white = table.white.speaking("cs");
    assert_says(&table.start([]).await, "White to move");
    table.play("e4").await;
    assert_refused(&table.type_move(&table.white, "d4").await, "nejsi na tahu");

    table.ask(&table.black, "settings", [("language", "Čeština".into())]).await;
    assert_says(&table.play("e5").await.unwrap(), "Na tahu je bílý");
    let admin = stage.discord.user("Ada").admin();
    table.ask(&admin, "server-settings", [("language", "English".into())]).await;
    assert_says(&table.play("Nf3").await.unwrap(), "Black to move");

    table.ask(&admin, "server-settings", [("language", "Automatic".into())]).await;
    table.ask(&table.black, "settings", [("language", "Automatic".into())]).await;
    stage.discord.set_guild_locale(&stage.discord.home(), "cs");
    assert_says(&table.play("Nc6").await.unwrap(), "2. Jf3 Jc6");
}

#[tokio::test]
async fn a_public_board_follows_the_settings_of_the_player_to_move() {
    let stage = Stage::new().await;
    let table = stage.game("").await;
    let orientation = ("orientation", "Always White below".into());
    table.ask(&table.black, "settings", [orientation, ("pings", false.into()), ("text-mode", true.into())]).await;
    let for_black = table.play("Nf3").await.unwrap();
    assert!(for_black.pings.is_empty() && for_black.files[0].alt.as_ref().unwrap().contains("White's side"));
    assert_says(&for_black, "knight from g1 to f3");
    assert_says(&for_black, "knights b1, f3");

    assert_says(&table.ask(&table.black, "settings", [("theme", "High contrast".into())]).await, "Text mode: **on**");
    assert_ne!(table.ask(&table.white, "board", []).await.files[0].bytes, for_black.files[0].bytes);
    let for_white = table.play("e5").await.unwrap();
    assert!(for_white.pings_only(&table.white) && !for_white.text().contains("knights"));
}

#[tokio::test]
async fn a_server_can_have_threads_always_and_one_board_at_a_time() {
    let stage = Stage::new().await;
    let (lobby, admin) = (stage.table("general"), stage.discord.user("Ada").admin());
    lobby.ask(&admin, "server-settings", [("threads", true.into()), ("remove-old-boards", true.into())]).await;
    lobby.click(&lobby.black, &lobby.challenge([]).await, "Accept").await;
    let thread = stage.discord.wait_until(|| stage.discord.threads(&lobby.channel).pop()).await.unwrap();
    let table = Table { channel: thread, ..lobby };
    table.wait_for_text("White to move").await;
    let last = table.play("e4 e5 Nf3").await.unwrap();
    let is_alone =
        || stage.discord.messages(&table.channel).iter().map(|message| message.id).eq([last.id]).then_some(());
    stage.discord.wait_until(is_alone).await.unwrap();
}

#[tokio::test]
async fn the_rules_can_be_paged_through_in_each_language() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    for (locale, next, last) in [("en-GB", "Next", "Crazyhouse: drops"), ("cs", "Další", "Crazyhouse: ")] {
        let reader = stage.discord.user("Ann").speaking(locale);
        let mut page = table.ask(&reader, "rules", []).await;
        while !page.components().any(|button| button.name() == next && button.disabled) {
            assert!(page.is_ephemeral() && page.files.len() == 1);
            page = table.click(&reader, &page, next).await;
        }
        assert_says(&page, last);
    }
    let knight = table.ask(&table.white, "rules", [("topic", "The knight".into())]).await;
    assert!(knight.files[0].alt.as_ref().unwrap().ends_with("c2, e2, b3, f3, b5, f5, c6 and e6."));
}
