use nights::night::{Entry, Night, Play};
use pins_and_paws::bowling::{Game, Rules};
use pins_and_paws::league::Day;
use records::{Kind, Raw, StoredGame, id_of_link, sent_again};

fn night(day: &str, marks: &str) -> Raw {
    let rules = Rules::default();
    let entry = Entry::new(Play::Balls(Game::parse(marks, rules).unwrap()), 0);
    let night = Night::of_games("Ana", Day::parse(day), "", rules, [entry]).unwrap();
    serde_json::value::to_raw_value(&night.record()).unwrap()
}

fn held(id: &str, day: &str, marks: &str) -> StoredGame {
    StoredGame { id: id.into(), data: night(day, marks) }
}

#[test]
fn a_link_keeps_the_id_that_earlier_releases_gave_it() {
    assert_eq!(id_of_link("a"), "link-af63dc4c8601ec8c");
}

#[test]
fn a_night_that_has_gone_on_updates_its_earlier_copy() {
    let later = night("2025-03-01", "X 7/ 9-");
    let games = [held("link-1", "2025-03-01", "81"), held("link-2", "2025-03-01", "X")];
    let updated = sent_again(Kind::Night, &later, true, &games).unwrap();
    assert_eq!((updated.id.as_str(), updated.content.data.get()), ("link-2", later.get()));
}

#[test]
fn only_a_whole_night_of_the_same_day_is_taken_for_one_scored_here() {
    let own = [held("own", "2025-03-01", "X")];
    let is_found =
        |day, is_whole| sent_again(Kind::Night, &night(day, "X 7/"), is_whole, &own).is_some();
    assert!(is_found("2025-03-01", true));
    assert!(!is_found("2025-03-01", false));
    assert!(!is_found("2025-03-08", true));
}

#[test]
fn a_displaced_night_is_a_copy_if_it_came_in_a_link_for_that_day() {
    let corrected = night("2025-03-01", "X");
    assert!(held("link-1", "2025-03-01", "81").is_earlier_copy_of(&corrected));
    assert!(!held("link-1", "2025-03-08", "81").is_earlier_copy_of(&corrected));
    assert!(!held("own", "2025-03-01", "81").is_earlier_copy_of(&corrected));
}
