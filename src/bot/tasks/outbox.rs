//! The outbox's sender: it posts whatever is owed and has not gone out as an answer.

use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;

use crate::bot::shared::Bot;

/// This many keep up the pace while Discord takes 0.7 s over each. More would only lengthen the line for that pace,
/// which a new game cannot pass.
const AT_ONCE: usize = 32;

pub async fn send_owed(bot: Arc<Bot>, sending: TaskTracker) {
    let room = Arc::new(Semaphore::new(AT_ONCE));
    while let Ok(place) = Arc::clone(&room).acquire_owned().await {
        // A message is worded when it is taken up, so its clocks would be wrong if it then waited out a pause.
        bot.delivery.unpaused().await;
        let hold = bot.club.next_owed().await;
        let bot = Arc::clone(&bot);
        sending.spawn(async move {
            if let Some(notice) = bot.club.take_owed(hold).await {
                bot.post_notice(notice).await.ok();
            }
            drop(place);
        });
    }
}
