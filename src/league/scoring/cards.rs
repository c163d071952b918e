//! Which of a team's cards count in a game, and whether they make a legal line-up.

use super::contest::{Effort, Presence};
use super::{CardScore, Forfeit, LineUpRules, MatchRules};

/// What a team brings to one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TeamGame {
    /// In bowling order. None if it sits the game out.
    pub cards: Vec<Card>,
    pub is_forfeited: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub kind: CardKind,
    /// Whether it stands for the whole team, as a Baker card or a typed total does.
    pub is_teams: bool,
    pub scratch: u32,
    pub handicap: i32,
    pub average: Option<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CardKind {
    /// It is still being bowled, or its total is awaited.
    #[default]
    Open,
    Bowled,
    /// Its bowler left before the end.
    Left,
    /// An absentee's, or a vacancy's.
    Absent,
}

impl Card {
    fn is_really_bowled(&self) -> bool {
        matches!(self.kind, CardKind::Open | CardKind::Bowled)
    }
}

/// A team's game, with the cards that have a place in it.
pub(super) struct Fielded<'a> {
    cards: &'a [Card],
    /// Places among `cards`.
    counted: Vec<usize>,
    rules: LineUpRules,
    team_handicap: u32,
    pub forfeit: Option<Forfeit>,
}

impl<'a> Fielded<'a> {
    pub fn all(game: &'a [TeamGame], rules: &MatchRules) -> Vec<Self> {
        let listed = |team: &TeamGame| team.cards.iter().filter(|card| !card.is_teams).count();
        let field = |(side, team)| {
            let rivals = game.iter().enumerate().filter(|&(rival, _)| rival != side);
            let most_opposite =
                rivals.map(|(_, rival)| listed(rival)).max().filter(|&most| most > 0);
            Self::new(team, &rules.line_ups, most_opposite)
        };
        let mut teams: Vec<_> = game.iter().enumerate().map(field).collect();
        if let Some(terms) = rules.team_handicap {
            let best = teams.iter().filter_map(Self::averages).max().unwrap_or(0);
            for team in &mut teams {
                team.team_handicap = team.averages().map_or(0, |own| terms.pins(own, best));
            }
        }
        teams
    }

    /// Added up, if the team bowls and all are known.
    fn averages(&self) -> Option<u32> {
        let averages = self.counted().map(|card| card.average.map(u32::from));
        averages.sum::<Option<_>>().filter(|_| self.forfeit.is_none() && self.count() > 0)
    }

    fn new(team: &'a TeamGame, rules: &LineUpRules, most_opposite: Option<usize>) -> Self {
        let (cards, places) = (team.cards.as_slice(), rules.places.map(usize::from));
        // Where a team has too many cards, one that was left has given its place to a later one.
        let mut surplus =
            places.or(most_opposite).map_or(0, |most| cards.len().saturating_sub(most));
        let mut counted = Vec::with_capacity(cards.len());
        for (place, card) in cards.iter().enumerate() {
            if surplus > 0 && card.kind == CardKind::Left && place + 1 < cards.len() {
                surplus -= 1;
            } else {
                counted.push(place);
            }
        }
        // Then absentees and vacancies give way, and last of all those at the end of the order.
        while places.is_some_and(|places| counted.len() > places) {
            let absent = counted.iter().rposition(|&place| cards[place].kind == CardKind::Absent);
            counted.remove(absent.unwrap_or(counted.len() - 1));
        }
        let mut fielded = Self { cards, counted, rules: *rules, team_handicap: 0, forfeit: None };
        let is_legal = fielded.is_legal(rules.least_bowlers(fielded.count()));
        let for_line_up = (!is_legal).then_some(Forfeit::LineUp);
        fielded.forfeit = if team.is_forfeited { Some(Forfeit::Declared) } else { for_line_up };
        fielded
    }

    /// One who leaves has bowled, but someone has to finish.
    fn is_legal(&self, least: usize) -> bool {
        let present = self.counted().filter(|card| card.kind != CardKind::Absent).count();
        let mut finishing = self.counted().filter(|card| card.is_really_bowled());
        least == 0 || finishing.any(|card| card.is_teams || present >= least)
    }

    /// How many cards count.
    pub fn count(&self) -> usize {
        self.counted.len()
    }

    /// How many of those are one bowler's.
    pub fn bowlers(&self) -> usize {
        self.counted().filter(|card| !card.is_teams).count()
    }

    pub fn card_scores(&self) -> Vec<CardScore> {
        let score =
            |card| CardScore { is_surplus: !self.counted.contains(&card), ..CardScore::default() };
        (0..self.cards.len()).map(score).collect()
    }

    /// The card at a place in the order, if someone really bowls it.
    pub fn bowler_at(&self, place: usize) -> Option<usize> {
        let is_bowlers = |card: &Card| card.is_really_bowled() && !card.is_teams;
        self.counted.get(place).copied().filter(|&card| is_bowlers(&self.cards[card]))
    }

    pub fn effort(&self) -> Effort {
        let effort = self.effort_of(&self.counted, Presence::Bowling);
        Effort { handicap: effort.handicap + self.team_handicap as i32, ..effort }
    }

    pub fn effort_at(&self, place: usize) -> Effort {
        let presence = self.bowler_at(place).map_or(Presence::Absent, |_| Presence::Bowling);
        self.effort_of(self.counted.get(place..=place).unwrap_or_default(), presence)
    }

    fn effort_of(&self, cards: &[usize], presence: Presence) -> Effort {
        let presence = if self.forfeit.is_some() { Presence::Forfeited } else { presence };
        let is_open = self.counted().any(|card| card.kind == CardKind::Open);
        let mut effort =
            Effort { presence, is_open: is_open && self.forfeit.is_none(), ..Effort::default() };
        for card in cards.iter().map(|&card| &self.cards[card]) {
            if presence == Presence::Bowling {
                effort.scratch += card.scratch;
                effort.handicap += card.handicap;
            }
            if let Some(average) = card.average {
                *effort.target.get_or_insert(0) += u32::from(self.rules.target(average));
            }
        }
        effort
    }

    fn counted(&self) -> impl Iterator<Item = &Card> {
        self.counted.iter().map(|&card| &self.cards[card])
    }
}
