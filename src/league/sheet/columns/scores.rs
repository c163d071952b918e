//! Tells the columns that hold games from those of sums, points, averages and handicaps.

use super::{Column, Field, GUESSED, Role, arithmetic, families};
use crate::league::sheet::dates;

/// The arithmetic between unnamed columns is tried on no more than this many.
const MOST_COMPARED: usize = 24;
/// How far from its games a sum may stand.
const REACH: usize = 8;

/// Marks the games and their sums, and says whether the rows are standings, which have no games.
pub(super) fn find(columns: &mut [Column]) -> bool {
    let mut groups = families::find(columns);
    let mut is_standings = false;
    if groups.is_empty() {
        if columns.iter().any(|it| it.role == Role::Game && it.holds_marks()) {
            keep_only_marks(columns);
            return false;
        }
        is_standings = set_aside_standings(columns);
        groups.extend(single_columns(columns, is_standings));
    }
    let mut games = groups.concat();
    games.sort_unstable();
    for (_, column) in columns
        .iter_mut()
        .enumerate()
        .filter(|(at, it)| it.role == Role::Game && games.binary_search(at).is_err())
    {
        column.role = Role::Unknown;
    }
    let mut is_proven = false;
    for group in &groups {
        is_proven |= explain_neighbours(columns, group);
    }
    if groups.len() > 1 {
        explain_neighbours(columns, &games);
    }
    let names_averages = columns.iter().any(|it| it.role == Role::Average);
    let has_games = !groups.is_empty();
    for (at, column) in columns.iter_mut().enumerate() {
        // Before games that add up stands an entering average. After them may stand a final.
        let may_be_final = Some(&at) > games.last() && column.is_unexplained() && !names_averages;
        let is_explained = is_proven && !may_be_final;
        let is_constant = column.contents.distinct == 1 && column.contents.filled > 1;
        let may_be_games =
            column.is_unexplained() || column.is(Field::Total) && column.heading.names_a_score();
        column.is_unsure |=
            may_be_games && column.contents.is_scores() && !is_explained && !is_constant;
        column.is_unsure |=
            !has_games && !is_standings && may_be_games && column.contents.is_numbers();
        if column.is(Field::Total) || column.role == Role::Sum && column.summed.is_empty() {
            column.role = Role::Other;
        }
    }
    is_standings && !has_games
}

/// Where whole games are written out, the other columns under such headings number or name them.
fn keep_only_marks(columns: &mut [Column]) {
    for column in columns.iter_mut().filter(|it| it.role == Role::Game && !it.holds_marks()) {
        let is_total = column.contents.is_scores();
        column.role = if is_total { Role::Field(Field::Total, GUESSED) } else { Role::Other };
    }
}

fn numeric(columns: &[Column]) -> Vec<usize> {
    (0..columns.len()).filter(|&at| columns[at].contents.is_numbers()).take(MOST_COMPARED).collect()
}

fn of<'c, 'a>(columns: &'c [Column<'a>], places: &[usize]) -> Vec<&'c Column<'a>> {
    places.iter().map(|&at| &columns[at]).collect()
}

/// Pins, games and their average. Says whether the table has them.
fn set_aside_standings(columns: &mut [Column]) -> bool {
    let numeric = numeric(columns);
    let may_count = |&&at: &&usize| columns[at].role == Role::Count || columns[at].is_unexplained();
    let mut triples = numeric.iter().filter(may_count).flat_map(|&games| {
        let pairs =
            numeric.iter().flat_map(|&pins| numeric.iter().map(move |&average| [average, pins]));
        pairs.map(move |[average, pins]| [average, pins, games])
    });
    let found = triples.find(|&[average, pins, games]| {
        average != pins
            && average != games
            && pins != games
            && !columns[average].heading.names_a_score()
            && arithmetic::is_quotient(&columns[average], &columns[pins], &columns[games])
    });
    if let Some([average, pins, games]) = found {
        (columns[average].role, columns[pins].role, columns[games].role) =
            (Role::Average, Role::Sum, Role::Count);
    }
    let has_count = columns
        .iter()
        .any(|it| it.role == Role::Count && it.contents.numbers().any(|(_, it)| it > 1.0));
    for column in columns
        .iter_mut()
        .filter(|it| has_count && it.is(Field::Total) && !it.heading.names_a_score())
    {
        column.role = Role::Sum;
    }
    has_count
}

