//! Why not.

use std::time::Duration;

use super::album::Album;
use super::samples::scene;
use crate::bot::failure::{Failure, Fault, NoReplay, Site};
use crate::bot::i18n::Words;
use crate::bot::views::refusal::explain;
use crate::model::play::{OfferKind, Seat};
use crate::model::tests::{BLACK, NOW, game};
use crate::model::time::BadTime;
use crate::model::{ChannelId, Chat, GameId, NoThread, Permission, Refusal, Venue};
use crate::notation::pgn::Unusable;
use crate::notation::typed::Misread;
use crate::notation::{marks, position};
use crate::rules::Ending;
use crate::store::StoreError;

pub fn refusals(album: &mut Album, words: Words) {
    let refused = by_the_club().into_iter().map(Failure::Refused);
    for failure in refused.chain(by_the_bot()) {
        let name = match &failure {
            Failure::Refused(refusal) => format!("{refusal:?}"),
            failure => format!("{failure:?}"),
        };
        // Without a struct's fields, so that a new one changes no snapshot.
        let name = name.split(" {").next().unwrap_or_default().replace('(', " ").replace(')', "");
        album.add(&name, explain(&failure, Chat::Server, words));
    }
    for refusal in [Refusal::NoGame, Refusal::GameOver] {
        album.add(&format!("{refusal:?}, in the direct chat"), explain(&refusal.into(), Chat::Direct, words));
    }
    album.add(
        "a misread move",
        explain(&Failure::Misread(Box::new(scene(game(""))), Misread::Pass), Chat::Server, words),
    );
    for text in BAD_FENS.into_iter().chain(["8/".repeat(position::MAX_LENGTH).as_str()]) {
        let error = position::read(text, None).unwrap_err();
        album.add(&format!("the FEN {text:.45}"), explain(&Refusal::BadFen(error).into(), Chat::Server, words));
    }
}

const BAD_FENS: [&str; 15] = [
    "https://lichess.org/q7ZvsdUF",
    "https://lichess.org/analysis/pgn/e4_e5",
    "https://lichess.org/analysis/atomic/4k3/8/8/8/8/8/8/R3K3_w",
    "4k3/8/4K3 w",
    "4k3/7/8/8/8/8/8/4K3 w",
    "4k3/x7/8/8/8/8/8/4K3 w",
    "4k3/8/8/8/8/8/8/4K3 x",
    "4k3/8/8/8/8/8/8/4K3 w ? -",
    "4k3/8/8/8/8/8/8/4K3 w - z9",
    "4k3/8/8/8/8/8/8/4K3 w - - x 1",
    "8/8/8/8/8/8/8/4K3 w",
    "P3k3/8/8/8/8/8/8/4K3 w",
    "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w",
    "4k3/8/8/8/8/8/4R3/4K3 w",
    "4k3/8/8/8/8/3n1n2/8/4K3 w",
];

