//! Checking and storing one record of a backup.

use crate::model::Source;
use crate::model::play::Game;
use crate::model::time::{Moment, When};
use crate::store::db::{Key, Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::format::line::BackupLine;
use crate::store::records::{
    bout_key, code_key, daily_key, link_key, outbox_key, reach_key, review_key, solver_key, standing_key, table_key,
    tally_key, upload_key, vote_key, voter_key, week_key,
};
use crate::store::upgrade;

/// A lost game with a higher number would leave its server no numbers for new games.
const HIGHEST_LOST_GAME: u64 = 1 << 30;

/// Returns what is wrong with a record that reads well, but would leave the database at odds with itself.
pub(super) fn flaw(reader: &Reader, line: &BackupLine, version: u32) -> Result<Option<&'static str>, StoreError> {
    let key: Key = match line {
        BackupLine::Game(game) => return game_flaw(reader, game),
        BackupLine::LostGame { game, .. } if game.0 > HIGHEST_LOST_GAME => return Ok(Some("no game has this number")),
        BackupLine::Standing(standing) if !standing.rating.is_plausible() => {
            return Ok(Some("no game could give this rating"));
        }
        BackupLine::Upload { upload, sheets } if upload.games as usize != sheets.len() => {
            return Ok(Some("games are missing from this upload"));
        }
        BackupLine::Tournament(tournament) if let Err(flaw) = tournament.check() => return Ok(Some(flaw)),
        BackupLine::Unshown(_) if version > 1 => return Ok(Some("only version 1 has this kind of record")),
        BackupLine::Unshown(unshown) if reader.game(unshown.server, unshown.game)?.is_none() => {
            return Ok(Some("its game is missing"));
        }
        BackupLine::ServerSettings { server, .. } => Shelf::ServerSettings.key([server.0]),
        BackupLine::Preferences { server, user, .. } => Shelf::Preferences.key([server.0, user.0]),
        BackupLine::Standing(standing) => standing_key(standing.server, standing.user, standing.variant),
        BackupLine::Tally { server, user, opponent, .. } => tally_key(*server, *user, *opponent),
        BackupLine::Solver(solver) => solver_key(solver.server, solver.user, solver.origin),
        BackupLine::Challenge(challenge) => Shelf::Challenges.key([challenge.place.server.0, challenge.id.0]),
        BackupLine::LostGame { server, game } => Shelf::LostGames.key([server.0, game.0]),
        BackupLine::Outbox(entry) => outbox_key(entry.place, entry.number),
        BackupLine::Unshown(unshown) => Shelf::Unshown.key([unshown.server.0, unshown.game.0]),
        BackupLine::Board { server, game, .. } => Shelf::Boards.key([server.0, game.0]),
        BackupLine::Review { server, game, .. } => Shelf::Reviews.key([server.0, game.0]),
        BackupLine::Upload { upload, .. } => upload_key(upload),
        BackupLine::Reach { place, .. } => reach_key(*place),
        BackupLine::Tournament(tournament) => Shelf::Tournaments.key([tournament.place.server.0, tournament.id.0]),
        BackupLine::Bout(bout) => bout_key(bout),
        BackupLine::Table(table) => table_key(table.place, table.number),
        BackupLine::Season { server, season } => Shelf::Seasons.key([server.0, season.number.into()]),
        BackupLine::Series(series) => Shelf::Series.key([series.server.0, series.id.0]),
        BackupLine::Bar { server, user, .. } => Shelf::Bars.key([server.0, user.0]),
        BackupLine::Question(question) => Shelf::Questions.key([question.place.server.0, question.id.0]),
        BackupLine::Vote { server, poll, user, .. } => vote_key(*server, *poll, *user),
        BackupLine::Voter { server, game, user } => voter_key(*server, *game, *user),
        BackupLine::Daily(daily) => daily_key(daily.server, daily.id),
        BackupLine::Ladder(ladder) => Shelf::Ladders.key([ladder.place.server.0]),
        BackupLine::MemberRoles(member) => Shelf::MemberRoles.key([member.server.0, member.user.0]),
        BackupLine::LinkCode(code) => code_key(code.server, code.user, code.site),
        BackupLine::Link(link) => link_key(link.server, link.user, link.account.site),
        BackupLine::Subscriber { server, user, .. } => Shelf::Subscribers.key([server.0, user.0]),
        BackupLine::Holiday { server, user, .. } => Shelf::Holidays.key([server.0, user.0]),
        BackupLine::WeekScore(score) => week_key(score.server, score.week, score.user),
        BackupLine::PuzzleCount { server, week, .. } => Shelf::PuzzleCounts.key([server.0, week.0.into()]),
        BackupLine::Drills { server, user, .. } => Shelf::Drills.key([server.0, user.0]),
        &BackupLine::UploadReview { server, upload, number, .. } => {
            review_key(server, Source::Upload { upload, number })
        }
        BackupLine::End { .. } => return Ok(None),
    };
    Ok(reader.has(&key)?.then_some("this record is there twice"))
}

fn game_flaw(reader: &Reader, game: &Game) -> Result<Option<&'static str>, StoreError> {
    Ok(if game.id < reader.next_game_id(game.place.server)? {
        Some("this game is there twice, or out of order")
    } else {
        (game.takes_channel() && reader.is_busy(game.place)?)
            .then_some("an earlier game is still going on in this game's channel")
    })
}

