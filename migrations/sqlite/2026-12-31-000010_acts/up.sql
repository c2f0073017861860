-- Who caused an event such as a pause, or who hid the words of a join or a move. The log does not say.
CREATE TABLE event_agents (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    event INTEGER NOT NULL,
    role TEXT NOT NULL,
    account_id BIGINT,
    seat INTEGER,
    PRIMARY KEY (table_id, event)
);

-- One mail now tells of every such event that its reader has not heard of.
UPDATE outbox SET job = '{"seat":{"changed":{}}}' WHERE job LIKE '{"seat":{"seat_changed":%';

-- What a season's organiser and the operator have done to it.
CREATE TABLE season_acts (
    id INTEGER PRIMARY KEY NOT NULL,
    season_id TEXT NOT NULL REFERENCES seasons,
    done_at BIGINT NOT NULL,
    kind TEXT NOT NULL,
    role TEXT NOT NULL,
    account_id BIGINT,
    entrant_id BIGINT,
    table_id TEXT,
    grounds TEXT
);
CREATE INDEX acts_of_season ON season_acts (season_id, id);

-- A season that has ended keeps format 1, and so its ranks. Only a new one has a secret, since that must come before
-- anyone joins. `closed` is set while bots finish its tables, and each table's `closed_at` is the event before they began.
ALTER TABLE seasons ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
ALTER TABLE seasons ADD COLUMN secret BLOB;
ALTER TABLE seasons ADD COLUMN closed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE tables ADD COLUMN closed_at INTEGER;
UPDATE seasons SET format = 2
WHERE stage = 'lobby' OR id IN (SELECT season_id FROM tables WHERE stage = 'playing');

ALTER TABLE entrants ADD COLUMN shout TEXT NOT NULL DEFAULT '';
ALTER TABLE entrants ADD COLUMN asks_out BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE entrants ADD COLUMN excused BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE entrants ADD COLUMN was_absent BOOLEAN NOT NULL DEFAULT FALSE;

-- The worker fills these in from the logs, as it updates each table of a season in play.
ALTER TABLE sittings ADD COLUMN score INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sittings ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sittings ADD COLUMN has_moved BOOLEAN NOT NULL DEFAULT TRUE;
UPDATE seasons SET pending = 'updating' WHERE format = 2 AND stage = 'playing' AND pending IS NULL;
