//! A message's Apps menu.

use crate::program::Program;

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_message_is_replayed_from_its_apps_menu_on_a_phone() {
    for (width, height) in [(390, 844), (360, 640)] {
        let (_program, browser) = Program::open().await;
        browser.resize(width, height, true).await;
        browser.enter("1. e4 e5 (1... c5 {The Sicilian} 2. Nf3 d6) 2. Nf3 Nc6 3. Bb5").await;
        browser.see(".message", "Sicilian").await;
        browser.click(".apps summary", "").await;
        browser.see_whole(&[".apps button"]).await;
        browser.screenshot(&format!("apps-{width}")).await;
        browser.click(".apps button", "Replay").await;
        browser.see(".private .prompt", "Replay").await;
        browser.click(".menu summary", "Step into a variation").await;
        browser.click(".option", "1... c5").await;
        browser.see(".private", "In the variation").await;
        browser.screenshot(&format!("variation-{width}")).await;
        assert!(!browser.is_wider_than_screen().await);
        assert_eq!(browser.errors().await, Vec::<serde_json::Value>::new());
    }
}
