-- For a finding of the model review: the input that shows the flaw.
ALTER TABLE findings ADD COLUMN trigger_text TEXT NOT NULL DEFAULT '';
ALTER TABLE sightings ADD COLUMN trigger_text TEXT NOT NULL DEFAULT '';

-- What the review has seen of, and said about, one version of a file. It holds digests, never code.
CREATE TABLE reviews (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT,  -- the highest was used last
  repo TEXT NOT NULL,
  path TEXT NOT NULL,
  key TEXT NOT NULL UNIQUE,  -- a digest of the repository, the reviewer, the path and the versions
  state TEXT NOT NULL,  -- JSON; see scanners/review/state.cpp
  used INTEGER NOT NULL
);
CREATE INDEX reviews_by_path ON reviews (repo, path);
CREATE INDEX reviews_by_use ON reviews (used);

-- A finding that the review has confirmed, with each verdict on it.
CREATE TABLE review_flaws (
  id INTEGER PRIMARY KEY,
  repo TEXT NOT NULL,
  state TEXT NOT NULL,
  used INTEGER NOT NULL
);
CREATE INDEX review_flaws_by_repo ON review_flaws (repo);

CREATE TABLE review_usage (
  day INTEGER NOT NULL,  -- since 1970, in UTC
  reviewer TEXT NOT NULL,
  calls INTEGER NOT NULL,
  failed_calls INTEGER NOT NULL,
  estimated_calls INTEGER NOT NULL,
  input_tokens INTEGER NOT NULL,
  output_tokens INTEGER NOT NULL,
  cost_tokens INTEGER NOT NULL,
  daily_tokens INTEGER NOT NULL,
  PRIMARY KEY (day, reviewer)
) WITHOUT ROWID;

-- A reviewer that has failed lately, or a change whose review went over its ceiling.
CREATE TABLE review_failures (
  key TEXT PRIMARY KEY,
  count INTEGER NOT NULL,
  failed INTEGER NOT NULL,
  token TEXT NOT NULL,
  detail TEXT NOT NULL
) WITHOUT ROWID;
