//! A bot process with a Discord, a folder and players of its own.

use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use sachmat::playground::{Argument, Channel, Discord, Message, Pending, Remote, Site, Sites, User};
use tempfile::TempDir;
use tokio::process::{Child, Command};

/// The limit is only there so that a test which would hang fails instead.
const PATIENCE: Duration = Duration::from_secs(60);
/// Every test begins at this Monday noon, which is later than all that the fixtures hold.
const BEGINNING: &str = "2027-01-04T12:00:00Z";

pub const FOOLS_MATE: &str = "f3 e5 g4 Qh4#";

pub struct Stage {
    pub discord: Discord,
    pub sites: Sites,
    pub folder: TempDir,
    /// The next process gets these settings, over the token and addresses that lead to `discord` and `sites`.
    pub env: Vec<(&'static str, String)>,
    process: Option<Child>,
    is_on_real_time: bool,
}

impl Stage {
    /// Makes a stage with no bot yet. Time stands still until the test advances it, or waits for what needs it to pass.
    pub async fn empty() -> Stage {
        Stage::around(Discord::start_stopped(BEGINNING.parse().unwrap()).await.unwrap(), false).await
    }

    /// Makes an empty stage on the system's clock, for the few smoke tests of `sachmat run` itself.
    pub async fn on_real_time() -> Stage {
        let discord = Discord::start(0).await.unwrap();
        // Tests share their machine, so an answer's speed is no measure of anything.
        discord.set_time_limit(PATIENCE);
        Stage::around(discord, true).await
    }

    async fn around(discord: Discord, is_on_real_time: bool) -> Stage {
        discord.set_quirks(|quirks| quirks.has_proxy = true);
        discord.channel("general");
        let sites = Sites::start(&discord).await.unwrap();
        Stage { discord, sites, folder: tempfile::tempdir().unwrap(), env: Vec::new(), process: None, is_on_real_time }
    }

    pub async fn new() -> Stage {
        let mut stage = Stage::empty().await;
        stage.start().await;
        stage
    }

    /// Starts a bot that has Message Content, so that even a first board is an interaction's answer.
    pub async fn hearing_everything() -> Stage {
        let mut stage = Stage::empty().await;
        stage.discord.set_quirks(|quirks| quirks.has_message_content = true);
        stage.start().await;
        stage
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sachmat"));
        command.args(arguments).current_dir(self.folder.path()).stdin(Stdio::null()).kill_on_drop(true).env_clear();
        command.env("DISCORD_TOKEN", self.discord.token()).env("DISCORD_API_BASE", self.discord.api_base());
        command.env("LICHESS_API_BASE", self.sites.base(Site::Lichess));
        command.env("CHESSCOM_API_BASE", self.sites.base(Site::ChessCom));
        command.env("STOCKFISH_PATH", "none").envs(self.env.clone());
        command
    }

