//! Whether one of the ways to Discord works.

use crate::runtime::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// The link works, and gave its latest sign of life at this instant.
    Up(Instant),
    /// The link has failed, and gave its last sign of life at this instant.
    Down(Instant),
}

impl Link {
    /// Combines two links. Players need both, so the result is down if either is.
    pub fn and(self, other: Link) -> Link {
        match (self, other) {
            (Link::Up(one), Link::Up(other)) => Link::Up(one.min(other)),
            (Link::Down(one), Link::Down(other)) => Link::Down(one.min(other)),
            (down @ Link::Down(_), Link::Up(_)) | (Link::Up(_), down @ Link::Down(_)) => down,
        }
    }
}

/// The need says how closely the links are to be watched.
#[derive(Clone, Copy, Debug, Default)]
pub struct Need {
    /// A live clock is running, so seconds count.
    pub is_live: bool,
    /// A sign of life from after this instant is waited for.
    pub wants_sign: Option<Instant>,
}
