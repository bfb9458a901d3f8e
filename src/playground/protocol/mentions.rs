//! Who a new message notifies.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::{Id, Refusal, ensure, or_empty};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    Users,
    Roles,
    Everyone,
}

/// A message notifies only through the mentions that are allowed here.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct AllowedMentions {
    #[serde(deserialize_with = "or_empty")]
    parse: Vec<Audience>,
    #[serde(deserialize_with = "or_empty")]
    users: Vec<Id>,
    #[serde(deserialize_with = "or_empty")]
    roles: Vec<Id>,
}

impl AllowedMentions {
    pub fn all_of(audiences: &[Audience]) -> Self {
        Self { parse: audiences.to_vec(), ..Self::default() }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        [(Audience::Users, &self.users), (Audience::Roles, &self.roles)].into_iter().try_for_each(|(kind, listed)| {
            ensure(listed.len() <= 100, "allowed_mentions lists at most 100 ids of a kind")?;
            ensure(listed.is_empty() || !self.parse.contains(&kind), "allowed_mentions both parses and lists a kind")
        })
    }

    /// Returns the users that `content` notifies, given who `@everyone` stands for.
    pub fn pings(&self, content: &str, everyone: impl Iterator<Item = Id>) -> BTreeSet<Id> {
        let text = live_text(content);
        if self.parse.contains(&Audience::Everyone) && (text.contains("@everyone") || text.contains("@here")) {
            return everyone.collect();
        }
        text.split("<@")
            .skip(1)
            .filter_map(|rest| rest.split_once('>')?.0.trim_start_matches('!').parse().ok().map(Id))
            .filter(|user| self.parse.contains(&Audience::Users) || self.users.contains(user))
            .collect()
    }

    /// Returns the roles that `content` notifies, if its author may mention them.
    pub fn role_pings(&self, content: &str) -> BTreeSet<Id> {
        live_text(content)
            .split("<@&")
            .skip(1)
            .filter_map(|rest| rest.split_once('>')?.0.parse().ok().map(Id))
            .filter(|role| self.parse.contains(&Audience::Roles) || self.roles.contains(role))
            .collect()
    }
}

/// Returns the text without its code spans and blocks, where a mention is only letters.
fn live_text(content: &str) -> String {
    let mut live = String::new();
    let mut rest = content;
    while let Some(start) = rest.find('`') {
        let (before, opening) = rest.split_at(start);
        let inside = opening.trim_start_matches('`');
        let fence = &opening[..opening.len() - inside.len()];
        live.extend([before, " "]);
        rest = match inside.split_once(fence) {
            Some((_, after)) if !before.ends_with('\\') => after,
            _ => inside,
        };
    }
    live + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_live_and_allowed_mentions_ping() {
        let users = AllowedMentions::all_of(&[Audience::Users]);
        let only_two = AllowedMentions { users: vec![Id(2)], ..AllowedMentions::default() };
        let loud = AllowedMentions::all_of(&[Audience::Everyone]);
        for (allowed, content, expected) in [
            (&users, "<@1> and <@!2>, not <@&3> or <@x>", &[1, 2][..]),
            (&users, "`<@1>` ```\n<@2> ` ``` <@3> ` <@4>", &[3, 4]),
            (&users, "\\`<@1>\\` @everyone", &[1]),
            (&only_two, "<@1> <@2>", &[2]),
            (&only_two, "<@1>", &[]),
            (&loud, "hello @here", &[7, 8]),
        ] {
            let pings = allowed.pings(content, [Id(7), Id(8)].into_iter());
            assert_eq!(pings.iter().map(|id| id.0).collect::<Vec<_>>(), expected, "{content}");
        }
    }
}
