// Matches the people in a course system's gradebook to the class.

import type { Row } from "../book/register";
import { match } from "../lms/match";
import type { Person } from "../lms/people";
import { idsIn } from "../students/assigning";

/** For each of the file's people, the row that is surely theirs. No row goes to two. */
export function rowsFor(people: Person[], rows: Row[]): (Row | undefined)[] {
  const students = rows.flatMap((row) => (row.student ? { ...row.student, row } : []));
  const byNumber = people.map(({ ids: { participant } }) =>
    rows.find(
      ({ handIns }) =>
        participant && handIns.some(({ sender }) => idsIn(sender).participant === participant),
    ),
  );
  const byName = people.map((person, at) =>
    byNumber[at] ? undefined : match(person, students).sure?.row,
  );
  const isAlone = (row?: Row) =>
    [...byNumber, ...byName].filter((each) => each === row).length === 1;
  return people.map((_, at) => byNumber[at] ?? (isAlone(byName[at]) ? byName[at] : undefined));
}
