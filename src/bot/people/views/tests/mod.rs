//! These views as a player meets them.

mod accounts;
mod meeting;
mod records;
mod rulings;

crate::bot::views::tests::albums! {
    accounts::accounts,
    accounts::roles,
    meeting::holidays,
    meeting::lobby,
    records::lists,
    records::records,
    records::settings,
    rulings::oversight,
    rulings::rulings,
}
