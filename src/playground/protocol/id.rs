//! Discord's ids ("snowflakes"): milliseconds since 2015 above 22 further bits.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const EPOCH_MILLISECONDS: i64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

/// Everything on Discord has an id of this one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u64);

impl Id {
    /// Returns the same id for the same name in every run, since a bot's database outlives this server.
    /// It dates from before 2020, so it never meets one from [`Ids`].
    pub(crate) fn named(kind: &str, name: &str) -> Self {
        // The hash is FNV-1a, since the standard library's hashers may change between releases.
        let bytes = kind.bytes().chain([0]).chain(name.bytes());
        let hash =
            bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        Self(1 << 58 | hash & ((1 << 58) - 1))
    }

    /// Returns the shard that serves the guild with this id, out of `count`.
    pub fn shard(self, count: u32) -> u32 {
        ((self.0 >> TIME_SHIFT) % u64::from(count.max(1))) as u32
    }

    /// Returns a nearby id that falls to `shard` out of `count`.
    pub(crate) fn on_shard(self, shard: u32, count: u32) -> Self {
        Self(self.0 - (u64::from(self.shard(count)) << TIME_SHIFT) + (u64::from(shard) << TIME_SHIFT))
    }

    pub(crate) fn created(self) -> Timestamp {
        Timestamp::from_millisecond((self.0 >> TIME_SHIFT) as i64 + EPOCH_MILLISECONDS).unwrap_or_default()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        number_or_text(from).map(Self)
    }
}

/// Discord writes 64-bit numbers as strings, and reads either form.
pub(super) fn number_or_text<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Either {
        Number(u64),
        Text(String),
    }
    match Either::deserialize(from)? {
        Either::Number(number) => Ok(number),
        Either::Text(text) => text.parse().map_err(serde::de::Error::custom),
    }
}

/// Ids rise with the date, so that a later run repeats none.
#[derive(Default)]
pub struct Ids {
    last: u64,
}

impl Ids {
    pub fn fresh(&mut self, date: Timestamp) -> Id {
        let now = u64::try_from(date.as_millisecond() - EPOCH_MILLISECONDS).unwrap_or_default();
        self.last = (self.last + 1).max(now << TIME_SHIFT);
        Id(self.last)
    }

    pub fn last(&self) -> Id {
        Id(self.last)
    }

    /// Stays above an earlier run's id even if the clock has gone back, and above any that followed it unrecorded.
    pub fn skip_past(&mut self, earlier: Id) {
        // Only damage gives one so high, and counting on from it could overflow.
        if earlier.0 < 1 << 63 {
            self.last = self.last.max(earlier.0 + (1 << TIME_SHIFT));
        }
    }
}
