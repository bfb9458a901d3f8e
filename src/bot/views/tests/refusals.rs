//! Why not.

use std::time::Duration;

use super::album::Album;
use super::samples::scene;
use crate::bot::failure::{Failure, Fault, NoReplay};
use crate::bot::i18n::Words;
use crate::bot::views::refusal::explain;
use crate::model::RoleId;
use crate::model::people::{PeopleRefusal, RoleTrouble};
use crate::model::play::{GameRefusal, OfferKind, Seat, StartRefusal};
use crate::model::puzzles::PuzzleRefusal;
use crate::model::sites::{self, SiteRefusal};
use crate::model::study::StudyRefusal;
use crate::model::tests::{BLACK, NOW, game};
use crate::model::time::BadTime;
use crate::model::{ChannelId, Chat, GameId, NoThread, Permission, Refusal, Venue};
use crate::notation::link::Host;
use crate::notation::pgn::Unusable;
use crate::notation::typed::Misread;
use crate::notation::{marks, position};
use crate::rules::Ending;
use crate::store::StoreError;

pub fn refusals(album: &mut Album, words: Words) {
    let refused = by_the_club().into_iter().map(Failure::Refused);
    for failure in refused.chain(by_the_bot()) {
        let name = match &failure {
            Failure::Refused(refusal) => without_feature(refusal),
            failure => format!("{failure:?}"),
        };
        // A struct's fields are left out, so that a new one changes no snapshot.
        let name = name.split(" {").next().unwrap_or_default().replace('(', " ").replace(')', "");
        album.add(&name, explain(&failure, Chat::Server, words));
    }
    for refusal in [GameRefusal::NoGame, GameRefusal::GameOver] {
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

fn without_feature(refusal: &Refusal) -> String {
    let name = format!("{refusal:?}");
    let features = ["Start(", "Game(", "Puzzle(", "Study(", "People("];
    features.into_iter().find_map(|feature| name.strip_prefix(feature)).unwrap_or(&name).to_owned()
}

const BAD_FENS: [&str; 21] = [
    "https://lichess.org/q7ZvsdUF",
    "https://lichess.org/analysis/pgn/e4_e5",
    "4k3/8/8/8/8/8/8/4K3[K] w",
    "4k3/8/8/8/8/8/8/4K3 w - - 4+3",
    "lichess.org/analysis/atomic/4k3/8/8/8/8/8/8/4K3[]_w",
    "4k3/8/8/8/8/8/8/4K3[QQQPPPPPPPPpppppppp] w",
    "lichess.org/analysis/horde/4k3/8/8/8/8/8/8/4K3_w",
    "lichess.org/analysis/racingKings/4k3/8/8/8/8/8/P7/4K3_w",
    "lichess.org/analysis/racingKings/4k3/8/8/8/8/8/8/r3K3_w",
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
    vec![
        StartRefusal::OwnChallenge.into(),
        StartRefusal::BotChallenged.into(),
        StartRefusal::NobodyToChallenge.into(),
        Refusal::BadTime(BadTime::Unreadable),
        Refusal::BadTime(BadTime::OutOfRange),
        StartRefusal::Unratable.into(),
        StartRefusal::NotOnLichess(None).into(),
        StartRefusal::NotOnLichess(Some(BLACK)).into(),
        StartRefusal::LichessClock.into(),
        StartRefusal::LichessTwoClocks.into(),
        StartRefusal::LichessShuffles.into(),
        StartRefusal::LichessVariantStart.into(),
        StartRefusal::LichessComputer.into(),
        StartRefusal::LichessNeedsPosts.into(),
        GameRefusal::OnLichess(GameId(2), "q7ZvsdUF".parse().ok()).into(),
        GameRefusal::OnLichess(GameId(2), None).into(),
        StartRefusal::RematchPending.into(),
        StartRefusal::RematchPast.into(),
        StartRefusal::RematchStarted(GameId(2), ChannelId(21)).into(),
        StartRefusal::OpponentGone.into(),
        StartRefusal::AlreadyEnded(Ending::Stalemate).into(),
        StartRefusal::ChallengeGone.into(),
        StartRefusal::ChallengeForOther(BLACK).into(),
        StartRefusal::OpenChallenge.into(),
        GameRefusal::NoGame.into(),
        GameRefusal::NoSuchGame.into(),
        GameRefusal::LostGame.into(),
        StudyRefusal::NoRoomForUpload.into(),
        StudyRefusal::UploadGone.into(),
        GameRefusal::GameOver.into(),
        GameRefusal::Onlooker.into(),
        GameRefusal::GaveUp.into(),
        GameRefusal::PlayingElsewhere(vec![ChannelId(21)]).into(),
        GameRefusal::PlayingElsewhere(vec![ChannelId(21), ChannelId(22)]).into(),
        StudyRefusal::OthersUpload.into(),
        GameRefusal::AbortingOwnGame(GameId(1)).into(),
        GameRefusal::NotYourTurn(Seat::Computer { level: 3, lacks_stockfish: false }).into(),
        GameRefusal::OldBoard.into(),
        GameRefusal::IllegalMove.into(),
        GameRefusal::TooLateToAbort.into(),
        StartRefusal::RatedAsGuest.into(),
        GameRefusal::PremoveOnOwnTurn.into(),
        GameRefusal::NoPremove.into(),
        GameRefusal::TimeUp.into(),
        GameRefusal::ClockDecides.into(),
        GameRefusal::ClaimOnOwnTurn.into(),
        GameRefusal::ClaimTooSoon(NOW.date).into(),
        PuzzleRefusal::NoPuzzle.into(),
        PuzzleRefusal::OldPuzzle.into(),
        PuzzleRefusal::NothingToHint.into(),
        GameRefusal::AlreadyOffered(OfferKind::Draw).into(),
        GameRefusal::AlreadyOffered(OfferKind::Takeback).into(),
        GameRefusal::DrawOnOffer.into(),
        GameRefusal::OwnOffer.into(),
        GameRefusal::OfferGone.into(),
        GameRefusal::RatedTakeback.into(),
        GameRefusal::NothingToTakeBack.into(),
        StartRefusal::ComputerTerms.into(),
        Refusal::EnginesBusy,
        SiteRefusal::Off.into(),
        SiteRefusal::Down(sites::Site::Lichess).into(),
        SiteRefusal::Slow(sites::Site::ChessCom).into(),
        SiteRefusal::Resting(sites::Site::Lichess, Duration::from_secs(42)).into(),
        SiteRefusal::Resting(sites::Site::Lichess, Duration::from_secs(240)).into(),
        SiteRefusal::Busy(sites::Site::Lichess).into(),
        SiteRefusal::Forbidden(sites::Site::Lichess).into(),
        SiteRefusal::Garbled(sites::Site::ChessCom).into(),
        SiteRefusal::TooLarge(sites::Site::ChessCom).into(),
        GameRefusal::NoHintsAgainstPeople.into(),
        StartRefusal::AlreadyPlayingHere.into(),
        StudyRefusal::ReviewRunning.into(),
        StudyRefusal::ReviewTooSoon.into(),
        Refusal::InPlay,
        GameRefusal::VoteHint.into(),
        StudyRefusal::NothingToReview.into(),
        StudyRefusal::NoVariantReview.into(),
        StudyRefusal::EarlierRules.into(),
        GameRefusal::OfferTooSoon(OfferKind::Draw, 10).into(),
        GameRefusal::OfferTooSoon(OfferKind::Takeback, 1).into(),
        StartRefusal::ChallengePending(ChannelId(21)).into(),
        StartRefusal::ChallengesOff(BLACK).into(),
        PeopleRefusal::Barred(BLACK, crate::model::people::Bar { until: Some(NOW.date) }).into(),
        PeopleRefusal::NotModerator.into(),
        PeopleRefusal::NotAnOrganiser(crate::model::RoleId(5)).into(),
        PeopleRefusal::VoidTooSoon.into(),
        PeopleRefusal::VoidOnLichess.into(),
        PeopleRefusal::NothingToVoid.into(),
        PeopleRefusal::NotBarred.into(),
        PeopleRefusal::BadSeasonName.into(),
        PeopleRefusal::NobodyRanked.into(),
        PeopleRefusal::NoSuchSeason.into(),
        PeopleRefusal::IncompleteLink.into(),
        PeopleRefusal::BadUsername.into(),
        PeopleRefusal::NoSuchAccount(sites::Site::Lichess, "a_b".to_owned()).into(),
        PeopleRefusal::AccountClosed(sites::Site::Lichess).into(),
        PeopleRefusal::AccountTaken(sites::Site::ChessCom, BLACK).into(),
        PeopleRefusal::CodeExpired.into(),
        PeopleRefusal::CodeNotFound(sites::Site::Lichess).into(),
        PeopleRefusal::CodeNotFound(sites::Site::ChessCom).into(),
        PeopleRefusal::HolidayTooLong(0).into(),
        PeopleRefusal::HolidayTooLong(4).into(),
        GameRefusal::OpponentAway(NOW.date).into(),
        StartRefusal::OutOfRange(None, 1500, crate::model::play::Range { lowest: 1700, highest: 1900 }).into(),
        StartRefusal::OutOfRange(Some(BLACK), 1500, crate::model::play::Range { lowest: 1700, highest: 1900 }).into(),
        StartRefusal::AlreadyWaiting.into(),
        StartRefusal::Away.into(),
        PeopleRefusal::NotRoleManager.into(),
        PeopleRefusal::AboveAsker(RoleId(5)).into(),
        PeopleRefusal::Role(RoleTrouble::Managed(RoleId(5))).into(),
        PeopleRefusal::Role(RoleTrouble::Deleted(RoleId(5))).into(),
        PeopleRefusal::Role(RoleTrouble::TwoFactor).into(),
        PeopleRefusal::RungTaken(RoleId(5)).into(),
        PeopleRefusal::TooManyRungs.into(),
        PeopleRefusal::NoRung(RoleId(5)).into(),
        Refusal::BadTime(BadTime::Mixed),
        Refusal::BadTime(BadTime::Periods),
        Refusal::BadTime(BadTime::PerMove),
        crate::model::people::PeopleRefusal::SeasonEnded.into(),
        PuzzleRefusal::MayNotPostThere.into(),
        PuzzleRefusal::CannotPostThere(vec![crate::model::Permission::SendMessages]).into(),
        StartRefusal::RatedHandicap.into(),
        StartRefusal::OddsAndFen.into(),
        StartRefusal::OddsInVariant.into(),
        GameRefusal::ByVote.into(),
        GameRefusal::VoteClosed.into(),
        GameRefusal::DrawVoteTooSoon.into(),
        GameRefusal::VoteTakeback.into(),
        StartRefusal::VoteNeedsPosts.into(),
        StartRefusal::BadVoteTime.into(),
        StudyRefusal::NoPosition.into(),
        StudyRefusal::BadMark(marks::BadMark::Arrow("g1*".to_owned())).into(),
        StudyRefusal::BadMark(marks::BadMark::Square("e9".to_owned())).into(),
        StudyRefusal::BadMark(marks::BadMark::TooManyArrows).into(),
        StudyRefusal::CaptionTooLong.into(),
        StudyRefusal::NothingToAsk.into(),
        StudyRefusal::QuestionGone.into(),
        StudyRefusal::QuestionRevealed.into(),
        StudyRefusal::NoAnswers.into(),
        StudyRefusal::OthersQuestion(BLACK).into(),
        StudyRefusal::OthersPresentation(BLACK).into(),
        PuzzleRefusal::BadHour(crate::model::time::BadHour::Time).into(),
        PuzzleRefusal::BadHour(crate::model::time::BadHour::Zone).into(),
        PuzzleRefusal::NoneOfThatTheme.into(),
        PuzzleRefusal::WishForDrill.into(),
        PuzzleRefusal::NoSeasons.into(),
        PeopleRefusal::MayNotPing(crate::model::RoleId(7)).into(),
        PeopleRefusal::CannotPing(crate::model::RoleId(7)).into(),
        PeopleRefusal::PingsEveryone.into(),
        PuzzleRefusal::DailyPast.into(),
        PuzzleRefusal::DailyTooSoon(NOW.date).into(),
        PuzzleRefusal::NoDrill(None).into(),
        PuzzleRefusal::NoDrill(Some(NOW.date)).into(),
    ]
}

fn by_the_bot() -> Vec<Failure> {
    vec![
        StartRefusal::NoThread(Venue::ThreadByChoice, NoThread::Missing(Permission::FOR_THREADS.into())).into(),
        StartRefusal::NoThread(Venue::ThreadByChoice, NoThread::TooMany).into(),
        StartRefusal::NoThread(Venue::ThreadAsBusy, NoThread::KindOfChannel).into(),
        NoReplay::SeveralSources.into(),
        NoReplay::NoMoves.into(),
        NoReplay::NoChess.into(),
        NoReplay::WholeStudy.into(),
        StudyRefusal::NoGameToShare { has_sites: true }.into(),
        StudyRefusal::NoGameToShare { has_sites: false }.into(),
        NoReplay::EmptyLink.into(),
        StudyRefusal::ShareTooSoon.into(),
        StudyRefusal::NoMovesToShare.into(),
        NoReplay::NoGameThere(Host::Lichess).into(),
        StudyRefusal::Unfetchable(Host::ChessCom).into(),
        StudyRefusal::NotOnLichess.into(),
        StudyRefusal::StudyWithheld.into(),
        StudyRefusal::InPlayOnLichess.into(),
        StudyRefusal::NoChessComAccount.into(),
        StudyRefusal::NotAmongRecentGames.into(),
        StudyRefusal::SiteVariant("Bughouse".to_owned()).into(),
        NoReplay::NoGameThere(Host::Other).into(),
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
        Failure::NoExternalApps,
        Failure::TooOften(Duration::from_millis(4500)),
        Failure::Outdated,
        Failure::Fault(Fault::Store(StoreError::Unconfirmed)),
        Failure::Fault(Fault::Store(StoreError::Closed)),
        Failure::Fault(Fault::Panic),
    ]
}
