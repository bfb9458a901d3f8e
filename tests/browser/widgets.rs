//! Everything that the page can show, from a small bot that takes lunch orders.

use std::collections::BTreeMap;

use sachmat::playground::{Playground, Welcome};
use serde_json::{Value, json};
use serenity::all::{
    ClientBuilder, Context, CreateAttachment, EventHandler, GatewayIntents, HttpBuilder, Interaction, Ready,
    ResolvedValue,
};
use tokio::sync::Notify;

use crate::chromium::{Browser, DOWN, ENTER, RIGHT, TAB};

const MARKUP: &str = "<img src=x onerror=alert(1)>";

/// This signal lets the bot finish thinking.
static COOKED: Notify = Notify::const_new();

struct Canteen;

#[serenity::async_trait]
impl EventHandler for Canteen {
    async fn ready(&self, context: Context, _: Ready) {
        let commands = json!([
            { "name": "menu", "description": "Shows the menu",
              "name_localizations": { "cs": "jídelníček" }, "description_localizations": { "cs": "Ukáže nabídku" } },
            { "name": "cook", "description": "Takes a while" },
            { "name": "order", "description": "Orders lunch", "options": [
                { "type": 3, "name": "dish", "description": "What to eat", "required": true, "autocomplete": true },
                { "type": 6, "name": "guest", "description": "Who joins you" },
                { "type": 11, "name": "recipe", "description": "Your own recipe" },
            ] },
        ]);
        context.http.create_global_commands(&commands).await.unwrap();
    }

    async fn interaction_create(&self, Context { http, .. }: Context, interaction: Interaction) {
        let (answer, files) = answer(&interaction).await;
        http.create_interaction_response(interaction.id(), interaction.token(), &answer, files).await.unwrap();
        if answer["type"] == 5 {
            COOKED.notified().await;
            let channel = interaction.as_command().unwrap().channel_id;
            let thread = http.create_thread(channel, &json!({ "name": "Kitchen", "type": 11 }), None).await.unwrap();
            let bill = vec![CreateAttachment::bytes("3", "bill.txt")];
            http.send_message(thread.id, bill, &json!({ "content": "It is warm in here" })).await.unwrap();
            let done = json!({ "content": format!("Served in <#{}>", thread.id) });
            http.edit_original_interaction_response(interaction.token(), &done, vec![]).await.unwrap();
        }
    }
}

async fn answer(interaction: &Interaction) -> (Value, Vec<CreateAttachment>) {
    let private = |content: String| json!({ "type": 4, "data": { "content": content, "flags": 64 } });
    let answer = match interaction {
        Interaction::Command(command) if command.data.name == "menu" => return menu(),
        Interaction::Command(command) if command.data.name == "cook" => json!({ "type": 5 }),
        Interaction::Command(command) => {
            let mut words = vec![command.locale.clone()];
            for option in command.data.options() {
                words.push(match option.value {
                    ResolvedValue::String(dish) => dish.to_owned(),
                    ResolvedValue::User(guest, _) => format!("<@{}>", guest.id),
                    ResolvedValue::Attachment(file) => String::from_utf8(file.download().await.unwrap()).unwrap(),
                    other => panic!("{other:?}"),
                });
            }
            private(format!("Ordered: {}.", words.join(", ")))
        }
        Interaction::Autocomplete(typing) => {
            let typed = typing.data.autocomplete().unwrap().value;
            json!({ "type": 8, "data": { "choices": [{ "name": format!("Hot {typed}"), "value": format!("hot-{typed}") }] } })
        }
        Interaction::Component(click) if click.data.custom_id == "note" => json!({ "type": 9, "data": {
            "custom_id": "form", "title": "A note for the cook",
            "components": [{ "type": 1, "components": [{ "type": 4, "custom_id": "text", "style": 1, "label": "Note" }] }],
        } }),
        Interaction::Component(pick) => {
            json!({ "type": 7, "data": { "content": format!("{:?}", pick.data.kind), "embeds": [] } })
        }
        Interaction::Modal(form) => {
            private(format!("Noted: {}", json!(form.data.components)[0]["components"][0]["value"]))
        }
        other => panic!("{other:?}"),
    };
    (answer, Vec::new())
}

fn menu() -> (Value, Vec<CreateAttachment>) {
    let mut png = Vec::new();
    let encoder = png::Encoder::new(&mut png, 600, 120);
    encoder.write_header().unwrap().write_image_data(&vec![200; 600 * 120]).unwrap();

    let closing = jiff::Timestamp::now().as_second() + 55;
    let data = json!({
        "content": format!("## Today\n**Soup** or *salad*, until <t:{closing}:R> {MARKUP}\n-# Try `/order`"),
        "embeds": [{
            "title": MARKUP, "description": "> Fresh\n- bread\n- [butter](https://dairy.example)\n```\nno nuts\n```",
            "fields": [{ "name": "Price", "value": "3", "inline": true }, { "name": "Size", "value": "L", "inline": true }],
            "image": { "url": "attachment://plate.png" }, "footer": { "text": "Enjoy" }, "color": 0x00_c878,
        }],
        "attachments": [{ "id": 0, "description": "An empty plate" }],
        "components": [
            { "type": 1, "components": [{ "type": 2, "style": 1, "label": "Note", "custom_id": "note" }] },
            { "type": 1, "components": [{ "type": 3, "custom_id": "drink", "placeholder": "A drink", "options": [
                { "label": "Tea", "value": "tea", "description": "Green" }, { "label": "Juice", "value": "juice" },
            ] }] },
        ],
    });
    (json!({ "type": 4, "data": data }), vec![CreateAttachment::bytes(png, "plate.png")])
}

