//! Games and studies by their links.

use std::time::Duration;

use sachmat::playground::{Message, Site, SiteFault};

use super::sharing::DAY;
use super::{AFTER_F3, MATE, is_seen_from};
use crate::people::accounts::link;
use crate::stage::{FOOLS_MATE, Stage, Table, assert_refused, assert_says};

impl Table {
    async fn open(&self, command: &str, link: &str) -> Message {
        self.ask(&self.white, command, [("game", link.into())]).await
    }
}

#[tokio::test]
async fn a_lichess_game_opens_by_each_shape_of_link_and_its_secret_goes_nowhere() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let link = stage.sites.add_game(Site::Lichess, "Cyril", "Dana", FOOLS_MATE, "0-1");
    let bare = link.trim_start_matches("https://");
    for text in [format!("<{link}>"), format!("1. e4 was better: ||www.{bare}?a=1||"), format!("[game]({link}sEcR)")] {
        assert_refused(&table.open("replay", &text).await, MATE);
    }
    let pointed = table.ask(&table.white, "replay", [("moves", format!("{link}/black#1").into())]).await;
    assert_says(&pointed, AFTER_F3);
    assert!(is_seen_from(&pointed, "Black"));
    let secret = format!("{link}sEcR");
    assert_says(&table.replay_message(&stage.discord.say(&table.black, &table.channel, &secret)).await, MATE);
    let review = table.open("review", &secret).await;
    table.wait_for_edit(&review, |review| review.text().contains("Dana")).await;
    let post = table.open("share", &secret).await;
    assert!(post.text().contains(&link) && !post.text().contains("sEcR") && post.prompt.is_none(), "{post:?}");
    table.attach(format!("[Event \"{secret}\"] 1. e4 {{{secret}}} *")).await;
    let typing = stage.discord.autocomplete(&table.white, &table.channel, "replay", "game", &secret);
    assert_eq!(typing.await.unwrap().choices, []);

    assert_eq!(stage.sites.requests().len(), 1);
    let backup = stage.restore_from_backup().await;
    assert!(![backup, stage.log(), stage.sites.requests().concat()].concat().contains("sEcR"));
}

#[tokio::test]
async fn what_may_not_or_cannot_be_opened_is_refused_with_its_cause() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let in_play = stage.sites.add_game(Site::Lichess, "Cyril", "Dana", "e4 e5", "*");
    let duck = stage.sites.add_game(Site::Lichess, "Cyril", "Dana", "e4 e5", "1-0");
    stage.sites.change_game(&duck, |game| game.variant = "duck".to_owned());
    for command in ["replay", "review", "share"] {
        assert_refused(&table.open(command, &in_play).await, "still being played on Lichess");
        assert!(table.open(command, &duck).await.text().to_lowercase().contains("variant **duck**"));
    }
    assert_refused(&table.open("replay", "lichess.org/AAAAAAAA").await, "Lichess has no game");
    assert_refused(&table.open("replay", "lichess.org/study/AAAAAAAA").await, "won't give me that study");
    let asked = stage.sites.requests().len();
    assert_refused(&table.open("replay", "https://lichess.org/training").await, "doesn't lead to a game");
    assert_refused(&table.open("replay", "https://lichess.org.example.com/AAAAAAA1").await, "from that site");
    assert_refused(&table.open("replay", "chess.com/game/live/5").await, "/link");

    stage.env.push(("SITES", "off".to_owned()));
    stage.crash_and_restart().await;
    assert_refused(&table.open("replay", &duck).await, "Share & export");
    let mut options = stage.discord.commands(None).into_iter().flat_map(|command| command.options);
    assert!(options.all(|option| option.name != "game" || !option.description.contains("link")));
    assert_eq!(stage.sites.requests().len(), asked);
}

