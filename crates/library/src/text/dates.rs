//! Dates that may be known only in part.

use std::{fmt, str::FromStr};

use super::words::fold;

/// Folded, in English, German, Spanish and French.
const MONTHS: [&str; 12] = [
    "jan january januar enero janvier",
    "feb february februar febrero fevrier",
    "mar march marz marzo mars",
    "apr april abril avril",
    "may mai mayo",
    "jun june juni junio juin",
    "jul july juli julio juillet",
    "aug august agosto aout",
    "sep sept september septiembre septembre",
    "oct october oktober octubre octobre",
    "nov november noviembre novembre",
    "dec december dezember diciembre decembre",
];

/// A year, a month or a day. What is not known is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    year: u32,
    month: u32,
    day: u32,
}

impl FromStr for Period {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Period, &'static str> {
        let known = text.trim().split(['.', '-', '/']).take_while(|part| !part.starts_with('?'));
        Period::from_parts(known).ok_or("give the year first, as in 2024, 2024-05 or 2024-05-17")
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.year)?;
        [self.month, self.day].iter().take_while(|&&part| part > 0).try_for_each(|part| write!(f, "-{part:02}"))
    }
}

impl Period {
    fn from_parts<'a>(parts: impl Iterator<Item = &'a str>) -> Option<Period> {
        let mut numbers = parts.map(|part| part.parse::<u32>().ok());
        let year = numbers.next()?.filter(|year| (1000..=9999).contains(year))?;
        let mut next = |max| numbers.next().map_or(Some(0), |part| part.filter(|part| (1..=max).contains(part)));
        let (month, day) = (next(12)?, next(31)?);
        numbers.next().is_none().then_some(Period { year, month, day })
    }

    /// Reads a date that may also end with its year. One such as 03/04/2024 may have the day or the month first, so it
    /// gives nothing.
    pub(crate) fn from_any_order(date: &str) -> Option<Period> {
        let parts = || date.trim().split(['.', '-', '/', ' ']);
        let is_day_first = || date.contains('.') || parts().next().and_then(|first| first.parse().ok()) > Some(12_u32);
        let reversed = || Period::from_parts(parts().rev().take_while(|part| !part.starts_with('?')));
        date.parse().ok().or_else(|| reversed().filter(|_| is_day_first()))
    }

    /// Reads "June 2025", "24 June 2025", "June 24, 2025" and the like.
    pub(crate) fn from_words(words: &[&str]) -> Option<Period> {
        let words: Vec<String> = words.iter().map(|word| fold(word)).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).filter(|&word| word != "de").collect();
        let month = |word: &str| MONTHS.iter().position(|names| names.split(' ').any(|name| name == word));
        let (year, month, day) = match words[..] {
            [name, year] => (year, month(name)?, None),
            [name, day, year] if let Some(month) = month(name) => (year, month, Some(day)),
            [day, name, year] => (year, month(name)?, Some(day)),
            _ => return None,
        };
        let day = day.map(|day| day.trim_end_matches(char::is_alphabetic));
        Period::from_parts([year, &(month + 1).to_string()].into_iter().chain(day))
    }

    /// When a game was played, from its `Date` and `UTCDate`. Of a date whose order is unclear, only the year is used.
    pub fn from_tags(dates: [Option<&str>; 2]) -> Option<Period> {
        let year = |date: &str| date.trim().rsplit(['.', '-', '/', ' ']).next()?.parse().ok();
        dates.into_iter().flatten().find_map(|date| Period::from_any_order(date).or_else(|| year(date)))
    }

    /// Whether every day that it could be is within the bounds.
    pub fn is_within(self, since: Option<Period>, until: Option<Period>) -> bool {
        since.is_none_or(|since| since.first_day() <= self.first_day())
            && until.is_none_or(|until| self.last_day() <= until.last_day())
    }

    fn first_day(self) -> u32 {
        Period { month: self.month.max(1), day: self.day.max(1), ..self }.code()
    }

    fn last_day(self) -> u32 {
        let or = |part, last| if part == 0 { last } else { part };
        Period { month: or(self.month, 12), day: or(self.day, 31), ..self }.code()
    }

    /// Later periods have higher codes, and none has 0.
    pub(crate) fn code(self) -> u32 {
        self.year << 16 | self.month << 8 | self.day
    }

    pub(crate) fn from_code(code: u32) -> Option<Period> {
        (code > 0).then_some(Period { year: code >> 16, month: code >> 8 & 255, day: code & 255 })
    }
}
