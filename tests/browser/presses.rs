//! Which presses count, and where the focus goes.

use serde_json::json;

use crate::chromium::{Browser, ENTER, TAB};
use crate::program::{Program, begin};

/// So many times, clicks the button with this label in the very moment that it is drawn or moved by a message.
/// The page does it, so that a slow machine cannot make the click late. `taken` lists whether each one counted.
async fn pounce_on(browser: &Browser, label: &str, times: u32) {
    let script = format!(
        "(() => {{
            window.pouncer?.disconnect();
            window.taken = [];
            window.pouncer = new MutationObserver(() => {{
                const button = all('.button:enabled').findLast((button) => button.textContent === {});
                if (!button || taken.length === {times}) return;
                const {{ x, y, width, height }} = button.getBoundingClientRect();
                const at = {{ clientX: x + width / 2, clientY: y + height / 2 }};
                button.dispatchEvent(new MouseEvent('click', {{ ...at, detail: 1, bubbles: true, cancelable: true }}));
                taken.push(button.ariaBusy === 'true');
            }});
            pouncer.observe(all('#messages')[0], {{ childList: true }});
        }})()",
        json!(label)
    );
    browser.eval(&script).await;
}

async fn was_taken(browser: &Browser) -> bool {
    browser.until("taken.length > 0 && (pouncer.disconnect(), taken)").await[0] == true
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_control_that_has_just_appeared_or_moved_is_not_pressed() {
    let (program, browser) = Program::open().await;
    browser.resize(390, 844, true).await;
    begin(&browser, "white").await;
    browser.click(".button", "Move").await;
    pounce_on(&browser, "e4", 1).await;
    browser.click(".button", "♙ e2").await;
    assert!(!was_taken(&browser).await, "the second half of a double tap");
    browser.click(".button", "e4").await;
    browser.see(".message:last-child:has(img) strong", "e4").await;
    program.play(&browser, "Bob", "e5").await;

    pounce_on(&browser, "Accept", 1).await;
    program.command(&browser, "Bob", "draw", json!({})).await;
    assert!(!was_taken(&browser).await, "an offer that has just arrived");
    pounce_on(&browser, "Accept", 1).await;
    program.command(&browser, "Alice", "board", json!({})).await;
    assert!(!was_taken(&browser).await, "an offer that has just been pushed up");
    browser.click(".button", "Accept").await;
    browser.see(".message", "accepted the draw").await;

    // A control that stays in its place can be pressed as fast as the bot answers.
    browser.enter("/replay").await;
    browser.see(".button", "First").await;
    browser.eval("void (window.outdated = all('.button').findLast((button) => button.innerText === 'Previous'))").await;
    browser.click(".button", "First").await;
    browser.see(".title", "Starting position").await;
    // One that the bot has replaced meanwhile is dropped without a complaint.
    assert_eq!(browser.eval("outdated.onclick().then(() => all('#notice')[0].innerText)").await, "");
    pounce_on(&browser, "Next", u32::MAX).await;
    browser.click(".button", "Next").await;
    browser.see(".title", "1... e5").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_focus_follows_the_picker_and_not_the_news() {
    let (program, browser) = Program::open().await;
    begin(&browser, "white").await;
    browser.see(".button", "Move").await;
    browser.eval("all('.button.primary').at(-1).focus()").await;
    browser.press(ENTER).await;
    browser.see(".private :focus", "♙ a2").await;
    browser.press(&format!("{TAB}{ENTER}")).await;
    browser.see(".private :focus", "b3").await;
    browser.press(&format!("{TAB}{ENTER}")).await;
    browser.see(".message:last-child:has(img) strong", "b4").await;
    // The next Enter must not offer a draw, which is all that is left to press.
    browser.see("#line:focus", "").await;

    program.play(&browser, "Bob", "e5").await;
    browser.eval("all('.button.primary').at(-1).focus()").await;
    program.command(&browser, "Bob", "draw", json!({})).await;
    browser.see(".button", "Accept").await;
    assert_ne!(browser.eval("document.activeElement.textContent").await, "Accept");
}
