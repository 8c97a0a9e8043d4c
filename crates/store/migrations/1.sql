-- A match is its row here and its pages. `listing` can be made again from those two.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    format INTEGER NOT NULL,
    rules INTEGER NOT NULL,
    -- Rises with every save, which shows a writer that another came between.
    revision INTEGER NOT NULL,
    events INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    -- Milliseconds since 1970.
    touched INTEGER NOT NULL,
    deleted INTEGER,
    title TEXT NOT NULL,
    start TEXT NOT NULL,
    tags TEXT NOT NULL,
    summary TEXT NOT NULL
) STRICT;

CREATE INDEX deleted_matches ON matches (deleted) WHERE deleted IS NOT NULL;

-- Events in runs of 128, so that a move rewrites one short row however long the match is.
CREATE TABLE pages (
    match_id INTEGER NOT NULL,
    page INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (match_id, page)
) STRICT;

-- One narrow row for each match that is not deleted: every search and sort is one scan of it.
CREATE TABLE listing (
    id INTEGER PRIMARY KEY,
    board TEXT NOT NULL,
    -- A bit for each winning army; 0 for a draw; null while unfinished.
    winners INTEGER,
    plies INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    touched INTEGER NOT NULL,
    -- As in 20240131, with zeros for what is unknown.
    date INTEGER NOT NULL,
    words TEXT NOT NULL,
    names TEXT NOT NULL,
    -- Of the tags, start and moves. Null until an import needs it.
    fingerprint BLOB
) STRICT;

CREATE INDEX fingerprints ON listing (fingerprint);
CREATE INDEX resumable ON listing (touched) WHERE winners IS NULL AND NOT imported;
