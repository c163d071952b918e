//! What `calamine` leaves out of an xlsx tab's cells: merged regions, hidden rows, and formulas
//! that have no value.

use std::io::BufReader;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::archive::Archive;
use super::{DAMAGED, attribute};
use crate::SheetError;
use crate::formats::sparse::{Place, SparseCells};
use crate::grid::{Cell, Kind};

pub struct Parts<'a> {
    archive: Archive<'a>,
    /// Each tab's name, and the part that holds it.
    tabs: Vec<(String, String)>,
}

impl<'a> Parts<'a> {
    pub fn of(mut archive: Archive<'a>) -> Self {
        let mut pairs = |part, element: &str, [key, value]: [&str; 2]| {
            let mut pairs = Vec::new();
            let scanned = scan(&mut archive, part, &mut |event| {
                if let Event::Start(tag) = event
                    && tag.local_name().into_inner() == element
                {
                    pairs.extend(attribute(&tag, key).zip(attribute(&tag, value)));
                }
                Ok(())
            });
            scanned.map_or(Vec::new(), |()| pairs)
        };
        let mut targets = pairs("xl/_rels/workbook.xml.rels", "Relationship", ["Id", "Target"]);
        targets.sort();
        let with_part = |(name, id): (String, String)| {
            let (_, target) = &targets[targets.binary_search_by_key(&&id, |(id, _)| id).ok()?];
            Some((
                name,
                target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned),
            ))
        };
        let tabs =
            pairs("xl/workbook.xml", "sheet", ["name", "id"]).into_iter().filter_map(with_part);
        Self { tabs: tabs.collect(), archive }
    }

    pub fn layout(&mut self, tab: &str) -> Result<SparseCells, SheetError> {
        let mut cells = SparseCells::default();
        let found = self.tabs.iter().find(|(name, part)| name == tab && self.archive.has(part));
        let Some((_, part)) = found else { return Ok(cells) };
        let (mut row, mut cell) = (None::<u32>, None::<BytesStart>);
        let (mut formula, mut in_formula) = (None::<String>, false);
        scan(&mut self.archive, part, &mut |event| {
            match event {
                Event::Start(tag) => match tag.local_name().into_inner() {
                    "row" => {
                        let stated = attribute(&tag, "r").and_then(|line| line.parse::<u32>().ok());
                        let number = stated
                            .map_or(row.map_or(0, |row| row.saturating_add(1)), |line| {
                                line.saturating_sub(1)
                            });
                        let is_hidden = attribute(&tag, "hidden")
                            .is_some_and(|flag| flag == "1" || flag == "true");
                        cells.hidden_rows.extend(is_hidden.then_some(number..=number));
                        row = Some(number);
                    }
                    "c" => cell = Some(tag.into_owned()),
                    "f" => (formula, in_formula) = (Some("=".to_owned()), true),
                    "mergeCell" => cells.merged.extend(attribute(&tag, "ref").and_then(|cells| {
                        let (first, last) = cells.split_once(':')?;
                        place(first).zip(place(last))
                    })),
                    _ => {}
                },
                Event::Text(text) if in_formula => {
                    formula.iter_mut().for_each(|so_far| so_far.push_str(&text))
                }
                Event::Text(text) if !text.trim().is_empty() => formula = None,
                Event::End(tag) if tag.local_name().into_inner() == "f" => in_formula = false,
                Event::End(tag) if tag.local_name().into_inner() == "c" => {
                    // A formula that came to an empty text has a value.
                    let unsaved = formula.take().zip(cell.take());
                    let unsaved = unsaved
                        .filter(|(_, cell)| attribute(cell, "t").is_none_or(|kind| kind != "str"));
                    if let Some((formula, cell)) = unsaved
                        && let Some(place) = attribute(&cell, "r").and_then(|name| place(&name))
                    {
                        cells.add(place, Cell::new(&formula, Kind::NoValue))?;
                    }
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(cells)
    }
}

fn scan(
    archive: &mut Archive,
    part: &str,
    visit: &mut dyn FnMut(Event) -> Result<(), SheetError>,
) -> Result<(), SheetError> {
    let (mut reader, mut buffer) =
        (Reader::from_reader(BufReader::new(archive.part(part)?)), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).or(Err(DAMAGED))? {
            Event::Eof => return Ok(()),
            event => visit(event)?,
        }
    }
}

/// Of a name such as `B2`.
fn place(name: &str) -> Option<Place> {
    let (letters, line) = name.split_at(name.find(|letter: char| !letter.is_ascii_uppercase())?);
    let add = |column: u32, letter: u8| column * 26 + u32::from(letter - b'A') + 1;
    let column = (letters.len() <= 3).then(|| letters.bytes().fold(0_u32, add))?;
    Some((line.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}
