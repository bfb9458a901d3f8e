//! Everything owed to a channel: committed with its cause, handed out to be sent, and struck off once it has been.

mod news;
mod settling;
#[cfg(test)]
mod tests;
pub(super) mod ticket;
mod waiting;

use std::sync::Arc;
use std::time::Duration;

pub use news::News;
pub(super) use news::{Deliverable, deliverable};
pub(super) use settling::Receipt;
pub use settling::Sent;

use self::ticket::{Hold, Lane, Line, Queue, Route, Ticket};
use super::{Club, Commit};
use crate::model::play::{Abort, Game, GameOwed, GameParts, Outcome, StartOwed};
use crate::model::time::Date;
use crate::model::{Counted, GameId, MessageId, OutboxEntry, Owed, Place, Reach};
use crate::runtime::time::{self, timeout_at};
use crate::store::{Reader, StoreError, Urgency};

/// A failing disk is asked again this often to strike something off.
const RETRY: Duration = Duration::from_secs(3);
/// Discord may put a thread off for five minutes. A game that started much later would find its players gone.
const THREAD_PATIENCE: Duration = Duration::from_secs(10 * 60);
/// Two edits of a count are at least this far apart, however many people vote.
const RECOUNT_PAUSE: Duration = Duration::from_secs(5);
/// A change of roles takes several requests, and thousands may be owed. This pause leaves most of the pace to games.
const ROLES_PAUSE: Duration = Duration::from_millis(100);

/// Something that is owed, with all that it takes to show it.
#[derive(Debug)]
pub struct Notice {
    pub news: News,
    pub ticket: Ticket,
}

impl Notice {
    fn new(news: News, ticket: Ticket) -> Notice {
        let offers = news.board().map(|scene| offer_numbers(&scene.game)).unwrap_or_default();
        Notice { news, ticket: Ticket { offers, ..ticket } }
    }
}

fn offer_numbers(game: &Game) -> Vec<u32> {
    game.play.offers().iter().map(|offer| offer.number).collect()
}

pub(super) fn load(reader: &Reader) -> Result<Arc<Queue>, StoreError> {
    let queue = Arc::new(Queue::default());
    for entry in reader.outbox()? {
        let OutboxEntry { place, number, owed, .. } = entry?;
        let (line, lane) = queue_for(reader, place, &owed)?;
        queue.restore(line, number, lane);
    }
    Ok(queue)
}

pub(super) fn queue_for(reader: &Reader, place: Place, owed: &Owed) -> Result<(Line, Lane), StoreError> {
    let (route, lane) = deliverable(owed).route(reader, place)?;
    Ok((Line { place, route }, lane))
}

/// Returns the number and revision of a game's board, if one is owed.
fn owed_board(reader: &Reader, place: Place, id: GameId) -> Result<Option<(u64, u32)>, StoreError> {
    Ok(reader.outbox_of(place)?.into_iter().find_map(|entry| {
        let Owed::Game(GameOwed::Board { game, revision }) = entry.owed else { return None };
        (game == id).then_some((entry.number, revision))
    }))
}

pub(super) fn owes(reader: &Reader, place: Place, is_it: impl Fn(&Owed) -> bool) -> Result<bool, StoreError> {
    Ok(reader.outbox_of(place)?.iter().any(|entry| is_it(&entry.owed)))
}

pub(super) fn owes_board(reader: &Reader, game: &Game) -> Result<bool, StoreError> {
    Ok(owed_board(reader, game.place, game.id)?.is_some())
}

impl Club {
    /// Waits for the next thing that may be sent, and that nobody holds.
    pub async fn next_owed(&self) -> Hold {
        self.outbox.next().await
    }

    pub fn count_owed(&self) -> usize {
        self.outbox.count()
    }

    /// Returns how long it is until something may be sent, if anything is owed.
    pub fn until_next_send(&self) -> Option<Duration> {
        self.outbox.shortest_rest()
    }

    /// Waits until nothing is left that could be sent within `span`, or for that long.
    pub async fn flush_outbox(&self, span: Duration) {
        let until = time::now() + span;
        timeout_at(until, self.outbox.at_rest(until)).await.ok();
    }

    /// Loads what a hold stands for, or returns nothing if it is no longer owed or cannot be read just now.
    pub async fn take_owed(&self, hold: Hold) -> Option<Notice> {
        let line = hold.line;
        let number = hold.number;
        // It is read through the writer, since the commit that owes it may still be under way.
        match self.commit(move |commit| commit.take(line, number)).await {
            Ok(Some((entry, news, is_guest))) => {
                return Some(Notice::new(news, Ticket { entry, hold, is_late: true, is_guest, offers: Vec::new() }));
            }
            Ok(None) => hold.finish(),
            Err(error) => {
                tracing::error!(%error, channel = %line.place.channel, "what is owed to a channel cannot be read");
                hold.postpone(None);
            }
        }
        None
    }

    /// Gives something back after a failure that may pass, for its line to rest for `wait` or else longer each time.
    /// Returns whether it will be tried again.
    pub async fn postpone(&self, ticket: Ticket, wait: Option<Duration>) -> bool {
        if is_too_late(&ticket.entry.owed, self.clock.now().date + wait.unwrap_or_default()) {
            self.settle(ticket, Sent::Refused).await;
            return false;
        }
        ticket.hold.postpone(wait);
        true
    }

