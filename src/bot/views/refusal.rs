//! Private answers that say why not, and what to do instead.

use super::parts::{bad_fen, markup, names, outcome};
use crate::bot::buttons::Turn;
use crate::bot::delivery::Message;
use crate::bot::events;
use crate::bot::failure::{Failure, Fault};
use crate::bot::i18n::{Words, chat_key, say};
use crate::bot::people::views::ruling;
use crate::bot::play::views::{misread, offer, premove};
use crate::bot::study::views::replay_file;
use crate::model::people::LONGEST_NAME;
use crate::model::play::Outcome;
use crate::model::study::{LONGEST_CAPTION, QUESTION_DAYS};
use crate::model::time::{BadHour, BadTime};
use crate::model::{Chat, NoThread, Permission, Refusal, Venue};
use crate::notation::marks::{BadMark, MOST_ARROWS};
use crate::store::StoreError;

pub fn explain(failure: &Failure, chat: Chat, words: Words) -> Message {
    Message::private(match failure {
        Failure::Refused(refusal) => return refused(refusal, chat, words),
        Failure::Misread(scene, why) => {
            return misread::explain(why, scene.game.history(), scene.viewer(), Turn::of(&scene.game), words);
        }
        Failure::NoReplay(why) => return replay_file::refused(why, words),
        Failure::TooOften(wait) => say!(words, "refused-too-often", seconds = wait.as_secs() + 1),
        Failure::NotAdmin => say!(words, "refused-not-admin"),
        Failure::Outdated => say!(words, "refused-outdated"),
        Failure::Fault(Fault::Store(error)) if !matches!(error, StoreError::Unconfirmed) => {
            say!(words, "fault-not-saved")
        }
        Failure::Fault(_) => say!(words, "fault"),
    })
}

