//! Discord's two interfaces, with no chess in them.

mod api_watch;
mod buckets;
mod error;
mod gateway;
mod gateway_watch;
mod link;
mod liveness;
mod payload;
mod register;
mod rejection;
mod rest;
mod sessions;
mod signs;
mod standing;

pub use api_watch::{ApiWatch, is_answering};
pub use error::{RestError, code};
pub use gateway::Gateway;
pub use gateway_watch::GatewayWatch;
pub use link::{Link, Need};
pub use payload::{EPHEMERAL, Payload};
pub use register::{Registered, register};
pub use rejection::{Rejection, rejected, rejection_listener};
pub use rest::{Call, Rest};
pub use signs::Signs;
