use super::keeping::{UPLOAD_BUDGET, beyond_budget, steps};
use super::*;
use crate::club::tests::{fresh, open};
use crate::model::study::StudyRefusal;
use crate::model::time::When;
use crate::model::{ChannelId, Place, Refusal, ServerId, UserId};
use crate::notation::pgn;
use crate::store::StoreError;

fn asker(user: u64, server: u64, channel: u64) -> Asker {
    let place = Place { server: ServerId(server), channel: ChannelId(channel) };
    Asker { place, ..crate::club::tests::asker(UserId(user)) }
}

async fn keep(club: &Club, asker: &Asker, id: u64) -> Upload {
    club.keep_upload(asker, UploadId(id), pgn::read(b"1. e4 * 1. d4 *").unwrap()).await.unwrap()
}

async fn sees(club: &Club, asker: &Asker, id: u64) -> bool {
    match club.replay(asker, Source::Upload { upload: UploadId(id), number: 2 }).await {
        Ok(Ok(_)) => true,
        Err(Error::Refused(Refusal::Study(StudyRefusal::UploadGone))) => false,
        other => panic!("{other:?}"),
    }
}

#[tokio::test]
async fn an_upload_is_seen_only_in_its_server_or_direct_chat() {
    let (_folder, club) = fresh().await;
    keep(&club, &asker(1, 5, 10), 1).await;
    keep(&club, &asker(1, 0, 11), 2).await;
    assert!(sees(&club, &asker(2, 5, 12), 1).await && !sees(&club, &asker(1, 6, 13), 1).await);
    assert!(sees(&club, &asker(1, 0, 11), 2).await && !sees(&club, &asker(2, 0, 14), 2).await);
}

#[tokio::test]
async fn one_upload_too_many_replaces_only_that_persons_oldest() {
    let folder = tempfile::tempdir().unwrap();
    let (club, ann) = (open(folder.path()).await, asker(1, 5, 10));
    keep(&club, &asker(2, 5, 10), 0).await;
    for id in 1..=MAX_UPLOADS as u64 + 1 {
        keep(&club, &ann, id).await;
    }
    assert_eq!(
        [sees(&club, &ann, 0).await, sees(&club, &ann, 1).await, sees(&club, &ann, 2).await],
        [true, false, true]
    );
}

#[tokio::test]
async fn an_upload_leaves_nothing_behind_when_its_time_is_up() {
    let folder = tempfile::tempdir().unwrap();
    let (club, ann) = (open(folder.path()).await, asker(1, 5, 10));
    let upload = keep(&club, &ann, 1).await;
    let When::Calendar(expiry) = upload.expiry else { panic!("downtime would keep it longer") };
    assert_eq!(club.meet_calendar(crate::model::time::Date(expiry.0 - 1)).await.unwrap(), Some(expiry));
    assert!(sees(&club, &ann, 1).await);
    club.meet_calendar(expiry).await.unwrap();
    assert!(!sees(&club, &ann, 1).await);
    let left =
        move |reader: &Reader| Ok::<_, StoreError>((reader.sheet(&upload, 2)?, reader.calendar_deadlines()?.count()));
    assert_eq!(club.store.read(left).await.unwrap(), (None, 0));
}

#[tokio::test]
async fn the_oldest_uploads_of_anyone_make_room_for_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let small = keep(&open(folder.path()).await, &asker(1, 5, 10), 1).await;
    let third = |age: u64| Upload { bytes: UPLOAD_BUDGET / 3, id: UploadId(100 - age), ..small.clone() };
    assert_eq!(beyond_budget(vec![third(2), third(1)], small.bytes), []);
    assert_eq!(beyond_budget(vec![third(2), third(3), third(1)], small.bytes), [third(3)]);
}

#[tokio::test]
async fn forgetting_a_person_erases_their_uploads() {
    let folder = tempfile::tempdir().unwrap();
    let (club, ann) = (open(folder.path()).await, asker(1, 5, 10));
    keep(&club, &ann, 1).await;
    keep(&club, &asker(2, 5, 10), 2).await;
    club.forget(ann.player.id).await.unwrap();
    assert!(!sees(&club, &ann, 1).await && sees(&club, &ann, 2).await);
}

#[tokio::test]
async fn a_file_that_is_saved_in_steps_keeps_its_order() {
    let folder = tempfile::tempdir().unwrap();
    let (club, ann) = (open(folder.path()).await, asker(1, 5, 10));
    let text: String = (1..=2000).map(|number| format!("[White \"{number:0250}\"] 1. e4 *\n")).collect();
    let sheets = pgn::read(text.as_bytes()).unwrap();
    assert_eq!(steps(sheets.clone()).len(), 3);
    let upload = club.keep_upload(&ann, UploadId(1), sheets.clone()).await.unwrap();
    let all = move |reader: &Reader| (1..=upload.games).map(|number| reader.sheet(&upload, number)).collect();
    let kept: Result<Option<Vec<Sheet>>, StoreError> = club.store.read(all).await;
    assert!(kept.unwrap() == Some(sheets));
}

/// The moves are spoilt after the check, so whatever played them again would stumble.
#[tokio::test]
async fn paging_replays_nothing_and_opening_keeps_to_the_known_alphabet() {
    let folder = tempfile::tempdir().unwrap();
    let (club, ann) = (open(folder.path()).await, asker(1, 5, 10));
    let mut sheets = pgn::read(b"1. e4 * 1. e4 e5 2. Ke3 * 1. e4 e5 2. Se2 Lc5 *").unwrap();
    sheets.iter_mut().for_each(Sheet::check);
    for (sheet, moves) in sheets.iter_mut().zip(["e5", "e5 e5 Ke3", "e4 e5 Se2"]) {
        sheet.moves = moves.to_owned();
    }
    club.keep_upload(&ann, UploadId(1), sheets).await.unwrap();
    let flawed = club.contents(&ann, UploadId(1), 0).await.unwrap().flawed;
    assert!(matches!(&flawed[..], [Flawed { number: 2, flaw: Flaw::Move { written, .. }, .. }] if written == "Ke3"));
    let replay = club.replay(&ann, Source::Upload { upload: UploadId(1), number: 3 }).await.unwrap().unwrap();
    assert_eq!(replay.history().last_ply().unwrap().mv.role(), crate::rules::Role::Knight);
}
