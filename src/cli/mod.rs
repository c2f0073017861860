//! The command line. Exit 0 is success, 1 a failure with its cause on standard error, 2 wrong usage.

mod doctor;
mod env_file;
mod exports;
mod logging;
mod mail;
mod new_season;
mod new_table;
mod operator;
mod options;
mod serve;
mod settings;
mod setup;
mod simulate;
mod tables;

use std::io::Write;
use std::process::ExitCode;

use self::env_file::EnvFile;
use self::settings::Settings;
use crate::engine::Refusal;
use crate::present::Words;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use std::path::PathBuf;

/// Play the board games Antidote and Chuzhak by mail.
#[derive(Parser)]
#[command(name = "turnpost", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Read settings from this file of TURNPOST_…=value lines [default: turnpost.env]
    #[arg(long, global = true, value_name = "FILE")]
    env_file: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Run the site and its background work (the default)
    Serve(Settings),
    /// Ask for the club's mailbox, test it, and write the settings to turnpost.env
    Setup(setup::Setup),
    /// Start a table at once, beside a running server or without one
    NewTable(new_table::NewTable),
    /// Start a season: every table of a roster at once
    NewSeason(new_season::NewSeason),
    #[command(flatten)]
    Tables(tables::Command),
    #[command(flatten)]
    Exports(exports::Command),
    /// Play bots against each other, with no database
    Simulate(simulate::Simulate),
    #[command(flatten)]
    Mail(mail::Command),
    #[command(flatten)]
    Operator(operator::Command),
}

/// Why a command did not succeed, and the status to exit with.
struct Failure {
    status: u8,
    cause: String,
}

type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    fn new(cause: impl ToString) -> Failure {
        Failure { status: 1, cause: cause.to_string() }
    }

    fn usage(cause: impl ToString) -> Failure {
        Failure { status: 2, cause: cause.to_string() }
    }

    /// An argument that the rules refuse.
    fn refused(refusal: Refusal) -> Failure {
        Failure::usage(Words::english().refusal(&refusal))
    }
}

/// For a command whose arguments are all that the service could refuse.
fn as_usage<T>(done: crate::service::Result<T>) -> Outcome<T> {
    match done {
        Err(crate::service::Error::Refused(refusal)) => Err(Failure::refused(refusal)),
        done => Ok(done?),
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure::new(error)
    }
}

/// Writes to standard output. Unlike `println!`, it does not panic when the reader has gone.
fn print(text: impl AsRef<[u8]>) -> Outcome {
    let mut out = std::io::stdout().lock();
    match out.write_all(text.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// The command line is read twice, since it names the file that gives its flags their defaults.
fn parse() -> Outcome<(Cli, EnvFile)> {
    let first = Cli::command().ignore_errors(true).try_get_matches().unwrap_or_else(|help| help.exit());
    let is_setup = first.subcommand_name() == Some("setup");
    let file = EnvFile::read(first.get_one::<PathBuf>("env_file").map(PathBuf::as_path), is_setup)?;
    let mut command = Cli::command();
    file.require_known(&command)?;
    // Setup offers the file's values as the answers to its questions.
    if !is_setup {
        command = file.under(command).mut_subcommands(|subcommand| file.under(subcommand));
    }
    Ok((Cli::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit()), file))
}

pub fn run() -> ExitCode {
    let outcome = parse().and_then(|(cli, file)| match cli.command.unwrap_or(Command::Serve(cli.settings)) {
        Command::Serve(settings) => serve::run(&settings),
        Command::Setup(command) => command.run(file),
        Command::NewTable(command) => command.run(),
        Command::NewSeason(command) => command.run(),
        Command::Tables(command) => command.run(),
        Command::Exports(command) => command.run(),
        Command::Simulate(command) => command.run(),
        Command::Mail(command) => command.run(),
        Command::Operator(command) => command.run(),
    });
    outcome.map_or_else(
        |failure| {
            eprintln!("turnpost: {}", failure.cause);
            ExitCode::from(failure.status)
        },
        |()| ExitCode::SUCCESS,
    )
}
