//! A table's columns, from the `CREATE TABLE` statement that the database keeps.

/// As many as SQLite allows by default.
const MOST_COLUMNS: usize = 2000;
/// A definition says within this many words whether it is the primary key.
const MOST_WORDS: usize = 16;
const CONSTRAINTS: [&str; 5] = ["constraint", "primary", "unique", "check", "foreign"];

pub struct Columns {
    names: Vec<String>,
    /// The place of an `INTEGER PRIMARY KEY`, which is stored as the row's id and not in the row.
    pub row_id: Option<usize>,
}

impl Columns {
    pub fn of(statement: &str) -> Self {
        let statement = statement.to_ascii_lowercase();
        let definitions = definitions(&statement);
        let is_column =
            |words: &&Vec<&str>| words.first().is_some_and(|it| !CONSTRAINTS.contains(it));
        let columns: Vec<_> = definitions.iter().take_while(is_column).collect();
        let key = definitions.iter().enumerate().find_map(|(place, words)| {
            let at = words.windows(2).position(|pair| pair == ["primary", "key"])?;
            match words[at + 2..] {
                _ if place < columns.len() => Some(words[0]),
                [name] | [name, "asc" | "desc" | "autoincrement"] => Some(name),
                _ => None,
            }
        });
        let is_row_id = |words: &&Vec<&str>| {
            key.map(unquoted) == Some(unquoted(words[0])) && words.get(1) == Some(&"integer")
        };
        Self {
            row_id: columns.iter().position(is_row_id),
            names: columns.iter().map(|words| unquoted(words[0]).to_owned()).collect(),
        }
    }

    pub fn place_of(&self, column: &str) -> Option<usize> {
        self.names.iter().position(|name| name.eq_ignore_ascii_case(column))
    }
}

/// The words of each part between the statement's outer brackets.
fn definitions(mut rest: &str) -> Vec<Vec<&str>> {
    let (mut definitions, mut words, mut depth) = (Vec::new(), Vec::new(), 0_usize);
    while definitions.len() < MOST_COLUMNS
        && let Some(token) = take_token(&mut rest)
    {
        match token {
            "(" => depth += 1,
            ")" if depth <= 1 => break,
            ")" => depth -= 1,
            "," if depth == 1 => definitions.push(std::mem::take(&mut words)),
            _ if token.starts_with("--") || token.starts_with("/*") => {}
            _ if depth > 0 && words.len() < MOST_WORDS => words.push(token),
            _ => {}
        }
    }
    definitions.push(words);
    definitions
}

/// A word, a quoted name or text, a comment, or one sign.
fn take_token<'a>(rest: &mut &'a str) -> Option<&'a str> {
    const PAIRS: [(&str, &str); 6] =
        [("\"", "\""), ("'", "'"), ("`", "`"), ("[", "]"), ("--", "\n"), ("/*", "*/")];
    let text = rest.trim_ascii_start();
    let is_sign = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && c != '_';
    let length = match PAIRS.iter().find(|(opening, _)| text.starts_with(opening)) {
        Some((opening, closing)) => {
            text[opening.len()..].find(closing).map(|inner| opening.len() + inner + closing.len())
        }
        None => text.find(is_sign).map(|word| word.max(1)),
    };
    let token;
    (token, *rest) = text.split_at(length.unwrap_or(text.len()));
    (!token.is_empty()).then_some(token)
}

fn unquoted(name: &str) -> &str {
    name.trim_matches(['"', '\'', '`', '[', ']'])
}
