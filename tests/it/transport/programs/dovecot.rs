//! A real IMAP server, Dovecot 2.3, with one account.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use super::{Authority, PASSWORD, USER, run, url};

/// Dovecot will not serve mail as root, so root runs it as this user.
const NOBODY: u32 = 65534;

/// A second login to the same mail. Dovecot checks a token against its file of passwords.
pub const TOKEN_USER: &str = "oauth@club.example";
pub const TOKEN: &str = "ya29.a0-token_of~the+hour";

pub struct Dovecot {
    process: Child,
    folder: TempDir,
    owner: (u32, u32),
    ports: [u16; 3],
    delivered: AtomicU32,
}

impl Dovecot {
    pub fn start(authority: &Authority) -> Dovecot {
        Dovecot::start_with(authority, None)
    }

    /// With a `relay`, it also takes mail from the account by SMTP, and passes it to that port.
    pub fn start_with(authority: &Authority, relay: Option<u16>) -> Dovecot {
        // Another test may take a free port before Dovecot binds it.
        (0..3).find_map(|_| Dovecot::try_start(authority, relay)).expect("Dovecot starts")
    }

    fn try_start(authority: &Authority, relay: Option<u16>) -> Option<Dovecot> {
        let folder = TempDir::new().unwrap();
        let (root, metadata) = (folder.path(), folder.path().metadata().unwrap());
        let owner = if metadata.uid() == 0 { (NOBODY, NOBODY) } else { (metadata.uid(), metadata.gid()) };
        let ports =
            [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap()).map(|free| free.local_addr().unwrap().port());
        fs::copy(authority.certificate(), root.join("server.pem")).unwrap();
        fs::copy(authority.key(), root.join("server.key")).unwrap();
        fs::write(
            root.join("users"),
            format!("{USER}:{{PLAIN}}{PASSWORD}\nюля:{{PLAIN}}пароль\n{TOKEN_USER}:{{PLAIN}}{TOKEN}\n"),
        )
        .unwrap();
        let submission = relay.map(|relay| submission(ports[2], relay)).unwrap_or_default();
        fs::write(root.join("dovecot.conf"), configuration(root, owner, ports) + &submission).unwrap();
        for inner in ["mail/new", "mail/cur", "mail/tmp", "mail/.&BBgEMwRABEs-/cur"] {
            fs::create_dir_all(root.join(inner)).unwrap();
        }
        run(Command::new("chown").args(["-R", &format!("{}:{}", owner.0, owner.1)]).arg(root));
        let mut command = Command::new("/usr/sbin/dovecot");
        command.args(["-F", "-c"]).arg(root.join("dovecot.conf")).current_dir(root).uid(owner.0).gid(owner.1);
        let process = command.spawn().expect("dovecot-imapd is installed");
        let mut dovecot = Dovecot { process, folder, owner, ports, delivered: AtomicU32::new(0) };
        dovecot.becomes_ready().then_some(dovecot)
    }

    fn becomes_ready(&mut self) -> bool {
        for _ in 0..1000 {
            if self.process.try_wait().unwrap().is_some() {
                break;
            }
            if let Ok(stream) = TcpStream::connect(("127.0.0.1", self.ports[0])) {
                stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
                if BufReader::new(stream).lines().next().is_some_and(|line| line.is_ok_and(|it| it.starts_with("* OK")))
                {
                    return true;
                }
                break;
            }
            thread::sleep(Duration::from_millis(20));
        }
        eprintln!("{}", fs::read_to_string(self.folder.path().join("log")).unwrap_or_default());
        false
    }

    /// The inbox over implicit TLS. There is also an empty folder `Игры`, and the same mail for the
    /// user `юля` with the password `пароль`.
    pub fn url(&self) -> String {
        self.url_with(PASSWORD)
    }

    pub fn url_with(&self, password: &str) -> String {
        url("imaps", password, self.ports[1])
    }

    pub fn starttls_url(&self) -> String {
        url("imap", PASSWORD, self.ports[0]) + "?tls=required"
    }

