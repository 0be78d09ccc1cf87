//! Rust data as plain JavaScript objects, arrays, strings and numbers.
//!
//! `serde-wasm-bindgen` gives the same result, but any of its steps can fail, and cleaning up after
//! each of them adds 2 kB to every reader's download. Here nothing can: values go onto a stack, and
//! the end of a list or a struct replaces the latest ones by an array or an object.

use js_sys::{Array, Object};
use serde::ser::{self, Impossible, Serialize};
use std::cell::RefCell;
use std::fmt;
use wasm_bindgen::prelude::*;

pub fn to_js(value: &impl Serialize) -> JsValue {
    let mut stack = Stack(Vec::new());
    let Ok(()) = value.serialize(&mut stack);
    stack.0.pop().unwrap_or_default()
}

/// An object that can be given properties without the error handling of `Reflect::set`.
#[wasm_bindgen]
extern "C" {
    pub type Record;

    #[wasm_bindgen(method, indexing_setter)]
    pub fn set(this: &Record, key: &JsValue, value: &JsValue);
}

impl Default for Record {
    fn default() -> Self {
        Object::new().unchecked_into()
    }
}

/// The name of a field or a variant. Each is decoded from UTF-8 only once.
pub fn name(text: &'static str) -> JsValue {
    thread_local!(static KNOWN: RefCell<Vec<(&str, JsValue)>> = const { RefCell::new(Vec::new()) });
    KNOWN.with_borrow_mut(|known| match known.iter().find(|entry| std::ptr::eq(entry.0, text)) {
        Some((_, name)) => name.clone(),
        None => known.push_mut((text, text.into())).1.clone(),
    })
}

struct Stack(Vec<JsValue>);

/// A list or a struct whose members are on the stack from `start` on.
struct Open<'a> {
    stack: &'a mut Stack,
    start: usize,
}

impl Stack {
    #[inline(never)]
    fn push(&mut self, value: impl Into<JsValue>) -> Done {
        self.0.push(value.into());
        Ok(())
    }

    fn open(&mut self) -> Result<Open<'_>, Never> {
        Ok(Open { start: self.0.len(), stack: self })
    }
}

impl Open<'_> {
    #[inline(never)]
    fn close(self, is_list: bool) -> Done {
        let members = &self.stack.0[self.start..];
        let whole: JsValue = if is_list {
            members.iter().collect::<Array>().into()
        } else {
            let record = Record::default();
            members.as_chunks().0.iter().for_each(|[key, value]| record.set(key, value));
            record.into()
        };
        self.stack.0.truncate(self.start);
        self.stack.push(whole)
    }
}

type Done = Result<(), Never>;
type Unused = Impossible<(), Never>;
type Name = &'static str;

macro_rules! numbers {
    ($($method:ident: $number:ty),*) => {$(
        fn $method(self, number: $number) -> Done {
            self.push(number as f64)
        }
    )*};
}

/// For the parts of serde's data model that no type of ours uses.
macro_rules! unused {
    ($($method:ident$(<$value:ident>)?($($argument:ty),*) -> $output:ty;)*) => {$(
        fn $method$(<$value: Serialize + ?Sized>)?(self, $(_: $argument),*) -> Result<$output, Never> {
            unreachable!(stringify!($method))
        }
    )*};
}

impl<'a> ser::Serializer for &'a mut Stack {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Open<'a>;
    type SerializeTuple = Open<'a>;
    type SerializeTupleStruct = Open<'a>;
    type SerializeStruct = Open<'a>;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;
    type SerializeMap = Unused;

    numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    numbers!(serialize_f32: f32, serialize_f64: f64);

    fn serialize_bool(self, flag: bool) -> Done {
        self.push(flag)
    }

    fn serialize_str(self, text: &str) -> Done {
        self.push(text)
    }

    fn serialize_none(self) -> Done {
        self.push(JsValue::UNDEFINED)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Done {
        self.push(name(variant))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Open<'a>, Never> {
        self.open()
    }

    fn serialize_tuple(self, _: usize) -> Result<Open<'a>, Never> {
        self.open()
    }

    fn serialize_tuple_struct(self, _: Name, _: usize) -> Result<Open<'a>, Never> {
        self.open()
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Open<'a>, Never> {
        self.open()
    }

    unused! {
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(Name) -> ();
        serialize_newtype_variant<T>(Name, u32, Name, &T) -> ();
        serialize_tuple_variant(Name, u32, Name, usize) -> Unused;
        serialize_struct_variant(Name, u32, Name, usize) -> Unused;
        serialize_map(Option<usize>) -> Unused;
    }
}

macro_rules! lists {
    ($($list:ident::$method:ident),*) => {$(
        impl ser::$list for Open<'_> {
            type Ok = ();
            type Error = Never;

            fn $method<T: Serialize + ?Sized>(&mut self, item: &T) -> Done {
                item.serialize(&mut *self.stack)
            }

            fn end(self) -> Done {
                self.close(true)
            }
        }
    )*};
}
lists!(SerializeSeq::serialize_element, SerializeTuple::serialize_element);
lists!(SerializeTupleStruct::serialize_field);

impl ser::SerializeStruct for Open<'_> {
    type Ok = ();
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: Name, value: &T) -> Done {
        self.stack.push(name(key))?;
        value.serialize(&mut *self.stack)
    }

    fn end(self) -> Done {
        self.close(false)
    }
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
    fn custom<T: fmt::Display>(_: T) -> Self {
        unreachable!("derived implementations of Serialize raise no errors of their own")
    }
}
