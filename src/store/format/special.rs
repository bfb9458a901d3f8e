//! The values whose records do not mirror their fields.

use minicbor::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::history::check_legal;
use super::stored::{Invalid, Stored};
use crate::engine::PackedMove;
use crate::model::play::{Game, GameParts};
use crate::model::puzzles::{Themes, Week};
use crate::model::sites::{LichessId, Username};
use crate::model::time::{ArenaTime, Date, Moment, VoteTime, When, Zone};
use crate::model::{
    ChallengeId, ChannelId, DailyId, GameId, MessageId, QuestionId, RequestId, RoleId, ServerId, TournamentId,
    UploadId, UserId,
};
use crate::notation::letters::Alphabet;
use crate::notation::marks::Marks;
use crate::rules::Square;
use crate::shards::Shards;

/// In JSON an id is text, as in Discord's, since many tools round numbers this large.
#[derive(Encode, Decode)]
#[cbor(transparent)]
pub struct Id(u64);

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Id, D::Error> {
        String::deserialize(deserializer)?.parse().map(Id).map_err(serde::de::Error::custom)
    }
}

impl From<u64> for Id {
    fn from(id: u64) -> Id {
        Id(id)
    }
}

impl From<Id> for u64 {
    fn from(id: Id) -> u64 {
        id.0
    }
}

macro_rules! newtypes {
    ($($($name:ident),* as $record:ty;)*) => {$($(
        impl Stored for $name {
            type Record = $record;

            fn record(&self) -> $record {
                self.0.to_owned().into()
            }

            fn restore(record: $record) -> Result<$name, Invalid> {
                Ok($name(record.into()))
            }
        }
    )*)*};
}

newtypes! {
    ChallengeId, ChannelId, GameId, MessageId, QuestionId, RequestId, ServerId, TournamentId, UploadId, UserId as Id;
    DailyId, RoleId as Id;
    ArenaTime, VoteTime, Week as u32;
    Zone as String;
    Date as i64;
    Moment as u64;
    PackedMove as u16;
}

/// Themes are kept by Lichess's names.
impl Stored for Themes {
    type Record = String;

    fn record(&self) -> String {
        self.to_string()
    }

    fn restore(names: String) -> Result<Themes, Invalid> {
        Ok(Themes::read(&names))
    }
}

impl Stored for Game {
    type Record = <GameParts as Stored>::Record;

    fn record(&self) -> Self::Record {
        GameParts::record(self)
    }

    fn restore(record: Self::Record) -> Result<Game, Invalid> {
        let parts = GameParts::restore(record)?;
        if parts.play.is_ongoing() {
            check_legal(&parts.play.history).map_err(|flaw| Invalid(flaw.into()))?;
        }
        Game::from_parts(parts).map_err(|flaw| Invalid(flaw.into()))
    }
}

/// In JSON a moment is a bare number, as it was before anything was due by the calendar.
#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a moment, or an object with a date")]
pub enum WhenRecord {
    #[n(0)]
    Clock(#[n(0)] u64),
    #[n(1)]
    Calendar {
        #[n(0)]
        date: i64,
    },
}

impl Stored for When {
    type Record = WhenRecord;

    fn record(&self) -> WhenRecord {
        match *self {
            When::Clock(Moment(moment)) => WhenRecord::Clock(moment),
            When::Calendar(Date(date)) => WhenRecord::Calendar { date },
        }
    }

    fn restore(record: WhenRecord) -> Result<When, Invalid> {
        Ok(match record {
            WhenRecord::Clock(moment) => When::Clock(Moment(moment)),
            WhenRecord::Calendar { date } => When::Calendar(Date(date)),
        })
    }
}

/// These are kept as they are written, and checked when they are read.
macro_rules! as_text {
    ($($name:ident),*) => {$(
        impl Stored for $name {
            type Record = String;

            fn record(&self) -> String {
                self.to_string()
            }

            fn restore(text: String) -> Result<$name, Invalid> {
                text.parse::<$name>().map_err(|error| Invalid(error.to_string().into()))
            }
        }
    )*};
}

as_text!(LichessId, Shards, Username);

impl Stored for Alphabet {
    type Record = String;

    fn record(&self) -> String {
        self.code().to_owned()
    }

    fn restore(code: String) -> Result<Alphabet, Invalid> {
        Ok(Alphabet::of(&code))
    }
}

impl Stored for Square {
    type Record = String;

    fn record(&self) -> String {
        self.to_string()
    }

    fn restore(name: String) -> Result<Square, Invalid> {
        Square::from_name(&name).ok_or(Invalid("no square has this name".into()))
    }
}

impl Stored for Marks {
    type Record = String;

    fn record(&self) -> String {
        self.to_string()
    }

    fn restore(text: String) -> Result<Marks, Invalid> {
        let mut marks = Marks::default();
        marks.add(&text);
        Ok(marks)
    }
}
