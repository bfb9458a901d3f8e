//! `/forget-me`.

use crate::bot::delivery::Message;
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::say;
use crate::bot::people::views::settings;
use crate::bot::request::{Context, Request};
use crate::bot::shared::allowances::Cost;
use crate::model::UserId;

#[poise::command(slash_command, rename = "forget-me")]
pub async fn forget_me(context: Context<'_>) -> Handled {
    let request = context.data();
    Ok(request.reply(settings::forget_question(request.user(), request.words().await)).await?)
}

pub async fn confirm_forgetting(request: &Request, user: UserId) -> Handled {
    if user != request.user() {
        return Err(Failure::Outdated);
    }
    // The words are read first, as the person's choice of language is about to be erased.
    let words = request.words().await;
    request.spend(Cost::Forget)?;
    request.update(Message::private(say!(words, "forget-working"))).await?;
    request.club().forget(user).await?;
    Ok(request.update(Message::private(say!(words, "forget-done"))).await?)
}

pub async fn keep_data(request: &Request) -> Handled {
    Ok(request.update(Message::private(say!(request.words().await, "forget-dropped"))).await?)
}
