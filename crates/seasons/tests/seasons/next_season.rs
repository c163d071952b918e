use super::*;

fn rosters(saved: &SavedSeason) -> String {
    let member = |(team, member): (Option<usize>, &pins_and_paws::league::season::Member)| {
        let team = team.map_or("Subs", |team| &saved.season().teams[team].name);
        format!("{team} {} {}", member.name, member.entering.unwrap_or(0))
    };
    saved.season().members().map(member).collect::<Vec<_>>().join(", ")
}

fn next() -> SeasonPlan {
    let saved = typed(&typed(&league(), cell(0, 0, 0), "200"), cell(0, 0, 1), "181");
    let saved = after(&saved, json!({ "setWithdrawn": [3, true] }));
    let saved = after(&saved, json!({ "setRollOff": { "half": null, "winner": 0 } }));
    saved.next_plan(Day::parse("2027-01-01").unwrap(), &NightStore::default()).unwrap()
}

#[test]
fn final_averages_become_entering_ones_and_nothing_else_of_the_results_stays() {
    let saved = next().season().unwrap();
    let expected = "Owls Ana 190, Owls Bo 160, Foxes Cy 170, Foxes Di 0, Hares Ed 140, Hares Flo 130, Subs Gus 120, Subs Ivy 100";
    assert_eq!(rosters(&saved), expected);
    let season = saved.season();
    assert_eq!((season.rules, season.weeks.len()), (league().season().rules, 6));
    assert_eq!(season.weeks[0].date.as_deref(), Some("2027-01-28"));
    assert!(!season.teams[0].won_final && !season.weeks[0].has_begun());
    assert_eq!(league().lost_to(season, &NightStore::default()), None);
}

#[test]
fn pasted_rosters_add_to_it_and_move_a_bowler_with_their_average() {
    let plan = SeasonPlan { rosters: "hares: Zed 99\nNewts: ana, Ivy 111".into(), ..next() };
    let expected = "Owls Bo 160, Foxes Cy 170, Foxes Di 0, Hares Ed 140, Hares Flo 130, Hares Zed 99, Newts ana 190, Newts Ivy 111, Subs Gus 120";
    assert_eq!(rosters(&plan.season().unwrap()), expected);
}
