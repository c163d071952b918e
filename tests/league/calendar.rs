use pins_and_paws::league::Day;

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

#[test]
fn a_day_is_stored_as_it_is_written() {
    for text in ["0001-01-01", "2000-02-29", "2024-02-15", "9999-12-31"] {
        let stored = serde_json::to_value(day(text)).unwrap();
        assert_eq!(stored, text);
        assert_eq!(serde_json::from_value::<Day>(stored).unwrap(), day(text));
    }
}

#[test]
fn a_day_that_the_calendar_lacks_is_refused() {
    for text in ["0000-12-31", "1900-02-29", "2024-04-31", "2024-13-01", "2024-01-00", "2024-2-15"]
    {
        assert_eq!(Day::parse(text), None, "{text}");
    }
    for (year, month, day) in [(10_000, 1, 1), (u32::MAX, 1, 1), (2024, 257, 1), (2024, 1, 257)] {
        assert_eq!(Day::new(year, month, day), None);
    }
}

/// The puzzle of the day is chosen by this number.
#[test]
fn days_are_numbered_from_the_first() {
    assert_eq!(["0001-01-01", "2024-02-15"].map(|text| day(text).number()), [0, 738_930]);
    assert_eq!(day("2024-02-26").after(7), Some(day("2024-03-04")));
    assert_eq!([1, u32::MAX].map(|days| day("9999-12-31").after(days)), [None; 2]);
    assert_eq!(day("2023-12-31").days_from(day("2024-12-31")), 366);
}

#[test]
fn spreadsheets_and_unix_count_from_their_own_days() {
    let expected = [None, Day::new(1901, 1, 1), Day::new(2024, 2, 15), None];
    assert_eq!([366, 367, 45_337, u32::MAX].map(Day::from_serial), expected);
    let expected = [Day::new(1969, 12, 31), Day::new(1970, 1, 1), Day::new(2001, 9, 9), None];
    assert_eq!([-1, 0, 1_000_000_000, i64::MAX].map(Day::from_unix_time), expected);
}

#[test]
fn known_solar_hijri_days_convert_both_ways() {
    for (text, solar @ (year, month, day_of_month)) in [
        ("1921-03-21", (1300, 1, 1)),
        ("1979-02-11", (1357, 11, 22)),
        ("2000-01-01", (1378, 10, 11)),
        ("2021-03-20", (1399, 12, 30)),
        ("2024-03-19", (1402, 12, 29)),
        ("2024-03-20", (1403, 1, 1)),
        ("2024-09-21", (1403, 6, 31)),
        ("2024-09-22", (1403, 7, 1)),
        ("2025-03-20", (1403, 12, 30)),
        ("2025-03-21", (1404, 1, 1)),
        ("2122-03-20", (1500, 12, 29)),
    ] {
        assert_eq!(day(text).to_solar_hijri(), Some(solar));
        assert_eq!(Day::from_solar_hijri(year, month, day_of_month), Some(day(text)));
    }
    for text in ["0001-01-01", "1921-03-20", "2122-03-21", "9999-12-31"] {
        assert_eq!(day(text).to_solar_hijri(), None, "{text}");
    }
}

#[test]
fn the_solar_hijri_days_follow_each_other_with_no_gap() {
    let mut next = day("1921-03-21");
    for (year, month) in (1299..=1501).flat_map(|year| (0..=13).map(move |month| (year, month))) {
        for day_of_month in 0..=32 {
            if let Some(found) = Day::from_solar_hijri(year, month, day_of_month) {
                assert_eq!(
                    (found, found.to_solar_hijri()),
                    (next, Some((year, month, day_of_month)))
                );
                next = next.after(1).unwrap();
            }
        }
    }
    assert_eq!(next, day("2122-03-21"));
}

#[test]
fn a_day_is_one_that_the_calendar_has_written_in_one_way() {
    for text in ["2028-02-29", "2000-02-29", "2027-12-31", "0001-01-01"] {
        assert_eq!(Day::parse(text).unwrap().to_string(), text);
    }
    for text in [
        "2027-02-29",
        "2100-02-29",
        "2027-04-31",
        "2027-00-01",
        "2027-01-00",
        "2027-1-02",
        "+027-01-02",
    ] {
        assert_eq!(Day::parse(text), None, "{text}");
    }
}
