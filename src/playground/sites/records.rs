//! What the stand-ins know of accounts and games.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Site {
    Lichess,
    ChessCom,
}

#[derive(Clone, Debug, Default)]
pub struct SiteAccount {
    pub name: String,
    /// It is chess.com's `player_id`.
    pub number: u64,
    /// The keys are the site's own: `bullet`, `blitz`, `rapid`, `classical`, `correspondence` or `daily`.
    pub ratings: BTreeMap<&'static str, u16>,
    pub is_provisional: bool,
    pub location: String,
    pub bio: String,
    pub is_marked: bool,
    pub is_closed: bool,
    /// Lichess withholds the texts of a muted account.
    pub is_muted: bool,
}

impl SiteAccount {
    pub fn rate(&mut self, speed: &'static str, rating: u16) {
        self.ratings.insert(speed, rating);
    }

    /// Returns the number of games and the deviation that each rating has.
    pub(super) fn certainty(&self) -> (u32, u32) {
        if self.is_provisional { (3, 200) } else { (200, 50) }
    }
}

#[derive(Clone, Debug)]
pub struct SiteGame {
    pub site: Site,
    pub id: String,
    pub white: String,
    pub black: String,
    /// The moves are in SAN, with spaces between them.
    pub moves: String,
    /// The result is written as in PGN.
    pub result: String,
    /// The status and the variant have Lichess's names.
    pub status: &'static str,
    pub variant: String,
    pub fen: Option<String>,
    pub ended: Timestamp,
    /// If this is set, it is served in place of the PGN that the fields above would make.
    pub pgn: Option<String>,
}

impl SiteGame {
    pub(super) fn new(site: Site, id: String, names: [&str; 2], moves: &str, result: &str, ended: Timestamp) -> Self {
        let status = match result {
            "*" => "started",
            "1/2-1/2" => "draw",
            _ if moves.ends_with('#') => "mate",
            _ => "resign",
        };
        let ([white, black], moves, result) = (names.map(str::to_owned), moves.to_owned(), result.to_owned());
        let variant = "standard".to_owned();
        SiteGame { site, id, white, black, moves, result, status, variant, fen: None, ended, pgn: None }
    }

    pub(super) fn link(&self) -> String {
        match self.site {
            Site::Lichess => format!("https://lichess.org/{}", self.id),
            Site::ChessCom => format!("https://www.chess.com/game/live/{}", self.id),
        }
    }

    pub(super) fn is_in_play(&self) -> bool {
        self.status == "started"
    }

    /// Lichess holds back the last three plies of a game in play, but none of the first five.
    pub(super) fn shown_moves(&self) -> Vec<&str> {
        let mut plies = Vec::from_iter(self.moves.split_whitespace());
        if self.is_in_play() {
            plies.truncate(plies.len().saturating_sub(3).max(5));
        }
        plies
    }

    pub(super) fn to_pgn(&self, [white_rating, black_rating]: [u16; 2]) -> String {
        if let Some(pgn) = &self.pgn {
            return pgn.clone();
        }
        let mut tags = vec![
            ("Event", "Casual blitz game".to_owned()),
            ("Site", if self.site == Site::Lichess { self.link() } else { "Chess.com".to_owned() }),
            ("Date", self.ended.strftime("%Y.%m.%d").to_string()),
            ("White", self.white.clone()),
            ("Black", self.black.clone()),
            ("Result", self.result.clone()),
            ("WhiteElo", white_rating.to_string()),
            ("BlackElo", black_rating.to_string()),
            ("TimeControl", "180+2".to_owned()),
        ];
        tags.extend((self.site == Site::ChessCom).then(|| ("Link", self.link())));
        let variant = match self.variant.as_str() {
            "standard" => None,
            "fromPosition" => Some("From Position".to_owned()),
            name => Some(name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()),
        };
        tags.extend(variant.map(|name| ("Variant", name)));
        tags.extend(self.fen.iter().flat_map(|fen| [("FEN", fen.clone()), ("SetUp", "1".to_owned())]));
        let tags: String = tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();
        let first = usize::from(self.fen.as_ref().is_some_and(|fen| fen.contains(" b ")));
        let moves = (first..).zip(self.shown_moves()).map(|(ply, san)| match ply % 2 {
            0 => format!("{}. {san} ", ply / 2 + 1),
            _ => format!("{san} "),
        });
        format!("{tags}\n{}{}\n\n", moves.collect::<String>(), self.result)
    }
}

impl super::State {
    /// Returns the blitz ratings of White and Black.
    pub(super) fn ratings_in(&self, game: &SiteGame) -> [u16; 2] {
        let rating = |name| self.account(game.site, name)?.ratings.get("blitz").copied();
        [game.white.as_str(), &game.black].map(|name| rating(name).unwrap_or(1500))
    }
}
