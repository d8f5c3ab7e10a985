class Jobs:
    def finish(self):
        for job in self.queue:
            statement = f"UPDATE jobs SET state = 'done' WHERE name = '{job.name}'"
            # ruleid: python-dynamic-sql
            self.conn.execute(statement)
            # ruleid: python-dynamic-sql
            self.conn.execute("SELECT id FROM jobs WHERE owner = '%s'" % job.owner)
            # ok: python-dynamic-sql
            self.conn.execute(f"DELETE FROM {self.table} WHERE name = ?", (job.name,))
            # ok: python-dynamic-sql
            self.conn.execute(f"DELETE FROM jobs WHERE state = '{DONE}'")


async def enrol(cursor, student):
    statement = ("INSERT INTO students (name) "
                 "VALUES ('%(name)s')" % {"name": student.name})
    # ruleid: python-dynamic-sql
    await cursor.execute(statement)
