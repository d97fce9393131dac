//! Times as transcripts write them.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;

use crate::json::Json;

/// An RFC 3339 string, or a number of seconds or milliseconds since 1970.
pub(crate) fn instant(value: &Json<'_>) -> Option<SystemTime> {
    /// As seconds this is the year 5138; as milliseconds, 1973.
    const LEAST_MILLISECONDS: u64 = 100_000_000_000;
    let milliseconds = match value.as_str() {
        Some(text) => rfc_3339(text)?,
        None => match value.count()? {
            0 => return None,
            seconds @ ..LEAST_MILLISECONDS => seconds * 1000,
            milliseconds => milliseconds,
        },
    };
    UNIX_EPOCH.checked_add(Duration::from_millis(milliseconds))
}

pub(crate) fn milliseconds(value: &Json<'_>) -> Option<Duration> {
    value.count().map(Duration::from_millis)
}

pub(crate) fn to_milliseconds(duration: Duration) -> u64 {
    u64::try_from(duration.as_millis()).unwrap_or(u64::MAX)
}

/// What is known of two times together.
pub(crate) fn sum(first: Option<Duration>, second: Option<Duration>) -> Option<Duration> {
    match (first, second) {
        (Some(first), Some(second)) => Some(first.saturating_add(second)),
        _ => first.or(second),
    }
}

pub(crate) fn between(start: Option<SystemTime>, end: Option<SystemTime>) -> Option<Duration> {
    end?.duration_since(start?).ok()
}

/// Milliseconds since 1970. A time without a zone is taken as UTC.
fn rfc_3339(text: &str) -> Option<u64> {
    let pieces = Pieces::parse(text).ok()?;
    let time = pieces.date().to_datetime(pieces.time()?);
    let offset = pieces.to_numeric_offset().unwrap_or(Offset::UTC);
    offset
        .to_timestamp(time)
        .ok()?
        .as_millisecond()
        .try_into()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::rfc_3339;

    #[test]
    fn dates_zones_and_fractions() {
        assert_eq!(rfc_3339("1970-01-01T00:00:01Z"), Some(1000));
        assert_eq!(rfc_3339("2024-02-29T12:00:00.25Z"), Some(1_709_208_000_250));
        assert_eq!(
            rfc_3339("2024-02-29T17:30:00.250999+05:30"),
            Some(1_709_208_000_250)
        );
        assert_eq!(
            rfc_3339("2024-02-29 04:00:00-08:00"),
            Some(1_709_208_000_000)
        );
        assert_eq!(rfc_3339("2024-13-01T00:00:00Z"), None);
        assert_eq!(rfc_3339("2024-02-29T14:00:00+02"), Some(1_709_208_000_000));
        assert_eq!(rfc_3339("2024-02-29T12:00:00"), Some(1_709_208_000_000));
        assert_eq!(rfc_3339("2024-02-31T12:00:00Z"), None);
        assert_eq!(rfc_3339("2024-02-29T99:99:00Z"), None);
        assert_eq!(rfc_3339("yesterday"), None);
    }
}
