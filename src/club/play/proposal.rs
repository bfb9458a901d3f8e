//! Turning what somebody asks for into a challenge, or into a game against the computer.

use super::computer;
use super::starting::{lot, start_of};
use crate::club::people::moderation::barred;
use crate::club::{Asker, Club, Commit, Error, Notice};
use crate::engine::Level;
use crate::model::play::{Challenge, Ground, Range, StartRefusal, Terms};
use crate::model::time::TimeControl;
use crate::model::{ChallengeId, Chat, UserId};
use crate::rules::{Color, Position, Role, Rules, Variant};

/// The game that somebody asks for.
#[derive(Clone, Debug, Default)]
pub struct Proposal {
    pub opponent: Opponent,
    /// The asker plays this colour. Without one, colours are drawn by lot.
    pub color: Option<Color>,
    pub variant: Variant,
    /// Without a position, the game starts from the variant's own.
    pub start: Option<Position>,
    /// Whether the challenge is to mention that the position lost castling rights.
    pub dropped_castling: bool,
    /// The piece that the asker plays without.
    pub odds: Option<Role>,
    pub time: Option<TimeControl>,
    /// The opponent's time is given only where it differs from the asker's.
    pub opponent_time: Option<TimeControl>,
    /// Without a wish, the server's setting decides.
    pub rated: Option<bool>,
    pub wants_thread: bool,
    pub ground: Ground,
    /// The opponent's rating may be this far from the asker's.
    pub range: Option<u16>,
    pub is_from_lobby: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Anyone,
    Person(UserId),
    Computer(Level),
    OtherBot,
}

impl Proposal {
    fn has_handicap(&self) -> bool {
        self.odds.is_some() || self.opponent_time.is_some()
    }

    /// Returns the terms of a casual game, and the asker's colour. A handicap belongs to a colour, so with one the lot
    /// is drawn now.
    fn terms(&self) -> Result<(Terms, Option<Color>), StartRefusal> {
        let start = self.start.unwrap_or_else(|| match self.ground {
            Ground::Here => start_of(self.variant),
            Ground::Lichess => self.variant.start(),
        });
        let terms = Terms { variant: self.variant, start, time: self.time, ground: self.ground, ..Terms::default() };
        match self {
            _ if !self.has_handicap() => Ok((terms, self.color)),
            Proposal { odds: Some(_), variant, .. } if variant.rules() != Rules::Chess => {
                Err(StartRefusal::OddsInVariant)
            }
            Proposal { rated: Some(true), .. } => Err(StartRefusal::RatedHandicap),
            Proposal { odds: Some(_), start: Some(_), .. } => Err(StartRefusal::OddsAndFen),
            &Proposal { color, odds, time, opponent_time, .. } => {
                let color = color.unwrap_or_else(lot);
                let start = odds.map_or(start, |role| start.giving(color, role));
                let (time, black_time) =
                    opponent_time.map_or((time, None), |other| color.pick((time, Some(other)), (Some(other), time)));
                Ok((Terms { start, time, black_time, ..terms }, Some(color)))
            }
        }
    }
}

impl Club {
    /// Makes a challenge or, against the computer, starts the game.
    pub async fn challenge(&self, asker: &Asker, id: ChallengeId, proposal: Proposal) -> Result<Vec<Notice>, Error> {
        let has_stockfish = self.engines.has_stockfish();
        self.commit_for(asker, move |commit, asker| {
            let (terms, color) = proposal.terms()?;
            let opponent = match proposal.opponent {
                Opponent::Computer(_) if terms.ground == Ground::Lichess => Err(StartRefusal::LichessComputer)?,
                Opponent::Computer(_) if proposal.time.is_some() || proposal.rated == Some(true) => {
                    Err(StartRefusal::ComputerTerms)?
                }
                Opponent::Computer(level) => {
                    let computer = computer::seat(level, terms.variant, has_stockfish);
                    return commit.play_computer(asker, computer, color, terms, proposal.wants_thread, None);
                }
                Opponent::OtherBot => Err(StartRefusal::BotChallenged)?,
                _ if asker.chat() == Chat::Direct => Err(StartRefusal::NobodyToChallenge)?,
                Opponent::Person(user) => Some(user),
                Opponent::Anyone => None,
            };
            let terms = Terms { is_rated: is_rated(commit, asker, opponent, &proposal)?, ..terms };
            let own = commit.matcher().rating(asker.place, asker.player.id, &terms)?;
            let distance = proposal.range.filter(|_| asker.chat() == Chat::Server);
            let challenge = Challenge {
                opponent,
                color,
                takes_any_start: proposal.start.is_none() && proposal.odds.is_none(),
                range: own.zip(distance).map(|(own, distance)| Range::around(own.points, distance)),
                dropped_castling: proposal.dropped_castling,
                wants_thread: proposal.wants_thread,
                is_from_lobby: proposal.is_from_lobby,
                ..asker.challenge(id, terms, commit.now)
            };
            // A double tap must not make somebody wait twice for the same game.
            if challenge.is_from_lobby {
                commit.matcher().check_not_waiting(&challenge)?;
            }
            commit.invite(asker, &challenge)
        })
        .await
    }
}

/// Returns whether the game is to be rated. A wish for that is refused where the server's default would only give way.
fn is_rated(commit: &Commit, asker: &Asker, opponent: Option<UserId>, proposal: &Proposal) -> Result<bool, Error> {
    let is_ratable = proposal.start.is_none_or(|start| start == proposal.variant.start()) && !proposal.has_handicap();
    match proposal.rated {
        Some(true) if asker.chat() == Chat::Guest => Err(StartRefusal::RatedAsGuest.into()),
        Some(true) if !is_ratable => Err(StartRefusal::Unratable.into()),
        Some(wish) => Ok(wish),
        None => Ok(is_ratable
            && commit.server_settings(asker.place.server)?.rated_by_default
            && barred(commit, asker, opponent)?.is_none()),
    }
}
