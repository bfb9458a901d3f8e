//! Moves in ordinary messages, and one board for a game.

use std::time::Duration;

use sachmat::playground::{Fault, Message, Permissions, Route, User};

use crate::stage::{Stage, Table, assert_says};

/// These are forty plies of the Ruy Lopez.
const LONG_GAME: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 Nbd2 Bb7 Bc2 Re8 \
    Nf1 Bf8 Ng3 g6 a4 c5 d5 c4 Bg5 h6 Be3 Nc5 Qd2 h5 Bg5 Be7";

/// Shows that nothing said so far was played or answered: White's `a3` is the first move, and has the only answer.
async fn assert_all_was_talk(table: &Table) {
    table.fen().await;
    let board = table.type_move(&table.white, "a3").await;
    assert_says(&board, "Moves: 1. a3");
    // Only this channel counts: after a kill, another channel's last board may be posted again.
    let here = (Route::PostMessage, Some(table.channel.id));
    assert!(!table.discord.requests().iter().any(|it| (it.route, it.channel) == here));
}

#[tokio::test]
async fn forty_plies_in_the_chat_or_by_command_leave_the_challenge_and_one_board() {
    let stage = Stage::hearing_everything().await;
    let (said, typed) = (stage.table("said"), stage.table("typed"));
    assert_says(&said.start([]).await, "Just type your move");
    for (text, user) in LONG_GAME.split_whitespace().zip([&said.white, &said.black].into_iter().cycle()) {
        assert_says(&said.say(user, text).await, text);
    }
    assert!(said.settles_on(2).await[1].pings_only(&said.white));

    let by_channel = stage.discord.count(Route::DeleteMessage);
    typed.start([]).await;
    typed.play(LONG_GAME).await;
    assert_says(&typed.settles_on(2).await[1], "20. Bg5 Be7");
    assert_eq!(stage.discord.count(Route::DeleteMessage), by_channel, "tokens would have done");
}

#[tokio::test]
async fn without_the_privileged_intent_a_reply_a_mention_and_the_direct_chat_work() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let board = table.start([]).await;
    assert_says(&board, "Reply to this board with your move");
    stage.discord.say(&table.white, &table.channel, "d4");
    let reply = stage.discord.reply_to(&table.white, &table.channel, &board, "e4");
    assert_says(&table.board_after(&reply).await, "Moves: 1. e4");
    stage.crash_and_restart().await;
    assert_says(&table.say(&table.black, &format!("{} e5", stage.discord.bot().mention())).await, "1. e4 e5");

    let direct = Table { channel: stage.discord.dm(&table.white), ..table };
    assert_says(&direct.ask(&direct.white, "computer", [("color", "White".into())]).await, "Just type your move");
    stage.discord.say(&direct.white, &direct.channel, "knight to f3");
    direct.wait_for_text("1. Nf3 ").await;
    assert!(stage.succeeds(&["doctor"]).await.contains("as a reply to the first board"));
}

/// Replies to a board, and returns the one that follows.
async fn reply(table: &Table, user: &User, board: &Message, text: &str) -> Message {
    table.board_after(&table.discord.reply_to(user, &table.channel, board, text)).await
}

#[tokio::test]
async fn a_player_who_has_typed_can_reply_to_every_board_however_it_came_about() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let first = table.start([]).await;
    assert_says(&reply(&table, &table.white, &first, "e4").await, "Reply to this board");
    stage.crash_and_restart().await;
    let after_command = table.type_move(&table.black, "e5").await;
    assert!(after_command.pings_only(&table.white));
    reply(&table, &table.white, &after_command, "Bc4").await;
    table.type_move(&table.black, "Nc6").await;
    let asked_for = table.ask(&table.white, "board", []).await;
    reply(&table, &table.white, &asked_for, "Qh5").await;
    let after_command = table.type_move(&table.black, "Nf6").await;
    assert_says(&reply(&table, &table.white, &after_command, "Qxf7").await, "heckmate");
    stage.idle().await;
    assert!(table.private(&table.black).is_empty() && table.private(&table.white).is_empty());

    let next = Table { white: table.black.clone(), black: table.white.clone(), ..stage.table("next") };
    next.start([]).await;
    let board = next.type_move(&next.white, "d4").await;
    assert_says(&reply(&next, &next.black, &board, "d5").await, "1. d4 d5");
}

#[tokio::test]
async fn the_first_board_against_the_computer_can_be_replied_to_with_either_color() {
    let stage = Stage::new().await;
    for (color, text) in [("White", "Nf3"), ("Black", "Nf6")] {
        let table = Table { white: stage.discord.user(color), ..stage.table(color) };
        table.ask(&table.white, "computer", [("color", color.into())]).await;
        let board = table.wait_for_text("Reply to this board").await;
        assert_says(&reply(&table, &table.white, &board, text).await, text);
    }
}

