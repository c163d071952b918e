//! Bringing a night up to date with a copy that came in a link. The copy numbers its bowlers anew, and
//! lacks those who have not bowled.

use formats::ThreeWay;

use super::{Bowler, BowlerId, Line, Night};
use pins_and_paws::league::names::name_key;

/// Whether a bowler here is the one at a place in the copy.
type IsSame<'a> = &'a dyn Fn(&Bowler, usize) -> bool;

impl Night {
    /// This night with all that `sent` adds to it, or `None` if they are not one night.
    pub fn updated_by(&self, sent: &Self) -> Option<Self> {
        let ids = self.ids_for(&sent.bowlers);
        let mut copy = sent.clone();
        for lines in &mut copy.games {
            lines.retain(|line| line.bowler.is_some() || line.entry.counts());
        }
        let lines = copy.games.iter_mut().chain(&mut copy.next).flatten();
        let in_lines = lines.flat_map(|Line { bowler, entry, credits, .. }| {
            let substitute = entry.substitute.iter_mut().map(|substitute| &mut substitute.bowler);
            bowler.iter_mut().chain(substitute).chain(credits)
        });
        for id in in_lines.chain(copy.bowlers.iter_mut().map(|bowler| &mut bowler.id)) {
            *id = ids[sent.place_of(*id)];
        }
        // Two nights that each have a bowler of their own do not combine, so those who were only left
        // out are put back, and the places that were kept for them go.
        let is_known = |bowler: &Bowler| ids.contains(&bowler.id);
        let have_team_games = [self, sent].iter().all(|night| night.team_games().next().is_some());
        if self.has_begun() && (have_team_games || self.bowlers.iter().any(is_known)) {
            let is_held = |id: BowlerId| self.place_of(id) < self.bowlers.len();
            let mut is_needed = sent.bowlers.iter().map(|bowler| sent.shows_bowler(bowler.id));
            copy.bowlers.retain(|bowler| is_needed.next() == Some(true) || is_held(bowler.id));
            for (place, bowler) in self.bowlers.iter().enumerate() {
                if !is_known(bowler) && !self.shows_bowler(bowler.id) {
                    copy.bowlers.insert(place.min(copy.bowlers.len()), bowler.clone());
                }
            }
        }
        Self::combine(ThreeWay { base: None, sides: [self, &copy] })
    }

    /// The id that each has here, or else a new one. One with no name is known by their place.
    fn ids_for(&self, sent: &[Bowler]) -> Vec<BowlerId> {
        let is_same_count = self.bowlers.len() == sent.len();
        let has_name = |name: &str, wanted: &Bowler| {
            !name.is_empty() && name_key(name) == name_key(&wanted.name)
        };
        let tests: [IsSame; 3] = [
            &|held, place| has_name(&held.name, &sent[place]),
            &|held, place| held.formerly.iter().any(|name| has_name(name, &sent[place])),
            &|held, place| {
                let [one, other] = [held, &sent[place]].map(|bowler| bowler.name.is_empty());
                self.place_of(held.id) == place && (one && other || is_same_count && (one || other))
            },
        ];
        let mut ids = vec![None; sent.len()];
        for is_same in tests {
            for place in 0..sent.len() {
                let mut free = self.bowlers.iter().filter(|held| !ids.contains(&Some(held.id)));
                ids[place] =
                    ids[place].or(free.find(|held| is_same(held, place)).map(|held| held.id));
            }
        }
        let mut unused = (0..).filter(|&id| self.place_of(id) == self.bowlers.len());
        ids.into_iter().filter_map(|id| id.or_else(|| unused.next())).collect()
    }
}
