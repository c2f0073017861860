//! `turnpost setup`: it asks, proves the answers, and writes them to `turnpost.env`.

mod mailbox;
mod providers;
mod questions;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, FromArgMatches};

use self::questions::Question;
use super::env_file::EnvFile;
use super::{Failure, Outcome, Settings, print, settings};
use crate::catalog::Edition;
use crate::mail;
use crate::person::Address;
use crate::service::{Environment, PublicUrl, SystemEnvironment};

const NOBODY: &str = "nobody";
const ANYONE: &str = "anyone";

#[derive(Args)]
pub struct Setup {
    /// The club's mail address
    #[arg(long)]
    address: Option<String>,
    /// Its password. Prefer the variable, or the question, since other users of a machine can read flags
    #[arg(long, env = "TURNPOST_SETUP_PASSWORD", hide_env_values = true, allow_hyphen_values = true)]
    password: Option<String>,
    /// In place of a password, a command that prints an OAuth token
    #[arg(long, value_name = "COMMAND", conflicts_with = "password")]
    token_command: Option<String>,
    /// The name to log in with, if it is not the address
    #[arg(long)]
    user: Option<String>,
    /// HOST, HOST:PORT, or a URL with no login
    #[arg(long, value_name = "SERVER")]
    smtp_server: Option<String>,
    /// HOST, HOST:PORT, or a URL with no login
    #[arg(long, value_name = "SERVER")]
    imap_server: Option<String>,
    /// How players will reach it: mail, domain or proxy
    #[arg(long, env = "TURNPOST_REACH", value_name = "WAY")]
    reach: Option<String>,
    /// The site's domain, or the URL at which your proxy or tunnel serves it
    #[arg(long, value_name = "DOMAIN|URL", visible_alias = "domain")]
    public_url: Option<String>,
    /// Your own address. You will be an operator, and may make tables
    #[arg(long, value_name = "ADDRESS")]
    operator: Option<String>,
    /// Who else may make tables: addresses, domains as @example.org, nobody or anyone
    #[arg(long, value_name = "LIST")]
    hosts: Option<String>,
    /// Certificates (PEM) to trust for SMTP and IMAP
    #[arg(long, value_name = "FILE")]
    ca_file: Option<PathBuf>,
    /// How long the test mail may take
    #[arg(long, value_name = "SECONDS", default_value_t = 90)]
    wait: u64,
    /// Write the settings with no test
    #[arg(long)]
    skip_test: bool,
    /// The Debian package's command gives this, since it starts the service itself
    #[arg(long, hide = true)]
    packaged: bool,
}

/// How players reach the club.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Mail,
    Domain,
    Proxy,
}

impl Reach {
    fn read(typed: &str) -> Result<Reach, String> {
        match typed.to_lowercase().as_str() {
            "1" | "mail" => Ok(Reach::Mail),
            "2" | "domain" => Ok(Reach::Domain),
            "3" | "proxy" | "tunnel" => Ok(Reach::Proxy),
            _ => Err("write mail, domain or proxy".to_owned()),
        }
    }

    fn word(self) -> &'static str {
        match self {
            Reach::Mail => "mail",
            Reach::Domain => "domain",
            Reach::Proxy => "proxy",
        }
    }
}

impl Setup {
    pub fn run(self, mut file: EnvFile) -> Outcome {
        if let Some(ca_file) = &self.ca_file {
            file.set("TURNPOST_CA_FILE", Some(&std::path::absolute(ca_file)?.to_string_lossy()));
        }
        let club = self.ask_until_mailbox_works(&mut file)?;
        let reach = self.ask_reach(&mut file)?;
        let operator = self.ask_people(&mut file, &club)?;
        let settings = settings_of(&file)?;
        settings.mail()?;
        file.write()?;
        print(format!("Wrote {}, which only its owner can read.\n\nNext:\n", file.path.display()))?;
        let steps = self.next_steps(&file, &settings, reach, &club, &operator);
        (1..).zip(steps).try_for_each(|(number, step)| print(format!("{number}. {step}\n")))
    }

    /// Someone at a terminal is asked again after a failure, with their answers kept.
    fn ask_until_mailbox_works(&self, file: &mut EnvFile) -> Outcome<Address> {
        loop {
            let club = mailbox::ask(self, file)?;
            if self.skip_test {
                return Ok(club);
            }
            print("Sending a test mail to the club's own mailbox, and looking for it there…\n")?;
            let tried =
                mail::round_trip(&settings_of(file)?.mail()?, SystemEnvironment.now(), Duration::from_secs(self.wait));
            let Err(cause) = tried else { return print("It has arrived, so mail works both ways.\n").map(|()| club) };
            let needs =
                providers::of(&club).map(|known| format!("\n{} needs {}", known.name, known.needs)).unwrap_or_default();
            if !questions::is_asked_in_person() || self.address.is_some() {
                return Err(Failure::new(format!(
                    "{cause}{needs}\nNothing was written. Mend that, and run setup again."
                )));
            }
            print(format!(
                "\nThe test failed: {cause}{needs}\nTry again: Enter keeps an answer, and Ctrl-C stops.\n\n"
            ))?;
        }
    }

