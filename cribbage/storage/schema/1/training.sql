-- One row for each question answered, in a drill or a lesson.
CREATE TABLE attempts (
    profile TEXT NOT NULL,
    id TEXT NOT NULL,
    drill TEXT NOT NULL,
    correct INTEGER NOT NULL,
    mistake TEXT,
    cost REAL NOT NULL,  -- points missed, or given up by a choice
    seconds REAL,
    drill_set TEXT,
    evidence TEXT,  -- JSON: what a count showed, for the diagnosis
    updated REAL NOT NULL,
    PRIMARY KEY (profile, id)
);
CREATE INDEX attempts_by_time ON attempts (profile, updated, correct, mistake);
CREATE INDEX attempts_by_mistake ON attempts (mistake, profile, updated) WHERE mistake IS NOT NULL;
CREATE INDEX attempts_by_set ON attempts (drill_set, profile) WHERE drill_set IS NOT NULL;

-- The skills that each attempt exercised. The key's order is the order that summaries read in.
CREATE TABLE attempt_skills (
    profile TEXT NOT NULL,
    skill TEXT NOT NULL,
    updated REAL NOT NULL,
    attempt TEXT NOT NULL,
    credit REAL NOT NULL,
    seconds REAL,
    PRIMARY KEY (profile, skill, updated, attempt)
) WITHOUT ROWID;

-- What comes back for review: a skill, or a position from a real game.
CREATE TABLE revisits (
    profile TEXT NOT NULL,
    id TEXT NOT NULL,
    skill TEXT NOT NULL,
    question TEXT,  -- JSON; null for a skill, which gets fresh cards each time
    memory TEXT,  -- JSON: the FSRS card; null until it is first answered
    due REAL NOT NULL,
    updated REAL NOT NULL,
    PRIMARY KEY (profile, id)
);
CREATE INDEX revisits_by_due ON revisits (profile, due);

CREATE TABLE timed_rounds (
    profile TEXT NOT NULL,
    id TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    seconds REAL NOT NULL,  -- with penalties
    correct INTEGER NOT NULL,
    updated REAL NOT NULL,
    PRIMARY KEY (profile, id)
);

CREATE TABLE trainer_settings (
    profile TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    tapping INTEGER NOT NULL,
    muggins INTEGER NOT NULL,
    updated REAL NOT NULL,
    PRIMARY KEY (profile)
);

-- A cache: the chance that each counting skill is weak, given the evidence with this digest.
CREATE TABLE diagnoses (
    profile TEXT NOT NULL,
    digest TEXT NOT NULL,
    doubts TEXT NOT NULL,
    PRIMARY KEY (profile)
);
