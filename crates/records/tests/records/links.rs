use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use pins_and_paws::league::season::{Line, Member};
use records::{Content, Kind, Link, MAX_LINK_LENGTH, RecordError};
use serde_json::{Value, json};

use crate::device::Device;
use crate::{fixture, json_fixture};

fn card(balls: Value) -> Value {
    json!({ "scorecard": { "bowler": "سارا <b>", "handicap": 27, "rules": { "noTap": 9 }, "balls": balls } })
}

fn a_match() -> Value {
    json!({ "match": { "record": json_fixture("jungle-match-v1.json")["record"], "names": ["Ana", ""] } })
}

fn a_night() -> Value {
    json!({ "night": json_fixture("night-v2.json") })
}

/// The whole record of that night.
fn a_record() -> Value {
    let night = Content::open(Kind::Night, &fixture("night-v2.json")).unwrap();
    json!({ "record": Device::holding("a", night).store.record("a").unwrap().text() })
}

fn link(content: &Value) -> Result<Link, RecordError> {
    Link::from_json(content.to_string().as_bytes())
}

/// A well-formed link around any content, as only a forger would make.
fn wrapped(content: &[u8]) -> String {
    let body =
        format!("1.{}", URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(content, 6)));
    format!("{body}.{:08x}", crc32fast::hash(body.as_bytes()))
}

#[test]
fn each_kind_of_link_reads_back() {
    let deal = json!({ "deal": { "setup": { "seed": "دست امروز", "first": 1 } } });
    for content in
        [card(json!([9, { "standing": [7, 10] }, "F"])), deal, a_match(), a_night(), a_record()]
    {
        let link = link(&content).unwrap();
        let text = link.write().unwrap();
        assert!(text.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c)), "{text}");
        assert!(
            text.len() < 2000,
            "a link of {} characters is too long for some chat apps",
            text.len()
        );
        assert_eq!(Link::open(&text).as_ref(), Ok(&link));
        assert_eq!(Link::open(&format!("{text}).")), Ok(link));
    }
}

#[test]
fn every_link_is_written_as_version_4() {
    let record = json!({ "version": 1, "setup": { "seed": "a", "first": 0 }, "actions": [] });
    let letter = json!({ "id": "a1", "from": 0, "name": "", "seal": "b2", "record": record, "draft": null, "salt": null, "resigned": false });
    let mut given_up = a_match();
    given_up["match"]["resigned"] = json!(1);
    assert!(matches!(link(&given_up), Err(RecordError::ImpossibleLink { .. })));
    given_up["match"]["record"]["actions"].as_array_mut().unwrap().truncate(5);
    for content in [
        card(json!([10])),
        a_match(),
        json!({ "deal": { "setup": { "seed": "a" }, "seat": 0 } }),
        json!({ "deal": { "setup": { "seed": "a" }, "seat": 1 } }),
        json!({ "deal": { "setup": { "seed": "a", "table": "quick" } } }),
        json!({ "letter": letter }),
        given_up,
    ] {
        let link = link(&content).unwrap();
        let text = link.write().unwrap();
        assert!(text.starts_with("4.") && Link::open(&text) == Ok(link), "{content}");
    }
}

#[test]
fn links_of_each_version_open() {
    let links =
        ["links-v1.json", "links-v2.json", "links-v3.json", "links-v4.json"].map(json_fixture);
    assert_eq!(links.each_ref().map(|cases| cases.as_array().unwrap().len()), [3, 1, 1, 3]);
    for case in links.iter().flat_map(|cases| cases.as_array().unwrap()) {
        assert_eq!(
            Link::open(case["text"].as_str().unwrap()).unwrap(),
            link(&case["holds"]).unwrap()
        );
    }
}

#[test]
fn no_part_of_a_link_is_long_enough_for_a_messenger_to_split() {
    let text = link(&a_match()).unwrap().write().unwrap();
    assert!(text.len() > 600);
    for separator in ['.', '-'] {
        assert!(text.split(separator).all(|part| part.len() < 250), "{text}");
    }
}

