//! One interaction, whether a command or a click: who asks, where, and how far the bot reaches there.

mod publish;

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, Interaction, InteractionContext, Member, MessageFlags,
    Permissions, Role, User,
};
use tokio::sync::OnceCell;

use super::delivery::{ADMIN, MODERATOR, Meanwhile, Message, Replier, Room};
use super::discord::RestError;
use super::failure::Failure;
use super::i18n::{Words, dialect, language};
use super::shared::Bot;
use super::shared::allowances::Cost;
use crate::bot::views;
use crate::club::{Asker, Club, Opponent};
use crate::engine::Level;
use crate::model::people::Preferences;
use crate::model::play::{GameRefusal, Player};
use crate::model::{ChannelId, MessageId, Place, Reach, Refusal, RequestId, RoleId, ServerId, UserId};
use crate::notation::typed::Dialect;
use crate::runtime::time;
use crate::text;

/// What poise hands to a slash command.
pub type Context<'a> = poise::Context<'a, Request, Failure>;

pub struct Request {
    pub bot: Arc<Bot>,
    pub asker: Asker,
    /// The asker's own permissions here.
    pub rights: Permissions,
    /// Whether they pressed a button on a message that only they see.
    pub pressed_private: bool,
    replier: Replier,
    has_published: AtomicBool,
    preferences: OnceCell<Preferences>,
}

impl Deref for Request {
    type Target = Replier;

    fn deref(&self) -> &Replier {
        &self.replier
    }
}

impl Request {
    pub fn new(bot: &Arc<Bot>, interaction: &Interaction) -> Option<Request> {
        // serenity's kinds of interaction have these fields in common, but no trait.
        macro_rules! request {
            ($it:expr, $pressed:expr, $is_guest:expr) => {{
                let member: Option<&Member> = $it.member.as_ref().map(std::borrow::Borrow::borrow);
                let rights = member.and_then(|member| member.permissions).unwrap_or_default();
                let room = Room::new($it.channel.as_ref(), $it.guild_id.and($it.app_permissions));
                let room = if $is_guest { room.as_guest() } else { room };
                let server = $it.guild_id.map_or(ServerId::DIRECT, |guild| ServerId(guild.get()));
                let pressed: Option<&serenity::all::Message> = $pressed;
                let delivery = Arc::clone(&bot.delivery);
                delivery.plain_channels.note_room(ChannelId($it.channel_id.get()), room);
                Request {
                    bot: Arc::clone(bot),
                    asker: Asker {
                        request: RequestId($it.id.get()),
                        player: player(&$it.user, member, &$it.locale),
                        is_moderator: rights.intersects(MODERATOR),
                        roles: member.iter().flat_map(|it| &it.roles).map(|role| RoleId(role.get())).collect(),
                        place: Place { server, channel: ChannelId($it.channel_id.get()) },
                        reach: room.reach(),
                        is_in_thread: room.is_thread(),
                        parent: room.parent(),
                        thread_parent: room.thread_parent(),
                        is_in_announcements: room.is_in_announcements(),
                        server_locale: $it.guild_locale.as_ref().unwrap_or(&$it.locale).clone(),
                        pressed: pressed.map(|message| MessageId(message.id.get())),
                    },
                    rights,
                    pressed_private: pressed
                        .and_then(|message| message.flags)
                        .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
                    replier: Replier::new(delivery, $it.id, $it.application_id, $it.token.clone(), room),
                    has_published: AtomicBool::new(false),
                    preferences: OnceCell::new(),
                }
            }};
        }
        match interaction {
            Interaction::Command(command) | Interaction::Autocomplete(command) => {
                Some(request!(command, None, is_guest(&command.authorizing_integration_owners, command.context)))
            }
            Interaction::Component(click) => Some(request!(
                click,
                Some(&click.message),
                is_guest(&click.authorizing_integration_owners, click.context)
            )),
            // serenity does not say whose install a form comes from. Only the lobby has one, and a guest has no lobby.
            Interaction::Modal(form) => Some(request!(form, None, false)),
            _ => None,
        }
    }

    pub fn club(&self) -> &Club {
        &self.bot.club
    }

    pub fn user(&self) -> UserId {
        self.asker.player.id
    }

    /// Returns the asker's preferences, or the defaults if the database fails, so that they can still be told of that.
    pub async fn preferences(&self) -> &Preferences {
        let read = async || self.club().preferences(self.asker.place.server, self.user()).await.unwrap_or_default();
        self.preferences.get_or_init(read).await
    }

    /// Returns whether the asker could write here themselves. A button can be pressed in a channel that is read-only.
    pub fn may_post(&self) -> bool {
        self.asker.place.server == ServerId::DIRECT
            || self.rights.administrator()
            || self.rights.contains(self.room.sending())
    }

    /// Checks that others would see the answers to the asker, as a game between people needs.
    pub fn check_seen_by_others(&self) -> Result<(), Failure> {
        let is_kept_private = self.asker.reach == Reach::Guest
            && self.asker.place.server != ServerId::DIRECT
            && !self.rights.intersects(Permissions::USE_EXTERNAL_APPS | Permissions::ADMINISTRATOR);
        if is_kept_private { Err(Failure::NoExternalApps) } else { Ok(()) }
    }

