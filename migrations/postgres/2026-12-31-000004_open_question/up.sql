-- The question that was open when a seat's player made a plan. No order answers it.
ALTER TABLE seats ADD COLUMN decides_in_person TEXT;
