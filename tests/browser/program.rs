//! The real program, and playing in it.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::chromium::{Browser, Process};

pub fn sachmat(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sachmat"));
    command.current_dir(folder).env_clear();
    command
}

/// Starts the program, and returns it with the address that it printed.
pub fn start(command: &mut Command) -> (Process, String) {
    Process::start(command, |line| {
        line.split_whitespace().find(|word| word.starts_with("http://127.0.0.1:")).map(str::to_owned)
    })
}

/// The playground runs in a folder of its own.
pub struct Program {
    process: Option<Process>,
    folder: TempDir,
    url: String,
}

impl Program {
    /// Starts the playground, and opens Alice's tab in #general.
    pub async fn open() -> (Self, Browser) {
        Self::open_with(&[]).await
    }

    pub async fn open_with(flags: &[&str]) -> (Self, Browser) {
        let folder = tempfile::tempdir().unwrap();
        let (process, url) = start(sachmat(folder.path()).args(["playground", "--port", "0"]).args(flags));
        let browser = Browser::open(&url).await;
        browser.see("#welcome", "/challenge").await;
        (Self { process: Some(process), folder, url }, browser)
    }

    /// Kills it, shows `meanwhile` its data folder, and starts it again. The page finds the new process by itself.
    pub async fn restart(&mut self, browser: &Browser, meanwhile: impl FnOnce(&Path)) {
        self.process = None;
        browser.see("#status", "has stopped").await;
        meanwhile(&self.folder.path().join("data"));
        let port = self.url.rsplit(':').next().unwrap();
        self.process = Some(start(sachmat(self.folder.path()).args(["playground", "--port", port])).0);
        browser.until("all('#status:empty').length === 1").await;
    }

    pub fn import_puzzles(&self, rows: &str) {
        std::fs::write(self.folder.path().join("mine.csv"), rows).unwrap();
        assert!(sachmat(self.folder.path()).args(["import-puzzles", "mine.csv"]).output().unwrap().status.success());
    }

    /// Uses a command in the browser's channel, as if from another tab.
    pub async fn command(&self, browser: &Browser, person: &str, name: &str, options: Value) {
        let channel = browser.eval("all('#sidebar [aria-current]')[0].hash.split('/')[1]").await;
        let act = json!({ "kind": "command", "channel": channel, "name": name, "options": options });
        let request = reqwest::Client::new().post(format!("{}/page/act", self.url));
        let response = request.json(&json!({ "person": person, "locale": "en-US", "act": act })).send().await.unwrap();
        assert_eq!(response.json::<Value>().await.unwrap()["failure"], Value::Null);
    }

    /// Plays a move as if from another tab.
    pub async fn play(&self, browser: &Browser, person: &str, san: &str) {
        self.command(browser, person, "move", json!({ "move": { "text": san } })).await;
        browser.see(".message:last-child:has(img) strong", san).await;
    }
}

pub async fn switch_to(browser: &Browser, person: &str) {
    browser.click("#people button", person).await;
    browser.see("#people [aria-pressed=true]", person).await;
}

/// Alice challenges Bob with these options, and he accepts. The tab is left as hers.
pub async fn begin(browser: &Browser, options: &str) {
    switch_to(browser, "Alice").await;
    browser.enter(&format!("/challenge @Bob {options}")).await;
    browser.see(".message:last-child .button", "Accept").await;
    switch_to(browser, "Bob").await;
    browser.click(".button", "Accept").await;
    browser.until("all('.button.success').length === 0").await;
    switch_to(browser, "Alice").await;
}

pub async fn play(browser: &Browser, person: &str, san: &str) {
    switch_to(browser, person).await;
    browser.enter(&format!("/move {san}")).await;
    browser.see(".message:last-child:has(img) strong", san).await;
}
