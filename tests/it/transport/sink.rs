//! An SMTP server on loopback that keeps what it is sent, and misbehaves on request.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use mail_parser::{MessageParser, MimeHeaders};

#[derive(Clone, Debug)]
pub struct Received {
    /// From the envelope.
    pub recipient: String,
    pub raw: Vec<u8>,
    pub subject: String,
    /// Decoded, with `\n` for line ends, like `html`.
    pub text: String,
    pub html: String,
    /// Without angle brackets.
    pub message_id: String,
}

impl Received {
    pub fn parse(recipient: &str, raw: Vec<u8>) -> Received {
        let mail = MessageParser::default().parse(&raw).expect("a mail");
        Received {
            recipient: recipient.to_owned(),
            subject: mail.subject().unwrap_or_default().to_owned(),
            text: mail.body_text(0).unwrap_or_default().replace("\r\n", "\n"),
            html: mail.body_html(0).unwrap_or_default().replace("\r\n", "\n"),
            message_id: mail.message_id().unwrap_or_default().to_owned(),
            raw: raw.clone(),
        }
    }

    /// The name and the content of its one attachment.
    pub fn attachment(&self) -> (String, Vec<u8>) {
        let mail = MessageParser::default().parse(&self.raw).unwrap();
        let part = mail.attachment(0).expect("an attachment");
        (part.attachment_name().unwrap().to_owned(), part.contents().to_vec())
    }

    /// A header's value as it was sent, on one line.
    pub fn header(&self, name: &str) -> Option<String> {
        let mail = MessageParser::default().parse_headers(&self.raw)?;
        let (_, value) = mail.headers_raw().find(|(found, _)| found.eq_ignore_ascii_case(name))?;
        Some(value.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

#[derive(Default)]
struct State {
    received: Vec<Received>,
    open: HashMap<usize, TcpStream>,
    connections: usize,
    /// Answers that replace the usual ones, by how the command starts.
    scripted: HashMap<String, String>,
    down: bool,
    hung: bool,
    slow: bool,
    rejects_password: bool,
    stopped: bool,
}

pub struct Sink {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
    listener: Option<JoinHandle<()>>,
}

impl Sink {
    pub fn start() -> Sink {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let state = Arc::new(Mutex::new(State::default()));
        let shared = state.clone();
        Sink { address, state, listener: Some(thread::spawn(move || listen(&listener, &shared))) }
    }

    pub fn url(&self) -> String {
        format!("smtp://{}", self.address)
    }

    /// Any password is taken, until `reject_password`.
    pub fn url_with_password(&self) -> String {
        format!("smtp://club:hunter2@{}", self.address)
    }

    /// The mail since the last call, oldest first.
    pub fn take(&self) -> Vec<Received> {
        std::mem::take(&mut self.state().received)
    }

    /// How many mails `take` would give.
    pub fn count(&self) -> usize {
        self.state().received.len()
    }

    /// How many connections were ever made.
    pub fn connections(&self) -> usize {
        self.state().connections
    }

    /// While down, it drops every connection, also those already open.
    pub fn set_down(&self, down: bool) {
        self.state().down = down;
        if down {
            self.drop_connections();
        }
    }

    /// While hung, it takes connections and commands and answers nothing.
    pub fn set_hung(&self, hung: bool) {
        self.state().hung = hung;
        if !hung {
            self.drop_connections();
        }
    }

    /// While slow, it keeps each mail and puts off saying so.
    pub fn set_slow(&self, slow: bool) {
        self.state().slow = slow;
    }

    /// Demands a login, and rejects every password.
    pub fn reject_password(&self, reject: bool) {
        self.state().rejects_password = reject;
    }

    pub fn refuse(&self, recipient: &str) {
        self.answer(&format!("RCPT TO:<{recipient}>"), &format!("550 5.1.1 <{recipient}>: no such mailbox"));
    }

    /// Gives this answer to commands that start so. The end of a message is the command `.`.
    pub fn answer(&self, command: &str, answer: &str) {
        self.state().scripted.insert(command.to_owned(), answer.to_owned());
    }

    /// Undoes `refuse` and `answer`.
    pub fn accept_all(&self) {
        self.state().scripted.clear();
    }

    fn drop_connections(&self) {
        for (_, stream) in self.state().open.drain() {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

impl Drop for Sink {
    fn drop(&mut self) {
        self.state().stopped = true;
        self.drop_connections();
        // Wakes the listener, which then sees that it is stopped.
        if let (Ok(_), Some(listener)) = (TcpStream::connect(self.address), self.listener.take()) {
            let _ = listener.join();
        }
    }
}

fn listen(listener: &TcpListener, shared: &Arc<Mutex<State>>) {
    for stream in listener.incoming().flatten() {
        let mut state = shared.lock().unwrap();
        if state.stopped {
            return;
        }
        state.connections += 1;
        if !state.down {
            let (id, shared) = (state.connections, shared.clone());
            state.open.insert(id, stream.try_clone().unwrap());
            thread::spawn(move || {
                let _ = serve_connection(&stream, &shared);
                shared.lock().unwrap().open.remove(&id);
            });
        }
    }
}

fn serve_connection(mut stream: &TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let mut reader = BufReader::new(stream);
    let (mut command, mut recipient, mut raw) = (String::from("CONNECT"), String::new(), Vec::new());
    while !state.lock().unwrap().hung {
        let answer = answer_to(&command, &state.lock().unwrap());
        if let Some(address) = command.strip_prefix("RCPT TO:") {
            recipient = address.trim().trim_matches(['<', '>']).to_owned();
        } else if command == "." && answer.starts_with('2') {
            let mail = Received::parse(&recipient, std::mem::take(&mut raw));
            state.lock().unwrap().received.push(mail);
            while state.lock().is_ok_and(|state| state.slow && !state.stopped) {
                thread::sleep(Duration::from_millis(5));
            }
        }
        stream.write_all(format!("{answer}\r\n").as_bytes())?;
        command.clear();
        if answer.starts_with("354") {
            raw = read_message(&mut reader)?;
            command.push('.');
        } else if answer.starts_with("221") || reader.read_line(&mut command)? == 0 {
            return Ok(());
        }
    }
    io::copy(&mut reader, &mut io::sink()).map(drop)
}

fn answer_to(command: &str, state: &State) -> String {
    let scripted = state.scripted.iter().find(|(start, _)| command.starts_with(*start));
    let usual = match command.split_whitespace().next().unwrap_or_default() {
        "CONNECT" => "220 sink ready",
        "EHLO" => "250-sink\r\n250-SMTPUTF8\r\n250 AUTH PLAIN",
        "AUTH" if state.rejects_password => "535 5.7.8 wrong password",
        "AUTH" => "235 welcome",
        "MAIL" if state.rejects_password => "530 5.7.0 log in first",
        "MAIL" | "RCPT" | "RSET" | "." => "250 ok",
        "DATA" => "354 go on",
        "QUIT" => "221 bye",
        _ => "500 unknown command",
    };
    scripted.map_or(usual, |(_, answer)| answer).to_owned()
}

fn read_message(reader: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut raw = Vec::new();
    loop {
        let mut line = Vec::new();
        reader.read_until(b'\n', &mut line)?;
        match line.as_slice() {
            [] => return Err(io::ErrorKind::UnexpectedEof.into()),
            b".\r\n" => return Ok(raw),
            [b'.', rest @ ..] | rest => raw.extend(rest),
        }
    }
}
