-- What a person approved with `gatectl trust`. Only digests are kept: settings can hold secrets.
CREATE TABLE approved_policies (
  repo TEXT NOT NULL,
  digest TEXT NOT NULL,
  approved_at INTEGER NOT NULL,
  PRIMARY KEY (repo, digest)
) WITHOUT ROWID;

-- Each file of those policies, and each published file that they removed.
CREATE TABLE approved_files (
  repo TEXT NOT NULL,
  path TEXT NOT NULL,
  digest TEXT NOT NULL,
  PRIMARY KEY (repo, path, digest)
) WITHOUT ROWID;
