//! Series, reminders, and the roles around a tournament.

use std::time::Duration;

use sachmat::playground::{Argument, Channel, Message, Permissions, Role, User};

use crate::stage::{Stage, Table, assert_refused, assert_says};

const SECOND: Duration = Duration::from_secs(1);

fn organiser(stage: &Stage) -> User {
    stage.discord.user("Olga").admin()
}

async fn create<const N: usize>(lobby: &Table, by: &User, format: &str, more: [(&str, Argument); N]) -> Message {
    let plan = [("name", "Club night".into()), ("format", format.into()), ("time", "10+5".into())];
    let reply = lobby.discord.slash(by, &lobby.channel, "tournament create", plan.into_iter().chain(more));
    reply.await.unwrap().messages.last().unwrap().clone()
}

fn second_of(time: &str) -> i64 {
    format!("2027-{time}Z").parse::<jiff::Timestamp>().unwrap().as_second()
}

/// Lets time pass until a date of 2027 in UTC, and two seconds more.
async fn until(stage: &Stage, time: &str) {
    stage.advance(SECOND * (second_of(time) + 2 - stage.discord.date().as_second()).try_into().unwrap()).await;
}

/// Returns the one card that can be started.
async fn open_card(stage: &Stage, lobby: &Table) -> Message {
    stage.wait_for_outbox().await;
    let mut cards = stage.discord.messages(&lobby.channel);
    cards.retain(|message| message.buttons().contains(&"Start"));
    assert_eq!(cards.len(), 1, "{cards:#?}");
    cards.remove(0)
}

async fn join_both(stage: &Stage, lobby: &Table) -> Message {
    let card = open_card(stage, lobby).await;
    for user in [&lobby.white, &lobby.black] {
        assert_refused(&lobby.click(user, &card, "Join").await, "You have joined");
    }
    card
}

/// Plays the game that Ann and Bob have just been given, which is drawn if there is no `loser`.
async fn play(stage: &Stage, lobby: &Table, loser: Option<&User>) {
    let has_new_game =
        |table: &Channel| stage.discord.messages(table).iter().any(|it| it.buttons().contains(&"I'm here"));
    let find = || stage.discord.threads(&lobby.channel).into_iter().find(has_new_game);
    let channel = stage.discord.wait_until(find).await.unwrap();
    let mut table = Table { channel, ..lobby.clone() };
    if table.type_move(&table.white, "e4").await.is_ephemeral() {
        std::mem::swap(&mut table.white, &mut table.black);
        table.play("e4").await;
    }
    table.play("e5").await;
    match loser {
        Some(loser) => drop(table.ask(loser, "resign", []).await),
        None => drop([table.ask(&table.white, "draw", []).await, table.ask(&table.black, "draw", []).await]),
    }
    stage.wait_for_outbox().await;
}

fn holders(stage: &Stage, lobby: &Table) -> [bool; 2] {
    [&lobby.white, &lobby.black].map(|user| stage.discord.roles_of(user).contains(&"Champion".to_owned()))
}

