//! When a game was played, read from whatever its date says.

use std::fmt;
use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate, Weekday};
use unicode_normalization::UnicodeNormalization;

use crate::text::{Language, Message, excerpt, msg, plain_digit};

/// None of these begins with the number of a month, so eight digits have only one reading.
const YEARS: RangeInclusive<i32> = 1300..=2999;
/// In bytes. No date is longer, even with its weekday and its time.
const LONGEST: usize = 160;

/// In each of Pasu's languages. The first three letters or more do, if no other month has them.
const MONTHS: [&str; 12] = [
    "january janvier ஜனவரி ජනවාරි",
    "february février fevrier பிப்ரவரி பெப்ரவரி පෙබරවාරි",
    "march mars மார்ச் මාර්තු",
    "april avril ஏப்ரல் අප්රේල්",
    "may mai மே මැයි",
    "june juin ஜூன் ජූනි ජුනි",
    "july juillet ஜூலை ජූලි ජුලි",
    "august août aout ஆகஸ்ட் ஆகஸ்டு ஓகஸ்ட் අගෝස්තු",
    "september septembre செப்டம்பர் செப்டெம்பர் සැප්තැම්බර්",
    "october octobre அக்டோபர் ஒக்டோபர் ඔක්තෝබර්",
    "november novembre நவம்பர் නොවැම්බර්",
    "december décembre decembre டிசம்பர் දෙසැම්බර්",
];

/// Words that stand in a date and add nothing to it. chrono knows the English weekdays.
const FILLERS: &str = "st nd rd th er of the le at à am pm utc gmt tues thur thurs \
    lundi mardi mercredi jeudi vendredi samedi dimanche \
    திங்கள் செவ்வாய் புதன் வியாழன் வெள்ளி சனி ஞாயிறு \
    සඳුදා අඟහරුවාදා බදාදා බ්රහස්පතින්දා සිකුරාදා සෙනසුරාදා ඉරිදා";

/// A date, exactly as precise as it was given. It displays as `2026-01-31`, `2026-01` or `2026`,
/// and as it was typed if it is unclear.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameDate {
    Known(Period),
    Unclear { typed: String, doubt: Doubt },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Period {
    pub(crate) first_day: NaiveDate,
    pub(crate) precision: Precision,
}

/// The least precise comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Precision {
    Year,
    Month,
    Day,
}

/// Why a date is unclear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Doubt {
    /// The day or the month may be first, as in `03/04/2020`. The earlier reading comes first.
    Ambiguous([NaiveDate; 2]),
    NoFullYear,
    NotInCalendar,
    NotUnderstood,
}

/// A time of day on a clock's face, so that `6:00 PM` is `18:00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClockTime {
    hour: u8,
    minute: u8,
}

impl ClockTime {
    /// The time that follows a date, if one does.
    pub(crate) fn in_date(text: &str) -> Option<Self> {
        let word = text.split([' ', 'T']).find(|word| is_time(word))?;
        let (hour, rest) = word.split_once([':', 'h'])?;
        Some(Self { hour: hour.parse::<u8>().ok()? % 12, minute: rest.get(..2)?.parse().ok()? })
    }
}

impl GameDate {
    /// `None` if the text gives no date at all, as `????.??.??` does.
    pub(crate) fn read(text: &str) -> Option<Self> {
        // Nearly every date is as Pasu wrote it, and a list reads thousands.
        if let Some(day) = text.parse::<NaiveDate>().ok().filter(|day| YEARS.contains(&day.year()))
        {
            return Some(day.into());
        }
        let period = match parts(text) {
            Some(parts) if parts.iter().all(|part| *part == DatePart::Unknown) => return None,
            Some(parts) => period(&parts),
            None => Err(Doubt::NotUnderstood),
        };
        Some(period.map_or_else(|doubt| Self::Unclear { typed: excerpt(text), doubt }, Self::Known))
    }

    pub(crate) fn doubt(&self) -> Option<Doubt> {
        match self {
            Self::Known(_) => None,
            Self::Unclear { doubt, .. } => Some(*doubt),
        }
    }

    /// The first day that it could mean, to sort by.
    pub(crate) fn earliest(&self) -> Option<NaiveDate> {
        match self {
            Self::Known(period) => Some(period.first_day),
            Self::Unclear { doubt: Doubt::Ambiguous([earlier, _]), .. } => Some(*earlier),
            Self::Unclear { .. } => None,
        }
    }

    /// What the two say together, unless they cannot be the date of one game.
    pub(crate) fn reconciled<'a>(&'a self, other: &'a Self) -> Option<&'a Self> {
        let year = self.earliest().or(other.earliest()).map_or(2000, |day| day.year());
        let overlaps = |one: Period| {
            other.readings(year).into_iter().any(|two| one.holds(two) || two.holds(one))
        };
        let precision = |date: &Self| match date {
            Self::Known(period) => Some(period.precision),
            Self::Unclear { .. } => None,
        };
        let agree = self == other || self.readings(year).into_iter().any(overlaps);
        agree.then(|| if precision(other) > precision(self) { other } else { self })
    }

