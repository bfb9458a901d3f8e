// What the server sends and takes: see src/playground/page. Only the type checker reads this file.

type Translations = Record<string, string>;

interface Named {
  name: string;
  name_localizations: Translations;
}

interface Choice extends Named {
  value: string | number;
}

interface Command extends Named {
  description: string;
  description_localizations: Translations;
  options: CommandOption[];
}

interface CommandOption extends Command {
  type: number;
  required: boolean;
  autocomplete: boolean;
  choices: Choice[];
  min_value?: number;
  max_value?: number;
}

interface Account {
  id: string;
  name: string;
}

interface Person extends Account {
  admin: boolean;
  /** The names of the roles that they hold, highest first. */
  roles: string[];
  /** The channel's latest message notified them. */
  pinged: boolean;
}

interface Channel {
  id: string;
  name: string;
  direct: boolean;
  parent: string | null;
  archived: boolean;
  latest: string | null;
}

interface Attachment {
  url: string;
  filename?: string;
  description?: string;
  content_type?: string;
  size?: number;
  width?: number;
  height?: number;
}

interface Embed {
  author?: { name: string };
  title?: string;
  url?: string;
  description?: string;
  fields: { name: string; value: string; inline: boolean }[];
  image?: Attachment;
  thumbnail?: Attachment;
  footer?: { text: string };
  timestamp?: string;
  color?: number;
}

interface MenuOption {
  label: string;
  value: string;
  description?: string;
  emoji?: { name?: string };
  default?: boolean;
}

interface Control {
  type: number;
  custom_id?: string;
  label?: string;
  style?: number;
  emoji?: { name?: string };
  url?: string;
  disabled: boolean;
  placeholder?: string;
  options?: MenuOption[];
  min_values?: number;
  max_values?: number;
  value?: string;
  required?: boolean;
  min_length?: number;
  max_length?: number;
}

interface Modal {
  title: string;
  components: { components: Control[] }[];
}

interface Message {
  id: string;
  author: { id: string };
  content: string;
  embeds: Embed[];
  attachments: Attachment[];
  components: { components: Control[] }[];
  timestamp: string;
  edited_timestamp: string | null;
  private: boolean;
  thinking: boolean;
  refusal: boolean;
  reply_to: string | null;
  pings_me: boolean;
  prompt: { user: string; command: string | null } | null;
}

interface View {
  online: boolean;
  /** How many milliseconds the playground's time is ahead of this machine's. */
  skipped: number;
  /** Without it, the bot reads only its direct chat, replies to it and mentions of it. */
  message_content: boolean;
  bot: Account;
  hints: Translations;
  people: Person[];
  roles: Account[];
  can_add: boolean;
  me: string;
  channels: Channel[];
  /** It is not among `channels` if it is gone. */
  here: string;
  commands: Command[];
  /** The commands in a message's Apps menu. */
  apps: Named[];
  messages: Message[];
}

type Given =
  | { text: string }
  | { integer: number }
  | { number: number }
  | { boolean: boolean }
  | { user: string }
  | { channel: string }
  | { role: string }
  | { file: string };

type Span = "minute" | "hour" | "day";

type Act =
  | { kind: "add" }
  | { kind: "skip"; by: Span }
  | { kind: "command"; channel: string; name: string; options: Record<string, Given>; typing?: [string, string] }
  | { kind: "say"; channel: string; text: string; reply_to?: string }
  | { kind: "app"; message: string; name: string }
  | { kind: "click"; message: string; button: string }
  | { kind: "select"; message: string; menu: string; picks: string[] }
  | { kind: "submit"; interaction: string; texts: string[] };

interface Answered {
  failure?: undefined;
  interaction: string;
  /** The message that the bot made or changed, if it has yet. */
  answer: string | null;
  choices: Choice[];
  modal: Modal | null;
}

type Outcome =
  | Answered
  | { failure: "outdated" }
  | { failure: "offline" | "impossible" | "unanswered" | "unreachable"; detail?: string };

/** What the parts of the page draw from, and how they act. */
interface Scene {
  view: View;
  locale: string;
  /** Sends an act to the bot, and shows its answer, its modal or its failure. */
  perform(act: Act): Promise<Outcome>;
  /** Puts text in the message box. */
  draft(text: string): void;
  /** Makes the next line a reply to this message. */
  replyTo(message: Message): void;
  /** Gives the message box the keyboard, unless that would raise one over the screen. */
  offerFocus(): void;
}
