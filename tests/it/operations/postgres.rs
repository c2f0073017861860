//! What can only be done to a PostgreSQL server of one's own.

use std::process::Command;
use std::sync::atomic::Ordering::SeqCst;

use super::cluster::Cluster;
use super::crowd::Crowd;
use super::node::{Node, deny_writes, until};
use crate::support::{Browser, Scratch};
use crate::transport::programs::Authority;
use crate::transport::sink::Sink;

/// Two nodes, never restarted, must put players off while the database is broken and then go on.
fn survive(break_it: impl Fn(&mut Cluster)) {
    let (mut cluster, sink) = (Cluster::create(), Sink::start());
    let scratch = cluster.scratch("sslmode=require");
    let nodes = [(); 2].map(|()| Node::start(&scratch, &sink.url()));
    let crowd = Crowd::at(&nodes.each_ref());
    crowd.play_during(&scratch, || {
        crowd.wait_for_moves(20);
        break_it(&mut cluster);
        until("players are put off", || crowd.put_off.load(SeqCst) > 0);
        cluster.stop("QUIT");
        cluster.start();
        crowd.wait_for_moves(20);
    });
    assert_eq!(crowd.dropped.load(SeqCst), 0);
    assert!(nodes.iter().all(|node| Browser::new(&node.url).get("/healthz").status == 200));
    drop(nodes);
    crowd.audit(scratch, &sink);
}

#[test]
#[ignore = "needs postgresql and openssl"]
fn a_restart_of_the_database_loses_nothing() {
    survive(|cluster| cluster.stop("INT"));
}

#[test]
#[ignore = "needs postgresql and openssl"]
fn a_crash_of_the_database_loses_nothing() {
    survive(|cluster| cluster.stop("QUIT"));
}

#[test]
#[ignore = "needs postgresql, openssl and prlimit (util-linux)"]
fn a_full_disk_under_the_database_loses_nothing() {
    survive(|cluster| {
        assert!(cluster.processes().into_iter().filter(|process| deny_writes(*process, true)).count() > 1)
    });
}

#[test]
#[ignore = "needs postgresql and openssl"]
fn tls_is_checked_as_far_as_sslmode_asks() {
    let (cluster, stranger) = (Cluster::create(), Authority::create());
    let (ours, theirs) = (cluster.authority.ca_file().display().to_string(), stranger.ca_file().display().to_string());
    let open = |query: &str, flags: &[&str]| {
        cluster.scratch(query).run(&[&["new-table", "chuzhak", "--player", "Ada", "--player", "Bo"], flags].concat())
    };
    for query in ["", "sslmode=require", &format!("sslmode=verify-full&sslrootcert={ours}")] {
        assert_eq!(open(query, &[]).err, "", "{query}");
    }
    assert_eq!(open("sslmode=verify-full", &["--ca-file", &ours]).err, "");
    assert_eq!(open("sslmode=require", &["--ca-file", &theirs]).err, "", "that may be the mail server's authority");
    for query in ["sslmode=verify-full", &format!("sslmode=require&sslrootcert={theirs}")] {
        let refused = open(query, &[]);
        assert!(refused.status == Some(1) && refused.err.contains("certificate"), "{query}: {}", refused.err);
    }
    let elsewhere = "host=db.example&hostaddr=127.0.0.1";
    let refused = open(elsewhere, &[]).err;
    assert!(refused.contains("sslrootcert=FILE") && refused.contains("sslmode=require"), "{refused}");
    assert_eq!(open(&format!("{elsewhere}&sslmode=require"), &[]).err, "");
    assert!(open("sslmode=disable", &[]).err.contains("no encryption"));
    assert_eq!(open("sslmode=sometimes", &[]).status, Some(2));
}

