BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	balance BIGINT NOT NULL, 
	revision BIGINT NOT NULL, 
	may_overdraw BOOLEAN NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (id), 
	CONSTRAINT ck_accounts_not_overdrawn CHECK (may_overdraw OR balance >= 0)
);
INSERT INTO "accounts" VALUES('cage',-3095000,6,1);
INSERT INTO "accounts" VALUES('meter',2500005,2,0);
INSERT INTO "accounts" VALUES('felt:main:auto',2000,1,0);
INSERT INTO "accounts" VALUES('house:main:auto',0,0,1);
INSERT INTO "accounts" VALUES('felt:salon:dealer',10000,9,0);
INSERT INTO "accounts" VALUES('house:salon:dealer',345250,8,1);
INSERT INTO "accounts" VALUES('felt:speed:auto',0,0,0);
INSERT INTO "accounts" VALUES('house:speed:auto',0,0,1);
INSERT INTO "accounts" VALUES('felt:seven:auto',0,0,0);
INSERT INTO "accounts" VALUES('house:seven:auto',0,0,1);
INSERT INTO "accounts" VALUES('felt:progressive:auto',0,2,0);
INSERT INTO "accounts" VALUES('house:progressive:auto',-605,3,1);
INSERT INTO "accounts" VALUES('felt:cup:dealer',0,0,0);
INSERT INTO "accounts" VALUES('house:cup:dealer',0,0,1);
INSERT INTO "accounts" VALUES('debt:d2pq5t801a6sdtsl',0,0,1);
INSERT INTO "accounts" VALUES('wallet:d2pq5t801a6sdtsl',0,0,0);
INSERT INTO "accounts" VALUES('debt:d2pq5t802fc9492e',0,0,1);
INSERT INTO "accounts" VALUES('wallet:d2pq5t802fc9492e',188550,32,0);
INSERT INTO "accounts" VALUES('debt:d2pq5t804uoh1vsk',-150000,1,1);
INSERT INTO "accounts" VALUES('wallet:d2pq5t804uoh1vsk',0,13,0);
INSERT INTO "accounts" VALUES('felt:practice:d2pq5t802fc9492e',700,3,0);
INSERT INTO "accounts" VALUES('house:practice:d2pq5t802fc9492e',1100,1,1);
INSERT INTO "accounts" VALUES('felt:sevens:d2pq5t802fc9492e',0,2,0);
INSERT INTO "accounts" VALUES('house:sevens:d2pq5t802fc9492e',500,1,1);
INSERT INTO "accounts" VALUES('debt:d2pq71k26g6nupdk',0,0,1);
INSERT INTO "accounts" VALUES('wallet:d2pq71k26g6nupdk',200000,1,0);
INSERT INTO "accounts" VALUES('partner:d2pq71k246bbfpo7',-30000,1,1);
INSERT INTO "accounts" VALUES('debt:d2pq71k23kje3np5',0,0,1);
INSERT INTO "accounts" VALUES('wallet:d2pq71k23kje3np5',29500,12,0);
INSERT INTO "accounts" VALUES('felt:practice:d2pq71k23kje3np5',0,2,0);
INSERT INTO "accounts" VALUES('house:practice:d2pq71k23kje3np5',-2000,2,1);
INSERT INTO "accounts" VALUES('felt:d2pq71k2514c1vm7',0,3,0);
INSERT INTO "accounts" VALUES('house:d2pq71k2514c1vm7',-209975,5,1);
INSERT INTO "accounts" VALUES('stack:d2pq71k2514c1vm7:d2pq5t802fc9492e',109500,3,0);
INSERT INTO "accounts" VALUES('stack:d2pq71k2514c1vm7:d2pq71k23kje3np5',100475,3,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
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
INSERT INTO "chat" VALUES(1,'main:auto','d2pq5t802fc9492e',1798761649000000,'مبروك');
CREATE TABLE entrants (
	tournament_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	entered_at BIGINT NOT NULL, 
	stack BIGINT NOT NULL, 
	place INTEGER NOT NULL, 
	out_after INTEGER, 
	out_reason TEXT, 
	prize BIGINT NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (tournament_id, user_id), 
	CONSTRAINT fk_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	CONSTRAINT fk_entrants_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "entrants" VALUES('d2pq71k2514c1vm7','d2pq5t802fc9492e',1798761749000000,109500,1,NULL,NULL,0);
INSERT INTO "entrants" VALUES('d2pq71k2514c1vm7','d2pq71k23kje3np5',1798761749000000,100475,2,NULL,NULL,0);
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
	chat_version BIGINT NOT NULL, winners_version BIGINT DEFAULT '0' NOT NULL, tournament_id TEXT, tournaments_version BIGINT DEFAULT '0' NOT NULL, corrected_round_id TEXT, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_owner_id FOREIGN KEY(owner_id) REFERENCES users (id), 
	CONSTRAINT fk_games_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "games" VALUES('main:auto','main','auto',NULL,16,1798761814000000,1798761814000000,'d2pq6lde50nbv1db','d2pq5t800j2ptegd','d2pq5t805c9g4s5o','3906a7c8603d71d409e7a54d87bdc1f70442027aaf1fa95b7f86589578df43e4','{}',1798761799000000,0,0,NULL,NULL,'{}','{"player":[1,2000]}',1,0,NULL,0,NULL);
INSERT INTO "games" VALUES('salon:dealer','salon','dealer',NULL,40,1798761859000000,1806537774000000,'d2pq77nc214k3fdu','d2pq6rgo068ogubb','d2pq696q6c119kkb',NULL,'{}',1798761600000000,0,0,'Admin 1',1798761859000000,'{}','{"banker":[1,10000]}',0,0,NULL,0,'d2pq6rgo068ogubb');
INSERT INTO "games" VALUES('speed:auto','speed','auto',NULL,14,1798761809000000,1798761809000000,'d2pq6fa45lg76iu2','d2pq5t806pqhiku6','d2pq5t803m50po28','6a21e5e81217568835d497fb212b86b49e656acf0641169a0b59f4e629439f25','{}',1798761600000000,0,0,NULL,NULL,'{}','{}',0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('seven:auto','seven','auto',NULL,14,1798761814000000,1798761814000000,'d2pq6fa43nqgdagg','d2pq5t8006a0enks','d2pq5t807r83bbk4','a2e2256f5544f250b916639cbfc9f2a3bc17bbe948a75834c18373f70431728d','{}',1798761600000000,0,0,NULL,NULL,'{}','{}',0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('progressive:auto','progressive','auto',NULL,14,1798761814000000,1798761814000000,'d2pq6fa476mff9pu','d2pq5t8025sl5017','d2pq5t804uue2dr1','ec903eb8d13710d7b14c1966162bd3b54c0a29d3d0e3f8c881160cabe56b11a0','{}',1798761600000000,0,0,NULL,NULL,'{}','{}',0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('cup:dealer','cup','dealer',NULL,12,1798761834000000,NULL,'d2pq71k23nv24gac',NULL,'d2pq71k20jvl80j6',NULL,'{}',1798761600000000,0,0,'Admin 1',1798761834000000,'{}','{"banker":[2,10500]}',0,0,'d2pq71k2514c1vm7',5,NULL);
INSERT INTO "games" VALUES('practice:d2pq5t802fc9492e','practice','solo','d2pq5t802fc9492e',4,1806537799000000,1806537799000000,'d2pq5t803irlep6f','d2pq5t8055s6464k','d2pq5t803t6ngr87','925f6a9aa745178c77126e960ee8a34905cdea716d3375176d41a698217845cc','{}',1798761600000000,0,0,NULL,NULL,'{}','{"banker":[1,700]}',0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('sevens:d2pq5t802fc9492e','sevens','solo','d2pq5t802fc9492e',3,NULL,NULL,'d2pq6rgo4jt5rtid','d2pq6rgo15sr3cuf','d2pq6rgo7b0lqe09','b9c1648a0bc0f9ae42fa2b64fd557ed6f1738db4507a4a863df58f4627099485','{}',1798761724000000,0,0,NULL,NULL,'{}','{}',0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('practice:d2pq71k23kje3np5','practice','solo','d2pq71k23kje3np5',3,NULL,NULL,'d2pq71k25gba7q4c','d2pq71k278j7agc7','d2pq71k223lrft03','69e2e892fd595ba232cff6e89ec1bfefad32c18858d8279aec163baeff75f112','{}',1798761749000000,0,0,NULL,NULL,'{}','{}',0,0,NULL,0,NULL);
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
INSERT INTO "invitations" VALUES('d2pq71k22gqs2qj9','ie3xirubdjmhght6','Friends',1799366549000000,5,0);
CREATE TABLE launches (
	code_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_launches PRIMARY KEY (code_hash), 
	CONSTRAINT fk_launches_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "launches" VALUES('ad18a5078805a86ff23087c4efa54d3a340b89cf92ff2730349054271430cfb4','d2pq71k23kje3np5',1798761809000000);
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
INSERT INTO "logins" VALUES('d2pq5t801a6sdtsl','admin 1','$argon2id$v=19$m=8,t=1,p=1$KpK6Ts64husx5lP+3t+BHg$UyiIRUSembw7Qeg7IcXKM4tzKvAUJwveHvtAnV7Z2fc',0,0);
INSERT INTO "logins" VALUES('d2pq5t802fc9492e','άννα','$argon2id$v=19$m=65536,t=3,p=4$N7sUbshPXoDrrL+jC7YVqQ$RMsmnXkvjfcsTmbjoPZ+5jEpcWpKemMsponPG2NdEbU',0,0);
CREATE TABLE members (
	user_id TEXT NOT NULL, 
	partner_id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	asked_name TEXT, 
	CONSTRAINT pk_members PRIMARY KEY (user_id), 
	CONSTRAINT fk_members_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT fk_members_partner_id FOREIGN KEY(partner_id) REFERENCES partners (id)
);
INSERT INTO "members" VALUES('d2pq71k23kje3np5','d2pq71k246bbfpo7','member 1','Noor');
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
INSERT INTO "meter_moves" VALUES('d2pq5t8025sl5017',0,5,0,0,0,NULL);
CREATE TABLE names (
	"key" TEXT NOT NULL, 
	copy INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	CONSTRAINT pk_names PRIMARY KEY ("key", copy), 
	CONSTRAINT fk_names_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "names" VALUES('admin 1',0,'d2pq5t801a6sdtsl');
INSERT INTO "names" VALUES('guest 1128',0,'d2pq5t804uoh1vsk');
INSERT INTO "names" VALUES('αννα',0,'d2pq5t802fc9492e');
INSERT INTO "names" VALUES('ليلى',0,'d2pq71k26g6nupdk');
INSERT INTO "names" VALUES('noor',0,'d2pq71k23kje3np5');
CREATE TABLE partner_results (
	id INTEGER NOT NULL, 
	partner_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	net BIGINT NOT NULL, 
	round_id TEXT, 
	tournament_id TEXT, 
	at BIGINT NOT NULL, 
	publication BIGINT, 
	CONSTRAINT pk_partner_results PRIMARY KEY (id), 
	CONSTRAINT fk_partner_results_user_id FOREIGN KEY(user_id) REFERENCES members (user_id)
);
INSERT INTO "partner_results" VALUES(1,'d2pq71k246bbfpo7','d2pq71k23kje3np5','settled',2000,'d2pq71k278j7agc7',NULL,1798761749000000,1);
INSERT INTO "partner_results" VALUES(2,'d2pq71k246bbfpo7','d2pq71k23kje3np5','tournament',-2500,NULL,'d2pq71k2514c1vm7',1798761749000000,1);
CREATE TABLE partner_transfers (
	partner_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	direction TEXT NOT NULL, 
	asked BIGINT, 
	moved BIGINT, 
	balance BIGINT NOT NULL, 
	owed BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_partner_transfers PRIMARY KEY (partner_id, id), 
	CONSTRAINT fk_partner_transfers_partner_id FOREIGN KEY(partner_id) REFERENCES partners (id), 
	CONSTRAINT fk_partner_transfers_user_id FOREIGN KEY(user_id) REFERENCES members (user_id)
);
INSERT INTO "partner_transfers" VALUES('d2pq71k246bbfpo7','0f8bd8d9-b0c3-4f38-8fd9-c47721364f9f','d2pq71k23kje3np5','in',30000,30000,30000,0,1798761749000000);
CREATE TABLE partners (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	origins TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	key_hash TEXT, 
	CONSTRAINT pk_partners PRIMARY KEY (id), 
	CONSTRAINT uq_partners_name_key UNIQUE (name_key)
);
INSERT INTO "partners" VALUES('d2pq71k246bbfpo7','Site 2','site 2','["https://club.example"]',1798761749000000,'68286997abeacf9fdd73c0dcf80f6169723897ad5d564812b879327eed2c8ae6');
CREATE TABLE passes (
	code TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	used_at BIGINT, 
	CONSTRAINT pk_passes PRIMARY KEY (code), 
	CONSTRAINT fk_passes_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "passes" VALUES('MA3K1JZB6M','d2pq71k26g6nupdk','list',1801353749000000,NULL);
CREATE TABLE room_values (
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_room_values PRIMARY KEY ("key")
);
INSERT INTO "room_values" VALUES('tables_in_file','["practice","main","salon","speed","seven","bonus","progressive","sevens","cup"]');
INSERT INTO "room_values" VALUES('profile','{"name":"The Harbour Club","symbol":"€","starting_balance":200000,"refill":50000,"felt":"green","accent":"gold","time_zone":"UTC","logo":null,"refiling_since":null}');
INSERT INTO "room_values" VALUES('profile_in_file','{"name":"The Harbour Club","symbol":"€","starting_balance":200000,"refill":50000,"felt":"green","accent":"gold","time_zone":"UTC","logo":null,"refiling_since":null}');
INSERT INTO "room_values" VALUES('id','"d2pq5t806d0smdgo"');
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
	void_code TEXT, tournament_id TEXT, tournament_round INTEGER, report_day INTEGER, corrections TEXT DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (id), 
	CONSTRAINT fk_rounds_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_rounds_shoe_id FOREIGN KEY(shoe_id) REFERENCES shoes (id), 
	CONSTRAINT fk_rounds_terms_id FOREIGN KEY(terms_id) REFERENCES terms (id)
);
INSERT INTO "rounds" VALUES('d2pq5t800j2ptegd','main:auto','main','d2pq5t805c9g4s5o',1,10,'b921ea75c2c052ae0432edf6',1798761600000000,1798761615000000,'settled','6H 7S 6S 7H 2S 9S','',0,6,9,NULL,1798761674000000,NULL,NULL,NULL,NULL,NULL,20819,'[]');
INSERT INTO "rounds" VALUES('d2pq5t806pqhiku6','speed:auto','speed','d2pq5t803m50po28',1,2,'d34420a930ffb7f3bdda5b24',1798761600000000,1798761610000000,'settled','QH QH KS 6C QD','',0,5,8,NULL,1798761647000000,NULL,NULL,NULL,NULL,NULL,20819,'[]');
INSERT INTO "rounds" VALUES('d2pq5t8006a0enks','seven:auto','seven','d2pq5t807r83bbk4',1,4,'f4c0e89794b5dbba98080c18',1798761600000000,1798761615000000,'settled','JH AH TS 5D 5S','',0,5,8,NULL,1798761649000000,NULL,NULL,NULL,NULL,NULL,20819,'[]');
INSERT INTO "rounds" VALUES('d2pq5t8025sl5017','progressive:auto','progressive','d2pq5t804uue2dr1',1,5,'615ca2820b8e3394131e43ad',1798761600000000,1798761615000000,'settled','3H AC 6H 6S','',0,4,7,NULL,1798761648000000,NULL,NULL,NULL,NULL,NULL,20819,'[]');
INSERT INTO "rounds" VALUES('d2pq5t8055s6464k','practice:d2pq5t802fc9492e','practice','d2pq5t803t6ngr87',1,4,'25a86cd8e12ab70e9222882c',1798761600000000,NULL,'settled','KC 8D 9S 2D','',0,4,2,NULL,1798761600000000,NULL,NULL,NULL,NULL,NULL,20819,'[]');
INSERT INTO "rounds" VALUES('d2pq5t803irlep6f','practice:d2pq5t802fc9492e','practice','d2pq5t803t6ngr87',2,8,'25a86cd8e12ab70e9222882c',1798761600000000,NULL,'betting','','',0,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]');
INSERT INTO "rounds" VALUES('d2pq696q16udtj1k','salon:dealer','salon','d2pq696q6c119kkb',1,2,'30be2c1c1e9c75b3881ceb41',1798761649000000,1798761674000000,'void','9C 2D KH 3S','',0,4,8,'result None ',1798761674000000,NULL,'Misdeal',NULL,NULL,NULL,20819,'[]');
INSERT INTO "rounds" VALUES('d2pq6fa45lg76iu2','speed:auto','speed','d2pq5t803m50po28',2,7,'d34420a930ffb7f3bdda5b24',1798761674000000,1798761809000000,'betting','','',0,0,6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]');
INSERT INTO "rounds" VALUES('d2pq6fa476mff9pu','progressive:auto','progressive','d2pq5t804uue2dr1',2,9,'615ca2820b8e3394131e43ad',1798761674000000,1798761814000000,'betting','','',0,0,6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]');
INSERT INTO "rounds" VALUES('d2pq6fa43nqgdagg','seven:auto','seven','d2pq5t807r83bbk4',2,9,'f4c0e89794b5dbba98080c18',1798761674000000,1798761814000000,'betting','','',0,0,6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]');
INSERT INTO "rounds" VALUES('d2pq6fa43stvuni4','salon:dealer','salon','d2pq696q6c119kkb',2,6,'30be2c1c1e9c75b3881ceb41',1798761674000000,1798761699000000,'settled','9C 2D KH 3S','',0,4,7,'result None ',1798761699000000,NULL,NULL,NULL,NULL,NULL,20819,'[]');
INSERT INTO "rounds" VALUES('d2pq6lde50nbv1db','main:auto','main','d2pq5t805c9g4s5o',2,16,'b921ea75c2c052ae0432edf6',1798761699000000,1798761814000000,'betting','','',0,0,5,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]');
INSERT INTO "rounds" VALUES('d2pq6lde5oajpc28','salon:dealer','salon','d2pq696q6c119kkb',3,10,'30be2c1c1e9c75b3881ceb41',1798761699000000,1798761724000000,'settled','2C 9D 3H KS','',0,4,7,'result None ',1798761724000000,NULL,NULL,NULL,NULL,NULL,20819,'[]');
INSERT INTO "rounds" VALUES('d2pq6rgo15sr3cuf','sevens:d2pq5t802fc9492e','sevens','d2pq6rgo7b0lqe09',1,3,'3c14ae98a9db3c980839f5a2',1798761724000000,NULL,'settled','8C 6C 4H 7C KS 5S','',0,6,2,NULL,1798761724000000,NULL,NULL,NULL,NULL,NULL,20819,'[]');
INSERT INTO "rounds" VALUES('d2pq6rgo4jt5rtid','sevens:d2pq5t802fc9492e','sevens','d2pq6rgo7b0lqe09',2,9,'3c14ae98a9db3c980839f5a2',1798761724000000,NULL,'betting','','',0,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]');
INSERT INTO "rounds" VALUES('d2pq6rgo068ogubb','salon:dealer','salon','d2pq696q6c119kkb',4,14,'30be2c1c1e9c75b3881ceb41',1798761724000000,1798761749000000,'settled','2C 9D 3H KS','',0,5,8,'correct None 2C 9D 3H KS: Wrong cards',1798761749000000,NULL,NULL,NULL,NULL,NULL,20819,'[[1798761749000000,"Wrong cards","9C 2D KH 3S"]]');
INSERT INTO "rounds" VALUES('d2pq71k278j7agc7','practice:d2pq71k23kje3np5','practice','d2pq71k223lrft03',1,8,'25a86cd8e12ab70e9222882c',1798761749000000,NULL,'settled','2C JC JS 2H 7H 6S','',0,6,2,NULL,1798761749000000,NULL,NULL,NULL,NULL,NULL,20819,'[]');
INSERT INTO "rounds" VALUES('d2pq71k25gba7q4c','practice:d2pq71k23kje3np5','practice','d2pq71k223lrft03',2,14,'25a86cd8e12ab70e9222882c',1798761749000000,NULL,'betting','','',0,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]');
INSERT INTO "rounds" VALUES('d2pq71k23nv24gac','cup:dealer','cup','d2pq71k20jvl80j6',1,2,'6a05b2ab3a2de34ea4b814aa',1798761749000000,1798761764000000,'settled','2C 9D 3H KS','',0,4,7,'result None ',1798761774000000,NULL,NULL,NULL,'d2pq71k2514c1vm7',1,20819,'[]');
INSERT INTO "rounds" VALUES('d2pq77nc214k3fdu','salon:dealer','salon','d2pq696q6c119kkb',5,18,'30be2c1c1e9c75b3881ceb41',1798761774000000,1798761799000000,'dealing','2C 9D','',0,2,4,'card None 9D False',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "sessions" VALUES('22b200a432e2d0b348809368314e168d57149a2f18d00048e553b4c0b3202885','d2pq5t801a6sdtsl',1798761799000000);
INSERT INTO "sessions" VALUES('4739a0bb004b55de5294e26287ee7d66cd6709a8d6c3d7c6705b719bf960e891','d2pq5t802fc9492e',1798761600000000);
INSERT INTO "sessions" VALUES('bb7a74447b557840a7413f293c3eb427d4ebe053c999d459d121fad7299cebb3','d2pq5t804uoh1vsk',1798761600000000);
INSERT INTO "sessions" VALUES('efda3340b37758df45a664d4e2adfaaa639c8fe12de47bdcdc592a73ef169a89','d2pq71k23kje3np5',1798761749000000);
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
INSERT INTO "shoes" VALUES('d2pq5t805c9g4s5o','main:auto',NULL,'{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761600000000,'5594aa6b342f5d0a3a5e4842fab428f762e6e282e5c1657c78c3a967b36711eb','{}','','9H 2C KD TD 4D 9H 7S 8H KD 8S 6H 7S 6S 7H 2S 9S TH 3S KC TS QD 3C QH 2D 4S AC QD 7D 5H AC JH KH 4H KS JH QH KS 9S 5H 9C 5H 5H 6D TS 2D 5C 2S 6D AH 4S 7D AH QD 6S 7C 2C QD 4S 3D 7D 8C AC 6D 8D 6H 5D 6S KH 7D 9D QS 5H 9H AS KD AS TC 3D 9D 7C QH JC TS 3H 6S 8S 2D QS 5S JC 4H AH 9H 5C 2C KH 4S 8C 8S 4S 4D TC 9S TH 8D 9D 9S 4C TD 9S 2S 3S 6D 9C 3C 3S QS TS 7H 4D 2D 4D QD KC 7C JC 7H KD 7C KH 9C 7H 8C JS 2D 5S JC 7C JS 5D QC 4H TS 3C JS TH 3C 9S 6H 5S 8H 5D 6C 8S QD 9C 9H AS JD 6C AC 2S 5C 9C 7H 9S 5S TH AC 4H TH 3C AS 6D 4S 6H 5H TC 8C KH 5C 9D 2C 3H 4H 3C AS 9H 3S 9D AD TD 7H 7D TC TS QS 7S TD 7D QS KD AC 8D AD 5D QC 3H AS 3C 8S KH TC KC JS 4C 6C 4C TC 8H 3H TD KS 6C KH 3S KS QC JD 8S 8S 6C 8C JC KS JC 9H 8D AH 2C 5H TH 5S 3S 9C QC KH AS 4H KD 8D KC TH 8H 4C 3H 2D JH 5H 4D 6S 5D 4C 8D 6D 6H 8H KS TD QD 5C 2H TH 2S TD QC 4D 3D KS 2C 8D AC 2H JD KC 9C JS QS JS QC AD 5C JS QH 3D 7C QS 7S 8H AD TC 2H 5D KD 2S 6D 6S JH AH 7D 3D 3S 6S JS 6H AS 8S 4C 8D JH JC KS 9S 3D AD 6C 4D JC JH 9D 6S 7C 5C TS JD QH 2S 6D TD 5S 6C 2S 2H QD 5C 5S 6H 2D 7S KC 3D AH KC 4S TS JD 2C 3C KD JD AD 2H 3H 4C 5D 8C JD 7H 7H QC 7C 2D KC 3H 9D AC 6C 3H 9H 4H TC QH 8H AD 4D 5S AH 2H AH 5D 3D QH 2C 7S 4C 8H AD 8C QC 4S 6H 4H QS 7S 8C JD 7D QH 2H 7S 9D JH 3S 9C 2H JH','9H',16,'9H 6H 7S 6S 7H 2S 9S',1,NULL,NULL,2);
INSERT INTO "shoes" VALUES('d2pq5t803m50po28','speed:auto',NULL,'{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761600000000,'738626482f61c62379627cc124d446183c6e4d9ea1a5a5ccf72e2140c304bdfc','{}','','AD 2D QH QH KS 6C QD 9D 8H JD QS 2H 9S AH 6S 2S 7D 2H 9H 8H 7C 5H 7D 5C KD 5H 5D JS AH TH 6C KS 2S 5H 6D 6H TC 5C 3S TC 5S QC KD JD KC 2C 6C 2D 2D 4C AH 9S QC QC QH AD 6C QD 5D 5C QS JH 5S 4H AC KS TS 8H 9S KC 6S 7H 8C 2S 9D TS 3S TD KC 8D 8S KS TS 4H 5S 7H 6S 9C 4C JS 5C QS KC 8H QS 7S 2D KS AD 3S 4S 5C 2C 2H 9S KS 3D 7C 4H 9D QD 6D TH 8H 6D TD 7S 4C JD 4H 7H 2H 4S 7C TS 2S 8S 2C 7S 3D JH AS TD 3H 7C QD JH 6D 4C 7D 2D AC QD TC 8H TD QS 5D JH 6S AS 4S 4D 8D TC 2S AS 9H KD JS 9S 9D 8C 3C KH 4S 3D QD QC 4H QH KC AS TH 9D 8S 3S KD 7H 7H 8S 3C 6H 9H 6S TS 6S AC 5H AS 3S QC JC AH AD 3C 8C 4D 5C 9D 5C 3C 3H 7D 8S JC AC KH 5D TC QC 8D 4H 3S 2D 8C 4C KH TH 3H 5H QS 7H 5C KH 2S 4S KD JH TC AS 4S 3D 2H 2C 9S 4C QS JD KD 4C AC 8C 5D 5D AH 9C QS 6D 2C 4H JC KC TD 5D 4D 7S TH 9C 9D TC 4H 6H 6D JD 2H 3S KS 9C JC 6C 5H 5H 2C 3C KH 6D 9C JD 6S AC JD 4D 6H JH 9S TC AH 3S 6H 2C TS 3D AS TD TS 8D 3H 7S 7H 7C QH QC QD JH AH AC 4S TH JS QD 2D 9H 8H JC 7D KC 5S AD 7D 3C 5H 6C KD 3H 9H QC 9H 2C 3H 9C TH AD 5S JC 5D 8H 8C 6H JH AD 3H 3D KH 9C 9C 6C TD 3H AS 8S QH 2H 2S KH 7H 3D 7C 4D JS AH 7S 9S 8D JS 5S 4D 7C TS JD 6S 3D 2D 8C 9H 3C 8S 4D KD 4S TH QH 7D 3C 6H 8C 5S 5S 7S 8S 6H 7S KH 4C AC JS JS TD 4D 2H 7C 8D JC 6D 8D KS 7D 8D KC 9D 2S AD QH JC 6C 9H','AD',7,'AD QH QH KS 6C QD',1,NULL,NULL,2);
INSERT INTO "shoes" VALUES('d2pq5t807r83bbk4','seven:auto',NULL,'{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761600000000,'1c441ae614a7b8d92a9219af1ece87545758de781ef34f8ff48dc7198711925a','{}','','3S KS 6C JC JH AH TS 5D 5S 7D KC 6D 3S 7D 5S JD KH 2S 3D AD 7H JH 8C 8S JC 6S 6H 9S 6H 5S QH 9C 4S QC TH QS JH 5D AH KC TD TS JS 3D TD QS KD KD AD JH TD 6C 8H 6D 7D 8S AS 6D 5H TS 9C AC QS QD AS 2C JC 4D 2H 4S TH 9S 9H 6S JH 3S 3H 3C 6H KC KS TC 7S 8D 8H JS 4S KH 9C 3C 8S 8D 3H KH KD 9C 8H 9H 7D KS 9C 7D 9C QS 8H 6D 7H AH JS 7C 6H 3D 2D JC 2S 2D 8C 7S 7C AC 8C 8H 5D KH TD 7C QC AS TS 2H 7H TC 5H AD 4C TD 5C 8H 7C 4S 9S AH 3H 5C KS 3H 3D 4S 7H QH JH 6H JS 7D 6S TC 6S 4H 6S 6D QC QD 3C 9S 8H 2D 9S 6S 7H QD AD QD 5H QD JD 3D AS 5H QH 7S AC 6C 5D 3D 8S 3S TC 4D TC TH 5S 3C 2H 9C 6S AH 4C TS TS 3H 8D 3H 4C 2C QC KD AD AH 5S AD 9H 7S 4H 7S TC 3H 6D 2D 4S 9D 4C 7H AH TH 4D 5C 9H AC 5C 4D QH TC QD 3C JC AH QH 8D 6C AS 8S KD AS 5S 9H JD 8C JD 8S 7C 4H 8S QS 3C 4C 4C KD 3C 5D 7C KC JH KH 4H 9H JC 2C TH 2H QS 5D 9H 8C 4D 4H 4D 4H 8D TD 9D QC 4H QC 6D 9D 8D 2D 6C 5C 8D 3D 3C 6C 2S KC 6H 6S 5H 9S 8D 5C 2C 9S JS 9D AC AS 2S KD AC TS 3S 9D AS 2C 6C TH 2D QH QD 2H 7H 7H TC 8C 2S AC KS JD 6D TD 2S KD AD KH 9D QC 7S 9D 5C 6C JD 3S 4H KS 7S 2C 5S 5D 4D 6H QH TH 8C QH JD 2H 5D 4C 2D KC 2C KH 5H 8C 7D JS TD QC AD 4S 9D 3S KC KH KS 8H 5H JH AC 5C 2D 7C 7C 4S 4D KC 6H JS JC TH 5S JD 9C 3H QS 7D JS KS 2H 2H 4C TS 5H 9H 8S 2C 2S 9S 2S 3S QD JC 3D QS 7S','3S',9,'3S JH AH TS 5D 5S',1,NULL,NULL,2);
INSERT INTO "shoes" VALUES('d2pq5t804uue2dr1','progressive:auto',NULL,'{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761600000000,'c39faf42028ef10fba4d16cee68320eba68e778c499d7eeaa83c98033caae017','{}','','4C 7C 9C 7D QD 3H AC 6H 6S 3H 4C 9D 7H AC 5D QD 2D 3H 3D 4H QS TH KS AH 2H JC 3D TC 8H 8S QC TH JH 9D 6H JC 9S 8C KC JS AC AH 6D 6D QH 5H JH 4C 3C 4H QC 8S AD KH JS 6H JS 6H 4C 9H 2H TC 8H AC KD TC 4C 9S 5H 3C KC 6C JC 6H QS 7C AC 2C 9H 4S 5S 3S KH 6C 3S 6S QD 5C 8D TC 2D 8C JH 9H 5S 6D QC 2H 4S JD 4S 2D 2D 8S 7S 4D 3D 8S QS 3H KD 4H AS 7H 8D 6C TH KD TD 4H 4H KS 4C 7D 9C TD 9D JD QH 6D 2D JD 4H QH QC 8C 6S KS KD 6D TH 4H 9S 8H 5S 4C JH 5C JH 4D 7S 6S QD KC 7D 2D 6H 3D 8C 4S AD 8D 7D QH AS 6C 4S 7D QD AD 8D JC 5D TD 4D TS AD 6D 3S 9C KC 2H 8S 5H 4D 3C 8S 7S 8H AS 7S 7H 7H QC 9C 5D 6C AS 4C 3C TS 4D 5S 7H 7D 8H 9C 5S 7D QD 6H 5D 8D KH TS 3C 5C 3S KS KS KH QD QS 6C AD 3H 3H 2C KC TC 9S 2C 8S 6H 2C 7S 2S 7D JC 2S 5H JC 2C TS TS 9D 4D 5S KC TD QS 9H KH KS 8C JH TS AH 5H 2S 8D TS 9D 5C 7C 5D QC KH 9H 8C AH 7H 3D KD AD AH KD QC 5H 6S QH 2H 9C 9S KD 3S 5C KD 8H KH 5H 4S 7H 8C 5H 6S 5S 2H 7S KS AH JS 7C AD 3C JS 8H 4S 2D KC AC TH JC AS AH TD 9C 3H JH 8D 9D 5C 9C TD TS 2S QH 8S TC 7C AS JS 2C TH 3S QS 4S 3C 2S KH AC 3D AD TD 6S 7C 9H 2S 9S TC 6C 9H TH 6D 3H 7C 5D 3S AC JD QD QH 8D JS 6S QS 7S QC 4D 2H 3D JD 4D 2C 9H TD 3D 2S JD QS 5D 5S 6D 5C 9D 4H 2C JH 2D 2S 2H JD TH 6C 3S 9D 9S 7H 3C JS KS 5C AH 5D JC AS KC 7S TC AS 9S JD QH 8H 8C 7C','4C',9,'4C 3H AC 6H 6S',1,NULL,NULL,2);
INSERT INTO "shoes" VALUES('d2pq5t803t6ngr87','practice:d2pq5t802fc9492e',NULL,'{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761600000000,'6a16258c3a232f556ee680d0fb8e18ecc106508a5c090534721fbef64741a7cc','{}','','3S QS 2D 5C KC 8D 9S 2D JC 9D 2D 2D 9S 7C 8H 9S 5C QH 3H TC KH 7C JS KC QS KD JC JH 8D 6S JC 8S 7D 6H 3H 3H 4H 8H 2S 6S QC 9D AS 3C 4D AD QD 3C 4C 4H JH 8D 6C JS 9C AH TH 3D 4C 4D 8D 8S 5S 9S JC KH AD QS AD 7S 9H 8S 8S 2C 4H 4D TS 7S JH KD QS TS 2S 6C 6S 5D 4D 4S 2D 2H 3S 8D 8C 4S AD JS KD QD 9D 7D 8S 7D TH 8C 2C KD KD AC 9C 5S JC 7S QS 8D QH 6D JS 9H AS 3H AC 6C 5D TC 4C AC 9C KS KS AD AS 3D 5H 7D TC TC KC 2H 4C 4S JH 3D 9S 5S AH 9S 3C QC JD 5D 3C 7C QH 9H QC 6C JC 3D 7D 9C 6H 8H 2S 3D 2H 6D 4D 7S 8D 3S 8H TS KD 9H 3S JD 9S TC 3S QD 8C 9C 8C 7D AC 2H 4S JS QC JH 3C 3S QC AS 6S QS 9H 8H 3C 5S QD 8H AH AS 9D 4H 6H 6D 6S 6C KH 5D KS 6S 5C TH JH QH 5D 7H QD 5D 4S 9C 2S 7D 9H 5C 5H 2S KH 4D TD 2H 8C 6H QH 5S 7S 2C 2H QD 5H KC 3H 4S 5S TS AD AH 7H 9D QC JH TD AH 7H 6D 4H JH JD 8H 7H 7S 6H 9D 3C TS 7C 4D JD AC 9H KC QS 2H 5D 5C 9D JD 3D 6D KS 2D 9C TS KH QS KS AC 7H JC 2D TD 2D 6S JD KD QD 8S KH 7D 4C 9D 6C AS AS 2H 5C TH 4C QD 9C TC 4H 6H 6S 4D 7C 2C AD JS 3S JD 7H 5S 9H 8D 3D QH AH 5S JC 8C TS AH JS QC JD 7C 6C 3H KS KH KD 2S KS 8H 5D QC AD 5H KC 5C AH 8S TC 3H 4H TH 4C AC 2C 3D TH 7C 4S 5H 6H 3S TD KC AS 3C 7H 2S 2C 9S 4S KC 5C 4C TS AC 2S TD 8S 7H 6D 7S TH 5H KH 6D 8C KS 2C 3H TD 6H JS TC 5H 7C 6C TD TH TD 8C 7S QH QH 4H 6D 5H 2C','3S',8,'3S KC 8D 9S 2D',1,NULL,NULL,3);
INSERT INTO "shoes" VALUES('d2pq696q6c119kkb','salon:dealer',NULL,'{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761649000000,NULL,'{}',NULL,'','AD',18,'AD 9C 2D KH 3S 9C 2D KH 3S 2C 9D 3H KS 2C 9D 3H KS',4,NULL,NULL,8);
INSERT INTO "shoes" VALUES('d2pq6rgo7b0lqe09','sevens:d2pq5t802fc9492e',NULL,'{"decks":6,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761724000000,'c8b262ece669e4092879abd758278b1476aceee5a8d106b37b214fec4afe50d4','{}','','2H 5C TC 8C 6C 4H 7C KS 5S TD AD 7C 9D TS 8S 8H JD QC 3S 6H 6D QS 2C 5D KH JH 8H 9S 2C 5H 3H QS 4H 6H JH 9H 6S 4D JS 9H 2D 4S QH 3C TD 2S TC 3S AD AD 6H 4S JS 3D 7S QC 8S JH 9H 2S KD AC 4D 3D 2C JC KC 8S 7C QS 8C 7H KS 9D TS TS 5D 9D 9C 9D 9S 5D QH AC 4C TH 9C TH 6C 6C 3C 6C 4D 2H 9C 7S 2D KD 7H 7S 5H 8D 8D TD KS 9H AS TD JC 7C 6H 2D TS TC 6H 5C 4H KC 6S 5D 8D 4H QC 2D KS 9S 8C AH QC KH 4D 5S 5S 9D TH AH 6D 2D 7S AH 8S 7D AC 9C AS 9C JH 2C 4C JD 7D 8C QS 8H KC AS AC 9S 4D 5S 7S 7C 4C 4D AC 6S 8S AS QD 9C QD QH QD 3D JS 3D KC JS KH JC 4C QS AS 8H KS AC JD TH 5C AD JD 3C AH 2H 3H 2S KD 8S 7D 7D 5H 2S 8H QH QH QC KH 8D 4C 4H 6D 8C AS 2S TS 5S TH TS 7D 6D AH 3D JD 6C KS 8D KD 7H 4S JC 7H 6C 3H 3S 3H AH 3C 9H 3C QS 4C JS 3S 2D 8H KD 5H 4S 3C TC TC TH 8C 4S 3S 2S 6H 2H 7D 5C AD KC KD 2C 7H 5S QD 5D KH JC KH 7S KC 7H 3H 6S JH TC 3H JS AD 4H JD 5C 5H JC 4S JH 2H QC 9H TD 5C QH 6S 6D 3S QD 6D 5D 9S QD 5H 9D 3D 8D 2C 7C 6S TD 2H 9S','2H',9,'2H 8C 6C 4H 7C KS 5S',1,NULL,NULL,3);
INSERT INTO "shoes" VALUES('d2pq71k223lrft03','practice:d2pq71k23kje3np5',NULL,'{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761749000000,'0d6ac11963747ac8fabf77255f6cf6da068b9ab2478b0138b175940bc4cb2ed1','{}','','7C 5C AC 7S 4C 2H 8S TD 2C JC JS 2H 7H 6S 8H KS QH 7D TS 6C 8D QS 3S 6C 5S AC QD TH AS QH QH QS TD JC TH KC JD 6C 7D KS 3H TS 6H 9C 7S 5D QS 2S TC QD KH 7C JH TC TS KD AS 6H JS 7C 2S KC 6D 6H TD TH 7H 4S 7H 3H 8S AC AD 6S 2H 2C 9H 3H 4H TS AC AD 3S 9C 8C AH 9D JH KD AC TH KD 3C 5D QS JH 4H 9C TC JS 7C 2D KC 5S 7S 4S KD QC TH 3H KH 9S 4D QC KS 9C AD 8D QC 2C 5C JS 4S 4C 7C 8S 2C JC 5S QD 8C 5H KS JC 4S JD KH KH 8D 6D 5D 2D KD AS 7H KC 5C 5H KH 4D TH KD 2S QH 5D 8C 8S 7S AH 9S KD TS 9S 9H TD 8C 3C AS 6H 3S AD 3S 8D 3D AC 3S 7D 5S 6D TS AD AH JC TD QC 3H JS 9D QD 8H QH 9S AH 4H QD 9H 6S TC KS 7D 3D 4D 9S AH 7S 4C 7D 4D 9C 3C 7S KC 5D AH 3H 6H 7H 8C 2D KH 2H 9H 5H 7H QC 7D 8H 9H 3C 5C 9D 4C 6D AS 9H 8D KS QD 5D KC 8D 6C 4C 2S 9C 4D 5C QD 6H 3C 6D 4D 2H QH AH TC 7H 9S 8C 2H 2D 3S 8C 4H 2S 6S 9H TD 5H 4S 7S JH 4S 7D 8D 4C 6S 5S 6S KC 2H QC 6H 7C 9C 2D 3C KC 6D 6H JH 6C QS AD 7H 2C AS 6S 5D QS QH 2D 5S 5C 6C TH 9H 9D TC 3H QS 4H QS 8S 8H 2D 3C 9D JS 4H 5S 5H 4D 2C TS AD JS 7S 3D AC 6C JS 4S 9D JH 8H KH 8H 6C 6D 5H 2C 9D TH JD JD 9S 4C 4H 7C 3D 3C 2H QC 3S JC 8H JD 7D TD TC 9S JC 4D TD AC 8S KH 3D 2S 8S 2S 7C JD TC KD KS 2S 9D 3H 8S AD 5H 3S JD JD 8H 2C QH 6S JC AH 8D 3D KS 3D 3D 5S AS 6D 5C 8C 5C 9C QD 2D 4H 5H JH QC JH 5D 4C AS TS 4S','7C',14,'7C 2C JC JS 2H 7H 6S',1,NULL,NULL,3);
INSERT INTO "shoes" VALUES('d2pq71k20jvl80j6','cup:dealer',NULL,'{"decks":8,"burn":true,"behind_cut":14,"rounds_after_cut":0}',1798761749000000,NULL,'{}',NULL,'','AD',6,'AD 2C 9D 3H KS',1,NULL,NULL,3);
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
	reversed BIGINT, tournament_id TEXT, forced BOOLEAN DEFAULT 0 NOT NULL, changes TEXT DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_slips PRIMARY KEY (round_id, user_id), 
	CONSTRAINT fk_slips_round_id FOREIGN KEY(round_id) REFERENCES rounds (id), 
	CONSTRAINT fk_slips_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "slips" VALUES('d2pq5t8055s6464k','d2pq5t802fc9492e','practice','{"banker":[1000,1000,0],"tie":[100,100,0]}','{}',1100,0,1,'0d26a18a79a5532c',1798761600000000,198900,NULL,NULL,0,'[]');
INSERT INTO "slips" VALUES('d2pq5t8025sl5017','d2pq5t802fc9492e','progressive','{"player":[500,500,1000],"jackpot":[100,100,200]}','{}',600,1200,1,'dd359bf4ea7a4a21',1798761648000000,199500,NULL,NULL,0,'[]');
INSERT INTO "slips" VALUES('d2pq696q16udtj1k','d2pq5t804uoh1vsk','salon','{"player":[200000,200000,200000]}','{}',200000,200000,1,'f78329066a3f51b1',1798761674000000,400000,200000,NULL,0,'[]');
INSERT INTO "slips" VALUES('d2pq6fa43stvuni4','d2pq5t804uoh1vsk','salon','{"banker":[200000,200000,0]}','{}',200000,0,1,'3ed707ab0652dde4',1798761699000000,200000,NULL,NULL,0,'[]');
INSERT INTO "slips" VALUES('d2pq6lde5oajpc28','d2pq5t804uoh1vsk','salon','{"player":[150000,150000,0]}','{}',150000,0,1,'7c9e4cc4ad3e2ee5',1798761724000000,50000,NULL,NULL,0,'[]');
INSERT INTO "slips" VALUES('d2pq6rgo15sr3cuf','d2pq5t802fc9492e','sevens','{"lucky_7":[500,500,0]}','{}',500,0,1,'0d26a18a79a5532c',1798761724000000,199000,NULL,NULL,0,'[]');
INSERT INTO "slips" VALUES('d2pq6rgo068ogubb','d2pq5t802fc9492e','salon','{"banker":[5000,5000,9750]}','{}',5000,9750,1,'f19d7d60a33e1367',1798761749000000,194000,NULL,NULL,0,'[9750]');
INSERT INTO "slips" VALUES('d2pq71k278j7agc7','d2pq71k23kje3np5','practice','{"player":[2000,2000,4000]}','{}',2000,4000,1,'0d26a18a79a5532c',1798761749000000,32000,NULL,NULL,0,'[]');
INSERT INTO "slips" VALUES('d2pq71k23nv24gac','d2pq5t802fc9492e','cup','{"banker":[10000,10000,19500]}','{}',10000,19500,1,'4409123968840499',1798761774000000,109500,NULL,'d2pq71k2514c1vm7',0,'[]');
INSERT INTO "slips" VALUES('d2pq71k23nv24gac','d2pq71k23kje3np5','cup','{"banker":[500,500,975]}','{}',500,975,0,NULL,1798761774000000,100475,NULL,'d2pq71k2514c1vm7',1,'[]');
INSERT INTO "slips" VALUES('d2pq77nc214k3fdu','d2pq5t802fc9492e','salon','{"banker":[10000,10000,null]}','{}',10000,0,1,'4409123968840499',NULL,NULL,NULL,NULL,0,'[]');
INSERT INTO "slips" VALUES('d2pq6lde50nbv1db','d2pq5t802fc9492e','main','{"player":[2000,2000,null]}','{}',2000,0,1,'71346131f56c6650',NULL,NULL,NULL,NULL,0,'[]');
INSERT INTO "slips" VALUES('d2pq5t803irlep6f','d2pq5t802fc9492e','practice','{"banker":[700,0,null]}','{}',700,0,1,'18d0661431d8e286',NULL,NULL,NULL,NULL,0,'[]');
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
INSERT INTO "staff_log" VALUES(1,1798761600000000,NULL,'(host)','add_staff','d2pq5t801a6sdtsl',NULL,'Admin 1: admin',NULL);
INSERT INTO "staff_log" VALUES(2,1798761649000000,'d2pq5t801a6sdtsl','Admin 1','take_table','salon',NULL,'Admin 1',NULL);
INSERT INTO "staff_log" VALUES(3,1798761649000000,'d2pq5t801a6sdtsl','Admin 1','new_shoe','salon',NULL,'d2pq696q6c119kkb',NULL);
INSERT INTO "staff_log" VALUES(4,1798761649000000,'d2pq5t801a6sdtsl','Admin 1','open_betting','d2pq696q16udtj1k',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(5,1798761674000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq696q16udtj1k','','9C',NULL);
INSERT INTO "staff_log" VALUES(6,1798761674000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq696q16udtj1k','9C','9C 2D',NULL);
INSERT INTO "staff_log" VALUES(7,1798761674000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq696q16udtj1k','9C 2D','9C 2D KH',NULL);
INSERT INTO "staff_log" VALUES(8,1798761674000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq696q16udtj1k','9C 2D KH','9C 2D KH 3S',NULL);
INSERT INTO "staff_log" VALUES(9,1798761674000000,'d2pq5t801a6sdtsl','Admin 1','result','d2pq696q16udtj1k',NULL,'9C KH / 2D 3S: player',NULL);
INSERT INTO "staff_log" VALUES(10,1798761674000000,'d2pq5t801a6sdtsl','Admin 1','open_betting','d2pq6fa43stvuni4',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(11,1798761699000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq6fa43stvuni4','','9C',NULL);
INSERT INTO "staff_log" VALUES(12,1798761699000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq6fa43stvuni4','9C','9C 2D',NULL);
INSERT INTO "staff_log" VALUES(13,1798761699000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq6fa43stvuni4','9C 2D','9C 2D KH',NULL);
INSERT INTO "staff_log" VALUES(14,1798761699000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq6fa43stvuni4','9C 2D KH','9C 2D KH 3S',NULL);
INSERT INTO "staff_log" VALUES(15,1798761699000000,'d2pq5t801a6sdtsl','Admin 1','result','d2pq6fa43stvuni4',NULL,'9C KH / 2D 3S: player',NULL);
INSERT INTO "staff_log" VALUES(16,1798761699000000,'d2pq5t801a6sdtsl','Admin 1','open_betting','d2pq6lde5oajpc28',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(17,1798761724000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq6lde5oajpc28','','2C',NULL);
INSERT INTO "staff_log" VALUES(18,1798761724000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq6lde5oajpc28','2C','2C 9D',NULL);
INSERT INTO "staff_log" VALUES(19,1798761724000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq6lde5oajpc28','2C 9D','2C 9D 3H',NULL);
INSERT INTO "staff_log" VALUES(20,1798761724000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq6lde5oajpc28','2C 9D 3H','2C 9D 3H KS',NULL);
INSERT INTO "staff_log" VALUES(21,1798761724000000,'d2pq5t801a6sdtsl','Admin 1','result','d2pq6lde5oajpc28',NULL,'2C 3H / 9D KS: banker',NULL);
INSERT INTO "staff_log" VALUES(22,1798761724000000,'d2pq5t801a6sdtsl','Admin 1','void','d2pq696q16udtj1k','settled','void','Misdeal');
INSERT INTO "staff_log" VALUES(23,1798761724000000,'d2pq5t801a6sdtsl','Admin 1','open_betting','d2pq6rgo068ogubb',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(24,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq6rgo068ogubb','','9C',NULL);
INSERT INTO "staff_log" VALUES(25,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq6rgo068ogubb','9C','9C 2D',NULL);
INSERT INTO "staff_log" VALUES(26,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq6rgo068ogubb','9C 2D','9C 2D KH',NULL);
INSERT INTO "staff_log" VALUES(27,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq6rgo068ogubb','9C 2D KH','9C 2D KH 3S',NULL);
INSERT INTO "staff_log" VALUES(28,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','result','d2pq6rgo068ogubb',NULL,'9C KH / 2D 3S: player',NULL);
INSERT INTO "staff_log" VALUES(29,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','correct','d2pq6rgo068ogubb','9C KH / 2D 3S: player','2C 3H / 9D KS: banker','Wrong cards');
INSERT INTO "staff_log" VALUES(30,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','list_guests','(room)',NULL,'1 on the list',NULL);
INSERT INTO "staff_log" VALUES(31,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','invite','(room)',NULL,'Friends: 5 of 5 places free until 2027-01-08',NULL);
INSERT INTO "staff_log" VALUES(32,1798761749000000,NULL,'(host)','add_partner','d2pq71k246bbfpo7',NULL,'https://club.example',NULL);
INSERT INTO "staff_log" VALUES(33,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','create_tournament','cup',NULL,'Cup',NULL);
INSERT INTO "staff_log" VALUES(34,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','start_tournament','cup',NULL,'Cup',NULL);
INSERT INTO "staff_log" VALUES(35,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','take_table','cup',NULL,'Admin 1',NULL);
INSERT INTO "staff_log" VALUES(36,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','new_shoe','cup',NULL,'d2pq71k20jvl80j6',NULL);
INSERT INTO "staff_log" VALUES(37,1798761749000000,'d2pq5t801a6sdtsl','Admin 1','open_betting','d2pq71k23nv24gac',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(38,1798761774000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq71k23nv24gac','','2C',NULL);
INSERT INTO "staff_log" VALUES(39,1798761774000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq71k23nv24gac','2C','2C 9D',NULL);
INSERT INTO "staff_log" VALUES(40,1798761774000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq71k23nv24gac','2C 9D','2C 9D 3H',NULL);
INSERT INTO "staff_log" VALUES(41,1798761774000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq71k23nv24gac','2C 9D 3H','2C 9D 3H KS',NULL);
INSERT INTO "staff_log" VALUES(42,1798761774000000,'d2pq5t801a6sdtsl','Admin 1','result','d2pq71k23nv24gac',NULL,'2C 3H / 9D KS: banker',NULL);
INSERT INTO "staff_log" VALUES(43,1798761774000000,'d2pq5t801a6sdtsl','Admin 1','open_betting','d2pq77nc214k3fdu',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(44,1798761799000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq77nc214k3fdu','','2C',NULL);
INSERT INTO "staff_log" VALUES(45,1798761799000000,'d2pq5t801a6sdtsl','Admin 1','card','d2pq77nc214k3fdu','2C','2C 9D',NULL);
CREATE TABLE stills (
	round_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	staff_name TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	picture BLOB NOT NULL, 
	CONSTRAINT pk_stills PRIMARY KEY (round_id)
);
INSERT INTO "stills" VALUES('d2pq6rgo068ogubb',1798761749000000,'Admin 1',16,16,476,X'FFD8FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFC0000B080010001001011100FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFDA0008010100003F00ADA633EAFA1ED9ED520B846924B886D1EE375C7EECB160C99432BE42924B139C8DA7E5AB1A4DDC367A8002CAEFED16F7292491DB90F3C973160480025995A452E360E59508270188A52CB61762D8DD4F6F2476E679ADDAC25C08A4CC45962525CE1892496521895DA026E76D5BCB69121B6B29E38E18ED96E6DF4FB8916659232CAB8652A5C636F97B0BB670579FDD9DFF00FFD9');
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
INSERT INTO "tables" VALUES('practice',0,'{"id":"practice","name":null,"mode":"solo","limits":"1-100","variant":"classic","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}','{"id":"practice","name":null,"mode":"solo","limits":"1-100","variant":"classic","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}',1,0,0);
INSERT INTO "tables" VALUES('main',1,'{"id":"main","name":"Tie pays 9","mode":"auto","limits":"5-500","variant":"classic","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":true,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{"tie":"9","egalite_2":"225"},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}','{"id":"main","name":"Tie pays 9","mode":"auto","limits":"5-500","variant":"classic","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":true,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{"tie":"9","egalite_2":"225"},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}',1,0,0);
INSERT INTO "tables" VALUES('salon',2,'{"id":"salon","name":"Salon privé","mode":"dealer","limits":{"min":"50.00","max":"2000.00","tie_min":null,"tie_beside_min":"10.00","tie_max":"200.00","side_min":null,"side_max":null},"variant":"classic","betting_seconds":25.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":false,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":["player_pair","banker_pair"],"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}','{"id":"salon","name":"Salon privé","mode":"dealer","limits":{"min":"50.00","max":"2000.00","tie_min":null,"tie_beside_min":"10.00","tie_max":"200.00","side_min":null,"side_max":null},"variant":"classic","betting_seconds":25.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":false,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":["player_pair","banker_pair"],"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}',1,0,0);
INSERT INTO "tables" VALUES('speed',3,'{"id":"speed","name":null,"mode":"auto","limits":"5-500","variant":"no-commission","betting_seconds":10.0,"card_seconds":0.6,"result_seconds":2.5,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}','{"id":"speed","name":null,"mode":"auto","limits":"5-500","variant":"no-commission","betting_seconds":10.0,"card_seconds":0.6,"result_seconds":2.5,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}',1,0,0);
INSERT INTO "tables" VALUES('seven',4,'{"id":"seven","name":null,"mode":"auto","limits":"5-500","variant":"push-seven","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":50,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}','{"id":"seven","name":null,"mode":"auto","limits":"5-500","variant":"push-seven","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":50,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}',1,0,0);
INSERT INTO "tables" VALUES('bonus',5,'{"id":"bonus","name":null,"mode":"solo","limits":"5-500","variant":"bonus","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}','{"id":"bonus","name":null,"mode":"solo","limits":"5-500","variant":"bonus","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}',1,0,0);
INSERT INTO "tables" VALUES('progressive',6,'{"id":"progressive","name":null,"mode":"auto","limits":"1-100","variant":"progressive","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}','{"id":"progressive","name":null,"mode":"auto","limits":"1-100","variant":"progressive","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}',1,0,0);
INSERT INTO "tables" VALUES('sevens',7,'{"id":"sevens","name":null,"mode":"solo","limits":"5-500","variant":"classic","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":["lucky_7"],"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":6,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{"lucky_7":{"name":{"en":"Lucky 7","el":"Τυχερό 7","ar":"7 المحظوظة"},"lines":[{"name":"two_cards","pays":"6","when":{"winner":["player"],"player_total":[7],"player_cards":[2]}},{"name":"three_cards","pays":"15","when":{"winner":["player"],"player_total":[7]}}]}}}','{"id":"sevens","name":null,"mode":"solo","limits":"5-500","variant":"classic","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":["lucky_7"],"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":6,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{"lucky_7":{"name":{"en":"Lucky 7","el":"Τυχερό 7","ar":"7 المحظوظة"},"lines":[{"name":"two_cards","pays":"6","when":{"winner":["player"],"player_total":[7],"player_cards":[2]}},{"name":"three_cards","pays":"15","when":{"winner":["player"],"player_total":[7]}}]}}}',1,0,0);
INSERT INTO "tables" VALUES('cup',8,'{"id":"cup","name":null,"mode":"dealer","limits":"5-500","variant":"classic","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}','{"id":"cup","name":null,"mode":"dealer","limits":"5-500","variant":"classic","betting_seconds":15.0,"card_seconds":1.2,"result_seconds":4.0,"auto_confirm":true,"multiple_bets":true,"edge_guard":false,"close_side_bets_after":null,"closed_bets":[],"side_bets":null,"pays":{},"favour_players":false,"burn":true,"behind_cut":14,"rounds_after_cut":0,"decks":8,"jackpot":{"seed":"25000.00","share_percent":5.0,"prizes":{}},"bets":{}}',1,0,0);
CREATE TABLE takings (
	day INTEGER NOT NULL, 
	table_id TEXT NOT NULL, 
	bet TEXT NOT NULL, 
	pays TEXT NOT NULL, 
	stakes BIGINT NOT NULL, 
	turnover BIGINT NOT NULL, 
	returned BIGINT NOT NULL, 
	turnover_squares DOUBLE NOT NULL, 
	hedged DOUBLE NOT NULL, terms_id TEXT, 
	CONSTRAINT pk_takings PRIMARY KEY (day, table_id, bet, pays)
);
INSERT INTO "takings" VALUES(20819,'practice','banker','{"win": "0.95", "tie": "0"}',1,1000,0,1000000.0,0.0,NULL);
INSERT INTO "takings" VALUES(20819,'practice','tie','{"win": "8"}',1,100,0,10000.0,0.0,NULL);
INSERT INTO "takings" VALUES(20819,'progressive','jackpot','{"one_suit": "meter 25000.00", "both_suited": "prize 10000.00", "both_ace_eight": "prize 1000.00", "either_suited": "prize 25.00", "both_nine": "prize 10.00", "either_ace_eight": "prize 5.00", "either_nine": "prize 2.00"}',1,100,200,10000.0,0.0,NULL);
INSERT INTO "takings" VALUES(20819,'progressive','player','{"win": "1", "tie": "0"}',1,500,1000,250000.0,0.0,NULL);
INSERT INTO "takings" VALUES(20819,'salon','player','{"win": "1", "tie": "0"}',1,150000,0,22500000000.0,0.0,NULL);
INSERT INTO "takings" VALUES(20819,'salon','banker','{"win": "0.95", "tie": "0"}',2,205000,9750,40025000000.0,0.0,NULL);
INSERT INTO "takings" VALUES(20819,'sevens','lucky_7','f578b6f0dccdd5ea965d18133fb8b7711070edf347b6e7e7cdb08f7e94d04d95',1,500,0,250000.0,0.0,'3c14ae98a9db3c980839f5a2');
INSERT INTO "takings" VALUES(20819,'practice','player','{"win": "1", "tie": "0"}',1,2000,4000,4000000.0,0.0,NULL);
CREATE TABLE terms (
	id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_terms PRIMARY KEY (id)
);
INSERT INTO "terms" VALUES('b921ea75c2c052ae0432edf6','{"mode": "auto", "variant": "classic", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"win": "0.95", "tie": "0"}, "tie": {"win": "9"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "225"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}}, "limits": {"min": 500, "max": 50000, "tie_min": 500, "tie_beside_min": 100, "tie_max": 6000, "side_min": 100, "side_max": 6000}, "auto_confirm": true, "multiple_bets": true, "betting_us": 15000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": true, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
INSERT INTO "terms" VALUES('d34420a930ffb7f3bdda5b24','{"mode": "auto", "variant": "no-commission", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"on_six": "0.5", "win": "1", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "220"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}, "lucky_6": {"three_cards": "20", "two_cards": "12"}}, "limits": {"min": 500, "max": 50000, "tie_min": 500, "tie_beside_min": 100, "tie_max": 6000, "side_min": 100, "side_max": 6000}, "auto_confirm": true, "multiple_bets": true, "betting_us": 10000000, "card_us": 600000, "result_us": 2500000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
INSERT INTO "terms" VALUES('f4c0e89794b5dbba98080c18','{"mode": "auto", "variant": "push-seven", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"three_card_seven": "0", "win": "1", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "220"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}, "dragon_7": {"win": "40"}, "panda_8": {"win": "25"}}, "limits": {"min": 500, "max": 50000, "tie_min": 500, "tie_beside_min": 100, "tie_max": 6000, "side_min": 100, "side_max": 6000}, "auto_confirm": true, "multiple_bets": true, "betting_us": 15000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": 50, "meter_share_bp": 500, "closed": {}}');
INSERT INTO "terms" VALUES('615ca2820b8e3394131e43ad','{"mode": "auto", "variant": "progressive", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"win": "0.95", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "220"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}, "jackpot": {"one_suit": "meter 25000.00", "both_suited": "prize 10000.00", "both_ace_eight": "prize 1000.00", "either_suited": "prize 25.00", "both_nine": "prize 10.00", "either_ace_eight": "prize 5.00", "either_nine": "prize 2.00"}}, "limits": {"min": 100, "max": 10000, "tie_min": 100, "tie_beside_min": 100, "tie_max": 1000, "side_min": 100, "side_max": 1000}, "auto_confirm": true, "multiple_bets": true, "betting_us": 15000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
INSERT INTO "terms" VALUES('25a86cd8e12ab70e9222882c','{"mode": "solo", "variant": "classic", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"win": "0.95", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "220"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}}, "limits": {"min": 100, "max": 10000, "tie_min": 100, "tie_beside_min": 100, "tie_max": 1000, "side_min": 100, "side_max": 1000}, "auto_confirm": false, "multiple_bets": true, "betting_us": 15000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
INSERT INTO "terms" VALUES('30be2c1c1e9c75b3881ceb41','{"mode": "dealer", "variant": "classic", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"win": "0.95", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}}, "limits": {"min": 5000, "max": 200000, "tie_min": 5000, "tie_beside_min": 1000, "tie_max": 20000, "side_min": 1000, "side_max": 20000}, "auto_confirm": false, "multiple_bets": true, "betting_us": 25000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
INSERT INTO "terms" VALUES('3c14ae98a9db3c980839f5a2','{"mode": "solo", "variant": "classic", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"win": "0.95", "tie": "0"}, "tie": {"win": "8"}, "lucky_7": {"name": {"en": "Lucky 7", "el": "\u03a4\u03c5\u03c7\u03b5\u03c1\u03cc 7", "ar": "7 \u0627\u0644\u0645\u062d\u0638\u0648\u0638\u0629"}, "lines": [{"name": "two_cards", "pays": "6", "when": {"winner": ["player"], "player_total": [7], "player_cards": [2]}}, {"name": "three_cards", "pays": "15", "when": {"winner": ["player"], "player_total": [7]}}]}}, "limits": {"min": 500, "max": 50000, "tie_min": 500, "tie_beside_min": 100, "tie_max": 6000, "side_min": 100, "side_max": 6000}, "auto_confirm": false, "multiple_bets": true, "betting_us": 15000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}, "decks": 6}');
INSERT INTO "terms" VALUES('6a05b2ab3a2de34ea4b814aa','{"mode": "dealer", "variant": "classic", "pays": {"player": {"win": "1", "tie": "0"}, "banker": {"win": "0.95", "tie": "0"}, "tie": {"win": "8"}, "player_pair": {"win": "11"}, "banker_pair": {"win": "11"}, "either_pair": {"win": "5"}, "perfect_pair": {"win": "25"}, "big": {"win": "0.54"}, "small": {"win": "1.5"}, "egalite_0": {"win": "150"}, "egalite_1": {"win": "215"}, "egalite_2": {"win": "220"}, "egalite_3": {"win": "200"}, "egalite_4": {"win": "120"}, "egalite_5": {"win": "110"}, "egalite_6": {"win": "45"}, "egalite_7": {"win": "45"}, "egalite_8": {"win": "80"}, "egalite_9": {"win": "80"}}, "limits": {"min": 500, "max": 50000, "tie_min": 500, "tie_beside_min": 100, "tie_max": 6000, "side_min": 100, "side_max": 6000}, "auto_confirm": true, "multiple_bets": true, "betting_us": 15000000, "card_us": 1200000, "result_us": 4000000, "edge_guard": false, "close_side_bets_after": null, "meter_share_bp": 500, "closed": {}}');
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	stack BIGINT NOT NULL, 
	rounds INTEGER NOT NULL, 
	cuts TEXT NOT NULL, 
	buy_in BIGINT NOT NULL, 
	prizes TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	minimum BIGINT NOT NULL, 
	decided BOOLEAN NOT NULL, 
	changed_at BIGINT NOT NULL, 
	ended_at BIGINT, 
	shown BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "tournaments" VALUES('d2pq71k2514c1vm7','cup:dealer','cup','Cup',100000,2,'[]',2500,'[4000]',1798761749000000,'running',1,500,0,1798761774000000,NULL,1,5);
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
INSERT INTO "transfers" VALUES(1,'meter',1798761600000000,'meter_seed','cage','meter',2500000,-2500000,2500000,NULL,NULL,NULL);
INSERT INTO "transfers" VALUES(2,'d2pq5t802fc9492e:welcome:0',1798761600000000,'welcome','cage','wallet:d2pq5t802fc9492e',200000,-2700000,200000,NULL,'d2pq5t802fc9492e',NULL);
INSERT INTO "transfers" VALUES(3,'d2pq5t804uoh1vsk:welcome:0',1798761600000000,'welcome','cage','wallet:d2pq5t804uoh1vsk',200000,-2900000,200000,NULL,'d2pq5t804uoh1vsk',NULL);
INSERT INTO "transfers" VALUES(4,'d2pq5t8055s6464k:d2pq5t802fc9492e:1',1798761600000000,'stake','wallet:d2pq5t802fc9492e','felt:practice:d2pq5t802fc9492e',1100,198900,1100,'d2pq5t8055s6464k','d2pq5t802fc9492e',NULL);
INSERT INTO "transfers" VALUES(5,'d2pq5t8055s6464k:take',1798761600000000,'collection','felt:practice:d2pq5t802fc9492e','house:practice:d2pq5t802fc9492e',1100,0,1100,'d2pq5t8055s6464k',NULL,NULL);
INSERT INTO "transfers" VALUES(6,'d2pq5t8025sl5017:d2pq5t802fc9492e:1',1798761600000000,'stake','wallet:d2pq5t802fc9492e','felt:progressive:auto',600,198300,600,'d2pq5t8025sl5017','d2pq5t802fc9492e',NULL);
INSERT INTO "transfers" VALUES(7,'d2pq5t8025sl5017:take',1798761648000000,'collection','felt:progressive:auto','house:progressive:auto',600,0,600,'d2pq5t8025sl5017',NULL,NULL);
INSERT INTO "transfers" VALUES(8,'d2pq5t8025sl5017:share',1798761648000000,'meter_share','house:progressive:auto','meter',5,595,2500005,'d2pq5t8025sl5017',NULL,NULL);
INSERT INTO "transfers" VALUES(9,'d2pq5t8025sl5017:d2pq5t802fc9492e:pay',1798761648000000,'payout','house:progressive:auto','wallet:d2pq5t802fc9492e',1200,-605,199500,'d2pq5t8025sl5017','d2pq5t802fc9492e',NULL);
INSERT INTO "transfers" VALUES(10,'d2pq696q16udtj1k:d2pq5t804uoh1vsk:1',1798761649000000,'stake','wallet:d2pq5t804uoh1vsk','felt:salon:dealer',200000,0,200000,'d2pq696q16udtj1k','d2pq5t804uoh1vsk',NULL);
INSERT INTO "transfers" VALUES(11,'d2pq696q16udtj1k:take',1798761674000000,'collection','felt:salon:dealer','house:salon:dealer',200000,0,200000,'d2pq696q16udtj1k',NULL,NULL);
INSERT INTO "transfers" VALUES(12,'d2pq696q16udtj1k:d2pq5t804uoh1vsk:pay',1798761674000000,'payout','house:salon:dealer','wallet:d2pq5t804uoh1vsk',400000,-200000,400000,'d2pq696q16udtj1k','d2pq5t804uoh1vsk',NULL);
INSERT INTO "transfers" VALUES(13,'d2pq6fa43stvuni4:d2pq5t804uoh1vsk:1',1798761674000000,'stake','wallet:d2pq5t804uoh1vsk','felt:salon:dealer',200000,200000,200000,'d2pq6fa43stvuni4','d2pq5t804uoh1vsk',NULL);
INSERT INTO "transfers" VALUES(14,'d2pq6fa43stvuni4:take',1798761699000000,'collection','felt:salon:dealer','house:salon:dealer',200000,0,0,'d2pq6fa43stvuni4',NULL,NULL);
INSERT INTO "transfers" VALUES(15,'d2pq6lde5oajpc28:d2pq5t804uoh1vsk:1',1798761699000000,'stake','wallet:d2pq5t804uoh1vsk','felt:salon:dealer',150000,50000,150000,'d2pq6lde5oajpc28','d2pq5t804uoh1vsk',NULL);
INSERT INTO "transfers" VALUES(16,'d2pq6lde5oajpc28:take',1798761724000000,'collection','felt:salon:dealer','house:salon:dealer',150000,0,150000,'d2pq6lde5oajpc28',NULL,NULL);
INSERT INTO "transfers" VALUES(17,'d2pq696q16udtj1k:d2pq5t804uoh1vsk:void',1798761724000000,'void','wallet:d2pq5t804uoh1vsk','house:salon:dealer',50000,0,200000,'d2pq696q16udtj1k','d2pq5t804uoh1vsk',NULL);
INSERT INTO "transfers" VALUES(18,'d2pq696q16udtj1k:d2pq5t804uoh1vsk:debt',1798761724000000,'debt','debt:d2pq5t804uoh1vsk','house:salon:dealer',150000,-150000,350000,'d2pq696q16udtj1k','d2pq5t804uoh1vsk',NULL);
INSERT INTO "transfers" VALUES(19,'d2pq6rgo15sr3cuf:d2pq5t802fc9492e:1',1798761724000000,'stake','wallet:d2pq5t802fc9492e','felt:sevens:d2pq5t802fc9492e',500,199000,500,'d2pq6rgo15sr3cuf','d2pq5t802fc9492e',NULL);
INSERT INTO "transfers" VALUES(20,'d2pq6rgo15sr3cuf:take',1798761724000000,'collection','felt:sevens:d2pq5t802fc9492e','house:sevens:d2pq5t802fc9492e',500,0,500,'d2pq6rgo15sr3cuf',NULL,NULL);
INSERT INTO "transfers" VALUES(21,'d2pq6rgo068ogubb:d2pq5t802fc9492e:1',1798761724000000,'stake','wallet:d2pq5t802fc9492e','felt:salon:dealer',5000,194000,5000,'d2pq6rgo068ogubb','d2pq5t802fc9492e',NULL);
INSERT INTO "transfers" VALUES(22,'d2pq6rgo068ogubb:take',1798761749000000,'collection','felt:salon:dealer','house:salon:dealer',5000,0,355000,'d2pq6rgo068ogubb',NULL,NULL);
INSERT INTO "transfers" VALUES(23,'d2pq6rgo068ogubb:d2pq5t802fc9492e:correction:1',1798761749000000,'correction','house:salon:dealer','wallet:d2pq5t802fc9492e',9750,345250,203750,'d2pq6rgo068ogubb','d2pq5t802fc9492e','Wrong cards');
INSERT INTO "transfers" VALUES(24,'d2pq71k26g6nupdk:welcome:0',1798761749000000,'welcome','cage','wallet:d2pq71k26g6nupdk',200000,-3100000,200000,NULL,'d2pq71k26g6nupdk',NULL);
INSERT INTO "transfers" VALUES(25,'partner:d2pq71k246bbfpo7:0f8bd8d9-b0c3-4f38-8fd9-c47721364f9f',1798761749000000,'transfer_in','partner:d2pq71k246bbfpo7','wallet:d2pq71k23kje3np5',30000,-30000,30000,NULL,'d2pq71k23kje3np5','0f8bd8d9-b0c3-4f38-8fd9-c47721364f9f');
INSERT INTO "transfers" VALUES(26,'d2pq71k278j7agc7:d2pq71k23kje3np5:1',1798761749000000,'stake','wallet:d2pq71k23kje3np5','felt:practice:d2pq71k23kje3np5',2000,28000,2000,'d2pq71k278j7agc7','d2pq71k23kje3np5',NULL);
INSERT INTO "transfers" VALUES(27,'d2pq71k278j7agc7:take',1798761749000000,'collection','felt:practice:d2pq71k23kje3np5','house:practice:d2pq71k23kje3np5',2000,0,2000,'d2pq71k278j7agc7',NULL,NULL);
INSERT INTO "transfers" VALUES(28,'d2pq71k278j7agc7:d2pq71k23kje3np5:pay',1798761749000000,'payout','house:practice:d2pq71k23kje3np5','wallet:d2pq71k23kje3np5',4000,-2000,32000,'d2pq71k278j7agc7','d2pq71k23kje3np5',NULL);
INSERT INTO "transfers" VALUES(29,'d2pq71k2514c1vm7:d2pq5t802fc9492e:buy_in:20',1798761749000000,'buy_in','wallet:d2pq5t802fc9492e','cage',2500,201250,-3097500,NULL,'d2pq5t802fc9492e','Cup');
INSERT INTO "transfers" VALUES(30,'d2pq71k2514c1vm7:d2pq71k23kje3np5:buy_in:6',1798761749000000,'buy_in','wallet:d2pq71k23kje3np5','cage',2500,29500,-3095000,NULL,'d2pq71k23kje3np5','Cup');
INSERT INTO "transfers" VALUES(31,'stack:d2pq71k2514c1vm7:d2pq5t802fc9492e',1798761749000000,'starting_stack','house:d2pq71k2514c1vm7','stack:d2pq71k2514c1vm7:d2pq5t802fc9492e',100000,-100000,100000,NULL,'d2pq5t802fc9492e',NULL);
INSERT INTO "transfers" VALUES(32,'stack:d2pq71k2514c1vm7:d2pq71k23kje3np5',1798761749000000,'starting_stack','house:d2pq71k2514c1vm7','stack:d2pq71k2514c1vm7:d2pq71k23kje3np5',100000,-200000,100000,NULL,'d2pq71k23kje3np5',NULL);
INSERT INTO "transfers" VALUES(33,'d2pq71k23nv24gac:d2pq5t802fc9492e:1',1798761749000000,'stake','stack:d2pq71k2514c1vm7:d2pq5t802fc9492e','felt:d2pq71k2514c1vm7',10000,90000,10000,'d2pq71k23nv24gac','d2pq5t802fc9492e',NULL);
INSERT INTO "transfers" VALUES(34,'d2pq71k23nv24gac:d2pq71k23kje3np5:close',1798761774000000,'stake','stack:d2pq71k2514c1vm7:d2pq71k23kje3np5','felt:d2pq71k2514c1vm7',500,99500,10500,'d2pq71k23nv24gac','d2pq71k23kje3np5',NULL);
INSERT INTO "transfers" VALUES(35,'d2pq71k23nv24gac:take',1798761774000000,'collection','felt:d2pq71k2514c1vm7','house:d2pq71k2514c1vm7',10500,0,-189500,'d2pq71k23nv24gac',NULL,NULL);
INSERT INTO "transfers" VALUES(36,'d2pq71k23nv24gac:d2pq5t802fc9492e:pay',1798761774000000,'payout','house:d2pq71k2514c1vm7','stack:d2pq71k2514c1vm7:d2pq5t802fc9492e',19500,-209000,109500,'d2pq71k23nv24gac','d2pq5t802fc9492e',NULL);
INSERT INTO "transfers" VALUES(37,'d2pq71k23nv24gac:d2pq71k23kje3np5:pay',1798761774000000,'payout','house:d2pq71k2514c1vm7','stack:d2pq71k2514c1vm7:d2pq71k23kje3np5',975,-209975,100475,'d2pq71k23nv24gac','d2pq71k23kje3np5',NULL);
INSERT INTO "transfers" VALUES(38,'d2pq77nc214k3fdu:d2pq5t802fc9492e:1',1798761774000000,'stake','wallet:d2pq5t802fc9492e','felt:salon:dealer',10000,191250,10000,'d2pq77nc214k3fdu','d2pq5t802fc9492e',NULL);
INSERT INTO "transfers" VALUES(39,'d2pq6lde50nbv1db:d2pq5t802fc9492e:1',1798761799000000,'stake','wallet:d2pq5t802fc9492e','felt:main:auto',2000,189250,2000,'d2pq6lde50nbv1db','d2pq5t802fc9492e',NULL);
INSERT INTO "transfers" VALUES(40,'d2pq5t803irlep6f:d2pq5t802fc9492e:1',1798761799000000,'stake','wallet:d2pq5t802fc9492e','felt:practice:d2pq5t802fc9492e',700,188550,700,'d2pq5t803irlep6f','d2pq5t802fc9492e',NULL);
CREATE TABLE users (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	role TEXT NOT NULL, 
	registered BOOLEAN NOT NULL, 
	auto_confirm BOOLEAN NOT NULL, 
	suspended BOOLEAN NOT NULL, 
	muted BOOLEAN NOT NULL, 
	care TEXT NOT NULL, named BOOLEAN DEFAULT 0 NOT NULL, show_wins BOOLEAN DEFAULT 1 NOT NULL, name_fixed BOOLEAN DEFAULT 0 NOT NULL, partner_id TEXT, 
	CONSTRAINT pk_users PRIMARY KEY (id)
);
INSERT INTO "users" VALUES('d2pq5t801a6sdtsl','Admin 1',1798761600000000,'admin',1,1,0,0,'{"limits":{},"reminder_minutes":null,"away_until":null,"absence":null}',1,1,0,NULL);
INSERT INTO "users" VALUES('d2pq5t802fc9492e','Άννα',1798761600000000,'player',1,1,0,0,'{"limits":{},"reminder_minutes":null,"away_until":null,"absence":null}',1,1,0,NULL);
INSERT INTO "users" VALUES('d2pq5t804uoh1vsk','Guest 1128',1798761600000000,'player',0,1,0,0,'{"limits":{},"reminder_minutes":null,"away_until":null,"absence":null}',0,1,0,NULL);
INSERT INTO "users" VALUES('d2pq71k26g6nupdk','ليلى',1798761749000000,'player',0,1,0,0,'{"limits":{},"reminder_minutes":null,"away_until":null,"absence":null}',1,1,1,NULL);
INSERT INTO "users" VALUES('d2pq71k23kje3np5','Noor',1798761749000000,'player',0,1,0,0,'{"limits":{},"reminder_minutes":null,"away_until":null,"absence":null}',1,1,0,'d2pq71k246bbfpo7');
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
CREATE TRIGGER transfers_no_update BEFORE UPDATE ON transfers BEGIN SELECT RAISE(ABORT, 'transfers cannot be changed'); END;
CREATE TRIGGER transfers_no_delete BEFORE DELETE ON transfers BEGIN SELECT RAISE(ABORT, 'transfers cannot be changed'); END;
CREATE TRIGGER staff_log_no_update BEFORE UPDATE ON staff_log BEGIN SELECT RAISE(ABORT, 'staff_log cannot be changed'); END;
CREATE TRIGGER staff_log_no_delete BEFORE DELETE ON staff_log BEGIN SELECT RAISE(ABORT, 'staff_log cannot be changed'); END;
CREATE INDEX ix_users_role ON users (role);
CREATE INDEX ix_names_user_id ON names (user_id);
CREATE INDEX ix_rounds_tournament_id ON rounds (tournament_id);
CREATE INDEX ix_slips_results ON slips (user_id, finished_at, round_id, staked, returned, tournament_id);
CREATE INDEX ix_passes_user_id ON passes (user_id);
CREATE INDEX ix_tournaments_game_id_ended_at ON tournaments (game_id, ended_at);
CREATE INDEX ix_tournaments_shown ON tournaments (shown);
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_stills_at_round_id_size ON stills (at, round_id, size);
CREATE INDEX ix_partners_key_hash ON partners (key_hash);
CREATE UNIQUE INDEX ix_members_partner_id_player ON members (partner_id, player);
CREATE INDEX ix_partner_results_partner_id_publication_id ON partner_results (partner_id, publication, id);
COMMIT;
