//! `/settings` and `/server-settings`. Each changes what it is given, and shows the rest.

use serenity::all::Role;

use super::zones::{self, suggest_zones};
use crate::bot::failure::Handled;
use crate::bot::i18n::{Words, dialect, language};
use crate::bot::people::views;
use crate::bot::request::Context;
use crate::model::people::{Notation, Orientation, Preferences, ServerSettings};
use crate::model::puzzles::PuzzleRefusal;
use crate::model::time::Zone;

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum OrientationChoice {
    #[name = "side-to-move"]
    SideToMove,
    #[name = "white-below"]
    WhiteBelow,
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum NotationChoice {
    Both,
    English,
    Mine,
}

#[poise::command(slash_command)]
#[allow(clippy::too_many_arguments, reason = "each is an option of the command")]
pub async fn settings(
    context: Context<'_>,
    language: Option<String>,
    theme: Option<String>,
    orientation: Option<OrientationChoice>,
    pings: Option<bool>,
    #[rename = "text-mode"] text_mode: Option<bool>,
    notation: Option<NotationChoice>,
    #[rename = "chat-moves"] chat_moves: Option<bool>,
    challenges: Option<bool>,
    #[autocomplete = "suggest_zones"] zone: Option<String>,
) -> Handled {
    let request = context.data();
    let zone = zone.map(read_zone).transpose()?;
    let change = move |old: Preferences| Preferences {
        language: language.map_or(old.language, spoken),
        theme: theme.or(old.theme),
        orientation: orientation.map_or(old.orientation, |choice| match choice {
            OrientationChoice::SideToMove => Orientation::SideToMove,
            OrientationChoice::WhiteBelow => Orientation::WhiteBelow,
        }),
        pings: pings.unwrap_or(old.pings),
        text_mode: text_mode.unwrap_or(old.text_mode),
        chat_moves: chat_moves.unwrap_or(old.chat_moves),
        challenges: challenges.unwrap_or(old.challenges),
        zone: zone.unwrap_or(old.zone),
        has_typed: old.has_typed,
        notation: notation.map_or(old.notation, |choice| match choice {
            NotationChoice::Both => Notation::Both,
            NotationChoice::English => Notation::English,
            NotationChoice::Mine => Notation::Mine,
        }),
    };
    let chosen = request.club().change_preferences(request.asker.place.server, request.user(), change).await?;
    let locale = &request.asker.player.locale;
    let own = dialect::own_letters(&chosen, locale);
    let words = language::private(&chosen, locale);
    Ok(request.reply(views::settings::personal(&chosen, own, words)).await?)
}

#[poise::command(slash_command, rename = "server-settings", guild_only, default_member_permissions = "MANAGE_GUILD")]
pub async fn server_settings(
    context: Context<'_>,
    language: Option<String>,
    threads: Option<bool>,
    #[rename = "remove-old-boards"] remove_old_boards: Option<bool>,
    rated: Option<bool>,
    #[autocomplete = "suggest_zones"] zone: Option<String>,
    organisers: Option<Role>,
) -> Handled {
    let request = context.data();
    request.check_admin()?;
    let zone = zone.map(read_zone).transpose()?;
    let organisers = organisers.map(|role| request.unless_everyone(&role));
    let change = move |old: ServerSettings| ServerSettings {
        language: language.map_or(old.language, spoken),
        always_threads: threads.unwrap_or(old.always_threads),
        remove_old_boards: remove_old_boards.unwrap_or(old.remove_old_boards),
        rated_by_default: rated.unwrap_or(old.rated_by_default),
        zone: zone.unwrap_or(old.zone),
        organisers: organisers.unwrap_or(old.organisers),
    };
    let chosen = request.club().change_server_settings(request.asker.place.server, change).await?;
    Ok(request.reply(views::settings::server(&chosen, request.words().await)).await?)
}

/// "Off" is no zone, and so clears the setting.
fn read_zone(text: String) -> Result<Option<Zone>, PuzzleRefusal> {
    if zones::is_off(&text) { Ok(None) } else { Zone::read(&text).map(Some).map_err(PuzzleRefusal::BadHour) }
}

/// The choice "automatic" is no language, and so clears the setting.
fn spoken(code: String) -> Option<String> {
    Words::find(&code).map(|_| code)
}
