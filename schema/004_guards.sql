-- What agents are reminded of. The text is redacted.
CREATE TABLE notes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  repo TEXT NOT NULL,
  kind TEXT NOT NULL,  -- note (saved by command), lesson, or turn (saved at a stop)
  text TEXT NOT NULL,
  created_at INTEGER NOT NULL
);
CREATE INDEX notes_by_repo ON notes (repo, kind);

CREATE VIRTUAL TABLE note_words USING fts5(
  text, content = 'notes', content_rowid = 'id', tokenize = 'porter unicode61'
);
CREATE TRIGGER index_note AFTER INSERT ON notes BEGIN
  INSERT INTO note_words (rowid, text) VALUES (new.id, new.text);
END;
CREATE TRIGGER unindex_note AFTER DELETE ON notes BEGIN
  INSERT INTO note_words (note_words, rowid, text) VALUES ('delete', old.id, old.text);
END;

CREATE TRIGGER remember_lesson AFTER INSERT ON lessons BEGIN
  INSERT INTO notes (repo, kind, text, created_at)
  SELECT new.repo, 'lesson', new.text, new.created_at
  WHERE NOT EXISTS (SELECT 1 FROM notes WHERE repo = new.repo AND text = new.text);
END;

-- A histogram of hook calls for each day. It holds no prompt, command or file name.
CREATE TABLE hook_calls (
  day INTEGER NOT NULL,  -- since 1970, in UTC; 0 holds the sum of all that has been rolled up
  host TEXT NOT NULL,
  event TEXT NOT NULL,
  tool TEXT NOT NULL,
  outcome TEXT NOT NULL,
  microseconds INTEGER NOT NULL,  -- the calls took this long at most
  calls INTEGER NOT NULL,
  PRIMARY KEY (day, host, event, tool, outcome, microseconds)
) WITHOUT ROWID;

CREATE TABLE last_calls (
  host TEXT PRIMARY KEY,
  at INTEGER NOT NULL
) WITHOUT ROWID;
