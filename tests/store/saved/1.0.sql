BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL,
	balance BIGINT NOT NULL,
	revision BIGINT NOT NULL,
	may_overdraw BOOLEAN NOT NULL,
	CONSTRAINT pk_accounts PRIMARY KEY (id),
	CONSTRAINT ck_accounts_not_overdrawn CHECK (may_overdraw OR balance >= 0)
);
INSERT INTO "accounts" VALUES('cage',-5510000,3,1);
INSERT INTO "accounts" VALUES('meter',5000000,4,0);
INSERT INTO "accounts" VALUES('felt:real:dealer',0,4,0);
INSERT INTO "accounts" VALUES('house:real:dealer',-4999810,6,1);
INSERT INTO "accounts" VALUES('felt:live:auto',2000,1,0);
INSERT INTO "accounts" VALUES('house:live:auto',0,0,1);
INSERT INTO "accounts" VALUES('debt:d2pq5t807m23thon',0,0,1);
INSERT INTO "accounts" VALUES('wallet:d2pq5t807m23thon',0,0,0);
INSERT INTO "accounts" VALUES('debt:d2pq5t8000e59dsf',0,0,1);
INSERT INTO "accounts" VALUES('wallet:d2pq5t8000e59dsf',2999505,24,0);
INSERT INTO "accounts" VALUES('debt:d2pq5t800t5264eb',0,0,1);
INSERT INTO "accounts" VALUES('wallet:d2pq5t800t5264eb',2507205,11,0);
INSERT INTO "accounts" VALUES('felt:solo:d2pq5t8000e59dsf',0,6,0);
INSERT INTO "accounts" VALUES('house:solo:d2pq5t8000e59dsf',400,6,1);
INSERT INTO "accounts" VALUES('debt:d2pq5tve1bdpm38b',0,0,1);
INSERT INTO "accounts" VALUES('wallet:d2pq5tve1bdpm38b',0,0,0);
INSERT INTO "accounts" VALUES('felt:solo:d2pq5t800t5264eb',700,1,0);
INSERT INTO "accounts" VALUES('house:solo:d2pq5t800t5264eb',0,0,1);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE chat (
	id INTEGER NOT NULL,
	game_id TEXT NOT NULL,
	user_id TEXT NOT NULL,
	at BIGINT NOT NULL,
	text TEXT NOT NULL,
	CONSTRAINT pk_chat PRIMARY KEY (id),
	CONSTRAINT fk_chat_game_id FOREIGN KEY(game_id) REFERENCES games (id),
	CONSTRAINT fk_chat_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "chat" VALUES(1,'real:dealer','d2pq5t800t5264eb',1798761618000000,'مبروك');
CREATE TABLE games (
	id TEXT NOT NULL,
	table_id TEXT NOT NULL,
	mode TEXT NOT NULL,
	owner_id TEXT,
	version BIGINT NOT NULL,
	due_at BIGINT,
	step_at BIGINT,
	round_id TEXT,
	last_round_id TEXT,
	shoe_id TEXT,
	next_seed TEXT,
	next_offers TEXT NOT NULL,
	watched_at BIGINT NOT NULL,
	resting BOOLEAN NOT NULL,
	shuffling BOOLEAN NOT NULL,
	dealer_name TEXT,
	dealer_until BIGINT,
	audience TEXT NOT NULL,
	totals TEXT NOT NULL,
	chat_version BIGINT NOT NULL,
	CONSTRAINT pk_games PRIMARY KEY (id),
	CONSTRAINT fk_games_owner_id FOREIGN KEY(owner_id) REFERENCES users (id),
	CONSTRAINT fk_games_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "games" VALUES('real:dealer','real','dealer',NULL,11,1798761678000000,NULL,'d2pq5tve4031u2lr',NULL,'d2pq5tve4au5r5oq',NULL,'{}',1798761603000000,0,0,'Supervisor',1798761678000000,'{}','{"player":[0,0]}',1);
INSERT INTO "games" VALUES('live:auto','live','auto',NULL,3,1798765200000000,1798765200000000,'d2pq5t801rdaguca',NULL,'d2pq5t804po3irqm','efe26c07ff0d21d7db0b33777738a5c674d37ff136eac13f553223a63841460d','{}',1798761618000000,0,0,NULL,NULL,'{}','{"player":[1,2000]}',0);
INSERT INTO "games" VALUES('solo:d2pq5t8000e59dsf','solo','solo','d2pq5t8000e59dsf',13,NULL,NULL,'d2pq5tve249i3ar8','d2pq5tnk4mhg58lo','d2pq5tve4npnhv1t','17e9cdb03baa663226c270f7968e10f73241cce457ef1a62f06d7d4c1ca08505','{}',1798761603000000,0,0,NULL,NULL,'{}','{}',0);
INSERT INTO "games" VALUES('solo:d2pq5t800t5264eb','solo','solo','d2pq5t800t5264eb',2,1806537618000000,1806537618000000,'d2pq61kk653k97nc',NULL,'d2pq61kk34n162ag','4a198dadab432ab5b9688056e6d8e6102767594f6b4ef85a9a668ad1263a5a4e','{}',1798761618000000,0,0,NULL,NULL,'{}','{"banker":[1,700]}',0);
CREATE TABLE invitations (
	id TEXT NOT NULL,
	code TEXT NOT NULL,
	label TEXT NOT NULL,
	expires_at BIGINT NOT NULL,
	places INTEGER NOT NULL,
	used INTEGER NOT NULL,
	CONSTRAINT pk_invitations PRIMARY KEY (id),
	CONSTRAINT uq_invitations_code UNIQUE (code)
);
CREATE TABLE logins (
	user_id TEXT NOT NULL,
	name_key TEXT NOT NULL,
	password_hash TEXT NOT NULL,
	failures INTEGER NOT NULL,
	retry_at BIGINT NOT NULL,
	CONSTRAINT pk_logins PRIMARY KEY (user_id),
	CONSTRAINT fk_logins_user_id FOREIGN KEY(user_id) REFERENCES users (id),
	CONSTRAINT uq_logins_name_key UNIQUE (name_key)
);
INSERT INTO "logins" VALUES('d2pq5t807m23thon','supervisor','$argon2id$v=19$m=65536,t=3,p=4$4F+oSiHqL6f+/oYuMJ10Mw$4GuGfdwFwPqFKntI4fE47XIIMyL/28jDc+lro1anI3M',0,0);
INSERT INTO "logins" VALUES('d2pq5t8000e59dsf','παίκτησ','$argon2id$v=19$m=65536,t=3,p=4$4F+oSiHqL6f+/oYuMJ10Mw$4GuGfdwFwPqFKntI4fE47XIIMyL/28jDc+lro1anI3M',0,0);
CREATE TABLE meter_moves (
	round_id TEXT NOT NULL,
	era INTEGER NOT NULL,
	added BIGINT NOT NULL,
	winners INTEGER NOT NULL,
	taken BIGINT NOT NULL,
	restart BIGINT NOT NULL,
	voided_in INTEGER,
	CONSTRAINT pk_meter_moves PRIMARY KEY (round_id),
	CONSTRAINT fk_meter_moves_round_id FOREIGN KEY(round_id) REFERENCES rounds (id)
);
INSERT INTO "meter_moves" VALUES('d2pq5tve4031u2lr',0,10,2,5000010,5000000,NULL);
CREATE TABLE room_values (
	"key" TEXT NOT NULL,
	value TEXT NOT NULL,
	CONSTRAINT pk_room_values PRIMARY KEY ("key")
);
INSERT INTO "room_values" VALUES('id','"d2pq5t8025fhr9ug"');
CREATE TABLE rounds (
	id TEXT NOT NULL,
	game_id TEXT NOT NULL,
	table_id TEXT NOT NULL,
	shoe_id TEXT NOT NULL,
	number INTEGER NOT NULL,
	"offset" INTEGER NOT NULL,
	terms_id TEXT NOT NULL,
	opened_at BIGINT NOT NULL,
	closes_at BIGINT,
	phase TEXT NOT NULL,
	entries TEXT NOT NULL,
	taken_back TEXT NOT NULL,
	cut_card BOOLEAN NOT NULL,
	revision INTEGER NOT NULL,
	version INTEGER NOT NULL,
	last_request TEXT,
	finished_at BIGINT,
	meter_prize BIGINT,
	void_reason TEXT,
	void_code TEXT,
	CONSTRAINT pk_rounds PRIMARY KEY (id),
	CONSTRAINT fk_rounds_game_id FOREIGN KEY(game_id) REFERENCES games (id),
	CONSTRAINT fk_rounds_shoe_id FOREIGN KEY(shoe_id) REFERENCES shoes (id),
	CONSTRAINT fk_rounds_terms_id FOREIGN KEY(terms_id) REFERENCES terms (id)
);
INSERT INTO "rounds" VALUES('d2pq5t801rdaguca','live:auto','live','d2pq5t804po3irqm',1,10,'5a0643e6a4e687bec7810329',1798761600000000,1798765200000000,'betting','','',0,0,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES('d2pq5t802tss7kkk','solo:d2pq5t8000e59dsf','solo','d2pq5t807a8a3277',1,6,'0ab83d6fd8aeafe6376e9bc1',1798761600000000,NULL,'settled','4D 4C QS 5D','',0,4,6,NULL,1798761601000000,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES('d2pq5tfq7idchvcc','solo:d2pq5t8000e59dsf','solo','d2pq5t807a8a3277',2,10,'0ab83d6fd8aeafe6376e9bc1',1798761601000000,NULL,'settled','KS AD 8H JD','',0,4,6,NULL,1798761602000000,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES('d2pq5tnk4mhg58lo','solo:d2pq5t8000e59dsf','solo','d2pq5t807a8a3277',3,14,'0ab83d6fd8aeafe6376e9bc1',1798761602000000,NULL,'void','2D 8C KH QS','',0,4,7,NULL,1798761603000000,NULL,'Misdeal',NULL);
INSERT INTO "rounds" VALUES('d2pq5tve249i3ar8','solo:d2pq5t8000e59dsf','solo','d2pq5tve4npnhv1t',1,0,'0ab83d6fd8aeafe6376e9bc1',1798761603000000,NULL,'betting','','',0,0,2,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES('d2pq5tve4031u2lr','real:dealer','real','d2pq5tve4au5r5oq',1,2,'c8dffb6a37a56b812e88b58d',1798761603000000,1798761618000000,'settled','5H! AS AS 8S 8S','KD',0,7,10,'result None ',1798761618000000,2500005,NULL,NULL);
INSERT INTO "rounds" VALUES('d2pq61kk653k97nc','solo:d2pq5t800t5264eb','solo','d2pq61kk34n162ag',1,0,'0ab83d6fd8aeafe6376e9bc1',1798761618000000,NULL,'betting','','',0,0,1,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL,
	user_id TEXT NOT NULL,
	seen_at BIGINT NOT NULL,
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash),
	CONSTRAINT fk_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "sessions" VALUES('df6447ef8bbc40f0cf2300308f1b3a7cf438c7570fcff2b3e17f5ad27b0d9f60','d2pq5t8000e59dsf',1798761600000000);
INSERT INTO "sessions" VALUES('77778266639af3a7277788111d101b77bce4e366176ad39749262802a7081646','d2pq5t800t5264eb',1798761600000000);
CREATE TABLE shoes (
	id TEXT NOT NULL,
	game_id TEXT NOT NULL,
	previous_id TEXT,
	rules TEXT NOT NULL,
	started_at BIGINT NOT NULL,
	server_seed TEXT,
	offers TEXT NOT NULL,
	client_seed TEXT,
	cards TEXT NOT NULL,
	burn_card TEXT,
	drawn INTEGER NOT NULL,
	seen TEXT NOT NULL,
	rounds INTEGER NOT NULL,
	last_round INTEGER,
	ended_at BIGINT,
	version INTEGER NOT NULL,
	CONSTRAINT pk_shoes PRIMARY KEY (id),
	CONSTRAINT fk_shoes_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "shoes" VALUES('d2pq5t804po3irqm','live:auto',NULL,'{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761600000000,'37ce91cbde1fc1b0ea6b44f130436dd729fe69bd9e8ceba6a07d1dec25b1b087','{}','','9S JS KD 8H 3S 4S 7D KH TS 6H 7H 3S TH JD 5D 8S 6C QH TH TD JD AD 3C 2C KS TS 7H 9C JS AC 4S 3C 5H QH 5S AD 9C TC TC TS JH 9H 9S TD KS JD TS 3S 6D 8C 9D 9S 6D JD 4S 5C AC 9C 3C 2S 9D 3C 2C JH KS 9S 5C 2C QD JH AH JH KC KD 2D 5D 2C KC 6D AD KD 2D QS TH 2S 4D TC 8H 7C QC JD 6C 6S 4H TS JH KD QS 8D KD TH 8H 8D 5S 6C 3S 6C QD 4D AC 3C JH 8C 9D TC 6S 8H KH 8D 5H AD 7S QD KD TC 2H JC 5D 8S QS TH 6C AD 6D 7S KH 8H 5H 6D 2H 5D 7D 8C 2C KC 4C 9H 7S 4C 5S 5C AH KC 6S 8S 8D 9D 7D 5D 6D KC AH KS 9S 8D 3C 3C QH QC QS 2C 9H 4C AS 4C 4D 3H 7C QH 3D 5C 7H 5H AH 4D TD 3D 7C AD 5C 3D 2C 9C 7C AS 6C 6H 4C 6H 8S 8S 9C AH 2H TC 4H AH 4D KC 2S JH 5H 6S 5H 7C AH 4S 7H 8H 5C TD 3D QC 3D TH TD 9H 4C 2D 7S KS AS 2S 8S 9S KS 6H 7S JC 7D 7C 6H 5H 7D 6H JS 4H 3H 7H 8C 4S QC 2D 5S KS 3H 6H 7C 8S QC 7H AC 9H KC JC 8S TD TH 9C TD 2S QS QD 3S 5S 5S 7D 6D 2H 5C JS 2S 3H 9C 3S QS KH 2D 6D 5C 8C 4S 2H QD JS KH JC 9D JD 3H JD 4H JS 4S AS AS 4H 9H 4C 4D QC AS 2C 5D TD TS 5S 9D 4H 6H 5D QH QH 4S JC 6S KC 5D AD 3D JC QS 8C AS 2D 2H 9S 9D JC 2H 7H JC 7H 7S 8D 8C 7S KD QH 3C TC 4D 8H 5S JS KS 4D 3D 4C 6S KD 7D 3D AS TH 5H 9S AD 9H 3H 3S 3H 9D 3S 7D AC 2D 8H KH QD TS JH JD 9C KH 4H TS TC 7C AC 2D 2H 7S 6C JS 6S 8D 8C 9H QC 6S QS KH 8D QC AC 4H AH QH 2S QD 6C 3H AC QD 2S','9S',10,'9S',0,NULL,NULL,1);
INSERT INTO "shoes" VALUES('d2pq5t807a8a3277','solo:d2pq5t8000e59dsf',NULL,'{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761600000000,'4b5e119e7ec0e071665c6f207889da2130517400b918ebf8aa6114dfb2335c01','{"d2pq5t8000e59dsf":"τύχη"}','τύχη','5C 2H 4S 3S KS TC 4D 4C QS 5D KS AD 8H JD 2D 8C KH QS 4D 7S 7C 6H 3H 4H TD JH 9H JH 8S 3H AH 2D 9S JH 5S 5D 5D 5C 7C QS 3H KD JD 7H 3D TC 3S TD 5C QC 2S 6D 8H 5C 6H 9S 3S KS 6S KS AH 9S 5D AC 5S 9H 2C 7D 4C AC 3C 2D TH JC 6C 9H 5D QC 8D 3S 4H QC 2C 2H TS 6S AC QH 9D JC 9D AH 6C 7D 5S KC 9C 6D 9S KS QD 8D 6S 6D 9D AS 8H AS 3D 6S 5H 5D 9H 7D 2C 4C QH 9D 3S 9C 9C 6H 2D 7C 7S 3D 6S KS 7H AD QH 5H 9S 2S 3C 5S 2S 4S TH 4D 9H KS KD 8C QH 7H 2D QD 2S KD 3C 2H 9S 4C JD 9D 2S 8S JH QH QD AS AC AD JS TD TH TS 3D 3D 4H 8H 7D 8D KH JS 4D 3D 9D AD 6C JH 3S 7C QS 3H AH AC 8H AS QD KD 2S 4H 3C JS JS 3C 3H 7H 4H JS 6C AH 2C AH 2C QD 5S AC TD TS 5S QH KH AH 7C 4D 6D 2S KD 3H 4C 5H 5S 8H AS 6H 4S 7C JD KH AD QD AS 9H 7S 3S TS KH 4C 9C 5H 7H 6H 4D JC JS AD 4S 4S 8S 9H 3C 4C 2H 2D 7S KH TC 9H JH TS JD 5H AS 9S 8S 7S 2S 6H 4C QS AH 6D JC 4H 7H 4D JD 7S JD TD 9C 4S KH 4H JS 6D 5D TH 6C 6C 8S 9D QC 2C 6D TD 6D 7H 3C 8H 2H QD 8D QS 8C JS 6H 6S 3C QH 3D JH 7D TC 8C 8S KC 7D 5D 8D 5C 4H 6H 6C 5H 7C 6S TH 7S QD QH 4S 7D TC AC 7H 6C KC 7C 5H 8C QC 3H KS 5H 8H 5S JD 9C TC 2D QS 5C AD KC KC 6S 9D TH JH 2H KD QC AC TS 2H TC TD 5C AS 8C QC 2C JC 9C 7D 3D TS 2H KD 3S 9S KD 8S AD TC 8C QS 7S JC KC 2D KC KC 8C 4S 8D 4D TD TH TS 8D 8S TH QC JC JC 5C 2C 8D 3H KH 9C','5C',18,'5C 4D 4C QS 5D KS AD 8H JD 2D 8C KH QS',3,NULL,1798761603000000,8);
INSERT INTO "shoes" VALUES('d2pq5tve4npnhv1t','solo:d2pq5t8000e59dsf','d2pq5t807a8a3277','{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761603000000,'fbee9e35ab3c0ac619c62937bfe3caf537f37ffb5991752a801d56df0cba9e2a','{}',NULL,'',NULL,0,'',0,NULL,NULL,1);
INSERT INTO "shoes" VALUES('d2pq5tve4au5r5oq','real:dealer',NULL,'{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761603000000,NULL,'{}',NULL,'','AD',7,'AD 5H AS AS 8S 8S',1,NULL,NULL,3);
INSERT INTO "shoes" VALUES('d2pq61kk34n162ag','solo:d2pq5t800t5264eb',NULL,'{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761618000000,'00ffac10696af454b3de254d842541d1af6a659a8f5a0d964db7dd0096139298','{}',NULL,'',NULL,0,'',0,NULL,NULL,1);
CREATE TABLE slips (
	round_id TEXT NOT NULL,
	user_id TEXT NOT NULL,
	table_id TEXT NOT NULL,
	spots TEXT NOT NULL,
	handed_back TEXT NOT NULL,
	staked BIGINT NOT NULL,
	returned BIGINT NOT NULL,
	revision INTEGER NOT NULL,
	last_request TEXT,
	finished_at BIGINT,
	balance BIGINT,
	reversed BIGINT,
	CONSTRAINT pk_slips PRIMARY KEY (round_id, user_id),
	CONSTRAINT fk_slips_round_id FOREIGN KEY(round_id) REFERENCES rounds (id),
	CONSTRAINT fk_slips_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "slips" VALUES('d2pq5t802tss7kkk','d2pq5t8000e59dsf','solo','{"banker":[1001,1001,2002],"tie":[100,100,0],"lucky_6":[100,100,0]}','{}',1201,2002,1,'0d26a18a79a5532c',1798761601000000,500801,NULL);
INSERT INTO "slips" VALUES('d2pq5tfq7idchvcc','d2pq5t8000e59dsf','solo','{"banker":[1001,1001,0],"tie":[100,100,0],"lucky_6":[100,100,0]}','{}',1201,0,1,'0d26a18a79a5532c',1798761602000000,499600,NULL);
INSERT INTO "slips" VALUES('d2pq5tnk4mhg58lo','d2pq5t8000e59dsf','solo','{"banker":[1001,1001,1001],"tie":[100,100,100],"lucky_6":[100,100,100]}','{}',1201,1201,1,'0d26a18a79a5532c',1798761603000000,500401,801);
INSERT INTO "slips" VALUES('d2pq5tve4031u2lr','d2pq5t8000e59dsf','real','{"jackpot":[100,100,2500005]}','{}',100,2500005,1,'66a148b9568a8e09',1798761618000000,2999505,NULL);
INSERT INTO "slips" VALUES('d2pq5tve4031u2lr','d2pq5t800t5264eb','real','{"jackpot":[100,100,2500005]}','{"player":[200,"below_minimum"]}',100,2500005,1,'1d9e365170198ca3',1798761618000000,2509905,NULL);
INSERT INTO "slips" VALUES('d2pq5t801rdaguca','d2pq5t800t5264eb','live','{"player":[2000,2000,null]}','{}',2000,0,1,'71346131f56c6650',NULL,NULL,NULL);
INSERT INTO "slips" VALUES('d2pq61kk653k97nc','d2pq5t800t5264eb','solo','{"banker":[700,0,null]}','{}',700,0,1,'18d0661431d8e286',NULL,NULL,NULL);
CREATE TABLE staff_log (
	id INTEGER NOT NULL,
	at BIGINT NOT NULL,
	staff_id TEXT,
	staff_name TEXT NOT NULL,
	action TEXT NOT NULL,
	subject TEXT NOT NULL,
	"before" TEXT,
	"after" TEXT,
	reason TEXT,
	CONSTRAINT pk_staff_log PRIMARY KEY (id)
);
INSERT INTO "staff_log" VALUES(1,1798761600000000,NULL,'(host)','add_staff','d2pq5t807m23thon',NULL,'Supervisor: supervisor',NULL);
INSERT INTO "staff_log" VALUES(2,1798761603000000,'d2pq5tve1bdpm38b','supervisor','void','d2pq5tnk4mhg58lo','settled','void','Misdeal');
INSERT INTO "staff_log" VALUES(3,1798761603000000,'d2pq5t807m23thon','Supervisor','take_table','real',NULL,'Supervisor',NULL);
INSERT INTO "staff_log" VALUES(4,1798761603000000,'d2pq5t807m23thon','Supervisor','new_shoe','real',NULL,'d2pq5tve4au5r5oq',NULL);
INSERT INTO "staff_log" VALUES(5,1798761603000000,'d2pq5t807m23thon','Supervisor','open_betting','d2pq5tve4031u2lr',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(6,1798761603000000,'d2pq5t807m23thon','Supervisor','burn_exposed','d2pq5tve4031u2lr','','5H',NULL);
INSERT INTO "staff_log" VALUES(7,1798761618000000,'d2pq5t807m23thon','Supervisor','card','d2pq5tve4031u2lr','5H','5H KD',NULL);
INSERT INTO "staff_log" VALUES(8,1798761618000000,'d2pq5t807m23thon','Supervisor','take_back','d2pq5tve4031u2lr','5H KD','5H',NULL);
INSERT INTO "staff_log" VALUES(9,1798761618000000,'d2pq5t807m23thon','Supervisor','card','d2pq5tve4031u2lr','5H','5H AS',NULL);
INSERT INTO "staff_log" VALUES(10,1798761618000000,'d2pq5t807m23thon','Supervisor','card','d2pq5tve4031u2lr','5H AS','5H AS AS',NULL);
INSERT INTO "staff_log" VALUES(11,1798761618000000,'d2pq5t807m23thon','Supervisor','card','d2pq5tve4031u2lr','5H AS AS','5H AS AS 8S',NULL);
INSERT INTO "staff_log" VALUES(12,1798761618000000,'d2pq5t807m23thon','Supervisor','card','d2pq5tve4031u2lr','5H AS AS 8S','5H AS AS 8S 8S',NULL);
INSERT INTO "staff_log" VALUES(13,1798761618000000,'d2pq5t807m23thon','Supervisor','result','d2pq5tve4031u2lr',NULL,'AS 8S / AS 8S: tie',NULL);
CREATE TABLE tables (
	id TEXT NOT NULL,
	position INTEGER NOT NULL,
	setup TEXT NOT NULL,
	from_file TEXT NOT NULL,
	revision INTEGER NOT NULL,
	paused BOOLEAN NOT NULL,
	retired BOOLEAN NOT NULL,
	CONSTRAINT pk_tables PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('solo',0,'{"id":"solo","name":null,"mode":"solo","limits":"5-500","variant":"no-commission","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{"tie":"9"},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"50000.00","share_percent":5.0,"prizes":{}}}','{"id":"solo","name":null,"mode":"solo","limits":"5-500","variant":"no-commission","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{"tie":"9"},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"50000.00","share_percent":5.0,"prizes":{}}}',1,0,0);
INSERT INTO "tables" VALUES('real',1,'{"id":"real","name":null,"mode":"dealer","limits":"5-500","variant":"progressive","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"50000.00","share_percent":5.0,"prizes":{}}}','{"id":"real","name":null,"mode":"dealer","limits":"5-500","variant":"progressive","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"50000.00","share_percent":5.0,"prizes":{}}}',1,0,0);
INSERT INTO "tables" VALUES('live',2,'{"id":"live","name":null,"mode":"auto","limits":"5-500","variant":"classic","betting_seconds":3600.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"50000.00","share_percent":5.0,"prizes":{}}}','{"id":"live","name":null,"mode":"auto","limits":"5-500","variant":"classic","betting_seconds":3600.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"jackpot":{"seed":"50000.00","share_percent":5.0,"prizes":{}}}',1,0,0);
CREATE TABLE takings (
	day INTEGER NOT NULL,
	table_id TEXT NOT NULL,
	bet TEXT NOT NULL,
	pays TEXT NOT NULL,
	stakes BIGINT NOT NULL,
	turnover BIGINT NOT NULL,
	returned BIGINT NOT NULL,
	turnover_squares DOUBLE NOT NULL,
	hedged DOUBLE NOT NULL,
	CONSTRAINT pk_takings PRIMARY KEY (day, table_id, bet, pays)
);
INSERT INTO "takings" VALUES(20819,'solo','banker','{"on_six": "0.5", "win": "1", "tie": "0"}',2,2002,2002,2004002.0,0.0);
INSERT INTO "takings" VALUES(20819,'solo','lucky_6','{"three_cards": "20", "two_cards": "12"}',2,200,0,20000.0,0.0);
INSERT INTO "takings" VALUES(20819,'solo','tie','{"win": "9"}',2,200,0,20000.0,0.0);
INSERT INTO "takings" VALUES(20819,'real','jackpot','{"one_suit": "meter 50000.00", "both_suited": "prize 10000.00", "both_ace_eight": "prize 1000.00", "either_suited": "prize 25.00", "both_nine": "prize 10.00", "either_ace_eight": "prize 5.00", "either_nine": "prize 2.00"}',2,200,5000010,40000.0,0.0);
CREATE TABLE terms (
	id TEXT NOT NULL,
	body TEXT NOT NULL,
	CONSTRAINT pk_terms PRIMARY KEY (id)
);
INSERT INTO "terms" VALUES('5a0643e6a4e687bec7810329','{"mode": "auto", "variant": "classic", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"win": "0.95", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "220"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}}, "limits": {"min": 500, "max": 50000, "tie_min": 500, "tie_beside_min": 100, "tie_max": 6000, "side_min": 100, "side_max": 6000}, "auto_confirm": true, "multiple_bets": true, "betting_us": 3600000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
INSERT INTO "terms" VALUES('0ab83d6fd8aeafe6376e9bc1','{"mode": "solo", "variant": "no-commission", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"on_six": "0.5", "win": "1", "tie": "0"}, "tie": {"win": "9"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "220"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}, "lucky_6": {"three_cards": "20", "two_cards": "12"}}, "limits": {"min": 500, "max": 50000, "tie_min": 500, "tie_beside_min": 100, "tie_max": 6000, "side_min": 100, "side_max": 6000}, "auto_confirm": false, "multiple_bets": true, "betting_us": 15000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
INSERT INTO "terms" VALUES('c8dffb6a37a56b812e88b58d','{"mode": "dealer", "variant": "progressive", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"win": "0.95", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "220"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}, "jackpot": {"one_suit": "meter 50000.00", "both_suited": "prize 10000.00", "both_ace_eight": "prize 1000.00", "either_suited": "prize 25.00", "both_nine": "prize 10.00", "either_ace_eight": "prize 5.00", "either_nine": "prize 2.00"}}, "limits": {"min": 500, "max": 50000, "tie_min": 500, "tie_beside_min": 100, "tie_max": 6000, "side_min": 100, "side_max": 6000}, "auto_confirm": true, "multiple_bets": true, "betting_us": 15000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
CREATE TABLE transfers (
	id INTEGER NOT NULL,
	"key" TEXT NOT NULL,
	at BIGINT NOT NULL,
	kind TEXT NOT NULL,
	source TEXT NOT NULL,
	target TEXT NOT NULL,
	amount BIGINT NOT NULL,
	source_balance BIGINT NOT NULL,
	target_balance BIGINT NOT NULL,
	round_id TEXT,
	user_id TEXT,
	note TEXT,
	CONSTRAINT pk_transfers PRIMARY KEY (id),
	CONSTRAINT ck_transfers_positive CHECK (amount > 0),
	CONSTRAINT fk_transfers_source FOREIGN KEY(source) REFERENCES accounts (id),
	CONSTRAINT fk_transfers_target FOREIGN KEY(target) REFERENCES accounts (id),
	CONSTRAINT uq_transfers_key UNIQUE ("key")
);
INSERT INTO "transfers" VALUES(1,'meter',1798761600000000,'meter_seed','cage','meter',5000000,-5000000,5000000,NULL,NULL,NULL);
INSERT INTO "transfers" VALUES(2,'d2pq5t8000e59dsf:welcome:0',1798761600000000,'welcome','cage','wallet:d2pq5t8000e59dsf',500000,-5500000,500000,NULL,'d2pq5t8000e59dsf',NULL);
INSERT INTO "transfers" VALUES(3,'d2pq5t800t5264eb:welcome:0',1798761600000000,'welcome','cage','wallet:d2pq5t800t5264eb',10000,-5510000,10000,NULL,'d2pq5t800t5264eb',NULL);
INSERT INTO "transfers" VALUES(4,'d2pq5t802tss7kkk:d2pq5t8000e59dsf:1',1798761601000000,'stake','wallet:d2pq5t8000e59dsf','felt:solo:d2pq5t8000e59dsf',1201,498799,1201,'d2pq5t802tss7kkk','d2pq5t8000e59dsf',NULL);
INSERT INTO "transfers" VALUES(5,'d2pq5t802tss7kkk:take',1798761601000000,'collection','felt:solo:d2pq5t8000e59dsf','house:solo:d2pq5t8000e59dsf',1201,0,1201,'d2pq5t802tss7kkk',NULL,NULL);
INSERT INTO "transfers" VALUES(6,'d2pq5t802tss7kkk:d2pq5t8000e59dsf:pay',1798761601000000,'payout','house:solo:d2pq5t8000e59dsf','wallet:d2pq5t8000e59dsf',2002,-801,500801,'d2pq5t802tss7kkk','d2pq5t8000e59dsf',NULL);
INSERT INTO "transfers" VALUES(7,'d2pq5tfq7idchvcc:d2pq5t8000e59dsf:1',1798761602000000,'stake','wallet:d2pq5t8000e59dsf','felt:solo:d2pq5t8000e59dsf',1201,499600,1201,'d2pq5tfq7idchvcc','d2pq5t8000e59dsf',NULL);
INSERT INTO "transfers" VALUES(8,'d2pq5tfq7idchvcc:take',1798761602000000,'collection','felt:solo:d2pq5t8000e59dsf','house:solo:d2pq5t8000e59dsf',1201,0,400,'d2pq5tfq7idchvcc',NULL,NULL);
INSERT INTO "transfers" VALUES(9,'d2pq5tnk4mhg58lo:d2pq5t8000e59dsf:1',1798761603000000,'stake','wallet:d2pq5t8000e59dsf','felt:solo:d2pq5t8000e59dsf',1201,498399,1201,'d2pq5tnk4mhg58lo','d2pq5t8000e59dsf',NULL);
INSERT INTO "transfers" VALUES(10,'d2pq5tnk4mhg58lo:take',1798761603000000,'collection','felt:solo:d2pq5t8000e59dsf','house:solo:d2pq5t8000e59dsf',1201,0,1601,'d2pq5tnk4mhg58lo',NULL,NULL);
INSERT INTO "transfers" VALUES(11,'d2pq5tnk4mhg58lo:d2pq5t8000e59dsf:pay',1798761603000000,'payout','house:solo:d2pq5t8000e59dsf','wallet:d2pq5t8000e59dsf',2002,-401,500401,'d2pq5tnk4mhg58lo','d2pq5t8000e59dsf',NULL);
INSERT INTO "transfers" VALUES(12,'d2pq5tnk4mhg58lo:d2pq5t8000e59dsf:void',1798761603000000,'void','wallet:d2pq5t8000e59dsf','house:solo:d2pq5t8000e59dsf',801,499600,400,'d2pq5tnk4mhg58lo','d2pq5t8000e59dsf',NULL);
INSERT INTO "transfers" VALUES(13,'d2pq5tve4031u2lr:d2pq5t8000e59dsf:1',1798761603000000,'stake','wallet:d2pq5t8000e59dsf','felt:real:dealer',100,499500,100,'d2pq5tve4031u2lr','d2pq5t8000e59dsf',NULL);
INSERT INTO "transfers" VALUES(14,'d2pq5tve4031u2lr:d2pq5t800t5264eb:1',1798761603000000,'stake','wallet:d2pq5t800t5264eb','felt:real:dealer',300,9700,400,'d2pq5tve4031u2lr','d2pq5t800t5264eb',NULL);
INSERT INTO "transfers" VALUES(15,'d2pq5tve4031u2lr:d2pq5t800t5264eb:close',1798761618000000,'hand_back','felt:real:dealer','wallet:d2pq5t800t5264eb',200,200,9900,'d2pq5tve4031u2lr','d2pq5t800t5264eb',NULL);
INSERT INTO "transfers" VALUES(16,'d2pq5tve4031u2lr:take',1798761618000000,'collection','felt:real:dealer','house:real:dealer',200,0,200,'d2pq5tve4031u2lr',NULL,NULL);
INSERT INTO "transfers" VALUES(17,'d2pq5tve4031u2lr:share',1798761618000000,'meter_share','house:real:dealer','meter',10,190,5000010,'d2pq5tve4031u2lr',NULL,NULL);
INSERT INTO "transfers" VALUES(18,'d2pq5tve4031u2lr:prize',1798761618000000,'meter_prize','meter','house:real:dealer',5000010,0,5000200,'d2pq5tve4031u2lr',NULL,NULL);
INSERT INTO "transfers" VALUES(19,'d2pq5tve4031u2lr:restart',1798761618000000,'meter_seed','house:real:dealer','meter',5000000,200,5000000,'d2pq5tve4031u2lr',NULL,NULL);
INSERT INTO "transfers" VALUES(20,'d2pq5tve4031u2lr:d2pq5t8000e59dsf:pay',1798761618000000,'payout','house:real:dealer','wallet:d2pq5t8000e59dsf',2500005,-2499805,2999505,'d2pq5tve4031u2lr','d2pq5t8000e59dsf',NULL);
INSERT INTO "transfers" VALUES(21,'d2pq5tve4031u2lr:d2pq5t800t5264eb:pay',1798761618000000,'payout','house:real:dealer','wallet:d2pq5t800t5264eb',2500005,-4999810,2509905,'d2pq5tve4031u2lr','d2pq5t800t5264eb',NULL);
INSERT INTO "transfers" VALUES(22,'d2pq5t801rdaguca:d2pq5t800t5264eb:1',1798761618000000,'stake','wallet:d2pq5t800t5264eb','felt:live:auto',2000,2507905,2000,'d2pq5t801rdaguca','d2pq5t800t5264eb',NULL);
INSERT INTO "transfers" VALUES(23,'d2pq61kk653k97nc:d2pq5t800t5264eb:1',1798761618000000,'stake','wallet:d2pq5t800t5264eb','felt:solo:d2pq5t800t5264eb',700,2507205,700,'d2pq61kk653k97nc','d2pq5t800t5264eb',NULL);
CREATE TABLE users (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	created_at BIGINT NOT NULL,
	role TEXT NOT NULL,
	registered BOOLEAN NOT NULL,
	auto_confirm BOOLEAN NOT NULL,
	suspended BOOLEAN NOT NULL,
	muted BOOLEAN NOT NULL,
	care TEXT NOT NULL,
	CONSTRAINT pk_users PRIMARY KEY (id)
);
INSERT INTO "users" VALUES('d2pq5t807m23thon','Supervisor',1798761600000000,'supervisor',1,1,0,0,'{"limits":{},"reminder_minutes":null,"away_until":null,"absence":null}');
INSERT INTO "users" VALUES('d2pq5t8000e59dsf','Παίκτης',1798761600000000,'player',1,1,0,0,'{"limits":{"week":[40000,null,null]},"reminder_minutes":null,"away_until":null,"absence":null}');
INSERT INTO "users" VALUES('d2pq5t800t5264eb','Guest 8248',1798761600000000,'player',0,1,0,0,'{"limits":{},"reminder_minutes":null,"away_until":null,"absence":null}');
INSERT INTO "users" VALUES('d2pq5tve1bdpm38b','supervisor',1798761603000000,'supervisor',1,1,0,0,'{"limits":{},"reminder_minutes":null,"away_until":null,"absence":null}');
CREATE INDEX ix_staff_log_action_id ON staff_log (action, id);
CREATE INDEX ix_staff_log_staff_id_id ON staff_log (staff_id, id);
CREATE INDEX ix_staff_log_subject ON staff_log (subject);
CREATE INDEX ix_games_due_at ON games (due_at);
CREATE INDEX ix_games_owner_id ON games (owner_id);
CREATE INDEX ix_sessions_user_id ON sessions (user_id);
CREATE INDEX ix_transfers_round_id ON transfers (round_id);
CREATE INDEX ix_transfers_user_id_id ON transfers (user_id, id);
CREATE INDEX ix_chat_game_id_id ON chat (game_id, id);
CREATE INDEX ix_chat_user_id ON chat (user_id);
CREATE INDEX ix_shoes_game_id_started_at ON shoes (game_id, started_at);
CREATE INDEX ix_rounds_finished_at ON rounds (finished_at);
CREATE INDEX ix_rounds_game_id ON rounds (game_id);
CREATE UNIQUE INDEX ix_rounds_shoe_id_number ON rounds (shoe_id, number);
CREATE INDEX ix_rounds_table_id_finished_at ON rounds (table_id, finished_at);
CREATE INDEX ix_meter_moves_winners ON meter_moves (winners);
CREATE INDEX ix_slips_user_id_finished_at_round_id_staked_returned ON slips (user_id, finished_at, round_id, staked, returned);
CREATE TRIGGER transfers_no_update BEFORE UPDATE ON transfers BEGIN SELECT RAISE(ABORT, 'transfers cannot be changed'); END;
CREATE TRIGGER transfers_no_delete BEFORE DELETE ON transfers BEGIN SELECT RAISE(ABORT, 'transfers cannot be changed'); END;
CREATE TRIGGER staff_log_no_update BEFORE UPDATE ON staff_log BEGIN SELECT RAISE(ABORT, 'staff_log cannot be changed'); END;
CREATE TRIGGER staff_log_no_delete BEFORE DELETE ON staff_log BEGIN SELECT RAISE(ABORT, 'staff_log cannot be changed'); END;
COMMIT;