fn refused(refusal: &Refusal, chat: Chat, words: Words) -> Message {
    Message::private(match refusal {
        Refusal::OwnChallenge => say!(words, "refused-own-challenge"),
        Refusal::BotChallenged => say!(words, "refused-bot-challenged"),
        Refusal::NobodyToChallenge => say!(words, "refused-nobody-to-challenge"),
        Refusal::BadFen(error) => bad_fen::sentence(*error, words),
        Refusal::AlreadyEnded(ending) => {
            say!(words, "refused-already-ended", reason = outcome::headline(Outcome::Rule(*ending), words))
        }
        Refusal::ChallengeGone => say!(words, "refused-challenge-gone"),
        Refusal::ChallengeForOther(user) => say!(words, "refused-challenge-for-other", player = markup::mention(*user)),
        Refusal::OpenChallenge => say!(words, "refused-open-challenge"),
        Refusal::NoThread(venue, obstacle) => no_thread(*venue, obstacle, words),
        Refusal::NoGame => say!(words, "refused-no-game", chat = chat_key(chat)),
        Refusal::NoSuchGame => say!(words, "refused-no-such-game"),
        Refusal::LostGame => say!(words, "refused-lost-game"),
        Refusal::NoRoomForUpload => say!(words, "replay-no-room"),
        Refusal::UploadGone => replay_file::gone(words),
        Refusal::GameOver => say!(words, "refused-game-over", chat = chat_key(chat)),
        Refusal::Onlooker => say!(words, "refused-onlooker"),
        Refusal::PlayingElsewhere(channels) => {
            let places = words.list(channels.iter().copied().map(markup::channel));
            say!(words, "refused-playing-elsewhere", count = channels.len(), places = places)
        }
        Refusal::OthersUpload => say!(words, "replay-others"),
        Refusal::NotYourTurn(mover) => say!(words, "refused-not-your-turn", player = names::seat(mover, words)),
        Refusal::OldBoard | Refusal::IllegalMove => say!(words, "refused-old-board"),
        Refusal::PremoveOnOwnTurn => say!(words, "premove-own-turn"),
        Refusal::BadPremove(why) => premove::refused(why, words),
        Refusal::NoPremove => say!(words, "premove-none"),
        Refusal::RatedAsGuest => say!(words, "refused-rated-as-guest"),
        Refusal::ByVote => say!(words, "refused-by-vote"),
        Refusal::VoteClosed => say!(words, "refused-vote-closed"),
        Refusal::DrawVoteTooSoon => say!(words, "refused-draw-vote"),
        Refusal::VoteTakeback => say!(words, "refused-vote-takeback"),
        Refusal::VoteNeedsPosts => {
            let needed = names::permissions(&[Permission::ViewChannel, Permission::SendMessages], words);
            say!(words, "refused-vote-needs-posts", permissions = needed)
        }
        Refusal::BadVoteTime => say!(words, "refused-vote-time"),
        Refusal::NoPosition => say!(words, "refused-no-position"),
        Refusal::BadMark(BadMark::Arrow(word)) => say!(words, "refused-arrow", word = markup::quoted(word)),
        Refusal::BadMark(BadMark::Square(word)) => say!(words, "refused-square", word = markup::quoted(word)),
        Refusal::BadMark(BadMark::TooManyArrows) => say!(words, "refused-many-arrows", limit = MOST_ARROWS),
        Refusal::CaptionTooLong => say!(words, "refused-caption", limit = LONGEST_CAPTION),
        Refusal::NothingToAsk => say!(words, "refused-nothing-to-ask"),
        Refusal::QuestionGone => say!(words, "refused-question-gone", days = QUESTION_DAYS),
        Refusal::QuestionRevealed => say!(words, "refused-question-revealed"),
        Refusal::NoAnswers => say!(words, "refused-no-answers"),
        Refusal::OthersQuestion(user) => say!(words, "refused-others-question", player = markup::mention(*user)),
        Refusal::OthersPresentation(user) => {
            say!(words, "refused-others-presentation", player = markup::mention(*user))
        }
        Refusal::MayNotPost => say!(words, "refused-may-not-post"),
        Refusal::BadHour(BadHour::Time) => say!(words, "refused-hour"),
        Refusal::BadHour(BadHour::Zone) => say!(words, "refused-zone"),
        Refusal::DailyPast => say!(words, "refused-daily-past"),
        Refusal::DailyTooSoon(date) => say!(words, "refused-daily-too-soon", when = markup::relative(*date)),
        Refusal::NoDrill(None) => say!(words, "refused-no-drill"),
        Refusal::NoDrill(Some(date)) => say!(words, "refused-no-drill.yet", when = markup::relative(*date)),
        Refusal::BadTime(BadTime::Mixed) => say!(words, "refused-time-mixed"),
        Refusal::RatedHandicap => say!(words, "refused-rated-handicap"),
        Refusal::OddsAndFen => say!(words, "refused-odds-and-fen"),
        Refusal::NoPuzzle => say!(words, "puzzle-refused-none"),
        Refusal::NothingToHint => say!(words, "puzzle-refused-no-hint"),
        Refusal::OldPuzzle => say!(words, "puzzle-refused-old"),
        Refusal::TooLateToAbort => say!(words, "refused-too-late-to-abort"),
        Refusal::AbortingOwnGame(game) => return offer::abort_question(*game, words),
        Refusal::AlreadyOffered(kind) => say!(words, "refused-already-offered", kind = offer::kind_key(*kind)),
        Refusal::BadTime(BadTime::Unreadable) => say!(words, "refused-time-unreadable"),
        Refusal::BadTime(BadTime::OutOfRange) => say!(words, "refused-time-range"),
        Refusal::Unratable => say!(words, "refused-unratable"),
        Refusal::RematchPending => say!(words, "refused-rematch-pending"),
        Refusal::OpponentGone => say!(words, "refused-opponent-gone"),
        Refusal::TimeUp => say!(words, "refused-time-up"),
        Refusal::ClockDecides => say!(words, "refused-clock-decides"),
        Refusal::ClaimOnOwnTurn => say!(words, "refused-claim-own-turn"),
        Refusal::ClaimTooSoon(date) => say!(words, "refused-claim-too-soon", when = markup::relative(*date)),
        Refusal::RatedTakeback => say!(words, "refused-rated-takeback"),
        Refusal::NothingToTakeBack => say!(words, "refused-nothing-to-take-back"),
        Refusal::RematchPast => say!(words, "refused-rematch-past"),
        Refusal::RematchStarted(game, channel) => {
            say!(words, "refused-rematch-started", game = game.to_string(), place = markup::channel(*channel))
        }
        Refusal::DrawOnOffer => say!(words, "refused-draw-on-offer"),
        Refusal::ComputerTerms => say!(words, "refused-computer-terms"),
        Refusal::EnginesBusy => say!(words, "refused-engines-busy"),
        Refusal::NoHintsAgainstPeople => say!(words, "refused-no-hints"),
        Refusal::AlreadyPlayingHere => say!(words, "refused-already-playing-here"),
        Refusal::ReviewRunning => say!(words, "refused-review-running"),
        Refusal::InPlay => say!(words, "refused-in-play"),
        Refusal::VoteHint => say!(words, "refused-vote-hint"),
        Refusal::ReviewTooSoon => say!(words, "refused-review-too-soon"),
        Refusal::NothingToReview => say!(words, "refused-nothing-to-review"),
        Refusal::OwnOffer => say!(words, "refused-own-offer"),
        Refusal::OfferGone => say!(words, "refused-offer-gone"),
        Refusal::OfferTooSoon(kind, moves) => {
            say!(words, "refused-offer-too-soon", kind = offer::kind_key(*kind), moves = *moves)
        }
        Refusal::ChallengePending(place) => say!(words, "refused-challenge-pending", place = markup::channel(*place)),
        Refusal::ChallengesOff(user) => say!(words, "refused-challenges-off", player = markup::mention(*user)),
        Refusal::Barred(user, bar) => {
            say!(words, "refused-barred", player = markup::mention(*user), until = ruling::until(*bar, words))
        }
        Refusal::Tournament(hitch) => events::views::refused(hitch, words),
        Refusal::NotModerator => say!(words, "refused-not-moderator"),
        Refusal::VoidTooSoon => say!(words, "refused-void-too-soon"),
        Refusal::NothingToVoid => say!(words, "refused-nothing-to-void"),
        Refusal::NotBarred => say!(words, "refused-not-barred"),
        Refusal::BadSeasonName => say!(words, "refused-name", limit = LONGEST_NAME),
        Refusal::NobodyRanked => say!(words, "refused-nobody-ranked"),
        Refusal::NoSuchSeason => say!(words, "refused-no-such-season"),
    })
}

fn no_thread(venue: Venue, obstacle: &NoThread, words: Words) -> String {
    let reason = match obstacle {
        NoThread::Missing(missing) => {
            say!(words, "no-thread-permission", permissions = names::permissions(missing, words))
        }
        NoThread::KindOfChannel => say!(words, "no-thread-here"),
        NoThread::TooOften => say!(words, "no-thread-too-often"),
        NoThread::TooMany => say!(words, "no-thread-too-many"),
    };
    say!(words, if venue == Venue::ThreadAsBusy { "no-thread-busy" } else { "no-thread" }, reason = reason)
}
