//! Times as transcripts write them. A date crate would be most of a default build, for this one parser.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::json::{Json, parse_count};

/// An RFC 3339 string, or a number of seconds or milliseconds since 1970.
pub(crate) fn instant(value: &Json<'_>) -> Option<SystemTime> {
    /// As seconds this is the year 5138; as milliseconds, 1973.
    const LEAST_MILLISECONDS: u64 = 100_000_000_000;
    let milliseconds = match value.as_str() {
        Some(text) => rfc_3339(text)?,
        None => {
            value.count().map(|n| if n < LEAST_MILLISECONDS { n * 1000 } else { n }).filter(|&n| n > 0)?
        }
    };
    UNIX_EPOCH.checked_add(Duration::from_millis(milliseconds))
}

pub(crate) fn milliseconds(value: &Json<'_>) -> Option<Duration> {
    value.count().map(Duration::from_millis)
}

pub(crate) fn between(start: Option<SystemTime>, end: Option<SystemTime>) -> Option<Duration> {
    end?.duration_since(start?).ok()
}

fn rfc_3339(text: &str) -> Option<u64> {
    let number = |text: &str, start: usize, length: usize| {
        parse_count(text.get(start..start + length)?).map(|n| n as i64)
    };
    let (year, month, day) = (number(text, 0, 4)?, number(text, 5, 2)?, number(text, 8, 2)?);
    let time_of_day = number(text, 11, 2)? * 3600 + number(text, 14, 2)? * 60 + number(text, 17, 2)?;
    if !(1..=12).contains(&month) || !(1..=31).contains(&day) {
        return None;
    }
    let rest = text.get(19..)?;
    let zone = rest.trim_start_matches(|c: char| c == '.' || c.is_ascii_digit());
    let fraction = rest[..rest.len() - zone.len()].bytes().filter(u8::is_ascii_digit);
    let thousandths: i64 =
        fraction.zip([100, 10, 1]).map(|(digit, worth)| i64::from(digit - b'0') * worth).sum();
    let offset = match zone.bytes().next() {
        None | Some(b'Z' | b'z') => 0,
        Some(sign) => {
            (number(zone, 1, 2)? * 60 + number(zone, zone.len() - 2, 2)?)
                * if sign == b'-' { -60 } else { 60 }
        }
    };
    // Years that start in March put the leap day last.
    let (year, month) = if month <= 2 { (year - 1, month + 9) } else { (year, month - 3) };
    let days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469;
    u64::try_from((days * 86_400 + time_of_day - offset) * 1000 + thousandths).ok()
}

#[cfg(test)]
mod tests {
    use super::rfc_3339;

    #[test]
    fn dates_zones_and_fractions() {
        assert_eq!(rfc_3339("1970-01-01T00:00:01Z"), Some(1000));
        assert_eq!(rfc_3339("2024-02-29T12:00:00.25Z"), Some(1_709_208_000_250));
        assert_eq!(rfc_3339("2024-02-29T17:30:00.250999+05:30"), Some(1_709_208_000_250));
        assert_eq!(rfc_3339("2024-02-29 04:00:00-08:00"), Some(1_709_208_000_000));
        assert_eq!(rfc_3339("2024-13-01T00:00:00Z"), None);
        assert_eq!(rfc_3339("yesterday"), None);
    }
}
