//! Making and answering challenges.

use super::fair_play::Enquiry;
use super::starting::{lot, start_of, venue};
use crate::club::people::moderation::barred;
use crate::club::{Asker, Club, Commit, Error, Notice};
use crate::engine::Level;
use crate::model::play::{Challenge, Closing, Ground, NewGame, Range, Seat, StartOwed, StartRefusal, Terms};
use crate::model::time::{Now, TimeControl};
use crate::model::{ChallengeId, Chat, GameId, Owed, Refusal, UserId, Venue};
use crate::rules::{ByColor, Color, Position, Role, Rules, Variant};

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
        let asker = asker.clone();
        let has_stockfish = self.engines.has_stockfish();
        self.commit(move |commit| {
            let Proposal { opponent, start, dropped_castling, time, rated, wants_thread, .. } = proposal;
            let is_ratable = start.is_none_or(|start| start == proposal.variant.start()) && !proposal.has_handicap();
            let (casual, color) = proposal.terms()?;
            match opponent {
                Opponent::Computer(_) if casual.ground == Ground::Lichess => Err(StartRefusal::LichessComputer)?,
                Opponent::Computer(_) if time.is_some() || rated == Some(true) => Err(StartRefusal::ComputerTerms)?,
                Opponent::Computer(level) => {
                    let computer = super::computer::seat(level, casual.variant, has_stockfish);
                    commit.play_computer(&asker, computer, color, casual, wants_thread, None)?;
                }
                Opponent::OtherBot => Err(StartRefusal::BotChallenged)?,
                _ if asker.chat() == Chat::Direct => Err(StartRefusal::NobodyToChallenge)?,
                _ if rated == Some(true) && asker.chat() == Chat::Guest => Err(StartRefusal::RatedAsGuest)?,
                _ if rated == Some(true) && !is_ratable => Err(StartRefusal::Unratable)?,
                Opponent::Anyone | Opponent::Person(_) => {
                    let by_default = commit.server_settings(asker.place.server)?.rated_by_default;
                    let opponent = if let Opponent::Person(user) = opponent { Some(user) } else { None };
                    let by_default = by_default && barred(commit, &asker, opponent)?.is_none();
                    let terms = Terms { is_rated: is_ratable && rated.unwrap_or(by_default), ..casual };
                    let own = commit.rating_for(asker.place, asker.player.id, &terms)?;
                    let challenge = Challenge {
                        opponent,
                        color,
                        takes_any_start: start.is_none() && proposal.odds.is_none(),
                        range: own
                            .filter(|_| asker.chat() == Chat::Server)
                            .zip(proposal.range)
                            .map(|(own, distance)| Range::around(own.points, distance)),
                        dropped_castling,
                        wants_thread,
                        is_from_lobby: proposal.is_from_lobby,
                        ..asker.challenge(id, terms, commit.now)
                    };
                    // A double tap must not make somebody wait twice for the same game.
                    if challenge.is_from_lobby {
                        commit.matcher().check_not_waiting(&challenge)?;
                    }
                    commit.invite(&asker, &challenge)?;
                }
            }
            Ok(commit.notices()?)
        })
        .await
    }

    /// Accepts a challenge whose button was pressed.
    pub async fn accept(&self, asker: &Asker, id: ChallengeId) -> Result<Vec<Notice>, Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            let challenge = commit.pressed_challenge(&asker, id)?;
            commit.accept(&asker, challenge)?;
            Ok(commit.notices()?)
        })
        .await
    }

    /// Accepts a challenge that the lobby has offered, unless it would no longer do so.
    pub async fn accept_offered(&self, asker: &Asker, id: ChallengeId) -> Result<Vec<Notice>, Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            let challenge = commit.challenge(asker.place.server, id)?.ok_or(StartRefusal::ChallengeGone)?;
            commit.matcher().is_offered(&challenge)?.then_some(()).ok_or(StartRefusal::ChallengeGone)?;
            commit.accept(&asker, challenge)?;
            Ok(commit.notices()?)
        })
        .await
    }

    /// Turns a challenge down or, for its challenger or a moderator, cancels it.
    pub async fn decline(&self, asker: &Asker, id: ChallengeId) -> Result<Vec<Notice>, Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            let challenge = commit.pressed_challenge(&asker, id)?;
            if !(asker.is_moderator && asker.chat() == Chat::Server) {
                challenge.check_decline(asker.player.id)?;
            }
            commit.close_challenge(challenge, Closing::Declined(asker.player))?;
            Ok(commit.notices()?)
        })
        .await
    }
}

impl Asker {
    /// Ratings belong to a server that has the bot.
    fn terms_here(&self, terms: &Terms) -> Terms {
        Terms { is_rated: terms.is_rated && self.chat() == Chat::Server, ..terms.clone() }
    }

    pub(in crate::club) fn new_game(&self, seats: ByColor<Seat>, terms: Terms) -> NewGame {
        NewGame { request: Some(self.request), ..NewGame::new(seats, terms, self.server_locale.clone()) }
    }

