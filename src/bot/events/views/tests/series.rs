//! Series, and the roles around a tournament.

use crate::bot::delivery::Message;
use crate::bot::events::views as view;
use crate::bot::i18n::Words;
use crate::bot::views::tests::album::Album;
use crate::club::TournamentScene;
use crate::model::events::tests::{better_seed_wins, entered, plan, play_round, started};
use crate::model::events::{Bulletin, Edition, EventRoles, Format, Plan, Series, Tournament, TournamentRefusal};
use crate::model::tests::{PLACE, WHITE, later};
use crate::model::time::{Period, Rhythm, Zone};
use crate::model::{RoleId, TournamentId};

pub fn series(album: &mut Album, words: Words) {
    let first = later(7200).date;
    let [entry, ping, prize] = [5, 6, 7].map(|id| Some(RoleId(id)));
    let plan = Plan {
        starts: Some(first),
        repeat: Some(Rhythm { period: Period::Week, first, zone: Zone("America/New_York".to_owned()) }),
        roles: EventRoles { entry, ping, prize },
        ..plan(Format::RoundRobin, "5+3")
    };
    let mut series = Series::new(PLACE.server, TournamentId(1), plan.clone());
    let shown = |tournament: &Tournament, series: &Series| {
        let mut scene =
            TournamentScene { series: Some(Box::new(series.clone())), ..super::tournaments::shown(tournament) };
        scene.tournament.extras.edition = Some(Edition { series: series.id, number: 2 });
        scene
    };
    let mut played = started(plan.clone(), 2);
    album.add("an empty table", view::series::table(&shown(&played, &series), 0, false, words).unwrap());
    play_round(&mut played, better_seed_wins);
    series.recount(&[], &played.series_rows());
    album.add("a podium", view::bulletin(&shown(&played, &series), Bulletin::Podium, words));

    let next = entered(plan, 1);
    album.add("the next card", view::bulletin(&shown(&next, &series), Bulletin::Card, words));
    album.add("a reminder", view::bulletin(&shown(&next, &series), Bulletin::Reminder(0), words));
    album.add("the organiser's table", view::series::table(&shown(&next, &series), 0, true, words).unwrap());
    album.add("a prize that is being checked", view::checking_prize(words));
    series.stop().unwrap();
    let mut missed = shown(&entered(series.plan.clone(), 0), &series);
    missed.tournament.tend_entry(later(86_400));
    album.add("one that was missed", view::bulletin(&missed, Bulletin::Card, words));
    album.add("the end", view::bulletin(&missed, Bulletin::SeriesEnd, words));
    let deserted = Series { empty_in_a_row: 3, table: Vec::new(), ..series };
    album.add("nobody joins", view::bulletin(&shown(&played, &deserted), Bulletin::SeriesEnd, words));

    use TournamentRefusal::*;
    let of_people = [AddedAlready, AddingRemoved, JoinsThemselves, CannotPlay].map(|refusal| refusal(WHITE));
    for refusal in [RepeatNeedsStart, SeriesStopped, OnlyFor(RoleId(5))].into_iter().chain(of_people) {
        album.add(&format!("{refusal:?}"), Message::private(view::refusal::explain(&refusal, words)));
    }
}
