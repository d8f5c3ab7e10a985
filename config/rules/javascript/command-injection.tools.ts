import { exec, execFile } from "node:child_process";

const execAsync = promisify(exec);

server.tool("view", "Shows a package (or two)", { name: z.string() }, async ({ name }) => {
  // ruleid: javascript-command-injection
  await execAsync(`npm view ${name}`);
  // ok: javascript-command-injection
  execFile("npm", ["view", "--", name]);
});

server.registerTool(
  "log",
  {
    description: "Shows the history",
    inputSchema: { branch: z.string().optional(), count: z.number().int(), style: z.enum(["short", "full"]) },
  },
  async ({ count, style, branch = "main" }) => {
    // ok: javascript-command-injection
    await execAsync(`git log -n ${count} --format=${style}`);
    // ruleid: javascript-command-injection
    await execAsync(`git log ${branch}`);
  },
);

server.setRequestHandler(CallToolRequestSchema, async (request) => {
  const { name, arguments: args } = request.params;
  if (name === "size") {
    // ruleid: javascript-command-injection
    await execAsync(`du -sh ${args.folder}`);
  }
});

export default defineEventHandler(async (event) => {
  const { host } = await readBody(event);
  // ruleid: javascript-command-injection
  await execAsync(`ping ${host}`);
});

export const POST: RequestHandler = async ({ locals, params, url }) => {
  // ruleid: javascript-command-injection, javascript-shell-interpolation
  await execAsync(`ping ${url.searchParams.get("host")}`);
  // ruleid: javascript-command-injection, javascript-shell-interpolation
  await execAsync(`ping ${params.host}`);
};
