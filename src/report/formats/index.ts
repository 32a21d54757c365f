import { ansible } from "./ansible.js";
import { consoleLine } from "./console.js";
import { event } from "./event.js";
import type { Format } from "./format.js";
import { journald } from "./journald.js";
import { json } from "./json.js";
import { klog } from "./klog.js";
import { panic } from "./panic.js";
import { systemd } from "./systemd.js";

const FORMATS = [json, journald, klog, ansible, event, systemd, panic, consoleLine];

/** Room for a pod's name, a time, or a few words of introduction before the record itself. */
const LONGEST_PREFIX = 320;

export interface Start {
  format: Format;
  /** Where in the line the record proper begins. */
  offset: number;
  match: RegExpExecArray;
}

/** The format whose record begins first in a line. */
export function startOf(line: string): Start | undefined {
  const indent = /^[\s`*_]{0,80}/.exec(line)?.[0].length ?? 0;
  const head = line.slice(indent, indent + LONGEST_PREFIX);
  let first: Start | undefined;
  for (const format of FORMATS) {
    const match = format.start.exec(head);
    if (!match || (first && first.match.index <= match.index)) continue;
    // A bare time before a record of another format is the prefix of `kubectl logs --timestamps` or of a CI log.
    if (first && format === consoleLine && first.match.index <= match[0].length) continue;
    first = { format, offset: indent + match.index, match };
    if (match.index === 0) break;
  }
  return first;
}
