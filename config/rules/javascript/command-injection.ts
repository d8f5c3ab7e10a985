import { execSync } from "child_process";

@Controller("users")
export class Users {
  @Post()
  run(@Body() job: Job) {
    // ruleid: javascript-command-injection
    execSync(job.command);
  }
}

export async function GET(request: NextRequest) {
  const body = await request.json();
  // ruleid: javascript-command-injection
  execSync(`ping ${body.host}`);
}

export function ping(host: string, count: number, command: string) {
  // ruleid: javascript-shell-interpolation
  execSync(`ping ${host}`);
  // ok: javascript-shell-interpolation
  execSync(`ping -c ${count} localhost`);
  // ok: javascript-shell-interpolation
  execSync(command);
}
