//! Plays two contenders against each other on seeded deals, each deal from both seats.
//!
//! `cargo run --release --example arena -- hard@20ms greedy --matches 400`

mod alpha_beta;
mod contender;
mod greedy;
mod options;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use contender::Contender;
use options::Options;
use pins_and_paws::jungle::{Match, Phase, Seat, Setup};

fn main() {
    let options = Options::parse(std::env::args().skip(1)).unwrap_or_else(|problem| {
        eprintln!("{problem}\n\n{}", options::USAGE);
        std::process::exit(2);
    });
    let next_deal = AtomicUsize::new(0);
    let play_deals = || {
        let deals = std::iter::repeat_with(|| next_deal.fetch_add(1, Ordering::Relaxed));
        let deals = deals.take_while(|&deal| deal < options.matches / 2);
        deals.map(|deal| Seat::BOTH.map(|seat| play(&options, deal, seat))).collect::<Vec<_>>()
    };
    let results: Vec<[f64; 2]> = thread::scope(|scope| {
        let threads: Vec<_> = (0..options.threads).map(|_| scope.spawn(play_deals)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("no match panics")).collect()
    });
    report(&options, &results);
}

/// The first contender's points from `seat`. Seat 0 always moves first.
fn play(options: &Options, deal: usize, seat: Seat) -> f64 {
    let seed = format!("{}-{deal}", options.seed);
    let setup = Setup::default().with_seed(&seed).with_first(Seat::ZERO).with_rules(options.rules);
    let mut game = Match::new(&setup).expect("the setup is legal");
    while game.phase() != Phase::Over {
        let contender: &Contender = &options.contenders[usize::from(game.turn() != seat)];
        let action = contender.choose(&game, &format!("player {seed}"));
        game.play(&action).expect("contenders play legal actions");
    }
    game.result()
        .and_then(|result| result.winner)
        .map_or(0.5, |winner| f64::from(u8::from(winner == seat)))
}

fn report(options: &Options, results: &[[f64; 2]]) {
    let deals = results.len() as f64;
    let [first, second] =
        [0, 1].map(|seat| results.iter().map(|deal| deal[seat]).sum::<f64>() / deals);
    let score = (first + second) / 2.0;
    let (low, high) = wilson_interval(score, 2.0 * deals);
    let [one, other] = &options.names;
    println!(
        "{one} v {other}, {:?} and {:?}: {:.1}% (95%: {:.1} to {:.1}) in {} matches; \
         {:.1}% moving first, {:.1}% moving second",
        options.rules.teams,
        options.rules.exhaustion,
        100.0 * score,
        100.0 * low,
        100.0 * high,
        2.0 * deals,
        100.0 * first,
        100.0 * second,
    );
}

/// Treats the matches as independent. Playing each deal from both seats makes that cautious.
fn wilson_interval(score: f64, matches: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let pull = Z * Z / matches;
    let spread = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt();
    ((score + pull / 2.0 - spread) / (1.0 + pull), (score + pull / 2.0 + spread) / (1.0 + pull))
}
