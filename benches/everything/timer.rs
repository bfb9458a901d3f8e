//! Does one thing at a time on a stage, and notes what it costs the bot. A refusal is never counted.

use std::cell::RefCell;
use std::time::Duration;

use sachmat::playground::{Argument, Callback, Channel, Message, Pending, Reply, User};

use crate::proc::Process;
use crate::repertoire::{self, Control};
use crate::stage::Stage;
use crate::timings::{Cost, Timings, without_note};

pub const REPEATS: usize = 3;
/// These buttons would end or change what a scene has built, so only the scene itself presses them.
const DECISIVE: &str = "abort! accept call-off cancel daily-stop-in decline draw forget im-back join join-team leave! \
    lobby-join lobby-seek meet-accept meet-here meet-propose meet-withdraw no pause play rematch resign! season! \
    series-stop start tap unlink withdraw withdraw! yes";

pub struct Timer {
    pub stage: Stage,
    timings: RefCell<Timings>,
}

/// Names a kind of button. A viewer's buttons share one name, and differ in their last field.
fn kind(control: &Control) -> String {
    match control.id.split(':').nth(2).filter(|_| ["replay", "present"].contains(&control.name())) {
        Some(step) => format!("[{} {step}]", control.name()),
        None => format!("[{}]", control.name()),
    }
}

impl Timer {
    pub async fn new() -> Timer {
        Timer { stage: Stage::hearing_everything().await, timings: RefCell::default() }
    }

    pub fn finish(self) -> Timings {
        let mut timings = self.timings.into_inner();
        for (name, options) in repertoire::commands(&self.stage.discord) {
            let completed = options.iter().filter(|option| option.autocomplete);
            timings.offered.extend(completed.map(|option| format!("typing /{name} {}", option.name)));
            timings.offered.insert(format!("/{name}"));
        }
        let for_messages = self.stage.discord.commands(None).into_iter().filter(|command| command.is_for_messages());
        timings.offered.extend(for_messages.map(|command| format!("Apps > {}", command.name)));
        timings
    }

    pub fn has_timed(&self, act: &str) -> bool {
        self.timings.borrow().has(act)
    }

    /// Lets everybody's allowances come back.
    pub async fn rest(&self) {
        self.stage.advance(Duration::from_mins(30)).await;
    }

    /// Returns the answer as it stands once the bot is idle, or why there is none to count.
    pub async fn time(&self, act: &str, send: impl FnOnce() -> Pending) -> Result<Reply, String> {
        self.time_with(act, send, self.stage.idle()).await
    }

    /// Counts all that the bot does until `aftermath` is over.
    pub async fn time_with(
        &self,
        act: &str,
        send: impl FnOnce() -> Pending,
        aftermath: impl Future<Output = ()>,
    ) -> Result<Reply, String> {
        let before = self.cpu_ms();
        let pending = send();
        let is_silent = pending.acknowledged().await.map_err(|error| error.to_string())?.callback == Callback::Silent;
        let first = self.cpu_ms();
        aftermath.await;
        let total = self.cpu_ms();
        let reply = pending.acknowledged().await.unwrap();
        reply.messages.iter().for_each(|message| self.note_buttons(message));
        if reply.messages.iter().any(|message| message.is_refusal) {
            return Err(reply.text());
        }
        // A silent acknowledgement shows a person nothing.
        let first = if is_silent { total } else { first };
        self.timings.borrow_mut().add(act, Cost { first: first - before, total: total - before });
        Ok(reply)
    }

    fn cpu_ms(&self) -> f64 {
        Process(self.stage.process_id()).cpu_ms().unwrap()
    }

    fn note_buttons(&self, message: &Message) {
        self.timings.borrow_mut().offered.extend(repertoire::controls(message).map(|control| kind(&control)));
    }

