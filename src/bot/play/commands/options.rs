//! The options that several commands share: a colour, a variant, a position, a clock and where to play.
//!
//! Discord sends a choice as its place in the list, so the order of each is fixed.

use super::suggest;
use crate::bot::delivery::{Suggestion, clip, limits};
use crate::bot::failure::Failure;
use crate::bot::i18n::{say, times};
use crate::bot::request::Context;
use crate::bot::study::commands::diagram::after_moves;
use crate::bot::study::commands::workbench::off_thread;
use crate::bot::views::parts;
use crate::club::Proposal;
use crate::model::Refusal;
use crate::model::play::Ground;
use crate::model::time::{BadTime, TimeControl};
use crate::notation::position;
use crate::rules::{Color, Variant};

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

/// Proposes a game from a position, or from the moves that lead to one, if either is given.
pub async fn from_fen(fen: Option<String>, variant: Option<Variant>) -> Result<Proposal, Failure> {
    let Some(text) = fen else { return Ok(Proposal { variant: variant.unwrap_or_default(), ..Proposal::default() }) };
    let found = match position::read(&text, variant) {
        Ok(found) => found,
        Err(why) => {
            let as_moves = move || after_moves(&text, &why, variant)?.ok_or(Failure::from(Refusal::BadFen(why)));
            off_thread(as_moves).await??.0
        }
    };
    Ok(Proposal {
        // Moves from the usual start say nothing against a wish for Chess960.
        variant: variant.filter(|&it| it != Variant::Standard).unwrap_or(found.variant),
        start: Some(found.position),
        dropped_castling: found.dropped_castling,
        ..Proposal::default()
    })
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
