@Controller("users")
export class Users {
  @Get(":id")
  find(@Query("name") name: string, @Param("id", ParseIntPipe) id: number) {
    // ruleid: javascript-sql-injection
    this.source.query(`SELECT * FROM users WHERE name = '${name}'`);
    // ok: javascript-sql-injection
    this.source.query(`SELECT * FROM users WHERE id = ${id}`);
  }
}

export const find = async (name: string, table: string) => {
  // ruleid: javascript-sql-interpolation
  await db.query(`SELECT * FROM users WHERE name = '${name}'`);
  // ruleid: javascript-sql-interpolation
  await db.query("SELECT * FROM users WHERE id = " + name);
  // ok: javascript-sql-interpolation
  await db.query(`SELECT * FROM ${table} WHERE name = $1`, [name]);
  // ok: javascript-sql-interpolation
  await db.execute(sql`SELECT * FROM users WHERE name = ${name}`);
};
