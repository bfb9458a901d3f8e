//! Skip ahead, at phone width.

use crate::chromium::Browser;
use crate::program::{Program, begin, play};

async fn skip(browser: &Browser, span: &str) {
    browser.click("#skip", "").await;
    browser.click("#spans button", span).await;
    browser.until("all('#spans [aria-busy]').length === 0").await;
    browser.screenshot(&format!("skipped-{span}")).await;
    browser.click("#skip", "").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn skipping_ahead_brings_the_daily_puzzle_a_reminder_and_a_flag_and_outlasts_a_restart() {
    let (mut program, browser) = Program::open().await;
    browser.resize(360, 640, true).await;
    begin(&browser, "time:1d white").await;
    play(&browser, "Alice", "e4").await;
    play(&browser, "Bob", "e5").await;
    browser.see(".message:last-child time", "in 23 hours").await;
    skip(&browser, "1 hour").await;
    browser.see(".message:last-child time", "in 22 hours").await;
    program.restart(&browser, |_| ()).await;
    browser.see(".message:last-child time", "in 22 hours").await;

    let at = serde_json::json!({ "at": { "text": "9:00" }, "zone": { "text": "UTC" } });
    program.command(&browser, "Alice", "daily-puzzle", at).await;
    skip(&browser, "1 day").await;
    for text in ["still your move", "Black wins on time", "Daily puzzle 1"] {
        browser.see(".message", text).await;
    }
    browser.screenshot("after-a-day").await;
    assert!(!browser.is_wider_than_screen().await);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn skipping_a_minute_runs_a_live_clock_down() {
    let (_program, browser) = Program::open().await;
    begin(&browser, "time:1+0 white").await;
    play(&browser, "Alice", "e4").await;
    play(&browser, "Bob", "e5").await;
    skip(&browser, "1 minute").await;
    browser.see(".message", "Black wins on time").await;
    assert_eq!(browser.errors().await, Vec::<serde_json::Value>::new());
}
