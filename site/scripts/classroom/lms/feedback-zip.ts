// Names the students' files in a zip of feedback.
//
// Moodle's "Upload multiple feedback files in a zip" splits a name at its first four underscores,
// and gives the file to the participant whose number is the second part. It passes over, without
// a word, a file that it can't place, one whose name starts with "." or "~", and one that has both
// the name and the bytes of a submitted file.

import { fileName } from "../../work/files";

const LONGEST = 60; // characters of each part, since file systems limit a name

const shortened = (text: string) => fileName([...fileName(text)].slice(0, LONGEST).join(""));

/** A path for each student, in order. No two are the same, even where capitals don't count. */
export function feedbackPaths(
  students: { name: string; participant?: string }[],
  file: string,
): string[] {
  // An underscore of our own could make Moodle read another student's number.
  const [, title, ending = ""] = /^(.*?)(\.[a-z\d]+)?$/is.exec(file) as RegExpExecArray;
  const stem = shortened(title.replaceAll("_", " ")) || "feedback";
  const taken = new Set<string>();
  return students.map(({ name, participant = "" }) => {
    const who = shortened(name.replaceAll("_", " ")) || "student";
    // Every version of Moodle takes this flat form, while the names of its folders have changed.
    const start = /^\d+$/.test(participant)
      ? `${who}_${participant}_assignsubmission_file_${stem}`
      : `${who} - ${stem}`;
    let path = start + ending;
    for (let count = 2; taken.has(path.toLowerCase()); count++) {
      path = `${start} (${count})${ending}`;
    }
    taken.add(path.toLowerCase());
    return path;
  });
}
