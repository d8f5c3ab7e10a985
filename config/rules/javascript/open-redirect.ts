export async function GET(request: NextRequest) {
  // ok: javascript-open-redirect
  return NextResponse.redirect(new URL("/login", request.url));
}

export async function POST(request: NextRequest) {
  const { searchParams, origin } = new URL(request.url);
  // ok: javascript-open-redirect
  NextResponse.redirect(`${origin}/welcome`);
  const login = request.nextUrl.clone();
  // ok: javascript-open-redirect
  NextResponse.redirect(login);
  // ruleid: javascript-open-redirect
  NextResponse.redirect(new URL(searchParams.get("next"), request.url), 303);
}

export const action = async ({ request }: ActionFunctionArgs) => {
  const form = await request.formData();
  // ruleid: javascript-open-redirect
  return redirect(form.get("redirectTo"), { headers });
};

export function middleware(request: NextRequest) {
  const { basePath, pathname } = request.nextUrl;
  // ok: javascript-open-redirect
  return NextResponse.redirect(new URL(`${basePath}/en${pathname}`, request.url));
}
