use super::*;
use crate::club::tests::{asker, open};
use crate::notation::pgn;

fn sheet(text: &str) -> Sheet {
    pgn::read(text.as_bytes()).unwrap().remove(0)
}

#[tokio::test]
async fn a_persons_own_oldest_makes_room_before_the_servers() {
    let folder = tempfile::tempdir().unwrap();
    let (one, _) = open(folder.path()).await.keep_shared(&asker(UserId(1)), sheet("1. e4")).await.unwrap();
    let shared = |count: usize| {
        let numbered = |id| Upload { id: UploadId(id), uploader: UserId(id / MOST_SHARED_EACH as u64), ..one.clone() };
        Vec::from_iter((0..count as u64).map(numbered))
    };
    let gone = |count, user| Vec::from_iter(beyond_bounds(shared(count), UserId(user)).iter().map(|it| it.id.0));
    assert_eq!(gone(MOST_SHARED_EACH - 1, 0), [0; 0]);
    assert_eq!(gone(MOST_SHARED, 1), [MOST_SHARED_EACH as u64]);
    assert_eq!(gone(MOST_SHARED, 999), [0]);
}

#[tokio::test]
async fn a_huge_game_is_kept_in_part_and_goes_with_whoever_shared_it() {
    let folder = tempfile::tempdir().unwrap();
    let (club, ann) = (open(folder.path()).await, asker(UserId(1)));
    let huge = sheet(&format!("1. e4 {{kept}} {} e5", "(1. d4)".repeat(5000)));
    let (upload, kept) = club.keep_shared(&ann, huge).await.unwrap();
    assert!(upload.bytes as usize <= LARGEST_SHARED && kept.variations.len() > 1000 && kept.notes.len() == 1);
    let source = Source::Upload { upload: upload.id, number: 1 };
    club.forget(UserId(2)).await.unwrap();
    assert!(club.replay(&ann, source).await.is_ok());
    club.forget(UserId(1)).await.unwrap();
    assert!(club.replay(&ann, source).await.is_err());
}
