-- Second opinions that were started and gave no verdict, by a digest of scanner, finding and content.
CREATE TABLE verification_tries (
  key TEXT PRIMARY KEY,
  count INTEGER NOT NULL,
  last INTEGER NOT NULL,
  failure TEXT NOT NULL -- of the last one, redacted
) WITHOUT ROWID;
