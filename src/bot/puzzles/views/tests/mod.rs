//! These views as a player meets them.

mod dailies;
mod solving;

crate::bot::views::tests::albums! {
    dailies::dailies,
    solving::puzzles,
}