#[tokio::test]
async fn a_board_that_answers_a_command_invites_no_reply_and_one_that_comes_anyway_is_told_what_to_do() {
    let stage = Stage::new().await;
    let table = stage.game("").await;
    let board = table.type_move(&table.white, "e4").await;
    assert_says(&board, "type something like /move");
    stage.discord.reply_to(&table.white, &table.channel, &board, "your turn");
    stage.discord.reply_to(&table.black, &table.channel, &board, "e5");
    let line = table.wait_for_text("Reply to this line with your move").await;
    stage.idle().await;
    assert!(line.content.lines().count() == 1 && table.count("didn't show me") == 1);
    assert_says(&reply(&table, &table.black, &line, "e5").await, "1. e4 e5");
    table.settles_on(2).await;
}

#[tokio::test]
async fn a_first_board_that_the_channel_refuses_comes_as_an_answer_and_invites_no_reply() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    stage.discord.fail(Route::PostMessage, 1, Fault::status(404));
    table.send(&table.white, "computer", [("color", "White".into())]).await.unwrap();
    assert!(!table.wait_for_text("type something like /move").await.is_ephemeral());
}

#[tokio::test]
async fn a_challenge_is_marked_as_accepted_once_its_board_is_there_or_that_is_slow_or_refused() {
    let stage = Stage::new().await;
    let faults = [None, Some(Fault::Delay(Duration::from_secs(4))), Some(Fault::status(404))];
    for (name, fault) in ["prompt", "slow", "refused"].into_iter().zip(faults) {
        let table = stage.table(name);
        let challenge = table.challenge([]).await;
        fault.inspect(|&fault| stage.discord.fail(Route::PostMessage, 1, fault));
        let earlier = stage.discord.requests().len();
        stage.discord.click(&table.black, &challenge, "Accept").await.unwrap();
        table.wait_for_text("White to move").await;
        assert_says(&table.wait_for_edit(&challenge, |it| it.rows.is_empty()).await, "accepted");
        let first = stage.discord.requests()[earlier].route;
        assert_eq!(first, if name == "slow" { Route::Callback } else { Route::PostMessage }, "{name}");
        table.settles_on(2).await;
    }
}

#[tokio::test]
async fn the_direct_chat_shows_why_a_move_is_illegal_and_a_call_for_help_gets_a_pointer() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let direct = Table { channel: stage.discord.dm(&table.white), ..table.clone() };
    stage.discord.say(&direct.white, &direct.channel, "hello?");
    assert_says(&direct.wait_for_text("/help").await, "/puzzle");
    direct.ask(&direct.white, "computer", [("color", "White".into())]).await;
    stage.discord.say(&direct.white, &direct.channel, "e5");
    assert_eq!(direct.wait_for_text("can't go as far as e5").await.files.len(), 1);

    let bot = stage.discord.bot().mention();
    for talk in ["help", &format!("{bot} is a good bot")] {
        stage.discord.say(&table.black, &table.channel, talk);
    }
    stage.idle().await;
    assert_eq!(table.count("/help"), 0);
    stage.discord.say(&table.black, &table.channel, &format!("{bot} Help!"));
    assert_says(&table.wait_for_text("/help").await, "/challenge");
    stage.discord.say(&table.black, &table.channel, &format!("ayuda {bot}"));
    table.wait_for_text("/ayuda").await;
}

#[tokio::test]
async fn chat_is_never_a_move_and_gets_no_answer() {
    let stage = Stage::hearing_everything().await;
    let table = stage.table("general");
    table.start([]).await;
    let talk = ["e4?", "I think e4 is best", "play e4", "e4 check", "hello", "gg", "ed", "5254", "--", "ooo", "long"];
    let said = talk.map(|text| stage.discord.say(&table.white, &table.channel, text));
    stage.discord.edit_said(&table.white, &table.channel, &said[0], "e4");
    stage.discord.say(&stage.discord.user("Eve"), &table.channel, "e4");
    let question = stage.discord.say(&table.black, &table.channel, "e5");
    stage.discord.reply_to(&table.white, &table.channel, &question, "d4");
    stage.discord.say(&table.white, &stage.discord.channel("lounge"), "e4");
    assert_all_was_talk(&table).await;
    assert!(!stage.log().contains("is best"));
    assert!(!std::fs::read(stage.path("data/sachmat.redb")).unwrap().windows(7).any(|bytes| bytes == b"is best"));
}

#[tokio::test]
async fn a_message_from_before_the_turn_began_is_no_move_however_late_it_comes() {
    let stage = Stage::hearing_everything().await;
    let table = stage.game("").await;
    let early = stage.discord.say(&table.black, &table.channel, "a5");
    table.say(&table.white, "e4").await;
    stage.discord.deliver_again(&table.black, &table.channel, &early);
    table.fen().await;
    assert_says(&table.say(&table.black, "e5").await, "1. e4 e5");
}

