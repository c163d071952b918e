use std::io::{Cursor, Write};

use pins_and_paws_sheets::{FileKind, ProblemCause, RowCause, SheetError, read_sheet};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::{MARKS, code, fixture, games, options, problems, read};

const BOOKS: [&str; 3] = ["league.xlsx", "league.xls", "league.ods"];
const TABS: [&str; 4] = ["Cover", "Old", "Week 1", "Week 2"];

fn refusal(file: impl AsRef<[u8]>) -> SheetError {
    read_sheet(file, &options("{}")).unwrap_err()
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// One tab of these cells, whose shared string 0 is `shared`.
fn xlsx(cells: &str, shared: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("[Content_Types].xml", "<Types/>"),
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/a.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#),
        ("xl/sharedStrings.xml", &format!("<sst><si><t>{shared}</t></si></sst>")),
        (
            "xl/worksheets/a.xml",
            &format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"),
        ),
    ])
}

/// One tab, whose one cell holds `content` and is repeated.
fn ods(rows: u64, columns: u64, content: &str, manifest: &str) -> Vec<u8> {
    let tab = format!(
        r#"<table:table table:name="A"><table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">{content}</table:table-cell></table:table-row></table:table>"#
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", manifest),
        ("content.xml", &tab),
    ])
}

#[test]
fn the_first_visible_tab_with_games_is_read_by_its_row_numbers() {
    for book in BOOKS {
        let sheet = read(fixture(book));
        assert_eq!(
            (sheet.tab.as_deref(), &sheet.tabs),
            (Some("Week 1"), &TABS.map(String::from).into())
        );
        assert_eq!(
            games(&sheet),
            ["4 Diaz, \"Ana\" 2024-02-15 180".into(), format!("6 سارا 2024-02-15 167 {MARKS}")],
            "{book}"
        );
        let lines: Vec<_> = sheet.problems.iter().map(|it| (it.line, it.skipped)).collect();
        assert_eq!(lines, [(1, false), (7, true)], "{book}");
        assert_eq!(
            sheet.problems[0].cause,
            ProblemCause::Row(RowCause::OtherTabs { tabs: vec!["Old".into(), "Week 2".into()] })
        );
    }
}

