--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: guard_events(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.guard_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'DELETE' THEN
        IF EXISTS (SELECT 1 FROM tombstones WHERE table_id = OLD.table_id) THEN
            RETURN OLD;
        END IF;
    ELSIF NOT EXISTS (SELECT 1 FROM events WHERE table_id = NEW.table_id AND number >= NEW.number)
        AND NOT EXISTS (SELECT 1 FROM tombstones WHERE table_id = NEW.table_id) THEN
        RETURN NEW;
    END IF;
    RAISE EXCEPTION 'events are append-only';
END $$;


--
-- Name: purge_table(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.purge_table() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM events WHERE table_id = NEW.table_id;
    DELETE FROM tables WHERE id = NEW.table_id;
    RETURN NULL;
END $$;


--
-- Name: refuse_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '% are append-only', TG_TABLE_NAME;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: __diesel_schema_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.__diesel_schema_migrations (
    version character varying(50) NOT NULL,
    run_on timestamp without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


--
-- Name: accounts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.accounts (
    id bigint NOT NULL,
    address text NOT NULL,
    name text NOT NULL,
    generation bigint NOT NULL,
    chosen_language text,
    browser_language text NOT NULL,
    zone text NOT NULL,
    delivery text NOT NULL,
    digest_hour integer NOT NULL,
    quiet_from integer,
    quiet_until integer,
    bounce text,
    vacation_until bigint,
    vacation_year integer NOT NULL,
    vacation_days integer NOT NULL,
    created_at bigint NOT NULL,
    confirmations boolean DEFAULT true NOT NULL,
    public_page boolean DEFAULT false NOT NULL,
    last_delivery text DEFAULT 'instant'::text NOT NULL
);


--
-- Name: bars; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bars (
    address text NOT NULL,
    kind text NOT NULL
);


--
-- Name: counters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.counters (
    name text NOT NULL,
    count integer NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: ended_links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ended_links (
    seat_id bigint NOT NULL,
    reason text NOT NULL,
    generation bigint NOT NULL,
    table_id text NOT NULL
);


--
-- Name: entrants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entrants (
    id bigint NOT NULL,
    season_id text NOT NULL,
    name text NOT NULL,
    membership text NOT NULL,
    account_id bigint,
    address text,
    replaces bigint,
    mail_error text,
    number integer NOT NULL,
    generation bigint NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    table_id text NOT NULL,
    number integer NOT NULL,
    public text NOT NULL,
    private text NOT NULL,
    hash bytea NOT NULL
);


--
-- Name: former_players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.former_players (
    id bigint NOT NULL,
    table_id text NOT NULL,
    seat integer NOT NULL,
    until_event integer NOT NULL,
    name text NOT NULL,
    account_id bigint
);


--
-- Name: inbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.inbox (
    fingerprint bytea NOT NULL,
    received_at bigint NOT NULL
);


--
-- Name: invitations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invitations (
    id bigint NOT NULL,
    table_id text NOT NULL,
    address text NOT NULL,
    name text NOT NULL,
    address_shown boolean NOT NULL,
    inviter_id bigint,
    substitute_for bigint,
    answer text NOT NULL,
    seat_generation bigint,
    sends integer NOT NULL,
    mail_error text
);


--
-- Name: mailbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mailbox (
    id bigint NOT NULL,
    address text NOT NULL,
    subject text NOT NULL,
    text text NOT NULL,
    html text NOT NULL,
    sent_at bigint NOT NULL
);


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    id bigint NOT NULL,
    errand text NOT NULL,
    seat_id bigint,
    created_at bigint NOT NULL,
    due_at bigint,
    attempts integer NOT NULL,
    address text,
    error text,
    sent_at bigint,
    bounced boolean DEFAULT false NOT NULL,
    leader_id bigint,
    priority integer DEFAULT 2 NOT NULL,
    wanted_at bigint DEFAULT 0 NOT NULL,
    counted_at bigint,
    refusal text
);


--
-- Name: proofs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.proofs (
    id bigint NOT NULL,
    address text NOT NULL,
    account_id bigint,
    next_page text NOT NULL,
    language text NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    asked_by text
);


--
-- Name: seasons; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seasons (
    id text NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    options text NOT NULL,
    deadline_millis bigint,
    seats integer NOT NULL,
    games_each integer NOT NULL,
    organiser_id bigint,
    stage text NOT NULL,
    paused_until bigint,
    join_generation bigint NOT NULL,
    next_id text,
    created_at bigint NOT NULL
);


--
-- Name: seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seats (
    id bigint NOT NULL,
    table_id text NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    account_id bigint,
    generation bigint NOT NULL,
    vacated boolean NOT NULL,
    bot text NOT NULL,
    language text,
    awaited boolean NOT NULL,
    mailed_decision text,
    mailed_event integer NOT NULL,
    mailed_talk integer NOT NULL,
    mail_error text,
    clock_event integer NOT NULL,
    deadline_at bigint,
    reminders integer NOT NULL,
    nudged_at bigint,
    votes text NOT NULL,
    orders text,
    notes text NOT NULL,
    last_plan text,
    opportunity integer DEFAULT 0 NOT NULL,
    muted boolean DEFAULT false NOT NULL,
    ignored text DEFAULT '[]'::text NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    token_hash bytea NOT NULL,
    account_id bigint NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: sittings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sittings (
    table_id text NOT NULL,
    seat integer NOT NULL,
    since integer NOT NULL,
    season_id text NOT NULL,
    entrant_id bigint NOT NULL,
    given_up boolean NOT NULL,
    place integer,
    points integer,
    answers integer NOT NULL,
    waited_millis bigint NOT NULL,
    timeouts integer NOT NULL
);


--
-- Name: tables; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tables (
    id text NOT NULL,
    game text NOT NULL,
    secret bytea NOT NULL,
    stage text NOT NULL,
    origin text NOT NULL,
    host_id bigint,
    listed boolean NOT NULL,
    join_generation bigint NOT NULL,
    rematch text,
    outage_millis bigint NOT NULL,
    last_event integer NOT NULL,
    created_at bigint NOT NULL,
    due_at bigint,
    name text DEFAULT ''::text NOT NULL,
    season_id text,
    waiting_since bigint,
    hidden text DEFAULT '[]'::text NOT NULL,
    removed text DEFAULT '[]'::text NOT NULL,
    is_full boolean DEFAULT false NOT NULL,
    unattended boolean DEFAULT false NOT NULL,
    downtimes text DEFAULT '[]'::text NOT NULL,
    paused_at bigint
);


--
-- Name: talk; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.talk (
    table_id text NOT NULL,
    number integer NOT NULL,
    speaker_id bigint NOT NULL,
    listener_id bigint,
    account_id bigint,
    text text NOT NULL,
    said_at bigint NOT NULL
);


--
-- Name: tombstones; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tombstones (
    table_id text NOT NULL,
    purged_at bigint NOT NULL
);


--
-- Data for Name: __diesel_schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000000', '2026-12-31 05:07:11.02504');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261228000000', '2026-12-31 05:07:11.02504');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261228000001', '2026-12-31 05:07:11.02504');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261229000000', '2026-12-31 05:07:11.02504');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261229000001', '2026-12-31 05:07:11.02504');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261229000002', '2026-12-31 05:07:11.02504');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261229000003', '2026-12-31 05:07:11.02504');


--
-- Data for Name: accounts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.accounts VALUES (1887436800000874546, 'sam@example.org', 'Sam', 3595324180768421979, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800000000000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1887436800000874548, 'sue@example.org', 'Sue', 405308931862103964, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800000000000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888161575732074556, 'olga@example.org', 'Olga', -9192335197081476729, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800691200000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888161575732074557, 'p1@example.org', 'P1', -568801611726774369, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800691200000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888161575732074558, 'p2@example.org', 'P2', 11279258598474762, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800691200000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888161575732074603, 'p3@example.org', 'P3', -7454368343017755601, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800691200000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888161575732074629, 'joy@example.org', 'Joy', -6477879609647676687, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800691200000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888161575732074630, 'lea@example.org', 'Lea', 8541997942144388496, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800691200000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888161575732074636, 'pam@example.org', 'Pam', 6186343985795675651, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800691200000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888161575732074638, 'pat@example.org', 'Pat', 8254169958441712291, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800691200000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888161575732074644, 'ada@example.org', 'Ada', 5691860805075864351, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800691200000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888161575732074646, 'bo@example.org', 'Bo', 2658871541169290146, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800691200000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888161575732074648, 'cy@example.org', 'Cy', 896557155748575069, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800691200000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888301246055274665, 'wim@example.org', 'Wim', -9209944065617189031, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800824400000, true, false, 'instant');
INSERT INTO public.accounts VALUES (1888301246055274666, 'wyn@example.org', 'Wyn', -7342117246212224464, NULL, 'en', 'UTC', 'instant', 8, NULL, NULL, NULL, NULL, 0, 0, 1800824400000, true, false, 'instant');


--
-- Data for Name: bars; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: counters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.counters VALUES ('tevv26eg3t8qtbc488rb9nqi', 1, 1800910800000);
INSERT INTO public.counters VALUES ('dl9tc5tjsn0jk1o8f8l7h74k', 1, 1800828000000);
INSERT INTO public.counters VALUES ('bgst8sj7ndbreqdgmem2lu6e', 1, 1800910800000);
INSERT INTO public.counters VALUES ('ab7jl04dl4pcjdb2eo9lrc5n', 1, 1800910800000);
INSERT INTO public.counters VALUES ('ivdo66t9uaj5dmfdg7lh6inn', 1, 1800910800000);
INSERT INTO public.counters VALUES ('gp0hvqda04f5irdf1kog38q5', 1, 1800910800000);
INSERT INTO public.counters VALUES ('i6unogr9v1muahrlr8vm0524', 2, 1800910800000);
INSERT INTO public.counters VALUES ('nfqt5ug0k3kuiue1jfr2ghk1', 1, 1800910800000);
INSERT INTO public.counters VALUES ('gajlcrlnf3at4m13qgsr5crt', 2, 1800828000000);
INSERT INTO public.counters VALUES ('f709a4podqlshcathom0bdes', 1, 1800828000000);
INSERT INTO public.counters VALUES ('ts97927fis1nte9kk7ubdqi6', 1, 1800910800000);
INSERT INTO public.counters VALUES ('reply waits for 1888161575732074645', 1, 1800835200000);


--
-- Data for Name: ended_links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ended_links VALUES (1888161575732074608, 'unseated', -7566519210462186872, '8pk0takddi0umofedd9cd6up');


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entrants VALUES (1888161575732074560, 'gqmapd1qll974jngblsnhjkb', 'P1', 'joined', 1888161575732074557, NULL, NULL, NULL, 1, 5123333173527826844);
INSERT INTO public.entrants VALUES (1888161575732074561, 'gqmapd1qll974jngblsnhjkb', 'P2', 'joined', 1888161575732074558, NULL, NULL, NULL, 2, -1221812489484171333);
INSERT INTO public.entrants VALUES (1888161575732074605, '6od0kb58psjme32v3c3nbn0b', 'P1', 'joined', 1888161575732074557, NULL, NULL, NULL, 1, 3692124451385424731);
INSERT INTO public.entrants VALUES (1888161575732074606, '6od0kb58psjme32v3c3nbn0b', 'P2', 'joined', 1888161575732074558, NULL, NULL, NULL, 2, 4412668837534203140);
INSERT INTO public.entrants VALUES (1888161575732074615, '6od0kb58psjme32v3c3nbn0b', 'Rita', 'invited', NULL, 'rita@example.org', 1888161575732074607, NULL, 4, -3845910836379076308);
INSERT INTO public.entrants VALUES (1888161575732074607, '6od0kb58psjme32v3c3nbn0b', 'P3', 'dropped', 1888161575732074603, NULL, NULL, NULL, 3, -426674856583521586);
INSERT INTO public.entrants VALUES (1888161575732074618, 'a9prrnvgsub0pnd85amsh2q0', 'Olga', 'joined', 1888161575732074556, NULL, NULL, NULL, 1, -3855438645969503493);
INSERT INTO public.entrants VALUES (1888161575732074619, 'a9prrnvgsub0pnd85amsh2q0', 'Pia', 'invited', NULL, 'pia@example.org', NULL, NULL, 2, -8121297035826328220);
INSERT INTO public.entrants VALUES (1888161575732074621, 'a9prrnvgsub0pnd85amsh2q0', '', 'declined', NULL, 'dan@example.org', NULL, NULL, 3, 5568656351727680593);
INSERT INTO public.entrants VALUES (1888161575732074625, 'a9prrnvgsub0pnd85amsh2q0', 'Joy', 'joined', 1888161575732074629, NULL, NULL, NULL, 5, -7327645429200728836);
INSERT INTO public.entrants VALUES (1888161575732074627, 'a9prrnvgsub0pnd85amsh2q0', 'Lea', 'declined', 1888161575732074630, NULL, NULL, NULL, 6, -1258982163059983542);
INSERT INTO public.entrants VALUES (1888161575732074623, 'a9prrnvgsub0pnd85amsh2q0', '', 'removed', NULL, 'wes@example.org', NULL, NULL, 4, -2376242631107791623);
INSERT INTO public.entrants VALUES (1888301246055274659, 'a9prrnvgsub0pnd85amsh2q0', '', 'invited', NULL, 'quin@example.org', NULL, NULL, 7, 5287455930713253377);
INSERT INTO public.entrants VALUES (1888301246055274667, 'mncviknbfvm5shlfbbal51f6', 'Wim', 'joined', 1888301246055274665, NULL, NULL, NULL, 1, 698846332448194932);
INSERT INTO public.entrants VALUES (1888301246055274668, 'mncviknbfvm5shlfbbal51f6', 'Wyn', 'joined', 1888301246055274666, NULL, NULL, NULL, 2, 1435254605135219840);


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES ('cocsvp43tkp3hjs4lu1gjr90', 1, '{"at":"2027-01-15T08:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"729656d995be51ad745523859eafdc6300b5ba9710c1b26a87caa800d6243e4e","deadline_seconds":null,"format":1,"game":"chuzhak","options":{"compartment":{"deck":["UL","UL","UL","UR","UR","UR","UU","UU","UU","ULL","ULL","ULL","ULU","ULU","ULU","URR","URR","URR","URU","URU","URU","UUL","UUL","UUL","UUR","UUR","UUR","UUU","UUU","UUU","UULU","UULU","UULU","UURU","UURU","UURU"],"first_aid":2,"grid":["...V..A...FF",".+......+.FF","....A.......","V.....V..A+.","..A.+.......",".......A...V","..V..A....A.","A.......V...","...+..V....+",".....A...A..","HH.V...+....","HH...A....V."],"vaccines":3}},"rules":1,"table":"cocsvp43tkp3hjs4lu1gjr90"}}}', '{}', '\x70551d35e1a56fffae8afdf6ed909117bad993136b76100ae11b8e709ae11f41');
INSERT INTO public.events VALUES ('cocsvp43tkp3hjs4lu1gjr90', 2, '{"at":"2027-01-15T08:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}', '{}', '\xcbb209f32f4be72e6d5a2332c265d91546c4ceae1f2763721753de94a27c118a');
INSERT INTO public.events VALUES ('cocsvp43tkp3hjs4lu1gjr90', 3, '{"at":"2027-01-15T08:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}', '{}', '\x027a7f3260a9ef0ba9d612135540c1f318f445151e953052be01c36fe5aa5a23');
INSERT INTO public.events VALUES ('cocsvp43tkp3hjs4lu1gjr90', 4, '{"at":"2027-01-15T08:00:00.000Z","by":"table","number":4,"seat":null,"what":{"started":{"seats":2}}}', '{}', '\xa6304303ab2ecbe403a4ff8f921649c080e34bdacd2c96004a2f59cb8618376a');
INSERT INTO public.events VALUES ('cocsvp43tkp3hjs4lu1gjr90', 5, '{"at":"2027-01-15T08:00:00.000Z","by":"table","draw":1,"number":5,"seat":null,"what":{"played":{"dealt":{"deck":26,"first":1,"hands":[5,5]}}}}', '{"outcome":{"dealt":{"deck":["UURU","UUL","URU","URR","ULU","UUR","UUU","URR","UUU","UU","UR","UU","UUU","UR","UULU","UURU","UULU","UUL","ULU","UU","UL","URU","URU","ULL","UL","UUR"],"first":1,"hands":[["ULL","ULU","UULU","UUR","UUL"],["UURU","UL","URR","ULL","UR"]]}}}', '\xcc53e10a73c6c4f4bd86ef66ad904d847af3c5d8ad50a803a78112a7f8b33713');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 1, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"f25832cf063cfb0ed2b1f70339c5898c0af468ecc92fbbbe253516d0901ed99f","deadline_seconds":259200,"format":1,"game":"antidote","options":{"placebo":false,"romance":false,"rounds":1,"turns":4},"rules":1,"table":"kk9fu97msfs4oriv5p2os6ee"}}}', '{}', '\x52a5ab51a58d156f78817a3cd737ad080a457ed2d2faf86179188c577b66d296');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 2, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}', '{}', '\x81ac49069a9a6553c04b3b81aaeb7412155969e51550d5a7a79b7cec14a2d45f');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 3, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}', '{}', '\xb6cbe8f7de97b1ac3d3685d9642b3c8e700533ee729ab8f47a7d3482e81ae91e');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 4, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":4,"seat":null,"what":{"started":{"seats":2}}}', '{}', '\x914a6a686ac8574bbf4a5721cdf4f7b3a4c1c10fcf2601a1f0479f14066c7696');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 5, '{"at":"2027-01-23T08:00:00.000Z","by":"table","draw":1,"number":5,"seat":null,"what":{"played":{"dealt":{"antidote":"?","dummy":["?","?","?","?","?","?","?","?","?","?"],"hands":[["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"]],"round":1,"starter":2}}}}', '{"outcome":{"dealt":{"antidote":"N","dummy":["N1","N2","N3","R3","B3","W2","W3","RX","syringe","syringe"],"hands":[["O1","R1","C1","C2","B1","B2","M2","BX","MX","syringe"],["O2","O3","R2","C3","W1","M1","M3","OX","CX","WX"]],"round":1,"starter":2}}}', '\x3d3c7c100782fa42843e8e0a565a819fff2241465ef44dbace5e02323bae500d');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 6, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":6,"seat":2,"what":{"played":{"offered":{"card":"?","seat":2,"terms":{"wanting":"x"},"to":{"seat":1}}}}}', '{"decision":"7b58a860d80fdee7","move":"offer C3 to 1 wanting x","outcome":{"offered":{"card":"C3","seat":2,"terms":{"wanting":"x"},"to":{"seat":1}}}}', '\x7a650bfb9a1257dc78c6d2a2c4890385dbc3fbbd702c06d3a10c81d239751271');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 7, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":7,"seat":1,"what":{"played":{"accepted":{"card":"?","seat":1}}}}', '{"decision":"39456198548833cb","move":"accept MX","outcome":{"accepted":{"card":"MX","seat":1}}}', '\xbf216396c1af609b67429f8487cbc20d2c6b0445b14808d75d65f449b7ce8e16');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 8, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":8,"seat":null,"what":{"played":{"traded":{"gave":"?","got":"?","kinds":{"got":"x"},"seat":2,"with":1}}}}', '{"outcome":{"traded":{"gave":"C3","got":"MX","kinds":{"got":"x"},"seat":2,"with":1}}}', '\xaf44314277de2a41f27d97210c2b2911652f616a4c42df2e226ed964e74588d5');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 9, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":9,"seat":1,"what":{"played":{"offered":{"card":"?","seat":1,"terms":{"wanting":"x"},"to":{"seat":2}}}}}', '{"decision":"93dba2444197fadc","move":"offer M2 to 2 wanting x","outcome":{"offered":{"card":"M2","seat":1,"terms":{"wanting":"x"},"to":{"seat":2}}}}', '\xd480de4e56fc452dc0887cd22c3d0232c049f27eaae0ee9038e2a9f038546785');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 10, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":10,"seat":2,"what":{"played":{"countered":{"card":"?","seat":2,"terms":{"promising":"number","wanting":"x"}}}}}', '{"decision":"9838d6b2e86a933d","move":"counter M3 promising number wanting x","outcome":{"countered":{"card":"M3","seat":2,"terms":{"promising":"number","wanting":"x"}}}}', '\x3a04ea6dd41581a1d3a50ab0b65c0ed00ce0aee317ff08e5bc0c8eb8e98e8bf4');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 11, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":11,"seat":1,"what":{"played":{"traded":{"gave":"?","got":"?","kinds":{"gave":"x","got":"number"},"seat":1,"with":2}}}}', '{"decision":"8b21c3d34ebea442","move":"deal 2 BX","outcome":{"traded":{"gave":"BX","got":"M3","kinds":{"gave":"x","got":"number"},"seat":1,"with":2}}}', '\xd72348f430af478503cf5ec7c2bc8159ae3e1f0578176367b87273abb11be2d5');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 12, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":12,"seat":2,"what":{"played":{"offered":{"card":"?","seat":2,"terms":{"wanting":"N"},"to":{"seat":1}}}}}', '{"decision":"41ccfdb2f86e2962","move":"offer O3 to 1 wanting N","outcome":{"offered":{"card":"O3","seat":2,"terms":{"wanting":"N"},"to":{"seat":1}}}}', '\xecc7194f5e011d09f445d23a88dff550c070a7aab5e55936737d59f3dbdac25f');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 13, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":13,"seat":1,"what":{"played":{"countered":{"card":"?","seat":1,"terms":{"promising":"number","wanting":"x"}}}}}', '{"decision":"1e6d68fa6e73f245","move":"counter M3 promising number wanting x","outcome":{"countered":{"card":"M3","seat":1,"terms":{"promising":"number","wanting":"x"}}}}', '\x73d4274dba207c3f71ee63f53ce8e460c032a9e3e57650e68a907453775d700a');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 14, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":14,"seat":2,"what":{"played":{"traded":{"gave":"?","got":"?","kinds":{"gave":"x","got":"number"},"seat":2,"with":1}}}}', '{"decision":"e0dbd616cb3dbaa8","move":"deal 1 MX","outcome":{"traded":{"gave":"MX","got":"M3","kinds":{"gave":"x","got":"number"},"seat":2,"with":1}}}', '\x92345240d7d2334b77818af955373049ad198a2f5a2b0e29df7078037ff2d172');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 15, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":15,"seat":1,"what":{"played":{"offered":{"card":"?","seat":1,"terms":{"wanting":"syringe"},"to":{"seat":2}}}}}', '{"decision":"26648c88e0b64aff","move":"offer B2 to 2 wanting syringe","outcome":{"offered":{"card":"B2","seat":1,"terms":{"wanting":"syringe"},"to":{"seat":2}}}}', '\xe095ed274ba405e2ce2ba23070116e63a78d0466c552095f138f3deb29ea6749');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 16, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":16,"seat":2,"what":{"played":{"declined":{"seat":2}}}}', '{"decision":"2a49da55a277c607","move":"decline","outcome":{"declined":{"seat":2}}}', '\x560ad5c1246ce75580063e6fb432721e2d14226e5f1865dd4e0e6c0e5d0d07b7');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 17, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":17,"seat":null,"what":{"played":{"lapsed":{"seat":1}}}}', '{"outcome":{"lapsed":{"seat":1}}}', '\x6a9744429fb0794779007d570560be88eb466402b691a62f370a36a1b83ce909');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 18, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":18,"seat":1,"what":{"played":{"called":{"call":{"pass":"right"},"card":"?","seat":1}}}}', '{"decision":"1c78c0bd2bb478d7","move":"pass right M2","outcome":{"called":{"call":{"pass":"right"},"card":"M2","seat":1}}}', '\x1e5b501f55bd420389eb47c9f02bcd31c8361be4676a994fcb724bf896962cdc');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 19, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":19,"seat":2,"what":{"played":{"sealed":{"card":"?","seat":2}}}}', '{"decision":"0eed686b928610df","move":"pass right O3","outcome":{"sealed":{"card":"O3","seat":2}}}', '\x18773c6041b7d99bb19eb58928c7a492959c37628c371d392a79bee201a7d1f4');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 20, '{"at":"2027-01-23T08:00:00.000Z","by":"table","draw":2,"number":20,"seat":null,"what":{"played":{"passed":{"cards":["?","?"],"dummy":"?","side":"right"}}}}', '{"outcome":{"passed":{"cards":["M2","O3"],"dummy":"syringe","side":"right"}}}', '\x128e7a59cf88cd8035855cc7a6d9c51c4cd29ec7492ff99b5d0fe21122df4f49');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 21, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":21,"seat":2,"what":{"played":{"called":{"call":"discard","card":"?","seat":2}}}}', '{"decision":"956222930563e9dd","move":"discard WX","outcome":{"called":{"call":"discard","card":"WX","seat":2}}}', '\x1bdac093ee7fc2c2d73c5bbd387a71672ef8f336f8cc4c0e84532b9f2365b6a3');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 22, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":22,"seat":1,"what":{"played":{"sealed":{"card":"?","seat":1}}}}', '{"decision":"426c40f510903623","move":"discard MX","outcome":{"sealed":{"card":"MX","seat":1}}}', '\x15bb2da1cc451beaf8023c18509d9a27adadc61883de8fabcc84bc7db8dd2e7a');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 23, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":23,"seat":null,"what":{"played":{"discarded":{"cards":["?","?"],"position":1}}}}', '{"outcome":{"discarded":{"cards":["MX","WX"],"position":1}}}', '\xd576994264db423fa1717083077a5ca53fa6394a3606e8e62efc5a767084da50');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 24, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":24,"seat":1,"what":{"played":{"called":{"call":"discard","card":"?","seat":1}}}}', '{"decision":"60ce393a30dcf942","move":"discard B2","outcome":{"called":{"call":"discard","card":"B2","seat":1}}}', '\x0f2c6e3f611607c2a7a22745a6ade1118c60e979a5a36b1a2e0a54778a0f1df3');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 25, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":25,"seat":2,"what":{"played":{"sealed":{"card":"?","seat":2}}}}', '{"decision":"64e115842dc25368","move":"discard BX","outcome":{"sealed":{"card":"BX","seat":2}}}', '\xfddd5033e5100327611fe4e7e84f4d8a84e9dfc5bf5124f70a0d410c40348732');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 26, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":26,"seat":null,"what":{"played":{"discarded":{"cards":["B2","?"],"position":2}}}}', '{"outcome":{"discarded":{"cards":["B2","BX"],"position":2}}}', '\xc53cc64e2b8a0ccf951e2e0b893f596a0505ca3b70a0370e0f797f2012efc27e');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 27, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":27,"seat":2,"what":{"played":{"called":{"call":"discard","card":"?","seat":2}}}}', '{"decision":"585241075dcf8fcf","move":"discard CX","outcome":{"called":{"call":"discard","card":"CX","seat":2}}}', '\x320ba0dada3da34459d1647f9746908ae5f85d8959d4c1ca86f2e927aa9b02a2');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 28, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":28,"seat":1,"what":{"played":{"sealed":{"card":"?","seat":1}}}}', '{"decision":"0b0756821600e040","move":"discard B1","outcome":{"sealed":{"card":"B1","seat":1}}}', '\xf5ea757d12741f513d9f325573891a7cfe5897efac9826ddb9b1d0dc4efa8ed1');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 29, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":29,"seat":null,"what":{"played":{"discarded":{"cards":["B1","?"],"position":3}}}}', '{"outcome":{"discarded":{"cards":["B1","CX"],"position":3}}}', '\xa8f09dd93e94ee9f3b4e24a280b5e7dbea11fa507751d6289f68e487743ddceb');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 30, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":30,"seat":1,"what":{"played":{"called":{"call":"discard","card":"?","seat":1}}}}', '{"decision":"2544dd9e1ce7e06a","move":"discard C2","outcome":{"called":{"call":"discard","card":"C2","seat":1}}}', '\xd7df15f4de4e9648906c68638d97722cb709b8a4f1fe088d5a97e52e2372827c');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 31, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":31,"seat":2,"what":{"played":{"sealed":{"card":"?","seat":2}}}}', '{"decision":"59306aba3f036bc4","move":"discard OX","outcome":{"sealed":{"card":"OX","seat":2}}}', '\x0883df57bd341e143b99959805aea4a244c42a4cf2e9ffc17af5b83b3db45441');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 32, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":32,"seat":null,"what":{"played":{"discarded":{"cards":["C2","?"],"position":4}}}}', '{"outcome":{"discarded":{"cards":["C2","OX"],"position":4}}}', '\xd5f0879276b2a098aaef5a1855550a93a048750f51730a2454e596c62f0da924');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 33, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":33,"seat":2,"what":{"played":{"called":{"call":"discard","card":"?","seat":2}}}}', '{"decision":"a9a05ac7ab6263f7","move":"discard M3","outcome":{"called":{"call":"discard","card":"M3","seat":2}}}', '\xefe767938752f1b3a82a719ddc8cd4606ff2d6b1d842ab14782c037bc9d45cc0');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 34, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":34,"seat":1,"what":{"played":{"sealed":{"card":"?","seat":1}}}}', '{"decision":"17b7b3e57e68fdcd","move":"discard O1","outcome":{"sealed":{"card":"O1","seat":1}}}', '\x1e853afd4f9e7a2ca371133d94d081d406171eacacc2c526e342547cbff88a01');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 35, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":35,"seat":null,"what":{"played":{"discarded":{"cards":["O1","M3"],"position":5}}}}', '{"outcome":{"discarded":{"cards":["O1","M3"],"position":5}}}', '\xbaf365da518611ff038283bcb24a1ea305b7ff5d06770bb444f56bfee081142e');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 36, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":36,"seat":1,"what":{"played":{"called":{"call":"discard","card":"?","seat":1}}}}', '{"decision":"b0f2f6e91e8fdb26","move":"discard C1","outcome":{"called":{"call":"discard","card":"C1","seat":1}}}', '\x08ffd802e381528074353902d674f6a5eb34319694ad4cc8c84d4b8a75f54e7e');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 37, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":37,"seat":2,"what":{"played":{"sealed":{"card":"?","seat":2}}}}', '{"decision":"7a268b85f0855d22","move":"discard O2","outcome":{"sealed":{"card":"O2","seat":2}}}', '\x594079e20b52aaafaa0f3585a65014057796852d027ab9dbe52c3961d8e4f797');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 38, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":38,"seat":null,"what":{"played":{"discarded":{"cards":["C1","O2"],"position":6}}}}', '{"outcome":{"discarded":{"cards":["C1","O2"],"position":6}}}', '\xf1202ec451215b3bae615a42c6e02969beaeffd14f7735a476b06a247218081d');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 39, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":39,"seat":2,"what":{"played":{"called":{"call":"discard","card":"?","seat":2}}}}', '{"decision":"bb38d8a5638bd1af","move":"discard M1","outcome":{"called":{"call":"discard","card":"M1","seat":2}}}', '\x43b72032bc8cad70028bf9dbbde8a5d49334f6bfae656d72ff6df5bf182972a8');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 40, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":40,"seat":1,"what":{"played":{"sealed":{"card":"?","seat":1}}}}', '{"decision":"6514d6dea8017906","move":"discard O3","outcome":{"sealed":{"card":"O3","seat":1}}}', '\x88c4323ff9ea1c8a29c58ff2104f0a04acad49227e740536a6fb73dc9153789f');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 41, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":41,"seat":null,"what":{"played":{"discarded":{"cards":["O3","M1"],"position":7}}}}', '{"outcome":{"discarded":{"cards":["O3","M1"],"position":7}}}', '\xf196faa283c460b261a5aa2fc09095bf766f8b2dfad5d037deb2daf229d7e074');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 42, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":42,"seat":1,"what":{"played":{"called":{"call":"discard","card":"?","seat":1}}}}', '{"decision":"a56c03aaa24da298","move":"discard R1","outcome":{"called":{"call":"discard","card":"R1","seat":1}}}', '\x3c7a15b61cf91a3bcec87aa52a4fc4c51ee9d8446e8ba4c02a78efce07e7a649');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 43, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":43,"seat":2,"what":{"played":{"sealed":{"card":"?","seat":2}}}}', '{"decision":"ffeb02667fd7ea9f","move":"discard W1","outcome":{"sealed":{"card":"W1","seat":2}}}', '\x373d4e14c92c6dd05551b91d691cf7d5dc18568eaf8e4c527017adc4fa7028c6');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 44, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":44,"seat":null,"what":{"played":{"discarded":{"cards":["R1","W1"],"position":8}}}}', '{"outcome":{"discarded":{"cards":["R1","W1"],"position":8}}}', '\x2c6d2b83990edcbe28f21c3bc16b80e50a12e18b7e3d3ff71d826e0b453c3b1c');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 45, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":45,"seat":2,"what":{"played":{"called":{"call":"discard","card":"?","seat":2}}}}', '{"decision":"49571d029b611415","move":"discard syringe","outcome":{"called":{"call":"discard","card":"syringe","seat":2}}}', '\x8053291e5315518995d657365cb724811c4bf582339d6b0cf488e25469e8a418');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 46, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":46,"seat":1,"what":{"played":{"sealed":{"card":"?","seat":1}}}}', '{"decision":"1c3dced7de12f8b7","move":"discard syringe","outcome":{"sealed":{"card":"syringe","seat":1}}}', '\x555672626d769e7805968a3d690da03eb38b70395306418c63a22123a473371d');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 47, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":47,"seat":null,"what":{"played":{"discarded":{"cards":["syringe","syringe"],"position":9}}}}', '{"outcome":{"discarded":{"cards":["syringe","syringe"],"position":9}}}', '\x445d40847054292402530bfe6407d2443c576fd1fff825c633c3cf078529eb3e');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 48, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":48,"seat":null,"what":{"played":{"opened":{"antidote":"N","hands":[{"card":"C3"},{"card":"R2"}],"round":1}}}}', '{"outcome":{"opened":{"antidote":"N","hands":[{"card":"C3"},{"card":"R2"}],"round":1}}}', '\x2ed67f4e8b4c22691a6493c8e8e1805d4ff9cc21022be9b906a2a76e8488774f');
INSERT INTO public.events VALUES ('kk9fu97msfs4oriv5p2os6ee', 49, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":49,"seat":null,"what":{"ended":{"result":{"antidote":"N","scores":[-3,-2],"survivors":[],"winners":[]}}}}', '{}', '\x94eff60cf983e751ad91bea1446090be3bbf98ca844b0b19f5372b31283db52b');
INSERT INTO public.events VALUES ('8pk0takddi0umofedd9cd6up', 1, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"c936da8c1377908828610fcac172e9f76221039caa58e8d54b9f665a9977badc","deadline_seconds":259200,"format":1,"game":"antidote","options":{"placebo":false,"romance":false,"rounds":1,"turns":4},"rules":1,"table":"8pk0takddi0umofedd9cd6up"}}}', '{}', '\x60a68dd6ec405e1dd77832c91a8a59464acef5069cbf0a761ec2cf3a31240ca3');
INSERT INTO public.events VALUES ('8pk0takddi0umofedd9cd6up', 2, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}', '{}', '\xd16a34ff00112c60d9f1abe79d746618cccbc852ddcf2ee85ac63a2cfadcd2ee');
INSERT INTO public.events VALUES ('8pk0takddi0umofedd9cd6up', 3, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}', '{}', '\x485a852ba11d1844b627721369b243c380e957d303089d981d0101c483839a7e');
INSERT INTO public.events VALUES ('8pk0takddi0umofedd9cd6up', 4, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":4,"seat":3,"what":{"joined":{"shout":""}}}', '{}', '\x63b6d2cd5020734c55af96fecb7bfec0949d78c2040979d72b3d2fba3b831b73');
INSERT INTO public.events VALUES ('8pk0takddi0umofedd9cd6up', 5, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":5,"seat":null,"what":{"started":{"seats":3}}}', '{}', '\xf2157f67d4a07754c3c595a36eb04fcd28bbd01185433d922121b97ced2a28f3');
INSERT INTO public.events VALUES ('8pk0takddi0umofedd9cd6up', 6, '{"at":"2027-01-23T08:00:00.000Z","by":"table","draw":1,"number":6,"seat":null,"what":{"played":{"dealt":{"antidote":"?","hands":[["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"]],"round":1,"starter":3}}}}', '{"outcome":{"dealt":{"antidote":"C","hands":[["N3","O1","O3","R3","C1","B2","M3","OX","RX","syringe"],["N2","O2","C2","B1","W2","M1","M2","NX","WX","MX"],["N1","R1","R2","C3","B3","W1","W3","BX","syringe","syringe"]],"round":1,"starter":3}}}', '\xfec42fad6c06bc35123ffc964590e5e3e30bc4e6464486c011823e773d960ed2');
INSERT INTO public.events VALUES ('8pk0takddi0umofedd9cd6up', 7, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":7,"seat":1,"what":{"handed":{"to":"bot"}}}', '{}', '\xe34f6fae9e9b63beab66408dce5f8220a1774bda686fe27cab0facef7def18d3');
INSERT INTO public.events VALUES ('qp306dc4o2t3mesdaj76415i', 1, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"60665803adb4b5a9fab4a1ad07429be7c5b3dc5f77b1c0a97bea456b8ff2243d","deadline_seconds":259200,"format":1,"game":"chuzhak","options":{"compartment":{"deck":["UL","UL","UL","UR","UR","UR","UU","UU","UU","ULL","ULL","ULL","ULU","ULU","ULU","URR","URR","URR","URU","URU","URU","UUL","UUL","UUL","UUR","UUR","UUR","UUU","UUU","UUU","UULU","UULU","UULU","UURU","UURU","UURU"],"first_aid":2,"grid":["...V..A...FF",".+......+.FF","....A.......","V.....V..A+.","..A.+.......",".......A...V","..V..A....A.","A.......V...","...+..V....+",".....A...A..","HH.V...+....","HH...A....V."],"vaccines":3}},"rules":1,"table":"qp306dc4o2t3mesdaj76415i"}}}', '{}', '\x27132ef64f90f03a45304e2df5323e55b6669dc0e6ba6f7ccceff45eb7af5604');
INSERT INTO public.events VALUES ('qp306dc4o2t3mesdaj76415i', 2, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}', '{}', '\x579b57bca0c604a051de34730d3337f56f3581fe79e9b64a3e453113161c1607');
INSERT INTO public.events VALUES ('in0u02j25vn9e32sm500uial', 1, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"52bbc710c278cd0ceb0705d7765bf8549d7a2aba410d64e95f5c2bf29a1fb903","deadline_seconds":259200,"format":1,"game":"antidote","options":{"placebo":false,"romance":false,"rounds":1,"turns":500},"rules":1,"table":"in0u02j25vn9e32sm500uial"}}}', '{}', '\x12c9fc87399158ad927303d1a1d11de13ce5a90f5a07f0d2d10a6605b60a0b72');
INSERT INTO public.events VALUES ('in0u02j25vn9e32sm500uial', 2, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}', '{}', '\xaf30dfb800c1c676ffadf31f230c97a02dac280db83a307572020734fcc97acb');
INSERT INTO public.events VALUES ('in0u02j25vn9e32sm500uial', 3, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}', '{}', '\x900488fcb0d4ae5210bc209010a1d5e56872f9f3b77a599021f9abbe55fed348');
INSERT INTO public.events VALUES ('in0u02j25vn9e32sm500uial', 4, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":4,"seat":null,"what":{"started":{"seats":2}}}', '{}', '\x8b5f456d01d31338e8ce6bb2e06712768c9fdf5489784a6005fdc055aec02c08');
INSERT INTO public.events VALUES ('in0u02j25vn9e32sm500uial', 5, '{"at":"2027-01-23T08:00:00.000Z","by":"table","draw":1,"number":5,"seat":null,"what":{"played":{"dealt":{"antidote":"?","dummy":["?","?","?","?","?","?","?","?","?","?"],"hands":[["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"]],"round":1,"starter":2}}}}', '{"outcome":{"dealt":{"antidote":"O","dummy":["R3","C1","C2","W1","W2","M2","M3","CX","MX","syringe"],"hands":[["N2","N3","O1","R1","R2","B1","B3","NX","RX","BX"],["N1","O2","O3","C3","B2","W3","M1","WX","syringe","syringe"]],"round":1,"starter":2}}}', '\x95da494454ebebe415ede7079929eaed4e6cbeb9f4c3f7559ef4b2069108c15e');
INSERT INTO public.events VALUES ('in0u02j25vn9e32sm500uial', 6, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":6,"seat":null,"what":{"paused":{}}}', '{}', '\xe8f2142a0eff10e1f294f2e61f88c891556cfc0356dff7cb4b7dcb98a58d9f2a');
INSERT INTO public.events VALUES ('75tm0kr6vagqclj2ng1oudk2', 1, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"134f6c9cc5ac37dbe3877da776e4e1d68ffbcf24f5442948c9b848bed341c33a","deadline_seconds":259200,"format":1,"game":"antidote","options":{"placebo":false,"romance":false,"rounds":1,"turns":500},"rules":1,"table":"75tm0kr6vagqclj2ng1oudk2"}}}', '{}', '\x4cf14af20cfd37a59b0656f2ded077d710711f852dd64b85dbaaab616d673648');
INSERT INTO public.events VALUES ('75tm0kr6vagqclj2ng1oudk2', 2, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}', '{}', '\x0134e8460e70dc305445cfcd2cc1955b4ce88a1c342bb2fb344385e6911db5e5');
INSERT INTO public.events VALUES ('75tm0kr6vagqclj2ng1oudk2', 3, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}', '{}', '\x0c1277972ed4c06ecf8a9aa2dacdfb0b151253d7bdf7231e9616359e2c99f923');
INSERT INTO public.events VALUES ('75tm0kr6vagqclj2ng1oudk2', 4, '{"at":"2027-01-23T08:00:00.000Z","by":"player","number":4,"seat":3,"what":{"joined":{"shout":""}}}', '{}', '\x964c57fab603df00f1c2feba95a72d6e503c1f8adddecbefb13c17f71cff0640');
INSERT INTO public.events VALUES ('75tm0kr6vagqclj2ng1oudk2', 5, '{"at":"2027-01-23T08:00:00.000Z","by":"table","number":5,"seat":null,"what":{"started":{"seats":3}}}', '{}', '\x0044ecae0b92ba91601bb30e8e75a617b9f284f1611481822c78d1591bebd53c');
INSERT INTO public.events VALUES ('75tm0kr6vagqclj2ng1oudk2', 6, '{"at":"2027-01-23T08:00:00.000Z","by":"table","draw":1,"number":6,"seat":null,"what":{"played":{"dealt":{"antidote":"?","hands":[["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"]],"round":1,"starter":1}}}}', '{"outcome":{"dealt":{"antidote":"O","hands":[["N2","C1","C3","B2","W2","W3","M2","WX","MX","syringe"],["O2","O3","R1","R2","R3","B3","W1","NX","CX","syringe"],["N1","N3","O1","C2","B1","M1","M3","RX","BX","syringe"]],"round":1,"starter":1}}}', '\xf2244882f239c7185e5dac662c810d5bc2747a747885484c1607844595421b1b');
INSERT INTO public.events VALUES ('9dd7890rpini7a1eq2nnqgcj', 1, '{"at":"2027-01-24T21:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"e3fe287ba6a577962dfd4597f79bc43368794c38b79224fff561fda614444260","deadline_seconds":259200,"format":1,"game":"antidote","options":{"placebo":false,"romance":false,"rounds":1,"turns":500},"rules":1,"table":"9dd7890rpini7a1eq2nnqgcj"}}}', '{}', '\xcbecfde6ebd29edf0a8dd86158064e125a26be0d2d3bc22d1b18c9a5267500d7');
INSERT INTO public.events VALUES ('9dd7890rpini7a1eq2nnqgcj', 2, '{"at":"2027-01-24T21:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}', '{}', '\x4ce52b705312e2a890c5b941e00b49c40b43dec791a73385e1c9dcd7c3c45abf');
INSERT INTO public.events VALUES ('9dd7890rpini7a1eq2nnqgcj', 3, '{"at":"2027-01-24T21:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}', '{}', '\x15d32dde81ebd1ab52d781304fd5a024d5db571177c83a80d5429165c250b880');
INSERT INTO public.events VALUES ('9dd7890rpini7a1eq2nnqgcj', 4, '{"at":"2027-01-24T21:00:00.000Z","by":"table","number":4,"seat":null,"what":{"started":{"seats":2}}}', '{}', '\x8c543835ab32540083bfe7f278ddcc48654f9748cf47ec7b2bd3d6872e15b3f9');
INSERT INTO public.events VALUES ('9dd7890rpini7a1eq2nnqgcj', 5, '{"at":"2027-01-24T21:00:00.000Z","by":"table","draw":1,"number":5,"seat":null,"what":{"played":{"dealt":{"antidote":"?","dummy":["?","?","?","?","?","?","?","?","?","?"],"hands":[["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"]],"round":1,"starter":1}}}}', '{"outcome":{"dealt":{"antidote":"O","dummy":["N2","O3","R1","B3","W1","M1","M2","BX","WX","syringe"],"hands":[["N1","O1","R3","C2","B2","W2","W3","NX","RX","syringe"],["N3","O2","R2","C1","C3","B1","M3","CX","MX","syringe"]],"round":1,"starter":1}}}', '\x78d64cadc405a143c98342f93138bf6f9f6ca58ebf4198544f193f11ff071a3e');
INSERT INTO public.events VALUES ('5eoe7curipjl82ne10bvqbiq', 1, '{"at":"2027-01-24T21:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"1aa40380e13b7e827c804f836161accfebeea444c61db190979159dafb3e1a41","deadline_seconds":259200,"format":1,"game":"antidote","options":{"placebo":false,"romance":false,"rounds":1,"turns":500},"rules":1,"table":"5eoe7curipjl82ne10bvqbiq"}}}', '{}', '\x9238f5a4bae09f6706eb04b2aa48a483455a1628eca90d3f1c4c1a9109e287e3');
INSERT INTO public.events VALUES ('5eoe7curipjl82ne10bvqbiq', 2, '{"at":"2027-01-24T21:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}', '{}', '\x6e93541ffa5e1f73f3399a3ab08ea4b33000df955ab1ffdeec1a3c3e87027119');
INSERT INTO public.events VALUES ('5eoe7curipjl82ne10bvqbiq', 3, '{"at":"2027-01-24T21:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}', '{}', '\xe69783c2a2eb127e7a9ee3ea759b4d6a2ca278f9b05a36c63049c28d69a5f051');
INSERT INTO public.events VALUES ('5eoe7curipjl82ne10bvqbiq', 4, '{"at":"2027-01-24T21:00:00.000Z","by":"table","number":4,"seat":null,"what":{"started":{"seats":2}}}', '{}', '\xb81c4dff57471b00a060e64f9736a22e1b7e4298b4b7ab3adc9df71ae3ea78dd');
INSERT INTO public.events VALUES ('5eoe7curipjl82ne10bvqbiq', 5, '{"at":"2027-01-24T21:00:00.000Z","by":"table","draw":1,"number":5,"seat":null,"what":{"played":{"dealt":{"antidote":"?","dummy":["?","?","?","?","?","?","?","?","?","?"],"hands":[["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"]],"round":1,"starter":1}}}}', '{"outcome":{"dealt":{"antidote":"M","dummy":["N3","O3","R2","C3","W2","M1","M3","RX","WX","syringe"],"hands":[["N2","O2","R1","R3","B2","B3","W3","OX","BX","syringe"],["N1","O1","C1","C2","B1","W1","M2","NX","CX","syringe"]],"round":1,"starter":1}}}', '\x3b2c6c01455aa6e4f21c376ba620a0607e6351057e7a9d6c83719dc680a62b2f');


