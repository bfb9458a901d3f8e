use super::*;
use crate::runtime::time;

/// A trial looks at a shard each second. Discord answers serenity's heartbeats, and ours if it `answers_ours`,
/// until the link `dies`.
struct Trial {
    is_live: bool,
    answers_ours: bool,
    has_events: bool,
    dies: u64,
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Outcome {
    probes: usize,
    first_down: Option<u64>,
    seconds_down: u64,
    restart: Option<u64>,
}

const HEALTHY: Trial = Trial { is_live: true, answers_ours: true, has_events: false, dies: u64::MAX };

fn run(trial: Trial, seconds: u64) -> Outcome {
    let start = time::now();
    let (mut shard, mut probes, mut outcome) = (Liveness::new(start), Probes::Untried, Outcome::default());
    let mut status = ShardStatus { is_connected: true, latency: None, last_event: None };
    for second in 0..seconds {
        let (now, is_alive) = (start + Duration::from_secs(second), second < trial.dies);
        if is_alive && second % 41 == 0 {
            status.latency = Some(Duration::from_millis(50 + second % 7));
        }
        status.last_event = Some(now).filter(|_| is_alive && trial.has_events).or(status.last_event);
        let (link, remedy) = shard.observe(status, Need { is_live: trial.is_live, wants_sign: None }, &mut probes, now);
        if let Link::Down(_) = link {
            outcome.first_down.get_or_insert(second);
            outcome.seconds_down += 1;
        }
        match remedy {
            Remedy::Probe if is_alive && trial.answers_ours => status.latency = Some(Duration::from_secs(second % 41)),
            Remedy::Restart => return Outcome { restart: Some(second), ..outcome },
            _ => {}
        }
        outcome.probes += usize::from(remedy == Remedy::Probe);
    }
    outcome
}

#[test]
fn no_extra_heartbeat_is_sent_without_a_live_clock_and_only_one_while_events_come() {
    assert_eq!(run(Trial { is_live: false, ..HEALTHY }, 600), Outcome::default());
    assert_eq!(run(Trial { has_events: true, ..HEALTHY }, 600), Outcome { probes: 1, ..Outcome::default() });
    assert!(matches!(run(HEALTHY, 600), Outcome { probes: 100..=200, first_down: None, restart: None, .. }));
}

#[test]
fn a_dead_link_is_down_within_seconds_under_a_live_clock_and_is_made_anew() {
    let live = run(Trial { dies: 100, ..HEALTHY }, 600);
    assert!(matches!(live, Outcome { first_down: Some(100..=106), restart: Some(110..=120), .. }), "{live:?}");
    let busy = run(Trial { dies: 100, has_events: true, ..HEALTHY }, 600);
    assert!(matches!(busy, Outcome { first_down: Some(100..=106), restart: Some(110..=120), .. }), "{busy:?}");
    let idle = run(Trial { dies: 100, is_live: false, ..HEALTHY }, 600);
    assert!(matches!(idle, Outcome { probes: 0, first_down: Some(..=200), restart: Some(..=220), .. }), "{idle:?}");
}

#[test]
fn extra_heartbeats_that_are_never_answered_are_given_up_and_stop_no_clock_for_long() {
    let outcome = run(Trial { answers_ours: false, ..HEALTHY }, 3600);
    assert!(matches!(outcome, Outcome { probes: 4, seconds_down: ..=12, restart: None, .. }), "{outcome:?}");
}

#[test]
fn extra_heartbeats_that_were_given_up_are_tried_again_hours_later() {
    assert_eq!(run(Trial { answers_ours: false, ..HEALTHY }, 7 * 3600).probes, 8);
}
