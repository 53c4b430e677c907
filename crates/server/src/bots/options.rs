//! The UCI options that an engine declares, and checking the host's settings against them.

use std::ops::RangeInclusive;

use super::error::OptionError;

/// The server sets this one for each game.
pub const CHESS960: &str = "UCI_Chess960";

/// What the values of an option may be.
enum Kind {
    Check,
    Spin(RangeInclusive<i64>),
    Combo(Vec<String>),
    Button,
    String,
}

#[derive(Default)]
pub struct DeclaredOptions(Vec<(String, Kind)>);

impl DeclaredOptions {
    /// Takes any line of the engine's answer to `uci`.
    pub fn read(&mut self, line: &str) {
        self.0.extend(parse_declaration(line));
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The `setoption` line for a setting, which is `NAME=VALUE`, or the name of a button.
    pub fn command_for(&self, setting: &str) -> Result<String, OptionError> {
        // A line break would begin another command.
        if setting.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
            return Err(OptionError::ControlCharacter(setting.into()));
        }
        let (given, value) =
            setting.split_once('=').map_or((setting, None), |(name, value)| (name, Some(value.trim())));
        let (name, kind) = self.find(given.trim()).ok_or_else(|| OptionError::Unknown {
            name: given.trim().into(),
            known: self.0.iter().map(|(name, _)| name.clone()).collect(),
        })?;
        if name.eq_ignore_ascii_case(CHESS960) {
            return Err(OptionError::SetByServer(name.clone()));
        }
        match (kind, value) {
            (Kind::Button, None) => Ok(format!("setoption name {name}")),
            (_, None) => Err(OptionError::NoValue { name: name.clone(), expected: kind.describe() }),
            (_, Some(given)) => match kind.check(given) {
                Some(value) => Ok(format!("setoption name {name} value {value}")),
                None => {
                    Err(OptionError::BadValue { name: name.clone(), expected: kind.describe(), given: given.into() })
                }
            },
        }
    }

    fn find(&self, name: &str) -> Option<&(String, Kind)> {
        self.0.iter().find(|(declared, _)| declared.eq_ignore_ascii_case(name))
    }
}

impl Kind {
    /// The value as the engine spells it, since not every engine ignores case, as the protocol says that it should.
    fn check(&self, value: &str) -> Option<String> {
        match self {
            Kind::Check => value.to_ascii_lowercase().parse::<bool>().ok().map(|is_on| is_on.to_string()),
            Kind::Spin(range) => value.parse().ok().filter(|number| range.contains(number)).map(|it| it.to_string()),
            Kind::Combo(choices) => choices.iter().find(|choice| choice.eq_ignore_ascii_case(value)).cloned(),
            Kind::Button => None,
            Kind::String => Some(value.into()),
        }
    }

    fn describe(&self) -> String {
        match self {
            Kind::Check => "true or false".into(),
            Kind::Spin(range) => format!("a whole number from {} to {}", range.start(), range.end()),
            Kind::Combo(choices) => format!("one of {choices:?}"),
            Kind::Button => "no value".into(),
            Kind::String => "a text".into(),
        }
    }
}

/// Reads a line such as `option name Skill Level type spin default 20 min 0 max 20`.
fn parse_declaration(line: &str) -> Option<(String, Kind)> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let words = words.strip_prefix(&["option", "name"])?;
    // A name may have the word "type" in it.
    let is_type = |pair: &[&str]| matches!(pair, ["type", "check" | "spin" | "combo" | "button" | "string"]);
    let (name, declaration) = words.split_at(words.windows(2).position(is_type)?);
    let is_keyword = |word: &str| matches!(word, "default" | "min" | "max" | "var");
    let values_of = |keyword: &'static str| {
        let fields = declaration.chunk_by(|_, next| !is_keyword(next));
        fields.filter(move |field| field[0] == keyword).map(|field| field[1..].join(" "))
    };
    let bound = |keyword| values_of(keyword).next()?.parse().ok();
    let kind = match declaration[1] {
        "check" => Kind::Check,
        "spin" => Kind::Spin(bound("min").unwrap_or(i64::MIN)..=bound("max").unwrap_or(i64::MAX)),
        "combo" => Kind::Combo(values_of("var").collect()),
        "button" => Kind::Button,
        _ => Kind::String,
    };
    Some((name.join(" "), kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn command_for(setting: &str) -> Result<String, String> {
        let mut declared = DeclaredOptions::default();
        for line in [
            "id name Puppet",
            "option name Skill Level type spin default 20 min -5 max 20",
            "option  name\tOwnBook type check default false",
            "option name Book type type combo default Very Wide var Narrow var Very Wide",
            "option name Clear Hash type button",
            "option name WeightsFile type string default <empty>",
            "option name UCI_Chess960 type check default false",
            "option name Broken type",
        ] {
            declared.read(line);
        }
        declared.command_for(setting).map_err(|error| error.to_string())
    }

    #[test]
    fn a_setting_is_sent_as_the_engine_spells_it() {
        for (setting, sent) in [
            ("skill level = +020", "Skill Level value 20"),
            ("Skill Level=-5", "Skill Level value -5"),
            ("OwnBook=True", "OwnBook value true"),
            ("Book type=very wide", "Book type value Very Wide"),
            ("Clear Hash", "Clear Hash"),
            (r"WeightsFile=C:\new  nets\a=b.pb", r"WeightsFile value C:\new  nets\a=b.pb"),
            ("WeightsFile=", "WeightsFile value "),
        ] {
            assert_eq!(command_for(setting), Ok(format!("setoption name {sent}")));
        }
    }

    #[test]
    fn a_wrong_setting_is_told_what_would_be_right() {
        for (setting, cause) in [
            ("Skill=3", r#"no option "Skill". Its options are ["Skill Level", "OwnBook", "Book type", "#),
            ("Skill Level=21", r#""Skill Level" takes a whole number from -5 to 20, not "21""#),
            ("Skill Level=1.5", "a whole number"),
            ("Skill Level", "from -5 to 20, as in NAME=VALUE"),
            ("OwnBook=yes", "true or false"),
            ("Book type=Wide", r#"one of ["Narrow", "Very Wide"]"#),
            ("Clear Hash=1", "takes no value"),
            ("uci_chess960=true", "for each game"),
            ("WeightsFile=a\nquit", "line break"),
            ("WeightsFile=a\r", "line break"),
            ("WeightsFile=a\u{2028}quit", "line break"),
        ] {
            let message = command_for(setting).unwrap_err();
            assert!(message.contains(cause), "{message}");
        }
    }
}
