-- A seat's clock is one value: stopped, suspended, silence_announced, or running with its deadline and its reminders.
ALTER TABLE seats ADD COLUMN clock TEXT NOT NULL DEFAULT 'stopped';

UPDATE seats SET clock = CASE
    WHEN deadline_at IS NOT NULL THEN 'running ' || deadline_at || ' ' || reminders
    WHEN table_id IN (SELECT table_id FROM events WHERE number = 1 AND public LIKE '%"deadline_seconds":null%')
        THEN CASE WHEN reminders > 0 THEN 'silence_announced' ELSE 'stopped' END
    WHEN awaited THEN 'suspended'
    ELSE 'stopped'
END;

ALTER TABLE seats DROP COLUMN deadline_at;
ALTER TABLE seats DROP COLUMN reminders;
