//! The day of play, however a Date tag gives it.

use std::fmt;

use crate::problem::DateDoubt;

/// The beginnings of each month's names, in the languages whose piece letters are read.
const MONTHS: [&str; 12] = [
    "jan jän ene gen янв stycz leden ledn",
    "feb fév fev фев lut únor",
    "mar mär már maa mrt mrz мар břez",
    "apr ápr avr abr апр kwie dub",
    "may mai mag mei máj maj май мая květ",
    "jun jún juin giu июн czerw červ",
    "jul júl juil lug июл lip červenec červenc",
    "aug aoû aou ago авг sierp srp",
    "sep set sze сен wrze září",
    "oct okt ott out окт paź říj",
    "nov ноя listop",
    "dec dez déc dic дек grud prosin",
];
/// As in `5.III.2024`.
const ROMAN_MONTHS: [&str; 12] =
    ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];
/// A year of two digits below this is in the 2000s.
const CENTURY_PIVOT: u32 = 50;

/// A date as far as it is known: the day, or the month and the day, may be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

/// What a Date tag tells.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Dating {
    pub date: Option<Date>,
    pub doubt: Option<DateDoubt>,
}

#[derive(Clone, Copy)]
enum Field {
    Year(u32),
    Month(u32),
    /// Up to two digits, or 0 for `??`.
    Number(u32),
    UnknownYear,
}

/// The text up to any time of day.
fn without_time(text: &str) -> &str {
    let Some(colon) = text.find(':') else { return text };
    let (before, after) = (&text[..colon], &text[colon..]);
    // The year may follow the time, as in `Mon Mar 25 19:30:00 2024`.
    let has_year = |part: &str| part.split(|c: char| !c.is_ascii_digit()).any(|run| run.len() == 4);
    if !has_year(before) && has_year(after) {
        text
    } else {
        before.trim_end_matches(|c: char| c.is_ascii_digit())
    }
}

fn fields(text: &str) -> Vec<Field> {
    let text = without_time(text).to_lowercase();
    let symbols: Vec<_> = text
        .split(' ')
        .filter(|word| !word.contains(':'))
        .flat_map(|word| word.chars().chain([' ']))
        .collect();
    let class = |symbol: &char| (symbol.is_ascii_digit() || *symbol == '?', symbol.is_alphabetic());
    let mut fields = Vec::new();
    for run in symbols.chunk_by(|a, b| class(a) == class(b)).map(String::from_iter) {
        let number = |range| run.get(range).and_then(|digits: &str| digits.parse().ok());
        match (run.len(), number(0..run.len())) {
            _ if run.starts_with(char::is_alphabetic) => {
                let begins = |names: &&str| names.split(' ').any(|name| run.starts_with(name));
                let roman = ROMAN_MONTHS.iter().position(|&name| name == run);
                let roman =
                    roman.filter(|_| matches!(fields[..], [Field::Number(_) | Field::Year(_)]));
                // From the last, since the Czech July begins with its June.
                if let Some(at) = MONTHS.iter().rposition(begins).or(roman) {
                    // A weekday such as `mardi` comes before the month, and may look like one.
                    fields.retain(|field| !matches!(field, Field::Month(_)));
                    fields.push(Field::Month(at as u32 + 1));
                }
            }
            (4, Some(year @ 1000..)) => fields.push(Field::Year(year)),
            (4, _) if run.contains(['?', '0']) => fields.push(Field::UnknownYear),
            (8, Some(_)) if run.starts_with("19") || run.starts_with("20") => {
                fields.extend(number(0..4).map(Field::Year));
                fields.extend([4..6, 6..8].into_iter().filter_map(number).map(Field::Number));
            }
            (1 | 2, number) if number.is_some() || run.contains('?') => {
                fields.push(Field::Number(number.unwrap_or(0)));
            }
            _ => {}
        }
    }
    fields
}

/// How many words have three letters or more.
pub(crate) fn words(date: &str) -> usize {
    let runs = date.split(|symbol: char| !symbol.is_alphabetic());
    runs.filter(|word| word.chars().nth(2).is_some()).count()
}

