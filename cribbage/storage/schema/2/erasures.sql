-- How often each profile has been erased. A page that is still open sees the number change, and
-- forgets what it holds. The column is not called `profile`, so that erasing leaves it.
CREATE TABLE erasures (
    whose TEXT PRIMARY KEY,
    times INTEGER NOT NULL
);
