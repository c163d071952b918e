//! Recognising a game that comes in a link as one that is stored already.

use formats::{ThreeWay, fingerprint};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Content, Kind, Raw, Record};

const ID_PREFIX: &str = "link-";

/// A stored game.
#[derive(Debug, Deserialize)]
pub struct StoredGame {
    pub id: String,
    pub data: Raw,
}

/// A stored game, brought up to date by a link.
#[derive(Debug, Serialize)]
pub struct Updated {
    pub id: String,
    pub content: Content,
}

/// The id under which a link's game is stored, the same on every device. `link` is the JSON of all
/// that tells this game from others.
pub fn id_of_link(link: &str) -> String {
    format!("{ID_PREFIX}{:x}", fingerprint(link.bytes()))
}

/// The first of the `held` games that `data` is another version of. One that came in a link may be,
/// and so may one of the same day if `data` is a whole night, which may have been scored here.
pub fn sent_again(
    kind: Kind,
    data: &RawValue,
    is_whole_night: bool,
    held: &[StoredGame],
) -> Option<Updated> {
    let received = Record::open(kind, data)?;
    let day = day_of(data).filter(|_| is_whole_night);
    let may_be_it =
        |game: &&StoredGame| game.came_in_link() || day.is_some() && day_of(&game.data) == day;
    held.iter().filter(may_be_it).find_map(|game| {
        let both = match [&Record::open(kind, &game.data)?, &received] {
            [Record::Night(held), Record::Night(sent)] => {
                Record::Night(held.updated_by(sent)?.into())
            }
            sides => Record::combine(ThreeWay { base: None, sides })?,
        };
        Some(Updated { id: game.id.clone(), content: both.content() })
    })
}

impl StoredGame {
    /// Whether `night`, which has taken this one's place in a league, is a corrected copy of it.
    pub fn is_earlier_copy_of(&self, night: &RawValue) -> bool {
        self.came_in_link() && day_of(&self.data) == day_of(night)
    }

    fn came_in_link(&self) -> bool {
        self.id.starts_with(ID_PREFIX)
    }
}

/// Without replaying the night, since a device may hold thousands.
fn day_of(night: &RawValue) -> Option<String> {
    #[derive(Deserialize)]
    struct Dated {
        date: Option<String>,
    }
    serde_json::from_str::<Dated>(night.get()).ok()?.date
}
