//! These views as a player meets them.

mod seasons;
mod series;
mod tournaments;

crate::bot::views::tests::albums! {
    series::series,
    seasons::seasons,
    tournaments::tournaments,
}
