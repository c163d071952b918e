//! Numbers and scores as people type them.

use pins_and_paws::digits::whole_number;
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::season::Score;

pub(crate) fn number(text: &str) -> Option<u16> {
    whole_number(text)?.try_into().ok()
}

/// The number beside an absence's mark is worked out, so one that is typed there is passed over.
pub fn score(text: &str) -> Option<Score> {
    match name_key(text).as_str() {
        "" => Some(Score::Awaited),
        "-" | "–" | "—" => Some(Score::Out),
        // ش is on the same key as a.
        key if is_marked(key, &["a", "abs", "absent", "غ", "غایب", "ش"]) => {
            Some(Score::Absent)
        }
        key => marked_pins(key, &['s', 'ج'])
            .map(Score::Shared)
            .or_else(|| marked_pins(key, &['u', 'ن']).map(Score::Left))
            .or_else(|| number(text).map(Score::Pins)),
    }
}

pub(crate) fn is_vacancy(text: &str) -> bool {
    is_marked(&name_key(text), &["v", "vacancy", "vacant", "خ", "جایخالی"])
}

fn marked_pins(key: &str, marks: &[char]) -> Option<u16> {
    number(key.strip_prefix(marks)?)
}

fn is_marked(key: &str, marks: &[&str]) -> bool {
    marks.contains(&key.trim_matches(char::is_numeric))
}