    /// Times an act that must not be refused.
    pub async fn insist(&self, act: &str, send: impl FnOnce() -> Pending) -> Reply {
        self.time(act, send).await.unwrap_or_else(|why| panic!("{act} was refused: {why}"))
    }

    /// Sends a command once. A note may follow its name, as in `games (live)`.
    pub async fn command(&self, user: &User, place: &Channel, name: &str, options: &[(&str, Argument)]) -> Reply {
        let send = || self.stage.discord.slash(user, place, without_note(name), options.to_vec());
        self.insist(&format!("/{name}"), send).await
    }

    /// Sends a command a few times, and explores its last answer.
    pub async fn look(&self, user: &User, place: &Channel, name: &str, options: &[(&str, Argument)]) {
        for _ in 1..REPEATS {
            self.command(user, place, name, options).await;
        }
        for answer in &self.command(user, place, name, options).await.messages {
            self.explore(user, answer).await;
        }
    }

    /// Asks for the suggestions of every option that has any, in the commands whose names begin so.
    pub async fn type_into(&self, user: &User, place: &Channel, beginning: &str) {
        let discord = &self.stage.discord;
        for (name, options) in repertoire::commands(discord).iter().filter(|(name, _)| name.starts_with(beginning)) {
            for option in options.iter().filter(|option| option.autocomplete) {
                for _ in 0..REPEATS {
                    let act = format!("typing /{name} {}", option.name);
                    self.insist(&act, || discord.autocomplete(user, place, name, &option.name, "")).await;
                }
            }
        }
    }

    /// Times what is no interaction, and so has no answer before the bot is idle.
    pub async fn event(&self, act: &str, happen: impl FnOnce()) {
        let before = self.cpu_ms();
        happen();
        self.stage.idle().await;
        let total = self.cpu_ms() - before;
        self.timings.borrow_mut().add(act, Cost { first: total, total });
    }

    /// Presses the message's first button whose id begins so, once. A note may follow, as in `join (late)`.
    pub async fn press(&self, user: &User, message: &Message, button: &str) -> Reply {
        let id = without_note(button);
        let control = find(message, id).unwrap_or_else(|| panic!("no {id} among {:?}", message.buttons()));
        let act = kind(&control) + &button[id.len()..];
        self.insist(&act, || control.press(&self.stage.discord, user)).await
    }

    /// Returns the message on which a piece is picked. Some boards have those buttons themselves.
    pub async fn picker(&self, user: &User, board: &Message) -> Message {
        match find(board, "move") {
            Some(_) => self.press(user, board, "move").await.message().clone(),
            None => board.clone(),
        }
    }

    /// Returns the newest message in a place that has such a button.
    pub async fn latest(&self, place: &Channel, button: &str) -> Message {
        let found = self.stage.discord.wait_for(place, |message| find(message, button).is_some()).await;
        let message = found.unwrap_or_else(|_| panic!("no {button} in {}", place.name));
        self.note_buttons(&message);
        message
    }

    /// Presses each kind of button that the scene has not timed yet, here and on whatever that leads to.
    pub async fn explore(&self, user: &User, message: &Message) {
        self.note_buttons(message);
        for control in repertoire::controls(message) {
            let act = kind(&control);
            if self.has_timed(&act) || DECISIVE.split(' ').any(|name| name == control.name()) {
                continue;
            }
            let mut answers = Vec::new();
            for _ in 0..REPEATS {
                let Ok(reply) = self.time(&act, || control.press(&self.stage.discord, user)).await else { break };
                answers = reply.messages;
            }
            for answer in &answers {
                Box::pin(self.explore(user, answer)).await;
            }
        }
    }
}

/// Finds a button by the first fields of its id.
pub fn find<'a>(message: &'a Message, fields: &str) -> Option<Control<'a>> {
    let fits = |rest: &str| rest.is_empty() || rest.starts_with(':');
    repertoire::controls(message).find(|control| control.id.strip_prefix(fields).is_some_and(fits))
}
