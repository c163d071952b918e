//! Games of five frames.

use nights::history::HistoryFilter;
use nights::night::{Moment, Night, NightError, Play};
use pins_and_paws::bowling::{Ball, Game, Rules};

use crate::figures::{anas, history_of};
use crate::history::{night, totals};
use crate::two_teams::match_of;
use crate::{at, changed, night_with, reopened, winners};

fn short() -> Rules {
    Rules::default().with_short(true)
}

fn shortened(cards: &[&str]) -> Result<Night, NightError> {
    changed(&night_with(cards), 0, |line_up| line_up.rules = short())
}

#[test]
fn a_game_can_be_cut_short_until_someone_is_past_the_fourth_frame() {
    let mut night = shortened(&["X X X X", "9- 9- 9- 9- 9"]).unwrap();
    (0..3).for_each(|_| night.bowl(at(0, 0), Ball::Pins(10)).unwrap());
    night.bowl(at(1, 0), Ball::Pins(0)).unwrap();
    let view = reopened(night.record()).unwrap().view(0).unwrap();
    assert!(view.is_over && view.frames == 5 && winners(&night, 0) == [0]);
    assert_eq!(
        (view.lines[0].totals.total, view.lines[0].card.as_ref().unwrap().moment),
        (150, Some(Moment::CleanGame))
    );
    assert_eq!(shortened(&["X X X X X X"]), Err(NightError::RulesDoNotFit {}));
}

#[test]
fn a_total_is_at_most_150_and_a_baker_card_has_five_turns() {
    assert_eq!(
        shortened(&[""]).unwrap().set_total(at(0, 0), 151),
        Err(NightError::ScoreTooHigh { limit: 150 })
    );
    let night = match_of("AB", "C", |line_up| (line_up.baker, line_up.rules) = (true, short()));
    assert_eq!(night.view(0).unwrap().lines[3].credits, [0, 1, 0, 1, 0]);
}

#[test]
fn it_is_listed_and_counts_toward_no_average() {
    let plays = vec![Play::Balls(Game::parse("9- 9- 9- 9- 9-", short()).unwrap()), Play::Total(50)];
    let history = history_of([
        anas("2025-01-01", "", totals(&[200])),
        night("Ana", "2025-01-02", "", short(), plays),
    ]);
    let all = HistoryFilter::default();
    let (listing, figures) = (history.list(&all, 9), history.figures(&all, Some(short())));
    assert_eq!(
        (listing.night_count, listing.finished_games, listing.nights[0].bowlers[0].total),
        (2, 1, Some(95))
    );
    assert_eq!((figures.rule_sets.len(), figures.stats.average), (1, Some(200)));
    assert_eq!(history.averages(&["Ana".into()], short()), [None]);
    assert_eq!(history.form(None).unwrap().last.scores, [200]);
    assert_eq!(history.export(&all).lines().count(), 2);
}

#[test]
fn it_neither_carries_into_the_next_night_nor_takes_over_a_typed_total() {
    assert_eq!(shortened(&["X"]).unwrap().again(), night_with(&[""]));
    let mut typed = night_with(&[""]);
    typed.set_total(at(0, 0), 95).unwrap();
    assert_eq!(
        changed(&typed, 0, |line_up| line_up.rules = short()),
        Err(NightError::RulesDoNotFit {})
    );
}
