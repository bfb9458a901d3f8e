use std::time::Duration;

use futures_util::future::{join, join_all};

use super::cache::{Cache, LIFE};
use super::pace::{Pace, Quota};
use super::*;
use crate::model::people::{AccountStatus, SiteRating, Speed};
use crate::model::sites::{LichessId, Username};
use crate::model::time::{Date, TimeControl};
use crate::playground::{self, Discord, Site as At, SiteFault};
use crate::rules::{Color, Variant};
use crate::runtime::time::{date, now};

const ANN: UserId = UserId(1);
const MINUTE: Duration = Duration::from_secs(60);

async fn sites() -> (Sites, playground::Sites) {
    let there = playground::Sites::start(&Discord::start(0).await.unwrap()).await.unwrap();
    let [lichess_base, chesscom_base] = [At::Lichess, At::ChessCom].map(|site| there.base(site).parse().ok());
    let contact = "ann@example.org".parse().ok();
    (Sites::new(&SiteSettings { is_on: true, contact, lichess_base, chesscom_base }).unwrap(), there)
}

fn name(text: &str) -> Username {
    text.parse().unwrap()
}

fn id(link: &str) -> LichessId {
    link.rsplit('/').next().unwrap().parse().unwrap()
}

#[test]
fn only_a_name_or_an_id_gets_into_a_path() {
    for text in ["", "a", "../api", "ann?x=1", "ann bob", "ann,bob", "šach", &"a".repeat(31)] {
        assert!(text.parse::<Username>().is_err(), "{text}");
    }
    for text in ["q7ZvsdUFabcd", "q7Zvsd/F", "q7Zvsdš"] {
        assert!(text.parse::<LichessId>().is_err(), "{text}");
    }
    assert_eq!(name("Ann_1"), name("aNN_1"));
}

#[tokio::test]
async fn every_route_of_lichess_reads_back() {
    let (sites, there) = sites().await;
    let visit = sites.for_member(ANN);
    there.account(At::Lichess, "Ann", |ann| {
        ann.rate("blitz", 1900);
        ann.bio = "hello".to_owned();
    });
    there.account(At::Lichess, "Gone", |gone| gone.is_closed = true);
    let ann = visit.lichess_user(&name("ANN")).await.unwrap().unwrap();
    assert_eq!((ann.account.name.as_str(), ann.texts), ("Ann", vec!["hello".to_owned()]));
    assert!(matches!(
        ann.account.ratings[..],
        [SiteRating { speed: Speed::Blitz, points: 1900, is_provisional: false, .. }]
    ));
    assert_eq!(visit.lichess_user(&name("nobody")).await, Ok(None));
    let names = Vec::from_iter((0..300).map(|n| name(&format!("x{n}"))).chain([name("gone")]));
    assert_eq!(visit.lichess_users(&names).await.unwrap().found[0].status, AccountStatus::Closed);

    let link = there.add_game(At::Lichess, "Ann", "Bob", "e4 e5", "0-1");
    let game = visit.lichess_game(id(&link)).await.unwrap().unwrap();
    assert_eq!((game.status, game.winner), (lichess::Status::Resign, Some(Color::Black)));
    assert!(game.pgn.contains("1. e4 e5 0-1"));
    assert_eq!(visit.lichess_latest_game(&name("bob")).await, Ok(Some(game)));
    there.add_study("Study001/Chapter1", "1. d4 *");
    let chapter = visit.lichess_study(id("Study001"), Some(id("Chapter1"))).await;
    assert_eq!(chapter, Ok(Some("1. d4 *".to_owned())));

    let challenge = lichess::Challenge {
        white: name("Bob"),
        black: name("Ann"),
        clock: lichess::Clock::of(Some(TimeControl::Live { seconds: 180, increment: 0 })).unwrap(),
        variant: Variant::Standard,
        fen: None,
        expires: Date(date().as_second()) + MINUTE,
    };
    let opened = visit.lichess_challenge(&challenge).await.unwrap();
    assert_eq!(visit.lichess_games(&[opened]).await, Ok(lichess::Batch::whole(Vec::new())));
    assert!(there.play_challenge(&opened.to_string(), "d4", "*"));
    assert_eq!(visit.lichess_games(&[opened]).await.unwrap().found[0].white.name, Some(name("bob")));
    assert!(there.user_agent().ends_with(" (contact: ann@example.org)") && there.breaches().is_empty());
}

