//! Reads the tables of a SQLite database: no indexes, no journal and no queries.
//!
//! Nothing in the file is trusted. A scan takes time in proportion to the file's length at most.

mod record;
mod schema;
mod tree;

pub use self::record::Value;
use self::schema::Columns;
use self::tree::Pages;
use crate::SheetError;

pub const SIGNATURE: &[u8] = b"SQLite format 3\0";
const DAMAGED: SheetError = SheetError::DamagedFile {};
const SCHEMA_PAGE: u32 = 1;

pub struct Database<'a>(Pages<'a>);

pub struct Table<'a> {
    pages: Pages<'a>,
    root: u32,
    columns: Columns,
}

impl<'a> Database<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, SheetError> {
        Pages::new(bytes).map(Self).ok_or(DAMAGED)
    }

    pub fn table(&self, wanted: &str) -> Result<Option<Table<'a>>, SheetError> {
        let (pages, mut table) = (self.0, None);
        pages.scan(SCHEMA_PAGE, &mut |_, payload| {
            let [kind, name, root, statement] =
                record::values(payload, [0, 1, 3, 4].map(Some), pages.encoding).ok_or(DAMAGED)?;
            if kind.text() == "table" && name.text().eq_ignore_ascii_case(wanted) {
                let root = root.whole().and_then(|root| root.try_into().ok()).ok_or(DAMAGED)?;
                table = Some(Table { pages, root, columns: Columns::of(statement.text()) });
            }
            Ok(())
        })?;
        Ok(table)
    }
}

impl Table<'_> {
    pub fn has(&self, column: &str) -> bool {
        self.columns.place_of(column).is_some()
    }

    /// Gives `visit` these columns of each row. One that the table or the row lacks is null.
    pub fn scan<const N: usize>(
        &self,
        columns: [&str; N],
        mut visit: impl FnMut([Value; N]) -> Result<(), SheetError>,
    ) -> Result<(), SheetError> {
        let places = columns.map(|name| self.columns.place_of(name));
        self.pages.scan(self.root, &mut |row_id, payload| {
            let mut values = record::values(payload, places, self.pages.encoding).ok_or(DAMAGED)?;
            for (value, place) in values.iter_mut().zip(places) {
                if place.is_some() && place == self.columns.row_id {
                    *value = Value::Whole(row_id);
                }
            }
            visit(values)
        })
    }
}
