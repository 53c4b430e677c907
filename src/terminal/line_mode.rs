//! The line mode, for screen readers and pipes: one move or command a line, and one line back.

use std::{
    io::{self, Write},
    mem, thread,
    time::Duration,
};

use tokio::sync::mpsc;

use super::{
    app::App,
    client::Outage,
    controller::{Command, Controller, MAX_LINE_BYTES},
    input_mode::InputMode,
    message::{Message, MessageKind},
    text::{sentences, strip_controls},
};
use crate::process::{
    error::CommandError,
    stdin::{Line, Lines},
};

/// How long a script waits out an outage before it fails. A person can wait for ever, or quit.
const SCRIPT_OUTAGE_TIMEOUT: Duration = Duration::from_secs(30);

pub type Input = mpsc::Receiver<Result<Line, CommandError>>;

pub async fn run(app: &mut App) -> Result<(), CommandError> {
    let is_script = app.controller.input_mode == InputMode::Script;
    let mut input = read_in_background();
    let mut opening = app.controller.take_messages();
    if !is_script {
        opening.push(Message::notice("Type help for the commands."));
    }
    print_messages(opening)?;
    // Every command gets a reply. If it causes no message, the reply is the game's status.
    let mut needs_reply = false;
    while !app.controller.has_quit {
        let is_ready = if is_script {
            // At the end of its input, a script exits without waiting out an outage.
            let has_ended = input.is_closed() && input.is_empty();
            is_idle(&app.controller) && (app.controller.outbox.outage().is_none() || has_ended)
        } else {
            !app.controller.is_busy()
        };
        tokio::select! {
            biased;
            line = input.recv(), if is_ready => match line.transpose()? {
                None => break,
                Some(Line::Text(line)) => {
                    let Some(command) = Command::parse(&line) else { continue };
                    app.controller.enter(command);
                    app.run_effects();
                    needs_reply = !app.controller.has_quit;
                }
                Some(Line::TooLong) => {
                    let refusal = format!("A line can have at most {MAX_LINE_BYTES} bytes.");
                    if is_script {
                        return Err(CommandError::Usage(refusal));
                    }
                    print_messages(vec![Message::notice(refusal)])?;
                }
            },
            event = app.next_event() => app.handle(event),
        }
        let controller = &mut app.controller;
        if !controller.is_busy() {
            let mut messages = controller.take_messages();
            if controller.premove.is_none() && mem::take(&mut needs_reply) && messages.is_empty() {
                messages.push(Message::notice(sentences(controller.status())));
            }
            print_messages(messages)?;
        }
        if is_script
            && let Some(outage) = controller.outbox.outage()
            && controller.outbox.outage_duration() > SCRIPT_OUTAGE_TIMEOUT
        {
            return Err(CommandError::Usage(match outage {
                Outage::Lost(why) => why.message.clone(),
                Outage::Stalled => "The server cannot save the game.".into(),
            }));
        }
    }
    Ok(())
}

/// Whether everything that the last line set off has finished, including a premove and the computer's reply.
fn is_idle(controller: &Controller) -> bool {
    !controller.has_pending_work() && controller.premove.is_none() && !controller.game.is_bots_turn()
}

/// Prints the messages on one line, so that a screen reader reads them together. Pages follow on lines of their own.
fn print_messages(mut messages: Vec<Message>) -> io::Result<()> {
    let pages: Vec<Message> = messages.extract_if(.., |message| matches!(message.kind, MessageKind::Page(_))).collect();
    let line = match &messages[..] {
        // Add no full stop to a single message: it may end in a move or a file's name.
        [only] => only.text.clone(),
        _ => sentences(messages.iter().map(|message| &message.text)),
    };
    let mut out = io::stdout().lock();
    for line in line.lines().chain(pages.iter().flat_map(|page| page.text.trim_end().lines())) {
        writeln!(out, "{}", strip_controls(line))?;
    }
    Ok(())
}

/// Reads standard input on a detached thread, because a blocking read cannot be cancelled.
pub fn read_in_background() -> Input {
    let (sender, receiver) = mpsc::channel(1);
    thread::spawn(move || {
        let mut lines =
            Lines::new(MAX_LINE_BYTES).filter(|line| !matches!(line, Ok(Line::Text(text)) if text.is_empty()));
        lines.try_for_each(|line| sender.blocking_send(line).ok())
    });
    receiver
}
