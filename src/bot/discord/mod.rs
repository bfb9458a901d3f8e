//! Discord's two interfaces, with no chess in them.

mod gateway;
mod payload;
mod pulse;
mod register;
mod rejection;
mod rest;

pub use gateway::Gateway;
pub use payload::{Payload, clip};
pub use register::{Registered, register};
pub use rejection::{Rejection, rejection_listener};
pub use rest::{Call, Rest, RestError, code};
