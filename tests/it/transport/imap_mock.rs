//! An IMAP server with the habits and faults that Dovecot cannot be asked for.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use super::imap::mail;

/// By default it keeps no keywords and offers nothing. It never heeds UNKEYWORD.
#[derive(Default)]
pub struct State {
    /// With `id` among them, it opens no folder before an ID.
    pub capabilities: &'static str,
    pub keeps_keywords: bool,
    /// All its mail is in a spam folder of this name.
    pub junk_folder: Option<&'static str>,
    pub uid_validity: u32,
    /// Sent in place of the true answer to a search.
    pub search_answer: Option<&'static str>,
    /// Commands that hold this are refused.
    pub refuses: Option<&'static str>,
    /// Commands that hold this close the connection.
    pub drops_at: Option<&'static str>,
    /// Each mail's body and flags. Some bodies make it misbehave when their mail is fetched.
    pub mails: Vec<(String, String)>,
    /// Delivered as the next IDLE begins.
    pub arrives_in_idle: Option<&'static str>,
    pub commands: Vec<String>,
    pub connections: Vec<TcpStream>,
}

pub struct Mock {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

impl Mock {
    pub fn start(bodies: &[&str]) -> Mock {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Mock { address: listener.local_addr().unwrap(), state: Arc::default() };
        bodies.iter().for_each(|body| mock.deliver(body, ""));
        let state = mock.state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().map_while(Result::ok) {
                let state = state.clone();
                state.lock().unwrap().connections.push(stream.try_clone().unwrap());
                thread::spawn(move || {
                    let _ = serve(&stream, &state);
                    stream.shutdown(Shutdown::Both)
                });
            }
        });
        mock
    }

    pub fn url(&self) -> String {
        format!("imap://play:secret@{}", self.address)
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn deliver(&self, body: &str, flags: &str) {
        self.state().mails.push((body.to_owned(), flags.to_owned()));
    }

    pub fn drop_connections(&self) {
        self.state().connections.drain(..).for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }

    /// How many commands have held this.
    pub fn count(&self, part: &str) -> usize {
        self.state().commands.iter().filter(|command| command.contains(part)).count()
    }

    pub fn flags(&self) -> Vec<String> {
        self.state().mails.iter().map(|(_, flags)| flags.clone()).collect()
    }
}

fn serve(mut stream: &TcpStream, state: &Mutex<State>) -> io::Result<()> {
    stream.write_all(b"* OK ready\r\n")?;
    // It searches only the mail that it has announced.
    let (mut announced, mut is_named, mut tag) = (0, false, String::new());
    let mut is_in_junk = false;
    for line in BufReader::new(stream).lines() {
        let (line, mut state) = (line?, state.lock().unwrap());
        let command = line.split_once(' ').map_or("DONE", |(new_tag, command)| {
            tag = new_tag.to_owned();
            command
        });
        state.commands.push(command.to_owned());
        let words: Vec<&str> = command.split(' ').collect();
        let data = match words[..] {
            _ if state.drops_at.is_some_and(|part| command.contains(part)) => return Ok(()),
            _ if state.refuses.is_some_and(|part| command.contains(part)) => None,
            ["LOGIN" | "LOGOUT" | "DONE", ..] => Some("* SOMETHING unheard of".to_owned()),
            ["CAPABILITY"] => Some(format!("* Capability imap4rev1 {}", state.capabilities)),
            ["ID", ..] => {
                is_named = true;
                Some("* ID NIL".to_owned())
            }
            ["LIST", ..] => state.junk_folder.map(|name| format!("* LIST (\\HasNoChildren \\Junk) \"/\" \"{name}\"")),
            ["SELECT", folder] if is_named || !state.capabilities.split(' ').any(|name| name == "id") => {
                is_in_junk = state.junk_folder == Some(folder.trim_matches('"'));
                let (keywords, validity) = (if state.keeps_keywords { " \\*" } else { "" }, state.uid_validity + 1);
                Some(format!("* OK [PERMANENTFLAGS (\\Seen{keywords})] flags\r\n* OK [UIDVALIDITY {validity}] uids"))
            }
            ["NOOP"] => {
                announced = if state.junk_folder.is_some() && !is_in_junk { 0 } else { state.mails.len() };
                Some(format!("* {announced} EXISTS"))
            }
            ["IDLE"] => {
                stream.write_all(b"+ idling\r\n* OK still here\r\n")?;
                if let Some(body) = state.arrives_in_idle.take() {
                    state.mails.push((body.to_owned(), String::new()));
                    stream.write_all(format!("* {} EXISTS\r\n", state.mails.len()).as_bytes())?;
                }
                continue;
            }
            ["UID", "SEARCH", "UID", range, ..] => {
                // `n:*` holds the last mail, however large n is.
                let first = range.trim_end_matches(":*").parse::<usize>().unwrap().min(announced).max(1);
                let found = (first..=announced).fold("* SEARCH".to_owned(), |line, uid| format!("{line} {uid}"));
                Some(state.search_answer.map_or(found, str::to_owned))
            }
            ["UID", "FETCH", set, "(FLAGS)"] => {
                let flags = |uid: &str| &state.mails[uid.parse::<usize>().unwrap() - 1].1;
                let lines = set.split(',').map(|uid| format!("* {uid} FETCH (FLAGS ({}) UID {uid})", flags(uid)));
                Some(lines.collect::<Vec<_>>().join("\r\n"))
            }
            ["UID", "FETCH", uid, item] => {
                let body = state.mails[uid.parse::<usize>().unwrap() - 1].0.as_str();
                let raw = String::from_utf8(mail(body)).unwrap();
                match (item, body) {
                    ("(RFC822.SIZE)", "huge") => Some(format!("* 1 FETCH (UID {uid} RFC822.SIZE 999999999)")),
                    ("(RFC822.SIZE)", _) => Some(format!("* 1 FETCH (UID {uid} RFC822.SIZE {})", raw.len())),
                    (_, "hang") => continue,
                    (_, "drop" | "huge") => return Ok(()),
                    (_, "lie") => Some(format!("* 1 FETCH (UID {uid} BODY[]<0> {{999999999}}")),
                    _ if body == "damaged" || !item.contains("PEEK") => None,
                    _ => Some(format!(
                        "* 9 FETCH (UID 99999 FLAGS ())\r\n* 1 FETCH (BODY[]<0> {{{}}}\r\n{raw} UID {uid})",
                        raw.len()
                    )),
                }
            }
            ["UID", "STORE", uid, "+FLAGS.SILENT", ..] => {
                let flags = &mut state.mails[uid.parse::<usize>().unwrap() - 1].1;
                *flags = words[4..].join(" ").replace(['(', ')'], "");
                Some("* OK stored".to_owned())
            }
            _ => None,
        };
        let (data, status) = data.map_or(("* NO trouble".to_owned(), "NO"), |data| (data, "OK"));
        stream.write_all(format!("{data}\r\n{tag} {status} over\r\n").as_bytes())?;
    }
    Ok(())
}
