//! Writing a backup from one snapshot of a database, which may be in use.

use std::io::{self, Write};
use std::path::Path;

use super::error::{BackupError, check_covered};
use crate::model::puzzles::Week;
use crate::model::time::Now;
use crate::model::{ChannelId, GameId, Place, ServerId, UploadId, UserId};
use crate::notation::pgn::Sheet;
use crate::shards::Shards;
use crate::store::db::open::Check;
use crate::store::db::{Key, Reader, Shelf};
use crate::store::error::OpenError;
use crate::store::format::line::{BackupLine, Header};
use crate::store::format::{FORMAT, ShownBoard, Stored, Upload};
use crate::store::open::inspect;
use crate::store::records::{opponent_in_key, voter_in_key};

#[derive(Debug)]
pub struct Exported {
    pub records: u64,
    /// The list holds the names of the unreadable records, and of those that are of no use without them.
    pub left_out: Vec<String>,
}

/// Writes the records of `shards`, or all, unless a page is damaged. Blocks.
pub fn export(database: &Path, shards: Option<Shards>, out: impl Write) -> Result<Exported, BackupError> {
    check_there(database)?;
    inspect(database, Check::EveryPage, |reader| write(reader, shards, out))?.ok_or(BackupError::NoDatabase)?
}

pub(super) fn check_there(database: &Path) -> Result<(), BackupError> {
    match database.metadata() {
        Ok(metadata) if metadata.len() > 0 => Ok(()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(OpenError::Io(error).into()),
        _ => Err(BackupError::NoDatabase),
    }
}

pub(super) fn write(reader: &Reader, shards: Option<Shards>, out: impl Write) -> Result<Exported, BackupError> {
    check_covered(reader.shards()?, shards)?;
    let is_wanted = |server: ServerId| shards.is_none_or(|shards| shards.serves(server));
    let mut backup = Backup { reader, out, records: 0, left_out: Vec::new() };
    let clock = reader.clock()?.unwrap_or(Now::BEGINNING);
    backup.write(&Header { sachmat_backup: FORMAT, clock, shards: shards.or(reader.shards()?) })?;
    reader.servers()?.into_iter().filter(|&server| is_wanted(server)).try_for_each(|server| backup.server(server))?;
    let unreadable =
        reader.unreadable_keys()?.into_iter().filter(|key| key.part(0).map(ServerId).is_none_or(is_wanted));
    let left_out: Vec<String> = unreadable.chain(backup.left_out.drain(..)).map(|key| key.to_string()).collect();
    backup.write(&BackupLine::End { records: backup.records, left_out: left_out.len() as u64 })?;
    backup.out.flush()?;
    Ok(Exported { records: backup.records, left_out })
}

struct Backup<'a, W> {
    reader: &'a Reader<'a>,
    out: W,
    records: u64,
    left_out: Vec<Key>,
}

