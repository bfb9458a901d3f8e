//! Ordinary messages. One that is nothing but a move, from the player to move, plays it. No other is answered, and none is
//! stored or logged.

use serenity::all::{self as discord, MessageType};

use crate::bot::delivery::{Message, Room};
use crate::bot::i18n::{dialect, language};
use crate::bot::play::views::misread;
use crate::bot::shared::Bot;
use crate::bot::shared::allowances::Cost;
use crate::bot::views::refusal;
use crate::club::{Act, Error, Scene, Which};
use crate::model::{ChannelId, MessageId, Place, ServerId, UserId};
use crate::notation::typed;
use crate::runtime::time;

pub async fn hear(bot: &Bot, bot_id: discord::UserId, message: &discord::Message) {
    let channel = ChannelId(message.channel_id.get());
    let user = UserId(message.author.id.get());
    let is_plain =
        matches!(message.kind, MessageType::Regular | MessageType::InlineReply) && message.attachments.is_empty();
    let answers_another = message.referenced_message.as_ref().is_some_and(|to| to.author.id != bot_id);
    if !is_plain || (answers_another && !message.mentions_user_id(bot_id)) || !bot.club.may_be_playing(channel, user) {
        return;
    }
    let text = message.content.replace(&format!("<@{bot_id}>"), "").replace(&format!("<@!{bot_id}>"), "");
    if typed::could_be_a_move(text.trim()) {
        let place = Place { server: message.guild_id.map_or(ServerId::DIRECT, |id| ServerId(id.get())), channel };
        // The future is boxed, or handling any message would carry room for it.
        Box::pin(play(bot, place, user, MessageId(message.id.get()), text.trim())).await;
    }
}

async fn play(bot: &Bot, place: Place, user: UserId, id: MessageId, text: &str) {
    let found = bot.club.awaiting_message(place, user, id).await;
    let found = found.inspect_err(|error| tracing::error!(%error, "a game cannot be read"));
    let Ok(Some((asker, scene))) = found else { return };
    let game = &scene.game;
    let dialect = dialect::of(scene.viewer(), &asker.player.locale);
    if !typed::is_only_a_move(text, &dialect) {
        return;
    }
    let act = Act::SaidMove { revision: game.revision, text: text.to_owned(), dialect };
    let words = language::private(scene.viewer(), &asker.player.locale);
    let remark = match bot.club.act(&asker, Which::Game(game.id), act).await {
        // The board is left to the outbox's sender, and a refusal means that the turn has passed.
        Ok(_) | Err(Error::Refused(_)) => None,
        Err(Error::Misread(_, why)) => misread::remark(&why, game, words),
        Err(Error::Fault(error)) => {
            bot.stats.count_error();
            tracing::error!(%error, "a move in the chat failed");
            Some(misread::remark_to(game, &refusal::explain(&error.into(), asker.chat(), words).content))
        }
    };
    if let Some(remark) = remark.filter(|_| bot.allowances.spend(user, Cost::Remark, time::now()).is_ok()) {
        answer(bot, &scene, &remark, id).await;
    }
}

async fn answer(bot: &Bot, Scene { game, .. }: &Scene, remark: &Message, to: MessageId) {
    match bot.delivery.post(game.place.channel, remark, to.0, Room::UNKNOWN).await {
        Ok(id) => bot.club.note_remark(game, id).await.unwrap_or_else(|error| tracing::warn!(%error, "a remark stays")),
        Err(error) => tracing::warn!(%error, "a remark was not delivered"),
    }
}
