//! What a well-behaved bot sends and gets.

use serenity::all::{
    ChannelId, CreateActionRow, CreateAttachment, CreateAutocompleteResponse, CreateButton, CreateEmbed,
    CreateInputText, CreateInteractionResponse as Response, CreateInteractionResponseMessage as Answer, CreateMessage,
    CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, CreateThread, EditAttachments,
    EditMessage, InputTextStyle, ResolvedValue,
};

use super::*;

fn picture(name: &str) -> CreateAttachment {
    CreateAttachment::bytes(name.as_bytes(), name).description("A picture")
}

#[tokio::test]
async fn a_command_carries_its_options_and_its_answer_comes_back() {
    let mut stage = Stage::new().await;
    let (discord, bob) = (stage.discord.clone(), stage.bob.clone());
    let photo = discord.upload("my lunch.txt", "soup");
    let arguments =
        [("dish", "soup".into()), ("size", "Large".into()), ("guest", (&bob).into()), ("photo", photo.into())];
    let pending = discord.slash(&stage.ann.clone().speaking("cs"), &stage.room, "order", arguments);

    let command = stage.interaction().await.command().unwrap();
    assert_eq!((command.user.name.as_str(), command.locale.as_str()), ("ann", "cs"));
    let values: Vec<_> = command.data.options().into_iter().map(|option| option.value).collect();
    use ResolvedValue::{Attachment, Integer, String, User};
    let [String("soup"), Integer(2), User(guest, Some(_)), Attachment(photo)] = values[..] else {
        panic!("{values:?}")
    };
    assert_eq!(guest.id.get(), bob.id.0);
    assert_eq!(photo.download().await.unwrap(), b"soup");

    let embed = CreateEmbed::new().title("Soup").description(stage.ann.mention()).attachment("soup.png");
    let answer = Answer::new().content(bob.mention()).embed(embed).add_file(picture("soup.png"));
    command
        .create_response(&stage.http, Response::Message(answer.button(CreateButton::new("eat").label("Eat"))))
        .await
        .unwrap();
    let reply = pending.await.unwrap();
    let message = reply.message();
    assert!(message.pings_only(&bob) && message.text().contains("Soup"));
    assert_eq!((message.buttons(), message.files[0].alt.as_deref()), (vec!["Eat"], Some("A picture")));
    assert_eq!(discord.messages(&stage.room), reply.messages);
    assert_eq!(discord.violations(), []);
}

#[tokio::test]
async fn people_cannot_do_what_the_app_would_not_let_them() {
    let Stage { discord, ann, room, .. } = &Stage::new().await;
    for pending in [
        discord.slash(ann, room, "dance", []),
        discord.slash(ann, room, "order", []),
        discord.slash(ann, room, "order", [("dish", 7.into())]),
        discord.slash(ann, room, "order", [("dish", "soup".into()), ("size", "Huge".into())]),
        discord.slash(ann, room, "admin reset", []),
        discord.slash(&ann.clone().admin(), room, "admin", []),
        discord.slash(ann, &discord.dm(&discord.user("bob")), "ping", []),
    ] {
        assert!(matches!(pending.await, Err(DriverError::Impossible(_))));
    }
}

#[tokio::test]
async fn subcommands_dms_and_autocomplete_reach_the_bot() {
    let mut stage = Stage::new().await;
    let discord = stage.discord.clone();
    let _sent = discord.slash(&stage.ann.clone().admin(), &stage.room, "admin reset", []);
    let command = stage.interaction().await.command().unwrap();
    assert_eq!(command.data.options[0].name, "reset");
    assert!(command.member.unwrap().permissions.unwrap().manage_guild());

    let pending = discord.autocomplete(&stage.ann, &discord.dm(&stage.ann), "order", "dish", "so");
    let typing = stage.interaction().await.autocomplete().unwrap();
    assert_eq!((typing.guild_id, typing.data.autocomplete().unwrap().value), (None, "so"));
    let choices = CreateAutocompleteResponse::new().add_string_choice("Soup", "soup");
    typing.create_response(&stage.http, Response::Autocomplete(choices)).await.unwrap();
    assert_eq!(pending.await.unwrap().choices[0].value, "soup");
}

#[tokio::test]
async fn a_deferral_fixes_who_sees_the_answer_and_filling_it_pings_nobody() {
    let mut stage = Stage::new().await;
    let (pending, ping) = stage.ping().await;
    stage.answer(&ping, json!({ "type": 5 })).await;
    assert!(pending.acknowledged().await.unwrap().message().is_thinking);
    stage.follow_up(&ping, json!({ "content": stage.bob.mention(), "flags": 64 })).await;
    let reply = pending.await.unwrap();
    assert!(!reply.is_ephemeral() && reply.message().pings.is_empty());

    stage.follow_up(&ping, json!({ "content": stage.bob.mention(), "flags": 64 })).await;
    let private = stage.discord.follow_up(&reply).await.unwrap();
    assert!(private.is_ephemeral() && private.pings.is_empty());
    assert_eq!(stage.discord.messages_for(&stage.ann, &stage.room).len(), 2);
    assert_eq!(stage.discord.messages_for(&stage.bob, &stage.room).len(), 1);
    let through_channel = format!("channels/{}/messages/{}", stage.room.id, private.id);
    assert_eq!(stage.call("PATCH", &through_channel, hello()).await, (404, 10008));
}

