//! A glTF file's JSON, and the buffers that it refers to.

use crate::formats::error::{Error, Result};
use crate::formats::reading::Reading;
use crate::formats::{files, text};
use base64::Engine;
use gltf::json::root::Get;
use gltf::json::{self, Index, Root, buffer::View};
use std::borrow::Cow;

/// Extensions that change how geometry is stored, with the names that people know them by.
const COMPRESSIONS: [(&str, &str); 3] = [
    ("KHR_draco_mesh_compression", "Draco"),
    ("EXT_meshopt_compression", "meshopt"),
    ("KHR_meshopt_compression", "meshopt"),
];

pub(super) struct Document<'a> {
    pub root: Root,
    /// A buffer that is missing is an error only if the model needs it.
    buffers: Vec<Result<Cow<'a, [u8]>>>,
}

impl<'a> Document<'a> {
    pub fn open<'files: 'a>(bytes: &'a [u8], reading: &Reading<'files>) -> Result<Self> {
        let (mut root, binary_chunk) = parse(bytes)?;
        let is_required =
            |extension: &str| root.extensions_required.iter().any(|required| required == extension);
        if let Some((extension, name)) =
            COMPRESSIONS.iter().find(|(extension, _)| is_required(extension))
        {
            let cause = format!(
                "{name} compression ({extension}) is not supported; export the model without it"
            );
            return Err(Error::new(cause));
        }

        let load = |buffer: &json::Buffer| match buffer.uri.as_deref() {
            None => binary_chunk.clone().ok_or_else(|| Error::cut_off("its binary data")),
            Some(uri) if uri.starts_with("data:") => decode_data_uri(uri).map(Cow::Owned),
            Some(uri) => match reading.side_file(&path_of(uri), reading.file) {
                Some(file) => Ok(Cow::Borrowed(&file.bytes[..])),
                None => Err(Error::new(format!(
                    "the geometry is in {}, which is missing; open the files together",
                    files::base_name(&path_of(uri))
                ))),
            },
        };
        let buffers = root.buffers.iter().map(load).collect();
        // The text of a data URI is larger than the mesh that will be made from it.
        for buffer in &mut root.buffers {
            buffer.uri.take_if(|uri| uri.starts_with("data:"));
        }
        Ok(Self { root, buffers })
    }

    pub fn get<T>(&self, index: Index<T>) -> Result<&T>
    where
        Root: Get<T>,
    {
        self.root.get(index).ok_or_else(|| {
            let kind =
                std::any::type_name::<T>().rsplit(':').next().unwrap_or_default().to_lowercase();
            Error::new(format!("the file is corrupt: there is no {kind} {index}"))
        })
    }

    /// The bytes of a buffer view from `offset` on.
    pub fn view(&self, index: Index<View>, offset: u64) -> Result<&[u8]> {
        let view = self.get(index)?;
        let uri = self.get(view.buffer)?.uri.as_deref();
        let buffer = self.buffers[view.buffer.value()].as_ref().map_err(Error::clone)?;
        let start = view.byte_offset.unwrap_or_default().0;
        let (start, end) = (start.saturating_add(offset), start.saturating_add(view.byte_length.0));
        if start > end || end > buffer.len() as u64 {
            let buffer = uri.map_or("its buffer".to_owned(), path_of);
            return Err(Error::new(format!(
                "buffer view {index} lies outside {buffer}, which is cut off or corrupt"
            )));
        }
        Ok(&buffer[start as usize..end as usize])
    }
}

/// The JSON and, for GLB, the binary chunk.
pub(super) fn parse(bytes: &[u8]) -> Result<(Root, Option<Cow<'_, [u8]>>)> {
    let Some(header) = bytes.strip_prefix(b"glTF") else {
        return parse_json(&text::without_bom(bytes)).map(|root| (root, None));
    };
    let &[version, length, ..] = header.as_chunks().0 else {
        return Err(Error::cut_off("the end of its header"));
    };
    if u32::from_le_bytes(version) != 2 {
        return Err(old_version());
    }
    let length = u32::from_le_bytes(length) as usize;
    let whole = bytes.get(..length).filter(|whole| whole.len() >= 12);
    let whole =
        whole.ok_or_else(|| Error::cut_off(format_args!("the {length} bytes that it declares")))?;
    let glb = gltf::Glb::from_slice(whole)
        .map_err(|error| Error::new(format!("the file is corrupt: {error}")))?;
    let root = parse_json(&glb.json).map_err(|error| Error { line: None, ..error })?;
    Ok((root, glb.bin))
}

fn parse_json(text: &[u8]) -> Result<Root> {
    #[derive(serde::Deserialize)]
    struct AnyVersion {
        asset: json::Asset,
    }
    // Some exporters pad with zeros instead of spaces.
    let text = &text[..text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    json::deserialize::from_slice(text).map_err(|error| match json::deserialize::from_slice(text) {
        Ok(AnyVersion { asset }) if !asset.version.starts_with('2') => old_version(),
        _ if error.is_eof() => Error::cut_off("its JSON is complete").at_line(error.line()),
        _ => Error::new(format!("this is not valid glTF: {error:.200}")).at_line(error.line()),
    })
}

fn old_version() -> Error {
    Error::new("only version 2 of glTF is supported; export the model again")
}

/// A URI as a file's name: `%20` is a space.
pub(super) fn path_of(uri: &str) -> String {
    percent_encoding::percent_decode_str(uri).decode_utf8_lossy().into_owned()
}

pub(super) fn decode_data_uri(uri: &str) -> Result<Vec<u8>> {
    let bytes = match uri.split_once(',') {
        Some((kind, data)) if kind.ends_with(";base64") => {
            base64::engine::general_purpose::STANDARD_NO_PAD.decode(data.trim_end_matches('=')).ok()
        }
        Some((_, data)) => Some(percent_encoding::percent_decode_str(data).collect()),
        None => None,
    };
    bytes.ok_or_else(|| Error::new("the file is corrupt: a data URI is not valid base64"))
}
