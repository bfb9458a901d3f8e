//! The commands of settings, lists, rankings, accounts, roles and moderation, and which handler each button goes to.

pub mod accounts;
pub mod forget;
pub mod holiday;
pub mod lists;
pub mod lobby;
pub mod moderation;
pub mod ranking;
pub mod roles;
pub mod settings;
pub mod zones;

use super::buttons::PeopleButton;
use crate::bot::failure::Handled;
use crate::bot::request::Request;
use crate::club::Listing;
use crate::model::people::SeasonEnd;
use crate::rules::Variant;

pub async fn press(request: &Request, button: PeopleButton) -> Handled {
    match button {
        PeopleButton::Games { page } => lists::turn_games(request, Listing::Of(request.user()), page).await,
        PeopleButton::GamesOf { user, page } => lists::turn_games(request, Listing::Of(user), page).await,
        PeopleButton::LiveGames { page } => lists::turn_games(request, Listing::Live, page).await,
        PeopleButton::Waiting { page } => lists::turn_waiting(request, page).await,
        PeopleButton::FindGame {} => lobby::offer_games(request).await,
        PeopleButton::Seek { time } => lobby::seek(request, time.0).await,
        PeopleButton::Join { challenge } => lobby::join(request, challenge).await,
        PeopleButton::SwitchPings {} => lobby::set_pings(request, |is_on| !is_on).await,
        PeopleButton::StopPings {} => lobby::set_pings(request, |_| false).await,
        PeopleButton::LinkAccount {} => accounts::offer_sites(request).await,
        PeopleButton::AskUsername { site } => accounts::ask_username(request, site.0).await,
        PeopleButton::Leaderboard { page } => ranking::turn_page(request, Variant::Standard, None, page).await,
        PeopleButton::VariantLeaderboard { variant, page } => ranking::turn_page(request, variant.0, None, page).await,
        PeopleButton::Solvers { page } => ranking::turn_solvers(request, page).await,
        PeopleButton::Season { number, page } => {
            ranking::turn_page(request, Variant::Standard, Some(number), page).await
        }
        PeopleButton::VariantSeason { variant, number, page } => {
            ranking::turn_page(request, variant.0, Some(number), page).await
        }
        PeopleButton::Forget { user } => forget::confirm_forgetting(request, user).await,
        PeopleButton::EndSeason { number, keeps_ratings, name } => {
            moderation::end_season(request, SeasonEnd { number, keeps_ratings, name: name.0 }).await
        }
        PeopleButton::Back {} => holiday::come_back(request).await,
        PeopleButton::CheckLink { site, code } => accounts::check(request, site.0, code).await,
        PeopleButton::Unlink { site } => accounts::unlink(request, site.0).await,
        PeopleButton::SiteHeading { .. } => accounts::show_links(request).await,
        PeopleButton::NeverMind {} => moderation::never_mind(request).await,
        PeopleButton::KeepData {} => forget::keep_data(request).await,
    }
}