--
-- Data for Name: former_players; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES ('\x708c61bce18602e7935b77514ce7f6f0b850d50e80908f4fefc641304963481c', 1800824400000);


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.invitations VALUES (1888161575732074634, 'qp306dc4o2t3mesdaj76415i', 'boris@example.org', '', true, 1888161575732074556, NULL, 'pending', NULL, 1, NULL);
INSERT INTO public.invitations VALUES (1888301246055274661, 'qp306dc4o2t3mesdaj76415i', 'hal@example.org', '', true, 1888161575732074556, NULL, 'pending', NULL, 1, NULL);


--
-- Data for Name: mailbox; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outbox VALUES (1887436800000874552, '{"seat":{"turn":{"decision":"39f4d9da97ffec1b"}}}', 1887436800000874547, 1800000000000, NULL, 1, 'sam@example.org', NULL, 1800691200000, false, NULL, 1, 1800000000000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074553, '{"seat":{"motion":{"motion":{"replace":{"seat":1,"since":5}}}}}', 1887436800000874549, 1800691200000, NULL, 1, 'sue@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074555, '{"proof":{"id":1888161575732074554}}', NULL, 1800691200000, NULL, 1, 'olga@example.org', NULL, 1800691200000, false, NULL, 0, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074596, '{"seat":{"over":{}}}', 1888161575732074562, 1800691200000, NULL, 1, 'p1@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074597, '{"seat":{"over":{}}}', 1888161575732074563, 1800691200000, NULL, 1, 'p2@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074598, '{"notice":{"account":1888161575732074557,"notice":{"season":{"id":"gqmapd1qll974jngblsnhjkb","news":"over"}}}}', NULL, 1800691200000, NULL, 1, 'p1@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074599, '{"notice":{"account":1888161575732074558,"notice":{"season":{"id":"gqmapd1qll974jngblsnhjkb","news":"over"}}}}', NULL, 1800691200000, NULL, 1, 'p2@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074600, '{"notice":{"account":1888161575732074556,"notice":{"season":{"id":"gqmapd1qll974jngblsnhjkb","news":"over"}}}}', NULL, 1800691200000, NULL, 1, 'olga@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074614, '{"seat":{"turn":{"decision":"ac27375a7f04bb46"}}}', 1888161575732074610, 1800691200000, NULL, 1, 'p2@example.org', NULL, 1800691200000, false, NULL, 1, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074612, '{"seat":{"started":{}}}', 1888161575732074609, 1800691200000, NULL, 1, 'p1@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074616, '{"season_invitation":{"id":1888161575732074615}}', NULL, 1800691200000, NULL, 1, 'rita@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074617, '{"notice":{"account":1888161575732074603,"notice":{"season":{"id":"6od0kb58psjme32v3c3nbn0b","news":"dropped"}}}}', NULL, 1800691200000, NULL, 1, 'p3@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074620, '{"season_invitation":{"id":1888161575732074619}}', NULL, 1800691200000, NULL, 1, 'pia@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074622, '{"season_invitation":{"id":1888161575732074621}}', NULL, 1800691200000, NULL, 1, 'dan@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074624, '{"season_invitation":{"id":1888161575732074623}}', NULL, 1800691200000, NULL, 1, 'wes@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074626, '{"season_invitation":{"id":1888161575732074625}}', NULL, 1800691200000, NULL, 1, 'joy@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074628, '{"season_invitation":{"id":1888161575732074627}}', NULL, 1800691200000, NULL, 1, 'lea@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074631, '{"notice":{"account":1888161575732074556,"notice":{"season":{"id":"a9prrnvgsub0pnd85amsh2q0","news":"player_left"}}}}', NULL, 1800691200000, NULL, 1, 'olga@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074633, '{"seat":{"joined":{}}}', 1888161575732074632, 1800691200000, NULL, 1, 'olga@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074635, '{"invitation":{"id":1888161575732074634}}', NULL, 1800691200000, NULL, 1, 'boris@example.org', NULL, 1800691200000, false, NULL, 2, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074642, '{"seat":{"turn":{"decision":"7154586d7f44ee4d"}}}', 1888161575732074639, 1800691200000, NULL, 1, 'pat@example.org', NULL, 1800691200000, false, NULL, 1, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888161575732074653, '{"seat":{"turn":{"decision":"7af1b46ee5cfd06a"}}}', 1888161575732074645, 1800691200000, NULL, 1, 'ada@example.org', NULL, 1800691200000, false, NULL, 1, 1800691200000, 1800691200000, NULL);
INSERT INTO public.outbox VALUES (1888301246055274654, '{"seat":{"reminder":{"decision":"ac27375a7f04bb46","last":false}}}', 1888161575732074610, 1800824400000, NULL, 1, 'p2@example.org', NULL, 1800824400000, false, NULL, 2, 1800824400000, 1800824400000, NULL);
INSERT INTO public.outbox VALUES (1888301246055274655, '{"seat":{"reminder":{"decision":"7af1b46ee5cfd06a","last":false}}}', 1888161575732074645, 1800824400000, NULL, 1, 'ada@example.org', NULL, 1800824400000, false, NULL, 2, 1800824400000, 1800824400000, NULL);
INSERT INTO public.outbox VALUES (1888301246055274657, '{"proof":{"id":1888301246055274656}}', NULL, 1800824400000, NULL, 1, 'gus@example.org', NULL, 1800824400000, false, NULL, 0, 1800824400000, 1800824400000, NULL);
INSERT INTO public.outbox VALUES (1888301246055274658, '{"season_invitation_ended":{"id":1888161575732074623}}', NULL, 1800824400000, 1800824400000, 0, NULL, NULL, NULL, false, NULL, 2, 1800824400000, NULL, NULL);
INSERT INTO public.outbox VALUES (1888301246055274660, '{"season_invitation":{"id":1888301246055274659}}', NULL, 1800824400000, 1800824400000, 0, NULL, NULL, NULL, false, NULL, 2, 1800824400000, NULL, NULL);
INSERT INTO public.outbox VALUES (1888301246055274662, '{"invitation":{"id":1888301246055274661}}', NULL, 1800824400000, 1800824400000, 0, NULL, NULL, NULL, false, NULL, 2, 1800824400000, NULL, NULL);
INSERT INTO public.outbox VALUES (1888301246055274664, '{"proof":{"id":1888301246055274663}}', NULL, 1800824400000, 1800824400000, 0, NULL, NULL, NULL, false, NULL, 0, 1800824400000, NULL, NULL);
INSERT INTO public.outbox VALUES (1888301246055274671, '{"seat":{"started":{}}}', 1888301246055274669, 1800824400000, 1800824400000, 0, NULL, NULL, NULL, false, NULL, 2, 1800824400000, NULL, NULL);
INSERT INTO public.outbox VALUES (1888301246055274672, '{"seat":{"started":{}}}', 1888301246055274670, 1800824400000, 1800824400000, 0, NULL, NULL, NULL, false, NULL, 2, 1800824400000, NULL, NULL);
INSERT INTO public.outbox VALUES (1888301246055274673, '{"seat":{"turn":{"decision":"4593a6b6ecc2b8e4"}}}', 1888301246055274669, 1800824400000, 1800824400000, 0, NULL, NULL, NULL, false, NULL, 1, 1800824400000, NULL, NULL);
INSERT INTO public.outbox VALUES (1888301246055274676, '{"seat":{"started":{}}}', 1888301246055274674, 1800824400000, 1800824400000, 0, NULL, NULL, NULL, false, NULL, 2, 1800824400000, NULL, NULL);
INSERT INTO public.outbox VALUES (1888301246055274677, '{"seat":{"started":{}}}', 1888301246055274675, 1800824400000, 1800824400000, 0, NULL, NULL, NULL, false, NULL, 2, 1800824400000, NULL, NULL);
INSERT INTO public.outbox VALUES (1888301246055274678, '{"seat":{"turn":{"decision":"bbabefe2d048e6f6"}}}', 1888301246055274674, 1800824400000, 1800824400000, 0, NULL, NULL, NULL, false, NULL, 1, 1800824400000, NULL, NULL);
INSERT INTO public.outbox VALUES (1888301246055274679, '{"seat":{"answer":{"account_request":null,"closest":null,"is_last":false,"is_misaddressed":false,"message_id":"reply-0@example.org","outcomes":[],"skipped":[],"wants_help":false,"wants_status":true,"wrote_in_quote":false}}}', 1888161575732074645, 1800824400000, 1800824400000, 0, NULL, NULL, NULL, false, NULL, 0, 1800824430000, NULL, NULL);


