-- For a flow through several functions: a JSON list of its steps, the source first.
ALTER TABLE findings ADD COLUMN steps TEXT NOT NULL DEFAULT '[]';
