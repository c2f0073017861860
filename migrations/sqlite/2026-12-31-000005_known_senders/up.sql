-- Other addresses from which a player has confirmed that they reply. It has no foreign key, since a row is added under
-- a table's lock, and an account is never locked after a table.
CREATE TABLE known_senders (
    account_id BIGINT NOT NULL,
    address TEXT NOT NULL,
    added_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, address)
);

-- The one answer whose held move a yes may still play.
ALTER TABLE seats ADD COLUMN held_answer BIGINT;

-- Rival moves in one reply are no longer a verdict of their own. Any answer that gives it is sent with this one.
UPDATE outbox SET job = replace(job, '"verdict":"ambiguous"', '"verdict":"dropped"') WHERE job LIKE '%"verdict":"ambiguous"%';

-- The report on a reply has two more members.
UPDATE outbox SET job = replace(job, '{"seat":{"answer":{', '{"seat":{"answer":{"held":null,"open_decision":null,')
WHERE job LIKE '{"seat":{"answer":{%';
