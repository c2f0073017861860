//! `turnpost.env`: the settings as `TURNPOST_…=value` lines. Flags and the environment come before it.

use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::settings::DEFAULT_DATABASE;
use super::{Failure, Outcome};
use crate::engine::text;
use std::error::Error;

const DEFAULT_NAME: &str = "turnpost.env";

pub struct EnvFile {
    pub path: PathBuf,
    /// Comments and blank lines are kept, so that a file which is written again loses nothing.
    lines: Vec<String>,
}

/// A value may stand in quotation marks and have a comment after it, as in a shell. Nothing in it is expanded.
fn setting(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let (key, value) =
        line.strip_prefix("export ").unwrap_or(line).split_once('=').filter(|_| !line.starts_with('#'))?;
    let value = value.trim();
    let value = match value.chars().next().filter(|first| ['"', '\''].contains(first)) {
        Some(mark) => {
            let (quoted, after) = value[1..].rsplit_once(mark)?;
            (after.is_empty() || after.trim_start().starts_with('#')).then_some(quoted)?
        }
        None => value.split(" #").next()?.trim_end(),
    };
    Some((key.trim(), value))
}

/// What a flag has against a value, without the value.
fn why_refused(flag: &clap::Arg, value: &str) -> Option<String> {
    let alone = clap::Arg::new("value")
        .value_parser(flag.get_value_parser().clone())
        .value_delimiter(flag.get_value_delimiter());
    let read = clap::Command::new("turnpost").arg(alone).try_get_matches_from(["turnpost", "--", value]);
    let error = read.err().filter(|_| !value.is_empty())?;
    let choices: Vec<String> = flag
        .get_value_parser()
        .possible_values()
        .into_iter()
        .flatten()
        .map(|choice| choice.get_name().to_owned())
        .collect();
    Some(error.source().map_or_else(|| format!("give one of {}", choices.join(", ")), ToString::to_string))
}

impl EnvFile {
    /// A file that was named must exist, unless it `may_be_new`.
    pub fn read(named: Option<&Path>, may_be_new: bool) -> Outcome<EnvFile> {
        let path = named.unwrap_or(Path::new(DEFAULT_NAME)).to_owned();
        let lines = match fs::read(&path) {
            Ok(bytes) => text::decode(&bytes, None)
                .0
                .replace("\r\n", "\n")
                .split_terminator(['\n', '\r'])
                .map(str::to_owned)
                .collect(),
            Err(error) if error.kind() == ErrorKind::NotFound && (named.is_none() || may_be_new) => Vec::new(),
            Err(error) => return Err(Failure::new(format!("cannot read {}: {error}", path.display()))),
        };
        Ok(EnvFile { path, lines })
    }

    /// An error gives a line's number and never its text, which may hold a password.
    pub fn require_known(&self, command: &clap::Command) -> Outcome {
        let flag_of = |key: &str| {
            let mut arguments = command.get_subcommands().flat_map(clap::Command::get_arguments);
            arguments.find(|argument| argument.get_env().is_some_and(|name| name == key))
        };
        for (number, line) in
            (1..).zip(&self.lines).filter(|(_, line)| !line.trim().is_empty() && !line.trim().starts_with('#'))
        {
            let is_name = |key: &str| key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
            let fault =
                match setting(line).filter(|(key, _)| is_name(key)).map(|(key, value)| (key, value, flag_of(key))) {
                    Some((key, value, Some(flag))) => match why_refused(flag, value) {
                        Some(why) => format!("{key}: {why}"),
                        None => continue,
                    },
                    Some((key, ..)) => format!("there is no setting {key}. `turnpost serve --help` lists them"),
                    None => "write a setting as TURNPOST_NAME=value, and close any quotation mark".to_owned(),
                };
            return Err(Failure::usage(format!("{}, line {number}: {fault}", self.path.display())));
        }
        Ok(())
    }

    /// Whether commands find it with no `--env-file`.
    pub fn is_the_usual(&self) -> bool {
        self.path == Path::new(DEFAULT_NAME)
    }

    /// The last line for a key counts. An empty value is no value.
    pub fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.lines.iter().filter_map(|line| setting(line)).rfind(|(found, _)| *found == key)?;
        Some(value).filter(|value| !value.is_empty())
    }

    /// The database is beside the file, so that a mailbox's settings never meet an empty database in some other folder.
    fn value_for(&self, key: &str) -> Option<String> {
        let is_unnamed_database = key == "TURNPOST_DATABASE" && std::env::var_os("DATABASE_URL").is_none();
        let beside = || is_unnamed_database.then(|| self.path.with_file_name(DEFAULT_DATABASE).display().to_string());
        self.get(key).map(str::to_owned).or_else(beside)
    }

    /// Makes each of the file's values the default of its flag.
    pub fn under(&self, command: clap::Command) -> clap::Command {
        command.mut_args(|argument| match argument.get_env().and_then(|name| self.value_for(name.to_str()?)) {
            Some(value) => {
                let takes_value = argument.get_action().takes_values();
                argument.default_value(value).hide_default_value(takes_value).required(false)
            }
            None => argument,
        })
    }

    pub fn set(&mut self, key: &str, value: Option<&str>) {
        let is_its = |line: &String| setting(line).is_some_and(|(found, _)| found == key);
        let place = self.lines.iter().position(is_its).unwrap_or(self.lines.len());
        self.lines.retain(|line| !is_its(line));
        if let Some(value) = value {
            let is_plain = !value.contains([' ', '"', '\'']);
            self.lines.insert(place, if is_plain { format!("{key}={value}") } else { format!("{key}='{value}'") });
        }
    }

    /// The file holds a password, so only its owner can read it. It is replaced whole or not at all.
    pub fn write(&self) -> Outcome {
        let partial = self.path.with_added_extension(format!("{:08x}.partial", rand::random::<u32>()));
        let write = || {
            let mut options = OpenOptions::new();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            let mut file = options.write(true).create_new(true).open(&partial)?;
            file.write_all((self.lines.join("\n") + "\n").as_bytes())?;
            file.sync_all()?;
            fs::rename(&partial, &self.path)
        };
        write().map_err(|error| Failure::new(format!("cannot write {}: {error}", self.path.display())))
    }
}