#[test]
fn a_link_is_found_in_a_message_however_it_was_wrapped() {
    for content in [card(json!([10, 7, 3])), a_match()] {
        let link = link(&content).unwrap();
        let address = format!("https://club.example/open/games/#/open/{}", link.write().unwrap());
        let messages = [
            format!("Look: {address} face it, 1.5 beats a/b."),
            format!("ببین\u{200f}{address}\u{200e} خوبه؟"),
        ];
        let wrapped = (1..address.len()).flat_map(|place| {
            ["\r\n", " ", "\u{200b}", "\u{ad}"]
                .map(|gap| format!("{}{gap}{}", &address[..place], &address[place..]))
        });
        for message in messages.into_iter().chain(wrapped.step_by(3)) {
            assert_eq!(Link::open(&message).as_ref(), Ok(&link), "{message}");
        }
    }
}

#[test]
fn a_link_cut_anywhere_says_so() {
    let text = link(&a_match()).unwrap().write().unwrap();
    for length in 0..text.len() {
        assert_eq!(Link::open(&text[..length]), Err(RecordError::LinkCutOff {}), "{length}");
    }
}

#[test]
fn a_link_changed_anywhere_is_refused() {
    let text = link(&card(json!([10, 7, 3]))).unwrap().write().unwrap();
    for (place, letter) in text.char_indices().filter(|&(_, letter)| letter != '.') {
        let changed = format!(
            "{}{}{}",
            &text[..place],
            if letter == 'a' { 'b' } else { 'a' },
            &text[place + 1..]
        );
        assert_eq!(Link::open(&changed), Err(RecordError::LinkAltered {}), "{changed}");
    }
}

#[test]
fn a_link_is_refused_for_its_size_packed_or_unpacked() {
    let too_long = Err(RecordError::LinkTooLong { limit: MAX_LINK_LENGTH });
    assert_eq!(Link::open(&"1".repeat(MAX_LINK_LENGTH + 1)), too_long);
    assert_eq!(Link::open(&wrapped(&vec![b' '; 5_000_000])), too_long);
}

#[test]
fn a_newer_link_asks_for_an_update() {
    assert_eq!(
        Link::open("5.anything"),
        Err(RecordError::NewerVersion { version: 5, supported: 4 })
    );
    let mut newer_record = a_match();
    newer_record["match"]["record"] = json!({ "version": 2, "moves": [] });
    assert_eq!(link(&newer_record), Err(RecordError::NewerVersion { version: 2, supported: 1 }));
}

#[test]
fn a_whole_link_is_still_held_to_the_rules() {
    let mut self_harm = a_match();
    self_harm["match"]["record"]["actions"][2]["target"] = json!(99);
    let mut long_name = a_match();
    long_name["match"]["names"][1] = json!("a".repeat(101));
    let unseeded = json!({ "deal": { "setup": {} } });
    let no_such_pin =
        json!({ "record": a_record()["record"].as_str().unwrap().replace("L7X", "11") });
    let no_record = json!({ "record": "{}" });
    for content in [
        card(json!([7, 4])),
        self_harm,
        long_name,
        unseeded,
        no_such_pin,
        no_record,
        json!({ "poker": {} }),
    ] {
        let read = Link::open(&wrapped(content.to_string().as_bytes()));
        assert!(matches!(read, Err(RecordError::ImpossibleLink { .. })), "{content}");
    }
}

#[test]
fn a_secret_draft_is_never_put_in_a_link() {
    let mut drafting = a_match();
    drafting["match"]["record"]["actions"].as_array_mut().unwrap().truncate(1);
    assert_eq!(link(&drafting), Err(RecordError::DraftUnfinished {}));
}

#[test]
fn a_link_holds_only_what_a_nights_recap_shows() {
    for content in [a_night(), a_record()] {
        let text = link(&content).unwrap().write().unwrap();
        let held = json!(Link::open(&text).unwrap()).to_string();
        for shown in ["Thursday league", "2026-03-05", "Owls", "Ana", "Di", "L7X"] {
            assert!(held.contains(shown), "{shown}");
        }
        for unseen in ["Star", "7-8", "House", "Dry", "Anna", "Zen", "next", ":40,", "time"] {
            assert!(!held.contains(unseen), "{unseen} in {held}");
        }
    }
}