/// The games among columns whose headings do not count up.
fn single_columns(columns: &mut [Column], is_standings: bool) -> Option<Vec<usize>> {
    let is_named = |it: &Column| it.role == Role::Game || it.is(Field::Total);
    let is_candidate = |it: &Column| {
        let is_day = dates::is_day_heading(it.heading.text) && it.is_unexplained();
        (it.is_unexplained() || is_named(it)) && it.contents.is_scores()
            || (is_day || it.heading.names_a_score() && is_named(it)) && it.contents.may_be_scores()
    };
    let mut candidates: Vec<usize> =
        (0..columns.len()).filter(|&at| is_candidate(&columns[at])).collect();
    if let Some(&at) = candidates.iter().find(|&&at| arithmetic::runs_by_frame(&columns[at])) {
        (columns[at].role, columns[at].is_unsure) = (Role::Other, true);
        return None;
    }
    let proven = proven_by_sum(columns, &candidates);
    let is_proven = proven.is_some();
    let mut games = proven.unwrap_or_else(|| {
        set_aside_derived(columns, &mut candidates);
        let named = candidates.iter().copied().filter(|&at| is_named(&columns[at]));
        let rank = |at: usize| if let Role::Field(_, rank) = columns[at].role { rank } else { 0 };
        match named.clone().map(rank).min() {
            Some(best) => named.filter(|&at| rank(at) == best).collect(),
            None => candidates.clone(),
        }
    });
    if games.is_empty() {
        // Low scores, or none that can be read: the heading has the last word.
        let may_be =
            |it: &Column| it.is(Field::Total) || it.role == Role::Game && !it.contents.is_names();
        let best = (0..columns.len()).filter(|&at| may_be(&columns[at]));
        games.extend(best.min_by_key(|&at| {
            if let Role::Field(_, rank) = columns[at].role { rank } else { GUESSED }
        }));
    }
    let is_running = |at: usize| {
        columns
            .iter()
            .take(MOST_COMPARED)
            .any(|it| it.role == Role::Sum && arithmetic::runs_with(it, &[&columns[at]]))
    };
    if is_standings
        && !is_proven
        && !games.iter().any(|&at| is_named(&columns[at]) || is_running(at))
    {
        return None;
    }
    for &at in &games {
        let column = &mut columns[at];
        let is_clear = is_proven || is_named(column) || dates::is_day_heading(column.heading.text);
        let is_like_sums = column.contents.too_high() > 1
            && column.contents.too_high() * 4 >= column.contents.numeric
            || !column.heading.names_a_score()
                && column.contents.filled > 0
                && column.level() <= 10.0
                && column.contents.too_high() == 0;
        column.is_unsure |= !is_clear || is_like_sums && !is_proven;
        column.role = Role::Game;
    }
    (!games.is_empty()).then_some(games)
}

/// The longest run of candidates that some other column is the sum of.
fn proven_by_sum(columns: &mut [Column], candidates: &[usize]) -> Option<Vec<usize>> {
    let (candidates, targets) =
        (&candidates[..candidates.len().min(MOST_COMPARED)], numeric(columns));
    let mut runs = (2..=candidates.len()).rev().flat_map(|length| candidates.windows(length));
    let mut run = runs
        .find(|run| {
            let games = of(columns, run);
            let are_alike = games.iter().all(|it| it.is(Field::Total) == games[0].is(Field::Total));
            are_alike
                && targets
                    .iter()
                    .any(|at| !run.contains(at) && arithmetic::is_sum(&columns[*at], &games))
        })?
        .to_vec();
    // A handicap is added in too, and is far lower than the games.
    let highest = run.iter().map(|&at| columns[at].level()).fold(0.0, f64::max);
    for at in
        run.extract_if(.., |at| columns[*at].level() * 5.0 < highest * 3.0).collect::<Vec<_>>()
    {
        columns[at].is_unsure = true;
    }
    Some(run)
}