pub(super) fn shift_moments(line: &mut BackupLine, shifted: impl Fn(Moment) -> Moment) {
    let shift = |moment: &mut Moment| *moment = shifted(*moment);
    match line {
        BackupLine::Game(game) => game.shift_moments(&shifted),
        BackupLine::Tournament(tournament) => tournament.shift_moments(&shifted),
        BackupLine::Table(table) => shift(&mut table.rests_until),
        BackupLine::Challenge(challenge) => shift(&mut challenge.made),
        BackupLine::Unshown(unshown) => shift(&mut unshown.since),
        BackupLine::Upload { upload, .. } => {
            if let When::Clock(moment) = &mut upload.expiry {
                shift(moment);
            }
        }
        BackupLine::Outbox(entry) => {
            shift(&mut entry.since);
            entry.owed.shift_moments(&shifted);
        }
        BackupLine::ServerSettings { .. }
        | BackupLine::Preferences { .. }
        | BackupLine::Standing(_)
        | BackupLine::Tally { .. }
        | BackupLine::Solver(_)
        | BackupLine::LostGame { .. }
        | BackupLine::Board { .. }
        | BackupLine::Review { .. }
        | BackupLine::Reach { .. }
        | BackupLine::Bout(_)
        | BackupLine::Season { .. }
        | BackupLine::Series(_)
        | BackupLine::Bar { .. }
        | BackupLine::Question(_)
        | BackupLine::Vote { .. }
        | BackupLine::Voter { .. }
        | BackupLine::Daily(_)
        | BackupLine::WeekScore(_)
        | BackupLine::PuzzleCount { .. }
        | BackupLine::Holiday { .. }
        | BackupLine::Subscriber { .. }
        | BackupLine::Link(_)
        | BackupLine::LinkCode(_)
        | BackupLine::Ladder(_)
        | BackupLine::MemberRoles(_)
        | BackupLine::Drills { .. }
        | BackupLine::UploadReview { .. }
        | BackupLine::End { .. } => {}
    }
}

pub(super) fn put(writer: &mut Writer, line: BackupLine, version: u32) -> Result<(), StoreError> {
    match line {
        BackupLine::ServerSettings { server, settings } => writer.put_server_settings(server, &settings)?,
        BackupLine::Preferences { server, user, preferences } => writer.put_preferences(server, user, &preferences)?,
        BackupLine::Standing(standing) => writer.put_standing(&standing)?,
        BackupLine::Tally { server, user, opponent, tally } => writer.put_tally(server, user, opponent, &tally)?,
        BackupLine::Solver(solver) => writer.put_solver(&solver)?,
        BackupLine::Challenge(challenge) => writer.put_challenge(&challenge)?,
        BackupLine::Game(game) => {
            writer.put_game(None, &game)?;
            if version == 1 {
                upgrade::count_result(writer, &game)?;
            }
        }
        BackupLine::LostGame { server, game } => writer.put_key(Shelf::LostGames.key([server.0, game.0])),
        BackupLine::Outbox(entry) => writer.put_outbox_entry(&entry)?,
        BackupLine::Unshown(unshown) => writer.put(Shelf::Unshown.key([unshown.server.0, unshown.game.0]), &unshown)?,
        BackupLine::Board { server, game, revision, message } => {
            writer.swap_board(server, game, revision, message)?;
        }
        BackupLine::Review { server, game, review } => writer.put_review(server, Source::Game(game), &review)?,
        BackupLine::Upload { upload, sheets } => writer.put_upload(&upload, sheets)?,
        BackupLine::Reach { place, reach } => writer.put_reach(place, reach)?,
        BackupLine::Tournament(tournament) => writer.put_tournament(None, &tournament)?,
        BackupLine::Bout(bout) => writer.put_bout(&bout)?,
        BackupLine::Table(table) => writer.put_table(&table)?,
        BackupLine::Season { server, season } => writer.put_season(server, &season)?,
        BackupLine::Series(series) => writer.put_series(&series)?,
        BackupLine::Bar { server, user, bar } => writer.put_bar(server, user, Some(bar))?,
        BackupLine::Question(question) => writer.put_question(&question)?,
        BackupLine::Vote { server, poll, user, choice } => writer.put_vote(server, poll, user, &choice)?,
        BackupLine::Voter { server, game, user } => writer.put_voter(server, game, user),
        BackupLine::Daily(daily) => writer.put_daily(&daily)?,
        BackupLine::Ladder(ladder) => writer.put_ladder(&ladder)?,
        BackupLine::MemberRoles(member) => writer.put_member_roles(&member)?,
        BackupLine::LinkCode(code) => writer.put_link_code(&code)?,
        BackupLine::Link(link) => writer.put_link(&link)?,
        BackupLine::Subscriber { server, user, subscriber } => writer.put_subscriber(server, user, &subscriber)?,
        BackupLine::Holiday { server, user, holiday } => writer.put_holiday(server, user, Some(holiday))?,
        BackupLine::WeekScore(score) => writer.put_week_score(&score)?,
        BackupLine::PuzzleCount { server, week, solved } => writer.put_puzzle_count(server, week, solved)?,
        BackupLine::Drills { server, user, drills } => writer.put_drills(server, user, &drills)?,
        BackupLine::UploadReview { server, upload, number, review } => {
            writer.put_review(server, Source::Upload { upload, number }, &review)?;
        }
        BackupLine::End { .. } => {}
    }
    Ok(())
}
