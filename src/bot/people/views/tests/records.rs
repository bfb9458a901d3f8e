//! What is looked up: lists, profiles, a game's record, and settings.

use super::accounts::link;
use crate::bot::i18n::Words;
use crate::bot::people::views::{lists as list, profile, ranking, settings as setting};
use crate::bot::play::views::record;
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::*;
use crate::club::{Listing, Page, Placed, Profile};
use crate::model::people::{
    AccountStatus, FinalTable, Orientation, Preferences, Ranked, Rating, Season, ServerSettings, Site, Speed, Standing,
    Tally,
};
use crate::model::play::{Answer, OfferKind, Seat};
use crate::model::puzzles::{Puzzle, Solver, Week, WeekScore};
use crate::model::tests::{BLACK, NOW, PLACE, WHITE, edited, game, game_on, player, timed};
use crate::model::{Chat, GameId};
use crate::notation::letters::Alphabet;
use crate::notation::pgn::Score;
use crate::rules::Color::{Black, White};
use crate::rules::Variant;

fn page<T>(number: usize, items: Vec<T>, has_more: bool) -> Page<T> {
    Page { number, items, has_more }
}

pub fn lists(album: &mut Album, words: Words) {
    let mut games = vec![
        game(""),
        with_seat(game("e2e4"), Black, Seat::Computer { level: 3, lacks_stockfish: false }),
        game(SCHOLARS_MATE),
        with_seat(resigned(game("e2e4 e7e5"), White), Black, Seat::Forgotten),
        answered(offered(game("e2e4 e7e5"), White, OfferKind::Draw), Answer::Accept),
        resigned(game(""), White),
    ];
    (1..).zip(&mut games).for_each(|(id, game)| *game = edited(game, |parts| parts.id = GameId(id)));
    let listed = |page: Page<_>, listing, reader| list::games(&page, listing, reader, Chat::Server, NOW, words);
    let (own, others) = (Listing::Of(WHITE), Listing::Of(BLACK));
    album.add("no games", listed(page(0, Vec::new(), false), own, WHITE));
    album.add("games, with more to come", listed(page(0, games.clone(), true), own, WHITE));
    album.add("the last page of games", listed(page(1, games[2..3].to_vec(), false), others, BLACK));
    album.add("another player's games", listed(page(0, games.clone(), true), others, WHITE));
    album.add("another player has none", listed(page(0, Vec::new(), false), others, WHITE));
    album.add("live games", listed(page(0, games[..2].to_vec(), true), Listing::Live, WHITE));
    album.add("no live games", listed(page(0, Vec::new(), false), Listing::Live, WHITE));
    let waiting = game_on(&timed("3d"), "d2d4 d7d5");
    album.add("a game with a deadline", listed(page(0, vec![waiting.clone()], false), own, WHITE));
    album.add("the next game", list::next_game(Some(&scene(waiting)), words));
    album.add("no next game", list::next_game(None, words));
    album.add_text("suggested games", &Vec::from_iter(games.iter().map(|game| list::label(game, words))).join("\n"));

    let (new, settled) = (standings(&[Score::Win(White)]), standings(&[Score::Draw; 30]));
    let ranked = [&settled[White], &settled[Black], &new[White], &new[Black]].map(|it| Ranked::of(it, NOW.date));
    album.add("nobody ranked", ranking::leaderboard(Variant::Standard, &page(0, Vec::new(), false), words));
    album.add("the ranking", ranking::leaderboard(Variant::Standard, &page(0, ranked.to_vec(), false), words));
    album.add(
        "a middle page of the ranking",
        ranking::leaderboard(Variant::Standard, &page(1, ranked[1..].to_vec(), true), words),
    );
    let score = |(name, solved, hardest): (&str, u32, u16)| WeekScore {
        server: PLACE.server,
        week: Week(1),
        user: WHITE,
        name: name.to_owned(),
        solved,
        hardest,
    };
    let scores = [("Ann", 21, 1840), ("*Bob*", 1, 610)].map(score).to_vec();
    album.add("no solver this week", ranking::solvers(&page(0, Vec::new(), false), words));
    album.add("the week's solvers", ranking::solvers(&page(0, scores, true), words));
    let mut season = Season {
        number: 2,
        name: "*Autumn*".to_owned(),
        ended: NOW.date,
        table: ranked[..2].to_vec(),
        variants: vec![FinalTable { variant: Variant::Horde, rows: ranked[1..3].to_vec() }],
        kept_ratings: false,
    };
    season.forget(WHITE);
    album.add("a past season", ranking::season(&season, Variant::Standard, 0, words));
    album.add("a variant's past season", ranking::season(&season, Variant::Horde, 0, words));
    album.add("a variant that had no season", ranking::season(&season, Variant::Atomic, 0, words));
    album.add("a variant's ranking", ranking::leaderboard(Variant::Horde, &page(1, ranked.to_vec(), true), words));
    album.add("nobody ranked in a variant", ranking::leaderboard(Variant::Horde, &page(0, Vec::new(), false), words));
}

