//! Telling the host how the bot is: through a socket beside the database, and over HTTP if they ask for that.

use std::convert::Infallible;
use std::future::pending;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tokio::sync::Mutex;

use crate::bot::discord::is_answering;
use crate::bot::shared::Bot;
use crate::health::{self, Ailment, Socket};
use crate::runtime::time::{self, Instant, timeout};

/// A check writes to the disk and may ask Discord, so however often it is asked for, its finding holds for this long.
const FRESH: Duration = Duration::from_secs(1);
const WRITE_PATIENCE: Duration = Duration::from_secs(5);

/// The monitor has the places where the host may ask, and what the daily upkeep has found.
#[derive(Default)]
pub struct Monitor {
    pub socket: Option<Socket>,
    pub metrics: Option<TcpListener>,
    pub findings: Arc<Findings>,
}

#[derive(Default)]
pub struct Findings {
    pub is_damaged: AtomicBool,
    /// The time is in Unix seconds, and is zero while there is no backup.
    pub last_backup: AtomicI64,
}

struct Doctor {
    bot: Arc<Bot>,
    findings: Arc<Findings>,
    last: Mutex<Option<(Instant, Result<(), Ailment>)>>,
}

impl Doctor {
    async fn check(&self) -> Result<(), Ailment> {
        if self.findings.is_damaged.load(Ordering::Relaxed) {
            return Err(Ailment::Damaged);
        }
        if !self.bot.is_connected.load(Ordering::Relaxed) {
            return Err(Ailment::Disconnected);
        }
        let mut last = self.last.lock().await;
        if let Some((_, found)) = last.filter(|(at, _)| at.elapsed() < FRESH) {
            return found;
        }
        let writing = timeout(WRITE_PATIENCE, self.bot.club.can_save());
        let found = match tokio::join!(is_answering(&self.bot.delivery.rest), writing) {
            (false, _) => Err(Ailment::Disconnected),
            (true, Ok(true)) => Ok(()),
            (true, _) => Err(Ailment::CannotWrite),
        };
        *last = Some((time::now(), found));
        found
    }
}

pub async fn answer_host(bot: &Arc<Bot>, Monitor { socket, metrics, findings }: Monitor) -> Infallible {
    let doctor = Arc::new(Doctor { bot: Arc::clone(bot), findings, last: Mutex::new(None) });
    let by_socket = async {
        match socket {
            Some(socket) => socket.answer(|| doctor.check()).await,
            None => pending().await,
        }
    };
    let by_http = async {
        if let Some(listener) = metrics {
            let routes = Router::new().route("/health", get(health)).route("/metrics", get(self::metrics));
            axum::serve(listener, routes.with_state(Arc::clone(&doctor))).await.ok();
        }
        pending().await
    };
    tokio::select! {
        never = by_socket => never,
        never = by_http => never,
    }
}

async fn health(State(doctor): State<Arc<Doctor>>) -> (StatusCode, String) {
    let found = doctor.check().await;
    (if found.is_ok() { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, health::describe(found))
}

async fn metrics(State(doctor): State<Arc<Doctor>>) -> impl IntoResponse {
    let bot = &doctor.bot;
    let findings = &doctor.findings;
    let mut registry = Registry::with_prefix("sachmat");
    bot.stats.register(&mut registry);
    let refused = Family::<[(&str, u16); 1], Counter>::default();
    for (status, count) in bot.delivery.rest.refusals() {
        refused.get_or_create(&[("status", status)]).inc_by(count);
    }
    registry.register("refused_requests", "Answers of the kinds that count towards Discord's ban", refused);
    let gauges = [
        ("connected", "Whether players can reach the bot", Some(bot.is_connected.load(Ordering::Relaxed).into())),
        (
            "database_damaged",
            "Whether a check has found damage",
            Some(findings.is_damaged.load(Ordering::Relaxed).into()),
        ),
        ("games", "Games that go on", bot.club.count_ongoing().await.ok().map(|games| games as i64)),
        ("owed", "Messages that wait in the outbox", Some(bot.club.count_owed() as i64)),
        (
            "last_backup_timestamp_seconds",
            "When the latest daily backup was made",
            Some(findings.last_backup.load(Ordering::Relaxed)).filter(|&second| second > 0),
        ),
    ];
    for (name, help, value) in gauges {
        if let Some(value) = value {
            registry.register(name, help, ConstGauge::new(value));
        }
    }
    let mut text = String::new();
    // Writing to a string cannot fail.
    encode(&mut text, &registry).ok();
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
