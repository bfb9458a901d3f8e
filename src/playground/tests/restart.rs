//! What the next run finds. The earlier one is never stopped, so it gets no chance to tidy up, as after a kill.

use std::fs;
use std::path::Path;

use reqwest::multipart::{Form, Part};

use super::*;

async fn run(memory: Memory) -> Stage {
    let playground = Playground::resume(Some(0), Welcome::default(), memory).await.unwrap();
    Stage::connect(playground.discord().clone(), &playground.token()).await
}

async fn resume(folder: &Path) -> Stage {
    run(Memory::open(folder.to_owned())).await
}

/// Makes a thread with a picture and a button in it.
async fn chat(stage: &Stage) -> Channel {
    stage.call("POST", &format!("channels/{}/threads", stage.room.id), json!({ "name": "Lunch", "type": 11 })).await;
    let thread = stage.discord.threads(&stage.room).remove(0);
    let body = json!({
        "content": format!("two\nlines, {}", stage.ann.mention()),
        "embeds": [{ "image": { "url": "attachment://plate.png" } }],
        "components": [{ "type": 1, "components": [{ "type": 2, "style": 1, "label": "Eat", "custom_id": "eat" }] }],
    });
    let file = |name: &'static str, bytes: &'static str| Part::text(bytes).file_name(name);
    let form = Form::new().text("payload_json", body.to_string());
    let form = form.part("files[0]", file("plate.png", "a\nb")).part("files[1]", file("bill.txt", "3"));
    let post = stage.request("POST", &format!("channels/{}/messages", thread.id)).multipart(form);
    assert_eq!(outcome(post).await, (200, 0));
    thread
}

fn files(folder: &Path) -> Vec<std::path::PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[tokio::test]
async fn all_that_the_bot_was_told_holds_in_the_next_run() {
    let folder = tempfile::tempdir().unwrap();
    let first = resume(folder.path()).await;
    let thread = chat(&first).await;
    first.post(&first.room, hello()).await;
    first.post(&first.room, hello()).await;
    let messages = first.discord.messages(&first.room);
    let path = |index: usize| format!("channels/{}/messages/{}", first.room.id, messages[index].id);
    first.call("PATCH", &path(0), json!({ "content": "edited" })).await;
    first.call("DELETE", &path(1), json!({})).await;
    first.call("PATCH", &format!("channels/{}", thread.id), json!({ "archived": true })).await;

    let next = resume(folder.path()).await.discord;
    assert_eq!(next.messages(&thread), first.discord.messages(&thread));
    assert_eq!(next.messages(&first.room).iter().map(Message::text).collect::<Vec<_>>(), ["edited"]);
    assert_eq!((next.is_archived(&thread), next.thread_members(&thread)), (true, vec![first.ann.id]));
    assert_eq!(next.threads(&first.room), [thread]);
    for file in files(folder.path()) {
        assert!(!String::from_utf8_lossy(&fs::read(file).unwrap()).contains(&first.discord.token()));
    }

    let afresh = run(Memory::afresh(folder.path().to_owned())).await.discord;
    assert_eq!((afresh.threads(&first.room), afresh.messages(&first.room)), (vec![], vec![]));
    assert_eq!(resume(folder.path()).await.discord.messages(&first.room), []);
}

#[tokio::test]
async fn ids_go_on_rising_though_the_clock_has_gone_back() {
    let folder = tempfile::tempdir().unwrap();
    let first = resume(folder.path()).await;
    first.discord.server.change(|world| world.ids.skip_past(Id(1 << 62)));
    let used = first.discord.upload("a", "").id;
    first.call("GET", "gateway", json!({})).await;
    assert!(resume(folder.path()).await.discord.upload("b", "").id > used);
}

#[tokio::test]
async fn a_busy_channel_is_bounded_and_crowds_out_no_quiet_one() {
    let folder = tempfile::tempdir().unwrap();
    let first = resume(folder.path()).await;
    let (thread, lounge) = (chat(&first).await, first.discord.channel("lounge"));
    let megabyte = File::new(Id(1), "big.bin", vec![0; 1 << 20].into());
    first.discord.server.change(|world| {
        for _ in 0..40 {
            let id = world.fresh_id();
            world.history.put(Message { files: vec![megabyte.clone()], ..Message::blank(id, lounge.id) });
        }
        for is_thinking in [false; 150].into_iter().chain([true]) {
            let id = world.fresh_id();
            world.history.put(Message { is_thinking, ..Message::blank(id, first.room.id) });
        }
    });
    first.discord.server.save().await;
    let next = resume(folder.path()).await.discord;
    assert_eq!(next.messages(&first.room), first.discord.messages(&first.room)[50..150]);
    assert_eq!([&thread, &lounge].map(|channel| next.messages(channel).len()), [1, 31]);
}

#[tokio::test]
async fn damage_to_any_file_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let first = resume(folder.path()).await;
    chat(&first).await;
    let whole: Vec<_> = files(folder.path()).into_iter().map(|file| (fs::read(&file).unwrap(), file)).collect();
    for (bytes, file) in &whole {
        for damaged in [&bytes[..bytes.len() - 1], b"", b"\xff\n", u64::MAX.to_string().as_bytes()] {
            whole.iter().for_each(|(bytes, file)| fs::write(file, bytes).unwrap());
            fs::write(file, damaged).unwrap();
            let next = resume(folder.path()).await;
            assert_eq!(next.post(&next.room, hello()).await.0, 200);
        }
    }
    // Here the folder cannot even be made.
    let next = resume(&folder.path().join("channels.json")).await;
    assert_eq!(next.post(&next.room, hello()).await.0, 200);
}
