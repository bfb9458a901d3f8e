use sachmat::playground::Permissions;

use crate::stage::{Stage, Table, assert_refused, assert_says};

#[tokio::test]
async fn only_the_challenged_person_may_answer() {
    let stage = Stage::new().await;
    let (table, eve) = (stage.table("general"), stage.discord.user("Eve"));
    let challenge = table.challenge([]).await;
    assert!(challenge.pings_only(&table.black));
    for label in ["Accept", "Decline", "Cancel"] {
        assert_refused(&table.click(&eve, &challenge, label).await, "This challenge is for");
    }
    assert_refused(&table.click(&table.white, &challenge, "Accept").await, "against yourself");

    let declined = table.click(&table.black, &challenge, "Decline").await;
    assert_says(&declined, "**Bob** declined");
    assert!(declined.buttons().is_empty());
    assert_refused(&table.click(&table.black, &challenge, "Accept").await, "has been answered");

    let challenge = table.challenge([]).await;
    assert_says(&table.click(&table.white, &challenge, "Cancel").await, "**Ann** cancelled");
}

#[tokio::test]
async fn a_challenge_that_could_never_be_played_is_refused() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let robot = stage.discord.user("Robot").bot();
    assert_refused(&table.ask(&table.white, "challenge", [("opponent", (&table.white).into())]).await, "yourself");
    assert_refused(&table.ask(&table.white, "challenge", [("opponent", (&robot).into())]).await, "Other bots");
    let positions = [
        ("hello", "needs 8 rows"),
        ("https://lichess.org/q7ZvsdUF", "doesn't have a position written in it"),
        ("8/8/8/8/8/8/8/4K3 w - - 0 1", "Black must have exactly one king"),
        ("k7/8/1Q6/8/8/8/8/K7 b - - 0 1", "stalemate"),
    ];
    for (fen, cause) in positions {
        assert_refused(&table.challenge([("fen", fen.into())]).await, cause);
    }
    let alone = Table { channel: stage.discord.dm(&table.white), ..table };
    assert_refused(&alone.ask(&alone.white, "challenge", []).await, "Nobody else");
}

#[tokio::test]
async fn a_chess960_position_starts_a_chess960_game_unless_ordinary_chess_is_asked_for() {
    let stage = Stage::new().await;
    let link = "https://lichess.org/editor/1r3kr1/pp3ppp/8/8/8/8/PP3PPP/1R3KR1_w_GBgb_-_0_1?color=white";
    let table = stage.table("general");
    table.start([("fen", link.into())]).await;
    table.play("O-O").await;
    assert_eq!(table.fen().await, "1r3kr1/pp3ppp/8/8/8/8/PP3PPP/1R3RK1 b kq - 1 1");
    assert!(table.pgn().await.contains("[Variant \"Chess960\"]"));
    assert_eq!(table.count("castling rights"), 0);

    let table = stage.table("ordinary");
    let challenge = table.challenge([("fen", link.into()), ("variant", "Standard".into())]).await;
    assert_says(&challenge, "set **variant** to **Chess960**");
    table.click_through(&table.black, &challenge, "Accept").await;
    assert_eq!(table.fen().await, "1r3kr1/pp3ppp/8/8/8/8/PP3PPP/1R3KR1 w - - 0 1");
}

#[tokio::test]
async fn dropped_castling_rights_are_a_private_note_against_the_computer() {
    let stage = Stage::new().await;
    for wants_thread in [false, true] {
        let table = Table { black: stage.discord.bot(), ..stage.table(&format!("thread-{wants_thread}")) };
        let stale = "r3k3/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq - 0 1";
        table.challenge([("fen", stale.into()), ("thread", wants_thread.into())]).await;
        assert!(table.wait_for_text("I left out the castling rights").await.is_ephemeral());
    }
}

#[tokio::test]
async fn two_people_accepting_at_once_start_one_game() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let challenge = table.ask(&table.white, "challenge", []).await;
    let clicks = ["Bob", "Eve", "Bob"].map(|name| stage.discord.click(&stage.discord.user(name), &challenge, "Accept"));
    let mut accepted = 0;
    for click in clicks {
        accepted += usize::from(!click.await.unwrap().is_ephemeral());
    }
    assert_eq!(accepted, 1);
    assert_says(&table.wait_for_text("White to move").await, "Game 1");
    assert_eq!(stage.discord.threads(&table.channel), []);
}

