//! The exports that the page's seasons need. Stored records cross as their JSON text.

use js_sys::{JsString, Number};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use boundary::season::{read_season, refuse_season};
use boundary::{InputError, Refusal, read, read_large, write_json};
use formats::Json;
use nights::night::{self, Night, NightError};
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::season::WeeklySheet;
use pins_and_paws::league::weekly_sheet;
use seasons::{
    CountedNight, EditError, EditProblem, LeagueRows, NightStore, Resolved, SavedSeason,
    SeasonPlan, SharedSeason,
};

#[derive(Serialize, tsify::Tsify)]
pub struct SeasonView {
    sheet: WeeklySheet,
    nights: Vec<CountedNight>,
}

/// Works on seasons, and keeps the scores of the nights that they count.
#[wasm_bindgen]
#[derive(Default)]
pub struct SeasonEditor(NightStore);

#[wasm_bindgen]
impl SeasonEditor {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// A night that cannot be opened is missing.
    #[wasm_bindgen(js_name = putNight)]
    pub fn put_night(&mut self, id: &JsString, night: &str) -> Result<(), Refusal> {
        self.0.put(&read::<String>(id, "id")?, open_night(night).ok().as_ref());
        Ok(())
    }

    /// The sheet after a `week` from 1, or after the latest.
    #[wasm_bindgen(unchecked_return_type = "SeasonView")]
    pub fn view(
        &self,
        saved: &str,
        #[wasm_bindgen(unchecked_param_type = "number | null | undefined")] week: &JsValue,
    ) -> Result<JsValue, Refusal> {
        let Resolved { season, nights } = open(saved)?.published(&self.0);
        Ok(write_json(&SeasonView {
            sheet: weekly_sheet(&season, read(week, "week")?).map_err(refuse_season)?,
            nights,
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "WeekGrid")]
    pub fn grid(&self, saved: &str, week: &Number) -> Result<JsValue, Refusal> {
        written(open(saved)?.grid(read(week, "week")?, &self.0))
    }

    /// The season file, as it is published.
    #[wasm_bindgen(unchecked_return_type = "Season")]
    pub fn file(&self, saved: &str) -> Result<JsValue, Refusal> {
        Ok(write_json(&open(saved)?.published(&self.0).season))
    }

    #[wasm_bindgen(unchecked_return_type = "RuleExamples")]
    pub fn examples(&self, saved: &str) -> Result<JsValue, Refusal> {
        written(open(saved)?.examples(&self.0))
    }

    #[wasm_bindgen(js_name = nextPlan, unchecked_return_type = "SeasonPlan")]
    pub fn next_plan(&self, saved: &str, today: &JsString) -> Result<JsValue, Refusal> {
        written(open(saved)?.next_plan(read(today, "today")?, &self.0))
    }

    #[wasm_bindgen(unchecked_return_type = "SavedSeason")]
    pub fn apply(
        &self,
        saved: &str,
        #[wasm_bindgen(unchecked_param_type = "SeasonCommand")] command: &JsValue,
    ) -> Result<JsValue, Refusal> {
        written(open(saved)?.apply(read_large(command, "command")?, &self.0))
    }

    /// How many matches would have other points after a command.
    #[wasm_bindgen(js_name = resultsChangedBy)]
    pub fn results_changed_by(
        &self,
        saved: &str,
        #[wasm_bindgen(unchecked_param_type = "SeasonCommand")] command: &JsValue,
    ) -> Result<usize, Refusal> {
        open(saved)?.results_changed_by(read(command, "command")?, &self.0).map_err(refuse)
    }

    /// The night must have been put under this `id`.
    #[wasm_bindgen(js_name = effectsOfNight, unchecked_return_type = "OfferEffects")]
    pub fn effects_of_night(
        &self,
        saved: &str,
        week: &Number,
        id: &JsString,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] names: &JsValue,
    ) -> Result<JsValue, Refusal> {
        let (id, names): (String, Vec<_>) = (read(id, "id")?, read(names, "names")?);
        written(open(saved)?.effects_of_night(read(week, "week")?, &id, &names, &self.0))
    }

    /// How many scores would be lost if `other` took its place; nothing if that is another league.
    #[wasm_bindgen(js_name = lostTo)]
    pub fn lost_to(&self, saved: &str, other: &str) -> Result<Option<usize>, Refusal> {
        Ok(open(saved)?.lost_to(open(other)?.season(), &self.0))
    }

    #[wasm_bindgen(js_name = nightFor, unchecked_return_type = "NightRecord")]
    pub fn night_for(
        &self,
        saved: &str,
        week: &Number,
        team: &Number,
        vacancy: &JsString,
    ) -> Result<JsValue, Refusal> {
        let (week, team) = (read(week, "week")?, read(team, "team")?);
        let vacancy: String = read(vacancy, "vacancy")?;
        written(open(saved)?.night_for(week, team, &vacancy, &self.0).map(|night| night.record()))
    }

    #[wasm_bindgen(unchecked_return_type = "Offer[]")]
    pub fn offers(&self, saved: &str, night: &str) -> Result<JsValue, Refusal> {
        written(open(saved)?.offers(&open_night(night)?, &self.0))
    }
}

#[wasm_bindgen(js_name = usualPlan, unchecked_return_type = "SeasonPlan")]
pub fn usual_plan() -> JsValue {
    write_json(&SeasonPlan::default())
}

#[wasm_bindgen(js_name = planSeason, unchecked_return_type = "SavedSeason")]
pub fn plan_season(
    #[wasm_bindgen(unchecked_param_type = "SeasonPlan")] plan: &JsValue,
) -> Result<JsValue, Refusal> {
    written(read_large::<SeasonPlan>(plan, "plan")?.season())
}

#[wasm_bindgen(js_name = seasonOfRows, unchecked_return_type = "ImportedSeason")]
pub fn season_of_rows(
    rows: &str,
    #[wasm_bindgen(unchecked_param_type = "SeasonPlan")] plan: &JsValue,
) -> Result<JsValue, Refusal> {
    let rows = serde_json::from_str::<LeagueRows>(rows)
        .map_err(|_| InputError::expected(&"what readLeague gave").inside("rows"))?;
    written(rows.season(&read(plan, "plan")?))
}

/// Takes what a season file's JSON holds.
#[wasm_bindgen(js_name = seasonOfFile, unchecked_return_type = "SavedSeason")]
pub fn season_of_file(file: &JsValue) -> Result<JsValue, Refusal> {
    written(SavedSeason::new(read_season(file)?))
}

#[wasm_bindgen(js_name = editionOf, unchecked_return_type = "Edition")]
pub fn edition_of(arrived: &str, held: &str) -> Result<JsValue, Refusal> {
    Ok(write_json(&open_shared(arrived)?.edition_of(&open_shared(held)?)))
}

/// The places of the names that have what was typed in them, however either is spelled.
#[wasm_bindgen(js_name = namesLike)]
pub fn names_like(
    #[wasm_bindgen(unchecked_param_type = "string[]")] names: &JsValue,
    typed: &JsString,
) -> Result<Vec<u32>, Refusal> {
    let (names, typed) =
        (read_large::<Vec<String>>(names, "names")?, name_key(&read::<String>(typed, "typed")?));
    let has_all = |name: &str| typed.split(' ').all(|word| name.contains(word));
    Ok((0..)
        .zip(names)
        .filter(|(_, name)| has_all(&name_key(name)))
        .map(|(place, _)| place)
        .collect())
}

/// A bowler's games, as CSV.
#[wasm_bindgen(js_name = gamesOfMember)]
pub fn games_of_member(shared: &str, name: &JsString) -> Result<String, Refusal> {
    open_shared(shared)?.games_of(&read::<String>(name, "name")?).map_err(refuse)
}

fn open_shared(text: &str) -> Result<SharedSeason, Refusal> {
    Ok(serde_json::from_str(text).map_err(|_| EditProblem::DamagedSeason {})?)
}

fn open(text: &str) -> Result<SavedSeason, Refusal> {
    let misshapen = |_| EditError::from(EditProblem::DamagedSeason {});
    seasons::open(&Json { text, misshapen }).map_err(refuse)
}

pub(super) fn open_night(text: &str) -> Result<Night, NightError> {
    night::open(&Json { text, misshapen: |_| NightError::DamagedNight {} })
}

fn written(result: Result<impl Serialize, EditError>) -> Result<JsValue, Refusal> {
    result.map(|value| write_json(&value)).map_err(refuse)
}

fn refuse(error: EditError) -> Refusal {
    match error {
        EditError::Season(error) => refuse_season(error),
        EditError::Edit(problem) => problem.into(),
    }
}
