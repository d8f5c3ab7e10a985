const { exec } = require("child_process");

const Job = z.object({ day: z.iso.date(), side: z.literal("both"), title: z.string() });

app.post("/print", (req, res) => {
  const job = Job.parse(req.body);
  // ok: javascript-command-injection
  exec(`lp -H ${job.day} -o ${job.side}`);
  // ruleid: javascript-command-injection
  exec(`lp -t ${job.title}`);
});
