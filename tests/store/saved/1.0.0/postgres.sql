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
CREATE FUNCTION public.staff_log_no_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'staff_log cannot be changed'; END $$;
CREATE FUNCTION public.transfers_no_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'transfers cannot be changed'; END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.accounts (
    id text NOT NULL,
    balance bigint NOT NULL,
    revision bigint NOT NULL,
    may_overdraw boolean NOT NULL,
    CONSTRAINT ck_accounts_not_overdrawn CHECK ((may_overdraw OR (balance >= 0)))
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.chat (
    id bigint NOT NULL,
    game_id text NOT NULL,
    user_id text NOT NULL,
    at bigint NOT NULL,
    text text NOT NULL
);
CREATE SEQUENCE public.chat_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.chat_id_seq OWNED BY public.chat.id;
CREATE TABLE public.games (
    id text NOT NULL,
    table_id text NOT NULL,
    mode text NOT NULL,
    owner_id text,
    version bigint NOT NULL,
    due_at bigint,
    step_at bigint,
    round_id text,
    last_round_id text,
    shoe_id text,
    next_seed text,
    next_offers text NOT NULL,
    watched_at bigint NOT NULL,
    resting boolean NOT NULL,
    shuffling boolean NOT NULL,
    dealer_name text,
    dealer_until bigint,
    audience text NOT NULL,
    totals text NOT NULL,
    chat_version bigint NOT NULL
);
CREATE TABLE public.invitations (
    id text NOT NULL,
    code text NOT NULL,
    label text NOT NULL,
    expires_at bigint NOT NULL,
    places integer NOT NULL,
    used integer NOT NULL
);
CREATE TABLE public.logins (
    user_id text NOT NULL,
    name_key text NOT NULL,
    password_hash text NOT NULL,
    failures integer NOT NULL,
    retry_at bigint NOT NULL
);
CREATE TABLE public.meter_moves (
    round_id text NOT NULL,
    era integer NOT NULL,
    added bigint NOT NULL,
    winners integer NOT NULL,
    taken bigint NOT NULL,
    restart bigint NOT NULL,
    voided_in integer
);
CREATE TABLE public.room_values (
    key text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.rounds (
    id text NOT NULL,
    game_id text NOT NULL,
    table_id text NOT NULL,
    shoe_id text NOT NULL,
    number integer NOT NULL,
    "offset" integer NOT NULL,
    terms_id text NOT NULL,
    opened_at bigint NOT NULL,
    closes_at bigint,
    phase text NOT NULL,
    entries text NOT NULL,
    taken_back text NOT NULL,
    cut_card boolean NOT NULL,
    revision integer NOT NULL,
    version integer NOT NULL,
    last_request text,
    finished_at bigint,
    meter_prize bigint,
    void_reason text,
    void_code text
);
CREATE TABLE public.sessions (
    token_hash text NOT NULL,
    user_id text NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.shoes (
    id text NOT NULL,
    game_id text NOT NULL,
    previous_id text,
    rules text NOT NULL,
    started_at bigint NOT NULL,
    server_seed text,
    offers text NOT NULL,
    client_seed text,
    cards text NOT NULL,
    burn_card text,
    drawn integer NOT NULL,
    seen text NOT NULL,
    rounds integer NOT NULL,
    last_round integer,
    ended_at bigint,
    version integer NOT NULL
);
CREATE TABLE public.slips (
    round_id text NOT NULL,
    user_id text NOT NULL,
    table_id text NOT NULL,
    spots text NOT NULL,
    handed_back text NOT NULL,
    staked bigint NOT NULL,
    returned bigint NOT NULL,
    revision integer NOT NULL,
    last_request text,
    finished_at bigint,
    balance bigint,
    reversed bigint
);
CREATE TABLE public.staff_log (
    id bigint NOT NULL,
    at bigint NOT NULL,
    staff_id text,
    staff_name text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    before text,
    after text,
    reason text
);
CREATE SEQUENCE public.staff_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.staff_log_id_seq OWNED BY public.staff_log.id;
CREATE TABLE public.tables (
    id text NOT NULL,
    "position" integer NOT NULL,
    setup text NOT NULL,
    from_file text NOT NULL,
    revision integer NOT NULL,
    paused boolean NOT NULL,
    retired boolean NOT NULL
);
CREATE TABLE public.takings (
    day integer NOT NULL,
    table_id text NOT NULL,
    bet text NOT NULL,
    pays text NOT NULL,
    stakes bigint NOT NULL,
    turnover bigint NOT NULL,
    returned bigint NOT NULL,
    turnover_squares double precision NOT NULL,
    hedged double precision NOT NULL
);
CREATE TABLE public.terms (
    id text NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.transfers (
    id bigint NOT NULL,
    key text NOT NULL,
    at bigint NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    target text NOT NULL,
    amount bigint NOT NULL,
    source_balance bigint NOT NULL,
    target_balance bigint NOT NULL,
    round_id text,
    user_id text,
    note text,
    CONSTRAINT ck_transfers_positive CHECK ((amount > 0))
);
CREATE SEQUENCE public.transfers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.transfers_id_seq OWNED BY public.transfers.id;
CREATE TABLE public.users (
    id text NOT NULL,
    name text NOT NULL,
    created_at bigint NOT NULL,
    role text NOT NULL,
    registered boolean NOT NULL,
    auto_confirm boolean NOT NULL,
    suspended boolean NOT NULL,
    muted boolean NOT NULL,
    care text NOT NULL
);
ALTER TABLE ONLY public.chat ALTER COLUMN id SET DEFAULT nextval('public.chat_id_seq'::regclass);
ALTER TABLE ONLY public.staff_log ALTER COLUMN id SET DEFAULT nextval('public.staff_log_id_seq'::regclass);
ALTER TABLE ONLY public.transfers ALTER COLUMN id SET DEFAULT nextval('public.transfers_id_seq'::regclass);
INSERT INTO public.accounts VALUES ('house:main:auto', 0, 0, true);
INSERT INTO public.accounts VALUES ('felt:speed:auto', 0, 0, false);
INSERT INTO public.accounts VALUES ('house:speed:auto', 0, 0, true);
INSERT INTO public.accounts VALUES ('felt:seven:auto', 0, 0, false);
INSERT INTO public.accounts VALUES ('house:seven:auto', 0, 0, true);
INSERT INTO public.accounts VALUES ('debt:d2pq5t803au5o3te', 0, 0, true);
INSERT INTO public.accounts VALUES ('wallet:d2pq5t803au5o3te', 0, 0, false);
INSERT INTO public.accounts VALUES ('debt:d2pq5t803c0mkcrt', 0, 0, true);
INSERT INTO public.accounts VALUES ('cage', -2900000, 3, true);
INSERT INTO public.accounts VALUES ('house:practice:d2pq5t803c0mkcrt', 1100, 1, true);
INSERT INTO public.accounts VALUES ('felt:progressive:auto', 0, 2, false);
INSERT INTO public.accounts VALUES ('house:progressive:auto', 595, 2, true);
INSERT INTO public.accounts VALUES ('meter', 2500005, 2, false);
INSERT INTO public.accounts VALUES ('debt:d2pq5t806mck485v', -150000, 1, true);
INSERT INTO public.accounts VALUES ('house:salon:dealer', 350000, 6, true);
INSERT INTO public.accounts VALUES ('wallet:d2pq5t806mck485v', 0, 13, false);
INSERT INTO public.accounts VALUES ('felt:salon:dealer', 10000, 7, false);
INSERT INTO public.accounts VALUES ('felt:main:auto', 2000, 1, false);
INSERT INTO public.accounts VALUES ('felt:practice:d2pq5t803c0mkcrt', 700, 3, false);
INSERT INTO public.accounts VALUES ('wallet:d2pq5t803c0mkcrt', 185600, 15, false);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.chat VALUES (1, 'main:auto', 'd2pq5t803c0mkcrt', 1798761647000000, 'مبروك');
INSERT INTO public.games VALUES ('speed:auto', 'speed', 'auto', NULL, 14, 1798761747600000, 1798761747600000, 'd2pq65hk16udtj1k', 'd2pq5t807r83bbk4', 'd2pq5t803jgoj4g8', '35d497fb212b86b49e656acf0641169a0b59f4e629439f25d9d4654fec8d4819', '{}', 1798761600000000, false, false, NULL, NULL, '{}', '{}', 0);
INSERT INTO public.games VALUES ('progressive:auto', 'progressive', 'auto', NULL, 14, 1798761762000000, 1798761762000000, 'd2pq6eqg50nbv1db', 'd2pq5t803v3pdntk', 'd2pq5t8063junk43', 'b14c1966162bd3b54c0a29d3d0e3f8c881160cabe56b11a045e54a009d49a59c', '{}', 1798761600000000, false, false, NULL, NULL, '{}', '{}', 0);
INSERT INTO public.games VALUES ('seven:auto', 'seven', 'auto', NULL, 13, 1798761762000000, 1798761762000000, 'd2pq6eqg3stvuni4', 'd2pq5t804uue2dr1', 'd2pq5t800s8gdedm', 'b916639cbfc9f2a3bc17bbe948a75834c18373f70431728d06501d7a135a5471', '{}', 1798761600000000, false, false, NULL, NULL, '{}', '{}', 0);
INSERT INTO public.games VALUES ('salon:dealer', 'salon', 'dealer', NULL, 31, 1798761807000000, 1806537722000000, 'd2pq6r1468m9heo2', 'd2pq6ktq7b0lqe09', 'd2pq68n676mff9pu', NULL, '{}', 1798761600000000, false, false, 'Admin 1', 1798761807000000, '{}', '{"banker":[1,10000]}', 0);
INSERT INTO public.games VALUES ('main:auto', 'main', 'auto', NULL, 16, 1798761762000000, 1798761762000000, 'd2pq687i5lg76iu2', 'd2pq5t803m50po28', 'd2pq5t802liil6m2', '09e7a54d87bdc1f70442027aaf1fa95b7f86589578df43e413167ae8d9dceb37', '{}', 1798761747000000, false, false, NULL, NULL, '{}', '{"player":[1,2000]}', 1);
INSERT INTO public.games VALUES ('practice:d2pq5t803c0mkcrt', 'practice', 'solo', 'd2pq5t803c0mkcrt', 4, 1806537747000000, 1806537747000000, 'd2pq5t806c119kkb', 'd2pq5t803irlep6f', 'd2pq5t803a2oiool', '77126e960ee8a34905cdea716d3375176d41a698217845cca5e188627cfb2951', '{}', 1798761600000000, false, false, NULL, NULL, '{}', '{"banker":[1,700]}', 0);
INSERT INTO public.logins VALUES ('d2pq5t803au5o3te', 'admin 1', '$argon2id$v=19$m=8,t=1,p=1$SO2WMJIR+j3ZpMw8Pad/tw$zmEfemMxQbDVHbJANdo8xIwSG21+EEV0MlqDZ3coT4E', 0, 0);
INSERT INTO public.logins VALUES ('d2pq5t803c0mkcrt', 'άννα', '$argon2id$v=19$m=65536,t=3,p=4$t8TSk5n4urVLZ6A8ouwABw$GJYQJJzxZN7e2/+FuGpugl3KJju9z3PuDNHBT1Qkc4k', 0, 0);
INSERT INTO public.meter_moves VALUES ('d2pq5t803v3pdntk', 0, 5, 0, 0, 0, NULL);
INSERT INTO public.room_values VALUES ('id', '"d2pq5t805c9g4s5o"');
INSERT INTO public.rounds VALUES ('d2pq5t803irlep6f', 'practice:d2pq5t803c0mkcrt', 'practice', 'd2pq5t803a2oiool', 1, 2, '25a86cd8e12ab70e9222882c', 1798761600000000, NULL, 'settled', '8H 5C QH AC', '', false, 4, 6, NULL, 1798761600000000, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('d2pq5t806c119kkb', 'practice:d2pq5t803c0mkcrt', 'practice', 'd2pq5t803a2oiool', 2, 6, '25a86cd8e12ab70e9222882c', 1798761600000000, NULL, 'betting', '', '', false, 0, 1, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('d2pq68n63nqgdagg', 'salon:dealer', 'salon', 'd2pq68n676mff9pu', 1, 2, '30be2c1c1e9c75b3881ceb41', 1798761647000000, 1798761672000000, 'void', '9C 2D KH 3S', '', false, 4, 8, 'result None ', 1798761672000000, NULL, 'Misdeal', NULL);
INSERT INTO public.rounds VALUES ('d2pq687i5lg76iu2', 'main:auto', 'main', 'd2pq5t802liil6m2', 2, 12, 'b921ea75c2c052ae0432edf6', 1798761645000000, 1798761762000000, 'betting', '', '', false, 0, 5, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('d2pq65hk16udtj1k', 'speed:auto', 'speed', 'd2pq5t803jgoj4g8', 2, 8, 'd34420a930ffb7f3bdda5b24', 1798761634000000, 1798761644000000, 'dealing', 'QD QS 4S KS 7C', '', false, 5, 7, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('d2pq6eqg50nbv1db', 'progressive:auto', 'progressive', 'd2pq5t8063junk43', 2, 9, '615ca2820b8e3394131e43ad', 1798761672000000, 1798761762000000, 'betting', '', '', false, 0, 4, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('d2pq6eqg3stvuni4', 'seven:auto', 'seven', 'd2pq5t800s8gdedm', 2, 8, 'f4c0e89794b5dbba98080c18', 1798761672000000, 1798761762000000, 'betting', '', '', false, 0, 4, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('d2pq6r1468m9heo2', 'salon:dealer', 'salon', 'd2pq68n676mff9pu', 4, 14, '30be2c1c1e9c75b3881ceb41', 1798761722000000, 1798761747000000, 'dealing', '2C 9D', '', false, 2, 4, 'card None 9D False', NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('d2pq5t807r83bbk4', 'speed:auto', 'speed', 'd2pq5t803jgoj4g8', 1, 4, 'd34420a930ffb7f3bdda5b24', 1798761600000000, 1798761610000000, 'settled', '3D 6C 8H 2C', '', false, 4, 7, NULL, 1798761629000000, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('d2pq6eqg5oajpc28', 'salon:dealer', 'salon', 'd2pq68n676mff9pu', 2, 6, '30be2c1c1e9c75b3881ceb41', 1798761672000000, 1798761697000000, 'settled', '9C 2D KH 3S', '', false, 4, 7, 'result None ', 1798761697000000, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('d2pq5t803m50po28', 'main:auto', 'main', 'd2pq5t802liil6m2', 1, 7, 'b921ea75c2c052ae0432edf6', 1798761600000000, 1798761615000000, 'settled', 'TS 3C 6S TS 8S', '', false, 5, 8, NULL, 1798761639000000, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('d2pq5t804uue2dr1', 'seven:auto', 'seven', 'd2pq5t800s8gdedm', 1, 2, 'f4c0e89794b5dbba98080c18', 1798761600000000, 1798761615000000, 'settled', '6S QD 6H AS 8S AC', '', false, 6, 9, NULL, 1798761645000000, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('d2pq5t803v3pdntk', 'progressive:auto', 'progressive', 'd2pq5t8063junk43', 1, 3, '615ca2820b8e3394131e43ad', 1798761600000000, 1798761615000000, 'settled', '7S 3H 3C 8D KD 4S', '', false, 6, 9, NULL, 1798761645000000, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES ('d2pq6ktq7b0lqe09', 'salon:dealer', 'salon', 'd2pq68n676mff9pu', 3, 10, '30be2c1c1e9c75b3881ceb41', 1798761697000000, 1798761722000000, 'settled', '2C 9D 3H KS', '', false, 4, 7, 'result None ', 1798761722000000, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES ('fbc09eeac691ce3e2c6ba82baa96f17ef8b6a8a16a007b4920c41fef704cc44f', 'd2pq5t803c0mkcrt', 1798761600000000);
INSERT INTO public.sessions VALUES ('7fb8471695741001d23345060c318b48607ebacf44ad2a9ee4848b38319bade3', 'd2pq5t806mck485v', 1798761600000000);
INSERT INTO public.sessions VALUES ('65a42e2793ca07ce2429dd6ddd33bfa58fe6de188d053dca678862a9bdefd591', 'd2pq5t803au5o3te', 1798761747000000);
INSERT INTO public.shoes VALUES ('d2pq5t803a2oiool', 'practice:d2pq5t803c0mkcrt', NULL, '{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}', 1798761600000000, '6ee680d0fb8e18ecc106508a5c090534721fbef64741a7cc925f6a9aa745178c', '{}', '', 'AH 9D 8H 5C QH AC 4S 2C 2H 7D 6H KH AH QS KD 6D 6D 8S 7H TD 5H 9C AD JD KS 5C 8D 7C KD TD 5H 7D 3D 9H QD TS 2D JS 3H 5D 8C TC AC KS 2S 2S 4C 6S 7H QD 7H 9C 3H KS TH KS 8S QD TS KS KD KS QS 4S QC TD AH 8C QH 5S QS 3C 3D 7H 7C JH 3S 5C 8S 7D 2D 7D QS 2D 9C 8S 9H 9H AD 5S 8H 9S 5S TH QH 3D KC 7C 9D AH 4D 9S QC JS 6H TD QC KH 4C QS QH 8D JD 4S 9D 5S TD KH 9C 5H 3S 8C 2S TH JH TC 2C TH 8H AS 3H 9H JC TD 6C 2C QH 3S 2H 8D 5C 3S 6H KC 9H 6C 5D AC 9D 4S 3C KH 2S QH 8H TC 3C KD 8D 7S AD 9C JC JC 9H 4C 2C 4H 7C 4D AD 6S 3H 6S 5S KC QD 7H 6S JH 2H QC 6H 2C 9D 7S QD 9S 5C 7D 2C AS 4H 5S 3H KC AC JD AS 6C 6S 5H 4C 5D QH 5D 3D 3S KD TH 5C 2D 5H AC AS 7S TC 7S JC 9D 7D TH TS 4S 4S 2S 8H JS AS 6H 6H AD TD QS 5D 4D 2S 8D 7C 8C 7S 7H 3C KH KD JC AH JH 7S 7C 6D 6D JH 4H JS TC 5C JS 6C 3S 4H AS 9S 4C 5C 2C 2S 2D 8H JD 4S 5H 3D 2H 3C TS JD 9D AD KS 6D TS 3H KS AC QS KH JH AD QD TC AC 7S JC 6C QC 7D KH KC 3S KD 4C JD 2D AH AD JD 5S 9C 3H JC 7S QC 6C 2H JH 3C 9C 4D 3S 3C 2D 2H 6H TS 3H JH 6H 5H 3D 9D TH 9S TC 3C 4C JS 4D QC 6C 8S 8S 8S 5S 5D 4D 7C QS 2H QC 8D KC 6D 3D 9S TH 3D 2C AS TC 9S 8C 4H 4C 6S JS 6C 9C 7H 2S 4D 4D AS 8H 8C TD 5D 5H 9H 8H 7H 6S 6S KD QD AH JS 2H TS 8C 9H 8D TS 4H 8C 8D 6D AC 6D KC 4S JC JD KH AH 7C 4H 7D QD KC 2D 8S 9S QH 4H 5D', 'AH', 6, 'AH 8H 5C QH AC', 1, NULL, NULL, 3);
INSERT INTO public.shoes VALUES ('d2pq5t802liil6m2', 'main:auto', NULL, '{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}', 1798761600000000, '3a5e4842fab428f762e6e282e5c1657c78c3a967b36711eb3906a7c8603d71d4', '{}', '', '6H 5C QC JC TD 8D QC TS 3C 6S TS 8S 5S KS 6D 4C 9C 3C 2S 4H 2C QD 3H 7C 3S 5S JC KC 4D 5S AC KS 5H QS 8C 9C 4S 8H 6H 2H 4D QC 6S 4S 6C 8C TC QD 6S 7C 7D 2H KC JH 5C JC JH 6C 3C 2S 7S 4D 4H 7C 4D 9D 8D 5C KS 6D 4H TH 4C QH KH QD 2D KS AC 9S TH AS 3S 6S JS 7D 3D 3H 9C 9D 2D KH TD 7H 9D 3H 3D 3D 5S 2C 6S 6S 7H 7S 6H JS KD 9H 6S KC 4C 7H 3C 8D JC 5H 8S JH 9H TS 9D TS TD 5S 3D 6C 8H 2D 5H 4D 9S 5H QS 8S QH 3D 2H 2H 9H QC 3S 5H 6D 8H 9C 3D QS AS QC 2C 9C KD 8C 9S JC AH 5C 5H 3S 4S 6D 8S 2C KC 8S AC 2S 9H QH 6H AC 7D 9S 2D 5C JD 7C QH 3S TH 7S TC 5D 7D 2C QS 9S TD 2H JH 9S AH 8H KD 5D AS 5D 8D AD 8H AH 8D KH AH QC TH 7D JH KH AD 6C 9D 3H KD 6D 4S QC QC 7S 6D JH JH 7C 7H AH TC KS 7S 6C KD 2C 2S AC 6C 2S 8C KC JS JS 9C TD 6D TD 7H 8H TS KH QD TD 3C 4S JD JS 5D 2S JS 8H 3C TC 2C 7H KC 9D 6H 4H 8C AD 7D 4D AS 4S 3H 5C 8S JD 5D 8D JC 4H AC 6C 9H AC 3C 4D 2D 9C 3S QS 4C 4H 7H QD 8D 5C 3S AS 6H KD 4C AD 7S AD AH 7S TH AD 2D 5D 9S JD 5C 5S 8D 6C 7S 5S KD KH 4C 5H 8S KS 5D AS TC 7C 2S 5H 4S 9H KH QH 8H 3H 2H TC 7H 6D AC 6H 7C 4S 7C AD KS KH 4H KD TH KS 2H 9D 9D TS TH 9H QH KC TC TC TD 3H AD 3D 5D 2D 2S 2C 9C AS 3S 3D 3H 8S JS 9H QH JC TS 4C 8C AH AH KC 3C 4H 2H AS QS 2D 6S JS 7D 6H JD 8C JD QD QD QD 4D TH JD 4C QH 7D JD 5S QS 8C JC TS QS 9S JH', '6H', 12, '6H TS 3C 6S TS 8S', 1, NULL, NULL, 2);
INSERT INTO public.shoes VALUES ('d2pq5t800s8gdedm', 'seven:auto', NULL, '{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}', 1798761600000000, '2a9219af1ece87545758de781ef34f8ff48dc7198711925aa2e2256f5544f250', '{}', '', 'AD KS 6S QD 6H AS 8S AC 6S 6H 9C 4H 3C 7S JC 3D 8D KH JD JD QD 2C 3D 5H 2S 5H 3S 2D KD AC JC QH KC 4S AH TH 8D TD 6H QS 7C 6H 9C QC 8H 5C 6C QD AS 6D KC 3S TD 5S 8D 7D TH 4S 7H 4D AC 4S AS 8C TH 5H KH AD 8D 4H 8D 9H 7C 8C JD 9H AS KH TC QD AH QH 2D 4C QC AD 6C 2H 4C 8C TD 3D TS 9S QS 2H KS JH 9H KS 4S 3H 6D 8H TS JS TS 2S 6D 2S 4H 6S 2D QS 4H 5H JC 7D TC 7H 3S TH JD QS 3H JC AD 6D 9C 9D 5C 7S AH 3C 5S TH JH QD KD AH JS 9D 6S TD AH 2S AC 3C 9C KH 4C 6H 7D TH 3H 2H 5S 7C JD AC 6S 2D JS 7S 2D KD 7S TD 7H 3D 9H 9D 5H JH 5H 6C KD 3D 2C TC JS JH 3S AS 4D 2S 4C 7C 7H 5S 9H 4C KH 7C 8H TS TD 2C TH 3H 8C 5D QH AC TH 8S 9C 2S QC 5D 8S 6S JD AD 3H 8D 8C QS 8C 2C QD 3S 5C 5C KC 6S KS 9S 8H 7S 9C JS QD 6C 4C QH QC JS AS 9D KH 7D 6C QC 6C 2H 7H 4S JH JC 5S 4D TS QH 4S 5H 6D 9S 8C 9H 2C 6H 5H 6C 2D 2H 2H KC 9S TD TD 7S TS 3C 4D KC 4C TS 5D 5C 2S KC 8H 3S 8S KD 4D JH JH QC KS QS KD 9C 6D 3H 9D 8C KD 3S 7C 5D 3C 3C 3C 6D 4H 5C 4H 3D QC 6H 7D 8H KC 9S AD 9S 8D JD TC 3D 3H TC 9H JC 9C 9D 2H QH AH TC JC 7H KS QH 4S 6S 5C 7H JH KD 8D 5S 9D 5D TC AC AS 7C 4H 4C JS 8H 5D AD 9S 3D 4D JD QD 9H 7H 5D 8S 2S AS 3S AH JC 4S 5D KS 6C QH 2C 7S AC 4H 4D 8S 2D 7D 3C 6D QS 2C JS 8S 8H TS AH 2D 9D 2H KS 5C KH QC 7D 7S QS AD 5S 7D 8S 3H TC 2C 9S KC 7C 4D 6H 5S KH', 'AD', 8, 'AD 6S QD 6H AS 8S AC', 1, NULL, NULL, 2);
INSERT INTO public.shoes VALUES ('d2pq5t8063junk43', 'progressive:auto', NULL, '{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}', 1798761600000000, 'ba4d16cee68320eba68e778c499d7eeaa83c98033caae017ec903eb8d13710d7', '{}', '', '2D QD QS 7S 3H 3C 8D KD 4S TD 7D 4S 3S 2C 6D 6C 2H 2C 2C 7S 3H AD 8S 6D 8S QS 4S TH 4D 8H JS JS TD JD QH 3C QS 2D 8C 3D 5S 5H 9D 5H 3H 5H JS 8C JD 5S 7D 3S TH 2S AS 7S 8S 9H TS 4H 7H 4C 4C 3H JS 4C 4S AC JH JS 7H 7C 6S 5H 7C QC AC KC 5S 5C 6S 3H KH 4C TS 9S TC 6H AH 5H 6C QS 2D TC 6S 4H 8D 6H JH 9S 7D 2D JH 9C 4H TH QC 2H 9C AH 6H JD JH 3S 7S 8H 9D 8H 9D 7C AS 3D 2S QH 5C TH QH AS 8C KS 7C AC 2C AH 9S 6S QD 5D 3D 5C 3D KC AD TH QH 8C 9S 7S 9S 7S 6D 6S AH JH 9C 7D 9D 9H 4D KH 4S AS 9H 6D 7H 8H 2S 5C AS 2C KD 5H TS KD 8S 7C 8H 9C 5C 5S TD QD TC AD 3D KD TS 3D 3H AD KC TC 4H 7S QS QH 3H QC 2H AC AS 8C JS TH JD AC 8H 8S KS JC TC 5D 9D QD QC KH 7D TD JC JC 9D 6C 6H 2H 6H KH JC 6D KD 9S AD KC 6D 3S JH 4C 7D AH 2H 2D 5D TH 6S 4D 9C JH JD KC 4D 5H 8D JC 3C 2H QC 2C 8H 9S TS JD 3H 7C 4C 4D AS JS 3D AS KH JC 8C TH 7H AD 5S 5D KD QS AH KH 5S 2H 8S 9C KS AC 6C 7H 5C 8C 9D KS 4S 2C 2S 8D 2D 7D 4C JC 5D 8D TD 3C 2S TD 4D 9H 2C JD 6D 5C KC 3C 8D QD TC 6H 5S 4H 8D 6C KS 4H 4H 7H 3C 4S 2D QH 8C 6H 4S 2S QD 7S TC JS 4D AC TD 4D 5D 6S 3S AD 6S 3S QH 8D 3C KD 8S 4H 9H 9H 9H 9D 5S QD TS 7D TS 2S 6D KS QD QH 4C TC QC 6H TS 7H 5D 6C 5D 5H AH QC 8H 5C 9C 3S 8S 9C KC 9S JH AD 6C 2S KH 2D QS KC 6C 3C 7C 3D KH 2H QC AC KS AH 7H JD 7C JC KD TD 9H 3S KS QS', '2D', 9, '2D 7S 3H 3C 8D KD 4S', 1, NULL, NULL, 2);
INSERT INTO public.shoes VALUES ('d2pq5t803jgoj4g8', 'speed:auto', NULL, '{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}', 1798761600000000, '79627cc124d446183c6e4d9ea1a5a5ccf72e2140c304bdfc6a21e5e812175688', '{}', '', '3H 3D 4C 7S 3D 6C 8H 2C QD QS 4S KS 7C 7D TS 2C 2C 6C 7H 5S 5C 6S 9S AS 7S 2S 3C 6H 8D AC 2H 3S 8S KC 8C KC TH JS 2C 5H 8H 3C 3S 4D QS 4H 7C TS 2H QC 4C AD 2D JC 8S 5D 6D AD KC 7S 9S TD JS AS QH TC QS QD JS KC QD 9D 6H 7D 4S 2S 8D 4H 9C 4H 9C JC 5H JD 6D AS 7D 5D 6C TC 9D QH TH 8S 7C 5D 5H 4D 9S 5H 5D AD QS 6S 3D 5C 9S 6H 2S 8D KD 6D AC 3H 2S 3H 8C 3H 5S JD 9D 7C JD 9D 9C TH 4H 3C JS 4C AH 6S TH QH 6H JC 2H AS TC 2D JD 9C 8S 7C KD AD AC 9H 3C 3D 8H 3C KH AH 4H 8S 9S 3S KS 6S 4C JH AC 2D 7H TS 9H KS 8H 6D QC TS 6S 5C QD 7D JH 7H 2C 5H 2H 2H JC 6S KD 8S 8C QC 5S 3C 2C TC 7C 7S JS TD 2D 5H 3S TD JS 5S 6C KH JD 4D AD QS 3H 6H QD TH KS KH 2D 7S QS TH 8H AC 6H KH QC 7D 3D 9H 8C 6C 2S 9D 9H QC 9S 6C KS QC 2H KC 6H 8D 8C JD 2D TH QD 4S TS 2H 3S QH TH AC 3C 7H 6D TD AH 9H 6C 2D QS 4S 5C 8C 5C 6D TS 7S 7H AD KS 3H KH 3S JC 6S 9H 9C 4D 8D 9C AH AS 4D 8D JH 8H 2S TC QH 5C 6S 4D 9H 5D 7D 7C 4S 5S TC 3D 2D 6C AH 5H QC 9D TC TS 2H AC QC AD 8D 8D QH 4H AD 2C 9C AH 8C KS KS 7D 4C KH JS 6D 6D AS 5S AH JS 3S 4S 7S TS KD 7S 5S 3C JH TD TC 7D JD 7H KC KD JH 3D JH 4D 6H KC 3S JD 5D TD 7H 8C JC 3D TD QD 5D 2S 8S 2S 9D QS KD 5H QH AC KC AS 9C 8S JC 4S 7H 9H 2C 4C 5D KH 4H KH JH 4C KD 4D 5C 8H AH 5S QH 9D TD KD 9S JC 3H JH 7C 4C 8H QD 5C 4H 3H 4S AS 9S', '3H', 8, '3H 3D 6C 8H 2C', 1, NULL, NULL, 2);
INSERT INTO public.shoes VALUES ('d2pq68n676mff9pu', 'salon:dealer', NULL, '{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}', 1798761647000000, NULL, '{}', NULL, '', 'AD', 14, 'AD 9C 2D KH 3S 9C 2D KH 3S 2C 9D 3H KS', 3, NULL, NULL, 6);
INSERT INTO public.slips VALUES ('d2pq5t803irlep6f', 'd2pq5t803c0mkcrt', 'practice', '{"banker":[1000,1000,0],"tie":[100,100,0]}', '{}', 1100, 0, 1, '0d26a18a79a5532c', 1798761600000000, 198900, NULL);
INSERT INTO public.slips VALUES ('d2pq5t803v3pdntk', 'd2pq5t803c0mkcrt', 'progressive', '{"player":[500,500,0],"jackpot":[100,100,0]}', '{}', 600, 0, 1, 'dd359bf4ea7a4a21', 1798761645000000, 198300, NULL);
INSERT INTO public.slips VALUES ('d2pq6eqg5oajpc28', 'd2pq5t806mck485v', 'salon', '{"banker":[200000,200000,0]}', '{}', 200000, 0, 1, '3ed707ab0652dde4', 1798761697000000, 200000, NULL);
INSERT INTO public.slips VALUES ('d2pq6ktq7b0lqe09', 'd2pq5t806mck485v', 'salon', '{"player":[150000,150000,0]}', '{}', 150000, 0, 1, '7c9e4cc4ad3e2ee5', 1798761722000000, 50000, NULL);
INSERT INTO public.slips VALUES ('d2pq68n63nqgdagg', 'd2pq5t806mck485v', 'salon', '{"player":[200000,200000,200000]}', '{}', 200000, 200000, 1, 'f78329066a3f51b1', 1798761672000000, 400000, 200000);
INSERT INTO public.slips VALUES ('d2pq6r1468m9heo2', 'd2pq5t803c0mkcrt', 'salon', '{"banker":[10000,10000,null]}', '{}', 10000, 0, 1, '4409123968840499', NULL, NULL, NULL);
INSERT INTO public.slips VALUES ('d2pq687i5lg76iu2', 'd2pq5t803c0mkcrt', 'main', '{"player":[2000,2000,null]}', '{}', 2000, 0, 1, '71346131f56c6650', NULL, NULL, NULL);
INSERT INTO public.slips VALUES ('d2pq5t806c119kkb', 'd2pq5t803c0mkcrt', 'practice', '{"banker":[700,0,null]}', '{}', 700, 0, 1, '18d0661431d8e286', NULL, NULL, NULL);
INSERT INTO public.staff_log VALUES (1, 1798761600000000, NULL, '(host)', 'add_staff', 'd2pq5t803au5o3te', NULL, 'Admin 1: admin', NULL);
INSERT INTO public.staff_log VALUES (2, 1798761647000000, 'd2pq5t803au5o3te', 'Admin 1', 'take_table', 'salon', NULL, 'Admin 1', NULL);
INSERT INTO public.staff_log VALUES (3, 1798761647000000, 'd2pq5t803au5o3te', 'Admin 1', 'new_shoe', 'salon', NULL, 'd2pq68n676mff9pu', NULL);
INSERT INTO public.staff_log VALUES (4, 1798761647000000, 'd2pq5t803au5o3te', 'Admin 1', 'open_betting', 'd2pq68n63nqgdagg', NULL, NULL, NULL);
INSERT INTO public.staff_log VALUES (5, 1798761672000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq68n63nqgdagg', '', '9C', NULL);
INSERT INTO public.staff_log VALUES (6, 1798761672000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq68n63nqgdagg', '9C', '9C 2D', NULL);
INSERT INTO public.staff_log VALUES (7, 1798761672000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq68n63nqgdagg', '9C 2D', '9C 2D KH', NULL);
INSERT INTO public.staff_log VALUES (8, 1798761672000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq68n63nqgdagg', '9C 2D KH', '9C 2D KH 3S', NULL);
INSERT INTO public.staff_log VALUES (9, 1798761672000000, 'd2pq5t803au5o3te', 'Admin 1', 'result', 'd2pq68n63nqgdagg', NULL, '9C KH / 2D 3S: player', NULL);
INSERT INTO public.staff_log VALUES (10, 1798761672000000, 'd2pq5t803au5o3te', 'Admin 1', 'open_betting', 'd2pq6eqg5oajpc28', NULL, NULL, NULL);
INSERT INTO public.staff_log VALUES (11, 1798761697000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq6eqg5oajpc28', '', '9C', NULL);
INSERT INTO public.staff_log VALUES (12, 1798761697000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq6eqg5oajpc28', '9C', '9C 2D', NULL);
INSERT INTO public.staff_log VALUES (13, 1798761697000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq6eqg5oajpc28', '9C 2D', '9C 2D KH', NULL);
INSERT INTO public.staff_log VALUES (14, 1798761697000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq6eqg5oajpc28', '9C 2D KH', '9C 2D KH 3S', NULL);
INSERT INTO public.staff_log VALUES (15, 1798761697000000, 'd2pq5t803au5o3te', 'Admin 1', 'result', 'd2pq6eqg5oajpc28', NULL, '9C KH / 2D 3S: player', NULL);
INSERT INTO public.staff_log VALUES (16, 1798761697000000, 'd2pq5t803au5o3te', 'Admin 1', 'open_betting', 'd2pq6ktq7b0lqe09', NULL, NULL, NULL);
INSERT INTO public.staff_log VALUES (17, 1798761722000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq6ktq7b0lqe09', '', '2C', NULL);
INSERT INTO public.staff_log VALUES (18, 1798761722000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq6ktq7b0lqe09', '2C', '2C 9D', NULL);
INSERT INTO public.staff_log VALUES (19, 1798761722000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq6ktq7b0lqe09', '2C 9D', '2C 9D 3H', NULL);
INSERT INTO public.staff_log VALUES (20, 1798761722000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq6ktq7b0lqe09', '2C 9D 3H', '2C 9D 3H KS', NULL);
INSERT INTO public.staff_log VALUES (21, 1798761722000000, 'd2pq5t803au5o3te', 'Admin 1', 'result', 'd2pq6ktq7b0lqe09', NULL, '2C 3H / 9D KS: banker', NULL);
INSERT INTO public.staff_log VALUES (22, 1798761722000000, 'd2pq5t803au5o3te', 'Admin 1', 'void', 'd2pq68n63nqgdagg', 'settled', 'void', 'Misdeal');
INSERT INTO public.staff_log VALUES (23, 1798761722000000, 'd2pq5t803au5o3te', 'Admin 1', 'open_betting', 'd2pq6r1468m9heo2', NULL, NULL, NULL);
INSERT INTO public.staff_log VALUES (24, 1798761747000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq6r1468m9heo2', '', '2C', NULL);
INSERT INTO public.staff_log VALUES (25, 1798761747000000, 'd2pq5t803au5o3te', 'Admin 1', 'card', 'd2pq6r1468m9heo2', '2C', '2C 9D', NULL);
INSERT INTO public.tables VALUES ('practice', 0, '{"id":"practice","name":null,"mode":"solo","limits":"1-100","variant":"classic","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', '{"id":"practice","name":null,"mode":"solo","limits":"1-100","variant":"classic","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', 1, false, false);
INSERT INTO public.tables VALUES ('main', 1, '{"id":"main","name":"Tie pays 9","mode":"auto","limits":"5-500","variant":"classic","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":true,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{"tie":"9","egalite_2":"225"},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', '{"id":"main","name":"Tie pays 9","mode":"auto","limits":"5-500","variant":"classic","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":true,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{"tie":"9","egalite_2":"225"},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', 1, false, false);
INSERT INTO public.tables VALUES ('salon', 2, '{"id":"salon","name":"Salon privé","mode":"dealer","limits":{"min":"50.00","max":"2000.00","tie_min":null,"tie_beside_min":"10.00","tie_max":"200.00","side_min":null,"side_max":null},"variant":"classic","betting_seconds":25.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":false,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":["player_pair","banker_pair"],"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', '{"id":"salon","name":"Salon privé","mode":"dealer","limits":{"min":"50.00","max":"2000.00","tie_min":null,"tie_beside_min":"10.00","tie_max":"200.00","side_min":null,"side_max":null},"variant":"classic","betting_seconds":25.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":false,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":["player_pair","banker_pair"],"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', 1, false, false);
INSERT INTO public.tables VALUES ('speed', 3, '{"id":"speed","name":null,"mode":"auto","limits":"5-500","variant":"no-commission","betting_seconds":10.0,"card_seconds":0.6,"result_seconds":2.5,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', '{"id":"speed","name":null,"mode":"auto","limits":"5-500","variant":"no-commission","betting_seconds":10.0,"card_seconds":0.6,"result_seconds":2.5,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', 1, false, false);
INSERT INTO public.tables VALUES ('seven', 4, '{"id":"seven","name":null,"mode":"auto","limits":"5-500","variant":"push-seven","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":50,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', '{"id":"seven","name":null,"mode":"auto","limits":"5-500","variant":"push-seven","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":50,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', 1, false, false);
INSERT INTO public.tables VALUES ('bonus', 5, '{"id":"bonus","name":null,"mode":"solo","limits":"5-500","variant":"bonus","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', '{"id":"bonus","name":null,"mode":"solo","limits":"5-500","variant":"bonus","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', 1, false, false);
INSERT INTO public.tables VALUES ('progressive', 6, '{"id":"progressive","name":null,"mode":"auto","limits":"1-100","variant":"progressive","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', '{"id":"progressive","name":null,"mode":"auto","limits":"1-100","variant":"progressive","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}}}', 1, false, false);
INSERT INTO public.takings VALUES (20819, 'practice', 'banker', '{"win": "0.95", "tie": "0"}', 1, 1000, 0, 1000000, 0);
INSERT INTO public.takings VALUES (20819, 'practice', 'tie', '{"win": "8"}', 1, 100, 0, 10000, 0);
INSERT INTO public.takings VALUES (20819, 'progressive', 'jackpot', '{"one_suit": "meter 25000.00", "both_suited": "prize 10000.00", "both_ace_eight": "prize 1000.00", "either_suited": "prize 25.00", "both_nine": "prize 10.00", "either_ace_eight": "prize 5.00", "either_nine": "prize 2.00"}', 1, 100, 0, 10000, 0);
INSERT INTO public.takings VALUES (20819, 'progressive', 'player', '{"win": "1", "tie": "0"}', 1, 500, 0, 250000, 0);
INSERT INTO public.takings VALUES (20819, 'salon', 'banker', '{"win": "0.95", "tie": "0"}', 1, 200000, 0, 40000000000, 0);
INSERT INTO public.takings VALUES (20819, 'salon', 'player', '{"win": "1", "tie": "0"}', 1, 150000, 0, 22500000000, 0);
INSERT INTO public.terms VALUES ('b921ea75c2c052ae0432edf6', '{"mode": "auto", "variant": "classic", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"win": "0.95", "tie": "0"}, "tie": {"win": "9"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "225"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}}, "limits": {"min": 500, "max": 50000, "tie_min": 500, "tie_beside_min": 100, "tie_max": 6000, "side_min": 100, "side_max": 6000}, "auto_confirm": true, "multiple_bets": true, "betting_us": 15000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": true, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
INSERT INTO public.terms VALUES ('d34420a930ffb7f3bdda5b24', '{"mode": "auto", "variant": "no-commission", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"on_six": "0.5", "win": "1", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "220"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}, "lucky_6": {"three_cards": "20", "two_cards": "12"}}, "limits": {"min": 500, "max": 50000, "tie_min": 500, "tie_beside_min": 100, "tie_max": 6000, "side_min": 100, "side_max": 6000}, "auto_confirm": true, "multiple_bets": true, "betting_us": 10000000, "card_us": 600000, "result_us": 2500000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
INSERT INTO public.terms VALUES ('f4c0e89794b5dbba98080c18', '{"mode": "auto", "variant": "push-seven", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"three_card_seven": "0", "win": "1", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "220"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}, "dragon_7": {"win": "40"}, "panda_8": {"win": "25"}}, "limits": {"min": 500, "max": 50000, "tie_min": 500, "tie_beside_min": 100, "tie_max": 6000, "side_min": 100, "side_max": 6000}, "auto_confirm": true, "multiple_bets": true, "betting_us": 15000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": 50, "meter_share_bp": 500, "closed": {}}');
INSERT INTO public.terms VALUES ('615ca2820b8e3394131e43ad', '{"mode": "auto", "variant": "progressive", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"win": "0.95", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "220"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}, "jackpot": {"one_suit": "meter 25000.00", "both_suited": "prize 10000.00", "both_ace_eight": "prize 1000.00", "either_suited": "prize 25.00", "both_nine": "prize 10.00", "either_ace_eight": "prize 5.00", "either_nine": "prize 2.00"}}, "limits": {"min": 100, "max": 10000, "tie_min": 100, "tie_beside_min": 100, "tie_max": 1000, "side_min": 100, "side_max": 1000}, "auto_confirm": true, "multiple_bets": true, "betting_us": 15000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
INSERT INTO public.terms VALUES ('25a86cd8e12ab70e9222882c', '{"mode": "solo", "variant": "classic", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"win": "0.95", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "220"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}}, "limits": {"min": 100, "max": 10000, "tie_min": 100, "tie_beside_min": 100, "tie_max": 1000, "side_min": 100, "side_max": 1000}, "auto_confirm": false, "multiple_bets": true, "betting_us": 15000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
INSERT INTO public.terms VALUES ('30be2c1c1e9c75b3881ceb41', '{"mode": "dealer", "variant": "classic", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"win": "0.95", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}}, "limits": {"min": 5000, "max": 200000, "tie_min": 5000, "tie_beside_min": 1000, "tie_max": 20000, "side_min": 1000, "side_max": 20000}, "auto_confirm": false, "multiple_bets": true, "betting_us": 25000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
INSERT INTO public.transfers VALUES (1, 'meter', 1798761600000000, 'meter_seed', 'cage', 'meter', 2500000, -2500000, 2500000, NULL, NULL, NULL);
INSERT INTO public.transfers VALUES (2, 'd2pq5t803c0mkcrt:welcome:0', 1798761600000000, 'welcome', 'cage', 'wallet:d2pq5t803c0mkcrt', 200000, -2700000, 200000, NULL, 'd2pq5t803c0mkcrt', NULL);
INSERT INTO public.transfers VALUES (3, 'd2pq5t806mck485v:welcome:0', 1798761600000000, 'welcome', 'cage', 'wallet:d2pq5t806mck485v', 200000, -2900000, 200000, NULL, 'd2pq5t806mck485v', NULL);
INSERT INTO public.transfers VALUES (4, 'd2pq5t803irlep6f:d2pq5t803c0mkcrt:1', 1798761600000000, 'stake', 'wallet:d2pq5t803c0mkcrt', 'felt:practice:d2pq5t803c0mkcrt', 1100, 198900, 1100, 'd2pq5t803irlep6f', 'd2pq5t803c0mkcrt', NULL);
INSERT INTO public.transfers VALUES (5, 'd2pq5t803irlep6f:take', 1798761600000000, 'collection', 'felt:practice:d2pq5t803c0mkcrt', 'house:practice:d2pq5t803c0mkcrt', 1100, 0, 1100, 'd2pq5t803irlep6f', NULL, NULL);
INSERT INTO public.transfers VALUES (6, 'd2pq5t803v3pdntk:d2pq5t803c0mkcrt:1', 1798761600000000, 'stake', 'wallet:d2pq5t803c0mkcrt', 'felt:progressive:auto', 600, 198300, 600, 'd2pq5t803v3pdntk', 'd2pq5t803c0mkcrt', NULL);
INSERT INTO public.transfers VALUES (7, 'd2pq5t803v3pdntk:take', 1798761645000000, 'collection', 'felt:progressive:auto', 'house:progressive:auto', 600, 0, 600, 'd2pq5t803v3pdntk', NULL, NULL);
INSERT INTO public.transfers VALUES (8, 'd2pq5t803v3pdntk:share', 1798761645000000, 'meter_share', 'house:progressive:auto', 'meter', 5, 595, 2500005, 'd2pq5t803v3pdntk', NULL, NULL);
INSERT INTO public.transfers VALUES (9, 'd2pq68n63nqgdagg:d2pq5t806mck485v:1', 1798761647000000, 'stake', 'wallet:d2pq5t806mck485v', 'felt:salon:dealer', 200000, 0, 200000, 'd2pq68n63nqgdagg', 'd2pq5t806mck485v', NULL);
INSERT INTO public.transfers VALUES (10, 'd2pq68n63nqgdagg:take', 1798761672000000, 'collection', 'felt:salon:dealer', 'house:salon:dealer', 200000, 0, 200000, 'd2pq68n63nqgdagg', NULL, NULL);
INSERT INTO public.transfers VALUES (11, 'd2pq68n63nqgdagg:d2pq5t806mck485v:pay', 1798761672000000, 'payout', 'house:salon:dealer', 'wallet:d2pq5t806mck485v', 400000, -200000, 400000, 'd2pq68n63nqgdagg', 'd2pq5t806mck485v', NULL);
INSERT INTO public.transfers VALUES (12, 'd2pq6eqg5oajpc28:d2pq5t806mck485v:1', 1798761672000000, 'stake', 'wallet:d2pq5t806mck485v', 'felt:salon:dealer', 200000, 200000, 200000, 'd2pq6eqg5oajpc28', 'd2pq5t806mck485v', NULL);
INSERT INTO public.transfers VALUES (13, 'd2pq6eqg5oajpc28:take', 1798761697000000, 'collection', 'felt:salon:dealer', 'house:salon:dealer', 200000, 0, 0, 'd2pq6eqg5oajpc28', NULL, NULL);
INSERT INTO public.transfers VALUES (14, 'd2pq6ktq7b0lqe09:d2pq5t806mck485v:1', 1798761697000000, 'stake', 'wallet:d2pq5t806mck485v', 'felt:salon:dealer', 150000, 50000, 150000, 'd2pq6ktq7b0lqe09', 'd2pq5t806mck485v', NULL);
INSERT INTO public.transfers VALUES (15, 'd2pq6ktq7b0lqe09:take', 1798761722000000, 'collection', 'felt:salon:dealer', 'house:salon:dealer', 150000, 0, 150000, 'd2pq6ktq7b0lqe09', NULL, NULL);
INSERT INTO public.transfers VALUES (16, 'd2pq68n63nqgdagg:d2pq5t806mck485v:void', 1798761722000000, 'void', 'wallet:d2pq5t806mck485v', 'house:salon:dealer', 50000, 0, 200000, 'd2pq68n63nqgdagg', 'd2pq5t806mck485v', NULL);
INSERT INTO public.transfers VALUES (17, 'd2pq68n63nqgdagg:d2pq5t806mck485v:debt', 1798761722000000, 'debt', 'debt:d2pq5t806mck485v', 'house:salon:dealer', 150000, -150000, 350000, 'd2pq68n63nqgdagg', 'd2pq5t806mck485v', NULL);
INSERT INTO public.transfers VALUES (18, 'd2pq6r1468m9heo2:d2pq5t803c0mkcrt:1', 1798761722000000, 'stake', 'wallet:d2pq5t803c0mkcrt', 'felt:salon:dealer', 10000, 188300, 10000, 'd2pq6r1468m9heo2', 'd2pq5t803c0mkcrt', NULL);
INSERT INTO public.transfers VALUES (19, 'd2pq687i5lg76iu2:d2pq5t803c0mkcrt:1', 1798761747000000, 'stake', 'wallet:d2pq5t803c0mkcrt', 'felt:main:auto', 2000, 186300, 2000, 'd2pq687i5lg76iu2', 'd2pq5t803c0mkcrt', NULL);
INSERT INTO public.transfers VALUES (20, 'd2pq5t806c119kkb:d2pq5t803c0mkcrt:1', 1798761747000000, 'stake', 'wallet:d2pq5t803c0mkcrt', 'felt:practice:d2pq5t803c0mkcrt', 700, 185600, 700, 'd2pq5t806c119kkb', 'd2pq5t803c0mkcrt', NULL);
INSERT INTO public.users VALUES ('d2pq5t803au5o3te', 'Admin 1', 1798761600000000, 'admin', true, true, false, false, '{"limits":{},"reminder_minutes":null,"away_until":null,"absence":null}');
INSERT INTO public.users VALUES ('d2pq5t806mck485v', 'Guest 1128', 1798761600000000, 'player', false, true, false, false, '{"limits":{},"reminder_minutes":null,"away_until":null,"absence":null}');
INSERT INTO public.users VALUES ('d2pq5t803c0mkcrt', 'Άννα', 1798761600000000, 'player', true, true, false, false, '{"limits":{},"reminder_minutes":null,"away_until":null,"absence":null}');
SELECT pg_catalog.setval('public.chat_id_seq', 1, true);
SELECT pg_catalog.setval('public.staff_log_id_seq', 25, true);
SELECT pg_catalog.setval('public.transfers_id_seq', 20, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT pk_accounts PRIMARY KEY (id);
ALTER TABLE ONLY public.chat
    ADD CONSTRAINT pk_chat PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT pk_invitations PRIMARY KEY (id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT pk_logins PRIMARY KEY (user_id);
ALTER TABLE ONLY public.meter_moves
    ADD CONSTRAINT pk_meter_moves PRIMARY KEY (round_id);
ALTER TABLE ONLY public.room_values
    ADD CONSTRAINT pk_room_values PRIMARY KEY (key);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT pk_rounds PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT pk_sessions PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.shoes
    ADD CONSTRAINT pk_shoes PRIMARY KEY (id);
ALTER TABLE ONLY public.slips
    ADD CONSTRAINT pk_slips PRIMARY KEY (round_id, user_id);
ALTER TABLE ONLY public.staff_log
    ADD CONSTRAINT pk_staff_log PRIMARY KEY (id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT pk_tables PRIMARY KEY (id);
ALTER TABLE ONLY public.takings
    ADD CONSTRAINT pk_takings PRIMARY KEY (day, table_id, bet, pays);
ALTER TABLE ONLY public.terms
    ADD CONSTRAINT pk_terms PRIMARY KEY (id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT pk_transfers PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT pk_users PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT uq_invitations_code UNIQUE (code);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT uq_logins_name_key UNIQUE (name_key);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT uq_transfers_key UNIQUE (key);
CREATE INDEX ix_chat_game_id_id ON public.chat USING btree (game_id, id);
CREATE INDEX ix_chat_user_id ON public.chat USING btree (user_id);
CREATE INDEX ix_games_due_at ON public.games USING btree (due_at);
CREATE INDEX ix_games_owner_id ON public.games USING btree (owner_id);
CREATE INDEX ix_meter_moves_winners ON public.meter_moves USING btree (winners);
CREATE INDEX ix_rounds_finished_at ON public.rounds USING btree (finished_at);
CREATE INDEX ix_rounds_game_id ON public.rounds USING btree (game_id);
CREATE UNIQUE INDEX ix_rounds_shoe_id_number ON public.rounds USING btree (shoe_id, number);
CREATE INDEX ix_rounds_table_id_finished_at ON public.rounds USING btree (table_id, finished_at);
CREATE INDEX ix_sessions_user_id ON public.sessions USING btree (user_id);
CREATE INDEX ix_shoes_game_id_started_at ON public.shoes USING btree (game_id, started_at);
CREATE INDEX ix_slips_user_id_finished_at_round_id_staked_returned ON public.slips USING btree (user_id, finished_at, round_id, staked, returned);
CREATE INDEX ix_staff_log_action_id ON public.staff_log USING btree (action, id);
CREATE INDEX ix_staff_log_staff_id_id ON public.staff_log USING btree (staff_id, id);
CREATE INDEX ix_staff_log_subject ON public.staff_log USING btree (subject);
CREATE INDEX ix_transfers_round_id ON public.transfers USING btree (round_id);
CREATE INDEX ix_transfers_user_id_id ON public.transfers USING btree (user_id, id);
CREATE TRIGGER staff_log_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.staff_log FOR EACH STATEMENT EXECUTE FUNCTION public.staff_log_no_change();
CREATE TRIGGER transfers_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.transfers FOR EACH STATEMENT EXECUTE FUNCTION public.transfers_no_change();
ALTER TABLE ONLY public.chat
    ADD CONSTRAINT fk_chat_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.chat
    ADD CONSTRAINT fk_chat_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_owner_id FOREIGN KEY (owner_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT fk_logins_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.meter_moves
    ADD CONSTRAINT fk_meter_moves_round_id FOREIGN KEY (round_id) REFERENCES public.rounds(id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_shoe_id FOREIGN KEY (shoe_id) REFERENCES public.shoes(id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_terms_id FOREIGN KEY (terms_id) REFERENCES public.terms(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT fk_sessions_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.shoes
    ADD CONSTRAINT fk_shoes_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.slips
    ADD CONSTRAINT fk_slips_round_id FOREIGN KEY (round_id) REFERENCES public.rounds(id);
ALTER TABLE ONLY public.slips
    ADD CONSTRAINT fk_slips_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT fk_transfers_source FOREIGN KEY (source) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT fk_transfers_target FOREIGN KEY (target) REFERENCES public.accounts(id);
