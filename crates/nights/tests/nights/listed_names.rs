use nights::night::listed_names;

#[test]
fn a_list_gives_the_same_names_however_it_was_written() {
    for list in [
        "Ana\nBo Lee\nسارا",
        "\u{feff}Ana\r\n\r\n  Bo  Lee \r\nسارا\r\n",
        "Ana, Bo Lee، سارا\n",
        "Ana, Bo Lee and سارا",
        "Ana، Bo Lee و سارا",
        "Party list:\n1 Ana\n2 Bo Lee\n3 سارا",
        "Ana\tBo Lee\tسارا",
        "1. Ana,\n2) Bo Lee,\n۳- سارا",
        "- Ana\n• Bo Lee\n* سارا\n---",
        "1\tAna\t150\n2\tBo Lee\t\n3\tسارا\t99",
    ] {
        assert_eq!(listed_names(list), ["Ana", "Bo Lee", "سارا"], "{list:?}");
    }
}

#[test]
fn a_name_on_a_line_of_its_own_keeps_its_commas_and_digits() {
    assert_eq!(listed_names("Mia, Noah, Leo\nAva, Zoe"), ["Mia", "Noah", "Leo", "Ava", "Zoe"]);
    assert_eq!(listed_names("Lee, Bo\n2Pac\nAna 2"), ["Lee, Bo", "2Pac", "Ana 2"]);
}