--
-- Data for Name: proofs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.proofs VALUES (1888161575732074554, 'olga@example.org', NULL, '/', 'en', 1800691200000, 0, 's7tk0u3gdf9v3og7qskaeb7k');
INSERT INTO public.proofs VALUES (1888301246055274656, 'gus@example.org', NULL, '/', 'en', 1800824400000, 1800826200000, 'm2sqg8f93hjt6ik05t0bd2ev');
INSERT INTO public.proofs VALUES (1888301246055274663, 'ida@example.org', NULL, '/', 'en', 1800824400000, 1800910800000, 'dbj4vl3ubr94tev13tumdmfn');


--
-- Data for Name: seasons; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seasons VALUES ('gqmapd1qll974jngblsnhjkb', 'Spring', 'antidote', '{"placebo":false,"romance":false,"rounds":1,"turns":4}', 259200000, 2, 1, 1888161575732074556, 'finished', NULL, 1671579698612802455, NULL, 1800691200000);
INSERT INTO public.seasons VALUES ('6od0kb58psjme32v3c3nbn0b', 'Spring', 'antidote', '{"placebo":false,"romance":false,"rounds":1,"turns":4}', 259200000, 3, 1, 1888161575732074556, 'playing', NULL, -3366023639277855427, NULL, 1800691200000);
INSERT INTO public.seasons VALUES ('a9prrnvgsub0pnd85amsh2q0', 'Autumn', 'antidote', '{"placebo":false,"romance":false,"rounds":1,"turns":500}', 259200000, 2, 1, 1888161575732074556, 'lobby', NULL, 2557124070596069118, NULL, 1800691200000);
INSERT INTO public.seasons VALUES ('mncviknbfvm5shlfbbal51f6', 'Winter', 'antidote', '{"placebo":false,"romance":false,"rounds":1,"turns":500}', 259200000, 2, 2, NULL, 'playing', NULL, -4140914825660453863, NULL, 1800824400000);


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seats VALUES (1887436800000874547, 'cocsvp43tkp3hjs4lu1gjr90', 1, 'Sam', 1887436800000874546, 8164681946261632040, false, 'strong', NULL, true, '39f4d9da97ffec1b', 5, 0, NULL, 5, NULL, 1, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1887436800000874549, 'cocsvp43tkp3hjs4lu1gjr90', 2, 'Sue', 1887436800000874548, -4033585305687338312, false, 'strong', NULL, false, NULL, 5, 0, NULL, 0, NULL, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888161575732074610, '8pk0takddi0umofedd9cd6up', 3, 'P2', 1888161575732074558, -4544586524393567377, false, 'strong', NULL, true, 'ac27375a7f04bb46', 7, 0, NULL, 6, 1800950400000, 1, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888161575732074645, '75tm0kr6vagqclj2ng1oudk2', 1, 'Ada', 1888161575732074644, 3588757695089649953, false, 'strong', NULL, true, '7af1b46ee5cfd06a', 6, 0, NULL, 6, 1800950400000, 1, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888301246055274669, '9dd7890rpini7a1eq2nnqgcj', 1, 'Wim', 1888301246055274665, -8557087488632046264, false, 'strong', NULL, true, '4593a6b6ecc2b8e4', 0, 0, NULL, 5, 1801083600000, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888301246055274670, '9dd7890rpini7a1eq2nnqgcj', 2, 'Wyn', 1888301246055274666, 2068406503880611256, false, 'strong', NULL, false, NULL, 0, 0, NULL, 0, NULL, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888301246055274674, '5eoe7curipjl82ne10bvqbiq', 1, 'Wim', 1888301246055274665, 5708543178378731024, false, 'strong', NULL, true, 'bbabefe2d048e6f6', 0, 0, NULL, 5, 1801083600000, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888301246055274675, '5eoe7curipjl82ne10bvqbiq', 2, 'Wyn', 1888301246055274666, 7114787555580679931, false, 'strong', NULL, false, NULL, 0, 0, NULL, 0, NULL, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888161575732074562, 'kk9fu97msfs4oriv5p2os6ee', 1, 'P1', 1888161575732074557, -520313649984883613, false, 'strong', NULL, false, '1c3dced7de12f8b7', 49, 0, NULL, 45, NULL, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888161575732074563, 'kk9fu97msfs4oriv5p2os6ee', 2, 'P2', 1888161575732074558, -3685291573143461375, false, 'strong', NULL, false, '49571d029b611415', 49, 0, NULL, 44, NULL, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888161575732074609, '8pk0takddi0umofedd9cd6up', 2, 'P1', 1888161575732074557, 6415917448315047979, false, 'strong', NULL, false, NULL, 6, 0, NULL, 0, NULL, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888161575732074608, '8pk0takddi0umofedd9cd6up', 1, 'P3', 1888161575732074603, -6104075882084704894, true, 'strong', NULL, false, NULL, 6, 0, NULL, 0, NULL, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888161575732074632, 'qp306dc4o2t3mesdaj76415i', 1, 'Olga', 1888161575732074556, 8753504175415241834, false, 'strong', NULL, false, NULL, 2, 0, NULL, 0, NULL, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888161575732074637, 'in0u02j25vn9e32sm500uial', 1, 'Pam', 1888161575732074636, 7314475655915902451, false, 'strong', NULL, false, NULL, 0, 0, NULL, 0, NULL, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888161575732074639, 'in0u02j25vn9e32sm500uial', 2, 'Pat', 1888161575732074638, 5005864509765341041, false, 'strong', NULL, true, '7154586d7f44ee4d', 6, 0, NULL, 5, 1800950400000, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888161575732074649, '75tm0kr6vagqclj2ng1oudk2', 3, 'Cy', 1888161575732074648, -7914905504054924921, false, 'strong', NULL, false, NULL, 0, 0, NULL, 0, NULL, 0, NULL, '[]', NULL, '', NULL, 0, false, '[]');
INSERT INTO public.seats VALUES (1888161575732074647, '75tm0kr6vagqclj2ng1oudk2', 2, 'Bo', 1888161575732074646, 5515083977838803756, false, 'strong', NULL, false, NULL, 0, 0, NULL, 0, NULL, 0, NULL, '[]', '{"accept":{"promising":["x"]},"deal":"deal_or_discard","decline":false,"give":["spare","R1","O2","R2"],"keep":[],"round":null,"times":1,"until":1}', '', '{"accept":{"promising":["x"]},"deal":"deal_or_discard","decline":false,"give":["spare","R1","O2","R2"],"keep":[],"round":null,"times":1,"until":1}', 0, false, '[]');


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sessions VALUES ('\xe6ac303068ad441d76bf0e2e0331e519d5b8c28db916bb46ea26cc5f370df669', 1888161575732074556, 1816243200000);


