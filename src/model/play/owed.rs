//! What a channel is owed while a game is being arranged, and while it is played.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::{Answer, Challenge, Nudge, Offer, Player, Seat, Terms};
use crate::model::events::Fixture;
use crate::model::time::{Date, Moment};
use crate::model::{Ballot, ChallengeId, ChannelId, GameId, MessageId, RequestId, TournamentId, UserId, Venue};
use crate::rules::{ByColor, Color};

/// It names people only through its game, so it can stay owed when one of them is forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameOwed {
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
    /// An edit of the offer's `message`. With no answer, the offer has lapsed.
    OfferClosed {
        game: GameId,
        offer: Offer,
        answer: Option<Answer>,
        message: MessageId,
    },
    /// An edit of a board whose offers or whose count of voters have changed.
    BoardChanged {
        game: GameId,
        revision: u32,
        message: MessageId,
    },
    /// An edit of the line that links to a game's thread, now that the game is over.
    Signpost {
        game: GameId,
        message: MessageId,
    },
    /// How the channel voted, after so many plies.
    VoteResult {
        game: GameId,
        plies: usize,
        ballot: Ballot,
    },
}

impl GameOwed {
    pub fn game(&self) -> GameId {
        match *self {
            GameOwed::Board { game, .. }
            | GameOwed::Reminder { game, .. }
            | GameOwed::Nudge { game, .. }
            | GameOwed::Resumed { game, .. }
            | GameOwed::Offer { game, .. }
            | GameOwed::OfferClosed { game, .. }
            | GameOwed::BoardChanged { game, .. }
            | GameOwed::Signpost { game, .. }
            | GameOwed::VoteResult { game, .. } => game,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StartOwed {
    Challenge {
        id: ChallengeId,
        venue: Venue,
        /// For its withdrawal, should it be gone by the time that it has arrived.
        server_locale: String,
    },
    /// An edit of the challenge's message.
    ChallengeClosed { challenge: Box<Challenge>, how: Closing },
    /// An edit of a challenge's message, which names nobody.
    ChallengeWithdrawn { message: MessageId, server_locale: String },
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
    NoThread { parent: ChannelId, game: Box<NewGame> },
}

impl StartOwed {
    /// The challenge that it holds, which is stored nowhere else any more.
    pub fn challenge(&self) -> Option<&Challenge> {
        match self {
            StartOwed::ChallengeClosed { challenge, .. } => Some(challenge),
            StartOwed::Thread { game, .. } => game.challenge.as_ref(),
            StartOwed::Challenge { .. } | StartOwed::ChallengeWithdrawn { .. } | StartOwed::NoThread { .. } => None,
        }
    }

    /// The tournament game whose thread it is.
    pub fn fixture(&self) -> Option<(TournamentId, GameId)> {
        let StartOwed::Thread { game, .. } = self else { return None };
        Some((game.fixture.as_ref()?.tournament, game.id?))
    }

    pub fn names(&self, user: UserId) -> bool {
        match self {
            StartOwed::ChallengeClosed { challenge, how } => {
                challenge.names(user) || matches!(how, Closing::Declined(by) if by.id == user)
            }
            StartOwed::Thread { game, .. } | StartOwed::NoThread { game, .. } => {
                Color::ALL.into_iter().any(|color| game.seats[color].user() == Some(user))
            }
            StartOwed::Challenge { .. } | StartOwed::ChallengeWithdrawn { .. } => false,
        }
    }

    pub fn shift_moments(&mut self, shift: impl Fn(Moment) -> Moment) {
        let challenge = match self {
            StartOwed::ChallengeClosed { challenge, .. } => Some(&mut **challenge),
            StartOwed::Thread { game, .. } => game.challenge.as_mut(),
            StartOwed::Challenge { .. } | StartOwed::ChallengeWithdrawn { .. } | StartOwed::NoThread { .. } => None,
        };
        if let Some(challenge) = challenge {
            challenge.made = shift(challenge.made);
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

impl NewGame {
    pub fn new(seats: ByColor<Seat>, terms: Terms, server_locale: String) -> NewGame {
        NewGame {
            id: None,
            seats,
            terms,
            server_locale,
            challenge: None,
            rematch_of: None,
            request: None,
            fixture: None,
        }
    }
}