#[tokio::test]
async fn a_site_in_trouble_is_named_and_games_here_go_on() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    let link = stage.sites.add_game(Site::Lichess, "Cyril", "Dana", FOOLS_MATE, "0-1");
    for (fault, text) in [
        (SiteFault::Html, "Lichess sent an answer that I can't read"),
        (SiteFault::Huge, "Lichess sent more than"),
        (SiteFault::Status(429), "Lichess wants a break"),
    ] {
        stage.sites.fail(Site::Lichess, "", 1, fault);
        assert_refused(&table.open("share", &link).await, text);
    }
    assert_refused(&table.open("replay", &link).await, "Lichess wants a break");
    stage.advance(Duration::from_secs(61)).await;

    stage.sites.fail(Site::Lichess, "", 1, SiteFault::Hang);
    let waiting = table.send(&table.white, "replay", [("game", (&link).into())]).acknowledged().await.unwrap();
    table.play("e5").await;
    table.wait_for_edit(waiting.message(), |answer| answer.text().contains("Lichess is too slow")).await;
    stage.advance(Duration::from_secs(30)).await;
    assert_says(&table.open("replay", &link).await, MATE);
    assert_eq!(table.count("shared a game"), 0);
}

#[tokio::test]
async fn a_study_is_listed_and_a_chapter_opens() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let chapter = |name: &str| format!("[StudyName \"Traps\"]\n[ChapterName \"{name}\"]\n\n1. f3 (1. e4) e5 *\n\n");
    stage.sites.add_study("Study001", &(chapter("One") + &chapter("Two")));
    stage.sites.add_study("Study001/Chapter2", &chapter("Two"));
    let list = table.open("replay", "https://lichess.org/study/Study001").await;
    assert_refused(&list, "This study has 2 chapters");
    assert_says(&table.choose(&list, "1. One").await, "Traps · One");
    assert_says(&table.open("replay", "lichess.org/study/Study001/Chapter2#1").await, AFTER_F3);
    assert_refused(&table.open("share", "lichess.org/study/Study001").await, "one chapter's link");
    assert_says(&table.open("share", "lichess.org/study/Study001/Chapter2").await, "Traps · Two");
}

#[tokio::test]
async fn a_chess_com_link_is_found_among_the_games_of_the_asker_or_its_poster() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    link(&stage, &table, &table.white, Site::ChessCom, 1500).await;
    link(&stage, &table, &table.black, Site::ChessCom, 1500).await;
    let own = stage.sites.add_game(Site::ChessCom, "Cyril", "Ann", FOOLS_MATE, "0-1");
    stage.sites.change_game(&own, |game| game.ended -= 40 * DAY);
    let other = stage.sites.add_game(Site::ChessCom, "Ann", "Cyril", "e4", "1-0");
    stage.sites.change_game(&other, |game| game.variant = "bughouse".to_owned());
    let bobs = stage.sites.add_game(Site::ChessCom, "Bob", "Cyril", "f3", "0-1");

    let viewer = table.open("replay", &own.replace("/game/", "/analysis/game/")).await;
    assert_says(&viewer, MATE);
    assert!(is_seen_from(&viewer, "Black"));
    assert_refused(&table.open("replay", &other).await, "Bughouse");
    assert_refused(&table.open("replay", &own.replace("live", "daily")).await, "isn't among your finished games");
    assert_refused(&table.open("replay", &bobs).await, "pick **PGN**");
    assert_says(&table.replay_message(&stage.discord.say(&table.black, &table.channel, &bobs)).await, AFTER_F3);
}

