-- For a flow through several functions: a JSON list of its steps, the source first.
ALTER TABLE findings ADD COLUMN steps TEXT NOT NULL DEFAULT '[]';
-- Where in its file it lies, as digests; see core/site.hpp.
ALTER TABLE findings ADD COLUMN site TEXT NOT NULL DEFAULT '';
-- Its row in `attempts`, if that still exists.
ALTER TABLE findings ADD COLUMN tally INTEGER NOT NULL DEFAULT 0;
-- `status` may now also be out_of_sight or abandoned.

-- A count belongs to a flaw in all its forms, and no longer to a file and a rule.
CREATE TABLE attempts_by_place AS SELECT * FROM attempts;
DROP TABLE attempts;
CREATE TABLE attempts (
  tally INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, so a deleted count stays at 0
  count INTEGER NOT NULL,
  author TEXT NOT NULL DEFAULT ''  -- a digest of the agent that spent the last one
);
INSERT INTO attempts (tally, count) SELECT rowid, count FROM attempts_by_place;
UPDATE findings SET tally = coalesce((
  SELECT rowid FROM attempts_by_place AS old
  WHERE old.repo = findings.repo AND old.path = findings.path AND old.rule = findings.rule), 0)
WHERE status NOT IN ('fixed', 'advisory');
DROP TABLE attempts_by_place;
DROP INDEX findings_by_place;
CREATE INDEX findings_by_tally ON findings (tally, status);

-- What `gatectl check` and scan ahead saw lately, so that `show` and `waive` know its id.
CREATE TABLE sightings AS SELECT * FROM findings WHERE 0;
CREATE UNIQUE INDEX sightings_by_id ON sightings (repo, id);
