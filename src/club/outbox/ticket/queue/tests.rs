use futures_util::FutureExt;

use super::*;
use crate::model::{ChannelId, ServerId};
use crate::runtime::time;

fn line(channel: u64) -> Line {
    Line { place: Place { server: ServerId(1), channel: ChannelId(channel) }, route: Route::Post }
}

fn queue_of(entries: &[(u64, Lane)]) -> Arc<Queue> {
    let queue = Arc::new(Queue::default());
    entries.iter().for_each(|&(channel, lane)| drop(queue.add(line(channel), lane)));
    queue
}

/// Returns the numbers of the entries that go out by `now`, each sent as soon as it is handed out.
fn sent(queue: &Queue, now: Instant) -> Vec<u64> {
    let send_one = || {
        let mut state = queue.state.lock();
        let (line, number) = state.pop(now)?;
        state.remove(line, number);
        state.enter_lane(line);
        Some(number)
    };
    std::iter::from_fn(send_one).collect()
}

#[test]
fn channels_take_turns_and_each_keeps_its_order() {
    let queue = queue_of(&[1, 1, 1, 2, 2, 3].map(|channel| (channel, Lane::Play)));
    assert_eq!(sent(&queue, time::now()), [1, 4, 6, 2, 5, 3]);
    assert!(queue.state.lock().lines.is_empty());
}

#[test]
fn a_new_game_passes_a_backlog_and_takes_its_channels_earlier_entry_along() {
    let backlog = (1..=100).map(|channel| (channel, Lane::Aftermath));
    let queue = queue_of(&Vec::from_iter(backlog.chain([(100, Lane::Start), (200, Lane::Play)])));
    let order = sent(&queue, time::now());
    assert_eq!((&order[..5], order.len()), (&[100, 102, 101, 1, 2][..], 102));
}

#[test]
fn what_is_over_gets_one_turn_for_three_new_games() {
    let lane = |channel| if channel <= 2 { Lane::Aftermath } else { Lane::Start };
    let queue = queue_of(&Vec::from_iter((1..=9).map(|channel| (channel, lane(channel)))));
    assert_eq!(sent(&queue, time::now()), [3, 4, 5, 1, 6, 7, 8, 2, 9]);
}

#[tokio::test]
async fn a_held_entry_keeps_back_its_own_channel_only() {
    let queue = queue_of(&[]);
    let held = queue.add(line(1), Lane::Play);
    drop([1, 2].map(|channel| queue.add(line(channel), Lane::Play)));
    assert_eq!(sent(&queue, time::now()), [3]);
    assert!(queue.at_rest(time::now()).now_or_never().is_none());
    drop(held);
    assert_eq!(sent(&queue, time::now()), [1, 2]);
    assert!(queue.at_rest(time::now()).now_or_never().is_some());
}

#[tokio::test]
async fn a_channel_rests_as_long_as_it_is_told_to() {
    let (queue, minute) =
        (queue_of(&[(1, Lane::Play), (1, Lane::Start), (2, Lane::Aftermath)]), Duration::from_secs(60));
    queue.next().await.postpone(Some(10 * minute));
    assert_eq!(sent(&queue, time::now() + 9 * minute), [3]);
    assert_eq!(sent(&queue, time::now() + 10 * minute), [1, 2]);
}

#[test]
fn untold_it_rests_twice_as_long_each_time_up_to_a_minute() {
    let queue = queue_of(&[(1, Lane::Play)]);
    for milliseconds in [500, 1000, 2000, 4000, 8000, 16_000, 32_000].into_iter().chain([60_000; 40]) {
        let (mut state, before) = (queue.state.lock(), time::now());
        state.rest(line(1), None);
        let began = state.lines[&line(1)].rests_until.unwrap() - Duration::from_millis(milliseconds);
        assert!((before..=time::now()).contains(&began) && state.resting.len() == 1, "{milliseconds} ms");
    }
}

#[test]
fn new_entries_follow_those_of_an_earlier_run() {
    let queue = queue_of(&[]);
    queue.restore(line(1), 70, Lane::Play);
    drop(queue.add(line(1), Lane::Play));
    assert_eq!(sent(&queue, time::now()), [70, 71]);
}
