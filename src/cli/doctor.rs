//! `sachmat doctor`: the settings in force, and a check of each thing that the bot needs. It changes nothing.

use std::fmt::Display;
use std::path::Path;

use super::Error;
use crate::bot;
use crate::config::{Access, ApiBase, NoToken, Settings, SiteSettings, Token};
use crate::engine;
use crate::model::puzzles::Wanted;
use crate::model::sites::{Site, SiteRefusal};
use crate::shards::Shards;
use crate::sites::Sites;
use crate::store::{self, Check, OpenError, PuzzleFile, Reader};

const NO_POLICY: &str = "the application has none, and Discord's terms ask for one. Adapt PRIVACY.md, publish it, \
    and give its link on the application's General Information page";

#[derive(Default)]
struct Checklist {
    failures: usize,
}

impl Checklist {
    fn print(&mut self, subject: &str, finding: Result<impl Display, impl Display>) {
        match finding {
            Ok(text) => self.pass(subject, text),
            Err(text) => self.fail(subject, text),
        }
    }

    fn pass(&self, subject: &str, text: impl Display) {
        println!("  ok      {subject}: {text}");
    }

    fn note(&self, subject: &str, text: impl Display) {
        println!("  note    {subject}: {text}");
    }

    fn fail(&mut self, subject: &str, text: impl Display) {
        self.failures += 1;
        println!("  FAILED  {subject}: {text}");
    }
}

pub async fn doctor(settings: &Settings) -> Result<(), Error> {
    print_settings(settings);
    println!("\nChecks");
    let mut checklist = Checklist::default();
    checklist.print("Database", tokio::task::block_in_place(|| database(&settings.database, settings.shards)));
    checklist.print("Puzzles", tokio::task::block_in_place(|| puzzles(&PuzzleFile::beside(&settings.database))));
    checklist.print("Stockfish", stockfish(settings.stockfish.as_deref()).await);
    if let Some(folder) = &settings.backup_folder {
        let finding = may_write_in(folder).map(|()| "the folder may be written to");
        checklist.print("Backups", finding.map_err(|error| format!("{}: {error}. Mend BACKUP_DIR", folder.display())));
    }
    try_sites(&settings.sites, &mut checklist).await;
    match settings.access() {
        Ok(access) => {
            checklist.pass("Token", "set");
            try_discord(&access, &mut checklist).await;
        }
        Err(error) => checklist.fail("Token", format!("{error}. {}", Token::HOW_TO_GET)),
    }
    if checklist.failures == 0 { Ok(()) } else { Err(Error::Unwell(checklist.failures)) }
}

async fn try_discord(access: &Access, checklist: &mut Checklist) {
    let (application, membership) = match bot::identify(access).await {
        Ok(identified) => identified,
        Err(error) => return checklist.fail("Discord", error),
    };
    checklist.pass("Discord", format!("accepts the token, which belongs to {}", application.name));
    checklist.print("Commands", application.check_delivery().map(|()| "Discord sends them to the bot"));
    if access.guild.is_some() {
        checklist.print("Server", membership.map(|()| "the bot is in it"));
    }
    checklist.pass("Moves in the chat", chat_moves(application.hearing(access)));
    match application.privacy_policy() {
        Some(link) => checklist.pass("Privacy policy", format!("/help links {link}")),
        None => checklist.note("Privacy policy", NO_POLICY),
    }
    println!("\nInvite the bot to a server with\n  {}", application.invite_link());
    if let Some(link) = application.personal_link(access) {
        println!("\nPeople can add it to their own account, to play anywhere, with\n  {link}");
    }
}