#[test]
fn a_match_keeps_its_senders_seat() {
    let mut content = a_match();
    content["match"]["seat"] = json!(1);
    let text = link(&content).unwrap().write().unwrap();
    assert_eq!(json!(Link::open(&text).unwrap())["match"]["seat"], 1);
}

#[test]
fn the_words_around_a_link_do_not_count_toward_its_length() {
    let link = link(&a_match()).unwrap();
    let text = link.write().unwrap();
    let words = "x".repeat(MAX_LINK_LENGTH + 1 - text.len());
    assert_eq!(
        Link::open(&format!("{words} https://club.example/#/open/{text} {words}")),
        Ok(link)
    );
}

#[test]
fn a_night_in_a_link_is_opened_like_a_stored_one() {
    let old = link(&json!({ "night": json_fixture("night-v1.json") })).unwrap();
    assert_eq!(serde_json::to_value(old).unwrap()["night"]["version"], 3);
    assert_eq!(
        link(&json!({ "night": { "version": 4 } })),
        Err(RecordError::NewerVersion { version: 4, supported: 3 })
    );
    let mut impossible = a_night();
    impossible["night"]["games"][0][0]["balls"] = json!("7 4");
    assert!(matches!(link(&impossible), Err(RecordError::ImpossibleLink { .. })));
}

/// A league of four a side, with every week bowled.
fn a_league(teams: usize, weeks: usize) -> Value {
    let bowler = |team, place| format!("B{}x", (team * 4 + place) * 7919 % 10_007);
    let roster =
        |team| (0..4).map(|place| format!("{} 150", bowler(team, place))).collect::<Vec<_>>();
    let rosters: Vec<_> =
        (0..teams).map(|team| format!("Club {team}x: {}", roster(team).join(", "))).collect();
    let plan = seasons::SeasonPlan {
        rosters: rosters.join("\n"),
        weeks: Some(weeks),
        ..Default::default()
    };
    let mut season = plan.season().unwrap().season().clone();
    let mut state = 1_u32;
    let mut score = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        100 + (state >> 25) as u16
    };
    for side in
        season.weeks.iter_mut().flat_map(|week| &mut week.matches).flat_map(|met| met.sides_mut())
    {
        let line = |member: &Member| Line::new(&member.name, [score(), score(), score()]);
        side.lines = season.teams[side.team].bowlers.iter().map(line).collect();
    }
    json!({ "standings": { "id": "league", "sent": 1, "season": season } })
}

#[test]
fn a_whole_season_fits_in_a_link() {
    for (teams, weeks, most) in [(12, 6, 4_000), (12, 32, 12_000), (32, 36, MAX_LINK_LENGTH)] {
        let sent = link(&a_league(teams, weeks)).unwrap();
        let text = sent.write().unwrap();
        assert!(text.len() <= most, "{teams} teams and {weeks} weeks take {}", text.len());
        assert_eq!(Link::open(&text).unwrap(), sent);
    }
    let largest = link(&a_league(100, 36)).unwrap().write();
    assert_eq!(largest, Err(RecordError::LinkTooLong { limit: MAX_LINK_LENGTH }));
}

#[test]
fn a_season_in_a_link_is_held_to_the_rules() {
    let shared: seasons::SharedSeason =
        serde_json::from_value(a_league(2, 1)["standings"].take()).unwrap();
    let packed = json!({ "season": shared.pack() });
    assert!(Link::open(&wrapped(packed.to_string().as_bytes())).is_ok());
    for (part, value) in [
        ("scores/0", json!(301)),
        ("scores", json!([])),
        ("bowlers/0/0", json!(-9)),
        ("bowlers", json!([])),
    ] {
        let mut changed = packed.clone();
        *changed.pointer_mut(&format!("/season/{part}")).unwrap() = value;
        assert!(Link::open(&wrapped(changed.to_string().as_bytes())).is_err(), "{part}");
    }
}
