//! Turnpost behind a real PgBouncer.

use std::fs::{self, File, Permissions};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use turnpost::store::{Database, tables};

use super::cluster::Cluster;
use super::crowd::Crowd;
use super::node::{Node, signal, until};
use crate::support::Scratch;
use crate::transport::sink::Sink;

const NEW_TABLE: [&str; 6] = ["new-table", "chuzhak", "--player", "Ada", "--player", "Bo"];

struct Pooler {
    process: Child,
    /// Holds the settings and the log.
    files: Scratch,
    port: u16,
}

impl Pooler {
    fn start(cluster: &Cluster, settings: &str) -> Pooler {
        let (files, port) = (Scratch::sqlite(), TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port());
        fs::set_permissions(files.folder(), Permissions::from_mode(0o755)).unwrap();
        let server = format!("[databases]\npostgres = host=127.0.0.1 port={} user=postgres", cluster.port);
        let listen = format!("listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any");
        let file =
            files.write("ini", format!("{server}\n[pgbouncer]\n{listen}\nserver_tls_sslmode = require\n{settings}\n"));
        let mut command = Command::new("/usr/sbin/pgbouncer");
        command.arg(file).uid(cluster.owner.0).gid(cluster.owner.1);
        let process = command.stderr(File::create(files.folder().join("log")).unwrap()).spawn().unwrap();
        until("PgBouncer answers", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        Pooler { process, files, port }
    }

    fn scratch(&self) -> Scratch {
        let mut scratch = Scratch::sqlite();
        scratch.database = format!("postgres://postgres@127.0.0.1:{}/postgres", self.port);
        scratch
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
#[ignore = "needs postgresql, openssl and pgbouncer"]
fn a_command_that_fails_behind_transaction_mode_names_it() {
    for settings in [
        "pool_mode = transaction",
        "pool_mode = transaction\ndefault_pool_size = 1",
        "pool_mode = transaction\nserver_round_robin = 1",
    ] {
        let cluster = Cluster::create();
        let pooler = Pooler::start(&cluster, settings);
        let scratch = pooler.scratch();
        // Later commands meet the sessions that earlier ones left.
        let mut failed = Vec::from([&NEW_TABLE[..], &["blocked"], &NEW_TABLE].map(|command| scratch.run(command)));
        failed.retain(|run| run.status != Some(0));
        assert!(!failed.is_empty(), "{settings}");
        for run in failed {
            assert!(run.err.contains("transaction mode"), "{settings}: {}", run.err);
        }
    }
}

#[test]
#[ignore = "needs postgresql, openssl and pgbouncer"]
fn a_change_to_transaction_mode_is_named_by_the_failures_that_follow() {
    let cluster = Cluster::create();
    let pooler = Pooler::start(&cluster, "pool_mode = session");
    let database = Database::open(pooler.scratch().location()).unwrap();
    let settings = fs::read_to_string(pooler.files.folder().join("ini")).unwrap();
    pooler.files.write("ini", settings.replace("session", "transaction\nserver_reset_query_always = 1"));
    signal("HUP", pooler.process.id());
    let (table, mut failure) = ("0".repeat(24).parse().unwrap(), None);
    until("a read fails", || {
        failure = database.read(|conn| tables::find(conn, &table)).err();
        failure.is_some()
    });
    assert!(failure.as_ref().unwrap().to_string().contains("transaction mode"), "{failure:?}");
}

#[test]
#[ignore = "needs postgresql, openssl and pgbouncer"]
fn session_mode_carries_play() {
    let (cluster, sink) = (Cluster::create(), Sink::start());
    let pooler = Pooler::start(&cluster, "pool_mode = session\ndefault_pool_size = 30");
    let scratch = pooler.scratch();
    let nodes = [(); 2].map(|()| Node::start(&scratch, &sink.url()));
    let crowd = Crowd::at(&nodes.each_ref());
    crowd.play_during(&scratch, || crowd.wait_for_moves(20));
    drop(nodes);
    crowd.audit(scratch, &sink);
}
