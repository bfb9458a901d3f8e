//! A whole game against the real program.

use crate::chromium::RIGHT;
use crate::program::{Program, begin, play, sachmat, start, switch_to};

#[tokio::test]
#[ignore = "needs Chromium"]
async fn two_people_play_to_mate_across_a_restart() {
    let (mut program, browser) = Program::open().await;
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
    browser.until("all('.embed img').filter((image) => image.naturalWidth === 720 && image.alt).length === 1").await;
    browser.resize(390, 780, true).await;
    assert!(!browser.is_wider_than_screen().await);
    play(&browser, "Alice", "Qh5").await;
    assert_eq!(browser.errors().await, Vec::<serde_json::Value>::new());

    program.restart(&browser, |_| ()).await;
    play(&browser, "Bob", "Nf6").await;
    play(&browser, "Alice", "Qxf7#").await;
    browser.see(".message:last-child", "White wins by checkmate").await;
    browser.screenshot("mate").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn on_a_phone_one_types_and_one_taps() {
    let (_program, browser) = Program::open().await;
    browser.resize(390, 844, true).await;
    begin(&browser, "white 10+5").await;
    for (number, (typed, tapped)) in [("e4", "e7e5"), ("Bc4", "b8c6"), ("Qh5", "g8f6")].into_iter().enumerate() {
        switch_to(&browser, "Alice").await;
        browser.enter(typed).await;
        browser.see(".message:last-child:has(img) strong", typed).await;
        browser.screenshot(&format!("typed-{number}")).await;
        switch_to(&browser, "Bob").await;
        browser.click(".button", "Move").await;
        browser.see(".message.private:last-child", "Your move").await;
        browser.until("all('.private').length === 1").await;
        assert!(!browser.is_wider_than_screen().await);
        browser.screenshot(&format!("own-board-{number}")).await;
        browser.click(".button", &tapped[..2]).await;
        browser.see(".private .title", "Where should").await;
        browser.screenshot(&format!("squares-{number}")).await;
        browser.click(".button.primary", &tapped[2..]).await;
        browser.see(".message:last-child:not(.private) strong", &tapped[2..]).await;
        browser.screenshot(&format!("tapped-{number}")).await;
    }
    switch_to(&browser, "Alice").await;
    browser.resize(900, 800, false).await;
    browser.enter("what about Qxf7?").await;
    browser.see(".message:last-child", "what about").await;
    browser.enter("Qxf7#").await;
    browser.see(".message:last-child", "White wins by checkmate").await;
    browser.until("all('.embed img').length === 1").await;
    assert_eq!(browser.errors().await, Vec::<serde_json::Value>::new());
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_line_is_read_as_meant_and_a_refused_one_stays_in_the_box() {
    let (_program, browser) = Program::open().await;
    let is_given_back = "all('#line').every((line) => line.selectionStart === 0 && line.selectionEnd > 0)";
    // Each line is typed over the one before.
    for (line, place, reason) in [
        ("/nonsense", "#notice", "no such command"),
        ("/challenge @Nobody", "#notice", "does not fit"),
        ("/challenge @Bob soon", ".private", "read that time"),
    ] {
        browser.enter(line).await;
        browser.see(place, reason).await;
        browser.until(is_given_back).await;
        assert_eq!(browser.line().await, line);
    }
    browser.enter(&format!("{RIGHT} time:7+2 fen:")).await;
    browser.see("#notice", "no place for “soon”").await;
    // Even with the selection gone, a new command takes its place.
    browser.press(RIGHT).await;

    for (options, shown) in [
        ("time:5+3 white", "5 minutes"),
        ("rated", "Rated"),
        ("rated no thread no color white", "Casual"),
        ("white 4k3/8/8/8/8/8/4P3/4K3 b - - 0 1 9+3", "9 minutes"),
    ] {
        browser.enter(&format!("/challenge @Bob {options}")).await;
        browser.see(".message:last-child:not(.private)", shown).await;
        assert_eq!(browser.line().await, "");
        browser.click(".button", "Cancel").await;
        browser.until("all('.button').length === 0").await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_line_that_is_taken_leaves_the_box_even_if_its_answer_is_private() {
    let (_program, browser) = Program::open().await;
    begin(&browser, "black").await;
    for (line, answer) in [("/premove e5", "e5"), ("/daily-puzzle at:9:00 zone:UTC", "UTC")] {
        browser.enter(line).await;
        browser.see(".message:last-child", answer).await;
        // The page learns of the answer to its act a moment after it has drawn the message.
        tokio::time::sleep(std::time::Duration::from_millis(300)).await;
        assert_eq!(browser.line().await, "", "{line}");
    }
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
