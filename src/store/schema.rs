//! The tables of `migrations/`, in types that SQLite and PostgreSQL share.

diesel::table! {
    settings (name) {
        name -> Text,
        value -> Text,
    }
}

diesel::table! {
    accounts (id) {
        id -> BigInt,
        address -> Text,
        name -> Text,
        generation -> BigInt,
        chosen_language -> Nullable<Text>,
        browser_language -> Text,
        zone -> Text,
        delivery -> Text,
        digest_hour -> Integer,
        quiet_from -> Nullable<Integer>,
        quiet_until -> Nullable<Integer>,
        bounce -> Nullable<Text>,
        vacation_until -> Nullable<BigInt>,
        vacation_year -> Integer,
        vacation_days -> Integer,
        created_at -> BigInt,
        confirmations -> Bool,
        public_page -> Bool,
        last_delivery -> Text,
        blocked -> Bool,
        muted -> Text,
    }
}

diesel::table! {
    operator_keys (key_hash) {
        key_hash -> Binary,
        expires_at -> BigInt,
    }
}

diesel::table! {
    sessions (token_hash) {
        token_hash -> Binary,
        account_id -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    email_tokens (id) {
        id -> BigInt,
        address -> Text,
        account_id -> Nullable<BigInt>,
        next_page -> Text,
        language -> Text,
        created_at -> BigInt,
        expires_at -> BigInt,
        asked_by -> Text,
    }
}

diesel::table! {
    suppressions (address, kind) {
        address -> Text,
        kind -> Text,
    }
}

diesel::table! {
    tables (id) {
        id -> Text,
        game -> Text,
        secret -> Binary,
        stage -> Text,
        origin -> Text,
        host_id -> Nullable<BigInt>,
        listed -> Bool,
        join_generation -> BigInt,
        rematch -> Nullable<Text>,
        downtime_millis -> BigInt,
        last_event -> Integer,
        created_at -> BigInt,
        due_at -> Nullable<BigInt>,
        name -> Text,
        season_id -> Nullable<Text>,
        waiting_since -> Nullable<BigInt>,
        hidden -> Text,
        removed -> Text,
        is_full -> Bool,
        unattended -> Bool,
        downtimes -> Text,
        paused_at -> Nullable<BigInt>,
        paused_by_season -> Bool,
        own_pauses -> Integer,
        solo -> Bool,
        starts_itself -> Bool,
        closed_at -> Nullable<Integer>,
    }
}

diesel::table! {
    events (table_id, number) {
        table_id -> Text,
        number -> Integer,
        public -> Text,
        private -> Text,
        hash -> Binary,
    }
}

diesel::table! {
    tombstones (table_id) {
        table_id -> Text,
        purged_at -> BigInt,
    }
}

diesel::table! {
    seats (id) {
        id -> BigInt,
        table_id -> Text,
        number -> Integer,
        name -> Text,
        account_id -> Nullable<BigInt>,
        generation -> BigInt,
        vacated -> Bool,
        bot -> Text,
        language -> Nullable<Text>,
        awaited -> Bool,
        mailed_decision -> Nullable<Text>,
        mailed_event -> Integer,
        mailed_talk -> Integer,
        mail_error -> Nullable<Text>,
        clock_event -> Integer,
        clock -> Text,
        nudged_at -> Nullable<BigInt>,
        votes -> Text,
        orders -> Nullable<Text>,
        notes -> Text,
        last_plan -> Nullable<Text>,
        opportunity -> Integer,
        muted -> Bool,
        ignored -> Text,
        decides_in_person -> Nullable<Text>,
        held_answer -> Nullable<BigInt>,
    }
}

diesel::table! {
    invitations (id) {
        id -> BigInt,
        table_id -> Nullable<Text>,
        substitute_for -> Nullable<BigInt>,
        season_id -> Nullable<Text>,
        replaces -> Nullable<BigInt>,
        address -> Text,
        name -> Text,
        address_shown -> Bool,
        inviter_id -> Nullable<BigInt>,
        answer -> Text,
        generation -> Nullable<BigInt>,
        sends -> Integer,
        mail_error -> Nullable<Text>,
    }
}

diesel::table! {
    talk (table_id, number) {
        table_id -> Text,
        number -> Integer,
        speaker_id -> BigInt,
        listener_id -> Nullable<BigInt>,
        account_id -> Nullable<BigInt>,
        text -> Text,
        said_at -> BigInt,
    }
}

diesel::table! {
    outbox (id) {
        id -> BigInt,
        job -> Text,
        seat_id -> Nullable<BigInt>,
        created_at -> BigInt,
        due_at -> Nullable<BigInt>,
        attempts -> Integer,
        address -> Nullable<Text>,
        error -> Nullable<Text>,
        sent_at -> Nullable<BigInt>,
        bounced -> Bool,
        leader_id -> Nullable<BigInt>,
        priority -> Integer,
        wanted_at -> BigInt,
        counted_at -> Nullable<BigInt>,
        refusal -> Nullable<Text>,
        payer -> Text,
        is_extra -> Bool,
        tried_at -> Nullable<BigInt>,
    }
}

diesel::table! {
    mailbox (id) {
        id -> BigInt,
        address -> Text,
        subject -> Text,
        text -> Text,
        html -> Text,
        sent_at -> BigInt,
    }
}

diesel::table! {
    inbox (fingerprint) {
        fingerprint -> Binary,
        received_at -> BigInt,
    }
}

diesel::table! {
    counters (name) {
        name -> Text,
        count -> Integer,
        expires_at -> BigInt,
    }
}

diesel::table! {
    sent_forms (fingerprint) {
        fingerprint -> Text,
        expires_at -> BigInt,
    }
}

diesel::table! {
    known_senders (account_id, address) {
        account_id -> BigInt,
        address -> Text,
        added_at -> BigInt,
    }
}

diesel::table! {
    waiting_replies (seat_id) {
        seat_id -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    seasons (id) {
        id -> Text,
        name -> Text,
        game -> Text,
        options -> Text,
        deadline_millis -> Nullable<BigInt>,
        seats -> Integer,
        games_each -> Integer,
        organiser_id -> Nullable<BigInt>,
        stage -> Text,
        paused_until -> Nullable<BigInt>,
        join_generation -> BigInt,
        next_id -> Nullable<Text>,
        created_at -> BigInt,
        pending -> Nullable<Text>,
        swept_to -> Nullable<Text>,
        format -> Integer,
        secret -> Nullable<Binary>,
        closed -> Bool,
    }
}

diesel::table! {
    planned_tables (season_id, table_id) {
        season_id -> Text,
        table_id -> Text,
        entrants -> Text,
        secret -> Binary,
    }
}

diesel::table! {
    entrants (id) {
        id -> BigInt,
        season_id -> Text,
        name -> Text,
        membership -> Text,
        account_id -> Nullable<BigInt>,
        replaces -> Nullable<BigInt>,
        number -> Integer,
        generation -> BigInt,
        shout -> Text,
        asks_out -> Bool,
        excused -> Bool,
        was_absent -> Bool,
    }
}

diesel::table! {
    sittings (table_id, seat, since) {
        table_id -> Text,
        seat -> Integer,
        since -> Integer,
        season_id -> Text,
        entrant_id -> BigInt,
        given_up -> Bool,
        place -> Nullable<Integer>,
        points -> Nullable<Integer>,
        answers -> Integer,
        waited_millis -> BigInt,
        timeouts -> Integer,
        score -> Integer,
        missed -> Integer,
        has_moved -> Bool,
    }
}

diesel::table! {
    former_players (id) {
        id -> BigInt,
        table_id -> Text,
        seat -> Integer,
        until_event -> Integer,
        name -> Text,
        account_id -> Nullable<BigInt>,
    }
}

diesel::table! {
    ended_links (seat_id, reason) {
        seat_id -> BigInt,
        reason -> Text,
        generation -> BigInt,
        table_id -> Text,
    }
}

diesel::table! {
    event_agents (table_id, event) {
        table_id -> Text,
        event -> Integer,
        role -> Text,
        account_id -> Nullable<BigInt>,
        seat -> Nullable<Integer>,
    }
}

diesel::table! {
    season_acts (id) {
        id -> BigInt,
        season_id -> Text,
        done_at -> BigInt,
        kind -> Text,
        role -> Text,
        account_id -> Nullable<BigInt>,
        entrant_id -> Nullable<BigInt>,
        table_id -> Nullable<Text>,
        grounds -> Nullable<Text>,
    }
}

diesel::joinable!(entrants -> accounts (account_id));
diesel::joinable!(sittings -> entrants (entrant_id));
diesel::joinable!(sittings -> tables (table_id));
diesel::joinable!(seats -> accounts (account_id));
diesel::joinable!(seats -> tables (table_id));
diesel::joinable!(sessions -> accounts (account_id));

diesel::allow_tables_to_appear_in_same_query!(
    accounts,
    entrants,
    events,
    invitations,
    outbox,
    seasons,
    seats,
    sessions,
    sittings,
    tables,
    talk
);
