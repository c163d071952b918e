//! When two spellings are one bowler. It promises nothing to other callers.

/// The most characters in the name of a bowler or a team, or in a label.
pub const MAX_NAME_LENGTH: usize = 100;
/// The most characters in a note.
pub const MAX_NOTE_LENGTH: usize = 1000;

/// What all spellings of a name share: it ignores case, spacing, direction marks, and the Arabic
/// forms of the Persian letters ی and ک.
///
/// ```
/// use pins_and_paws::league::names::name_key;
///
/// assert_eq!(name_key(" Mary  ANN"), name_key("maryann"));
/// assert_eq!(name_key("علي"), name_key("علی"));
/// ```
pub fn name_key(name: &str) -> String {
    name.chars()
        .flat_map(char::to_lowercase)
        .filter(|&letter| !letter.is_whitespace() && !is_invisible(letter))
        .map(|letter| match letter {
            'ي' | 'ى' => 'ی',
            'ك' => 'ک',
            // Which of the two a capital sigma becomes depends on its place in the word.
            'ς' => 'σ',
            _ => letter,
        })
        .collect()
}

/// A name as it is shown and stored: trimmed, on one line, with single spaces, and with
/// nothing that could reorder the text after it.
pub fn tidy_name(name: &str) -> String {
    let mut tidy = String::with_capacity(name.len());
    for word in name.split(|letter: char| letter.is_whitespace() || letter.is_control()) {
        if !word.chars().all(is_invisible) {
            if !tidy.is_empty() {
                tidy.push(' ');
            }
            tidy.push_str(word);
        }
    }
    remove_direction_controls(&mut tidy);
    tidy
}

/// Takes out what changes the direction of the text that follows, or ends the isolation of a name:
/// embeddings, overrides, isolates and the separators of paragraphs. Joiners and the plain marks of
/// direction reach no further than a letter does, and Persian needs them.
pub fn remove_direction_controls(text: &mut String) {
    text.retain(|letter| {
        !matches!(letter, '\u{1c}'..='\u{1e}' | '\u{85}' | '\u{2029}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    });
}

/// Joiners, direction marks and the byte order mark.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
    )
}
