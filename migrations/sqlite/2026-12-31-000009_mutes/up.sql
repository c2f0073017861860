-- `blocked` repeats `suppressions`, so that it is read with each seat's account.
ALTER TABLE accounts ADD COLUMN blocked BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE accounts SET blocked = TRUE WHERE address IN (SELECT address FROM suppressions WHERE kind = 'blocked');
CREATE INDEX blocked_accounts ON accounts (id) WHERE blocked;

-- A JSON array of the accounts that its player has muted. A seat keeps only the mutes where either side is a guest.
ALTER TABLE accounts ADD COLUMN muted TEXT NOT NULL DEFAULT '[]';
UPDATE accounts SET muted = (
    SELECT json_group_array(DISTINCT other.account_id)
    FROM seats own CROSS JOIN json_each(own.ignored) AS entry JOIN seats other ON other.id = CAST(entry.value AS BIGINT)
    WHERE own.account_id = accounts.id AND other.account_id IS NOT NULL
        -- A seat that has changed hands may have been muted for what its former player said.
        AND NOT EXISTS (SELECT 1 FROM former_players WHERE table_id = other.table_id AND seat = other.number)
)
WHERE id IN (SELECT account_id FROM seats WHERE ignored <> '[]');
UPDATE seats SET ignored = (
    SELECT json_group_array(DISTINCT other.id)
    FROM json_each(seats.ignored) AS entry JOIN seats other ON other.id = CAST(entry.value AS BIGINT)
    WHERE other.account_id IS NULL
        OR EXISTS (SELECT 1 FROM former_players WHERE table_id = other.table_id AND seat = other.number)
)
WHERE ignored <> '[]' AND account_id IS NOT NULL;

-- An empty language is one that no browser has told us yet. The first sign-in sets it.
UPDATE accounts SET browser_language = '' WHERE browser_language = 'en' AND id NOT IN (SELECT account_id FROM sessions);

-- Whether one person at most has a seat there.
ALTER TABLE tables ADD COLUMN solo BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE tables SET solo = TRUE WHERE (SELECT count(*) FROM seats WHERE table_id = tables.id AND NOT vacated) <= 1;
