-- What a scanner said of one object. The key is a digest of all that the result depends on.
CREATE TABLE scan_cache (
  key TEXT PRIMARY KEY,
  result TEXT NOT NULL,
  cost_us INTEGER NOT NULL,
  expires INTEGER NOT NULL, -- 0 for never
  last_used INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX scan_cache_by_use ON scan_cache (last_used);

CREATE TABLE scan_counts (
  scanner TEXT PRIMARY KEY,
  hits INTEGER NOT NULL,
  misses INTEGER NOT NULL,
  spent_us INTEGER NOT NULL,
  saved_us INTEGER NOT NULL
) WITHOUT ROWID;

-- The status that `cm verify` left, by a digest of finding and content. Never evicted.
CREATE TABLE verifications (
  key TEXT PRIMARY KEY,
  status TEXT NOT NULL,
  verified INTEGER NOT NULL
) WITHOUT ROWID;

-- Where `gatectl init` found each scanner's program.
CREATE TABLE scanner_records (
  name TEXT PRIMARY KEY,
  path TEXT NOT NULL
) WITHOUT ROWID;

-- Registry packs. The rules themselves are in a file named by the digest.
CREATE TABLE rule_packs (
  name TEXT PRIMARY KEY,
  digest TEXT NOT NULL,
  rules INTEGER NOT NULL,
  fetched INTEGER NOT NULL
) WITHOUT ROWID;
