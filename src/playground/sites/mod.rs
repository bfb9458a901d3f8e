//! Stand-ins for Lichess and chess.com, each on a port of its own and on the time of a [`Discord`].
//!
//! They are strict: what a polite client never does is noted as a breach. Moves are only text to them.

mod chesscom;
mod lichess;
mod page;
mod records;
mod serve;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use page::SiteAct;
use parking_lot::Mutex;
pub use records::{Site, SiteAccount, SiteGame};
pub use serve::SiteFault;
use tokio::sync::watch;

use super::driver::Discord;
use super::server::{Port, Server, StartError};

/// A form holds the fields of an open challenge, as the bot sent them.
pub type Form = BTreeMap<String, String>;

/// Both sites run until the last clone of this is dropped.
#[derive(Clone)]
pub struct Sites {
    shared: Arc<Shared>,
    _running: watch::Receiver<()>,
}

struct Shared {
    discord: Arc<Server>,
    bases: [String; 2],
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The name in the key is in lower case.
    accounts: BTreeMap<(Site, String), SiteAccount>,
    /// Games and challenges are listed oldest first.
    games: Vec<SiteGame>,
    challenges: Vec<(String, Form)>,
    /// A study's PGN is kept under `id`, and a chapter's under `id/chapter`.
    studies: BTreeMap<String, String>,
    ids_given: u64,
    rules: serve::Rules,
}

impl Sites {
    pub async fn start(discord: &Discord) -> Result<Sites, StartError> {
        Ok(Sites::start_on([Port::bind(0).await?, Port::bind(0).await?], discord))
    }

    pub(super) fn start_on(ports: [Port; 2], discord: &Discord) -> Sites {
        let bases = ports.each_ref().map(Port::base);
        let shared = Arc::new(Shared { discord: Arc::clone(&discord.server), bases, state: Mutex::default() });
        let (wanted, running) = watch::channel(());
        for (site, port) in [Site::Lichess, Site::ChessCom].into_iter().zip(ports) {
            serve::spawn(Arc::clone(&shared), site, port, wanted.clone());
        }
        Sites { shared, _running: running }
    }

    /// Returns `http://127.0.0.1:PORT`, where the bot sends what it would send to the site.
    pub fn base(&self, site: Site) -> String {
        self.shared.bases[site as usize].clone()
    }

    /// Changes an account, which is first made if the site has none of that name.
    pub fn account(&self, site: Site, name: &str, change: impl FnOnce(&mut SiteAccount)) {
        change(self.shared.state.lock().open_account(site, name));
    }

    /// Makes the site forget an account, as chess.com does with a name that was changed.
    pub fn remove_account(&self, site: Site, name: &str) {
        self.shared.state.lock().accounts.remove(&(site, name.to_lowercase()));
    }

    /// Adds a game that has just ended or, with the result `*`, goes on. Returns its link.
    pub fn add_game(&self, site: Site, white: &str, black: &str, moves: &str, result: &str) -> String {
        let mut state = self.shared.state.lock();
        let game = SiteGame::new(site, state.fresh_id(site), [white, black], moves, result, self.shared.date());
        let link = game.link();
        state.put_game(game);
        link
    }

    /// Changes the game that has this link or id.
    pub fn change_game(&self, link: &str, change: impl FnOnce(&mut SiteGame)) {
        self.shared.state.lock().games.iter_mut().find(|game| link.ends_with(&game.id)).map(change);
    }

    /// Serves PGN as the study `id`, or as the chapter `id/chapter`.
    pub fn add_study(&self, path: &str, pgn: &str) {
        self.shared.state.lock().studies.insert(path.to_owned(), pgn.to_owned());
    }

    /// Returns the id and the form of each challenge that the bot has opened, oldest first.
    pub fn challenges(&self) -> Vec<(String, Form)> {
        self.shared.state.lock().challenges.clone()
    }

    /// The two whom a challenge names play it, as far as `moves`. Returns whether it was still there to be played.
    pub fn play_challenge(&self, id: &str, moves: &str, result: &str) -> bool {
        lichess::play_challenge(&mut self.shared.state.lock(), id, moves, result, self.shared.date()).is_some()
    }

    /// Stages a fault for the next requests whose method and path contain `text`.
    pub fn fail(&self, site: Site, text: &str, times: usize, fault: SiteFault) {
        self.shared.state.lock().rules.stage(site, text, times, fault);
    }

    /// Calls off the faults that have not struck yet.
    pub fn heal(&self) {
        self.shared.state.lock().rules.faults.clear();
    }

    /// Returns the latest requests, oldest first, such as `GET /api/user/ann`.
    pub fn requests(&self) -> Vec<String> {
        self.shared.state.lock().rules.requests.iter().cloned().collect()
    }

    /// Counts those of [`Self::requests`] that contain `text`.
    pub fn count(&self, text: &str) -> usize {
        self.requests().iter().filter(|line| line.contains(text)).count()
    }

    /// Returns the User-Agent of the latest request.
    pub fn user_agent(&self) -> String {
        self.shared.state.lock().rules.user_agent.clone()
    }

    /// Returns the rules that the bot has broken. A test should end by finding none.
    pub fn breaches(&self) -> Vec<String> {
        self.shared.state.lock().rules.breaches.clone()
    }
}

impl Shared {
    fn date(&self) -> jiff::Timestamp {
        self.discord.read(|world| world.clock.date())
    }
}

impl State {
    fn open_account(&mut self, site: Site, name: &str) -> &mut SiteAccount {
        let number = self.accounts.values().map(|account| account.number).max().unwrap_or(1000) + 1;
        let fresh = || SiteAccount { name: name.to_owned(), number, ..SiteAccount::default() };
        self.accounts.entry((site, name.to_lowercase())).or_insert_with(fresh)
    }

    fn account(&self, site: Site, name: &str) -> Option<&SiteAccount> {
        self.accounts.get(&(site, name.to_lowercase()))
    }

    fn put_game(&mut self, game: SiteGame) {
        self.open_account(game.site, &game.white);
        self.open_account(game.site, &game.black);
        self.games.retain(|old| old.id != game.id);
        self.games.push(game);
    }

    /// Returns an account's games, oldest first, or nothing if there is no such account.
    fn games_of(&self, site: Site, name: &str) -> Option<Vec<&SiteGame>> {
        self.account(site, name)?;
        let plays = |game: &&SiteGame| [&game.white, &game.black].iter().any(|it| it.eq_ignore_ascii_case(name));
        let mut games = Vec::from_iter(self.games.iter().filter(|game| game.site == site).filter(plays));
        games.sort_by_key(|game| game.ended);
        Some(games)
    }

    fn fresh_id(&mut self, site: Site) -> String {
        self.ids_given += 1;
        match site {
            Site::Lichess if self.ids_given < 10_000 => format!("Game{:04}", self.ids_given),
            Site::Lichess => format!("{:08x}", self.ids_given as u32),
            Site::ChessCom => (100_000_000_000 + self.ids_given).to_string(),
        }
    }
}
