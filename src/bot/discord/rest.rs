//! Requests to Discord, with a time limit and bounded retries.
//!
//! serenity builds the requests, but they are sent from here: with its limiter off, its own client drops a 429's
//! delay, and with it on, it ignores the proxy and sleeps without bound. No request is sent into an empty bucket or
//! towards a ban. The pace of the whole bot is kept by those who call.

use std::time::Duration;

use parking_lot::Mutex;
use reqwest::RequestBuilder;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, RETRY_AFTER};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::{Http, HttpBuilder, LightMethod, Request, Route};

use super::buckets::{Buckets, Key, Reading};
use super::error::{RestError, code, no_answer};
use super::payload::{Payload, Upload};
use super::standing::{Pass, Record, Standing};
use crate::config::{ApiBase, Token};
use crate::runtime::remote::{REQUEST_NUMBER, Unanswered};
use crate::runtime::time::{self, Instant, sleep, timeout_at};

const ATTEMPTS: u32 = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// All attempts of a request together may take this long.
const PATIENCE: Duration = Duration::from_secs(10);
/// An interaction is dead three seconds after it was sent. The rest is for the answer to come back.
const CALLBACK_PATIENCE: Duration = Duration::from_secs(5);
/// This many connections are kept after a burst, at some 35 KB each.
const IDLE_CONNECTIONS: usize = 64;

pub struct Call<'a> {
    request: Request<'a>,
    route: Route<'a>,
    bucket: Option<Key>,
    /// A second attempt is harmless, even if the first was carried out.
    repeatable: bool,
    upload: Option<Upload>,
}

impl<'a> Call<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Call<'a> {
        let repeatable = method != LightMethod::Post || matches!(route, Route::InteractionResponse { .. });
        Call { request: Request::new(route, method), route, bucket: Key::of(method, route), repeatable, upload: None }
    }

    pub fn get(route: Route<'a>) -> Call<'a> {
        Call::new(LightMethod::Get, route)
    }

    fn pass(&self) -> Pass {
        match self.route {
            Route::InteractionResponse { .. }
            | Route::WebhookFollowupMessage { .. }
            | Route::WebhookFollowupMessages { .. }
            | Route::WebhookOriginalInteractionResponse { .. } => Pass::Interaction,
            _ => Pass::Bot,
        }
    }

    pub fn flag(self, name: &'static str) -> Call<'a> {
        Call { request: self.request.params(Some(vec![(name, "true".to_owned())])), ..self }
    }

    pub fn json(self, json: &Value) -> Call<'a> {
        Call { request: self.request.body(Some(json.to_string().into_bytes())), ..self }
    }

    pub fn payload(self, payload: Payload) -> Call<'a> {
        if payload.files.is_empty() {
            self.json(&payload.json)
        } else {
            Call { upload: Some(Upload::of(payload)), ..self }
        }
    }
}

pub struct Rest {
    standing: Mutex<Standing>,
    buckets: Mutex<Buckets>,
    client: reqwest::Client,
    authorization: Token,
    base: Option<ApiBase>,
}

impl Rest {
    pub fn new(token: &Token, base: Option<&ApiBase>) -> Result<Rest, reqwest::Error> {
        let builder =
            reqwest::Client::builder().use_rustls_tls().timeout(PATIENCE).pool_max_idle_per_host(IDLE_CONNECTIONS);
        let client = if base.is_some() { builder.no_proxy() } else { builder }.build()?;
        let standing = Mutex::new(Standing::new(time::now()));
        Ok(Rest {
            standing,
            buckets: Mutex::default(),
            client,
            authorization: token.with_prefix("Bot "),
            base: base.cloned(),
        })
    }

    pub fn record(&self) -> Record {
        self.standing.lock().record
    }

    /// Returns each status that counts towards a ban, with how often it has come.
    pub fn refusals(&self) -> [(u16, u64); 3] {
        self.standing.lock().totals
    }

    /// Tells whether one request after another is turned away, whatever it asks.
    pub fn is_shut_out(&self) -> bool {
        self.standing.lock().is_shut_out()
    }

    pub fn is_token_dead(&self) -> bool {
        self.standing.lock().is_token_dead()
    }

    /// Counts Discord as having answered until `end`, for a skip in time.
    pub fn vouch_until(&self, end: Instant) {
        self.standing.lock().record.answered = end;
    }

    fn base(&self) -> Option<&str> {
        self.base.as_ref().map(ApiBase::as_str)
    }

