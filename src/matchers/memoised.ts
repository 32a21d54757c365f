import { LRUCache } from "lru-cache";

/** Keeps what is derived from an entry's pattern. Bounded, since repositories' own entries come and go. */
export function memoised<Value extends {}>(derive: (pattern: string) => Value): (pattern: string) => Value {
  const cache = new LRUCache<string, Value>({ max: 4000, memoMethod: derive });
  return (pattern) => cache.memo(pattern);
}
