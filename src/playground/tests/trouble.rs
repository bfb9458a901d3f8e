//! Staged faults, and the gateway's ups and downs.

use serenity::gateway::GatewayError;

use super::*;
use crate::runtime::time;

#[tokio::test]
async fn faults_strike_in_order_and_then_stop() {
    let stage = Stage::new().await;
    let Stage { discord, room, .. } = &stage;
    discord.fail(Route::PostMessage, 2, Fault::status(503));
    discord.fail(Route::PostMessage, 1, Fault::RateLimit(Duration::from_millis(1500)));
    assert_eq!([stage.post(room, hello()).await.0, stage.post(room, hello()).await.0], [503, 503]);
    let limited = stage.request("POST", &format!("channels/{}/messages", room.id)).json(&hello()).send().await.unwrap();
    assert_eq!((limited.status().as_u16(), limited.headers()["retry-after"].to_str().unwrap()), (429, "2"));
    assert_eq!(limited.json::<Value>().await.unwrap()["retry_after"], 1.5);
    assert_eq!(discord.messages(room), []);

    discord.fail(Route::PostMessage, 1, Fault::Hang);
    tokio::select! {
        answered = stage.post(room, hello()) => panic!("{answered:?}"),
        seen = discord.wait_for_requests(Route::PostMessage, 4) => seen.unwrap(),
    }
    assert_eq!(stage.post(room, hello()).await.0, 200);
    assert_eq!((discord.messages(room).len(), discord.violations()), (1, vec![]));
}

#[tokio::test]
async fn a_fault_can_strike_one_channel_and_a_429_can_be_global() {
    let stage = Stage::new().await;
    let (discord, room, other) = (&stage.discord, &stage.room, stage.discord.channel("other"));
    discord.fail_in(room, Route::PostMessage, 1, Fault::GlobalRateLimit(Duration::from_secs(1)));
    assert_eq!(stage.post(&other, hello()).await.0, 200);
    let limited = stage.request("POST", &format!("channels/{}/messages", room.id)).json(&hello()).send().await.unwrap();
    assert_eq!(limited.json::<Value>().await.unwrap()["global"], true);
    let posts = discord.requests().into_iter().filter(|request| request.route == Route::PostMessage);
    let posts: Vec<_> = posts.map(|request| (request.channel, request.status)).collect();
    assert_eq!(posts, [(Some(other.id), Some(200)), (Some(room.id), Some(429))]);
}

#[tokio::test]
async fn a_nonce_keeps_a_retry_from_posting_twice() {
    let stage = Stage::new().await;
    let body = json!({ "content": "once", "nonce": "n1", "enforce_nonce": true });
    stage.discord.fail(Route::PostMessage, 1, Fault::LostAnswer);
    assert_eq!(stage.post(&stage.room, body.clone()).await.0, 502);
    assert_eq!(stage.discord.messages(&stage.room).len(), 1);
    assert_eq!(stage.post(&stage.room, body).await.0, 200);
    assert_eq!(stage.discord.messages(&stage.room).len(), 1);
}

#[tokio::test]
async fn an_interaction_can_come_twice() {
    let mut stage = Stage::new().await;
    stage.discord.deliver_next_twice();
    let (_, first) = stage.ping().await;
    assert_eq!(stage.interaction().await.id(), first.id());
    assert_ne!(stage.ping().await.1.id(), first.id());
}

#[tokio::test]
async fn a_resumed_session_gets_what_it_missed() {
    let mut stage = Stage::new().await;
    let (_, before) = stage.ping().await;
    stage.discord.disconnect(Disconnect::Resumable);
    let (_, missed) = stage.ping().await;
    assert_ne!(missed.id(), before.id());
    assert_eq!((stage.discord.count(Route::Identify), stage.discord.count(Route::Resume)), (1, 1));
}

#[tokio::test]
async fn a_lost_session_makes_the_bot_identify_again() {
    let mut stage = Stage::new().await;
    let _heard = stage.ping().await;
    stage.discord.disconnect(Disconnect::SessionLost);
    let offline = stage.discord.slash(&stage.ann, &stage.room, "ping", []).await;
    assert_eq!(offline.unwrap_err(), DriverError::Offline);
    // serenity waits some seconds before its next session.
    for _ in (0..100_000).take_while(|_| stage.discord.count(Route::Identify) < 2) {
        tokio::time::pause();
        tokio::time::advance(Duration::from_millis(10)).await;
        tokio::time::resume();
    }
    stage.discord.wait_for_bot().await.unwrap();
    assert_eq!(stage.discord.count(Route::Identify), 2);
}

#[tokio::test]
async fn a_wrong_token_is_closed_out_with_4004() {
    let stage = Stage::connect(Discord::start(0).await.unwrap(), "wrong").await;
    let ended = time::timeout(Duration::from_secs(30), stage.client).await.unwrap().unwrap();
    assert!(matches!(ended, Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))), "{ended:?}");
    assert_eq!(stage.discord.violations()[0].code, 4004);
}

#[tokio::test]
async fn a_busy_port_is_named() {
    let first = Discord::start(0).await.unwrap();
    let port = first.api_base().rsplit(':').next().unwrap().parse().unwrap();
    assert!(matches!(Discord::start(port).await, Err(StartError::PortBusy(busy)) if busy == port));
}
