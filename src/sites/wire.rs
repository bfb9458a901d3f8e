//! One request to a site's host, and its bounded reply.

use std::error::Error;
use std::sync::OnceLock;
use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{ACCEPT, CONTENT_TYPE, RETRY_AFTER};
use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode};

use super::pace::Quota;
use crate::runtime::remote::{REQUEST_NUMBER, Unanswered};

const MOST_REDIRECTS: usize = 2;

#[derive(Clone)]
pub struct Request {
    pub path: String,
    pub accept: &'static str,
    pub body: Body,
    pub most_bytes: usize,
    pub cost: Option<(Quota, usize)>,
}

#[derive(Clone)]
pub enum Body {
    None,
    Text(String),
    Form(Vec<(&'static str, String)>),
}

impl Request {
    /// Makes a GET for a little JSON.
    pub fn get(path: String) -> Request {
        Request { path, accept: "application/json", body: Body::None, most_bytes: 256 << 10, cost: None }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("it cannot be reached: {0}")]
    Unreachable(String),
    #[error("it answered 429")]
    TooMany(Option<Duration>),
    #[error("it answered {0}")]
    Status(StatusCode),
    #[error("it sent a web page")]
    Page,
    #[error("its reply is too large")]
    TooLarge,
    #[error("it did not answer in time")]
    Silent,
}

impl From<reqwest::Error> for Trouble {
    /// Keeps only the innermost cause, since the outer one has the address, with a member's name in it.
    fn from(error: reqwest::Error) -> Trouble {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        Trouble::Unreachable(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

pub struct Wire {
    base: String,
    user_agent: String,
    /// The client is made for the first request, which many bots never send.
    client: OnceLock<Client>,
}

impl Wire {
    pub fn new(base: &str, user_agent: String) -> Wire {
        Wire { base: base.to_owned(), user_agent, client: OnceLock::new() }
    }

    /// Returns the reply's body, or nothing if the site knows no such thing.
    pub async fn exchange(&self, request: Request) -> Result<Option<Bytes>, Trouble> {
        let (client, url) = (self.client()?, format!("{}{}", self.base, request.path));
        let mut builder = match request.body {
            Body::None => client.get(url),
            Body::Text(text) => client.post(url).header(CONTENT_TYPE, "text/plain").body(text),
            Body::Form(fields) => client.post(url).form(&fields),
        };
        let unanswered = Unanswered::new();
        if let Some(unanswered) = &unanswered {
            builder = builder.header(REQUEST_NUMBER, unanswered.number);
        }
        let mut response = builder.header(ACCEPT, request.accept).send().await?;
        let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        match response.status() {
            StatusCode::NOT_FOUND | StatusCode::GONE => return Ok(None),
            StatusCode::TOO_MANY_REQUESTS => {
                return Err(Trouble::TooMany(header(RETRY_AFTER).parse().ok().map(Duration::from_secs)));
            }
            status if !status.is_success() => return Err(Trouble::Status(status)),
            _ if header(CONTENT_TYPE).starts_with("text/html") => return Err(Trouble::Page),
            _ => {}
        }
        if response.content_length().is_some_and(|length| length > request.most_bytes as u64) {
            return Err(Trouble::TooLarge);
        }
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            if body.len() + chunk.len() > request.most_bytes {
                return Err(Trouble::TooLarge);
            }
            body.extend_from_slice(&chunk);
        }
        Ok(Some(body.into_boxed_slice().into()))
    }

    fn client(&self) -> reqwest::Result<&Client> {
        if let Some(client) = self.client.get() {
            return Ok(client);
        }
        let within_the_host = Policy::custom(|attempt| {
            let stays = attempt.previous().first().is_some_and(|first| first.origin() == attempt.url().origin());
            if stays && attempt.previous().len() <= MOST_REDIRECTS { attempt.follow() } else { attempt.stop() }
        });
        let builder = Client::builder().user_agent(&self.user_agent).redirect(within_the_host);
        // A proxy from the environment could not reach a stand-in on this machine.
        let client = if self.base.starts_with("http://") { builder.no_proxy() } else { builder }.build()?;
        Ok(self.client.get_or_init(|| client))
    }
}