    /// Checks that the asker may have a public message posted, and counts it against their allowance.
    pub fn spend_on_sharing(&self) -> Result<(), Failure> {
        self.may_post().then_some(()).ok_or(Refusal::MayNotPost)?;
        self.spend(Cost::Share)
    }

    /// Answers as [`Request::reply_in_public`] does, with a message that nothing will change.
    pub async fn share(&self, message: Message) -> Result<(), Failure> {
        Ok(self.reply_in_public(message, self.id.get(), false).await.map(drop)?)
    }

    /// Puts a public message in place of the private "thinking", and returns its id if that is known.
    pub async fn share_after_thinking(&self, message: Message, note: String) -> Result<Option<MessageId>, RestError> {
        if let Some(id) =
            Box::pin(self.post(self.asker.place.channel, &message, self.id.get(), Meanwhile::Thinking)).await?
        {
            return Ok(Some(id));
        }
        // Whatever fills "thinking" is private, so the note does that, and the message follows it.
        self.reply(Message::private(note)).await?;
        self.reply_for_id(message, false).await
    }

    pub fn opponent(&self, user: &User, level: Level) -> Opponent {
        match user {
            _ if self.is_bot(user) => Opponent::Computer(level),
            _ if user.bot || user.system => Opponent::OtherBot,
            _ => Opponent::Person(UserId(user.id.get())),
        }
    }

    /// Returns the id of a role that was picked, unless it is the one that everyone has, which shares the server's.
    pub fn unless_everyone(&self, role: &Role) -> Option<RoleId> {
        Some(RoleId(role.id.get())).filter(|role| role.0 != self.asker.place.server.0)
    }

    pub fn check_admin(&self) -> Result<(), Failure> {
        if self.rights.intersects(ADMIN) { Ok(()) } else { Err(Failure::NotAdmin) }
    }

    pub fn is_bot(&self, user: &User) -> bool {
        user.id.get() == self.application.get()
    }

    /// Answers as [`Replier::reply_for_id`] does. Others would see an answer to a private message as a broken reply, so
    /// that one goes through the channel where it can, and only once for its `nonce`.
    pub async fn reply_in_public(
        &self,
        message: Message,
        nonce: u64,
        wants_id: bool,
    ) -> Result<Option<MessageId>, RestError> {
        if self.pressed_private
            && let Some(id) = Box::pin(self.post(self.asker.place.channel, &message, nonce, Meanwhile::Silence)).await?
        {
            return Ok(Some(id));
        }
        self.reply_for_id(message, wants_id).await
    }

    /// Counts a costly request against the asker's allowance.
    pub fn spend(&self, cost: Cost) -> Result<(), Failure> {
        self.bot.allowances.spend(self.user(), cost, time::now()).map_err(Failure::TooOften)
    }

    /// Returns the language of a public answer that belongs to no game.
    pub async fn public_words(&self) -> Result<Words, Failure> {
        let server = self.club().server_settings(self.asker.place.server).await?;
        Ok(language::of_asker(&self.asker, self.preferences().await, &server))
    }

    /// Returns the language of private answers.
    pub async fn words(&self) -> Words {
        language::private(self.preferences().await, &self.asker.player.locale)
    }

    /// Returns the letters and words in which the asker may write a move.
    pub async fn dialect(&self) -> Dialect {
        dialect::of(self.preferences().await, &self.asker.player.locale)
    }

    /// Returns what to tell the asker. A fault's own text goes to the log.
    pub async fn explain(&self, failure: &Failure) -> Message {
        if let Failure::Fault(error) = failure {
            self.bot.stats.count_error();
            tracing::error!(%error, "an interaction failed");
        }
        let elsewhere = if let Failure::Refused(refusal) = failure { self.elsewhere(refusal).await } else { None };
        let elsewhere = elsewhere.map(Failure::Refused);
        let failure = elsewhere.as_ref().unwrap_or(failure);
        Message { is_refusal: true, ..views::refusal::explain(failure, self.asker.chat(), self.words().await) }
    }

    /// Returns a better refusal, for someone who has no game here but has one in another channel or on Lichess.
    pub async fn elsewhere(&self, refusal: &Refusal) -> Option<Refusal> {
        let Refusal::Game(refusal) = refusal else { return None };
        // A button under a finished game was meant for that game.
        let is_lost = matches!(refusal, GameRefusal::NoGame | GameRefusal::Onlooker)
            || (*refusal == GameRefusal::GameOver && self.asker.pressed.is_none());
        is_lost.then_some(())?;
        let channels = self.club().playing_elsewhere(&self.asker).await.ok()?;
        if channels.is_empty() {
            return self.club().game_on_lichess(&self.asker).await.ok()??.check_here().err().map(Refusal::from);
        }
        Some(GameRefusal::PlayingElsewhere(channels).into())
    }
}

/// Returns whether only a person's own install has brought the bot here. Its direct chat is its own either way.
fn is_guest(owners: &AuthorizingIntegrationOwners, context: Option<InteractionContext>) -> bool {
    let is_persons = |owner: &AuthorizingIntegrationOwner| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_));
    context != Some(InteractionContext::BotDm) && !owners.0.is_empty() && owners.0.iter().all(is_persons)
}

fn player(user: &User, member: Option<&Member>, locale: &str) -> Player {
    let name = member.and_then(|member| member.nick.as_deref()).unwrap_or(user.display_name());
    Player { id: UserId(user.id.get()), name: text::tidy_name(name), locale: locale.to_owned() }
}
