use pins_and_paws::league::sheet::ENCODINGS;
use pins_and_paws::league::{
    FileKind, MAX_SHEET_BYTES, MAX_SHEET_ROWS, Sheet, SheetError, SheetOptions, read_sheet,
};

use crate::{BALLS, MARKS, check, games, options, problems, read};

fn one_game(name: &str, encoding: &str) -> Vec<u8> {
    let encoding = encoding_rs::Encoding::for_label(encoding.as_bytes()).unwrap();
    encoding.encode(&format!("Name,Score\n{name},150\n")).0.into_owned()
}

fn read_as(file: &[u8], encoding: &str) -> Result<Sheet, SheetError> {
    read_sheet(file, &options(&format!(r#"{{"encoding":"{encoding}"}}"#)))
}

#[test]
fn lines_are_true_under_any_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let lines = [
            "",
            "Name,Note,Game",
            "Ana,\"two",
            "",
            &format!("more\",{MARKS}"),
            " ",
            ",,",
            "Bo,,X 7",
            "Cy,,150",
        ];
        check(&lines.join(end), &["3 Ana @", "9 Cy 150"], &["8 unfinished-game"]);
    }
    check("Name,Score\r\nAna,100\rBo,101\n\r\nCy,102", &["2 Ana 100", "3 Bo 101", "5 Cy 102"], &[]);
}

#[test]
fn separators_and_quotes() {
    for file in [
        format!("Name;Game\nDiaz, Ana;{BALLS}"),
        format!("Name\tGame\nDiaz, Ana\t{BALLS}"),
        format!("\"Name\",\"Game\"\n\"Diaz, Ana\",\"{BALLS}\""),
        format!("Name, Game\n \"Diaz, Ana\" , \"{BALLS}\""),
        format!("sep=;\nDiaz, Ana;{}", BALLS.replace(',', ";")),
    ] {
        check(&file, &["2 Diaz, Ana @"], &[]);
    }
    check(
        "Name,Score\n\"Big\" Al,100\n\"Al \"\"Big\"\"\",101",
        &["2 \"Big\" Al 100", "3 Al \"Big\" 101"],
        &[],
    );
}

#[test]
fn a_stray_quote_swallows_no_row_in_silence() {
    let expected = ["2 Ana 100", "3 Bo 101", "4 Cy 102"];
    check("Name,Score\n\"Ana,100\nBo,101\nCy,102\n", &expected, &["2 stray-quote (kept)"]);
    check("Name,Score\n\"Ana,100\nBo,101\n\"Cy\",102", &expected, &["2 stray-quote (kept)"]);
    assert!(
        problems(&read("Name,Score\nAna,100\n\",101\n\",102"))
            .contains(&"3 stray-quote (kept)".into())
    );
}

#[test]
fn unicode_with_or_without_a_byte_order_mark() {
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}نام\tامتیاز\r\nسارا\t۱۵۰\r\n");
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            assert_eq!(
                (games(&read(bytes)), problems(&read(bytes))),
                (vec!["2 سارا 150".into()], vec![])
            );
        }
    }
}

#[test]
fn other_encodings_are_guessed_and_a_weak_guess_is_reported() {
    for (name, encoding, is_doubtful) in [
        ("José Müller", "windows-1252", false),
        ("سارا", "windows-1256", false),
        ("علي پاک", "windows-1256", false),
        ("Мария", "windows-1251", true),
        ("Мария Кузнецова", "windows-1251", false),
        ("Łukasz", "windows-1250", true),
        ("山田太郎", "shift_jis", false),
        ("김민수", "euc-kr", false),
    ] {
        let sheet = read(one_game(name, encoding));
        assert_eq!((sheet.games[0].bowler.as_deref(), &*sheet.encoding), (Some(name), encoding));
        assert_eq!(problems(&sheet) == ["2 doubtful-encoding (kept)"], is_doubtful, "{name}");
    }
}

