use crate::model::events::Format;
use crate::model::events::tests::{better_seed_wins, open_round, open_threads, plan, play_round, started};
use crate::model::people::{Preferences, Standing, Tally};
use crate::model::play::{Game, Seat};
use crate::model::tests::{BLACK, NOW, PLACE, WHITE, numbered, player};
use crate::model::time::{Date, Moment, When};
use crate::model::{ChannelId, GameId, Place, UploadId};
use crate::rules::{Color, Variant};
use crate::store::db::disk::{Disk, records};
use crate::store::db::{Key, Order, Shelf};
use crate::store::{Deadline, Due, Reader, Store, StoreError, Writer, format};

const SERVER: u64 = PLACE.server.0;

async fn write<T: Send + 'static>(
    store: &Store,
    change: impl FnOnce(&mut Writer) -> Result<T, StoreError> + Send + 'static,
) -> T {
    store.write(change).await.unwrap()
}

fn all<T>(items: Result<impl Iterator<Item = Result<T, StoreError>>, StoreError>) -> Vec<T> {
    items.unwrap().map(Result::unwrap).collect()
}

/// Leaves a record that decodes, with a move that is illegal.
fn spoil_moves(writer: &mut Writer, game: &Game) {
    let mut bytes = format::encode(game).unwrap();
    let at = bytes.windows(4).position(|text| text == b"e2e4").unwrap();
    bytes[at + 3] = b'5';
    writer.put_bytes(Shelf::Games.key([SERVER, game.id.0]), bytes);
}

#[tokio::test]
async fn two_games_started_in_one_write_get_two_numbers() {
    let start = |writer: &mut Writer| {
        let game = numbered(writer.next_game_id(PLACE.server)?.0, "");
        writer.put_game(None, &game)?;
        Ok::<_, StoreError>((game.id.0, writer.is_busy(game.place)?))
    };
    let started = write(&Disk::default().store(), move |writer| Ok([start(writer)?, start(writer)?])).await;
    assert_eq!(started, [(1, true), (2, true)]);
}

#[tokio::test]
async fn a_result_writes_only_its_round_and_a_tournament_that_lacks_a_part_is_unreadable() {
    let mut old = started(plan(Format::Swiss, "5+0"), 8);
    play_round(&mut old, better_seed_wins);
    open_round(&mut old);
    let (game, pairing) = open_threads(&mut old).remove(0);
    let mut new = old.clone();
    new.note_outcome(game, better_seed_wins(&pairing), NOW);
    let check = move |writer: &mut Writer| {
        writer.put_tournament(None, &old)?;
        assert_eq!(writer.tournament(PLACE.server, old.id)?.as_ref(), Some(&old));
        writer.erase_all(Shelf::TournamentParts.key([]))?;
        writer.put_tournament(Some(&old), &new)?;
        assert_eq!(writer.tournament(PLACE.server, old.id)?, None);
        Ok((all(writer.keys(Shelf::TournamentParts.key([]), Order::Ascending)), writer.count_set_aside()?))
    };
    let second_round = Shelf::TournamentParts.key([SERVER, 1, 1, 1]);
    assert_eq!(write(&Disk::default().store(), check).await, (vec![second_round], 1));
}

#[tokio::test]
async fn a_write_sees_in_either_order_what_a_read_sees_after_it() {
    let seen = |reader: &Reader| {
        let scans =
            [Order::Ascending, Order::Descending].map(|order| all(reader.within(Shelf::Boards.key([1]), order)));
        let gets = Vec::from_iter((0..8).map(|id| reader.get::<u8>(&Shelf::Boards.key([1, id])).unwrap()));
        Ok::<_, StoreError>((scans, gets, reader.first_parts(Shelf::Boards)?))
    };
    let (store, mut random) = (Disk::default().store(), fastrand::Rng::with_seed(7));
    for round in 0..100_u8 {
        let mut random = random.fork();
        let change = move |writer: &mut Writer| {
            for _ in 0..8 {
                let key = Shelf::Boards.key([random.u64(..3), random.u64(..8)]);
                if random.bool() { writer.put(key, &round)? } else { writer.remove(key) }
            }
            seen(writer)
        };
        assert_eq!(write(&store, change).await, store.read(seen).await.unwrap());
    }
}

#[tokio::test]
async fn the_clock_and_the_calendar_each_give_their_own_deadlines_soonest_first() {
    let deadline = |at| Deadline { at, server: PLACE.server, due: Due::Upload(UploadId(1)) };
    let moments = [3, 700].map(|at| deadline(When::Clock(Moment(at))));
    let dates = [-5, 0, 1 << 33].map(|at| deadline(When::Calendar(Date(at))));
    let check = move |writer: &mut Writer| {
        moments.into_iter().rev().for_each(|deadline| writer.put_deadline(deadline));
        assert!(!writer.has_new_calendar_deadline());
        dates.into_iter().rev().for_each(|deadline| writer.put_deadline(deadline));
        assert_eq!((writer.soonest_new_deadline(), writer.has_new_calendar_deadline()), (Some(Moment(3)), true));
        assert_eq!((all(writer.deadlines()), all(writer.calendar_deadlines())), (moments.into(), dates.into()));
        Ok(())
    };
    write(&Disk::default().store(), check).await;
}

