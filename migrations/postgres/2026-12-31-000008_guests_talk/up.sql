-- What a guest said before giving their seat an address belongs to that account.
UPDATE talk SET account_id = (SELECT account_id FROM seats WHERE seats.id = talk.speaker_id)
WHERE account_id IS NULL AND speaker_id IN (
    SELECT id FROM seats
    WHERE account_id IS NOT NULL AND NOT EXISTS (
        SELECT 1 FROM former_players WHERE former_players.table_id = seats.table_id AND former_players.seat = seats.number
    )
);
