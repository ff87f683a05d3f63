import { work } from "../scripts/marking/worker";

addEventListener("message", ({ data, ports }) => work(data, ports[0]), { once: true });
