//! Each layout proposes a reading of a table, with its proof. This is the one place that picks among them.

mod ball_columns;
mod bowler_columns;
mod diary;
mod export;
mod frame_columns;
mod frame_rows;
mod labels;
mod lightning_bowl;
mod loose_rows;
mod notation;
mod numbered_games;
mod one_score;
mod other_columns;
mod standings;
mod summed_games;
mod trial;
mod unheaded_scores;

use std::cell::OnceCell;

use crate::ColumnRole;
use crate::rows::{Reader, totals};
use crate::tables::Table;

/// Of two proposals that are equally good, the earlier is taken.
const LAYOUTS: [fn(&Clues) -> Option<Proposal>; 14] = [
    export::propose,
    lightning_bowl::propose,
    diary::propose,
    frame_rows::propose,
    ball_columns::propose,
    frame_columns::propose,
    notation::propose,
    loose_rows::propose,
    numbered_games::propose,
    bowler_columns::propose,
    summed_games::propose,
    one_score::propose,
    unheaded_scores::propose,
    standings::propose,
];

/// What reads the roles that a caller has set. Each declines roles that are not its own.
const READERS: [MakeReader; 5] = [
    frame_rows::reader,
    ball_columns::reader,
    frame_columns::reader,
    totals::reader,
    standings::reader,
];

type MakeReader = for<'a> fn(&'a Table<'a>, &[ColumnRole]) -> Option<Reader<'a>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    /// It is a guess.
    None,
    /// Headings that say what they stand over, and values that fit them.
    Headings,
    /// Figures that add up.
    Sums,
    /// Balls that make legal games.
    Balls,
    /// The columns of a known program.
    Program,
}

/// What every layout starts from.
struct Clues<'a> {
    table: &'a Table<'a>,
    /// Those of the names, dates and the like.
    roles: Vec<ColumnRole>,
    /// Columns of pins, games and averages, none of which is a game.
    standings: OnceCell<Vec<usize>>,
}

#[derive(Clone)]
pub struct Proposal {
    /// Empty if each row is read by its own shape.
    pub roles: Vec<ColumnRole>,
    pub proof: Proof,
    /// The columns that a person should look at.
    pub doubts: Vec<usize>,
    make_reader: MakeReader,
}

impl Clues<'_> {
    /// Whether nothing known so far keeps a column from holding games.
    fn is_open(&self, column: usize) -> bool {
        self.roles[column] == ColumnRole::Unused
            && !self.standings().contains(&column)
            && self.table.headings[column].may_be_scores()
    }

    fn standings(&self) -> &[usize] {
        self.standings.get_or_init(|| standings::figures(self.table))
    }

    fn has(&self, role: ColumnRole) -> bool {
        self.roles.contains(&role)
    }

    fn propose(
        &self,
        columns: &[usize],
        role: ColumnRole,
        proof: Proof,
        make_reader: MakeReader,
    ) -> Proposal {
        let mut roles = self.roles.clone();
        columns.iter().for_each(|&column| roles[column] = role);
        Proposal { roles, proof, doubts: Vec::new(), make_reader }
    }

    fn propose_totals(&self, columns: &[usize], proof: Proof) -> Proposal {
        self.propose(columns, ColumnRole::Game, proof, totals::reader)
    }
}

impl Proposal {
    pub fn game_columns(&self) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| self.roles[column].holds_games()).collect()
    }

    pub fn reader<'a>(&self, table: &'a Table<'a>) -> Option<Reader<'a>> {
        (self.make_reader)(table, &self.roles)
    }

    /// Balls outrank totals, and among proven totals the reading that explains most columns is best.
    fn merit(&self) -> (Proof, bool, usize) {
        match self.proof {
            Proof::Balls | Proof::Program => (self.proof, true, 0),
            proof => (Proof::None, proof > Proof::None, self.game_columns().len()),
        }
    }

    /// A caller's word outranks any proof, and leaves nothing in doubt.
    pub fn choose(&mut self, table: &Table, column: usize, role: ColumnRole) {
        let former = std::mem::replace(&mut self.roles[column], role);
        if former == role {
            return;
        }
        // Two columns can make one name or one date, but only if the caller sets both.
        if role == ColumnRole::Bowler
            || role == ColumnRole::Date && table.contents[column].dates > 0
        {
            labels::keep_only(&mut self.roles, column);
        }
        if former.holds_games()
            || role.holds_games()
            || [former, role].contains(&ColumnRole::FrameNumber)
        {
            self.make_reader =
                |table, roles| READERS.iter().find_map(|reader| reader(table, roles));
        }
    }
}

pub fn pick(table: &Table) -> Proposal {
    let clues = Clues { table, roles: labels::roles(table), standings: OnceCell::new() };
    let mut best = None::<Proposal>;
    for proposal in LAYOUTS.iter().filter_map(|propose| propose(&clues)) {
        if proposal.proof >= Proof::Balls {
            best = Some(proposal);
            break;
        }
        best = best.filter(|best| best.merit() >= proposal.merit()).or(Some(proposal));
    }
    let mut best = best.expect("any table may be standings");
    if best.proof < Proof::Program && !best.roles.is_empty() {
        labels::settle(table, &mut best);
    }
    if best.proof < Proof::Balls && !best.roles.is_empty() {
        other_columns::explain(&clues, &mut best);
    }
    if best.proof == Proof::None || table.grid.is_doubtful {
        best.doubts.extend(best.game_columns());
    }
    best
}
