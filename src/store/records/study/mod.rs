//! The records of questions, reviews and uploads.

pub mod questions;
pub mod reviews;
pub mod uploads;
