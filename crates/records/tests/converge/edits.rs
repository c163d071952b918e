//! Every kind of edit that the page can make.

use matches::command::MatchCommand;
use matches::table::Table;
use nights::history::ImportChoices;
use nights::night::{LineUp, LineUpBowler, LineUpTeam, Night, NightDetails, Part, Place};
use pins_and_paws::bowling::{Ball, NoTap};
use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::Action;
use records::{Content, Kind, PUZZLES, State, Store};
use seasons::{NightStore, SavedSeason, SeasonPlan};
use serde_json::{Value, json};
use sheets::{SheetOptions, read_sheet};

use crate::device::Device;
use crate::dice::Dice;
use crate::ledger::Ledger;

const NAMES: [&str; 8] = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Sam", "Uma"];
const ROSTERS: &str =
    "Owls: Ana 150, Bo 160\nFoxes: Cy 170, Di\nHares: Ed 140, Flo 130\nSubs: Sam 100";
/// Editions of one file, and another file.
const SHEETS: [&str; 4] = [
    "Ana,2026-01-08,150,160,170\nAna,2026-01-15,180,190,",
    "Ana,2026-01-08,150,161,170\nAna,2026-01-15,180,190,200",
    "Ana,2026-01-09,150,160,170\nAna,2026-01-15,180,190,200\nAna,2026-01-22,99,98,97",
    "Bo,2026-01-08,120,130,140",
];

pub fn create(device: &mut Device, dice: &mut Dice, ledger: &mut Ledger, kind: Kind) {
    let content = match kind {
        Kind::Night => {
            let has_teams = dice.one_in(2);
            let first = dice.below(4);
            let bowler = |place: usize| LineUpBowler {
                name: NAMES[first + place].into(),
                team: has_teams.then_some(place as u8 % 2),
                ..LineUpBowler::default()
            };
            let team = |name: &str| LineUpTeam { name: name.into(), ..LineUpTeam::default() };
            let line_up = LineUp {
                teams: if has_teams { vec![team("Owls"), team("Foxes")] } else { Vec::new() },
                bowlers: (0..2 + dice.below(3)).map(bowler).collect(),
                ..LineUp::default()
            };
            Night::new(&line_up).unwrap().into()
        }
        Kind::Season => {
            let plan =
                SeasonPlan { rosters: ROSTERS.into(), weeks: Some(3), ..SeasonPlan::default() };
            Content::Season(plan.season().unwrap().into())
        }
        _ => {
            let deal = json!({ "from": "setup", "setup": { "seed": dice.below(9).to_string() } });
            Content::Match(
                Table::start(serde_json::from_value(deal).unwrap(), Default::default())
                    .unwrap()
                    .into(),
            )
        }
    };
    save(device, ledger, &format!("id{}", dice.below(usize::MAX)), None, &content);
}

pub fn edit(device: &mut Device, dice: &mut Dice, ledger: &mut Ledger, focus: Option<Kind>) {
    let kind = focus
        .filter(|_| !dice.one_in(12))
        .unwrap_or_else(|| *dice.pick(&[Kind::Night, Kind::Season, Kind::Match]));
    let live: Vec<_> = device.store.all(kind).iter().map(|record| record.id.clone()).collect();
    let Some(id) = live.get(dice.below(live.len())) else {
        return if dice.one_in(2) {
            create(device, dice, ledger, kind)
        } else {
            use_bin(device, dice, ledger)
        };
    };
    match (dice.below(40), device.store.live(id).unwrap()) {
        (0, _) => create(device, dice, ledger, kind),
        (1, _) => device.change(ledger, |edit| edit.delete(id)),
        (2 | 3, _) => use_bin(device, dice, ledger),
        (4, _) => {
            let (from, to) = (dice.pick(&NAMES), dice.pick(&NAMES));
            device.change(ledger, |edit| edit.rename_bowler(from, to)).unwrap();
        }
        (5 | 6, _) => settle(device, dice, ledger),
        (7, _) => {
            let steps = device.undo.clone();
            device.change(ledger, |edit| edit.undo(&steps));
        }
        (8, _) => solve_puzzle(device, dice, ledger),
        (9, _) => device.change(ledger, |edit| edit.put_away(id, dice.one_in(2))),
        (10..=13, Content::Night(_)) => import(device, dice, ledger),
        (14 | 15, Content::Night(night)) => {
            let place = place_in(&night, dice);
            device.change(ledger, |edit| edit.delete_game(id, place)).ok();
        }
        (_, before) => {
            let after = match before.clone() {
                Content::Night(night) => change_night(*night, dice).map(Content::from),
                Content::Season(saved) => {
                    change_season(*saved, device, dice).map(|saved| Content::Season(saved.into()))
                }
                Content::Match(table) => {
                    change_match(*table, dice).map(|table| Content::Match(table.into()))
                }
                Content::Tournament(_) | Content::Puzzles(_) => None,
            };
            after.into_iter().for_each(|after| save(device, ledger, id, Some(&before), &after));
        }
    }
}

