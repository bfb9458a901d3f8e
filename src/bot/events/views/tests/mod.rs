//! These views as a player meets them.

mod tournaments;

crate::bot::views::tests::albums! {
    tournaments::tournaments,
}
