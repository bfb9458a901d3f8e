//! Finding a time for a season's game.

use crate::club::{Asker, Club, Error, Which};
use crate::model::GameId;
use crate::model::events::MeetingAct;

impl Club {
    /// Whatever follows goes through the outbox, since it takes the place of the message that was pressed.
    pub async fn arrange_meeting(&self, asker: &Asker, id: GameId, act: MeetingAct) -> Result<(), Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            commit.note_reach(&asker)?;
            let old = Which::Game(id).find(commit, &asker)?;
            let mut game = old.clone();
            game.recognise(&asker.player, &asker.server_locale);
            game.arrange_meeting(asker.side(&old)?, act, commit.now)?;
            game.presentation_mut().turn_cause = Some(asker.request);
            Ok(commit.save(Some(&old), game).map(drop)?)
        })
        .await
    }
}
