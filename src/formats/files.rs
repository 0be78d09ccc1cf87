//! The files that a model came with, and finding the one that a model names.

use std::collections::HashMap;

/// A file's name, with its folders if it has any (`car/paint.png`), and its contents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    pub(super) fn extension(&self) -> String {
        extension(&self.name)
    }
}

pub(super) fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The base name without its extension.
pub(super) fn stem(path: &str) -> &str {
    let name = base_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// In lower case; empty if there is none.
pub(super) fn extension(path: &str) -> String {
    base_name(path).rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase()
}

pub(super) fn is_image(path: &str) -> bool {
    ["png", "jpg", "jpeg", "bmp", "gif", "webp", "avif", "tga"].contains(&&*extension(path))
}

/// Models name their side files as their author's machine knew them, so only the base name can be
/// relied on, and that in any letter case.
pub(super) struct Folder<'a> {
    by_name: HashMap<String, Vec<&'a File>>,
    by_likeness: HashMap<String, Vec<&'a File>>,
}

impl<'a> Folder<'a> {
    pub fn new(files: &[&'a File]) -> Self {
        let mut folder = Self { by_name: HashMap::new(), by_likeness: HashMap::new() };
        for &file in files {
            folder.by_name.entry(base_name(&file.name).to_lowercase()).or_default().push(file);
            folder.by_likeness.entry(likeness(&file.name)).or_default().push(file);
        }
        folder
    }

    /// The file that `named_by` means by `path`. Of namesakes, the one whose folders agree best.
    pub fn find(&self, path: &str, named_by: &File) -> Option<&'a File> {
        let Some(namesakes) = self.by_name.get(&base_name(path).to_lowercase()) else {
            return match self.by_likeness.get(&likeness(path))?[..] {
                [only] if may_be_respelled(path, &only.name) => Some(only),
                _ => None,
            };
        };
        let mut wanted: Vec<&str> = steps(&named_by.name).collect();
        wanted.pop();
        for step in steps(path) {
            if step == ".." {
                wanted.pop();
            } else {
                wanted.push(step);
            }
        }
        namesakes.iter().rev().copied().max_by_key(|file| {
            let agree = |(a, b): &(&str, &&str)| a.eq_ignore_ascii_case(b);
            let from_end =
                steps(&file.name).rev().zip(wanted.iter().rev()).take_while(agree).count();
            let from_start = steps(&file.name).zip(&wanted).take_while(agree).count();
            (from_end + from_start, base_name(&file.name) == base_name(path))
        })
    }
}

fn steps(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.split(['/', '\\']).filter(|step| !matches!(*step, "" | "."))
}

fn is_accent(letter: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&letter)
}

/// What is left of a name that went through another character set, had its accents split from
/// their letters or its spaces replaced, or (an image) was converted to another format.
fn likeness(path: &str) -> String {
    let mut key = String::new();
    for letter in stem(path).chars() {
        if is_accent(letter) {
            key.pop();
        }
        key.push(match letter {
            ' ' => '_',
            _ if letter.is_ascii() => letter.to_ascii_lowercase(),
            _ => '?',
        });
    }
    let is_picture = is_image(path) || ["tif", "tiff", "dds", "psd"].contains(&&*extension(path));
    if is_picture { key } else { key + "." + &extension(path) }
}

/// Two well-formed names in another alphabet have one likeness without being the same name.
fn may_be_respelled(a: &str, b: &str) -> bool {
    let is_damaged =
        |name: &str| name.chars().any(|c| c == char::REPLACEMENT_CHARACTER || is_accent(c));
    let (a, b) = (stem(a), stem(b));
    a.is_ascii() || a == b || is_damaged(a) || is_damaged(b)
}
