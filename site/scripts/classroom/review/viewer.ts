// One student's work for one task, opened to be read and given feedback.

import { Notice } from "../../editor/notice";
import { part } from "../../editor/parts";
import type { Evidence } from "../../marking/evidence";
import { dateAndTime } from "../../page/date-and-time";
import { t } from "../../page/t";
import { make } from "../../player/make";
import type { Downloads } from "../../sandbox/downloads";
import { textsOf } from "../../work/files";
import type { Book } from "../book/book";
import type { Work } from "../book/records";
import { type Row, workOf } from "../book/register";
import { lessonOf } from "../book/tasks";
import type { Context } from "../context";
import { openWork } from "../intake/opening";
import type { Intake } from "../intake/taking";
import { isReviewed, outOf, reviewOf, scoreOf } from "../marks/score";
import { button, fill, say } from "../views/redrawing";
import { drawNotes, labelOf, notesOn } from "../views/signs";
import { showCode } from "./code-panel";
import { commentField, earlierComments } from "./comment-field";
import { showCorrections } from "./corrections";
import { drawChecks, drawCriteria, evidenceOf, wireNewCriterion } from "./marks-panel";
import { ProgramPanel } from "./program-panel";
import { type Open, review } from "./reviewing";

export class Viewer {
  private dialog = document.getElementById("viewer") as HTMLDialogElement;
  private notice = new Notice(this.part("viewer-notice"));
  private program: ProgramPanel;
  private current?: Open;
  /** Counts the times that a work has been opened. */
  private turn = 0;
  private evidence = new Map<string, Evidence>();
  private evidenceId?: string;
  /** The classes whose comments are on offer. */
  private books: Book[] = [];

  constructor(
    private context: Context,
    private intake: Intake,
    downloads: Downloads,
  ) {
    const { dialog } = this;
    this.program = new ProgramPanel(dialog, downloads);
    dialog.onclose = () => {
      if (dialog.open) return; // another work was opened before this event came
      this.current = undefined;
      this.program.show();
    };
    dialog.onkeydown = (event) => this.onKey(event);
    this.part("previous").onclick = () => this.move(-1);
    this.part("next").onclick = () => this.move(1);
    this.part("remove").onclick = () => this.remove();
    wireNewCriterion(dialog, () => this.current);
    context.openWork = (row, task) => void this.open(workOf(row, task));
    context.onDraw(() => this.draw());
  }

  private part<Kind extends Element = HTMLElement>(name: string): Kind {
    return part<Kind>(this.dialog, name);
  }

  private get row(): Row | undefined {
    return this.current?.book.register.rowOf(this.current.work);
  }

  private async open(work?: Work): Promise<void> {
    const { context, dialog } = this;
    const { book } = context;
    const task = work && book.tables.tasks.get(work.task);
    if (!task || !book.tables.works.has(work.id)) return dialog.close();
    const open = { book, task, work };
    const earlier = () => earlierComments([...new Set([book, ...this.books])], task);
    const focused = this.fields().indexOf(document.activeElement as HTMLElement);
    [this.current, this.evidence, this.evidenceId] = [open, new Map(), undefined];
    this.turn++;
    this.notice.hide();
    this.program.show();
    showCode(dialog, open, [], earlier);
    const { element } = commentField(
      t("Comment on the whole work"),
      reviewOf(work).comment,
      earlier,
      (comment) => review(open, { comment }),
    );
    this.part("comment").replaceChildren(element);
    this.draw();
    if (!dialog.open) {
      dialog.showModal();
      void context.classes.everyBook().then((all) => {
        this.books = all.map(([, each]) => each);
      });
    }
    // The keyboard stays in the same field from student to student.
    const stays = dialog.contains(document.activeElement) && document.activeElement;
    ((this.fields()[focused] ?? stays) || this.part("next")).focus({ preventScroll: true });
    this.part("choices").inert = true;
    const reading = lessonOf(book, task).then((lesson) =>
      openWork(context.python, book, work, { lesson }),
    );
    const opened = await reading.catch(() => undefined); // its notes say why
    if (this.current !== open) return;
    showCorrections(dialog, context, this.intake, open, opened, (isThere) =>
      isThere ? this.open(work) : dialog.close(),
    );
    this.part("choices").inert = false;
    this.part("work").hidden = !opened;
    showCode(dialog, open, opened ? textsOf(opened.files) : [], earlier);
    this.program.show(opened);
  }

