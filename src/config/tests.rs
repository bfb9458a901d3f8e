use super::*;

const TOKEN: &str = "MTIz.Gx_y-z.abcDEF";
const CLEAN: &str = "# A comment\nDISCORD_TOKEN=MTIz.Gx_y-z.abcDEF\n\nDATABASE_PATH=C:\\hry #1\\šachy.redb\n";

fn load(file: impl AsRef<[u8]>, environment: &[(&str, &str)]) -> Result<Settings, ConfigError> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(".env"), file).unwrap();
    let environment = |name: &str| environment.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string());
    Settings::read(environment, folder.path())
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = CLEAN.replace(" #1", " 1");
    let crlf = clean.replace('\n', "\r\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let copies = [
        clean.clone().into_bytes(),
        crlf.clone().into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.trim_end().into(),
        format!("\u{feff}{crlf}").into_bytes(),
        utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{crlf}"), u16::to_be_bytes),
        [b"# N\xe1vod\n", clean.as_bytes()].concat(),
    ];
    for (index, copy) in copies.iter().enumerate() {
        let settings = load(copy, &[]).unwrap();
        assert_eq!(settings.token.unwrap().reveal(), TOKEN, "copy {index}");
        assert_eq!(settings.database, Path::new("C:\\hry 1\\šachy.redb"), "copy {index}");
    }
}

#[test]
fn a_file_in_another_encoding_is_refused_with_its_cause() {
    let bare_utf16 = |bytes: fn(u16) -> [u8; 2]| CLEAN.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let lone_surrogate = "\u{feff}A=b".encode_utf16().chain([0xd800]).flat_map(u16::to_le_bytes).collect();
    let cases = [
        (bare_utf16(u16::to_le_bytes), 1, BadText::ZeroBytes),
        (bare_utf16(u16::to_be_bytes), 1, BadText::ZeroBytes),
        (encoding_rs::WINDOWS_1250.encode(&CLEAN.replace(" #1", "")).0.into_owned(), 4, BadText::Malformed),
        (lone_surrogate, 1, BadText::Malformed),
    ];
    for (file, line, cause) in cases {
        assert_eq!(load(file, &[]).unwrap_err(), ConfigError::Line { line, problem: cause.into() });
    }
}

#[test]
fn a_token_reads_the_same_however_it_was_typed() {
    let lines = [
        "DISCORD_TOKEN=\"@\"",
        "DISCORD_TOKEN='@'  # mine",
        "DISCORD_TOKEN=“@”",
        "DISCORD_TOKEN=<@>",
        "  DISCORD_TOKEN = @  ",
        "DISCORD_TOKEN=\u{a0}@\u{200b}",
        "DISCORD_TOKEN=@ # mine",
        "export DISCORD_TOKEN=@",
        "\"DISCORD_TOKEN=@\" ",
        "discord_token=@",
        "DISCORD_TOKEN=Bot @",
        "DISCORD_TOKEN=\"bot @\"",
        "DISCORD_TOKEN=old\nDISCORD_TOKEN=@",
    ];
    for line in lines {
        assert_eq!(load(line.replace('@', TOKEN), &[]).unwrap().token.unwrap().reveal(), TOKEN, "{line}");
    }
}

#[test]
fn the_environment_comes_first_unless_it_is_empty() {
    assert_eq!(load(CLEAN, &[("DISCORD_TOKEN", "\"other\"")]).unwrap().token.unwrap().reveal(), "other");
    assert_eq!(load(CLEAN, &[("DISCORD_TOKEN", "")]).unwrap().token.unwrap().reveal(), TOKEN);
}

#[test]
fn the_example_has_every_default_and_a_placeholder() {
    let settings = load(include_str!("../../.env.example"), &[]).unwrap();
    assert_eq!(settings.token, Err(NoToken::Placeholder));
    assert_eq!((settings.database, settings.guild, settings.shards), (DEFAULT_DATABASE.into(), None, None));
}

#[test]
fn a_fault_is_named_and_never_shows_the_token() {
    let cases = [
        ("\n@", "line 2: expected NAME=value"),
        ("DISCORD_TOKEN: @", "line 1: expected NAME=value"),
        ("DISCORD_TOKEN=\"@", "line 1: a quote is opened"),
        ("{\\rtf1\\ansi DISCORD_TOKEN=@}", "line 1: expected NAME=value in plain text"),
        ("$env:DISCORD_TOKEN = \"@\"", "line 1: expected NAME=value"),
        ("DISCORD_GUILD_ID=@", "DISCORD_GUILD_ID is wrong"),
        ("DISCORD_GUILD_ID=0", "DISCORD_GUILD_ID is wrong"),
        ("DISCORD_API_BASE=localhost:80", "DISCORD_API_BASE is wrong"),
        ("DISCORD_API_BASE=http://localhost:80/api/v10", "DISCORD_API_BASE is wrong"),
        ("SITES=maybe", "SITES is wrong"),
        ("CONTACT=šárka", "CONTACT is wrong"),
        ("CHESSCOM_API_BASE=http://localhost:80/pub", "CHESSCOM_API_BASE is wrong"),
        ("SHARDS=0-8/8", "SHARDS is wrong"),
        ("SHARDS=3-1/8", "SHARDS is wrong"),
    ];
    for (file, cause) in cases {
        let message = load(file.replace('@', TOKEN), &[]).unwrap_err().to_string();
        assert!(message.contains(cause) && !message.contains(TOKEN), "{file}: {message}");
    }
    assert_eq!(load("DISCORD_TOKEN=MTIz. Gx", &[]).unwrap().token, Err(NoToken::Garbled));
    assert!(!format!("{:?}", load(CLEAN, &[]).unwrap()).contains(TOKEN));
}
