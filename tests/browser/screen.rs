//! What is on screen, and when it scrolls.

use serde_json::json;

use crate::chromium::Browser;
use crate::program::{Program, begin};

async fn see_whole_on_every_screen(browser: &Browser, name: &str, selectors: &[&str]) {
    for (width, height, is_phone) in [(1366, 650, false), (390, 844, true), (360, 640, true)] {
        browser.resize(width, height, is_phone).await;
        browser.see_whole(selectors).await;
        assert!(!browser.is_wider_than_screen().await);
        browser.screenshot(&format!("{name}-{width}")).await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_board_is_on_screen_with_its_words_and_buttons() {
    let (program, browser) = Program::open().await;
    let card = [".embed .texts", ".embed img", ".row:first-child"];
    begin(&browser, "10+5 white rated").await;
    for (person, san) in [("Alice", "f3"), ("Bob", "e5"), ("Alice", "g4")] {
        program.play(&browser, person, san).await;
    }
    see_whole_on_every_screen(&browser, "turn", &card).await;
    program.command(&browser, "Alice", "draw", json!({})).await;
    browser.see(".button", "Accept").await;
    see_whole_on_every_screen(&browser, "offer", &card).await;
    program.play(&browser, "Bob", "Qh4#").await;
    see_whole_on_every_screen(&browser, "result", &card).await;
    browser.enter("/replay").await;
    browser.click(".button", "Previous").await;
    browser.see(".title", "2. g4").await;
    see_whole_on_every_screen(&browser, "replay", &card).await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_longest_name_of_an_opening_leaves_the_board_on_screen() {
    let (program, browser) = Program::open().await;
    begin(&browser, "10+5 white rated").await;
    for (person, san) in ["Alice", "Bob"].into_iter().cycle().zip("d4 d5 Bf4 c5 e4 dxe4".split(' ')) {
        program.play(&browser, person, san).await;
    }
    browser.see(".footer", "Morris Countergambit Accepted").await;
    see_whole_on_every_screen(&browser, "opening", &[".embed .texts", ".embed img", ".row:first-child"]).await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_press_scrolls_to_its_answer_and_other_news_gives_a_cue() {
    let (program, browser) = Program::open().await;
    browser.resize(1366, 650, false).await;
    begin(&browser, "white").await;
    browser.see(".button", "Move").await;
    browser.enter("/rules").await;
    browser.see(".private", "Page 1").await;
    browser.enter("/help").await;
    browser.see(".private", "How to play").await;

    // One answer replaces an earlier message, and the next comes at the end.
    browser.click(".button", "Next").await;
    browser.see(".private", "Page 2").await;
    browser.see_whole(&[".private .pictured"]).await;
    browser.click(".button", "Move").await;
    browser.see(".private", "Your move").await;
    browser.see_whole(&[".message .body"]).await;

    browser
        .eval("new Promise((done) => Object.assign(all('#feed')[0], { onscrollend: () => done(), scrollTop: 0 }))")
        .await;
    assert_eq!(browser.eval("all('#news')[0].hidden").await, true);
    program.play(&browser, "Alice", "e4").await;
    browser.see("#news", "New messages").await;
    assert_eq!(browser.eval("all('#feed')[0].scrollTop").await, 0);
    browser.screenshot("news").await;
    browser.click("#news", "").await;
    browser.see_whole(&[".message .body"]).await;
    browser.until("all('#news')[0].hidden").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_private_board_fits_a_small_phone_with_all_its_rows() {
    let (program, browser) = Program::open().await;
    browser.resize(360, 640, true).await;
    begin(&browser, "10+5 white rated").await;
    for (person, san) in ["Alice", "Bob"].into_iter().cycle().zip("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6".split(' ')) {
        program.play(&browser, person, san).await;
    }
    browser.click(".button", "Move").await;
    browser.see(".private", "Your move").await;
    browser.screenshot("own-board-360").await;
    let height = browser.eval("all('.private img')[0].height").await;
    assert!(height.as_u64() >= Some(200), "{height}");
    browser.see_whole(&[".private .text", ".private img", ".private .row"]).await;
}
