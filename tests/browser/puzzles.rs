//! Puzzles, at phone width.

use crate::chromium::Browser;
use crate::program::{Program, switch_to};

/// After Kg8, Ra8 mates.
const MATE: &str = "7k/5ppp/8/8/8/8/8/RR2K3 b - - 0 1,h8g8 a1a8";

async fn look(browser: &Browser, text: &str, name: &str) {
    browser.see(".message:last-child", text).await;
    browser.screenshot(name).await;
    assert!(!browser.is_wider_than_screen().await);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_club_sets_a_daily_puzzle_with_a_ping_solves_it_and_is_ranked() {
    let (program, browser) = Program::open().await;
    browser.resize(360, 740, true).await;
    browser.enter("/puzzle mate 900").await;
    look(&browser, "You asked for: Mate, rated about 900", "puzzle-by-theme").await;
    browser.click(".message:last-child .button", "Solution").await;
    look(&browser, "Themes: Mate", "puzzle-over").await;

    program.import_puzzles(&String::from_iter((1500..=2400).map(|rating| format!("m{rating},{MATE},{rating}\n"))));
    browser.enter("/daily-puzzle #lounge easy").await;
    browser.see(".message:last-child", "Level: Easy").await;
    browser.enter("/daily-puzzle hard @Puzzlers").await;
    look(&browser, "Each post pings @Puzzlers", "daily-settings").await;
    browser.click(".message:last-child .button", "Post one now").await;
    switch_to(&browser, "Bob").await;
    look(&browser, "Daily puzzle 1 · Hard · @Puzzlers", "daily-post").await;
    browser.click(".message:last-child .button", "Solve").await;
    browser.see(".message:last-child .button", "Hint").await;
    browser.enter("/solve Ra8").await;
    look(&browser, "Streak: 1", "daily-solved").await;
    switch_to(&browser, "Carol").await;
    look(&browser, "Bob · Streak: 1", "daily-firsts").await;
    browser.enter("/leaderboard puzzles").await;
    look(&browser, "Bob · 1 solved", "solvers").await;
    assert_eq!(browser.errors().await, Vec::<serde_json::Value>::new());
}
