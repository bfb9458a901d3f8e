//! These views as a player meets them.

mod accounts;
mod records;
mod rulings;

crate::bot::views::tests::albums! {
    accounts::accounts,
    accounts::roles,
    records::lists,
    records::records,
    records::settings,
    rulings::oversight,
    rulings::rulings,
}
