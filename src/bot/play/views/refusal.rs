//! Why a game cannot start, or something cannot be done in one.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::{offer, premove};
use crate::bot::delivery::Message;
use crate::bot::events::views::meeting;
use crate::bot::i18n::{Words, chat_key, say};
use crate::bot::views::parts::{markup, names, outcome};
use crate::model::play::{GameRefusal, Outcome, StartRefusal};
use crate::model::{Chat, NoThread, Permission, Venue};

pub fn at_start(refusal: &StartRefusal, words: Words) -> String {
    match refusal {
        StartRefusal::OwnChallenge => say!(words, "refused-own-challenge"),
        StartRefusal::BotChallenged => say!(words, "refused-bot-challenged"),
        StartRefusal::NobodyToChallenge => say!(words, "refused-nobody-to-challenge"),
        StartRefusal::ChallengeGone => say!(words, "refused-challenge-gone"),
        StartRefusal::ChallengeForOther(user) => {
            say!(words, "refused-challenge-for-other", player = markup::mention(*user))
        }
        StartRefusal::OpenChallenge => say!(words, "refused-open-challenge"),
        StartRefusal::ChallengePending(place) => {
            say!(words, "refused-challenge-pending", place = markup::channel(*place))
        }
        StartRefusal::ChallengesOff(user) => say!(words, "refused-challenges-off", player = markup::mention(*user)),
        &StartRefusal::OutOfRange(user, points, range) => {
            let (rating, range) = (points.to_string(), super::challenge::ratings(range, words));
            match user.map(markup::mention) {
                None => say!(words, "refused-range", rating = rating, range = range),
                Some(player) => say!(words, "refused-range.other", player = player, rating = rating, range = range),
            }
        }
        StartRefusal::Away => say!(words, "refused-away"),
        StartRefusal::AlreadyWaiting => say!(words, "refused-already-waiting"),
        StartRefusal::Unratable => say!(words, "refused-unratable"),
        StartRefusal::RatedHandicap => say!(words, "refused-rated-handicap"),
        StartRefusal::OddsAndFen => say!(words, "refused-odds-and-fen"),
        StartRefusal::OddsInVariant => say!(words, "refused-odds-in-variant"),
        StartRefusal::RatedAsGuest => say!(words, "refused-rated-as-guest"),
        StartRefusal::AlreadyEnded(ending) => {
            say!(words, "refused-already-ended", reason = outcome::headline(Outcome::Rule(*ending), words))
        }
        StartRefusal::RematchPending => say!(words, "refused-rematch-pending"),
        StartRefusal::RematchPast => say!(words, "refused-rematch-past"),
        StartRefusal::RematchStarted(game, channel) => {
            say!(words, "refused-rematch-started", game = game.to_string(), place = markup::channel(*channel))
        }
        StartRefusal::OpponentGone => say!(words, "refused-opponent-gone"),
        StartRefusal::ComputerTerms => say!(words, "refused-computer-terms"),
        StartRefusal::AlreadyPlayingHere => say!(words, "refused-already-playing-here"),
        StartRefusal::VoteNeedsPosts => {
            let needed = names::permissions(&[Permission::ViewChannel, Permission::SendMessages], words);
            say!(words, "refused-vote-needs-posts", permissions = needed)
        }
        StartRefusal::BadVoteTime => say!(words, "refused-vote-time"),
        StartRefusal::NoThread(venue, obstacle) => no_thread(*venue, obstacle, words),
        StartRefusal::NotOnLichess(None) => say!(words, "lichess-unlinked"),
        StartRefusal::NotOnLichess(Some(user)) => {
            say!(words, "lichess-unlinked.other", player = markup::mention(*user))
        }
        StartRefusal::LichessClock => say!(words, "lichess-clock"),
        StartRefusal::LichessTwoClocks => say!(words, "lichess-two-clocks"),
        StartRefusal::LichessShuffles => say!(words, "lichess-shuffles"),
        StartRefusal::LichessComputer => say!(words, "lichess-computer"),
        StartRefusal::LichessNeedsPosts => say!(words, "lichess-needs-posts"),
        StartRefusal::LichessVariantStart => say!(words, "lichess-variant-start"),
    }
}

