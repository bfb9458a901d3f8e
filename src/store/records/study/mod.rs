//! The records of study.

pub mod questions;
pub mod reviews;
pub mod uploads;
