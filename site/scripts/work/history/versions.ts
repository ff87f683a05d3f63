// A work's list of versions, and the rules for which of them stay.

/** Why a version was kept. Where the same files are kept twice, the later cause in this list wins. */
export const CAUSES = ["opened", "replace", "delete", "run", "check", "hand-in", "passed"] as const;
export type Cause = (typeof CAUSES)[number];

/** Each file's name, and the id of its content. */
export type Listing = [name: string, id: string][];

export interface Version {
  time: number;
  cause: Cause;
  files: Listing;
}

const MINUTE = 60_000; // ms
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
/** Up to each age, one version stays of every period. */
const PERIODS = [
  { age: DAY, period: 10 * MINUTE },
  { age: 7 * DAY, period: HOUR },
  { age: 60 * DAY, period: DAY },
  { age: Infinity, period: 7 * DAY },
];
/** So many of the latest versions stay, however close together they are. */
const RECENT = 30;
export const MOST_VERSIONS = 300;

const sameListing = (one: Listing, other: Listing) =>
  JSON.stringify(one.toSorted()) === JSON.stringify(other.toSorted());

/** The names whose content `after` has neither in its place nor, renamed, in another. */
export function lostFrom<Content>(before: Map<string, Content>, after: Map<string, Content>) {
  const arrived = new Set(
    [...after].filter(([name, content]) => before.get(name) !== content).map(([, each]) => each),
  );
  return [...before]
    .filter(([name, content]) => after.get(name) !== content && !arrived.has(content))
    .map(([name]) => name);
}

/** For each file that was deleted and has not come back, the last version that has it. */
export function deletedFiles(versions: Version[], now: Listing): Map<string, Version> {
  const deleted = new Map<string, Version>();
  let later = new Map(now);
  const seen = new Set(later.keys());
  for (const version of versions) {
    const files = new Map(version.files);
    for (const name of lostFrom(files, later)) if (!seen.has(name)) deleted.set(name, version);
    for (const name of files.keys()) seen.add(name);
    later = files;
  }
  return deleted;
}

/** Lists are kept with the latest version first. */
export function withVersion(versions: Version[], added: Version): Version[] {
  const [latest, ...earlier] = versions;
  if (!latest || !sameListing(latest.files, added.files)) return [added, ...versions];
  return CAUSES.indexOf(added.cause) < CAUSES.indexOf(latest.cause)
    ? versions
    : [added, ...earlier];
}

/** Both lists as one, such as this browser's and a backup's. */
export function merged(one: Version[], other: Version[]): Version[] {
  const isNew = ({ time, files }: Version) =>
    !one.some((known) => known.time === time && sameListing(known.files, files));
  return [...one, ...other.filter(isNew)].sort((a, b) => b.time - a.time);
}

/** The latest pass, the last trace of each deleted file and the first version are never thinned. */
export function thinned(versions: Version[], now: number): Version[] {
  const special = new Set([
    versions.find(({ cause }) => cause === "passed"),
    ...deletedFiles(versions, []).values(),
    versions.at(-1),
  ]);
  const filled = new Set<string>();
  const stays = (version: Version, at: number) => {
    const { period } = PERIODS.find(({ age }) => now - version.time < age) ?? PERIODS[0];
    const slot = `${period} ${Math.floor(version.time / period)}`;
    const isFirstInSlot = !filled.has(slot);
    filled.add(slot);
    return at < RECENT || isFirstInSlot || special.has(version);
  };
  return versions.filter(stays).slice(0, MOST_VERSIONS);
}
