//! Tournaments.

use crate::bot::delivery::{Hearing, Message, limits};
use crate::bot::events::views as view;
use crate::bot::i18n::Words;
use crate::bot::play::views::{board, offer};
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::scene;
use crate::club::{TournamentOrder, TournamentScene};
use crate::model::events::tests::{better_seed_wins, entered, open_round, open_threads, plan, play_round, started};
use crate::model::events::{
    Attendance, Bulletin, Decision, Fixture, Format, Leg, Lineup, Plan, Thread, Tournament, TournamentRefusal,
};
use crate::model::people::ServerSettings;
use crate::model::play::{Abort, Outcome, Player, Seat};
use crate::model::tests::{NOW, edited, game_on, later, player, timed};
use crate::model::time::BadStart;
use crate::model::{Permission, TournamentId, UserId};
use crate::rules::Color::{Black, White};
use crate::rules::{ByColor, Position};

pub fn shown(tournament: &Tournament) -> TournamentScene {
    TournamentScene {
        tournament: tournament.clone(),
        now: NOW,
        server: ServerSettings::default(),
        is_muted: false,
        series: None,
    }
}

pub fn tournaments(album: &mut Album, words: Words) {
    let show = |tournament: &Tournament, bulletin| view::bulletin(&shown(tournament), bulletin, words);
    let mut timed_one = entered(Plan { starts: Some(later(7200).date), ..plan(Format::Knockout, "3d") }, 0);
    album.add("a card with a time", show(&timed_one, Bulletin::Card));
    timed_one.close_entry(NOW);
    album.add("too few came", show(&timed_one, Bulletin::Podium));

    let mut swiss = entered(plan(Format::Swiss, "5+3"), 5);
    album.add("a card with entrants", show(&swiss, Bulletin::Card));
    swiss.start(NOW).unwrap();
    open_round(&mut swiss);
    let games = open_threads(&mut swiss);
    swiss.note_outcome(games[0].0, Outcome::Forfeited { side: Black, has_left: false }, NOW);
    album.add("a round", show(&swiss, Bulletin::Round(0)));
    swiss.note_outcome(games[1].0, Outcome::Agreed, NOW);
    swiss.withdraw(UserId(3), NOW).unwrap();
    album.add("a round that is over", show(&swiss, Bulletin::Round(0)));
    album.add("the card in a break", show(&swiss, Bulletin::Card));
    album.add("two forfeits", show(&swiss, Bulletin::Withdrawal(2)));
    album.add("standings", view::standings(&shown(&swiss), 0, words));
    while swiss.is_open() {
        play_round(&mut swiss, better_seed_wins);
    }
    album.add("the podium of a Swiss that ended early", show(&swiss, Bulletin::Podium));
    album.add("export", view::export(&swiss, swiss.report(), "1. e4 *".to_owned(), words));

    let mut league = started(plan(Format::RoundRobin, "3d"), 3);
    open_round(&mut league);
    album.add("a round that waits for threads", show(&league, Bulletin::Round(0)));
    album.add("leaving a league", view::leave_question(&league, UserId(2), 1, words));
    album.add("having left it", view::done(&shown(&league), TournamentOrder::Leave, UserId(2), words));
    league.rounds[0].pairings[0].thread = Thread::Refused;
    album.add("a round without threads", show(&league, Bulletin::Round(0)));

    let mut knockout = started(plan(Format::Knockout, "5+3"), 3);
    play_round(&mut knockout, |_| Outcome::Agreed);
    album.add("a knockout's replays", show(&knockout, Bulletin::Round(0)));
    play_round(&mut knockout, better_seed_wins);
    album.add("a podium", show(&knockout, Bulletin::Podium));
    album.add("the card at the end", show(&knockout, Bulletin::Card));

    let mut short = started(plan(Format::RoundRobin, "5+3"), 4);
    short.withdraw(UserId(4), NOW).unwrap();
    play_round(&mut short, better_seed_wins);
    album.add("a walkover", show(&short, Bulletin::Round(0)));

    let mut deserted = started(plan(Format::RoundRobin, "5+3"), 2);
    play_round(&mut deserted, |_| Outcome::Aborted(Abort::NoShow(White)));
    album.add("no game was played", show(&deserted, Bulletin::Podium));

    let mut game = game_on(&timed("5+3"), "");
    let fixture = Some(Box::new(Fixture {
        tournament: TournamentId(1),
        name: "Open".into(),
        round: Some(2),
        leg: Leg::Decider,
        allowance: None,
        attendance: ByColor::from_fn(|_| Attendance::Awaited),
        table: Some(1),
    }));
    game = edited(&game, |parts| parts.fixture = fixture);
    album.add("a decider", board::news(&scene(game.clone()), None, Hearing::Nothing, words));
    album.add("leaving it", offer::resign_question(&game, words));
    let mut alone = game.clone();
    alone.resign(White, NOW).unwrap();
    album.add("left before the other has come", board::news(&scene(alone.clone()), None, Hearing::Nothing, words));
    alone.ring(later(180));
    album.add("nobody came", board::news(&scene(alone), None, Hearing::Nothing, words));
    for decision in [Decision::Won(Black), Decision::Drawn, Decision::Unplayed] {
        let mut game = game.clone();
        game.adjudge(decision, NOW).unwrap();
        album.add(&format!("set to {decision:?}"), board::news(&scene(game), None, Hearing::Nothing, words));
    }
    game.show_up(Black, NOW);
    game.ring(later(180));
    album.add("a forfeit", board::news(&scene(game), None, Hearing::Nothing, words));

    for (order, of) in [TournamentOrder::Join, TournamentOrder::Leave]
        .into_iter()
        .flat_map(|order| [(order, &timed_one), (order, &swiss)])
    {
        album.add(&format!("{order:?}"), view::done(&shown(of), order, UserId(1), words));
    }
    for order in [TournamentOrder::Start, TournamentOrder::Cancel] {
        album.add(&format!("{order:?}"), view::done(&shown(&swiss), order, UserId(1), words));
    }
    refusals().iter().for_each(|refusal| {
        album.add(&format!("{refusal:?}"), Message::private(view::refusal::explain(refusal, words)))
    });
}

