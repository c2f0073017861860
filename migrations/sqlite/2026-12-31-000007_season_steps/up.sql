-- What is still to be done at a season's tables, and the id of the last table at which it has been done.
ALTER TABLE seasons ADD COLUMN pending TEXT;
ALTER TABLE seasons ADD COLUMN swept_to TEXT;

-- The tables that a season has yet to open. `entrants` is a JSON array of their ids, in order of seat.
CREATE TABLE planned_tables (
    season_id TEXT NOT NULL REFERENCES seasons,
    table_id TEXT NOT NULL,
    entrants TEXT NOT NULL,
    secret BLOB NOT NULL,
    PRIMARY KEY (season_id, table_id)
);
CREATE INDEX tables_of_season ON tables (season_id, id) WHERE season_id IS NOT NULL;

-- Whether a table's pause is its season's, and how often its players have paused it themselves.
ALTER TABLE tables ADD COLUMN paused_by_season BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE tables ADD COLUMN own_pauses INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET paused_by_season = TRUE
WHERE stage = 'playing' AND season_id IN (SELECT id FROM seasons WHERE paused_until IS NOT NULL);
