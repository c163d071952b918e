//! When a match is as good as over.

use pins_and_paws::jungle::opponent::board::Board;
use pins_and_paws::jungle::opponent::candidates::Evaluator;
use pins_and_paws::jungle::opponent::network::{Network, Score};
use pins_and_paws::jungle::opponent::{Random, Skill, choose_move};
use pins_and_paws::jungle::{Level, Match, MatchEvent, Phase, Seat};
use serde::Serialize;

use crate::table::Table;

/// Only a lead that the network scores above this, about 95%, is tried out.
const CLEAR_LEAD: Score = 3_000;
/// The leader must win all of this many trial matches.
const TRIALS: usize = 16;
/// Fewer turns are as quickly played by hand, and a trial of more is given up.
const LENGTHS: std::ops::RangeInclusive<usize> = 4..=300;
const GOOD_PLAY: Skill = Skill::OneMove { blur: 0, slips: 0 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Decided {
    pub winner: Seat,
    /// By link only the loser can end it, and on their own turn.
    pub can_end: bool,
}

/// A match is decided once half its animals are dead, and the leader keeps winning against good
/// play: as the computer plays, if it is the leader, or else as a beginner does.
pub fn decided(table: &Table) -> Option<Decided> {
    let Table { game, saved } = table;
    if table.is_finished() || game.phase() != Phase::Battle || !is_half_over(game) {
        return None;
    }
    let (board, network) = (Board::new(game), Network::trained());
    let score = Some(network.evaluate(&board)).filter(|score| score.abs() > CLEAR_LEAD)?;
    let winner = if score > 0 { game.turn() } else { game.turn().other() };
    let leaders = match saved
        .computer
        .filter(|computer| computer.seat == winner)
        .map(|computer| computer.skill())
    {
        Some(Skill::Search { .. }) => GOOD_PLAY,
        skill => skill.unwrap_or(Level::Easy.skill()),
    };
    let random = &mut Random::new("");
    let mut trial = |skill| won_by(game, winner, skill, &mut Evaluator::new(&network), random);
    trial(GOOD_PLAY).filter(|turns| LENGTHS.contains(turns))?;
    let can_end =
        saved.away.is_none() || (winner != table.holder() && table.check_can_give_up().is_ok());
    (0..TRIALS).all(|_| trial(leaders).is_some()).then_some(Decided { winner, can_end })
}

fn is_half_over(game: &Match) -> bool {
    let is_kill =
        |event: &&MatchEvent| matches!(event, MatchEvent::Attack { target, .. } if target.kills);
    let living: usize = Seat::BOTH.iter().map(|&seat| game.player(seat).cards.len()).sum();
    game.events().iter().filter(is_kill).count() >= living
}

/// How many turns `leader`, playing with `skill`, takes to win against good play, if they do.
fn won_by(
    game: &Match,
    leader: Seat,
    skill: Skill,
    evaluator: &mut Evaluator,
    random: &mut Random,
) -> Option<usize> {
    let (mut board, mut turn, mut turns) = (Board::new(game), game.turn(), 0);
    while board.outcome.is_none() && turns < *LENGTHS.end() {
        let skill = if turn == leader { skill } else { GOOD_PLAY };
        let step = choose_move(skill, &board, evaluator, random, &mut || false);
        (board, turn, turns) = (board.after(step), turn.other(), turns + 1);
    }
    let outcome = if turn == leader { board.outcome? } else { board.outcome?.reverse() };
    outcome.is_gt().then_some(turns)
}
