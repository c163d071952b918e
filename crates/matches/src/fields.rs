//! A match, and the progress in puzzles and on the journey, as the fields that the store merges.

use formats::Json;
use pins_and_paws::calendar::Day;
use store::Fields;

use crate::journey::Rival;
use crate::puzzles::PuzzleProgress;
use crate::saved;
use crate::table::Table;

/// Far more days than there have been daily puzzles.
const LONGEST_RUN: u32 = 20_000;

impl Table {
    /// Two lines of play cannot be mixed, so all the moves are one field.
    pub fn fields(&self) -> Fields {
        let mut play = self.saved.clone();
        let mut fields = Fields::default();
        fields.put("names", "0", &std::mem::take(&mut play.names[0]));
        fields.put("names", "1", &std::mem::take(&mut play.names[1]));
        fields.put("", "helped", &std::mem::take(&mut play.helped));
        if std::mem::take(&mut play.unsent) {
            fields.put("", "unsent", &true);
        }
        fields.put("", "play", &serde_json::to_string(&play).expect("a match is plain data"));
        fields
    }

    pub fn from_fields(fields: &Fields) -> Option<Self> {
        let text = fields.value("play")?.as_str()?;
        let Self { mut saved, game } =
            saved::open(&Json::<Box<dyn std::error::Error>> { text, misshapen: Box::from }).ok()?;
        saved.names = [fields.get("names", "0").ok()?, fields.get("names", "1").ok()?];
        saved.helped = fields.get("", "helped").ok()?;
        saved.unsent = fields.value("unsent").is_some();
        Self::checked(saved, game).ok()
    }

    /// Whether this is `earlier`, or has gone on from it.
    pub fn continues(&self, earlier: &Self) -> bool {
        let (later, earlier) = (&self.saved, &earlier.saved);
        let keeps_drafts = match (&later.away, &earlier.away) {
            (Some(later), Some(earlier)) => {
                (&later.id, later.seat) == (&earlier.id, earlier.seat)
                    && (earlier.seal.is_none() || earlier.seal == later.seal)
                    && (earlier.draft.is_none() || earlier.draft == later.draft)
            }
            (later, earlier) => later == earlier,
        };
        (&later.record.setup, later.computer, later.daily, later.shared)
            == (&earlier.record.setup, earlier.computer, earlier.daily, earlier.shared)
            && later.record.actions.starts_with(&earlier.record.actions)
            && (earlier.resigned.is_none()
                || (later.resigned, &later.record) == (earlier.resigned, &earlier.record))
            && keeps_drafts
    }
}

impl PuzzleProgress {
    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        self.solved.iter().for_each(|number| drop(fields.put_item("solved", number)));
        self.beaten.iter().for_each(|rival| drop(fields.put_item("beaten", rival)));
        if let Some((last, days)) = self.run {
            let numbers = (0..=last.number()).rev().take(days.min(LONGEST_RUN) as usize);
            for day in numbers.filter_map(Day::from_number) {
                fields.put_item("days", day);
            }
        }
        fields
    }

    pub fn from_fields(fields: &Fields) -> Self {
        let solved = fields.items("solved").into_iter().filter_map(|id| id.parse().ok()).collect();
        let days: Vec<_> = fields.items("days").into_iter().filter_map(Day::parse).collect();
        let run = days.chunk_by(|day, next| day.number() + 1 == next.number()).next_back();
        let beaten = fields.items("beaten");
        let beaten = Rival::all().filter(|rival| beaten.contains(&&*rival.to_string())).collect();
        Self { solved, beaten, run: run.map(|run| (run[run.len() - 1], run.len() as u32)) }
    }
}
