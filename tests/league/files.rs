use pins_and_paws::league::{
    FileKind, MAX_SHEET_BYTES, MAX_SHEET_ROWS, SheetError, SheetOptions, read_sheet,
};

use crate::{BALLS, MARKS, check, games, options, problems, read};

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
fn windows_code_pages() {
    for (name, expected, encoding, is_doubtful) in [
        (&b"Jos\xe9 M\xfcller"[..], "José Müller", "windows-1252", false),
        (b"\xda\xe1\xed \x81\xc7\x98", "علي پاک", "windows-1256", false),
        (b"\xcc\xe0\xf0\xe8\xff", "Мария", "windows-1251", true),
    ] {
        let sheet = read([b"Name,Score\n", name, b",150"].concat());
        assert_eq!(
            (sheet.games[0].bowler.as_deref(), sheet.encoding.as_str()),
            (Some(expected), encoding)
        );
        assert_eq!(problems(&sheet) == ["2 doubtful-encoding (kept)"], is_doubtful);
    }
    let polish = b"Name,Score\n\xa3ukasz,150";
    assert_eq!(problems(&read(polish)), ["2 doubtful-encoding (kept)"]);
    assert_eq!(
        games(&read_sheet(polish, &options(r#"{"encoding":"CP1250"}"#)).unwrap()),
        ["2 Łukasz 150"]
    );
}

#[test]
fn a_broken_character_is_reported() {
    let sheet = read(["Name,Score\nسارا,150\nA".as_bytes(), b"\xff,160"].concat());
    assert_eq!(
        (sheet.games.len(), problems(&sheet)),
        (2, vec!["3 doubtful-encoding (kept)".into()])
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
