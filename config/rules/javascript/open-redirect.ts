export async function GET(request: NextRequest) {
  // ok: javascript-open-redirect
  return NextResponse.redirect(new URL("/login", request.url));
}
