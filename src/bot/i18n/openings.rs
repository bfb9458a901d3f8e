//! The name of an opening, in a reader's language.

use super::{Words, say};
use crate::model::study::opening::Opening;

/// Translates the longest beginning of the name that the language has, such as its family. The rest stays English.
pub fn name(Opening { name, .. }: Opening, words: Words) -> String {
    let mut ends = [name.len()].into_iter().chain(name.rmatch_indices([':', ',']).map(|(end, _)| end));
    let Some((known, rest)) = ends.find_map(|end| Some((words.own(&id(&name[..end]))?, &name[end..]))) else {
        return name.to_owned();
    };
    match rest.strip_prefix(": ") {
        Some(variation) if known.contains(':') => format!("{known}, {variation}"),
        Some(variation) => say!(words, "opening-with-variation", family = known, variation = variation),
        None => known + rest,
    }
}

/// Makes `opening-kings-indian-defense` of "King's Indian Defense".
fn id(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_ascii_lowercase().replace('\'', "");
    let parts = plain.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
    Vec::from_iter(["opening"].into_iter().chain(parts)).join("-")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::model::study::opening::all;

    #[test]
    fn what_a_language_knows_of_a_name_is_translated() {
        for (language, english, translated) in [
            ("de", "Vienna Game: Falkbeer Variation", "Wiener Partie: Falkbeer Variation"),
            (
                "cs",
                "Sicilian Defense: Najdorf Variation, Opocensky Variation",
                "Sicilská obrana: Najdorfova varianta, Opocensky Variation",
            ),
            ("es", "London System, with Be2", "Sistema Londres, with Be2"),
            ("ru", "Grünfeld Defense", "Защита Грюнфельда"),
            ("fr", "Future Gambit: Main Line", "Future Gambit: Main Line"),
        ] {
            assert_eq!(name(Opening { eco: "A00", name: english }, Words::of(language)), translated);
        }
    }

    #[test]
    fn english_has_the_names_of_the_list_and_a_message_for_each_family() {
        let words = Words::english();
        all().for_each(|opening| assert_eq!(name(opening, words), opening.name));
        let families = BTreeSet::from_iter(all().filter_map(|opening| opening.name.split([':', ',']).next()));
        let unknown = Vec::from_iter(families.into_iter().filter(|family| words.own(&id(family)).is_none()));
        assert!(unknown.is_empty(), "{unknown:?}");
    }
}
