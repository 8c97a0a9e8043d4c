-- `listing` gains columns, and its words, dates and fingerprints follow new rules. The store fills
-- it again from the matches, in the same transaction.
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
    -- The name that a list shows, then on a second line all else that a search finds.
    words TEXT NOT NULL,
    names TEXT NOT NULL,
    -- Of the tags, start and moves. Null until an import needs it.
    fingerprint BLOB
) STRICT;

CREATE INDEX fingerprints ON listing (fingerprint);
CREATE INDEX recent ON listing (touched);
CREATE INDEX resumable ON listing (tryout DESC, touched) WHERE winners IS NULL AND NOT imported;

-- What was added to a match on the analysis board.
CREATE TABLE studies (
    match_id INTEGER PRIMARY KEY,
    -- Only for a match that was played here, whose own pages stay as the table wrote them: all of
    -- its events as they last stood, with the notes among them.
    notes TEXT,
    review TEXT
) STRICT;

-- The people who use this device. `person` is the name as it is compared.
CREATE TABLE profiles (
    person TEXT PRIMARY KEY,
    profile TEXT NOT NULL
) STRICT;

-- What a match that was begun here means for its people's ratings.
CREATE TABLE stakes (
    match_id INTEGER PRIMARY KEY,
    stake TEXT NOT NULL
) STRICT;
