import { readFile } from "fs/promises";

export async function GET(request: NextRequest) {
  // ruleid: javascript-path-traversal
  await readFile(`files/${request.nextUrl.searchParams.get("name")}`);
}
