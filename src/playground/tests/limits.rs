//! Each of Discord's limits holds at its edge, and a breach is refused and noted.

use reqwest::multipart::{Form, Part};

use super::*;

fn letters(count: usize) -> String {
    "ž".repeat(count)
}

fn many(count: usize, make: impl Fn(usize) -> Value) -> Value {
    (0..count).map(make).collect()
}

fn button(id: impl ToString) -> Value {
    json!({ "type": 2, "style": 1, "label": "Go", "custom_id": id.to_string() })
}

fn row(components: Value) -> Value {
    json!({ "type": 1, "components": components })
}

/// An edge is a limit, and a function that makes a body of a given size.
type Edge = (usize, fn(usize) -> Value);

#[tokio::test]
async fn a_message_may_reach_each_limit_but_not_pass_it() {
    let stage = Stage::new().await;
    let edges: [Edge; 13] = [
        (2000, |n| json!({ "content": letters(n) })),
        (25, |n| json!({ "content": "x", "nonce": letters(n) })),
        (10, |n| json!({ "embeds": many(n, |_| json!({ "title": "x" })) })),
        (256, |n| json!({ "embeds": [{ "title": letters(n) }] })),
        (4096, |n| json!({ "embeds": [{ "description": letters(n) }] })),
        (1024, |n| json!({ "embeds": [{ "fields": [{ "name": "x", "value": letters(n) }] }] })),
        (25, |n| json!({ "embeds": [{ "fields": many(n, |_| json!({ "name": "x", "value": "y" })) }] })),
        (2000, |n| json!({ "embeds": [{ "description": letters(4000) }, { "footer": { "text": letters(n) } }] })),
        (5, |n| json!({ "components": many(n, |i| row(json!([button(i)]))) })),
        (5, |n| json!({ "components": [row(many(n, button))] })),
        (100, |n| json!({ "components": [row(json!([button(letters(n))]))] })),
        (1, |n| json!({ "components": [row(many(n, |_| button("same")))] })),
        (25, |n| {
            let options = many(n, |i| json!({ "label": "x", "value": i.to_string() }));
            json!({ "components": [row(json!([{ "type": 3, "custom_id": "menu", "options": options }]))] })
        }),
    ];
    for (index, (limit, body)) in edges.iter().enumerate() {
        assert_eq!(stage.post(&stage.room, body(*limit)).await, (200, 0), "edge {index}");
        assert_eq!(stage.post(&stage.room, body(limit + 1)).await, (400, 50035), "edge {index}");
    }
    assert_eq!(stage.discord.violations().len(), edges.len());
    assert_eq!(stage.discord.messages(&stage.room).len(), edges.len());
}

#[tokio::test]
async fn malformed_messages_are_refused() {
    let stage = Stage::new().await;
    assert_eq!(stage.post(&stage.room, json!({ "content": " " })).await, (400, 50006));
    for body in [
        json!({ "content": 5 }),
        json!({ "embeds": [{ "image": { "url": "attachment://absent.png" } }] }),
        json!({ "components": [row(json!([{ "type": 2, "style": 1, "custom_id": "x", "emoji": { "name": "♞" } }]))] }),
        json!({ "components": [row(json!([{ "type": 2, "style": 5, "label": "x", "custom_id": "x" }]))] }),
        json!({ "content": "x", "allowed_mentions": { "parse": ["users"], "users": ["1"] } }),
        json!({ "content": "x", "attachments": [{ "id": 0 }] }),
    ] {
        assert_eq!(stage.post(&stage.room, body.clone()).await, (400, 50035), "{body}");
    }
    for (size, expected) in [(10 << 20, (200, 0)), ((10 << 20) + 1, (413, 40005))] {
        let form = Form::new().part("files[0]", Part::bytes(vec![0; size]).file_name("big.bin"));
        let request = stage.request("POST", &format!("channels/{}/messages", stage.room.id)).multipart(form);
        assert_eq!(outcome(request).await, expected);
    }
}

