//! What organisers and moderators decide.

use std::time::Duration;

use crate::bot::i18n::Words;
use crate::bot::people::views::{activity, ranking, report, ruling};
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::{rated, standings};
use crate::club::activity::Activity;
use crate::club::report::{Report, Showing};
use crate::model::events::Decision;
use crate::model::people::{Bar, Measure, Ranked, Ruling, Season, SeasonEnd, Strength};
use crate::model::tests::{BLACK, NOW, WHITE};
use crate::model::time::{TimeControl, Zone};
use crate::model::{GameId, UserId};
use crate::notation::pgn::Score;
use crate::rules::Color::White;

pub fn rulings(album: &mut Album, words: Words) {
    let (game, tournament, user) = (GameId(7), || "<@1> Open".to_owned(), BLACK);
    let table = vec![Ranked::of(&standings(&[Score::Draw; 30])[White], NOW.date)];
    let season = Season {
        number: 1,
        name: "Autumn".to_owned(),
        ended: NOW.date,
        table,
        variants: Vec::new(),
        kept_ratings: false,
    };
    for keeps_ratings in [false, true] {
        let end = SeasonEnd { number: 1, name: season.name.clone(), keeps_ratings };
        album.add("ending a season", ranking::season_question(end, words));
    }
    let measures = [
        Measure::Void {
            game,
            players: vec![WHITE, BLACK],
            gave_points: true,
            refunded: None,
            is_in_tournament: true,
            pings: true,
        },
        Measure::Void {
            game,
            players: vec![WHITE, BLACK],
            gave_points: true,
            refunded: Some(BLACK),
            is_in_tournament: false,
            pings: true,
        },
        Measure::Void {
            game,
            players: Vec::new(),
            gave_points: false,
            refunded: None,
            is_in_tournament: false,
            pings: false,
        },
        Measure::Bar { user, bar: Bar { until: None }, unrated: vec![game], refunded: None },
        Measure::Bar { user, bar: Bar { until: None }, unrated: Vec::new(), refunded: Some(0) },
        Measure::Bar { user, bar: Bar { until: None }, unrated: Vec::new(), refunded: Some(3) },
        Measure::Refund { points: vec![(WHITE, 24), (UserId(3), 7)] },
        Measure::Unbar { user },
        Measure::Season(Box::new(season.clone())),
        Measure::Season(Box::new(Season { kept_ratings: true, ..season })),
        Measure::Removal { tournament: tournament(), user },
        Measure::Addition {
            tournament: tournament(),
            id: crate::model::TournamentId(4),
            user,
            team: Some("Reds".into()),
        },
        Measure::SeriesStop { tournament: tournament() },
        Measure::Cancellation { tournament: tournament(), series_goes_on: true },
    ];
    let corrections = Decision::ALL.map(|decision| Measure::Correction { tournament: tournament(), game, decision });
    for measure in measures.into_iter().chain(corrections) {
        let name = format!("{measure:?}").split([' ', '(']).next().unwrap().to_owned();
        let it = Ruling { by: UserId(9), locale: String::new(), server_locale: String::new(), measure };
        album.add(&name, ruling::ruling(&it, words));
    }
}

pub fn oversight(album: &mut Album, words: Words) {
    let game = rated("f2f3 e7e5 g2g4 d8h4");
    let showing = |number: u32, rating, accuracy, seconds: [u64; 4]| Showing {
        game: game.id,
        side: White,
        rating,
        moves: 30 + number as usize,
        control: Some(TimeControl::Live { seconds: 300 + number % 3 * 300, increment: 3 }),
        times: seconds.map(Duration::from_secs).into(),
        accuracy,
    };
    let own = (0..10).map(|number| (game.clone(), showing(number, 1500, (number < 9).then_some(94.0), [4, 5, 5, 6])));
    let others = (0..2).map(|number| showing(number, 1420 + 150 * number as i32, Some(71.0), [1, 2, 6, 19]));
    let rating = Some((Strength { points: 1540, is_provisional: false }, game.play.variant));
    let full = Report { user: WHITE, rating, own: own.collect(), others: others.collect(), unreviewed: vec![game.id] };
    album.add("studying", report::progress(2, 5, words));
    album.add("a report", report::report(&full, words));
    let lone = Report { own: full.own[..1].to_vec(), others: Vec::new(), unreviewed: Vec::new(), ..full };
    album.add("with nobody to compare", report::report(&lone, words));
    album.add("with no games", report::report(&Report { rating: None, own: Vec::new(), ..lone }, words));
    let counts = |step: u64| Vec::from_iter((0..12).map(|week| week * step));
    let mondays = Zone::utc().mondays(NOW.date, 12);
    let weeks = Activity { zone: Zone::utc(), mondays, games: counts(9), players: counts(2), puzzles: counts(150) };
    album.add("by week", activity::chart(&weeks, words));
}
