//! Why a request to Discord failed.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_GUILD: u32 = 10004;
    pub const UNKNOWN_MEMBER: u32 = 10007;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_ROLE: u32 = 10011;
    pub const UNKNOWN_USER: u32 = 10013;
    pub const NAME_NOT_ALLOWED: u32 = 20031;
    pub const TOO_LARGE: u32 = 40005;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
    pub const CLOUDFLARE: u32 = 40333;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const MISSING_PERMISSIONS: u32 = 50013;
    pub const TOKEN_EXPIRED: u32 = 50027;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const TWO_FACTOR: u32 = 60003;
    pub const HAS_THREAD: u32 = 160_004;
    pub const TOO_MANY_THREADS: u32 = 160_006;
    pub const BLOCKED: u32 = 200_000;
    pub const TITLE_BLOCKED: u32 = 200_001;
    pub const UPLOADS_LIMITED: u32 = 400_001;
}

/// The error never holds a URL, which may have an interaction's token in it.
#[derive(Clone, Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status} ({code}): {message}")]
    Refused { status: u16, code: u32, message: String, retry_after: Option<Duration>, is_global: bool },
    /// The request may or may not have been carried out.
    #[error("no answer from Discord: {0}")]
    NoAnswer(String),
    #[error("Discord's answer is unreadable")]
    Unreadable,
    #[error("too many answers are waiting for Discord")]
    Crowded,
    /// The request was not sent, and may be after this long.
    #[error("the request is held back to keep within Discord's limits")]
    Withheld(Duration),
}

impl RestError {
    /// Reads an error answer. `wait` is what the `Retry-After` header says, in seconds.
    pub(super) fn refusal(status: u16, body: &[u8], wait: Option<f64>) -> RestError {
        let Complaint { code, mut message, retry_after, global, errors } =
            serde_json::from_slice(body).unwrap_or_default();
        name_fields(&errors, "", &mut message);
        let retry_after = retry_after.or(wait).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        RestError::Refused { status, code, message, retry_after, is_global: global }
    }

    pub fn status(&self) -> Option<u16> {
        if let RestError::Refused { status, .. } = *self { Some(status) } else { None }
    }

    pub fn code(&self) -> Option<u32> {
        if let RestError::Refused { code, .. } = *self { Some(code) } else { None }
    }

    pub fn is_message_gone(&self) -> bool {
        self.code() == Some(code::UNKNOWN_MESSAGE)
    }

    /// Tells whether the message is gone, or its thread has been archived.
    pub fn is_past_editing(&self) -> bool {
        self.is_message_gone() || self.code() == Some(code::THREAD_ARCHIVED)
    }

    pub fn retry_after(&self) -> Option<Duration> {
        match *self {
            RestError::Refused { retry_after, .. } => retry_after,
            RestError::Withheld(wait) => Some(wait),
            RestError::NoAnswer(_) | RestError::Unreadable | RestError::Crowded => None,
        }
    }

    /// Tells whether Discord refused what was sent, and would take something else in its place.
    pub fn is_about_content(&self) -> bool {
        use code::{ALREADY_ACKNOWLEDGED, BLOCKED, MISSING_PERMISSIONS, TITLE_BLOCKED, UPLOADS_LIMITED};
        match self.code() {
            Some(MISSING_PERMISSIONS | UPLOADS_LIMITED | BLOCKED | TITLE_BLOCKED) => true,
            code => matches!(self.status(), Some(400 | 413)) && code != Some(ALREADY_ACKNOWLEDGED),
        }
    }

    /// Tells whether the request may have been carried out all the same. A 408 is a proxy's own timeout.
    pub fn is_inconclusive(&self) -> bool {
        matches!(self, RestError::NoAnswer(_) | RestError::Refused { status: 408 | 500.., .. })
    }

    /// Tells whether the bot itself was turned away, by Discord or by Cloudflare. That is no verdict on the request.
    pub fn is_shut_out(&self) -> bool {
        match *self {
            RestError::Refused { status: 401, code, .. } => code != code::TOKEN_EXPIRED,
            RestError::Refused { status: 403, code, .. } => matches!(code, 0 | code::CLOUDFLARE),
            _ => false,
        }
    }

    /// Tells whether the same request could succeed later.
    pub fn is_passing(&self) -> bool {
        self.is_inconclusive()
            || self.is_shut_out()
            || matches!(self, RestError::Withheld(_) | RestError::Refused { status: 429, .. })
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
    errors: Value,
}

/// Adds what is wrong with each field, as in `; embeds.0.title: BASE_TYPE_MAX_LENGTH`. Discord's own sentence is left
/// out, since it may quote the value.
fn name_fields(errors: &Value, path: &str, message: &mut String) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        match inner.as_array().filter(|_| key == "_errors") {
            Some(faults) => {
                message.extend(faults.iter().map(|fault| {
                    format!("; {}: {}", path.trim_start_matches('.'), fault["code"].as_str().unwrap_or("?"))
                }))
            }
            None => name_fields(inner, &format!("{path}.{key}"), message),
        }
    }
}

pub(super) fn no_answer(error: reqwest::Error) -> RestError {
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
    RestError::NoAnswer(causes.last().map(ToString::to_string).unwrap_or_default())
}
