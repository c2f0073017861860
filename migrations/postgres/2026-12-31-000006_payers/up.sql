-- Who caused a mail, whether it counts against their hourly allowance, and when it was last tried. Older mail is nobody's.
ALTER TABLE outbox ADD COLUMN payer TEXT NOT NULL DEFAULT 'site';
ALTER TABLE outbox ADD COLUMN is_extra BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE outbox ADD COLUMN tried_at BIGINT;
CREATE INDEX outbox_by_payer ON outbox (payer, tried_at);
CREATE INDEX outbox_extras ON outbox (payer, created_at) WHERE is_extra;
