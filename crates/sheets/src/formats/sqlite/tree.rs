//! A database's pages, and the rows in a table's tree of them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::record::{take, take_varint, unsigned};
use super::{DAMAGED, SCHEMA_PAGE, SheetError};

const FILE_HEADER: usize = 100;
const INTERIOR: u8 = 5;
const LEAF: u8 = 13;

type Visit<'v> = dyn FnMut(i64, &[u8]) -> Result<(), SheetError> + 'v;

#[derive(Clone, Copy)]
pub struct Pages<'a> {
    bytes: &'a [u8],
    size: usize,
    /// The size, less what each page reserves at its end.
    usable: usize,
    pub encoding: &'static Encoding,
}

impl<'a> Pages<'a> {
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        let header = bytes.get(..FILE_HEADER)?;
        let size = match unsigned(&header[16..18]) {
            1 => 65_536,
            size => size as usize,
        };
        let usable = size.checked_sub(header[20].into())?;
        let encoding = match unsigned(&header[56..60]) {
            0 | 1 => UTF_8,
            2 => UTF_16LE,
            3 => UTF_16BE,
            _ => return None,
        };
        (size.is_power_of_two() && usable >= 480).then_some(Self { bytes, size, usable, encoding })
    }

    /// Gives `visit` the id and the payload of each row of the tree at `root`, in order.
    pub fn scan(self, root: u32, visit: &mut Visit) -> Result<(), SheetError> {
        let seen = vec![false; self.bytes.len() / self.size];
        let mut walk = Walk { pages: self, seen, bytes_left: self.bytes.len() };
        let mut waiting = vec![root];
        while let Some(number) = waiting.pop() {
            let node = walk.node(number).ok_or(DAMAGED)?;
            waiting.extend(node.last_child);
            if node.last_child.is_some() {
                for cell in node.cells().rev() {
                    waiting.push(cell.and_then(page_number).ok_or(DAMAGED)?);
                }
            } else {
                for cell in node.cells() {
                    let (id, payload) = cell.and_then(|cell| walk.row(cell)).ok_or(DAMAGED)?;
                    visit(id, &payload)?;
                }
            }
        }
        Ok(())
    }

    /// How much of a payload stays in its cell. The rest is in a chain of overflow pages.
    fn local_length(self, length: usize) -> usize {
        let (most, least) = (self.usable - 35, (self.usable - 12) * 32 / 255 - 23);
        if length <= most {
            return length;
        }
        let filling = least + (length - least) % (self.usable - 4);
        if filling <= most { filling } else { least }
    }
}

struct Node<'a> {
    page: &'a [u8],
    cell_offsets: &'a [u8],
    /// A leaf has none.
    last_child: Option<u32>,
}

impl<'a> Node<'a> {
    fn cells(&self) -> impl DoubleEndedIterator<Item = Option<&'a [u8]>> {
        self.cell_offsets.chunks(2).map(|offset| self.page.get(unsigned(offset) as usize..))
    }
}

/// Refuses a page that is reached twice, and rows that hold more between them than the file does.
struct Walk<'a> {
    pages: Pages<'a>,
    seen: Vec<bool>,
    bytes_left: usize,
}

impl<'a> Walk<'a> {
    fn page(&mut self, number: u32) -> Option<&'a [u8]> {
        let (Pages { bytes, size, usable, .. }, index) =
            (self.pages, number.checked_sub(1)? as usize);
        let was_seen = std::mem::replace(self.seen.get_mut(index)?, true);
        (!was_seen).then(|| &bytes[index * size..][..usable])
    }

    fn node(&mut self, number: u32) -> Option<Node<'a>> {
        let page = self.page(number)?;
        let mut rest = &page[if number == SCHEMA_PAGE { FILE_HEADER } else { 0 }..];
        let header = take(&mut rest, 8)?;
        let last_child = match header[0] {
            INTERIOR => Some(page_number(take(&mut rest, 4)?)?),
            LEAF => None,
            _ => return None,
        };
        let cell_offsets = take(&mut rest, 2 * unsigned(&header[3..5]) as usize)?;
        Some(Node { page, cell_offsets, last_child })
    }

    fn row(&mut self, mut cell: &'a [u8]) -> Option<(i64, Cow<'a, [u8]>)> {
        let length = usize::try_from(take_varint(&mut cell)?).ok()?;
        self.bytes_left = self.bytes_left.checked_sub(length)?;
        let id = take_varint(&mut cell)? as i64;
        let mut payload = Cow::from(take(&mut cell, self.pages.local_length(length))?);
        let mut link = cell;
        while payload.len() < length {
            link = self.page(page_number(link)?)?;
            let more = (length - payload.len()).min(link.len() - 4);
            payload.to_mut().extend_from_slice(&link[4..][..more]);
        }
        Some((id, payload))
    }
}

fn page_number(bytes: &[u8]) -> Option<u32> {
    bytes.first_chunk().copied().map(u32::from_be_bytes)
}
