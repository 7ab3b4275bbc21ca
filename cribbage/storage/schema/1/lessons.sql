-- Where each person is in each lesson.
CREATE TABLE lesson_progress (
    profile TEXT NOT NULL,
    lesson TEXT NOT NULL,
    step INTEGER NOT NULL,         -- the step to resume at, from 0
    frame INTEGER NOT NULL,        -- how far into that step, if it is an example
    done INTEGER NOT NULL,         -- steps completed, which going back does not lower
    steps INTEGER NOT NULL,
    wrong_tries INTEGER NOT NULL,
    tries_here INTEGER NOT NULL,   -- wrong tries at the current step
    finished REAL,                 -- when it was first finished
    updated REAL NOT NULL,
    PRIMARY KEY (profile, lesson)
) WITHOUT ROWID;
