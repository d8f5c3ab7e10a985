void find(sqlite3 *db, struct MHD_Connection *connection) {
    char sql[256];
    const char *name = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "name");
    snprintf(sql, sizeof sql, "SELECT * FROM users ORDER BY %s", name);
    // ruleid: c-sql-injection
    sqlite3_exec(db, sql, print_row, NULL, NULL);
    char *quoted = sqlite3_mprintf("SELECT * FROM users WHERE name = %Q", name);
    // ok: c-sql-injection
    sqlite3_exec(db, quoted, print_row, NULL, NULL);
    // ok: c-sql-injection
    PQexecParams(pg, "SELECT * FROM users WHERE name = $1", 1, NULL, &name, NULL, NULL, 0);
}

void forget(MYSQL *db, const char *name) {
    char sql[256];
    // ruleid: c-sql-interpolation
    snprintf(sql, sizeof sql, "DELETE FROM users WHERE name = '%s'", name);
    mysql_query(db, sql);
}

void forget_safely(MYSQL *db, const char *name) {
    char sql[256], escaped[129];
    mysql_real_escape_string(db, escaped, name, strnlen(name, 64));
    // ok: c-sql-interpolation
    snprintf(sql, sizeof sql, "DELETE FROM users WHERE name = '%s'", escaped);
}
