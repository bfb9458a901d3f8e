//! Questions with a yes and a no.

use crate::bot::buttons::Button;
use crate::bot::delivery::{LabelledButton, Message, Row, Style};
use crate::bot::i18n::{Words, say, spoken};
use crate::bot::play::buttons::PlayButton;
use crate::bot::views::parts::names;
use crate::model::GameId;
use crate::model::play::{Answer, Game, Offer, OfferKind};

pub fn kind_key(kind: OfferKind) -> &'static str {
    match kind {
        OfferKind::Draw => "draw",
        OfferKind::Takeback => "takeback",
    }
}

pub fn question(game: &Game, offer: Offer, words: Words) -> Message {
    let player = names::seat(&game.seats[offer.by], words);
    if game.channel_side() == Some(!offer.by) {
        let vote =
            PlayButton::AcceptOffer { game: game.id, offer: offer.number }.labelled(say!(words, "button-vote-draw"));
        let content = say!(words, "vote-draw-offered", player = player);
        return Message::public(content).with_row(Row::Buttons(vec![vote]));
    }
    let opponent = &game.seats[!offer.by];
    let id = format!("offer-{}", kind_key(offer.kind));
    let last = game.play.plies_before_last_move(offer.by).and_then(|plies| game.play.history.plies().nth(plies));
    let last = last.map(|ply| spoken::san(ply.before, ply.mv, words)).unwrap_or_default();
    let content = say!(words, &id, move = last, player = player, opponent = names::address(opponent, words));
    let game = game.id;
    let offer = offer.number;
    let buttons = vec![
        PlayButton::AcceptOffer { game, offer }.labelled(say!(words, "button-accept")).style(Style::Success),
        PlayButton::DeclineOffer { game, offer }.labelled(say!(words, "button-decline")),
    ];
    Message { pings: opponent.user().into_iter().collect(), ..Message::public(content) }.with_row(Row::Buttons(buttons))
}

/// Says how an offer ended. With no answer, it has lapsed.
pub fn closed(game: &Game, offer: Offer, answer: Option<Answer>, words: Words) -> Message {
    let how = match answer {
        Some(Answer::Accept) => "accepted",
        Some(Answer::Decline) => "declined",
        None => "lapsed",
    };
    let id = format!("offer-{}.{how}", kind_key(offer.kind));
    let [player, opponent] = [offer.by, !offer.by].map(|color| names::seat(&game.seats[color], words));
    Message::public(say!(words, &id, player = player, opponent = opponent))
}

pub fn resign_question(game: &Game, words: Words) -> Message {
    let (question, yes, label) = match game.play.both_have_moved() {
        true => ("resign-question", PlayButton::ConfirmResign { game: game.id }, "button-confirm-resign"),
        false if game.fixture.is_some() => {
            ("resign-question-forfeit", PlayButton::ConfirmLeave { game: game.id }, "button-confirm-leave")
        }
        false => ("resign-question-early", PlayButton::ConfirmLeave { game: game.id }, "button-confirm-leave"),
    };
    before_ending(say!(words, question), yes.labelled(say!(words, label)), words)
}

pub fn abort_question(game: GameId, words: Words) -> Message {
    let yes = PlayButton::ConfirmAbort { game }.labelled(say!(words, "button-confirm-abort"));
    before_ending(say!(words, "abort-question"), yes, words)
}

fn before_ending(question: String, yes: LabelledButton, words: Words) -> Message {
    let no = PlayButton::KeepPlaying {}.labelled(say!(words, "button-keep-playing"));
    Message::private(question).with_row(Row::Buttons(vec![yes.style(Style::Danger), no]))
}
