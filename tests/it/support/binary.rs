//! The real binary, run in an empty folder.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use super::{Browser, Scratch};

/// How a command ended.
pub struct Program {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// A running `turnpost serve`, killed when dropped.
pub struct Server {
    pub url: String,
    pub process: Child,
    /// Its standard error.
    pub log: PathBuf,
    out: BufReader<ChildStdout>,
}

impl Scratch {
    /// `turnpost ARGS` on this database, with none of the caller's settings.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_turnpost"));
        command.args(args).env_clear().env("TURNPOST_DATABASE", &self.database).current_dir(self.folder());
        command
    }

    pub fn run(&self, args: &[&str]) -> Program {
        self.run_with_input(args, b"")
    }

    pub fn run_with_input(&self, args: &[&str], input: &[u8]) -> Program {
        let mut child =
            self.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command may end without reading it all.
        child.stdin.take().unwrap().write_all(input).ok();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Program { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Serves on a free port, and returns once it is ready.
    pub fn serve(&self, args: &[&str]) -> Server {
        let log = self.folder().join(format!("server-{:08x}.log", rand::random::<u32>()));
        let mut command = self.command(&[&["serve"], args].concat());
        command.env("TURNPOST_LISTEN", "127.0.0.1:0").stdout(Stdio::piped()).stderr(File::create(&log).unwrap());
        let mut process = command.spawn().unwrap();
        let mut server =
            Server { url: String::new(), out: BufReader::new(process.stdout.take().unwrap()), process, log };
        let line = server.next_line();
        let Some((_, address)) = line.trim_end_matches(')').split_once("listening on ") else {
            panic!("no start: {}", server.logged())
        };
        server.url = format!("http://{address}");
        server
    }
}

impl Server {
    pub fn browser(&self) -> Browser {
        Browser::new(&self.url)
    }

    /// The next line of its standard output.
    pub fn next_line(&mut self) -> String {
        let mut line = String::new();
        self.out.read_line(&mut line).unwrap();
        line.trim_end().to_owned()
    }

    pub fn logged(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
