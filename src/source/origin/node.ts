import type { Clue } from "./clue.js";
import { type Frame, filesAt, filesInPackage, stackClues, withSlashes } from "./stack.js";
import type { Tree } from "./tree.js";

const FRAME =
  /\bat (?:async )?(?:(?:new )?([\w$.<>#]{1,100})(?: \[as \w{1,100}\])? \()?([^\s()]{1,300}\.[cm]?[jt]sx?):(\d{1,6}):\d/g;
const DECLARATION =
  /\bfunction\*? +([\w$]+)|^\s*(?:export )?(?:(?:const|let|var|static|private|public|readonly) )*(?:[\w$]+\.)*([\w$#]+) ?[:=] ?(?:async )?(?:function\b|\(|[\w$]+ =>)|^\s*(?:(?:static|async|get|set|private|protected|public) )*(?!(?:if|for|while|switch|catch)\b)([\w$#]+)(?:<[^(]*>)?\((?:[^()]*\).*\{)?$/;
const INSTALLED = /.*node_modules\/((?:@[^/]+\/)?[^/]+)\/(.+)/;
const BUILT = /(^|\/)(?:dist|build|lib|out)\/(?!.*\/(?:dist|build|lib|out)\/)(.+)\.[cm]?js$/;

export function nodeClues(text: string): Clue[] {
  const frames = [...text.matchAll(FRAME)].flatMap(([, called, printed = "", line]): Frame[] => {
    const file = withSlashes(printed);
    const name = /(?:^|\.)([\w$#]+)$/.exec(called ?? "")?.[1];
    const within = name ? { name, declaration: DECLARATION } : undefined;
    const asPrinted = { filesIn: (tree: Tree) => filesOf([file], tree), line: Number(line) };
    const sources = ["ts", "tsx", "js"].map((extension) => file.replace(BUILT, `$1src/$2.${extension}`));
    // A compiled file has other line numbers than its source, where only the function can be found.
    const compiled = { filesIn: (tree: Tree) => filesOf(sources, tree), line: undefined, within };
    return BUILT.test(file) ? [asPrinted, compiled] : [asPrinted];
  });
  return stackClues(frames);
}

async function filesOf(candidates: string[], tree: Tree): Promise<string[]> {
  const name = INSTALLED.exec(candidates[0] ?? "")?.[1];
  if (!name) return (await Promise.all(candidates.map((file) => filesAt(file, tree)))).flat();
  const declares = (text: string) => /"name"\s*:\s*"([^"]+)"/.exec(text)?.[1] === name;
  const paths = candidates.map((file) => file.replace(INSTALLED, "$2"));
  return filesInPackage(paths, { name: "package.json", declares }, tree);
}