#[test]
fn any_tab_can_be_chosen() {
    for book in BOOKS.map(fixture) {
        let sheet = read_sheet(&book, &options(r#"{"tab":"Old"}"#)).unwrap();
        assert_eq!((games(&sheet), problems(&sheet)), (vec!["2 Zed 99".into()], vec![]));
        assert_eq!(
            read_sheet(&book, &options(r#"{"tab":"Week 3"}"#)),
            Err(SheetError::UnknownTab {
                tab: "Week 3".into(),
                tabs: TABS.map(String::from).into()
            })
        );
    }
}

#[test]
fn a_locked_workbook_is_named() {
    let locked_ods =
        ods(1, 1, "", "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>");
    for book in [fixture("locked.xlsx"), locked_ods] {
        assert_eq!(refusal(book), SheetError::PasswordProtected {});
    }
}

#[test]
fn a_workbook_that_is_cut_short_is_named() {
    for book in BOOKS.map(fixture) {
        assert_eq!(refusal(&book[..book.len() / 2]), SheetError::DamagedFile {});
    }
}

#[test]
fn another_archive_is_named() {
    let named = |parts: &[(&str, &str)], kind| {
        assert_eq!(refusal(zipped(parts)), SheetError::NotASheet { kind })
    };
    named(&[("scores.csv", "Ana,150")], FileKind::Workbook);
    named(
        &[("[Content_Types].xml", "<Types/>"), ("word/document.xml", "<a/>")],
        FileKind::Document,
    );
}

#[test]
fn cells_may_lie_far_apart_and_in_any_order() {
    let cells = r#"<c r="XFD1048576" t="s"><v>0</v></c><c r="B1"><v>150</v></c><c r="A1" t="s"><v>0</v></c>"#;
    assert_eq!(games(&read(xlsx(cells, "Ana"))), ["1 Ana 150"]);
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused_whatever_it_declares() {
    let mut book = xlsx(&" ".repeat(64_000_000), "");
    assert_eq!(refusal(&book), SheetError::WorkbookTooLarge { limit: 64_000_000 });

    let last = |mark: &[u8]| book.windows(4).rposition(|bytes| bytes == mark).unwrap();
    for size in [last(b"PK\x03\x04") + 22, last(b"PK\x01\x02") + 24] {
        book[size..size + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    assert!(["workbook-too-large", "damaged-file"].contains(&&*code(refusal(&book))));
}

#[test]
fn a_small_workbook_cannot_repeat_its_way_to_a_huge_one() {
    let long = "a".repeat(30_000);
    let far_right: String =
        (1..3000).map(|row| format!(r#"<c r="XFD{row}"><v>1</v></c>"#)).collect();
    for (book, expected) in [
        (xlsx(&r#"<c t="s"><v>0</v></c>"#.repeat(2000), &long), "workbook-too-large"),
        (xlsx(&far_right, ""), "workbook-too-large"),
        (fixture("far-apart.xls"), "too-many-cells"),
        (ods(1_000_000, 99, "1", ""), "too-many-cells"),
        (ods(u64::MAX, u64::MAX, "1", ""), "too-many-cells"),
        (ods(1000, 1000, &long, ""), "workbook-too-large"),
        (ods(1000, 1000, r#"<text:s text:c="30000"/>"#, ""), "workbook-too-large"),
    ] {
        assert_eq!(code(refusal(book)), expected);
    }
}

#[test]
fn a_file_on_which_the_library_panics_is_refused() {
    assert_eq!(code(refusal(fixture("broken.xls"))), "damaged-file");
}

/// Tabs of comma-separated rows. A row that begins with `~` is hidden.
fn tabs(tabs: &[(&str, &str)]) -> Vec<u8> {
    const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let row = |line: &str| {
        let cells = line.trim_start_matches('~').split(',');
        let cells: String =
            cells.map(|cell| format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#)).collect();
        format!(r#"<row hidden="{}">{cells}</row>"#, line.starts_with('~'))
    };
    let (mut parts, mut sheets, mut links) = (Vec::new(), String::new(), String::new());
    for (id, (name, rows)) in tabs.iter().enumerate() {
        sheets += &format!(r#"<sheet name="{name}" r:id="t{id}"/>"#);
        links += &format!(
            r#"<Relationship Id="t{id}" Type="{KIND}/worksheet" Target="worksheets/{id}.xml"/>"#
        );
        let rows: String = rows.lines().map(row).collect();
        parts.push((
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let book =
        format!(r#"<Relationship Id="a" Type="{KIND}/officeDocument" Target="xl/workbook.xml"/>"#);
    parts.extend([
        ("[Content_Types].xml".into(), "<Types/>".into()),
        ("_rels/.rels".into(), format!("<Relationships>{book}</Relationships>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{sheets}</sheets></workbook>")),
    ]);
    zipped(&parts.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect::<Vec<_>>())
}

#[test]
fn proven_games_outrank_an_earlier_tabs_guess() {
    let sheet = read(tabs(&[("Notes", "Name,Ladder\nOla,140"), ("Scores", "Name,Score\nOla,151")]));
    assert_eq!((sheet.tab.as_deref(), games(&sheet)), (Some("Scores"), vec!["2 Ola 151".into()]));
}

#[test]
fn a_tab_a_week_can_be_read_as_one_sheet() {
    let book = tabs(&[
        ("Standings", "Name,Pins,Games,Avg\nOla,604,4,151"),
        ("Week 1", "2024-02-15\nName,G1,G2\nOla,151,163"),
        ("Week 2", "Name,G1,G2\nOla,149,l41"),
        ("Fun night", "Name,Score\nOla,99"),
    ]);
    assert_eq!(read(&book).like_tabs, ["Week 1", "Week 2"]);
    let sheet = read_sheet(&book, &options(r#"{"allTabs":true}"#)).unwrap();
    assert_eq!(games(&sheet), ["3 Ola 2024-02-15 151", "3 Ola 2024-02-15 163", "2 Ola 149"]);
    let weeks: Vec<_> = sheet.games.iter().map(|game| game.week.as_deref().unwrap()).collect();
    assert_eq!((weeks, sheet.tables.len()), (vec!["1", "1", "2"], 1));
    assert_eq!(problems(&sheet), ["1 other-tabs (kept)", "2 bad-total"]);
    assert_eq!(sheet.problems[1].tab.as_deref(), Some("Week 2"));
}

#[test]
fn hidden_rows_are_read_and_mentioned() {
    let sheet = read(tabs(&[("A", "Name,Score\nOla,151\n~Jan,122\n~Ewa,149\nPiotr,163")]));
    assert_eq!((sheet.games.len(), problems(&sheet)), (4, vec!["3 hidden-rows (kept)".into()]));
    assert_eq!(sheet.problems[0].cause, ProblemCause::Row(RowCause::HiddenRows { rows: 2 }));
}

#[test]
fn an_ods_has_merged_cells_and_hidden_rows_too() {
    let cell = |span: &str, text: &str| {
        format!(
            r#"<table:table-cell {span} office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let down = r#"table:number-rows-spanned="2""#;
    let rows = [
        ("", cell("", "Name") + &cell("", "Score")),
        ("", cell("", "Jan") + &cell(down, "122")),
        ("", cell("", "Ewa") + "<table:covered-table-cell/>"),
        ("", cell(down, "Ola") + &cell("", "151")),
        (
            r#"table:visibility="filter""#,
            "<table:covered-table-cell/>".to_owned() + &cell("", "163"),
        ),
    ];
    let rows = rows
        .map(|(state, cells)| format!("<table:table-row {state}>{cells}</table:table-row>"))
        .concat();
    let sheet = read(zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", ""),
        ("content.xml", &format!(r#"<table:table table:name="A">{rows}</table:table>"#)),
    ]));
    assert_eq!(games(&sheet), ["2 Jan 122", "4 Ola 151", "5 Ola 163"]);
    assert_eq!(problems(&sheet), ["3 no-game", "5 hidden-rows (kept)"]);
}

#[test]
fn a_formula_with_no_value_is_reported_and_one_of_empty_text_is_not() {
    let row = |cells: &str| {
        format!(
            r#"<c r="A1" t="s"><v>0</v></c></row><row r="2"><c r="A2"><v>151</v></c></row><row r="3">{cells}"#
        )
    };
    let unsaved = read(xlsx(&row(r#"<c r="A3"><f>170-22</f><v/></c>"#), "Score"));
    assert_eq!(
        unsaved.problems[0].cause,
        ProblemCause::Row(RowCause::UnreadCell { text: "=170-22".into() })
    );
    assert!(
        read(xlsx(&row(r#"<c r="A3" t="str"><f>""</f><v/></c>"#), "Score")).problems.is_empty()
    );
}
