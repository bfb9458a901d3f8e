//! The lasting ways in which one application, or one day, differs from the usual.

use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Quirks {
    /// Every request gets a 503, while the gateway goes on.
    pub is_api_down: bool,
    /// A heartbeat long before it is due gets no answer.
    pub ignores_early_heartbeats: bool,
    pub sessions_left: u32,
    /// The application has an Activity, whose command must stay in its list.
    pub has_entry_point: bool,
    pub privacy_policy: Option<String>,
    /// The privileged intent is switched on.
    pub has_message_content: bool,
    pub allows_user_installs: bool,
    /// The bot's own role has Manage Roles.
    pub may_manage_roles: bool,
    /// AutoMod blocks messages and thread names that contain this word.
    pub blocked_word: Option<String>,
    /// Interactions have a field of a type that no library expects.
    pub garbles_interactions: bool,
    /// A rate-limit proxy counts every request with the bot's token, so answers to interactions must go without it.
    pub has_proxy: bool,
    /// Each route of a channel or a token takes so many requests in so long, and says so in its headers.
    pub bucket: Option<(u32, Duration)>,
}

impl Default for Quirks {
    fn default() -> Self {
        Self {
            is_api_down: false,
            ignores_early_heartbeats: false,
            sessions_left: 1000,
            has_entry_point: false,
            privacy_policy: None,
            has_message_content: false,
            allows_user_installs: false,
            may_manage_roles: true,
            blocked_word: None,
            garbles_interactions: false,
            has_proxy: false,
            bucket: None,
        }
    }
}

impl Quirks {
    pub(super) fn application_flags(&self) -> u64 {
        u64::from(self.has_message_content) << 19
    }

    pub(super) fn blocks(&self, text: &str) -> bool {
        self.blocked_word.as_ref().is_some_and(|word| text.contains(word))
    }
}
