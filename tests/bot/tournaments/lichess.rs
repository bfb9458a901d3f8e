//! Tournaments whose games are played on Lichess.

use std::time::Duration;

use sachmat::playground::{Argument, Message, Site, SiteFault};

use super::{Hall, NAMES, players, results, seasons};
use crate::play::lichess::link;
use crate::stage::{FOOLS_MATE, Stage, Table, assert_refused, assert_says};

const MINUTE: Duration = Duration::from_mins(1);

async fn started(stage: &Stage, format: &str, count: usize, more: (&str, Argument)) -> Hall {
    let hall = Hall::timed(stage, format, "3+2", 0, [("on", "Lichess".into()), more]).await;
    assert_refused(&hall.press("Ann", "Join").await, "first link your account");
    for name in &NAMES[..count] {
        link(stage, &hall.lobby, &stage.discord.user(name)).await;
        assert_refused(&hall.press(name, "Join").await, "You have joined");
    }
    hall.press("Ann", "Start").await;
    hall
}

/// Returns the game that got this link, counted from 0, with the message that gives it and its id there.
async fn summoned(stage: &Stage, hall: &Hall, index: usize) -> (Table, Message, String) {
    let discord = stage.discord.clone();
    let find = || {
        let (id, _) = stage.sites.challenges().into_iter().nth(index)?;
        discord.threads(&hall.lobby.channel).into_iter().find_map(|thread| {
            let summons = discord.messages(&thread).into_iter().find(|it| it.text().contains(&id))?;
            Some((thread, summons, id.clone()))
        })
    };
    let (channel, summons, id) = discord.wait_until(find).await.unwrap();
    let [white, black] = players(&discord, &summons);
    (Table { white, black, channel, discord }, summons, id)
}

#[tokio::test]
async fn games_come_home_and_showing_up_decides_forfeits_but_downtime_does_not() {
    let mut stage = Stage::new().await;
    let hall = started(&stage, "Swiss", 6, ("rounds", 1.into())).await;
    summoned(&stage, &hall, 2).await;
    stage.wait_for_outbox().await;
    stage.stop("KILL").await;
    stage.advance(10 * MINUTE).await;
    stage.start().await;

    let (played, summons, id) = summoned(&stage, &hall, 3).await;
    assert_eq!((summons.buttons(), summons.pings.len()), (vec!["I'm here"], 2));
    assert_refused(&played.type_move(&played.white, "e4").await, &id);
    stage.sites.play_challenge(&id, "f3 e5", "*");
    assert_refused(&played.ask(&played.white, "resign", []).await, &id);
    let (forfeited, summons, _) = summoned(&stage, &hall, 4).await;
    assert_refused(&forfeited.click(&forfeited.black, &summons, "I'm here").await, "open the link");
    let (deserted, ..) = summoned(&stage, &hall, 5).await;
    stage.advance(2 * MINUTE).await;
    assert_eq!(forfeited.count("forfeit."), 0);

    // A game that has begun there goes on, even if its player leaves the tournament.
    hall.lobby.click(&played.black, &hall.press(&played.black.name, "Leave").await, "Yes, leave").await;
    assert_says(&forfeited.wait_for_text("has not shown up").await, "Black wins by forfeit");
    deserted.wait_for_text("so neither scores").await;
    stage.sites.play_challenge(&id, FOOLS_MATE, "0-1");
    hall.lobby.wait_for_text("Congratulations").await;
    let (report, _) = hall.export("lichess").await;
    let scores =
        [played, forfeited, deserted].map(|it| [it.white, it.black].map(|it| results(&report, &it.name)).concat());
    assert_eq!(scores, ["01", "-+", "--"]);
}

#[tokio::test]
async fn a_weekly_arena_from_a_position_has_its_games_there_and_passes_its_prize() {
    let stage = Stage::new().await;
    let (lobby, prize) = (stage.table("general"), stage.discord.role("Champion"));
    let plan = [("name", "Gambits"), ("format", "Arena"), ("time", "3+2"), ("starts", "in 1m"), ("duration", "5m")];
    let more = [("repeat", "Weekly"), ("position", "1. e4 e5 2. f4"), ("on", "Lichess")];
    let plan = plan.into_iter().chain(more).map(|(name, value)| (name, value.into()));
    let organiser = lobby.white.clone().admin();
    let reply =
        stage.discord.slash(&organiser, &lobby.channel, "tournament create", plan.chain([("prize", (&prize).into())]));
    let hall = Hall { card: reply.await.unwrap().message().clone(), discord: stage.discord.clone(), lobby };
    for name in &NAMES[..2] {
        link(&stage, &hall.lobby, &stage.discord.user(name)).await;
        hall.press(name, "Join").await;
    }
    let (first, summons, id) = summoned(&stage, &hall, 0).await;
    assert_eq!(summons.buttons(), ["I'm here", "Pause"]);
    stage.sites.play_challenge(&id, "exf4 Nf3", "0-1");
    let (second, summons, _) = summoned(&stage, &hall, 1).await;
    assert_eq!((&second.channel, &second.white), (&first.channel, &first.black));
    second.click(&second.white, &summons, "I'm here").await;
    stage.advance(4 * MINUTE).await;
    assert!(hall.lobby.wait_for_text("missed a game").await.pings_only(&first.white));
    let podium = hall.lobby.wait_for_text("Congratulations").await;
    assert_says(&podium, &format!("🥇 {} · 4", first.black.mention()));
    assert_says(&podium, &format!("<@&{}>", prize.id));
    assert_says(&hall.lobby.wait_for_text("Tournament 2").await, "Arena · 5 minutes");
}

