//! Durations and times of day, in the locale's words.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::grammar::{Message, say};
use crate::{Language, Role};

fn text(language: &Language, message: Message<'_>) -> String {
    language.line(Role::Phrase, message).to_string()
}

/// In whole seconds, at least one: `5s`, `4m 13s`, `1h 2m`.
pub(super) fn whole(duration: Duration, language: &Language) -> String {
    let total = duration.as_secs().max(1);
    let [hours, minutes, seconds] =
        [total / 3600, total / 60 % 60, total % 60].map(|number| number.to_string());
    let message = match total {
        ..60 => say::duration_seconds(&seconds),
        60..3600 => say::duration_minutes(&minutes, &seconds),
        3600.. => say::duration_hours(&hours, &minutes),
    };
    text(language, message)
}

/// Below a minute, to a tenth of a second: `0.5s`.
pub(super) fn precise(duration: Duration, language: &Language) -> String {
    match (duration.as_millis() + 50) / 100 {
        tenths @ ..600 => {
            text(language, say::duration_tenths(&(tenths / 10).to_string(), &(tenths % 10).to_string()))
        }
        _ => whole(duration.max(Duration::from_secs(60)), language),
    }
}

pub(super) fn of_day(time: SystemTime, utc_offset: i32, language: &Language) -> String {
    const DAY: u64 = 86_400;
    let since_midnight = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() % DAY;
    let minutes = (since_midnight as i64 + i64::from(utc_offset)).rem_euclid(DAY as i64) / 60;
    let hour = minutes / 60;
    let period = text(language, if hour < 12 { say::clock_am() } else { say::clock_pm() });
    let (hour12, hour24, minute) =
        (((hour + 11) % 12 + 1).to_string(), format!("{hour:02}"), format!("{:02}", minutes % 60));
    text(language, say::clock(&hour12, &hour24, &minute, &period))
}
