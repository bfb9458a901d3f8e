//! Every page of the manual is short, and its links lead somewhere.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const MOST_WORDS: usize = 1_500;

/// Returns the Markdown files under a folder, apart from those that tools have put there.
fn pages(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name == "target" || name == "node_modules" {
            continue;
        }
        if entry.file_type().unwrap().is_dir() {
            found.extend(pages(&entry.path()));
        } else if name.ends_with(".md") {
            found.push(entry.path());
        }
    }
    found
}

/// Returns a page without its blocks of code.
fn prose(page: &str) -> String {
    page.split("```").step_by(2).collect()
}

/// Returns the addresses of a page's links and pictures, other than those on the web.
fn links(page: &str) -> Vec<String> {
    let text: String = prose(page).split('`').step_by(2).collect();
    let mut found = Vec::new();
    for (start, end) in [("](", ')'), ("src=\"", '"'), ("href=\"", '"')] {
        let addresses = text.split(start).skip(1).filter_map(|rest| rest.split(end).next());
        found.extend(addresses.filter(|address| !address.contains(':')).map(str::to_owned));
    }
    found
}

/// Returns the anchors that GitHub gives a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&sign| sign.is_alphanumeric() || sign == '-' || sign == '_').collect()
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    if anchor.is_empty() {
        return target.exists();
    }
    fs::read_to_string(target).is_ok_and(|text| anchors(&text).iter().any(|it| it == anchor))
}

/// Fails with all the faults that `check` finds, given each page's path and text.
fn check_pages(check: impl Fn(&Path, &str) -> Vec<String>) {
    let pages = pages(Path::new(ROOT));
    assert!(!pages.is_empty());
    let mut report = String::new();
    for page in pages {
        for fault in check(&page, &fs::read_to_string(&page).unwrap()) {
            report += &format!("\n{}: {fault}", page.strip_prefix(ROOT).unwrap().display());
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn no_page_is_too_long() {
    check_pages(|_, text| {
        let words = text.split_whitespace().count();
        if words > MOST_WORDS { vec![format!("{words} words")] } else { Vec::new() }
    });
}

#[test]
fn every_link_leads_to_its_file_and_heading() {
    check_pages(|page, text| links(text).into_iter().filter(|link| !resolves(page, link)).collect());
}

#[test]
fn code_holds_neither_links_nor_headings() {
    let page = "# The club's `/mod` page\n[a](a.md#b) `[c](d)` [e](https://example.org) <img src=\"f.png\">\n\
                ```sh\n# g\n[h](i)\n```\n";
    assert_eq!(links(page), ["a.md#b", "f.png"]);
    assert_eq!(anchors(page), ["the-clubs-mod-page"]);
}
