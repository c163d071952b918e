//! Plays the arena's contenders against each rival of the journey, to put the rivals in order.
//!
//! `cargo run --release -p matches --example journey -- 100` plays that many deals in each habitat.

#[path = "../../../examples/arena/greedy.rs"]
mod greedy;

use matches::journey::Rival;
use pins_and_paws::jungle::opponent::{Random, Skill, choose_with};
use pins_and_paws::jungle::{Level, Match, Phase, Seat, even_setup_for};

/// Who drafts and who plays in the person's seat. `None` is greedy.
const PEOPLE: [(&str, [Option<Skill>; 2]); 4] = [
    ("greedy", [None, None]),
    ("medium", [Some(Level::Medium.skill()); 2]),
    ("strong", [Some(STRONG); 2]),
    ("strong, obvious draft", [None, Some(STRONG)]),
];
const STRONG: Skill = Skill::Search { work: 2_000 };

fn main() {
    let deals: usize =
        std::env::args().nth(1).and_then(|deals| deals.parse().ok()).expect("usage: journey DEALS");
    println!("The person's wins in percent, as: {}", PEOPLE.map(|(name, _)| name).join("; "));
    for rival in Rival::all() {
        let (mut wins, mut turns) = ([0; PEOPLE.len()], 0);
        for deal in 0..deals {
            let seed = format!("journey {deal}");
            let setup = even_setup_for(&rival.setup().with_seed(&seed), rival.player().level);
            let start = setup.and_then(|setup| Match::new(&setup)).expect("the setup is legal");
            for (wins, (_, person)) in wins.iter_mut().zip(PEOPLE) {
                let end = play(start.clone(), person, rival.skill(), &seed);
                *wins +=
                    usize::from(end.result().and_then(|result| result.winner) == Some(Seat::ZERO));
                turns += end.record().actions.len() - 2;
            }
        }
        let (wins, turns) = (wins.map(|wins| 100 * wins / deals), turns / deals / PEOPLE.len());
        println!("{:<10} {wins:3?}, in {turns} turns", rival.to_string());
    }
}

fn play(mut game: Match, [drafter, player]: [Option<Skill>; 2], rival: Skill, seed: &str) -> Match {
    let random = &mut Random::new(seed);
    while game.phase() != Phase::Over {
        let is_drafting = game.phase() == Phase::Draft;
        let person = if is_drafting { drafter } else { player };
        let action = match if game.turn() == Seat::ZERO { person } else { Some(rival) } {
            Some(skill) => choose_with(skill, seed, &game, &mut || false).expect("it is not over"),
            None if is_drafting => greedy::draft(&game, random),
            None => greedy::choose(&game, random),
        };
        game.play(&action).expect("contenders play legal actions");
    }
    game
}