impl<W: Write> Backup<'_, W> {
    fn server(&mut self, server: ServerId) -> Result<(), BackupError> {
        let id = |key: &Key| key.parts::<2>()[1];
        self.shelf(Shelf::ServerSettings, server, |_, settings| BackupLine::ServerSettings { server, settings })?;
        self.shelf(Shelf::Preferences, server, |key, preferences| BackupLine::Preferences {
            server,
            user: UserId(id(key)),
            preferences,
        })?;
        self.shelf(Shelf::Standings, server, |_, standing| BackupLine::Standing(standing))?;
        self.shelf(Shelf::VariantStandings, server, |_, standing| BackupLine::Standing(standing))?;
        self.shelf(Shelf::Tallies, server, |key, tally| BackupLine::Tally {
            server,
            user: UserId(id(key)),
            opponent: opponent_in_key(key),
            tally,
        })?;
        self.shelf(Shelf::Solvers, server, |_, solver| BackupLine::Solver(solver))?;
        self.shelf(Shelf::Challenges, server, |_, challenge| BackupLine::Challenge(challenge))?;
        self.shelf(Shelf::Games, server, |_, game| BackupLine::Game(game))?;
        let latest = GameId(self.reader.next_game_id(server)?.0 - 1);
        if latest.0 > 0 && self.reader.game(server, latest)?.is_none() {
            self.put(&BackupLine::LostGame { server, game: latest })?;
        }
        self.shelf(Shelf::Outbox, server, |_, entry| BackupLine::Outbox(entry))?;
        self.shelf(Shelf::Boards, server, |key, ShownBoard { revision, message }| BackupLine::Board {
            server,
            game: GameId(id(key)),
            revision,
            message,
        })?;
        self.shelf(Shelf::Reviews, server, |key, review| BackupLine::Review { server, game: GameId(id(key)), review })?;
        self.shelf(Shelf::Reaches, server, |key, reach| BackupLine::Reach {
            place: Place { server, channel: ChannelId(id(key)) },
            reach,
        })?;
        for id in self.reader.tournament_ids(server)? {
            if let Some(tournament) = self.reader.tournament(server, id)? {
                self.put(&BackupLine::Tournament(Box::new(tournament)))?;
            }
        }
        self.shelf(Shelf::Series, server, |_, series| BackupLine::Series(series))?;
        self.shelf(Shelf::Bouts, server, |_, bout| BackupLine::Bout(bout))?;
        self.shelf(Shelf::Tables, server, |_, table| BackupLine::Table(table))?;
        self.shelf(Shelf::Seasons, server, |_, season| BackupLine::Season { server, season })?;
        self.shelf(Shelf::Bars, server, |key, bar| BackupLine::Bar { server, user: UserId(id(key)), bar })?;
        self.shelf(Shelf::Questions, server, |_, question| BackupLine::Question(question))?;
        self.shelf(Shelf::Votes, server, |key, choice| {
            let (poll, user) = voter_in_key(key);
            BackupLine::Vote { server, poll, user, choice }
        })?;
        for (game, user) in self.reader.voters(server)? {
            self.put(&BackupLine::Voter { server, game, user })?;
        }
        self.shelf(Shelf::Dailies, server, |_, daily| BackupLine::Daily(daily))?;
        self.shelf(Shelf::Drills, server, |key, drills| BackupLine::Drills { server, user: UserId(id(key)), drills })?;
        self.shelf(Shelf::Subscribers, server, |key, subscriber| BackupLine::Subscriber {
            server,
            user: UserId(id(key)),
            subscriber,
        })?;
        self.shelf(Shelf::Holidays, server, |key, holiday| BackupLine::Holiday {
            server,
            user: UserId(id(key)),
            holiday,
        })?;
        self.shelf(Shelf::WeekScores, server, |_, score| BackupLine::WeekScore(score))?;
        self.shelf(Shelf::PuzzleCounts, server, |key, solved| BackupLine::PuzzleCount {
            server,
            week: Week(id(key) as u32),
            solved,
        })?;
        self.shelf(Shelf::Links, server, |_, link| BackupLine::Link(link))?;
        self.shelf(Shelf::LinkCodes, server, |_, code| BackupLine::LinkCode(code))?;
        self.shelf(Shelf::Ladders, server, |_, ladder| BackupLine::Ladder(ladder))?;
        self.shelf(Shelf::MemberRoles, server, |_, member| BackupLine::MemberRoles(member))?;
        self.uploads(Shelf::Uploads, server)?;
        self.uploads(Shelf::SharedUploads, server)?;
        self.shelf(Shelf::UploadReviews, server, |key, review| {
            let [_, upload, number] = key.parts();
            BackupLine::UploadReview { server, upload: UploadId(upload), number: number as u32, review }
        })
    }

    fn uploads(&mut self, shelf: Shelf, server: ServerId) -> Result<(), BackupError> {
        for entry in self.reader.entries::<Upload>(shelf.key([server.0]))? {
            let (key, upload) = entry?;
            let sheets: Vec<Sheet> =
                self.reader.scan(Shelf::Sheets.key::<2>(key.parts()))?.collect::<Result<_, _>>()?;
            // Games are known by their place in the file, so none can be left out of it.
            if sheets.len() == upload.games as usize {
                self.put(&BackupLine::Upload { upload, sheets })?;
            } else {
                self.left_out.push(key);
            }
        }
        Ok(())
    }

    fn shelf<T: Stored>(
        &mut self,
        shelf: Shelf,
        server: ServerId,
        line: impl Fn(&Key, T) -> BackupLine,
    ) -> Result<(), BackupError> {
        for entry in self.reader.entries(shelf.key([server.0]))? {
            let (key, value) = entry?;
            self.put(&line(&key, value))?;
        }
        Ok(())
    }

    fn put(&mut self, line: &BackupLine) -> io::Result<()> {
        self.records += 1;
        self.write(line)
    }

    fn write(&mut self, line: &impl Stored) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, &line.record())?;
        self.out.write_all(b"\n")
    }
}
