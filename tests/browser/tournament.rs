//! A tournament at phone width, with people who were added for it.

use crate::program::{Program, switch_to};

#[tokio::test]
#[ignore = "needs Chromium"]
async fn people_can_be_added_and_hold_a_tournament_on_a_phone() {
    let (mut program, browser) = Program::open().await;
    browser.resize(390, 844, true).await;
    for name in ["Dan", "Eve"] {
        browser.click("#people .add", "").await;
        browser.see("#people button", name).await;
    }
    browser.enter("/tournament create name:Friday Blitz format:Knockout time:5+3").await;
    for name in ["Eve", "Dan", "Carol", "Bob", "Alice"] {
        switch_to(&browser, name).await;
        browser.click(".button", "Join").await;
        browser.see(".embed strong", name).await;
    }
    assert!(!browser.is_wider_than_screen().await);
    browser.screenshot("tournament-card").await;
    browser.click(".button", "Start").await;
    browser.see(".title", "Quarter-finals").await;
    browser.enter("/tournament standings").await;
    browser.see(".message:last-child:has(img)", "5 players").await;
    browser.screenshot("tournament-bracket").await;
    assert_eq!(browser.errors().await, Vec::<serde_json::Value>::new());
    program.restart(&browser, |_| ()).await;
    switch_to(&browser, "Eve").await;
    browser.enter("/help").await;
    browser.see(".private", "How to play").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_person_is_added_without_an_error_where_there_are_messages() {
    let (_program, browser) = Program::open().await;
    browser.enter("hello").await;
    browser.see(".message", "hello").await;
    browser.click("#people .add", "").await;
    switch_to(&browser, "Dan").await;
    assert_eq!(browser.errors().await, Vec::<serde_json::Value>::new());
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn an_arena_is_held_on_a_phone() {
    let (program, browser) = Program::open().await;
    browser.resize(390, 844, true).await;
    browser.enter("/tournament create name:Friday Arena format:Arena time:3+2 duration:1m").await;
    for name in ["Carol", "Bob", "Alice"] {
        switch_to(&browser, name).await;
        browser.click(".button", "Join").await;
        browser.see(".embed strong", name).await;
    }
    browser.click(".button", "Start").await;
    browser.see(".embed .mention", "Table 1").await;
    browser.screenshot("arena-start").await;
    let result = serde_json::json!({ "game": { "text": "1" }, "score": { "text": "1-0" } });
    program.command(&browser, "Alice", "tournament result", result).await;
    browser.see(".embed", "· 2").await;
    browser.click(".button", "My game").await;
    browser.see(".private", "our").await;
    browser.screenshot("arena-card").await;
    browser.click(".embed .mention", "Table 1").await;
    browser.see(".message", "Game 2").await;
    browser.screenshot("arena-table").await;
    browser.click(".button", "Pause").await;
    browser.see(".private", "taking a break").await;
    browser.screenshot("arena-pause").await;
    browser.click(".embed .mention", "general").await;
    browser.click("#skip", "").await;
    browser.click("#spans button", "1 minute").await;
    browser.see(".message", "is over. Congratulations").await;
    browser.click("#skip", "").await;
    browser.screenshot("arena-podium").await;
    assert!(!browser.is_wider_than_screen().await);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_team_match_is_held_on_a_phone() {
    let (program, browser) = Program::open().await;
    browser.resize(390, 844, true).await;
    browser.enter("/tournament create name:Derby format:Team match time:5+3 teams:Reds, Blues").await;
    for (name, team) in [("Carol", "Reds"), ("Bob", "Blues"), ("Alice", "Reds")] {
        switch_to(&browser, name).await;
        browser.click(".button", team).await;
        browser.see(".embed strong", name).await;
    }
    browser.screenshot("team-line-ups").await;
    browser.click(".button", "Start").await;
    browser.see(".message", "In reserve for this round").await;
    browser.screenshot("team-round").await;
    let result = serde_json::json!({ "game": { "text": "1" }, "score": { "text": "1-0" } });
    program.command(&browser, "Alice", "tournament result", result).await;
    browser.see(".message", "goes to Reds").await;
    browser.screenshot("team-result").await;
    assert!(!browser.is_wider_than_screen().await);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_seasons_round_is_held_on_a_phone() {
    let (_program, browser) = Program::open().await;
    browser.resize(390, 844, true).await;
    browser.enter("/tournament create name:League format:Round robin time:45+45 rounds:2 round-days:7").await;
    for name in ["Bob", "Alice"] {
        switch_to(&browser, name).await;
        browser.click(".button", "Join").await;
        browser.see(".embed strong", name).await;
    }
    browser.click(".button", "Start").await;
    browser.see(".embed .mention", "Table 1").await;
    browser.screenshot("season-round").await;
    browser.click(".embed .mention", "Table 1").await;
    browser.click(".button", "Propose a time").await;
    browser.see(".private", "Which day").await;
    browser.screenshot("season-days").await;
    for (menu, option) in [("Pick a day", ".option:nth-child(2)"), ("Pick an hour", ".option:nth-child(20)")] {
        browser.click(".private .menu summary", menu).await;
        browser.click(option, "").await;
    }
    browser.see(".private .button", "19:30").await;
    browser.screenshot("season-quarters").await;
    browser.click(".private .button", "19:30").await;
    switch_to(&browser, "Bob").await;
    browser.see(".button", "Accept").await;
    browser.screenshot("season-proposal").await;
    browser.click(".button", "Accept").await;
    browser.see(".embed", "Agreed").await;
    browser.click(".button", "I'm here").await;
    switch_to(&browser, "Alice").await;
    browser.see(".embed", "is here").await;
    browser.screenshot("season-here").await;
    browser.click(".button", "I'm here").await;
    browser.see(".title", "White to move").await;
    switch_to(&browser, "Bob").await;
    browser.enter("/move e4").await;
    browser.see(".title", "Black to move").await;
    browser.screenshot("season-board").await;
    assert!(!browser.is_wider_than_screen().await);
}
