//! What leaves a tournament: its link, its CSV, and its games for the history.

use nights::history::LeagueNight;
use nights::night::{MAX_BOWLERS, Night, TypedNight, TypedSeries};
use pins_and_paws::league::names::name_key;

use crate::board::Board;
use crate::saved::Id;
use crate::{LaneGames, Tournament};

impl Tournament {
    /// With every score in it, and nothing that its results do not need.
    pub fn published(&self, lanes: &[LaneGames]) -> Self {
        let mut published = self.counted(lanes).all;
        published.guests.clear();
        for entrant in &mut published.entrants {
            entrant.aliases.clear();
            entrant.average = entrant.average.filter(|_| self.settings.handicap.is_some());
        }
        published
    }

    /// A row for each entrant. The finalists come first, and a place that is not settled is empty.
    pub fn csv(&self, lanes: &[LaneGames]) -> String {
        let view = self.view(lanes);
        let draw = view.draw.unwrap_or_default();
        let others = (0..self.entrants.len()).filter(|place| !draw.seeds.contains(place)).collect();
        let others = if draw.has_begun {
            self.counted(lanes).board(others, None)
        } else {
            view.board.clone()
        };
        let place_on = |board: &Board, entrant| {
            board.rows.iter().find(|row| row.entrant == Some(entrant))?.place
        };
        let final_place = |entrant| match draw.places.iter().find(|(_, out)| *out == entrant) {
            _ if !draw.has_begun => place_on(&others, entrant),
            Some(&(place, _)) => Some(place),
            None => place_on(&others, entrant).map(|place| place + draw.seeds.len()),
        };
        let team_place = |team: &str| {
            view.teams
                .as_ref()?
                .rows
                .iter()
                .find(|row| name_key(&row.name) == name_key(team))?
                .place
        };
        let number =
            |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();

        let mut rows: Vec<_> =
            view.board.rows.iter().filter_map(|row| Some((row.entrant?, row))).collect();
        store::sort_by_key(&mut rows, |&(entrant, row)| {
            final_place(entrant).unwrap_or(if row.place.is_some() { 0 } else { usize::MAX })
        });
        let games = (1..=self.settings.games).map(|game| format!("Game {game}"));
        let before =
            ["Place", "Name", "Team", "Division", "Average", "Handicap"].map(str::to_owned);
        let after = ["Scratch total", "Total with handicap", "Qualifying place", "Team place"]
            .map(str::to_owned);
        let header: Vec<_> = before.into_iter().chain(games).chain(after).collect();
        let rows = rows.into_iter().map(|(place, row)| {
            let entrant = &view.entrants[place];
            let mut cells = vec![number(final_place(place))];
            cells.extend([&entrant.name, &entrant.team, &entrant.division].map(String::clone));
            cells.extend([number(entrant.average.map(usize::from)), entrant.handicap.to_string()]);
            cells.extend(
                entrant.games.iter().map(|cell| number(cell.score.pins().map(usize::from))),
            );
            cells.extend([
                row.pins.to_string(),
                row.total.to_string(),
                number(row.place),
                number(team_place(&entrant.team)),
            ]);
            cells
        });
        sheets::write_table(&header, &rows.collect::<Vec<_>>())
    }

    /// The typed games of each lane and each match. Those from the lane are nights already.
    pub fn typed_nights(&self, lanes: &[LaneGames]) -> Vec<LeagueNight> {
        let counted = self.counted(lanes);
        let series = |place: usize, against: Option<Id>| TypedSeries {
            name: self.entrants[place].name.clone(),
            handicap: counted.handicaps[place],
            totals: counted
                .cells(place, against)
                .iter()
                .map(|cell| cell.score.pins().filter(|_| cell.night.is_none()))
                .collect(),
        };
        let mut groups: Vec<Vec<_>> = Vec::new();
        for lane in self.lanes_in_use() {
            let bowlers: Vec<_> = self.listed_on(lane).collect();
            groups.extend(
                bowlers
                    .chunks(MAX_BOWLERS)
                    .map(|some| some.iter().map(|&place| series(place, None)).collect()),
            );
        }
        for [one, other] in self.matches() {
            if let Some((own, theirs)) = self.place_of(one).zip(self.place_of(other)) {
                groups.push(vec![series(own, Some(other)), series(theirs, Some(one))]);
            }
        }
        let (date, label) = (&self.settings.date, &self.settings.name);
        let night = |bowlers| {
            Night::of_totals(TypedNight {
                date: date.clone(),
                label: label.clone(),
                bowlers,
                ..TypedNight::default()
            })
            .ok()
        };
        groups
            .into_iter()
            .filter_map(night)
            .map(|night| LeagueNight { week: None, night })
            .collect()
    }
}
