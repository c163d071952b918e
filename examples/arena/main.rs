//! Plays two contenders against each other on seeded deals, each deal from both seats.
//!
//! `cargo run --release --example arena -- hard@20ms greedy --matches 400`

mod alpha_beta;
mod contender;
mod greedy;
mod options;
mod report;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use options::Options;
use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::opponent::variation::varied;
use pins_and_paws::jungle::{Match, Phase, Seat, even_setup, even_setup_for};
use report::{Played, report};

fn main() {
    let options = Options::parse(std::env::args().skip(1)).unwrap_or_else(|problem| {
        eprintln!("{problem}\n\n{}", options::USAGE);
        std::process::exit(2);
    });
    // Equals would play a deal the same way from both seats, so they get twice the deals.
    let seats = &Seat::BOTH[..if options.names[0] == options.names[1] { 1 } else { 2 }];
    let next_deal = AtomicUsize::new(0);
    let play_deals = || {
        let deals = std::iter::repeat_with(|| next_deal.fetch_add(1, Ordering::Relaxed));
        let deals = deals.take_while(|&deal| deal < options.matches / seats.len());
        deals.flat_map(|deal| play_deal(&options, deal, seats)).collect::<Vec<_>>()
    };
    let matches: Vec<Played> = thread::scope(|scope| {
        let threads: Vec<_> = (0..options.threads).map(|_| scope.spawn(play_deals)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("no match panics")).collect()
    });
    report(&options, &matches);
}

/// One match for each of the first contender's `seats`.
fn play_deal(options: &Options, deal: usize, seats: &[Seat]) -> Vec<Played> {
    let seed = format!("{}-{deal}", options.seed);
    let mut setup = options.setup.clone().with_seed(&seed);
    if options.varied {
        setup.table = varied(&setup.table, 2.0, 1, &mut Random::new(&format!("table {seed}")));
    }
    let setup = match options.even_for {
        Some(level) => even_setup_for(&setup, level),
        None if options.even => even_setup(&setup),
        None => Ok(setup.with_first(Seat::ZERO)),
    };
    let start = setup.and_then(|setup| Match::new(&setup)).expect("the setup is legal");
    let play = |&seat| {
        let mut game = start.clone();
        while game.phase() != Phase::Over {
            let contender = &options.contenders[usize::from(game.turn() != seat)];
            let action = contender.choose(&game, &format!("player {seed}"));
            game.play(&action).expect("contenders play legal actions");
        }
        Played { game, seat }
    };
    seats.iter().map(play).collect()
}
