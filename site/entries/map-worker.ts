import { work } from "../scripts/studio/map/worker";

addEventListener("message", ({ data, ports }) => work(data, ports[0]), { once: true });