async fn open_canteen() -> (Playground, Browser) {
    let hints = BTreeMap::from([("en".to_owned(), "Hungry? Type `/menu`.".to_owned())]);
    let playground = Playground::start(Some(0), Welcome { bot_name: "Canteen".to_owned(), hints }).await.unwrap();
    playground.discord().set_time_limit(std::time::Duration::from_secs(30));
    let http = HttpBuilder::new(playground.token()).proxy(playground.api_base()).ratelimiter_disabled(true).build();
    let gateway = http.get_gateway().await.unwrap().url;
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty()).event_handler(Canteen).await.unwrap();
    *client.ws_url.lock().await = gateway;
    tokio::spawn(async move { client.start().await });
    playground.discord().wait_for_bot().await.unwrap();
    let browser = Browser::open(&playground.url()).await;
    browser.see("#welcome", "Hungry?").await;
    (playground, browser)
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_rich_message_is_shown_and_its_controls_work() {
    let (playground, browser) = open_canteen().await;
    browser.click(".chip", "/menu").await;
    browser.press(ENTER).await;
    browser.see(".message strong", "Soup").await;
    browser.see(".embed .title", MARKUP).await;
    browser.until("all('.embed img')[0].naturalWidth === 600").await;
    assert_eq!(browser.eval("all('img').map((image) => image.alt)").await, json!(["An empty plate"]));
    let countdown = browser.eval("all('time.relative')[0].innerText").await;
    browser.until(&format!("all('time.relative')[0].innerText !== {countdown}")).await;
    browser.screenshot("widgets").await;

    browser.resize(320, 760, true).await;
    assert!(!browser.is_wider_than_screen().await);
    browser.click("summary", "A drink").await;
    browser.screenshot("widgets-menu").await;
    browser.press(&format!("{DOWN}{DOWN}{ENTER}")).await;
    browser.see(".message", "juice").await;
    browser.see(".heading", "(edited)").await;

    browser.click(".button", "Note").await;
    browser.see("dialog", "A note for the cook").await;
    browser.screenshot("widgets-modal").await;
    browser.enter("no salt").await;
    browser.see(".private", "Noted: \"no salt\"").await;
    browser.click(".privacy button", "Dismiss").await;
    let discord = playground.discord();
    discord.delete_message(&discord.messages(&discord.channel("general"))[0]);
    browser.until("all('.message').length === 0").await;
    assert_eq!((browser.errors().await, discord.violations()), (vec![], vec![]));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn commands_are_typed_completed_and_translated() {
    let (playground, browser) = open_canteen().await;
    browser.press("/").await;
    browser.see("#suggestions", "Orders lunch").await;
    browser.screenshot("widgets-commands").await;

    // Enter sends what was typed, whatever the bot suggests.
    browser.press(&format!("or{TAB}pea soup")).await;
    browser.see("#suggestions", "Hot pea soup").await;
    browser.screenshot("widgets-suggestions").await;
    browser.press(ENTER).await;
    browser.see(".private", "Ordered: en-US, pea soup.").await;

    browser.press("/order tea").await;
    browser.see("#suggestions", "Hot tea").await;
    browser.press(&format!("{DOWN}{ENTER}@Bob recipe:")).await;
    browser.see("#suggestions", "Choose a file").await;
    let folder = tempfile::tempdir().unwrap();
    let recipe = folder.path().join("my recipe.txt");
    std::fs::write(&recipe, "boil it").unwrap();
    browser.choose_file(&recipe).await;
    browser.until("all('#line')[0].value.includes('my_recipe.txt')").await;
    browser.press(ENTER).await;
    browser.see(".private", "Ordered: en-US, hot-tea, @Bob, boil it.").await;

    browser.press(RIGHT).await;
    browser.see("#people [aria-pressed=true]", "Bob").await;
    browser.until("all('.message').length === 0").await;
    browser.choose("Čeština").await;
    browser.press("/").await;
    browser.see("#suggestions", "/jídelníček").await;
    browser.enter("order").await;
    browser.see("#notice", "Nejdřív vyplň").await;
    browser.enter("guláš").await;
    browser.see(".private", "Ordered: cs, guláš.").await;
    assert_eq!((browser.errors().await, playground.discord().violations()), (vec![], vec![]));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn thinking_threads_and_dms_appear_live() {
    let (playground, browser) = open_canteen().await;
    browser.enter("/cook").await;
    browser.see(".thinking", "Canteen is thinking").await;
    COOKED.notify_one();
    browser.see("#sidebar a:has(.dot)", "Kitchen").await;
    browser.click(".message a", "#Kitchen").await;
    browser.see(".message", "It is warm in here").await;
    browser.see("a[download='bill.txt']", "bill.txt").await;
    browser.screenshot("widgets-thread").await;

    browser.resize(390, 760, true).await;
    browser.click("#menu", "").await;
    browser.screenshot("widgets-drawer").await;
    browser.click("#sidebar a", "Canteen").await;
    browser.see("#place", "Canteen").await;
    browser.enter("/menu").await;
    browser.see(".message", "Today").await;
    let discord = playground.discord();
    assert_eq!(discord.messages(&discord.dm(&discord.user("Alice"))).len(), 1);
    assert_eq!((browser.errors().await, discord.violations()), (vec![], vec![]));

    drop(playground);
    browser.see("#status", "not connected").await;
}