    /// Makes an open challenge here, with colours by lot.
    pub(in crate::club) fn challenge(&self, id: ChallengeId, terms: Terms, now: Now) -> Challenge {
        Challenge {
            id,
            place: self.place,
            server_locale: self.server_locale.clone(),
            challenger: self.player.clone(),
            opponent: None,
            color: None,
            terms,
            takes_any_start: false,
            range: None,
            dropped_castling: false,
            wants_thread: false,
            is_from_lobby: false,
            rematch_of: None,
            made: now.moment,
            message: None,
        }
    }
}

impl Commit<'_, '_> {
    /// Posts a challenge or, if it is open and one that fits it is waiting, starts their game.
    pub fn invite(&mut self, asker: &Asker, challenge: &Challenge) -> Result<(), Error> {
        challenge.check()?;
        self.note_reach(asker)?;
        let challenge = &Challenge { terms: asker.terms_here(&challenge.terms), ..challenge.clone() };
        self.matcher().check_terms(asker, challenge.opponent, &challenge.terms)?;
        self.check_welcome(asker, challenge)?;
        let (venue, _) = venue(self, asker, &challenge.terms, challenge.wants_thread)?;
        if challenge.opponent.is_none() {
            if let Some(waiting) = self.matcher().counterpart(asker, challenge)? {
                let wants_thread = challenge.wants_thread || waiting.wants_thread;
                return self.take_up(asker, waiting, challenge.color.map_or_else(lot, |own| !own), wants_thread);
            }
            self.call_subscribers(asker, challenge)?;
        }
        self.put_challenge(challenge)?;
        let id = challenge.id;
        let server_locale = challenge.server_locale.clone();
        Ok(self.owe(challenge.place, StartOwed::Challenge { id, venue, server_locale, taken: None })?)
    }

    /// A challenge by name is a ping, so it must be wanted and the only one between the two.
    fn check_welcome(&self, asker: &Asker, challenge: &Challenge) -> Result<(), Error> {
        let Some(opponent) = challenge.opponent else { return Ok(()) };
        self.matcher().check_range(asker, challenge, opponent)?;
        if !self.preferences(asker.place.server, opponent)?.challenges {
            return Err(StartRefusal::ChallengesOff(opponent).into());
        }
        for other in self.challenges(asker.place.server)? {
            if other.names(opponent) && other.names(asker.player.id) && asker.can_see(self, other.place)? {
                return Err(StartRefusal::ChallengePending(other.place.channel).into());
            }
        }
        Ok(())
    }

    pub fn accept(&mut self, asker: &Asker, challenge: Challenge) -> Result<(), Error> {
        self.matcher().check_acceptable(asker, &challenge)?;
        let wants_thread = challenge.wants_thread;
        self.take_up(asker, challenge, lot(), wants_thread)
    }

    /// Starts the asker's game against a challenger, who has this colour unless they picked one.
    fn take_up(&mut self, asker: &Asker, challenge: Challenge, color: Color, wants_thread: bool) -> Result<(), Error> {
        // The challenges go at once, so that nobody else accepts one while a thread is made.
        self.remove_challenge(&challenge);
        let seats = challenge.seats(&asker.player, color);
        if challenge.is_live() {
            self.leave_lobby(asker.place.server, &seats)?;
        }
        let terms = asker.terms_here(&challenge.terms);
        let rematch_of = challenge.rematch_of;
        let game = NewGame { rematch_of, challenge: Some(challenge), ..asker.new_game(seats, terms) };
        self.arrange(asker, game, wants_thread)
    }

    /// Starts a game against the computer. `color` is the person's, and is drawn by lot if there is none.
    pub fn play_computer(
        &mut self,
        asker: &Asker,
        computer: Seat,
        color: Option<Color>,
        terms: Terms,
        wants_thread: bool,
        rematch_of: Option<GameId>,
    ) -> Result<(), Error> {
        terms.check()?;
        if terms.start != terms.variant.start() {
            Enquiry::by(asker, vec![terms.start]).check(self, &self.seats)?;
        }
        let color = color.unwrap_or_else(lot);
        let person = Seat::Person(asker.player.clone());
        let seats = ByColor::from_fn(|side| if side == color { &person } else { &computer }.clone());
        let game = NewGame { rematch_of, ..asker.new_game(seats, terms) };
        match self.arrange(asker, game, wants_thread) {
            Err(Error::Refused(Refusal::Start(StartRefusal::NoThread(Venue::ThreadAsBusy, _))))
                if asker.chat() == Chat::Direct =>
            {
                Err(StartRefusal::AlreadyPlayingHere.into())
            }
            arranged => arranged,
        }
    }

    fn pressed_challenge(&mut self, asker: &Asker, id: ChallengeId) -> Result<Challenge, Error> {
        let challenge = self.challenge(asker.place.server, id)?.ok_or(StartRefusal::ChallengeGone)?;
        if asker.pressed.is_some() {
            self.strike_off(
                challenge.place,
                |owed| matches!(owed, Owed::Start(StartOwed::Challenge { id: owed, .. }) if *owed == id),
            )?;
        }
        Ok(Challenge { message: asker.pressed.or(challenge.message), ..challenge })
    }
}
