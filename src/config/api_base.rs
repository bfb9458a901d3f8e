//! An address that stands in for that of Discord or of a chess site.

use std::str::FromStr;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not of the expected form")]
pub struct Malformed;

/// Requests go to this `http://host:port` instead of to the real site.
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
