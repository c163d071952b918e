//! The text of a link: `<version>.<JSON, deflated, in base64url>.<CRC-32 of all before it, in hex>`.
//! Version 2 is the same, with the middle part in groups. Version 3 may also hold a night, a
//! letter, the quick table, the seat of a deal, and who gave up. Version 4 adds the seat of a match, a
//! night as part of its record, a season, a tournament, and the line-up of one of its lanes.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use formats::{Json, UnknownVersion, match_record};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Kind, Record, RecordError, Store};
use matches::away::Letter;
use matches::saved::MAX_PLAYER_NAME;
use nights::night::{self, Entry, Night, NightRecord, Play};
use pins_and_paws::bowling::{Ball, Game, Rules};
use pins_and_paws::jungle::{Match, MatchRecord, Phase, Seat, Setup};

use seasons::{PackedSeason, SharedSeason};
use tournaments::{Tournament, tournament_of};

const VERSION: u32 = 4;
/// Some messengers cut a link at about 300 characters without a separator.
const GROUP_LENGTH: usize = 200;
/// Which of the two a messenger takes for a separator varies.
const GROUP_END: &str = "-.";
const ROUTE: &str = "/open/";
/// The most characters in a link's text. A long match takes about 2,000.
pub const MAX_LINK_LENGTH: usize = 32_000;
/// The most bytes in a message, which has an address and words around the longest link.
pub const MAX_MESSAGE_LENGTH: usize = 2 * MAX_LINK_LENGTH;
const MAX_JSON_BYTES: usize = 1 << 20;
const CHECK_DIGITS: usize = 8;
const BEST_COMPRESSION: u8 = 9;

