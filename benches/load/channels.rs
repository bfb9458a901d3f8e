//! The routes that answer no interaction: their limit, their faults, and what came through them.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Json, Response};
use serde_json::json;
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::Instant;

/// This is discord's global limit, in requests a second.
pub const LIMIT: usize = 50;
const SECOND: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Channels {
    /// Tells whether to keep the limit, and to refuse an answer that nobody awaits any more.
    pub is_strict: bool,
    /// These channels answer 500.
    pub failing: HashSet<u64>,
    /// Until then every request hangs and has no effect, answers to interactions included.
    pub outage_end: Option<Instant>,
    /// Holds when each request came, refused or not.
    pub arrivals: Vec<Instant>,
    /// Holds when each channel got its first board.
    pub boards: HashMap<u64, Instant>,
    pub threads: Vec<u64>,
    /// Each tournament game's first board is sent here, with its channel.
    pub first_boards: Option<UnboundedSender<(u64, String)>>,
    /// Counts how many were refused with 429.
    pub limited: u32,
    /// Holds the requests of the last second that count against the limit.
    counted: VecDeque<Instant>,
}

impl Channels {
    pub fn strict() -> Channels {
        Channels { is_strict: true, ..Channels::default() }
    }

    /// Returns the refusal, if the request meets one.
    pub fn receive(&mut self, channel: u64, is_board: bool) -> Option<Response> {
        let now = Instant::now();
        self.arrivals.push(now);
        self.counted.retain(|&at| now - at < SECOND);
        if self.is_strict && self.counted.len() >= LIMIT {
            self.limited += 1;
            let wait = (self.counted[0] + SECOND - now).as_secs_f64();
            let body = json!({ "message": "You are being rate limited.", "retry_after": wait, "global": true });
            let headers = [("retry-after", "1"), ("x-ratelimit-global", "true"), ("x-ratelimit-scope", "global")];
            return Some((StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response());
        }
        self.counted.push_back(now);
        if self.failing.contains(&channel) {
            return Some(StatusCode::INTERNAL_SERVER_ERROR.into_response());
        }
        if is_board {
            self.boards.entry(channel).or_insert(now);
        }
        None
    }

    /// Returns the most requests that came within any one second.
    pub fn busiest_second(&self) -> usize {
        let until = |start: Instant| self.arrivals.partition_point(|&at| at < start + SECOND);
        self.arrivals.iter().enumerate().map(|(before, &start)| until(start) - before).max().unwrap_or(0)
    }
}
