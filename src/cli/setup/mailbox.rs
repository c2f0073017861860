//! The questions about the club's mailbox.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use url::Url;

use super::questions::Question;
use super::{Setup, providers};
use crate::cli::env_file::EnvFile;
use crate::cli::{Failure, Outcome, print, settings};
use crate::person::Address;

/// What a URL of the settings is made from.
#[derive(Default)]
struct Earlier {
    server: Option<String>,
    user: Option<String>,
    password: Option<String>,
}

impl Earlier {
    /// A URL that cannot be read is an error, since its password would otherwise go to a server that was guessed.
    fn of(key: &str, url: Option<&str>) -> Outcome<Earlier> {
        let Some(url) = url else { return Ok(Earlier::default()) };
        let sound = Url::parse(url).ok().filter(|url| url.has_host() && url.fragment().is_none());
        let mut url =
            sound.ok_or_else(|| Failure::usage(format!("the file's {key} is no URL. Mend or delete that line")))?;
        let decoded = |part: &str| {
            Some(percent_decode_str(part).decode_utf8_lossy().into_owned()).filter(|part| !part.is_empty())
        };
        let (user, password) = (decoded(url.username()), url.password().and_then(decoded));
        let server = url.set_password(None).and(url.set_username("")).ok().map(|()| url.to_string());
        Ok(Earlier { server, user, password })
    }
}

/// A host alone means TLS from the first byte, and the ports that are known for STARTTLS mean that.
fn server_url(protocol: &str, typed: &str) -> Result<String, String> {
    let url = match typed.rsplit_once(':') {
        _ if typed.contains("://") => typed.to_owned(),
        Some((_, "25" | "143" | "587")) => format!("{protocol}://{typed}?tls=required"),
        _ => format!("{protocol}s://{typed}"),
    };
    let is_sound = Url::parse(&url)
        .is_ok_and(|url| url.has_host() && url.username().is_empty() && url.scheme().starts_with(protocol));
    if is_sound { Ok(url) } else { Err("write a host, such as mail.example.org, or a host and a port".to_owned()) }
}

fn with_login(server: &str, user: &str, password: Option<&str>) -> String {
    let encoded = |part| utf8_percent_encode(part, NON_ALPHANUMERIC);
    let password = password.map(|password| format!(":{}", encoded(password))).unwrap_or_default();
    server.replacen("://", &format!("://{}{password}@", encoded(user)), 1)
}

/// Puts the answers into the file, and gives the club's address.
pub fn ask(flags: &Setup, file: &mut EnvFile) -> Outcome<Address> {
    let before = file.get("TURNPOST_REPLY_ADDRESS").map(str::to_owned);
    let text = "The club's mail address (a mailbox of its own is best)";
    let address =
        Question { text, flag: "--address", given: &flags.address, usual: before.clone() }.ask(settings::address)?;
    let is_same = before.as_deref() == Some(address.as_str());
    let earlier = |key| Earlier::of(key, file.get(key).filter(|_| is_same));
    let (smtp, imap) = (earlier("TURNPOST_SMTP_URL")?, earlier("TURNPOST_IMAP_URL")?);

    let provider = providers::of(&address);
    if let Some(provider) = provider.filter(|_| !is_same) {
        print(format!("{} needs {}\n", provider.name, provider.needs))?;
    }
    let server = |protocol: &str, text, flag, given: &Option<String>, earlier: &Earlier, known: Option<&str>| {
        let usual = earlier.server.clone().or(known.map(str::to_owned));
        match usual.clone().filter(|_| known.is_some() && given.is_none()) {
            Some(server) => Ok(server),
            None => Question { text, flag, given, usual: usual.or(Some(format!("mail.{}", address.domain()))) }
                .ask(|typed| server_url(protocol, typed)),
        }
    };
    let smtp_server = server(
        "smtp",
        "Its SMTP server",
        "--smtp-server",
        &flags.smtp_server,
        &smtp,
        provider.map(|known| known.smtp),
    )?;
    let imap_server = server(
        "imap",
        "Its IMAP server",
        "--imap-server",
        &flags.imap_server,
        &imap,
        provider.map(|known| known.imap),
    )?;

    let earlier_command =
        file.get("TURNPOST_TOKEN_COMMAND").filter(|_| is_same && flags.password.is_none()).map(str::to_owned);
    let needs_token = provider.is_some_and(|provider| provider.needs_token) && flags.password.is_none();
    let (password, command) = if flags.token_command.is_some() || earlier_command.is_some() || needs_token {
        let question = Question {
            text: "The command that prints its token",
            flag: "--token-command",
            given: &flags.token_command,
            usual: earlier_command,
        };
        (None, Some(question.ask(|typed| Ok(typed.to_owned()))?))
    } else {
        let question =
            Question { text: "Its password", flag: "--password", given: &flags.password, usual: imap.password.clone() };
        (Some(question.ask_in_secret()?), None)
    };
    if password.iter().chain(&command).any(|secret| secret.contains(char::is_control)) {
        return Err(Failure::usage("a password or a command must be one line, with no control characters"));
    }

    // An SMTP server that was given a login of its own by hand keeps it.
    let has_own_login =
        smtp.server.as_ref() == Some(&smtp_server) && (&smtp.user, &smtp.password) != (&imap.user, &imap.password);
    let user = flags.user.clone().or(imap.user).unwrap_or_else(|| address.to_string());
    if !has_own_login {
        file.set("TURNPOST_SMTP_URL", Some(&with_login(&smtp_server, &user, password.as_deref())));
    }
    file.set("TURNPOST_IMAP_URL", Some(&with_login(&imap_server, &user, password.as_deref())));
    file.set("TURNPOST_TOKEN_COMMAND", command.as_deref());
    file.set("TURNPOST_REPLY_ADDRESS", Some(address.as_str()));
    if !is_same || file.get("TURNPOST_FROM").is_none() {
        file.set("TURNPOST_FROM", Some(&format!("Turnpost <{address}>")));
    }
    if let Some(limit) = provider.and_then(|provider| provider.mails_a_day).filter(|_| !is_same) {
        file.set("TURNPOST_DAILY_MAIL_LIMIT", Some(limit));
    }
    Ok(address)
}
