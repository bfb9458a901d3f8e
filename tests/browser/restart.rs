//! What a tab finds after the program was killed and started again.

use std::fs;

use crate::chromium::Browser;
use crate::program::{Program, begin, play, switch_to};

async fn begin_in_thread(browser: &Browser) {
    begin(browser, "time:10+5 white rated thread").await;
    browser.click("#sidebar a.thread", "").await;
    browser.see("#sidebar a.thread[aria-current]", "").await;
    browser.see(".message:has(img)", "10:00").await;
    play(browser, "Alice", "e4").await;
    play(browser, "Bob", "e5").await;
    // The earlier board is removed a moment later.
    browser.until("all('.message img').length === 1").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_timed_game_in_a_thread_is_finished_after_a_restart() {
    let (mut program, browser) = Program::open().await;
    begin_in_thread(&browser).await;
    let shown = "[all('#place')[0].innerText, ...all('.message img').slice(0, 3).map((image) => image.src)]";
    let before = browser.eval(shown).await;

    program.restart(&browser, |_| ()).await;
    assert_eq!(browser.eval(shown).await, before);
    let pictures = "Promise.all(all('img').map(async ({ src }) => (await fetch(src, { cache: 'reload' })).ok))";
    assert_eq!(browser.eval(&format!("{pictures}.then((all) => all.every(Boolean))")).await, true);
    browser.screenshot("restarted").await;

    // A button from before the restart still works.
    switch_to(&browser, "Alice").await;
    for label in ["Move", "♗ f1", "c4"] {
        browser.click(".button", label).await;
    }
    browser.see(".message:last-child:has(img) strong", "Bc4").await;
    for (person, san) in [("Bob", "Nc6"), ("Alice", "Qh5"), ("Bob", "Nf6"), ("Alice", "Qxf7#")] {
        play(&browser, person, san).await;
    }
    browser.see(".message:last-child", "White wins by checkmate").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_game_outlasts_its_chat_but_no_chat_outlasts_its_database() {
    let (mut program, browser) = Program::open().await;
    begin_in_thread(&browser).await;
    program.restart(&browser, |data| fs::remove_dir_all(data.join("sachmat.playground.chat")).unwrap()).await;
    browser.see("#place", "Game 1").await;
    play(&browser, "Alice", "Nf3").await;

    program.restart(&browser, |data| fs::remove_file(data.join("sachmat.playground.redb")).unwrap()).await;
    browser.see("#welcome", "no longer there").await;
    browser.enter("/challenge @Bob").await;
    browser.see("#notice", "channel is gone").await;
    browser.screenshot("gone").await;
    assert_eq!(browser.line().await, "/challenge @Bob");
    browser.click("#sidebar a", "general").await;
    browser.see("#welcome", "#general").await;
    assert_eq!(browser.eval("all('.message, a.thread').length").await, 0);
}
