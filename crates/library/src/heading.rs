//! The tags by which a game is searched and listed.

use crate::text::Period;

/// A tag that is missing or says "unknown" is empty. Pairs are White's and Black's.
#[derive(Debug, Default)]
pub struct Heading<'a> {
    pub players: [&'a str; 2],
    pub event: &'a str,
    pub site: &'a str,
    pub date: Option<Period>,
    /// Some programs write 0 for no rating, and so does this.
    pub ratings: [u16; 2],
    /// The tags that tell two games of the same players on one day apart.
    pub(crate) occasion: [&'a str; 6],
}

impl<'a> Heading<'a> {
    pub fn new(tags: impl Iterator<Item = (&'a str, &'a str)>) -> Heading<'a> {
        let (mut heading, mut dates) = (Heading::default(), [None; 2]);
        for (name, value) in tags {
            let known = || Some(value.trim()).filter(|value| !matches!(*value, "?" | "-")).unwrap_or_default();
            let rating = || value.trim().trim_end_matches('?').parse().unwrap_or(0);
            match name {
                "White" => heading.players[0] = known(),
                "Black" => heading.players[1] = known(),
                "Event" => heading.event = known(),
                "Site" => heading.site = known(),
                "Date" => dates[0] = Some(value),
                "UTCDate" => dates[1] = Some(value),
                "WhiteElo" => heading.ratings[0] = rating(),
                "BlackElo" => heading.ratings[1] = rating(),
                "Round" => heading.occasion[0] = known(),
                "Board" => heading.occasion[1] = known(),
                "UTCTime" => heading.occasion[2] = known(),
                "Time" | "StartTime" => heading.occasion[3] = known(),
                "EndTime" => heading.occasion[4] = known(),
                "Link" | "GameId" => heading.occasion[5] = known(),
                _ => {}
            }
        }
        Heading { date: Period::from_tags(dates), ..heading }
    }
}
