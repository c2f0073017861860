//! Why a server refused a mail for good, as far as its text says.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The only one that pauses an address, so it takes positive evidence.
    NoMailbox,
    FullMailbox,
    /// Our account has sent all that it may for now.
    SendingLimit,
    /// Our address, our server, or our right to send.
    Sender,
    /// A filter, a block list, the reader's own rate limit, or the message's size or form.
    Policy,
    Unstated,
}

// Each list holds whole words and phrases, parted by commas.
const ABOUT_SENDER: &str = "sender address,sender verify,sender verification,sender domain,sender rejected,\
    sender s domain,sender unknown,from domain,reverse lookup,\
    sender invalid,invalid sender,sender user,the sender,envelope sender,return path,verification failed,your account,\
    domain of sender,from address,sendasdenied,helo,ehlo,client host,ptr,rdns,reverse dns,reverse hostname,spf,dkim,dmarc";
const SENDING_LIMIT: &str = "sending limit,sending limits,send limit,sending quota,daily limit,daily message quota,\
    limit for sending,relay limit,recipient limit,max emails per hour,submissionquotaexceededexception";
const FULL_MAILBOX: &str = "mailbox full,mailbox is full,inbox is full,over quota,overquota,storage,ящик переполнен";
const NO_MAILBOX: &str = "no such user,no such mailbox,no such recipient,no such address,no such person,no mailbox here,\
    user unknown,unknown user,unknown recipient,recipient unknown,unknown mailbox,unknown address,address unknown,\
    user not found,mailbox not found,recipient not found,recipientnotfound,address not found,account not found,\
    invalid mailbox,invalid recipient,not a valid mailbox,not a valid user,user doesn t have a,unrouteable address,\
    unroutable address,mailbox disabled,mailbox is disabled,пользователь не найден,user does not exist,\
    mailbox does not exist,recipient does not exist";
const NO_DOMAIN: &str = "host or domain name not found,host unknown";
/// What is missing may be something of ours, so these count only beside a word for the recipient.
const MISSING: &str = "doesn t exist,not exist,domain not found,не существует,존재하지 않는";
const RECIPIENT: &str = "user,mailbox,account,recipient,address,пользователь,пользователя,ящик,адрес,계정,계정입니다,사용자,\
    사용자입니다,주소,주소입니다";
/// Cisco's gateways put this before whatever the next server said.
const WRAPPER: &str = "unknown address error";
const POLICY: &str = "spam,block,blocked,blocklist,blocklisted,blacklist,blacklisted,dnsbl,rbl,spamhaus,banned,policy,\
    policies,reputation,prohibited,virus,rate,too many,temporarily,temporary,try again later,timed out,servfail";
const NO_RIGHT_TO_SEND: &str = "relay,relaying,rcpthosts,auth,authentication,authenticated,unauthenticated,log in,\
    not verified,quota";
const DISABLED: &str = "disabled,inactive,deactivated,discontinued,no longer";

impl Cause {
    /// Servers misuse status codes (RFC 3463), so clear words come before them.
    pub fn of(text: &str) -> Cause {
        Cause::with_status(text, "")
    }

    /// A report's own `status` counts only where the server that refused gave no code.
    pub fn with_status(text: &str, status: &str) -> Cause {
        let text = text.to_lowercase();
        let text = innermost(&text);
        // Addresses and links are skipped, or author@relay.example would match "relay".
        let prose = || text.split_whitespace().filter(|word| !word.contains('@') && !word.contains("://"));
        let words = prose().flat_map(|word| word.split(|c: char| !c.is_alphanumeric())).filter(|word| !word.is_empty());
        let spaced = format!(" {} ", words.collect::<Vec<_>>().join(" "));
        let says = |phrases: &str| phrases.split(',').any(|phrase| spaced.contains(&format!(" {phrase} ")));
        match prose().chain(status.split_whitespace()).filter_map(enhanced_code).find(|code| *code != (0, 0)) {
            Some((1, 90) | (4, 5) | (7, 232 | 233)) => Cause::SendingLimit,
            _ if says(SENDING_LIMIT) => Cause::SendingLimit,
            _ if says(ABOUT_SENDER) => Cause::Sender,
            Some((1, 7 | 8) | (7, 8 | 9 | 20..=27 | 57)) => Cause::Sender,
            _ if says(FULL_MAILBOX) => Cause::FullMailbox,
            Some((2, 2)) => Cause::FullMailbox,
            _ if says(POLICY) => Cause::Policy,
            // A relay that gives up passes on the last answer that it had, which was only a "later".
            _ if prose().any(is_temporary_code) => Cause::Unstated,
            _ if says(NO_MAILBOX) => Cause::NoMailbox,
            code if (says(NO_DOMAIN) || says(MISSING) && says(RECIPIENT)) && !matches!(code, Some((7, _))) => {
                Cause::NoMailbox
            }
            Some((2, 1)) if says(DISABLED) => Cause::NoMailbox,
            _ if says("quota") && says("552") => Cause::FullMailbox,
            _ if says(NO_RIGHT_TO_SEND) => Cause::Sender,
            // 5.1.3 is left out, since Sendmail gives it to every answer that begins with 553.
            Some((1, 1 | 2 | 6 | 10) | (4, 4)) => Cause::NoMailbox,
            // How Microsoft 365 says that a domain's directory has no such person.
            Some((4, 1)) if says("recipient address rejected") => Cause::NoMailbox,
            // How Outlook.com says that there is no such mailbox.
            Some((5, 0)) if says("mailbox unavailable") => Cause::NoMailbox,
            Some((2 | 3 | 6 | 7, _) | (4, 7)) => Cause::Policy,
            _ => Cause::Unstated,
        }
    }
}

/// A relay puts its own code and words before the refusal that it passes on.
fn innermost(text: &str) -> &str {
    let text = text.rsplit_once(WRAPPER).map_or(text, |(_, inner)| inner);
    let coded: Vec<(&str, (u16, u16))> = text
        .split_whitespace()
        .filter_map(|word| Some((word, enhanced_code(word)?)))
        .filter(|(_, code)| *code != (0, 0))
        .collect();
    let (Some((_, outer)), Some((_, inner))) = (coded.first(), coded.last()) else { return text };
    let first_of_inner = coded.iter().find(|(_, code)| code == inner && inner != outer);
    first_of_inner.and_then(|(word, _)| text.find(word)).map_or(text, |start| &text[start..])
}

/// The subject and detail of a permanent status code, such as `5.1.1` or `550-5.1.1`.
fn enhanced_code(word: &str) -> Option<(u16, u16)> {
    let code = word.trim_matches(|c: char| !c.is_ascii_digit()).rsplit(['-', '\'']).next()?;
    let (subject, detail) = code.strip_prefix("5.")?.split_once('.')?;
    Some((subject.parse().ok()?, detail.parse().ok()?))
}

/// As in `4.1.1`.
fn is_temporary_code(word: &str) -> bool {
    let parts: Vec<&str> = word.split('.').collect();
    matches!(parts[..], ["4", subject, detail] if subject.parse::<u8>().is_ok() && detail.parse::<u8>().is_ok())
}