    /// Runs a command to its end. Returns whether it succeeded, and all that it printed.
    pub async fn run(&self, arguments: &[&str]) -> (bool, String) {
        let output = tokio::time::timeout(PATIENCE, self.command(arguments).output()).await.unwrap().unwrap();
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    /// Runs a command that must succeed, and returns all that it printed.
    pub async fn succeeds(&self, arguments: &[&str]) -> String {
        let (succeeded, output) = self.run(arguments).await;
        assert!(succeeded, "{arguments:?}: {output}");
        output
    }

    /// Returns the command that runs the bot.
    pub fn bot(&self) -> Command {
        if self.is_on_real_time {
            return self.command(&["run"]);
        }
        // Time has passed before a restart, so the new process gets another seed.
        let date = self.discord.date();
        self.command(&["rehearse", "--date", &date.to_string(), "--seed", &date.as_millisecond().to_string()])
    }

    pub async fn start(&mut self) {
        self.start_with(self.bot()).await;
    }

    pub async fn start_with(&mut self, bot: Command) {
        self.launch(bot);
        self.discord.wait_for_bot().await.unwrap();
    }

    /// Starts the bot, and does not wait for it to connect.
    pub fn launch(&mut self, bot: Command) {
        self.process = Some(self.spawn(bot));
    }

    /// Starts a bot on this stage's time, and leaves it to the caller.
    pub fn spawn(&self, mut bot: Command) -> Child {
        bot.stderr(std::fs::File::options().create(true).append(true).open(self.path("log")).unwrap());
        if self.is_on_real_time {
            return bot.spawn().unwrap();
        }
        let mut child = bot.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        self.discord.take_control(Remote::through_pipes(child.stdin.take().unwrap(), child.stdout.take().unwrap()));
        child
    }

    /// Lets time pass with nobody acting. Whatever falls due meanwhile is done.
    pub async fn advance(&self, span: Duration) {
        self.discord.advance(span).await.unwrap();
    }

    /// Waits until the bot has no handler, write, search or sendable message pending.
    pub async fn idle(&self) {
        self.discord.idle().await.unwrap();
        assert!(self.discord.has_control(), "no bot is there to be idle");
    }

    pub async fn wait_for_log(&self, text: &str) {
        let is_logged = || self.log().contains(text);
        let was_logged = if self.is_on_real_time {
            poll(is_logged).await
        } else {
            self.discord.wait_until(|| is_logged().then_some(())).await.is_ok()
        };
        assert!(was_logged, "no {text:?} in the log");
    }

    pub fn process_id(&self) -> u32 {
        self.process.as_ref().and_then(Child::id).unwrap()
    }

    /// Sends a signal, such as `TERM`.
    pub async fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.process_id());
        assert!(Command::new("sh").arg("-c").arg(kill).status().await.unwrap().success());
    }

    /// Sends a signal, and waits for the end.
    pub async fn stop(&mut self, signal: &str) -> ExitStatus {
        self.signal(signal).await;
        self.exit().await
    }

    pub async fn exit(&mut self) -> ExitStatus {
        self.discord.wait_for_bot_to_end().await.unwrap();
        let status = tokio::time::timeout(PATIENCE, self.process.take().unwrap().wait()).await.unwrap().unwrap();
        self.discord.wait_for_bot_to_leave().await.unwrap();
        status
    }

    /// Waits until nothing is owed, so that no message is sent again after a crash or a restore.
    pub async fn wait_for_outbox(&self) {
        self.discord.wait_for_outbox().await.unwrap();
        assert!(self.discord.has_control(), "no bot is there to send anything");
    }

    /// Kills and restarts the bot once nothing is owed, so that no message comes twice.
    pub async fn crash_and_restart(&mut self) {
        self.wait_for_outbox().await;
        self.crash_at_once_and_restart().await;
    }

    pub async fn crash_at_once_and_restart(&mut self) {
        self.stop("KILL").await;
        self.start().await;
    }

    /// Stops the bot, and starts it on a new database that has only what a backup held. Returns the backup.
    pub async fn restore_from_backup(&mut self) -> String {
        self.restore_from_edited_backup(|_| {}).await
    }

    /// Returns the backup as the bot wrote it.
    pub async fn restore_from_edited_backup(&mut self, edit: impl Fn(&mut serde_json::Value)) -> String {
        self.stop("TERM").await;
        self.succeeds(&["export", "backup.jsonl"]).await;
        let backup = std::fs::read_to_string(self.path("backup.jsonl")).unwrap();
        let edited = |text: &str| {
            let mut line = serde_json::from_str(text).unwrap();
            edit(&mut line);
            format!("{line}\n")
        };
        std::fs::write(self.path("backup.jsonl"), String::from_iter(backup.lines().map(edited))).unwrap();
        std::fs::remove_file(self.path("data/sachmat.redb")).unwrap();
        self.succeeds(&["import", "backup.jsonl"]).await;
        self.start().await;
        backup
    }

