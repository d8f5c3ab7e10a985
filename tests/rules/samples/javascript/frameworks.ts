import { execSync } from "child_process";
import { readFile } from "fs/promises";

@Controller("users")
export class Users {
  @Get(":id")
  find(@Query("name") name: string, @Param("id", ParseIntPipe) id: number) {
    // ruleid: javascript-sql-injection
    this.source.query(`SELECT * FROM users WHERE name = '${name}'`);
    // ok: javascript-sql-injection
    this.source.query(`SELECT * FROM users WHERE id = ${id}`);
  }

  @Post()
  run(@Body() job: Job) {
    // ruleid: javascript-command-injection
    execSync(job.command);
  }
}

export async function GET(request: NextRequest) {
  const { searchParams } = new URL(request.url);
  // ruleid: javascript-ssrf
  await fetch(searchParams.get("url"));
  // ruleid: javascript-path-traversal
  await readFile(`files/${request.nextUrl.searchParams.get("name")}`);
  const body = await request.json();
  // ruleid: javascript-command-injection
  execSync(`ping ${body.host}`);
  // ok: javascript-open-redirect
  return NextResponse.redirect(new URL("/login", request.url));
}

export function ping(host: string, count: number, command: string) {
  // ruleid: javascript-shell-interpolation
  execSync(`ping ${host}`);
  // ok: javascript-shell-interpolation
  execSync(`ping -c ${count} localhost`);
  // ok: javascript-shell-interpolation
  execSync(command);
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
