//! What organisers and moderators decide.

use crate::bot::i18n::Words;
use crate::bot::people::views::{ranking, ruling};
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::standings;
use crate::model::events::Decision;
use crate::model::people::{Bar, Measure, Ranked, Ruling, Season, SeasonEnd};
use crate::model::tests::{BLACK, NOW, WHITE};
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
        Measure::Void { game, players: vec![WHITE, BLACK], gave_points: true, is_in_tournament: true },
        Measure::Void { game, players: Vec::new(), gave_points: false, is_in_tournament: false },
        Measure::Bar { user, bar: Bar { until: None }, unrated: vec![game] },
        Measure::Unbar { user },
        Measure::Season(Box::new(season.clone())),
        Measure::Season(Box::new(Season { kept_ratings: true, ..season })),
        Measure::Removal { tournament: tournament(), user },
        Measure::Cancellation { tournament: tournament() },
    ];
    let corrections = Decision::ALL.map(|decision| Measure::Correction { tournament: tournament(), game, decision });
    for measure in measures.into_iter().chain(corrections) {
        let name = format!("{measure:?}").split([' ', '(']).next().unwrap().to_owned();
        let it = Ruling { by: UserId(9), locale: String::new(), server_locale: String::new(), measure };
        album.add(&name, ruling::ruling(&it, words));
    }
}
