//! Jungle Animals in a text console, as its original description has it.
//!
//! `cargo run --example console` is for two people. Add `easy`, `medium` or `hard` to play the
//! computer, and the name of a JSON file for a table of your own, such as `examples/table.json`.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::{env, fs, process};

use pins_and_paws::jungle::*;

type Fallible<T> = Result<T, Box<dyn Error>>;

const DRAFT_HELP: &str = "Type the numbers of the ten cards that you keep.";
const BATTLE_HELP: &str =
    "Type attackers and a target, as in `3 kill 7 wound > 12`, or a restore, as in `restore 3`.";

fn main() {
    let played = options(env::args().skip(1))
        .and_then(|(setup, computer)| play(&setup, computer, io::stdin().lock(), io::stdout()));
    if let Err(problem) = played {
        eprintln!("{problem}");
        process::exit(1);
    }
}

fn options(args: impl Iterator<Item = String>) -> Fallible<(Setup, Option<Opponent>)> {
    let (mut setup, mut computer) = (Setup::default(), None);
    for arg in args {
        match serde_json::from_value(arg.as_str().into()) {
            Ok(level) => computer = Some(Opponent::new(level)),
            Err(_) => {
                setup.table = read_table(&arg).map_err(|problem| format!("{arg}: {problem}"))?
            }
        }
    }
    Ok((setup, computer))
}

fn read_table(path: &str) -> Fallible<AnimalTable> {
    let text = fs::read_to_string(path)?;
    let table: AnimalTable = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
    table.check()?;
    Ok(table)
}

/// The computer, if it plays, is player 2.
fn play(
    setup: &Setup,
    computer: Option<Opponent>,
    input: impl BufRead,
    mut out: impl Write,
) -> Fallible<()> {
    let (mut game, mut lines) = (Match::new(setup)?, input.lines());
    while game.phase() != Phase::Over {
        if game.must_pass() {
            game.play(&Action::Pass)?;
        } else if let Some(computer) = computer.as_ref().filter(|_| game.turn() == Seat::ONE) {
            game.play(&computer.choose(&game)?)?;
        } else {
            show(&game, &mut out)?;
            // A refused action changes nothing, so the player simply chooses again.
            loop {
                write!(out, "{}> ", name(game.turn()))?;
                out.flush()?;
                let line = lines.next().ok_or("The input ended before the match did.")??;
                match parse(&line, game.phase()).and_then(|action| Ok(game.play(&action)?)) {
                    Ok(()) => break,
                    Err(refusal) => writeln!(out, "{refusal}")?,
                }
            }
        }
        game.last_events().iter().try_for_each(|event| writeln!(out, "{}", tell(event)))?;
    }
    Ok(())
}

/// The mover's own cards in the draft, and both hands in the battle.
fn show(game: &Match, out: &mut impl Write) -> io::Result<()> {
    let is_draft = game.phase() == Phase::Draft;
    for &seat in &[game.turn().other(), game.turn()][usize::from(is_draft)..] {
        let player = game.player(seat);
        writeln!(out, "\n{}, with {} restores:", name(seat), player.restores_left)?;
        for Card { id, species, energy, life, .. } in &player.cards {
            let attacks = game.table().animal(*species).attacks.iter();
            let attacks: Vec<_> =
                attacks.map(|attack| format!("{} {}", attack.kind, attack.power)).collect();
            let (species, attacks) = (species.to_string(), attacks.join(", "));
            writeln!(out, "{id:>4} {species:<9} life {life:<5} energy {energy:<5} {attacks}")?;
        }
    }
    writeln!(out, "{}", if is_draft { DRAFT_HELP } else { BATTLE_HELP })
}

fn parse(line: &str, phase: Phase) -> Fallible<Action> {
    let help = if phase == Phase::Draft { DRAFT_HELP } else { BATTLE_HELP };
    let line = line.to_lowercase().replace(',', " ").replace('>', " > ");
    let number = |word: &&str| word.parse().map_err(|_| help);
    let attacker = |pair: &[&str]| -> Fallible<Attacker> {
        let kind = serde_json::from_value(pair.get(1).copied().into()).map_err(|_| help)?;
        Ok(Attacker::new(number(&pair[0])?, kind))
    };
    Ok(match &line.split_whitespace().collect::<Vec<_>>()[..] {
        cards if phase == Phase::Draft => {
            Action::Draft { cards: cards.iter().map(number).collect::<Result<_, _>>()? }
        }
        ["restore", card] => Action::Restore { card: number(card)? },
        [team @ .., ">", target] => Action::Attack {
            attackers: team.chunks(2).map(attacker).collect::<Fallible<_>>()?,
            target: number(target)?,
        },
        _ => Err(help)?,
    })
}

fn tell(event: &MatchEvent) -> String {
    match *event {
        // Blank lines push a draft off the screen before the other player looks.
        MatchEvent::Draft { seat, .. } => format!("{}{} has chosen.", "\n".repeat(60), name(seat)),
        MatchEvent::Attack { seat, target, damage, share, .. } => {
            let (verb, species) = (if target.kills { "kills" } else { "hits" }, target.species);
            format!(
                "{} {verb} the {species} with {damage} damage, for {share} energy each.",
                name(seat)
            )
        }
        MatchEvent::Restore { seat, species, .. } => {
            format!("{} restores the {species}.", name(seat))
        }
        MatchEvent::Pass { seat, .. } => format!("{} can only pass.", name(seat)),
        MatchEvent::End { winner: Some(seat), .. } => format!("{} wins.", name(seat)),
        MatchEvent::End { .. } => "It is a draw.".into(),
        _ => "Night falls, and every animal wakes with full energy.".into(),
    }
}

fn name(seat: Seat) -> String {
    format!("Player {}", seat.index() + 1)
}

#[cfg(test)]
#[path = "../tests/console/scripted.rs"]
mod scripted;