    /// In words, or as it was typed if it is unclear.
    pub(crate) fn in_language(&self, language: Language) -> String {
        let Self::Known(Period { first_day: day, precision }) = self else {
            return self.to_string();
        };
        let (month, year) = (msg!("date-month", month = day.month()), day.year().to_string());
        let words = match precision {
            Precision::Year => return year,
            Precision::Month => msg!("date-of-month", month = month, year = year),
            Precision::Day => msg!("date-of-day", day = day.day(), month = month, year = year),
        };
        words.in_language(language)
    }

    /// All that it could mean. Whatever it lacks of its year is taken from `year`.
    fn readings(&self, year: i32) -> Vec<Period> {
        use DatePart::{Number, Year};
        let typed = match self {
            Self::Known(period) => return vec![*period],
            Self::Unclear { doubt: Doubt::Ambiguous(days), .. } => {
                return days.map(Period::from).to_vec();
            }
            Self::Unclear { typed, .. } => parts(typed).unwrap_or_default(),
        };
        let full = |part| match part {
            Number(short) => Year(year - year % 100 + short.cast_signed()),
            part => part,
        };
        let completed = match typed[..] {
            [one, two] => vec![[one, two, Year(year)]],
            [one, two, three] => vec![[one, two, full(three)], [full(one), two, three]],
            _ => Vec::new(),
        };
        let readings = completed.iter().flat_map(|parts| match period(parts) {
            Ok(period) => vec![period],
            Err(Doubt::Ambiguous(days)) => days.map(Period::from).to_vec(),
            Err(_) => Vec::new(),
        });
        readings.collect()
    }
}

impl Period {
    fn holds(self, other: Self) -> bool {
        let (ours, theirs) = (self.first_day, other.first_day);
        match self.precision {
            Precision::Year => ours.year() == theirs.year(),
            Precision::Month => (ours.year(), ours.month()) == (theirs.year(), theirs.month()),
            Precision::Day => self == other,
        }
    }
}

impl Doubt {
    /// The cause, and what to write instead.
    pub(crate) fn explain(self) -> Message {
        match self {
            Self::Ambiguous([one, other]) => {
                msg!("date-ambiguous", one = one.to_string(), other = other.to_string())
            }
            Self::NoFullYear => msg!("date-no-full-year"),
            Self::NotInCalendar => msg!("date-not-in-calendar"),
            Self::NotUnderstood => msg!("date-not-understood"),
        }
    }
}

impl From<NaiveDate> for Period {
    fn from(day: NaiveDate) -> Self {
        Self { first_day: day, precision: Precision::Day }
    }
}

impl From<NaiveDate> for GameDate {
    fn from(day: NaiveDate) -> Self {
        Self::Known(day.into())
    }
}

impl fmt::Display for GameDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Known(Period { first_day, precision }) => match precision {
                Precision::Year => write!(f, "{}", first_day.year()),
                Precision::Month => write!(f, "{}-{:02}", first_day.year(), first_day.month()),
                Precision::Day => write!(f, "{first_day}"),
            },
            Self::Unclear { typed, .. } => f.write_str(typed),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DatePart {
    Year(i32),
    /// Of one or two digits.
    Number(u32),
    MonthName(u32),
    /// Question marks or zeros.
    Unknown,
}

fn period(parts: &[DatePart]) -> Result<Period, Doubt> {
    use DatePart::{MonthName, Number, Unknown, Year};
    let known = |year, month, day, precision| {
        let first_day = NaiveDate::from_ymd_opt(year, month, day).ok_or(Doubt::NotInCalendar)?;
        Ok(Period { first_day, precision })
    };
    match *parts {
        [Year(year)] | [Year(year), Unknown] | [Year(year), Unknown, Unknown | Number(_)] => {
            known(year, 1, 1, Precision::Year)
        }
        [Unknown, Year(year)] | [Unknown, Unknown, Year(year)] => {
            known(year, 1, 1, Precision::Year)
        }
        [Year(year), Number(month) | MonthName(month)]
        | [Year(year), Number(month) | MonthName(month), Unknown]
        | [Number(month) | MonthName(month), Year(year)]
        | [Unknown, Number(month) | MonthName(month), Year(year)] => {
            known(year, month, 1, Precision::Month)
        }
        [Year(year), Number(month) | MonthName(month), Number(day)]
        | [Year(year), Number(day), MonthName(month)]
        | [Number(day), MonthName(month), Year(year)]
        | [MonthName(month), Number(day), Year(year)] => known(year, month, day, Precision::Day),
        [Number(one), Number(other), Year(year)] => {
            let (less, more) = (one.min(other), one.max(other));
            let earlier = known(year, less, more, Precision::Day)?;
            match known(year, more, less, Precision::Day) {
                Ok(later) if later != earlier => {
                    Err(Doubt::Ambiguous([earlier.first_day, later.first_day]))
                }
                _ => Ok(earlier),
            }
        }
        _ if parts.iter().any(|part| matches!(part, Year(_))) => Err(Doubt::NotUnderstood),
        _ => Err(Doubt::NoFullYear),
    }
}

