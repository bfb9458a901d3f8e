//! The message that tells how a tournament has ended.

use super::players::{PAGE, legend, row, score};
use super::{arena, card, controls, picture, series, teams};
use crate::bot::delivery::{Card, Message, Row, Tone, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{markup, names};
use crate::club::TournamentScene;
use crate::model::events::{Finish, Format, Placing};

/// However many share a medal, no more are called up.
const ON_PODIUM: usize = 8;

pub fn podium(scene: &TournamentScene, words: Words) -> Message {
    let tournament = &scene.tournament;
    let name = markup::title(&tournament.name);
    let ending = say!(words, "tournament-ended", name = &name, state = card::state(scene, words));
    if !tournament.has_placings() {
        return Message::public(lines([ending].into_iter().chain(arena::overtime(tournament, words))));
    }
    if tournament.format == Format::TeamMatch {
        return teams::result(scene, words);
    }
    let placings = tournament.standings();
    let best = Vec::from_iter(placings.iter().filter(|it| it.place.is_some_and(|place| place <= 3)).take(ON_PODIUM));
    let seat = |placing: &Placing| tournament.seat(placing.player);
    let step = |placing: &&Placing| {
        let name =
            format!("{} {}", names::place(placing.place.unwrap_or_default()), names::address(seat(placing), words));
        match tournament.format {
            Format::Knockout => name,
            Format::Arena => format!("{name} · {}", arena::points(tournament, placing.player, true, words)),
            _ => format!("{name} · {}", score(placing)),
        }
    };
    // The picture shows how far a player with no place came, so the podium says why they are not on it.
    let is_passed_over = |it: &&Placing| it.rank <= 3 && it.place.is_none();
    let passed_over =
        placings.iter().filter(is_passed_over).take(ON_PODIUM).map(|it| row(tournament, it, false, words));
    let id = match best.first().and_then(|it| it.place) {
        Some(1) => "tournament-podium",
        _ if tournament.lacks_final() => "tournament-podium.no-final",
        _ => "tournament-podium.no-winner",
    };
    let heading = match tournament.finish() {
        Some(Finish::Played) => say!(words, id, name = name),
        _ => ending,
    };
    let file = picture::picture(tournament, &placings, &Vec::from_iter(placings.iter().take(PAGE)), 0, words);
    // An arena has no crosstable, so its best are listed.
    let best_listed = placings.iter().take(PAGE).filter(|_| file.is_none());
    let text = lines(best_listed.map(|placing| row(tournament, placing, true, words)));
    let footer = legend(tournament, words);
    let adds_nothing = file.is_none() && best.len() + passed_over.clone().count() == placings.len();
    let card = Card { title: say!(words, "tournament-final"), text, footer, tone: Tone::Final };
    let all = controls::standings(tournament.id, words);
    let steps = [heading].into_iter().chain(best.iter().map(step)).chain(passed_over);
    let text = lines(steps.chain(arena::overtime(tournament, words)).chain(series::prize(tournament, words)));
    Message {
        pings: best.iter().filter_map(|placing| seat(placing).user()).collect(),
        card: (!adds_nothing).then_some(card),
        file,
        rows: vec![Row::Buttons([all].into_iter().chain(series::button(tournament, words)).collect())],
        ..Message::public(text)
    }
}
