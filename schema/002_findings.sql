-- Every finding that a push or check has met. `repo` is the repository's common git folder.
CREATE TABLE findings (
  repo TEXT NOT NULL,
  id TEXT NOT NULL,
  kind TEXT NOT NULL,
  scanner TEXT NOT NULL,
  rule TEXT NOT NULL,
  cwe TEXT NOT NULL,
  severity TEXT NOT NULL,
  path TEXT NOT NULL,
  line INTEGER NOT NULL,
  message TEXT NOT NULL,
  fix_hint TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  object TEXT NOT NULL,
  commit_id TEXT NOT NULL,
  status TEXT NOT NULL,
  first_seen INTEGER NOT NULL,
  last_seen INTEGER NOT NULL,
  PRIMARY KEY (repo, id)
) WITHOUT ROWID;
