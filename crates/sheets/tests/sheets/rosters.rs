use pins_and_paws_sheets::read_roster;

const TEAMS: &str = "Owls: Ana Lee 150, Bo Li; Foxes: Cy Ray 170, Di Fox 99";

fn roster(text: &str) -> String {
    let teams = read_roster(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let teams = teams.iter().map(|team| {
        let bowlers = team.bowlers.iter().map(|bowler| match bowler.entering {
            Some(average) => format!("{} {average}", bowler.name),
            None => bowler.name.clone(),
        });
        format!("{}: {}", team.name, bowlers.collect::<Vec<_>>().join(", "))
    });
    teams.collect::<Vec<_>>().join("; ")
}

/// A row for each bowler, from a pattern of T(eam), N(ame), F(irst), L(ast) and A(verage).
fn rows(pattern: &str) -> String {
    let bowlers = [
        ("Owls", "Ana", "Lee", "150"),
        ("Owls", "Bo", "Li", ""),
        ("Foxes", "Cy", "Ray", "170"),
        ("Foxes", "Di", "Fox", "99"),
    ];
    let row = |(team, first, last, average)| {
        pattern
            .replace("{N}", "{F} {L}")
            .replace("{T}", team)
            .replace("{F}", first)
            .replace("{L}", last)
            .replace("{A}", average)
    };
    bowlers.map(row).join("\n")
}

#[test]
fn a_header_says_which_columns_count() {
    for (header, pattern) in [
        ("Team, First, Last, Avg, Email", "{T}, {F}, {L}, {A}, {F}@example.com"),
        ("Last name;First name;Team;Average", "{L};{F};{T};{A}"),
        ("Tuesday Trios 2027\n\nTeam,Bowler,Average", "{T},{N},{A}"),
        ("Team #\tTeam name\tBowler\tAverage", "7\t{T}\t{N}\t{A}"),
        ("Team #,Bowler,Average", "{T},{N},{A}"),
        ("Bowler, Team, Average", "{N}, {T}, {A}"),
        ("Team,Bowler,Average,Handicap,Phone", "{T},{N},{A},45,555-0100"),
        ("Team,Bowler,Games,Pins,Average", "{T},{N},36,5400,{A}"),
        ("Team,Name,Avg,Entering avg", "{T},{N},201,{A}"),
        ("| Team | Bowler | Average |\n|---|---|---|", "| {T} | {N} | {A} |"),
        ("تیم،بازیکن،میانگین", "{T}،{N}،{A}"),
        ("Team,Team Avg,Bowler,2024 Avg,2025 Avg", "{T},290,{N},111,{A}"),
        ("Team;Name;Vorname;Schnitt", "{T};{L};{F};{A}"),
        ("Team,Spiller,Snit", "{T},{N},{A}"),
    ] {
        assert_eq!(roster(&format!("{header}\n{}", rows(pattern))), TEAMS, "{header}");
    }
    for text in [
        "Team,Bowler 1,Avg 1,Bowler 2,Avg 2\nOwls,Ana Lee,150,Bo Li,\nFoxes,Cy Ray,170,Di Fox,99",
        "Owls\nName,Avg\nAna Lee,150\nBo Li,\n\nFoxes\nName,Avg\nCy Ray,170\nDi Fox,99",
        "Name,Avg\nOwls\nAna Lee,150\nBo Li,\n\nFoxes\nCy Ray,170\nDi Fox,99\nTeam average,134",
    ] {
        assert_eq!(roster(text), TEAMS, "{text}");
    }
}

#[test]
fn without_a_header_the_shape_says() {
    for text in [
        rows("{T},{N},{A}"),
        rows("{N}\t{T}\t{A}"),
rows("{F}@example.com,{T},{N},F,{A}"),
"Owls\n1. Ana Lee 150 ana@example.com\n2. Bo Li\n\nFoxes\nCy Ray 170 555-123-4567\nDi Fox 99\nContact: sec@example.com".to_owned(),
        rows("{T}, {F}, {L}, {A}, {F}@example.com"),
        format!("Tuesday Trios\n{}", rows("{T},{N},{A}")),
        "Tuesday Trios\n\nOwls\nAna Lee 150\nBo Li\n\nFoxes\nCy Ray: 170\nDi Fox (99)".to_owned(),
        "Owls\nAna Lee 150, Bo Li\n\nFoxes\nCy Ray 170, Di Fox 99".to_owned(),
        TEAMS.replace("; ", "\n"),
    ] {
        assert_eq!(roster(&text), TEAMS, "{text}");
    }
}

#[test]
fn an_average_is_never_a_bowler() {
    for header in ["", "Team;Bowler;Average\n"] {
        for (written, average) in [
            ("150,5", " 150"),
            ("150.9", " 150"),
            ("１５０", " 150"),
            ("۱۵۰", " 150"),
            ("N/A", ""),
            ("-", ""),
            ("new", ""),
            ("0", ""),
        ] {
            assert_eq!(
                roster(&format!("{header}Owls;Ana;{written}")),
                format!("Owls: Ana{average}"),
                "{written}"
            );
        }
    }
    assert_eq!(roster("Owls,Ana,150,5\nFoxes,Cy,N/A"), "Owls: Ana 150; Foxes: Cy");
}

#[test]
fn a_cell_that_cannot_be_placed_is_named() {
    for (text, line, cell) in [
        ("Owls,Ana,150\nOwls,Bo,160,45", 2, "45"),
        ("Team,Name,Avg\nOwls,Ana,l50", 2, "l50"),
        ("Team,Name\n\nOwls,#REF!", 3, "#REF!"),
    ] {
        let error = read_roster(text).unwrap_err();
        assert_eq!((error.line, error.text.as_str()), (line, cell), "{text}");
    }
}
