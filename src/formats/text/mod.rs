//! Words and numbers. Text stays bytes, so names in any character set still match each other.

mod lines;
mod values;

pub(super) use lines::Lines;
pub(super) use values::Values;

use std::borrow::Cow;
use wide::u8x16;

/// Text that starts with a byte order mark, as UTF-8 without it; other text as it is.
pub(super) fn without_bom(bytes: &[u8]) -> Cow<'_, [u8]> {
    match encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0) {
        Some(Cow::Borrowed(text)) => text.as_bytes().into(),
        Some(Cow::Owned(text)) => text.into_bytes().into(),
        None => bytes.into(),
    }
}

pub(super) fn name(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// A piece of the file, short enough for a message.
pub(super) fn quote(bytes: &[u8]) -> String {
    let shown = name(&bytes[..bytes.len().min(60)]).replace(char::is_control, " ");
    format!("“{}{}”", shown.trim(), if bytes.len() > 60 { "…" } else { "" })
}

/// Control characters count, so that DOS's end-of-file mark and zero padding do no harm.
fn is_space(byte: u8) -> bool {
    byte <= b' '
}

fn trim(text: &[u8]) -> &[u8] {
    let start = text.iter().position(|&byte| !is_space(byte)).unwrap_or(text.len());
    let end = text.iter().rposition(|&byte| !is_space(byte)).map_or(start, |last| last + 1);
    &text[start..end]
}

pub(super) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(|&byte| is_space(byte)).filter(|word| !word.is_empty())
}

/// The same as counting [`words`], sixteen bytes at a time.
pub(super) fn word_count(text: &[u8]) -> usize {
    let (blocks, rest) = text.as_chunks::<16>();
    let (mut count, mut follows_space) = (0, 1);
    for &block in blocks {
        let block = u8x16::from_array(block);
        let spaces = block.min(u8x16::splat(b' ')).simd_eq(block).to_bitmask();
        count += ((spaces << 1 | follows_space) & !spaces & 0xffff).count_ones();
        follows_space = spaces >> 15;
    }
    for &byte in rest {
        let space = u32::from(is_space(byte));
        count += follows_space & !space;
        follows_space = space;
    }
    count as usize
}

/// The first word of a trimmed line, and the rest.
pub(super) fn split_keyword(line: &[u8]) -> (&[u8], &[u8]) {
    let (keyword, rest) =
        line.split_at(line.iter().position(|&byte| is_space(byte)).unwrap_or(line.len()));
    (keyword, trim(rest))
}

/// A finite number.
pub(super) fn number(word: &[u8]) -> Option<f32> {
    // With up to 15 digits, an f64 takes one division; an f32 takes a slow path from 8 digits on.
    let value: f64 = fast_float2::parse(word).ok()?;
    Some(value as f32).filter(|value| value.is_finite())
}

/// A finite number, which a program's locale may have given a decimal comma.
pub(super) fn local_number(word: &[u8]) -> Option<f32> {
    number(word).or_else(|| {
        let mut with_point = Vec::new();
        push_numbers(&mut with_point, word);
        number(&with_point)
    })
}

/// A whole number from 0 up, of at most 19 digits.
pub(super) fn count(word: &[u8]) -> Option<u64> {
    let add_digit =
        |sum: u64, digit: &u8| digit.is_ascii_digit().then(|| 10 * sum + u64::from(digit - b'0'));
    if (1..=19).contains(&word.len()) { word.iter().try_fold(0, add_digit) } else { None }
}

/// Appends numbers that a program wrote, with a point where its locale put a decimal comma.
pub(super) fn push_numbers(out: &mut Vec<u8>, numbers: &[u8]) {
    let start = out.len();
    out.extend_from_slice(numbers);
    memchr::memchr_iter(b',', numbers).for_each(|comma| out[start + comma] = b'.');
}