pub fn in_game(refusal: &GameRefusal, chat: Chat, words: Words) -> Message {
    Message::private(match refusal {
        GameRefusal::NoGame => say!(words, "refused-no-game", chat = chat_key(chat)),
        GameRefusal::NoSuchGame => say!(words, "refused-no-such-game"),
        GameRefusal::LostGame => say!(words, "refused-lost-game"),
        GameRefusal::GameOver => say!(words, "refused-game-over", chat = chat_key(chat)),
        GameRefusal::Onlooker => say!(words, "refused-onlooker"),
        GameRefusal::GaveUp => say!(words, "refused-gave-up"),
        GameRefusal::PlayingElsewhere(channels) => {
            let places = words.list(channels.iter().copied().map(markup::channel));
            say!(words, "refused-playing-elsewhere", count = channels.len(), places = places)
        }
        GameRefusal::Meeting(refusal) => meeting::explain(*refusal, words),
        GameRefusal::OnLichess(game, Some(id)) => {
            say!(words, "lichess-there", game = game.to_string(), link = id.game_link())
        }
        GameRefusal::OnLichess(game, None) => say!(words, "lichess-there.soon", game = game.to_string()),
        GameRefusal::NotYourTurn(mover) => say!(words, "refused-not-your-turn", player = names::seat(mover, words)),
        GameRefusal::OldBoard | GameRefusal::IllegalMove => say!(words, "refused-old-board"),
        GameRefusal::NoHintsAgainstPeople => say!(words, "refused-no-hints"),
        GameRefusal::TooLateToAbort => say!(words, "refused-too-late-to-abort"),
        GameRefusal::AbortingOwnGame(game) => return offer::abort_question(*game, words),
        GameRefusal::TimeUp => say!(words, "refused-time-up"),
        GameRefusal::ClockDecides => say!(words, "refused-clock-decides"),
        GameRefusal::ClaimOnOwnTurn => say!(words, "refused-claim-own-turn"),
        GameRefusal::ClaimTooSoon(date) => say!(words, "refused-claim-too-soon", when = markup::relative(*date)),
        GameRefusal::OpponentAway(until) => say!(words, "away-no-claim", until = markup::day_and_time(*until)),
        GameRefusal::PremoveOnOwnTurn => say!(words, "premove-own-turn"),
        GameRefusal::BadPremove(why) => premove::refused(why, words),
        GameRefusal::NoPremove => say!(words, "premove-none"),
        GameRefusal::AlreadyOffered(kind) => say!(words, "refused-already-offered", kind = offer::kind_key(*kind)),
        GameRefusal::DrawOnOffer => say!(words, "refused-draw-on-offer"),
        GameRefusal::OwnOffer => say!(words, "refused-own-offer"),
        GameRefusal::OfferGone => say!(words, "refused-offer-gone"),
        GameRefusal::OfferTooSoon(kind, moves) => {
            say!(words, "refused-offer-too-soon", kind = offer::kind_key(*kind), moves = *moves)
        }
        GameRefusal::RatedTakeback => say!(words, "refused-rated-takeback"),
        GameRefusal::NothingToTakeBack => say!(words, "refused-nothing-to-take-back"),
        GameRefusal::ByVote => say!(words, "refused-by-vote"),
        GameRefusal::VoteClosed => say!(words, "refused-vote-closed"),
        GameRefusal::DrawVoteTooSoon => say!(words, "refused-draw-vote"),
        GameRefusal::VoteTakeback => say!(words, "refused-vote-takeback"),
        GameRefusal::VoteHint => say!(words, "refused-vote-hint"),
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
