//! Whether one of the ways to Discord works.

use crate::runtime::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// With its latest sign of life.
    Up(Instant),
    /// With the last one before it failed.
    Down(Instant),
}

impl Link {
    /// Players need both.
    pub fn and(self, other: Link) -> Link {
        match (self, other) {
            (Link::Up(one), Link::Up(other)) => Link::Up(one.min(other)),
            (Link::Down(one), Link::Down(other)) => Link::Down(one.min(other)),
            (down @ Link::Down(_), Link::Up(_)) | (Link::Up(_), down @ Link::Down(_)) => down,
        }
    }
}

/// How closely the ways are to be watched.
#[derive(Clone, Copy, Debug, Default)]
pub struct Need {
    /// Whether seconds count.
    pub is_live: bool,
    /// A sign of life from after this instant is waited for.
    pub wants_sign: Option<Instant>,
}
