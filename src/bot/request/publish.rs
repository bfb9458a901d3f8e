//! Reply, else post: what a request has left owed is tried as its answer, and otherwise left to the outbox.

use std::sync::atomic::Ordering;

use futures_util::future::{OptionFuture, join, join_all};

use super::Request;
use crate::bot::delivery::{Change, Hearing, Meanwhile, Message, Outgoing};
use crate::bot::discord::RestError;
use crate::bot::i18n::language;
use crate::bot::play::views::board;
use crate::bot::views;
use crate::club::{News, Notice, Scene, Sent, StartNews};
use crate::model::{MessageId, Reach, UserId};

/// How a board may be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    Anew,
    /// The board is an edit of the last, if the player to move follows the game in private.
    InPlace,
    /// The board is posted before its challenge is marked as accepted, so that nobody acts on a game that they cannot see.
    BeforeUpdate,
}

impl Request {
    /// Answers with the notices. If the computer is then to move, its board follows, which needs no permission in the
    /// channel.
    pub async fn publish(&self, notices: Vec<Notice>) {
        self.publish_as(Manner::Anew, notices).await;
    }

    /// Does as [`Request::publish`], for a move by a button whose press has been answered.
    pub async fn publish_quietly(&self, notices: Vec<Notice>) {
        self.publish_as(Manner::InPlace, notices).await;
    }

    /// Does as [`Request::publish`], after putting a private `note` in place of the pressed message.
    pub async fn update_and_publish(&self, note: Message, notices: Vec<Notice>) {
        self.try_update(note).await;
        self.publish(notices).await;
    }

    /// Answers in place of a private message that was pressed, and otherwise with a new one.
    pub async fn reply_or_update(&self, message: Message) -> Result<(), RestError> {
        if self.pressed_private { self.update(message).await } else { self.reply(message).await }
    }

    /// Updates the pressed message and only logs a failure, for a caller that has more to do either way.
    pub async fn try_update(&self, message: Message) {
        if let Err(error) = self.update(message).await {
            tracing::warn!(%error, "a pressed message was not updated");
        }
    }

    pub fn has_published(&self) -> bool {
        self.has_published.load(Ordering::Relaxed)
    }

    async fn publish_as(&self, manner: Manner, notices: Vec<Notice>) {
        self.has_published.fetch_or(!notices.is_empty(), Ordering::Relaxed);
        let game = notices.iter().find_map(|notice| notice.news.board()).map(|scene| &scene.game);
        let turn = game.and_then(|game| Some((self.bot.claim_turn(game)?, Box::new(game.clone()))));
        if self.answer_with(notices, Some(self.user()), manner).await
            && let Some((turn, game)) = turn
        {
            // The future is boxed, or every move would carry room for this.
            Box::pin(async { self.answer_with(self.bot.move_computer(&game, turn).await, None, manner).await }).await;
        }
    }

    /// Returns whether every new message went out as an answer.
    async fn answer_with(&self, notices: Vec<Notice>, actor: Option<UserId>, mut manner: Manner) -> bool {
        let (mut here, elsewhere): (Vec<_>, Vec<_>) =
            notices.into_iter().partition(|notice| notice.ticket.place() == self.asker.place);
        let mut is_shown = elsewhere.into_iter().all(|notice| notice.news.board().is_none());
        if let [Notice { news: News::Start(StartNews::ChallengeAccepted { message, .. }), .. }, next] = &here[..]
            && self.asker.pressed == Some(*message)
            && next.news.board().is_some_and(|scene| self.needs_post(scene))
        {
            here.reverse();
            manner = Manner::BeforeUpdate;
        }
        let mut answered = Vec::new();
        for Notice { news, ticket } in here {
            let is_move = news.is_move();
            match self.answer(news, ticket.nonce(), actor, manner).await {
                Ok(None) => {}
                Ok(Some(sent)) => {
                    self.bot.stats.count_moves(is_move.into());
                    answered.push((ticket, sent));
                }
                Err(error) => {
                    tracing::warn!(%error, "an answer failed, so it is left to the outbox");
                    is_shown = false;
                }
            }
        }
        let following = join_all(answered.into_iter().map(|(ticket, sent)| self.club().settle(ticket, sent))).await;
        following.into_iter().flatten().for_each(|notice| self.bot.clear_old_board(notice));
        is_shown
    }

