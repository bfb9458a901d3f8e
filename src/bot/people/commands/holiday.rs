//! `/away`.

use crate::bot::failure::Handled;
use crate::bot::people::views::holiday as view;
use crate::bot::request::{Context, Request};
use crate::bot::shared::allowances::Cost;
use crate::model::Reach;

#[poise::command(slash_command)]
pub async fn away(
    context: Context<'_>,
    #[min = 1]
    #[max = 30]
    days: Option<u32>,
) -> Handled {
    let request = context.data();
    let (holiday, notices) = match days {
        None => (request.club().holiday(&request.asker).await?, Vec::new()),
        Some(days) => {
            request.spend(Cost::Holiday)?;
            let gone = request.club().go_away(&request.asker, days).await;
            gone.inspect_err(|_| request.bot.allowances.refund(request.user(), Cost::Holiday))?
        }
    };
    request.reply(view::status(holiday, request.club().clock().now().date, request.words().await)).await?;
    // Others would see what follows a private answer as a broken reply, so the outbox posts it where it can.
    if request.asker.reach != Reach::Full {
        request.publish(notices).await;
    }
    Ok(())
}

pub async fn come_back(request: &Request) -> Handled {
    // The notices are held until the press is answered, so that the edits of many boards do not get ahead of it.
    let (holiday, _notices) = request.club().end_holiday(&request.asker).await?;
    Ok(request.update(view::back(holiday, request.club().clock().now().date, request.words().await)).await?)
}
