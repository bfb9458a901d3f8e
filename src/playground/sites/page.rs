//! What a person does on the two sites, for the playground's page: look, edit a profile, and play an arranged game.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Site, SiteFault, Sites, lichess};

const PEOPLE: [(&str, u16); 3] = [("Alice", 1850), ("Bob", 1120), ("Carol", 2240)];
/// Paul Morphy played this in Paris in 1858.
const OPERA_GAME: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 \
    O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";
const LEGALS_MATE: &str = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#";
const STUDY: &str = "Openings";
const CHAPTERS: [(&str, &str); 2] = [
    (
        "Italian1",
        "[Event \"Openings: The Italian Game\"]\n[ChapterName \"The Italian Game\"]\n\n\
         1. e4 e5 2. Nf3 Nc6 3. Bc4 { The bishop looks at f7. [%cal Gc4f7] } Bc5 (3... Nf6 4. Ng5 (4. d3) d5) 4. c3 *\n\n",
    ),
    (
        "CaroKann",
        "[Event \"Openings: The Caro-Kann\"]\n[ChapterName \"The Caro-Kann\"]\n[Orientation \"black\"]\n\n\
         1. e4 c6 2. d4 d5 3. e5 (3. Nc3 dxe4 4. Nxe4) Bf5 *\n\n",
    ),
];

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SiteAct {
    Look,
    Profile { site: Site, name: String, location: String, blitz: u16 },
    Play { id: String, moves: String, result: String },
    Outage { site: Site, down: bool },
}

impl Sites {
    /// Gives the page's first three people an account on each site, some games and a study.
    pub(in crate::playground) fn add_samples(&self) {
        for site in [Site::Lichess, Site::ChessCom] {
            for (name, rating) in PEOPLE {
                self.account(site, name, |account| account.rate("blitz", rating));
            }
            self.add_game(site, "Alice", "Bob", LEGALS_MATE, "1-0");
            self.add_game(site, "Carol", "Alice", OPERA_GAME, "1-0");
        }
        self.add_game(Site::Lichess, "Bob", "Carol", "d4 d5 c4 e6", "*");
        for (id, pgn) in CHAPTERS {
            self.add_study(&format!("{STUDY}/{id}"), pgn);
        }
        self.add_study(STUDY, &CHAPTERS.map(|(_, pgn)| pgn).concat());
        // The bot may still wait for a challenge of an earlier run, whose id must not come again.
        self.shared.state.lock().ids_given = self.shared.date().as_second().unsigned_abs();
    }

    /// Carries out an act, and returns all that the page shows.
    pub(in crate::playground) fn perform(&self, act: SiteAct) -> Value {
        match act {
            SiteAct::Look => {}
            SiteAct::Profile { site, name, location, blitz } => self.account(site, &name, |account| {
                account.location = location;
                account.rate("blitz", blitz);
            }),
            SiteAct::Play { id, moves, result } => {
                // Move numbers may be pasted with the moves.
                let moves = moves.split([' ', '\n', '.']).filter(|word| word.starts_with(char::is_alphabetic));
                let is_aborted = result == "aborted";
                self.play_challenge(&id, &Vec::from_iter(moves).join(" "), if is_aborted { "*" } else { &result });
                if is_aborted {
                    self.change_game(&id, |game| game.status = "aborted");
                }
            }
            SiteAct::Outage { site, down: true } => self.fail(site, "", usize::MAX, SiteFault::Status(503)),
            SiteAct::Outage { site, down: false } => {
                self.shared.state.lock().rules.faults.retain(|fault| fault.site != site)
            }
        }
        self.show()
    }

    fn show(&self) -> Value {
        let (date, state) = (self.shared.date(), self.shared.state.lock());
        let site = |site: Site| {
            let accounts = state.accounts.iter().filter(|((own, _), _)| *own == site).map(|(_, account)| {
                json!({ "name": account.name, "location": account.location, "blitz": account.ratings.get("blitz") })
            });
            let games = state.games.iter().rev().filter(|game| game.site == site).map(|game| {
                json!({ "title": format!("{} – {} · {}", game.white, game.black, game.result), "link": game.link() })
            });
            let study = json!({ "title": STUDY, "link": format!("https://lichess.org/study/{STUDY}") });
            json!({
                "site": site,
                "down": state.rules.faults.iter().any(|fault| fault.site == site),
                "accounts": Vec::from_iter(accounts),
                "links": Vec::from_iter(games.chain((site == Site::Lichess).then_some(study))),
            })
        };
        let open = state.challenges.iter().rev().filter_map(|(id, form)| {
            let game = state.games.iter().find(|game| game.id == *id);
            let is_open = game.map_or(!lichess::has_expired(form, date), |game| game.is_in_play());
            let is_usual = form.get("variant").is_none_or(|variant| variant == "standard");
            let moves = game.map_or(if is_usual { LEGALS_MATE.trim_end_matches(" Nd5#") } else { "" }, |it| &it.moves);
            let title = form.get("users")?.replace(',', " – ");
            is_open.then(|| json!({ "id": id, "title": title, "moves": moves, "begun": game.is_some() }))
        });
        json!({ "sites": [site(Site::Lichess), site(Site::ChessCom)], "challenges": Vec::from_iter(open) })
    }
}
