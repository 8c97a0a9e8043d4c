-- From this format on, a match has an id among its tags, and `studies.notes` holds the notes of
-- every match as a tree. The store rewrites each match so, and lists it again, in the same
-- transaction.
DROP TABLE listing;

-- One narrow row for each match that is not deleted: every search and sort is one scan of it.
CREATE TABLE listing (
    id INTEGER PRIMARY KEY,
    board TEXT NOT NULL,
    -- A bit for each winning army; 0 for a draw; null while unfinished.
    winners INTEGER,
    -- A bit for each army whose side had fallen before the others drew.
    fallen INTEGER NOT NULL,
    plies INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    tryout INTEGER NOT NULL,
    touched INTEGER NOT NULL,
    -- As in 20240131, with zeros for what is unknown.
    date INTEGER NOT NULL,
    -- The name that a list shows, then on a second line all else that a search finds. It holds
    -- no word of any language: a seat that goes by its colour or its character is a byte from 1 to 6.
    words TEXT NOT NULL,
    names TEXT NOT NULL,
    -- Whether `match_keys` knows the match as it now stands. An import sees to that first.
    keyed INTEGER NOT NULL,
    -- For each seat its player's id, if it has one, after `*` for an AI. Spaces part them.
    ids TEXT NOT NULL,
    -- Null but for a match by link. Then whether someone here has a part in it still to play.
    by_link INTEGER
) STRICT;

CREATE INDEX unkeyed ON listing (id) WHERE NOT keyed;
CREATE INDEX recent ON listing (touched);
CREATE INDEX resumable ON listing (tryout DESC, touched) WHERE winners IS NULL AND NOT imported;
CREATE INDEX open_by_link ON listing (touched) WHERE by_link;

-- How import knows a match, deleted or not: by its id, and by every form that it has been seen in.
CREATE TABLE match_keys (
    key BLOB NOT NULL,
    match_id INTEGER NOT NULL,
    PRIMARY KEY (key, match_id)
) STRICT, WITHOUT ROWID;

-- A player is known by an id. The store fills both columns for the profiles that are there, in the
-- same transaction. The name stands beside the profile, so that it outlives damage to that.
ALTER TABLE profiles ADD COLUMN id TEXT;
ALTER TABLE profiles ADD COLUMN name TEXT;
-- What stood in `profile` when it could not be read whole.
ALTER TABLE profiles ADD COLUMN damaged TEXT;

CREATE UNIQUE INDEX player_ids ON profiles (id);

-- The other ids that stand for a player, such as that of a profile which was joined to theirs.
CREATE TABLE other_ids (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL
) STRICT;

-- These outlive a damaged page of their table, so that a salvage can tell what was on it.
CREATE INDEX noted ON studies (match_id) WHERE notes NOTNULL;
CREATE INDEX reviewed ON studies (match_id) WHERE review NOTNULL;
CREATE INDEX player_names ON profiles (name);
