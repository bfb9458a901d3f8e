//! A newcomer in the lobby, at phone width.

use crate::chromium::Browser;
use crate::program::{Program, switch_to};

async fn press(browser: &Browser, label: &str, answer: &str, name: &str) {
    browser.click(".message .button", label).await;
    browser.see(".message", answer).await;
    browser.screenshot(name).await;
    assert!(!browser.is_wider_than_screen().await);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_newcomer_finds_a_game_with_no_command() {
    let (_program, browser) = Program::open().await;
    browser.resize(360, 740, true).await;
    browser.enter("/lobby").await;
    press(&browser, "Ping me for games", "I'll ping you", "lobby-1-panel").await;

    switch_to(&browser, "Bob").await;
    press(&browser, "Find a game", "How much time", "lobby-2-times").await;
    press(&browser, "1 day a move", "about your level", "lobby-3-posted").await;

    switch_to(&browser, "Carol").await;
    press(&browser, "Link account", "Where is your account", "lobby-4-sites").await;
    browser.click(".private .button", "Lichess").await;
    browser.see("dialog[open]", "Your username on Lichess").await;
    browser.screenshot("lobby-5-form").await;
    browser.enter("Carol").await;
    browser.see(".private", "sachmat-").await;
    press(&browser, "Find a game", "Waiting for an opponent now", "lobby-6-waiting").await;
    press(&browser, "Play Bob", "you play White", "lobby-7-game").await;

    browser.enter("/away days:7").await;
    browser.see(".message", "your games will wait").await;
    browser.screenshot("lobby-8-away").await;
    press(&browser, "I'm back", "Welcome back", "lobby-9-back").await;
    assert_eq!(browser.errors().await, Vec::<serde_json::Value>::new());
}
