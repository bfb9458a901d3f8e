//! A server with many rated members. All that has no scene of its own is done here too.

use std::time::Duration;

use sachmat::playground::{Argument, OptionKind, Site, User};

use crate::inputs::{self, member};
use crate::repertoire;
use crate::stage::Table;
use crate::timer::{REPEATS, Timer};

pub async fn play(timer: &mut Timer, members: usize) {
    inputs::fill_club(&mut timer.stage, members, 2 * members).await;
    let discord = &timer.stage.discord;
    let (ann, hall) = (&discord.user("Ann").admin(), &discord.channel("general"));
    for name in ["leaderboard", "profile", "mod stats"] {
        timer.look(ann, hall, name, &[]).await;
    }
    let variant = || ("of", "Atomic".into());
    timer.look(ann, hall, "leaderboard (variant)", &[variant()]).await;
    link_accounts(timer).await;
    play_short_games(timer).await;
    timer.type_into(ann, hall, "").await;
    try_the_other_commands(timer, ann).await;

    for keeps_ratings in [true, true, false] {
        let options = [("name", "Spring".into()), ("keep-ratings", keeps_ratings.into())];
        let question = timer.command(ann, hall, "mod season", &options).await;
        timer.explore(ann, question.message()).await;
        let question = timer.command(ann, hall, "mod season", &options).await;
        timer.press(ann, question.message(), if keeps_ratings { "season!" } else { "season! (afresh)" }).await;
    }
    timer.look(ann, hall, "leaderboard (season)", &[("season", "1".into())]).await;
    timer.look(ann, hall, "leaderboard (variant's season)", &[("season", "1".into()), variant()]).await;
}

/// Sends each command that the scene has not timed, with plain samples, so that a new one joins by itself.
async fn try_the_other_commands(timer: &Timer, user: &User) {
    let (stage, discord) = (&timer.stage, &timer.stage.discord);
    for (name, options) in repertoire::commands(discord) {
        let act = format!("/{name}");
        if timer.has_timed(&act) {
            continue;
        }
        let required = options.iter().filter(|option| option.required);
        let arguments = Vec::from_iter(required.map(|option| {
            let argument: Argument = match option.kind {
                _ if let Some(choice) = option.choices.first() => (&choice.name).into(),
                OptionKind::Text => repertoire::samples(&option.name)[0].into(),
                OptionKind::Integer => 2000.into(),
                OptionKind::User => (&member(stage, 0)).into(),
                OptionKind::Role => (&discord.role("Expert")).into(),
                other => panic!("teach the benchmark to fill in a {other:?}"),
            };
            (option.name.as_str(), argument)
        }));
        let room = discord.channel(&name);
        if let Ok(reply) = timer.time(&act, || discord.slash(user, &room, &name, arguments)).await {
            for message in &reply.messages {
                timer.explore(user, message).await;
            }
        }
    }
}

/// Links two members to Lichess, by the command and by the lobby's form, and has them arrange a game there.
async fn link_accounts(timer: &Timer) {
    let (stage, discord) = (&timer.stage, &timer.stage.discord);
    let (one, other, room) = (&member(stage, 1), &member(stage, 2), &discord.channel("accounts"));
    let names = ["Queen", "King"];
    names.iter().for_each(|name| stage.sites.account(Site::Lichess, name, |account| account.rate("blitz", 1900)));
    let by_command =
        timer.command(one, room, "link", &[("site", "Lichess".into()), ("username", names[0].into())]).await;
    let panel = timer.command(&discord.user("Boss").admin(), room, "lobby", &[]).await;
    let form = timer.press(other, timer.press(other, panel.message(), "lobby-link").await.message(), "link-name").await;
    let by_form = timer.insist("[link-name] (form)", || discord.submit_modal(other, &form, &[names[1]])).await;
    for ((user, code), name) in [(one, by_command), (other, by_form)].into_iter().zip(names) {
        stage.sites.account(Site::Lichess, name, |account| account.bio = code.text());
        timer.press(user, code.message(), "link-check").await;
    }
    let terms = [("opponent", other.into()), ("on", "Lichess".into()), ("time", "3+2".into())];
    timer
        .press(other, timer.command(one, room, "challenge (Lichess)", &terms).await.message(), "accept (Lichess)")
        .await;
    timer.press(one, &timer.latest(room, "call-off").await, "call-off").await;
    timer.press(one, timer.command(one, room, "link (list)", &[]).await.message(), "unlink").await;
}

/// Ends games in each way, and opens the pickers that only odd positions have.
async fn play_short_games(timer: &Timer) {
    let table = timer.stage.table("short");
    let Table { white, black, channel, .. } = &table;
    let opponent = [("opponent", black.into())];
    timer.press(black, timer.command(white, channel, "challenge", &opponent).await.message(), "decline").await;
    timer.press(white, timer.command(white, channel, "challenge", &opponent).await.message(), "cancel").await;
    let odd_positions = [
        ("Standard", "4k3/1P6/8/8/8/8/8/7K w"),
        ("Crazyhouse", "4k3/8/8/8/8/8/8/4K3[Nn] w"),
        ("Horde", "4k3/8/PPPPPPPP/8/PPPPPPPP/8/PPPPPPPP/8 w"),
    ];
    for (variant, fen) in odd_positions {
        let board = table.start([("variant", variant.into()), ("fen", fen.into())]).await;
        let picker = timer.picker(white, &board).await;
        if variant == "Standard" {
            let pawn = repertoire::controls(&picker).find(|control| control.id.contains(":b7")).unwrap();
            timer.explore(white, timer.press(white, &picker, pawn.id).await.message()).await;
        }
        timer.explore(white, &picker).await;
        timer.explore(white, &board).await;
        timer.command(white, channel, "abort", &[]).await;
    }
    let board = table.start([]).await;
    timer.press(white, timer.press(white, &board, "resign").await.message(), "leave!").await;
    table.start([]).await;
    table.play("e4 e5").await;
    let moderator = &white.clone().moderator();
    timer.press(moderator, &table.ask(moderator, "abort", []).await, "abort!").await;
    for _ in 0..REPEATS {
        table.start([("rated", true.into())]).await;
        let board = table.play("e4 e5").await.unwrap();
        timer.press(white, timer.press(white, &board, "resign").await.message(), "resign!").await;
    }
    // White misses a mate, which becomes her puzzle.
    table.start([]).await;
    table.play("e4 e5 Bc4 Nc6 Qh5 Nf6 a3 Nxh5").await;
    timer.command(white, channel, "resign", &[]).await;
    let review = timer.command(white, channel, "review", &[]).await;
    timer.look(white, channel, "puzzle (own games)", &[("from", "My games".into())]).await;
    for point in repertoire::controls(review.message()).filter(|control| control.name() == "point") {
        timer.explore(white, timer.press(white, review.message(), point.id).await.message()).await;
    }
    table.start([("time", "none".into())]).await;
    table.play("d4 d5 Nf3 Nf6").await;
    timer.press(white, &table.type_move(white, "Nd2").await, "play").await;
    timer.stage.advance(Duration::from_hours(15 * 24)).await;
    timer.command(white, channel, "claim", &[]).await;
}
