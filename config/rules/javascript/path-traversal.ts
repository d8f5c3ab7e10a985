import { readFile } from "fs/promises";

export async function GET(request: NextRequest) {
  // ruleid: javascript-path-traversal
  await readFile(`files/${request.nextUrl.searchParams.get("name")}`);
}

export async function POST(_request: Request, { params }: { params: Promise<{ file: string }> }) {
  const { file } = await params;
  // ruleid: javascript-path-traversal
  await readFile(path.join(ROOT, file));
}

export const getServerSideProps: GetServerSideProps = async ({ res, query }) => {
  // ruleid: javascript-path-traversal
  await readFile(`pages/${query.page}.md`);
};

export async function getStaticProps({ params }) {
  // ok: javascript-path-traversal
  await readFile(`pages/${params.page}.md`);
}

const resolvers = {
  Query: {
    // ruleid: javascript-path-traversal
    manual: (_, { name }) => readFile(`manuals/${name}`),
  },
};
