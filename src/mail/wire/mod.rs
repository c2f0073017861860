//! Mail on the wire: messages, SMTP, DKIM and IMAP.
