//! A whole game against the real program.

use std::path::Path;
use std::process::Command;

use crate::chromium::{Browser, Process};

fn sachmat(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sachmat"));
    command.current_dir(folder).env_clear();
    command
}

/// The running program, and the address that it printed.
fn start(command: &mut Command) -> (Process, String) {
    Process::start(command, |line| {
        line.split_whitespace().find(|word| word.starts_with("http://127.0.0.1:")).map(str::to_owned)
    })
}

async fn switch_to(browser: &Browser, person: &str) {
    browser.click("#people button", person).await;
    browser.see("#people [aria-pressed=true]", person).await;
}

async fn play(browser: &Browser, person: &str, san: &str) {
    switch_to(browser, person).await;
    browser.enter(&format!("/move {san}")).await;
    browser.see(".message:last-child:has(img) strong", san).await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn two_people_play_to_mate_across_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let (program, url) = start(sachmat(folder.path()).args(["playground", "--port", "0"]));
    let browser = Browser::open(&url).await;
    browser.see("#welcome", "/challenge").await;
    browser.screenshot("welcome").await;
    browser.press("/challenge @Bob ").await;
    browser.see("#suggestions", "White").await;
    browser.screenshot("options").await;
    browser.enter("white").await;
    browser.see(".message", "challenges you").await;
    browser.see("#people button:has(.badge)", "Bob").await;
    switch_to(&browser, "Bob").await;
    browser.click(".button", "Accept").await;
    browser.see(".message:has(img)", "White to move").await;

    play(&browser, "Alice", "e4").await;
    browser.enter("/move d4").await;
    browser.see(".private", "not your turn").await;
    browser.screenshot("refusal").await;
    switch_to(&browser, "Bob").await;
    browser.until("all('.private').length === 0").await;
    for (person, san) in [("Bob", "e5"), ("Alice", "Bc4"), ("Bob", "Nc6")] {
        play(&browser, person, san).await;
    }
    switch_to(&browser, "Alice").await;
    browser.see(".pinged:last-child", "Nc6").await;
    browser.until("all('.embed img').filter((image) => image.naturalWidth === 720 && image.alt).length === 5").await;
    browser.screenshot("playground").await;
    browser.resize(390, 780, true).await;
    assert!(!browser.is_wider_than_screen().await);
    browser.screenshot("playground-phone").await;
    play(&browser, "Alice", "Qh5").await;
    assert_eq!(browser.errors().await, Vec::<serde_json::Value>::new());

    // The page finds the new process by itself, and the game is where it was.
    drop(program);
    browser.see("#status", "has stopped").await;
    let port = url.rsplit(':').next().unwrap();
    let _program = start(sachmat(folder.path()).args(["playground", "--port", port]));
    browser.until("all('#status:empty').length === 1").await;
    play(&browser, "Bob", "Nf6").await;
    play(&browser, "Alice", "Qxf7#").await;
    browser.see(".message:last-child", "White wins by checkmate").await;
    browser.screenshot("mate").await;
}

#[test]
fn without_a_token_the_playground_starts_and_leaves_a_real_database_alone() {
    let folder = tempfile::tempdir().unwrap();
    let real = folder.path().join("real.redb");
    std::fs::write(&real, "a real bot's games").unwrap();
    let (_program, url) = start(sachmat(folder.path()).env("DATABASE_PATH", &real));
    assert_eq!(std::fs::read_to_string(&real).unwrap(), "a real bot's games");
    assert!(folder.path().join("real.playground.redb").is_file());

    let port = url.rsplit(':').next().unwrap();
    let second = sachmat(folder.path()).args(["playground", "--port", port]).output().unwrap();
    assert!(!second.status.success());
    assert!(String::from_utf8_lossy(&second.stderr).contains(&format!("port {port} is in use")));
}
