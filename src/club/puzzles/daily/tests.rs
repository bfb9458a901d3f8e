use jiff::Timestamp;

use super::*;
use crate::club::News;
use crate::club::tests::{asker, fresh, unprompted};
use crate::model::tests::{PLACE, WHITE};

const ID: DailyId = DailyId(PLACE.channel.0);

fn date(text: &str) -> Date {
    Date(format!("2099-{text}Z").parse::<Timestamp>().unwrap().as_second())
}

async fn make_due(club: &Club, due: Date) {
    let mut daily = club.order_daily(&asker(WHITE), ID, DailyOrder::Show).await.unwrap();
    daily.plan.as_mut().unwrap().next = due;
    club.commit(move |commit| commit.put_daily(&daily)).await.unwrap();
}

#[tokio::test]
async fn it_is_posted_once_after_downtime_and_keeps_its_hour_in_summer_time() {
    let (_folder, club) = fresh().await;
    let changes = DailyChanges { minutes: Some(9 * 60), zone: Zone::read("Prague").ok(), ..DailyChanges::default() };
    club.order_daily(&asker(WHITE), ID, DailyOrder::Set(PLACE.channel, changes)).await.unwrap();

    let posts = async |now: Date| {
        club.meet_calendar(now).await.unwrap();
        unprompted(&club).await.iter().filter(|news| matches!(news, News::Daily(.., None))).count()
    };
    // Ten days of downtime would leave it so.
    let today = club.clock.now().date;
    make_due(&club, Date(today.0 - 10 * 24 * 60 * 60)).await;
    assert_eq!([posts(today).await, posts(today).await], [1, 0]);

    // Prague's clocks go forward on 29 March 2099.
    make_due(&club, date("03-28T08:00")).await;
    for (now, count) in [("03-28T07:59", 0), ("03-28T08:00", 1), ("03-29T06:59", 0), ("03-29T07:00", 1)] {
        assert_eq!(posts(date(now)).await, count, "{now}");
    }
    let daily = club.order_daily(&asker(WHITE), ID, DailyOrder::Show).await.unwrap();
    assert_eq!((daily.latest.unwrap().number, daily.plan.unwrap().next), (3, date("03-30T07:00")));
    club.close_dailies(PLACE.server, |_| true).await.unwrap();
    assert_eq!(club.order_daily(&asker(WHITE), ID, DailyOrder::Show).await.unwrap().plan, None);
}
