//! `deploy/nginx.conf`, run by nginx in front of the real binary.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command};

use super::crowd::Table;
use super::node::{signal, until};
use crate::support::{Scratch, Server};
use crate::transport::programs::Authority;

struct Nginx {
    process: Child,
    authority: Authority,
    secure_port: u16,
    plain_port: u16,
    log: PathBuf,
}

impl Nginx {
    /// Changes only the ports, the paths and where Turnpost listens.
    fn start(scratch: &Scratch, server: &Server) -> Nginx {
        let (authority, log) = (Authority::create(), scratch.folder().join("access.log"));
        let free = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [secure_port, plain_port] = free.map(|listener| listener.local_addr().unwrap().port());
        let changes = [
            ("127.0.0.1:8080", server.url.replace("http://", "")),
            ("listen 443", format!("listen 127.0.0.1:{secure_port}")),
            ("listen 80;", format!("listen 127.0.0.1:{plain_port};")),
            ("/etc/letsencrypt/live/play.example.org/fullchain.pem", authority.certificate().display().to_string()),
            ("/etc/letsencrypt/live/play.example.org/privkey.pem", authority.key().display().to_string()),
            ("/var/log/nginx/turnpost.log", log.display().to_string()),
        ];
        let example = include_str!("../../../deploy/nginx.conf").to_owned();
        let site = changes.iter().fold(example, |site, (from, to)| {
            assert!(site.contains(from), "{from}");
            site.replace(from, to)
        });
        let folders =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path {kind};"));
        let main = "daemon off; master_process off; pid nginx.pid; events {}";
        let file = scratch.write("nginx.conf", format!("{main} http {{ {} {site} }}", folders.concat()));
        let mut command = Command::new("/usr/sbin/nginx");
        let process = command.args(["-e", "stderr", "-p"]).arg(scratch.folder()).arg("-c").arg(file).spawn().unwrap();
        let nginx = Nginx { process, authority, secure_port, plain_port, log };
        until("nginx listens", || TcpStream::connect(("127.0.0.1", secure_port)).is_ok());
        nginx
    }

    /// The answer with its headers.
    fn fetch(&self, url: &str, more: &[&str]) -> String {
        let mut curl = Command::new("curl");
        curl.args(["-sSi", "--noproxy", "*", "-H", "Expect:", "--cacert"]).arg(self.authority.ca_file());
        let output = curl.args(more).arg(url).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn ask(&self, path: &str, more: &[&str]) -> String {
        self.fetch(&format!("https://127.0.0.1:{}{path}", self.secure_port), more)
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        signal("TERM", self.process.id());
        self.process.wait().ok();
    }
}

#[test]
#[ignore = "needs nginx-light, curl and openssl"]
fn the_example_proxy_serves_the_site_tells_clients_apart_and_logs_no_token() {
    let scratch = Scratch::new();
    let server = scratch.serve(&["--public-url", "https://play.example.org", "--trusted-proxies", "127.0.0.1"]);
    let (nginx, table) = (Nginx::start(&scratch, &server), Table::make(&scratch, "antidote", "none").unwrap());
    let seat = format!("/s/{}", table.tokens[0]);
    let page = nginx.ask(&seat, &["-e", &format!("https://play.example.org{seat}")]);
    assert!(
        page.starts_with("HTTP/1.1 200") && page.contains("Your hand") && page.contains("Strict-Transport"),
        "{page}"
    );
    let moved = nginx.fetch(&format!("http://127.0.0.1:{}{seat}", nginx.plain_port), &[]);
    assert!(moved.contains(&format!("Location: https://127.0.0.1{seat}")), "{moved}");
    let too_large = nginx.ask("/sign-in", &["-d", &"a".repeat(100_000)]);
    assert!(too_large.starts_with("HTTP/1.1 413") && too_large.contains("64 KB"), "{too_large}");

    let sign_in = |client: &str, number: u32| {
        let (form, forged) =
            (format!("address={number}@example.org&nonce={number:064x}"), format!("X-Forwarded-For: 192.0.2.{number}"));
        nginx.ask("/sign-in", &["--interface", client, "-H", &forged, "-d", &form])[9..12].to_owned()
    };
    assert!((0..60).all(|number| sign_in("127.0.0.2", number) == "200"));
    assert_eq!([sign_in("127.0.0.2", 60), sign_in("127.0.0.3", 61)], ["429", "200"]);

    let log = fs::read_to_string(&nginx.log).unwrap();
    assert!(log.contains("GET /s 200") && log.contains("GET /s 301") && !log.contains(&table.tokens[0]), "{log}");
}
