//! What a channel is owed while a game is being arranged, and while it is played.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::{Answer, Challenge, NewGame, Nudge, Offer, Player};
use crate::model::time::{Date, Moment};
use crate::model::{Ballot, ChallengeId, ChannelId, GameId, MessageId, UserId, Venue};
use crate::rules::Color;

/// An entry names people only through its game, so it can stay owed when one of them is forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameOwed {
    /// A game is owed at most one board: the next takes the place of one that is still owed.
    Board {
        game: GameId,
        revision: u32,
    },
    /// A correspondence turn is running out.
    Reminder {
        game: GameId,
        revision: u32,
    },
    /// A player is to be pinged, since their turn began without a ping.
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
    /// The player of this side has gone away, and their opponent is to be told.
    Away {
        game: GameId,
        side: Color,
        until: Date,
    },
    /// A holiday is over, and the player to move may not know that their clock runs again.
    Back {
        game: GameId,
        revision: u32,
    },
    /// The computer waits with its move, since its opponent has the same position in a game against people.
    Held {
        game: GameId,
        revision: u32,
    },
    Offer {
        game: GameId,
        offer: Offer,
    },
    /// The offer's `message` is to be edited. With no answer, the offer has lapsed.
    OfferClosed {
        game: GameId,
        offer: Offer,
        answer: Option<Answer>,
        message: MessageId,
    },
    /// A board is to be edited, since its offers or its count of voters have changed.
    BoardChanged {
        game: GameId,
        revision: u32,
        message: MessageId,
    },
    /// The line that links to a game's thread is to be edited, now that the game is over.
    Signpost {
        game: GameId,
        message: MessageId,
    },
    /// The channel is to be told how a further game in a thread has ended. The line that links there tells of the first.
    Result {
        game: GameId,
    },
    /// The channel is to be told how it voted after so many plies.
    VoteResult {
        game: GameId,
        plies: usize,
        ballot: Ballot,
    },
}

impl GameOwed {
    pub fn names(&self, _: UserId) -> bool {
        match self {
            // These hold only the game's id, and the game is made anonymous.
            GameOwed::Board { .. }
            | GameOwed::Reminder { .. }
            | GameOwed::Nudge { .. }
            | GameOwed::Resumed { .. }
            | GameOwed::Away { .. }
            | GameOwed::Back { .. }
            | GameOwed::Held { .. }
            | GameOwed::Offer { .. }
            | GameOwed::OfferClosed { .. }
            | GameOwed::BoardChanged { .. }
            | GameOwed::Signpost { .. }
            | GameOwed::Result { .. }
            | GameOwed::VoteResult { .. } => false,
        }
    }

    pub fn game(&self) -> GameId {
        match *self {
            GameOwed::Board { game, .. }
            | GameOwed::Reminder { game, .. }
            | GameOwed::Nudge { game, .. }
            | GameOwed::Resumed { game, .. }
            | GameOwed::Away { game, .. }
            | GameOwed::Back { game, .. }
            | GameOwed::Held { game, .. }
            | GameOwed::Offer { game, .. }
            | GameOwed::OfferClosed { game, .. }
            | GameOwed::BoardChanged { game, .. }
            | GameOwed::Signpost { game, .. }
            | GameOwed::Result { game }
            | GameOwed::VoteResult { game, .. } => game,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StartOwed {
    Challenge {
        id: ChallengeId,
        venue: Venue,
        /// The language is kept to withdraw the message, should the challenge be gone by the time that it is posted.
        server_locale: String,
        /// Its game has started while the message was on its way, with the challenger on this side.
        taken: Option<(GameId, Color)>,
    },
    /// The challenge's message is to be edited, since its maker has gone away or come back.
    ChallengeChanged { id: ChallengeId },
    /// The challenge's message is to be edited to say who accepted it before it was posted.
    ChallengeTaken { game: GameId, challenger: Color, message: MessageId },
    /// The challenge's message is to be edited to say how it ended.
    ChallengeClosed { challenge: Box<Challenge>, how: Closing },
    /// A challenge's message is to be edited so that it names nobody.
    ChallengeWithdrawn { message: MessageId, server_locale: String },
    /// A thread is to be opened under `parent`. Its game starts once it is there.
    Thread {
        parent: ChannelId,
        game: Box<NewGame>,
        /// The wait is measured by the calendar, since players also leave while the bot is down.
        asked: Date,
        /// An announcement channel takes its own kind of thread.
        is_announcement: bool,
    },
    /// The thread was given up, and its game has not started.
    NoThread { parent: ChannelId, game: Box<NewGame> },
    /// A thread is to be named anew, since a further game has started in it or a player has been forgotten.
    Title { game: GameId },
}

impl StartOwed {
    /// Returns the challenge that the entry holds, which is stored nowhere else any more.
    pub fn challenge(&self) -> Option<&Challenge> {
        match self {
            StartOwed::ChallengeClosed { challenge, .. } => Some(challenge),
            StartOwed::Thread { game, .. } => game.challenge.as_ref(),
            StartOwed::Challenge { .. }
            | StartOwed::ChallengeChanged { .. }
            | StartOwed::ChallengeTaken { .. }
            | StartOwed::ChallengeWithdrawn { .. }
            | StartOwed::Title { .. }
            | StartOwed::NoThread { .. } => None,
        }
    }

    pub fn names(&self, user: UserId) -> bool {
        match self {
            StartOwed::ChallengeClosed { challenge, how } => {
                challenge.names(user) || matches!(how, Closing::Declined(by) if by.id == user)
            }
            StartOwed::Thread { game, .. } | StartOwed::NoThread { game, .. } => {
                // Whoever has challenged somebody to a vote game has no seat in it.
                game.seats.people().any(|player| player == user)
                    || game.challenge.as_ref().is_some_and(|challenge| challenge.names(user))
            }
            StartOwed::Challenge { .. }
            | StartOwed::ChallengeChanged { .. }
            | StartOwed::ChallengeTaken { .. }
            | StartOwed::ChallengeWithdrawn { .. }
            | StartOwed::Title { .. } => false,
        }
    }

    pub fn shift_moments(&mut self, shift: impl Fn(Moment) -> Moment) {
        let challenge = match self {
            StartOwed::ChallengeClosed { challenge, .. } => Some(&mut **challenge),
            StartOwed::Thread { game, .. } => game.challenge.as_mut(),
            StartOwed::Challenge { .. }
            | StartOwed::ChallengeChanged { .. }
            | StartOwed::ChallengeTaken { .. }
            | StartOwed::ChallengeWithdrawn { .. }
            | StartOwed::Title { .. }
            | StartOwed::NoThread { .. } => None,
        };
        if let Some(challenge) = challenge {
            challenge.made = shift(challenge.made);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Closing {
    Accepted(GameId),
    /// A challenger who declines takes the challenge back.
    Declined(Player),
    Expired,
    /// Another live game of the challenger's has started.
    Overtaken,
}
