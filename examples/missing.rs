//! Lists the messages that each translation lacks, and which its readers therefore see in English.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

use fluent_syntax::ast::Entry;

fn ids(file: &Path) -> io::Result<BTreeSet<String>> {
    let source = fs::read_to_string(file)?;
    let mut ids = BTreeSet::new();
    for entry in fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(sound, _)| sound).body {
        if let Entry::Message(message) = entry {
            ids.extend(message.value.map(|_| message.id.name.to_owned()));
            ids.extend(message.attributes.iter().map(|attribute| format!("{}.{}", message.id.name, attribute.id.name)));
        }
    }
    Ok(ids)
}

fn main() -> io::Result<ExitCode> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales");
    let english = ids(&folder.join("en.ftl"))?;
    let mut is_whole = true;
    let files: BTreeSet<_> = fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<io::Result<_>>()?;
    for file in files {
        let missing = Vec::from_iter(english.difference(&ids(&file)?).cloned());
        println!("{}: {} missing", file.file_name().unwrap_or_default().display(), missing.len());
        missing.iter().for_each(|id| println!("  {id}"));
        is_whole &= missing.is_empty();
    }
    Ok(if is_whole { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
