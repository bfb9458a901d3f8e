//! `/help` and `/rules`.

use crate::bot::delivery::Message;
use crate::bot::failure::Handled;
use crate::bot::i18n::variant_key;
use crate::bot::play::commands::options::VariantChoice;
use crate::bot::request::{Context, Request};
use crate::bot::study::views::{help, lessons};
use crate::rules::Variant;

#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Handled {
    let request = context.data();
    Ok(request.reply(page(request, "").await).await?)
}

pub async fn turn_help(request: &Request, topic: &str) -> Handled {
    Ok(request.update(page(request, topic).await).await?)
}

async fn page(request: &Request, topic: &str) -> Message {
    let privacy = request.bot.privacy_policy.get().map(String::as_str);
    help::page(
        topic,
        request.asker.chat(),
        request.bot.hearing(),
        request.club().has_sites(),
        privacy,
        request.words().await,
    )
}

#[poise::command(slash_command)]
pub async fn rules(context: Context<'_>, topic: Option<String>, variant: Option<VariantChoice>) -> Handled {
    // Any topic is one of ordinary chess, so a variant comes first.
    let variant = variant.map(VariantChoice::variant).filter(|&variant| variant != Variant::Standard);
    open_page(context.data(), variant.map(variant_key).or(topic.as_deref()).unwrap_or_default()).await
}

pub async fn open_page(request: &Request, topic: &str) -> Handled {
    Ok(request.reply(lessons::page(topic, request.preferences().await, request.words().await)).await?)
}

pub async fn turn_page(request: &Request, topic: &str) -> Handled {
    Ok(request.update(lessons::page(topic, request.preferences().await, request.words().await)).await?)
}
