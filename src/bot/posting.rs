//! Sending what is owed through its channel, and telling the outbox how that went.

use std::sync::Arc;

use futures_util::future::{OptionFuture, join};

use super::delivery::{Outgoing, Room};
use super::discord::{RestError, code};
use super::shared::Bot;
use super::shared::running::contain;
use crate::bot::views;
use crate::club::{News, Notice, RoleChange, Sent};
use crate::model::events::ThreadState;
use crate::model::people::RoleTrouble;
use crate::model::{Cleanup, ServerId};

pub enum Unsent {
    /// The outbox will try again.
    Postponed,
    GivenUp(RestError),
}

impl Bot {
    /// Clears an old board at once, in a task of its own, if a token reaches it. That saves the sender's write, and
    /// holds no request in memory. Anything else is left to the sender, which paces the channels' routes.
    pub fn clear_old_board(self: &Arc<Bot>, notice: Notice) {
        if let News::Cleanup(Cleanup::Removal { message } | Cleanup::Retirement { message }) = notice.news
            && self.delivery.has_handle(message)
            && let Ok(place) = Arc::clone(&self.clearing).try_acquire_owned()
        {
            let bot = Arc::clone(self);
            tokio::spawn(async move { drop((bot.post_notice(notice).await, place)) });
        }
    }

    /// Makes one attempt through the channel, and returns what follows from it.
    pub async fn post_notice(&self, Notice { news, ticket }: Notice) -> Result<Vec<Notice>, Unsent> {
        let place = ticket.place();
        let channel = (!ticket.is_guest).then_some(ticket.place().channel);
        let attempt = async {
            let delivery = &self.delivery;
            match views::news::outgoing(&news, None, Room::UNKNOWN, self.hearing()) {
                Outgoing::New(message) => delivery
                    .try_post(place.channel, &message, ticket.nonce(), Room::UNKNOWN)
                    .await
                    .map(|id| Sent::Message(Some(id))),
                Outgoing::Change(id, change) => {
                    delivery.change(channel, id, &change).await.map(|_| Sent::Message(None))
                }
                Outgoing::Thread(thread) => {
                    OptionFuture::from(ticket.is_late.then(|| delivery.empty_threads.listed(place.server))).await;
                    delivery.open_thread(&thread).await.map(Sent::Thread)
                }
                Outgoing::Title(name) => delivery.rename(place.channel, &name).await.map(|()| Sent::Message(None)),
                Outgoing::Roles(change) => self.change_roles(place.server, &change).await,
                Outgoing::Archiving => delivery.archive(place.channel).await.map(|()| Sent::Message(None)),
            }
        };
        // What panics is given up, or it would do so again at once and at every start.
        let audience = OptionFuture::from(news.board().map(|scene| contain(self.show_audience(scene))));
        let error = match join(contain(attempt), audience).await.0.unwrap_or(Ok(Sent::Refused)) {
            Ok(sent) => {
                self.stats.count_moves(news.is_move().into());
                let following = self.club.settle(ticket, sent).await;
                if news.board().is_some_and(|scene| scene.game.awaits_computer()) {
                    self.computers_turn.notify_one();
                }
                return Ok(following);
            }
            Err(error) => error,
        };
        if !error.is_message_gone() && !matches!(error, RestError::Withheld(_)) {
            self.stats.count_error();
            tracing::warn!(%error, server = %place.server, channel = %place.channel, "a channel did not take what it is owed");
        }
        if error.is_passing() {
            let is_kept = self.club.postpone(ticket, error.retry_after()).await;
            return Err(if is_kept { Unsent::Postponed } else { Unsent::GivenUp(error) });
        }
        // A table that is given up must not be found again by its name.
        self.delivery.empty_threads.forget(place.channel);
        let is_forbidden = matches!(error.code(), Some(code::MISSING_ACCESS | code::MISSING_PERMISSIONS));
        self.club.settle(ticket, if is_forbidden { Sent::Forbidden } else { Sent::Refused }).await;
        // What was deleted or locked while the bot was down sends no event, and shows only in this way.
        match error.code() {
            Some(code::UNKNOWN_CHANNEL) => self.close_games(place.server, Some(place.channel)).await,
            Some(code::THREAD_LOCKED) => self.note_thread(place, ThreadState::Locked).await,
            _ => {}
        }
        Err(Unsent::GivenUp(error))
    }

    /// Counts a change as refused if anything that an admin could mend stood in its way.
    async fn change_roles(&self, server: ServerId, change: &RoleChange) -> Result<Sent, RestError> {
        use code::{MISSING_ACCESS, UNKNOWN_GUILD, UNKNOWN_MEMBER, UNKNOWN_USER};
        let Some(&bot) = self.id.get() else { return Ok(Sent::Refused) };
        let changed = match self.delivery.change_roles(server, bot, change).await {
            // The member or the bot has left the server.
            Err(error)
                if matches!(error.code(), Some(UNKNOWN_MEMBER | UNKNOWN_USER | UNKNOWN_GUILD | MISSING_ACCESS)) =>
            {
                return Ok(Sent::Message(None));
            }
            changed => changed?,
        };
        let is_done = changed.troubles.iter().all(|trouble| matches!(trouble, RoleTrouble::Deleted(_)));
        if let Err(error) = self.club.note_role_change(server, changed.given, changed.troubles).await {
            tracing::error!(%error, %server, "trouble with a role was not noted");
        }
        Ok(if is_done { Sent::Message(None) } else { Sent::Refused })
    }
}
