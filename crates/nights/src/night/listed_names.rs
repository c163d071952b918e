use pins_and_paws::league::names::tidy_name;

const COMMAS: [char; 4] = [',', '،', ';', '؛'];
const ANDS: [&str; 3] = [" and ", " & ", " و "];

/// The names in a pasted list: one on each line, or several with commas between. A title, bullets,
/// numbering and a spreadsheet's other cells are left out.
pub fn listed_names(text: &str) -> Vec<String> {
    let lines =
        text.split(['\n', '\r', '\u{feff}']).map(|line| line.trim().trim_end_matches(COMMAS));
    let lines: Vec<_> = lines.filter(|line| has_letter(line) && !line.ends_with(':')).collect();
    // One comma on each line of several is that of "Lee, Bo".
    let is_in_rows = lines.len() == 1 || lines.iter().any(|line| line.matches(COMMAS).count() > 1);
    let mut items = lines.clone();
    if is_in_rows {
        items = lines
            .iter()
            .flat_map(|line| line.split(COMMAS))
            .flat_map(|item| item.split('\t'))
            .collect();
        for and in ANDS {
            items = items.iter().flat_map(|item| item.split(and)).collect();
        }
    }
    let name = |item: &str| {
        Some(tidy_name(without_marker(item.split('\t').find(|cell| has_letter(cell))?)))
    };
    items.into_iter().filter_map(name).collect()
}

fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

fn without_marker(item: &str) -> &str {
    let item = item.trim_start();
    let after_number = item.trim_start_matches(char::is_numeric);
    after_number.strip_prefix([' ', '.', ')', '-', '–', '*', '•', '·']).unwrap_or(item)
}
