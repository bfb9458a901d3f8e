//! What a person does on the page, handed to the driver.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Page, place};
use crate::playground::driver::{Argument, DriverError, Pending};
use crate::playground::protocol::{Channel, Component, Id, LOCALES, Message, User};
use crate::playground::server::World;

const LONGEST_MESSAGE: usize = 2000;

#[derive(Deserialize)]
pub struct Request {
    person: String,
    locale: String,
    act: Act,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Act {
    /// With `typing`, an option's name and text so far, it asks for suggestions instead.
    Command {
        channel: Id,
        name: String,
        options: BTreeMap<String, Given>,
        typing: Option<(String, String)>,
    },
    Say {
        channel: Id,
        text: String,
        reply_to: Option<Id>,
    },
    /// A command is picked from a message's Apps menu.
    App {
        message: Id,
        name: String,
    },
    Click {
        message: Id,
        button: String,
    },
    Select {
        message: Id,
        menu: String,
        picks: Vec<String>,
    },
    Submit {
        interaction: Id,
        texts: Vec<String>,
    },
    /// The next extra joins the people.
    Add,
    Skip {
        by: Skip,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Skip {
    Minute,
    Hour,
    Day,
}

impl Skip {
    fn span(self) -> Duration {
        match self {
            Skip::Minute => Duration::from_mins(1),
            Skip::Hour => Duration::from_hours(1),
            Skip::Day => Duration::from_hours(24),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Given {
    Text(String),
    Integer(i64),
    Number(f64),
    Boolean(bool),
    User(Id),
    Channel(Id),
    Role(Id),
    File(Id),
}

#[derive(Deserialize)]
pub struct Named {
    name: String,
}

/// Answers once the bot has acknowledged. Its messages reach the tab with the view.
pub async fn act(State(page): State<Arc<Page>>, Json(request): Json<Request>) -> Json<Value> {
    let locale = LOCALES.into_iter().find(|locale| *locale == request.locale).unwrap_or("en-US");
    let person = page.person(&request.person).speaking(locale);
    let pressed = match &request.act {
        Act::Click { message, button: control } | Act::Select { message, menu: control, .. } => {
            Some((*message, control.clone()))
        }
        Act::Command { .. } | Act::App { .. } | Act::Say { .. } | Act::Submit { .. } | Act::Add | Act::Skip { .. } => {
            None
        }
    };
    let is_outdated = || pressed.is_some_and(|(message, control)| !page.offers(message, &control));
    let reply = match page.send(&person, request.act).await {
        Ok(Some(pending)) => pending.acknowledged().await,
        Ok(None) => {
            page.discord.server.save().await;
            return Json(json!({ "interaction": null, "answer": null, "choices": [], "modal": null }));
        }
        Err(error) => Err(error),
    };
    Json(match reply {
        Ok(reply) => json!({
            "interaction": reply.id, "answer": reply.messages.first().map(|message| message.id),
            "choices": reply.choices, "modal": reply.modal,
        }),
        Err(DriverError::Offline) => json!({ "failure": "offline" }),
        Err(DriverError::Impossible(_)) if is_outdated() => json!({ "failure": "outdated" }),
        Err(DriverError::Impossible(reason)) => json!({ "failure": "impossible", "detail": reason }),
        Err(DriverError::Unanswered(_) | DriverError::GaveUp { .. }) => json!({ "failure": "unanswered" }),
    })
}

pub async fn upload(State(page): State<Arc<Page>>, Query(Named { name }): Query<Named>, bytes: Bytes) -> Json<Id> {
    Json(page.discord.upload(&name, bytes).id)
}

impl Page {
    /// Returns nothing for an act that is no interaction.
    async fn send(&self, person: &User, act: Act) -> Result<Option<Pending>, DriverError> {
        let discord = &self.discord;
        Ok(Some(match act {
            Act::Say { channel, text, reply_to } => {
                let channel = self.channel(discord.server.read(|world| place(world, person, channel)))?;
                if text.chars().count() > LONGEST_MESSAGE {
                    return Err(DriverError::Impossible(format!("a message has at most {LONGEST_MESSAGE} characters")));
                }
                let bot = discord.bot();
                let text = text.replace(&format!("@{}", bot.name), &bot.mention());
                match reply_to.map(|id| self.message(id)).transpose()? {
                    Some(to) if to.is_ephemeral() || to.channel != channel.id => {
                        return Err(DriverError::Impossible("that message takes no reply here".to_owned()));
                    }
                    Some(to) => discord.reply_to(person, &channel, &to, &text),
                    None => discord.say(person, &channel, &text),
                };
                return Ok(None);
            }
            Act::Add => {
                discord.server.change(|world| {
                    if let Some(extra) = self.next_extra(world) {
                        world.remember(&extra);
                        world.open_dm(&extra);
                    }
                });
                return Ok(None);
            }
            Act::Skip { by } => {
                // Two tabs that skipped at once would each count the other's time as their own.
                let _alone = self.skipping.lock().await;
                discord.advance(by.span()).await?;
                discord.idle().await?;
                return Ok(None);
            }
            Act::Command { channel, name, options, typing } => {
                let channel = self.channel(discord.server.read(|world| place(world, person, channel)))?;
                let arguments = options.iter().map(|(key, given)| Ok((key.as_str(), self.argument(given)?)));
                let arguments = arguments.collect::<Result<Vec<_>, _>>()?;
                match &typing {
                    Some((key, text)) => discord.autocomplete_with(person, &channel, &name, arguments, (key, text)),
                    None => discord.slash(person, &channel, &name, arguments),
                }
            }
            Act::App { message, name } => discord.message_command(person, &self.message(message)?, &name),
            Act::Click { message, button } => discord.click(person, &self.message(message)?, &button),
            Act::Select { message, menu, picks } => {
                discord.select_in(person, &self.message(message)?, &menu, &borrowed(&picks))
            }
            Act::Submit { interaction, texts } => discord.submit_modal_of(person, interaction, &borrowed(&texts)),
        }))
    }

    fn offers(&self, message: Id, control: &str) -> bool {
        let is_it = |item: &Component| !item.disabled && item.custom_id.as_deref() == Some(control);
        self.message(message).is_ok_and(|message| message.components().any(is_it))
    }

    fn argument(&self, given: &Given) -> Result<Argument, DriverError> {
        Ok(match *given {
            Given::Text(ref text) => text.into(),
            Given::Integer(number) => number.into(),
            Given::Number(number) => number.into(),
            Given::Boolean(value) => value.into(),
            Given::User(id) => Argument::User(self.find("user", |world| world.users.get(&id))?),
            Given::Channel(id) => Argument::Channel(self.channel(id)?),
            Given::Role(id) => Argument::Role(self.find("role", |world| world.roles.get(&id))?),
            Given::File(id) => Argument::File(self.find("file", |world| world.history.file(id, id))?),
        })
    }

    fn channel(&self, id: Id) -> Result<Channel, DriverError> {
        self.find("channel", |world| world.rooms.get(&id).map(|room| &room.channel))
    }

    fn message(&self, id: Id) -> Result<Message, DriverError> {
        self.find("message", |world| world.history.get(id))
    }

    fn find<T: Clone>(&self, what: &str, look: impl FnOnce(&World) -> Option<&T>) -> Result<T, DriverError> {
        let found = self.discord.server.read(|world| look(world).cloned());
        found.ok_or_else(|| DriverError::Impossible(format!("that {what} is gone")))
    }
}

fn borrowed(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}
