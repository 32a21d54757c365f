import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import { messageOf } from "../../common/errors.js";
import type { RepoRef } from "../../common/references.js";
import type { Parsed } from "../../knowledge/yaml.js";
import { decodeText } from "../files/decode.js";
import { unlessMissing } from "./errors.js";

const listingSchema = z.array(z.object({ name: z.string(), path: z.string(), type: z.string(), sha: z.string() }));
const fileSchema = z.object({ encoding: z.literal("base64"), content: z.string() });

export type Listing = z.output<typeof listingSchema>;

/** From the default branch. Empty if there is no such folder. */
export async function listFolder(github: Octokit, { owner, repo }: RepoRef, path: string): Promise<Listing> {
  const answer = await unlessMissing(github.repos.getContent({ owner, repo, path }));
  return Array.isArray(answer?.data) ? listingSchema.parse(answer.data) : [];
}

/** Undefined if there is no such file. A problem calls it `name`. */
export async function readText(
  github: Octokit,
  { owner, repo, ref }: RepoRef & { ref?: string },
  path: string,
  name = path,
): Promise<Parsed<string> | undefined> {
  const answer = await unlessMissing(github.repos.getContent({ owner, repo, path, ...(ref && { ref }) }));
  if (!answer) return undefined;
  const refuse = (message: string) => ({ problems: [{ file: name, line: 1, message }] });
  const file = fileSchema.safeParse(answer.data).data;
  if (!file) return refuse("it is not a file, or is too large");
  try {
    return { value: file.content === "" ? "" : decodeText(Buffer.from(file.content, "base64")) };
  } catch (error) {
    return refuse(messageOf(error));
  }
}
