//! The values in a row's payload.

use encoding_rs::Encoding;

#[derive(Default)]
pub enum Value {
    /// Also a blob, which nothing here needs.
    #[default]
    Null,
    Whole(i64),
    Real(f64),
    Text(String),
}

impl Value {
    /// SQLite lets a column of any type hold a number in any of three ways.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Null => None,
            Self::Whole(whole) => Some(*whole as f64),
            Self::Real(real) => Some(*real),
            Self::Text(text) => text.trim().parse().ok(),
        }
    }

    pub fn whole(&self) -> Option<i64> {
        match self {
            Self::Whole(whole) => Some(*whole),
            _ => self.number().filter(|number| number.fract() == 0.0).map(|number| number as i64),
        }
    }

    /// Empty unless it is text.
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }
}

/// The values at these places. A row that is older than a column stops short of it.
pub fn values<const N: usize>(
    payload: &[u8],
    places: [Option<usize>; N],
    encoding: &'static Encoding,
) -> Option<[Value; N]> {
    let mut after_length = payload;
    let header_length = usize::try_from(take_varint(&mut after_length)?).ok()?;
    let (header, mut body) = payload.split_at_checked(header_length)?;
    let mut types = header.get(payload.len() - after_length.len()..)?;
    let mut values = [(); N].map(|()| Value::Null);
    for place in 0.. {
        if types.is_empty() {
            break;
        }
        let serial_type = take_varint(&mut types)?;
        let bytes = take(&mut body, length_of(serial_type)?)?;
        if let Some(wanted) = places.iter().position(|&wanted| wanted == Some(place)) {
            values[wanted] = value_of(serial_type, bytes, encoding);
        }
    }
    Some(values)
}

fn length_of(serial_type: u64) -> Option<usize> {
    match serial_type {
        0..=9 => Some([0, 1, 2, 3, 4, 6, 8, 8, 0, 0][serial_type as usize]),
        _ => usize::try_from(serial_type.checked_sub(12)? / 2).ok(),
    }
}

fn value_of(serial_type: u64, bytes: &[u8], encoding: &'static Encoding) -> Value {
    match serial_type {
        1..=6 => {
            let unused_bits = 64 - 8 * bytes.len();
            Value::Whole((unsigned(bytes) << unused_bits) as i64 >> unused_bits)
        }
        7 => Value::Real(f64::from_bits(unsigned(bytes))),
        8 => Value::Whole(0),
        9 => Value::Whole(1),
        _ if serial_type.is_multiple_of(2) => Value::Null,
        _ => Value::Text(encoding.decode_without_bom_handling(bytes).0.into_owned()),
    }
}

pub fn take<'a>(bytes: &mut &'a [u8], length: usize) -> Option<&'a [u8]> {
    bytes.split_off(..length)
}

/// Seven bits from each byte up to the first with its top bit clear, and all eight from a ninth.
pub fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}

/// Big-endian, of up to eight bytes.
pub fn unsigned(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
