//! The released commands, and how words and choices reach every level of a command.

use super::*;
use crate::bot::failure::Handled;
use crate::bot::request::Context;
use crate::playground::{self, CommandOption};

fn read(definition: Value) -> playground::Command {
    serde_json::from_value(definition).unwrap()
}

/// Writes a line for each option, with what programs and people's habits rely on.
fn outline(options: &[CommandOption], indent: &str) -> String {
    let line = |option: &CommandOption| {
        let mut parts = vec![format!("{:?}", option.kind)];
        parts.extend(option.required.then(|| "required".to_owned()));
        parts.extend(option.autocomplete.then(|| "autocomplete".to_owned()));
        parts.extend(option.min_value.as_ref().map(|least| format!("from {least}")));
        parts.extend(option.max_value.as_ref().map(|most| format!("to {most}")));
        parts.extend(option.max_length.map(|most| format!("at most {most} long")));
        // Each language adds itself.
        let choices = option.choices.iter().filter(|choice| choice.value.as_str().and_then(Words::find).is_none());
        let choices = choices.map(|choice| format!("{indent}  {} = {}\n", choice.value, choice.name));
        let below = choices.collect::<String>() + &outline(&option.options, &format!("{indent}  "));
        format!("{indent}{}: {}\n{below}", option.name, parts.join(", "))
    };
    options.iter().map(line).collect()
}

#[test]
fn released_commands() {
    let command = |command: playground::Command| {
        let servers = if command.contexts == Some(vec![0]) { ", in servers only" } else { "" };
        let rights = command.default_member_permissions.map(|needed| format!(", with permissions {}", json!(needed)));
        let kind = if command.is_for_messages() { "Apps > " } else { "/" };
        format!("{kind}{}{servers}{}\n{}", command.name, rights.unwrap_or_default(), outline(&command.options, "  "))
    };
    let text: String = definitions(Offering::Anywhere).into_iter().map(read).map(command).collect();
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(text);
    });
}

#[test]
fn every_command_is_defined_within_discords_limits() {
    for global in [true, false] {
        let commands = Vec::from_iter(
            definitions(if global { Offering::Anywhere } else { Offering::OneServer }).into_iter().map(read),
        );
        assert_eq!(commands.len(), crate::bot::commands::all().len());
        playground::Command::check_all(&commands).unwrap();
    }
}

#[derive(poise::ChoiceParameter)]
enum Format {
    #[name = "round-robin"]
    RoundRobin,
}

#[poise::command(slash_command, subcommands("create", "round"))]
async fn cup(_: Context<'_>) -> Handled {
    Ok(())
}

#[poise::command(slash_command)]
async fn create(
    _: Context<'_>,
    #[rename = "format"] _format: Format,
    #[rename = "theme"] _theme: String,
    #[rename = "language"] _language: String,
) -> Handled {
    Ok(())
}

#[poise::command(slash_command, subcommands("open"))]
async fn round(_: Context<'_>) -> Handled {
    Ok(())
}

#[poise::command(slash_command)]
async fn open(_: Context<'_>, #[rename = "theme"] _theme: String) -> Handled {
    Ok(())
}

/// Each text is its language and its id.
fn sample(listed: &'static [(&str, List)]) -> playground::Command {
    let text = |words: Words, id: &str| {
        Some(if id == "discord-locales" { words.code().to_owned() } else { format!("{} {id}", words.code()) })
    };
    read(Definer { text: &text, listed }.define(cup(), Offering::Servers).unwrap())
}

#[test]
fn subcommands_and_groups_take_their_words_by_the_way_down_to_them() {
    let cup = sample(&[]);
    let (create, round) = (&cup.options[0], &cup.options[1]);
    let levels = [
        (create, "command-cup-create"),
        (&create.options[0], "command-cup-create-format"),
        (round, "command-cup-round"),
        (&round.options[0], "command-cup-round-open"),
        (&round.options[0].options[0], "command-cup-round-open-theme"),
    ];
    for (option, id) in levels {
        assert_eq!(option.name_localizations["cs"], format!("cs {id}"));
        assert_eq!(option.description, format!("en {id}.about"));
        assert_eq!(option.description_localizations["cs"], format!("cs {id}.about"));
    }
    let choice = &create.options[0].choices[0];
    assert_eq!([&choice.name, &choice.name_localizations["cs"]], ["en choice-round-robin", "cs choice-round-robin"]);
}

#[test]
fn a_list_goes_to_its_own_option_and_to_no_other_of_that_name() {
    let counts = |listed| {
        let cup = sample(listed);
        let (create, open) = (&cup.options[0], &cup.options[1].options[0]);
        [&create.options[1], &create.options[2], &open.options[0]].map(|option| option.choices.len())
    };
    assert_eq!(counts(LISTED), [0, 0, 0]);
    assert_eq!(counts(&[("cup create theme", List::Themes)]), [Theme::ALL.len(), 0, 0]);
    assert_eq!(counts(&[("cup round open theme", List::Themes)]), [0, 0, Theme::ALL.len()]);
}
