import { t } from "../page/t";
import page from "./frame.html";
import type { Notice, Request } from "./messages";

const PING_EVERY = 500; // ms
// Counted in pings and not by the clock, so that a hidden tab or a closed lid is no freeze.
// It is half as much again as the 10 s for which the loop guard may let code hold the frame.
const FROZEN_AFTER = 30;
/** A kit game's step may take 2 s, so a visitor who asks to stop waits only a little longer. */
const IMPATIENT_AFTER = 6;
const QUIET_AFTER = 3;

// Chromium runs all of a page's sandboxed frames in one process, which ends a few seconds after the
// last of them has closed. Until a frozen process has ended, no new frame loads.
const PROCESS_LINGERS = 4000; // ms

export class FrameLost extends Error {}

/** Resolves when a new frame can be made. */
export let frozenProcessEnded = Promise.resolve();

const openFrames = new Set<Frame>();
let isFenced = false;

/** A frame's own policy can't keep it from going to another address. Only its parent's can. */
function fence(): void {
  if (isFenced) return;
  isFenced = true;
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = "frame-src 'none'";
  document.head.append(policy);
}

function source(script: string): string {
  const inside = new DOMParser().parseFromString(page, "text/html");
  inside.documentElement.lang = document.documentElement.lang;
  const tag = inside.body.appendChild(inside.createElement("script"));
  tag.src = `data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`;
  return `<!doctype html>${inside.documentElement.outerHTML}`;
}

/** One sandboxed frame, from its creation until it is closed or stops answering. */
export class Frame {
  readonly element = document.createElement("iframe");
  /** Off while only our own code runs: on a slow device, Python's start is one long silence. */
  isWatched = true;
  isImpatient = false;
  /** On for a script, whose long call into C may be correct. The visitor decides when to stop. */
  private isPatient = false;
  isClosed = false;
  private port: MessagePort;
  private waiting = new Map<number, { resolve(value: unknown): void; reject(why: Error): void }>();
  private notice?: HTMLElement;
  private lastId = 0;
  private missed = 0;
  private watchdog = setInterval(() => this.ping(), PING_EVERY);

  constructor(
    script: string,
    title: string,
    private onNotice: (notice: Notice) => void,
    private onLost: () => void,
  ) {
    fence();
    openFrames.add(this);
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.onmessage = ({ data }) => this.receive(Object(data));
    const { element } = this;
    element.title = title;
    element.sandbox.add("allow-scripts");
    element.allow = "autoplay *; fullscreen *; gamepad *";
    element.srcdoc = source(script);
    element.onload = () => {
      element.contentWindow?.postMessage("port", "*", [port2]);
      element.onload = () => this.lose();
    };
  }

  get isAnswering(): boolean {
    return this.missed < QUIET_AFTER;
  }

  /** Rejects with FrameLost if the frame ends first. */
  ask(request: Request, transfer: Transferable[] = []): Promise<unknown> {
    if (this.isClosed) return Promise.reject(new FrameLost());
    if ("project" in request) {
      this.isPatient = request.type === "debug" || request.project.start.kind !== "kit";
    }
    const id = ++this.lastId;
    this.port.postMessage({ id, request }, transfer);
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  /** A request that needs no reply. */
  send(request: Request): void {
    this.port.postMessage({ id: 0, request });
  }

  close(): void {
    if (!openFrames.delete(this)) return;
    this.isClosed = true;
    clearInterval(this.watchdog);
    this.port.close();
    this.element.remove();
    this.notice?.remove();
    for (const { reject } of this.waiting.values()) reject(new FrameLost());
    if (this.isAnswering) return;
    frozenProcessEnded = new Promise((done) => setTimeout(done, PROCESS_LINGERS));
    for (const other of openFrames) other.lose();
  }

  private receive(notice: Notice): void {
    this.missed = 0;
    this.notice?.remove();
    this.notice = undefined;
    if (notice.type === "reply") {
      this.waiting.get(notice.id)?.resolve(notice.value);
      this.waiting.delete(notice.id);
    } else this.onNotice(notice);
  }

  private ping(): void {
    if (!this.isWatched) return;
    const limit = this.isPatient ? Infinity : FROZEN_AFTER;
    if (++this.missed > (this.isImpatient ? IMPATIENT_AFTER : limit)) this.lose();
    else if (this.missed <= IMPATIENT_AFTER) {
      this.send({ type: "ping" });
    } else if (this.isPatient) this.notice ??= this.offerToStop();
  }

  /** The player has a notice of its own, but a silent frame can't show it. */
  private offerToStop(): HTMLElement {
    const notice = Object.assign(document.createElement("div"), { className: "frame-notice" });
    const stop = Object.assign(document.createElement("button"), {
      type: "button",
      className: "button primary",
      textContent: t("Stop"),
      onclick: () => this.lose(),
    });
    notice.setAttribute("role", "alert");
    notice.append(t("Still working on one long calculation. It may never end."), stop);
    this.element.after(notice);
    return notice;
  }

  private lose(): void {
    this.close();
    this.onLost();
  }
}