/// What was saved is what is shown, unless the record has a clash that the edit may have ended.
fn save(
    device: &mut Device,
    ledger: &mut Ledger,
    id: &str,
    before: Option<&Content>,
    after: &Content,
) {
    let earlier = device.store.record(id).cloned();
    device.change(ledger, |edit| edit.save(id, before, after));
    let [shown, saved] = [&device.store.live(id).unwrap(), after].map(Content::fields);
    let mut fields = shown.iter().chain(saved.iter()).map(|(field, _)| field);
    let differs =
        |field: &&str| shown.value(field) != saved.value(field) && !field.ends_with("/formerly");
    if let Some(field) = (shown != saved).then(|| fields.find(differs)).flatten() {
        let mut store = Store::default();
        for record in device.store.record("people").cloned().into_iter().chain(earlier) {
            store.take(record);
        }
        assert!(
            store.entry(id).is_some_and(|entry| entry.conflicts > 0)
                || has_line_twice(&store, id)
                || is_paired_again(before, field),
            "{field} differs in {}",
            device.store.record(id).unwrap().text()
        );
    }
}

/// The blank one of a bowler's two lines in a week is a vacancy, until the other goes.
fn has_line_twice(store: &Store, id: &str) -> bool {
    let fields = store.record(id).map(|record| store.fields(record)).unwrap_or_default();
    let mut lines = std::collections::HashSet::new();
    fields.iter().any(|(field, _)| match field.split('/').collect::<Vec<_>>()[..] {
        ["weeks", week, _, _, "lines", member] => {
            !member.starts_with('v') && !lines.insert((week, member))
        }
        _ => false,
    })
}

/// A team that is paired again in a week has the scores that it had there.
fn is_paired_again(before: Option<&Content>, field: &str) -> bool {
    let ["weeks", week, "matches", team, ..] = field.split('/').collect::<Vec<_>>()[..] else {
        return false;
    };
    let pairings = before
        .map(Content::fields)
        .and_then(|fields| fields.value(&format!("weeks/{week}/matches")).cloned());
    pairings.is_some_and(|pairings| !pairings.to_string().contains(&format!("\"{team}\"")))
}

fn use_bin(device: &mut Device, dice: &mut Dice, ledger: &mut Ledger) {
    let binned =
        device.store.records().filter(|record| device.store.state(record) == State::Binned);
    let mut binned: Vec<_> = binned.map(|record| record.id.clone()).collect();
    binned.sort();
    match binned.get(dice.below(binned.len() + 1)) {
        Some(id) => assert!(device.change(ledger, |edit| edit.put_back(id))),
        None => device.change(ledger, |edit| edit.empty_bin()),
    }
}

fn settle(device: &mut Device, dice: &mut Dice, ledger: &mut Ledger) {
    let conflicts = device.store.conflicts();
    if let Some(conflict) = conflicts.get(dice.below(conflicts.len())) {
        // Of a clash, the page offers only the removal.
        let Some(choices) = conflict
            .choices
            .get(usize::from(conflict.clash.is_some())..)
            .filter(|rest| !rest.is_empty())
        else {
            return;
        };
        let value = dice.pick(choices).value.clone();
        device.change(ledger, |edit| edit.settle(&conflict.id, &conflict.field, value));
    }
}

fn solve_puzzle(device: &mut Device, dice: &mut Dice, ledger: &mut Ledger) {
    let progress = if let Some(Content::Puzzles(progress)) = device.store.live(PUZZLES) {
        progress
    } else {
        Default::default()
    };
    let day = Day::new(2026, 1, 1 + dice.below(5) as u32).unwrap();
    let after =
        Content::Puzzles(progress.clone().after_solving(progress.view(day).daily, day, day));
    device.change(ledger, |edit| edit.save(PUZZLES, None, &after));
}

