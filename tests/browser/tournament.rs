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
