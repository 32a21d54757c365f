import { execFileSync } from "node:child_process";
import { seeded } from "./reports.js";

export const FAULT = {
  title: "The spool jams when its lease expires",
  message: "the spool lease expired before winding finished",
  path: "pkg/spool/spool.go",
};

const [FOLDERS, FILES, LINES, RELEASES] = [40, 1000, 60, 50];
const START = Date.UTC(2015, 0, 1) / 1000;
const TEN_YEARS = 10 * 365 * 24 * 3600;

/**
 * Makes a bare repository of Go files, in which each commit rewrites one line. Every release has a branch with a patch
 * release. A fault is reported against the release at nine tenths of the history, and fixed and backported soon after.
 */
export function writeHistory(dir: string, commits: number): { version: string; createdAt: number; fix: number } {
  const { next } = seeded(11);
  const word = () => (1000 + next(1 + next(20_000))).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[+digit] ?? "");
  const words = (count: number) => Array.from({ length: count }, word).join(" ");
  const line = () => `\t${word()} = fmt.Errorf("${words(5)}, %w", err)`;
  const files = Array.from({ length: FILES }, (_, index) => ({
    path: `pkg/part${index % FOLDERS}/file${index}.go`,
    lines: Array.from({ length: LINES }, line),
  }));
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const written = ({ path, lines }: (typeof files)[number]) => `M 644 inline ${path}\n${data(lines.join("\n"))}`;
  const spool = (...lines: string[]) =>
    written({ path: FAULT.path, lines: [...lines, `\treturn errors.New("${FAULT.message}")`] });
  const timeOf = (number: number) => START + Math.floor((number * TEN_YEARS) / commits);
  const commit = (ref: string, number: number, message: string, rest: string, mark = "") =>
    `commit ${ref}\n${mark}committer Ada <ada@example.com> ${timeOf(number)} +0000\n${data(message)}${rest}\n`;

  const perRelease = commits / RELEASES;
  const reported = RELEASES * 0.9;
  const fix = reported * perRelease + perRelease / 4;
  const mend = { title: `Renew the spool's lease while winding (#${fix})`, change: spool("\tlease.Renew(spool)") };
  const stream: string[] = [];
  for (let number = 1; number <= commits; number++) {
    const file = files[next(FILES)] ?? { path: "", lines: [] };
    file.lines[next(LINES)] = line();
    const change = number === 1 ? files.map(written).join("") + spool() : number === fix ? mend.change : written(file);
    const message = number === fix ? mend.title : `${words(6)} (#${number})\n\n${words(25)}`;
    stream.push(commit("refs/heads/main", number, message, change, `mark :${number}\n`));
    if (number % perRelease !== 0) continue;

    const minor = number / perRelease;
    const branch = `refs/heads/release-1.${minor}`;
    const patch = minor === reported ? mend : { title: words(6), change: written({ ...file, lines: [line()] }) };
    stream.push(
      `reset refs/tags/v1.${minor}.0\nfrom :${number}\n\n`,
      commit(branch, number + perRelease / 2, patch.title, `from :${number}\n${patch.change}`),
      `reset refs/tags/v1.${minor}.1\nfrom ${branch}\n\n`,
    );
  }
  execFileSync("git", ["init", "--quiet", "--bare", "--initial-branch=main", dir]);
  execFileSync("git", ["-C", dir, "fast-import", "--quiet"], { input: stream.join("") });
  return { version: `1.${reported}.0`, createdAt: timeOf(fix - perRelease / 10) * 1000, fix };
}
