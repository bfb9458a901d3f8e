//! The stand-ins for Lichess and chess.com, at phone width.

use crate::chromium::{Browser, ENTER};
use crate::program::{Program, switch_to};

async fn look(browser: &Browser, selector: &str, text: &str, name: &str) {
    browser.see(selector, text).await;
    browser.screenshot(name).await;
    assert!(!browser.is_wider_than_screen().await);
}

pub async fn link(browser: &Browser, person: &str) {
    switch_to(browser, person).await;
    browser.enter(&format!("/link site:Lichess username:{person}")).await;
    browser.see(".message:last-child", &format!("that {person} on Lichess")).await;
    let code = browser.eval("all('.message:last-child')[0].innerText.match(/sachmat-\\w+/)[0]").await;
    browser.click("#menu", "").await;
    browser.click("#sidebar a", "Lichess").await;
    browser.see("#sites[open] form", person).await;
    let form = format!("all('#sites form').find((form) => form.textContent.includes('{person}'))");
    browser.eval(&format!("{form}.querySelector('input').focus()")).await;
    browser.press(&format!("{}{ENTER}", code.as_str().unwrap())).await;
    look(browser, "#sites [role=status]", "Saved", "sites-profile").await;
    browser.click("#sites button", "Close").await;
    browser.click(".message:last-child .button", "Check").await;
    browser.see(".message:last-child", "is linked").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn two_people_link_their_accounts_and_play_on_lichess() {
    let (_program, browser) = Program::open().await;
    browser.resize(360, 740, true).await;
    link(&browser, "Bob").await;
    link(&browser, "Alice").await;
    browser.enter("/challenge @Bob time:3+2 color:white rated:true on:Lichess").await;
    switch_to(&browser, "Bob").await;
    look(&browser, ".message:last-child", "You play on Lichess", "lichess-challenge").await;
    browser.click(".message:last-child .button", "Accept").await;
    look(&browser, ".message:last-child", "your game is ready", "lichess-link").await;
    browser.click(".message:last-child a", "lichess.org").await;
    look(&browser, "#sites[open] section", "alice – bob", "sites-game").await;
    browser.click("#sites button", "1–0").await;
    browser.click("#sites button", "Close").await;
    look(&browser, ".message:last-child", "White wins by resignation", "lichess-result").await;
    assert_eq!(browser.errors().await, Vec::<serde_json::Value>::new());
}
