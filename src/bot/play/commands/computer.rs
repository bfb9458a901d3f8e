//! `/computer`.

use super::challenge;
use super::options::{ColorChoice, VariantChoice, from_fen};
use crate::bot::failure::{Failure, Handled};
use crate::bot::request::Context;
use crate::club::{Opponent, Proposal};
use crate::engine::Level;

#[poise::command(slash_command)]
pub async fn computer(
    context: Context<'_>,
    #[min = 1]
    #[max = 8]
    level: Option<u8>,
    color: Option<ColorChoice>,
    fen: Option<String>,
    variant: Option<VariantChoice>,
) -> Handled {
    let level = level.map_or(Some(Level::EASIEST), Level::new).ok_or(Failure::Outdated)?;
    let proposal = from_fen(fen, variant.map(VariantChoice::variant)).await?;
    // Whoever brings a position wants to play it.
    let color = color.map_or(proposal.start.map(|start| start.turn()), ColorChoice::color);
    challenge::propose(context.data(), Proposal { opponent: Opponent::Computer(level), color, ..proposal }).await
}