    /// Stops the bot, and returns a backup of what it has left.
    pub async fn last_backup(&mut self) -> String {
        self.stop("TERM").await;
        self.succeeds(&["export", "last.jsonl"]).await;
        std::fs::read_to_string(self.path("last.jsonl")).unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.path("log")).unwrap_or_default()
    }

    /// Seats Ann and Bob in a channel with no game yet.
    pub fn table(&self, channel: &str) -> Table {
        let discord = self.discord.clone();
        Table { white: discord.user("Ann"), black: discord.user("Bob"), channel: discord.channel(channel), discord }
    }

    /// Starts Ann against Bob in the channel `general`, and plays these moves.
    pub async fn game(&self, moves: &str) -> Table {
        let table = self.table("general");
        table.start([]).await;
        table.play(moves).await;
        table
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the bot's log:\n{}", self.log());
        } else {
            assert_eq!(self.discord.violations(), [], "the bot broke Discord's rules:\n{}", self.log());
            assert_eq!(self.sites.breaches(), [""; 0], "the bot broke a site's rules");
            assert!(!self.log().contains("panicked"), "{}", self.log());
        }
    }
}

#[derive(Clone)]
pub struct Table {
    pub discord: Discord,
    pub white: User,
    pub black: User,
    pub channel: Channel,
}

impl Table {
    pub fn send<const N: usize>(&self, user: &User, command: &str, options: [(&str, Argument); N]) -> Pending {
        self.discord.slash(user, &self.channel, command, options)
    }

    /// Returns the message that answers a command.
    pub async fn ask<const N: usize>(&self, user: &User, command: &str, options: [(&str, Argument); N]) -> Message {
        self.answer(self.send(user, command, options)).await
    }

    /// Returns the message that answers a click: a new one, or the clicked one as it became.
    pub async fn click(&self, user: &User, message: &Message, label: &str) -> Message {
        self.answer(self.discord.click(user, message, label)).await
    }

    /// A board that can be replied to comes through the channel, in place of an answer.
    async fn answer(&self, pending: Pending) -> Message {
        let reply = pending.await.unwrap();
        let posted = |new: &Message| new.id > reply.id && new.author.is_none() && new.prompt.is_none();
        let posted = self.discord.messages(&self.channel).into_iter().find(posted);
        let answer = reply.messages.first().cloned().or(posted);
        answer.unwrap_or_else(|| panic!("the bot answered with {:?} and no message", reply.callback))
    }

    /// Returns the new public message that follows a click's first answer.
    pub async fn click_through(&self, user: &User, message: &Message, label: &str) -> Message {
        let reply = self.discord.click(user, message, label).await.unwrap();
        let followed = self.discord.wait_for(&self.channel, |new| new.id > reply.id && !new.is_ephemeral());
        followed.await.unwrap_or_else(|_| panic!("nothing followed {:?}", reply.text()))
    }

    pub async fn challenge<const N: usize>(&self, options: [(&str, Argument); N]) -> Message {
        let usual = [("opponent", (&self.black).into()), ("color", "White".into())];
        self.answer(self.discord.slash(&self.white, &self.channel, "challenge", usual.into_iter().chain(options))).await
    }

    /// Challenges and accepts. Returns the first board.
    pub async fn start<const N: usize>(&self, options: [(&str, Argument); N]) -> Message {
        let challenge = self.challenge(options).await;
        self.click_through(&self.black, &challenge, challenge.buttons()[0]).await
    }

    pub async fn type_move(&self, user: &User, text: &str) -> Message {
        self.ask(user, "move", [("move", text.into())]).await
    }

    /// Plays moves in turn. Returns the last board.
    pub async fn play(&self, moves: &str) -> Option<Message> {
        let mut players = [&self.white, &self.black];
        if self.fen().await.contains(" b ") {
            players.reverse();
        }
        let mut last = None;
        for (text, user) in moves.split_whitespace().zip(players.into_iter().cycle()) {
            let board = self.type_move(user, text).await;
            assert!(!board.is_ephemeral(), "{text} was refused: {}", board.text());
            last = Some(board);
        }
        last
    }

