//! Zip archives, which are read as folders.

use super::detect::is_never_read;
use super::error::{Error, Result};
use super::files::File;
use super::limits;
use std::io::{Cursor, Read, Write};
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// Model sites put the author's archive inside their own; nobody nests much deeper.
const MAX_NESTING: usize = 3;

pub(super) fn is_zip(file: &File) -> bool {
    !is_never_read(&file.name)
        && (file.bytes.starts_with(b"PK\x03\x04") || file.extension() == "zip")
}

/// The contents of every archive among `files`, within the limit on size that all files share.
pub(super) fn unpack_all(files: &[File]) -> Result<Vec<File>> {
    let mut unpacked = Vec::new();
    let mut total = 0;
    for file in files {
        if is_zip(file) {
            unpack(file, 1, &mut total, &mut unpacked)?;
        } else {
            total += file.bytes.len() as u64;
            limits::check_bytes(total).map_err(|error| error.in_file(&file.name))?;
        }
    }
    Ok(unpacked)
}

fn unpack(archive: &File, nesting: usize, total: &mut u64, unpacked: &mut Vec<File>) -> Result<()> {
    let entries = match nesting {
        ..=MAX_NESTING => entries(archive, total),
        _ => Err(Error::new(format!("archives are nested more than {MAX_NESTING} deep"))),
    };
    for file in entries.map_err(|error| error.in_file(&archive.name))? {
        if is_zip(&file) {
            unpack(&file, nesting + 1, total, unpacked)?;
        } else {
            unpacked.push(file);
        }
    }
    Ok(())
}

fn entries(archive: &File, total: &mut u64) -> Result<Vec<File>> {
    if archive.bytes.is_empty() {
        return Err(Error::new("the file is empty"));
    }
    let mut zip = ZipArchive::new(Cursor::new(&archive.bytes))?;

    // Add up the declared sizes before unpacking anything.
    let mut listing = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        let name = format!("{}/{}", archive.name, entry.name()?);
        let size = if is_never_read(&name) { 0 } else { entry.size() };
        if entry.encrypted() {
            return Err(Error::new("the archive is locked with a password; unpack it first"));
        }
        *total = total.saturating_add(size);
        limits::check_bytes(*total)?;
        if !entry.is_dir() {
            listing.push((index, name, size));
        }
    }
    if listing.is_empty() {
        return Err(Error::new("the archive is empty"));
    }

    let read = |(index, name, size): (usize, String, u64)| {
        let mut bytes = Vec::with_capacity(size as usize);
        if size > 0 {
            // Asking for one byte more reaches the checksum, and exposes a size that lied.
            zip.by_index(index)?.take(size + 1).read_to_end(&mut bytes).map_err(ZipError::Io)?;
        }
        if bytes.len() as u64 != size {
            return Err(Error::new(format!(
                "the archive is corrupt: {name} is not of its declared size"
            )));
        }
        Ok(File { name, bytes })
    };
    listing.into_iter().map(read).collect()
}

pub(super) fn pack<'a>(name: &str, files: impl Iterator<Item = &'a File>) -> Result<File> {
    let write = || -> ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for file in files {
            zip.start_file(&file.name, SimpleFileOptions::default().compression_level(Some(2)))?;
            zip.write_all(&file.bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    Ok(File::new(name, write()?))
}

impl From<ZipError> for Error {
    fn from(error: ZipError) -> Self {
        Self::new(match error {
            ZipError::InvalidArchive(_) | ZipError::Io(_) => {
                format!("the archive is cut off or corrupt ({error})")
            }
            _ => format!("this kind of archive is not supported; unpack it first ({error})"),
        })
    }
}
