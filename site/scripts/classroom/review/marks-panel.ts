// A work's checks, which the teacher can overrule, and the criteria that they mark by hand.

import type { Notice } from "../../editor/notice";
import { part } from "../../editor/parts";
import type { Evidence } from "../../marking/evidence";
import { showEvidence } from "../../marking/evidence-view";
import { t } from "../../page/t";
import { make } from "../../player/make";
import { newId } from "../../work/media";
import type { Criterion } from "../book/records";
import { short } from "../intake/opening";
import { reviewOf, type Score } from "../marks/score";
import { button, fill } from "../views/redrawing";
import { tick } from "../views/signs";
import { type Open, review, withValue } from "./reviewing";

const MOST_POINTS = 1000;

/** People type "1,5" as well as "1.5". Not a number if it is neither. */
const numberIn = (text: string) =>
  /^\d*[.,]?\d{1,2}$|^\d+[.,]?$/.test(text.trim()) ? Number(text.replace(",", ".")) : Number.NaN;

export async function evidenceOf({ book, work }: Open): Promise<Map<string, Evidence>> {
  const id = work.outcome?.evidence;
  const bytes = id && (await book.content(id).catch(() => undefined));
  return new Map(bytes ? JSON.parse(new TextDecoder().decode(bytes)) : []);
}

export function drawChecks(
  place: HTMLElement,
  open: Open,
  score: Score,
  evidence: Map<string, Evidence>,
): void {
  const checks = score.outcome ? score.checks : [];
  fill(part(place, "marks"), [open.work.id, checks, evidence.size], () =>
    checks.map((check) => {
      const { name, title, passed, result, isOverridden } = check;
      const attributes = { type: "button", "aria-pressed": `${passed}`, "aria-label": title };
      const toggle = make(
        "button",
        { ...attributes, title: t("Press to override this point") },
        tick(check),
      );
      toggle.onclick = () => {
        const { overrides } = reviewOf(open.work);
        review(open, { overrides: withValue(overrides, name, isOverridden ? undefined : !passed) });
      };
      const message = result?.message === score.outcome?.error?.message ? "" : result?.message;
      const advice = isOverridden ? t("You have overridden this point.") : message;
      const shown = evidence.get(name);
      const words = [make("b", {}, title), " ", advice && make("span", { class: "muted" }, advice)];
      return make(
        "li",
        {},
        toggle,
        make(
          "div",
          {},
          ...words,
          shown &&
            make("details", {}, make("summary", {}, t("What the check saw")), showEvidence(shown)),
        ),
      );
    }),
  );
}

function drawCriterion(open: Open, criterion: Score["criteria"][0], notice: Notice): HTMLElement {
  const { book, task, work } = open;
  const { id, title, total, points } = criterion;
  const input = make("input", {
    class: "field",
    inputmode: "decimal",
    autocomplete: "off",
    "aria-label": title,
  });
  const problem = make("span", { class: "fault", role: "alert" });
  input.value = points?.toLocaleString(document.documentElement.lang, { useGrouping: false }) ?? "";
  input.oninput = () => {
    const given = numberIn(input.value);
    const isRight = given <= total;
    input.ariaInvalid = `${!isRight && !!input.value.trim()}`;
    problem.textContent =
      input.ariaInvalid === "true" ? t("Give from 0 to {total} points.", { total }) : "";
    review(open, { points: withValue(reviewOf(work).points, id, isRight ? given : undefined) });
  };
  const setRemoved = (removed?: number) => {
    const criteria = task.criteria.map((each) => (each.id === id ? { ...each, removed } : each));
    book.put("tasks", task, { criteria });
  };
  const remove = button(t("Remove"), "button quiet", ({ detail }) => {
    if (detail > 1) return; // the next criterion's button has taken this one's place
    setRemoved(Date.now());
    notice.show(t("“{name}” is removed.", { name: title }), {
      offers: { [t("Undo")]: () => setRemoved() },
    });
  });
  const label = make(
    "span",
    {},
    `/ ${total.toLocaleString(document.documentElement.lang)} `,
    make("b", { translate: "no" }, title),
  );
  return make("li", {}, make("label", {}, input, label), remove, problem);
}

export function drawCriteria(
  place: HTMLElement,
  open: Open,
  { criteria }: Score,
  notice: Notice,
  turn: number,
): void {
  fill(part(place, "criteria"), [turn, criteria.map(({ id }) => id)], () =>
    criteria.map((each) => drawCriterion(open, each, notice)),
  );
}

/** A criterion belongs to the task, so every student gets it. */
export function wireNewCriterion(place: HTMLElement, current: () => Open | undefined): void {
  const form = part<HTMLFormElement>(place, "criterion-form");
  const [title, points] = ["criterion", "criterion-total"].map((name) =>
    part<HTMLInputElement>(form, name),
  );
  points.oninput = () => points.setCustomValidity("");
  form.onsubmit = (event) => {
    event.preventDefault();
    const [open, total] = [current(), numberIn(points.value)];
    if (!(total > 0 && total <= MOST_POINTS)) {
      points.setCustomValidity(
        t("Give a number above 0, and {limit} at most.", { limit: MOST_POINTS }),
      );
      points.reportValidity();
    } else if (open && short(title.value)) {
      const criterion: Criterion = { id: newId(), title: short(title.value), total };
      open.book.put("tasks", open.task, { criteria: [...open.task.criteria, criterion] });
      title.value = "";
    }
  };
}
