//! These views as a player meets them.

mod records;
mod rulings;

crate::bot::views::tests::albums! {
    records::lists,
    records::records,
    records::settings,
    rulings::rulings,
}
