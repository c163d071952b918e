//! One match out of two versions that were played apart.

use formats::ThreeWay;

use crate::table::Table;

impl Table {
    /// The match with the changes of both sides, or `None` if they went different ways.
    pub fn combine(versions: ThreeWay<&Self>) -> Option<Self> {
        let saved = versions.part(|table| &table.saved);
        saved.part(|it| (&it.record.setup, it.computer, it.daily, it.shared)).agreed()?;
        saved.part(|it| it.away.as_ref().map(|away| (&away.id, away.seat))).agreed()?;
        let play = saved.part(|it| (&it.record.actions, it.resigned, it.away.as_ref()));
        let chosen = play.agreed_or(|later, earlier| {
            let keeps_drafts =
                later.2.zip(earlier.2).is_none_or(|(later, earlier)| later.continues(earlier));
            earlier.1.is_none() && later.0.starts_with(earlier.0) && keeps_drafts
        })?;
        let mut table = versions.sides[usize::from(chosen != play.sides[0])].clone();
        let [one, other] =
            [0, 1].map(|seat| saved.part(|it| it.names[seat].clone()).agreed_or_filled());
        table.saved.names = [one?, other?];
        table.saved.helped = saved.sides.iter().any(|it| it.helped);
        Some(table)
    }

    /// Whether both hold the same moves and the same ending, whoever they say made them.
    pub fn has_play_of(&self, other: &Self) -> bool {
        (&self.saved.record, self.saved.resigned) == (&other.saved.record, other.saved.resigned)
    }
}
