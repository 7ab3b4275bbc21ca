-- In version 1 a pupil's work at an assigned lesson was kept under the lesson's id, so every
-- assignment of that lesson shared it. Each of them gets it under its own id.

CREATE TEMP TABLE set_lessons AS
SELECT id AS assignment, json_extract(settings, '$.lesson') AS lesson, is_open, created
FROM assignments WHERE kind = 'lesson' AND json_valid(settings);

INSERT INTO lesson_progress
SELECT profile, assignment, step, frame, done, steps, wrong_tries, tries_here, finished, updated
FROM lesson_progress JOIN set_lessons USING (lesson);

DELETE FROM lesson_progress WHERE lesson IN (SELECT lesson FROM set_lessons);

-- A step's game, its table's settings and its first answer are named "lesson LESSON STEP".
-- `latest` marks one assignment of each lesson: the one that pupils are likeliest to go on with.
CREATE TEMP TABLE renamed AS
SELECT old, assignment,
    'lesson ' || assignment || substr(old, length('lesson ' || lesson) + 1) AS new,
    assignment = (
        SELECT assignment FROM set_lessons AS alike WHERE alike.lesson = set_lessons.lesson
        ORDER BY is_open DESC, created DESC LIMIT 1
    ) AS latest
FROM (
    SELECT slot AS old FROM games
    UNION SELECT slot FROM table_settings
    UNION SELECT id FROM attempts WHERE drill = 'lesson'
) JOIN set_lessons ON rtrim(old, '0123456789') = 'lesson ' || lesson || ' ';

INSERT INTO games
SELECT profile, id || '-' || assignment, new, updated, finished, variant, target, level, people,
    seat, my_score, their_score, won, games_won, hints, take_backs, deals, pegged, hands,
    hand_points, cribs, crib_points, best_hand, counts, counts_right,
    replace(state, id, id || '-' || assignment), record
FROM games JOIN renamed ON slot = old AND NOT latest;

UPDATE games SET slot = (SELECT new FROM renamed WHERE old = slot AND latest)
WHERE slot IN (SELECT old FROM renamed);

INSERT INTO table_settings
SELECT profile, new, updated, settings FROM table_settings JOIN renamed ON slot = old;

DELETE FROM table_settings WHERE slot IN (SELECT old FROM renamed);

-- An answer was given once, so it is moved and not copied.
UPDATE attempts SET id = (SELECT new FROM renamed WHERE old = id AND latest)
WHERE id IN (SELECT old FROM renamed);

UPDATE attempt_skills SET attempt = (SELECT new FROM renamed WHERE old = attempt AND latest)
WHERE attempt IN (SELECT old FROM renamed);

DROP TABLE renamed;
DROP TABLE set_lessons;

-- A discard revealed by version 1 has no figures for pegging to draw. Its answers and marks stay.
UPDATE activities SET ended = created
WHERE ended IS NULL AND kind = 'discard' AND stage = 'revealed';
