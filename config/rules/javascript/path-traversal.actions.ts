"use server";
import { unlink } from "node:fs/promises";

export async function remove(form: FormData) {
  // ruleid: javascript-path-traversal
  await unlink(path.join(ROOT, form.get("name") as string));
}

export async function removeByName(owner: string, name: string) {
  // ruleid: javascript-path-traversal
  await unlink(path.join(ROOT, name));
}

async function tidy(name: string) {
  // ok: javascript-path-traversal
  await unlink(path.join(ROOT, name));
}