#[tokio::test]
async fn chess_coms_variants_open_whether_or_not_the_pgn_names_them() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    link(&stage, &table, &table.white, Site::ChessCom, 1500).await;
    let games = [
        ("crazyhouse", "[Variant \"Crazyhouse\"]", "1. e4 d5 2. exd5 Qxd5 3. P@e4", "Crazyhouse"),
        ("threecheck", "[Variant \"3-Check\"]", "1. e4 e5 2. Bc4 Nc6 3. Bxf7+ Kxf7 4. Qh5+ g6 5. Qxg6#", "Three-check"),
        ("kingofthehill", "", "1. e4 e5 2. Ke2 a6 3. Kd3 a5 4. Kc4 a4 5. Kd5#", "King of the Hill"),
    ];
    let links = games.map(|(rules, tag, moves, _)| {
        let link = stage.sites.add_game(Site::ChessCom, "Ann", "Cyril", "e4", "1-0");
        let pgn = format!("[Event \"Live Chess\"]\n[Result \"1-0\"]\n{tag}\n\n{moves} 1-0\n");
        stage.sites.change_game(&link, |game| (game.variant, game.pgn) = (rules.to_owned(), Some(pgn)));
        link
    });
    for (link, (_, _, moves, name)) in links.iter().zip(games) {
        let viewer = table.open("replay", link).await;
        assert_says(&viewer, name);
        assert_says(&viewer, moves.rsplit([' ', 'P']).next().unwrap());
    }
}

#[tokio::test]
async fn the_latest_game_anywhere_is_shared_and_kept_until_its_sharer_is_forgotten() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob) = (&table.white, &table.black);
    link(&stage, &table, ann, Site::Lichess, 1500).await;
    link(&stage, &table, ann, Site::ChessCom, 1500).await;
    let minute = Duration::from_secs(60);
    let mut posts = Vec::new();
    for (site, opponent) in [(Site::Lichess, "Cyril"), (Site::ChessCom, "Dana")] {
        stage.sites.add_game(site, "Ann", opponent, FOOLS_MATE, "0-1");
        let post = table.ask(ann, "share", []).await;
        assert_says(&post, &format!("**{opponent}** (1"));
        posts.push(post);
        stage.advance(minute).await;
    }
    stage.game(FOOLS_MATE).await;
    stage.sites.add_game(Site::Lichess, "Ann", "Eve", "e4", "*");
    assert_says(&table.ask(ann, "share", []).await, "**Bob**");
    stage.sites.fail(Site::ChessCom, "", 1, SiteFault::Status(503));
    assert_refused(&table.ask(ann, "share", []).await, "can't reach chess.com");

    stage.advance(2 * DAY).await;
    stage.restore_from_backup().await;
    assert_says(&table.click(bob, &posts[0], "Step through").await, "Cyril");
    table.forget(ann).await;
    assert_refused(&table.click(bob, &posts[0], "Step through").await, "erases their data");
    assert!(!stage.restore_from_backup().await.contains("Cyril"));
}

#[tokio::test]
async fn the_moves_beside_a_link_open_if_it_cannot_be_fetched_unless_it_is_in_play() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (link, moves) = ("https://www.chess.com/game/live/1", "1. f3 e5 2. g4 Qh4#");
    assert_says(&table.ask(&table.white, "replay", [("moves", format!("{link} {moves}").into())]).await, MATE);
    let message = stage.discord.say(&table.black, &table.channel, &format!("<@123> <{link}>\n```{moves}```"));
    assert_says(&table.replay_message(&message).await, MATE);
    assert_refused(&table.open("replay", &format!("{link} 1. f3 e5")).await, "/link");
    let in_play = stage.sites.add_game(Site::Lichess, "Cyril", "Dana", "e4 e5", "*");
    assert_refused(&table.open("replay", &format!("{in_play} {moves}")).await, "still being played");
}

#[tokio::test]
async fn a_broadcast_in_play_and_an_empty_study_are_refused() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let game = |result: &str| {
        format!("[Result \"{result}\"]\n[GameURL \"https://lichess.org/broadcast/a/b/c\"]\n\n1. f3 {result}\n\n")
    };
    stage.sites.add_study("Round001", &(game("0-1") + &game("*")));
    stage.sites.add_study("Round001/Finished", &game("0-1"));
    stage.sites.add_study("Nothing1", "\n");
    assert_refused(&table.open("review", "lichess.org/study/Round001").await, "still being played");
    assert_says(&table.open("replay", "lichess.org/study/Round001/Finished").await, AFTER_F3);
    assert_refused(&table.open("replay", "lichess.org/study/Nothing1").await, "at that link");
}