    /// Returns the client that serenity uses by itself, for the gateway's address.
    pub fn for_serenity(&self) -> Http {
        let builder =
            HttpBuilder::new(self.authorization.reveal()).client(self.client.clone()).ratelimiter_disabled(true);
        self.base().into_iter().fold(builder, HttpBuilder::proxy).build()
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, RestError> {
        serde_json::from_slice(&self.send(call).await?).map_err(|_| RestError::Unreadable)
    }

    /// Returns the answer's body.
    pub async fn send(&self, call: Call<'_>) -> Result<Vec<u8>, RestError> {
        let is_callback = matches!(call.route, Route::InteractionResponse { .. });
        let deadline = time::now() + if is_callback { CALLBACK_PATIENCE } else { PATIENCE };
        // An answer that arrives after Discord's three seconds would only be refused.
        let last_retry = if is_callback { time::now() + Duration::from_millis(2500) } else { deadline };
        let mut attempt = 1;
        loop {
            let result = timeout_at(deadline, self.send_once(&call)).await;
            let error = match result.unwrap_or_else(|_| Err(RestError::NoAnswer("timed out".to_owned()))) {
                Ok(body) => return Ok(body),
                // The attempt that seemed to fail was carried out.
                Err(error) if attempt > 1 && error.code() == Some(code::ALREADY_ACKNOWLEDGED) => return Ok(Vec::new()),
                Err(error) => error,
            };
            let pause = match error {
                RestError::Refused { status: 429, retry_after, .. } => retry_after.unwrap_or(FIRST_PAUSE),
                RestError::Withheld(wait) if !is_callback => wait,
                _ if error.is_inconclusive() && call.repeatable => {
                    error.retry_after().unwrap_or(FIRST_PAUSE * attempt * attempt)
                }
                _ => return Err(error),
            };
            let was_sent = !matches!(error, RestError::Withheld(_));
            if (was_sent && attempt == ATTEMPTS) || pause > last_retry.saturating_duration_since(time::now()) {
                return Err(error);
            }
            tracing::debug!(%error, attempt, "trying a request again");
            sleep(pause).await;
            attempt += u32::from(was_sent);
        }
    }

    /// Downloads at most the first `limit` bytes of an attachment. Its host is sent no token.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>, RestError> {
        let mut request = self.client.get(url).build().map_err(no_answer)?;
        let _unanswered = number(&mut request);
        let response = self.client.execute(request).await.and_then(reqwest::Response::error_for_status);
        let mut response = response.map_err(no_answer)?;
        // The buffer is no larger than needed: once glibc has freed a large block, it holds on to twice as much.
        let mut bytes = Vec::with_capacity(response.content_length().map_or(0, |length| limit.min(length as usize)));
        while bytes.len() < limit
            && let Some(chunk) = response.chunk().await.map_err(no_answer)?
        {
            bytes.extend_from_slice(&chunk[..chunk.len().min(limit - bytes.len())]);
        }
        Ok(bytes)
    }

    /// Sends as [`Rest::send`] does, with no second attempt.
    pub async fn send_once(&self, call: &Call<'_>) -> Result<Vec<u8>, RestError> {
        let is_probe = matches!(call.route, Route::Oauth2ApplicationCurrent | Route::GatewayBot);
        self.standing.lock().admit(call.pass(), is_probe, time::now()).map_err(RestError::Withheld)?;
        if let Some(key) = call.bucket {
            self.buckets.lock().take(key, time::now()).map_err(RestError::Withheld)?;
        }
        let result = self.exchange(call).await;
        self.standing.lock().note(call.pass(), result.as_ref().err(), time::now());
        result
    }

    async fn exchange(&self, call: &Call<'_>) -> Result<Vec<u8>, RestError> {
        let request = call.request.clone().build(&self.client, self.authorization.reveal(), self.base());
        let request = request.ok().and_then(|request| request.build().ok()).and_then(|mut request| {
            let Some(upload) = &call.upload else { return Some(request) };
            request.headers_mut().remove(CONTENT_LENGTH);
            RequestBuilder::from_parts(self.client.clone(), request).multipart(upload.form()?).build().ok()
        });
        let mut request = request.ok_or_else(|| RestError::NoAnswer("the request could not be built".to_owned()))?;
        if call.pass() == Pass::Interaction {
            // A rate-limit proxy would count it against the bot's 50 a second.
            request.headers_mut().remove(AUTHORIZATION);
        }
        let _unanswered = number(&mut request);
        let response = self.client.execute(request).await.map_err(no_answer)?;
        let status = response.status();
        // A proxy or Cloudflare gives the wait only in this header.
        let header = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        let is_shared = response.headers().get("x-ratelimit-scope").is_some_and(|scope| scope == "shared");
        self.standing.lock().count(status.as_u16(), is_shared, time::now());
        // A global 429 tells of no bucket, whatever headers come with it.
        if let Some((key, reading)) = call.bucket.zip(Reading::of(response.headers()))
            && !response.headers().contains_key("x-ratelimit-global")
        {
            self.buckets.lock().note(key, reading, time::now());
        }
        let body = response.bytes().await.map_err(no_answer)?;
        if status.is_success() {
            return Ok(body.into());
        }
        Err(RestError::refusal(status.as_u16(), &body, header))
    }
}

/// Under a remote control, numbers a request and lists it as unanswered.
fn number(request: &mut reqwest::Request) -> Option<Unanswered> {
    let unanswered = Unanswered::new()?;
    request.headers_mut().insert(REQUEST_NUMBER, unanswered.number.into());
    Some(unanswered)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::playground::Discord;

    #[tokio::test]
    async fn no_request_goes_out_when_a_ban_is_near() {
        let discord = Discord::start(0).await.unwrap();
        let base = discord.api_base().parse().ok().unwrap();
        let rest = Rest::new(&Token::new(&discord.token()).ok().unwrap(), Some(&base)).unwrap();
        (0..5000).for_each(|_| rest.standing.lock().count(403, false, time::now()));
        assert!(matches!(rest.send_once(&Call::get(Route::GatewayBot)).await, Err(RestError::Withheld(_))));
    }
}
