//! `/challenge`, its buttons, and Rematch.

use serenity::all::{CreateAutocompleteResponse, User};

use super::{starting, suggest};
use crate::bot::delivery::{Message, Suggestion, clip, limits};
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::{say, times};
use crate::bot::play::views;
use crate::bot::request::{Context, Request};
use crate::bot::study::commands::diagram::after_moves;
use crate::bot::study::commands::workbench::off_thread;
use crate::bot::views::parts;
use crate::club::{Opponent, Proposal};
use crate::engine::Level;
use crate::model::play::Ground;
use crate::model::time::{BadTime, TimeControl};
use crate::model::{ChallengeId, GameId, Refusal};
use crate::notation::position;
use crate::rules::{Color, Role, Variant};

/// Discord sends a choice as its place in this list, so the order is fixed.
#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum ColorChoice {
    Random,
    White,
    Black,
}

impl ColorChoice {
    pub fn color(self) -> Option<Color> {
        match self {
            ColorChoice::Random => None,
            ColorChoice::White => Some(Color::White),
            ColorChoice::Black => Some(Color::Black),
        }
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum VariantChoice {
    Standard,
    Chess960,
    #[name = "king-of-the-hill"]
    KingOfTheHill,
    #[name = "three-check"]
    ThreeCheck,
    #[name = "racing-kings"]
    RacingKings,
    Horde,
    Antichess,
    Atomic,
    Crazyhouse,
}

impl VariantChoice {
    pub fn variant(self) -> Variant {
        match self {
            VariantChoice::Standard => Variant::Standard,
            VariantChoice::Chess960 => Variant::Chess960,
            VariantChoice::KingOfTheHill => Variant::KingOfTheHill,
            VariantChoice::ThreeCheck => Variant::ThreeCheck,
            VariantChoice::RacingKings => Variant::RacingKings,
            VariantChoice::Horde => Variant::Horde,
            VariantChoice::Antichess => Variant::Antichess,
            VariantChoice::Atomic => Variant::Atomic,
            VariantChoice::Crazyhouse => Variant::Crazyhouse,
        }
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum OddsChoice {
    Pawn,
    Knight,
    Rook,
    Queen,
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum GroundChoice {
    #[name = "on-here"]
    Here,
    #[name = "on-lichess"]
    Lichess,
}

impl GroundChoice {
    pub fn ground(self) -> Ground {
        match self {
            GroundChoice::Here => Ground::Here,
            GroundChoice::Lichess => Ground::Lichess,
        }
    }
}

#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
#[poise::command(slash_command)]
pub async fn challenge(
    context: Context<'_>,
    opponent: Option<User>,
    color: Option<ColorChoice>,
    #[autocomplete = "suggest_times"] time: Option<String>,
    variant: Option<VariantChoice>,
    fen: Option<String>,
    rated: Option<bool>,
    thread: Option<bool>,
    odds: Option<OddsChoice>,
    #[min = 0]
    #[max = 3000]
    range: Option<u16>,
    on: Option<GroundChoice>,
) -> Handled {
    let request = context.data();
    let (time, opponent_time) =
        times::read(&time.unwrap_or_default(), TimeControl::read_each).map_err(Refusal::BadTime)?;
    let proposal = Proposal {
        opponent: opponent.map_or(Opponent::Anyone, |user| request.opponent(&user, Level::EASIEST)),
        color: color.and_then(ColorChoice::color),
        odds: odds.map(|odds| [Role::Pawn, Role::Knight, Role::Rook, Role::Queen][odds as usize]),
        time,
        opponent_time,
        rated,
        range,
        wants_thread: thread.unwrap_or(false),
        ground: on.map(GroundChoice::ground).unwrap_or_default(),
        ..from_fen(fen, variant.map(VariantChoice::variant)).await?
    };
    propose(request, proposal).await
}

/// Proposes a game from a position, or from the moves that lead to one, if either is given.
pub async fn from_fen(fen: Option<String>, variant: Option<Variant>) -> Result<Proposal, Failure> {
    let found = match fen {
        None => None,
        Some(text) => Some(match position::read(&text, variant) {
            Ok(found) => found,
            Err(why) => {
                off_thread(move || after_moves(&text, &why, variant)?.ok_or(Failure::from(Refusal::BadFen(why))))
                    .await??
                    .0
            }
        }),
    };
    Ok(Proposal {
        // Moves from the usual start say nothing against a wish for Chess960.
        variant: variant.filter(|&it| it != Variant::Standard).or(found.map(|found| found.variant)).unwrap_or_default(),
        start: found.map(|found| found.position),
        dropped_castling: found.is_some_and(|found| found.dropped_castling),
        ..Proposal::default()
    })
}

pub async fn propose(request: &Request, proposal: Proposal) -> Handled {
    if !matches!(proposal.opponent, Opponent::Computer(_)) {
        request.check_seen_by_others()?;
    }
    // Against the computer there is no challenge to carry the note.
    let needs_note = proposal.dropped_castling && matches!(proposal.opponent, Opponent::Computer(_));
    let note = needs_note.then_some(proposal.variant);
    starting::ask(request, |id| request.club().challenge(&request.asker, id, proposal)).await?;
    if let Some(variant) = note {
        request.reply(Message::private(views::challenge::dropped_castling(variant, request.words().await))).await?;
    }
    Ok(())
}

async fn suggest_times(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest::respond(usual_times(context, typed).await)
}

/// What was typed comes first, right or wrong, since Enter takes the top suggestion.
pub async fn usual_times(context: Context<'_>, typed: &str) -> Vec<Suggestion> {
    const USUAL: [&str; 12] = ["10+5", "5+3", "3+2", "5+0", "10+0", "15+10", "30+20", "60+30", "1d", "3d", "7d", "14d"];
    let words = context.data().words().await;
    let typed = clip(typed.trim(), limits::SUGGESTED_VALUE);
    let choice = |text: &str| match times::read(text, TimeControl::read) {
        Ok(Some(control)) => (format!("{control} · {}", parts::clocks::describe(control, words)), control.to_string()),
        Ok(None) => (format!("- · {}", say!(words, "time-none")), "none".to_owned()),
        Err(BadTime::Periods | BadTime::PerMove) => {
            (suggest::echo(text, &say!(words, "suggest-time.clock")).label, text.to_owned())
        }
        Err(_) => (text.to_owned(), text.to_owned()),
    };
    let first = choice(&typed);
    let usual = USUAL.into_iter().filter(|text| text.starts_with(&typed)).map(choice).filter(|other| *other != first);
    [first.clone()].into_iter().chain(usual).map(|(label, value)| Suggestion { label, value }).collect()
}

pub async fn rematch(request: &Request, game: GameId) -> Handled {
    starting::ask(request, |id| request.club().rematch(&request.asker, id, game)).await
}

pub async fn accept(request: &Request, id: ChallengeId) -> Handled {
    request.check_seen_by_others()?;
    starting::announce(request, request.club().accept(&request.asker, id).await?).await
}

pub async fn decline(request: &Request, id: ChallengeId) -> Handled {
    request.publish(request.club().decline(&request.asker, id).await?).await;
    Ok(())
}

pub async fn call_off(request: &Request, game: GameId) -> Handled {
    // Lichess is asked first, which may take longer than Discord waits.
    request.acknowledge().await?;
    request.publish(request.club().call_off_on_lichess(&request.asker, game).await?).await;
    Ok(())
}
