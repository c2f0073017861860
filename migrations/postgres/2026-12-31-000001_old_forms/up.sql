-- What only earlier releases wrote takes the form that is written now.

-- The report on a reply has two more members.
UPDATE outbox SET job = replace(job, '{"seat":{"answer":{', '{"seat":{"answer":{"account_request":null,"closest":null,')
WHERE job LIKE '{"seat":{"answer":{"is_last":%';

-- Orders no longer improvise. A mail about one that did becomes a mail on where the table stands, which lists that move.
-- That kind of mail goes even to a player who has unsubscribed, so theirs is dropped.
DELETE FROM outbox
WHERE job LIKE '{"seat":{"improvised":%' AND due_at IS NOT NULL AND seat_id IN (
    SELECT seats.id FROM seats JOIN accounts ON accounts.id = seats.account_id WHERE accounts.delivery = 'none'
);
UPDATE outbox
SET job = '{"seat":{"answer":{"account_request":null,"closest":null,"is_last":false,"is_misaddressed":false,'
    || '"message_id":"","outcomes":[],"skipped":[],"wants_help":false,"wants_status":true,"wrote_in_quote":false}}}'
WHERE job LIKE '{"seat":{"improvised":%';

-- A season's opening is a reason of its own.
UPDATE outbox SET job = '{"seat":{"season_opened":{}}}'
WHERE job = '{"seat":{"started":{}}}' AND seat_id IN (
    SELECT seats.id FROM seats JOIN tables ON tables.id = seats.table_id
    WHERE tables.season_id IS NOT NULL AND seats.mailed_event = 0
);

-- Every mailed link names the form that asked for it. No form has the empty name, so none takes these links' codes.
UPDATE email_tokens SET asked_by = '' WHERE asked_by IS NULL;
ALTER TABLE email_tokens ALTER COLUMN asked_by SET NOT NULL;

-- Whoever handed a seat to a substitute is a former player. Their name was not kept, and event 0 gives it to no event.
INSERT INTO former_players (id, table_id, seat, until_event, name, account_id)
SELECT invitations.id, invitations.table_id, seats.number, 0, '', invitations.inviter_id
FROM invitations JOIN seats ON seats.id = invitations.substitute_for
WHERE invitations.answer = 'accepted' AND invitations.inviter_id IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM former_players AS known
    WHERE known.table_id = invitations.table_id AND known.seat = seats.number AND known.account_id = invitations.inviter_id
);

-- A pause that has only its event began at that event's time.
UPDATE tables SET paused_at = (
    SELECT round(extract(epoch FROM substring(public FROM '"at":"([^"]+)"')::timestamptz) * 1000)
    FROM events
    WHERE events.table_id = tables.id AND public LIKE '%"what":{"paused":{}}}'
    ORDER BY number DESC LIMIT 1
)
WHERE paused_at IS NULL AND stage = 'playing';
