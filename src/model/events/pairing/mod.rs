//! Who meets whom, in a file or a folder for each system.

pub mod knockout;
mod matching;
pub mod round_robin;
pub mod swiss;