#[tokio::test]
async fn an_unreadable_game_stops_no_list_and_leaves_its_channel_but_not_its_number() {
    let store = Disk::default().store();
    let spoil = |writer: &mut Writer| {
        for id in 1..=3 {
            let mut game = numbered(id, "e2e4");
            game.reseat(Color::Black, Seat::Computer { level: 1, lacks_stockfish: false });
            writer.put_game(None, &game)?;
            match id {
                1 => writer.put_bytes(Shelf::Games.key([SERVER, id]), b"spoilt".to_vec()),
                3 => spoil_moves(writer, &game),
                _ => {}
            }
        }
        Ok(())
    };
    write(&store, spoil).await;
    let look = |reader: &Reader| {
        assert_eq!(all(reader.awaiting_computer()).len(), 1);
        assert_eq!(all(reader.games_of(PLACE.server, WHITE)), [GameId(2)]);
        assert!(!reader.is_busy(Place { channel: ChannelId(3), ..PLACE })?);
        assert_eq!(reader.next_game_id(PLACE.server)?, GameId(4));
        reader.count_ongoing()
    };
    assert_eq!(store.read(look).await.unwrap(), 3);

    // That read was enough to have both set aside.
    write(&store, |_| Ok(())).await;
    assert_eq!(store.read(look).await.unwrap(), 1);
    let found = records(&store).await;
    assert_eq!(found[Shelf::Games.key([SERVER, 1]).aside().bytes()], b"spoilt");
    assert!(!found.contains_key(Shelf::Games.key([SERVER, 3]).bytes()));
    assert!(!found.contains_key(Shelf::AwaitingComputer.key([SERVER, 3]).bytes()));
}

#[tokio::test]
async fn a_record_that_replaces_an_unreadable_one_stays_and_so_do_the_old_bytes() {
    let (store, key) = (Disk::default().store(), || Shelf::Standings.key([SERVER, WHITE.0]));
    let mut standing = Standing::new(PLACE.server, &player(WHITE), Variant::Standard);
    let old = standing.clone();
    write(&store, move |writer| writer.put_standing(&old).map(|()| writer.put_bytes(key(), b"spoilt".to_vec()))).await;
    standing.rating.value += 100.0;
    let new = standing.clone();
    write(&store, move |writer| writer.put_standing(&new)).await;
    // This note stands for a read that began before that write.
    store.connection.unreadable.note(&key(), b"spoilt".to_vec());
    write(&store, |_| Ok(())).await;

    let look = |reader: &Reader| {
        Ok((
            reader.standing(PLACE.server, WHITE, Variant::Standard)?,
            all(reader.ranking(PLACE.server, Variant::Standard)),
        ))
    };
    assert_eq!(store.read::<_, StoreError>(look).await.unwrap(), (Some(standing), vec![WHITE]));
    assert_eq!(records(&store).await[key().aside().bytes()], b"spoilt");
}

#[tokio::test]
async fn erasing_a_person_takes_their_unreadable_records_too() {
    let store = Disk::default().store();
    let spoil = |writer: &mut Writer| {
        for id in [1, 2] {
            let game = numbered(id, "e2e4");
            writer.put_game(None, &game)?;
            spoil_moves(writer, &game);
        }
        writer.put_bytes(Shelf::Preferences.key([SERVER, WHITE.0]), b"player1".to_vec());
        writer.put_tally(PLACE.server, WHITE, Some(BLACK), &Tally::default())?;
        writer.put_tally(PLACE.server, BLACK, Some(WHITE), &Tally::default())?;
        writer.put_clock(NOW)
    };
    write(&store, spoil).await;
    // One game is set aside before the erasure, and the other found on the way.
    let find =
        |writer: &mut Writer| Ok((writer.game(PLACE.server, GameId(1))?, writer.preferences(PLACE.server, WHITE)?));
    assert_eq!(write(&store, find).await, (None, Preferences::default()));
    let erase = |writer: &mut Writer| {
        for id in all(writer.games_of(PLACE.server, WHITE)) {
            assert_eq!(writer.game(PLACE.server, id)?, None);
        }
        writer.erase_person(PLACE.server, WHITE)?;
        writer.next_game_id(PLACE.server)
    };
    assert_eq!(write(&store, erase).await, GameId(3));

    let left = Vec::from_iter(records(&store).await.keys().map(|key| Key::from_bytes(key).to_string()));
    let expected = "Format LostGames/10/1 LostGames/10/2 Channels/10/1 Channels/10/2 PlayerGames/10/2/1/1 PlayerGames/10/2/1/2 \
         Seats/10/1/2/1 Seats/10/2/2/2";
    assert_eq!(left.join(" "), expected);
}
