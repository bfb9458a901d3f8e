//! Discord's way of sharing servers out among processes.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use crate::model::ServerId;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("it must look like 0-3/8 (shards 0 to 3, of 8) or 2/8")]
pub struct BadShards;

/// A process serves a run of Discord's shards, out of all that the bot has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    first: u32,
    last: u32,
    total: NonZeroU32,
}

impl Shards {
    pub fn all(total: NonZeroU32) -> Shards {
        Shards { first: 0, last: total.get() - 1, total }
    }

    pub fn first(self) -> u32 {
        self.first
    }

    pub fn last(self) -> u32 {
        self.last
    }

    pub fn total(self) -> u32 {
        self.total.get()
    }

    pub fn serves(self, server: ServerId) -> bool {
        (self.first..=self.last).contains(&self.number_of(server))
    }

    /// Returns the shard that Discord gives a server to, out of all.
    pub fn number_of(self, server: ServerId) -> u32 {
        ((server.0 >> 22) % u64::from(self.total())) as u32
    }

    /// Tells whether every server of `other` is one of these shards' too.
    pub fn covers(self, other: Shards) -> bool {
        let start = other.first % self.total;
        let length = other.last - other.first;
        self.is_all()
            || (other.total().is_multiple_of(self.total())
                && self.first <= start
                && start.saturating_add(length) <= self.last)
    }

    pub fn is_all(self) -> bool {
        self == Shards::all(self.total)
    }

    pub fn count(self) -> usize {
        (self.last - self.first) as usize + 1
    }
}

impl FromStr for Shards {
    type Err = BadShards;

    fn from_str(text: &str) -> Result<Shards, BadShards> {
        let (range, total) = text.split_once('/').ok_or(BadShards)?;
        let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| BadShards);
        let first = number(first)?;
        let last = number(last)?;
        let total = NonZeroU32::new(number(total)?).ok_or(BadShards)?;
        if first <= last && last < total.get() { Ok(Shards { first, last, total }) } else { Err(BadShards) }
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Shards { first, last, total } = self;
        if first == last { write!(f, "{first}/{total}") } else { write!(f, "{first}-{last}/{total}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_cover_others_only_when_they_serve_all_their_servers() {
        let texts = (1..=6).flat_map(|total| {
            (0..total).flat_map(move |last| (0..=last).map(move |first| format!("{first}-{last}/{total}")))
        });
        let all: Vec<Shards> = texts.map(|text| text.parse().unwrap()).collect();
        for (&one, &other) in all.iter().flat_map(|one| all.iter().map(move |other| (one, other))) {
            let serves_all =
                (0..60).map(|number| ServerId(number << 22)).all(|server| !other.serves(server) || one.serves(server));
            let is_comparable = other.total() % one.total() == 0;
            assert!(one.covers(other) == serves_all || (serves_all && !is_comparable), "{one} and {other}");
        }
    }
}