    pub async fn fen(&self) -> String {
        let text = self.ask(&self.white, "fen", []).await.text();
        text.split("```").nth(1).unwrap_or_else(|| panic!("no FEN in {text:?}")).trim().to_owned()
    }

    pub async fn pgn(&self) -> String {
        String::from_utf8(self.ask(&self.white, "pgn", []).await.files[0].bytes.to_vec()).unwrap()
    }

    /// Writes a move as an ordinary message. Returns the board that follows.
    pub async fn say(&self, user: &User, text: &str) -> Message {
        self.board_after(&self.discord.say(user, &self.channel, text)).await
    }

    pub async fn board_after(&self, earlier: &Message) -> Message {
        let is_it = |new: &Message| new.id > earlier.id && !new.is_ephemeral() && !new.files.is_empty();
        self.discord.wait_for(&self.channel, is_it).await.unwrap_or_else(|_| panic!("no board followed {earlier:?}"))
    }

    /// Returns the bot's public messages, once there are so many.
    pub async fn settles_on(&self, count: usize) -> Vec<Message> {
        let bots = || Vec::from_iter(self.discord.messages(&self.channel).into_iter().filter(|it| it.author.is_none()));
        let found = self.discord.wait_until(|| Some(bots()).filter(|all| all.len() == count)).await;
        found.unwrap_or_else(|_| panic!("{:#?}", bots()))
    }

    /// Returns what this person alone sees.
    pub fn private(&self, user: &User) -> Vec<Message> {
        self.discord.messages_for(user, &self.channel).into_iter().filter(Message::is_ephemeral).collect()
    }

    /// Erases what the bot keeps about them.
    pub async fn forget(&self, user: &User) {
        let question = self.ask(user, "forget-me", []).await;
        assert_says(&question, "unused space in my database file");
        self.click(user, &question, question.buttons()[0]).await;
        self.discord
            .wait_until(|| self.private(user).into_iter().find(|it| it.text().contains("I have erased")))
            .await
            .unwrap();
    }

    /// Presses these in turn, each on the message that the last one gave.
    pub async fn click_each(&self, user: &User, message: &Message, labels: &[&str]) -> Message {
        let mut message = message.clone();
        for label in labels {
            message = self.click(user, &message, label).await;
        }
        message
    }

    /// Counts the public messages that have this text.
    pub fn count(&self, text: &str) -> usize {
        self.discord.messages(&self.channel).iter().filter(|message| message.text().contains(text)).count()
    }

    /// Returns the message once an edit has made `is_so` true of it.
    pub async fn wait_for_edit(&self, message: &Message, is_so: impl Fn(&Message) -> bool) -> Message {
        let edited = self.discord.wait_until(|| self.discord.refresh(message).filter(&is_so)).await;
        edited.unwrap_or_else(|_| panic!("it stays {:#?}", self.discord.refresh(message)))
    }

    pub async fn wait_for_text(&self, text: &str) -> Message {
        let found = self.discord.wait_for(&self.channel, |message| message.text().contains(text)).await;
        found.unwrap_or_else(|_| panic!("no {text:?} in {:#?}", self.discord.messages(&self.channel).last()))
    }
}

/// Polls for what a process on real time leaves in its files, which gives no signal. Returns whether it came.
pub async fn poll(has_come: impl Fn() -> bool) -> bool {
    let looking = async {
        while !has_come() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::time::timeout(PATIENCE, looking).await.is_ok()
}

/// Reads a number from the environment, for a test that can be made longer or different.
pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

#[track_caller]
pub fn assert_fails((succeeded, output): (bool, String), cause: &str) {
    assert!(!succeeded && output.contains(cause), "expected a failure with {cause:?}, got {succeeded}: {output}");
}

#[track_caller]
pub fn assert_says(message: &Message, text: &str) {
    assert!(message.text().contains(text), "{text:?} is not in {:?}", message.text());
}

#[track_caller]
pub fn assert_refused(message: &Message, text: &str) {
    assert!(message.is_ephemeral(), "{:?} is public", message.text());
    assert_says(message, text);
}
