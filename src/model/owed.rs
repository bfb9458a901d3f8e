//! What the bot owes a channel. It is stored with its cause, and put into words only when it is sent.

use super::events::{Bulletin, Fixture};
use super::people::Ruling;
use super::play::{Answer, Challenge, Nudge, Offer, Player, Seat, Terms};
use super::time::{Date, Moment};
use super::{Ballot, ChallengeId, ChannelId, GameId, MessageId, Place, Poll, RequestId, TournamentId, UserId, Venue};
use crate::rules::{ByColor, Color};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutboxEntry {
    pub place: Place,
    /// A channel's entries go out in the order of their numbers.
    pub number: u64,
    pub since: Moment,
    pub owed: Owed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owed {
    /// A game has at most one: its next board takes the place of one that is still owed.
    Board {
        game: GameId,
        revision: u32,
    },
    /// A correspondence turn is running out.
    Reminder {
        game: GameId,
        revision: u32,
    },
    /// A ping, for a turn that began without one.
    Nudge {
        game: GameId,
        revision: u32,
        nudge: Nudge,
    },
    /// A live game's clock stood still for so long that the deadline on its last board is wrong.
    Resumed {
        game: GameId,
        revision: u32,
    },
    Offer {
        game: GameId,
        offer: Offer,
    },
    /// An edit of the offer's `message`. With no answer, it has lapsed.
    OfferClosed {
        game: GameId,
        offer: Offer,
        answer: Option<Answer>,
        message: MessageId,
    },
    /// An edit of a board that tells of an offer which has been declined since.
    BoardChanged {
        game: GameId,
        revision: u32,
        message: MessageId,
    },
    Challenge {
        id: ChallengeId,
        venue: Venue,
        /// For its withdrawal, should it be gone by the time that it has arrived.
        server_locale: String,
    },
    /// An edit of the challenge's message.
    ChallengeClosed {
        challenge: Box<Challenge>,
        how: Closing,
    },
    /// An edit of a challenge's message, which names nobody.
    ChallengeWithdrawn {
        message: MessageId,
        server_locale: String,
    },
    /// A thread under `parent`. Its game starts once it is there.
    Thread {
        parent: ChannelId,
        game: Box<NewGame>,
        /// By the calendar, since its players leave while the bot is down too.
        asked: Date,
        /// Such a channel takes its own kind of thread.
        is_announcement: bool,
    },
    /// That thread was given up, and its game has not started.
    NoThread {
        parent: ChannelId,
        game: Box<NewGame>,
    },
    /// A board that a newer one has replaced, or a remark on a turn that is over.
    Removal {
        message: MessageId,
    },
    /// An edit that takes the buttons from a board that stays.
    Retirement {
        message: MessageId,
    },
    /// An edit of the line that links to a game's thread, now that the game is over.
    Signpost {
        game: GameId,
        message: MessageId,
    },
    /// One of a tournament's messages or, with `message`, an edit of it.
    Bulletin {
        tournament: TournamentId,
        bulletin: Bulletin,
        revision: u32,
        message: Option<MessageId>,
    },
    /// Of this thread.
    Archiving,
    Ruling(Box<Ruling>),
    /// An edit of a message that counts people. It waits, so that one serves for many.
    Recount(Counted),
    /// How the channel voted, after so many plies.
    Tally {
        game: GameId,
        plies: usize,
        ballot: Ballot,
    },
    DailyPuzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Voters(Poll),
    /// Of the daily puzzle.
    Solvers,
}

impl Owed {
    /// The challenge that it holds, which is stored nowhere else any more.
    pub fn challenge(&self) -> Option<&Challenge> {
        match self {
            Owed::ChallengeClosed { challenge, .. } => Some(challenge),
            Owed::Thread { game, .. } => game.challenge.as_ref(),
            _ => None,
        }
    }

    /// The tournament game whose thread it is.
    pub fn fixture(&self) -> Option<(TournamentId, GameId)> {
        let Owed::Thread { game, .. } = self else { return None };
        Some((game.fixture.as_ref()?.tournament, game.id?))
    }

    /// Whether it holds something about this person itself, and not only through a game.
    pub fn names(&self, user: UserId) -> bool {
        match self {
            Owed::ChallengeClosed { challenge, how } => {
                challenge.names(user) || matches!(how, Closing::Declined(by) if by.id == user)
            }
            Owed::Thread { game, .. } | Owed::NoThread { game, .. } => {
                Color::ALL.into_iter().any(|color| game.seats[color].user() == Some(user))
            }
            Owed::Ruling(ruling) => ruling.names(user),
            Owed::Board { .. }
            | Owed::Bulletin { .. }
            | Owed::Archiving
            | Owed::Recount(_)
            | Owed::Tally { .. }
            | Owed::DailyPuzzle
            | Owed::Reminder { .. }
            | Owed::Resumed { .. }
            | Owed::Offer { .. }
            | Owed::OfferClosed { .. }
            | Owed::BoardChanged { .. }
            | Owed::Challenge { .. }
            | Owed::ChallengeWithdrawn { .. }
            | Owed::Nudge { .. }
            | Owed::Retirement { .. }
            | Owed::Signpost { .. }
            | Owed::Removal { .. } => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Closing {
    Accepted(GameId),
    /// By its challenger, this takes it back.
    Declined(Player),
    Expired,
}

/// A game that is agreed on, and has no channel yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewGame {
    /// One that needs a thread gets its number early, for the thread's name.
    pub id: Option<GameId>,
    pub seats: ByColor<Seat>,
    pub terms: Terms,
    /// The language that Discord reports for the server.
    pub server_locale: String,
    /// The one that was accepted, unless the computer plays or it is a tournament's.
    pub challenge: Option<Challenge>,
    pub rematch_of: Option<GameId>,
    pub request: Option<RequestId>,
    pub fixture: Option<Box<Fixture>>,
}
