PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE __diesel_schema_migrations (
       version VARCHAR(50) PRIMARY KEY NOT NULL,
       run_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);
INSERT INTO __diesel_schema_migrations VALUES('20261225000000','2026-12-31 05:07:09');
INSERT INTO __diesel_schema_migrations VALUES('20261228000000','2026-12-31 05:07:09');
INSERT INTO __diesel_schema_migrations VALUES('20261228000001','2026-12-31 05:07:09');
INSERT INTO __diesel_schema_migrations VALUES('20261229000000','2026-12-31 05:07:09');
INSERT INTO __diesel_schema_migrations VALUES('20261229000001','2026-12-31 05:07:09');
INSERT INTO __diesel_schema_migrations VALUES('20261229000002','2026-12-31 05:07:09');
INSERT INTO __diesel_schema_migrations VALUES('20261229000003','2026-12-31 05:07:09');
CREATE TABLE settings (
    name TEXT PRIMARY KEY NOT NULL,
    value TEXT NOT NULL
);
INSERT INTO settings VALUES('link_key','5b483515429b920b23afb38047e274a845737f1fe85fec7f2dfe042c5aa7adb9');
INSERT INTO settings VALUES('used_smtp','true');
INSERT INTO settings VALUES('heartbeat','2027-01-24T21:00:00.000Z');
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY NOT NULL,
    address TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    generation BIGINT NOT NULL,
    chosen_language TEXT,
    browser_language TEXT NOT NULL,
    zone TEXT NOT NULL,
    delivery TEXT NOT NULL,
    digest_hour INTEGER NOT NULL,
    quiet_from INTEGER,
    quiet_until INTEGER,
    bounce TEXT,
    vacation_until BIGINT,
    vacation_year INTEGER NOT NULL,
    vacation_days INTEGER NOT NULL,
    created_at BIGINT NOT NULL
, confirmations BOOLEAN NOT NULL DEFAULT 1, public_page BOOLEAN NOT NULL DEFAULT 0, last_delivery TEXT NOT NULL DEFAULT 'instant');
INSERT INTO accounts VALUES(1887436800000123005,'sam@example.org','Sam',4141539792667943489,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800000000000,1,0,'instant');
INSERT INTO accounts VALUES(1887436800000123007,'sue@example.org','Sue',6906607648437529449,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800000000000,1,0,'instant');
INSERT INTO accounts VALUES(1888161575731323015,'olga@example.org','Olga',3006069495290070510,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800691200000,1,0,'instant');
INSERT INTO accounts VALUES(1888161575731323016,'p1@example.org','P1',-9039728547541714042,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800691200000,1,0,'instant');
INSERT INTO accounts VALUES(1888161575731323017,'p2@example.org','P2',-7557733513999091819,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800691200000,1,0,'instant');
INSERT INTO accounts VALUES(1888161575731323062,'p3@example.org','P3',-1771940160079982730,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800691200000,1,0,'instant');
INSERT INTO accounts VALUES(1888161575731323088,'joy@example.org','Joy',2350226296968836414,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800691200000,1,0,'instant');
INSERT INTO accounts VALUES(1888161575731323089,'lea@example.org','Lea',-1859818189163837761,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800691200000,1,0,'instant');
INSERT INTO accounts VALUES(1888161575731323095,'pam@example.org','Pam',-1693124535506723650,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800691200000,1,0,'instant');
INSERT INTO accounts VALUES(1888161575731323097,'pat@example.org','Pat',-1145443258975865802,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800691200000,1,0,'instant');
INSERT INTO accounts VALUES(1888161575731323103,'ada@example.org','Ada',2974768177115874299,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800691200000,1,0,'instant');
INSERT INTO accounts VALUES(1888161575731323105,'bo@example.org','Bo',857837991750689841,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800691200000,1,0,'instant');
INSERT INTO accounts VALUES(1888161575731323107,'cy@example.org','Cy',3882151294328986385,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800691200000,1,0,'instant');
INSERT INTO accounts VALUES(1888301246054523124,'wim@example.org','Wim',-3922627429875421588,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800824400000,1,0,'instant');
INSERT INTO accounts VALUES(1888301246054523125,'wyn@example.org','Wyn',-8602963424682795897,NULL,'en','UTC','instant',8,NULL,NULL,NULL,NULL,0,0,1800824400000,1,0,'instant');
CREATE TABLE sessions (
    token_hash BLOB PRIMARY KEY NOT NULL,
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
INSERT INTO sessions VALUES(X'329d51bc510a338360f27b2c7ad31c7ef3974d3a2f943259336d263333d8b349',1888161575731323015,1816243200000);
CREATE TABLE proofs (
    id INTEGER PRIMARY KEY NOT NULL,
    address TEXT NOT NULL,
    account_id BIGINT REFERENCES accounts ON DELETE CASCADE,
    next_page TEXT NOT NULL,
    language TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
, asked_by TEXT);
INSERT INTO proofs VALUES(1888161575731323013,'olga@example.org',NULL,'/','en',1800691200000,0,'9p693d4ib15fmuuncg5tp0us');
INSERT INTO proofs VALUES(1888301246054523115,'gus@example.org',NULL,'/','en',1800824400000,1800826200000,'51q1jit18iaujvjvqk52m588');
INSERT INTO proofs VALUES(1888301246054523122,'ida@example.org',NULL,'/','en',1800824400000,1800910800000,'v7nr5s23puamlujb9osqib5g');
CREATE TABLE bars (
    address TEXT NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (address, kind)
);
CREATE TABLE tables (
    id TEXT PRIMARY KEY NOT NULL,
    game TEXT NOT NULL,
    secret BLOB NOT NULL,
    stage TEXT NOT NULL,
    origin TEXT NOT NULL,
    host_id BIGINT REFERENCES accounts ON DELETE SET NULL,
    listed BOOLEAN NOT NULL,
    join_generation BIGINT NOT NULL,
    rematch TEXT,
    outage_millis BIGINT NOT NULL,
    last_event INTEGER NOT NULL,
    created_at BIGINT NOT NULL,
    due_at BIGINT
, name TEXT NOT NULL DEFAULT '', season_id TEXT REFERENCES seasons, waiting_since BIGINT, hidden TEXT NOT NULL DEFAULT '[]', removed TEXT NOT NULL DEFAULT '[]', is_full BOOLEAN NOT NULL DEFAULT FALSE, unattended BOOLEAN NOT NULL DEFAULT FALSE, downtimes TEXT NOT NULL DEFAULT '[]', paused_at BIGINT) WITHOUT ROWID;
INSERT INTO tables VALUES('0e18suqbihq5smur8bi5pgbi','antidote',X'c760d595e2f1458f43ddf97832d2809db2ee15e1c216ac52f7f0b800e6749520','playing','operator',NULL,0,897474088200415048,NULL,0,6,1800691200000,1800924480000,'',NULL,NULL,'[]','[]',0,0,'[]',NULL);
INSERT INTO tables VALUES('2bkaf2dsikr2g0p48gneoqmo','antidote',X'30850a8d529555da34cb63fc44e9b54e1ac0c27366fc3287b2079d79fda19708','playing','hosted',1888161575731323015,0,2547568401800260105,NULL,0,7,1800691200000,1800924480000,'Spring','4tt0mhv7phmgb1u6p037llbm',1800691200000,'[]','[]',0,0,'[]',NULL);
INSERT INTO tables VALUES('5ig8iopbvk6dfe0uq151h7s6','antidote',X'a28116e78edcdb2ab872fe65821284a9fe845f02e87efc865e1e191a2dd2aff7','playing','operator',NULL,0,2287930860691567774,NULL,0,5,1800824400000,1800954000000,'Winter','jriat9cbpgnbed6qlflpefph',1800824400000,'[]','[]',0,0,'[]',NULL);
INSERT INTO tables VALUES('7k3eqki87trcgeg68p4155pt','antidote',X'8a75e2e64268575ef4bf14e7e2a6b09371a10dc27832202a2268fde903b9b638','playing','operator',NULL,0,8313385430566838701,NULL,0,6,1800691200000,1803283200000,'',NULL,NULL,'[]','[]',0,0,'[]',1800691200000);
INSERT INTO tables VALUES('brar8f4hprbcjpc3la1u2r37','antidote',X'6ee3192c586a7b57cf03526ebb8e86e45f62e54d6e247f7ae722380be8d7e504','finished','hosted',1888161575731323015,0,5584435604715063661,NULL,0,49,1800691200000,NULL,'Spring','j09p1d1v38ja92q2upmeq27j',1800691200000,'[]','[]',0,0,'[]',NULL);
INSERT INTO tables VALUES('dln0tshaiphkeq3jun23bt95','chuzhak',X'e222b03bb50cb1ef6e3f7c55ac1c246d5c3f213a4654792746f0f36f44145a2d','lobby','hosted',1888161575731323015,0,7999032599138697872,NULL,0,2,1800691200000,1803283200000,'',NULL,NULL,'[]','[]',0,0,'[]',NULL);
INSERT INTO tables VALUES('v2i1rng6c0ku6gjtt2qj7lj1','antidote',X'0ce1606cf37e273787518d6d3b8b7c539b725c480baa9ae223caa1f465e7725d','playing','operator',NULL,0,8566135875099352137,NULL,0,5,1800824400000,1800954000000,'Winter','jriat9cbpgnbed6qlflpefph',1800824400000,'[]','[]',0,0,'[]',NULL);
INSERT INTO tables VALUES('vlaj37dp6p72lciluprihqrt','chuzhak',X'3495a8e34af92984ba6cfa7a9e4ed1929e8d0e0e5badb25f75557bfee77a7fd0','playing','operator',NULL,0,-6654573789594417625,NULL,0,5,1800000000000,NULL,'',NULL,NULL,'[]','[]',0,0,'[]',NULL);
CREATE TABLE events (
    table_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    public TEXT NOT NULL,
    private TEXT NOT NULL,
    hash BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO events VALUES('0e18suqbihq5smur8bi5pgbi',1,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"134f6c9cc5ac37dbe3877da776e4e1d68ffbcf24f5442948c9b848bed341c33a","deadline_seconds":259200,"format":1,"game":"antidote","options":{"placebo":false,"romance":false,"rounds":1,"turns":500},"rules":1,"table":"0e18suqbihq5smur8bi5pgbi"}}}','{}',X'9dc2554a6cfe3ddbc6195d0930dc3265a4b71c9e0d73479ba48586c6ce1f8089');