/// Takes out each candidate that follows from the others.
fn set_aside_derived(columns: &mut [Column], candidates: &mut Vec<usize>) {
    let extras = numeric(columns);
    for place in (0..candidates.len().min(MOST_COMPARED)).rev() {
        let at = candidates.remove(place);
        let (target, others) =
            (&columns[at], of(columns, &candidates[..candidates.len().min(MOST_COMPARED)]));
        let adds_to = |game: &Column| {
            let mut extras = extras
                .iter()
                .map(|&at| &columns[at])
                .filter(|it| it.index != game.index && it.level() < game.level());
            extras.any(|extra| arithmetic::is_sum_with(target, &[game], extra, false))
        };
        let follows =
            others.iter().any(|&game| adds_to(game) || arithmetic::runs_with(target, &[game]));
        let before = &others[..place];
        let rows = arithmetic::sums_up(target, before)
            .filter(|_| before.len() > 1 && !target.heading.names_a_score());
        if follows || rows > Some(1) {
            (columns[at].role, columns[at].is_unsure) = (Role::Other, !follows && rows < Some(3));
        } else {
            candidates.insert(place, at);
        }
    }
}

/// Finds the games' sum, average and handicap. Says whether any sum bears the games out.
fn explain_neighbours(columns: &mut [Column], group: &[usize]) -> bool {
    let (first, last) = (group[0], group[group.len() - 1]);
    let near = (first.saturating_sub(REACH)..first).rev();
    let near: Vec<usize> = (last + 1..columns.len().min(last + 1 + REACH))
        .chain(near)
        .filter(|&at| !columns[at].holds_games() && columns[at].contents.is_numbers())
        .collect();
    let (mut is_proven, mut has_sum) = (false, false);
    for &at in &near {
        let (target, games) = (&columns[at], of(columns, group));
        let is_named_sum = target.role == Role::Sum || target.is(Field::Total);
        if !is_named_sum && !target.is_unexplained() || !target.summed.is_empty() {
            continue;
        }
        let summed: Vec<usize> = games.iter().map(|it| it.index).collect();
        let extra = |for_each_game| {
            let mut extras = near
                .iter()
                .copied()
                .filter(|&it| it != at && columns[it].level() < target.level().max(300.0));
            extras.find(|&it| arithmetic::is_sum_with(target, &games, &columns[it], for_each_game))
        };
        if group.len() > 1 && arithmetic::is_sum(target, &games) {
            is_proven = true;
            (columns[at].role, columns[at].summed) =
                if has_sum { (Role::Other, Vec::new()) } else { (Role::Sum, summed) };
            has_sum = true;
        } else if arithmetic::drops_worst(target, &games) {
            (is_proven, columns[at].role) = (true, Role::Other);
        } else if let Some(handicap) = extra(true) {
            is_proven |= group.len() > 1;
            columns[at].role = Role::Other;
            if columns[handicap].is_unexplained()
                && columns[handicap].level() < games_level(columns, group)
            {
                columns[handicap].role = Role::Field(Field::Handicap, GUESSED);
            }
        } else if let Some(for_the_series) =
            extra(false).filter(|&it| columns[it].role != Role::Sum)
        {
            is_proven = true;
            (columns[at].role, columns[for_the_series].role) = (Role::Other, Role::Other);
        } else if (is_named_sum || target.contents.too_high() > 0)
            && !has_sum
            && group.len() > 1
            && arithmetic::may_be_sum(target, &games)
        {
            (columns[at].role, columns[at].summed, has_sum) = (Role::Sum, summed, true);
        } else if arithmetic::sums_up(target, &games).is_some()
            || arithmetic::runs_with(target, &games)
        {
            columns[at].role = Role::Other;
        }
    }
    is_proven
}

fn games_level(columns: &[Column], group: &[usize]) -> f64 {
    group.iter().map(|&at| columns[at].level()).fold(0.0, f64::max)
}
