//! What both sites do with a request before they answer it: check its manners, and stage trouble.

use std::collections::{BTreeMap, VecDeque};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use tokio::sync::watch;

use super::{Form, Shared, Site, chesscom, lichess};
use crate::playground::server::Port;
use crate::runtime::remote::REQUEST_NUMBER;
use crate::runtime::time::Instant;

const KEPT: usize = 10_000;
/// A client may give a request up after this long, and send another.
const LONGEST_REQUEST: Duration = Duration::from_secs(29);
const LICHESS_REST: Duration = Duration::from_secs(59);

/// A fault is what happens to a request instead of the usual answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteFault {
    /// It is refused with this status and a web page. After a 429, Lichess wants a minute's rest.
    Status(u16),
    Hang,
    /// It gets 200 and a web page.
    Html,
    /// It gets 200 and 100 MB, of no stated length.
    Huge,
    /// It is redirected to the other site, where its arrival would be a breach.
    RedirectAway,
}

/// Holds a request, as far as a site's routes look at it.
pub struct Asked<'a> {
    pub method: &'a str,
    pub path: Vec<&'a str>,
    pub query: Form,
    pub accept: &'a str,
    pub body: &'a str,
}

/// A route gives this instead of an answer.
pub enum Miss {
    NotFound,
    Breach(String),
}

#[derive(Default)]
pub struct Rules {
    pub faults: Vec<Staged>,
    pub requests: VecDeque<String>,
    pub breaches: Vec<String>,
    pub user_agent: String,
    /// Each process is a client of its own, since a bot that was killed cannot know what it was doing.
    clients: BTreeMap<(Site, u64), Client>,
}

#[derive(Default)]
struct Client {
    busy_until: Option<Instant>,
    rests_until: Option<Instant>,
}

pub struct Staged {
    pub site: Site,
    text: String,
    times: usize,
    fault: SiteFault,
}

impl Rules {
    pub fn stage(&mut self, site: Site, text: &str, times: usize, fault: SiteFault) {
        self.faults.extend((times > 0).then(|| Staged { site, text: text.to_owned(), times, fault }));
    }

    fn blame(&mut self, site: Site, line: &str, breach: &str) {
        tracing::warn!("the bot broke a rule of {site:?}: {line}: {breach}");
        if self.breaches.len() < KEPT {
            self.breaches.push(format!("{site:?}: {line}: {breach}"));
        }
    }

    /// Notes a request, and returns the fault that strikes it.
    fn admit(&mut self, site: Site, process: u64, line: &str, agent: &str, now: Instant) -> Option<SiteFault> {
        if self.requests.len() == KEPT {
            self.requests.pop_front();
        }
        self.requests.push_back(line.to_owned());
        self.user_agent = agent.to_owned();
        let staged = self.faults.iter_mut().find(|staged| staged.site == site && line.contains(&staged.text));
        let fault = staged.map(|staged| {
            staged.times -= 1;
            staged.fault
        });
        self.faults.retain(|staged| staged.times > 0);

        let client = self.clients.entry((site, process)).or_default();
        let is_anonymous = agent.is_empty() || ["curl", "Discordbot", "reqwest"].iter().any(|it| agent.starts_with(it));
        let breaches = [
            (client.busy_until.is_some_and(|until| now < until), "two requests at once"),
            (client.rests_until.is_some_and(|until| now < until), "within a minute of a 429"),
            (is_anonymous, "no User-Agent of its own"),
        ];
        client.busy_until = Some(now + LONGEST_REQUEST);
        if site == Site::Lichess && fault == Some(SiteFault::Status(429)) {
            client.rests_until = Some(now + LICHESS_REST);
        }
        breaches.iter().filter(|(is_so, _)| *is_so).for_each(|(_, breach)| self.blame(site, line, breach));
        fault
    }
}

pub fn spawn(shared: Arc<Shared>, site: Site, port: Port, wanted: watch::Sender<()>) {
    let handler = move |parts: Parts, body: String| async move { handle(&shared, site, &parts, &body).await };
    port.serve(Router::new().fallback(handler), async move { wanted.closed().await });
}

async fn handle(shared: &Shared, site: Site, parts: &Parts, body: &str) -> Response {
    let header = |name: &str| parts.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let number = header(REQUEST_NUMBER).parse::<u64>().ok();
    let process = number.map_or(0, |number| number >> 32);
    let line = format!("{} {}", parts.method, parts.uri.path());
    let clock = shared.discord.read(|world| world.clock.clone());
    let fault = shared.state.lock().rules.admit(site, process, &line, header("user-agent"), clock.now());
    match fault {
        Some(SiteFault::Hang) => shared.discord.hold_up(number, None).await,
        // The pause lets a second request arrive, if the client has sent two at once.
        _ => tokio::task::yield_now().await,
    }
    let mut state = shared.state.lock();
    state.rules.clients.entry((site, process)).or_default().busy_until = None;
    let asked = Asked {
        method: parts.method.as_str(),
        path: parts.uri.path().split('/').skip(1).collect(),
        query: read_form(parts.uri.query().unwrap_or_default()),
        accept: header("accept"),
        body,
    };
    let answer = match fault {
        Some(SiteFault::Status(status)) => return page(StatusCode::from_u16(status).unwrap_or_default()),
        Some(SiteFault::Html) => return page(StatusCode::OK),
        Some(SiteFault::Huge) => {
            let chunks = std::iter::repeat_n(Ok::<_, Infallible>(Bytes::from(vec![b' '; 100_000])), 1000);
            return Body::from_stream(futures_util::stream::iter(chunks)).into_response();
        }
        Some(SiteFault::RedirectAway) => {
            return Redirect::temporary(&format!("{}/elsewhere", shared.bases[1 - site as usize])).into_response();
        }
        _ if site == Site::Lichess => lichess::answer(&mut state, &asked, clock.date()),
        _ => chesscom::answer(&state, &asked),
    };
    answer.unwrap_or_else(|miss| match miss {
        Miss::NotFound => page(StatusCode::NOT_FOUND),
        Miss::Breach(breach) => {
            state.rules.blame(site, &line, &breach);
            page(StatusCode::BAD_REQUEST)
        }
    })
}

fn page(status: StatusCode) -> Response {
    (status, Html("<html>Sorry</html>")).into_response()
}

pub fn typed(kind: &'static str, body: String) -> Response {
    ([(header::CONTENT_TYPE, kind)], body).into_response()
}

pub fn read_form(text: &str) -> Form {
    let decode = |part: &str| percent_encoding::percent_decode_str(&part.replace('+', " ")).decode_utf8_lossy().into();
    text.split('&').filter_map(|pair| pair.split_once('=')).map(|(name, value)| (decode(name), decode(value))).collect()
}
