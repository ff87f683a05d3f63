// The script in the downloads of pygame and Pygame Zero.

import type { Speaker } from "../../player/audio";
import type { Bridge } from "../../player/seam";
import { scopeOf } from "../common/lifetime";
import { Composer } from "./composer";
import { Devices, type Outlets } from "./devices";

const PIXEL_ART = 400; // the width of a window whose pixels are meant to be seen

/** A player's canvas and speaker, lent to one run. */
class PlayerOutlets implements Outlets {
  readonly canvas: HTMLCanvasElement;
  readonly devices = new Devices(this);
  private readonly scope: AbortController;
  private readonly hear = () => this.devices.hear();
  private heldAt?: number;
  private lost = 0;

  constructor(private readonly bridge: Bridge) {
    this.canvas = bridge.stage.back;
    this.scope = scopeOf(bridge, () => {
      this.devices.close();
      this.canvas.style.imageRendering = "";
    });
    // Music that began before the first tap or key may be heard from then on.
    for (const type of ["pointerup", "keyup"]) {
      bridge.root.addEventListener(type, this.hear, { signal: this.scope.signal });
    }
  }

  readonly now = (): number => ((this.heldAt ?? performance.now()) - this.lost) / 1000;

  output(): AudioNode | undefined {
    const node = (this.bridge.speaker as Speaker).outlet();
    node?.context.addEventListener("statechange", this.hear, { signal: this.scope.signal });
    return node?.context.state === "running" ? node : undefined;
  }

  hold(isHeld: boolean): void {
    const now = performance.now();
    this.lost += now - (this.heldAt ?? now);
    this.heldAt = isHeld ? now : undefined;
  }

  showCanvas(width: number): void {
    this.canvas.hidden = false;
    this.canvas.style.imageRendering = width <= PIXEL_ART ? "pixelated" : "";
  }

  close(): void {
    this.scope.abort();
  }
}

export function openComposer(...values: ConstructorParameters<typeof Composer>): Composer {
  return new Composer(...values);
}

/** For a check or the debugger, which use nothing that shows a picture or plays a sound. */
export function openUnseen(): Devices {
  return new Devices({} as Outlets);
}

export function openOutlets(bridge: Bridge): PlayerOutlets {
  return new PlayerOutlets(bridge);
}
