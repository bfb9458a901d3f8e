//! Settings that have a shape of their own.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not of the expected form")]
pub struct Malformed;

/// Where requests go instead of to Discord: `http://host:port`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ApiBase(String);

impl ApiBase {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for ApiBase {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<ApiBase, Malformed> {
        let url = reqwest::Url::parse(text).map_err(|_| Malformed)?;
        let origin = url.origin().ascii_serialization();
        let is_bare = matches!(url.scheme(), "http" | "https") && url.as_str().trim_end_matches('/') == origin;
        if is_bare { Ok(ApiBase(origin)) } else { Err(Malformed) }
    }
}

/// A run of Discord's shards, out of all that the bot has.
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

    pub fn count(self) -> usize {
        (self.last - self.first) as usize + 1
    }
}

impl FromStr for Shards {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Shards, Malformed> {
        let (range, total) = text.split_once('/').ok_or(Malformed)?;
        let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| Malformed);
        let (first, last, total) = (number(first)?, number(last)?, NonZeroU32::new(number(total)?).ok_or(Malformed)?);
        if first <= last && last < total.get() { Ok(Shards { first, last, total }) } else { Err(Malformed) }
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}/{}", self.first, self.last, self.total)
    }
}
