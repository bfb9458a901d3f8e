//! What format 1's data becomes: first record by record, and then server by server.

use crate::engine::Review;
use crate::model::people::{Preferences, ServerSettings, Standing, Tally};
use crate::model::play::{Challenge, Game, GameOwed, Seat};
use crate::model::puzzles::Solver;
use crate::model::time::Now;
use crate::model::{GameId, OutboxEntry, Owed, ServerId};
use crate::notation::pgn::Sheet;
use crate::rules::Color;
use crate::shards::Shards;
use crate::store::db::{Entries, Key, Order, Shelf, Table, Writer, seal};
use crate::store::error::StoreError;
use crate::store::format::{GameSummary, ShownBoard, Unshown, Upload, upgrade, v1};

/// This byte goes in front of the bytes of a record that does not read as format 1. No CBOR starts with it.
pub(super) const UNCONVERTED: u8 = 0xff;

/// The records of a table of format 1 are converted as they are read. Their keys are the same in both formats.
pub(super) struct Converted<'a>(pub &'a dyn Table);

impl Table for Converted<'_> {
    fn value(&self, key: &Key) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.0.value(key)?.map(|bytes| convert(key, &bytes)))
    }

    fn between(&self, first: &Key, last: &Key, order: Order) -> Result<Entries<'_>, StoreError> {
        Ok(Box::new(self.0.between(first, last, order)?.map(|entry| {
            let (key, bytes) = entry?;
            let bytes = convert(&key, &bytes);
            Ok((key, bytes))
        })))
    }

    fn count(&self) -> Result<u64, StoreError> {
        self.0.count()
    }
}

fn convert(key: &Key, bytes: &[u8]) -> Vec<u8> {
    use Shelf::{AwaitingComputer, Deadlines, Format, Ongoing, PlayerGames, Ranking};
    match key.shelf() {
        Some(Format) => bytes.to_vec(),
        // Their values only repeated their keys.
        Some(Deadlines | Ongoing | PlayerGames | Ranking | AwaitingComputer) => Vec::new(),
        shelf => match shelf.and_then(|shelf| convert_record(shelf, bytes)) {
            Some(record) => seal(key, record),
            None => [&[UNCONVERTED], bytes].concat(),
        },
    }
}

fn convert_record(shelf: Shelf, bytes: &[u8]) -> Option<Vec<u8>> {
    match shelf {
        Shelf::Clock => upgrade::<v1::Now, Now>(bytes),
        Shelf::CommandServer => upgrade::<Option<v1::Id>, Option<ServerId>>(bytes),
        Shelf::Shards => upgrade::<Option<String>, Option<Shards>>(bytes),
        Shelf::Games => upgrade::<v1::Game, Game>(bytes),
        Shelf::Challenges => upgrade::<v1::Challenge, Challenge>(bytes),
        Shelf::Unshown => upgrade::<v1::Unshown, Unshown>(bytes),
        Shelf::Preferences => upgrade::<v1::Preferences, Preferences>(bytes),
        Shelf::ServerSettings => upgrade::<v1::ServerSettings, ServerSettings>(bytes),
        Shelf::Boards => upgrade::<v1::Board, ShownBoard>(bytes),
        Shelf::Uploads => upgrade::<v1::Upload, Upload>(bytes),
        Shelf::Sheets => upgrade::<v1::Sheet, Sheet>(bytes),
        Shelf::Standings => upgrade::<v1::Standing, Standing>(bytes),
        Shelf::Solvers => upgrade::<v1::Solver, Solver>(bytes),
        Shelf::Reviews => upgrade::<v1::Review, Review>(bytes),
        Shelf::Channels => upgrade::<v1::Id, GameId>(bytes),
        Shelf::Tallies => upgrade::<v1::Tally, Tally>(bytes),
        // Format 1 had no others.
        _ => None,
    }
}

/// Takes the last step for each server that has data of format 1, whether that is migrated, exported or imported.
pub fn finish_server(writer: &mut Writer, server: ServerId) -> Result<(), StoreError> {
    let unshown: Vec<(Key, Unshown)> = writer.entries(Shelf::Unshown.key([server.0]))?.collect::<Result<_, _>>()?;
    for (key, Unshown { game, since, .. }) in unshown {
        writer.remove(key);
        if let Some(game) = writer.game(server, game)? {
            let owed = Owed::Game(GameOwed::Board { game: game.id, revision: game.revision });
            writer.put_outbox_entry(&OutboxEntry { place: game.place, number: game.id.0, since, owed })?;
        }
    }
    // A server keeps its old boards, as in format 1, until an admin chooses otherwise. Direct chats have no admin to
    // choose.
    if server != ServerId::DIRECT && !writer.has(&Shelf::ServerSettings.key([server.0]))? {
        writer
            .put_server_settings(server, &ServerSettings { remove_old_boards: false, ..ServerSettings::default() })?;
    }
    writer.index_ongoing(server)?;
    mend_games(writer, server)
}

/// Mends two faults of format 1: it kept the ratings of forgotten players in their games, and did not count a game that
/// ended with its first move.
fn mend_games(writer: &mut Writer, server: ServerId) -> Result<(), StoreError> {
    let is_suspect = |GameSummary { seats, history, .. }: &GameSummary| {
        Color::ALL.into_iter().any(|color| seats[color] == Seat::Forgotten)
            || (history.start.is_some() && !history.moves.contains(' '))
    };
    let games = writer.scan::<GameSummary>(Shelf::Games.key([server.0]))?;
    let suspects = games.filter_map(|game| game.map(|game| is_suspect(&game).then_some(game.id)).transpose());
    for id in suspects.collect::<Result<Vec<GameId>, _>>()? {
        let Some(old) = writer.game(server, id)? else { continue };
        let mut game = old.clone();
        for color in Color::ALL.into_iter().filter(|&color| old.seats[color] == Seat::Forgotten) {
            game.make_anonymous(color);
        }
        if game != old {
            writer.put_game(Some(&old), &game)?;
        }
        if !game.play.both_have_moved() {
            tally(writer, &game)?;
        }
    }
    Ok(())
}

/// Adds a game to its players' tallies by format 1's rule, whatever today's is. Its backups left tallies out.
pub fn count_result(writer: &mut Writer, game: &Game) -> Result<(), StoreError> {
    if game.play.both_have_moved() { tally(writer, game) } else { Ok(()) }
}

fn tally(writer: &mut Writer, game: &Game) -> Result<(), StoreError> {
    if game.counts() { writer.add_to_tallies(game, 1) } else { Ok(()) }
}
