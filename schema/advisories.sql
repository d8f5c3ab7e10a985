-- One ecosystem's advisories, in a file apart from the history. An update makes the file anew, so it
-- has no migrations.
CREATE TABLE about (
  source TEXT NOT NULL,
  etag TEXT NOT NULL,
  digest TEXT NOT NULL,
  records INTEGER NOT NULL,
  malicious INTEGER NOT NULL,
  newest TEXT NOT NULL,
  updated INTEGER NOT NULL
);

CREATE TABLE records (
  package TEXT NOT NULL,
  record TEXT NOT NULL  -- OSV's JSON, cut down to this package and to what matching needs
);
CREATE INDEX records_by_package ON records (package);

CREATE TABLE malicious (
  package TEXT NOT NULL,
  version TEXT NOT NULL,  -- empty for every version
  id TEXT NOT NULL,
  PRIMARY KEY (package, version)
) WITHOUT ROWID;

PRAGMA user_version = 1;
