//! Reads the host's `[NAME=]COMMAND`. A command is split as a shell would, except where that would spoil a path.

use std::{env::consts::EXE_SUFFIX, path::Path};

use super::error::EngineError;

/// Returns the name, which is empty if none is given, and the program with its arguments.
pub fn parse(text: &str) -> Result<(&str, Vec<String>), EngineError> {
    let is_name = |text: &str| !text.contains(['/', '\\']) && !text.contains(" -");
    let (name, command) = text.split_once('=').filter(|(name, _)| is_name(name)).unwrap_or(("", text));
    let is_file = |path: &str| Path::new(path).is_file() || Path::new(&format!("{path}{EXE_SUFFIX}")).is_file();
    let words = split(command, cfg!(windows), is_file).filter(|words| !words.is_empty());
    Ok((name, words.ok_or(EngineError::NoCommand)?))
}

/// Returns `None` if a quote is left open.
fn split(command: &str, is_on_windows: bool, is_file: impl Fn(&str) -> bool) -> Option<Vec<String>> {
    let has_doubled_backslashes = command.contains(r":\\") || command.contains(r"\\\\");
    let keeps_backslashes = (is_on_windows || has_windows_path(command)) && !has_doubled_backslashes;
    let split_words = if keeps_backslashes { split_at_spaces } else { shlex::split };

    // A program's path needs no quotes, if it is clear where it ends.
    let command = command.trim_start();
    let word_ends = command.match_indices(char::is_whitespace).map(|(end, _)| end).chain([command.len()]);
    let mut starts = word_ends.map(|end| &command[..end]);
    let is_exe =
        |start: &&str| keeps_backslashes && starts_with_drive(start) && start.to_ascii_lowercase().ends_with(".exe");
    match starts.clone().rfind(|start| is_file(start)).or_else(|| starts.find(is_exe)) {
        Some(program) => Some([vec![program.to_owned()], split_words(&command[program.len()..])?].concat()),
        None => split_words(command),
    }
}

fn starts_with_drive(text: &str) -> bool {
    matches!(text.as_bytes(), [letter, b':', b'\\', ..] if letter.is_ascii_alphabetic())
}

/// The form decides, as well as the system, since Wine and WSL's Windows programs take such paths too.
fn has_windows_path(command: &str) -> bool {
    let program = command.trim_start().trim_start_matches('"');
    [r"\\", r".\", r"..\"].iter().any(|start| program.starts_with(start))
        || command.split([' ', '=', '"']).any(starts_with_drive)
}

/// Splits at the white space that is outside quotes. A backslash is an ordinary character, and so is an apostrophe
/// within a word.
fn split_at_spaces(text: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut open_quote) = (Vec::new(), None::<String>, None);
    for c in text.chars() {
        let starts_value = word.as_ref().is_none_or(|word| word.ends_with('='));
        match open_quote {
            Some(quote) if c == quote => open_quote = None,
            None if c == '"' || (c == '\'' && starts_value) => {
                open_quote = Some(c);
                word.get_or_insert_default();
            }
            None if c.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    open_quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILES: [&str; 4] = ["/opt/my engine", "/opt/my", r"C:\Program Files\lc0\run.bat", r"engines\new lc0.exe"];

    #[track_caller]
    fn assert_split(systems: &[bool], cases: &[(&str, &[&str])]) {
        for (command, words) in cases {
            for &is_on_windows in systems {
                assert_eq!(split(command, is_on_windows, |path| FILES.contains(&path)).unwrap(), *words, "{command}");
            }
        }
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes_and_spaces_on_every_system() {
        const STOCKFISH: &str = r"C:\Program Files (x86)\Stockfish\stockfish.EXE";
        assert_split(
            &[false, true],
            &[
                (STOCKFISH, &[STOCKFISH]),
                (&format!("{STOCKFISH}  --uci"), &[STOCKFISH, "--uci"]),
                (&format!(r#""{STOCKFISH}" --uci """#), &[STOCKFISH, "--uci", ""]),
                (&format!("'{STOCKFISH}' --uci"), &[STOCKFISH, "--uci"]),
                (r"C:\Program Files\lc0\run.bat other.exe", &[FILES[2], "other.exe"]),
                (r#"lc0 --weights="D:\my nets\" -w='a b'"#, &["lc0", r"--weights=D:\my nets\", "-w=a b"]),
                (r"java -jar C:\Users\O'Brien\e.jar", &["java", "-jar", r"C:\Users\O'Brien\e.jar"]),
                (r#""\\nas\our engines\lc0.exe" -t 2"#, &[r"\\nas\our engines\lc0.exe", "-t", "2"]),
                (r".\lc0.exe -w nets\new.pb", &[r".\lc0.exe", "-w", r"nets\new.pb"]),
                (r"engines\new lc0.exe -t 2", &[FILES[3], "-t", "2"]),
                (r"C:\\My\ Engines\\lc0.exe -t 2", &[r"C:\My Engines\lc0.exe", "-t", "2"]),
            ],
        );
        assert_split(&[true], &[(r"lc0 -w nets\new.pb", &["lc0", "-w", r"nets\new.pb"])]);
    }

    #[test]
    fn other_commands_are_split_as_by_a_shell() {
        assert_split(
            &[false],
            &[
                (r"./my\ engine --name=O\'Brien 'a b'c", &["./my engine", "--name=O'Brien", "a bc"]),
                (r#"sh -c "echo \"id:\n\"""#, &["sh", "-c", r#"echo "id:\n""#]),
                ("/opt/my engine", &["/opt/my engine"]),
                ("/opt/my engine --uci", &["/opt/my engine", "--uci"]),
                ("/opt/my --uci", &["/opt/my", "--uci"]),
            ],
        );
    }

    #[test]
    fn a_name_comes_before_the_program_and_an_open_quote_is_refused() {
        for (text, name, program) in [
            (r"Leela 2=C:\a b\lc0.exe --weights=x", "Leela 2", r"C:\a b\lc0.exe"),
            (r"C:\a=b\lc0.exe", "", r"C:\a=b\lc0.exe"),
            ("lc0 --weights=x", "", "lc0"),
        ] {
            let (given, words) = parse(text).unwrap();
            assert_eq!((given, &*words[0]), (name, program));
        }
        for text in ["", "Name= ", "'open", r#""C:\open.exe"#, r#"C:\lc0.exe "open"#] {
            assert!(matches!(parse(text), Err(EngineError::NoCommand)), "{text}");
        }
    }
}
