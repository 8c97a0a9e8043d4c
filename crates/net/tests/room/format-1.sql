-- A room's database in format 1. Every later release must open it, so never edit it.
PRAGMA application_id = 1399421010;
PRAGMA user_version = 1;
CREATE TABLE room (secret BLOB NOT NULL) STRICT;
CREATE TABLE tables (key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE,
    seating TEXT NOT NULL, start TEXT, at INTEGER NOT NULL DEFAULT (unixepoch())) STRICT;
CREATE TABLE events (table_key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL, event TEXT NOT NULL, at INTEGER NOT NULL DEFAULT (unixepoch()),
    PRIMARY KEY (table_key, number)) STRICT, WITHOUT ROWID;
INSERT INTO room VALUES (x'0101010101010101010101010101010101010101010101010101010101010101');
INSERT INTO tables (id, seating, start) VALUES ('oldtable2345',
'{"terms":{"board":"classic","position":null,"clock":{"minutes":5,"increment":3},
  "options":{"draws":"tournament","conquest":true,"fallen":"freeze","victory":"last-standing","teams":0},
  "shuffle":false,"unlisted":false,"assist":false,"graceSeconds":60,"forfeit":"resign"},
  "creator":7,"holders":[{"guest":{"id":7,"name":"Gold"}},{"guest":{"id":8,"name":"Crimson"}}],
  "round":1,"archived":false}',
'{"board":"classic","position":null,"clock":{"minutes":5,"increment":3},
  "options":{"draws":"tournament","conquest":true,"fallen":"freeze","victory":"last-standing","teams":0},
  "seats":[{"name":"Gold","level":null},{"name":"Crimson","level":null}]}');
INSERT INTO events (table_key, number, event) VALUES
(1, 0, '{"move":{"text":"e2e4","clock":303000,"estimates":[53,47]}}'),
(1, 1, '{"move":{"text":"e7e5","clock":291500,"estimates":[51,49]}}');