#[tokio::test]
async fn a_weekly_series_runs_through_a_month_with_downtime_and_summer_time() {
    let mut stage = Stage::empty().await;
    until(&stage, "03-08T12:00").await;
    stage.start().await;
    let lobby = stage.table("general");
    let (ann, bob, fans) = (&lobby.white, &lobby.black, stage.discord.role("Fans"));
    let roles = [("ping", (&fans).into()), ("prize", (&stage.discord.role("Champion")).into())];
    let [ping, prize] = roles;
    let options = [("starts", "friday 19:00 Prague".into()), ("repeat", "Weekly".into()), ping, prize];
    assert_says(&create(&lobby, &organiser(&stage), "Round robin", options).await, "Every week (Europe/Prague)");
    let assert_next = |card: Message, time| assert_says(&card, &format!("<t:{}:F>", second_of(time)));

    join_both(&stage, &lobby).await;
    until(&stage, "03-12T17:49:57").await;
    assert_eq!(lobby.count("⏰"), 0);
    until(&stage, "03-12T17:50").await;
    let reminder = lobby.wait_for_text("⏰").await;
    assert_eq!((reminder.pings, reminder.role_pings), ([ann.id, bob.id].into(), [fans.id].into()));
    stage.crash_and_restart().await;
    until(&stage, "03-12T18:00").await;
    play(&stage, &lobby, Some(bob)).await;
    assert_eq!((holders(&stage, &lobby), lobby.count("⏰")), ([true, false], 1));

    // The bot is down over the reminder and the start, but back within the hour.
    assert_next(join_both(&stage, &lobby).await, "03-19T18:00");
    stage.stop("TERM").await;
    until(&stage, "03-19T18:40").await;
    stage.start().await;
    play(&stage, &lobby, Some(ann)).await;
    assert_eq!((holders(&stage, &lobby), lobby.count("⏰")), ([false, true], 1));

    // Then it misses two Fridays, between which the clocks go forward.
    assert_next(join_both(&stage, &lobby).await, "03-26T18:00");
    stage.stop("KILL").await;
    until(&stage, "04-04T09:00").await;
    stage.start().await;
    assert_next(join_both(&stage, &lobby).await, "04-09T17:00");
    lobby.wait_for_text("I was offline").await;
    stage.restore_from_backup().await;
    until(&stage, "04-09T17:00").await;
    play(&stage, &lobby, None).await;
    assert_eq!((holders(&stage, &lobby), lobby.count("⏰")), ([true, true], 2));

    let card = open_card(&stage, &lobby).await;
    assert_says(&card, "`1.` **Ann** · 1½ · won 2 of 3");
    lobby.forget(ann).await;
    lobby.wait_for_edit(&card, |card| !card.text().contains("Ann")).await;
    let table = lobby.click(bob, &card, "Series").await;
    assert!(table.text().contains("`1.` **Bob** · 1½") && !table.text().contains("Ann") && table.rows.is_empty());

    until(&stage, "04-30T16:59").await;
    assert_next(open_card(&stage, &lobby).await, "04-30T17:00");
    until(&stage, "05-10T00:00").await;
    assert_eq!([lobby.count("nobody joined it 3 times"), lobby.count("No. 8")], [1, 0]);
    assert_eq!(holders(&stage, &lobby), [false, true]);
    assert!(!stage.last_backup().await.contains(&ann.id.to_string()));
}

#[tokio::test]
async fn a_series_is_stopped_by_its_button_but_not_by_a_cancellation_and_takes_corrections() {
    let stage = Stage::new().await;
    let lobby = stage.table("general");
    let (bob, olga) = (&lobby.black, &organiser(&stage));
    assert_refused(&create(&lobby, olga, "Swiss", [("repeat", "Daily".into())]).await, "**starts**");
    let daily = || {
        let prize = ("prize", (&stage.discord.role("Champion")).into());
        create(&lobby, olga, "Knockout", [("starts", "in 1h".into()), ("repeat", "Daily".into()), prize])
    };
    daily().await;
    let hold = async |loser| {
        lobby.click(olga, &join_both(&stage, &lobby).await, "Start").await;
        play(&stage, &lobby, Some(loser)).await;
    };
    let correct = async |game: &str| {
        for score in ["1-0", "0-1"] {
            lobby.ask(olga, "tournament result", [("game", game.into()), ("score", score.into())]).await;
            stage.wait_for_outbox().await;
            if open_card(&stage, &lobby).await.text().contains("`1.` **Bob** · 1 ") {
                return;
            }
        }
        panic!("Bob has not got the point");
    };
    hold(bob).await;
    assert_says(&open_card(&stage, &lobby).await, &format!("<t:{}:F>", second_of("01-05T13:00")));
    assert_says(&lobby.ask(bob, "tournament standings", []).await, "🥇 **Ann**");
    let by_number = lobby.ask(bob, "tournament standings", [("tournament", "#2".into())]).await;
    assert_says(&by_number, "No. 2");
    stage.discord.delete_message(&by_number);
    assert_eq!(lobby.ask(bob, "tournament export", [("tournament", "club night".into())]).await.files.len(), 2);
    correct("1").await;
    assert_eq!(holders(&stage, &lobby), [false, true]);

    let card = open_card(&stage, &lobby).await;
    let table = lobby.click(olga, &card, "Series").await;
    assert_says(&lobby.click_through(olga, &table, "Stop repeating").await, "stopped the series");
    assert_refused(&lobby.click(olga, &table, "Stop repeating").await, "stopped already");
    hold(bob).await;
    assert_eq!([lobby.count("has ended, and no further"), lobby.count("No. 3")], [1, 0]);
    for score in ["1-0", "0-1"] {
        lobby.ask(olga, "tournament result", [("game", "1".into()), ("score", score.into())]).await;
        stage.wait_for_outbox().await;
        assert_eq!(holders(&stage, &lobby), [true, false], "the prize has been won again since");
    }

    daily().await;
    assert_says(&lobby.ask(olga, "tournament cancel", []).await, "**Stop repeating**");
    assert_says(&open_card(&stage, &lobby).await, "No. 2");
}

