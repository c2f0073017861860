-- A table that was made by mail starts once everyone has answered.
ALTER TABLE tables ADD COLUMN starts_itself BOOLEAN NOT NULL DEFAULT FALSE;

-- A reply that asked for a vacation or to unsubscribe used to be sent a link. It now gets the help, which has the words.
UPDATE outbox SET job = replace(job, '"wants_help":false', '"wants_help":true')
WHERE job LIKE '{"seat":{"answer":%' AND (job LIKE '%"account_request":{%' OR job LIKE '%"account_request":"%');
UPDATE outbox
SET job = regexp_replace(job, '"account_request":(null|"unsubscribe"|[{]"vacation":[{][^}]*[}][}])', '"enquiries":[]')
WHERE job LIKE '{"seat":{"answer":%';
