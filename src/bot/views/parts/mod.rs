//! What several views share.

pub mod bad_fen;
pub mod ballot;
pub mod clocks;
pub mod diagram;
pub mod flaw;
pub mod illegal;
pub mod markup;
pub mod names;
pub mod outcome;
pub mod pages;
pub mod sites;
pub mod tags;
