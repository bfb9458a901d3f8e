//! Whether Discord answers requests. Its gateway goes on acknowledging heartbeats while it does not.

use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serenity::http::Route;

use super::link::{Link, Need};
use super::rest::{Call, Rest};
use super::standing::Record;
use crate::runtime::time::{self, Instant, timeout};

/// While seconds count, Discord is asked something if nothing else has been answered for this long.
const QUIET: Duration = Duration::from_secs(5);
/// Otherwise it is asked after this long, which is the most that a short outage can give back beyond its own length.
const IDLE: Duration = Duration::from_secs(10 * 60);
const LEAST_GAP: Duration = Duration::from_secs(1);
const GAP_IN_OUTAGE: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(3);
/// Two routes take turns, since one may fail by itself.
const ROUTES: [Route<'static>; 2] = [Route::Oauth2ApplicationCurrent, Route::GatewayBot];

/// Tells whether Discord answers just now, and asks it if nothing recent shows that.
pub async fn is_answering(rest: &Rest) -> bool {
    let is_known = || rest.record().answered.elapsed() < QUIET;
    for route in ROUTES {
        if !is_known() {
            timeout(PATIENCE, rest.send_once(&Call::get(route))).await.ok();
        }
    }
    is_known()
}

pub struct ApiWatch<'a> {
    rest: &'a Rest,
    /// The question on its way ends with the wait that Discord asked for, if any.
    asking: Option<BoxFuture<'a, Option<Duration>>>,
    routes: [Route<'static>; 2],
    pause: Duration,
    /// The last question was put at `asked`, and the last one that was answered or given up at `finished`.
    asked: Instant,
    finished: Option<Instant>,
}

impl<'a> ApiWatch<'a> {
    pub fn new(rest: &'a Rest) -> ApiWatch<'a> {
        ApiWatch { rest, asking: None, routes: ROUTES, pause: Duration::ZERO, asked: time::now(), finished: None }
    }

    /// Returns the link's state. It is down while a question of ours has failed and nothing has been answered since.
    pub fn check(&mut self, need: Need) -> Link {
        let Record { answered, failed } = self.rest.record();
        let is_down = self.finished > Some(answered);
        let quiet = if need.is_live { QUIET } else { IDLE };
        let is_in_doubt = is_down || failed.max(need.wants_sign) > Some(answered) || answered.elapsed() >= quiet;
        let gap = if is_down { GAP_IN_OUTAGE.max(self.pause) } else { LEAST_GAP };
        if is_in_doubt && self.asking.is_none() && self.asked.elapsed() >= gap {
            if is_down {
                self.routes.reverse();
            }
            let rest = self.rest;
            let call = Call::get(self.routes[0]);
            let ask = async move { timeout(PATIENCE, rest.send_once(&call)).await.ok()?.err()?.retry_after() };
            self.asking = Some(ask.boxed());
            self.asked = time::now();
        }
        if is_down { Link::Down(answered) } else { Link::Up(answered) }
    }

    /// Waits for `span`, or until a question is done with.
    pub async fn wait(&mut self, span: Duration) {
        let Some(asking) = &mut self.asking else { return time::sleep(span).await };
        if let Ok(pause) = timeout(span, asking).await {
            self.asking = None;
            self.finished = Some(self.asked);
            self.pause = pause.unwrap_or_default();
        }
    }
}
