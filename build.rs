//! Embeds every file in `assets/locales`, so that a new language is one new file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/locales");
    let mut entries = Vec::new();
    for file in fs::read_dir("assets/locales")? {
        if let Some(code) = file?.file_name().to_str().and_then(|name| name.strip_suffix(".ftl")) {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/{code}.ftl")"#);
            entries.push(format!("({code:?}, include_str!({path}))"));
        }
    }
    entries.sort();
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("locales.rs"), format!("&[{}]", entries.join(", ")))
}
