//! Dates as people write them after `unavailable_after:`.

use std::fmt;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveTime, Timelike, Weekday};

/// Why a text names no single moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateError {
    Unreadable,
    /// Like `01/02/2027`. Both readings are in Unix seconds.
    Ambiguous {
        day_first: i64,
        month_first: i64,
    },
}

/// Reads ISO 8601, RFC 822, RFC 850, `asctime` and everyday spellings as Unix seconds.
/// With no time it is midnight; with no zone it is UTC.
pub fn parse_date(text: &str) -> Result<i64, DateError> {
    let pieces = Pieces::split(text).ok_or(DateError::Unreadable)?;
    let time_of_day = pieces.seconds_after_utc_midnight().ok_or(DateError::Unreadable)?;
    let moment =
        |date: NaiveDate| date.and_time(NaiveTime::MIN).and_utc().timestamp() + time_of_day;
    let read = |format| calendar_date(&pieces.date, format).map(moment);
    if let Some(seconds) =
        ["%Y %m %d", "%Y %B %d", "%d %B %Y", "%B %d %Y"].into_iter().find_map(read)
    {
        return Ok(seconds);
    }
    match (read("%d %m %Y"), read("%m %d %Y")) {
        (Some(day_first), Some(month_first)) if day_first != month_first => {
            Err(DateError::Ambiguous { day_first, month_first })
        }
        (day_first, month_first) => day_first.or(month_first).ok_or(DateError::Unreadable),
    }
}

/// Reads the time of a question: a date as [`parse_date`] takes it, or Unix seconds.
pub fn parse_time(text: &str) -> Result<i64, DateError> {
    parse_date(text).or_else(|error| match text.trim().trim_start_matches('@').parse() {
        // Shorter numbers are more likely a year or a mistyped date than a day in the 1970s.
        Ok(seconds @ 100_000_000..100_000_000_000) => Ok(seconds),
        _ => Err(error),
    })
}

/// `25 June 2010`, or `25 June 2010, 23:00 UTC` when it is not midnight.
pub fn format_date(seconds: i64) -> String {
    const MONTHS: &str =
        "January February March April May June July August September October November December";
    let moment = DateTime::from_timestamp(seconds, 0).unwrap_or_default().naive_utc();
    let month = MONTHS.split(' ').nth(moment.month0() as usize).unwrap_or_default();
    let date = format!("{} {month} {}", moment.day(), moment.year());
    match (moment.hour(), moment.minute()) {
        (0, 0) => date,
        (hour, minute) => format!("{date}, {hour:02}:{minute:02} UTC"),
    }
}

impl fmt::Display for DateError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unreadable => formatter.write_str("this is not a date")?,
            Self::Ambiguous { day_first, month_first } => {
                let (first, second) = (format_date(day_first), format_date(month_first));
                write!(formatter, "this date can mean {first} or {second}")?;
            }
        }
        formatter.write_str("; write it year first, like 2027-06-25 or 2027-06-25T15:00:00Z")
    }
}

impl std::error::Error for DateError {}

/// Longer text is not a date, whatever it starts with.
pub(crate) const LONGEST_DATE: usize = 96;

/// The zones of RFC 822, and others whose letters have one meaning, in hours east of UTC.
#[rustfmt::skip]
const ZONES: [(&str, i64); 20] = [
    ("z", 0), ("ut", 0), ("utc", 0), ("gmt", 0), ("bst", 1), ("cet", 1), ("cest", 2), ("eet", 2),
    ("eest", 3), ("msk", 3), ("jst", 9), ("aest", 10), ("est", -5), ("edt", -4), ("cst", -6),
    ("cdt", -5), ("mst", -7), ("mdt", -6), ("pst", -8), ("pdt", -7),
];

/// A date's words sorted by kind, so that one short list of formats covers every order.
#[derive(Default)]
struct Pieces {
    /// Day, month and year in the order written, between single spaces.
    date: String,
    time: String,
    zone: String,
}

impl Pieces {
    fn split(text: &str) -> Option<Self> {
        // JavaScript adds the zone's name in brackets.
        let text = text.split('(').next().filter(|text| text.len() <= LONGEST_DATE)?;
        let mut text = text.trim().trim_matches(['"', '\'']).to_ascii_lowercase();
        for (spelt, joined) in [("a.m.", "am"), ("p.m.", "pm"), (" am", "am"), (" pm", "pm")] {
            text = text.replace(spelt, joined);
        }
        let is_iso_t = |w: &[u8]| w[0].is_ascii_digit() && w[1] == b't' && w[2].is_ascii_digit();
        if let Some(before_t) = text.as_bytes().windows(3).position(is_iso_t) {
            text.replace_range(before_t + 1..before_t + 2, " @");
        }
        let mut pieces = Self::default();
        text.split(|c: char| c == ',' || c.is_whitespace()).for_each(|word| pieces.add(word));
        Some(pieces)
    }

    fn add(&mut self, word: &str) {
        let is_hour = |hour: &&str| hour.len() <= 2 && hour.parse::<u8>().is_ok();
        if let Some(hour) = word.strip_suffix("am").or(word.strip_suffix("pm")).filter(is_hour) {
            return self.time.push_str(&[hour, ":00", &word[hour.len()..]].concat());
        }
        let starts_with_digit = word.starts_with(|c: char| c.is_ascii_digit());
        let zone_name = word.split(['+', '-']).next().unwrap_or_default();
        if matches!(word, "" | "at" | "of" | "-") || is_weekday(word) {
            // The weekday adds nothing, and a wrong one does not spoil the date.
        } else if word.starts_with('@') || starts_with_digit && word.contains(':') {
            let word = word.trim_start_matches('@');
            let (time, zone) = word.split_at(word.find(['+', '-', 'z']).unwrap_or(word.len()));
            self.time.push_str(time);
            self.zone.push_str(zone);
        } else if zone_name.is_empty() || ZONES.iter().any(|(name, _)| *name == zone_name) {
            self.zone.push_str(word);
        } else if word.len() == 8 && word.bytes().all(|byte| byte.is_ascii_digit()) {
            self.date = [&word[..4], &word[4..6], &word[6..]].join(" ");
        } else {
            word.split(['-', '/', '.']).for_each(|field| self.add_date_field(field));
        }
    }

