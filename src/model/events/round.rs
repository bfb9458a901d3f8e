//! A round, and the games in it. Players are known by their numbers, from 0.

use super::Meeting;
use crate::model::play::{Abort, Outcome};
use crate::model::{ChannelId, GameId, MessageId};
use crate::notation::pgn::Score;
use crate::rules::{ByColor, Color, Position};
use crate::text::without_remark;

/// A lineup says who meets whom in a round, from the first board down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub boards: Vec<ByColor<usize>>,
    pub bye: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// In Chess960, all boards of a round share one starting position.
    pub start: Position,
    pub pairings: Vec<Pairing>,
    /// The player who is left over in a Swiss gets a point.
    pub bye: Option<usize>,
    /// In a team match, these players have given their boards to reserves, and are out for the round.
    pub replaced: Vec<usize>,
    pub message: Option<MessageId>,
}

impl Round {
    pub fn is_over(&self) -> bool {
        self.pairings.iter().all(|pairing| pairing.decision.is_some())
    }

    /// Returns whether any game has had a thread.
    pub(super) fn has_begun(&self) -> bool {
        self.pairings.iter().any(|pairing| pairing.thread.channel().is_some())
    }

    /// Returns whether the player and their opponent both stayed away.
    pub fn was_missed_by(&self, player: usize) -> bool {
        self.pairings.iter().any(|it| it.decision == Some(Decision::Missed) && it.color_of(player).is_some())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub players: ByColor<usize>,
    pub leg: Leg,
    /// The game gets its number when its thread is first asked for.
    pub game: Option<GameId>,
    pub thread: Thread,
    /// A game is begun a second time if its first thread was deleted.
    pub is_second_try: bool,
    pub decision: Option<Decision>,
    /// The forfeit is a walkover, with no game to show up to, and its winner has not shown up to any other yet.
    pub is_unclaimed: bool,
    /// A season's game that must begin anew keeps its meeting here, until it has a table.
    pub meeting: Option<Box<Meeting>>,
}

impl Pairing {
    pub fn new(players: ByColor<usize>, leg: Leg) -> Pairing {
        Pairing {
            players,
            leg,
            game: None,
            thread: Thread::Wanted,
            is_second_try: false,
            decision: None,
            is_unclaimed: false,
            meeting: None,
        }
    }

    /// Has the pairing wait for a new game.
    pub(super) fn begin_anew(&mut self) {
        (self.game, self.thread) = (None, Thread::Wanted);
    }

    pub fn color_of(&self, player: usize) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.players[color] == player)
    }

    /// Returns the player whose walkover becomes a point once they show up.
    pub fn claimant(&self) -> Option<usize> {
        let Some(Decision::Forfeited(absent)) = self.decision else { return None };
        self.is_unclaimed.then_some(self.players[!absent])
    }

    /// Returns the decision as it is scored for now. A bracket goes by `decision`, so a walkover sends its winner on.
    pub fn result(&self) -> Option<Decision> {
        if self.claimant().is_some() { Some(Decision::Unplayed) } else { self.decision }
    }

    /// Returns whether the game is still to be played, and has no thread yet.
    pub fn awaits_thread(&self) -> bool {
        self.decision.is_none() && self.thread.channel().is_none()
    }
}

/// A leg says which game of a knockout match a pairing is. Other formats have only first legs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Leg {
    First,
    Replay,
    /// A draw sends Black through.
    Decider,
}

impl Leg {
    pub const ALL: [Leg; 3] = [Leg::First, Leg::Replay, Leg::Decider];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thread {
    Wanted,
    /// The game has its number, and waits for a table.
    Owed,
    /// Discord has refused a further table.
    Refused,
    Table(ChannelId),
    /// A game from before there were tables has a thread of its own.
    Open(ChannelId),
    Archived(ChannelId),
}

impl Thread {
    pub fn channel(self) -> Option<ChannelId> {
        match self {
            Thread::Table(channel) | Thread::Open(channel) | Thread::Archived(channel) => Some(channel),
            Thread::Wanted | Thread::Owed | Thread::Refused => None,
        }
    }

    pub(super) fn table(self) -> Option<ChannelId> {
        if let Thread::Table(channel) = self { Some(channel) } else { None }
    }

    pub fn archive(&mut self) {
        *self = self.channel().map_or(*self, Thread::Archived);
    }
}

/// A decision is what a pairing counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Won(Color),
    Drawn,
    /// The side that is named has forfeited.
    Forfeited(Color),
    /// Neither player scores.
    Unplayed,
    /// Neither player scores, and both count as absent.
    Missed,
}

impl Decision {
    /// These are the decisions that an organiser can give.
    pub const ALL: [Decision; 6] = {
        use Color::{Black, White};
        use Decision::{Drawn, Forfeited, Unplayed, Won};
        [Won(White), Won(Black), Drawn, Forfeited(Black), Forfeited(White), Unplayed]
    };

    /// Returns what an outcome counts as, or nothing if the game was lost with its thread or goes to a reserve.
    pub fn of(outcome: Outcome) -> Option<Decision> {
        Some(match (outcome, outcome.score()) {
            (Outcome::Aborted(Abort::PlaceGone | Abort::Replaced(_)), _) => return None,
            (Outcome::Aborted(Abort::NoShow(_)), _) => Decision::Missed,
            (Outcome::Adjudged(decision) | Outcome::Unmet(decision), _) => decision,
            (Outcome::Forfeited { side, .. } | Outcome::Aborted(Abort::Walkover(side)), _) => Decision::Forfeited(side),
            (_, Score::Win(winner)) => Decision::Won(winner),
            (_, Score::Draw) => Decision::Drawn,
            (_, Score::Unfinished) => Decision::Unplayed,
        })
    }

    pub fn score(self) -> Score {
        match self {
            Decision::Won(winner) => Score::Win(winner),
            Decision::Forfeited(absent) => Score::Win(!absent),
            Decision::Drawn => Score::Draw,
            Decision::Unplayed | Decision::Missed => Score::Unfinished,
        }
    }

    pub fn was_played(self) -> bool {
        matches!(self, Decision::Won(_) | Decision::Drawn)
    }

    pub fn is_absence_of(self, color: Color) -> bool {
        self == Decision::Missed || self == Decision::Forfeited(color)
    }

    /// Reads `1-0`, `0:1`, `½–½`, `1/2`, `+/-`, `0-0` and the like.
    pub fn read(text: &str) -> Option<Decision> {
        let text = without_remark(text).to_lowercase().replace(char::is_whitespace, "");
        let text = text.replace(['–', '—', '−'], "-").replace("1/2", "½").replace("0.5", "½").replace("0,5", "½");
        Some(match text.replace([':', '/'], "-").as_str() {
            "1-0" => Decision::Won(Color::White),
            "0-1" => Decision::Won(Color::Black),
            "½-½" | "½" | "=" | "draw" | "remíza" => Decision::Drawn,
            "+-" | "+--" | "1f-0f" | "1-0f" => Decision::Forfeited(Color::Black),
            "-+" | "--+" | "0f-1f" | "0-1f" => Decision::Forfeited(Color::White),
            "0-0" | "--" | "---" | "0f-0f" => Decision::Unplayed,
            _ => return None,
        })
    }
}
