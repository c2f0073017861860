//! What an installation remembers about itself.

use diesel::prelude::*;

use super::schema::settings::dsl::{name, settings, value};
use super::types::word_column;
use super::{Conn, Result};

word_column! {
    Setting {
        /// Signs every link. Kept here, so that links survive a restore and work on every node.
        LinkKey = "link_key",
        /// The server's last `--public-url`, for commands that are run without one.
        PublicUrl = "public_url",
        /// The server's last `--hosts`, parted by commas, and its `--reply-address`. A mail server's pipe is run without them.
        Hosts = "hosts",
        ReplyAddress = "reply_address",
        /// Present once mail has gone to real people, after which the local mailbox stays shut.
        UsedSmtp = "used_smtp",
        /// When a worker was last running.
        Heartbeat = "heartbeat",
        /// When a gap in the heartbeat last ended.
        LastGap = "last_gap",
        /// Why mail is not going out, while it is not.
        SmtpOutage = "smtp_outage",
        /// How the server refuses mail to several addresses, until it next takes one.
        SmtpRefusal = "smtp_refusal",
        /// Why replies cannot be fetched, while they cannot.
        ImapOutage = "imap_outage",
        /// Why the daily backup cannot be made, while it cannot.
        BackupFailure = "backup_failure",
        /// How far the IMAP folder has been read.
        ImapCursor = "imap_cursor",
    }
}

pub fn get(conn: &mut Conn, setting: Setting) -> Result<Option<String>> {
    Ok(on!(conn, |c| settings.find(setting).select(value).first(c)).optional()?)
}

pub fn set(conn: &mut Conn, setting: Setting, text: &str) -> Result<()> {
    let insert = diesel::insert_into(settings).values((name.eq(setting), value.eq(text)));
    execute!(conn, insert.on_conflict(name).do_update().set(value.eq(text)))
}

/// The value that stands afterwards, whichever node got there first.
pub fn get_or_set(conn: &mut Conn, setting: Setting, text: &str) -> Result<String> {
    let insert = diesel::insert_into(settings).values((name.eq(setting), value.eq(text)));
    execute!(conn, insert.on_conflict_do_nothing())?;
    Ok(on!(conn, |c| settings.find(setting).select(value).first(c))?)
}

/// False if another node changed it first.
pub fn replace(conn: &mut Conn, setting: Setting, old: &str, new: &str) -> Result<bool> {
    let update = diesel::update(settings.find(setting).filter(value.eq(old))).set(value.eq(new));
    Ok(on!(conn, |c| update.execute(c))? == 1)
}

pub fn clear(conn: &mut Conn, setting: Setting) -> Result<()> {
    execute!(conn, diesel::delete(settings.find(setting)))
}

pub fn clear_if_mentions(conn: &mut Conn, setting: Setting, words: &str) -> Result<()> {
    let mentions = get(conn, setting)?.is_some_and(|text| text.to_lowercase().contains(&words.to_lowercase()));
    if mentions { clear(conn, setting) } else { Ok(()) }
}
