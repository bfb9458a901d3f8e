//! Replying to a message, which is how moves are typed without Message Content.

use crate::chromium::ENTER;
use crate::program::{Program, switch_to};

#[tokio::test]
#[ignore = "needs Chromium"]
async fn without_message_content_a_newcomer_plays_to_mate_by_the_words_on_screen() {
    let (_program, browser) = Program::open_with(&["--message-content", "off"]).await;
    browser.resize(360, 640, true).await;
    browser.see("#welcome", "first press Reply on the board").await;
    assert_eq!(browser.eval("all('#welcome')[0].innerText.includes('just type')").await, false);
    assert_eq!(browser.eval("all('#line')[0].placeholder").await, "Alice: use Reply to move, or /");
    browser.screenshot("replies-welcome").await;
    browser.click(".chip", "/challenge").await;
    browser.press(ENTER).await;
    browser.see(".message", "challenges you").await;
    switch_to(&browser, "Bob").await;
    browser.click(".button", "Accept").await;
    browser.see(".message:last-child:has(img)", "Reply to this board").await;
    browser.screenshot("replies-first-board").await;

    for (person, san) in ["Alice", "Bob"].into_iter().cycle().zip(["f3", "e5", "g4", "Qh4#"]) {
        switch_to(&browser, person).await;
        browser.see_whole(&[".message:last-child .reply"]).await;
        browser.click(".message:last-child:has(img) .reply", "Reply").await;
        browser.see("#replying", "Replying to sachmat").await;
        browser.screenshot(&format!("replies-before-{san}")).await;
        browser.enter(san).await;
        browser.see(".message:last-child:has(img) strong", san).await;
        browser.see(".message:has(.replied)", san).await;
        assert!(!browser.is_wider_than_screen().await);
    }
    browser.see(".message:last-child", "Black wins by checkmate").await;
    browser.resize(1040, 836, false).await;
    browser.screenshot("replies-mate").await;
    assert_eq!(browser.errors().await, Vec::<serde_json::Value>::new());
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_reply_shows_its_original_and_can_be_called_off() {
    let (_program, browser) = Program::open().await;
    browser.resize(390, 844, true).await;
    browser.enter("Anyone for a **game**?").await;
    browser.see(".message", "Anyone").await;
    browser.click(".reply", "").await;
    browser.click("#replying button", "").await;
    browser.until("all('#replying')[0].hidden").await;
    browser.click(".reply", "").await;
    switch_to(&browser, "Bob").await;
    browser.until("all('#replying')[0].hidden").await;
    browser.click(".reply", "").await;
    browser.see("#replying", "Replying to Alice").await;
    browser.enter("Yes").await;
    browser.see(".message:last-child .replied", "Anyone for a game?").await;
    browser.screenshot("reply").await;
    assert_eq!(browser.errors().await, Vec::<serde_json::Value>::new());
}
