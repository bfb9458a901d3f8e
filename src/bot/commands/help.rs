//! `/help` and `/rules`.

use super::Context;
use crate::bot::failure::Handled;
use crate::bot::message::{Card, Message};
use crate::bot::views::lessons;
use crate::bot::visit::Visit;
use crate::bot::words::say;

#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Handled {
    let visit = context.data();
    let words = visit.words().await;
    let card = Card { title: say!(words, "help.title"), text: say!(words, "help"), ..Card::default() };
    Ok(visit.say(Message { card: Some(card), private: true, ..Message::default() }).await?)
}

#[poise::command(slash_command)]
pub async fn rules(context: Context<'_>, topic: Option<String>) -> Handled {
    let visit = context.data();
    Ok(visit.say(lessons::page(&topic.unwrap_or_default(), visit.preferences().await, visit.words().await)).await?)
}

pub async fn turn_page(visit: &Visit, topic: &str) -> Handled {
    Ok(visit.update(lessons::page(topic, visit.preferences().await, visit.words().await)).await?)
}