/// What `new-table` writes to standard error, as `user`.
fn complaint(cluster: &Cluster, user: &str, query: &str, variables: &[(&str, &str)]) -> String {
    let mut scratch = cluster.scratch(query);
    scratch.database = scratch.database.replace("postgres@", &format!("{user}@"));
    let mut command = scratch.command(&["new-table", "chuzhak", "--player", "Ada", "--player", "Bo"]);
    let output = command.envs(variables.iter().copied()).output().unwrap();
    assert_eq!(output.status.success(), output.stderr.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
#[ignore = "needs postgresql and openssl"]
fn the_settings_that_psql_takes_log_in() {
    let mut cluster = Cluster::create();
    cluster.scratch("").sql("CREATE USER ada SUPERUSER PASSWORD 'op?en/se&same'").unwrap();
    cluster.admit("hostssl all ada 127.0.0.1/32 scram-sha-256");
    let password = ("PGPASSWORD", "op?en/se&same");
    for query in [
        "ssl=true&gssencmode=disable&client_encoding=utf-8",
        "gssencmode=prefer&client_encoding=auto&sslsni=0&keepalives_count=3&target_session_attrs=primary",
        "ssl_min_protocol_version=TLSv1.3&channel_binding=require&options=-c%20work_mem%3D8MB",
    ] {
        assert_eq!(complaint(&cluster, "ada", query, &[password]), "", "{query}");
    }
    assert_eq!(complaint(&cluster, "ada:op?en/se&same", "", &[("PGPASSWORD", "wrong")]), "");
    assert!(complaint(&cluster, "ada", "", &[]).contains("`PGPASSWORD`"));
    assert!(complaint(&cluster, "ada", "", &[password, ("PGSSLMODE", "verify-full")]).contains("certificate"));
    let wrong = complaint(&cluster, "ada", "", &[("PGPASSWORD", "guess")]);
    assert!(wrong.contains("password authentication failed") && !wrong.contains("guess"), "{wrong}");
}

#[test]
#[ignore = "needs postgresql and openssl"]
fn a_client_certificate_logs_in() {
    let mut cluster = Cluster::create();
    // Named as the authority's certificate is.
    cluster.scratch("").sql("CREATE USER server SUPERUSER").unwrap();
    cluster.admit("hostssl all server 127.0.0.1/32 cert");
    let folder = cluster.authority.ca_file().with_file_name("");
    // As PostgreSQL's manual makes one, which gives a certificate of version 1.
    for arguments in [
        "req -new -nodes -subj /CN=server -keyout old.key -out old.csr",
        "x509 -req -in old.csr -CA ca.pem -CAkey ca.key -out old.pem",
        "pkey -in old.key -aes256 -passout pass:phrase -out locked.key",
    ] {
        assert!(
            Command::new("openssl").args(arguments.split(' ')).current_dir(&folder).output().unwrap().status.success()
        );
    }
    let file = |name: &str| folder.join(name).display().to_string();
    let with = |cert, key| complaint(&cluster, "server", &format!("sslcert={}&sslkey={}", file(cert), file(key)), &[]);
    assert_eq!(with("server.pem", "server.key"), "");
    assert_eq!(with("old.pem", "old.key"), "");
    assert_eq!(
        complaint(&cluster, "server", "", &[("PGSSLCERT", &file("old.pem")), ("PGSSLKEY", &file("old.key"))]),
        ""
    );
    assert!(complaint(&cluster, "server", "", &[]).contains("requires a valid client certificate"));
    assert!(with("server.pem", "old.key").contains("`sslkey` is not the key of `sslcert`"));
    assert!(with("old.pem", "locked.key").contains("no passphrase"));
    assert!(with("missing.pem", "old.key").contains("`sslcert`"));
}

#[test]
fn settings_that_are_no_url_are_not_taken_for_a_file() {
    let mut scratch = Scratch::sqlite();
    for setting in
        ["host=127.0.0.1 password=secret", "password=secret sslmode=verify-full", "postgres:/ada:secret@127.0.0.1/club"]
    {
        scratch.database = setting.to_owned();
        let refused = scratch.run(&["new-table", "chuzhak", "--player", "Ada", "--player", "Bo"]);
        assert!(refused.err.contains("as a URL") && !refused.err.contains("secret"), "{}", refused.err);
    }
}