/// The bot works without the sites, so one that is down fails the check only if the host has set its address.
async fn try_sites(settings: &SiteSettings, checklist: &mut Checklist) {
    let Some(sites) = Sites::new(settings) else {
        return checklist.pass("Lichess and chess.com", "off, by SITES");
    };
    let (lichess, chesscom) = tokio::join!(sites.probe(Site::Lichess), sites.probe(Site::ChessCom));
    let findings = [
        (Site::Lichess, lichess, "LICHESS_API_BASE", &settings.lichess_base),
        (Site::ChessCom, chesscom, "CHESSCOM_API_BASE", &settings.chesscom_base),
    ];
    for (site, finding, setting, base) in findings {
        match finding.map_err(site_trouble) {
            Ok(()) => checklist.pass(site.name(), "answers"),
            Err(trouble) if base.is_some() => checklist.fail(site.name(), format!("{trouble}. Check {setting}")),
            Err(trouble) => {
                checklist.note(
                    site.name(),
                    format!("{trouble}. Games here go on without it, and SITES=off stops offering it"),
                );
            }
        }
    }
    if settings.contact.is_none() {
        checklist.note("Contact", "both sites ask for a way to reach you. Set CONTACT to your email address");
    }
}

fn site_trouble(refusal: SiteRefusal) -> &'static str {
    match refusal {
        SiteRefusal::Off | SiteRefusal::Down(_) => "it is down, or cannot be reached from this machine",
        SiteRefusal::Slow(_) | SiteRefusal::Busy(_) => "it did not answer in time",
        SiteRefusal::Resting(..) => "it has had too many requests from this address",
        SiteRefusal::Forbidden(_) => "it refuses the bot, perhaps for want of a CONTACT",
        SiteRefusal::Garbled(_) | SiteRefusal::TooLarge(_) => "its answer is not that of the site's API",
    }
}

fn chat_moves(hearing: bot::Hearing) -> &'static str {
    match hearing {
        bot::Hearing::Nothing => "off, by CHAT_MOVES",
        bot::Hearing::Addressed => {
            "with a mention, in the direct chat, or as a reply to the first board and to any board of a player who \
             has typed a move. \
             For a bare e4, switch Message Content Intent on, on the application's Bot page"
        }
        bot::Hearing::Everything => "a bare e4 is enough, since Message Content is on",
    }
}

fn print_settings(settings: &Settings) {
    let or = |value: Option<String>, default: &str| value.unwrap_or_else(|| format!("not set ({default})"));
    let base = |base: &Option<ApiBase>| base.as_ref().map(|base| base.as_str().to_owned());
    let database = std::path::absolute(&settings.database).unwrap_or_else(|_| settings.database.clone());
    let has_token = !matches!(settings.token, Err(NoToken::Unset | NoToken::MisnamedFile));
    let rows = [
        ("DISCORD_TOKEN", if has_token { "set (hidden)" } else { "not set" }.to_owned()),
        ("DATABASE_PATH", database.display().to_string()),
        ("DISCORD_GUILD_ID", or(settings.guild.map(|id| id.to_string()), "commands in every server")),
        ("DISCORD_API_BASE", or(base(&settings.api_base), "Discord itself")),
        ("SITES", if settings.sites.is_on { "on" } else { "off" }.to_owned()),
        ("CONTACT", or(settings.sites.contact.as_ref().map(|it| it.as_str().to_owned()), "the sites get none")),
        ("LICHESS_API_BASE", or(base(&settings.sites.lichess_base), "Lichess itself")),
        ("CHESSCOM_API_BASE", or(base(&settings.sites.chesscom_base), "chess.com itself")),
        ("SHARDS", or(settings.shards.map(|shards| shards.to_string()), "automatic")),
        ("STOCKFISH_PATH", or(settings.stockfish.clone(), "PATH and /usr/games")),
        ("CHAT_MOVES", if settings.has_chat_moves { "on" } else { "off" }.to_owned()),
        ("METRICS_ADDR", or(settings.metrics.clone(), "no port is open")),
        ("BACKUP_DIR", or(settings.backup_folder.as_ref().map(|it| it.display().to_string()), "no daily backup")),
        ("BACKUP_KEEP", settings.backups_kept.to_string()),
        ("RUST_LOG", or(settings.log.clone(), "info")),
    ];
    println!("Settings");
    for (name, value) in rows {
        println!("  {name:<17} {value}");
    }
}

