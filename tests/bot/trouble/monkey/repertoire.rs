//! What a person can do, as learnt from Discord and from the bot's messages. The `everything` benchmark uses it too.

use sachmat::playground::{CommandOption, Discord, Message, OptionKind, Pending, User};

/// Returns each slash command with its options.
pub fn commands(discord: &Discord) -> Vec<(String, Vec<CommandOption>)> {
    let commands = discord.commands(None).into_iter().filter(|command| !command.is_for_messages());
    commands.flat_map(|command| flatten(command.name, command.options)).collect()
}

/// Each subcommand counts as a command.
fn flatten(name: String, options: Vec<CommandOption>) -> Vec<(String, Vec<CommandOption>)> {
    if !options.iter().any(|option| matches!(option.kind, OptionKind::Subcommand | OptionKind::Group)) {
        return vec![(name, options)];
    }
    options.into_iter().flat_map(|option| flatten(format!("{name} {}", option.name), option.options)).collect()
}

/// Returns texts for the option of this name. The first one is sound.
pub fn samples(option: &str) -> &'static [&'static str] {
    match option {
        "move" => &["e4", "Nf3", "d5", "Nc6", "O-O", "e8", "N@f3", "--", "hello"],
        "moves" => &["Nf3", "e5", "e5 g4", "e5 g4 Qh4#", "1. e4 e5 2. Qh5 Ke7 3. Qxe5#", "hello"],
        "time" => &["10+5", "3d", "15s", "2/10+5", "none", "soon"],
        "fen" => {
            &["6k1/5ppp/8/8/8/8/1P6/R3K3 w Q", "4k3/1P6/8/8/8/8/6p1/4K3 w", "4k3/8/8/8/8/8/8/4K3[Nn] w", "nonsense"]
        }
        "position" => &["8/8/8/3N4/8/8/8/8", "1. e4 e5", "4k3/1P6/8/8/8/8/6p1/4K3 w", "nonsense"],
        "arrows" => &["g1f3 Rd8h4", "Nf3", "z9"],
        "squares" => &["e4 Rd5", "z9"],
        "at" => &["9:00", "7pm CET", "off", "noon"],
        "zone" => &["Prague", "UTC-5", "Mars"],
        "tournament" | "season" => &["1", "#2", "Open", "99"],
        "teams" => &["Reds, Blues", "@everyone, **x**", "one"],
        "name" => &["Open", "@everyone **x**", " "],
        "username" => &["Queen", "@queen", "lichess.org/@/Queen", "nobody", "../x"],
        "duration" => &["1m", "45", "7h", "soon"],
        "starts" => &["in 1s", "in 2h", "19:00"],
        "score" => &["1-0", "1/2", "-/+", "0-0", "9"],
        "game" => {
            &["1", "2", "3", "#5", "999", "lichess.org/q7ZvsdUF", "chess.com/game/live/5", "lichess.org/study/9c6GrCTk"]
        }
        _ => &["", "@everyone **x**"],
    }
}

/// A control is a button, or one option of a menu.
pub struct Control<'a> {
    message: &'a Message,
    pub id: &'a str,
    is_in_menu: bool,
}

/// Returns the buttons that can be pressed, and the first few options of each menu.
pub fn controls(message: &Message) -> impl Iterator<Item = Control<'_>> {
    message.components().filter(|component| !component.disabled).flat_map(move |component| {
        let is_in_menu = !component.options.is_empty();
        let options = component.options.iter().take(3).map(|option| option.value.as_str());
        let button = component.custom_id.as_deref().filter(|_| !is_in_menu);
        options.chain(button).map(move |id| Control { message, id, is_in_menu })
    })
}

impl Control<'_> {
    /// Returns its id up to the first field.
    pub fn name(&self) -> &str {
        self.id.split_once(':').map_or(self.id, |(name, _)| name)
    }

    pub fn press(&self, discord: &Discord, user: &User) -> Pending {
        if self.is_in_menu {
            discord.select(user, self.message, self.id)
        } else {
            discord.click(user, self.message, self.id)
        }
    }
}
