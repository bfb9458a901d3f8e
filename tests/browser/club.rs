//! Looking after a club, at phone width.

use serde_json::json;

use crate::program::{Program, begin, switch_to};

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_series_reminds_passes_its_prize_and_goes_on() {
    let (_program, browser) = Program::open().await;
    browser.resize(390, 844, true).await;
    let options = "time:5+3 starts:in 5m repeat:Weekly ping:@Puzzlers prize:@Champion";
    browser.enter(&format!("/tournament create name:Friday Blitz format:Swiss {options}")).await;
    browser.see(".message", "⏰").await;
    browser.click(".button", "Join").await;
    browser.see(".embed strong", "Alice").await;
    browser.enter("/tournament add @Bob").await;
    browser.see(".message", "has entered you").await;
    browser.screenshot("series-card").await;
    browser.click(".button", "Start").await;
    browser.see(".title", "Round 1").await;
    browser.enter("/tournament result game:1 score:1-0").await;
    browser.see(".embed", "The series so far").await;
    browser.see("#people button", "Champion").await;
    browser.screenshot("series-next").await;
    browser.click(".button", "Series").await;
    browser.see(".private", "won 1 of 1").await;
    browser.screenshot("series-table").await;
    browser.click(".button", "Stop repeating").await;
    browser.see(".embed", "no longer repeats").await;
    browser.screenshot("series-stopped").await;
    assert!(!browser.is_wider_than_screen().await);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_moderator_reads_a_report_refunds_and_sees_the_weeks() {
    let (program, mut browser) = Program::open().await;
    let _alone = browser.alone().await;
    browser.resize(390, 844, true).await;
    begin(&browser, "5+3 white rated").await;
    for (person, san) in [("Alice", "f3"), ("Bob", "e5"), ("Alice", "g4"), ("Bob", "Qh4#")] {
        program.play(&browser, person, san).await;
    }
    switch_to(&browser, "Alice").await;
    browser.enter("/mod report @Bob").await;
    browser.see(".private", "proves nothing").await;
    browser.screenshot("mod-report").await;
    browser.enter("/mod bar @Bob refund:True").await;
    browser.see(".message", "now barred").await;
    browser.screenshot("mod-refund").await;
    program.command(&browser, "Alice", "mod stats", json!({})).await;
    browser.see(".private:has(img)", "week by week").await;
    browser.screenshot("mod-stats").await;
    assert!(!browser.is_wider_than_screen().await);
}