--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.settings VALUES ('link_key', 'c319381c42e1144e309a88572ad0fa73537e97a85795bdaa305d2bc46456d592');
INSERT INTO public.settings VALUES ('used_smtp', 'true');
INSERT INTO public.settings VALUES ('heartbeat', '2027-01-24T21:00:00.000Z');


--
-- Data for Name: sittings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sittings VALUES ('kk9fu97msfs4oriv5p2os6ee', 1, 0, 'gqmapd1qll974jngblsnhjkb', 1888161575732074560, false, 2, 0, 1, 0, 0);
INSERT INTO public.sittings VALUES ('kk9fu97msfs4oriv5p2os6ee', 2, 0, 'gqmapd1qll974jngblsnhjkb', 1888161575732074561, false, 1, 120, 1, 0, 0);
INSERT INTO public.sittings VALUES ('8pk0takddi0umofedd9cd6up', 1, 0, '6od0kb58psjme32v3c3nbn0b', 1888161575732074607, true, NULL, NULL, 0, 0, 0);
INSERT INTO public.sittings VALUES ('8pk0takddi0umofedd9cd6up', 2, 0, '6od0kb58psjme32v3c3nbn0b', 1888161575732074605, false, NULL, NULL, 0, 0, 0);
INSERT INTO public.sittings VALUES ('8pk0takddi0umofedd9cd6up', 3, 0, '6od0kb58psjme32v3c3nbn0b', 1888161575732074606, false, NULL, NULL, 0, 0, 0);
INSERT INTO public.sittings VALUES ('9dd7890rpini7a1eq2nnqgcj', 1, 0, 'mncviknbfvm5shlfbbal51f6', 1888301246055274667, false, NULL, NULL, 0, 0, 0);
INSERT INTO public.sittings VALUES ('9dd7890rpini7a1eq2nnqgcj', 2, 0, 'mncviknbfvm5shlfbbal51f6', 1888301246055274668, false, NULL, NULL, 0, 0, 0);
INSERT INTO public.sittings VALUES ('5eoe7curipjl82ne10bvqbiq', 1, 0, 'mncviknbfvm5shlfbbal51f6', 1888301246055274667, false, NULL, NULL, 0, 0, 0);
INSERT INTO public.sittings VALUES ('5eoe7curipjl82ne10bvqbiq', 2, 0, 'mncviknbfvm5shlfbbal51f6', 1888301246055274668, false, NULL, NULL, 0, 0, 0);