#[test]
fn a_name_too_short_to_guess_from_is_reported_and_can_be_put_right() {
    for (name, encoding) in [("علي", "windows-1256"), ("Иван", "windows-1251")] {
        let file = one_game(name, encoding);
        assert_eq!(problems(&read(&file)), ["2 doubtful-encoding (kept)"]);
        let sheet = read_as(&file, encoding).unwrap();
        assert_eq!((games(&sheet), problems(&sheet)), (vec![format!("2 {name} 150")], vec![]));
    }
}

#[test]
fn an_encoding_has_many_labels() {
    let respelled = [
        ("UTF_8", "utf-8"),
        ("utf16", "utf-16le"),
        ("UTF 16 BE", "utf-16be"),
        ("Latin-1", "windows-1252"),
        ("iso_8859_1", "windows-1252"),
        ("usascii", "windows-1252"),
        ("CP-1250", "windows-1250"),
        ("win1256", "windows-1256"),
        ("cp874", "windows-874"),
        ("sjis", "shift_jis"),
    ];
    for (label, name) in respelled.into_iter().chain(ENCODINGS.map(|name| (name, name))) {
        assert_eq!(read_as(b"", label).unwrap().encoding, name);
    }
    for label in ["", "replacement", "x-user-defined", "cp1"] {
        assert_eq!(
            read_as(b"", label),
            Err(SheetError::UnknownEncoding { encoding: label.into() })
        );
    }
}

#[test]
fn a_broken_character_is_reported() {
    let file = ["Name,Score\nسارا,150\nA".as_bytes(), b"\xff,160"].concat();
    assert_eq!(problems(&read(&file)), ["2 doubtful-encoding (kept)"]);
    let sheet = read_as(&file, "utf-8").unwrap();
    assert_eq!(games(&sheet)[0], "2 سارا 150");
    assert_eq!(problems(&sheet), ["3 doubtful-encoding (kept)"]);
}

#[test]
fn only_a_workbook_has_tabs() {
    assert_eq!(
        read_sheet("Ana,150", &options(r#"{"tab":"A"}"#)),
        Err(SheetError::UnknownTab { tab: "A".into(), tabs: vec![] })
    );
}

#[test]
fn a_file_that_is_no_sheet_is_named() {
    let noise: Vec<u8> =
        (0..2000u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for (file, kind) in [
        (&b"PK\x03\x04\x14\0"[..], FileKind::Workbook),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", FileKind::Workbook),
        (b"\x89PNG\r\n", FileKind::Picture),
        (b"\xff\xd8\xff\xe0", FileKind::Picture),
        (b"%PDF-1.7", FileKind::Document),
        (b"<!DOCTYPE html>", FileKind::Document),
        (b"{\n  \"version\": 1 }", FileKind::Json),
        (&noise, FileKind::Binary),
        (&[0; 100], FileKind::Binary),
    ] {
        assert_eq!(read_sheet(file, &SheetOptions::default()), Err(SheetError::NotASheet { kind }));
    }
}

#[test]
fn an_empty_file_has_no_games() {
    for file in ["", "\u{feff}", "\n\n", "Name,Date,Game\n"] {
        check(file, &[], &[]);
    }
}

#[test]
fn limits() {
    let refusal = |file: &[u8], settings| read_sheet(file, &options(settings)).unwrap_err();
    let too_large = vec![b'\n'; MAX_SHEET_BYTES as usize + 1];
    assert_eq!(refusal(&too_large, "{}"), SheetError::SheetTooLarge { limit: MAX_SHEET_BYTES });
    let too_many =
        format!("Name,G1,G2,G3,G4\n{}", "A,99,99,99,99\n".repeat(MAX_SHEET_ROWS as usize / 4 + 1));
    assert_eq!(
        refusal(too_many.as_bytes(), "{}"),
        SheetError::TooManyRows { limit: MAX_SHEET_ROWS }
    );
    assert_eq!(
        refusal(b"", r#"{"encoding":"klingon"}"#),
        SheetError::UnknownEncoding { encoding: "klingon".into() }
    );
}