/// `2024.03.25`, which is nearly every date, without the cost of [`fields`].
fn standard(text: &str) -> Option<(u32, u32, u32)> {
    let [b'1'..=b'9', _, _, _, b'.', _, _, b'.', _, _] = text.as_bytes() else { return None };
    Some((text[..4].parse().ok()?, text[5..7].parse().ok()?, text[8..].parse().ok()?))
}

fn days_in(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn dated(year: u32, month: u32, day: u32, doubt: Option<DateDoubt>) -> Dating {
    let (month, day, doubt) = match (month, day) {
        (0, _) => (0, 0, doubt),
        (13.., _) => (0, 0, Some(DateDoubt::NoSuchMonth)),
        _ if day > days_in(year, month) => (month, 0, Some(DateDoubt::NoSuchDay)),
        _ => (month, day, doubt),
    };
    Dating { date: Some(Date { year, month, day }), doubt }
}

/// Two numbers before the year: the day comes first unless it cannot.
fn day_and_month(year: u32, first: u32, second: u32, doubt: Option<DateDoubt>) -> Dating {
    const EITHER: Option<DateDoubt> = Some(DateDoubt::EitherWay);
    match (first, second) {
        (..=12, 13..) | (1..=12, 0) => dated(year, first, second, doubt),
        (1..=12, 1..=12) if first != second => dated(year, second, first, EITHER),
        _ => dated(year, second, first, doubt),
    }
}

impl Dating {
    pub fn of(text: &str) -> Self {
        use Field::{Month, Number, UnknownYear, Year};
        const SHORT: Option<DateDoubt> = Some(DateDoubt::ShortYear);
        let whole = |year| year + if year < CENTURY_PIVOT { 2000 } else { 1900 };
        if let Some((year, month @ 1..=12, day)) = standard(text) {
            return dated(year, month, day, None);
        }
        let fields = fields(text);
        match fields[..] {
            [Year(year)] => dated(year, 0, 0, None),
            // The word is a month that is not known here, and the number its day.
            [Year(year), Number(_)] | [Number(_), Year(year)] if words(text) > 0 => {
                dated(year, 0, 0, Some(DateDoubt::NoSuchMonth))
            }
            [Year(year), Month(month) | Number(month)]
            | [Month(month) | Number(month), Year(year)] => dated(year, month, 0, None),
            [Year(year), Number(day @ 13..=31), Number(month @ 1..=12)] => {
                dated(year, month, day, Some(DateDoubt::DayFirst))
            }
            [Year(year), Month(month) | Number(month), Number(day)]
            | [Number(day), Month(month), Year(year)]
            | [Month(month), Number(day), Year(year)] => dated(year, month, day, None),
            [Number(first), Number(second), Year(year)] => day_and_month(year, first, second, None),
            _ if fields.iter().any(|field| matches!(field, UnknownYear)) => Self::default(),
            _ if !text.contains(|c: char| c.is_alphanumeric() && c != '0') => Self::default(),
            [Number(year @ 32..), Number(month), Number(day)]
            | [Number(day), Month(month), Number(year)]
            | [Month(month), Number(day), Number(year)] => dated(whole(year), month, day, SHORT),
            [Number(first), Number(second), Number(year)] => {
                day_and_month(whole(year), first, second, SHORT)
            }
            _ => Self { date: None, doubt: Some(DateDoubt::NotADate) },
        }
    }
}

impl Date {
    /// The date that a game's tags give.
    pub fn of(tags: &[(String, String)]) -> Option<Self> {
        let tag = |wanted| tags.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(wanted));
        ["Date", "UTCDate"].into_iter().find_map(|name| Self::parse(&tag(name)?.1))
    }

    pub fn parse(text: &str) -> Option<Self> {
        Dating::of(text).date
    }

    /// As PGN writes it: `2024.03.??`.
    pub fn to_tag(self) -> String {
        let part = |number| if number == 0 { "??".into() } else { format!("{number:02}") };
        format!("{}.{}.{}", self.year, part(self.month), part(self.day))
    }
}

/// `2024-03-25`, `2024-03` or `2024`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.year)?;
        [self.month, self.day]
            .iter()
            .filter(|&&part| part > 0)
            .try_for_each(|part| write!(f, "-{part:02}"))
    }
}
