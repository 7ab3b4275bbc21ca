-- Records that were pasted or uploaded for review. `seat` is set once the person says which
-- player they were; only then does the game count towards their leaks.
CREATE TABLE added_games (
    profile TEXT NOT NULL,
    id TEXT NOT NULL,
    updated REAL NOT NULL,
    added REAL NOT NULL,
    seat INTEGER,
    record TEXT NOT NULL,
    PRIMARY KEY (profile, id)
);

CREATE INDEX added_games_by_date ON added_games (profile, added);

-- What has been worked out about a game, as JSON. It can always be worked out again, so it has
-- no `updated` and is left out of exports.
CREATE TABLE review_cache (
    profile TEXT NOT NULL,
    study TEXT NOT NULL,
    game TEXT NOT NULL,
    seat INTEGER NOT NULL,
    version TEXT NOT NULL,
    findings TEXT NOT NULL,
    PRIMARY KEY (profile, study, game, seat)
) WITHOUT ROWID;
