//! Lays out the games of a PinPal backup, which is a SQLite database, as our own export has them.

mod racks;

use std::collections::BTreeMap;

use self::racks::Racks;
use super::sqlite::{self, Database, Table, Value};
use crate::export::HEADER;
use crate::grid::{Cell, Grid};
use crate::{FileKind, MAX_SHEET_BYTES, MAX_SHEET_ROWS, SheetError, SheetRow};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::{MAX_NAME_LENGTH, MAX_NOTE_LENGTH, tidy_name};

/// On iOS a property list comes first.
const DATABASE_STARTS: [usize; 2] = [0, 4096];
/// Android keeps milliseconds and iOS seconds. In the wrong unit, this is 1973 or the year 5138.
const MOST_SECONDS: f64 = 1e11;
const NOT_PINPAL: SheetError = SheetError::NotASheet { kind: FileKind::Database };

type ByKey<T> = BTreeMap<i64, T>;

pub fn database_in(file: &[u8]) -> Option<&[u8]> {
    let mut starts = DATABASE_STARTS.into_iter().filter_map(|start| file.get(start..));
    starts.find(|rest| rest.starts_with(sqlite::SIGNATURE))
}

/// `utc_offset` gives the minutes by which clocks were ahead at a Unix time in seconds.
pub fn grid(database: &[u8], utc_offset: &dyn Fn(f64) -> f64) -> Result<Grid, SheetError> {
    let backup = Backup::read(&Database::open(database)?, utc_offset)?;
    let mut games: Vec<_> = backup.games.values().filter(|game| game.has_begun()).collect();
    games.sort_by_key(|game| (backup.week_of(game).and_then(|week| week.day), game.week));

    let (mut grid, mut bytes) = (Grid::default(), 0);
    grid.add(1, HEADER.split(',').map(Cell::of));
    for (series, week) in (1..).zip(games.chunk_by(|one, other| one.week == other.week)) {
        for (number, game) in (1_u32..).zip(week) {
            let cells = backup.cells(game, series, number);
            grid.add_texts(grid.len() as u32 + 1, &cells);
            // Each of a week's games repeats its names and its note.
            bytes += cells.iter().map(String::len).sum::<usize>();
            if bytes > MAX_SHEET_BYTES as usize {
                return Err(SheetError::SheetTooLarge { limit: MAX_SHEET_BYTES });
            }
        }
    }
    Ok(grid)
}

struct Backup {
    /// Leagues, centres, patterns and balls, in the order of [`Setting::names`].
    names: [ByKey<String>; 4],
    weeks: ByKey<Week>,
    games: ByKey<StoredGame>,
}

struct Week {
    day: Option<Day>,
    setting: Setting,
}

struct StoredGame {
    week: Option<i64>,
    score: Option<i64>,
    is_finished: bool,
    racks: Racks,
    setting: Setting,
}

impl StoredGame {
    /// A game that was set up and never started is no game.
    fn has_begun(&self) -> bool {
        self.score > Some(0) || self.racks.game(None, false).is_some()
    }
}

/// What a week and a game both record. A game's own outranks its week's.
struct Setting {
    /// The keys of a league, a centre, a pattern and a ball.
    names: [Option<i64>; 4],
    lane: Box<str>,
    note: Box<str>,
}

impl Setting {
    fn new([league, centre, pattern, ball, lane, note]: [Value; 6]) -> Self {
        let lane = match lane.whole() {
            Some(number) if number > 0 => number.to_string(),
            Some(_) => String::new(),
            None => shortened(lane.text(), MAX_NAME_LENGTH),
        };
        Self {
            names: [league, centre, pattern, ball].map(|key| key.whole()),
            lane: lane.into(),
            // One character past the limit has the reader say that the note was cut.
            note: shortened(note.text(), MAX_NOTE_LENGTH + 1).into(),
        }
    }
}

impl Backup {
    fn read(database: &Database, utc_offset: &dyn Fn(f64) -> f64) -> Result<Self, SheetError> {
        let table_with = |name, column| {
            database.table(name)?.filter(|table| table.has(column)).ok_or(NOT_PINPAL)
        };
        let (weeks, games) = (table_with("week", "date")?, table_with("game", "weekFk")?);
        let frames = table_with("frame", "frameNum")?;
        let names = |table| read_names(database.table(table)?);
        let mut backup = Self {
            names: [names("league")?, names("house")?, names("pattern")?, names("ball")?],
            weeks: read_weeks(&weeks, utc_offset)?,
            games: read_games(&games)?,
        };
        frames.scan(["gameFk", "frameNum", "pins", "scores", "flags"], |values| {
            let [game, number, pins, scores, flags] = values.map(|value| value.whole());
            if let Some(game) = game.and_then(|key| backup.games.get_mut(&key)) {
                game.racks.set(number, pins, scores, flags);
            }
            Ok(())
        })?;
        Ok(backup)
    }

