import type { EntryCounts } from "../../history/digest.js";
import { findEntry, type Knowledge } from "../../knowledge/knowledge.js";
import type { Note } from "./memory.js";

/** One reporter can be mistaken, and an entry that is shown often will meet a few who are. */
const BADLY = { issues: 2, share: 0.2 };

/** How each entry did on these issues. */
export function entriesIn(notes: Note[], knowledge: Knowledge): EntryCounts[] {
  // An entry can have been renamed since.
  const current = (id: string | undefined) => id && (findEntry(knowledge, id)?.id ?? id);
  const byEntry = new Map<string, Omit<EntryCounts, "id" | "title" | "doesBadly">[]>();
  for (const { shown = [], withdrawn = [], solvedBy, thumbsUp = 0, thumbsDown = 0 } of notes) {
    for (const id of new Set([...shown, solvedBy].flatMap((each) => current(each) || []))) {
      const isAmong = (ids: (string | undefined)[]) => ids.some((each) => current(each) === id);
      const onIssue = {
        shown: Number(isAmong(shown)),
        solved: Number(isAmong([solvedBy])),
        withdrawn: Number(isAmong(withdrawn)),
        // Reactions are to the whole comment, so they go to the finding that it led with.
        thumbsUp: isAmong([shown[0]]) ? thumbsUp : 0,
        thumbsDown: isAmong([withdrawn[0] ?? shown[0]]) ? thumbsDown : 0,
      };
      byEntry.set(id, [...(byEntry.get(id) ?? []), onIssue]);
    }
  }

  const entries = [...byEntry].map(([id, issues]): EntryCounts => {
    const sum = (key: keyof (typeof issues)[number]) => issues.reduce((total, counts) => total + counts[key], 0);
    const rejected = issues.filter((on) => on.withdrawn || (!on.solved && on.thumbsDown > on.thumbsUp));
    const helped = issues.filter((on) => !rejected.includes(on) && (on.solved || on.thumbsUp > on.thumbsDown));
    return {
      id,
      title: findEntry(knowledge, id)?.title ?? null,
      shown: sum("shown"),
      solved: sum("solved"),
      withdrawn: sum("withdrawn"),
      thumbsUp: sum("thumbsUp"),
      thumbsDown: sum("thumbsDown"),
      doesBadly: rejected.length >= Math.max(BADLY.issues, BADLY.share * issues.length, helped.length + 1),
    };
  });
  return entries.sort(
    (a, b) => Number(b.doesBadly) - Number(a.doesBadly) || b.shown - a.shown || a.id.localeCompare(b.id),
  );
}
