//! Each view as a player meets it: a snapshot in English, and Discord's limits in every language.

mod album;
mod boards;
mod challenges;
mod everyone;
mod learning;
mod moving;
mod records;
mod refusals;
mod replays;
pub mod samples;
mod tournaments;

/// A test for each function that fills an album, with a snapshot of the same name.
macro_rules! albums {
    ($($module:ident::$name:ident,)*) => {$(
        #[test]
        fn $name() {
            album::check(stringify!($name), $module::$name);
        }
    )*};
}

albums! {
    boards::boards,
    boards::endings,
    challenges::challenges,
    challenges::offers,
    everyone::dailies,
    everyone::diagrams,
    everyone::votes,
    learning::lessons,
    learning::puzzles,
    learning::reviews,
    moving::hints,
    moving::misreads,
    moving::pickers,
    moving::premoves,
    moving::private_boards,
    moving::remarks,
    records::lists,
    records::records,
    records::settings,
    refusals::refusals,
    replays::files,
    replays::replays,
    tournaments::rulings,
    tournaments::tournaments,
}