    fn add_date_field(&mut self, field: &str) {
        let digits = field.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let field = match &field[digits.len()..] {
            "st" | "nd" | "rd" | "th" => digits,
            "sept" => "sep",
            _ => field,
        };
        if !self.date.is_empty() && !field.is_empty() {
            self.date.push(' ');
        }
        self.date.push_str(field);
    }

    fn seconds_after_utc_midnight(&self) -> Option<i64> {
        let formats = ["%I:%M:%S%p", "%I:%M%p", "%H:%M:%S%.f", "%H:%M", "%H%M%S"];
        let time = match self.time.as_str() {
            "" => NaiveTime::MIN,
            time => {
                formats.iter().find_map(|format| NaiveTime::parse_from_str(time, format).ok())?
            }
        };
        Some(i64::from(time.num_seconds_from_midnight()) - self.zone_offset()?)
    }

    fn zone_offset(&self) -> Option<i64> {
        let Some(sign) = self.zone.find(['+', '-']) else {
            let named = ZONES.iter().find(|(name, _)| *name == self.zone);
            return named.map(|(_, hours)| hours * 3600).or(self.zone.is_empty().then_some(0));
        };
        let offset = match self.zone[sign..].split_at(1) {
            (sign, hours) if hours.len() <= 2 => format!("{sign}{hours:0>2}:00"),
            _ => self.zone[sign..].to_owned(),
        };
        offset.parse::<FixedOffset>().ok().map(|offset| offset.local_minus_utc().into())
    }
}

fn is_weekday(word: &str) -> bool {
    let word = word.trim_end_matches('.');
    word.parse::<Weekday>().is_ok() || matches!(word, "tues" | "weds" | "thur" | "thurs")
}

fn calendar_date(fields: &str, format: &str) -> Option<NaiveDate> {
    // chrono lets a space match nothing, and would read `june 2027` as 20 June 27.
    if fields.split(' ').count() != 3 {
        return None;
    }
    let date = NaiveDate::parse_from_str(fields, format).ok()?;
    match date.year() {
        1000.. => Some(date),
        _ if format.starts_with("%Y") => None,
        year @ 0..69 => date.with_year(year + 2000),
        year @ 69..100 => date.with_year(year + 1900),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const JUNE_25_2010: i64 = 1_277_424_000;

    #[test]
    fn every_spelling_of_a_day_is_the_same_day() {
        let spellings = "2010-06-25|2010/06/25|2010.6.25|20100625|25 Jun 2010|25 JUNE 2010|\
            25-Jun-10|June 25, 2010|Jun. 25th, 2010|25th of June 2010|Friday, 25 June 2010|\
            25/06/2010|06/25/2010|6/25/10|25.06.2010|25-06-2010|2010-Jun-25|\"2010-06-25\"";
        for spelling in spellings.split('|') {
            assert_eq!(parse_date(spelling), Ok(JUNE_25_2010), "{spelling}");
        }
    }

    #[test]
    fn every_spelling_of_a_moment_is_the_same_moment() {
        let spellings = "25 Jun 2010 15:00:00 PST|Fri, 25 Jun 2010 23:00:00 GMT|\
            Friday, 25-Jun-10 15:00:00 PST|Mon, 25 Jun 2010 15:00 -0800|2010-06-25T23:00:00Z|\
            2010-06-25T15:00:00-08:00|2010-06-26T01:00:00.000+02|2010-06-25 23:00|20100625T230000Z|\
            Fri Jun 25 23:00:00 2010|Fri Jun 25 16:00:00 PDT 2010|June 25, 2010 at 11:00 PM|\
            Fri. June 25, 2010, 11pm|Thurs 25 June 2010 11 p.m.|\
            Sat Jun 26 2010 01:00:00 GMT+0200 (Central European Summer Time)|26.6.2010 0:00 UTC+1";
        for spelling in spellings.split('|') {
            assert_eq!(parse_date(spelling), Ok(JUNE_25_2010 + 23 * 3600), "{spelling}");
        }
    }

    #[test]
    fn a_date_that_reads_two_ways_names_both() {
        let message = parse_date("01/02/2027").unwrap_err().to_string();
        assert!(message.contains("1 February 2027 or 2 January 2027"), "{message}");
        assert_eq!(parse_date("02/02/2027"), parse_date("2027-02-02"));
    }

    #[test]
    fn what_is_not_a_date_is_not_guessed() {
        for text in
            ["", "soon", "June 2027", "2027-02-30", "2027", "2027-01-01 25:00", "1 May 2027 XYZ"]
        {
            assert_eq!(parse_date(text), Err(DateError::Unreadable), "{text}");
        }
    }

    #[test]
    fn the_time_of_a_question_may_be_unix_seconds() {
        assert_eq!(parse_time("1277424000"), Ok(JUNE_25_2010));
        assert_eq!(parse_time("20100625"), Ok(JUNE_25_2010));
        assert_eq!(parse_time("2010"), Err(DateError::Unreadable));
    }
}