--
-- Data for Name: tables; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tables VALUES ('cocsvp43tkp3hjs4lu1gjr90', 'chuzhak', '\x3495a8e34af92984ba6cfa7a9e4ed1929e8d0e0e5badb25f75557bfee77a7fd0', 'playing', 'operator', NULL, false, -2867894457045286391, NULL, 0, 5, 1800000000000, NULL, '', NULL, NULL, '[]', '[]', false, false, '[]', NULL);
INSERT INTO public.tables VALUES ('kk9fu97msfs4oriv5p2os6ee', 'antidote', '\x6ee3192c586a7b57cf03526ebb8e86e45f62e54d6e247f7ae722380be8d7e504', 'finished', 'hosted', 1888161575732074556, false, -5424424819380843162, NULL, 0, 49, 1800691200000, NULL, 'Spring', 'gqmapd1qll974jngblsnhjkb', 1800691200000, '[]', '[]', false, false, '[]', NULL);
INSERT INTO public.tables VALUES ('qp306dc4o2t3mesdaj76415i', 'chuzhak', '\xe222b03bb50cb1ef6e3f7c55ac1c246d5c3f213a4654792746f0f36f44145a2d', 'lobby', 'hosted', 1888161575732074556, false, -2705724163366809251, NULL, 0, 2, 1800691200000, 1803283200000, '', NULL, NULL, '[]', '[]', false, false, '[]', NULL);
INSERT INTO public.tables VALUES ('in0u02j25vn9e32sm500uial', 'antidote', '\x8a75e2e64268575ef4bf14e7e2a6b09371a10dc27832202a2268fde903b9b638', 'playing', 'operator', NULL, false, 6286881765904914053, NULL, 0, 6, 1800691200000, 1803283200000, '', NULL, NULL, '[]', '[]', false, false, '[]', 1800691200000);
INSERT INTO public.tables VALUES ('8pk0takddi0umofedd9cd6up', 'antidote', '\x30850a8d529555da34cb63fc44e9b54e1ac0c27366fc3287b2079d79fda19708', 'playing', 'hosted', 1888161575732074556, false, 2333758037682256246, NULL, 0, 7, 1800691200000, 1800924480000, 'Spring', '6od0kb58psjme32v3c3nbn0b', 1800691200000, '[]', '[]', false, false, '[]', NULL);
INSERT INTO public.tables VALUES ('75tm0kr6vagqclj2ng1oudk2', 'antidote', '\xc760d595e2f1458f43ddf97832d2809db2ee15e1c216ac52f7f0b800e6749520', 'playing', 'operator', NULL, false, -4858680672571650222, NULL, 0, 6, 1800691200000, 1800924480000, '', NULL, NULL, '[]', '[]', false, false, '[]', NULL);
INSERT INTO public.tables VALUES ('9dd7890rpini7a1eq2nnqgcj', 'antidote', '\xa28116e78edcdb2ab872fe65821284a9fe845f02e87efc865e1e191a2dd2aff7', 'playing', 'operator', NULL, false, 8113528653081614917, NULL, 0, 5, 1800824400000, 1800954000000, 'Winter', 'mncviknbfvm5shlfbbal51f6', 1800824400000, '[]', '[]', false, false, '[]', NULL);
INSERT INTO public.tables VALUES ('5eoe7curipjl82ne10bvqbiq', 'antidote', '\x0ce1606cf37e273787518d6d3b8b7c539b725c480baa9ae223caa1f465e7725d', 'playing', 'operator', NULL, false, 3005983206570102592, NULL, 0, 5, 1800824400000, 1800954000000, 'Winter', 'mncviknbfvm5shlfbbal51f6', 1800824400000, '[]', '[]', false, false, '[]', NULL);


