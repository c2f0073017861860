//! The mail providers whose servers are known. `docs/mail.md` says where each fact is from.

use crate::person::Address;

pub struct Provider {
    pub name: &'static str,
    domains: &'static [&'static str],
    pub smtp: &'static str,
    pub imap: &'static str,
    /// What its account needs before a program can use it.
    pub needs: &'static str,
    /// It takes no password.
    pub needs_token: bool,
    pub mails_a_day: Option<&'static str>,
}

const PASSWORD_ONLY: Provider =
    Provider { name: "", domains: &[], smtp: "", imap: "", needs: "", needs_token: false, mails_a_day: None };

const PROVIDERS: [Provider; 7] = [
    Provider {
        name: "Gmail",
        domains: &["gmail.com", "googlemail.com"],
        smtp: "smtps://smtp.gmail.com",
        imap: "imaps://imap.gmail.com",
        needs: "an app password, and not the account's own. Switch on 2-Step Verification, and make one at \
                https://myaccount.google.com/apppasswords",
        mails_a_day: Some("500"),
        ..PASSWORD_ONLY
    },
    Provider {
        name: "Fastmail",
        domains: &["fastmail.com", "fastmail.fm"],
        smtp: "smtps://smtp.fastmail.com",
        imap: "imaps://imap.fastmail.com",
        needs: "an app password with access to mail, from the security settings, and a plan that has IMAP",
        ..PASSWORD_ONLY
    },
    Provider {
        name: "iCloud",
        domains: &["icloud.com", "me.com", "mac.com"],
        smtp: "smtp://smtp.mail.me.com:587?tls=required",
        imap: "imaps://imap.mail.me.com",
        needs: "an app-specific password. Switch on two-factor authentication, and make one in your Apple account, under \
                Sign-In and Security",
        ..PASSWORD_ONLY
    },
    Provider {
        name: "Yandex",
        domains: &["yandex.ru", "yandex.com", "yandex.by", "yandex.kz", "ya.ru"],
        smtp: "smtps://smtp.yandex.com",
        imap: "imaps://imap.yandex.com",
        needs: "IMAP switched on in its mail settings, and an app password for mail, made in Yandex ID",
        ..PASSWORD_ONLY
    },
    Provider {
        name: "Mail.ru",
        domains: &["mail.ru", "inbox.ru", "list.ru", "bk.ru", "internet.ru"],
        smtp: "smtps://smtp.mail.ru",
        imap: "imaps://imap.mail.ru",
        needs: "a password for an external application: https://help.mail.ru/mail/security/protection/external",
        ..PASSWORD_ONLY
    },
    Provider {
        name: "Naver",
        domains: &["naver.com"],
        smtp: "smtp://smtp.naver.com:587?tls=required",
        imap: "imaps://imap.naver.com",
        needs: "IMAP/SMTP switched on in its mail settings, and with two-step verification an application password",
        ..PASSWORD_ONLY
    },
    Provider {
        name: "Outlook.com",
        domains: &["outlook.com", "hotmail.com", "live.com", "msn.com"],
        smtp: "smtp://smtp-mail.outlook.com:587?tls=required",
        imap: "imaps://outlook.office365.com",
        needs: "IMAP switched on, and an OAuth token, since it takes no password. Set up a program that prints one, such as \
                mutt_oauth2.py or oama",
        needs_token: true,
        ..PASSWORD_ONLY
    },
];

pub fn of(address: &Address) -> Option<&'static Provider> {
    PROVIDERS.iter().find(|provider| provider.domains.contains(&address.domain()))
}