    /// Strikes something off, and returns what follows from its being sent.
    /// It waits for a disk that fails: given back, the thing would be sent again and again.
    pub async fn settle(&self, Ticket { entry, hold, is_late, offers, .. }: Ticket, sent: Sent) -> Vec<Notice> {
        let notices = loop {
            let entry = entry.clone();
            let offers = offers.clone();
            let settle = move |commit: &mut Commit| {
                commit.settle(entry, sent, is_late, &offers)?;
                commit.notices()
            };
            match self.commit_with(Urgency::Bookkeeping, settle).await {
                Ok(notices) => break notices,
                Err(StoreError::Panicked) => break Vec::new(),
                Err(_) => time::sleep(RETRY).await,
            }
        };
        if hold.line.route == Route::Recount {
            hold.rest(Some(RECOUNT_PAUSE));
        } else if hold.line.route == Route::Roles {
            hold.rest(Some(ROLES_PAUSE));
        }
        hold.finish();
        notices
    }

    /// Notes a board that was shown again on request.
    pub async fn note_board(&self, game: &Game, message: MessageId) -> Result<(), StoreError> {
        let GameParts { place, id, revision, .. } = **game;
        let offers = offer_numbers(game);
        self.commit_with(Urgency::Bookkeeping, move |commit| {
            if let Some((number, _)) = owed_board(commit, place, id)?.filter(|&(_, owed)| owed <= revision) {
                commit.remove_outbox_entry(place, number);
                commit.restart_turn(place, id, revision)?;
            }
            commit.note_board(place, id, revision, &offers, message)
        })
        .await
    }
}

fn is_too_late(owed: &Owed, date: Date) -> bool {
    let Owed::Start(StartOwed::Thread { asked, game, .. }) = owed else { return false };
    // A tournament has its own patience, which downtime does not use up.
    date - *asked > THREAD_PATIENCE && game.fixture.is_none()
}

impl Commit<'_, '_> {
    /// Owes the game's board, in place of any that is still owed.
    pub fn owe_board(&mut self, game: &Game) -> Result<(), StoreError> {
        if let Some((number, _)) = owed_board(self, game.place, game.id)? {
            self.remove_outbox_entry(game.place, number);
        }
        if game.play.outcome() == Some(Outcome::Aborted(Abort::PlaceGone)) {
            return Ok(());
        }
        self.owe(game.place, GameOwed::Board { game: game.id, revision: game.revision })
    }

    /// Owes an edit of a count, unless one is owed that has yet to read it.
    pub fn owe_recount(&mut self, place: Place, counted: Counted) -> Result<(), StoreError> {
        let owed = Owed::Recount(counted);
        let line = Line { place, route: Route::Recount };
        if !self.outbox_of(place)?.iter().any(|entry| entry.owed == owed && !self.outbox.is_held(line, entry.number)) {
            self.owe(place, owed)?;
            if let Some(ticket) = self.tickets.pop() {
                ticket.hold.postpone(Some(RECOUNT_PAUSE));
            }
        }
        Ok(())
    }

    /// Strikes off the entries that match, such as a message that must have arrived because its button was pressed.
    pub fn strike_off(&mut self, place: Place, is_it: impl Fn(&Owed) -> bool) -> Result<(), StoreError> {
        for entry in self.outbox_of(place)?.into_iter().filter(|entry| is_it(&entry.owed)) {
            self.remove_outbox_entry(place, entry.number);
        }
        Ok(())
    }

    /// Returns what this step has left owed so far, for its caller to try first.
    pub fn notices(&mut self) -> Result<Vec<Notice>, StoreError> {
        let mut notices = Vec::new();
        for ticket in std::mem::take(&mut self.tickets) {
            let news = deliverable(&ticket.entry.owed).news(self, ticket.place())?;
            notices.extend(news.map(|news| Notice::new(news, ticket)));
        }
        Ok(notices)
    }

    /// Loads an entry, its news and whether the bot is a guest there. What must wait for a request stays owed, and is
    /// not handed out.
    fn take(
        &mut self,
        Line { place, route }: Line,
        number: u64,
    ) -> Result<Option<(OutboxEntry, News, bool)>, StoreError> {
        let is_guest = self.reach(place)? == Reach::Guest;
        let Some(entry) = self.outbox_entry(place, number)? else { return Ok(None) };
        if self.waits_for_request(&entry, route)? {
            return Ok(None);
        }
        if is_too_late(&entry.owed, self.now.date) {
            return self.settle(entry, Sent::Refused, true, &[]).map(|()| None);
        }
        if let Owed::Game(GameOwed::Board { game, revision }) = entry.owed {
            // The turn restarts now, so that the board shows the clock that its player will have.
            self.restart_turn(place, game, revision)?;
        }
        let news = deliverable(&entry.owed).news(self, place)?;
        if news.is_none() {
            self.remove_outbox_entry(place, number);
        }
        Ok(news.map(|news| (entry, news, is_guest)))
    }
}