--
-- Data for Name: talk; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: tombstones; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: __diesel_schema_migrations __diesel_schema_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.__diesel_schema_migrations
    ADD CONSTRAINT __diesel_schema_migrations_pkey PRIMARY KEY (version);


--
-- Name: accounts accounts_address_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_address_key UNIQUE (address);


--
-- Name: accounts accounts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);


--
-- Name: bars bars_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bars
    ADD CONSTRAINT bars_pkey PRIMARY KEY (address, kind);


--
-- Name: counters counters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name);


--
-- Name: ended_links ended_links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ended_links
    ADD CONSTRAINT ended_links_pkey PRIMARY KEY (seat_id, reason);


--
-- Name: entrants entrants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (table_id, number);


--
-- Name: former_players former_players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.former_players
    ADD CONSTRAINT former_players_pkey PRIMARY KEY (id);


--
-- Name: inbox inbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (fingerprint);


--
-- Name: invitations invitations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);


--
-- Name: mailbox mailbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mailbox
    ADD CONSTRAINT mailbox_pkey PRIMARY KEY (id);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


--
-- Name: proofs proofs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.proofs
    ADD CONSTRAINT proofs_pkey PRIMARY KEY (id);


--
-- Name: seasons seasons_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seasons
    ADD CONSTRAINT seasons_pkey PRIMARY KEY (id);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (id);


