-- Tables, columns and settings take the names that the code has for them.
ALTER TABLE proofs RENAME TO email_tokens;
ALTER TABLE bars RENAME TO suppressions;
ALTER TABLE outbox RENAME COLUMN errand TO job;
ALTER TABLE tables RENAME COLUMN outage_millis TO downtime_millis;

UPDATE outbox SET job = replace(job, '{"proof":', '{"email_token":') WHERE job LIKE '{"proof":%';

UPDATE settings SET name = 'smtp_outage' WHERE name = 'mail_trouble';
UPDATE settings SET name = 'smtp_refusal' WHERE name = 'mail_refusal';
UPDATE settings SET name = 'imap_outage' WHERE name = 'inbox_trouble';
UPDATE settings SET name = 'imap_cursor' WHERE name = 'inbox_cursor';

-- Forms that have been sent, so that a second sending does nothing.
CREATE TABLE sent_forms (
    fingerprint TEXT PRIMARY KEY NOT NULL,
    expires_at BIGINT NOT NULL
);

-- Seats with a reply that could not be taken yet. Their deadlines wait for it.
CREATE TABLE waiting_replies (
    seat_id BIGINT PRIMARY KEY NOT NULL,
    expires_at BIGINT NOT NULL
);

INSERT INTO waiting_replies
SELECT CAST(replace(name, 'reply waits for ', '') AS BIGINT), expires_at FROM counters WHERE name LIKE 'reply waits for %';
DELETE FROM counters WHERE name LIKE 'reply waits for %';

-- A form's fingerprint cannot be told from the name of a rate limit, so all are copied. They expire within a day.
INSERT INTO sent_forms SELECT name, expires_at FROM counters;
