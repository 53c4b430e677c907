//! The line mode, for screen readers and pipes: one move or command a line, and one line back.

use std::{
    io::{self, Write},
    mem, thread,
    time::Duration,
};

use tokio::sync::mpsc;

use super::{
    Audience,
    client::Trouble,
    table::{Command, LONGEST_LINE, Table},
    text::{harmless, sentences},
    words::{Kind, Remark},
};
use crate::{
    failure::Failure,
    standard_input::{Line, Lines},
};

/// A person can wait for a server for ever, or give up. A script has to be told.
const SCRIPTS_PATIENCE: Duration = Duration::from_secs(30);

pub async fn run(table: &mut Table, audience: Audience) -> Result<(), Failure> {
    let mut input = read_in_background();
    let mut opening = table.take_remarks();
    if audience == Audience::Person {
        opening.push(Remark::notice("Type help for the commands."));
    }
    say(opening)?;
    let mut is_owed_answer = false;
    while !table.has_quit {
        // A script's next line waits for all that its last one has set going.
        let is_ready = match audience {
            Audience::Person => !table.is_answering(),
            Audience::Script => {
                let has_ended = input.is_closed() && input.is_empty();
                let is_quiet = !table.is_unsettled() && table.premove.is_none() && !table.game.is_bots_turn();
                is_quiet && (table.trouble.is_none() || has_ended)
            }
        };
        tokio::select! {
            biased;
            line = input.recv(), if is_ready => match line.transpose()? {
                None => break,
                Some(Line::Text(line)) => {
                    let Some(command) = Command::parse(&line) else { continue };
                    table.enter(command);
                    is_owed_answer = !table.has_quit;
                }
                Some(Line::TooLong) => {
                    let refusal = format!("A line can have at most {LONGEST_LINE} bytes.");
                    if audience == Audience::Script {
                        return Err(Failure::Usage(refusal));
                    }
                    say(vec![Remark::notice(refusal)])?;
                }
            },
            event = table.next_event() => table.handle(event),
        }
        if !table.is_answering() {
            let mut remarks = table.take_remarks();
            if table.premove.is_none() && mem::take(&mut is_owed_answer) && remarks.is_empty() {
                remarks.push(Remark::notice(sentences(table.status())));
            }
            say(remarks)?;
        }
        if let Some((trouble, since)) = &table.trouble
            && audience == Audience::Script
            && since.elapsed() > SCRIPTS_PATIENCE
        {
            let cause =
                if let Trouble::Lost(why) = trouble { &why.message } else { "The server cannot save the game." };
            return Err(Failure::Usage(cause.into()));
        }
    }
    Ok(())
}

/// What belongs together goes on one line, so that it is read out in one breath.
fn say(mut remarks: Vec<Remark>) -> io::Result<()> {
    let pages: Vec<Remark> = remarks.extract_if(.., |remark| matches!(remark.kind, Kind::Page(_))).collect();
    let line = match &remarks[..] {
        // It may end in a move or a file's name, where a full stop would mislead.
        [only] => only.text.clone(),
        _ => sentences(remarks.iter().map(|remark| &remark.text)),
    };
    let mut out = io::stdout().lock();
    for line in line.lines().chain(pages.iter().flat_map(|page| page.text.trim_end().lines())) {
        writeln!(out, "{}", harmless(line))?;
    }
    Ok(())
}

/// A read of standard input cannot be cancelled, so it has a thread that nobody waits for.
fn read_in_background() -> mpsc::Receiver<Result<Line, Failure>> {
    let (sender, receiver) = mpsc::channel(1);
    thread::spawn(move || {
        let mut lines =
            Lines::new(LONGEST_LINE).filter(|line| !matches!(line, Ok(Line::Text(text)) if text.is_empty()));
        lines.try_for_each(|line| sender.blocking_send(line).ok())
    });
    receiver
}
