//! Discord's error answers.

use std::ops::RangeInclusive;

/// A refusal is an HTTP status with Discord's error code.
#[derive(Debug)]
pub struct Refusal {
    pub status: u16,
    pub code: u32,
    pub reason: String,
    /// The bot broke a rule, as opposed to meeting a world that had changed.
    pub is_breach: bool,
}

impl Refusal {
    /// Refuses a request that a correct bot never makes.
    pub fn breach(status: u16, code: u32, reason: impl Into<String>) -> Self {
        Self { status, code, reason: reason.into(), is_breach: true }
    }

    /// Refuses a request that any bot might make.
    pub fn mishap(status: u16, code: u32, reason: &str) -> Self {
        Self { status, code, reason: reason.to_owned(), is_breach: false }
    }

    pub fn invalid(reason: impl std::fmt::Display) -> Self {
        Self::breach(400, 50035, format!("Invalid Form Body: {reason}"))
    }

    pub fn unknown_channel() -> Self {
        Self::mishap(404, 10003, "Unknown Channel")
    }

    pub fn unknown_message() -> Self {
        Self::mishap(404, 10008, "Unknown Message")
    }

    pub fn missing_access() -> Self {
        Self::mishap(403, 50001, "Missing Access")
    }

    pub fn missing_permissions() -> Self {
        Self::mishap(403, 50013, "Missing Permissions")
    }

    pub fn wrong_channel_kind() -> Self {
        Self::breach(400, 50024, "Cannot execute action on this channel type")
    }

    pub fn too_large() -> Self {
        Self::breach(413, 40005, "Request entity too large")
    }
}

/// Refuses a body that breaks `rule`.
pub fn ensure(holds: bool, rule: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::invalid(rule)) }
}

/// Refuses a text whose length in characters is not within `allowed`.
pub fn ensure_length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> Result<(), Refusal> {
    let length = text.chars().count();
    if allowed.contains(&length) {
        return Ok(());
    }
    let (least, most) = allowed.into_inner();
    let start: String = text.chars().take(40).collect();
    Err(Refusal::invalid(format!("{what} must have {least} to {most} characters, and {start:?} has {length}")))
}
