//! An accessor is a typed array within a buffer: perhaps interleaved, quantised or sparse.

use super::document::Document;
use crate::formats::error::{Error, Result};
use crate::formats::limits;
use bytemuck::Pod;
use gltf::json::accessor::{
    ComponentType, GenericComponentType, IndexComponentType, sparse::Sparse,
};
use gltf::json::validation::Checked;
use gltf::json::{self, Index};

/// An accessor whose every element is known to lie within its buffer.
pub(super) struct Accessor<'a> {
    pub count: usize,
    /// `None` if all its elements are zero.
    bytes: Option<&'a [u8]>,
    stride: usize,
    component: ComponentType,
    /// Components in each element.
    width: usize,
    is_normalized: bool,
    /// Which elements are replaced, in rising order, and by what.
    sparse: Option<Box<(Accessor<'a>, Accessor<'a>)>>,
}

impl<'a> Accessor<'a> {
    pub fn open(index: Index<json::Accessor>, document: &'a Document) -> Result<Self> {
        let source = document.get(index)?;
        let invalid = || {
            Error::new(format!(
                "the file is corrupt: accessor {index} has an invalid type or stride"
            ))
        };
        let (Checked::Valid(GenericComponentType(component)), Checked::Valid(kind)) =
            (source.component_type, source.type_)
        else {
            return Err(invalid());
        };
        let count = usize::try_from(source.count.0).unwrap_or(usize::MAX);
        let mut accessor = Self::packed(count, component, kind.multiplicity());
        accessor.is_normalized = source.normalized;

        if let Some(view) = source.buffer_view {
            match document.get(view)?.byte_stride.map(|stride| stride.0) {
                None | Some(0) => {}
                Some(stride) if stride >= accessor.stride => accessor.stride = stride,
                Some(_) => return Err(invalid()),
            }
            accessor =
                accessor.over(document.view(view, source.byte_offset.unwrap_or_default().0)?)?;
        }
        if let Some(Sparse { count, indices, values, .. }) = &source.sparse {
            let Checked::Valid(IndexComponentType(index_type)) = indices.component_type else {
                return Err(invalid());
            };
            let count = usize::try_from(count.0).unwrap_or(usize::MAX);
            let places = Self::packed(count, index_type, 1)
                .over(document.view(indices.buffer_view, indices.byte_offset.0)?)?;
            let values = Self {
                is_normalized: source.normalized,
                ..Self::packed(count, component, accessor.width)
            }
            .over(document.view(values.buffer_view, values.byte_offset.0)?)?;
            accessor.sparse = Some(Box::new((places, values)));
        }
        Ok(accessor)
    }

    fn packed(count: usize, component: ComponentType, width: usize) -> Self {
        Self {
            count,
            bytes: None,
            stride: component.size() * width,
            component,
            width,
            is_normalized: false,
            sparse: None,
        }
    }

    fn over(self, bytes: &'a [u8]) -> Result<Self> {
        // The last element needs no padding after it.
        let padding = self.stride - self.component.size() * self.width;
        limits::check_room(
            self.count as u64,
            "values of an accessor",
            self.stride,
            bytes.len().saturating_add(padding),
        )?;
        Ok(Self { bytes: Some(bytes), ..self })
    }

    /// The first `N` components of every element, or of the elements listed in `only`.
    pub fn vectors<const N: usize>(&self, only: Option<&[u32]>) -> Result<Vec<[f32; N]>>
    where
        [f32; N]: Pod,
    {
        let last_wanted = only.and_then(|only| only.iter().max());
        if self.width < N || last_wanted.is_some_and(|&last| last as usize >= self.count) {
            return Err(Error::new("the file is corrupt: an accessor is too small for its use"));
        }
        Ok(match (only, self.plain_bytes(ComponentType::F32, N)) {
            (None, Some(bytes)) => copied(bytes),
            (None, None) => {
                limits::check_vertices(self.count as u64)?;
                (0..self.count).map(|element| self.vector(element)).collect()
            }
            (Some(only), _) => only.iter().map(|&element| self.vector(element as usize)).collect(),
        })
    }

    pub fn indices(&self) -> Vec<u32> {
        match self.plain_bytes(ComponentType::U32, 1) {
            Some(bytes) => copied(bytes),
            None => (0..self.count).map(|element| self.index(element)).collect(),
        }
    }

    /// The elements, if they are of this type and simply follow each other, as they would in memory.
    fn plain_bytes(&self, component: ComponentType, width: usize) -> Option<&'a [u8]> {
        let is_plain = self.component == component
            && self.stride == component.size() * width
            && self.sparse.is_none()
            && cfg!(target_endian = "little");
        self.bytes.filter(|_| is_plain).map(|bytes| &bytes[..self.count * self.stride])
    }

    /// The bytes from an element's start on.
    fn element(&self, element: usize) -> Option<&'a [u8]> {
        if let Some((places, values)) = self.sparse.as_deref() {
            let (mut low, mut high) = (0, places.count);
            while low < high {
                let middle = low.midpoint(high);
                match (places.index(middle) as usize).cmp(&element) {
                    std::cmp::Ordering::Less => low = middle + 1,
                    std::cmp::Ordering::Equal => return values.element(middle),
                    std::cmp::Ordering::Greater => high = middle,
                }
            }
        }
        self.bytes.map(|bytes| &bytes[element * self.stride..])
    }

    fn index(&self, element: usize) -> u32 {
        self.element(element).map_or(0, |bytes| match self.component.size() {
            1 => bytes[0].into(),
            2 => u16::from_le_bytes([bytes[0], bytes[1]]).into(),
            _ => u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]),
        })
    }

    fn vector<const N: usize>(&self, element: usize) -> [f32; N] {
        let Some(bytes) = self.element(element) else { return [0.0; N] };
        std::array::from_fn(|axis| {
            let (value, largest) = match self.component {
                ComponentType::F32 => return f32::from_le_bytes(bytes.as_chunks().0[axis]),
                ComponentType::U32 => return u32::from_le_bytes(bytes.as_chunks().0[axis]) as f32,
                ComponentType::U16 => {
                    (f32::from(u16::from_le_bytes(bytes.as_chunks().0[axis])), 65535.0)
                }
                ComponentType::I16 => {
                    (f32::from(i16::from_le_bytes(bytes.as_chunks().0[axis])), 32767.0)
                }
                ComponentType::U8 => (f32::from(bytes[axis]), 255.0),
                ComponentType::I8 => (f32::from(bytes[axis] as i8), 127.0),
            };
            if self.is_normalized { (value / largest).max(-1.0) } else { value }
        })
    }
}

fn copied<T: Pod>(bytes: &[u8]) -> Vec<T> {
    // Elements that are aligned, as nearly all are, need no zeroed memory to be copied into.
    bytemuck::try_cast_slice(bytes)
        .map_or_else(|_| bytemuck::pod_collect_to_vec(bytes), <[T]>::to_vec)
}