/// `None` if anything in the text belongs neither to a date nor to a time of day.
fn parts(text: &str) -> Option<Vec<DatePart>> {
    if text.len() > LONGEST {
        return None;
    }
    let text = match text.is_ascii() {
        true => text.to_ascii_lowercase(),
        false => {
            let seen = text.nfkc().filter(|c| !is_invisible(*c));
            seen.map(plain_digit).flat_map(char::to_lowercase).collect()
        }
    };
    let (mut parts, mut has_time, mut has_filler) = (Vec::new(), false, false);
    for word in text.split(|c: char| c.is_whitespace() || c == ',') {
        has_time |= is_time(word);
        if is_time(word) || (has_time && is_zone(word)) {
            continue;
        }
        for piece in pieces(without_time(word)) {
            if piece.starts_with(|c: char| c.is_ascii_digit()) {
                push_number(piece, &mut parts)?;
            } else if piece.starts_with('?') {
                parts.push(DatePart::Unknown);
            } else if let Some(month) = month_named(piece) {
                parts.push(DatePart::MonthName(month));
            } else if FILLERS.split(' ').any(|it| it == piece) || piece.parse::<Weekday>().is_ok() {
                has_filler = true;
            } else {
                return None;
            }
        }
    }
    // "Monday" is not nothing, though it is no date.
    (!parts.is_empty() || !(has_time || has_filler)).then_some(parts)
}

/// Joiners and marks of direction, which Windows puts into a date that is copied.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{FEFF}')
}

/// Such as `9:15` or `10h15`.
fn is_time(word: &str) -> bool {
    word.split_once([':', 'h'])
        .is_some_and(|(hour, _)| hour.len() <= 2 && hour.parse::<u8>().is_ok())
}

/// Such as `+0530` or `(ist)`, after a time.
fn is_zone(word: &str) -> bool {
    word.starts_with(['+', '-', '(']) || word.starts_with("gmt") || word.starts_with("utc")
}

/// The date in such as `2026-01-31t09:15:00z`.
fn without_time(word: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let stamp = word.split_once('t');
    let stamp = stamp.filter(|(date, time)| date.ends_with(is_digit) && time.starts_with(is_digit));
    stamp.map_or(word, |(date, _)| date)
}

/// The runs of digits, of question marks and of anything else, without what separates them.
fn pieces(word: &str) -> impl Iterator<Item = &str> {
    let sort = |byte: &u8| (byte.is_ascii_digit(), *byte == b'?');
    let separated = word.split(['-', '.', '/', '\\', ':', '_', '‐', '–', '—', '−']);
    separated
        .flat_map(move |run| run.as_bytes().chunk_by(move |one, other| sort(one) == sort(other)))
        .flat_map(str::from_utf8)
}

fn push_number(digits: &str, parts: &mut Vec<DatePart>) -> Option<()> {
    let year = |digits: &str| digits.parse().ok().filter(|year| YEARS.contains(year));
    match digits.len() {
        _ if digits.bytes().all(|digit| digit == b'0') => parts.push(DatePart::Unknown),
        1 | 2 => parts.push(DatePart::Number(digits.parse().ok()?)),
        4 => parts.push(DatePart::Year(year(digits)?)),
        8 => {
            let is_year_first = year(&digits[..4]).is_some() && &digits[4..6] <= "12";
            let cuts = if is_year_first { [0..4, 4..6, 6..8] } else { [0..2, 2..4, 4..8] };
            cuts.into_iter().try_for_each(|cut| push_number(&digits[cut], parts))?;
        }
        _ => return None,
    }
    Some(())
}