--
-- Name: seats seats_table_id_account_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_table_id_account_id_key UNIQUE (table_id, account_id);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);


--
-- Name: settings settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);


--
-- Name: sittings sittings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sittings
    ADD CONSTRAINT sittings_pkey PRIMARY KEY (table_id, seat, since);


--
-- Name: tables tables_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);


--
-- Name: talk talk_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.talk
    ADD CONSTRAINT talk_pkey PRIMARY KEY (table_id, number);


--
-- Name: tombstones tombstones_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tombstones
    ADD CONSTRAINT tombstones_pkey PRIMARY KEY (table_id);


--
-- Name: ended_links_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ended_links_by_table ON public.ended_links USING btree (table_id);


--
-- Name: entrants_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entrants_by_account ON public.entrants USING btree (account_id);


--
-- Name: entrants_by_address; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entrants_by_address ON public.entrants USING btree (address);


--
-- Name: entrants_by_season; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entrants_by_season ON public.entrants USING btree (season_id, number);


--
-- Name: former_players_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX former_players_by_account ON public.former_players USING btree (account_id);


--
-- Name: former_players_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX former_players_by_table ON public.former_players USING btree (table_id);


--
-- Name: inbox_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX inbox_by_time ON public.inbox USING btree (received_at);


--
-- Name: invitations_by_address; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_address ON public.invitations USING btree (address);