fn import(device: &mut Device, dice: &mut Dice, ledger: &mut Ledger) {
    let imports = device.store.imports();
    let earlier = imports.get(dice.below(2 * imports.len()));
    if let Some(import) = earlier.filter(|_| dice.one_in(2)) {
        return device
            .change(ledger, |edit| edit.set_import(&import.id, import.state != State::Live));
    }
    let file = format!("Name,Date,Game 1,Game 2,Game 3\n{}", dice.pick(&SHEETS));
    let replaces = earlier.iter().map(|import| import.id.clone()).collect();
    let choices =
        ImportChoices { replaces, restores_deleted: dice.one_in(2), ..ImportChoices::default() };
    let (import, _) = device
        .store
        .known()
        .import(read_sheet(file, &SheetOptions::default()).unwrap(), &choices)
        .unwrap();
    device.change(ledger, |edit| edit.import(import, "games.csv"));
}

fn place_in(night: &Night, dice: &mut Dice) -> Place {
    Place { game: dice.below(night.game_count()), line: dice.below(4) }
}

fn change_night(mut night: Night, dice: &mut Dice) -> Option<Night> {
    let (place, text) = (place_in(&night, dice), format!("text {}", dice.below(9)));
    match dice.below(16) {
        0..=2 => night.bowl(place, Ball::Pins(dice.below(11) as u8)).ok()?,
        3 | 4 => night.set_total(place, 100 + dice.below(99) as u16).ok()?,
        5 => night.set_balls(place, &[Ball::Pins(9), Ball::Pins(0)].repeat(dice.below(11))).ok()?,
        6 => night.add_game().ok()?,
        7 => night.finish(),
        8 => night.set_details(&NightDetails { note: text, ..night.details().clone() }).ok()?,
        9 => night.set_ball(place, &text).ok()?,
        _ => {
            let game = Some(place.game).filter(|_| !dice.one_in(5));
            let mut line_up = night.line_up(game).ok()?.line_up;
            let (at, name) = (dice.below(line_up.bowlers.len()), dice.pick(&NAMES).to_string());
            let bowler = line_up.bowlers[at].clone();
            match dice.below(11) {
                0 => line_up.bowlers.push(LineUpBowler {
                    name,
                    team: bowler.team,
                    ..LineUpBowler::default()
                }),
                1 => line_up.bowlers[at].name = name,
                2 => line_up.bowlers[at].handicap = dice.below(60) as i16,
                3 => {
                    line_up.bowlers[at].part = *dice.pick(&[Part::Bowling, Part::Absent, Part::Out])
                }
                4 => _ = line_up.bowlers.remove(at),
                5 => line_up.bowlers.swap(0, at),
                6 => {
                    line_up.rules = line_up.rules.with_no_tap(dice.one_in(2).then_some(NoTap::Nine))
                }
                7 => line_up.baker = !line_up.baker,
                8 => line_up.teams.get_mut(dice.below(2))?.name = text,
                9 => {
                    (line_up.label, line_up.date) =
                        (text, Some(format!("2026-01-0{}", 1 + dice.below(7))))
                }
                _ => {
                    line_up.bowlers[at].part = Part::Out;
                    line_up.bowlers.push(LineUpBowler {
                        name,
                        team: bowler.team,
                        replaces: bowler.id,
                        ..LineUpBowler::default()
                    });
                }
            }
            night = night.with_line_up(game, &line_up).ok()?;
        }
    }
    Some(night)
}