#[tokio::test]
async fn a_busy_channel_sends_the_next_game_to_a_thread_and_a_busy_thread_to_a_sibling() {
    let stage = Stage::new().await;
    let first = stage.game("e4").await;
    let mut busy = first.clone();
    for (count, opening) in [(1, "d4"), (2, "c4")] {
        let challenge = busy.challenge([]).await;
        assert_says(&challenge, "its own thread");
        stage.discord.click(&busy.black, &challenge, "Accept").await.unwrap();
        let thread =
            stage.discord.wait_until(|| stage.discord.threads(&first.channel).get(count - 1).cloned()).await.unwrap();
        busy.wait_for_text(&thread.mention()).await;
        busy.channel = thread;
        assert!(busy.wait_for_text("White to move").await.pings.contains(&busy.white.id));
        busy.play(opening).await;
    }
    assert!(first.pgn().await.contains("1. e4 *"));
    assert!(busy.pgn().await.contains("1. c4 *"));
}

#[tokio::test]
async fn where_no_thread_can_be_made_the_refusal_says_why() {
    let stage = Stage::new().await;
    let table = stage.game("").await;
    let early = table.challenge([]).await;
    stage.discord.deny(&table.channel, Permissions::CREATE_PUBLIC_THREADS);
    assert_refused(&table.click(&table.black, &early, "Accept").await, "Create Public Threads");
    table.click(&table.white, &early, "Cancel").await;
    assert_refused(&table.challenge([]).await, "Create Public Threads");

    let voice = Table { channel: stage.discord.voice_channel("lounge"), ..table };
    assert_refused(&voice.challenge([("thread", true.into())]).await, "this kind of channel");
}

#[tokio::test]
async fn a_private_channel_gets_a_warning_and_follow_ups_as_text() {
    let stage = Stage::new().await;
    let table = stage.table("secret");
    stage.discord.deny(&table.channel, Permissions::VIEW_CHANNEL | Permissions::ATTACH_FILES);
    let challenge = table.challenge([]).await;
    assert_says(&challenge, "**View Channel**");
    assert_says(&challenge, "**Attach Files**");
    let board = table.click_through(&table.black, &challenge, "Accept").await;
    assert!(board.files.is_empty() && board.embeds.len() == 1);
    assert_says(&board, "2  P  P  P  P  P  P  P  P ");
}

#[tokio::test]
async fn a_time_is_read_as_players_write_it() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let mut misread = Vec::new();
    for (text, meaning) in [
        ("3/4+0", "45 seconds each"),
        ("40/90+30", "number of moves"),
        ("90'+30\"", "90 minutes each, plus 30 seconds"),
        ("1 day per move", "1 day a move"),
    ] {
        let answer = table.ask(&stage.discord.user(text), "challenge", [("time", text.into())]).await;
        misread.extend((!answer.text().contains(meaning)).then_some(text));
    }
    assert_eq!(misread, [""; 0]);
}

#[tokio::test]
async fn moves_serve_as_a_position_to_start_from() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    assert_refused(&table.challenge([("fen", "1. e4 e5 2. Ke3".into())]).await, "Ke3");
    let shuffled = stage.table("960").challenge([("fen", "1. e4".into()), ("variant", "Chess960".into())]).await;
    assert_says(&shuffled, "Chess960");
    stage.table("960").click(&table.white, &shuffled, "Cancel").await;
    table.start([("fen", "1. e4 e5 2. f4".into())]).await;
    assert_eq!(table.fen().await, "rnbqkbnr/pppp1ppp/8/4p3/4PP2/8/PPPP2PP/RNBQKBNR b KQkq - 0 2");
}

#[tokio::test]
async fn the_terms_are_in_the_challengers_language_too() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let table = Table { white: table.white.speaking("es-ES"), black: table.black.speaking("es-ES"), ..table };
    let challenge = table.challenge([]).await;
    assert_says(&challenge, "blancas");
    assert_says(&challenge, "White");
}
