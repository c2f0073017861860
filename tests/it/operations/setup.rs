//! `turnpost setup`, and the file that it writes.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::{Program, Scratch};

fn setup(scratch: &Scratch, flags: &[&str], answers: &str) -> Program {
    scratch.run_with_input(&[&["setup", "--skip-test"], flags].concat(), answers.as_bytes())
}

fn written(scratch: &Scratch) -> String {
    fs::read_to_string(scratch.folder().join("turnpost.env")).unwrap()
}

#[test]
fn five_answers_set_up_a_known_provider_and_a_second_run_keeps_them() {
    let scratch = Scratch::sqlite();
    let first = setup(&scratch, &[], "club\nClub@Gmail.com\n\n se cr@t/# \n\nclub@gmail.com\nada@example.org\n\n");
    assert_eq!(first.status, Some(0), "{}", first.err);
    for said in ["That will not do", "Gmail needs an app password", "turnpost serve", "mail club@gmail.com"] {
        assert!(first.out.contains(said), "{said}: {}", first.out);
    }
    let file = written(&scratch);
    for line in [
        "TURNPOST_SMTP_URL=smtps://club%40gmail%2Ecom:se%20cr%40t%2F%23@smtp.gmail.com",
        "TURNPOST_IMAP_URL=imaps://club%40gmail%2Ecom:se%20cr%40t%2F%23@imap.gmail.com",
        "TURNPOST_MAIL_ONLY=true",
        "TURNPOST_OPERATORS=ada@example.org",
        "TURNPOST_HOSTS=ada@example.org",
    ] {
        assert!(file.lines().any(|found| found == line), "{line}: {file}");
    }
    assert_eq!(scratch.folder().join("turnpost.env").metadata().unwrap().permissions().mode() & 0o777, 0o600);

    let by_hand = file + "# Mine.\nTURNPOST_BACKUPS=5\n";
    scratch.write("turnpost.env", &by_hand);
    let second = setup(&scratch, &[], "\n\n\n\n\n");
    assert_eq!(written(&scratch), by_hand);
    let help = ["setup", "serve", "doctor"].map(|command| scratch.run(&[command, "--help"]).out).concat();
    assert!(![first.out, first.err, second.out, second.err, help].concat().contains("cr%40t"));

    setup(&scratch, &["--reach", "domain", "--domain", "play.example.org", "--hosts", "@club.example"], "");
    let file = written(&scratch);
    assert!(file.contains("URL=https://play.example.org\n") && !file.contains("MAIL_ONLY"), "{file}");
    assert!(file.contains("HOSTS=ada@example.org,@club.example\n") && file.contains("cr%40t"), "{file}");
}

#[test]
fn a_question_with_no_answer_names_its_flag_and_nothing_is_written() {
    let scratch = Scratch::sqlite();
    let ended = setup(&scratch, &["--address", "club@outlook.com"], "");
    assert!(ended.status == Some(2) && ended.err.contains("--token-command"), "{}", ended.err);
    assert!(!scratch.folder().join("turnpost.env").exists());
}

#[test]
fn the_file_is_read_however_it_was_saved_and_a_flag_comes_before_it() {
    let scratch = Scratch::sqlite();
    drop(scratch.serve(&[]));
    let link = |flags: &[&str]| scratch.run(&[&["admin-link"], flags].concat()).out;
    let text = "# The site.\r\nexport TURNPOST_PUBLIC_URL = \"https://file.example\" # Ours.\r\n\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [text.as_bytes(), format!("\u{feff}{text}").as_bytes(), &utf16] {
        scratch.write("turnpost.env", saved);
        assert!(link(&[]).starts_with("https://file.example/admin/link/"));
    }
    assert!(link(&["--public-url", "https://flag.example"]).starts_with("https://flag.example/"));
    scratch.write("other.env", "TURNPOST_PUBLIC_URL=https://other.example");
    assert!(link(&["--env-file", "other.env"]).starts_with("https://other.example/"));
}

#[test]
fn the_database_is_beside_the_file_and_a_url_that_cannot_be_read_is_not_replaced_by_a_guess() {
    let scratch = Scratch::sqlite();
    fs::create_dir(scratch.folder().join("club")).unwrap();
    scratch.write("club/turnpost.env", "TURNPOST_REPLY_ADDRESS=club@example.org\nTURNPOST_IMAP_URL=imaps://a:b#c@host");
    let elsewhere = ["--env-file", "club/turnpost.env"];
    let ended = setup(&scratch, &elsewhere, "");
    assert!(ended.err.contains("TURNPOST_IMAP_URL is no URL"), "{}", ended.err);

    scratch.write("club/turnpost.env", "");
    let mut command = scratch.command(&["new-table", "antidote", "--player", "Ada", "--bots", "1"]);
    assert!(command.args(elsewhere).env_remove("TURNPOST_DATABASE").output().unwrap().status.success());
    assert!(scratch.folder().join("club/turnpost.db").exists());
}

#[test]
fn a_mistake_in_the_file_is_named_and_shows_no_password() {
    let scratch = Scratch::sqlite();
    for (line, cause) in [
        ("TURNPOST_SMPT_URL=smtps://a:hunter2@host", "line 2: there is no setting TURNPOST_SMPT_URL"),
        ("smtps://a:hunter2@host?tls=required", "line 2: write a setting as"),
        ("TURNPOST_SMTP_URL=http://a:hunter2@host", "--smtp-url"),
        ("TURNPOST_FROM='Club <club@example.org>", "close any quotation mark"),
        ("TURNPOST_BACKUPS=many", "line 2: TURNPOST_BACKUPS"),
        ("TURNPOST_MAIL_ONLY=perhaps", "line 2: TURNPOST_MAIL_ONLY"),
    ] {
        scratch.write("turnpost.env", format!("\n{line}\n"));
        let ended = scratch.run(&["doctor"]);
        assert!(ended.status == Some(2) && ended.err.contains(cause), "{line}: {}", ended.err);
        assert!(!ended.err.contains("hunter2"), "{}", ended.err);
    }
    assert!(scratch.run(&["doctor", "--env-file", "lost.env"]).err.contains("cannot read lost.env"));
}
