use pins_and_paws::digits::whole_number;

#[test]
fn a_whole_number_is_read_in_any_of_the_scripts() {
    for text in ["150", " ۱۵۰ ", "١٥٠", "１５０", "1۵0", "0150"] {
        assert_eq!(whole_number(text), Some(150), "{text}");
    }
    for text in ["", " ", "-1", "1.5", "1 5", "15a", "4294967296"] {
        assert_eq!(whole_number(text), None, "{text}");
    }
}
