//! A tournament as the fields that the store merges. `docs/reference/formats.md` lists them.

use std::collections::HashSet;

use formats::{Clash, ClashKind, NamesOf};
use pins_and_paws::league::names::name_key;
use store::{Fields, Value};

use crate::saved::{Entrant, Id, MAX_ENTRANTS, VERSION};
use crate::{Tournament, TournamentSettings};

impl Tournament {
    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        let usual = store::to_value(&TournamentSettings::default());
        for (name, value) in store::to_value(&self.settings).as_object().into_iter().flatten() {
            fields.put("settings", name, &Some(value).filter(|&value| *value != usual[name]));
        }
        fields.put("", "rollOff", &self.roll_off);
        fields.put("", "seeds", &self.seeds);
        fields.put("", "declined", &self.declined);
        fields.put("", "guests", &self.guests);
        for &[winner, loser] in &self.match_roll_offs {
            fields.put(
                &format!("finals/{}-{}", winner.min(loser), winner.max(loser)),
                "rollOff",
                &Some([winner, loser]),
            );
        }
        fields.put_order("members", self.entrants.iter().map(|entrant| entrant.id));
        for entrant in &self.entrants {
            let path = fields.put_item("members", entrant.id);
            fields.put(&path, "person", &entrant.name);
            fields.put(&path, "average", &entrant.average);
            fields.put(&path, "team", &entrant.team);
            fields.put(&path, "division", &entrant.division);
            fields.put(&path, "lane", &entrant.lane);
            fields.put(&path, "withdrawn", &entrant.withdrawn);
            fields.put(&path, "formerly", &entrant.aliases);
            for (against, games) in &entrant.scores {
                let path = against
                    .map_or(format!("{path}/scores"), |id| format!("{path}/against/{id}/scores"));
                games
                    .iter()
                    .enumerate()
                    .for_each(|(game, score)| fields.put(&path, &game.to_string(), score));
            }
        }
        fields
    }

    /// Whatever two devices wrote together opens. `None` if the fields are damaged.
    pub fn from_fields(fields: &Fields, names_of: NamesOf) -> Option<(Self, Vec<Clash>)> {
        let mut settings = store::to_value(&TournamentSettings::default());
        for (field, value) in fields.under("settings") {
            settings[&field["settings/".len()..]] = value.clone();
        }
        let settings: TournamentSettings = store::from_value(&settings).ok()?;
        settings.check().ok()?;

        let (ids, mut keys) = (fields.items("members"), HashSet::new());
        let entrant = |id: &&str| {
            let path = format!("members/{id}");
            let name = names_of(&fields.get::<String>(&path, "person").ok()?).pop()?;
            // Two people may have been renamed, or merged, to one name.
            let numbered = (2..).map(|number| format!("{name:.90} {number}"));
            let mut entrant = Entrant {
                id: id.parse().ok()?,
                name: [name.clone()]
                    .into_iter()
                    .chain(numbered)
                    .find(|name| keys.insert(name_key(name)))?,
                average: fields.get(&path, "average").ok()?,
                team: fields.get(&path, "team").ok()?,
                division: fields.get(&path, "division").ok()?,
                lane: fields.get(&path, "lane").ok()?,
                withdrawn: fields.get(&path, "withdrawn").ok()?,
                aliases: fields.get(&path, "formerly").ok()?,
                scores: Vec::new(),
            };
            for (field, score) in fields.under(&path) {
                let Some((round, game)) = field.split_once("/scores/") else { continue };
                let against = round
                    .split_once("/against/")
                    .map(|(_, id)| id.parse::<Id>())
                    .transpose()
                    .ok()?;
                entrant.set_score(
                    against,
                    game.parse::<u8>().ok()?.into(),
                    store::from_value(score).ok()?,
                );
            }
            Some(entrant)
        };
        let roll_off = |(_, pair): (&str, &Value)| store::from_value(pair).ok();
        let mut match_roll_offs: Vec<[Id; 2]> =
            fields.under("finals").map(roll_off).collect::<Option<_>>()?;
        store::sort_by_key(&mut match_roll_offs, |&pair| pair);
        let tournament = Self {
            version: VERSION,
            settings,
            entrants: ids.iter().take(MAX_ENTRANTS).map(entrant).collect::<Option<_>>()?,
            roll_off: fields.get("", "rollOff").ok()?,
            seeds: fields.get("", "seeds").ok()?,
            declined: fields.get("", "declined").ok()?,
            match_roll_offs,
            guests: fields.get("", "guests").ok()?,
        };
        let too_many = |id| Clash::new(format!("members/{id}"), ClashKind::TooMany);
        Some((tournament.checked().ok()?, ids.iter().skip(MAX_ENTRANTS).map(too_many).collect()))
    }
}
