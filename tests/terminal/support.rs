//! Runs `touchmove play` and `touchmove me` in a pseudo-terminal or through pipes.

use std::{
    fs,
    io::{Read, Write},
    num::NonZero,
    path::PathBuf,
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Instant,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;
use vt100::{Cell, Parser, Screen};

use crate::server::{TIMEOUT, eventually, touchmove};

pub const FOOLS_MATE: [&str; 4] = ["f3", "e5", "g4", "Qh4"];

/// A user's home folder, which is also where their commands run.
pub struct Home(pub TempDir);

pub struct Piped {
    pub status: i32,
    pub lines: Vec<String>,
    pub err: String,
}

impl Piped {
    /// Checks the exit status, and that the output or the errors hold each text.
    #[track_caller]
    pub fn has(&self, status: i32, texts: &[&str]) -> &Piped {
        let all = format!("{}\n{}", self.lines.join("\n"), self.err);
        assert!(self.status == status && texts.iter().all(|text| all.contains(text)), "{}: {all}", self.status);
        self
    }
}

impl Home {
    pub fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    /// Touchmove's part of the data folder.
    pub fn data(&self) -> PathBuf {
        let data = if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
        self.0.path().join(data).join("touchmove")
    }

    /// Every file that Touchmove keeps here.
    pub fn files(&self) -> Vec<PathBuf> {
        let (mut files, mut folders) = (Vec::new(), vec![self.data()]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
                if path.is_dir() { folders.push(path) } else { files.push(path) }
            }
        }
        files
    }

    /// Each series' file of seats.
    pub fn seat_files(&self) -> Vec<PathBuf> {
        let saved = fs::read_dir(self.data().join("terminal"));
        saved.into_iter().flatten().map(|folder| folder.unwrap().path().join("seats.json")).collect()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.subcommand("play", arguments)
    }

    /// Runs `touchmove me` through pipes.
    pub fn me(&self, arguments: &[&str], input: &str) -> Piped {
        pipe(&mut self.subcommand("me", arguments), input.as_bytes())
    }

    fn subcommand(&self, name: &str, arguments: &[&str]) -> Command {
        let mut command = touchmove();
        command.arg(name).args(arguments).env_clear().env("HOME", self.0.path()).current_dir(self.0.path());
        command
    }

    pub fn pipe(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Piped {
        pipe(&mut self.command(arguments), input.as_ref())
    }

    /// At 80 by 24, with 256 colours.
    pub fn play(&self, arguments: &[&str]) -> Terminal {
        self.play_with(arguments, &[])
    }

    pub fn play_with(&self, arguments: &[&str], environment: &[(&str, &str)]) -> Terminal {
        self.in_terminal("play", arguments, environment)
    }

    pub fn in_terminal(&self, subcommand: &str, arguments: &[&str], environment: &[(&str, &str)]) -> Terminal {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_touchmove"));
        command.arg(subcommand);
        command.args(arguments);
        command.cwd(self.0.path());
        command.env_clear();
        command.env("HOME", self.0.path());
        for (name, value) in [("TERM", "xterm-256color"), ("LANG", "C.UTF-8")].iter().chain(environment) {
            command.env(name, value);
        }
        Terminal::start(command)
    }
}

pub fn pipe(command: &mut Command, input: &[u8]) -> Piped {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let lines = str::from_utf8(&output.stdout).unwrap().lines().map(String::from).collect();
    Piped { status: output.status.code().unwrap(), lines, err: String::from_utf8(output.stderr).unwrap() }
}

/// The program in a pseudo-terminal, and what a terminal would make of its output.
pub struct Terminal {
    /// Every byte that it has written.
    pub written: Vec<u8>,
    parser: Parser,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    child: Box<dyn Child + Send + Sync>,
    settings_before: String,
}

impl Terminal {
    fn start(command: CommandBuilder) -> Terminal {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings_before = format!("{:?}", pair.master.get_termios().unwrap());
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let (keyboard, parser) = (pair.master.take_writer().unwrap(), Parser::new(size(24), size(80), 0));
        Terminal { written: Vec::new(), parser, master: pair.master, keyboard, output, child, settings_before }
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn press(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn enter(&mut self, line: &str) -> &mut Terminal {
        self.press(&format!("{line}\r"))
    }

    pub fn enter_all(&mut self, lines: &[&str]) -> &mut Terminal {
        self.enter(&lines.join("\r"))
    }

    /// Presses the left button at one place, and lets it go at another.
    pub fn drag(&mut self, from: (u16, u16), to: (u16, u16)) -> &mut Terminal {
        self.press(&format!("\x1b[<0;{};{}M\x1b[<0;{};{}m", from.1 + 1, from.0 + 1, to.1 + 1, to.0 + 1))
    }

    pub fn click(&mut self, place: (u16, u16)) -> &mut Terminal {
        self.drag(place, place)
    }

    pub fn click_square(&mut self, name: &str) -> &mut Terminal {
        self.click(square(self.screen(), name).unwrap())
    }

    pub fn click_text(&mut self, text: &str) -> &mut Terminal {
        self.sees(text);
        self.click(find(self.screen(), text).unwrap())
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Terminal {
        self.parser.set_size(size(rows), size(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Reads output until the screen is as wanted.
    #[track_caller]
    pub fn until(&mut self, what: &str, is_wanted: impl Fn(&Screen) -> bool) -> &mut Terminal {
        let deadline = Instant::now() + TIMEOUT;
        while !is_wanted(self.screen()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.process(&bytes),
                Err(why) => panic!("{why}, with no {what:?} in:\n{}", self.screen().contents()),
            }
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Terminal {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        self.until(text, |screen| words(&screen.contents()).contains(&words(text)))
    }

    /// Waits until a square's centre shows this.
    #[track_caller]
    pub fn sees_on(&mut self, name: &str, symbol: &str) -> &mut Terminal {
        self.until(symbol, |screen| cell(screen, name).is_some_and(|cell| cell.contents().trim() == symbol))
    }

    pub fn signal(&mut self, name: &str) -> &mut Terminal {
        let process = self.child.process_id().unwrap().to_string();
        assert!(Command::new("kill").args(["-s", name, &process]).status().unwrap().success());
        self
    }

    /// Waits for the end, checks that the terminal is as it was found, and returns the exit status.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        let status = eventually(|| self.child.try_wait().unwrap());
        while let Ok(bytes) = self.output.recv_timeout(TIMEOUT) {
            self.process(&bytes);
        }
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.settings_before);
        status.exit_code()
    }

    fn process(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        self.written.extend(bytes);
    }
}

/// Dropping it is `kill -9`.
impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal("KILL");
            let _ = self.child.wait();
        }
    }
}

fn size(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).unwrap()
}

/// The row and column of the last place where a text stands.
pub fn find(screen: &Screen, text: &str) -> Option<(u16, u16)> {
    let rows = (0..).zip(screen.rows(0, screen.size().1.get()));
    rows.filter_map(|(y, row)| Some((y, row[..row.find(text)?].chars().count() as u16))).last()
}

/// A square's centre, found as a person finds it: by the letter under the board and the number beside it.
pub fn square(screen: &Screen, name: &str) -> Option<(u16, u16)> {
    let (file, rank) = name.split_at(1);
    let rows: Vec<String> = screen.rows(0, screen.size().1.get()).collect();
    let is_files = |row: &String| matches!(row.replace(' ', "").as_str(), "abcdefgh" | "hgfedcba");
    let files = rows.iter().position(is_files)?;
    let y = rows[..files].iter().rposition(|row| row.trim_start().starts_with(&format!("{rank} ")))?;
    Some((y as u16, rows[files].find(file)? as u16))
}

pub fn cell<'a>(screen: &'a Screen, name: &str) -> Option<&'a Cell> {
    let (y, x) = square(screen, name)?;
    screen.cell(y, x)
}