#[tokio::test]
async fn menus_modals_and_stale_buttons_work() {
    let mut stage = Stage::new().await;
    let (discord, bob) = (stage.discord.clone(), stage.bob.clone());
    let options = vec![CreateSelectMenuOption::new("Tea", "tea")];
    let rows = vec![
        CreateActionRow::SelectMenu(CreateSelectMenu::new("drink", CreateSelectMenuKind::String { options })),
        CreateActionRow::Buttons(vec![
            CreateButton::new("note").label("Note"),
            CreateButton::new_link("https://a.example").label("Web"),
        ]),
    ];
    ChannelId::new(stage.room.id.0).send_message(&stage.http, CreateMessage::new().components(rows)).await.unwrap();
    let seen = discord.wait_for(&stage.room, |_| true).await.unwrap();

    let pending = discord.select(&bob, &seen, "Tea");
    let pick = stage.interaction().await.message_component().unwrap();
    assert!(format!("{:?}", pick.data.kind).contains("tea"));
    pick.create_response(&stage.http, Response::UpdateMessage(Answer::new().content("Tea").components(vec![])))
        .await
        .unwrap();
    let updated = pending.await.unwrap().message().clone();
    assert!(updated.id == seen.id && updated.is_edited);
    assert!(discord.click(&bob, &updated, "Note").await.is_err());

    let pending = discord.click(&bob, &seen, "Note");
    let click = stage.interaction().await.message_component().unwrap();
    let input = CreateActionRow::InputText(CreateInputText::new(InputTextStyle::Short, "Note", "text"));
    click
        .create_response(&stage.http, Response::Modal(CreateModal::new("form", "A note").components(vec![input])))
        .await
        .unwrap();
    let pending = discord.submit_modal(&bob, &pending.await.unwrap(), &["no sugar"]);
    let form = stage.interaction().await.modal_submit().unwrap();
    assert!(format!("{:?}", form.data.components).contains("no sugar"));
    form.create_response(&stage.http, Response::Acknowledge).await.unwrap();
    form.delete_response(&stage.http).await.unwrap();
    assert_eq!(pending.await.unwrap().callback, Callback::Silent);
    assert_eq!((discord.refresh(&seen), discord.violations()), (None, vec![]));
}

#[tokio::test]
async fn an_edit_keeps_only_the_files_that_it_lists() {
    let Stage { discord, room, http, .. } = &Stage::new().await;
    let names = || discord.messages(room)[0].files.iter().map(|file| file.name.clone()).collect::<Vec<_>>();
    let post = CreateMessage::new()
        .embed(CreateEmbed::new().attachment("a.png"))
        .add_files([picture("a.png"), picture("b.png")]);
    let mut message = ChannelId::new(room.id.0).send_message(http, post).await.unwrap();
    message.edit(http, EditMessage::new().content("new text")).await.unwrap();
    assert_eq!(names(), ["a.png", "b.png"]);

    // The embed's file is not among the attachments, so keeping them all would lose it.
    let all = EditAttachments::keep_all(&message);
    assert!(message.edit(http, EditMessage::new().attachments(all.clone())).await.is_err());
    message.edit(http, EditMessage::new().embeds(vec![]).attachments(all.add(picture("c.png")))).await.unwrap();
    assert_eq!(names(), ["b.png", "c.png"]);
}

#[tokio::test]
async fn the_bot_hears_of_guilds_channels_and_threads() {
    let mut stage = Stage::new().await;
    let (discord, room) = (stage.discord.clone(), stage.room.clone());
    let guild = stage.event(|event| if let Event::GuildCreate(event) = event { Some(event.guild) } else { None }).await;
    assert!(guild.channels.contains_key(&room.id.0.into()));

    let new = CreateThread::new("talk").kind(serenity::all::ChannelType::PublicThread);
    let made = ChannelId::new(room.id.0).create_thread(&stage.http, new).await.unwrap();
    made.id.add_thread_member(&stage.http, stage.bob.id.0.into()).await.unwrap();
    let thread = discord.threads(&room).remove(0);
    assert_eq!((thread.id.0, discord.thread_members(&thread)), (made.id.get(), vec![stage.bob.id]));

    discord.delete_channel(&thread);
    stage.event(|event| matches!(event, Event::ThreadDelete(e) if e.thread.id == made.id).then_some(())).await;
    discord.delete_channel(&room);
    stage.event(|event| matches!(event, Event::ChannelDelete(e) if e.channel.id == room.id.0).then_some(())).await;
    discord.kick_bot(&discord.home());
    stage.event(|event| matches!(event, Event::GuildDelete(e) if !e.guild.unavailable).then_some(())).await;
}

#[tokio::test]
async fn serenity_reads_the_account_and_its_commands() {
    let Stage { discord, http, .. } = &Stage::new().await;
    assert_eq!(http.get_current_user().await.unwrap().id, discord.bot().id.0);
    assert_eq!(http.get_current_application_info().await.unwrap().id, discord.bot().id.0);
    discord.advise_shards(3);
    assert_eq!(http.get_bot_gateway().await.unwrap().shards, 3);
    assert_eq!(http.get_global_commands().await.unwrap()[0].name_localizations, None);
    let translated = http.get_global_commands_with_localizations().await.unwrap().remove(0);
    assert_eq!(translated.name_localizations.unwrap()["cs"], "cink");
    assert!(http.get_guild_commands(discord.home().id.0.into()).await.unwrap().is_empty());
}

#[tokio::test]
async fn names_keep_their_ids_in_a_later_run() {
    let discord = Discord::start(0).await.unwrap();
    // A bot's saved records hang on these: a change here orphans every playground database.
    assert_eq!(discord.user("ann").id, Id(341_695_785_245_387_869));
    assert_eq!(discord.channel("general").id, Id(563_389_274_102_659_176));
    assert_eq!(discord.guild_on_shard("far", 5, 8).id.shard(8), 5);
}
