//! These views as a player meets them.

mod series;
mod tournaments;

crate::bot::views::tests::albums! {
    series::series,
    tournaments::tournaments,
}