pub fn records(album: &mut Album, words: Words) {
    let none = Tally::default();
    let new = Profile {
        standing: None,
        rank: None,
        variants: Vec::new(),
        placings: Vec::new(),
        record: none,
        head_to_head: none,
        solver: None,
        links: Vec::new(),
        linked_rating: None,
        today: NOW.date,
    };
    album.add("a newcomer's profile", profile::profile(WHITE, &new, &player(WHITE), words));
    let links = vec![link(Site::Lichess, AccountStatus::Open, &[Speed::Blitz, Speed::Classical])];
    let new = Profile { links, linked_rating: Some(Rating::from_site(1800)), ..new };
    album.add("a linked newcomer's profile", profile::profile(WHITE, &new, &player(WHITE), words));
    let puzzle = Puzzle::read(["a", "7k/8/6K1/8/8/8/8/R7 b", "h8g8 a1a8", "600"]).unwrap();
    let full = Profile {
        standing: Some(standings(&[Score::Win(White), Score::Draw, Score::Win(White)])[White].clone()),
        rank: Some(2),
        variants: Vec::from([(Variant::Horde, 1, None), (Variant::Atomic, 30, Some(3))].map(
            |(variant, games, rank)| {
                (Standing { variant, ..standings(&vec![Score::Draw; games])[White].clone() }, rank)
            },
        )),
        placings: Vec::from([2, 7].map(|place| Placed {
            tournament: "Open".into(),
            place,
            players: 12,
            ended: NOW.date,
        })),
        record: Tally { wins: 2, draws: 1, losses: 0 },
        head_to_head: Tally { wins: 0, draws: 1, losses: 1 },
        solver: Some(Solver::new(PLACE.server, WHITE, puzzle, 0)),
        ..new
    };
    album.add("an opponent's profile", profile::profile(WHITE, &full, &player(BLACK), words));

    album.add("FEN", record::fen(&game("e2e4"), words));
    album.add("PGN of a game that goes on", record::pgn(&game("e2e4"), words));
    album.add("PGN of a finished game", record::pgn(&game(SCHOLARS_MATE), words));
    album.add("PGN without files", record::pgn(&game(SCHOLARS_MATE), words).without_file());
}

pub fn settings(album: &mut Album, words: Words) {
    let (language, theme) = (Some("cs".to_owned()), Some("green".to_owned()));
    let (orientation, pings) = (Orientation::WhiteBelow, false);
    let own = Preferences { language: language.clone(), theme, orientation, pings, ..text_mode() };
    let server = ServerSettings {
        language,
        always_threads: true,
        remove_old_boards: true,
        rated_by_default: true,
        zone: Some(crate::model::time::Zone("America/New_York".to_owned())),
        organisers: Some(crate::model::RoleId(5)),
    };
    album.add("one's own, at first", setting::personal(&Preferences::default(), Alphabet::of("fr"), words));
    album.add("one's own, all changed", setting::personal(&own, Alphabet::of("cs"), words));
    album.add("a server's, at first", setting::server(&ServerSettings::default(), words));
    album.add("a server's, all changed", setting::server(&server, words));
}
