-- The hash of each link from `turnpost admin-link`, and of each browser's cookie that one has signed in.
CREATE TABLE operator_keys (
    key_hash BYTEA PRIMARY KEY NOT NULL,
    expires_at BIGINT NOT NULL
);
