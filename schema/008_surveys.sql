-- A survey is a check of a whole tree. Only each repository's latest is kept.
CREATE TABLE surveys (
  repo TEXT PRIMARY KEY,
  at INTEGER NOT NULL,
  commit_id TEXT NOT NULL
) WITHOUT ROWID;

-- Its findings.
CREATE TABLE surveyed AS SELECT * FROM findings WHERE 0;
CREATE UNIQUE INDEX surveyed_by_id ON surveyed (repo, id);

-- What pushes and surveys left unexamined, and none has examined since.
CREATE TABLE gaps (
  repo TEXT NOT NULL,
  path TEXT NOT NULL,    -- empty if it is no single file
  kind TEXT NOT NULL,    -- failed, partial, unexamined, uncovered or missing
  scanner TEXT NOT NULL,
  reason TEXT NOT NULL,  -- a token, or an uncovered file's language
  detail TEXT NOT NULL,
  source TEXT NOT NULL,  -- push, stopped_push or survey
  at INTEGER NOT NULL,
  PRIMARY KEY (repo, path, kind, scanner, source)
) WITHOUT ROWID;
CREATE INDEX gaps_by_source ON gaps (repo, source);
