//! FIDE's tournament report file (TRF), which other programs and the rating officers read.

use jiff::Timestamp;

use super::{Cell, Format, Points, Team, Tournament};
use crate::model::play::Seat;
use crate::model::time::Date;

const NAME_WIDTH: usize = 33;

impl Tournament {
    /// Writes the report up to the first round that is not over, since the format has no game in progress. It
    /// goes by rounds, so an arena has none.
    pub fn report(&self) -> Option<String> {
        let over = self.rounds.iter().take_while(|round| round.is_over()).cloned().collect();
        let so_far = Tournament { rounds: over, ..self.clone() };
        let table = so_far.crosstable();
        let mut standings = so_far.standings();
        // The format ranks everybody.
        standings.sort_by_key(|it| (it.rank, it.player));
        let (kind, system) = match self.format {
            Format::Swiss => ("Individual: Swiss-System (Dutch)", "FIDE_DUTCH"),
            Format::RoundRobin if self.cycles() > 1 => ("Individual: Double Round Robin", "FIDE_DOUBLEROUNDROBIN"),
            Format::TeamMatch => ("Team: Match", "CUSTOM_TEAM_ROUNDROBIN"),
            Format::RoundRobin => ("Individual: Round Robin", "BERGER_ROUNDROBIN"),
            Format::Knockout => ("Individual: Knockout", "CUSTOM_KNOCKOUT"),
            Format::Arena => return None,
        };
        // Readers would count rounds that never came as everybody's absence.
        let length =
            if self.is_open() && self.format != Format::Knockout { self.length } else { Some(table.columns()) };
        let header = [
            ("012", Some(plain_line(&self.name))),
            ("042", self.started.map(day)),
            ("052", self.ended().map(day)),
            ("062", Some(self.entrants.len().to_string())),
            ("092", Some(kind.to_owned())),
            ("122", Some(self.time.to_string())),
            ("142", length.map(|length| length.to_string())),
            ("152", Some(self.first_color.pick("W", "B").to_owned()).filter(|_| self.format == Format::Swiss)),
            ("192", Some(system.to_owned())),
        ];
        let mut lines =
            Vec::from_iter(header.into_iter().filter_map(|(code, value)| Some(format!("{code} {}\n", value?))));
        for (player, entrant) in self.entrants.iter().enumerate() {
            let name = if let Seat::Person(person) = &entrant.seat { plain_line(&person.name) } else { "?".to_owned() };
            let rating = entrant.rating.map(|points| points.clamp(1, 9999).to_string()).unwrap_or_default();
            let rank = standings.iter().take_while(|it| it.player != player).count() + 1;
            let number = player + 1;
            let points = table.points(player).0 as f64 / 2.0;
            let cells = String::from_iter(table.0[player].iter().map(|&it| cell(it)));
            lines.push(format!(
                "001 {number:4}      {name:NAME_WIDTH$.NAME_WIDTH$} {rating:>4}{:28}{points:4.1} {rank:4}{cells}\n",
                ""
            ));
        }
        for team in Team::BOTH.into_iter().filter(|_| self.format == Format::TeamMatch) {
            let members = String::from_iter(self.members(team).iter().map(|player| format!(" {:4}", player + 1)));
            lines.push(format!("013 {:31.31}{members}\n", plain_line(self.team_name(team))));
        }
        Some(lines.concat())
    }
}

fn cell(cell: Cell) -> String {
    let (opponent, color, sign) = match cell {
        Cell::Played { opponent, color, points: Points::WIN } => (opponent, color, '1'),
        Cell::Played { opponent, color, points: Points::DRAW } => (opponent, color, '='),
        Cell::Played { opponent, color, .. } => (opponent, color, '0'),
        Cell::Forfeit { opponent, color, is_won } => (opponent, color, if is_won { '+' } else { '-' }),
        Cell::Bye => return "  0000 - U".to_owned(),
        Cell::Unpaired | Cell::Undecided { .. } => return "  0000 - Z".to_owned(),
    };
    format!("  {:4} {} {sign}", opponent + 1, color.pick('w', 'b'))
}

/// Spells a name in ASCII. The format has fixed columns and names no encoding, so readers miscount any other letter.
fn plain_line(text: &str) -> String {
    let spaced = |text: &str| text.replace(|sign: char| sign.is_control() || sign.is_whitespace(), " ");
    let line = spaced(&deunicode::deunicode_with_tofu(&spaced(text), "?"));
    if line.trim().is_empty() { "?" } else { line.trim() }.to_owned()
}

fn day(date: Date) -> String {
    Timestamp::from_second(date.0).unwrap_or_default().strftime("%Y/%m/%d").to_string()
}
