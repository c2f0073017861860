-- Times are milliseconds since 1970 in UTC.

CREATE TABLE settings (
    name TEXT PRIMARY KEY NOT NULL,
    value TEXT NOT NULL
);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY NOT NULL,
    address TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    generation BIGINT NOT NULL,
    chosen_language TEXT,
    browser_language TEXT NOT NULL,
    zone TEXT NOT NULL,
    delivery TEXT NOT NULL,
    digest_hour INTEGER NOT NULL,
    quiet_from INTEGER,
    quiet_until INTEGER,
    bounce TEXT,
    vacation_until BIGINT,
    vacation_year INTEGER NOT NULL,
    vacation_days INTEGER NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE sessions (
    token_hash BLOB PRIMARY KEY NOT NULL,
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account_id);

-- A mailed link that proves an address: to sign in, or with an account to move it there.
CREATE TABLE proofs (
    id INTEGER PRIMARY KEY NOT NULL,
    address TEXT NOT NULL,
    account_id BIGINT REFERENCES accounts ON DELETE CASCADE,
    next_page TEXT NOT NULL,
    language TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- Addresses that get no invitations, at their owner's wish, or nothing at all, at the operator's.
CREATE TABLE bars (
    address TEXT NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (address, kind)
);

-- `game`, `stage` and `last_event` repeat the log, as an index.
CREATE TABLE tables (
    id TEXT PRIMARY KEY NOT NULL,
    game TEXT NOT NULL,
    secret BLOB NOT NULL,
    stage TEXT NOT NULL,
    origin TEXT NOT NULL,
    host_id BIGINT REFERENCES accounts ON DELETE SET NULL,
    listed BOOLEAN NOT NULL,
    join_generation BIGINT NOT NULL,
    rematch TEXT,
    outage_millis BIGINT NOT NULL,
    last_event INTEGER NOT NULL,
    created_at BIGINT NOT NULL,
    due_at BIGINT
) WITHOUT ROWID;
CREATE INDEX tables_by_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_by_host ON tables (host_id) WHERE host_id IS NOT NULL;
CREATE INDEX tables_listed ON tables (created_at) WHERE listed;

CREATE TABLE events (
    table_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    public TEXT NOT NULL,
    private TEXT NOT NULL,
    hash BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE tombstones (
    table_id TEXT PRIMARY KEY NOT NULL,
    purged_at BIGINT NOT NULL
);

CREATE TRIGGER events_never_change BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

CREATE TRIGGER events_never_go BEFORE DELETE ON events
WHEN NOT EXISTS (SELECT 1 FROM tombstones WHERE table_id = OLD.table_id)
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

-- REPLACE deletes without firing the trigger above, so inserts are guarded too.
CREATE TRIGGER events_only_append BEFORE INSERT ON events
WHEN EXISTS (SELECT 1 FROM events WHERE table_id = NEW.table_id AND number >= NEW.number)
    OR EXISTS (SELECT 1 FROM tombstones WHERE table_id = NEW.table_id)
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

-- A tombstone takes the whole table with it, so it never opens the way to deleting one event.
CREATE TRIGGER tombstones_purge AFTER INSERT ON tombstones
BEGIN
    DELETE FROM events WHERE table_id = NEW.table_id;
    DELETE FROM tables WHERE id = NEW.table_id;
END;

CREATE TRIGGER tombstones_never_change BEFORE UPDATE ON tombstones
BEGIN SELECT RAISE(ABORT, 'tombstones never change'); END;

-- `awaited` repeats the log, as an index.
CREATE TABLE seats (
    id INTEGER PRIMARY KEY NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    account_id BIGINT REFERENCES accounts ON DELETE SET NULL,
    generation BIGINT NOT NULL,
    vacated BOOLEAN NOT NULL,
    bot TEXT NOT NULL,
    language TEXT,
    awaited BOOLEAN NOT NULL,
    mailed_decision TEXT,
    mailed_event INTEGER NOT NULL,
    mailed_talk INTEGER NOT NULL,
    mail_error TEXT,
    clock_event INTEGER NOT NULL,
    deadline_at BIGINT,
    reminders INTEGER NOT NULL,
    nudged_at BIGINT,
    votes TEXT NOT NULL,
    orders TEXT,
    notes TEXT NOT NULL,
    UNIQUE (table_id, account_id)
);
CREATE INDEX seats_by_account ON seats (account_id) WHERE account_id IS NOT NULL;

-- With `substitute_for`, an invitation to take over that seat.
CREATE TABLE invitations (
    id INTEGER PRIMARY KEY NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    address TEXT NOT NULL,
    name TEXT NOT NULL,
    address_shown BOOLEAN NOT NULL,
    inviter_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    substitute_for BIGINT,
    answer TEXT NOT NULL,
    seat_generation BIGINT,
    sends INTEGER NOT NULL,
    mail_error TEXT
);
CREATE INDEX invitations_by_table ON invitations (table_id);
CREATE INDEX invitations_by_address ON invitations (address);
CREATE INDEX invitations_by_inviter ON invitations (inviter_id);

-- With `listener_id`, a whisper.
CREATE TABLE talk (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    speaker_id BIGINT NOT NULL,
    listener_id BIGINT,
    account_id BIGINT REFERENCES accounts ON DELETE CASCADE,
    text TEXT NOT NULL,
    said_at BIGINT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE INDEX talk_by_account ON talk (account_id) WHERE account_id IS NOT NULL;

-- `errand` says what to write about; the words are made when it is sent. Queued while `due_at` is set.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY NOT NULL,
    errand TEXT NOT NULL,
    seat_id BIGINT,
    created_at BIGINT NOT NULL,
    due_at BIGINT,
    attempts INTEGER NOT NULL,
    address TEXT,
    error TEXT,
    sent_at BIGINT,
    bounced BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX outbox_by_address ON outbox (address) WHERE address IS NOT NULL;
CREATE INDEX outbox_by_due ON outbox (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_by_seat ON outbox (seat_id) WHERE seat_id IS NOT NULL;

-- Mail "sent" with no SMTP server.
CREATE TABLE mailbox (
    id INTEGER PRIMARY KEY NOT NULL,
    address TEXT NOT NULL,
    subject TEXT NOT NULL,
    text TEXT NOT NULL,
    html TEXT NOT NULL,
    sent_at BIGINT NOT NULL
);

-- Mail that has arrived, so that the same message acts once.
CREATE TABLE inbox (
    fingerprint BLOB PRIMARY KEY NOT NULL,
    received_at BIGINT NOT NULL
);
CREATE INDEX inbox_by_time ON inbox (received_at);

-- Rate limits, kept here so that they hold across restarts and nodes.
CREATE TABLE counters (
    name TEXT PRIMARY KEY NOT NULL,
    count INTEGER NOT NULL,
    expires_at BIGINT NOT NULL
);