#[tokio::test]
async fn a_move_that_cannot_be_played_gets_a_short_answer_which_goes_with_the_turn() {
    let mut stage = Stage::hearing_everything().await;
    let table = stage.game("d4 d5 Nf3 Nf6").await;
    stage.discord.say(&table.white, &table.channel, "e5");
    let remark = table.wait_for_text("can't go as far as e5").await;
    assert!(remark.files.is_empty() && remark.pings.is_empty() && remark.content.lines().count() == 1);
    stage.discord.say(&table.white, &table.channel, "Nd2");
    stage.discord.wait_until(|| stage.discord.refresh(&remark).is_none().then_some(())).await.unwrap();
    let question = table.settles_on(3).await.remove(2);
    stage.crash_and_restart().await;
    stage.discord.click(&table.white, &question, question.buttons()[0]).acknowledged().await.unwrap();
    table.wait_for_text("Black to move").await;
    table.settles_on(2).await;
}

#[tokio::test]
async fn a_player_or_the_host_can_turn_it_off_and_it_is_off_where_no_board_could_follow() {
    let mut stage = Stage::hearing_everything().await;
    let muted = stage.table("muted");
    stage.discord.deny(&muted.channel, Permissions::SEND_MESSAGES);
    assert_says(&muted.start([]).await, "type something like /move");
    stage.discord.say(&muted.white, &muted.channel, "e4");
    assert_all_was_talk(&muted).await;

    let own = stage.table("own");
    own.ask(&own.white, "settings", [("chat-moves", false.into())]).await;
    assert_says(&own.start([]).await, "type something like /move");
    stage.discord.say(&own.white, &own.channel, "e4");
    assert_all_was_talk(&own).await;

    own.ask(&own.white, "settings", [("chat-moves", true.into())]).await;
    stage.env = vec![("CHAT_MOVES", "off".to_owned())];
    stage.crash_and_restart().await;
    let hosts = stage.table("hosts");
    assert_says(&hosts.start([]).await, "type something like /move");
    stage.discord.say(&hosts.white, &hosts.channel, "e4");
    assert_all_was_talk(&hosts).await;
}

#[tokio::test]
async fn an_old_board_goes_through_the_channel_once_its_token_has_lapsed_and_one_that_stays_loses_its_buttons() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    table.settles_on(2).await;
    stage.discord.expire_tokens();
    stage.discord.fail(Route::DeleteMessage, 1, Fault::status(500));
    let stays = table.play("e5").await.unwrap();
    table.settles_on(2).await;

    table.ask(&stage.discord.user("Ada").admin(), "server-settings", [("remove-old-boards", false.into())]).await;
    table.play("Nf3").await;
    let retired = table.wait_for_edit(&stays, |board| board.rows.is_empty()).await;
    assert!(retired.files == stays.files && retired.text() == stays.text());
}

#[tokio::test]
async fn a_thread_is_named_for_its_game_and_its_result_reaches_the_line_outside() {
    let stage = Stage::new().await;
    let parent = stage.game("e4").await;
    let challenge = parent.challenge([("time", "10+5".into())]).await;
    stage.discord.click(&parent.black, &challenge, "Accept").await.unwrap();
    let thread = stage.discord.wait_until(|| stage.discord.threads(&parent.channel).pop()).await.unwrap();
    assert_eq!(thread.name, "Game 2: Ann vs Bob · 10+5");
    let table = Table { channel: thread, ..parent.clone() };
    assert_says(&table.wait_for_text("White to move").await, "Game 2");
    table.play("f3 e5 g4 Qh4#").await;
    let line = parent.wait_for_edit(&challenge, |line| line.text().contains("0–1")).await;
    assert_says(&line, &table.channel.mention());
}

#[tokio::test]
async fn a_move_whose_board_may_not_be_posted_costs_nobody_the_game() {
    let stage = Stage::hearing_everything().await;
    let table = stage.table("general");
    table.start([("time", "15s".into())]).await;
    table.play("e4 e5").await;
    stage.discord.deny(&table.channel, Permissions::SEND_MESSAGES);
    stage.discord.say(&table.white, &table.channel, "Nf3");
    stage.advance(Duration::from_secs(17)).await;
    table.fen().await;
    assert_says(&table.wait_for_text("2. Nf3").await, "Black to move");
    assert_says(&table.type_move(&table.black, "Nc6").await, "White to move");
}

#[tokio::test]
async fn a_second_message_is_no_move_in_a_position_that_a_premove_has_made_unseen() {
    let stage = Stage::hearing_everything().await;
    let table = stage.game("e4").await;
    table.ask(&table.white, "premove", [("moves", "Nf3".into())]).await;
    stage.discord.fail(Route::PostMessage, 1, Fault::RateLimit(Duration::from_secs(1)));
    stage.discord.say(&table.black, &table.channel, "e5");
    stage.discord.wait_for_requests(Route::PostMessage, 1).await.unwrap();
    let board = table.say(&table.black, "c5").await;
    assert_says(&board, "**Bob** played **e5**. **Ann** played **Nf3**.");
    assert_says(&table.say(&table.black, "Nc6").await, "2. Nf3 Nc6");
}
