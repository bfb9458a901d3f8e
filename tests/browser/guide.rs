//! The guide to setting up a club, typed as it is printed.

use crate::program::{Program, switch_to};
use crate::sites::link;

const GUIDE: &str = include_str!("../../docs/clubs/setting-up.md");

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_guide_leads_to_a_lobby_roles_a_daily_puzzle_and_a_weekly_arena() {
    let (_program, browser) = Program::open().await;
    browser.resize(390, 844, true).await;
    let commands = Vec::from_iter(GUIDE.lines().filter(|line| line.starts_with('/')));
    let answers = [
        "Time zone: Europe/Prague",
        "Find a game",
        "Beginner",
        "Intermediate",
        "Expert",
        "Post one now",
        "Friday Arena",
    ];
    assert_eq!(commands.len(), answers.len());
    for (step, (command, answer)) in commands.into_iter().zip(answers).enumerate() {
        browser.enter(command).await;
        browser.see(".message", answer).await;
        browser.screenshot(&format!("guide-{step}")).await;
    }
    browser.click(".button", "Post one now").await;
    browser.see(".message", "Daily puzzle 1").await;
    browser.screenshot("guide-puzzle").await;
    link(&browser, "Bob").await;
    browser.see("#people button", "Beginner").await;
    browser.screenshot("guide-linked").await;
    for person in ["Bob", "Carol"] {
        switch_to(&browser, person).await;
        browser.click(".button", "Join").await;
        browser.see(".embed", person).await;
    }
    assert!(!browser.is_wider_than_screen().await);
}
