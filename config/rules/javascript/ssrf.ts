export async function GET(request: NextRequest) {
  const { searchParams } = new URL(request.url);
  // ruleid: javascript-ssrf
  await fetch(searchParams.get("url"));
}
