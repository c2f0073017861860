-- An invitation is to a table or to a season. With `substitute_for` or `replaces`, it is to take over there.
ALTER TABLE invitations ALTER COLUMN table_id DROP NOT NULL;
ALTER TABLE invitations RENAME COLUMN seat_generation TO generation;
ALTER TABLE invitations ADD COLUMN season_id TEXT REFERENCES seasons;
ALTER TABLE invitations ADD COLUMN replaces BIGINT;
ALTER TABLE invitations ADD CHECK ((table_id IS NULL) <> (season_id IS NULL));
CREATE INDEX invitations_by_season ON invitations (season_id) WHERE season_id IS NOT NULL;

-- An invitation keeps the id and the generation that its line on the roster had, so its link still works.
INSERT INTO invitations (
    id, season_id, replaces, address, name, address_shown, inviter_id, answer, generation, sends, mail_error
)
SELECT
    entrants.id, season_id, replaces, address, entrants.name, TRUE, seasons.organiser_id,
    CASE membership WHEN 'invited' THEN 'pending' ELSE membership END,
    generation,
    CASE
        -- It was declined by a refusal of all invitations, and never sent.
        WHEN membership = 'declined' AND NOT EXISTS (
            SELECT 1 FROM outbox
            WHERE outbox.address = entrants.address AND job = '{"season_invitation":{"id":' || entrants.id || '}}'
        ) THEN 0
        ELSE (
            SELECT count(*) FROM entrants AS earlier
            WHERE earlier.season_id = entrants.season_id AND earlier.address = entrants.address
                AND coalesce(earlier.replaces, 0) = coalesce(entrants.replaces, 0) AND earlier.number <= entrants.number
        )
    END,
    mail_error
FROM entrants JOIN seasons ON seasons.id = entrants.season_id
WHERE address IS NOT NULL;

UPDATE outbox SET job = replace(job, '{"season_invitation', '{"invitation') WHERE job LIKE '{"season_invitation%';

-- The roster now holds only those who have joined.
DELETE FROM entrants WHERE address IS NOT NULL;
UPDATE entrants SET membership = 'left' WHERE membership = 'declined';
DROP INDEX entrants_by_address;
ALTER TABLE entrants DROP COLUMN address;
ALTER TABLE entrants DROP COLUMN mail_error;
