//! The text of a link: `<version>.<JSON, deflated, in base64url>.<CRC-32 of all before it, in hex>`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use formats::{Json, UnknownVersion, match_record};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::RecordError;
use matches::saved::MAX_PLAYER_NAME;
use nights::night::{Entry, Night, Play};
use pins_and_paws::bowling::{Ball, Game, Rules};
use pins_and_paws::jungle::{Match, MatchRecord, Phase, Setup};

const VERSION: u32 = 1;
/// The most characters in a link's text. A long match takes about 2,000.
pub const MAX_LINK_LENGTH: usize = 32_000;
const MAX_JSON_BYTES: usize = 1 << 20;
const CHECK_DIGITS: usize = 8;
const BEST_COMPRESSION: u8 = 9;

/// What a link carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Link {
    Scorecard(SharedCard),
    Deal { setup: Setup },
    Match { record: MatchRecord, names: [String; 2] },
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
enum Version1 {
    Scorecard(SharedCard),
    Deal {
        setup: Setup,
    },
    /// The record is a format of its own.
    Match {
        record: Box<RawValue>,
        names: [String; 2],
    },
}

impl Link {
    /// The link's text, which is safe in any part of an address.
    pub fn write(&self) -> Result<String, RecordError> {
        self.check()?;
        let json = serde_json::to_vec(self).map_err(RecordError::impossible)?;
        let packed = miniz_oxide::deflate::compress_to_vec(&json, BEST_COMPRESSION);
        let body = format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed));
        let text = format!("{body}.{}", check_digits(&body));
        check_length(&text).map(|()| text)
    }

    pub fn open(text: &str) -> Result<Self, RecordError> {
        check_length(text)?;
        // A link at the end of a sentence often takes its punctuation along.
        let text = text.trim_end_matches(|last: char| !last.is_ascii_alphanumeric());
        let (version, rest) = text.split_once('.').ok_or(RecordError::LinkCutOff {})?;
        match version.parse().map_err(|_| RecordError::LinkAltered {})? {
            1 => Self::open_version_1(rest),
            version => {
                let unknown = UnknownVersion { version, supported: VERSION };
                Err(RecordError::unknown(unknown, RecordError::LinkAltered {}))
            }
        }
    }

    fn open_version_1(rest: &str) -> Result<Self, RecordError> {
        let (payload, check) = rest
            .split_once('.')
            .filter(|(_, check)| check.len() >= CHECK_DIGITS)
            .ok_or(RecordError::LinkCutOff {})?;
        if check != check_digits(&format!("1.{payload}")) {
            return Err(RecordError::LinkAltered {});
        }
        Self::from_json(&unpack(payload)?)
    }

    /// Reads and checks what a link holds.
    pub fn from_json(json: &[u8]) -> Result<Self, RecordError> {
        let link = match serde_json::from_slice(json).map_err(RecordError::impossible)? {
            Version1::Scorecard(card) => Self::Scorecard(card),
            Version1::Deal { setup } => Self::Deal { setup },
            Version1::Match { record, names } => {
                let record = Json { text: record.get(), misshapen: RecordError::impossible };
                Self::Match { record: match_record::open(&record)?.record().clone(), names }
            }
        };
        link.check().map(|()| link)
    }

    fn check(&self) -> Result<(), RecordError> {
        match self {
            Self::Scorecard(SharedCard { bowler, handicap, rules, balls }) => {
                let game = Game::from_balls(balls.iter().copied(), *rules)
                    .map_err(RecordError::impossible)?;
                let entry = Entry::new(Play::Balls(game), *handicap);
                Night::of_games(bowler, None, "", *rules, [entry])
                    .map(drop)
                    .map_err(RecordError::impossible)
            }
            Self::Deal { setup } => Match::replay(&MatchRecord::new(setup.clone(), Vec::new()))
                .map(drop)
                .map_err(RecordError::from),
            Self::Match { names, .. }
                if names.iter().any(|name| name.chars().count() > MAX_PLAYER_NAME) =>
            {
                Err(RecordError::impossible(format_args!(
                    "A name is longer than {MAX_PLAYER_NAME} characters."
                )))
            }
            Self::Match { record, .. } => match Match::replay(record)?.phase() {
                Phase::Draft => Err(RecordError::DraftUnfinished {}),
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

fn check_length(text: &str) -> Result<(), RecordError> {
    if text.len() > MAX_LINK_LENGTH {
        Err(RecordError::LinkTooLong { limit: MAX_LINK_LENGTH })
    } else {
        Ok(())
    }
}

fn check_digits(body: &str) -> String {
    format!("{:0CHECK_DIGITS$x}", crc32fast::hash(body.as_bytes()))
}
