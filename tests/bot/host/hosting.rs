use sachmat::playground::{Disconnect, Fault, Route};

use crate::stage::{Stage, assert_fails, assert_says};

#[tokio::test]
async fn a_start_that_cannot_work_ends_with_its_cause() {
    let mut stage = Stage::empty().await;
    stage.env = vec![("DISCORD_TOKEN", String::new())];
    assert_fails(stage.run(&["run"]).await, "Reset Token");
    std::fs::write(stage.path(".env"), include_str!("../../../.env.example")).unwrap();
    assert_fails(stage.run(&["run"]).await, "placeholder");

    stage.env.clear();
    stage.discord.fail(Route::GetApplication, 1, Fault::Error { status: 401, code: 0 });
    assert_fails(stage.run(&["run"]).await, "rejected DISCORD_TOKEN");
    stage.discord.fail(Route::PutCommands, 1, Fault::Error { status: 400, code: 30034 });
    assert_fails(stage.run(&["run"]).await, "could not be registered");

    stage.env = vec![("DISCORD_GUILD_ID", stage.discord.home().id.to_string())];
    stage.discord.fail(Route::GetCommands, 1, Fault::Error { status: 403, code: 50001 });
    assert_fails(stage.run(&["run"]).await, "invite the bot there");

    std::fs::write(stage.path("notes.txt"), "not a database").unwrap();
    stage.env = vec![("DATABASE_PATH", "notes.txt".to_owned())];
    assert_fails(stage.run(&["run"]).await, "damaged");
}

#[tokio::test]
async fn a_second_process_is_refused_and_a_revoked_token_ends_the_first() {
    let mut stage = Stage::new().await;
    assert_fails(stage.run(&["run"]).await, "in use by another sachmat");
    stage.discord.disconnect(Disconnect::Close(4004));
    assert!(!stage.exit().await.success());
    assert!(stage.log().contains("rejected DISCORD_TOKEN"), "{}", stage.log());
}

#[tokio::test]
async fn commands_are_registered_once_and_in_one_place() {
    let mut stage = Stage::new().await;
    let home = stage.discord.home();
    stage.crash_and_restart().await;
    assert_eq!(stage.discord.count(Route::PutCommands), 1);

    let places = |stage: &Stage| [None, Some(&home)].map(|guild| !stage.discord.commands(guild).is_empty());
    stage.env = vec![("DISCORD_GUILD_ID", home.id.to_string())];
    stage.crash_and_restart().await;
    assert_eq!(places(&stage), [false, true]);
    assert!(stage.log().contains("removed the commands registered for all servers"));
    stage.env.clear();
    stage.crash_and_restart().await;
    assert_eq!(places(&stage), [true, false]);
}

#[tokio::test]
async fn no_log_level_shows_a_token() {
    let mut stage = Stage::empty().await;
    stage.env = vec![("RUST_LOG", "trace".to_owned())];
    stage.start().await;
    stage.game("e4").await;
    let log = stage.log();
    assert!(log.contains("oauth2/authorize?client_id="), "{log}");
    assert!(!log.contains(&stage.discord.token()) && !log.contains("/callback"), "{log}");
}

#[tokio::test]
async fn the_doctor_checks_a_running_bot_and_says_what_to_mend() {
    let stage = Stage::new().await;
    let (succeeded, output) = stage.run(&["doctor"]).await;
    assert!(succeeded && output.contains("permissions=309237697536") && output.contains("sachmat.redb"), "{output}");
    assert!(!output.contains(&stage.discord.token()));
    stage.discord.fail(Route::GetApplication, 1, Fault::Error { status: 401, code: 0 });
    assert_fails(stage.run(&["doctor"]).await, "Reset Token");
}

#[tokio::test]
async fn a_token_in_a_windows_env_file_connects() {
    let mut stage = Stage::empty().await;
    let text = format!("\u{feff}export DISCORD_TOKEN = \"Bot {}\"\r\n", stage.discord.token());
    std::fs::write(stage.path(".env"), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()).unwrap();
    stage.env = vec![("DISCORD_TOKEN", String::new())];
    stage.start().await;
    assert!(stage.game("e4").await.fen().await.contains("4P3"));
}

#[tokio::test]
async fn help_and_version_need_no_settings() {
    let stage = Stage::empty().await;
    std::fs::write(stage.path(".env"), "nonsense").unwrap();
    assert_eq!(stage.run(&["--version"]).await, (true, format!("sachmat {}\n", env!("CARGO_PKG_VERSION"))));
    let (succeeded, help) = stage.run(&["--help"]).await;
    assert!(succeeded && help.contains("doctor"), "{help}");
    assert_fails(stage.run(&["dance"]).await, "unrecognized subcommand");
}

#[tokio::test]
async fn help_links_the_applications_privacy_policy_and_the_doctor_misses_one() {
    let mut stage = Stage::empty().await;
    assert!(stage.succeeds(&["doctor"]).await.contains("Adapt PRIVACY.md"));
    stage.discord.set_quirks(|quirks| quirks.privacy_policy = Some("https://example.org/privacy".to_owned()));
    assert!(!stage.succeeds(&["doctor"]).await.contains("PRIVACY.md"));
    stage.start().await;
    let table = stage.table("general");
    assert_says(&table.ask(&table.white, "help", []).await, "https://example.org/privacy");
}
