// The lessons that the page has without being given them: ours, and the teacher's in this browser.

import { download } from "../../loader/download";
import type { Files } from "../../loader/format";
import type { Python } from "../../project/reader";
import { ownLessons, ownSets } from "../../sets/own";
import { fromBase64 } from "../../work/encoding";
import type { Portfolio } from "../../work/portfolio";
import { type Lesson, type Lessons, ownLesson, ownSet } from "./lesson";

export type OurLesson = Lesson & { chapter: string };

export interface Own {
  title: string;
  isSet: boolean;
  read(): Promise<Lessons>;
}

async function ourLessons(url: string): Promise<OurLesson[]> {
  type Listed = OurLesson & { slug: string } & Record<"files" | "media", Record<string, string>>;
  const listed: Listed[] = JSON.parse(await (await download({ url, size: 0 })).text());
  return listed.map(({ files, media, ...lesson }) => {
    const starter: Files = new Map(Object.entries(files));
    for (const [name, text] of Object.entries(media)) starter.set(name, fromBase64(text));
    return { ...lesson, slugs: [lesson.slug], starter, hidden: new Map(), heldBack: [] };
  });
}

export class Catalogue {
  private listing?: Promise<OurLesson[]>;
  private readings = new Map<string, Promise<Lesson | undefined>>();

  constructor(
    private address: string,
    private portfolio: Portfolio,
    private python: Python,
  ) {}

  ours(): Promise<OurLesson[]> {
    this.listing ??= ourLessons(this.address).catch((error) => {
      this.listing = undefined;
      throw error;
    });
    return this.listing;
  }

  own(): Own[] {
    const { portfolio, python } = this;
    const sets = ownSets(portfolio).map(({ title, read }) => ({
      title,
      isSet: true,
      read: async () => ownSet(await read(python)),
    }));
    const lessons = ownLessons(portfolio).map(({ title, read }) => ({
      title,
      isSet: false,
      async read() {
        const { lesson, heldBack } = await read(python);
        return { lessons: [ownLesson(lesson, heldBack)] };
      },
    }));
    return [...sets, ...lessons];
  }

  async find(slug: string): Promise<Lesson | undefined> {
    if (!slug.startsWith("own-")) return (await this.ours()).find(({ slugs }) => slugs[0] === slug);
    for (const { key, updated, read } of ownLessons(this.portfolio)) {
      const version = `${key} ${updated}`;
      // A project that can't be read has never been given out as it is.
      const reading =
        this.readings.get(version) ??
        read(this.python).then(
          ({ lesson, heldBack }) => ownLesson(lesson, heldBack),
          () => undefined,
        );
      this.readings.set(version, reading);
      const lesson = await reading;
      if (lesson?.slugs[0] === slug) return lesson;
    }
    return undefined;
  }
}
