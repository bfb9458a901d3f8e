//! These views as a player meets them.

mod boards;
mod challenges;
mod lichess;
mod moving;
mod variants;
mod votes;

crate::bot::views::tests::albums! {
    lichess::on_lichess,
    boards::boards,
    boards::endings,
    challenges::challenges,
    challenges::offers,
    moving::hints,
    moving::misreads,
    moving::pickers,
    moving::private_boards,
    moving::premoves,
    moving::remarks,
    variants::variant_boards,
    variants::variant_moves,
    votes::votes,
}
