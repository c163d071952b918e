//! What a set of matches shows: who won, and how the game played.

use pins_and_paws::jungle::{Action, Match, MatchEvent, Seat, Species};

use crate::options::Options;

/// A finished match, and where the first contender sat.
pub struct Played {
    pub game: Match,
    pub seat: Seat,
}

impl Played {
    fn first(&self) -> Seat {
        self.game.record().setup.first.expect("a record names the first player")
    }

    fn points(&self, seat: Seat) -> f64 {
        let winner = self.game.result().and_then(|result| result.winner);
        winner.map_or(0.5, |winner| f64::from(u8::from(winner == seat)))
    }

    /// The species that the first contender kept.
    fn kept(&self) -> Vec<Species> {
        let record = self.game.record();
        let dealt = Match::new(&record.setup).expect("the setup is legal");
        let Action::Draft { cards } = &record.actions[usize::from(self.seat != self.first())]
        else {
            unreachable!("a dealt match begins with two drafts")
        };
        cards.iter().map(|&id| dealt.player(self.seat).cards[id as usize].species).collect()
    }
}

pub fn report(options: &Options, matches: &[Played]) {
    let [one, other] = &options.names;
    let deals = if options.even { "even" } else { "random" };
    println!("{one} v {other}: {} matches, {deals} deals", matches.len());
    if one != other {
        println!("  {one} scores {}", score(matches, |played| played.points(played.seat)));
    }
    println!(
        "  the first player scores {}",
        score(matches, |played| played.points(played.first()))
    );

    let mut turns: Vec<_> =
        matches.iter().map(|played| played.game.record().actions.len() - 2).collect();
    turns.sort_unstable();
    let nights = mean(matches.iter().map(|played| f64::from(u8::from(played.game.nights() > 0))));
    let kills =
        mean(matches.iter().flat_map(|played| played.game.events()).filter_map(
            |event| match event {
                MatchEvent::Attack { target, .. } => Some(f64::from(u8::from(target.kills))),
                _ => None,
            },
        ));
    println!(
        "  median {} turns; {:.1}% reach nightfall; {:.1}% of attacks kill",
        turns[turns.len() / 2],
        100.0 * nights,
        100.0 * kills
    );

    let kept: Vec<_> = matches.iter().flat_map(Played::kept).collect();
    let share = |species| mean(kept.iter().map(|&card| f64::from(u8::from(card == species))));
    let mut shares = Species::ALL.map(|species| (species, share(species)));
    shares.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let list: Vec<_> =
        shares.iter().map(|(name, share)| format!("{name} {:.1}", 100.0 * share)).collect();
    println!("  {one} drafts, in percent: {}", list.join(", "));
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn score(matches: &[Played], points: impl Fn(&Played) -> f64) -> String {
    let score = mean(matches.iter().map(points));
    let (low, high) = wilson_interval(score, matches.len() as f64);
    format!("{:.1}% (95%: {:.1} to {:.1})", 100.0 * score, 100.0 * low, 100.0 * high)
}

/// Treats the matches as independent. Playing each deal from both seats makes that cautious.
fn wilson_interval(score: f64, matches: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let pull = Z * Z / matches;
    let spread = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt();
    ((score + pull / 2.0 - spread) / (1.0 + pull), (score + pull / 2.0 + spread) / (1.0 + pull))
}