fn refusals() -> Vec<TournamentRefusal> {
    use TournamentRefusal::*;
    let starts = [self::BadStart::Unreadable, self::BadStart::NoZone, self::BadStart::Past, self::BadStart::TooFar];
    let others = [
        BadName,
        NoClock,
        NotInChannel,
        MayNotPost,
        MayNotPlay,
        Missing(vec![Permission::EmbedLinks]),
        TooManyOpen(3),
        NoneHere,
        SeveralHere(vec![(TournamentId(1), "Open".into()), (TournamentId(2), "*Cup*".into())]),
        RoundsAreFixed,
        OnceOrTwice,
        RoundDaysNeedLive,
        BadTeams,
        TeamsNeedMatch,
        EmptyTeam,
        RatedPosition,
        BadDuration,
        DurationIsForArenas,
        ArenaHasNoRounds,
        ArenaIsLive,
        GameDoesNotCount,
        NoSuchTournament,
        NotOrganiser,
        AlreadyIn,
        NotIn,
        NoSuchEntrant,
        Removed,
        Full(20),
        EntryClosed,
        TooFew,
        Started,
        NotStarted,
        Over(crate::model::TournamentId(3)),
        RoundGoesOn,
        LastRound,
        NoSuchGame,
        BadScore,
        BracketMovedOn,
        OwnRatedGame,
        NoAbort,
        NoTakeback,
    ];
    starts.map(BadStart).into_iter().chain(others).collect()
}

#[test]
fn the_largest_tournaments_with_the_longest_names_fit_on_every_page() {
    for (format, words) in [Format::Swiss, Format::RoundRobin, Format::Knockout]
        .into_iter()
        .flat_map(|it| Words::all().map(move |words| (it, words)))
    {
        let mut tournament = started(Plan { name: "_".repeat(60), ..plan(format, "5+3") }, format.size() as u64);
        for (id, entrant) in (1 << 60..).zip(&mut tournament.entrants) {
            entrant.seat = Seat::Person(Player { name: "_".repeat(32), ..player(UserId(id)) });
        }
        // Pairing 256 would take long unoptimised, and any pairing fills a page.
        let boards = (0..format.size() / 2).map(|it| ByColor::new(it, format.size() - 1 - it)).collect();
        tournament.open_round(Some(Lineup { boards, bye: None }), Position::standard(), NOW);
        let games = open_threads(&mut tournament);
        tournament.note_outcome(games[0].0, Outcome::Forfeited { side: White, has_left: true }, NOW);
        let shown = shown(&tournament);
        let pages =
            [0, 7, usize::MAX].map(|page| [view::standings(&shown, page, words), view::boards(&shown, 0, page, words)]);
        for message in [Bulletin::Card, Bulletin::Round(0)]
            .map(|it| view::bulletin(&shown, it, words))
            .into_iter()
            .chain(pages.concat())
        {
            let (fitted, breaches) = limits::check(&message);
            assert_eq!((fitted.card, breaches), (message.card, Vec::new()), "{format:?}");
        }
    }
}
