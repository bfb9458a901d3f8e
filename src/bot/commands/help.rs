//! `/help`.

use super::Context;
use crate::bot::failure::Handled;
use crate::bot::message::{Card, Message};
use crate::bot::words::say;

#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Handled {
    let visit = context.data();
    let words = visit.words().await;
    let card = Card { title: say!(words, "help.title"), text: say!(words, "help"), ..Card::default() };
    Ok(visit.say(Message { card: Some(card), private: true, ..Message::default() }).await?)
}