fn month_named(word: &str) -> Option<u32> {
    let fits = |name: &str| name == word || (word.chars().count() >= 3 && name.starts_with(word));
    let mut months = (1..).zip(MONTHS).filter(|(_, names)| names.split(' ').any(fits));
    let (month, _) = months.next()?;
    months.next().is_none().then_some(month)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(text: &str) -> GameDate {
        GameDate::read(text).unwrap()
    }

    #[test]
    fn a_date_is_read_as_people_and_programs_write_it() {
        for (meant, spellings) in [
            ("2026-01-14", "14/01/2026|1/14/2026|14-1-2026|14012026|2026/1/14|2026:01:14 10:15:00"),
            ("2020-01-25", "25.01.2020|25. 1. 2020|2020.01.25|２０２０－０１－２５|2020–01–25"),
            ("2020-01-28", "28 January 2020|the 28th of JANUARY, 2020|28-Jan-2020|28JAN2020"),
            (
                "2020-01-27",
                "Jan 27 2020|Monday, Jan. 27th, 2020 at 9:15 PM|Mon Jan 27 10:15:00 2020",
            ),
            (
                "2020-01-27",
                "Mon, 27 Jan 2020 23:15:00 -0800 (PST)|\u{200E}27/\u{200E}01/\u{200E}2020",
            ),
            ("2020-01-26", "20200126|2020-01-26T23:30:00+05:30|20200126T101500Z| 2020-01-26\n"),
            ("2020-02-01", "samedi 1er février 2020 à 10h15|1 fe\u{301}vr. 2020|1 பிப்ரவரி, 2020"),
            ("2020-04-03", "2020 අප්\u{200D}රේල් 3|3 avril 2020|2020-4-3"),
            ("2020-05-05", "05/05/2020|5 மே 2020|௫ மே ௨௦௨௦"),
            ("2020-01", "2020-01|2020.01.??|January 2020|1/2020|??.01.2020|2020-01-00"),
            ("2020", "2020|2020.??.??|??/??/2020|2020-00-00"),
        ] {
            for typed in spellings.split('|') {
                let date = read(typed);
                assert_eq!((date.to_string().as_str(), date.doubt()), (meant, None), "{typed}");
            }
        }
    }

    #[test]
    fn an_unclear_date_stays_as_typed_and_has_a_cause() {
        let days = [(3, 4), (4, 3)].map(|(m, d)| NaiveDate::from_ymd_opt(2020, m, d).unwrap());
        for (doubt, spellings) in [
            (Doubt::Ambiguous(days), "03/04/2020|4.3.2020|03042020"),
            (Doubt::NoFullYear, "14/01/26|20-01-26|28 January|19??.??.??"),
            (Doubt::NotInCalendar, "2021-02-29|31/04/2020|13/13/2020|2020-21"),
            (Doubt::NotUnderstood, "Pongal|Monday|before 2020|2019-2020|2020-01-25/26|1 jui 2020"),
            (Doubt::NotUnderstood, "1580000000|200126|~2020|2020-01-26 or 27"),
        ] {
            for typed in spellings.split('|') {
                assert_eq!(read(typed), GameDate::Unclear { typed: typed.to_owned(), doubt });
            }
        }
    }

    #[test]
    fn question_marks_and_zeros_are_no_date() {
        for typed in ["", " ", "?", "????.??.??", "0000-00-00", "-"] {
            assert_eq!(GameDate::read(typed), None, "{typed}");
        }
    }

    #[test]
    fn two_dates_of_one_game_give_the_more_precise() {
        for (one, other, expected) in [
            ("2020", "Jan 2020", Some("2020-01")),
            ("03/04/2020", "2020-04-03", Some("2020-04-03")),
            ("Pongal", "Pongal", Some("Pongal")),
            ("28/01/20", "2020-01-28", Some("2020-01-28")),
            ("20-01-28", "2020-01-28", Some("2020-01-28")),
            ("1/28/99", "1999-01-28", Some("1999-01-28")),
            ("28 January", "2020-01-28", Some("2020-01-28")),
            ("28/01/20", "2021-01-28", None),
            ("28/01/20", "29/01/20", None),
            ("03/04/2020", "2020-05", None),
            ("2020-01-01", "2020-01-02", None),
        ] {
            let (one, other) = (read(one), read(other));
            for both in [one.reconciled(&other), other.reconciled(&one)] {
                assert_eq!(both.map(GameDate::to_string).as_deref(), expected);
            }
        }
    }

    proptest! {
        #[test]
        fn a_day_is_never_read_as_another(year in 1900..2100, ordinal in 1..=365_u32) {
            let day = NaiveDate::from_yo_opt(year, ordinal).unwrap();
            let (m, d) = (day.month(), day.day());
            for typed in [
                format!("{d}/{m}/{year}"),
                format!("{m}/{d}/{year}"),
                format!("{year}{m:02}{d:02}"),
                format!("{d:02}{m:02}{year}"),
                format!("{m:02}{d:02}{year}"),
            ] {
                prop_assert!(read(&typed).readings(year).contains(&day.into()), "{typed}");
            }
        }

        #[test]
        fn whatever_is_read_displays_as_itself(text in "[0-9?tTh:./ jan௧é-]{0,14}") {
            if let Some(date) = GameDate::read(&text) {
                prop_assert_eq!(read(&date.to_string()), date);
            }
        }
    }
}
