//! The zip archive that an xlsx or an ods is.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{DAMAGED, MOST_UNPACKED_BYTES, TOO_LARGE};
use crate::league::SheetError;

/// Even an empty part takes as long to open as this many bytes take to unpack.
const LEAST_PART_BYTES: u64 = 4096;

pub(super) struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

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
