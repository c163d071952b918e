use pins_and_paws::league::names::tidy_name;

/// The names in a pasted list: one on each line, or all on one line with commas between.
/// Bullets, numbering and a spreadsheet's other cells are left out.
pub fn listed_names(text: &str) -> Vec<String> {
    let mut items: Vec<_> =
        text.split(['\n', '\r', '\u{feff}']).filter(|line| has_letter(line)).collect();
    if let [line] = items[..] {
        items = line.split([',', '،', ';', '؛', '\t']).collect();
    }
    let name = |item: &str| {
        let cell = item.split('\t').find(|cell| has_letter(cell))?;
        Some(tidy_name(without_marker(cell).trim_end_matches([' ', ',', '،', ';'])))
    };
    items.into_iter().filter_map(name).collect()
}

fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

fn without_marker(item: &str) -> &str {
    let item = item.trim_start();
    let after_number = item.trim_start_matches(char::is_numeric);
    after_number.strip_prefix(['.', ')', '-', '–', '*', '•', '·']).unwrap_or(item)
}
