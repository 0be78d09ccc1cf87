//! A chunk is a u16 id, a u32 length that counts these six bytes, its own data, then its children.
//! All numbers are little-endian.

use crate::formats::error::{Error, Result};
use crate::formats::limits;

pub(super) mod id {
    pub const COLOR_FLOATS: u16 = 0x0010;
    pub const COLOR_BYTES: u16 = 0x0011;
    pub const LINEAR_COLOR_BYTES: u16 = 0x0012;
    pub const LINEAR_COLOR_FLOATS: u16 = 0x0013;

    pub const MAIN: u16 = 0x4D4D;
    pub const EDITOR: u16 = 0x3D3D;
    pub const OBJECT: u16 = 0x4000;
    pub const MESH: u16 = 0x4100;
    pub const VERTICES: u16 = 0x4110;
    pub const FACES: u16 = 0x4120;
    pub const FACE_MATERIAL: u16 = 0x4130;
    pub const UVS: u16 = 0x4140;
    pub const SMOOTHING: u16 = 0x4150;
    pub const MESH_MATRIX: u16 = 0x4160;

    pub const MATERIAL: u16 = 0xAFFF;
    pub const MATERIAL_NAME: u16 = 0xA000;
    pub const DIFFUSE: u16 = 0xA020;
    pub const TEXTURE: u16 = 0xA200;
    pub const MAP_FILE: u16 = 0xA300;
    pub const MAP_U_SCALE: u16 = 0xA354;
    pub const MAP_V_SCALE: u16 = 0xA356;
    pub const MAP_U_OFFSET: u16 = 0xA358;
    pub const MAP_V_OFFSET: u16 = 0xA35A;

    pub const KEYFRAMER: u16 = 0xB000;
    /// Cameras and lights have nodes too, and a mesh may hang from one.
    pub const FIRST_NODE: u16 = 0xB001;
    pub const MESH_NODE: u16 = 0xB002;
    pub const LAST_NODE: u16 = 0xB007;
    pub const NODE_HEADER: u16 = 0xB010;
    pub const PIVOT: u16 = 0xB013;
    pub const POSITION_TRACK: u16 = 0xB020;
    pub const ROTATION_TRACK: u16 = 0xB021;
    pub const SCALE_TRACK: u16 = 0xB022;
    pub const NODE_ID: u16 = 0xB030;
}

const HEADER_SIZE: usize = 6;

pub(super) trait Number: Copy {
    /// From exactly as many bytes as the type has.
    fn from_bytes(bytes: &[u8]) -> Self;
}

macro_rules! impl_number {
    ($($type:ty),*) => {$(
        impl Number for $type {
            fn from_bytes(bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytemuck::pod_read_unaligned(bytes))
            }
        }
    )*};
}
impl_number!(u8, u16, u32, f32);

/// What is still unread of a chunk.
pub(super) struct Body<'a>(&'a [u8]);

impl<'a> Body<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// The next child, with its id. A few bytes too short to be one are padding.
    pub fn chunk(&mut self) -> Result<Option<(u16, Self)>> {
        if self.0.len() < HEADER_SIZE {
            return Ok(None);
        }
        let (id, length): (u16, u32) = (self.value()?, self.value()?);
        let body = (length as usize)
            .checked_sub(HEADER_SIZE)
            .and_then(|length| self.0.split_off(..length));
        let wrong_length = || {
            Error::new(format!(
                "the file is cut off or corrupt: chunk {id:#06X} cannot be {length} bytes long"
            ))
        };
        Ok(Some((id, Self(body.ok_or_else(wrong_length)?))))
    }

    pub fn bytes(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0
            .split_off(..length)
            .ok_or_else(|| Error::new("the file is corrupt: a chunk is too short for its contents"))
    }

    pub fn value<T: Number>(&mut self) -> Result<T> {
        self.bytes(size_of::<T>()).map(T::from_bytes)
    }

    pub fn values<T: Number, const N: usize>(&mut self) -> Result<[T; N]> {
        self.bytes(size_of::<[T; N]>()).map(decode)
    }

    /// A u16 count, then that many `things`.
    pub fn list<T: Number, const N: usize>(&mut self, things: &str) -> Result<Vec<[T; N]>> {
        let (count, size): (u16, _) = (self.value()?, size_of::<[T; N]>());
        limits::check_room(count.into(), things, size, self.0.len())?;
        Ok(self.bytes(usize::from(count) * size)?.chunks_exact(size).map(decode).collect())
    }

    /// Numbers to the end of the chunk.
    pub fn rest<T: Number>(self) -> Vec<T> {
        self.0.chunks_exact(size_of::<T>()).map(T::from_bytes).collect()
    }

    /// Text that ends in a zero.
    pub fn name(&mut self) -> Result<&'a [u8]> {
        let length = memchr::memchr(0, self.0).unwrap_or(self.0.len());
        Ok(limits::short_name(&self.bytes(length + 1)?[..length]))
    }
}

fn decode<T: Number, const N: usize>(bytes: &[u8]) -> [T; N] {
    std::array::from_fn(|index| T::from_bytes(&bytes[index * size_of::<T>()..][..size_of::<T>()]))
}
