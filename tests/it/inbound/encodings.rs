//! Charsets, transfer encodings and flowed text.

use data_encoding::BASE64_MIME;
use encoding_rs::{EUC_KR, ISO_2022_JP, KOI8_R, UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::{HEAD, lines, mail, plain, reply};

#[test]
fn every_charset_is_read_in_every_transfer_encoding() {
    for (label, encoding, text) in [
        ("utf-8", UTF_8, "say Привет, 안녕 🎲"),
        ("KOI8-R", KOI8_R, "say Привет"),
        ("\"windows-1251\"", WINDOWS_1251, "say «Привет»"),
        ("EUC-KR", EUC_KR, "say 안녕하세요"),
        ("ks_c_5601-1987", EUC_KR, "say 똠방각하"),
        ("cp949", EUC_KR, "say 똠방각하"),
        ("iso-2022-jp", ISO_2022_JP, "say こんにちは"),
        ("iso-8859-1", WINDOWS_1252, "say “déjà”"),
        ("us-ascii", UTF_8, "say Привет"),
        ("unknown-8bit", WINDOWS_1251, "say Привет"),
    ] {
        let bytes = encoding.encode(text).0;
        let quoted_printable: String = bytes.iter().map(|byte| format!("={byte:02X}=\r\n")).collect();
        for (transfer, body) in [
            ("8bit", bytes.to_vec()),
            ("Base64", BASE64_MIME.encode(&bytes).into_bytes()),
            ("quoted-printable", quoted_printable.into_bytes()),
        ] {
            for kind in ["plain", "html"] {
                let head = format!(
                    "{HEAD}Content-Type: text/{kind}; charset={label}\nContent-Transfer-Encoding: {transfer}\n\n"
                );
                assert_eq!(lines([head.as_bytes(), &body].concat()), [text], "{label}, {transfer}, {kind}");
            }
        }
    }
}

#[test]
fn a_careless_quoted_printable_body_is_still_read() {
    let raw = format!(
        "{HEAD}Content-Transfer-Encoding: quoted-printable\n\ndisc=\nard R3\n\n> https://club.example/?a=b&x==y ="
    );
    assert_eq!(lines(raw), ["discard R3"]);
}

#[test]
fn an_encoded_subject_is_decoded_to_one_line() {
    assert_eq!(reply("From: a@b\nSubject: =?koi8-r?B?98HbIMjPxA==?= =?utf-8?q?=0D=0A!?=\n\n").subject, "Ваш ход !");
}

#[test]
fn flowed_lines_are_joined_within_their_quotation_depth() {
    let body = "say one \ntwo\n> reply with \n> discard B1 \negg f7\n From here \n-- \nhelp";
    assert_eq!(lines(mail("text/plain; format=Flowed", body)), ["say one two", "egg f7", "From here"]);
    assert_eq!(lines(mail("text/plain; format=flowed; DelSp=Yes", "disc \nard  \nR3")), ["discard R3"]);
    let encoded = "text/plain; format=flowed\nContent-Transfer-Encoding: quoted-printable";
    assert_eq!(lines(mail(encoded, "say one=20\ntwo\nhelp")), ["say one two", "help"]);
    assert_eq!(lines(plain("move to e5 \negg f7")), ["move to e5", "egg f7"]);
}

#[test]
fn a_mail_is_read_as_a_pipe_or_an_editor_hands_it_over() {
    let usual = format!("{HEAD}\ndiscard R3\n");
    let expected = reply(&usual);
    assert_eq!(expected.lines[0].text, "discard R3");
    for raw in [
        usual.replace('\n', "\r\n"),
        usual.replace('\n', "\r"),
        usual.trim_end().to_owned(),
        format!("\u{feff}{usual}"),
        format!("\n{usual}\n\n"),
        format!("From ada@example.org  Fri Dec 25 10:00:00 2026\nReceived: by mx\n{usual}"),
    ] {
        assert_eq!(reply(&raw), expected, "{raw:?}");
    }
}