#[tokio::test]
async fn commands_keep_their_limits() {
    let stage = Stage::new().await;
    let path = format!("applications/{}/commands", stage.discord.bot().id);
    let option =
        |name: &str, required: bool| json!({ "type": 3, "name": name, "description": "x", "required": required });
    let wordy = |i: usize| {
        let choices = many(25, |_| json!({ "name": letters(100), "value": letters(100) }));
        json!({ "type": 3, "name": i.to_string(), "description": "x", "choices": choices })
    };
    for command in [
        json!({ "name": "Loud", "description": "x" }),
        json!({ "name": "a", "description": "x", "name_localizations": { "cs": "dvě slova" } }),
        json!({ "name": "a", "description": "x", "description_localizations": { "cz": "y" } }),
        json!({ "name": "a", "description": "x", "description_localizations": { "cs": letters(101) } }),
        json!({ "name": "a", "description": "x", "options": [option("b", false), option("c", true)] }),
        json!({ "name": "a", "description": "x", "options": [option("b", true), option("b", true)] }),
        json!({ "name": "a", "description": "x", "options": many(2, wordy) }),
    ] {
        assert_eq!(stage.call("PUT", &path, json!([command])).await, (400, 50035), "{command}");
    }
    assert_eq!(stage.discord.commands(None).len(), 3);
}

#[tokio::test]
async fn an_interaction_is_acknowledged_once_in_time_and_in_kind() {
    let mut stage = Stage::new().await;
    let (_, ping) = stage.ping().await;
    assert_eq!(stage.follow_up(&ping, hello()).await, (404, 10015));
    assert_eq!(stage.answer(&ping, json!({ "type": 7, "data": hello() })).await, (400, 50035));
    assert_eq!(stage.answer(&ping, json!({ "type": 4, "data": hello() })).await, (204, 0));
    assert_eq!(stage.answer(&ping, json!({ "type": 4, "data": hello() })).await, (400, 40060));
    stage.discord.expire_tokens();
    assert_eq!(stage.follow_up(&ping, hello()).await, (401, 50027));

    stage.discord.set_time_limit(Duration::ZERO);
    let (pending, late) = stage.ping().await;
    assert!(matches!(pending.await, Err(DriverError::Unanswered(_))));
    assert_eq!(stage.answer(&late, json!({ "type": 5 })).await, (404, 10062));
    let codes: Vec<_> = stage.discord.violations().iter().map(|violation| violation.code).collect();
    assert_eq!(codes, [10015, 50035, 40060, 10062]);
}

#[tokio::test]
async fn permissions_and_closed_threads_refuse_without_blame() {
    let stage = Stage::new().await;
    let Stage { discord, room, ann, .. } = &stage;
    let thread = discord.thread(room, "aside");
    discord.deny(room, Permissions::SEND_MESSAGES | Permissions::EMBED_LINKS);
    assert_eq!(stage.post(room, hello()).await, (403, 50013));
    assert_eq!(stage.post(&thread, json!({ "embeds": [{ "title": "x" }] })).await, (403, 50013));
    assert_eq!(stage.post(&thread, hello()).await, (200, 0));

    discord.archive(&thread);
    let posted = format!("channels/{}/messages/{}", thread.id, discord.messages(&thread)[0].id);
    assert_eq!(stage.call("PATCH", &posted, hello()).await, (400, 50083));
    assert_eq!(stage.post(&thread, hello()).await, (200, 0));
    assert!(!discord.is_archived(&thread));
    discord.lock(&thread);
    assert_eq!(stage.post(&thread, hello()).await, (403, 160_005));

    discord.deny(room, Permissions::VIEW_CHANNEL);
    assert_eq!(stage.post(room, hello()).await, (403, 50001));
    discord.delete_channel(room);
    assert_eq!(stage.post(&thread, hello()).await, (404, 10003));
    discord.deny(&discord.dm(ann), Permissions::SEND_MESSAGES);
    assert_eq!(stage.post(&discord.dm(ann), hello()).await, (403, 50007));
    assert_eq!(discord.violations(), []);

    let inner = format!("channels/{}/threads", discord.thread(&discord.channel("other"), "outer").id);
    assert_eq!(stage.call("POST", &inner, json!({ "name": "inner", "type": 11 })).await, (400, 50024));
}

#[tokio::test]
async fn other_sites_and_other_tokens_are_turned_away() {
    let stage = Stage::new().await;
    let me = || stage.request("GET", "users/@me");
    assert_eq!(outcome(me().header("origin", stage.discord.api_base())).await.0, 200);
    for (header, value) in [("origin", "https://elsewhere.example"), ("origin", "null"), ("host", "elsewhere.example")]
    {
        assert_eq!(outcome(me().header(header, value)).await.0, 403, "{header}: {value}");
    }
    let url = format!("{}/api/v10/users/@me", stage.discord.api_base());
    assert_eq!(outcome(reqwest::Client::new().get(url).header("authorization", "Bot wrong")).await.0, 401);
}
