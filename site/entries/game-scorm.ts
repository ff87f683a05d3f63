// In a game's SCORM package: sends its score and its end to the gradebook.

import { connect } from "../scripts/scorm/lms";
import { explainUngradedVisit } from "../scripts/scorm/notice";

interface Progress {
  state: string;
  score: number;
  replay: boolean;
}

const player = document.querySelector("pygames-player") as HTMLElement;
const fullMarks = Number(player.dataset.fullMarks);
const lms = connect();
if (lms) explainUngradedVisit(lms, player.lang || document.documentElement.lang);
// The builder reads this from the code: a quiz that is failed shows no score while it runs.
let keepsScore = player.dataset.gradedBy === "score";
let opening: number | undefined; // the score that a game starts with, which nobody has earned
let hasScored = false;
let before: Progress | undefined;

const percent = (score: number) => (100 * score) / fullMarks;

function report(event: Event): void {
  const now = (event as CustomEvent<Progress>).detail;
  const { state, score } = now;
  if (!lms || now.replay) return;
  if (player.dataset.gradedBy === "nothing") {
    if (state === "playing") lms.complete();
    return;
  }
  keepsScore ||= score !== 0;
  // Restart is on the pause menu. The game that is given up keeps what it had scored.
  if (hasScored && before?.state === "paused" && score < before.score) {
    lms.report(percent(before.score), false);
    hasScored = false;
  }
  before = now;
  if (state === "won" || state === "over") {
    const grade = state === "won" && !keepsScore ? 100 : percent(score);
    lms.report(grade, state === "won" || grade >= 100);
    lms.commit();
    hasScored = false;
  } else if (state === "playing") {
    opening ??= score;
    hasScored ||= score > opening;
    // Many games can't be won, so full marks complete them too.
    if (hasScored && score >= fullMarks) lms.report(100, true);
    else if (hasScored) lms.estimate(percent(score));
  }
}

player.addEventListener("score", report);
player.addEventListener("state", report);