    /// Sends news as an answer, or returns nothing if it cannot be one.
    async fn answer(
        &self,
        news: News,
        nonce: u64,
        actor: Option<UserId>,
        manner: Manner,
    ) -> Result<Option<Sent>, RestError> {
        if let Some(scene) = news.board().filter(|_| manner == Manner::InPlace)
            && let Some(id) = Box::pin(self.bot.show_in_place(scene)).await
        {
            return Ok(Some(Sent::InPlace(id)));
        }
        let draw = |hearing| views::news::outgoing(&news, actor, self.room, hearing);
        let to_post = news.board().filter(|scene| self.needs_post(scene)).map(|_| Box::new(draw(Hearing::Addressed)));
        let outgoing = draw(self.bot.hearing().under_an_answer(self.asker.place.server));
        // The scene is kept only for an audience, as it holds the whole game and Discord may take long.
        let followed = news.into_board().filter(|scene| self.bot.audiences.get(&scene.game).is_some());
        let id = match outgoing {
            Outgoing::New(message) => {
                let audience = OptionFuture::from(followed.as_ref().map(|scene| self.bot.show_audience(scene)));
                let sending = async {
                    match to_post.as_deref() {
                        Some(Outgoing::New(board)) => self.post_or_reply(board, message, nonce, manner).await,
                        _ => self.reply_insistently(message, nonce).await,
                    }
                };
                join(sending, audience).await.0?
            }
            Outgoing::Change(id, Change::Edit(message)) if self.asker.pressed == Some(id) => {
                self.update(*message).await.map(|()| None)?
            }
            Outgoing::Change(..)
            | Outgoing::Thread(_)
            | Outgoing::Archiving
            | Outgoing::Title(_)
            | Outgoing::Roles(_) => return Ok(None),
        };
        Ok(Some(Sent::Message(id)))
    }

    /// Answers with the board as it stands, and returns its id unless Discord's answer is lost.
    pub async fn show_board_again(&self, scene: &Scene) -> Result<Option<MessageId>, RestError> {
        let draw = |hearing| board::again(scene, hearing, language::of_game(scene));
        let answer = draw(self.bot.hearing().under_an_answer(self.asker.place.server));
        if self.needs_post(scene) {
            return self.post_or_reply(&draw(Hearing::Addressed), answer, self.id.get(), Manner::Anew).await;
        }
        self.reply_for_id(answer, true).await
    }

    /// Returns whether a board should go through the channel, since a reply to an answer would arrive empty.
    fn needs_post(&self, scene: &Scene) -> bool {
        // An answer shows its picture whatever the bot's permissions, which a newcomer needs more.
        let keeps_picture = self.room.allows_files() && self.room.allows_cards();
        let invites_typing = keeps_picture && (scene.is_first_board() || self.pressed_private);
        self.bot.hearing() == Hearing::Addressed
            && scene.awaits_chat_move()
            && (scene.viewer().has_typed || invites_typing)
    }

    /// Posts a board that invites a reply or, where that fails, answers with one that does not.
    async fn post_or_reply(
        &self,
        board: &Message,
        answer: Message,
        nonce: u64,
        manner: Manner,
    ) -> Result<Option<MessageId>, RestError> {
        let meanwhile = match self.asker.pressed {
            None => Meanwhile::Thinking,
            Some(_) if manner == Manner::BeforeUpdate => Meanwhile::Nothing,
            Some(_) => Meanwhile::Silence,
        };
        match Box::pin(self.post(self.asker.place.channel, board, nonce, meanwhile)).await? {
            Some(id) => Ok(Some(id)),
            None => self.reply_for_id(answer, true).await,
        }
    }

    /// Where the channel is no way out, a reply gets one more chance.
    async fn reply_insistently(&self, message: Message, nonce: u64) -> Result<Option<MessageId>, RestError> {
        let spare = (self.asker.reach != Reach::Full).then(|| Box::new(message.clone()));
        match (self.reply_in_public(message, nonce, true).await, spare) {
            (Err(error), Some(spare)) if error.is_passing() => Box::pin(self.reply_for_id(*spare, true)).await,
            (sent, _) => sent,
        }
    }
}