INSERT INTO events VALUES('0e18suqbihq5smur8bi5pgbi',2,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}','{}',X'787b99bf2823e88f1d83e59738b7ead92065d3f32561e61d3209f924d4acc961');
INSERT INTO events VALUES('0e18suqbihq5smur8bi5pgbi',3,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}','{}',X'ed4fc2931b4d24c153d0988d36dce7d29b176426236444f2986871ca9e3ae7ee');
INSERT INTO events VALUES('0e18suqbihq5smur8bi5pgbi',4,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":4,"seat":3,"what":{"joined":{"shout":""}}}','{}',X'9f19f209b46b90dab75c56ab7a37b1400274cc1e5a1187c6463d0de63c4cca2a');
INSERT INTO events VALUES('0e18suqbihq5smur8bi5pgbi',5,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":5,"seat":null,"what":{"started":{"seats":3}}}','{}',X'f24f2d13717f49947f9228947bfadbaa3e8369cf3bf638a2a9e6737ff25f7fd5');
INSERT INTO events VALUES('0e18suqbihq5smur8bi5pgbi',6,'{"at":"2027-01-23T08:00:00.000Z","by":"table","draw":1,"number":6,"seat":null,"what":{"played":{"dealt":{"antidote":"?","hands":[["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"]],"round":1,"starter":1}}}}','{"outcome":{"dealt":{"antidote":"O","hands":[["N2","C1","C3","B2","W2","W3","M2","WX","MX","syringe"],["O2","O3","R1","R2","R3","B3","W1","NX","CX","syringe"],["N1","N3","O1","C2","B1","M1","M3","RX","BX","syringe"]],"round":1,"starter":1}}}',X'cd85f330c6e81dbe01929b1cf0e6c68ab2e6cc20bf7c94861d1dd7ecb415de25');
INSERT INTO events VALUES('2bkaf2dsikr2g0p48gneoqmo',1,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"c936da8c1377908828610fcac172e9f76221039caa58e8d54b9f665a9977badc","deadline_seconds":259200,"format":1,"game":"antidote","options":{"placebo":false,"romance":false,"rounds":1,"turns":4},"rules":1,"table":"2bkaf2dsikr2g0p48gneoqmo"}}}','{}',X'809982237ccccee9e6eb5a022fb54c3f38c3cc72768e7f4a17505bc9cf67408d');
INSERT INTO events VALUES('2bkaf2dsikr2g0p48gneoqmo',2,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}','{}',X'8157a92f3b7f681bf52a60e3d032e3ec9653e7fcaa65fd4b43a186dc2492d279');
INSERT INTO events VALUES('2bkaf2dsikr2g0p48gneoqmo',3,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}','{}',X'30240453544adb117deaa6f374870dd83e8298704ae0b71c8ee2f4ba462e6363');
INSERT INTO events VALUES('2bkaf2dsikr2g0p48gneoqmo',4,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":4,"seat":3,"what":{"joined":{"shout":""}}}','{}',X'197ab54196e9095d58529102435105370f85eb064fb8f4115a6c905e31b6dc5b');
INSERT INTO events VALUES('2bkaf2dsikr2g0p48gneoqmo',5,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":5,"seat":null,"what":{"started":{"seats":3}}}','{}',X'3911db685baeaf659a86121009910aabfdbdff14e2be22187bd24bb64bb0477f');
INSERT INTO events VALUES('2bkaf2dsikr2g0p48gneoqmo',6,'{"at":"2027-01-23T08:00:00.000Z","by":"table","draw":1,"number":6,"seat":null,"what":{"played":{"dealt":{"antidote":"?","hands":[["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"]],"round":1,"starter":3}}}}','{"outcome":{"dealt":{"antidote":"C","hands":[["N3","O1","O3","R3","C1","B2","M3","OX","RX","syringe"],["N2","O2","C2","B1","W2","M1","M2","NX","WX","MX"],["N1","R1","R2","C3","B3","W1","W3","BX","syringe","syringe"]],"round":1,"starter":3}}}',X'8c01fa35aae9e74f208778fe846f8089d73d2991bbcfb69912f0c8a4cc438fe8');
INSERT INTO events VALUES('2bkaf2dsikr2g0p48gneoqmo',7,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":7,"seat":1,"what":{"handed":{"to":"bot"}}}','{}',X'571e98957df7981c712777f9e6098e633e4f7fb064d927f9458c72747ed93f3a');
INSERT INTO events VALUES('5ig8iopbvk6dfe0uq151h7s6',1,'{"at":"2027-01-24T21:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"e3fe287ba6a577962dfd4597f79bc43368794c38b79224fff561fda614444260","deadline_seconds":259200,"format":1,"game":"antidote","options":{"placebo":false,"romance":false,"rounds":1,"turns":500},"rules":1,"table":"5ig8iopbvk6dfe0uq151h7s6"}}}','{}',X'096ac5843b28f4c407362235edbd61d2bce3f0b036cdbfddf5f7495d9056eec0');
INSERT INTO events VALUES('5ig8iopbvk6dfe0uq151h7s6',2,'{"at":"2027-01-24T21:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}','{}',X'9d5d307d2cf16733d8673c5b6269b8dd0b860785a7f0ef84f038cea5517ee9aa');
INSERT INTO events VALUES('5ig8iopbvk6dfe0uq151h7s6',3,'{"at":"2027-01-24T21:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}','{}',X'10938b7b1c9b8676cc4ab253801d432136fdbe40b447d4d0d7630cd6e087b00a');
INSERT INTO events VALUES('5ig8iopbvk6dfe0uq151h7s6',4,'{"at":"2027-01-24T21:00:00.000Z","by":"table","number":4,"seat":null,"what":{"started":{"seats":2}}}','{}',X'68933686675eea9c7bc8aa688fed5ea15a164dcd20ec5181c9e14a1e8c1399b3');
INSERT INTO events VALUES('5ig8iopbvk6dfe0uq151h7s6',5,'{"at":"2027-01-24T21:00:00.000Z","by":"table","draw":1,"number":5,"seat":null,"what":{"played":{"dealt":{"antidote":"?","dummy":["?","?","?","?","?","?","?","?","?","?"],"hands":[["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"]],"round":1,"starter":1}}}}','{"outcome":{"dealt":{"antidote":"O","dummy":["N2","O3","R1","B3","W1","M1","M2","BX","WX","syringe"],"hands":[["N1","O1","R3","C2","B2","W2","W3","NX","RX","syringe"],["N3","O2","R2","C1","C3","B1","M3","CX","MX","syringe"]],"round":1,"starter":1}}}',X'1ab89af89b9fd44800a56829e5b11ad6e5badb608f296c15a6d095a0e8ebddf0');
INSERT INTO events VALUES('7k3eqki87trcgeg68p4155pt',1,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"52bbc710c278cd0ceb0705d7765bf8549d7a2aba410d64e95f5c2bf29a1fb903","deadline_seconds":259200,"format":1,"game":"antidote","options":{"placebo":false,"romance":false,"rounds":1,"turns":500},"rules":1,"table":"7k3eqki87trcgeg68p4155pt"}}}','{}',X'c684499201cd440977caa1484c8cd5860322b29da458b2e24f254d01750de821');
INSERT INTO events VALUES('7k3eqki87trcgeg68p4155pt',2,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}','{}',X'59e7c2bc5d75cd3722ce4aef7c3eed7386e6c0cb0a6f0a73ad0dfb0f5758ba8c');
INSERT INTO events VALUES('7k3eqki87trcgeg68p4155pt',3,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}','{}',X'99e79ee908fbbdcc5336dd92d8fe371d53cf754d0d7d8aafbddd2ba93e274484');
INSERT INTO events VALUES('7k3eqki87trcgeg68p4155pt',4,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":4,"seat":null,"what":{"started":{"seats":2}}}','{}',X'71f045fcc1909ebb6704a63dbe1daa6ad7e0eb456300b2660cbe7044474cd9d1');
INSERT INTO events VALUES('7k3eqki87trcgeg68p4155pt',5,'{"at":"2027-01-23T08:00:00.000Z","by":"table","draw":1,"number":5,"seat":null,"what":{"played":{"dealt":{"antidote":"?","dummy":["?","?","?","?","?","?","?","?","?","?"],"hands":[["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"]],"round":1,"starter":2}}}}','{"outcome":{"dealt":{"antidote":"O","dummy":["R3","C1","C2","W1","W2","M2","M3","CX","MX","syringe"],"hands":[["N2","N3","O1","R1","R2","B1","B3","NX","RX","BX"],["N1","O2","O3","C3","B2","W3","M1","WX","syringe","syringe"]],"round":1,"starter":2}}}',X'1a2ec40faf92fe87b0858d5b516123a62156ac7fb613b16280030efd71b3aac8');
INSERT INTO events VALUES('7k3eqki87trcgeg68p4155pt',6,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":6,"seat":null,"what":{"paused":{}}}','{}',X'92ebaf056031827d6e7db27d673bee3b744a30911bc5f52c4d4d970052a50b8c');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',1,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"f25832cf063cfb0ed2b1f70339c5898c0af468ecc92fbbbe253516d0901ed99f","deadline_seconds":259200,"format":1,"game":"antidote","options":{"placebo":false,"romance":false,"rounds":1,"turns":4},"rules":1,"table":"brar8f4hprbcjpc3la1u2r37"}}}','{}',X'9a56e7798c97c406a895d4cc0f60bcc61bb1c87001d5e9dbd0a9faa3b1040620');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',2,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}','{}',X'51f262a01d6e97af55164cb7798b76026aa610719b9af8f023fe9109c0236a33');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',3,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}','{}',X'a9a6873cb7e15cb813aa83671079b2a0d7a8ceaaa1e166f679fdf74f14d64a31');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',4,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":4,"seat":null,"what":{"started":{"seats":2}}}','{}',X'381121ae1b6d345efc59f488cd9918ac1df2d824cd8afe5dc28baaf3094eff25');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',5,'{"at":"2027-01-23T08:00:00.000Z","by":"table","draw":1,"number":5,"seat":null,"what":{"played":{"dealt":{"antidote":"?","dummy":["?","?","?","?","?","?","?","?","?","?"],"hands":[["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"]],"round":1,"starter":2}}}}','{"outcome":{"dealt":{"antidote":"N","dummy":["N1","N2","N3","R3","B3","W2","W3","RX","syringe","syringe"],"hands":[["O1","R1","C1","C2","B1","B2","M2","BX","MX","syringe"],["O2","O3","R2","C3","W1","M1","M3","OX","CX","WX"]],"round":1,"starter":2}}}',X'e4039853777d320ecbb82c7f2f2d1dbbecb35ce787dac3f2a7a952565fdd666b');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',6,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":6,"seat":2,"what":{"played":{"offered":{"card":"?","seat":2,"terms":{"wanting":"x"},"to":{"seat":1}}}}}','{"decision":"50ab0f1341556a86","move":"offer C3 to 1 wanting x","outcome":{"offered":{"card":"C3","seat":2,"terms":{"wanting":"x"},"to":{"seat":1}}}}',X'708206b77d2449bf44b9de6f7d70d7615da4ff8aa2676fe35f704b108028af83');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',7,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":7,"seat":1,"what":{"played":{"accepted":{"card":"?","seat":1}}}}','{"decision":"a98d79be7ed37bee","move":"accept MX","outcome":{"accepted":{"card":"MX","seat":1}}}',X'67e59d08256d99f13f5b738c29207174753fbbbe2976d4f524672568c5d8d72f');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',8,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":8,"seat":null,"what":{"played":{"traded":{"gave":"?","got":"?","kinds":{"got":"x"},"seat":2,"with":1}}}}','{"outcome":{"traded":{"gave":"C3","got":"MX","kinds":{"got":"x"},"seat":2,"with":1}}}',X'9118223543d30be167d76594b61af30fca7625b4a606b3160bf81ffd71ee1368');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',9,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":9,"seat":1,"what":{"played":{"offered":{"card":"?","seat":1,"terms":{"wanting":"x"},"to":{"seat":2}}}}}','{"decision":"b251cedf06635d11","move":"offer M2 to 2 wanting x","outcome":{"offered":{"card":"M2","seat":1,"terms":{"wanting":"x"},"to":{"seat":2}}}}',X'28272c594c951fc1db075a70465287e1d50515d638cc907b9bc87de52a113c08');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',10,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":10,"seat":2,"what":{"played":{"countered":{"card":"?","seat":2,"terms":{"promising":"number","wanting":"x"}}}}}','{"decision":"67e8d3287414761a","move":"counter M3 promising number wanting x","outcome":{"countered":{"card":"M3","seat":2,"terms":{"promising":"number","wanting":"x"}}}}',X'7aadcdff233fe432311045c3d838d30d182e1e69da66f4fa6654a9c7929b44ac');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',11,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":11,"seat":1,"what":{"played":{"traded":{"gave":"?","got":"?","kinds":{"gave":"x","got":"number"},"seat":1,"with":2}}}}','{"decision":"ffcb8d86105215d9","move":"deal 2 BX","outcome":{"traded":{"gave":"BX","got":"M3","kinds":{"gave":"x","got":"number"},"seat":1,"with":2}}}',X'dc98fbd669d7c35b39e85cbb35665f277d2dbfd8519121ae43644c9beb8a965c');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',12,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":12,"seat":2,"what":{"played":{"offered":{"card":"?","seat":2,"terms":{"wanting":"N"},"to":{"seat":1}}}}}','{"decision":"09667c24483c4ad2","move":"offer O3 to 1 wanting N","outcome":{"offered":{"card":"O3","seat":2,"terms":{"wanting":"N"},"to":{"seat":1}}}}',X'fe0e949f9b87d0aeba20c142211ddc66cc5165cef11be8ed89ba786fbd1f6ebd');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',13,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":13,"seat":1,"what":{"played":{"countered":{"card":"?","seat":1,"terms":{"promising":"number","wanting":"x"}}}}}','{"decision":"9a21a20690db8c9c","move":"counter M3 promising number wanting x","outcome":{"countered":{"card":"M3","seat":1,"terms":{"promising":"number","wanting":"x"}}}}',X'25f3087e2e45b7adf0dd6feca7d0da986daf1f85b83f197845b58768a063f29b');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',14,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":14,"seat":2,"what":{"played":{"traded":{"gave":"?","got":"?","kinds":{"gave":"x","got":"number"},"seat":2,"with":1}}}}','{"decision":"a19ccffebc698b5e","move":"deal 1 MX","outcome":{"traded":{"gave":"MX","got":"M3","kinds":{"gave":"x","got":"number"},"seat":2,"with":1}}}',X'f28bee3bc541239a60f3815b4ed852fa2c61f9383ac9bf25c9585d0099afae5d');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',15,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":15,"seat":1,"what":{"played":{"offered":{"card":"?","seat":1,"terms":{"wanting":"syringe"},"to":{"seat":2}}}}}','{"decision":"6a35bb044ff6755b","move":"offer B2 to 2 wanting syringe","outcome":{"offered":{"card":"B2","seat":1,"terms":{"wanting":"syringe"},"to":{"seat":2}}}}',X'7d9b3ba46ea93f7b01cc30d5b49da9753c9b87486c54aea374670fceb98036eb');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',16,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":16,"seat":2,"what":{"played":{"declined":{"seat":2}}}}','{"decision":"f439540102e4a91f","move":"decline","outcome":{"declined":{"seat":2}}}',X'28986f72b1f4bf42d344f3aaa3acaef556dd11c6067f550399fac34b3838b5c3');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',17,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":17,"seat":null,"what":{"played":{"lapsed":{"seat":1}}}}','{"outcome":{"lapsed":{"seat":1}}}',X'b8fe4963d3a2ded8c7fb14797ab56c526bbec1acb8284f544c99b2f98c7c3eeb');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',18,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":18,"seat":1,"what":{"played":{"called":{"call":{"pass":"right"},"card":"?","seat":1}}}}','{"decision":"9ff98a86f70f6c67","move":"pass right M2","outcome":{"called":{"call":{"pass":"right"},"card":"M2","seat":1}}}',X'd6032c21590039374703d63cd16d4641eb54d10b12e6d9fbd6dbd9be86088f91');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',19,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":19,"seat":2,"what":{"played":{"sealed":{"card":"?","seat":2}}}}','{"decision":"7cf085227aeaeb5d","move":"pass right O3","outcome":{"sealed":{"card":"O3","seat":2}}}',X'95fb3048f8015996dbf91d84e706e0e4888b939bf3261a2a4e324511c2afaf08');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',20,'{"at":"2027-01-23T08:00:00.000Z","by":"table","draw":2,"number":20,"seat":null,"what":{"played":{"passed":{"cards":["?","?"],"dummy":"?","side":"right"}}}}','{"outcome":{"passed":{"cards":["M2","O3"],"dummy":"syringe","side":"right"}}}',X'6ec180204be2a1a27454aa0c9d756915cc731df856b1339d40577dfb183aa9a3');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',21,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":21,"seat":2,"what":{"played":{"called":{"call":"discard","card":"?","seat":2}}}}','{"decision":"7ff05d252ae23e6d","move":"discard WX","outcome":{"called":{"call":"discard","card":"WX","seat":2}}}',X'17c80cea5f012719a060472b9e458817a46abaf6aa3c299256e13d5e1f7a1b3a');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',22,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":22,"seat":1,"what":{"played":{"sealed":{"card":"?","seat":1}}}}','{"decision":"5be3b0d33b27c8a2","move":"discard MX","outcome":{"sealed":{"card":"MX","seat":1}}}',X'33277a83417f5011ec2edc8baadf352d143f849ac0c46c28b449566c8eabd1d0');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',23,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":23,"seat":null,"what":{"played":{"discarded":{"cards":["?","?"],"position":1}}}}','{"outcome":{"discarded":{"cards":["MX","WX"],"position":1}}}',X'b1b0322fa2bed4c2cb8e1369dde4dc4f6606eef1058e4de0cfe0d5fcd63a3f4e');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',24,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":24,"seat":1,"what":{"played":{"called":{"call":"discard","card":"?","seat":1}}}}','{"decision":"3f5495251395e577","move":"discard B2","outcome":{"called":{"call":"discard","card":"B2","seat":1}}}',X'e8ec5b304c6393751f33348019e02a012eb1179477d4232db2231a5eb98e4df0');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',25,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":25,"seat":2,"what":{"played":{"sealed":{"card":"?","seat":2}}}}','{"decision":"aafb1fc2a7161548","move":"discard BX","outcome":{"sealed":{"card":"BX","seat":2}}}',X'a9c34da9fac7096675fc8588f22729c11687f3b7e4164f04d4ec811dfb839bad');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',26,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":26,"seat":null,"what":{"played":{"discarded":{"cards":["B2","?"],"position":2}}}}','{"outcome":{"discarded":{"cards":["B2","BX"],"position":2}}}',X'6ff652cee8fcc0bc74d14a1fdce1aed3ab3c4684f77c108b8eab331296686d22');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',27,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":27,"seat":2,"what":{"played":{"called":{"call":"discard","card":"?","seat":2}}}}','{"decision":"7e79c9c8e58da356","move":"discard CX","outcome":{"called":{"call":"discard","card":"CX","seat":2}}}',X'6b49a39fe0dcf53d521249f92e4b16ee511e9f59550a70c9d178d9705f92959d');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',28,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":28,"seat":1,"what":{"played":{"sealed":{"card":"?","seat":1}}}}','{"decision":"9a4c3494a0b59c57","move":"discard B1","outcome":{"sealed":{"card":"B1","seat":1}}}',X'6973ea58d2890ffec7f3524d3a494c2bbe59f44c4a61322e8e7399d797242e9d');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',29,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":29,"seat":null,"what":{"played":{"discarded":{"cards":["B1","?"],"position":3}}}}','{"outcome":{"discarded":{"cards":["B1","CX"],"position":3}}}',X'a511c416c43256c903fd158d9d24532fc69af0fc398a16e04c1562fa5167cf53');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',30,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":30,"seat":1,"what":{"played":{"called":{"call":"discard","card":"?","seat":1}}}}','{"decision":"41ed127b1aa812a2","move":"discard C2","outcome":{"called":{"call":"discard","card":"C2","seat":1}}}',X'37039d5e58680d355cadc0bbfa4b97c4abc313b5a411ca8f7fd5ad870d780172');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',31,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":31,"seat":2,"what":{"played":{"sealed":{"card":"?","seat":2}}}}','{"decision":"331fa7c0bd2c68f1","move":"discard OX","outcome":{"sealed":{"card":"OX","seat":2}}}',X'371b5348518d2364c2c33c7a5cf95da023d72f6bb15cb40b97c7feed4f54955d');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',32,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":32,"seat":null,"what":{"played":{"discarded":{"cards":["C2","?"],"position":4}}}}','{"outcome":{"discarded":{"cards":["C2","OX"],"position":4}}}',X'8de36b7de5ac055a39e82146af20dab401b33ff8a2a61b96b94e1810b78b47c8');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',33,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":33,"seat":2,"what":{"played":{"called":{"call":"discard","card":"?","seat":2}}}}','{"decision":"c6ea8bfaaa6bbbb7","move":"discard M3","outcome":{"called":{"call":"discard","card":"M3","seat":2}}}',X'53279f867f8b7553fdfe273bc9182870db2bfd692082cac39c3776083253806f');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',34,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":34,"seat":1,"what":{"played":{"sealed":{"card":"?","seat":1}}}}','{"decision":"590f75e801a82320","move":"discard O1","outcome":{"sealed":{"card":"O1","seat":1}}}',X'fe42faa8c47cfdb8a7cfb7488c121377315a918c5b843034293cc1b2d2a5ba61');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',35,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":35,"seat":null,"what":{"played":{"discarded":{"cards":["O1","M3"],"position":5}}}}','{"outcome":{"discarded":{"cards":["O1","M3"],"position":5}}}',X'858e3622346182cde9c36212bc5b84e0f9b92a8d19c6b7c42c61195b42f39c1a');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',36,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":36,"seat":1,"what":{"played":{"called":{"call":"discard","card":"?","seat":1}}}}','{"decision":"6210e9600aa59a1a","move":"discard C1","outcome":{"called":{"call":"discard","card":"C1","seat":1}}}',X'05f2c530ac2d6c4aed17d04fb9600f752b7b07a75b64bc52547087b34f19b89d');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',37,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":37,"seat":2,"what":{"played":{"sealed":{"card":"?","seat":2}}}}','{"decision":"de5ed3479df02abc","move":"discard O2","outcome":{"sealed":{"card":"O2","seat":2}}}',X'bb7f7a7b108bcad1b861724b27e62d13b7bf12bb4716a07cf9c99ab77c3f093c');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',38,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":38,"seat":null,"what":{"played":{"discarded":{"cards":["C1","O2"],"position":6}}}}','{"outcome":{"discarded":{"cards":["C1","O2"],"position":6}}}',X'0acaf05ab0e5a8d929828064dade1592be4c51fbce897827c88aa2db9a0670c3');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',39,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":39,"seat":2,"what":{"played":{"called":{"call":"discard","card":"?","seat":2}}}}','{"decision":"f6cb17c9adba4281","move":"discard M1","outcome":{"called":{"call":"discard","card":"M1","seat":2}}}',X'e3fbbca10be8064426d170e57e7059767c1b7d4dcc5a940c45a57ebc0f7a7f96');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',40,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":40,"seat":1,"what":{"played":{"sealed":{"card":"?","seat":1}}}}','{"decision":"f81d6ca46a823cbd","move":"discard O3","outcome":{"sealed":{"card":"O3","seat":1}}}',X'6d485ec31ab04324e79b91622a5ce74475cff0e541df1b7546ab1bcb5855c0da');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',41,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":41,"seat":null,"what":{"played":{"discarded":{"cards":["O3","M1"],"position":7}}}}','{"outcome":{"discarded":{"cards":["O3","M1"],"position":7}}}',X'e2625d04495d969c2c48a0d441809e4e384406623fa8494181c276fff856499f');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',42,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":42,"seat":1,"what":{"played":{"called":{"call":"discard","card":"?","seat":1}}}}','{"decision":"c7f0ed695ef10229","move":"discard R1","outcome":{"called":{"call":"discard","card":"R1","seat":1}}}',X'31cfd119f8ba85abdcf84d8c216332b4d8fe0725d6d3b78e147a433a77dd9eff');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',43,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":43,"seat":2,"what":{"played":{"sealed":{"card":"?","seat":2}}}}','{"decision":"14fc8d057b0c5e15","move":"discard W1","outcome":{"sealed":{"card":"W1","seat":2}}}',X'd647ab0e9a906c05034de8b6206decdd0afa797a0e3698521863eb62b821fee9');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',44,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":44,"seat":null,"what":{"played":{"discarded":{"cards":["R1","W1"],"position":8}}}}','{"outcome":{"discarded":{"cards":["R1","W1"],"position":8}}}',X'2c8acbb2afa8297ba26776e65b08399b8540f05c8db3c6be23da3352274a71ce');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',45,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":45,"seat":2,"what":{"played":{"called":{"call":"discard","card":"?","seat":2}}}}','{"decision":"a80c9fef2e50d26c","move":"discard syringe","outcome":{"called":{"call":"discard","card":"syringe","seat":2}}}',X'a9719848c0638e8831d469548182c8f63b5ff80a447a6a23fb027c17d03da87d');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',46,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":46,"seat":1,"what":{"played":{"sealed":{"card":"?","seat":1}}}}','{"decision":"34e5dc6d4b4d2166","move":"discard syringe","outcome":{"sealed":{"card":"syringe","seat":1}}}',X'1284e44044a4a204a638fae24f9b6fd790da7fa9c3de956b94a95dcf0ccb01ca');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',47,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":47,"seat":null,"what":{"played":{"discarded":{"cards":["syringe","syringe"],"position":9}}}}','{"outcome":{"discarded":{"cards":["syringe","syringe"],"position":9}}}',X'6b00e8867a24cc91af139f31ca9a7f2988a4e9fba3f1f971d7a490f350d33489');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',48,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":48,"seat":null,"what":{"played":{"opened":{"antidote":"N","hands":[{"card":"C3"},{"card":"R2"}],"round":1}}}}','{"outcome":{"opened":{"antidote":"N","hands":[{"card":"C3"},{"card":"R2"}],"round":1}}}',X'788d4071ffa66e337b536e1ccc931753889d4abf3f5415c316f7d4a1cfd49d74');
INSERT INTO events VALUES('brar8f4hprbcjpc3la1u2r37',49,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":49,"seat":null,"what":{"ended":{"result":{"antidote":"N","scores":[-3,-2],"survivors":[],"winners":[]}}}}','{}',X'dffdf8107f50daaf01c10cee41ebe6296b4d791ad7e7067d7a5e1ad737efaea2');
INSERT INTO events VALUES('dln0tshaiphkeq3jun23bt95',1,'{"at":"2027-01-23T08:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"60665803adb4b5a9fab4a1ad07429be7c5b3dc5f77b1c0a97bea456b8ff2243d","deadline_seconds":259200,"format":1,"game":"chuzhak","options":{"compartment":{"deck":["UL","UL","UL","UR","UR","UR","UU","UU","UU","ULL","ULL","ULL","ULU","ULU","ULU","URR","URR","URR","URU","URU","URU","UUL","UUL","UUL","UUR","UUR","UUR","UUU","UUU","UUU","UULU","UULU","UULU","UURU","UURU","UURU"],"first_aid":2,"grid":["...V..A...FF",".+......+.FF","....A.......","V.....V..A+.","..A.+.......",".......A...V","..V..A....A.","A.......V...","...+..V....+",".....A...A..","HH.V...+....","HH...A....V."],"vaccines":3}},"rules":1,"table":"dln0tshaiphkeq3jun23bt95"}}}','{}',X'681beb3e73e6120f0d35830b6d811caf47e188c368639fdb9be1d8ea359a2b0f');
INSERT INTO events VALUES('dln0tshaiphkeq3jun23bt95',2,'{"at":"2027-01-23T08:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}','{}',X'5a5363a67f09e8de23069dcb04e554f9f2123bad934583a7e30c7c385a4e2b84');
INSERT INTO events VALUES('v2i1rng6c0ku6gjtt2qj7lj1',1,'{"at":"2027-01-24T21:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"1aa40380e13b7e827c804f836161accfebeea444c61db190979159dafb3e1a41","deadline_seconds":259200,"format":1,"game":"antidote","options":{"placebo":false,"romance":false,"rounds":1,"turns":500},"rules":1,"table":"v2i1rng6c0ku6gjtt2qj7lj1"}}}','{}',X'7dee889e1f8896367d451a2bcd2a6c8d758ab0bbabc09c950c40e641c99a2c33');
INSERT INTO events VALUES('v2i1rng6c0ku6gjtt2qj7lj1',2,'{"at":"2027-01-24T21:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}','{}',X'9ceeb806b4dae493c6e606dc77d01d67b2876a62d6f518a6140a39bfb2236da5');
INSERT INTO events VALUES('v2i1rng6c0ku6gjtt2qj7lj1',3,'{"at":"2027-01-24T21:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}','{}',X'646e1ca798b4ce083b785406541caaf89775124051196701d308e323dd3d025a');
INSERT INTO events VALUES('v2i1rng6c0ku6gjtt2qj7lj1',4,'{"at":"2027-01-24T21:00:00.000Z","by":"table","number":4,"seat":null,"what":{"started":{"seats":2}}}','{}',X'ef4c792e8e86ed56e5e56e5a6000e29ec1ff1ee6785f81e78ceeb342d33d037d');
INSERT INTO events VALUES('v2i1rng6c0ku6gjtt2qj7lj1',5,'{"at":"2027-01-24T21:00:00.000Z","by":"table","draw":1,"number":5,"seat":null,"what":{"played":{"dealt":{"antidote":"?","dummy":["?","?","?","?","?","?","?","?","?","?"],"hands":[["?","?","?","?","?","?","?","?","?","?"],["?","?","?","?","?","?","?","?","?","?"]],"round":1,"starter":1}}}}','{"outcome":{"dealt":{"antidote":"M","dummy":["N3","O3","R2","C3","W2","M1","M3","RX","WX","syringe"],"hands":[["N2","O2","R1","R3","B2","B3","W3","OX","BX","syringe"],["N1","O1","C1","C2","B1","W1","M2","NX","CX","syringe"]],"round":1,"starter":1}}}',X'96cd0351e368a4434a7f1c625c16ea44fda5837ba38765e160d3e0346f245223');
INSERT INTO events VALUES('vlaj37dp6p72lciluprihqrt',1,'{"at":"2027-01-15T08:00:00.000Z","by":"table","number":1,"seat":null,"what":{"opened":{"commitment":"729656d995be51ad745523859eafdc6300b5ba9710c1b26a87caa800d6243e4e","deadline_seconds":null,"format":1,"game":"chuzhak","options":{"compartment":{"deck":["UL","UL","UL","UR","UR","UR","UU","UU","UU","ULL","ULL","ULL","ULU","ULU","ULU","URR","URR","URR","URU","URU","URU","UUL","UUL","UUL","UUR","UUR","UUR","UUU","UUU","UUU","UULU","UULU","UULU","UURU","UURU","UURU"],"first_aid":2,"grid":["...V..A...FF",".+......+.FF","....A.......","V.....V..A+.","..A.+.......",".......A...V","..V..A....A.","A.......V...","...+..V....+",".....A...A..","HH.V...+....","HH...A....V."],"vaccines":3}},"rules":1,"table":"vlaj37dp6p72lciluprihqrt"}}}','{}',X'3e3f4ecc57d7e9ccfbbc3b8b2c2bab23188e9cc5de18c02edf99a23828f29eac');
INSERT INTO events VALUES('vlaj37dp6p72lciluprihqrt',2,'{"at":"2027-01-15T08:00:00.000Z","by":"player","number":2,"seat":1,"what":{"joined":{"shout":""}}}','{}',X'20d1494555cab9b1ccae80e611f6989bb905b7fc07650976e4ae2e015e203149');
INSERT INTO events VALUES('vlaj37dp6p72lciluprihqrt',3,'{"at":"2027-01-15T08:00:00.000Z","by":"player","number":3,"seat":2,"what":{"joined":{"shout":""}}}','{}',X'd59d7ad54f4b9ee3287faa01ec9454ea7093c7f144adfef9e3b024df74a3ebb5');
INSERT INTO events VALUES('vlaj37dp6p72lciluprihqrt',4,'{"at":"2027-01-15T08:00:00.000Z","by":"table","number":4,"seat":null,"what":{"started":{"seats":2}}}','{}',X'1a846dfc12c2526e632c45d103d00428d1a8042d78aadc98c3698ab31291d625');
INSERT INTO events VALUES('vlaj37dp6p72lciluprihqrt',5,'{"at":"2027-01-15T08:00:00.000Z","by":"table","draw":1,"number":5,"seat":null,"what":{"played":{"dealt":{"deck":26,"first":1,"hands":[5,5]}}}}','{"outcome":{"dealt":{"deck":["UURU","UUL","URU","URR","ULU","UUR","UUU","URR","UUU","UU","UR","UU","UUU","UR","UULU","UURU","UULU","UUL","ULU","UU","UL","URU","URU","ULL","UL","UUR"],"first":1,"hands":[["ULL","ULU","UULU","UUR","UUL"],["UURU","UL","URR","ULL","UR"]]}}}',X'06295d7aa884e14a94781ee76c8c1dbd5ea85a773d9d49b55dbefb5eb4a9bf08');
CREATE TABLE tombstones (
    table_id TEXT PRIMARY KEY NOT NULL,
    purged_at BIGINT NOT NULL
);
CREATE TABLE seats (
    id INTEGER PRIMARY KEY NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    account_id BIGINT REFERENCES accounts ON DELETE SET NULL,
    generation BIGINT NOT NULL,
    vacated BOOLEAN NOT NULL,
    bot TEXT NOT NULL,
    language TEXT,
    awaited BOOLEAN NOT NULL,
    mailed_decision TEXT,
    mailed_event INTEGER NOT NULL,
    mailed_talk INTEGER NOT NULL,
    mail_error TEXT,
    clock_event INTEGER NOT NULL,
    deadline_at BIGINT,
    reminders INTEGER NOT NULL,
    nudged_at BIGINT,
    votes TEXT NOT NULL,
    orders TEXT,
    notes TEXT NOT NULL, last_plan TEXT, opportunity INTEGER NOT NULL DEFAULT 0, muted BOOLEAN NOT NULL DEFAULT 0, ignored TEXT NOT NULL DEFAULT '[]',
    UNIQUE (table_id, account_id)
);
INSERT INTO seats VALUES(1887436800000123006,'vlaj37dp6p72lciluprihqrt',1,'Sam',1887436800000123005,3638588168846710850,0,'strong',NULL,1,'935cecf3be41aa7a',5,0,NULL,5,NULL,1,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1887436800000123008,'vlaj37dp6p72lciluprihqrt',2,'Sue',1887436800000123007,-7698814357437998394,0,'strong',NULL,0,NULL,5,0,NULL,0,NULL,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888161575731323021,'brar8f4hprbcjpc3la1u2r37',1,'P1',1888161575731323016,1829598892733346354,0,'strong',NULL,0,'34e5dc6d4b4d2166',49,0,NULL,45,NULL,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888161575731323022,'brar8f4hprbcjpc3la1u2r37',2,'P2',1888161575731323017,6111757853885048826,0,'strong',NULL,0,'a80c9fef2e50d26c',49,0,NULL,44,NULL,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888161575731323067,'2bkaf2dsikr2g0p48gneoqmo',1,'P3',1888161575731323062,-2734656247582921300,1,'strong',NULL,0,NULL,6,0,NULL,0,NULL,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888161575731323068,'2bkaf2dsikr2g0p48gneoqmo',2,'P1',1888161575731323016,-7529906030658756154,0,'strong',NULL,0,NULL,6,0,NULL,0,NULL,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888161575731323069,'2bkaf2dsikr2g0p48gneoqmo',3,'P2',1888161575731323017,-2986273506501592946,0,'strong',NULL,1,'1e69182a9e9a3443',7,0,NULL,6,1800950400000,1,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888161575731323091,'dln0tshaiphkeq3jun23bt95',1,'Olga',1888161575731323015,6090992665382985529,0,'strong',NULL,0,NULL,2,0,NULL,0,NULL,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888161575731323096,'7k3eqki87trcgeg68p4155pt',1,'Pam',1888161575731323095,-5450114529045328610,0,'strong',NULL,0,NULL,0,0,NULL,0,NULL,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888161575731323098,'7k3eqki87trcgeg68p4155pt',2,'Pat',1888161575731323097,500081586651590358,0,'strong',NULL,1,'720ec19f26fe7978',6,0,NULL,5,1800950400000,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888161575731323104,'0e18suqbihq5smur8bi5pgbi',1,'Ada',1888161575731323103,-599836889367825510,0,'strong',NULL,1,'69829f54b770c99f',6,0,NULL,6,1800950400000,1,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888161575731323106,'0e18suqbihq5smur8bi5pgbi',2,'Bo',1888161575731323105,-6529698989961756315,0,'strong',NULL,0,NULL,0,0,NULL,0,NULL,0,NULL,'[]','{"accept":{"promising":["x"]},"deal":"deal_or_discard","decline":false,"give":["spare","R1","O2","R2"],"keep":[],"round":null,"times":1,"until":1}','','{"accept":{"promising":["x"]},"deal":"deal_or_discard","decline":false,"give":["spare","R1","O2","R2"],"keep":[],"round":null,"times":1,"until":1}',0,0,'[]');
INSERT INTO seats VALUES(1888161575731323108,'0e18suqbihq5smur8bi5pgbi',3,'Cy',1888161575731323107,1634034805373862688,0,'strong',NULL,0,NULL,0,0,NULL,0,NULL,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888301246054523128,'5ig8iopbvk6dfe0uq151h7s6',1,'Wim',1888301246054523124,5479732747971477694,0,'strong',NULL,1,'93c1550b66f8cba6',0,0,NULL,5,1801083600000,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888301246054523129,'5ig8iopbvk6dfe0uq151h7s6',2,'Wyn',1888301246054523125,-926033174431536097,0,'strong',NULL,0,NULL,0,0,NULL,0,NULL,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888301246054523133,'v2i1rng6c0ku6gjtt2qj7lj1',1,'Wim',1888301246054523124,-5204275369980903307,0,'strong',NULL,1,'e8f80f4fcb0cfb94',0,0,NULL,5,1801083600000,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
INSERT INTO seats VALUES(1888301246054523134,'v2i1rng6c0ku6gjtt2qj7lj1',2,'Wyn',1888301246054523125,1755148799788110840,0,'strong',NULL,0,NULL,0,0,NULL,0,NULL,0,NULL,'[]',NULL,'',NULL,0,0,'[]');
CREATE TABLE talk (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    speaker_id BIGINT NOT NULL,
    listener_id BIGINT,
    account_id BIGINT REFERENCES accounts ON DELETE CASCADE,
    text TEXT NOT NULL,
    said_at BIGINT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY NOT NULL,
    errand TEXT NOT NULL,
    seat_id BIGINT,
    created_at BIGINT NOT NULL,
    due_at BIGINT,
    attempts INTEGER NOT NULL,
    address TEXT,
    error TEXT,
    sent_at BIGINT,
    bounced BOOLEAN NOT NULL DEFAULT FALSE
, leader_id BIGINT, priority INTEGER NOT NULL DEFAULT 2, wanted_at BIGINT NOT NULL DEFAULT 0, counted_at BIGINT, refusal TEXT);
INSERT INTO outbox VALUES(1887436800000123011,'{"seat":{"turn":{"decision":"935cecf3be41aa7a"}}}',1887436800000123006,1800000000000,NULL,1,'sam@example.org',NULL,1800691200000,0,NULL,1,1800000000000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323012,'{"seat":{"motion":{"motion":{"replace":{"seat":1,"since":5}}}}}',1887436800000123008,1800691200000,NULL,1,'sue@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323014,'{"proof":{"id":1888161575731323013}}',NULL,1800691200000,NULL,1,'olga@example.org',NULL,1800691200000,0,NULL,0,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323055,'{"seat":{"over":{}}}',1888161575731323021,1800691200000,NULL,1,'p1@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323056,'{"seat":{"over":{}}}',1888161575731323022,1800691200000,NULL,1,'p2@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323057,'{"notice":{"account":1888161575731323016,"notice":{"season":{"id":"j09p1d1v38ja92q2upmeq27j","news":"over"}}}}',NULL,1800691200000,NULL,1,'p1@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323058,'{"notice":{"account":1888161575731323017,"notice":{"season":{"id":"j09p1d1v38ja92q2upmeq27j","news":"over"}}}}',NULL,1800691200000,NULL,1,'p2@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323059,'{"notice":{"account":1888161575731323015,"notice":{"season":{"id":"j09p1d1v38ja92q2upmeq27j","news":"over"}}}}',NULL,1800691200000,NULL,1,'olga@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323071,'{"seat":{"started":{}}}',1888161575731323068,1800691200000,NULL,1,'p1@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323073,'{"seat":{"turn":{"decision":"1e69182a9e9a3443"}}}',1888161575731323069,1800691200000,NULL,1,'p2@example.org',NULL,1800691200000,0,NULL,1,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323075,'{"season_invitation":{"id":1888161575731323074}}',NULL,1800691200000,NULL,1,'rita@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323076,'{"notice":{"account":1888161575731323062,"notice":{"season":{"id":"4tt0mhv7phmgb1u6p037llbm","news":"dropped"}}}}',NULL,1800691200000,NULL,1,'p3@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323079,'{"season_invitation":{"id":1888161575731323078}}',NULL,1800691200000,NULL,1,'pia@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323081,'{"season_invitation":{"id":1888161575731323080}}',NULL,1800691200000,NULL,1,'dan@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323083,'{"season_invitation":{"id":1888161575731323082}}',NULL,1800691200000,NULL,1,'wes@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323085,'{"season_invitation":{"id":1888161575731323084}}',NULL,1800691200000,NULL,1,'joy@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323087,'{"season_invitation":{"id":1888161575731323086}}',NULL,1800691200000,NULL,1,'lea@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323090,'{"notice":{"account":1888161575731323015,"notice":{"season":{"id":"8803reso9q581jb8phg5gcia","news":"player_left"}}}}',NULL,1800691200000,NULL,1,'olga@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323092,'{"seat":{"joined":{}}}',1888161575731323091,1800691200000,NULL,1,'olga@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323094,'{"invitation":{"id":1888161575731323093}}',NULL,1800691200000,NULL,1,'boris@example.org',NULL,1800691200000,0,NULL,2,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323101,'{"seat":{"turn":{"decision":"720ec19f26fe7978"}}}',1888161575731323098,1800691200000,NULL,1,'pat@example.org',NULL,1800691200000,0,NULL,1,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888161575731323112,'{"seat":{"turn":{"decision":"69829f54b770c99f"}}}',1888161575731323104,1800691200000,NULL,1,'ada@example.org',NULL,1800691200000,0,NULL,1,1800691200000,1800691200000,NULL);
INSERT INTO outbox VALUES(1888301246054523113,'{"seat":{"reminder":{"decision":"69829f54b770c99f","last":false}}}',1888161575731323104,1800824400000,NULL,1,'ada@example.org',NULL,1800824400000,0,NULL,2,1800824400000,1800824400000,NULL);
INSERT INTO outbox VALUES(1888301246054523114,'{"seat":{"reminder":{"decision":"1e69182a9e9a3443","last":false}}}',1888161575731323069,1800824400000,NULL,1,'p2@example.org',NULL,1800824400000,0,NULL,2,1800824400000,1800824400000,NULL);
INSERT INTO outbox VALUES(1888301246054523116,'{"proof":{"id":1888301246054523115}}',NULL,1800824400000,NULL,1,'gus@example.org',NULL,1800824400000,0,NULL,0,1800824400000,1800824400000,NULL);
INSERT INTO outbox VALUES(1888301246054523117,'{"season_invitation_ended":{"id":1888161575731323082}}',NULL,1800824400000,1800824400000,0,NULL,NULL,NULL,0,NULL,2,1800824400000,NULL,NULL);
INSERT INTO outbox VALUES(1888301246054523119,'{"season_invitation":{"id":1888301246054523118}}',NULL,1800824400000,1800824400000,0,NULL,NULL,NULL,0,NULL,2,1800824400000,NULL,NULL);
INSERT INTO outbox VALUES(1888301246054523121,'{"invitation":{"id":1888301246054523120}}',NULL,1800824400000,1800824400000,0,NULL,NULL,NULL,0,NULL,2,1800824400000,NULL,NULL);
INSERT INTO outbox VALUES(1888301246054523123,'{"proof":{"id":1888301246054523122}}',NULL,1800824400000,1800824400000,0,NULL,NULL,NULL,0,NULL,0,1800824400000,NULL,NULL);
INSERT INTO outbox VALUES(1888301246054523130,'{"seat":{"started":{}}}',1888301246054523128,1800824400000,1800824400000,0,NULL,NULL,NULL,0,NULL,2,1800824400000,NULL,NULL);
INSERT INTO outbox VALUES(1888301246054523131,'{"seat":{"started":{}}}',1888301246054523129,1800824400000,1800824400000,0,NULL,NULL,NULL,0,NULL,2,1800824400000,NULL,NULL);
INSERT INTO outbox VALUES(1888301246054523132,'{"seat":{"turn":{"decision":"93c1550b66f8cba6"}}}',1888301246054523128,1800824400000,1800824400000,0,NULL,NULL,NULL,0,NULL,1,1800824400000,NULL,NULL);
INSERT INTO outbox VALUES(1888301246054523135,'{"seat":{"started":{}}}',1888301246054523133,1800824400000,1800824400000,0,NULL,NULL,NULL,0,NULL,2,1800824400000,NULL,NULL);
INSERT INTO outbox VALUES(1888301246054523136,'{"seat":{"started":{}}}',1888301246054523134,1800824400000,1800824400000,0,NULL,NULL,NULL,0,NULL,2,1800824400000,NULL,NULL);
INSERT INTO outbox VALUES(1888301246054523137,'{"seat":{"turn":{"decision":"e8f80f4fcb0cfb94"}}}',1888301246054523133,1800824400000,1800824400000,0,NULL,NULL,NULL,0,NULL,1,1800824400000,NULL,NULL);
INSERT INTO outbox VALUES(1888301246054523138,'{"seat":{"answer":{"account_request":null,"closest":null,"is_last":false,"is_misaddressed":false,"message_id":"reply-0@example.org","outcomes":[],"skipped":[],"wants_help":false,"wants_status":true,"wrote_in_quote":false}}}',1888161575731323104,1800824400000,1800824400000,0,NULL,NULL,NULL,0,NULL,0,1800824430000,NULL,NULL);
CREATE TABLE mailbox (
    id INTEGER PRIMARY KEY NOT NULL,
    address TEXT NOT NULL,
    subject TEXT NOT NULL,
    text TEXT NOT NULL,
    html TEXT NOT NULL,
    sent_at BIGINT NOT NULL
);
CREATE TABLE inbox (
    fingerprint BLOB PRIMARY KEY NOT NULL,
    received_at BIGINT NOT NULL
);
INSERT INTO inbox VALUES(X'88c640562d781c2f1a738ab048ac9785ec74ec44320973a402e3c419a4760656',1800824400000);
CREATE TABLE counters (
    name TEXT PRIMARY KEY NOT NULL,
    count INTEGER NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO counters VALUES('8rl0i92mtg9da32mm022i7cr',1,1800910800000);
INSERT INTO counters VALUES('pc11bu6df9719ngt2gg3mood',2,1800828000000);
INSERT INTO counters VALUES('i8np6fnffj90fom2lgsrrg2g',1,1800828000000);
INSERT INTO counters VALUES('dcknh8pc1t9ct7vqs5lg5sqj',1,1800910800000);
INSERT INTO counters VALUES('u35ajdssie7rdg8mia3s8i3o',1,1800910800000);
INSERT INTO counters VALUES('heqjfh1a1k6d6ovce3aa04il',2,1800910800000);
INSERT INTO counters VALUES('mo5cil95a61m7jihd3rtotdh',1,1800910800000);
INSERT INTO counters VALUES('v5gp54d1hmkr1q5mcnf2loft',1,1800910800000);
INSERT INTO counters VALUES('leo9sfp11jcpfg46b0ndhdja',1,1800910800000);
INSERT INTO counters VALUES('am0ukhjb3doka2pqem1rc4s9',1,1800828000000);
INSERT INTO counters VALUES('g5nrfmct2p6pa9iiiac1dkg9',1,1800910800000);
INSERT INTO counters VALUES('reply waits for 1888161575731323104',1,1800835200000);
CREATE TABLE seasons (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    deadline_millis BIGINT,
    seats INTEGER NOT NULL,
    games_each INTEGER NOT NULL,
    organiser_id BIGINT REFERENCES accounts ON DELETE SET NULL,
    stage TEXT NOT NULL,
    paused_until BIGINT,
    join_generation BIGINT NOT NULL,
    next_id TEXT,
    created_at BIGINT NOT NULL
);
INSERT INTO seasons VALUES('j09p1d1v38ja92q2upmeq27j','Spring','antidote','{"placebo":false,"romance":false,"rounds":1,"turns":4}',259200000,2,1,1888161575731323015,'finished',NULL,-38895171221943487,NULL,1800691200000);
INSERT INTO seasons VALUES('4tt0mhv7phmgb1u6p037llbm','Spring','antidote','{"placebo":false,"romance":false,"rounds":1,"turns":4}',259200000,3,1,1888161575731323015,'playing',NULL,-9068682386619052710,NULL,1800691200000);
INSERT INTO seasons VALUES('8803reso9q581jb8phg5gcia','Autumn','antidote','{"placebo":false,"romance":false,"rounds":1,"turns":500}',259200000,2,1,1888161575731323015,'lobby',NULL,2494540125473059258,NULL,1800691200000);
INSERT INTO seasons VALUES('jriat9cbpgnbed6qlflpefph','Winter','antidote','{"placebo":false,"romance":false,"rounds":1,"turns":500}',259200000,2,2,NULL,'playing',NULL,4207667653985618464,NULL,1800824400000);
CREATE TABLE entrants (
    id INTEGER PRIMARY KEY NOT NULL,
    season_id TEXT NOT NULL REFERENCES seasons,
    name TEXT NOT NULL,
    membership TEXT NOT NULL,
    account_id BIGINT,
    address TEXT,
    replaces BIGINT,
    mail_error TEXT,
    number INTEGER NOT NULL,
    generation BIGINT NOT NULL
);
INSERT INTO entrants VALUES(1888161575731323019,'j09p1d1v38ja92q2upmeq27j','P1','joined',1888161575731323016,NULL,NULL,NULL,1,2466560147132512875);
INSERT INTO entrants VALUES(1888161575731323020,'j09p1d1v38ja92q2upmeq27j','P2','joined',1888161575731323017,NULL,NULL,NULL,2,8897904108679345519);
INSERT INTO entrants VALUES(1888161575731323064,'4tt0mhv7phmgb1u6p037llbm','P1','joined',1888161575731323016,NULL,NULL,NULL,1,2642122265119112010);
INSERT INTO entrants VALUES(1888161575731323065,'4tt0mhv7phmgb1u6p037llbm','P2','joined',1888161575731323017,NULL,NULL,NULL,2,-626330953903074691);
INSERT INTO entrants VALUES(1888161575731323066,'4tt0mhv7phmgb1u6p037llbm','P3','dropped',1888161575731323062,NULL,NULL,NULL,3,-3455013402001961444);
INSERT INTO entrants VALUES(1888161575731323074,'4tt0mhv7phmgb1u6p037llbm','Rita','invited',NULL,'rita@example.org',1888161575731323066,NULL,4,3540735658259180997);
INSERT INTO entrants VALUES(1888161575731323077,'8803reso9q581jb8phg5gcia','Olga','joined',1888161575731323015,NULL,NULL,NULL,1,7883069704389072913);
INSERT INTO entrants VALUES(1888161575731323078,'8803reso9q581jb8phg5gcia','Pia','invited',NULL,'pia@example.org',NULL,NULL,2,-5817236388820416555);
INSERT INTO entrants VALUES(1888161575731323080,'8803reso9q581jb8phg5gcia','','declined',NULL,'dan@example.org',NULL,NULL,3,-8846426242162292055);
INSERT INTO entrants VALUES(1888161575731323082,'8803reso9q581jb8phg5gcia','','removed',NULL,'wes@example.org',NULL,NULL,4,-2027242880942329130);
INSERT INTO entrants VALUES(1888161575731323084,'8803reso9q581jb8phg5gcia','Joy','joined',1888161575731323088,NULL,NULL,NULL,5,-679819918487739235);
INSERT INTO entrants VALUES(1888161575731323086,'8803reso9q581jb8phg5gcia','Lea','declined',1888161575731323089,NULL,NULL,NULL,6,4619896550984152874);
INSERT INTO entrants VALUES(1888301246054523118,'8803reso9q581jb8phg5gcia','','invited',NULL,'quin@example.org',NULL,NULL,7,1798385988478678261);
INSERT INTO entrants VALUES(1888301246054523126,'jriat9cbpgnbed6qlflpefph','Wim','joined',1888301246054523124,NULL,NULL,NULL,1,-9019590110522086457);
INSERT INTO entrants VALUES(1888301246054523127,'jriat9cbpgnbed6qlflpefph','Wyn','joined',1888301246054523125,NULL,NULL,NULL,2,2482743830635209454);
CREATE TABLE sittings (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    since INTEGER NOT NULL,
    season_id TEXT NOT NULL REFERENCES seasons,
    entrant_id BIGINT NOT NULL REFERENCES entrants,
    given_up BOOLEAN NOT NULL,
    place INTEGER,
    points INTEGER,
    answers INTEGER NOT NULL,
    waited_millis BIGINT NOT NULL,
    timeouts INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat, since)
);
INSERT INTO sittings VALUES('brar8f4hprbcjpc3la1u2r37',1,0,'j09p1d1v38ja92q2upmeq27j',1888161575731323019,0,2,0,1,0,0);
INSERT INTO sittings VALUES('brar8f4hprbcjpc3la1u2r37',2,0,'j09p1d1v38ja92q2upmeq27j',1888161575731323020,0,1,120,1,0,0);
INSERT INTO sittings VALUES('2bkaf2dsikr2g0p48gneoqmo',1,0,'4tt0mhv7phmgb1u6p037llbm',1888161575731323066,1,NULL,NULL,0,0,0);
INSERT INTO sittings VALUES('2bkaf2dsikr2g0p48gneoqmo',2,0,'4tt0mhv7phmgb1u6p037llbm',1888161575731323064,0,NULL,NULL,0,0,0);
INSERT INTO sittings VALUES('2bkaf2dsikr2g0p48gneoqmo',3,0,'4tt0mhv7phmgb1u6p037llbm',1888161575731323065,0,NULL,NULL,0,0,0);
INSERT INTO sittings VALUES('5ig8iopbvk6dfe0uq151h7s6',1,0,'jriat9cbpgnbed6qlflpefph',1888301246054523126,0,NULL,NULL,0,0,0);
INSERT INTO sittings VALUES('5ig8iopbvk6dfe0uq151h7s6',2,0,'jriat9cbpgnbed6qlflpefph',1888301246054523127,0,NULL,NULL,0,0,0);
INSERT INTO sittings VALUES('v2i1rng6c0ku6gjtt2qj7lj1',1,0,'jriat9cbpgnbed6qlflpefph',1888301246054523126,0,NULL,NULL,0,0,0);
INSERT INTO sittings VALUES('v2i1rng6c0ku6gjtt2qj7lj1',2,0,'jriat9cbpgnbed6qlflpefph',1888301246054523127,0,NULL,NULL,0,0,0);
CREATE TABLE former_players (
    id INTEGER PRIMARY KEY NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    until_event INTEGER NOT NULL,
    name TEXT NOT NULL,
    account_id BIGINT REFERENCES accounts ON DELETE CASCADE
);
CREATE TABLE ended_links (
    seat_id BIGINT NOT NULL,
    reason TEXT NOT NULL,
    generation BIGINT NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (seat_id, reason)
);
INSERT INTO ended_links VALUES(1888161575731323067,'unseated',-9106147026590796487,'2bkaf2dsikr2g0p48gneoqmo');
CREATE TABLE IF NOT EXISTS "invitations" (
    id INTEGER PRIMARY KEY NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    address TEXT NOT NULL,
    name TEXT NOT NULL,
    address_shown BOOLEAN NOT NULL,
    inviter_id BIGINT REFERENCES accounts ON DELETE SET NULL,
    substitute_for BIGINT,
    answer TEXT NOT NULL,
    seat_generation BIGINT,
    sends INTEGER NOT NULL,
    mail_error TEXT
);
INSERT INTO invitations VALUES(1888161575731323093,'dln0tshaiphkeq3jun23bt95','boris@example.org','',1,1888161575731323015,NULL,'pending',NULL,1,NULL);
INSERT INTO invitations VALUES(1888301246054523120,'dln0tshaiphkeq3jun23bt95','hal@example.org','',1,1888161575731323015,NULL,'pending',NULL,1,NULL);
CREATE INDEX sessions_by_account ON sessions (account_id);
CREATE INDEX tables_by_host ON tables (host_id) WHERE host_id IS NOT NULL;
CREATE INDEX tables_listed ON tables (created_at) WHERE listed;
CREATE TRIGGER events_never_change BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER events_never_go BEFORE DELETE ON events
WHEN NOT EXISTS (SELECT 1 FROM tombstones WHERE table_id = OLD.table_id)
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER events_only_append BEFORE INSERT ON events
WHEN EXISTS (SELECT 1 FROM events WHERE table_id = NEW.table_id AND number >= NEW.number)
    OR EXISTS (SELECT 1 FROM tombstones WHERE table_id = NEW.table_id)
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER tombstones_purge AFTER INSERT ON tombstones
BEGIN
    DELETE FROM events WHERE table_id = NEW.table_id;
    DELETE FROM tables WHERE id = NEW.table_id;
END;
CREATE TRIGGER tombstones_never_change BEFORE UPDATE ON tombstones
BEGIN SELECT RAISE(ABORT, 'tombstones never change'); END;
CREATE INDEX seats_by_account ON seats (account_id) WHERE account_id IS NOT NULL;
CREATE INDEX talk_by_account ON talk (account_id) WHERE account_id IS NOT NULL;
CREATE INDEX outbox_by_address ON outbox (address) WHERE address IS NOT NULL;
CREATE INDEX outbox_by_due ON outbox (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_by_seat ON outbox (seat_id) WHERE seat_id IS NOT NULL;
CREATE INDEX inbox_by_time ON inbox (received_at);
CREATE INDEX outbox_by_count ON outbox (counted_at) WHERE counted_at IS NOT NULL;
CREATE INDEX outbox_by_refusal ON outbox (refusal) WHERE refusal IS NOT NULL;
CREATE INDEX seasons_by_organiser ON seasons (organiser_id);
CREATE INDEX seasons_by_stage ON seasons (stage);
CREATE INDEX entrants_by_season ON entrants (season_id, number);
CREATE INDEX entrants_by_account ON entrants (account_id);
CREATE INDEX entrants_by_address ON entrants (address);
CREATE INDEX sittings_by_season ON sittings (season_id, entrant_id, points);
CREATE INDEX sittings_by_entrant ON sittings (entrant_id);
CREATE INDEX tables_by_season ON tables (season_id, stage, waiting_since, id) WHERE season_id IS NOT NULL;
CREATE INDEX former_players_by_table ON former_players (table_id);
CREATE INDEX former_players_by_account ON former_players (account_id);
CREATE INDEX tables_by_due ON tables (unattended, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ended_links_by_table ON ended_links (table_id);
CREATE INDEX invitations_by_table ON invitations (table_id);
CREATE INDEX invitations_by_address ON invitations (address);
CREATE INDEX invitations_by_inviter ON invitations (inviter_id);
COMMIT;
