use pins_and_paws_sheets::{File, read_file};
use pins_and_paws_sheets::{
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

fn utf_16(text: &str) -> [(Vec<u8>, &'static str); 2] {
    let bytes = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    [(bytes(u16::to_le_bytes), "utf-16le"), (bytes(u16::to_be_bytes), "utf-16be")]
}

#[test]
fn unicode_is_never_in_doubt_and_its_byte_order_mark_outranks_the_option() {
    let marked = "\u{feff}نام\tامتیاز\r\nسارا\t۱۵۰\r\n";
    check(marked.trim_start_matches('\u{feff}'), &["2 سارا 150"], &[]);
    for (file, encoding) in utf_16(marked).into_iter().chain([(marked.into(), "utf-8")]) {
        for sheet in [read(&file), read_as(&file, "windows-1251").unwrap()] {
            assert_eq!((games(&sheet), problems(&sheet)), (vec!["2 سارا 150".into()], vec![]));
            assert_eq!(sheet.encoding, encoding);
        }
    }
}

#[test]
fn utf_16_with_no_mark_is_refused_until_it_is_named() {
    let long_note =
        format!("Name,Score,Note\n{}", format!("あい,150,{}\n", "あ".repeat(90)).repeat(50));
    for text in
        ["Bo,150", "Name,Score\nAna,150\n", "نام\tامتیاز\nسارا\t۱۵۰", "山田,150", &long_note]
    {
        for (file, encoding) in utf_16(text) {
            let refusal = read_sheet(&file, &SheetOptions::default()).unwrap_err();
            assert_eq!(refusal, SheetError::NotASheet { kind: FileKind::Binary }, "{text}");
            assert!(refusal.to_string().contains("UTF-16"));
            let named = read_as(&file, encoding).unwrap();
            assert_eq!((named.games[0].total, games(&named)), (150, games(&read(text))));
        }
    }
}

#[test]
fn zero_bytes_that_pad_a_file_do_no_harm() {
    check("Name,Score\nAna,150\n\0\0\0", &["2 Ana 150"], &[]);
}

#[test]
fn any_other_encoding_is_guessed_and_is_in_doubt_until_it_is_named() {
    for (name, encoding) in [
        ("José Müller", "windows-1252"),
        ("سارا", "windows-1256"),
        ("علي پاک", "windows-1256"),
        ("Мария", "windows-1251"),
        ("Мария Кузнецова", "windows-1251"),
        ("Łukasz", "windows-1250"),
        ("山田太郎", "shift_jis"),
        ("山田太郎", "iso-2022-jp"),
        ("김민수", "euc-kr"),
    ] {
        let file = one_game(name, encoding);
        let (guessed, named) = (read(&file), read_as(&file, encoding).unwrap());
        assert_eq!(
            (guessed.games[0].bowler.as_deref(), &*guessed.encoding),
            (Some(name), encoding)
        );
        assert_eq!(problems(&guessed), ["2 doubtful-encoding (kept)"], "{name}");
        assert_eq!((named.games, named.problems), (guessed.games, vec![]));
    }
}

#[test]
fn accents_are_joined_to_their_letters() {
    check("Name,Score\nJose\u{301},150\nJosé,160", &["2 José 150", "3 José 160"], &[]);
    check(
        "Name,Score\nا\u{653}رش,150\n\u{1100}\u{1175}\u{11b7},160",
        &["2 آرش 150", "3 김 160"],
        &[],
    );
}

#[test]
fn a_letter_that_a_keyboard_gives_is_left_as_it_is() {
    for name in ["\u{9b0}\u{9be}\u{9df}", "\u{95b}ara", "\u{fa19}田"] {
        assert_eq!(games(&read(format!("Name,Score\n{name},150"))), [format!("2 {name} 150")]);
    }
}

/// Sorting these marks in quadratic time would take hours.
#[test]
fn a_long_run_of_accents_is_read() {
    let accents = ["\u{301}", "\u{323}"].map(|accent| accent.repeat(200_000)).concat();
    let sheet = read(format!("Name,Score\nJose\u{301},150\nA{accents},160"));
    assert_eq!(
        (games(&sheet), problems(&sheet)),
        (vec!["2 José 150".into()], vec!["3 long-name".into()])
    );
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
fn an_encoding_goes_by_any_label_that_browsers_know() {
    for (label, name) in [
        ("UTF8", "utf-8"),
        ("utf-16", "utf-16le"),
        (" UTF-16BE ", "utf-16be"),
        ("latin1", "windows-1252"),
        ("iso-8859-1", "windows-1252"),
        ("us-ascii", "windows-1252"),
        ("cp1250", "windows-1250"),
        ("sjis", "shift_jis"),
        ("Big5", "big5"),
    ] {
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
fn a_broken_character_is_reported_whatever_encoding_is_named() {
    let file = ["Name,Score\nسارا,150\nA".as_bytes(), b"\xff,160"].concat();
    assert_eq!(problems(&read(&file)), ["2 doubtful-encoding (kept)"]);
    let marked = ["\u{feff}".as_bytes(), &file].concat();
    assert_eq!(problems(&read(marked)), ["3 doubtful-encoding (kept)"]);

    let misread = File::Text(String::from_utf8_lossy(&file).into_owned());
    let sheet = read_file(misread, &SheetOptions::default(), &mut ()).unwrap().into_sheet();
    assert_eq!(problems(&sheet), ["3 doubtful-encoding (kept)"]);

    let sheet = read_as(&file, "utf-8").unwrap();
    assert_eq!(games(&sheet), ["2 سارا 150", "3 A\u{fffd} 160"]);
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
