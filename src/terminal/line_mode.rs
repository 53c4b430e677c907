//! The line mode, for screen readers and pipes: one move or command a line, and one line back.

use std::{
    io::{self, Write},
    mem, thread,
    time::Duration,
};

use tokio::sync::mpsc;

use super::{
    InputMode,
    client::Outage,
    controller::{Command, Controller, MAX_LINE_BYTES},
    describe::{Message, MessageKind},
    text::{sentences, strip_controls},
};
use crate::process::{
    error::CommandError,
    stdin::{Line, Lines},
};

/// A person can wait for a server for ever, or give up. A script has to be told.
const SCRIPT_OUTAGE_TIMEOUT: Duration = Duration::from_secs(30);

pub async fn run(controller: &mut Controller, input_mode: InputMode) -> Result<(), CommandError> {
    let mut input = read_in_background();
    let mut opening = controller.take_messages();
    if input_mode == InputMode::Interactive {
        opening.push(Message::notice("Type help for the commands."));
    }
    print_messages(opening)?;
    let mut is_owed_answer = false;
    while !controller.has_quit {
        // A script's next line waits for all that its last one has set going.
        let is_ready = match input_mode {
            InputMode::Interactive => !controller.is_busy(),
            InputMode::Script => {
                let has_ended = input.is_closed() && input.is_empty();
                let is_quiet =
                    !controller.has_pending_work() && controller.premove.is_none() && !controller.game.is_bots_turn();
                is_quiet && (controller.outage.is_none() || has_ended)
            }
        };
        tokio::select! {
            biased;
            line = input.recv(), if is_ready => match line.transpose()? {
                None => break,
                Some(Line::Text(line)) => {
                    let Some(command) = Command::parse(&line) else { continue };
                    controller.enter(command);
                    is_owed_answer = !controller.has_quit;
                }
                Some(Line::TooLong) => {
                    let refusal = format!("A line can have at most {MAX_LINE_BYTES} bytes.");
                    if input_mode == InputMode::Script {
                        return Err(CommandError::Usage(refusal));
                    }
                    print_messages(vec![Message::notice(refusal)])?;
                }
            },
            event = controller.next_event() => controller.handle(event),
        }
        if !controller.is_busy() {
            let mut messages = controller.take_messages();
            if controller.premove.is_none() && mem::take(&mut is_owed_answer) && messages.is_empty() {
                messages.push(Message::notice(sentences(controller.status())));
            }
            print_messages(messages)?;
        }
        if let Some((outage, since)) = &controller.outage
            && input_mode == InputMode::Script
            && since.elapsed() > SCRIPT_OUTAGE_TIMEOUT
        {
            let cause = if let Outage::Lost(why) = outage { &why.message } else { "The server cannot save the game." };
            return Err(CommandError::Usage(cause.into()));
        }
    }
    Ok(())
}

/// What belongs together goes on one line, so that it is read out in one breath.
fn print_messages(mut messages: Vec<Message>) -> io::Result<()> {
    let pages: Vec<Message> = messages.extract_if(.., |message| matches!(message.kind, MessageKind::Page(_))).collect();
    let line = match &messages[..] {
        // It may end in a move or a file's name, where a full stop would mislead.
        [only] => only.text.clone(),
        _ => sentences(messages.iter().map(|message| &message.text)),
    };
    let mut out = io::stdout().lock();
    for line in line.lines().chain(pages.iter().flat_map(|page| page.text.trim_end().lines())) {
        writeln!(out, "{}", strip_controls(line))?;
    }
    Ok(())
}

/// A read of standard input cannot be cancelled, so it has a thread that nobody waits for.
fn read_in_background() -> mpsc::Receiver<Result<Line, CommandError>> {
    let (sender, receiver) = mpsc::channel(1);
    thread::spawn(move || {
        let mut lines =
            Lines::new(MAX_LINE_BYTES).filter(|line| !matches!(line, Ok(Line::Text(text)) if text.is_empty()));
        lines.try_for_each(|line| sender.blocking_send(line).ok())
    });
    receiver
}
