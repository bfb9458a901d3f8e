//! The requests that this server knows, by name.

/// A route is a kind of request by the bot. Faults are aimed at routes, and the journal records them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    /// The bot gives its first answer to an interaction.
    Callback,
    FollowUp,
    /// A reply is `@original` or a follow-up, reached through the interaction's token.
    GetReply,
    EditReply,
    DeleteReply,
    PostMessage,
    GetMessage,
    EditMessage,
    DeleteMessage,
    GetChannel,
    EditChannel,
    /// A thread is made with or without a message to start from.
    CreateThread,
    AddThreadMember,
    OpenDm,
    GetUser,
    GetMember,
    GetRoles,
    GiveRole,
    TakeRole,
    GetApplication,
    /// The commands are the global ones, or those of one guild.
    GetCommands,
    PutCommands,
    /// No fault strikes this route, since serenity would then fall back on the real Discord's gateway.
    GetGateway,
    GetGatewayBot,
    /// A file is fetched from its URL.
    Download,
    /// This and the next two are sent on the gateway, which faults do not reach.
    Identify,
    Resume,
    Heartbeat,
    /// Any other request counts as this, over HTTP or on the gateway.
    Other,
}

const TABLE: &[(&str, &str, Route)] = &[
    ("POST", "interactions/*/*/callback", Route::Callback),
    ("POST", "webhooks/*/*", Route::FollowUp),
    ("GET", "webhooks/*/*/messages/*", Route::GetReply),
    ("PATCH", "webhooks/*/*/messages/*", Route::EditReply),
    ("DELETE", "webhooks/*/*/messages/*", Route::DeleteReply),
    ("POST", "channels/*/messages", Route::PostMessage),
    ("GET", "channels/*/messages/*", Route::GetMessage),
    ("PATCH", "channels/*/messages/*", Route::EditMessage),
    ("DELETE", "channels/*/messages/*", Route::DeleteMessage),
    ("GET", "channels/*", Route::GetChannel),
    ("PATCH", "channels/*", Route::EditChannel),
    ("POST", "channels/*/threads", Route::CreateThread),
    ("POST", "channels/*/messages/*/threads", Route::CreateThread),
    ("PUT", "channels/*/thread-members/*", Route::AddThreadMember),
    ("POST", "users/@me/channels", Route::OpenDm),
    ("GET", "users/*", Route::GetUser),
    ("GET", "guilds/*/members/*", Route::GetMember),
    ("GET", "guilds/*/roles", Route::GetRoles),
    ("PUT", "guilds/*/members/*/roles/*", Route::GiveRole),
    ("DELETE", "guilds/*/members/*/roles/*", Route::TakeRole),
    ("GET", "applications/@me", Route::GetApplication),
    ("GET", "oauth2/applications/@me", Route::GetApplication),
    ("GET", "applications/*/commands", Route::GetCommands),
    ("GET", "applications/*/guilds/*/commands", Route::GetCommands),
    ("PUT", "applications/*/commands", Route::PutCommands),
    ("PUT", "applications/*/guilds/*/commands", Route::PutCommands),
    ("GET", "gateway", Route::GetGateway),
    ("GET", "gateway/bot", Route::GetGatewayBot),
];

impl Route {
    /// Returns the route of a path under `/api/v10/`, and the parts of the path that vary.
    pub(super) fn find<'a>(method: &str, path: &'a str) -> (Self, Vec<&'a str>) {
        let parts: Vec<_> = path.split('/').collect();
        let pairs = |pattern: &'static str| pattern.split('/').zip(parts.iter().copied());
        let fits = |pattern: &'static str| {
            pattern.split('/').count() == parts.len() && pairs(pattern).all(|(want, part)| want == "*" || want == part)
        };
        match TABLE.iter().find(|(verb, pattern, _)| *verb == method && fits(pattern)) {
            Some((_, pattern, route)) => {
                (*route, pairs(pattern).filter(|(want, _)| *want == "*").map(|(_, part)| part).collect())
            }
            None => (Self::Other, Vec::new()),
        }
    }

    pub(super) fn has_own_token(self) -> bool {
        matches!(self, Route::Callback | Route::FollowUp | Route::GetReply | Route::EditReply | Route::DeleteReply)
    }

    pub(super) fn needs_bot_token(self) -> bool {
        !self.has_own_token() && !matches!(self, Route::GetGateway | Route::Other)
    }
}
