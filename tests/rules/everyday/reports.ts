// Sound handlers in Nest, Koa and Next.
import { exec } from "node:child_process";

@Controller("reports")
export class ReportsController {
  @Post("frame")
  frame(@UploadedFile() video: Express.Multer.File, @Body("frame") text: string) {
    const frame = parseInt(text, 10);
    if (isNaN(frame) || frame < 0) throw new BadRequestException();
    exec(`ffmpeg -i ${video.path} -vf "select=eq(n\\,${frame})" out.png`);
  }

  @Get(":id")
  draw(@Param("id", new ParseUUIDPipe()) id: string, @Query("size") size: string, @Query("kind") kind: Kind) {
    if (!size || !/^\d+x\d+$/.test(size)) {
      throw new HttpException("Bad size", HttpStatus.BAD_REQUEST);
    }
    if (!Object.values(Kind).includes(kind)) throw new BadRequestException();
    exec(`chart --size ${size} --kind ${kind} ${id}`);
  }

  @Get()
  async search(@Query() query: Search) {
    await this.commands.execute(new Count(`search for ${query.name}`));
    return this.reports.createQueryBuilder("r").where("r.name LIKE :name", { name: `%${query.name}%` }).getMany();
  }
}

router.get("/tables/:table", async (ctx) => {
  const { sort } = ctx.query as Record<string, string>;
  if (!SORTS.includes(sort)) ctx.throw(400, "Unknown column");
  ctx.assert(TABLES.includes(ctx.params.table), 404);
  ctx.body = await db.query(`SELECT * FROM ${ctx.params.table} ORDER BY ${sort}`);
});

const exportSchema = z.object({ folder: z.enum(["daily", "weekly"]), number: z.coerce.number() });

export async function POST(request: Request) {
  const { folder, number } = exportSchema.parse(await request.json());
  await fs.readFile(`exports/${folder}/${number}.json`);
  const url = new URL(request.url);
  url.pathname = "/exports";
  return Response.redirect(url);
}
