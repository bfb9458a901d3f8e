//! The real dispatcher, in this process, with two handlers swapped for ones that panic.

use serenity::all::{ApplicationId, Framework};

use super::*;
use crate::bot::delivery::Delivery;
use crate::bot::discord::{Gateway, Rest, register};
use crate::bot::play::buttons::PlayButton;
use crate::config::Token;
use crate::playground::Discord;
use crate::render::Renderer;

/// Makes every button but Accept panic.
struct Saboteur(Inbox);

#[serenity::async_trait]
impl Framework for Saboteur {
    async fn init(&mut self, client: &Client) {
        self.0.init(client).await;
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        match &event {
            FullEvent::InteractionCreate { interaction: interaction @ Interaction::Component(click) }
                if !matches!(click.data.custom_id.parse(), Ok(PlayButton::Accept { .. })) =>
            {
                let Inbox(dispatcher) = &self.0;
                dispatcher
                    .attend(&Request::new(&dispatcher.bot, interaction).unwrap(), async { panic!("on purpose") })
                    .await;
            }
            _ => self.0.dispatch(context, event).await,
        }
    }
}

async fn start_bot(discord: &Discord, folder: &std::path::Path) {
    let rest =
        || Rest::new(&Token::new(&discord.token()).unwrap(), Some(&discord.api_base().parse().unwrap())).unwrap();
    let delivery = Delivery::new(rest(), Renderer::new().unwrap());
    let bot = Arc::new(Bot::new(crate::club::tests::open(folder).await, delivery));
    let id = discord.bot().id.0;
    let mut dispatcher = Dispatcher::new(Arc::clone(&bot), UserId::new(id), TaskTracker::new());
    let help = dispatcher.options.commands.iter_mut().find(|command| command.name == "help").unwrap();
    help.slash_action = Some(|_| Box::pin(async { panic!("on purpose") }));

    register(&rest(), ApplicationId::new(id), None, &commands::definitions(commands::Offering::Servers)).await.unwrap();
    let gateway = Gateway::find(&rest(), None).await.unwrap();
    let mut client = gateway
        .client(
            &rest(),
            serenity::all::GatewayIntents::GUILDS,
            Saboteur(Inbox(Arc::new(dispatcher))),
            crate::bot::dispatch::listener::Listener { bot, shards: gateway.shards },
        )
        .await
        .unwrap();
    tokio::spawn(async move { gateway.connect(&mut client).await });
    discord.wait_for_bot().await.unwrap();
}

#[tokio::test]
async fn a_panic_answers_its_user_and_harms_no_game() {
    let (discord, folder) = (Discord::start(0).await.unwrap(), tempfile::tempdir().unwrap());
    discord.set_time_limit(std::time::Duration::from_secs(60));
    let (ann, bob, room) = (discord.user("Ann"), discord.user("Bob"), discord.channel("general"));
    start_bot(&discord, folder.path()).await;
    let challenge = discord.slash(&ann, &room, "challenge", [("color", "White".into())]).await.unwrap();
    let accepted = discord.click(&bob, challenge.message(), "Accept").await.unwrap();
    let board = discord.follow_up(&accepted).await.unwrap();

    let panics = [discord.slash(&bob, &room, "help", []), discord.click(&bob, &board, "Offer draw")];
    let played = discord.slash(&ann, &room, "move", [("move", "e4".into())]);
    for reply in panics {
        let reply = reply.await.unwrap();
        assert!(reply.is_ephemeral() && reply.text().contains("something went wrong"), "{}", reply.text());
    }
    assert!(played.await.unwrap().text().contains("played **e4**"));
    let answer = discord.slash(&bob, &room, "move", [("move", "e5".into())]).await.unwrap();
    assert!(answer.text().contains("played **e5**"));
    assert_eq!(discord.violations(), []);
}
