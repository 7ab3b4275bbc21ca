-- Work that is not finished yet, such as a drill round or a half-tapped count.
CREATE TABLE drafts (
    profile TEXT NOT NULL,
    place TEXT NOT NULL,
    updated REAL NOT NULL,
    state TEXT NOT NULL,  -- JSON; null once the work is done, so that an import cannot bring it back
    PRIMARY KEY (profile, place)
);