#[tokio::test]
async fn a_season_gets_its_link_once_both_are_there_and_another_if_that_lapses() {
    let stage = Stage::new().await;
    let hall = started(&stage, "Knockout", 2, ("round-days", 7.into())).await;
    let table = hall.games(1..=1).await.remove(0);
    stage.advance(20 * MINUTE).await;
    assert_eq!(stage.sites.challenges().len(), 0);
    seasons::meet(&table, &table.wait_for_text("agree on a time").await, "ready on Lichess").await;
    stage.advance(3 * MINUTE).await;
    seasons::meet(&table, &table.wait_for_text("did not begin on Lichess").await, "ready on Lichess").await;
    stage.sites.play_challenge(&summoned(&stage, &hall, 1).await.2, FOOLS_MATE, "0-1");
    assert_says(&hall.lobby.wait_for_text("Congratulations").await, &format!("🥇 {}", table.black.mention()));
}

#[tokio::test]
async fn a_variants_arena_is_played_there_from_its_usual_start_and_here_from_any() {
    let atomic = || ("variant", Argument::from("Atomic"));
    let position = || ("position", Argument::from("1. Nf3 d5 2. Ne5"));
    let stage = Stage::new().await;
    let refused = Hall::timed(&stage, "Swiss", "3+2", 0, [atomic(), position(), ("on", "Lichess".into())]).await;
    assert_refused(&refused.card, "only from its usual start");
    let hall = started(&stage, "Arena", 2, atomic()).await;
    let (table, _, id) = summoned(&stage, &hall, 0).await;
    assert_eq!(stage.sites.challenges()[0].1["variant"], "atomic");
    stage.sites.play_challenge(&id, "Nf3 d5 Ne5 a6 Nxf7#", "1-0");
    table.wait_for_text("White wins by explosion").await;

    let stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Arena", "3+2", 2, [atomic(), position()]).await;
    hall.press("Ann", "Start").await;
    let table = hall.games(1..=1).await.remove(0);
    table.type_move(&table.black, "a6").await;
    assert_says(&table.type_move(&table.white, "Nxf7").await, "White wins by explosion");
}

#[tokio::test]
async fn a_game_can_be_given_up_here_until_it_has_begun_there() {
    let stage = Stage::new().await;
    let hall = started(&stage, "Swiss", 2, ("rounds", 1.into())).await;
    let (table, ..) = summoned(&stage, &hall, 0).await;
    assert_refused(&table.ask(&table.white, "resign", []).await, "You have left the game");
    seasons::press(&table, &table.black, &table.wait_for_text("to take the point").await, "I'm here").await;
    table.wait_for_text("Black wins by forfeit").await;
}

#[tokio::test]
async fn a_game_can_be_given_up_while_lichess_has_yet_to_give_its_link() {
    let stage = Stage::new().await;
    stage.sites.fail(Site::Lichess, "challenge", 100, SiteFault::Status(503));
    let hall = started(&stage, "Swiss", 2, ("rounds", 1.into())).await;
    let channel = stage.discord.wait_until(|| stage.discord.threads(&hall.lobby.channel).pop()).await.unwrap();
    let table = Table { channel, ..hall.lobby.clone() };
    let (ann, bob) = (&table.white, &table.black);
    table.wait_for_text("has not given me a link yet").await;
    assert_refused(&table.type_move(bob, "e4").await, "Its link is not there yet");

    assert_refused(&table.ask(ann, "resign", []).await, "You have left the game");
    table.wait_for_text("wins by forfeit").await;
    hall.lobby.wait_for_text("It is over").await;
    let (report, _) = hall.export("lichess-unarranged").await;
    assert_eq!([ann, bob].map(|it| results(&report, &it.name)), ["-", "+"]);

    stage.sites.heal();
    stage.advance(2 * MINUTE).await;
    assert_eq!(stage.sites.challenges().len(), 0);
}

#[tokio::test]
async fn a_locked_table_moves_a_game_that_has_not_begun_there_and_spares_one_that_has() {
    let stage = Stage::new().await;
    let hall = started(&stage, "Swiss", 2, ("rounds", 1.into())).await;
    let (first, _, void) = summoned(&stage, &hall, 0).await;
    stage.discord.lock(&first.channel);
    assert_eq!(hall.lobby.wait_for_text("game 1 is called off").await.pings, [first.white.id, first.black.id].into());
    let (second, _, id) = summoned(&stage, &hall, 1).await;
    assert_ne!(second.channel, first.channel);

    // Nobody can take the first link back, but what is played by it counts for nothing.
    stage.sites.play_challenge(&void, "e4 e5", "1-0");
    stage.sites.play_challenge(&id, "f3 e5", "*");
    stage.advance(MINUTE).await;
    stage.discord.lock(&second.channel);
    stage.advance(MINUTE).await;
    stage.sites.play_challenge(&id, FOOLS_MATE, "0-1");
    assert_says(&hall.lobby.wait_for_text("Congratulations").await, &format!("🥇 {}", second.black.mention()));
    assert_eq!((hall.lobby.count("is called off"), stage.sites.challenges().len()), (1, 2));
    assert!(hall.export("lichess-locked").await.1.contains("2. g4 Qh4# 0-1"));
    stage.wait_for_outbox().await;
}
