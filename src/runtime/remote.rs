//! The remote control with which a test or the playground moves a bot's time, and learns what the bot has in hand.

use std::collections::BTreeSet;
use std::io::{self, BufRead, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::{ChildStdin, ChildStdout};
use tokio::sync::{mpsc, oneshot};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Order {
    /// The order only asks for a report.
    Look,
    /// Time passes while the process does nothing. If that is long, it is as if the machine had been suspended.
    Pass(Duration),
    /// Time passes as if Discord had answered all along, and nothing else had happened.
    Skip(Duration),
}

/// A bot reports after each order, once it can do no more by itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub is_connected: bool,
    /// It has a handler that has not finished, or a message that it could send.
    pub is_busy: bool,
    /// It has a message to send, now or after a rest.
    pub is_owing: bool,
    /// The requests with these numbers have no answer yet.
    pub requests: BTreeSet<u64>,
    /// After this long it next has something to do with nobody asking.
    pub next_due: Option<Duration>,
}

/// The bot receives its orders here.
pub type Orders = mpsc::UnboundedReceiver<(Order, oneshot::Sender<Report>)>;

/// A test or the playground gives its orders through this.
#[derive(Clone)]
pub struct Remote(mpsc::UnboundedSender<(Order, oneshot::Sender<Report>)>);

impl Remote {
    /// Makes a remote control for a bot in this process, which numbers its requests from now on.
    pub fn in_this_process() -> (Remote, Orders) {
        UNANSWERED.get_or_init(Mutex::default);
        let (orders, received) = mpsc::unbounded_channel();
        (Remote(orders), received)
    }

    /// Controls a bot in another process, which calls [`Remote::relay`]. Each order and report is a line of JSON.
    pub fn through_pipes(mut input: ChildStdin, output: ChildStdout) -> Remote {
        let (orders, mut received): (_, Orders) = mpsc::unbounded_channel();
        let mut reports = BufReader::new(output).lines();
        tokio::spawn(async move {
            while let Some((order, answer)) = received.recv().await {
                input.write_all(line(&order).ok()?.as_bytes()).await.ok()?;
                answer.send(serde_json::from_str(&reports.next_line().await.ok()??).ok()?).ok();
            }
            Some(())
        });
        Remote(orders)
    }

    /// Sends the order at once. There is no report if the bot has ended.
    pub fn order(&self, order: Order) -> impl Future<Output = Option<Report>> + use<> {
        let (answer, report) = oneshot::channel();
        self.0.send((order, answer)).ok();
        async { report.await.ok() }
    }

    pub fn has_ended(&self) -> bool {
        self.0.is_closed()
    }

    /// Passes on the orders from standard input and prints the reports. It blocks until that input ends.
    pub fn relay(&self) -> io::Result<()> {
        for order in io::stdin().lock().lines() {
            let (answer, report) = oneshot::channel();
            self.0.send((serde_json::from_str(&order?)?, answer)).ok();
            // A bot that is ending makes no report, and its exit tells the other side.
            if let Ok(report) = report.blocking_recv() {
                io::stdout().write_all(line(&report)?.as_bytes())?;
            }
        }
        Ok(())
    }
}

fn line(value: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}

/// This header numbers a request, so that the stand-in can tell one that it holds up from one still on its way.
pub const REQUEST_NUMBER: &str = "x-request-number";

static UNANSWERED: OnceLock<Mutex<BTreeSet<u64>>> = OnceLock::new();

/// A request is listed as unanswered for as long as this lives.
pub struct Unanswered {
    pub number: u64,
}

impl Unanswered {
    /// Numbers a request, or returns nothing if the process has no remote control.
    pub fn new() -> Option<Unanswered> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let mut all = unanswered()?;
        // Several bots may talk to one stand-in.
        let number = u64::from(std::process::id()) << 32 | u64::from(COUNT.fetch_add(1, Ordering::Relaxed));
        all.insert(number);
        Some(Unanswered { number })
    }

    pub fn all() -> BTreeSet<u64> {
        unanswered().map(|all| all.clone()).unwrap_or_default()
    }
}

impl Drop for Unanswered {
    fn drop(&mut self) {
        if let Some(mut all) = unanswered() {
            all.remove(&self.number);
        }
    }
}

/// Tells whether this process has a remote control, and so talks to the playground's stand-in.
pub fn is_in_control() -> bool {
    UNANSWERED.get().is_some()
}

fn unanswered() -> Option<MutexGuard<'static, BTreeSet<u64>>> {
    Some(UNANSWERED.get()?.lock())
}