fn by_the_club() -> Vec<Refusal> {
    use Refusal::*;
    vec![
        OwnChallenge,
        BotChallenged,
        NobodyToChallenge,
        BadTime(self::BadTime::Unreadable),
        BadTime(self::BadTime::OutOfRange),
        Unratable,
        RematchPending,
        RematchPast,
        RematchStarted(GameId(2), ChannelId(21)),
        OpponentGone,
        AlreadyEnded(Ending::Stalemate),
        ChallengeGone,
        ChallengeForOther(BLACK),
        OpenChallenge,
        NoGame,
        NoSuchGame,
        LostGame,
        NoRoomForUpload,
        UploadGone,
        GameOver,
        Onlooker,
        PlayingElsewhere(vec![ChannelId(21)]),
        PlayingElsewhere(vec![ChannelId(21), ChannelId(22)]),
        OthersUpload,
        AbortingOwnGame(GameId(1)),
        NotYourTurn(Seat::Computer { level: 3, lacks_stockfish: false }),
        OldBoard,
        IllegalMove,
        TooLateToAbort,
        RatedAsGuest,
        PremoveOnOwnTurn,
        NoPremove,
        TimeUp,
        ClockDecides,
        ClaimOnOwnTurn,
        ClaimTooSoon(NOW.date),
        NoPuzzle,
        OldPuzzle,
        NothingToHint,
        AlreadyOffered(OfferKind::Draw),
        AlreadyOffered(OfferKind::Takeback),
        DrawOnOffer,
        OwnOffer,
        OfferGone,
        RatedTakeback,
        NothingToTakeBack,
        ComputerTerms,
        EnginesBusy,
        NoHintsAgainstPeople,
        AlreadyPlayingHere,
        ReviewRunning,
        ReviewTooSoon,
        InPlay,
        VoteHint,
        NothingToReview,
        OfferTooSoon(OfferKind::Draw, 10),
        OfferTooSoon(OfferKind::Takeback, 1),
        ChallengePending(ChannelId(21)),
        ChallengesOff(BLACK),
        Barred(BLACK, crate::model::people::Bar { until: Some(NOW.date) }),
        NotModerator,
        VoidTooSoon,
        NothingToVoid,
        NotBarred,
        BadSeasonName,
        NobodyRanked,
        NoSuchSeason,
        BadTime(self::BadTime::Mixed),
        RatedHandicap,
        OddsAndFen,
        ByVote,
        VoteClosed,
        DrawVoteTooSoon,
        VoteTakeback,
        VoteNeedsPosts,
        BadVoteTime,
        NoPosition,
        BadMark(marks::BadMark::Arrow("g1*".to_owned())),
        BadMark(marks::BadMark::Square("e9".to_owned())),
        BadMark(marks::BadMark::TooManyArrows),
        CaptionTooLong,
        NothingToAsk,
        QuestionGone,
        QuestionRevealed,
        NoAnswers,
        OthersQuestion(BLACK),
        OthersPresentation(BLACK),
        BadHour(crate::model::time::BadHour::Time),
        BadHour(crate::model::time::BadHour::Zone),
        DailyPast,
        DailyTooSoon(NOW.date),
        NoDrill(None),
        NoDrill(Some(NOW.date)),
    ]
}

fn by_the_bot() -> Vec<Failure> {
    vec![
        Refusal::NoThread(Venue::ThreadByChoice, NoThread::Missing(Permission::FOR_THREADS.into())).into(),
        Refusal::NoThread(Venue::ThreadByChoice, NoThread::TooMany).into(),
        Refusal::NoThread(Venue::ThreadAsBusy, NoThread::KindOfChannel).into(),
        NoReplay::SeveralSources.into(),
        NoReplay::NoMoves.into(),
        NoReplay::Link(Site::Lichess).into(),
        NoReplay::Link(Site::ChessCom).into(),
        NoReplay::Link(Site::Other).into(),
        NoReplay::Download.into(),
        NoReplay::File(Unusable::TooLarge).into(),
        NoReplay::File(Unusable::TooManyGames).into(),
        NoReplay::File(Unusable::NoGame).into(),
        NoReplay::File(Unusable::NotText).into(),
        NoReplay::File(Unusable::GarbledMoves).into(),
        NoReplay::File(Unusable::ZipTooLarge).into(),
        NoReplay::File(Unusable::ZipTooFull).into(),
        NoReplay::File(Unusable::ZipEncrypted).into(),
        NoReplay::File(Unusable::ZipDamaged).into(),
        NoReplay::File(Unusable::ZipMethod).into(),
        NoReplay::File(Unusable::ZipWithoutPgn).into(),
        NoReplay::GifTooLong.into(),
        Refusal::MayNotPost.into(),
        NoReplay::Busy.into(),
        Failure::NotAdmin,
        Failure::TooOften(Duration::from_millis(4500)),
        Failure::Outdated,
        Failure::Fault(Fault::Store(StoreError::Unconfirmed)),
        Failure::Fault(Fault::Store(StoreError::Closed)),
        Failure::Fault(Fault::Panic),
    ]
}