#[tokio::test]
async fn every_route_of_chesscom_reads_back() {
    let (sites, there) = sites().await;
    let (visit, ann) = (sites.for_member(ANN), name("ANN"));
    there.account(At::ChessCom, "Ann", |ann| ann.rate("daily", 1200));
    let link = there.add_game(At::ChessCom, "Ann", "Bob", "e4 e5", "1-0");
    assert_eq!(visit.chesscom_player(&ann).await.unwrap().unwrap().account.name, "Ann");
    let ratings = visit.chesscom_ratings(&ann).await.unwrap().unwrap();
    assert!(matches!(ratings[..], [SiteRating { speed: Speed::Correspondence, points: 1200, .. }]));
    let months = visit.chesscom_months(&ann).await.unwrap().unwrap();
    assert!(link.ends_with(&visit.chesscom_games(&ann, months[0]).await.unwrap()[0].number.to_string()));
    assert!(there.requests().len() == 4 && there.breaches().is_empty());
}

#[tokio::test]
async fn each_fault_is_named_and_none_is_kept() {
    let (sites, there) = sites().await;
    let site = Site::Lichess;
    let cases = [
        (SiteFault::Status(503), SiteRefusal::Down(site)),
        (SiteFault::Status(403), SiteRefusal::Forbidden(site)),
        (SiteFault::Html, SiteRefusal::Garbled(site)),
        (SiteFault::RedirectAway, SiteRefusal::Garbled(site)),
        (SiteFault::Huge, SiteRefusal::TooLarge(site)),
        (SiteFault::Status(429), SiteRefusal::Resting(site, MINUTE)),
    ];
    for (fault, refusal) in cases {
        there.fail(At::Lichess, "", 1, fault);
        assert_eq!(sites.for_member(ANN).lichess_user(&name("ann")).await, Err(refusal));
    }
    assert!(matches!(sites.probe(site).await, Err(SiteRefusal::Resting(..))));
    assert_eq!(sites.probe(Site::ChessCom).await, Ok(()));
    assert_eq!((there.requests().len(), there.breaches()), (cases.len() + 1, Vec::new()));
}

#[tokio::test]
async fn a_reply_is_fetched_once_unless_it_may_have_changed() {
    let (sites, there) = sites().await;
    let [over, in_play] = ["1-0", "*"].map(|result| id(&there.add_game(At::Lichess, "Ann", "Bob", "e4", result)));
    for (game, total) in [(over, 1), (in_play, 6)] {
        join_all((1..=5).map(|member| sites.for_member(UserId(member)).lichess_game(game))).await;
        assert_eq!(there.requests().len(), total);
    }
    sites.for_member(ANN).fresh().lichess_game(over).await.unwrap();
    assert_eq!((there.requests().len(), there.breaches()), (7, Vec::new()));
}

#[tokio::test]
async fn members_and_the_background_take_turns() {
    let (sites, there) = sites().await;
    let ask = async |visit: Visit<'_>, text: &str| visit.lichess_user(&name(text)).await;
    let (ann, bob, bot) = (sites.for_member(ANN), sites.for_member(UserId(2)), sites.in_background());
    let eager = [(bot, "bot"); 4].into_iter().chain([(ann, "ann"); 4]).map(|(visit, text)| ask(visit, text));
    let (answers, _) = join(join_all(eager), ask(bob, "bob")).await;
    assert_eq!(answers[7], Err(SiteRefusal::Busy(Site::Lichess)));
    let order = there.requests().join(" ").replace("GET /api/user/", "");
    assert_eq!((order.as_str(), there.breaches()), ("bot ann bob bot ann bot ann bot", Vec::new()));
}

#[test]
fn rests_grow_and_quotas_are_kept() {
    let (mut pace, start) = (Pace::default(), now());
    let rests =
        [None, None, Some(10 * MINUTE), Some(Duration::MAX)].map(|asked| pace.rest(Site::Lichess, asked, start));
    assert_eq!(rests, [1, 2, 10, 60].map(|minutes| minutes * MINUTE));
    pace.note_answer();
    assert_eq!(pace.rest(Site::Lichess, None, start), MINUTE);

    assert_eq!(pace.spend(Quota::UsersInBatches, 300, start), Ok(()));
    assert_eq!(pace.spend(Quota::UsersInBatches, 5700, start + MINUTE), Ok(()));
    assert_eq!(pace.spend(Quota::UsersInBatches, 300, start + MINUTE), Err(9 * MINUTE));
    assert_eq!(pace.spend(Quota::UsersInBatches, 300, start + 10 * MINUTE), Ok(()));
}

#[test]
fn the_cache_is_short_and_bounded() {
    let (mut cache, start) = (Cache::default(), now());
    for path in ["a", "b", "c"] {
        cache.put(path, vec![0; 2 << 20].into(), start);
    }
    assert_eq!(["a", "b", "c"].map(|path| cache.get(path, start).is_some()), [false, true, true]);
    assert_eq!(cache.get("c", start + LIFE), None);
}