/// What a link carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Link {
    Scorecard(SharedCard),
    Deal {
        setup: Setup,
        /// The seat to play it from. Absent: seat 0.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional)]
        seat: Option<Seat>,
    },
    Match {
        record: MatchRecord,
        names: [String; 2],
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional)]
        resigned: Option<Seat>,
        /// The sender's, from which its deal is played again. Absent: seat 0.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional)]
        seat: Option<Seat>,
    },
    /// As version 3 had it, with no id.
    Night(NightRecord),
    /// The text of the shared part of a night's record.
    Record(String),
    Letter(Letter),
    Standings(SharedSeason),
    Tournament(#[tsify(type = "unknown")] Tournament),
    /// A tournament's night before its first ball, and the id to score it under.
    Lane {
        id: String,
        night: NightRecord,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct SharedCard {
    pub bowler: String,
    pub handicap: u16,
    pub rules: Rules,
    pub balls: Vec<Ball>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
enum Content {
    Scorecard(SharedCard),
    Deal {
        setup: Setup,
        seat: Option<Seat>,
    },
    /// The record is a format of its own.
    Match {
        record: Box<RawValue>,
        names: [String; 2],
        resigned: Option<Seat>,
        seat: Option<Seat>,
    },
    /// So is this.
    Night(Box<RawValue>),
    Record(String),
    Letter(Letter),
    /// As the page gives it.
    Standings(SharedSeason),
    /// The same, as a link holds it.
    Season(PackedSeason),
    Tournament(Box<RawValue>),
    Lane {
        id: String,
        night: Box<RawValue>,
    },
}

impl Link {
    /// The link's text, which is safe in any part of an address.
    pub fn write(&self) -> Result<String, RecordError> {
        self.check()?;
        let json = match self {
            Self::Standings(shared) => {
                let packed = shared.clone().checked().map_err(RecordError::impossible)?.pack();
                serde_json::to_vec(&BTreeMap::from([("season", packed)]))
            }
            _ => serde_json::to_vec(self),
        };
        let json = json.map_err(RecordError::impossible)?;
        check_length(json.len(), MAX_JSON_BYTES)?;
        let packed = miniz_oxide::deflate::compress_to_vec(&json, BEST_COMPRESSION);
        let groups: Vec<_> = packed
            .chunks(GROUP_LENGTH / 4 * 3)
            .map(|group| URL_SAFE_NO_PAD.encode(group))
            .collect();
        let body = format!("{VERSION}.{}", groups.join(GROUP_END));
        let text = format!("{body}.{:0CHECK_DIGITS$x}", crc32fast::hash(body.as_bytes()));
        check_length(text.len(), MAX_LINK_LENGTH).map(|()| text)
    }

    /// Takes a link's text, or a message with its whole address among other words and line breaks.
    pub fn open(message: &str) -> Result<Self, RecordError> {
        check_length(message.len(), MAX_MESSAGE_LENGTH)?;
        let joined: String = message.chars().filter(char::is_ascii_graphic).collect();
        let text = joined.rsplit(ROUTE).next().unwrap_or_default();
        // The words that follow a link do not count toward its length.
        Self::from_text(&text[..text.len().min(MAX_LINK_LENGTH)]).or_else(|error| {
            check_length(text.len(), MAX_LINK_LENGTH)?;
            Err(error)
        })
    }

    fn from_text(text: &str) -> Result<Self, RecordError> {
        let (version, _) = text.split_once('.').ok_or(RecordError::LinkCutOff {})?;
        match version.parse().map_err(|_| RecordError::LinkAltered {})? {
            1..=VERSION => {
                let payload = checked_body(text)?.get(version.len() + 1..).unwrap_or_default();
                Self::from_json(&unpack(&payload.replace(GROUP_END, ""))?)
            }
            version => {
                let unknown = UnknownVersion { version, supported: VERSION };
                Err(RecordError::unknown(unknown, RecordError::LinkAltered {}))
            }
        }
    }

    /// Reads and checks what a link holds.
    pub fn from_json(json: &[u8]) -> Result<Self, RecordError> {
        // A reader of bytes beside the reader of text would be compiled for every type again.
        let json = str::from_utf8(json).map_err(RecordError::impossible)?;
        let link = match serde_json::from_str(json).map_err(RecordError::impossible)? {
            Content::Scorecard(card) => Self::Scorecard(card),
            Content::Deal { setup, seat } => {
                Self::Deal { setup, seat: seat.filter(|&seat| seat != Seat::ZERO) }
            }
            Content::Letter(letter) => Self::Letter(letter),
            Content::Standings(shared) => Self::Standings(shared),
            Content::Season(packed) => {
                let shared = packed.unpack().ok_or(RecordError::LinkAltered {})?;
                Self::Standings(shared.checked().map_err(RecordError::impossible)?)
            }
            Content::Tournament(saved) => {
                let saved =
                    Json::<Box<dyn std::error::Error>> { text: saved.get(), misshapen: Box::from };
                Self::Tournament(tournaments::open(&saved).map_err(RecordError::impossible)?)
            }
            Content::Lane { id, night } => {
                tournament_of(&id).ok_or(RecordError::LinkAltered {})?;
                let night = Json { text: night.get(), misshapen: RecordError::impossible };
                Self::Lane { id, night: night::open(&night)?.record() }
            }
            Content::Match { record, names, resigned, seat } => {
                let record = Json { text: record.get(), misshapen: RecordError::impossible };
                Self::Match {
                    record: match_record::open(&record)?.record().clone(),
                    names,
                    resigned,
                    seat: seat.filter(|&seat| seat != Seat::ZERO),
                }
            }
            Content::Record(text) => {
                let night = Record::read(&text).filter(|record| record.kind == Kind::Night);
                let shared = night.and_then(|night| Store::default().shared(&night));
                Self::Record(shared.ok_or(nights::night::NightError::DamagedNight {})?.text())
            }
            Content::Night(record) => {
                let record = Json { text: record.get(), misshapen: RecordError::impossible };
                Self::Night(night::open(&record)?.for_sharing().record())
            }
        };
        link.check().map(|()| link)
    }

    fn check(&self) -> Result<(), RecordError> {
        match self {
            Self::Scorecard(SharedCard { bowler, handicap, rules, balls }) => {
                let game = Game::from_balls(balls.iter().copied(), *rules)
                    .map_err(RecordError::impossible)?;
                let entry =
                    Entry::new(Play::Balls(game), i16::try_from(*handicap).unwrap_or(i16::MAX));
                Night::of_games(bowler, None, "", *rules, [entry])
                    .map(drop)
                    .map_err(RecordError::impossible)
            }
            Self::Night(_)
            | Self::Record(_)
            | Self::Standings(_)
            | Self::Tournament(_)
            | Self::Lane { .. } => Ok(()),
            Self::Letter(letter) => letter.check().map(drop).map_err(RecordError::impossible),
            Self::Deal { setup, .. } => Match::replay(&MatchRecord::new(setup.clone(), Vec::new()))
                .map(drop)
                .map_err(RecordError::from),
            Self::Match { names, .. }
                if names.iter().any(|name| name.chars().count() > MAX_PLAYER_NAME) =>
            {
                Err(RecordError::impossible(format_args!(
                    "A name is longer than {MAX_PLAYER_NAME} characters."
                )))
            }
            Self::Match { record, resigned, .. } => match Match::replay(record)?.phase() {
                Phase::Draft => Err(RecordError::DraftUnfinished {}),
                Phase::Over if resigned.is_some() => {
                    Err(RecordError::impossible("The match ended before it was given up."))
                }
                _ => Ok(()),
            },
        }
    }
}

fn unpack(payload: &str) -> Result<Vec<u8>, RecordError> {
    let packed = URL_SAFE_NO_PAD.decode(payload).map_err(|_| RecordError::LinkAltered {})?;
    decompress_to_vec_with_limit(&packed, MAX_JSON_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => RecordError::LinkTooLong { limit: MAX_LINK_LENGTH },
        _ => RecordError::LinkAltered {},
    })
}

fn check_length(length: usize, most: usize) -> Result<(), RecordError> {
    if length > most { Err(RecordError::LinkTooLong { limit: MAX_LINK_LENGTH }) } else { Ok(()) }
}

/// The text before the check digits that fit it. Whatever follows those is not the link's.
fn checked_body(text: &str) -> Result<&str, RecordError> {
    let (mut sum, mut summed, mut problem) =
        (crc32fast::Hasher::new(), 0, RecordError::LinkCutOff {});
    for (dot, _) in text.match_indices('.').skip(1) {
        sum.update(&text.as_bytes()[summed..dot]);
        summed = dot;
        let Some(digits) = text.get(dot + 1..dot + 1 + CHECK_DIGITS) else { break };
        match u32::from_str_radix(digits, 16) {
            Ok(check) if check == sum.clone().finalize() => return Ok(&text[..dot]),
            Ok(_) => problem = RecordError::LinkAltered {},
            Err(_) => {}
        }
    }
    Err(problem)
}
