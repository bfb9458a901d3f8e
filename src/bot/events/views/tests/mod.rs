//! These views as a player meets them.

mod arenas;
mod seasons;
mod series;
mod tournaments;

crate::bot::views::tests::albums! {
    series::series,
    arenas::arenas,
    seasons::seasons,
    tournaments::tournaments,
}
