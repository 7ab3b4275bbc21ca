-- Games that are played on several devices: in a class's file, or in that of a host's invitations.
CREATE TABLE shared_tables (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    moved REAL NOT NULL,
    same_deals TEXT,
    is_over INTEGER NOT NULL,
    final_scores TEXT NOT NULL,  -- JSON, so that standings replay nothing
    chairs TEXT NOT NULL,        -- JSON
    state TEXT NOT NULL,         -- JSON. With the sitting, it holds the seed
    sitting TEXT,
    record TEXT
);

-- Apart from the table's row, so that being there never gets in the way of a move.
CREATE TABLE shared_table_visits (
    shared_table TEXT NOT NULL REFERENCES shared_tables ON DELETE CASCADE,
    who TEXT NOT NULL,
    seen REAL NOT NULL,
    PRIMARY KEY (shared_table, who)
);