#[tokio::test]
async fn a_series_of_seasons_starts_after_long_downtime_and_goes_on_from_a_deadline() {
    let mut stage = Stage::new().await;
    let lobby = stage.table("general");
    let options = [("starts", "in 1h".into()), ("repeat", "Weekly".into()), ("round-days", 1.into())];
    create(&lobby, &organiser(&stage), "Round robin", options).await;
    join_both(&stage, &lobby).await;
    stage.stop("TERM").await;
    until(&stage, "01-04T18:00").await;
    stage.start().await;
    lobby.wait_for_text("Round 1").await;
    stage.wait_for_outbox().await;
    until(&stage, "01-05T18:05").await;
    let next = open_card(&stage, &lobby).await;
    for text in ["No. 2", "1 day", &format!("<t:{}:F>", second_of("01-11T13:00"))] {
        assert_says(&next, text);
    }
}

#[tokio::test]
async fn nobody_pings_or_gives_a_role_through_a_tournament_who_could_not_by_hand() {
    let stage = Stage::new().await;
    let lobby = stage.table("general");
    let (discord, ann, olga) = (&stage.discord, &lobby.white, &organiser(&stage));
    let role = |name, position, permissions| discord.put_role(Role { position, permissions, ..discord.role(name) });
    let helper = discord.user("Hal").with(Permissions::MANAGE_ROLES);
    discord.set_role(&helper, &role("Helpers", 2, Permissions::MANAGE_ROLES), true);
    let champion = role("Champion", 3, Permissions::NONE);
    for (user, option, role, why) in [
        (ann, "ping", discord.closed_role("Quiet"), "may not ping"),
        (olga, "ping", discord.home().everyone(), "I don't ping everyone"),
        (ann, "prize", champion.clone(), "by hand"),
        (&helper, "prize", champion.clone(), "by hand"),
        (olga, "prize", role("Mods", 2, Permissions::MANAGE_MESSAGES), "a moderator's permissions"),
        (olga, "prize", role("High", Role::BOTS_POSITION + 1, Permissions::NONE), "drag my role"),
    ] {
        assert_refused(&create(&lobby, user, "Swiss", [(option, (&role).into())]).await, why);
    }

    let fans = discord.role("Fans");
    let card = create(&lobby, olga, "Round robin", [("prize", (&champion).into()), ("ping", (&fans).into())]).await;
    assert_eq!(lobby.wait_for_text("open for entries").await.role_pings, [fans.id].into());
    join_both(&stage, &lobby).await;
    lobby.click(olga, &card, "Start").await;
    role("Champion", 3, Permissions::MODERATE_MEMBERS);
    play(&stage, &lobby, Some(&lobby.black)).await;
    assert_eq!((holders(&stage, &lobby), lobby.count("a moderator's permissions")), ([false; 2], 1));
    role("Champion", 3, Permissions::NONE);
    stage.advance(Duration::from_hours(25)).await;
    stage.wait_for_outbox().await;
    assert_eq!(holders(&stage, &lobby), [true, false]);

    // A prize that a moderator has taken away stays away.
    discord.set_role(ann, &champion, false);
    let casual = stage.table("other");
    casual.start([("rated", true.into())]).await;
    casual.play(crate::stage::FOOLS_MATE).await;
    stage.wait_for_outbox().await;
    assert_eq!(holders(&stage, &lobby), [false; 2]);
}

