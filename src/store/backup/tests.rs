use std::path::{Path, PathBuf};
use std::time::Duration;

use super::*;
use crate::club::tests::{asker, game, open, rated, start};
use crate::model::play::{Answer, Challenge, Closing, GameOwed, NewGame, Offer, OfferKind, StartOwed, Terms};
use crate::model::tests::{BLACK, NOW, PLACE, WHITE, challenge, later, player, timed};
use crate::model::time::{Moment, When};
use crate::model::{Cleanup, GameId, MessageId, OutboxEntry, Owed, ServerId, UploadId, Venue};
use crate::notation::pgn::{self, Sheet};
use crate::rules::Color;
use crate::shards::Shards;
use crate::store::db::Shelf;
use crate::store::{Store, StoreError, Upload, Writer};
use crate::text::BadText;

fn database(folder: &Path) -> PathBuf {
    folder.join("games.redb")
}

fn backup_of(folder: &Path, shards: Option<Shards>) -> String {
    let mut bytes = Vec::new();
    export(&database(folder), shards, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn restore(folder: &Path, backup: impl AsRef<[u8]>, mode: Mode) -> Result<Imported, BackupError> {
    import(&database(folder), backup.as_ref(), None, mode)
}

/// Returns a backup of a finished rated game and a live one with 40 seconds on White's clock, made while the club is
/// open.
async fn sample() -> String {
    let folder = tempfile::tempdir().unwrap();
    let club = open(folder.path()).await;
    start(&club, rated(Terms::default()), "f2f3 e7e5 g2g4 d8h4").await;
    start(&club, timed("1+0"), "e2e4 e7e5").await;
    club.clock().advance(Duration::from_secs(20));
    club.change_server_settings(PLACE.server, |settings| settings).await.unwrap();
    backup_of(folder.path(), None)
}

#[tokio::test]
async fn a_backup_restores_records_indexes_and_clocks() {
    let backup = sample().await;
    let folder = tempfile::tempdir().unwrap();
    restore(folder.path(), &backup, Mode::Restore).unwrap();
    assert_eq!(backup_of(folder.path(), None), backup);

    let club = open(folder.path()).await;
    assert_eq!(game(&club).await.time_left(Color::White, club.clock().now()), Some(Duration::from_secs(40)));
    let profile = club.profile(&asker(WHITE), BLACK).await.unwrap();
    let ranking = club.leaderboard(PLACE.server, Default::default(), 0).await.unwrap().items;
    assert_eq!((ranking[0].is(BLACK), profile.head_to_head.losses), (true, 1));
    assert_eq!(club.games(&asker(WHITE), crate::club::Listing::Of(WHITE), 0).await.unwrap().items.len(), 2);
    club.clock().advance(Duration::from_secs(40));
    assert_eq!(crate::club::tests::unprompted(&club).await.len(), 1);
}

#[tokio::test]
async fn a_backup_reads_the_same_after_an_editor_has_saved_it() {
    let backup = sample().await;
    let windows = format!("\u{feff}{}\r\n", backup.replace('\n', "\r\n"));
    for copy in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        backup.trim_end().into(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        backup
            .lines()
            .zip(["\n", "\r\n"].iter().cycle())
            .flat_map(|(line, end)| [line, end])
            .collect::<String>()
            .into(),
    ] {
        let folder = tempfile::tempdir().unwrap();
        restore(folder.path(), copy, Mode::Restore).unwrap();
        assert_eq!(backup_of(folder.path(), None), backup);
    }
}

#[tokio::test]
async fn a_backup_in_another_encoding_or_with_other_line_ends_is_refused_with_its_cause() {
    let backup = sample().await.replacen("\"name\":\"", "\"name\":\"é", 1);
    let line = 1 + backup.lines().position(|line| line.contains('é')).unwrap() as u64;
    let marked = format!("\u{feff}{backup}");
    let lone_surrogate = marked.encode_utf16().map(|unit| if unit == 'é' as u16 { 0xd800 } else { unit });
    let cases = [
        (backup.encode_utf16().flat_map(u16::to_le_bytes).collect(), 1, BadText::ZeroBytes),
        (backup.encode_utf16().flat_map(u16::to_be_bytes).collect(), 1, BadText::ZeroBytes),
        (backup.replace('\n', "\r").into_bytes(), 1, BadText::CarriageReturn),
        (backup.replace('\n', "\r").replacen('\r', "\n", 1).into_bytes(), 2, BadText::CarriageReturn),
        (encoding_rs::WINDOWS_1252.encode(&backup).0.into_owned(), line, BadText::Malformed),
        (lone_surrogate.flat_map(u16::to_le_bytes).collect(), line, BadText::Malformed),
    ];
    let folder = tempfile::tempdir().unwrap();
    let refusal = |bytes: &[u8]| restore(folder.path(), bytes, Mode::Restore).unwrap_err();
    for (bytes, line, cause) in cases {
        assert_eq!(refusal(&bytes).to_string(), format!("line {line}: {cause}"));
    }
    assert!(matches!(refusal(b"\x1f\x8b\x08\0\0"), BackupError::NotABackup));
    // In UTF-8 the replacement character is data like any other.
    restore(folder.path(), backup.replace('é', "\u{fffd}"), Mode::Restore).unwrap();
}

#[tokio::test]
async fn a_faulty_backup_is_refused_with_its_cause_and_leaves_nothing() {
    let backup = sample().await;
    let lines: Vec<&str> = backup.lines().collect();
    let first_game = lines.iter().position(|line| line.starts_with("{\"game\"")).unwrap();
    let cases = [
        (String::new(), "not a sachmat backup".to_owned()),
        (backup.replacen("\"sachmat_backup\":3", "\"sachmat_backup\":4", 1), "newer sachmat".to_owned()),
        (backup[..backup.len() - 40].to_owned(), "cut short".to_owned()),
        (lines[..lines.len() - 1].join("\n"), "cut short".to_owned()),
        (backup.replace(lines[1], ""), "removed".to_owned()),
        (backup.clone() + &backup, format!("line {}", lines.len() + 1)),
        (backup.replace("g2g4", "g2g5"), format!("line {}: ply 3 is illegal", first_game + 1)),
        (backup.replace(" d8h4", " d8h4 ").replace("e2e4 e7e5", "e2e4"), "contradicts itself".to_owned()),
        (backup.replace(lines[first_game], &[lines[first_game]; 2].join("\n")), "twice".to_owned()),
        (backup.replace("\"offers_made\":0,", ""), "`offers_made` is missing".to_owned()),
        (backup.replace("\"deviation\":", "\"deviation\":-"), "no game could give".to_owned()),
    ];
    for (text, cause) in cases {
        let folder = tempfile::tempdir().unwrap();
        let [error, crlf] = ["\n", "\r\n"]
            .map(|end| restore(folder.path(), text.replace('\n', end), Mode::Restore).unwrap_err().to_string());
        assert!(error.contains(&cause), "{error} does not say {cause}");
        assert_eq!(crlf, error);
        assert!(restore(folder.path(), &backup, Mode::Restore).is_ok(), "something was left after: {error}");
    }
}

#[tokio::test]
async fn a_merge_adds_other_servers_on_this_databases_clock_and_never_overwrites() {
    let backup = sample().await;
    let folder = tempfile::tempdir().unwrap();
    let elsewhere = backup.replace("\"server\":\"10\"", "\"server\":\"4194304\"");
    restore(folder.path(), &elsewhere, Mode::Restore).unwrap();
    let club = open(folder.path()).await;
    club.clock().advance(Duration::from_secs(9999));
    club.close().await;

    let before = backup_of(folder.path(), None);
    assert!(matches!(restore(folder.path(), &backup, Mode::Restore), Err(BackupError::NotEmpty)));
    assert!(matches!(restore(folder.path(), &elsewhere, Mode::Merge), Err(BackupError::Overlap(_))));
    assert_eq!(backup_of(folder.path(), None), before);

    let merged = restore(folder.path(), &backup, Mode::Merge).unwrap();
    assert_eq!(backup_of(folder.path(), "0/2".parse().ok()).lines().count() as u64, merged.records + 2);
    let club = open(folder.path()).await;
    assert_eq!(game(&club).await.time_left(Color::White, club.clock().now()), Some(Duration::from_secs(40)));
}

/// Returns one entry of each kind, with every moment at `moment`.
fn outbox(moment: Moment) -> Vec<OutboxEntry> {
    let challenge = Challenge { made: moment, dropped_castling: true, ..challenge(Some(BLACK)) };
    let game = GameId(1);
    let revision = 2;
    let message = MessageId(3);
    let offer = Offer {
        kind: OfferKind::Draw,
        by: Color::White,
        number: 4,
        message: Some(MessageId(8)),
        board: Some(MessageId(9)),
    };
    let closed = |how| Owed::Start(StartOwed::ChallengeClosed { challenge: Box::new(challenge.clone()), how });
    let new_game = NewGame {
        id: Some(GameId(9)),
        seats: challenge.seats(&player(BLACK), Color::White),
        terms: timed("3+2"),
        server_locale: "cs".to_owned(),
        challenge: Some(challenge.clone()),
        rematch_of: Some(game),
        request: Some(crate::model::RequestId(6)),
        fixture: None,
        meeting: None,
    };
    let owed = [
        Owed::Game(GameOwed::Board { game, revision }),
        Owed::Game(GameOwed::Reminder { game, revision }),
        Owed::Game(GameOwed::Resumed { game, revision }),
        Owed::Game(GameOwed::Offer { game, offer }),
        Owed::Game(GameOwed::OfferClosed { game, offer, answer: Some(Answer::Decline), message }),
        Owed::Game(GameOwed::BoardChanged { game, revision, message }),
        Owed::Start(StartOwed::ChallengeWithdrawn { message, server_locale: "cs".to_owned() }),
        Owed::Start(StartOwed::Challenge {
            taken: None,
            id: challenge.id,
            venue: Venue::ThreadAsBusy,
            server_locale: "cs".to_owned(),
        }),
        closed(Closing::Accepted(game)),
        closed(Closing::Declined(player(BLACK))),
        closed(Closing::Expired),
        Owed::Start(StartOwed::Thread {
            parent: PLACE.channel,
            game: Box::new(new_game),
            asked: crate::model::time::Date(7),
            is_announcement: true,
        }),
        Owed::Cleanup(Cleanup::Removal { message }),
    ];
    Vec::from_iter((250..).zip(owed).map(|(number, owed)| OutboxEntry { place: PLACE, number, since: moment, owed }))
}

async fn change(folder: &Path, change: impl FnOnce(&mut Writer) -> Result<(), StoreError> + Send + 'static) {
    let store = Store::open(&database(folder)).unwrap();
    store.write(change).await.unwrap();
    store.close().await;
}

fn upload(id: u64, expiry: When) -> (Upload, Vec<Sheet>) {
    let sheets = pgn::read(b"1. e4 *\n\n1. d4 *").unwrap();
    (Upload { id: UploadId(id), place: PLACE, uploader: WHITE, games: 2, bytes: 0, expiry, is_shared: false }, sheets)
}

#[tokio::test]
async fn a_merge_brings_the_outbox_and_shifts_every_moment_but_no_date() {
    let (from, to) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let fill = |writer: &mut Writer| {
        outbox(NOW.moment).iter().rev().try_for_each(|entry| writer.put_outbox_entry(entry))?;
        for (upload, sheets) in [upload(1, When::Clock(NOW.moment)), upload(2, When::Calendar(NOW.date))] {
            writer.put_upload(&upload, sheets)?;
        }
        writer.put_clock(NOW)
    };
    change(from.path(), fill).await;
    change(to.path(), |writer| {
        writer.put_server_settings(ServerId(1), &Default::default()).and(writer.put_clock(later(9)))
    })
    .await;
    assert!(!backup_of(from.path(), "1/2".parse().ok()).contains("outbox"));
    restore(to.path(), backup_of(from.path(), None), Mode::Merge).unwrap();

    let check = |writer: &mut Writer| {
        let shifted = outbox(later(9).moment);
        assert_eq!([writer.outbox_of(PLACE)?, writer.outbox_in(PLACE.server)?], [shifted.clone(), shifted]);
        let expiries = Vec::from_iter(writer.uploads()?.into_iter().map(|upload| upload.expiry));
        assert_eq!(expiries, [When::Clock(later(9).moment), When::Calendar(NOW.date)]);
        Ok(())
    };
    change(to.path(), check).await;
}

#[tokio::test]
async fn a_backup_names_what_it_leaves_out_and_restores_without_freeing_a_games_number() {
    let (from, to) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    restore(from.path(), sample().await, Mode::Restore).unwrap();
    let spoil = |writer: &mut Writer| {
        let (upload, sheets) = upload(5, When::Calendar(NOW.date));
        writer.put_upload(&upload, sheets)?;
        writer.put_bytes(Shelf::Sheets.key([10, 5, 1]), Vec::new());
        writer.put_bytes(Shelf::Games.key([10, 2]), Vec::new());
        Ok(())
    };
    change(from.path(), spoil).await;
    let mut backup = Vec::new();
    let exported = export(&database(from.path()), None, &mut backup).unwrap();
    assert_eq!(exported.left_out, ["Games/10/2", "Sheets/10/5/1", "Uploads/10/5"]);

    restore(to.path(), backup, Mode::Restore).unwrap();
    change(to.path(), |writer| writer.next_game_id(PLACE.server).map(|id| assert_eq!(id, GameId(3)))).await;
}

/// Only root can give the folder away. For anybody else, all is theirs anyway.
#[cfg(unix)]
#[test]
fn an_import_leaves_all_to_the_folders_owner_even_after_one_that_failed() {
    use std::os::unix::fs::{MetadataExt, chown};
    let folder = tempfile::tempdir().unwrap();
    chown(folder.path(), Some(4321), Some(4321)).ok();
    let path = folder.path().join("new/data/games.redb");
    let backup = include_bytes!("../../../tests/fixtures/format-3.jsonl");
    assert!(matches!(import(&path, &backup[..1000], None, Mode::Restore), Err(BackupError::Incomplete)));
    import(&path, &backup[..], None, Mode::Restore).unwrap();
    let owners = Vec::from_iter(path.ancestors().take(4).map(|path| path.metadata().unwrap().uid()));
    assert_eq!(owners, [owners[3]; 4]);
}
