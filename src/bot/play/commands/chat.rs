//! Ordinary messages. One that is nothing but a move, from the player to move, plays it. A call for help gets a pointer.
//! No other is answered, and none is stored or logged.

use serenity::all::{self as discord, MessageType};

use crate::bot::delivery::{Hearing, Message, Room};
use crate::bot::i18n::{Words, dialect, language};
use crate::bot::play::buttons::TurnId;
use crate::bot::play::views::misread;
use crate::bot::shared::Bot;
use crate::bot::shared::allowances::Cost;
use crate::bot::study::views::help;
use crate::bot::views::refusal;
use crate::club::{Act, Asker, Error, Scene, Which};
use crate::model::{ChannelId, MessageId, Place, Refusal, ServerId, UserId};
use crate::notation::typed;
use crate::runtime::time;

pub async fn hear(bot: &Bot, bot_id: discord::UserId, message: &discord::Message) {
    if message.author.bot || !matches!(message.kind, MessageType::Regular | MessageType::InlineReply) {
        return;
    }
    let server = message.guild_id.map_or(ServerId::DIRECT, |id| ServerId(id.get()));
    let place = Place { server, channel: ChannelId(message.channel_id.get()) };
    let user = UserId(message.author.id.get());
    let id = MessageId(message.id.get());
    let unnamed = message.content.replace(&format!("<@{bot_id}>"), "").replace(&format!("<@!{bot_id}>"), "");
    let is_named = unnamed.len() < message.content.len();
    let text = unnamed.trim();
    let is_playing = bot.club.may_be_playing(place.channel, user);
    let is_direct = server == ServerId::DIRECT;
    let help = (is_named || is_direct).then(|| help::asked_in(text)).flatten();
    // The futures are boxed, or handling any message would carry room for them.
    if help.is_some() || (is_direct && !is_playing) || (is_named && text.is_empty()) {
        return Box::pin(point_to_help(bot, place, user, id, help)).await;
    }
    let answers_bot = message.referenced_message.as_ref().map(|to| to.author.id == bot_id);
    let is_only_text = message.attachments.is_empty() && message.sticker_items.is_empty();
    if !is_playing || !is_only_text || (answers_bot == Some(false) && !message.mentions_user_id(bot_id)) {
        return;
    }
    let is_withheld = text.is_empty() && answers_bot == Some(true) && bot.hearing() == Hearing::Addressed && !is_direct;
    if is_withheld || typed::could_be_a_move(text) {
        Box::pin(play(bot, place, user, id, (!is_withheld).then_some(text))).await;
    }
}

async fn point_to_help(bot: &Bot, place: Place, user: UserId, to: MessageId, asked_in: Option<Words>) {
    if bot.allowances.spend(user, Cost::Pointer, time::now()).is_err() {
        return;
    }
    let preferences = bot.club.preferences(place.server, user).await.unwrap_or_default();
    let server = bot.club.server_settings(place.server).await.unwrap_or_default();
    // An ordinary message does not say what language its writer's Discord is in.
    let locale = asked_in.unwrap_or_else(Words::english).code();
    let pointer = help::pointer(place.server, language::of_member(&server, &preferences, locale, locale));
    if let Err(error) = bot.delivery.post(place.channel, &pointer, to.0, Room::UNKNOWN).await {
        tracing::warn!(%error, "a pointer to the help was not delivered");
    }
}

/// Plays a message of the player to move. It has no `text` if Discord has withheld that.
async fn play(bot: &Bot, place: Place, user: UserId, id: MessageId, text: Option<&str>) {
    let found = bot.club.awaiting_message(place, user, id).await;
    let found = found.inspect_err(|error| tracing::error!(%error, "a game cannot be read"));
    let Ok(Some((asker, scene))) = found else { return };
    let words = language::private(scene.viewer(), &asker.player.locale);
    let remark = match text {
        Some(text) => try_move(bot, &asker, &scene, text, words).await,
        None => Some(misread::withheld(&scene.game, words)),
    };
    if let Some(remark) = remark.filter(|_| bot.allowances.spend(user, Cost::Remark, time::now()).is_ok()) {
        answer(bot, &scene, &remark, id).await;
    }
}

/// Returns the remark on a move that was not played, if it deserves one.
async fn try_move(bot: &Bot, asker: &Asker, scene: &Scene, text: &str, words: Words) -> Option<Message> {
    let game = &scene.game;
    let dialect = dialect::of(scene.viewer(), &asker.player.locale);
    if !typed::is_only_a_move(text, game.play.position(), &dialect) {
        return None;
    }
    let act = Act::SaidMove { revision: game.revision, text: text.to_owned(), dialect };
    let tell = |error: Error| misread::remark_to(game, &refusal::explain(&error.into(), asker.chat(), words).content);
    match bot.club.act(asker, Which::Game(game.id), act).await {
        Err(error @ Error::Refused(Refusal::InPlay)) => Some(tell(error)),
        // The board is left to the outbox's sender, and any other refusal means that the turn has passed.
        Ok(_) | Err(Error::Refused(_)) => None,
        // Nobody else reads the direct chat, so the whole answer is in nobody's way.
        Err(Error::Misread(_, why)) if game.place.server == ServerId::DIRECT => {
            let answer = misread::explain(&why, &game.play.history, scene.viewer(), TurnId::of(game), words);
            Some(Message { private: false, ..answer })
        }
        Err(Error::Misread(_, why)) => misread::remark(&why, game, words),
        Err(Error::Fault(error)) => {
            bot.stats.count_error();
            tracing::error!(%error, "a move in the chat failed");
            Some(tell(Error::Fault(error)))
        }
    }
}

async fn answer(bot: &Bot, Scene { game, .. }: &Scene, remark: &Message, to: MessageId) {
    match bot.delivery.post(game.place.channel, remark, to.0, Room::UNKNOWN).await {
        Ok(id) => bot.club.note_remark(game, id).await.unwrap_or_else(|error| tracing::warn!(%error, "a remark stays")),
        Err(error) => tracing::warn!(%error, "a remark was not delivered"),
    }
}