#[tokio::test]
async fn entry_takes_a_role_and_somebody_who_is_added_is_told_and_can_leave() {
    let stage = Stage::new().await;
    let lobby = stage.table("general");
    let (ann, bob, juniors) = (&lobby.white, &lobby.black, stage.discord.role("Juniors"));
    let card = create(&lobby, ann, "Swiss", [("entry", (&juniors).into())]).await;
    let add = async |by, user: &User| lobby.ask(by, "tournament add", [("player", user.into())]).await;
    assert_refused(&lobby.click(bob, &card, "Join").await, &juniors.mention());
    assert_refused(&add(ann, bob).await, &juniors.mention());
    assert_refused(&add(ann, &stage.discord.bot()).await, "can't play");
    stage.discord.set_role(bob, &juniors, true);
    assert_refused(&add(bob, bob).await, "organiser");

    let told = add(ann, bob).await;
    assert!(told.pings_only(bob));
    lobby.wait_for_edit(&card, |card| card.text().contains("**Bob**")).await;
    assert_refused(&add(ann, bob).await, "already");
    assert_refused(&lobby.click(bob, &told, "Leave").await, "You have left");
    assert_refused(&add(ann, bob).await, "themselves");
    assert_refused(&lobby.click(bob, &card, "Join").await, "You have joined");
}

#[tokio::test]
async fn a_daily_arena_for_one_role_passes_its_prize_and_goes_on() {
    let stage = Stage::new().await;
    let lobby = stage.table("general");
    let (ann, bob, members) = (&lobby.white, &lobby.black, stage.discord.role("Members"));
    let [entry, prize] = [("entry", (&members).into()), ("prize", (&stage.discord.role("Champion")).into())];
    let options = [("starts", "in 1h".into()), ("repeat", "Daily".into()), ("duration", "1m".into()), entry, prize];
    let card = create(&lobby, &organiser(&stage), "Arena", options).await;
    stage.discord.set_role(ann, &members, true);
    lobby.click(ann, &card, "Join").await;
    until(&stage, "01-04T13:00").await;
    assert_refused(&lobby.click(bob, &card, "Join").await, &members.mention());
    stage.discord.set_role(bob, &members, true);
    lobby.ask(&organiser(&stage), "tournament add", [("player", bob.into())]).await;
    play(&stage, &lobby, Some(ann)).await;

    until(&stage, "01-04T13:01:10").await;
    let next = open_card(&stage, &lobby).await;
    for text in ["Arena", "No. 2", "`1.` **Bob** · 2 · won 1 of 1", &members.mention()] {
        assert_says(&next, text);
    }
    assert_eq!(holders(&stage, &lobby), [false, true]);
}

#[tokio::test]
async fn a_team_matchs_prize_goes_to_the_winning_team_and_stays_after_a_draw() {
    let stage = Stage::new().await;
    let lobby = stage.table("general");
    let (ann, bob, olga) = (&lobby.white, &lobby.black, &organiser(&stage));
    let [entry, prize] = ["Members", "Champion"].map(|name| stage.discord.role(name));
    let options = [
        ("teams", "Reds, Blues".into()),
        ("starts", "in 1h".into()),
        ("repeat", "Monthly".into()),
        ("entry", (&entry).into()),
        ("prize", (&prize).into()),
    ];
    let card = create(&lobby, olga, "Team match", options).await;
    assert_refused(&lobby.click(ann, &card, "Reds").await, &entry.mention());
    [ann, bob].into_iter().for_each(|user| stage.discord.set_role(user, &entry, true));
    for loser in [Some(bob), None] {
        let card = open_card(&stage, &lobby).await;
        lobby.click(ann, &card, "Reds").await;
        lobby.ask(olga, "tournament add", [("player", bob.into())]).await;
        lobby.click(olga, &card, "Start").await;
        play(&stage, &lobby, loser).await;
        assert_eq!(holders(&stage, &lobby), [true, false]);
    }
    let third = open_card(&stage, &lobby).await;
    assert_says(&third, &format!("<t:{}:F>", second_of("03-04T13:00")));
    assert_says(&third, "`1.` **Ann** · 1½ · won 1 of 2");
}
