import { styleText } from "node:util";
import { checkLayer } from "../../matchers/check/index.js";
import { checkNames, parseSettings } from "../../settings/parse.js";
import { print } from "../terminal.js";
import { counted, openFolder, reportProblems } from "./folder.js";

export function run(dir: string | undefined): void {
  const { layer, knowledge, files, settings, problems } = openFolder(dir);
  const checked = checkLayer(layer, files, knowledge);
  const parsed = settings && parseSettings(settings);
  const inSettings = parsed && "problems" in parsed ? parsed.problems : settings ? checkNames(settings, knowledge) : [];
  reportProblems([...inSettings, ...problems, ...checked.problems], checked.warnings);

  const examples = layer.entries.reduce((sum, entry) => sum + entry.examples.length, 0);
  const what = [
    counted(layer.entries.length, "entry", "entries"),
    counted(examples, "example", "examples"),
    ...(settings ? ["the settings"] : []),
  ];
  print(styleText("green", `No problems in ${new Intl.ListFormat("en-GB").format(what)}.`));
}
