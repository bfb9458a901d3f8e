//! Takes each interaction once, hands it to a command or a button, and sees that it is answered whatever happens.

pub mod listener;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::pin::pin;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use poise::{CommandInteractionType, ContextMenuCommandAction, FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    AutocompleteOption, Client, CommandInteraction, Context, FullEvent, Interaction, InteractionId, ResolvedTarget,
    ShardManager, UserId,
};
use tokio_util::task::TaskTracker;

use super::commands;
use super::failure::{Failure, Fault, Handled};
use super::play::commands::chat;
use super::request::Request;
use super::shared::Bot;
use super::shared::running::contain;
use crate::model::events::ThreadState;
use crate::model::{self, ChannelId, Place, Reach, ServerId};

/// A repeat follows its original within seconds, so it is enough to remember this many interactions.
const REMEMBERED: usize = 16_384;

/// This limit only bounds memory. Nothing that waits for Discord stays long, so it takes a flood or a stalled disk to
/// reach it.
const MOST_IN_HAND: usize = 16_384;

/// poise's dispatch, with the [`Request`] as each command's data, so that commands and buttons share their handlers.
pub struct Dispatcher {
    bot: Arc<Bot>,
    bot_id: UserId,
    /// Whoever shuts down closes the tracker.
    in_hand: TaskTracker,
    options: FrameworkOptions<Request, Failure>,
    shard_manager: OnceLock<Arc<ShardManager>>,
    seen: Mutex<BTreeSet<InteractionId>>,
}

/// Stands between serenity and the dispatcher, which the tasks of all interactions share.
pub struct Inbox(pub Arc<Dispatcher>);

#[serenity::async_trait]
impl serenity::all::Framework for Inbox {
    async fn init(&mut self, client: &Client) {
        self.0.shard_manager.get_or_init(|| Arc::clone(&client.shard_manager));
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        self.0.take(context, event).await;
    }
}

impl Dispatcher {
    pub fn new(bot: Arc<Bot>, bot_id: UserId, in_hand: TaskTracker) -> Dispatcher {
        // poise's own cooldowns would remember every person and channel for good, though no command has one.
        let options =
            FrameworkOptions { commands: commands::all(), manual_cooldowns: true, ..FrameworkOptions::default() };
        Dispatcher { bot, bot_id, in_hand, options, shard_manager: OnceLock::new(), seen: Mutex::default() }
    }

    async fn take(self: &Arc<Self>, context: Context, event: FullEvent) {
        let _in_hand = self.in_hand.token();
        if self.in_hand.is_closed() {
            return;
        }
        if self.in_hand.len() > MOST_IN_HAND {
            self.bot.stats.count_error();
            return tracing::warn!(event = event.snake_case_name(), "too much is in hand, so an event is dropped");
        }
        let threads = &self.bot.delivery.empty_threads;
        let (guild, channel) = match event {
            FullEvent::InteractionCreate { interaction } => {
                // serenity's task has room for several copies of the largest event, so it does not wait for the answer.
                let dispatcher = Arc::clone(self);
                return drop(self.in_hand.spawn(async move { dispatcher.serve(&context, &interaction).await }));
            }
            FullEvent::Message { new_message } => {
                if let Some(guild) = new_message.guild_id {
                    let channel = ChannelId(new_message.channel_id.get());
                    let author = model::UserId(new_message.author.id.get());
                    self.note_arrival(Place { server: ServerId(guild.get()), channel }, author).await;
                }
                Box::pin(contain(chat::hear(&self.bot, self.bot_id, &new_message))).await;
                return;
            }
            FullEvent::GuildCreate { guild, .. } => {
                self.bot.delivery.owners.note(guild.id, guild.owner_id);
                return threads.note(self.bot_id, ServerId(guild.id.get()), &guild.threads);
            }
            FullEvent::GuildUpdate { new_data, .. } => {
                return self.bot.delivery.owners.note(new_data.id, new_data.owner_id);
            }
            FullEvent::ThreadCreate { thread } => {
                return threads.note(self.bot_id, ServerId(thread.guild_id.get()), &[thread]);
            }
            FullEvent::ThreadUpdate { new, .. } => {
                let state = match new.thread_metadata {
                    Some(it) if it.locked => ThreadState::Locked,
                    Some(it) if it.archived => ThreadState::Archived,
                    _ => ThreadState::Open,
                };
                let thread = Place { server: ServerId(new.guild_id.get()), channel: ChannelId(new.id.get()) };
                if state == ThreadState::Locked {
                    threads.forget(thread.channel);
                }
                return self.bot.note_thread(thread, state).await;
            }
            FullEvent::ChannelDelete { channel, .. } => (channel.guild_id, Some(channel.id)),
            FullEvent::ThreadDelete { thread, .. } => (thread.guild_id, Some(thread.id)),
            // An unavailable guild is an outage at Discord, and will be back.
            FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => (incomplete.id, None),
            _ => return,
        };
        let channel = channel.map(|id| ChannelId(id.get())).inspect(|&channel| threads.forget(channel));
        self.bot.close_games(ServerId(guild.get()), channel).await;
    }

