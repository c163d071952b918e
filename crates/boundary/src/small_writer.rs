//! Writes the same plain data as [`super::write`] in far less code, and more slowly.
//!
//! It has no cache of keys and it cannot fail, so the types that it writes need no error paths. It
//! serves for refusals and for the embedded scorecard.

use std::fmt;

use js_sys::{Array, Object, Reflect};
use serde::ser::{self, Impossible, Serialize, Serializer};
use wasm_bindgen::prelude::*;

pub fn write_small<T: Serialize + ?Sized>(value: &T) -> JsValue {
    let Ok(written) = value.serialize(Writer);
    written
}

#[derive(Debug)]
enum Never {}

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        not_plain()
    }
}

fn not_plain() -> ! {
    wasm_bindgen::throw_str("results hold only plain data")
}

#[inline(never)]
fn text(text: &str) -> JsValue {
    text.into()
}

/// Each line is a method of the serializer, and the value that it gives.
macro_rules! methods {
    ($($method:ident$(<$generic:ident>)?($($name:tt: $type:ty),*) -> $output:ty = $value:expr;)*) => {$(
        #[allow(unreachable_code)]
        fn $method$(<$generic: Serialize + ?Sized>)?(self, $($name: $type),*) -> Result<$output, Never> {
            Ok($value)
        }
    )*};
}

struct Writer;
type Unused = Impossible<JsValue, Never>;

impl Serializer for Writer {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = List;
    type SerializeTuple = List;
    type SerializeMap = Fields;
    type SerializeStruct = Fields;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;

    methods! {
        serialize_bool(flag: bool) -> JsValue = flag.into();
        serialize_i8(number: i8) -> JsValue = number.into();
        serialize_i16(number: i16) -> JsValue = number.into();
        serialize_i32(number: i32) -> JsValue = number.into();
        serialize_i64(number: i64) -> JsValue = (number as f64).into();
        serialize_u8(number: u8) -> JsValue = number.into();
        serialize_u16(number: u16) -> JsValue = number.into();
        serialize_u32(number: u32) -> JsValue = number.into();
        serialize_u64(number: u64) -> JsValue = (number as f64).into();
        serialize_f32(number: f32) -> JsValue = number.into();
        serialize_f64(number: f64) -> JsValue = number.into();
        serialize_char(character: char) -> JsValue = text(character.encode_utf8(&mut [0; 4]));
        serialize_str(value: &str) -> JsValue = text(value);
        serialize_none() -> JsValue = JsValue::NULL;
        serialize_unit() -> JsValue = JsValue::NULL;
        serialize_unit_struct(_: &str) -> JsValue = JsValue::NULL;
        serialize_unit_variant(_: &str, _: u32, variant: &str) -> JsValue = text(variant);
        serialize_some<T>(value: &T) -> JsValue = write_small(value);
        serialize_newtype_struct<T>(_: &str, value: &T) -> JsValue = write_small(value);
        serialize_seq(_: Option<usize>) -> List = List(Array::new());
        serialize_tuple(_: usize) -> List = List(Array::new());
        serialize_map(_: Option<usize>) -> Fields = Fields::new();
        serialize_struct(_: &str, _: usize) -> Fields = Fields::new();
        serialize_bytes(_: &[u8]) -> JsValue = not_plain();
        serialize_newtype_variant<T>(_: &str, _: u32, _: &str, _: &T) -> JsValue = not_plain();
        serialize_tuple_struct(_: &str, _: usize) -> Unused = not_plain();
        serialize_tuple_variant(_: &str, _: u32, _: &str, _: usize) -> Unused = not_plain();
        serialize_struct_variant(_: &str, _: u32, _: &str, _: usize) -> Unused = not_plain();
    }
}

struct List(Array);

macro_rules! list {
    ($($kind:ty),*) => {$(
        impl $kind for List {
            type Ok = JsValue;
            type Error = Never;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Never> {
                self.0.push(&write_small(item));
                Ok(())
            }

            fn end(self) -> Result<JsValue, Never> {
                Ok(self.0.into())
            }
        }
    )*};
}

list!(ser::SerializeSeq, ser::SerializeTuple);

struct Fields {
    object: Object,
    /// A map gives each key before its value.
    key: Option<JsValue>,
}

impl Fields {
    #[inline(never)]
    fn new() -> Self {
        Self { object: Object::new(), key: None }
    }

    #[inline(never)]
    fn set(&self, key: JsValue, value: JsValue) {
        Reflect::set(&self.object, &key, &value).ok();
    }

    #[inline(never)]
    fn finish(self) -> JsValue {
        self.object.into()
    }
}

impl ser::SerializeStruct for Fields {
    type Ok = JsValue;
    type Error = Never;

    #[inline(never)]
    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        key: &str,
        value: &T,
    ) -> Result<(), Never> {
        self.set(text(key), write_small(value));
        Ok(())
    }

    fn end(self) -> Result<JsValue, Never> {
        Ok(self.finish())
    }
}

impl ser::SerializeMap for Fields {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Never> {
        self.key = Some(write_small(key));
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Never> {
        let key = self.key.take().unwrap_or_default();
        self.set(key, write_small(value));
        Ok(())
    }

    fn end(self) -> Result<JsValue, Never> {
        Ok(self.finish())
    }
}