    /// The SMTP and the IMAP server, each as a host and a port that speaks TLS from the first byte.
    pub fn servers(&self) -> [String; 2] {
        [self.ports[2], self.ports[1]].map(|port| format!("127.0.0.1:{port}"))
    }

    /// Puts a mail in the inbox, as a mail server would.
    pub fn deliver(&self, raw: &[u8]) {
        self.deliver_to("", raw);
    }

    /// Makes the folder if it is new. The inbox has an empty name.
    pub fn deliver_to(&self, folder: &str, raw: &[u8]) {
        let name = format!("{}.test", 1_700_000_000 + self.delivered.fetch_add(1, Ordering::Relaxed));
        let folder = self.maildir(&format!(".{folder}"));
        for inner in ["", "cur", "new", "tmp"].map(|inner| folder.join(inner)) {
            fs::create_dir_all(&inner).unwrap();
            chown(inner, Some(self.owner.0), Some(self.owner.1)).unwrap();
        }
        let partial = folder.join("tmp").join(&name);
        fs::write(&partial, raw).unwrap();
        chown(&partial, Some(self.owner.0), Some(self.owner.1)).unwrap();
        fs::rename(partial, folder.join("new").join(name)).unwrap();
    }

    /// For each mail in the inbox, oldest first, whether it is marked read.
    pub fn read_marks(&self) -> Vec<bool> {
        let files = ["new", "cur"].into_iter().flat_map(|inner| fs::read_dir(self.maildir(inner)).unwrap());
        let mut names: Vec<String> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names.iter().map(|name| name.split_once(":2,").is_some_and(|(_, flags)| flags.contains('S'))).collect()
    }

    /// For each login so far, how many mails it fetched. Waits until at least so many have ended.
    pub fn bodies_fetched(&self, sessions: usize) -> Vec<usize> {
        for _ in 0..1000 {
            let log = fs::read_to_string(self.folder.path().join("log")).unwrap();
            let counts = log.split("body_count=").skip(1).filter_map(|rest| rest.split(' ').next()?.parse().ok());
            let counts: Vec<usize> = counts.collect();
            if counts.len() >= sessions && counts.len() == log.matches("Login: ").count() {
                return counts;
            }
            thread::sleep(Duration::from_millis(20));
        }
        panic!("Dovecot's sessions did not end");
    }

    fn maildir(&self, inner: &str) -> PathBuf {
        self.folder.path().join("mail").join(inner)
    }
}

impl Drop for Dovecot {
    fn drop(&mut self) {
        // Unlike `Child::kill`, a TERM lets it stop its own children.
        if let Ok(None) = self.process.try_wait() {
            let _ = Command::new("sh").args(["-c", &format!("kill {}", self.process.id())]).status();
            let _ = self.process.wait();
        }
    }
}

fn configuration(root: &Path, (uid, gid): (u32, u32), [plain_port, tls_port, _]: [u16; 3]) -> String {
    let name = |option: &str| run(Command::new("id").args([option, &uid.to_string()]));
    let (root, user, group) = (root.display(), name("-un"), name("-gn"));
    format!(
        "base_dir = {root}/run
state_dir = {root}/state
log_path = {root}/log
protocols = imap
listen = 127.0.0.1
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
ssl_cert = <{root}/server.pem
ssl_key = <{root}/server.key
auth_username_chars =
auth_failure_delay = 0
# Its index can miss a folder that a test makes behind its back.
mailbox_list_index = no
auth_mechanisms = plain xoauth2
mail_location = maildir:{root}/mail
passdb {{
  driver = passwd-file
  args = {root}/users
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={root}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {plain_port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"
    )
}

fn submission(port: u16, relay: u16) -> String {
    format!(
        "protocols = imap submission
hostname = club.example
submission_relay_host = 127.0.0.1
submission_relay_port = {relay}
service submission-login {{
  chroot =
  inet_listener submission {{
    port = {port}
    ssl = yes
  }}
}}
"
    )
}