fn database(path: &Path, shards: Option<Shards>) -> Result<String, OpenError> {
    if path.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        let look = |reader: &Reader| match reader.shard_conflict(shards)? {
            Some(conflict) => Err(conflict),
            None => Ok(reader.count_set_aside()?),
        };
        let set_aside = store::inspect(path, Check::Header, look)?.transpose()?.unwrap_or(0);
        if let Some(record) = store::verify(path)?.first() {
            return Err(OpenError::Damaged(format!("the record {record} has been altered")));
        }
        std::fs::OpenOptions::new().write(true).open(path)?;
        // The journal goes beside it, and so does a migration's draft.
        may_write_in(&store::folder_of(&path.canonicalize()?)?)?;
        let mut finding = "sound, and may be written to".to_owned();
        if set_aside > 0 {
            finding += &format!(". Unreadable records set aside: {set_aside}, which sachmat export names");
        }
        if let Some(room) = store::room_to_migrate(path)? {
            finding +=
                &format!(". It has an older format: the next start migrates it, and needs about {room} MiB beside it");
        }
        return Ok(finding);
    }
    may_write_in(&store::folder_of(path)?)?;
    Ok(match path.exists() {
        true => "an empty file, which the next start takes for a new database. If it had games, restore a backup",
        false => "not there yet; it will be made on the first start",
    }
    .to_owned())
}

/// Tries writing in the folder, or in the nearest one above it if it is still to be made.
fn may_write_in(folder: &Path) -> std::io::Result<()> {
    let folder = std::path::absolute(folder)?;
    tempfile::tempfile_in(folder.ancestors().find(|folder| folder.exists()).unwrap_or(&folder)).map(drop)
}

async fn stockfish(setting: Option<&str>) -> Result<String, String> {
    const WITHOUT: &str = "so level 8, hints and reviews use the built-in engine";
    let Some(path) = engine::find_stockfish(setting) else {
        return Ok(match setting {
            Some(_) => format!("turned off, {WITHOUT}"),
            None => format!(
                "not installed, {WITHOUT}. That is enough. For a stronger level 8 on Debian or Ubuntu: apt-get install stockfish"
            ),
        });
    };
    match engine::probe(&path).await {
        Ok(name) => Ok(format!("{name}, at {}", path.display())),
        Err(fault) => {
            Err(format!("{} does not work ({fault}). Mend STOCKFISH_PATH, or set it to none", path.display()))
        }
    }
}

fn puzzles(file: &PuzzleFile) -> Result<&'static str, String> {
    match file.nearest(&Wanted::near(1500), "") {
        Ok(Some(_)) => Ok("imported ones are in use"),
        Ok(None) => Ok("the shipped ones are in use"),
        Err(error) => Err(format!("{} cannot be used: {error}", file.path().display())),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::store::Store;

    #[test]
    fn a_folder_that_cannot_be_made_fails_and_one_that_can_is_not_made() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("file"), "").unwrap();
        assert!(matches!(database(&folder.path().join("file/data/games.redb"), None), Err(OpenError::Io(_))));
        assert!(database(&folder.path().join("new/data/games.redb"), None).unwrap().starts_with("not there yet"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    /// Root may write to any folder, so both succeed for root, and both fail for anybody else.
    #[cfg(unix)]
    #[tokio::test]
    async fn a_database_in_a_read_only_folder_fails_if_a_start_would() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.redb");
        Store::open(&path).unwrap().close().await;
        let set_mode = |mode| fs::set_permissions(folder.path(), fs::Permissions::from_mode(mode)).unwrap();
        set_mode(0o500);
        let is_passed = database(&path, None).is_ok();
        let has_started = Store::open(&path).is_ok();
        set_mode(0o700);
        assert_eq!(is_passed, has_started);
    }
}