    fn week_of(&self, game: &StoredGame) -> Option<&Week> {
        self.weeks.get(&game.week?)
    }

    fn cells(&self, stored: &StoredGame, series: u32, number: u32) -> [String; 16] {
        let week = self.week_of(stored);
        let settings = || [&stored.setting].into_iter().chain(week.map(|week| &week.setting));
        let [label, centre, oil, ball] = [0, 1, 2, 3].map(|kind| {
            let name = settings().find_map(|setting| self.names[kind].get(&setting.names[kind]?));
            name.map_or("", String::as_str)
        });
        let mut notes: Vec<_> = settings().rev().map(|setting| &*setting.note).collect();
        notes.dedup();
        let score = stored.score.map(|score| u16::try_from(score).unwrap_or(u16::MAX));
        let game = stored.racks.game(score, stored.is_finished);
        SheetRow {
            date: week.and_then(|week| week.day),
            score: score.or(game.as_ref().map(|game| game.total())).unwrap_or(0),
            game: game.as_ref(),
            series: week.map(|_| series),
            number: week.and(number.try_into().ok()),
            lanes: settings()
                .map(|setting| &*setting.lane)
                .find(|lane| !lane.is_empty())
                .unwrap_or(""),
            note: &tidy_name(&notes.join(" ")),
            label,
            centre,
            oil,
            ball,
            ..SheetRow::default()
        }
        .cells()
    }
}

fn read_names(table: Option<Table>) -> Result<ByKey<String>, SheetError> {
    let mut names = ByKey::new();
    if let Some(table) = table {
        table.scan([key_column(&table)?, "name"], |[key, name]| {
            insert(&mut names, &key, shortened(name.text(), MAX_NAME_LENGTH))
        })?;
    }
    Ok(names)
}

fn read_weeks(table: &Table, utc_offset: &dyn Fn(f64) -> f64) -> Result<ByKey<Week>, SheetError> {
    let (mut weeks, key) = (ByKey::new(), key_column(table)?);
    let columns = [key, "date", "leagueFk", "houseFk", "patternFk", "ballFk", "lane", "notes"];
    table.scan(columns, |[key, date, setting @ ..]| {
        let day = date.number().and_then(|instant| day_of(instant, utc_offset));
        insert(&mut weeks, &key, Week { day, setting: Setting::new(setting) })
    })?;
    Ok(weeks)
}

fn read_games(table: &Table) -> Result<ByKey<StoredGame>, SheetError> {
    let (mut games, key) = (ByKey::new(), key_column(table)?);
    #[rustfmt::skip]
    let columns = [
        key, "weekFk", "score", "flags", "leagueFk", "houseFk", "patternFk", "ballFk", "lane", "notes",
    ];
    table.scan(columns, |[key, week, score, flags, setting @ ..]| {
        let game = StoredGame {
            week: week.whole(),
            score: score.whole(),
            is_finished: flags.whole().is_some_and(|flags| flags & 1 == 1),
            racks: Racks::default(),
            setting: Setting::new(setting),
        };
        insert(&mut games, &key, game)
    })?;
    Ok(games)
}

/// Android's, or else that of iOS.
fn key_column(table: &Table) -> Result<&'static str, SheetError> {
    ["_id", "pk"].into_iter().find(|column| table.has(column)).ok_or(NOT_PINPAL)
}

fn insert<T>(rows: &mut ByKey<T>, key: &Value, row: T) -> Result<(), SheetError> {
    if rows.len() >= MAX_SHEET_ROWS as usize {
        return Err(SheetError::TooManyRows { limit: MAX_SHEET_ROWS });
    }
    match key.whole().map(|key| rows.insert(key, row)) {
        Some(None) => Ok(()),
        _ => Err(SheetError::DamagedFile {}),
    }
}

fn day_of(instant: f64, utc_offset: &dyn Fn(f64) -> f64) -> Option<Day> {
    let seconds = if instant > MOST_SECONDS { instant / 1000.0 } else { instant };
    (0.0 < seconds && seconds <= MOST_SECONDS).then_some(())?;
    Day::from_unix_time((seconds + 60.0 * utc_offset(seconds)).floor() as i64)
}

fn shortened(text: &str, limit: usize) -> String {
    tidy_name(text).chars().take(limit).collect()
}
