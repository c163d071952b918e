//! The zip archive that an xlsx or an ods is.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{DAMAGED, MOST_UNPACKED_BYTES, TOO_LARGE};
use crate::SheetError;

/// Even an empty part takes as long to open as this many bytes take to unpack.
const LEAST_PART_BYTES: u64 = 4096;

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// Hancom Office writes a timestamp in each part's header that the `zip` crate refuses. Giving that
/// field an unknown id has it passed over.
pub fn without_timestamps(bytes: &[u8]) -> Result<Cow<'_, [u8]>, SheetError> {
    const NAME_LENGTH_AT: usize = 26;
    let (archive, mut mended) = (Archive::open(bytes)?, Cow::from(bytes));
    let number =
        |at: usize| Some(usize::from(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?)));
    let timestamp_in = |header: usize| {
        let lengths = header.checked_add(NAME_LENGTH_AT)?;
        let mut field = number(lengths)? + lengths + 4;
        let end = field + number(lengths + 2)?;
        for _ in 0..8 {
            if field < end && bytes.get(field..field + 2)? == b"UT" {
                return Some(field);
            }
            field += 4 + number(field + 2)?;
        }
        None
    };
    for index in 0..archive.0.len() {
        let header = archive.0.by_index_data(index).or(Err(DAMAGED))?.header_start();
        if let Some(field) = header.try_into().ok().and_then(timestamp_in) {
            mended.to_mut()[field] = b'?';
        }
    }
    Ok(mended)
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, SheetError> {
        ZipArchive::new(Cursor::new(bytes)).map(Self).or(Err(DAMAGED))
    }

    pub fn has(&self, part: &str) -> bool {
        self.0.index_for_name(part).is_some()
    }

    pub fn part(&mut self, name: &str) -> Result<impl Read, SheetError> {
        self.0.by_name(name).or(Err(DAMAGED))
    }

    /// Unpacks every part and keeps none, since the sizes that they declare may be false.
    pub fn check_size(&mut self) -> Result<(), SheetError> {
        let mut left = u64::from(MOST_UNPACKED_BYTES);
        for index in 0..self.0.len() {
            let part = self.0.by_index(index).or(Err(DAMAGED))?;
            if part.size() > left {
                return Err(TOO_LARGE);
            }
            let size = io::copy(&mut part.take(left + 1), &mut io::sink()).or(Err(DAMAGED))?;
            left = left.checked_sub(size.max(LEAST_PART_BYTES)).ok_or(TOO_LARGE)?;
        }
        Ok(())
    }
}
