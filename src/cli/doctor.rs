//! `sachmat doctor`: the settings in force, and a check of each thing that the bot needs. It changes nothing.

use std::fmt::Display;
use std::path::Path;

use super::Error;
use crate::bot;
use crate::config::{Settings, Token};
use crate::store::{self, Check, OpenError};

#[derive(Default)]
struct Report {
    failures: usize,
}

impl Report {
    fn line(&mut self, subject: &str, finding: Result<impl Display, impl Display>) {
        match finding {
            Ok(text) => println!("  ok      {subject}: {text}"),
            Err(text) => {
                self.failures += 1;
                println!("  FAILED  {subject}: {text}");
            }
        }
    }
}

pub async fn doctor(settings: &Settings) -> Result<(), Error> {
    print_settings(settings);
    println!("\nChecks");
    let mut report = Report::default();
    report.line("Database", tokio::task::block_in_place(|| database(&settings.database)));
    let access = settings.access();
    report.line("Token", access.as_ref().map(|_| "set").map_err(|error| format!("{error}. {}", Token::HOW_TO_GET)));
    if let Ok(access) = access {
        match bot::identify(&access).await {
            Err(error) => report.line("Discord", Err::<&str, _>(error)),
            Ok((application, membership)) => {
                report.line(
                    "Discord",
                    Ok::<_, &str>(format!("accepts the token, which belongs to {}", application.name)),
                );
                if application.interactions_endpoint_url.is_some() {
                    let advice = "Discord sends them to a URL instead of to the bot. Clear the Interactions Endpoint URL \
                        on the application's General Information page";
                    report.line("Commands", Err::<&str, _>(advice));
                }
                if access.guild.is_some() {
                    report.line("Server", membership.map(|()| "the bot is in it"));
                }
                println!("\nInvite the bot to a server with\n  {}", application.invite_link());
            }
        }
    }
    if report.failures == 0 { Ok(()) } else { Err(Error::Unwell(report.failures)) }
}

fn print_settings(settings: &Settings) {
    let or = |value: Option<String>, default: &str| value.unwrap_or_else(|| format!("not set ({default})"));
    let database = std::path::absolute(&settings.database).unwrap_or_else(|_| settings.database.clone());
    let rows = [
        ("DISCORD_TOKEN", if settings.token.is_ok() { "set (hidden)" } else { "not set" }.to_owned()),
        ("DATABASE_PATH", database.display().to_string()),
        ("DISCORD_GUILD_ID", or(settings.guild.map(|id| id.to_string()), "commands in every server")),
        ("DISCORD_API_BASE", or(settings.api_base.as_ref().map(|base| base.as_str().to_owned()), "Discord itself")),
        ("SHARDS", or(settings.shards.map(|shards| shards.to_string()), "automatic")),
        ("RUST_LOG", or(settings.log.clone(), "info")),
    ];
    println!("Settings");
    for (name, value) in rows {
        println!("  {name:<17} {value}");
    }
}

fn database(path: &Path) -> Result<&'static str, OpenError> {
    if path.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        store::inspect(path, Check::EveryPage, |_| ())?;
        std::fs::OpenOptions::new().write(true).open(path)?;
        return Ok("sound, and may be written to");
    }
    let path = std::path::absolute(path)?;
    let folder = path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(&path);
    tempfile::tempfile_in(folder)?;
    Ok("not there yet; it will be made on the first start")
}