    async fn serve(&self, context: &Context, interaction: &Interaction) {
        let Some(request) = Request::new(&self.bot, interaction).filter(|request| self.is_new(request.id)) else {
            return;
        };
        let handling = async {
            if request.asker.is_in_thread && !matches!(interaction, Interaction::Autocomplete(_)) {
                self.note_arrival(request.asker.place, request.user()).await;
            }
            match interaction {
                Interaction::Command(command) => self.run(context, command, &request).await,
                Interaction::Autocomplete(command) => {
                    // Nothing but suggestions can answer this, so a failure is not told.
                    if let Err(error) = self.run(context, command, &request).await {
                        tracing::warn!(%error, interaction = %request.id, "no suggestions were made");
                    }
                    Ok(())
                }
                // The future is boxed, or every command would carry room for the largest button's handler.
                Interaction::Component(click) => Box::pin(commands::press(&request, &click.data)).await,
                Interaction::Modal(form) => Box::pin(commands::submit(&request, &form.data)).await,
                _ => Ok(()),
            }
        };
        // The future is passed by reference, or each layer of `async fn` around it would keep room for a copy.
        self.attend(&request, pin!(handling)).await;
        // Where the bot may post again, a request that has published anything has woken what waited.
        let may_have_left = request.asker.reach != Reach::Full || !request.has_published();
        if may_have_left && !matches!(interaction, Interaction::Autocomplete(_)) {
            Box::pin(contain(show_what_waited(&request))).await;
        }
    }

    /// Whatever a player does in a tournament game's thread shows that they are there, even if it is refused.
    async fn note_arrival(&self, place: Place, user: model::UserId) {
        if let Err(error) = self.bot.club.note_arrival(place, user).await {
            tracing::error!(%error, "a player's arrival was not noted");
        }
    }

    async fn attend(&self, request: &Request, handling: impl Future<Output = Handled>) {
        let handled = contain(handling).await.unwrap_or(Err(Failure::Fault(Fault::Panic)));
        // Nobody waits for an edit of a message that is gone or archived.
        let is_moot =
            |failure: &Failure| matches!(failure, Failure::Fault(Fault::Discord(error)) if error.is_past_editing());
        let failure = handled
            .err()
            .filter(|failure| !is_moot(failure))
            .or(request.owes_apology().then_some(Failure::Fault(Fault::Unanswered)));
        if let Some(failure) = failure {
            Box::pin(tell(request, failure)).await;
        }
        request.latency().inspect(|&latency| self.bot.stats.count_answer(latency));
    }

    fn is_new(&self, id: InteractionId) -> bool {
        let mut seen = self.seen.lock();
        if seen.len() == REMEMBERED {
            seen.pop_first();
        }
        seen.insert(id)
    }

    async fn run(&self, serenity_context: &Context, command: &CommandInteraction, request: &Request) -> Handled {
        let Some(shard_manager) = self.shard_manager.get() else { return Ok(()) };
        let bot_id = self.bot_id;
        let options = &self.options;
        let framework = FrameworkContext { serenity_context, bot_id, options, user_data: request, shard_manager };
        // poise's own means of replying, which need these, go unused.
        let replied = AtomicBool::new(false);
        let data = tokio::sync::Mutex::new(Box::new(()) as _);
        let arguments = command.data.options();
        let mut parents = Vec::new();
        let typed = command.data.autocomplete();
        let kind = if typed.is_some() { CommandInteractionType::Autocomplete } else { CommandInteractionType::Command };
        let finding =
            poise::extract_command_and_run_checks(framework, command, kind, &replied, &data, &arguments, &mut parents);
        // poise only finds the command. Its own dispatch would hold 11 KB until the answer is sent.
        let context = Box::pin(finding).await.map_err(failure)?;
        let found = context.command();
        if let Some(AutocompleteOption { name, value, .. }) = typed {
            let option = found.parameters.iter().find(|option| option.name == name);
            let suggest = option.and_then(|option| option.autocomplete_callback).ok_or(Failure::Outdated)?;
            // Suggestions are sent from here, since poise would add the bot's token.
            return Ok(request.suggest(&suggest(context, value).await).await?);
        }
        let action = match (found.context_menu_action, command.data.target()) {
            (Some(ContextMenuCommandAction::Message(action)), Some(ResolvedTarget::Message(message))) => {
                action(context, message.clone())
            }
            _ => found.slash_action.ok_or(Failure::Outdated)?(context),
        };
        action.await.map_err(failure)
    }
}

/// Where the bot cannot post, a request is its only chance to say anything.
async fn show_what_waited(request: &Request) {
    match request.club().take_waiting(&request.asker).await {
        Ok(notices) => request.publish(notices).await,
        Err(error) => tracing::error!(%error, "what waits for a request cannot be read"),
    }
}

fn failure(error: FrameworkError<'_, Request, Failure>) -> Failure {
    match error {
        FrameworkError::Command { error, .. } => error,
        other => {
            tracing::warn!(error = %other, "a command is not one of this release's, or has other options");
            Failure::Outdated
        }
    }
}

/// A refusal can hold a board and buttons, so Discord may refuse it in turn. Then only an apology is left.
async fn tell(request: &Request, failure: Failure) {
    let mut told = request.reply(request.explain(&failure).await).await;
    if !matches!(failure, Failure::Fault(_)) && request.owes_apology() {
        told = request.reply(request.explain(&Failure::Fault(Fault::Unanswered)).await).await;
    }
    if let Err(error) = told {
        tracing::warn!(%error, interaction = %request.id, "a refusal was not delivered");
    }
}
