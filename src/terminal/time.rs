//! Durations and times of day, in the locale's words.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::grammar::{Words, say};

/// Below a minute, to a tenth of a second: `0.5s`.
pub(super) fn precise(duration: Duration, words: &Words) -> String {
    match (duration.as_millis() + 50) / 100 {
        tenths @ ..600 => words.text(say::duration_tenths(
            &(tenths / 10).to_string(),
            &(tenths % 10).to_string(),
        )),
        _ => words.duration(duration.max(Duration::from_secs(60))),
    }
}

pub(super) fn of_day(time: SystemTime, utc_offset: i32, words: &Words) -> String {
    const DAY: u64 = 86_400;
    let since_midnight = time
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default()
        .as_secs()
        % DAY;
    let minutes = (since_midnight as i64 + i64::from(utc_offset)).rem_euclid(DAY as i64) / 60;
    clock(minutes / 60, minutes % 60, words)
}

pub(super) fn clock(hour: i64, minute: i64, words: &Words) -> String {
    let period = words.text(if hour < 12 {
        say::clock_am()
    } else {
        say::clock_pm()
    });
    let (hour12, hour24, minute) = (
        ((hour + 11) % 12 + 1).to_string(),
        format!("{hour:02}"),
        format!("{minute:02}"),
    );
    words.text(say::clock(
        &hour.to_string(),
        &hour12,
        &hour24,
        &minute,
        &period,
    ))
}
