use serde_json::{Value, json};

use super::live::Seat;
use super::*;
use crate::playground::protocol::Message;

async fn start() -> Playground {
    Playground::start(Some(0), Welcome::default()).await.unwrap()
}

#[tokio::test]
async fn a_port_that_was_asked_for_is_not_swapped_for_another() {
    let first = Playground::start(None, Welcome::default()).await.unwrap();
    let port = first.url().rsplit(':').next().unwrap().parse().unwrap();
    let again = Playground::start(Some(port), Welcome::default()).await;
    assert!(matches!(again, Err(StartError::PortBusy(busy)) if busy == port));
    assert_ne!(Playground::start(None, Welcome::default()).await.unwrap().url(), first.url());
}

#[tokio::test]
async fn every_file_of_the_page_is_served_under_the_policy() {
    let playground = start().await;
    let client = reqwest::Client::new();
    let names = |folder: &'static str| {
        let entries = std::fs::read_dir(format!("{}/assets/playground/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        entries.map(move |entry| format!("{folder}{}", entry.unwrap().file_name().display()))
    };
    for name in names("").filter(|name| name != "words").chain(names("words/")) {
        let response = client.get(format!("{}/assets/{name}", playground.url())).send().await.unwrap();
        let is_for_tools = name.ends_with(".json") || name.ends_with(".ts");
        assert_eq!(response.status(), if is_for_tools { 404 } else { 200 }, "{name}");
        let policy = response.headers().get("content-security-policy");
        assert!(is_for_tools || policy.unwrap().as_bytes().starts_with(b"default-src 'none'"));
    }
}

#[tokio::test]
async fn another_site_can_neither_read_nor_act() {
    let playground = start().await;
    let client = reqwest::Client::new();
    let click = json!({ "person": "Bob", "locale": "cs", "act": { "kind": "click", "message": "1", "button": "x" } });
    let act = || client.post(format!("{}/page/act", playground.url())).json(&click);
    let ours: Value = act().header("origin", playground.url()).send().await.unwrap().json().await.unwrap();
    assert_eq!(ours["failure"], "outdated");
    for request in [
        act().header("origin", "http://127.0.0.1:1"),
        client.get(playground.url()).header("host", "elsewhere.example"),
        client.get(format!("{}/page/live", playground.url())).header("origin", "https://elsewhere.example"),
    ] {
        assert_eq!(request.send().await.unwrap().status(), 403);
    }
}

#[tokio::test]
async fn an_uploaded_page_comes_back_as_mere_bytes() {
    let playground = start().await;
    let client = reqwest::Client::new();
    let upload =
        |bytes: Vec<u8>| client.post(format!("{}/page/upload?name=a.html", playground.url())).body(bytes).send();
    let id: Id = upload(b"<h1>Hi</h1>".to_vec()).await.unwrap().json().await.unwrap();
    let back = client.get(format!("{}/attachments/{id}/{id}/a.html", playground.url())).send().await.unwrap();
    assert_eq!(back.headers()["content-type"], "application/octet-stream");
    assert_eq!(upload(vec![0; MAX_FILE_BYTES + 1]).await.unwrap().status(), 413);
}

#[tokio::test]
async fn a_view_holds_nothing_that_is_private_to_another() {
    let page = Page::new(Discord::start(0).await.unwrap(), Welcome::default());
    let alice = &page.hosts[0];
    let (general, dm) = (page.channels[0].id, page.discord.dm(alice).id);
    page.discord.server.change(|world| {
        world.history.put(Message::blank(Id(1), general));
        world.history.put(Message { reader: Some(alice.id), ..Message::blank(Id(2), general) });
        world.history.put(Message::blank(Id(3), dm));
    });
    let sees = |person: &str, channel| {
        let view = page.view(&Seat { person: person.to_owned(), channel: Some(channel) });
        view["messages"].as_array().unwrap().iter().map(|message| message["id"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(sees("Alice", general), ["1", "2"]);
    assert_eq!(sees("Bob", general), ["1"]);
    assert_eq!(sees("Alice", dm), ["3"]);
    assert!(sees("Bob", dm).is_empty());
}

#[tokio::test]
async fn a_tab_stays_in_a_channel_that_is_gone_and_trades_a_dm_for_its_own() {
    let page = Page::new(Discord::start(0).await.unwrap(), Welcome::default());
    let here = |channel| page.view(&Seat { person: "Bob".to_owned(), channel })["here"].clone();
    let [alices, bobs, _] = page.hosts.each_ref().map(|person| page.discord.dm(person).id);
    assert_eq!(here(None), json!(page.channels[0].id));
    assert_eq!(here(Some(Id(7))), "7");
    assert_eq!(here(Some(alices)), json!(bobs));
}
