// Particles. They are only for show, so no game can read them.

const MOST = 600;
const DRAG = 2.5; // share of its speed that a particle loses in a second

interface Particle {
  x: number;
  y: number;
  vx: number;
  vy: number;
  color: string;
  size: number;
  seconds: number;
  /** Falls from 1 to 0. */
  life: number;
}

export class Particles {
  all: Particle[] = [];
  private seed = 1;

  /** Lehmer's generator, so that a replay's picture is the same each time. */
  private between(low: number, high: number): number {
    this.seed = (this.seed * 48271) % 0x7fffffff;
    return low + ((high - low) * this.seed) / 0x7fffffff;
  }

  /** None lasts longer than `most` seconds. */
  burst(
    x: number,
    y: number,
    color: string,
    count: number,
    speed: number,
    most: number,
    size: number,
  ): void {
    for (let n = 0; n < count && this.all.length < MOST; n++) {
      const angle = this.between(0, 2 * Math.PI);
      const pace = speed * this.between(0.3, 1);
      const seconds = most * this.between(0.6, 1);
      const vx = Math.cos(angle) * pace;
      this.all.push({ x, y, vx, vy: Math.sin(angle) * pace, color, size, seconds, life: 1 });
    }
  }

  drift(dt: number): void {
    const kept = Math.max(0, 1 - DRAG * dt);
    for (const particle of this.all) {
      particle.x += particle.vx * dt;
      particle.y += particle.vy * dt;
      particle.vx *= kept;
      particle.vy *= kept;
      particle.life -= dt / particle.seconds;
    }
    this.all = this.all.filter(({ life }) => life > 0);
  }

  /** `left` and `top` are the camera's. */
  paint(pen: CanvasRenderingContext2D, left: number, top: number): void {
    let paint = "";
    for (const { x, y, vx, color, size, life } of this.all) {
      if (color !== paint) pen.fillStyle = paint = color;
      pen.globalAlpha = Math.min(life * 2, 1);
      pen.beginPath();
      pen.arc(x - left, y - top, (Math.abs(size) / 2) * (vx ? Math.sqrt(life) : 1), 0, 2 * Math.PI);
      pen.fill();
    }
    pen.globalAlpha = 1;
  }
}