--
-- Name: invitations_by_inviter; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_inviter ON public.invitations USING btree (inviter_id);


--
-- Name: invitations_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_table ON public.invitations USING btree (table_id);


--
-- Name: outbox_by_address; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_address ON public.outbox USING btree (address) WHERE (address IS NOT NULL);


--
-- Name: outbox_by_count; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_count ON public.outbox USING btree (counted_at) WHERE (counted_at IS NOT NULL);


--
-- Name: outbox_by_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_due ON public.outbox USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: outbox_by_refusal; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_refusal ON public.outbox USING btree (refusal) WHERE (refusal IS NOT NULL);


--
-- Name: outbox_by_seat; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_seat ON public.outbox USING btree (seat_id) WHERE (seat_id IS NOT NULL);


--
-- Name: seasons_by_organiser; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seasons_by_organiser ON public.seasons USING btree (organiser_id);


--
-- Name: seasons_by_stage; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seasons_by_stage ON public.seasons USING btree (stage);


--
-- Name: seats_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seats_by_account ON public.seats USING btree (account_id) WHERE (account_id IS NOT NULL);


--
-- Name: sessions_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_account ON public.sessions USING btree (account_id);


--
-- Name: sittings_by_entrant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sittings_by_entrant ON public.sittings USING btree (entrant_id);


--
-- Name: sittings_by_season; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sittings_by_season ON public.sittings USING btree (season_id, entrant_id, points);


--
-- Name: tables_by_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_by_due ON public.tables USING btree (unattended, due_at) WHERE (due_at IS NOT NULL);


--
-- Name: tables_by_host; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_by_host ON public.tables USING btree (host_id) WHERE (host_id IS NOT NULL);


--
-- Name: tables_by_season; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_by_season ON public.tables USING btree (season_id, stage, waiting_since, id) WHERE (season_id IS NOT NULL);


--
-- Name: tables_listed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_listed ON public.tables USING btree (created_at) WHERE listed;


--
-- Name: talk_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX talk_by_account ON public.talk USING btree (account_id) WHERE (account_id IS NOT NULL);


--
-- Name: events events_never_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER events_never_change BEFORE UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: events events_only_append; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER events_only_append BEFORE INSERT OR DELETE ON public.events FOR EACH ROW EXECUTE FUNCTION public.guard_events();


--
-- Name: tombstones tombstones_never_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER tombstones_never_change BEFORE UPDATE ON public.tombstones FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: tombstones tombstones_purge; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER tombstones_purge AFTER INSERT ON public.tombstones FOR EACH ROW EXECUTE FUNCTION public.purge_table();


--
-- Name: ended_links ended_links_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ended_links
    ADD CONSTRAINT ended_links_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: entrants entrants_season_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_season_id_fkey FOREIGN KEY (season_id) REFERENCES public.seasons(id);


--
-- Name: former_players former_players_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.former_players
    ADD CONSTRAINT former_players_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: former_players former_players_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.former_players
    ADD CONSTRAINT former_players_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: invitations invitations_inviter_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_inviter_id_fkey FOREIGN KEY (inviter_id) REFERENCES public.accounts(id) ON DELETE SET NULL;


--
-- Name: invitations invitations_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: proofs proofs_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.proofs
    ADD CONSTRAINT proofs_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: seasons seasons_organiser_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seasons
    ADD CONSTRAINT seasons_organiser_id_fkey FOREIGN KEY (organiser_id) REFERENCES public.accounts(id) ON DELETE SET NULL;


--
-- Name: seats seats_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE SET NULL;


--
-- Name: seats seats_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: sittings sittings_entrant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sittings
    ADD CONSTRAINT sittings_entrant_id_fkey FOREIGN KEY (entrant_id) REFERENCES public.entrants(id);


--
-- Name: sittings sittings_season_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sittings
    ADD CONSTRAINT sittings_season_id_fkey FOREIGN KEY (season_id) REFERENCES public.seasons(id);


--
-- Name: sittings sittings_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sittings
    ADD CONSTRAINT sittings_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: tables tables_host_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.accounts(id) ON DELETE SET NULL;


--
-- Name: tables tables_season_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_season_id_fkey FOREIGN KEY (season_id) REFERENCES public.seasons(id);


--
-- Name: talk talk_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.talk
    ADD CONSTRAINT talk_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: talk talk_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.talk
    ADD CONSTRAINT talk_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


