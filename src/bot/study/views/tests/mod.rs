//! These views as a player meets them.

mod diagrams;
mod help;
mod learning;
mod replays;

crate::bot::views::tests::albums! {
    diagrams::diagrams,
    learning::lessons,
    learning::reviews,
    replays::replays,
    replays::files,
}
