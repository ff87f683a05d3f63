// One work that the teacher has open, and the changes that they make to it by hand.

import type { Book } from "../book/book";
import type { Review, Task, Work } from "../book/records";
import { reviewOf } from "../marks/score";

export interface Open {
  book: Book;
  task: Task;
  work: Work;
}

export function review({ book, work }: Open, more: Partial<Review>): void {
  book.put("works", work, { review: { ...reviewOf(work), ...more } });
}

/** `all` with this value under `key`, or without the key. */
export function withValue<Value>(all: Record<string, Value>, key: string, value?: Value) {
  const { [key]: _, ...others } = all;
  return value === undefined ? others : { ...others, [key]: value };
}