    fn ask_reach(&self, file: &mut EnvFile) -> Outcome<Reach> {
        let by_hand = if file.get("TURNPOST_PUBLIC_URL").is_some() { Reach::Proxy } else { Reach::Mail };
        let text = "How will players reach it?\n  mail    by mail only, as from a laptop\n  domain  also on the web, at a domain that \
                    points to this server\n  proxy   also on the web, through a proxy or tunnel that you have\nChoose one";
        let usual = Some(file.get("TURNPOST_REACH").unwrap_or(by_hand.word()).to_owned());
        let reach = Question { text, flag: "--reach", given: &self.reach, usual }.ask(Reach::read)?;
        file.set("TURNPOST_REACH", Some(reach.word()));
        file.set("TURNPOST_MAIL_ONLY", (reach == Reach::Mail).then_some("true"));
        if reach == Reach::Mail {
            file.set("TURNPOST_PUBLIC_URL", None);
            return Ok(reach);
        }

        let text = if reach == Reach::Domain { "The domain" } else { "The URL that players will open" };
        let usual = file.get("TURNPOST_PUBLIC_URL").map(str::to_owned);
        let url = Question { text, flag: "--public-url", given: &self.public_url, usual }.ask(|typed| {
            let url = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
            Ok(url.parse::<PublicUrl>()?.to_string())
        })?;
        file.set("TURNPOST_PUBLIC_URL", Some(&url));
        if file.get("TURNPOST_TRUSTED_PROXIES").is_none() {
            file.set("TURNPOST_TRUSTED_PROXIES", Some("127.0.0.1"));
        }
        Ok(reach)
    }

    /// Gives the operator's own address. Any other operators stay.
    fn ask_people(&self, file: &mut EnvFile, club: &Address) -> Outcome<Address> {
        let list = |key| {
            Vec::from_iter(
                file.get(key).into_iter().flat_map(|list| list.split(',')).map(|entry| entry.trim().to_owned()),
            )
        };
        let (mut operators, mut others) = (list("TURNPOST_OPERATORS"), list("TURNPOST_HOSTS"));
        let before = (!operators.is_empty()).then(|| operators.remove(0));
        let is_open = others.is_empty() && before.is_some();
        let question = Question {
            text: "Your own mail address",
            flag: "--operator",
            given: &self.operator,
            usual: before.clone(),
        };
        let own = question.ask(|typed| match settings::address(typed)? {
            own if own.shares_mailbox_with(club) => {
                Err("that is the club's mailbox, and you need one of your own".to_owned())
            }
            own => Ok(own),
        })?;

        others.retain(|other| Some(other) != before.as_ref() && other != own.as_str());
        let usual = Some(others.join(","))
            .filter(|list| !list.is_empty())
            .unwrap_or_else(|| if is_open { ANYONE } else { NOBODY }.to_owned());
        let text = "Who else may make tables? Give addresses, @a-domain.org, or anyone";
        let others =
            Question { text, flag: "--hosts", given: &self.hosts, usual: Some(usual) }.ask(|typed| {
                match typed.to_lowercase().as_str() {
                    ANYONE => Ok(None),
                    NOBODY | "" | "no" | "none" => Ok(Some(Vec::new())),
                    _ => typed
                        .split([',', ';', ' '])
                        .filter(|entry| !entry.is_empty())
                        .map(settings::host)
                        .collect::<Result<_, _>>()
                        .map(Some),
                }
            })?;

        let with_own = |rest: Vec<String>| {
            [own.to_string()]
                .into_iter()
                .chain(rest.into_iter().filter(|other| other != own.as_str()))
                .collect::<Vec<_>>()
                .join(",")
        };
        file.set("TURNPOST_OPERATORS", Some(&with_own(operators)));
        file.set("TURNPOST_HOSTS", others.map(with_own).as_deref());
        Ok(own)
    }

    fn next_steps(
        &self,
        file: &EnvFile,
        settings: &Settings,
        reach: Reach,
        club: &Address,
        operator: &Address,
    ) -> Vec<String> {
        let mut steps = Vec::new();
        if !self.packaged {
            let named =
                if file.is_the_usual() { String::new() } else { format!(" --env-file {}", file.path.display()) };
            steps
                .push(format!("Start or restart Turnpost in this folder, and leave it running: turnpost serve{named}"));
        }
        let local = format!("http://{}", settings.listen());
        let site = file.get("TURNPOST_PUBLIC_URL").unwrap_or(&local);
        match reach {
            Reach::Domain if self.packaged => {
                steps.push(format!("See that the domain of {site} points here, and that ports 80 and 443 are open."))
            }
            Reach::Domain => steps.push(format!(
                "Have a proxy serve {site} from {local}. The Debian package brings one that needs no settings."
            )),
            Reach::Proxy => {
                steps.push(format!("Point your proxy or tunnel at {local}, and keep paths out of its logs."))
            }
            Reach::Mail => {}
        }
        if reach != Reach::Mail {
            steps.push(format!("Open {site}, sign in as {operator}, make a table and invite your friends."));
        } else {
            steps.push(format!(
                "From {operator}, mail {club} with your friends in Cc, and this as the first line: {}",
                example_command()
            ));
        }
        let program = if self.packaged { "sudo turnpostctl" } else { "turnpost" };
        steps.push(format!(
            "Once signed in, you can open {site}/admin. To get in without mail, run: {program} admin-link"
        ));
        steps
    }
}

fn example_command() -> String {
    format!("new {}", Edition::all().next().map_or("", |edition| edition.id))
}

/// The settings that the file would give any other command.
fn settings_of(file: &EnvFile) -> Outcome<Settings> {
    let command = file.under(Settings::augment_args(clap::Command::new("turnpost")));
    let matches = command.try_get_matches_from(["turnpost"]).map_err(Failure::usage)?;
    Settings::from_arg_matches(&matches).map_err(Failure::usage)
}