fn change_season(saved: SavedSeason, device: &Device, dice: &mut Dice) -> Option<SavedSeason> {
    let season = saved.season();
    let (week, team) =
        (dice.below(season.weeks.len()).min(dice.below(4)), dice.below(season.teams.len()));
    let (cell, name) = (
        json!({ "week": week, "team": team, "line": dice.below(2), "game": dice.below(3) }),
        *dice.pick(&NAMES),
    );
    let held = season.teams.get(team)?;
    let row = |member: &pins_and_paws::league::season::Member| json!({ "was": member.name, "name": member.name, "entering": member.entering });
    let (mut rows, mut rules): (Vec<_>, _) = (held.bowlers.iter().map(row).collect(), season.rules);
    let roster = |team_name: &str, rows: Vec<Value>| json!({ "setRoster": { "team": team, "name": team_name, "rows": rows } });
    let nights = device.store.all(Kind::Night);
    let command = match dice.below(30) {
        0..=7 => json!({ "type": [cell, (100 + dice.below(99)).to_string()] }),
        8 | 9 => json!({ "type": [cell, dice.pick(&["", "a"])] }),
        10 | 11 => json!({ "setBowler": [cell, Some(name).filter(|_| !dice.one_in(5))] }),
        12 => json!({ "substitute": [cell, name] }),
        13 => json!({ *dice.pick(&["addLine", "removeLine"]): cell }),
        14 => {
            let points = dice.one_in(2).then(|| json!({ "won": [dice.below(5), 0] }));
            json!({ "rule": { "week": week, "team": team, "forfeits": [[dice.one_in(2), true, dice.one_in(2)], []], "points": points } })
        }
        15 => json!({ "swapTeams": { "week": week, "teams": [0, team] } }),
        16 => {
            json!({ "setWeek": { "week": week, "date": format!("2026-02-0{}", 1 + dice.below(9)), "positionRound": dice.one_in(4), "startsHalf": false } })
        }
        17 => json!({ "addWeek": {} }),
        18 => json!({ "removeWeek": dice.below(season.weeks.len()) }),
        19 => json!({ "removeTeam": team }),
        20 => json!({ "setWithdrawn": [team, !held.withdrawn] }),
        21 => {
            let rows = [
                json!({ "was": null, "name": format!("New {}", dice.below(3)), "entering": null }),
            ];
            json!({ "setRoster": { "team": season.teams.len(), "name": dice.pick(&["Moles", "Bears"]), "rows": rows } })
        }
        22 => {
            rows.push(json!({ "was": null, "name": name, "entering": 140 }));
            roster(&held.name, rows)
        }
        23 => {
            rows.first_mut()?["name"] = name.into();
            roster(&held.name, rows)
        }
        24 => {
            rows.first_mut()?["entering"] = (100 + dice.below(99)).into();
            rows.reverse();
            roster(if dice.one_in(2) { &held.name } else { "Moles" }, rows)
        }
        25 => roster(&held.name, rows.split_off(rows.len().min(1))),
        26 => json!({ "setRoster": { "team": null, "name": "", "rows": [] } }),
        27 => {
            json!({ "countNight": { "week": week, "night": nights.get(dice.below(nights.len()))?.id } })
        }
        28 => {
            json!({ "replace": SeasonPlan { rosters: ROSTERS.into(), weeks: Some(2), ..SeasonPlan::default() }.season().unwrap().season() })
        }
        _ => {
            match dice.below(3) {
                0 => rules.games = 2 + dice.below(2) as u8,
                1 => rules.points.series = serde_json::from_value(json!(dice.below(2))).unwrap(),
                _ => rules.vacancy = 100 + dice.below(40) as u16,
            }
            json!({ "setRules": { "name": season.name, "rules": rules } })
        }
    };
    let mut store = NightStore::default();
    nights.iter().for_each(|record| store.put(&record.id, device.store.night(&record.id).as_ref()));
    saved.apply(serde_json::from_value(command).unwrap(), &store).ok()
}

fn change_match(table: Table, dice: &mut Dice) -> Option<Table> {
    let command = match dice.below(10) {
        0 => MatchCommand::TakeBack,
        1 => MatchCommand::GiveUp,
        2 => MatchCommand::NoteHelp,
        3 => MatchCommand::Rename {
            names: [table.saved().names[0].clone(), dice.pick(&NAMES).to_string()],
        },
        _ if table.saved().record.actions.len() < 2 => {
            let first = dice.below(2) as u32;
            MatchCommand::Play { action: Action::Draft { cards: (first..first + 10).collect() } }
        }
        _ => {
            let attack = json!({ "type": "attack", "attackers": [{ "card": dice.below(10), "attack": dice.pick(&["wound", "attack", "bite"]) }], "target": dice.below(10) });
            MatchCommand::Play { action: serde_json::from_value(attack).unwrap() }
        }
    };
    table.after(command).ok()
}
