import type { Comment, Thread } from "./thread.js";

// Markers name comments by id, and a transfer can give every comment a new, greater one. The bot's own comment then
// stands in for the one that its marker names.

/** Whether the id is from before a transfer. That of a deleted first comment passes too, which does no harm. */
export function isFormerId(id: number, { comments }: Thread): boolean {
  return id > 0 && comments.every((comment) => id < comment.id);
}

export function isBefore(one: Comment, other: Comment): boolean {
  return (one.createdAt - other.createdAt || one.id - other.id) < 0;
}

/** Whether the comment came after the one that `botComment`'s marker names by `id`. */
export function cameAfter(comment: Comment, id: number, botComment: Comment, thread: Thread): boolean {
  return isFormerId(id, thread) ? isBefore(botComment, comment) : comment.id > id;
}
