use pins_and_paws_sheets::{DateOrder, Sheet, read_sheet};

use crate::{options, problems};

fn sheet(dates: &[&str], settings: &str) -> Sheet {
    let rows: Vec<String> = dates.iter().map(|date| format!("Ana;{date};150")).collect();
    read_sheet(format!("Name;Date;Score\n{}", rows.join("\n")), &options(settings)).unwrap()
}

fn days(sheet: &Sheet) -> Vec<&str> {
    sheet.games.iter().map(|game| game.date.as_deref().unwrap_or("none")).collect()
}

#[test]
fn one_day_in_many_spellings() {
    for date in [
        "2024-02-15",
        "2024/2/15",
        "20240215",
        "2-15-2024",
        "15/02/2024",
        "15.2.24",
        "45337",
        "45337.75",
        "February 15 2024 08:26:55",
        "Thursday, Feb 15th, 2024",
        "15-Feb-24",
        "Thu Feb 15 08:26:55 2024",
        "2024-02-15T23:26:55-05:00",
        "2/15/2024 8:26 PM",
        "1402/11/26",
        "۱۴۰۲/۱۱/۲۶",
        "26/11/1402",
        "پنجشنبه ۲۶ بهمن ۱۴۰۲",
    ] {
        let sheet = sheet(&[date], "{}");
        assert_eq!((days(&sheet), problems(&sheet)), (vec!["2024-02-15"], vec![]), "{date}");
    }
}

#[test]
fn solar_hijri_leap_years() {
    let dates = [
        "1403/05/12",
        "1403/12/30",
        "1404/01/01",
        "1399/12/30",
        "1402/12/30",
        "1403/07/31",
        "1300/01/01",
    ];
    let expected =
        ["2024-08-02", "2025-03-20", "2025-03-21", "2021-03-20", "none", "none", "1921-03-21"];
    assert_eq!(days(&sheet(&dates, "{}")), expected);
}

#[test]
fn what_is_no_date_is_reported() {
    for date in ["2023-02-29", "13/13/2024", "15-Feb", "Tuesday", "7", "1707955200", "2024-02"] {
        let sheet = sheet(&[date], "{}");
        assert_eq!(
            (days(&sheet), problems(&sheet)),
            (vec!["none"], vec!["2 bad-date (kept)".into()]),
            "{date}"
        );
    }
}

#[test]
fn one_date_settles_the_order_for_the_whole_file() {
    let day_first = sheet(&["01/02/2024", "15/02/2024"], "{}");
    assert_eq!(
        (days(&day_first), day_first.date_order),
        (vec!["2024-02-01", "2024-02-15"], Some(DateOrder::Dmy))
    );
    assert_eq!(days(&sheet(&["01/02/2024", "02/15/2024"], "{}")), ["2024-01-02", "2024-02-15"]);
    assert_eq!(days(&sheet(&["03/03/2024"], "{}")), ["2024-03-03"]);
}

#[test]
fn an_unsettled_order_is_one_problem() {
    for dates in
        [["2024-02-15", "01/02/2024", "03/04/2024"], ["2024-02-15", "15/02/2024", "02/15/2024"]]
    {
        let sheet = sheet(&dates, "{}");
        assert_eq!(days(&sheet), ["2024-02-15", "none", "none"]);
        assert_eq!(problems(&sheet), ["3 ambiguous-dates (kept)"]);
    }
}

#[test]
fn a_given_order_is_kept_to() {
    let sheet = sheet(&["01/02/2024", "15/02/2024"], r#"{"dateOrder":"mdy"}"#);
    assert_eq!(days(&sheet), ["2024-01-02", "none"]);
    assert_eq!(problems(&sheet), ["3 bad-date (kept)"]);
}

#[test]
fn a_short_date_in_persian_digits_may_be_solar_hijri() {
    let asked = sheet(&["۰۳/۰۵/۲۲", "۰۳/۰۳/۲۹"], "{}");
    assert_eq!(problems(&asked), ["2 ambiguous-dates (kept)"]);
    assert!(asked.date_orders.contains(&DateOrder::SolarHijri));
    assert_eq!(
        days(&sheet(&["۰۳/۰۵/۲۲", "۹۹/۱۲/۳۰"], r#"{"dateOrder":"solar-hijri"}"#)),
        ["2024-08-12", "2021-03-20"]
    );
}

#[test]
fn a_season_whose_years_come_first_is_not_spread_over_decades() {
    let dates = ["24/02/01", "24/02/15", "24/02/22"];
    assert_eq!(problems(&sheet(&dates, "{}")), ["2 ambiguous-dates (kept)"]);
    assert_eq!(days(&sheet(&dates, r#"{"dateOrder":"ymd"}"#))[1], "2024-02-15");
}

#[test]
fn a_date_after_today_is_kept_and_reported() {
    let sheet = sheet(
        &["2024-02-15", "2042-02-15", "2024-02-01", "2042-02-15"],
        r#"{"today":"2024-02-15"}"#,
    );
    assert_eq!(
        (days(&sheet)[1], problems(&sheet)),
        ("2042-02-15", vec!["3 future-date (kept)".into()])
    );
}
