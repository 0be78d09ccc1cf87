//! Files that arrive piece by piece, from a disk or a network.

use super::archive;
use super::error::Result;
use super::files::File;
use super::model::Model;
use super::stl::{self, Binary};

/// Collects a model's files. A binary STL repeats each vertex six times over, so if the first
/// file is one, it is parsed while the rest of it is on its way, and only its header is kept.
#[derive(Default)]
pub struct Inbox {
    files: Vec<File>,
    expected_lengths: Vec<usize>,
    /// The first file, if it is a binary STL. One that is past the limit is not kept either.
    stl: Option<Result<Binary>>,
}

impl Inbox {
    /// Starts a file that will probably have `length` bytes, and gives its number.
    pub fn create(&mut self, name: String, length: usize) -> usize {
        self.files.push(File::new(name, []));
        self.expected_lengths.push(length);
        self.files.len() - 1
    }

    /// Adds the next piece of file `number`.
    pub fn append(&mut self, number: usize, mut piece: &[u8]) {
        let (file, length) = (&mut self.files[number], self.expected_lengths[number]);
        if file.bytes.len() < stl::TRIANGLES_START {
            let lacking = (stl::TRIANGLES_START - file.bytes.len()).min(piece.len());
            file.bytes.extend(&piece[..lacking]);
            piece = &piece[lacking..];
            if number == 0 && is_binary_stl(file, length) {
                self.stl = Some(Binary::open(&file.bytes, length));
            }
        }
        match &mut self.stl {
            Some(Ok(stl)) if number == 0 => stl.append(piece),
            Some(Err(_)) if number == 0 => {}
            _ if piece.is_empty() => {}
            _ => {
                file.bytes.reserve_exact(length.saturating_sub(file.bytes.len()));
                file.bytes.extend(piece);
            }
        }
    }

    /// As [`side_files`](super::side_files), for a file that is complete.
    pub fn side_files(&self, number: usize) -> Vec<String> {
        super::side_files(&self.files[number])
    }

    /// As [`read_model_with_progress`](super::read_model_with_progress).
    pub fn read(self, progress: &dyn Fn(f32)) -> Result<Model> {
        super::read_chosen(&self.files, progress, |format, reading| match self.stl {
            Some(stl) if std::ptr::eq(reading.file, &self.files[0]) => stl?.finish(reading),
            _ => format.read(reading),
        })
    }
}

fn is_binary_stl(start: &File, length: usize) -> bool {
    start.extension() == "stl"
        && !archive::is_zip(start)
        && stl::has_binary_length(&start.bytes, length)
}
