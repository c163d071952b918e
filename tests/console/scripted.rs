//! Matches typed into `examples/console.rs`.

use pins_and_paws::jungle::Species::*;

use super::*;

fn transcript(setup: &Setup, computer: Option<Opponent>, lines: &[&str]) -> (String, bool) {
    let mut out = Vec::new();
    let has_ended = play(setup, computer, lines.join("\n").as_bytes(), &mut out).is_ok();
    (String::from_utf8(out).unwrap(), has_ended)
}

#[test]
fn two_people_see_both_hands_each_turn_and_are_asked_again_after_a_refusal() {
    let setup =
        Setup::default().with_first(Seat::ZERO).with_hands([vec![Wolf, Lion], vec![Boar, Fox]]);
    let script = [
        "0 kill > 1",
        "0 injure > 0",
        "0 kill > 0",
        "bite him",
        "restore 0",
        "0 injure>0",
        "0 Kill, 1 kill > 0",
    ];
    let (text, has_ended) = transcript(&setup, None, &script);
    let mut rest = &text[..];
    for told in [
        "Player 1 kills the fox with 700 damage",
        "0 wolf      life 450   energy 0",
        "0 boar      life 1100  energy 500",
        "Player 2 hits the wolf",
        "Player 1> The wolf (card 0) lacks 700 energy",
        "Player 1> Type attackers",
        "Player 1> Player 1 restores the wolf.",
        "Player 1 kills the boar with 1200 damage, for 600 energy each.\nPlayer 1 wins.\n",
    ] {
        rest = rest.split_once(told).unwrap_or_else(|| panic!("{told} in {rest}")).1;
    }
    assert!(has_ended && rest.is_empty());
    assert_eq!(["Player 1, with", "Player 2, with"].map(|hand| text.matches(hand).count()), [5, 5]);
}

#[test]
fn the_computer_drafts_unseen_and_plays_on_a_table_from_a_file() {
    let (setup, computer) =
        options(["easy", "examples/table.json"].map(String::from).into_iter()).unwrap();
    let life = setup.table.animal(Lion).life;
    assert_ne!(life, AnimalTable::Classic.animal(Lion).life);
    let setup = setup.with_seed("console").with_first(Seat::ONE);
    let (text, has_ended) = transcript(&setup, computer, &["1 2 3", "0 1 2 3 4 5 6 7 8 9"]);
    let (draft, battle) = text.split_once("Player 1 has chosen.").unwrap();
    assert!(draft.contains("Keep exactly 10") && !draft.contains("Player 2, with"));
    assert!(draft.contains(&format!("lion      life {life}")));
    assert!(battle.contains("damage") && battle.contains("Player 2, with") && !has_ended);
}

#[test]
fn a_file_that_is_no_table_is_named() {
    let problem = options(["Cargo.toml".to_owned()].into_iter()).unwrap_err();
    assert!(problem.to_string().starts_with("Cargo.toml: expected"), "{problem}");
}
