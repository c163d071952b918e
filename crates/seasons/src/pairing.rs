//! Who meets next, once a season has left the usual schedule.

use pins_and_paws::league::season::{Match, Side, Week};

/// How many pairings are tried for one week. Small leagues need far fewer.
const PATIENCE: usize = 2_000;
/// How many weeks ahead it looks, which also bounds the depth of its calls.
const FORESIGHT: usize = 12;

type Pair = [usize; 2];

/// Its teams, the lower first. `bye` stands for the opponent of a team that has none.
pub(crate) fn pair_of(written: &Match, bye: usize) -> Pair {
    let (left, right) = (written.sides.0.team, written.sides.1.as_ref());
    let right = right.map_or(bye, |side| side.team);
    [left.min(right), left.max(right)]
}

/// The week after the `earlier` ones, between the teams that have met least.
pub(crate) fn next_week(teams: usize, bye: usize, earlier: &[&Week]) -> Vec<Match> {
    let seats = teams.next_multiple_of(2);
    let mut met = vec![vec![Meetings::default(); seats]; seats];
    let mut visits = vec![vec![0; seats / 2]; seats];
    for (last, week) in (1..).zip(earlier) {
        for (place, written) in week.matches.iter().enumerate() {
            let [one, other] = pair_of(written, bye);
            if other < seats {
                met[one][other] = Meetings { times: met[one][other].times + 1, last };
                met[other][one] = met[one][other];
            }
            for side in written.sides() {
                if let Some(count) =
                    visits[side.team].get_mut(written.pair.map_or(place, usize::from))
                {
                    *count += 1;
                }
            }
        }
    }
    let pairs = (0..=earlier.len()).find_map(|most| Search::first_week(&met, most));
    let mut pairs =
        pairs.unwrap_or_else(|| (0..seats / 2).map(|pair| [2 * pair, 2 * pair + 1]).collect());

    let mut matches = Vec::new();
    for lanes in 0..seats / 2 {
        // A team is drawn to the lanes that it knows less than those still to be given out.
        let knows = |team: &usize| {
            let left = &visits[*team][lanes..];
            left[0] * left.len() as i32 - left.iter().sum::<i32>()
        };
        let stranger = (0..pairs.len()).min_by_key(|&at| pairs[at].iter().map(knows).sum::<i32>());
        let [one, other] = pairs.remove(stranger.unwrap_or(0));
        let has_changed_sides = other < teams && met[one][other].times % 2 == 1;
        let [left, right] = if has_changed_sides { [other, one] } else { [one, other] };
        let mut written =
            Match::new(Side::new(left, []), (right < teams).then(|| Side::new(right, [])));
        written.pair = lanes.try_into().ok();
        matches.push(written);
    }
    matches
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Meetings {
    times: usize,
    /// The week, from 1.
    last: usize,
}

/// Pairs the rest of a round, since a week that looks fair can leave teams that cannot be paired.
struct Search {
    /// For each team, those that it may yet meet, likeliest first.
    open: Vec<Vec<usize>>,
    is_taken: Vec<Vec<bool>>,
    path: Vec<Pair>,
    longest: Vec<Pair>,
    patience: usize,
}

impl Search {
    /// Of teams that have met `most` times at most.
    fn first_week(met: &[Vec<Meetings>], most: usize) -> Option<Vec<Pair>> {
        let seats = met.len();
        let open_to = |team: usize| {
            let mut open = Vec::<usize>::new();
            for other in (0..seats).filter(|&rival| rival != team && met[team][rival].times <= most)
            {
                open.insert(
                    open.partition_point(|&rival| met[team][rival] <= met[team][other]),
                    other,
                );
            }
            open
        };
        let open: Vec<_> = (0..seats).map(open_to).collect();
        let weeks = open.iter().map(Vec::len).min()?.min(FORESIGHT);
        let is_taken = vec![vec![false; seats]; seats];
        let mut search = Self { open, is_taken, path: vec![], longest: vec![], patience: PATIENCE };
        search.extend(weeks * seats / 2);
        search.longest.get(..seats / 2).map(<[Pair]>::to_vec)
    }

    /// Whether the search is over.
    fn extend(&mut self, wanted: usize) -> bool {
        if self.path.len() > self.longest.len() {
            self.longest.clone_from(&self.path);
        }
        if self.path.len() == wanted || self.patience == 0 {
            return true;
        }
        self.patience -= 1;
        let seats = self.open.len();
        let mut is_busy = vec![false; seats];
        let this_week = self.path.iter().rev().take(self.path.len() % (seats / 2));
        this_week.flatten().for_each(|&team| is_busy[team] = true);
        let free = |team: usize| {
            let (open, is_taken, is_busy) = (&self.open[team], &self.is_taken[team], &is_busy);
            open.iter().copied().filter(move |&rival| !is_busy[rival] && !is_taken[rival])
        };
        let waiting = (0..seats).filter(|&team| !is_busy[team]);
        let Some(team) = waiting.min_by_key(|&team| free(team).count()) else { return true };
        for other in free(team).collect::<Vec<_>>() {
            (self.is_taken[team][other], self.is_taken[other][team]) = (true, true);
            self.path.push([team.min(other), team.max(other)]);
            if self.extend(wanted) {
                return true;
            }
            self.path.pop();
            (self.is_taken[team][other], self.is_taken[other][team]) = (false, false);
        }
        false
    }
}
