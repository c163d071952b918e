use pins_and_paws_sheets::{ListedEntrant, read_entrants, write_table};

/// Each entrant as `name/average/team/division`.
fn read(text: &str) -> String {
    let written = |ListedEntrant { name, average, team, division }| {
        let average = average.map(|average: u16| average.to_string()).unwrap_or_default();
        [name, average, team, division].join("/").trim_end_matches('/').to_owned()
    };
    read_entrants(text).unwrap().into_iter().map(written).collect::<Vec<_>>().join("; ")
}

#[test]
fn a_plain_list_reads_however_it_was_typed() {
    for text in [
        "Ana Lee\nBo\nCy",
        "\u{feff}Name\r\nAna Lee\r\n\r\nBo\r\nCy\r\n",
        "1. Ana Lee\n2) Bo\n• Cy",
        "1\tAna Lee\n2\tBo\n3\tCy",
        "Ana Lee, Bo, Cy",
        "Ana Lee, Bo and Cy",
        "۱- Ana Lee\n۲- Bo\n۳- Cy",
        "Ana Lee، Bo، Cy",
        "Ana\tLee\nBo\nCy",
        "Ana Lee <ana@example.org>\nBo, bo@example.org\nCy, 555 123 4567",
    ] {
        assert_eq!(read(text), "Ana Lee; Bo; Cy", "{text}");
    }
}

#[test]
fn averages_follow_their_names() {
    for text in [
        "Ana Lee 150\nBo\nCy (172)",
        "Ana Lee, ۱۵۰\nBo, new\nCy, 172.6",
        "Ana Lee 150 avg\nBo\nCy - 172",
        "Ana Lee: 150\nBo\nCy: 172",
        "Ana Lee 150, Bo, Cy 172",
        "Saturday Open\nName,Average\nAna Lee,150\nBo\nCy,172\nAverage,161",
        "Avg;First;Last;Email\n150;Ana;Lee;a@example.org\n;Bo;;\n172,5;Cy;;",
    ] {
        assert_eq!(read(text), "Ana Lee/150; Bo; Cy/172", "{text}");
    }
}

#[test]
fn teams_come_from_a_column_or_a_heading() {
    for text in [
        "Ana, Owls\nBo, Owls\nCy, Foxes\nDi, Foxes",
        "Owls\tAna\nOwls\tBo\nFoxes\tCy\nFoxes\tDi",
        "Spring party\n\nAna, Owls\nBo, Owls\t\nCy, Foxes\nDi, Foxes",
        "Owls: Ana, Bo\nFoxes: Cy, Di",
        "Owls:\nAna\nBo\n\nFoxes:\nCy\nDi",
        "Team,Name\nOwls,Ana\n,Bo\nFoxes,Cy\n,Di",
    ] {
        assert_eq!(read(text), "Ana//Owls; Bo//Owls; Cy//Foxes; Di//Foxes", "{text}");
    }
    assert_eq!(read("Team 1\nAna\nTeam 2\nBo"), "Ana//Team 1; Bo//Team 2");
    assert_eq!(read("Name,Team\nAna,Owls\nBo,Owls\nCy,"), "Ana//Owls; Bo//Owls; Cy");
    assert_eq!(read("Ana, 150, Owls\nBo, 160, Foxes"), "Ana/150/Owls; Bo/160/Foxes");
}

#[test]
fn a_team_is_told_from_a_surname() {
    for text in [
        "Ana Lee, Owls\nBo Kim, Foxes",
        "Ana Lee - Owls\nBo Kim - Foxes",
        "Ana Lee (Owls)\nBo Kim (Foxes)",
        "Name,Department\nAna Lee,Owls\nBo Kim,Foxes",
    ] {
        assert_eq!(read(text), "Ana Lee//Owls; Bo Kim//Foxes", "{text}");
    }
    assert_eq!(read("Ana Lee 172 Owls\nBo 160 Red Foxes"), "Ana Lee/172/Owls; Bo/160/Red Foxes");
    assert_eq!(
        read("Lee, Ana, 172\nKim, Bo, 180\nLee, Cy, 150"),
        "Lee Ana/172; Kim Bo/180; Lee Cy/150"
    );
    assert_eq!(read("Ana Lee (Jr)\nBo\nCy"), "Ana Lee (Jr); Bo; Cy");
    assert_eq!(read("Team 1\tTeam 2\nAna\tDi\nBo"), "Ana//Team 1; Bo//Team 1; Di//Team 2");
    assert_eq!(read("Name,Team\nAna,Owls\nBo,\nCy,Foxes"), "Ana//Owls; Bo; Cy//Foxes");
}

#[test]
fn a_division_is_told_from_a_team() {
    assert_eq!(read("Ana 150, Women\nBo, U18"), "Ana/150//Women; Bo///U18");
    assert_eq!(read("Women:\nAna\nMen:\nBo"), "Ana///Women; Bo///Men");
    let both = "Ana/150/Owls/Gold; Bo/160/Owls/Silver; Cy///Gold";
    assert_eq!(
        read("Division\tName\tTeam\tAvg\nGold\tAna\tOwls\t150\nSilver\tBo\tOwls\t160\nGold\tCy"),
        both
    );
    assert_eq!(read("Ana, 150, Owls, Gold\nBo, 160, Owls, Silver\nCy, , , Gold"), both);
}

#[test]
fn a_cell_with_no_place_is_refused_by_its_line() {
    for (text, cell) in [
        ("Ana 150\nBo, 150, 160", "160"),
        ("Name,Avg\nBo,15O", "15O"),
        ("Ana,1,X,Y\nBo,2,X,Y,Z", "Z"),
    ] {
        let unread = read_entrants(text).unwrap_err();
        assert_eq!((unread.line, unread.text.as_str()), (2, cell), "{text}");
    }
}

#[test]
fn a_table_keeps_its_text_as_text() {
    let row = ["=1+1", "Lee, Bo", "", "7"].map(str::to_owned).to_vec();
    assert_eq!(
        write_table(&["Place", "Team"].map(str::to_owned), &[row]),
        "\u{feff}Place,Team\r\n'=1+1,\"Lee, Bo\",,7\r\n"
    );
}
