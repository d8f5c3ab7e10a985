-- Throughout, `repo` is a repository's common git folder and times are seconds since 1970.

-- Every finding that a push has met.
CREATE TABLE findings (
  repo TEXT NOT NULL,
  id TEXT NOT NULL,
  kind TEXT NOT NULL,  -- code or secret
  scanner TEXT NOT NULL,
  rule TEXT NOT NULL,
  cwe TEXT NOT NULL,
  severity TEXT NOT NULL,
  path TEXT NOT NULL,  -- empty for a commit or tag message
  line INTEGER NOT NULL,
  message TEXT NOT NULL,
  fix_hint TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  object TEXT NOT NULL,
  commit_id TEXT NOT NULL,  -- empty if the commit was only predicted
  -- open, blocked, advisory, waived, dismissed, fixed, or replaced by another form of the flaw
  status TEXT NOT NULL,
  fixed_after INTEGER NOT NULL DEFAULT 0,  -- refused pushes
  first_seen INTEGER NOT NULL,
  last_seen INTEGER NOT NULL,
  PRIMARY KEY (repo, id)
);
CREATE INDEX findings_by_status ON findings (repo, status);
CREATE INDEX findings_by_place ON findings (repo, path, rule, status);

-- The branches whose push a finding stopped. Only a later push of one of them can fix it.
CREATE TABLE refusals (
  repo TEXT NOT NULL,
  branch TEXT NOT NULL,
  finding_id TEXT NOT NULL,
  PRIMARY KEY (repo, finding_id, branch)
) WITHOUT ROWID;
CREATE INDEX refusals_by_branch ON refusals (repo, branch);

CREATE TABLE attempts (
  repo TEXT NOT NULL,
  path TEXT NOT NULL,
  rule TEXT NOT NULL,
  count INTEGER NOT NULL,
  PRIMARY KEY (repo, path, rule)
) WITHOUT ROWID;

-- Refused pushes that have been counted, so that a second hook file does not count them again.
CREATE TABLE counted_calls (
  call TEXT PRIMARY KEY,
  at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX counted_calls_by_age ON counted_calls (at);

CREATE TABLE waivers (
  repo TEXT NOT NULL,
  kind TEXT NOT NULL,     -- finding, or file for one that cannot be scanned
  subject TEXT NOT NULL,  -- the id or the path
  reason TEXT NOT NULL,
  actor TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  expires_at INTEGER NOT NULL  -- 0 for never
);
CREATE INDEX waivers_by_repo ON waivers (repo, kind, subject);

CREATE TABLE lessons (
  repo TEXT NOT NULL,
  finding_id TEXT NOT NULL,
  text TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  committed INTEGER NOT NULL DEFAULT 0,
  UNIQUE (repo, finding_id)
);

CREATE TABLE audit (
  id INTEGER PRIMARY KEY,
  repo TEXT NOT NULL,
  at INTEGER NOT NULL,
  event TEXT NOT NULL,
  finding_id TEXT NOT NULL,
  record TEXT NOT NULL  -- the JSON object, as in the log file
);
CREATE INDEX audit_by_repo ON audit (repo);
CREATE INDEX audit_by_finding ON audit (repo, finding_id);

-- One row for each judged push.
CREATE TABLE pushes (
  repo TEXT NOT NULL,
  at INTEGER NOT NULL,
  checkpoint TEXT NOT NULL,  -- agent or git
  outcome TEXT NOT NULL
);

-- Pushes that the agent checkpoint has left to git's.
CREATE TABLE handovers (
  git_dir TEXT PRIMARY KEY,  -- of one worktree
  pushes INTEGER NOT NULL,
  at INTEGER NOT NULL
) WITHOUT ROWID;

-- Where each remote's tracking refs came from.
CREATE TABLE remotes (
  repo TEXT NOT NULL,
  name TEXT NOT NULL,
  place TEXT NOT NULL,  -- host and path, with no credentials
  stale TEXT NOT NULL,  -- ids that tracking refs got from an earlier place, one a line
  PRIMARY KEY (repo, name)
) WITHOUT ROWID;
