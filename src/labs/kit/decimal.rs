//! Numbers in settings: plain decimals below 400,000, with up to four places.
//!
//! The standard library reads and writes any float exactly, with tables and big-number arithmetic
//! that would be a sixth of the download. Settings need integers and a decimal point.

const PLACES: usize = 4;
const SCALE: u32 = 10_u32.pow(PLACES as u32);

pub fn write(number: f32) -> String {
    let scaled = (f64::from(number.abs()) * SCALE as f64).round() as u32;
    let sign = if number < 0.0 && scaled > 0 { "-" } else { "" };
    let text = format!("{sign}{}.{:0PLACES$}", scaled / SCALE, scaled % SCALE);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

/// Reads `-12.5`, `+3` or `.25`, rounding to four places.
pub fn read(text: &str) -> Option<f32> {
    let (sign, digits) = match text.strip_prefix(['-', '−']) {
        Some(digits) => (-1.0, digits),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let digit = |character: char| character.to_digit(10).map(f64::from);
    let whole = whole.chars().try_fold(0.0, |sum, c| Some(sum * 10.0 + digit(c)?))?;
    let fraction = fraction.chars().rev().try_fold(0.0, |sum, c| Some((sum + digit(c)?) / 10.0))?;
    Some((sign * ((whole + fraction) * SCALE as f64).round() / SCALE as f64) as f32)
}