  private fields(): HTMLElement[] {
    const selector = "[data-part=criteria] input, [data-part=comment] textarea";
    return [...this.dialog.querySelectorAll<HTMLElement>(selector)];
  }

  private onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey, altKey, target } = event;
    const usesArrows = (target as Element).closest("input, textarea, select, [role=tab]");
    const arrow =
      usesArrows || altKey || metaKey ? undefined : { ArrowLeft: -1, ArrowRight: 1 }[key];
    const step = key === "Enter" && (ctrlKey || metaKey) ? (shiftKey ? -1 : 1) : arrow;
    if (!step || event.isComposing) return;
    event.preventDefault();
    this.move(step);
  }

  private move(step: number): void {
    const { current, row } = this;
    const rows = this.context.rows.filter((each) => current && workOf(each, current.task));
    const next = rows.at((rows.indexOf(row as Row) + step) % rows.length);
    if (current && next) void this.open(workOf(next, current.task));
  }

  private remove(): void {
    const { current, row, context } = this;
    if (!current || !row) return;
    this.dialog.close();
    const offers = context.remove([["works", current.work]]);
    context.notice.show(t("“{name}” is removed.", { name: `${row.name}: ${current.task.title}` }), {
      offers,
    });
  }

  private drawVersions(open: Open, versions: Work[]): void {
    const { book, work } = open;
    const timeOf = ({ handIn }: Work) => dateAndTime(book.tables.handIns.get(handIn)?.time ?? 0);
    const reviewed = isReviewed(work) ? undefined : versions.find(isReviewed);
    const labels = versions.map((each, at) =>
      at ? timeOf(each) : t("{time} (counts)", { time: timeOf(each) }),
    );
    fill(this.part("versions"), [work.id, labels, reviewed?.id], () => {
      if (versions.length < 2) return [make("span", { class: "muted" }, timeOf(work))];
      const options = versions.map((each, at) => new Option(labels[at], "", false, each === work));
      const select = make("select", { class: "field", "aria-label": t("Version") }, ...options);
      select.onchange = () => this.open(versions[select.selectedIndex]);
      const count = () => book.put("works", work, { rank: versions[0].rank + 1 });
      // Comments on lines and overridden points were about other code, so they stay there.
      const copy = () => {
        const { comment, points } = reviewOf(reviewed);
        review(open, { comment, points });
        void this.open(work);
      };
      return [
        select,
        work !== versions[0] && button(t("Count this version"), "button", count),
        reviewed && button(t("Copy my points and comment here"), "button", copy),
      ];
    });
  }

  private draw(): void {
    const { current: open, row, dialog, context } = this;
    if (!open) return;
    if (!row || open.book !== context.book) {
      dialog.close();
      return;
    }
    const { book, task, work } = open;
    const score = scoreOf(row, task, work);
    const rows = context.rows.filter((each) => workOf(each, task));
    say(document.getElementById("viewer-heading") as HTMLElement, labelOf(context.rows, row));
    say(
      this.part("place"),
      t("{number} of {count}", { number: rows.indexOf(row) + 1, count: rows.length }),
    );
    say(this.part("viewer-task"), task.title);
    say(this.part("total"), score.outcome ? outOf(score) : "…");
    say(this.part("source"), book.tables.handIns.get(work.handIn)?.file ?? "");
    const [notes, hint] = [notesOn(context.rows, row, task, score), score.outcome?.error?.hint];
    fill(this.part("remarks"), [notes, hint], () => [
      hint && make("p", {}, hint),
      ...drawNotes(notes),
    ]);
    this.drawVersions(open, row.works.get(task.id) ?? [work]);
    drawChecks(dialog, open, score, this.evidence);
    drawCriteria(dialog, open, score, this.notice, this.turn);
    if (this.evidenceId === work.outcome?.evidence) return;
    this.evidenceId = work.outcome?.evidence;
    void evidenceOf(open).then((evidence) => {
      if (this.current !== open) return;
      this.evidence = evidence;
      this.draw();
    });
  }
}
