//! Turns [`Plain`] data into Rust types with no coercion.
//!
//! serde-wasm-bindgen's own reader ignores unknown keys, takes an array for a struct, and drops a
//! tuple's extra items.

use std::fmt::{self, Write};

use serde::de::value::MapAccessDeserializer;
use serde::de::{
    self, DeserializeSeed, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor,
};

use super::{InputError, Plain};

const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

macro_rules! whole_numbers {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
            visitor.visit_u64(self.whole_number(<$type>::MAX as u64)?)
        }
    )*};
}

impl Plain {
    fn whole_number(&self, most: u64) -> Result<u64, InputError> {
        let most = most.min(MAX_SAFE_INTEGER as u64);
        match *self {
            Self::Number(number) if number as u64 as f64 == number && number as u64 <= most => {
                Ok(number as u64)
            }
            Self::Number(number) if number > most as f64 => {
                Err(InputError::expected(&format_args!("a whole number, {most} at the very most")))
            }
            _ => Err(InputError::expected(&"a whole number, 0 or more")),
        }
    }
}

impl<'de> Deserializer<'de> for &Plain {
    type Error = InputError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        match self {
            Plain::Null => visitor.visit_unit(),
            &Plain::Bool(flag) => visitor.visit_bool(flag),
            &Plain::Number(number) if !number.is_finite() => {
                Err(InputError::expected(&(&visitor as &dyn Expected)))
            }
            &Plain::Number(number) if number as i64 as f64 != number => visitor.visit_f64(number),
            &Plain::Number(number) if number < 0.0 => visitor.visit_i64(number as i64),
            &Plain::Number(number) => visitor.visit_u64(number as u64),
            Plain::Text(text) => visitor.visit_str(text),
            Plain::List(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            Plain::Object(entries) => {
                visitor.visit_map(Entries { rest: entries.iter(), current: None })
            }
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        if matches!(self, Plain::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, InputError> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        match self {
            Plain::List(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            _ => Err(InputError::expected(&"a list")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, InputError> {
        match self {
            Plain::List(items) if items.len() == length => self.deserialize_seq(visitor),
            _ => Err(InputError::expected(&format_args!("a list of {length}"))),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, InputError> {
        self.deserialize_map(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        match self {
            Plain::Object(entries) => {
                visitor.visit_map(Entries { rest: entries.iter(), current: None })
            }
            _ => Err(InputError::expected(&"an object")),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &[&str],
        visitor: V,
    ) -> Result<V::Value, InputError> {
        match self {
            Plain::Text(name) => visitor.visit_enum(name.as_str().into_deserializer()),
            // `{ name: null }` would pass for a variant with no fields.
            Plain::Object(entries) if matches!(&entries[..], [(_, fields)] if !matches!(fields, Plain::Null)) => {
                visitor.visit_enum(MapAccessDeserializer::new(Entries {
                    rest: entries.iter(),
                    current: None,
                }))
            }
            _ => Err(InputError::expected(&OneOf(variants))),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        match self {
            &Plain::Number(number) if number.is_finite() => visitor.visit_f64(number),
            _ => Err(InputError::expected(&"a finite number")),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, InputError> {
        visitor.visit_unit()
    }

    whole_numbers!(deserialize_u8: u8, deserialize_u16: u16, deserialize_u32: u32, deserialize_u64: u64);

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 f32 char str string bytes byte_buf unit unit_struct tuple_struct identifier
    }
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Plain>>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = InputError;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, InputError> {
        self.0
            .next()
            .map(|(index, item)| seed.deserialize(item).map_err(|error| error.at_index(index)))
            .transpose()
    }
}

struct Entries<'a> {
    rest: std::slice::Iter<'a, (String, Plain)>,
    current: Option<&'a (String, Plain)>,
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = InputError;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, InputError> {
        self.current = self.rest.next();
        let Some((key, _)) = &self.current else { return Ok(None) };
        seed.deserialize(key.as_str().into_deserializer())
            .map(Some)
            .map_err(|error: InputError| error.at_key(key))
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(
        &mut self,
        seed: V,
    ) -> Result<V::Value, InputError> {
        let (key, value) = self.current.map_or(("", &Plain::Null), |(key, value)| (key, value));
        seed.deserialize(value).map_err(|error| error.at_key(key))
    }
}

// serde's default messages print the value that was found, which links in 10 kB of float formatting.
impl de::Error for InputError {
    fn custom<T: fmt::Display>(expected: T) -> Self {
        Self::expected(&expected)
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::expected(&expected)
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::expected(&expected)
    }

    fn invalid_length(_: usize, expected: &dyn Expected) -> Self {
        Self::expected(&expected)
    }

    fn unknown_variant(_: &str, variants: &[&str]) -> Self {
        Self::expected(&OneOf(variants))
    }

    fn unknown_field(_: &str, keys: &[&str]) -> Self {
        Self::expected(&format_args!("a known key, {}", OneOf(keys)))
    }

    fn missing_field(key: &str) -> Self {
        Self::expected(&"a value, which is missing").at_key(key)
    }
}

struct OneOf<'a>(&'a [&'a str]);

impl fmt::Display for OneOf<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("one of")?;
        for (index, name) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_char(',')?;
            }
            write!(f, " \"{name}\"")?;
        }
        Ok(())
    }
}
